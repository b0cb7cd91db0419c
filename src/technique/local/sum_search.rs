//! An exact search through a sum that has no list of combinations, because digits may repeat or some cells are subtracted.
//!
//! The search gives the last cell a digit, takes that digit from the cells that see it, and goes on with the rest of
//! the total. It tries only the digits that leave the rest between the least and the most that they can make:
//!
//! ```text
//! cells       a  +  b  -  c  = 12      a sees b
//! options    567   789   1234
//! c = 1      a + b = 13                within 12 to 16
//!   b = 7    a = 6                     a way: 6, 7 and 1 are usable
//! ```
//!
//! `rules::sum` cannot do this job. `Fills` needs all the cells to see each other, and an `Equation` may let a digit
//! repeat between cells that do, so it keeps candidates and totals that this search rules out.

use super::deduction::LocalConstraint;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::rules::Sum;

/// No reader would check the totals of more cells than this.
const MOST_CELLS: usize = 6;

/// Some digits for each cell of a sum, nine bits apiece, so that one operation serves all the cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Choices(u64);

impl Choices {
    fn of(place: usize, digits: impl Into<Digits>) -> Self {
        Self(u64::from(digits.into().bits()) << (9 * place))
    }

    /// The candidates of `cells`, which are few enough.
    pub fn open_to(cells: Cells, position: &Position) -> Self {
        let each = cells
            .iter()
            .enumerate()
            .map(|(place, cell)| Self::of(place, position.digits(cell)));
        each.fold(Self::default(), Self::with)
    }

    fn at(self, place: usize) -> Digits {
        Digits::from_bits((self.0 >> (9 * place)) as u16)
    }

    fn digits(self) -> Digits {
        (0..MOST_CELLS).map(|place| self.at(place)).collect()
    }

    fn first(self) -> Option<(usize, Digit)> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        Some((bit / 9, Digit::from_index(bit % 9)))
    }

    fn with(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

/// Some cells of a sum, each by the lowest of its nine bits.
#[derive(Clone, Copy, Default)]
struct Places(u64);

impl Places {
    /// Those of `span` that are among `cells`.
    fn of(span: &[Cell], cells: Cells) -> Self {
        let bit = |(place, &cell): (usize, &Cell)| u64::from(cells.contains(cell)) << (9 * place);
        Self(span.iter().enumerate().map(bit).sum())
    }

    fn holding(self, digit: Digit) -> Choices {
        Choices(self.0 << digit.index())
    }
}

/// For each number of cells from the first, the least and the most that they can make, were digits free to repeat.
type Ranges = [(i32, i32); MOST_CELLS];

/// The cells of a sum, with the digits that they could still take.
#[derive(Clone, Copy)]
pub(crate) struct SumSearch {
    sum: Sum,
    count: usize,
    cells: [Cell; MOST_CELLS],
    is_subtracted: [bool; MOST_CELLS],
    peers: [Places; MOST_CELLS],
    choices: Choices,
}

impl SumSearch {
    /// `None` for a sum of no cells, or of too many.
    pub fn new(position: &Position, sum: Sum) -> Option<Self> {
        let mut cells = [sum.span().first()?; MOST_CELLS];
        let mut count = 0;
        for cell in sum.span() {
            *cells.get_mut(count)? = cell;
            count += 1;
        }
        Some(Self {
            sum,
            count,
            cells,
            is_subtracted: cells.map(|cell| sum.minus.contains(cell)),
            peers: cells.map(|cell| Places::of(&cells[..count], position.peers(cell))),
            choices: Choices::open_to(sum.span(), position),
        })
    }

    fn span(&self) -> &[Cell] {
        &self.cells[..self.count]
    }

    /// The choices that are left once the cell at `place` holds `digit`.
    fn fixing(&self, place: usize, digit: Digit) -> Choices {
        let rivals = self.peers[place]
            .holding(digit)
            .with(Choices::of(place, Digits::ALL));
        self.choices.without(rivals).with(Choices::of(place, digit))
    }

    /// What the sum leaves of its cells' candidates. `None` if it cannot be made.
    pub fn verdict(&self) -> Option<Verdict> {
        let total = self.sum.total;
        let first = self.way(self.choices, total, Choices::default())?;
        let mut verdict = Verdict {
            unusable: Candidates::NONE,
            needed: first.digits(),
        };
        let mut untried = self.choices.without(first);
        while let Some((place, digit)) = untried.first() {
            untried = untried.without(Choices::of(place, digit));
            match self.way(self.fixing(place, digit), total, untried) {
                Some(way) => {
                    untried = untried.without(way);
                    verdict.needed &= way.digits();
                }
                None => verdict
                    .unusable
                    .insert(Candidate::new(self.cells[place], digit)),
            }
        }
        let is_needed = |digit| !self.can_fill_without(digit, Cells::ALL);
        verdict.needed = verdict.needed.filter(is_needed);
        Some(verdict)
    }

    /// One digit of `choices` for each cell, so that they make `total`. It tries the `favored` ones first.
    fn way(&self, choices: Choices, total: i32, favored: Choices) -> Option<Choices> {
        let mut ranges = Ranges::default();
        for place in 1..self.count {
            let (least, most) = ranges[place - 1];
            let (low, high) = choices.at(place - 1).range();
            ranges[place] = if self.is_subtracted[place - 1] {
                (least - high, most - low)
            } else {
                (least + low, most + high)
            };
        }
        self.way_up_to(self.count - 1, choices, total, favored, &ranges)
    }

    fn way_up_to(
        &self,
        last: usize,
        choices: Choices,
        total: i32,
        favored: Choices,
        ranges: &Ranges,
    ) -> Option<Choices> {
        let (least, most) = ranges[last];
        let (sign, within) = if self.is_subtracted[last] {
            (-1, Digits::between(least - total, most - total))
        } else {
            (1, Digits::between(total - most, total - least))
        };
        let mut digits = choices.at(last) & within;
        while let Some(digit) = (digits & favored.at(last)).first().or(digits.first()) {
            let chosen = Choices::of(last, digit);
            if last == 0 {
                return Some(chosen);
            }
            let rest = choices.without(self.peers[last].holding(digit));
            let left = total - sign * i32::from(digit.value());
            if let Some(way) = self.way_up_to(last - 1, rest, left, favored, ranges) {
                return Some(way.with(chosen));
            }
            digits.remove(digit);
        }
        None
    }
}

impl LocalConstraint for SumSearch {
    fn empty_cells(&self) -> Cells {
        self.sum.span()
    }

    fn can_fill(&self) -> bool {
        self.way(self.choices, self.sum.total, Choices::default())
            .is_some()
    }

    fn can_fill_without(&self, digit: Digit, cells: Cells) -> bool {
        let choices = self
            .choices
            .without(Places::of(self.span(), cells).holding(digit));
        self.way(choices, self.sum.total, Choices::default())
            .is_some()
    }
}

/// All that follows from one sum.
pub(crate) struct Verdict {
    /// The candidates that are in no way of making it.
    pub unusable: Candidates,
    /// The digits that are in every way.
    pub needed: Digits,
}
