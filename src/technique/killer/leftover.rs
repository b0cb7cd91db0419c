//! The leftovers of the rule of 45 that a position has, and how they rate.

use std::cell::OnceCell;
use std::collections::HashSet;

use crate::puzzle::Position;
use crate::rules::sum::{LARGEST_LEFTOVER, Ledger, Leftover, Region};
use crate::step::Rating;
use crate::technique::{Analysis, Derived, Flow, GO_ON, Sink};

/// The top of the expert level: no arithmetic makes a killer extreme.
pub(super) const HARDEST: Rating = Rating(74);

/// Effort for one leftover, with its share of working them out.
const VISIT_COST: u64 = 80;

/// The rating in `region` of a step that rates `tenths` in one house.
pub(super) fn rating_in(region: &Region, tenths: u8) -> Rating {
    Rating(tenths + region.strain).min(HARDEST)
}

/// Visits the leftovers that the sink could use, small ones first. `scale` has the ratings for two cells, three cells
/// and so on, before their region's strain.
pub(super) fn each_leftover(
    scale: &[u8],
    position: &Analysis,
    sink: &mut Sink,
    mut visit: impl FnMut(Leftover, Rating, &mut Sink) -> Flow,
) -> Flow {
    let leftovers = position.get::<Leftovers>();
    for (size, &tenths) in (2..=LARGEST_LEFTOVER).zip(scale) {
        if !sink.could_use(Rating(tenths)) {
            break;
        }

        for &leftover in leftovers.of_size(position, size) {
            let rating = rating_in(&leftover.region, tenths);
            if !sink.could_use(rating) {
                break;
            }
            sink.spend(VISIT_COST)?;
            visit(leftover, rating, sink)?;
        }
    }
    GO_ON
}

/// Each size is worked out when a finder first asks for it.
pub(super) struct Leftovers {
    ledger: Ledger,
    by_size: [OnceCell<Vec<Leftover>>; LARGEST_LEFTOVER],
}

impl Derived for Leftovers {
    const IS_LASTING: bool = true;

    fn derive(position: &Analysis) -> Self {
        Self {
            ledger: Ledger::new(position, position.values()),
            by_size: Default::default(),
        }
    }
}

impl Leftovers {
    /// Every leftover of `size` cells, each from the easiest region that gives it, and in that order.
    pub fn of_size(&self, position: &Position, size: usize) -> &[Leftover] {
        self.by_size[size - 1].get_or_init(|| {
            let mut all = self.ledger.leftovers(position, size);
            // The same cells may be innies of one region and outies of another.
            let mut seen = HashSet::with_capacity(all.len());
            all.retain(|leftover| {
                seen.insert((leftover.cells(), leftover.innies.min(leftover.outies())))
            });
            all
        })
    }
}
