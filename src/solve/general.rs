//! Search under any rules: any size, houses, cages and clues.
//!
//! Narrowing works through four queues, cheapest first, and goes back to an earlier one whenever that has work:
//!
//! ```text
//! cells down to one digit  ->  sums with a changed cell  ->  houses with a changed cell  ->  clues  ->  guess
//! their peers lose it          what cannot make the total     hidden singles
//! ```

use super::backtrack::{Narrower, backtrack};
use super::cost;
use super::effort::Effort;
use super::solutions::Solutions;
use super::sums;
use super::weights::Weights;
use crate::grid::{Candidate, Cell, Cells, Digit, Digits, Houses, Marks, PerCell, Values, tally};
use crate::puzzle::Puzzle;
use crate::rules::sum::{QuickSum, Sum};
use crate::rules::{Propagator, Rules};

/// `None` if the search needs more than `guesses` or `effort`.
pub(super) fn solve(puzzle: &Puzzle, guesses: u64, effort: &mut Effort) -> Option<Solutions> {
    let constraints = Constraints::new(puzzle.rules());
    effort.spend(
        cost::SOLVER_SETUP_CONSTRAINT
            * (constraints.sums.len() + constraints.rules.propagators().len()) as u64,
    );
    let Some(state) = State::new(puzzle, &constraints) else {
        return Some(Solutions::None);
    };
    let mut weights = Weights::default();
    weights.favor(constraints.sums.iter().map(|sum| sum.span));
    weights.favor(
        constraints
            .rules
            .propagators()
            .iter()
            .map(|propagator| propagator.cells),
    );
    backtrack(&constraints, state, &mut weights, guesses, effort)
}

/// Pointing is not tried for more spots than this, since one cell seldom sees them all.
const MOST_POINTING: usize = 3;

/// The puzzle's rules, with its sums prepared for narrowing.
struct Constraints<'a> {
    rules: &'a Rules,
    sums: Vec<QuickSum>,
    /// For each cell, a bit for each of its sums.
    sums_of: PerCell<u128>,
}

impl<'a> Constraints<'a> {
    fn new(rules: &'a Rules) -> Self {
        let quick = |sum: &Sum| QuickSum::new(sum, sums::is_distinct(rules, sum));
        let sums: Vec<_> = sums::of(rules).iter().map(quick).collect();
        let mut sums_of = PerCell::default();
        for (n, sum) in sums.iter().enumerate() {
            for &cell in sum.cells() {
                sums_of[cell] |= 1 << n;
            }
        }
        Self {
            rules,
            sums,
            sums_of,
        }
    }
}

impl Narrower for Constraints<'_> {
    type State = State;

    fn suppose(&self, state: &mut State, cell: Cell, allowed: Digits) {
        state.keep(self, cell, allowed);
    }

    fn settle(&self, state: &mut State, effort: &mut Effort) -> Result<(), Cells> {
        let mut work = cost::SOLVER_GUESS;
        let outcome = state.settle(self, &mut work);
        effort.spend(work);
        outcome
    }

    fn next_guess(&self, state: &State, weights: &Weights) -> Option<Candidate> {
        let guess = weights.best_guess(state.open, |cell| state.marks[cell])?;
        if self.rules.propagators().is_empty() {
            return Some(guess);
        }
        let urgency = weights.urgency(guess.cell, state.marks[guess.cell]);
        state.scarcer_digit(self, weights, urgency).or(Some(guess))
    }

    fn values(&self, state: &State) -> Values {
        Values::from_fn(|cell| state.marks[cell].first())
    }
}

/// The candidates, both by cell and by digit, and the queues of what to check again.
#[derive(Clone)]
struct State {
    marks: Marks,
    spots: [Cells; 9],
    /// Cells with several candidates.
    open: Cells,
    /// Cells just down to one candidate, which their peers have yet to lose.
    solved: Cells,
    houses_due: Houses,
    sums_due: u128,
    /// Cells that have changed since their propagators last ran.
    changed: Cells,
}

impl State {
    /// `None` if the puzzle leaves some cell no digit.
    fn new(puzzle: &Puzzle, constraints: &Constraints) -> Option<Self> {
        let cells = constraints.rules.all_cells();
        let digits = constraints.rules.all_digits();
        let mut state = Self {
            marks: Marks::default(),
            spots: [Cells::NONE; 9],
            open: cells,
            solved: Cells::NONE,
            houses_due: Houses::NONE,
            changed: cells,
            sums_due: u128::MAX.unbounded_shr((sums::MOST_SUMS - constraints.sums.len()) as u32),
        };
        for digit in digits {
            state.spots[digit.index()] = cells;
        }
        for cell in cells {
            state.marks[cell] = digits;
            if let Some(allowed) = &puzzle.sukaku {
                state.keep(constraints, cell, allowed[cell])?;
            }
            if let Some(given) = puzzle.givens[cell] {
                state.keep(constraints, cell, given.into())?;
            }
        }
        Some(state)
    }

    /// Narrows a cell to `allowed`; `None` if nothing is left.
    fn keep(&mut self, constraints: &Constraints, cell: Cell, allowed: Digits) -> Option<()> {
        let kept = self.marks[cell] & allowed;
        let lost = self.marks[cell] - allowed;
        if lost.is_empty() {
            return Some(());
        }
        if kept.is_empty() {
            return None;
        }
        self.marks[cell] = kept;
        for digit in lost {
            self.spots[digit.index()].remove(cell);
        }
        if kept.rest().is_empty() {
            self.solved.insert(cell);
            self.open.remove(cell);
        }
        self.houses_due |= constraints.rules.houses_of(cell);
        self.sums_due |= constraints.sums_of[cell];
        self.changed.insert(cell);
        Some(())
    }

    fn remove(&mut self, constraints: &Constraints, cells: Cells, digit: Digit) -> Option<()> {
        for cell in cells & self.spots[digit.index()] {
            self.keep(constraints, cell, !Digits::of(digit))?;
        }
        Some(())
    }

    fn settle(&mut self, constraints: &Constraints, work: &mut u64) -> Result<(), Cells> {
        loop {
            if let Some(cell) = self.solved.first() {
                self.solved = self.solved.rest();
                self.clear_peers(constraints, cell).ok_or(Cells::of(cell))?;
            } else if self.sums_due != 0 {
                let n = self.sums_due.trailing_zeros() as usize;
                let sum = &constraints.sums[n];
                *work += cost::SOLVER_SUM_CELL * sum.cells().len() as u64;
                self.apply(constraints, sum).ok_or(sum.span)?;
                // The sum need not run again for its own changes, unless they solved a cell.
                if !sum.span.intersects(self.solved) {
                    self.sums_due &= !(1 << n);
                }
            } else if let Some(house) = self.houses_due.first() {
                self.houses_due = self.houses_due.rest();
                let cells = constraints.rules.cells(house);
                *work += cost::SOLVER_HOUSE;
                self.hidden_singles(constraints, cells).ok_or(cells)?;
            } else if !constraints.rules.propagators().is_empty() && !self.changed.is_empty() {
                let changed = std::mem::take(&mut self.changed);
                for propagator in constraints
                    .rules
                    .propagators()
                    .iter()
                    .filter(|propagator| propagator.cells.intersects(changed))
                {
                    *work += cost::SOLVER_CLUE_CELL * propagator.cells.len() as u64;
                    self.propagate(constraints, propagator)
                        .ok_or(propagator.cells)?;
                }
                if self.changed.is_empty() {
                    *work += cost::SOLVER_POINTING;
                    self.point(constraints)?;
                }
            } else {
                return Ok(());
            }
        }
    }

    fn clear_peers(&mut self, constraints: &Constraints, solved: Cell) -> Option<()> {
        self.remove(
            constraints,
            constraints.rules.peers(solved),
            self.marks[solved].first()?,
        )
    }

    fn apply(&mut self, constraints: &Constraints, sum: &QuickSum) -> Option<()> {
        let remainder = sum.narrow(&self.marks)?;
        for (cell, allowed) in remainder.iter() {
            self.keep(constraints, cell, allowed)?;
        }
        for digit in remainder.required {
            let spots = sum.span & self.spots[digit.index()];
            self.remove(constraints, constraints.rules.common_peers(spots), digit)?;
        }
        Some(())
    }

    fn propagate(&mut self, constraints: &Constraints, propagator: &Propagator) -> Option<()> {
        let mut kept = self.marks;
        propagator.narrow(&mut kept)?;
        propagator
            .cells
            .iter()
            .try_for_each(|cell| self.keep(constraints, cell, kept[cell]))
    }

    /// Pointing and claiming: if a house has few spots for a digit, the cells that see them all lose that digit.
    fn point(&mut self, constraints: &Constraints) -> Result<(), Cells> {
        for digit in constraints.rules.all_digits() {
            for house in constraints.rules.houses() {
                // A cell that has just been settled counts too, since its peers may still have its digit.
                let spots = self.spots[digit.index()] & constraints.rules.cells(house);
                if (2..=MOST_POINTING).contains(&spots.len()) {
                    self.remove(constraints, constraints.rules.common_peers(spots), digit)
                        .ok_or(spots)?;
                }
            }
        }
        Ok(())
    }

    fn hidden_singles(&mut self, constraints: &Constraints, house: Cells) -> Option<()> {
        let open = house & self.open;
        let [once, twice] = tally(open.iter().map(|cell| self.marks[cell]));
        if once.len() < open.len() {
            return None;
        }
        for digit in once - twice {
            let cell = (house & self.spots[digit.index()]).first()?;
            self.keep(constraints, cell, digit.into())?;
        }
        Some(())
    }

    /// A guess between the two spots of a digit in a house, if one is more urgent than `highest`. Line clues often
    /// leave every cell many candidates, but leave the lowest and highest digits few spots.
    fn scarcer_digit(
        &self,
        constraints: &Constraints,
        weights: &Weights,
        mut highest: f64,
    ) -> Option<Candidate> {
        let mut best = None;
        for house in constraints.rules.houses() {
            for digit in constraints.rules.all_digits() {
                let spots = self.spots[digit.index()] & self.open & constraints.rules.cells(house);
                let Some((one, other)) = spots.pair() else {
                    continue;
                };
                let urgency = weights.urgency_of_pair(one, other);
                if urgency > highest {
                    highest = urgency;
                    best = Some(Candidate::new(one, digit));
                }
            }
        }
        best
    }
}
