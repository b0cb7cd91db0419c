//! A sum as a rule that narrows the candidates of its empty cells.

use super::fill::Fills;
use super::loose::{self, Group, LARGEST_GROUP};
use crate::grid::{Cage, Cell, Cells, Digits, Houses, Position, Sum, combinations};
use crate::step::Fact;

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

#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub sum: Sum,
    pub origin: Origin,
    /// The cells that are empty.
    pub cells: Vec<Cell>,
    shape: Shape,
}

#[derive(Clone, Debug)]
enum Shape {
    /// The cells all see each other, and take one of these combinations.
    Distinct(Fills),
    /// The cells come group by group, and make this total.
    Loose(Vec<Group>, i32),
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
        let (open, values) = (
            (sum.cells | sum.minus) & position.empty(),
            position.values(),
        );
        if !(1..=9).contains(&open.len()) {
            return None;
        }
        let rest = sum.total - values.sum_of(sum.cells) + values.sum_of(sum.minus);
        if !sum.minus.intersects(open) && position.all_differ(open) {
            let fills = if sum.minus.is_empty() && position.all_differ(sum.cells) {
                let placed = values.digits_in(sum.cells);
                position
                    .combinations(sum.cells, sum.total)
                    .map(|digits| digits - placed)
                    .collect()
            } else {
                combinations(rest, open.len()).iter().copied().collect()
            };
            return Some(Self {
                sum,
                origin,
                cells: open.iter().collect(),
                shape: Shape::Distinct(fills),
            });
        }
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for (mut left, subtracted) in [(sum.cells & open, false), (sum.minus & open, true)] {
            while let Some(group) = left
                .iter()
                .map(|cell| group_around(position, cell, left))
                .max_by_key(|group| group.len())
            {
                groups.push(Group {
                    size: group.len(),
                    subtracted,
                });
                cells.extend(group);
                left -= group;
            }
        }
        Some(Self {
            sum,
            origin,
            cells,
            shape: Shape::Loose(groups, rest + 10 * (sum.minus & open).len() as i32),
        })
    }

    /// Its sum if the reader has seen it, or else the totals that it is worked out from.
    pub fn basis(&self, position: &Position) -> Vec<Fact> {
        let Origin::Houses { houses, caged } = self.origin else {
            return vec![Fact::Sum(self.sum)];
        };
        let totals = houses.iter().map(|house| Sum::new(house.cells(), 45));
        totals
            .chain(cages_over(position, caged))
            .map(Fact::Sum)
            .collect()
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

    /// The combinations for its empty cells, if those all see each other.
    pub fn fills(&self) -> Option<Fills> {
        if let Shape::Distinct(fills) = self.shape {
            Some(fills)
        } else {
            None
        }
    }

    /// A quick test for a loose sum that is so far from its bounds that it is unlikely to narrow anything.
    pub fn is_slack(&self, options: &Options) -> bool {
        matches!(&self.shape, Shape::Loose(groups, target) if loose::is_slack(groups, *target, options))
    }

    /// Keeps the options that take part in some way of making the sum; `None` if there is no way.
    pub fn narrow(&self, mut options: Options) -> Option<Narrowed> {
        match &self.shape {
            Shape::Distinct(fills) => {
                let required = fills.narrow(&mut options[..self.cells.len()])?;
                Some(Narrowed { options, required })
            }
            Shape::Loose(groups, target) => Some(Narrowed {
                options: loose::narrow(groups, *target, options)?,
                required: Digits::NONE,
            }),
        }
    }
}

/// The sums of the cages that make up `caged`.
pub(super) fn cages_over(position: &Position, caged: Cells) -> impl Iterator<Item = Sum> {
    let sums = position.cages().iter().filter_map(Cage::as_sum);
    sums.filter(move |sum| sum.cells.is_subset(caged))
}

/// `cell` and a few more of `cells`, which all see each other.
fn group_around(position: &Position, cell: Cell, cells: Cells) -> Cells {
    (1..LARGEST_GROUP).fold(cell.into(), |group, _| {
        group | Cells::from_iter((cells & position.common_peers(group)).first())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Puzzle;

    fn narrow(cells: &str, minus: &str, total: i32) -> Option<Vec<String>> {
        let sum = Sum {
            cells: Cells::parse(cells)?,
            minus: Cells::parse(minus)?,
            total,
        };
        let rule = Rule::new(&Position::new(&Puzzle::default()), sum, Origin::Found)?;
        let narrowed = rule.narrow(rule.options(|_| Digits::ALL))?;
        Some(
            narrowed.options[..rule.cells.len()]
                .iter()
                .map(|digits| digits.compact())
                .collect(),
        )
    }

    #[test]
    fn digits_repeat_only_where_cells_do_not_see_each_other() {
        assert_eq!(narrow("r1c1 r1c5", "", 4).unwrap(), ["13", "13"]);
        assert_eq!(narrow("r1c1 r2c5", "", 4).unwrap(), ["123", "123"]);
        assert_eq!(narrow("r1c1 r1c5", "", 18), None);
    }

    #[test]
    fn a_difference_bounds_both_sides() {
        assert_eq!(
            narrow("r1c1", "r5c5 r5c6", 5).unwrap(),
            ["89", "123", "123"]
        );
        assert_eq!(narrow("r1c1", "r5c5", -7).unwrap(), ["12", "89"]);
    }
}
