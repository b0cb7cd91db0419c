//! All the small sets of innies and outies that a position has, and how steps on them rate.

use std::cell::{Cell, OnceCell};
use std::collections::HashSet;

use crate::grid::Digits;
use crate::puzzle::Position;
use crate::rules::sum::{LARGEST_LEFTOVER, Leftover, Region, RegionTotals};
use crate::step::Rating;
use crate::technique::cost;
use crate::technique::local::sum_search::{Choices, SumSearch, Verdict};
use crate::technique::{Analysis, Derived, Flow, GO_ON, Sink};

/// The top of the expert level: no arithmetic makes a killer extreme.
pub(super) const HARDEST: Rating = Rating(74);

/// The rating in `region` of a step that rates `tenths` in one house.
pub(super) fn rating_in(region: &Region, tenths: u8) -> Rating {
    Rating(tenths + region.extra_rating).min(HARDEST)
}

/// Visits the leftovers that the sink could use, small ones first. `scale` has the ratings for two cells, three cells
/// and so on, in a single house. A larger region adds to them.
pub(super) fn each_leftover(
    scale: &[u8],
    analysis: &Analysis,
    sink: &mut Sink,
    mut visit: impl FnMut(&CachedLeftover, Rating, &mut Sink) -> Flow,
) -> Flow {
    let leftovers = analysis.get::<Leftovers>();
    for (size, &tenths) in (2..=LARGEST_LEFTOVER).zip(scale) {
        if !sink.could_use(Rating(tenths)) {
            break;
        }
        for cached in leftovers.of_size(analysis.position, size) {
            let rating = rating_in(&cached.leftover.region, tenths);
            if !sink.could_use(rating) {
                break;
            }
            sink.spend(cost::INNIES_OUTIES)?;
            visit(cached, rating, sink)?;
        }
    }
    GO_ON
}

/// A leftover, with the result of the last search through it.
pub(super) struct CachedLeftover {
    pub leftover: Leftover,
    /// The candidates of its cells, if it ruled out none of them, and the digits that it then needed.
    last_try: Cell<Option<(Choices, Digits)>>,
}

impl CachedLeftover {
    /// Might any deduction follow from it? From most none does, and few change from one step to the next.
    pub fn may_give_something(&self, position: &Position) -> bool {
        let cells = self.leftover.cells();
        let choices = Choices::open_to(cells, position);
        let needed = match self.last_try.get() {
            Some((earlier, needed)) if earlier == choices => needed,
            _ => {
                let verdict = SumSearch::new(position, self.leftover.sum())
                    .and_then(|search| search.verdict());
                match verdict {
                    Some(Verdict { unusable, needed }) if unusable.is_empty() => needed,
                    _ => return true,
                }
            }
        };
        self.last_try.set(Some((choices, needed)));
        !needed.is_empty()
    }
}

/// Each size is worked out when a finder first asks for it.
pub(super) struct Leftovers {
    totals: RegionTotals,
    by_size: [OnceCell<Vec<CachedLeftover>>; LARGEST_LEFTOVER],
}

impl Derived for Leftovers {
    const IS_LASTING: bool = true;

    fn derive(analysis: &Analysis) -> Self {
        let position = analysis.position;
        Self {
            totals: RegionTotals::new(position.rules(), position.values()),
            by_size: Default::default(),
        }
    }
}

impl Leftovers {
    /// Every leftover of `size` cells, each from the easiest region that gives it, and in that order.
    pub fn of_size(&self, position: &Position, size: usize) -> &[CachedLeftover] {
        self.by_size[size - 1].get_or_init(|| {
            let mut all = self.totals.leftovers(position.rules(), size);
            // The same cells may be innies of one region and outies of another.
            let mut seen = HashSet::with_capacity(all.len());
            all.retain(|leftover| {
                seen.insert((leftover.cells(), leftover.innies.min(leftover.outies())))
            });
            let untried = |leftover| CachedLeftover {
                leftover,
                last_try: Cell::default(),
            };
            all.into_iter().map(untried).collect()
        })
    }
}
