//! Sums as linear equations over the empty cells, and the small ones that elimination gets from large ones.

use std::collections::HashSet;

use crate::grid::{Cell, Cells, HouseKind, Houses, PerCell, Size};
use crate::puzzle::Position;
use crate::rules::Sum;

/// A derived equation over more cells than this says too little to be worth keeping.
const MOST_CELLS: usize = 9;
/// The most houses of different kinds that are added up together. Houses of one kind have no limit.
const MOST_MIXED_HOUSES: usize = 4;

/// Each cell's digit times its weight, all added up, makes `total`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Linear {
    weights: PerCell<i8>,
    /// The cells whose weight is not zero.
    pub cells: Cells,
    pub total: i64,
}

impl Linear {
    const NOTHING: Self = Self {
        weights: PerCell([0; Size::Nine.cell_count()]),
        cells: Cells::NONE,
        total: 0,
    };

    /// A sum with its placed digits taken out.
    pub fn new(position: &Position, sum: &Sum) -> Self {
        Self::unturned(position, sum).upright()
    }

    fn unturned(position: &Position, sum: &Sum) -> Self {
        let mut equation = Self {
            total: sum.total.into(),
            ..Self::NOTHING
        };
        for cell in sum.cells ^ sum.minus {
            let weight = if sum.cells.contains(cell) { 1 } else { -1 };
            if let Some(digit) = position.value(cell) {
                equation.total -= i64::from(weight) * i64::from(digit.value());
            } else {
                equation.weights[cell] = weight;
                equation.cells.insert(cell);
            }
        }
        equation
    }

    /// The line less the number in the circle.
    pub fn of_arrow(position: &Position, line: Cells, circle: &[Cell]) -> Self {
        let mut equation = Self::NOTHING;
        for (&cell, weight) in circle.iter().rev().zip([1, 10, 100]) {
            equation = equation.plus(weight, &Self::unturned(position, &Sum::new(cell.into(), 0)));
        }
        equation.plus(-1, &Self::unturned(position, &Sum::new(line, 0)))
    }

    pub fn weight(&self, cell: Cell) -> i64 {
        self.weights[cell].into()
    }

    /// Is it a plain total, with nothing subtracted or counted twice?
    pub fn is_plain(&self) -> bool {
        self.cells.iter().all(|cell| self.weights[cell] == 1)
    }

    /// The same cells making each other total that they could reach.
    pub fn rivals(self) -> impl Iterator<Item = Self> {
        let reach: i64 = self
            .cells
            .iter()
            .map(|cell| 9 * self.weight(cell).abs())
            .sum();
        (-reach..=reach)
            .filter(move |&total| total != self.total)
            .map(move |total| Self { total, ..self })
    }

    fn plus(mut self, factor: i8, other: &Self) -> Self {
        for cell in other.cells {
            self.weights[cell] += factor * other.weights[cell];
        }
        self.cells |= other.cells;
        self.cells -= other.cells.filter(|cell| self.weights[cell] == 0);
        self.total += i64::from(factor) * other.total;
        self
    }

    /// One form, whichever side it was written from.
    fn upright(self) -> Self {
        match self.cells.first() {
            Some(first) if self.weights[first] < 0 => Self::NOTHING.plus(-1, &self),
            _ => self,
        }
    }
}

/// The totals of the houses, in order.
fn house_totals(position: &Position) -> Vec<Linear> {
    Houses::ALL
        .iter()
        .map(|house| Linear::new(position, &position.rules().sum_of(house)))
        .collect()
}

/// The totals of the cages and clues. One of nine cells makes 45 even if it does not say so.
fn cage_totals(position: &Position) -> Vec<Linear> {
    position
        .rules()
        .stated_sums()
        .map(|sum| Linear::new(position, &sum))
        .collect()
}

/// Do the rules, the puzzle or an earlier step state this sum?
pub(super) fn is_stated(position: &Position, sum: &Sum) -> bool {
    let equation = Linear::new(position, sum);
    let is_same = |found| Linear::new(position, found) == equation;
    cage_totals(position).contains(&equation)
        || house_totals(position).contains(&equation)
        || position.findings().sums.iter().any(is_same)
}

/// `given`, and the small equations that follow from them: houses less cages, and one sum less another inside it.
pub(super) fn eliminate(position: &Position, given: &[Linear]) -> Vec<Linear> {
    if given.len() < 2 {
        return given.to_vec();
    }
    let is_given = |equation: &Linear| !equation.cells.is_empty() && given.contains(equation);
    let totals = house_totals(position);
    let houses = Houses::ALL.filter(|house| is_given(&totals[house.index()]));
    let mut cages = cage_totals(position);
    cages.retain(is_given);

    let mut all = given.to_vec();
    for region in regions(houses) {
        let mut rest = Linear::NOTHING;
        for house in region {
            rest = rest.plus(1, &totals[house.index()]);
        }
        let mut straddling = Vec::new();
        for cage in &cages {
            if cage.cells.is_subset(position.cells(region)) {
                rest = rest.plus(-1, cage);
            } else if cage.cells.intersects(position.cells(region)) {
                straddling.push(*cage);
            }
        }
        gather_leftovers(rest, &straddling, &mut all);
    }
    drop_repeats(&mut all);

    let mut remainders = Vec::new();
    for whole in given.iter().filter(|whole| !totals.contains(whole)) {
        for part in all.iter().filter(|part| part.cells.is_subset(whole.cells)) {
            remainders.push(whole.plus(-1, part).upright());
        }
    }
    all.extend(remainders);
    drop_repeats(&mut all);
    all
}

/// The sets of houses that are worth adding up.
fn regions(houses: Houses) -> Vec<Houses> {
    let mut regions = vec![houses];
    for size in 1..houses.len() {
        if size <= MOST_MIXED_HOUSES {
            regions.extend(houses.subsets(size));
        } else {
            for kind in HouseKind::ALL {
                regions.extend((houses & kind.houses()).subsets(size));
            }
        }
    }
    regions
}

/// Takes each of `cages` away from `rest` or leaves it, and keeps the results that are small.
fn gather_leftovers(rest: Linear, cages: &[Linear], found: &mut Vec<Linear>) {
    let undecided: Cells = cages.iter().map(|cage| cage.cells).collect();
    // Either way, a cage that crosses the border leaves a cell behind.
    if (rest.cells - undecided).len() + cages.len() > MOST_CELLS {
        return;
    }
    match cages.split_first() {
        Some((cage, others)) => {
            gather_leftovers(rest, others, found);
            gather_leftovers(rest.plus(-1, cage), others, found);
        }
        None => found.push(rest.upright()),
    }
}

fn drop_repeats(equations: &mut Vec<Linear>) {
    let mut seen = HashSet::from([Linear::NOTHING]);
    equations.retain(|&equation| seen.insert(equation));
}
