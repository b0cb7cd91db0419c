//! The leftover cells of a region: a hidden cage if they lie on one side of its border, else a difference.

use std::collections::HashSet;

use super::deduction::{Argument, Deduction};
use super::groundwork::Scope;
use super::group::{Group, Groups};
use super::leftover::{Ledger, Leftover};
use super::region::Region;
use super::{balance, bounds};
use crate::grid::{Cells, Position, Sum};
use crate::step::{Effect, Fact, Pattern, Rating, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// The ratings of leftovers of two cells, three cells and so on, before their region's strain.
type Scale = &'static [u8];

const HIDDEN_CAGE: Scale = &[18, 24, 34, 46, 58];
const DIFFERENCE: Scale = &[30, 40, 50, 60, 68];

/// Visits the leftovers whose rating on `scale` the sink could use.
pub(super) fn each_leftover(
    scale: Scale,
    position: &Analysis,
    sink: &mut Sink,
    mut visit: impl FnMut(Leftover, Rating, &mut Sink) -> Flow,
) -> Flow {
    let (ledger, mut seen) = (position.get::<Ledger>(), HashSet::new());
    // Small leftovers first: one of them usually makes it needless to look at the large.
    for (size, tenths) in (2..).zip(scale) {
        for region in Region::all() {
            let rating = Rating(tenths + region.strain);
            if !sink.could_use(rating) {
                break;
            }
            for leftover in ledger.leftovers(region, size, sink)? {
                if leftover.cells().len() == size && seen.insert(leftover.sum()) {
                    visit(leftover, rating, sink)?;
                }
            }
        }
    }
    GO_ON
}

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
        let rating = Rating(rating.0 + if group.distinct { 0 } else { 6 });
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
            _ => bounds::of_sum(position, sum, 0).or_else(|| balance::deduce(position, sum, rating.0 + 4)),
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
