//! Sums that have no list of combinations, because digits may repeat or some cells are subtracted.

use super::deduction::{Argument, Deduction};
use super::prose::{formula, spans};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, Position, Sum, words};
use crate::step::{Effect, Role, Story};

/// No reader would check the totals of more cells than this.
const MOST_CELLS: usize = 6;

/// More cells than this make a step too long to read; the rest wait for the next.
const MOST_TOLD: usize = 2;

/// Removes the candidates with which the other cells cannot complete `sum`, which has empty cells only.
pub(super) fn deduce(position: &Position, sum: Sum, tenths: u8) -> Option<Deduction> {
    let cells = sum.cells | sum.minus;
    let (balance, mut usable) = (Balance::new(position, sum)?, Candidates::NONE);
    let mut victims = Candidates::NONE;
    for candidate in position.among(cells, Digits::ALL).iter() {
        if !usable.contains(candidate) && !balance.with(candidate).reaches(sum.total, &mut usable) {
            victims.insert(candidate);
        }
    }
    let told: Cells = victims.cells().iter().take(MOST_TOLD).collect();
    let effect = Effect::remove(victims & Candidates::of(told, Digits::ALL));
    Deduction::new(effect, tenths, cells.len() + told.len(), Unreachable(sum))
        .filter(|_| !usable.is_empty())
}

/// Finds a digit that `sum` cannot do without in some of its cells, and removes it from the cells that see those.
pub(super) fn required(position: &Position, sum: Sum, tenths: u8) -> Option<Deduction> {
    let (cells, balance) = (sum.cells | sum.minus, Balance::new(position, sum)?);
    let needs = |spots, digit| !balance.without(spots, digit).can_make(sum.total);
    let mut needed = position
        .digits_in(cells)
        .iter()
        .filter(|&digit| needs(cells, digit));
    needed.find_map(|digit| {
        let (inside, outside) = (position.spots(digit) & cells, position.spots(digit) - cells);
        let spots = outside
            .iter()
            .map(|cell| position.peers(cell) & inside)
            .find(|&spots| needs(spots, digit))?;
        let effect = Effect::remove(position.among(position.common_peers(spots) - cells, digit));
        Deduction::new(effect, tenths, cells.len(), Needed { sum, spots, digit })
            .filter(|_| balance.can_make(sum.total))
    })
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    sign: i32,
    digits: Digits,
}

impl Term {
    /// The least and the most that it can contribute.
    fn range(&self) -> Option<(i32, i32)> {
        let (low, high) = (
            i32::from(self.digits.first()?.value()),
            i32::from(self.digits.last()?.value()),
        );
        Some(if self.sign > 0 {
            (low, high)
        } else {
            (-high, -low)
        })
    }
}

/// The cells of a sum that are still to be given a digit.
#[derive(Clone, Copy)]
struct Balance<'a> {
    position: &'a Position,
    terms: [Term; MOST_CELLS],
    count: usize,
}

impl<'a> Balance<'a> {
    fn new(position: &'a Position, sum: Sum) -> Option<Self> {
        let cells = sum.cells | sum.minus;
        let term = |cell| Term {
            cell,
            sign: if sum.cells.contains(cell) { 1 } else { -1 },
            digits: position.digits(cell),
        };
        let mut terms = [term(cells.first()?); MOST_CELLS];
        terms
            .iter_mut()
            .zip(cells)
            .for_each(|(slot, cell)| *slot = term(cell));
        (cells.len() <= MOST_CELLS).then_some(Self {
            position,
            terms,
            count: cells.len(),
        })
    }

    fn with(mut self, Candidate { cell, digit }: Candidate) -> Self {
        let peers = self.position.peers(cell);
        for term in &mut self.terms[..self.count] {
            if term.cell == cell {
                term.digits = digit.into();
            } else if peers.contains(term.cell) {
                term.digits.remove(digit);
            }
        }
        self
    }

    fn without(mut self, cells: Cells, digit: Digit) -> Self {
        self.terms
            .iter_mut()
            .filter(|term| cells.contains(term.cell))
            .for_each(|term| term.digits.remove(digit));
        self
    }

    fn can_make(self, total: i32) -> bool {
        self.reaches(total, &mut Candidates::default())
    }

    /// "3, 5 to 9 or 11"
    fn totals(self) -> String {
        spans((-54..=54).filter(|&total| self.can_make(total)))
    }

    /// Can the cells make `total`? If so, the candidates of one way to do it join `usable`.
    fn reaches(mut self, total: i32, usable: &mut Candidates) -> bool {
        let Some((last, rest)) = self.terms[..self.count].split_last() else {
            return total == 0;
        };
        let range = rest.iter().try_fold((0, 0), |(low, high), term| {
            term.range().map(|(l, h)| (low + l, high + h))
        });
        let (Some((low, high)), Term { cell, sign, digits }) = (range, *last) else {
            return false;
        };
        let within = if sign > 0 {
            Digits::between(total - high, total - low)
        } else {
            Digits::between(low - total, high - total)
        };
        self.count -= 1;
        let fits = |&candidate: &Candidate| {
            self.with(candidate)
                .reaches(total - sign * i32::from(candidate.digit.value()), usable)
        };
        let choice = (digits & within)
            .iter()
            .map(|digit| Candidate::new(cell, digit))
            .find(fits);
        choice
            .inspect(|&candidate| usable.insert(candidate))
            .is_some()
    }
}

struct Unreachable(Sum);

impl Unreachable {
    /// The other cells, as the sum that they must make when `cell` is `value`.
    fn others(&self, cell: Cell, value: u8) -> Sum {
        let (
            Sum {
                cells,
                minus,
                total,
            },
            value,
        ) = (self.0, i32::from(value));
        match cells.contains(cell) {
            true if cells.len() == 1 => Sum::new(minus, value - total),
            true => Sum {
                cells: cells - cell,
                minus,
                total: total - value,
            },
            false => Sum {
                cells,
                minus: minus - cell,
                total: total + value,
            },
        }
    }

    fn tell(&self, position: &Position, cell: Cell, digits: Digits, story: &mut Story) {
        let others = self.others(cell, 0);
        let Some(balance) = Balance::new(position, others) else {
            return;
        };

        let needs = |digits: Digits| {
            let totals = words::or(
                digits
                    .iter()
                    .map(|digit| self.others(cell, digit.value()).total),
            );
            format!(
                "For {} to be {}, {} would have to be {totals}.",
                Role::Target.cue(cell),
                words::or(digits),
                formula(others)
            )
        };
        let is_lone = (others.cells | others.minus).len() == 1;
        let clashing =
            digits.filter(|digit| balance.can_make(self.others(cell, digit.value()).total));
        if clashing != digits {
            let totals = balance.totals();
            let can = if is_lone {
                "It can only be"
            } else {
                "Their candidates can only make"
            };
            story
                .frame(format!("{} {can} {totals}.", needs(digits - clashing)))
                .paint(cell, Role::Target);
        }
        for digit in clashing {
            let seen = (others.cells | others.minus) & position.peers(cell) & position.spots(digit);
            let clash = format!(
                "That cannot be done without a second {digit}, in {}, which {cell} sees.",
                words::or(seen)
            );
            story
                .frame(format!("{} {clash}", needs(digit.into())))
                .paint(cell, Role::Target);
        }
    }
}

impl Argument for Unreachable {
    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        for cell in effect.remove.cells() {
            self.tell(position, cell, effect.remove.in_cell(cell), story);
        }
        story.conclude("", effect);
    }
}

struct Needed {
    sum: Sum,
    spots: Cells,
    digit: Digit,
}

impl Argument for Needed {
    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { sum, spots, digit } = *self;
        let totals = Balance::new(position, sum)
            .map(|all| all.without(spots, digit).totals())
            .unwrap_or_default();
        let outcome = match totals.is_empty() {
            true => "these cells could not all be filled".to_owned(),
            false => {
                let result = if sum.minus.is_empty() {
                    "sum"
                } else {
                    "difference"
                };
                format!("the {result} could only be {totals}, never {}", sum.total)
            }
        };
        let (named, victims) = (Role::Evidence.cue(words::or(spots)), effect.remove.cells());
        story
            .frame(format!(
                "With no {digit} in {named}, {outcome}. So there must be {} there.",
                digit.with_article()
            ))
            .mark(position.among(spots, digit), Role::Evidence);
        let see = words::agree(victims.len(), "sees", "see");
        let reason = format!("Wherever it is, {} {see} it.", Role::Target.cue(victims));
        story.conclude(reason, effect).paint(victims, Role::Target);
    }
}
