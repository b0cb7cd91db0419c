//! What one cluster shows: Simple Coloring in one digit, 3D Medusa across them all.

use super::cluster::{Cluster, Reach, Shade};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digits, Position, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Group, Sink};

pub(super) const MEDUSA: Rating = Rating(70);
/// For a color that empties a cell, which takes more than one line of reasoning.
const EMPTIED: Rating = Rating(76);

pub(super) fn simple(position: &Analysis, sink: &mut Sink) -> Flow {
    find(Reach::OneDigit, position, sink)
}

pub(super) fn medusa(position: &Analysis, sink: &mut Sink) -> Flow {
    find(Reach::AllDigits, position, sink)
}

fn find(reach: Reach, position: &Analysis, sink: &mut Sink) -> Flow {
    for whole in Cluster::all(position, reach, 3) {
        let (rivals, mut offer) = (
            whole.rivals(position),
            |victims, cluster: Cluster, finding| {
                sink.spend(5_000)?;
                sink.offer(
                    Effect::remove(victims),
                    Coloring {
                        reach,
                        cluster,
                        finding,
                    },
                )
            },
        );
        for victim in ((rivals[0] & rivals[1]) - whole.members()).iter() {
            let [starts, ends] = whole.colors.map(|color| color & position.rivals(victim));
            if let Some(path) = whole.path(position, starts, ends) {
                let [first, second] = path.rivals(position);
                offer((first & second) - path.members(), path, Finding::Trapped)?;
            }
        }
        for (color, rivals) in whole.colors.into_iter().zip(rivals) {
            for seed in (color & rivals).iter() {
                for rival in (position.rivals(seed) & color)
                    .iter()
                    .filter(|&rival| rival > seed)
                {
                    // In one digit a whole color is few enough cells to show, and all of it falls at once.
                    let shown = if reach == Reach::OneDigit {
                        color
                    } else {
                        rival.into()
                    };
                    let part = whole.part(position, seed, shown);
                    offer(part.colors[0], part, Finding::Clash(rival))?;
                }
            }
            if reach == Reach::AllDigits {
                for cell in position.empty()
                    - (*position.candidates() - rivals).cells()
                    - whole.members().cells()
                {
                    let witness = |victim| (position.rivals(victim) & color).iter().next();
                    let witnesses: Candidates = position
                        .among(cell, Digits::ALL)
                        .iter()
                        .filter_map(witness)
                        .collect();
                    if let Some(part) = witnesses
                        .iter()
                        .next()
                        .map(|seed| whole.part(position, seed, witnesses))
                    {
                        offer(part.colors[0], part, Finding::Emptied(cell))?;
                    }
                }
            }
        }
    }
    GO_ON
}

enum Finding {
    /// The removals are false whichever color is true.
    Trapped,
    /// The seed and this member have the same color, but cannot both be true.
    Clash(Candidate),
    /// The first color would leave this cell no candidate.
    Emptied(Cell),
}

struct Coloring {
    reach: Reach,
    cluster: Cluster,
    finding: Finding,
}

impl Pattern for Coloring {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let emptied = if let Finding::Emptied(cell) = self.finding {
            Some(Fact::Cell(cell))
        } else {
            None
        };
        self.cluster.facts().chain(emptied).collect()
    }

    fn rating(&self) -> Option<Rating> {
        let base = if let Finding::Emptied(_) = self.finding {
            EMPTIED
        } else {
            MEDUSA
        };
        (self.reach == Reach::AllDigits).then(|| base.lengthened(self.cluster.len()))
    }

    fn size(&self) -> usize {
        self.cluster.len()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (cluster, [first, second]) = (&self.cluster, Shade::FIRST);
        let (seed, start) = (cluster.seed(), Role::Focus.cue(cluster.seed().cell));
        let pairs = match self.reach {
            Reach::OneDigit => {
                "follow one digit through the rows, columns and boxes where it has just two places"
            }
            Reach::AllDigits => {
                "follow the cells with two candidates and the digits with two places"
            }
        };
        story
            .nudge(format!("From {start}, {pairs}."))
            .paint(seed.cell, Role::Focus);
        cluster.tell(Shade::FIRST, story);
        let witness = |victim, color: Candidates| (position.rivals(victim) & color).iter().next();
        let verdict = format!("So {first} is the false one.");
        match self.finding {
            Finding::Trapped => {
                for victim in effect.remove.iter() {
                    let [Some(a), Some(b)] = cluster.colors.map(|color| witness(victim, color))
                    else {
                        continue;
                    };
                    let (named, a, b) =
                        (Role::Target.cue(victim), cluster.name(a), cluster.name(b));
                    story
                        .frame(format!(
                            "The {named} is ruled out by {a} if {first} is true, and by {b} if {second} is."
                        ))
                        .paint(victim.cell, Role::Target);
                }
                story.conclude(
                    "One of the two colors is true, and it does not matter which.",
                    effect,
                );
            }
            Finding::Clash(rival) => {
                let place = match Cells::of(seed.cell) | rival.cell {
                    cells if cells.len() == 1 => "one cell".to_owned(),
                    cells => Group::shared_by(position, cells),
                };
                let (a, b) = (cluster.name(seed), cluster.name(rival));
                story.frame(format!(
                    "But {a} and {b} both have {first}. They cannot both be true, since they are in {place}."
                ));
                story.conclude(verdict, effect);
            }
            Finding::Emptied(cell) => {
                let losses = position
                    .among(cell, Digits::ALL)
                    .iter()
                    .filter_map(|victim| {
                        Some(format!(
                            "its {} to {}",
                            victim.digit,
                            witness(victim, cluster.colors[0])?.cell
                        ))
                    });
                let named = Role::Target.cue(cell);
                story
                    .frame(format!(
                        "If {first} were true, {named} would lose {}, and have nothing left.",
                        words::and(losses)
                    ))
                    .paint(cell, Role::Target);
                story.conclude(verdict, effect);
            }
        }
    }
}
