//! The contents of the cage panel: which combinations are still possible, why the others are not, and the rule of 45.

use crate::grid::{Candidates, Cells, Digit, Digits, House, Values};
use crate::puzzle::Position;
use crate::rules::sum::{Fills, Leftover, RegionTotals, combinations};
use crate::rules::{Combination, Sum};
use crate::text::Text;

/// Whether a combination is still possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Viability {
    Possible,
    /// Struck out by the player, or by a hint.
    Struck,
    /// Ruled out by the digits and candidates on the board, with the reason.
    RuledOut(Text),
}

pub(crate) struct CageReport {
    pub cells: Cells,
    /// Sorted as they are written.
    pub combinations: Vec<(Digits, Viability)>,
    /// Digits in every possible combination.
    pub must: Digits,
    /// Digits in no possible combination.
    pub cannot: Digits,
    /// Candidates that no possible combination uses.
    pub unused: Candidates,
}

impl CageReport {
    /// For cells whose digits differ and add up to `total`.
    pub fn new(position: &Position, cells: Cells, total: i32) -> Self {
        let options: Vec<_> = cells.iter().map(|cell| position.options(cell)).collect();
        let mut report = Self {
            cells,
            combinations: Vec::new(),
            must: position.all_digits(),
            cannot: position.all_digits(),
            unused: position.candidates_in(cells),
        };

        let struck = &position.findings().struck;
        for &digits in combinations(position.size(), total, cells.len()) {
            let mut used = options.clone();
            let is_struck = struck.contains(&Combination { cells, digits });
            let viability = match Fills::from_iter([digits]).narrow(&mut used) {
                _ if is_struck => Viability::Struck,
                None => Viability::RuledOut(why_impossible(position, cells, digits)),
                Some(_) => {
                    report.must &= digits;
                    report.cannot -= digits;
                    for (cell, used) in cells.iter().zip(used) {
                        report.unused -= Candidates::of(cell, used);
                    }
                    Viability::Possible
                }
            };
            report.combinations.push((digits, viability));
        }

        // With no combination left, these sets would hold every digit and mean nothing.
        if report.cannot == position.all_digits() {
            report.must = Digits::NONE;
            report.cannot = Digits::NONE;
            report.unused = Candidates::NONE;
        }
        report
    }

    /// `None` unless its cells all differ, and none is subtracted.
    pub fn of_sum(position: &Position, sum: Sum) -> Option<Self> {
        (sum.minus.is_empty() && position.all_differ(sum.cells))
            .then(|| Self::new(position, sum.cells, sum.total))
    }

    pub fn possible(&self) -> impl Iterator<Item = Digits> {
        self.combinations
            .iter()
            .filter(|(_, viability)| *viability == Viability::Possible)
            .map(|&(digits, _)| digits)
    }
}

/// The simplest reason why `digits` cannot fill `cells`.
fn why_impossible(position: &Position, cells: Cells, digits: Digits) -> Text {
    let placed = position.values().digits_in(cells);
    if let Some(digit) = (placed - digits).first() {
        return tr!("cage-report-without-placed", digit);
    }

    let open = cells & position.empty();
    let needed = digits - placed;
    if let Some(digit) = (needed - position.digits_in(open)).first() {
        let placed_in = |house| position.values().digits_in(position.cells(house));
        let holds = |&house: &House| placed_in(house).contains(digit);
        return match position.common_houses(open).iter().find(holds) {
            Some(house) if !open.is_empty() => tr!("cage-report-has", house, digit),
            _ => tr!("cage-report-no-room", digit),
        };
    }

    let fits = |cells: Cells| {
        let options = |cell| position.digits(cell) & needed;
        !Fills::of(&Vec::from_iter(cells.iter().map(options))).is_empty()
    };
    let mut smallest_first = (1..=open.len()).flat_map(|size| open.subsets(size));
    match smallest_first.find(|&some| !fits(some)) {
        Some(some) if some.len() == 1 => tr!("cage-report-nothing-fits", some),
        Some(some) => tr!(
            "cage-report-only",
            digits = position.digits_in(some) & needed,
            some
        ),
        None => tr!("cage-report-digit-repeats"),
    }
}

/// The rule of 45 on one house: what is left once its whole cages and placed digits are taken away.
pub(crate) struct HouseSum {
    pub innies: Sum,
    /// `None` unless cages with sums cover the house.
    pub outies: Option<Sum>,
}

impl HouseSum {
    pub fn new(position: &Position, house: House) -> Self {
        let totals = RegionTotals::new(position.rules(), &Values::default());
        let [innies, outies, _] =
            totals.common_forms(&position.rules().region(house.into()), position.empty());
        let open = |leftover: Leftover| leftover.innies_less_outies().open_part(position.values());
        Self {
            innies: open(innies),
            outies: outies.innies.is_empty().then(|| open(outies).turned()),
        }
    }
}

/// Describes the sum of the selected cells. It is exact if arithmetic determines it. Otherwise it is a range: the known
/// sums that lie within the selection, plus the bounds of the other cells.
pub(crate) fn describe_sum(position: &Position, cells: Cells) -> Text {
    let count = tr!("count-cells", count = cells.len());
    if let Some(total) = position.total_of(cells, Cells::NONE) {
        return tr!("cage-report-sum", cells = count, total);
    }
    let rules = position.rules();
    let houses = rules.houses().iter().map(|house| rules.sum_of(house));
    let cages = houses.chain(position.known_sums());
    let mut rest = cells;
    let mut known = 0;
    for cage in cages.filter(|cage| cage.minus.is_empty()) {
        if cage.cells.is_subset(rest) {
            rest -= cage.cells;
            known += cage.total;
        }
    }

    let bound = |end: fn(Digits) -> Option<Digit>| {
        let ends = rest.iter().filter_map(|cell| end(position.options(cell)));
        known + ends.map(|digit| i32::from(digit.value())).sum::<i32>()
    };
    let low = bound(Digits::first);
    let high = bound(Digits::last);
    if low == high {
        tr!("cage-report-sum", cells = count, total = low)
    } else {
        tr!(
            "cage-report-sum",
            cells = count,
            total = tr!("number-range", first = low, last = high)
        )
    }
}

/// The hidden cages that still have an empty cell, each with the letter that it keeps for the whole game.
pub(crate) fn hidden_cages(position: &Position) -> Vec<(char, Sum)> {
    let lettered = ('a'..='z').cycle().zip(position.findings().sums.clone());
    let is_open = |(_, sum): &(char, Sum)| sum.span().intersects(position.empty());
    lettered.filter(is_open).collect()
}
