//! The leftover cells of a region: a hidden cage if they lie on one side of its border, else a difference.

use super::deduction::{Argument, Deduction};
use super::groundwork::Scope;
use super::group::{Group, Groups};
use super::leftover::{Leftover, each_leftover};

use super::region::HARDEST;
use super::{balance, bounds};
use crate::grid::{Cells, Position, Sum};
use crate::step::{Effect, Fact, Pattern, Rating, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// The ratings for two cells, three cells and so on.
const HIDDEN_CAGE: &[u8] = &[19, 27, 38, 50, 60, 66, 70];
const DIFFERENCE: &[u8] = &[32, 42, 52, 60, 66, 70, 72];

pub(super) fn cages(scope: Scope, position: &Analysis, sink: &mut Sink) -> Flow {
    let groups = position.get::<Groups>();
    each_leftover(HIDDEN_CAGE, position, sink, |leftover, rating, sink| {
        let Some(group) = Group::hidden(position, leftover.sum()) else { return GO_ON };
        if groups
            .0
            .iter()
            .any(|known| known.open == group.open || (known.cage.is_some() && group.open.is_subset(known.open)))
        {
            return GO_ON;
        }
        let rating = Rating(rating.0 + if group.distinct { 0 } else { 6 }).min(HARDEST);
        sink.spend(5 * group.cost())?;
        match scope.use_of(position, &group).filter(|_| sink.could_use(rating)) {
            Some(found) => Derivation::new(leftover, rating).noting(group.sum).offer(found, sink),
            None => GO_ON,
        }
    })
}

pub(super) fn differences(position: &Analysis, sink: &mut Sink) -> Flow {
    each_leftover(DIFFERENCE, position, sink, |leftover, rating, sink| {
        let sum = leftover.sum();
        if sum.minus.is_empty() {
            return GO_ON;
        }
        sink.spend(500 << leftover.cells().len())?;
        // Two cells are as easy to match digit by digit as to bound.
        let found = match leftover.cells().len() {
            2 => balance::deduce(position, sum, 0),
            _ => bounds::of_sum(position, sum, 0)
                .or_else(|| balance::deduce(position, sum, (rating.0 + 4).min(HARDEST.0))),
        };
        found.map_or(GO_ON, |found| Derivation::new(leftover, rating).offer(found, sink))
    })
}

/// A sum from the rule of 45, about to be put to use.
pub(super) struct Derivation {
    leftover: Leftover,
    rating: Rating,
    noted: Option<Sum>,
}

impl Derivation {
    pub fn new(leftover: Leftover, rating: Rating) -> Self {
        Self { leftover, rating, noted: None }
    }

    /// Keeps the sum for later steps.
    fn noting(self, sum: Sum) -> Self {
        Self { noted: Some(sum), ..self }
    }

    pub fn offer(self, Deduction { mut effect, rating, size, argument }: Deduction, sink: &mut Sink) -> Flow {
        effect.sums.extend(self.noted);
        sink.offer(effect, Applied { from: Self { rating: self.rating.max(rating), ..self }, size, argument })
    }
}

struct Applied {
    from: Derivation,
    size: usize,
    argument: Box<dyn Argument>,
}

impl Pattern for Applied {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        self.from.leftover.basis(position)
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.from.rating)
    }

    fn size(&self) -> usize {
        self.size
    }

    fn name(&self) -> Option<String> {
        let side = if self.from.leftover.innies == Cells::NONE { "Outies" } else { "Innies" };
        self.from.noted.map(|_| side.to_owned())
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.from.leftover.nudge(story);
        self.from.leftover.tell(position, story);
        self.argument.argue(position, effect, story);
    }
}
