//! A sum as a rule that narrows the candidates of its empty cells.

use super::fill::Fills;
use crate::grid::{Cage, Cell, Cells, Digits, Houses, Position, Sum};

/// The candidates of a rule's cells, in its order.
pub(super) type Options = [Digits; 9];

/// Why a sum holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    Cage(Cage),
    /// An earlier step found it.
    Found,
    /// The rule of 45, on these houses less the cages that cover `caged`. The player has not seen it.
    Houses {
        houses: Houses,
        caged: Cells,
    },
}

/// A run of a rule's cells that all see each other.
#[derive(Clone, Copy, Debug)]
struct Group {
    start: usize,
    end: usize,
    subtracted: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub sum: Sum,
    pub origin: Origin,
    /// The cells that are empty, group by group.
    pub cells: Vec<Cell>,
    groups: Vec<Group>,
    /// What they must make. A subtracted digit counts as 10 less it, which keeps every total positive.
    target: i32,
    /// Their combinations, if the digits of the whole sum differ.
    combinations: Option<Fills>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Narrowed {
    pub options: Options,
    /// The digits that one of the cells must hold.
    pub required: Digits,
}

impl Rule {
    /// `None` unless from one to nine of its cells are empty.
    pub fn new(position: &Position, sum: Sum, origin: Origin) -> Option<Self> {
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for (side, subtracted) in [(sum.cells, false), (sum.minus, true)] {
            let mut left = side & position.empty();
            while let Some(group) = largest_group(position, left) {
                groups.push(Group { start: cells.len(), end: cells.len() + group.len(), subtracted });
                cells.extend(group);
                left -= group;
            }
        }
        let values = position.values();
        let rest = sum.total - values.sum_of(sum.cells) + values.sum_of(sum.minus);
        let target = rest + 10 * (sum.minus & position.empty()).len() as i32;
        let combinations = (sum.minus.is_empty() && position.all_differ(sum.cells)).then(|| {
            let placed = values.digits_in(sum.cells);
            position.combinations(sum.cells, sum.total).map(|digits| digits - placed).collect()
        });
        (1..=9).contains(&cells.len()).then_some(Self { sum, origin, cells, groups, target, combinations })
    }

    pub fn span(&self) -> Cells {
        self.sum.cells | self.sum.minus
    }

    pub fn options(&self, of: impl Fn(Cell) -> Digits) -> Options {
        let mut options = Options::default();
        for (slot, &cell) in options.iter_mut().zip(&self.cells) {
            *slot = of(cell);
        }
        options
    }

    /// Keeps the options that take part in some way of making the sum; `None` if there is no way.
    pub fn narrow(&self, mut options: Options) -> Option<Narrowed> {
        let mut before = [Fills::START; 9];
        let mut fill = |group: &Group| {
            (group.start..group.end).fold(Fills::START, |fills, n| {
                before[n] = fills;
                fills.extended(options[n])
            })
        };
        let mut ends = [Fills::START; 9];
        for (end, group) in ends.iter_mut().zip(&self.groups) {
            *end = fill(group);
        }
        match self.combinations {
            Some(combinations) => ends[0] = ends[0].and(combinations),
            None => self.balance(&mut ends),
        }
        if ends[0].is_empty() {
            return None;
        }
        for (group, mut fills) in self.groups.iter().zip(ends) {
            for n in (group.start..group.end).rev() {
                (options[n], fills) = fills.retraced(before[n], options[n]);
            }
        }
        Some(Narrowed { options, required: if self.groups.len() == 1 { ends[0].common() } else { Digits::NONE } })
    }

    /// Keeps those fills of each group that the other groups can bring to the target. Totals are sets of bits.
    fn balance(&self, fills: &mut [Fills; 9]) {
        let (mut own, mut earlier) = ([0_u128; 9], [1_u128; 10]);
        for (n, group) in self.groups.iter().enumerate() {
            earlier[n + 1] = 0;
            for total in group.totals().filter(|&total| !fills[n].and(group.making(total)).is_empty()) {
                own[n] |= 1 << total;
                earlier[n + 1] |= earlier[n] << total;
            }
        }
        let mut wanted = if (0..128).contains(&self.target) { 1_u128 << self.target } else { 0 };
        for (n, group) in self.groups.iter().enumerate().rev() {
            let fits = |&total: &usize| own[n] >> total & 1 != 0 && earlier[n] & (wanted >> total) != 0;
            let (kept, left) = (group.totals().filter(fits)).fold((Fills::default(), 0), |(kept, left), total| {
                (kept.or(group.making(total)), left | wanted >> total)
            });
            (fills[n], wanted) = (fills[n].and(kept), left);
        }
    }
}

impl Group {
    fn totals(&self) -> impl Iterator<Item = usize> {
        let size = self.end - self.start;
        size * (size + 1) / 2..=size * (19 - size) / 2
    }

    fn making(&self, total: usize) -> Fills {
        Fills::making(if self.subtracted { 10 * (self.end - self.start) - total } else { total })
    }
}

/// A large set among `cells` whose members all see each other.
fn largest_group(position: &Position, cells: Cells) -> Option<Cells> {
    if position.all_differ(cells) {
        return Some(cells).filter(|cells| !cells.is_empty());
    }
    let by_house = cells.houses().iter().map(|house| cells & house);
    by_house.chain(position.cages().iter().map(|cage| cells & cage.cells)).max_by_key(|group| group.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Puzzle;

    fn narrow(cells: &str, minus: &str, total: i32) -> Option<Vec<String>> {
        let sum = Sum { cells: Cells::parse(cells)?, minus: Cells::parse(minus)?, total };
        let rule = Rule::new(&Position::new(&Puzzle::default()), sum, Origin::Found)?;
        let narrowed = rule.narrow(rule.options(|_| Digits::ALL))?;
        Some(narrowed.options[..rule.cells.len()].iter().map(|digits| digits.compact()).collect())
    }

    #[test]
    fn digits_repeat_only_where_cells_do_not_see_each_other() {
        assert_eq!(narrow("r1c1 r1c5", "", 4).unwrap(), ["13", "13"]);
        assert_eq!(narrow("r1c1 r2c5", "", 4).unwrap(), ["123", "123"]);
        assert_eq!(narrow("r1c1 r1c5", "", 18), None);
    }

    #[test]
    fn a_difference_bounds_both_sides() {
        assert_eq!(narrow("r1c1", "r5c5 r5c6", 5).unwrap(), ["89", "123", "123"]);
        assert_eq!(narrow("r1c1", "r5c5", -7).unwrap(), ["12", "89"]);
    }
}
