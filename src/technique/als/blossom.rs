//! A stem cell whose every candidate robs an almost locked set, with the same result each time.

use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Position, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::chain::{Node, Sets, by_cells, introduce};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) const RATING: u8 = 76;

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    let sets = position.get::<Sets>();
    sink.spend(sets.effort())?;
    for stem in position.empty().filter(|cell| position.digits(cell).len() > 1) {
        let (digits, node) = (position.digits(stem), |digit| Node { digit, cells: stem.into() });
        let mut left = Candidates::ALL;
        for digit in digits {
            left &= sets.reach(node(digit)) | Candidates::of(position.peers(stem), digit);
            if left.is_empty() {
                break;
            }
        }
        while let Some(victim) = left.iter().next() {
            let z = victim.digit;
            let mut victims = left[z];
            let mut petals = Vec::new();
            for digit in digits - z {
                if let Some(set) = sets.between(node(digit), victim) {
                    victims &= set.seen[z];
                    petals.push((digit, set.cells));
                }
            }
            left[z] -= victims;
            if petals.len() > 1 {
                sink.offer(Effect::remove(Candidates::of(victims, z)), Blossom { stem, z, petals })?;
            }
        }
    }
    GO_ON
}

struct Blossom {
    stem: Cell,
    /// The digit that is removed.
    z: Digit,
    /// For each of the stem's candidates but `z`, the set that it robs.
    petals: Vec<(Digit, Cells)>,
}

impl Blossom {
    fn cells(&self) -> Cells {
        self.petals.iter().map(|&(_, set)| set).collect::<Cells>() | self.stem
    }
}

impl Pattern for Blossom {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        self.cells().iter().map(Fact::Cell).collect()
    }

    fn rating(&self) -> Option<Rating> {
        Some(by_cells::<RATING>(self.size()))
    }

    fn size(&self) -> usize {
        1 + self.petals.iter().map(|(_, set)| set.len()).sum::<usize>()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (stem, z, named) = (self.stem, self.z, Role::Base.cue(self.stem));
        story
            .nudge(format!("Try each candidate of {named} on the cells that it sees. They all lead to the same digit."))
            .paint(stem, Role::Base);
        story
            .frame(format!("{named} must be {}. Take each in turn.", words::or(position.digits(stem))))
            .paint(stem, Role::Base);
        for (n, &(digit, set)) in self.petals.iter().enumerate() {
            let (role, places) = (Role::group(n), position.spots(z) & set);
            let frame = story.frame(introduce(position, set, role));
            frame.candidates.clear();
            frame.paint(set, role);
            for cell in set {
                frame.badge(cell, n);
            }
            let robbed = position.spots(digit) & set;
            story
                .frame(format!(
                    "If {stem} is {digit}, then {}, which it sees, cannot be. {} {}.",
                    Role::Off.tint(robbed),
                    if set.len() == 1 { "So" } else { "All the other digits are needed, so" },
                    Role::On.tint(format_args!("{} is {z}", words::or(places)))
                ))
                .mark(Candidate::new(stem, digit), Role::On)
                .mark(position.among(robbed, digit), Role::Off)
                .mark(position.among(places, z), Role::On);
        }
        let (places, victims) = (position.spots(z) & self.cells(), effect.remove.cells());
        let itself = if places.contains(stem) { format!("Or {stem} is {z} itself. ") } else { String::new() };
        let frame = story
            .frame(format!("{itself}In every case, {}.", Role::On.tint(format_args!("{} is {z}", words::or(places)))));
        frame.candidates.clear();
        frame.mark(position.among(places, z), Role::On);
        let verb = words::agree(victims.len(), "sees", "see");
        story
            .conclude(format!("{} {verb} all of those, and cannot be {z}.", Role::Target.cue(victims)), effect)
            .paint(victims, Role::Target);
    }
}
