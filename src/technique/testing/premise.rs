//! The facts of a basis, as rules that narrow the domains.

use super::domains::{Clash, Domains};
use super::linear::Linear;
use crate::grid::{Cell, Cells, Digit, Digits, Values};
use crate::puzzle::Position;
use crate::rules::Combination;
use crate::rules::definition::{Coupling, breaks, couplings};
use crate::rules::{Clue, ClueKind, Sum};

pub(super) enum Premise {
    /// One of the cells holds the digit.
    Need(Cells, Digit),
    /// The cells all see each other, and hold one of these sets.
    Distinct(Cells, Vec<Digits>),
    /// Any other sum.
    Linear(Linear),
    /// Some cell holds a digit from outside the combination.
    Struck(Combination),
    Coupling(Coupling),
    Sandwich(Clue),
    /// Any other clue, which is checked only once all its cells are settled.
    Clue(Clue),
}

impl Premise {
    /// `struck` are combinations for empty cells only.
    pub fn sum(position: &Position, equation: Linear, struck: &[Combination]) -> Self {
        let cells = equation.cells;
        if !equation.is_plain() || !position.all_differ(cells) {
            return Self::Linear(equation);
        }
        let is_struck = |way: Digits| {
            struck
                .iter()
                .any(|gone| gone.cells == cells && way.is_subset(gone.digits))
        };
        let ways = Digits::ALL
            .subsets(cells.len())
            .filter(|&way| i64::from(way.sum()) == equation.total && !is_struck(way));
        Self::Distinct(cells, ways.collect())
    }

    pub fn clue(position: &Position, clue: &Clue) -> Vec<Self> {
        let line = clue.cells.iter().copied().collect();
        match clue.kind {
            ClueKind::Arrow => vec![Self::Linear(Linear::of_arrow(position, line, &clue.circle))],
            ClueKind::LittleKiller => vec![Self::Linear(Linear::new(
                position,
                &Sum::new(line, clue.number.unwrap().into()),
            ))],
            ClueKind::Sandwich => {
                // A full line has every digit.
                let needs = position
                    .all_digits()
                    .iter()
                    .map(|digit| Self::Need(line, digit));
                [Self::Sandwich(clue.clone())]
                    .into_iter()
                    .chain(needs)
                    .collect()
            }
            _ => couplings(clue, position.size())
                .into_iter()
                .map(Self::Coupling)
                .chain([Self::Clue(clue.clone())])
                .collect(),
        }
    }

    pub fn cells(&self) -> Cells {
        match self {
            Self::Coupling((cells, _)) => cells.iter().copied().collect(),
            Self::Sandwich(clue) | Self::Clue(clue) => clue.span(),
            Self::Need(cells, _) | Self::Distinct(cells, _) => *cells,
            Self::Linear(equation) => equation.cells,
            Self::Struck(combination) => combination.cells,
        }
    }

    /// Takes away options that cannot meet it. Once its cells are settled, it clashes unless it is met.
    pub fn narrow(&self, position: &Position, domains: &mut Domains) -> Result<(), Clash> {
        match self {
            Self::Need(cells, digit) => domains.confine(position, *cells, *digit),
            Self::Distinct(cells, ways) => narrow_distinct(position, *cells, ways, domains),
            Self::Linear(equation) => narrow_linear(equation, domains),
            Self::Coupling(coupling) => {
                narrow_coupling(coupling, domains);
                Ok(())
            }
            Self::Sandwich(clue) => narrow_sandwich(position, clue, domains),
            Self::Clue(clue) => {
                let values = Values::from_fn(|cell| domains.value(cell));
                if breaks(clue, &values, position.rules().setup()) {
                    Err(Clash(clue.span()))
                } else {
                    Ok(())
                }
            }
            Self::Struck(Combination { cells, digits }) => {
                let escapes = cells.filter(|cell| !domains.options[cell].is_subset(*digits));
                if escapes.is_empty() {
                    return Err(Clash(*cells));
                }
                if let Some(escape) = escapes.only() {
                    domains.require(escape, !*digits);
                }
                Ok(())
            }
        }
    }

    /// The ways left to meet it, each as some cells and the digits that they then hold.
    pub fn cases(&self, domains: &Domains) -> Vec<(Cells, Digits)> {
        match self {
            Self::Need(cells, digit) => {
                let spots = domains.spots(*cells, *digit);
                spots
                    .iter()
                    .map(|spot| (spot.into(), Digits::of(*digit)))
                    .collect()
            }
            Self::Distinct(cells, ways) => {
                let available = domains.digits_in(*cells);
                let left = ways.iter().filter(|way| way.is_subset(available));
                left.map(|&way| (*cells, way)).collect()
            }
            Self::Sandwich(clue) => {
                let ends = [Digits::ALL.first(), domains.digits_in(clue.span()).last()]
                    .into_iter()
                    .flatten();
                let mut places = ends.map(|end| Self::Need(clue.span(), end).cases(domains));
                places.find(|cases| cases.len() > 1).unwrap_or_default()
            }
            Self::Linear(_) | Self::Struck(_) | Self::Coupling(_) | Self::Clue(_) => Vec::new(),
        }
    }
}

fn narrow_coupling(([one, other], holds): &Coupling, domains: &mut Domains) {
    let value = |digit: Digit| i32::from(digit.value());
    let fits = |a: Digit, b: Digit| holds(value(a), value(b)) && (one != other || a == b);
    let [firsts, seconds] = [domains.options[*one], domains.options[*other]];
    domains.require(*one, firsts.filter(|a| seconds.iter().any(|b| fits(a, b))));
    domains.require(
        *other,
        seconds.filter(|b| firsts.iter().any(|a| fits(a, b))),
    );
}

/// Says nothing until both ends are placed.
fn narrow_sandwich(position: &Position, clue: &Clue, domains: &mut Domains) -> Result<(), Clash> {
    let ends = [position.all_digits().first(), position.all_digits().last()];
    let parts: Vec<_> = clue
        .cells
        .split(|&cell| ends.contains(&domains.value(cell)))
        .collect();
    let [_, inside, _] = parts[..] else {
        return Ok(());
    };
    let equation = Linear::new(
        position,
        &Sum::new(
            inside.iter().copied().collect(),
            clue.number.unwrap().into(),
        ),
    );
    if equation.cells.is_empty() && equation.total != 0 {
        return Err(Clash(clue.span()));
    }
    Premise::sum(position, equation, &[]).narrow(position, domains)
}

/// Fills the cells in order, keeping track only of which digits are used up.
fn narrow_distinct(
    position: &Position,
    cells: Cells,
    ways: &[Digits],
    domains: &mut Domains,
) -> Result<(), Clash> {
    let order: Vec<Cell> = cells.iter().collect();
    let useful: Digits = ways.iter().copied().collect();
    let choices = |used: Digits| match order.get(used.len()) {
        Some(&cell) => (domains.options[cell] & useful) - used,
        None => Digits::NONE,
    };
    let (reached, is_reached) = reachable(choices);

    let mut can_finish = DigitSets::NONE;
    let mut required = Digits::ALL;
    for &way in ways {
        if is_reached.contains(way) {
            can_finish.insert(way);
            required &= way;
        }
    }
    let mut kept = vec![Digits::NONE; order.len()];
    for &used in reached.iter().rev() {
        for digit in choices(used) {
            if can_finish.contains(used | digit) {
                can_finish.insert(used);
                kept[used.len()].insert(digit);
            }
        }
    }
    if !can_finish.contains(Digits::NONE) {
        return Err(Clash(cells));
    }

    for (&cell, digits) in order.iter().zip(kept) {
        domains.require(cell, digits);
    }
    for digit in required {
        domains.confine(position, cells, digit)?;
    }
    Ok(())
}

/// The sets of digits that can be used up by adding one of its `choices` to each, smallest first and as a table.
fn reachable(choices: impl Fn(Digits) -> Digits) -> (Vec<Digits>, DigitSets) {
    let mut reached = vec![Digits::NONE];
    let mut is_reached = DigitSets::NONE;
    is_reached.insert(Digits::NONE);
    let mut next = 0;
    while let Some(&used) = reached.get(next) {
        next += 1;
        for digit in choices(used) {
            if !is_reached.contains(used | digit) {
                is_reached.insert(used | digit);
                reached.push(used | digit);
            }
        }
    }
    (reached, is_reached)
}

/// How many sets of digits there are.
const DIGIT_SETS: usize = 512;

struct DigitSets([bool; DIGIT_SETS]);

impl DigitSets {
    const NONE: Self = Self([false; DIGIT_SETS]);

    fn contains(&self, digits: Digits) -> bool {
        self.0[usize::from(digits.bits())]
    }

    fn insert(&mut self, digits: Digits) {
        self.0[usize::from(digits.bits())] = true;
    }
}

/// Keeps the digits with which the other cells can make the rest, were they free to repeat.
fn narrow_linear(equation: &Linear, domains: &mut Domains) -> Result<(), Clash> {
    let term = |cell: Cell, digit: Digit| equation.weight(cell) * i64::from(digit.value());
    let clash = || Clash(equation.cells);
    for cell in equation.cells {
        // Bit n of `totals` says that the other cells can make `least + n`.
        let mut totals = 1_u128;
        let mut least = 0;
        for other in equation.cells - cell {
            let terms = || {
                domains.options[other]
                    .iter()
                    .map(|digit| term(other, digit))
            };
            let low = terms().min().ok_or_else(clash)?;
            let high = terms().max().ok_or_else(clash)?;
            if i64::from(totals.leading_zeros()) < high - low {
                // Too wide to tell anything yet.
                return Ok(());
            }
            totals = terms().fold(0, |all, term| all | totals << (term - low));
            least += low;
        }
        let kept = domains.options[cell].filter(|digit| {
            let bit = equation.total - term(cell, digit) - least;
            (0..u128::BITS.into()).contains(&bit) && totals >> bit & 1 != 0
        });
        if kept.is_empty() {
            return Err(clash());
        }
        domains.require(cell, kept);
    }
    Ok(())
}
