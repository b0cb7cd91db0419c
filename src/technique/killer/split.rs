//! A known total for part of a cage gives the total of the rest.

use super::deduction::{Argument, Deduction};
use super::groundwork::{Scope, is_quiet};
use super::group::{Group, Groups};
use super::prose::less;

use super::leftover::{Leftover, each_leftover};
use crate::grid::{Position, Sum, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) fn find(scope: Scope, position: &Analysis, sink: &mut Sink) -> Flow {
    by_known_part(scope, position, sink)?;
    let groups = position.get::<Groups>();
    each_leftover(&[18, 24, 32], position, sink, |leftover, rating, sink| {
        let Some(part) =
            Group::hidden(position, leftover.sum()).filter(|part| !groups.knows(part.open))
        else {
            return GO_ON;
        };
        let whole = groups
            .0
            .iter()
            .find(|whole| whole.cage.is_some() && part.open.is_subset(whole.open));
        whole.map_or(GO_ON, |&whole| {
            offer(
                scope,
                Cut {
                    whole,
                    part,
                    source: Some(leftover),
                },
                rating,
                position,
                sink,
            )
        })
    })
}

/// Splits a cage by a hidden cage within it, or a hidden cage by either kind.
pub(super) fn by_known_part(scope: Scope, position: &Analysis, sink: &mut Sink) -> Flow {
    let groups = position.get::<Groups>();
    for &hidden in groups.0.iter().filter(|group| group.cage.is_none()) {
        sink.spend(5 * groups.0.len() as u64)?;
        for &other in groups.0.iter().filter(|other| other.open != hidden.open) {
            if hidden.open.is_subset(other.open) {
                offer(
                    scope,
                    Cut {
                        whole: other,
                        part: hidden,
                        source: None,
                    },
                    Rating(20),
                    position,
                    sink,
                )?;
            } else if other.cage.is_some() && other.open.is_subset(hidden.open) {
                offer(
                    scope,
                    Cut {
                        whole: hidden,
                        part: other,
                        source: None,
                    },
                    Rating(20),
                    position,
                    sink,
                )?;
            }
        }
    }
    GO_ON
}

#[derive(Clone, Copy)]
struct Cut {
    whole: Group,
    part: Group,
    /// Where the part's total comes from, unless it is known already.
    source: Option<Leftover>,
}

impl Cut {
    fn rest(&self) -> Sum {
        Sum::new(
            self.whole.open - self.part.open,
            self.whole.left - self.part.left,
        )
    }
}

fn offer(scope: Scope, cut: Cut, rating: Rating, position: &Analysis, sink: &mut Sink) -> Flow {
    let groups = position.get::<Groups>();
    let sides = [Some(cut.part), Group::hidden(position, cut.rest())];
    let new = sides
        .into_iter()
        .flatten()
        .filter(|side| !groups.knows(side.open));
    for side in new.clone() {
        sink.spend(5 * side.cost())?;
        if let Some(Deduction {
            mut effect,
            rating: used,
            size,
            argument,
        }) = scope.use_of(position, &side)
        {
            effect.sums.extend(
                new.clone()
                    .filter(|side| side.open.len() > 1)
                    .map(|side| side.sum),
            );
            sink.offer(
                effect,
                Split {
                    cut,
                    side,
                    rating: rating.max(used),
                    size,
                    argument,
                },
            )?;
        }
    }
    GO_ON
}

struct Split {
    cut: Cut,
    /// The side that the argument is about.
    side: Group,
    rating: Rating,
    size: usize,
    argument: Box<dyn Argument>,
}

impl Pattern for Split {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let Cut {
            whole,
            part,
            source,
        } = self.cut;
        let mut basis =
            source.map_or_else(|| vec![part.fact()], |leftover| leftover.basis(position));
        if !basis.contains(&whole.fact()) {
            basis.push(whole.fact());
        }
        basis
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.rating)
    }

    fn size(&self) -> usize {
        self.size
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (
            Cut {
                whole,
                part,
                source,
            },
            rest,
        ) = (self.cut, self.cut.rest());
        match source {
            Some(leftover) => {
                leftover.nudge(story);
                leftover.tell(position, story);
            }
            None => {
                whole.nudge("You already know the total of a part of it.", story);
                part.introduce(position, Role::Base, story);
            }
        }
        whole
            .introduce(position, Role::Focus, story)
            .clear()
            .paint(whole.sum.cells, Role::Focus);
        let (known, other) = (Role::Base.cue(part.open), Role::Focus.cue(rest.cells));
        let make = |cells: usize| words::agree(cells, "is", "make");
        let (first, second) = (make(part.open.len()), make(rest.cells.len()));
        let working = less(whole.left, [part.left]);
        story
            .frame(format!(
                "Of its {}, {known} {first} {}. So {other} {second} {working}.",
                whole.left, part.left
            ))
            .paint(part.open, Role::Base);
        if self.side.open.len() > 1 && !is_quiet(effect) {
            let side = if self.side.open == part.open {
                known
            } else {
                other
            };
            story.frame(format!(
                "Treat {side} as a hidden cage of {}.{}",
                self.side.left,
                self.side.caution()
            ));
        }
        self.argument.argue(position, effect, story);
    }
}
