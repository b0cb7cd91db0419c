//! A known total for part of a cage gives the total of the rest.

use super::deduction::{Argument, instances};
use super::groundwork::Scope;
use super::group::{Group, Groups, total_of};
use super::leftover::{Leftover, each_leftover};
use super::prose::less;
use crate::grid::{Cells, Position, Sum, words};
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// The ratings where the rule of 45 gives a part of two cells, three cells and so on.
const BY_LEFTOVER: &[u8] = &[18, 24, 32];
const BY_KNOWN_PART: Rating = Rating(20);

pub(super) fn find(scope: Scope, position: &Analysis, sink: &mut Sink) -> Flow {
    by_known_part(scope, position, sink)?;
    let groups = position.get::<Groups>();
    each_leftover(BY_LEFTOVER, position, sink, |leftover, rating, sink| {
        let Some(part) =
            Group::hidden(position, leftover.sum()).filter(|part| !groups.knows(part.open))
        else {
            return GO_ON;
        };
        let holds_part = |whole: &&Group| whole.cage.is_some() && part.open.is_subset(whole.open);
        let Some(&whole) = groups.0.iter().find(holds_part) else {
            return GO_ON;
        };
        let cut = Cut {
            whole,
            part,
            source: Some(leftover),
            rating,
            scope,
        };
        cut.offer(position, sink)
    })
}

/// Splits a cage by a hidden cage within it, or a hidden cage by either kind.
pub(super) fn by_known_part(scope: Scope, position: &Analysis, sink: &mut Sink) -> Flow {
    let groups = position.get::<Groups>();
    let cut = |whole, part| Cut {
        whole,
        part,
        source: None,
        rating: BY_KNOWN_PART,
        scope,
    };
    for &hidden in groups.0.iter().filter(|group| group.cage.is_none()) {
        sink.spend(5 * groups.0.len() as u64)?;
        for &other in groups.0.iter().filter(|other| other.open != hidden.open) {
            if hidden.open.is_subset(other.open) {
                cut(other, hidden).offer(position, sink)?;
            } else if other.cage.is_some() && other.open.is_subset(hidden.open) {
                cut(hidden, other).offer(position, sink)?;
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
    rating: Rating,
    scope: Scope,
}

impl Cut {
    fn rest(&self) -> Sum {
        Sum::new(
            self.whole.open - self.part.open,
            self.whole.left - self.part.left,
        )
    }

    /// The part and the rest, unless they are known already.
    fn new_sides(&self, position: &Position) -> Vec<Group> {
        let sides = [Some(self.part), Group::hidden(position, self.rest())];
        sides
            .into_iter()
            .flatten()
            .filter(|side| !is_noted(position, side.open))
            .collect()
    }

    fn offer(self, position: &Position, sink: &mut Sink) -> Flow {
        let sides = self.new_sides(position);
        for &side in &sides {
            sink.spend(5 * side.cost())?;
            for (effect, split) in self.apply(side, &sides, position) {
                sink.offer(effect, split)?;
            }
        }
        GO_ON
    }

    /// What follows from `side`, with all of `sides` noted for later steps.
    fn apply(self, side: Group, sides: &[Group], position: &Position) -> Vec<(Effect, Split)> {
        let mut splits = Vec::new();
        for mut found in self.scope.uses_of(position, &side) {
            let noted = sides.iter().filter(|side| side.open.len() > 1);
            found.effect.sums.extend(noted.map(|side| side.sum));
            let split = Split {
                cut: self,
                side,
                rating: self.rating.max(found.rating),
                size: found.size,
                argument: found.argument,
            };
            splits.push((found.effect, split));
        }
        splits
    }

    /// The same cut among other candidates and findings, if its totals are to be had there.
    fn in_position(self, position: &Position) -> Option<Self> {
        let cut = Self {
            whole: self.whole.in_position(position)?,
            part: self.part.in_position(position)?,
            ..self
        };
        // A part that has been noted meanwhile is not worked out again.
        let has_part = cut.part.is_known_in(position) != cut.source.is_some();
        (has_part && cut.whole.is_known_in(position)).then_some(cut)
    }
}

/// Are these the empty cells of a cage, or of a hidden cage found earlier?
fn is_noted(position: &Position, open: Cells) -> bool {
    let cages = position.cages().iter().filter_map(|&cage| total_of(cage));
    let hidden = position.findings().sums.iter().copied();
    cages
        .chain(hidden)
        .any(|sum| sum.cells & position.empty() == open)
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
            ..
        } = self.cut;
        let mut basis =
            source.map_or_else(|| vec![part.fact()], |leftover| leftover.basis(position));
        if !basis.contains(&whole.fact()) {
            basis.push(whole.fact());
        }
        basis
    }

    fn premises(&self, _: &Position) -> Vec<Fact> {
        vec![self.cut.whole.fact(), self.cut.part.fact()]
    }

    fn redo(&self, position: &Position) -> Option<Vec<Instance>> {
        let Some(cut) = self.cut.in_position(position) else {
            return Some(Vec::new());
        };
        let sides = cut.new_sides(position);
        let side = sides.iter().find(|side| side.open == self.side.open);
        let found = side.map(|&side| cut.apply(side, &sides, position));
        Some(instances(found.unwrap_or_default()))
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.rating)
    }

    fn size(&self) -> usize {
        self.size
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Cut {
            whole,
            part,
            source,
            ..
        } = self.cut;
        let rest = self.cut.rest();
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
        if self.side.open.len() > 1 && !effect.is_quiet() {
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
