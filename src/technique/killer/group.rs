//! A `Group` is a cage or a hidden cage in one position: its empty cells, their total, and the combinations left.

use crate::grid::{Cells, Digits};
use crate::puzzle::Position;
use crate::rules::sum::{Fills, Options, options_of};
use crate::rules::{Cage, Combination, Sum};
use crate::step::{Effect, Fact};
use crate::technique::cost;
use crate::technique::local::combination_set::CombinationSet;
use crate::technique::{Analysis, Derived};
use crate::text::{self, Text, ToText};

/// No cage has more cells than this, and a hidden cage with more says too little to be kept.
const MOST_OPEN: usize = 9;
/// The total if every empty cell holds a 9, as it may where digits can repeat.
const HIGHEST_TOTAL: i32 = 9 * MOST_OPEN as i32;
/// More empty cells than this make a step no harder.
const MOST_RATED: usize = 6;

/// A cage or a hidden cage with one to nine empty cells. Shown as "the 17 cage at r1c1".
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub sum: Sum,
    /// The printed cage, unless this is a hidden one.
    pub cage: Option<Cage>,
    /// Its empty cells.
    pub open: Cells,
    /// What the empty cells add up to.
    pub left: i32,
    /// The empty cells all see each other.
    pub distinct: bool,
    /// The combinations that make `left` from the digits that are candidates there, less those ruled out earlier.
    /// It is empty where digits may repeat.
    pub ways: CombinationSet,
}

impl Group {
    pub fn hidden(position: &Position, sum: Sum) -> Option<Self> {
        Self::new(position, sum, None)
    }

    /// The same cage in a position with other candidates and findings.
    pub fn in_position(&self, position: &Position) -> Option<Self> {
        Self::new(position, self.sum, self.cage)
    }

    /// Is it printed, or has the position noted it?
    pub fn is_known_in(&self, position: &Position) -> bool {
        self.cage.is_some() || position.findings().sums.contains(&self.sum)
    }

    fn new(position: &Position, sum: Sum, cage: Option<Cage>) -> Option<Self> {
        let open = sum.cells & position.empty();
        if open.is_empty() || !sum.minus.is_empty() {
            return None;
        }
        let placed = position.values().sum_of(sum.cells - open);
        let left = sum.total.saturating_sub(placed);
        if open.len() > MOST_OPEN || !(1..=HIGHEST_TOTAL).contains(&left) {
            return None;
        }
        let distinct = cage.is_some() || position.all_differ(open);
        let ways = if distinct {
            live_ways(position, open, left)
        } else {
            CombinationSet::default()
        };
        Some(Self {
            sum,
            cage,
            open,
            left,
            distinct,
            ways,
        })
    }

    pub fn fact(&self) -> Fact {
        Fact::Sum(self.sum)
    }

    /// The sum of its empty cells.
    pub fn remainder(&self) -> Sum {
        Sum::new(self.open, self.left)
    }

    /// The effort of trying one deduction on it.
    pub fn cost(&self) -> u64 {
        let per_cell = if self.distinct {
            cost::CAGE_CELL
        } else {
            cost::REPEATING_SUM_CELL
        };
        per_cell * self.open.len() as u64
    }

    /// How many of its empty cells count toward a rating.
    pub fn rated_size(&self) -> u8 {
        self.open.len().min(MOST_RATED) as u8
    }

    /// Those of its combinations whose digits can each be put in a different cell that has it as a candidate.
    pub fn fitting(&self, position: &Position) -> CombinationSet {
        if self.ways.is_empty() {
            return self.ways;
        }
        let fills = Fills::of(&self.options(position)[..self.open.len()]);
        self.ways.filter(|way| fills.contains(way))
    }

    /// For each empty cell in turn, the digits that it takes in some way of filling the group. `None` if there is no way.
    pub fn usable(&self, position: &Position) -> Option<Options> {
        let mut options = self.options(position);
        Fills::from_iter(self.ways.iter()).narrow(&mut options[..self.open.len()])?;
        Some(options)
    }

    fn options(&self, position: &Position) -> Options {
        options_of(self.open, |cell| position.digits(cell))
    }

    /// Strikes out all its ways but `kept`, and removes the digits that `before` used and `kept` does not.
    pub fn narrow(
        &self,
        position: &Position,
        before: CombinationSet,
        kept: CombinationSet,
    ) -> Effect {
        // The cage panel knows a combination by the whole cage, filled cells too.
        let cells = if position.all_differ(self.sum.cells) {
            self.sum.cells
        } else {
            self.open
        };
        let placed = position.values().digits_in(cells);
        let struck = self.ways.without(kept).iter().map(|way| Combination {
            cells,
            digits: way | placed,
        });
        Effect {
            struck: struck.collect(),
            ..Effect::remove(position.among(self.open, before.possible() - kept.possible()))
        }
    }
}

/// The ways for the `open` cells to make `total` from their candidates, but for those struck out.
fn live_ways(position: &Position, open: Cells, total: i32) -> CombinationSet {
    let candidates = position.digits_in(open);
    let mut ways =
        CombinationSet::new(position, total, open.len()).filter(|way| way.is_subset(candidates));
    for struck in &position.findings().struck {
        if struck.cells & position.empty() != open {
            continue;
        }
        let placed = position.values().digits_in(struck.cells - open);
        if placed.is_subset(struck.digits) {
            ways = ways.filter(|way| way != struck.digits - placed);
        }
    }
    ways
}

impl ToText for Group {
    fn to_text(&self) -> Text {
        match self.cage {
            Some(cage) => cage.to_text(),
            None => tr!(
                "cage-hidden",
                total = self.sum.total,
                head = text::and(self.sum.cells.first())
            ),
        }
    }
}

display_in_tests!(Group);

/// The unfinished cages that have a sum, then the hidden cages found so far; no two have the same empty cells.
pub(super) struct Groups(pub Vec<Group>);

impl Groups {
    pub fn knows(&self, open: Cells) -> bool {
        self.0.iter().any(|group| group.open == open)
    }

    /// Only those whose empty cells pass `test`.
    pub fn among(position: &Position, test: impl Fn(Cells) -> bool) -> Self {
        let mut groups = Self(Vec::new());
        for &cage in position.cages() {
            if test(position.empty_in(cage.cells))
                && let Some(sum) = cage.total(position.size())
            {
                groups.0.extend(Group::new(position, sum, Some(cage)));
            }
        }
        for &sum in &position.findings().sums {
            let open = position.empty_in(sum.cells);
            if test(open) && !groups.knows(open) {
                groups.0.extend(Group::hidden(position, sum));
            }
        }
        groups
    }
}

impl Derived for Groups {
    fn derive(analysis: &Analysis) -> Self {
        Self::among(analysis.position, |_| true)
    }
}

/// A group with its [fitting](Group::fitting) combinations, of which there is at least one.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub group: Group,
    pub ways: CombinationSet,
}

impl Fit {
    /// Strikes out the ways that fail `test`. Nothing, if that is none of them or all.
    pub fn keep(&self, position: &Position, test: impl FnMut(Digits) -> bool) -> Effect {
        let kept = self.ways.filter(test);
        if kept.is_empty() || kept.len() == self.ways.len() {
            return Effect::default();
        }
        self.group.narrow(position, self.ways, kept)
    }

    /// What listing its ways adds to a rating, in tenths.
    pub fn extra_rating(&self) -> u8 {
        // A pair with a few ways is taken in at a glance.
        const EASY_CELLS: u8 = 2;
        const EASY_WAYS: usize = 3;
        const PER_CELL: u8 = 3;

        let extra_cells = self.group.rated_size() - EASY_CELLS;
        let extra_ways = self.group.ways.len().saturating_sub(EASY_WAYS);
        PER_CELL * extra_cells + extra_ways as u8
    }
}

/// The groups of two or more empty cells whose digits differ.
pub(super) struct Fits(pub Vec<Fit>);

impl Derived for Fits {
    fn derive(analysis: &Analysis) -> Self {
        let groups = analysis.get::<Groups>();
        let fits = groups.0.iter().map(|&group| Fit {
            group,
            ways: group.fitting(analysis.position),
        });
        Self(
            fits.filter(|fit| fit.group.open.len() > 1 && !fit.ways.is_empty())
                .collect(),
        )
    }
}
