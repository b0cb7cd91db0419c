//! Pattern Overlay: a candidate that is in no complete layout of its digit is false.

use crate::grid::{Candidate, Candidates, Cells, Digits, House, Houses, Position, words};
use crate::step::{Effect, Fact, Pattern, Role, Story};
use crate::technique::{Analysis, Derived, Flow, GO_ON, Sink};

/// The candidates that are in no layout. No pattern in one digit can remove any other.
pub(in crate::technique) struct Doomed(pub Candidates);

impl Derived for Doomed {
    fn derive(position: &Analysis) -> Self {
        let mut doomed = Candidates::NONE;
        for digit in Digits::ALL {
            let (spots, houses) = (position.spots(digit), position.spots(digit).houses());
            // A digit with no layout at all shows a broken position, not a deduction.
            let Some(mut used) = any_layout(position, houses, spots) else {
                continue;
            };
            for cell in spots {
                if !used.contains(cell) {
                    let (rest, free) = (houses - cell.houses(), spots - position.peers(cell));
                    used |= any_layout(position, rest, free)
                        .map_or(Cells::NONE, |layout| layout | cell);
                }
            }
            doomed[digit] = spots - used;
        }
        Self(doomed)
    }
}

/// A way to give every one of `houses` a cell of `free`, no two of which see each other.
fn any_layout(position: &Position, houses: Houses, free: Cells) -> Option<Cells> {
    let mut choices = houses.iter().map(|house| free & house);
    let Some(spots) = choices
        .clone()
        .find(|spots| spots.rest().is_empty())
        .or_else(|| choices.next())
    else {
        return Some(Cells::NONE);
    };
    spots.iter().find_map(|cell| {
        Some(
            any_layout(
                position,
                houses - cell.houses(),
                free - position.peers(cell),
            )? | cell,
        )
    })
}

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    for victim @ Candidate { cell, digit } in position.get::<Doomed>().0.iter() {
        sink.spend(20_000)?;
        let spots = position.spots(digit);
        // Crowded houses are dropped first, since they multiply the cases.
        let mut houses = spots.houses() - cell.houses();
        let mut crowded_first: Vec<_> = houses.iter().collect();
        crowded_first.sort_by_key(|&house| std::cmp::Reverse((spots & house).len()));
        for house in crowded_first {
            if any_layout(position, houses - house, spots - position.peers(cell)).is_none() {
                houses.remove(house);
            }
        }
        let mut overlay = Overlay {
            victim,
            cases: Vec::new(),
        };
        overlay.sort_layouts(position, houses, spots, Cells::NONE);
        sink.offer(Effect::remove(victim), overlay)?;
    }
    GO_ON
}

/// The layouts that include `chosen`, told apart by which of `spots` they use in `house`.
struct Case {
    chosen: Cells,
    house: House,
    spots: Cells,
}

struct Overlay {
    victim: Candidate,
    /// Every layout falls under these, and ends up with a cell that sees the victim.
    cases: Vec<Case>,
}

impl Overlay {
    fn sort_layouts(&mut self, position: &Position, houses: Houses, free: Cells, chosen: Cells) {
        let harmless = free - position.peers(self.victim.cell);
        let Some(house) = houses.iter().min_by_key(|&house| (harmless & house).len()) else {
            return;
        };
        self.cases.push(Case {
            chosen,
            house,
            spots: free & house,
        });
        for cell in harmless & house {
            self.sort_layouts(
                position,
                houses - cell.houses(),
                free - position.peers(cell),
                chosen | cell,
            );
        }
    }

    fn houses(&self) -> Houses {
        self.cases.iter().map(|case| case.house).collect()
    }
}

impl Pattern for Overlay {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        self.houses()
            .iter()
            .map(|house| Fact::House(house, self.victim.digit))
            .collect()
    }

    fn size(&self) -> usize {
        self.cases.len()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (Candidate { cell, digit }, houses) = (self.victim, self.houses());
        story
            .nudge(format!(
                "Work out every way to fit one digit into {} together.",
                Role::Base.cue(houses)
            ))
            .paint(houses, Role::Base);
        story
            .frame(format!(
                "Go through all the ways to lay out the missing {digit}s. A way that has one in sight of {} cannot use that cell.",
                Role::Target.cue(cell)
            ))
            .paint(cell, Role::Target)
            .mark(position.among(Cells::ALL, digit), Role::Focus);
        for &Case {
            chosen,
            house,
            spots,
        } in &self.cases
        {
            let (seen, unseen) = (spots & position.peers(cell), spots - position.peers(cell));
            let given = match chosen.is_empty() {
                true => String::new(),
                false => format!("With {digit} in {}, ", Role::On.cue(chosen)),
            };
            let in_sight = || {
                format!(
                    "in {}, in sight of {cell}",
                    Role::Evidence.cue(words::or(seen))
                )
            };
            let elsewhere = || format!("in {}", Role::Focus.cue(words::or(unseen)));
            let outcome = match (seen.is_empty(), unseen.is_empty()) {
                (true, true) => format!("has no place for its {digit}. There is no such way."),
                (true, false) => format!("must have its {digit} {}.", elsewhere()),
                (false, true) => format!("must have its {digit} {}.", in_sight()),
                (false, false) => format!(
                    "must have its {digit} {}, or else {}.",
                    in_sight(),
                    elsewhere()
                ),
            };
            let frame = story
                .frame(format!("{given}{} {outcome}", Role::Base.tint(house)))
                .clear();
            frame.paint(house, Role::Base).paint(cell, Role::Target);
            for (cells, role) in [
                (chosen, Role::On),
                (seen, Role::Evidence),
                (unseen, Role::Focus),
            ] {
                frame
                    .paint(cells, role)
                    .mark(position.among(cells, digit), role);
            }
        }
        story
            .conclude(
                format!(
                    "Every way puts {} in sight of {cell}.",
                    digit.with_article()
                ),
                effect,
            )
            .clear()
            .paint(cell, Role::Target)
            .mark(effect.remove, Role::Removed);
    }
}
