//! Search with cages: narrow candidates until nothing changes, then guess where failures have been thickest.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Solutions;
use super::sums::{self, Rule};
use crate::grid::{Cage, Cell, Cells, Digit, Digits, Houses, Marks, PerCell, Puzzle, Values};

pub(super) fn solve(puzzle: &Puzzle, guesses: u64, cancel: &AtomicBool) -> Option<Solutions> {
    let peers = Cage::peers(puzzle.cages());
    let rules = sums::rules(puzzle.cages(), &peers);
    let mut watchers = PerCell::from_fn(|cell| (cell.houses(), 0_u128));
    for (n, rule) in rules.iter().enumerate() {
        for &cell in rule.cells() {
            watchers[cell].1 |= 1 << n;
        }
    }
    let mut weights = PerCell::from_fn(|_| 1.0);
    for rule in &rules {
        for &cell in rule.cells() {
            weights[cell] += 1.0 / (rule.cells().len() as f64).powi(2);
        }
    }
    let mut state = State {
        marks: Marks::from_fn(|_| Digits::ALL),
        spots: [Cells::ALL; 9],
        open: Cells::ALL,
        solved: Cells::NONE,
        houses_due: Houses::NONE,
        rules_due: u128::MAX.unbounded_shr(128 - rules.len() as u32),
    };
    let mut search = Search {
        net: Net {
            peers,
            rules,
            watchers,
        },
        weights,
        found: Solutions::None,
        guesses,
        cancel,
    };
    for cell in Cells::ALL {
        let allowed = puzzle
            .sukaku
            .as_ref()
            .map_or(Digits::ALL, |marks| marks[cell]);
        if state
            .keep(
                &search.net,
                cell,
                allowed & puzzle.givens[cell].map_or(Digits::ALL, Digits::of),
            )
            .is_none()
        {
            return Some(Solutions::None);
        }
    }
    search.explore(state)?;
    Some(search.found)
}

struct Net {
    peers: PerCell<Cells>,
    rules: Vec<Rule>,
    /// The houses, and one bit for each rule, to look at again when a cell changes.
    watchers: PerCell<(Houses, u128)>,
}

#[derive(Clone)]
struct State {
    marks: Marks,
    spots: [Cells; 9],
    /// Cells with several candidates.
    open: Cells,
    /// Cells just down to one candidate, which their peers have yet to lose.
    solved: Cells,
    houses_due: Houses,
    rules_due: u128,
}

impl State {
    /// Narrows a cell to `allowed`; `None` if nothing is left.
    fn keep(&mut self, net: &Net, cell: Cell, allowed: Digits) -> Option<()> {
        let (kept, lost) = (self.marks[cell] & allowed, self.marks[cell] - allowed);
        if lost.is_empty() {
            return Some(());
        }
        kept.first()?;
        self.marks[cell] = kept;
        for digit in lost {
            self.spots[digit.index()].remove(cell);
        }
        if kept.rest().is_empty() {
            self.solved.insert(cell);
            self.open.remove(cell);
        }
        self.houses_due |= net.watchers[cell].0;
        self.rules_due |= net.watchers[cell].1;
        Some(())
    }

    fn remove(&mut self, net: &Net, cells: Cells, digit: Digit) -> Option<()> {
        (cells & self.spots[digit.index()])
            .iter()
            .try_for_each(|cell| self.keep(net, cell, !Digits::of(digit)))
    }

    /// Narrows until nothing changes. The error is the cells to blame for a dead end.
    fn settle(&mut self, net: &Net) -> Result<(), Cells> {
        loop {
            if let Some(cell) = self.solved.first() {
                self.solved = self.solved.rest();
                let removed = self.marks[cell]
                    .first()
                    .and_then(|digit| self.remove(net, net.peers[cell], digit));
                removed.ok_or(Cells::of(cell))?;
            } else if self.rules_due != 0 {
                let n = self.rules_due.trailing_zeros() as usize;
                self.apply(net, &net.rules[n]).ok_or(net.rules[n].set)?;
                if self.solved.is_empty() || !net.rules[n].set.intersects(self.solved) {
                    self.rules_due &= !(1 << n);
                }
            } else if let Some(house) = self.houses_due.first() {
                self.houses_due = self.houses_due.rest();
                self.hidden_singles(net, house.cells())
                    .ok_or(house.cells())?;
            } else {
                return Ok(());
            }
        }
    }

    fn apply(&mut self, net: &Net, rule: &Rule) -> Option<()> {
        let narrowed = rule.narrow(&self.marks)?;
        for (&cell, &allowed) in narrowed
            .cells
            .iter()
            .zip(&narrowed.allowed)
            .take(narrowed.count)
        {
            self.keep(net, cell, Digits::from_bits(allowed))?;
        }
        for digit in narrowed.required {
            let spots = rule.set & self.spots[digit.index()];
            self.remove(
                net,
                spots
                    .iter()
                    .fold(Cells::ALL, |common, cell| common & net.peers[cell]),
                digit,
            )?;
        }
        Some(())
    }

    fn hidden_singles(&mut self, net: &Net, house: Cells) -> Option<()> {
        let (mut once, mut twice, open) = (Digits::NONE, Digits::NONE, house & self.open);
        for cell in open {
            twice |= once & self.marks[cell];
            once |= self.marks[cell];
        }
        if once.len() < open.len() {
            return None;
        }
        (once - twice).iter().try_for_each(|digit| {
            self.keep(
                net,
                (house & self.spots[digit.index()]).first()?,
                digit.into(),
            )
        })
    }
}

struct Search<'a> {
    net: Net,
    /// How often each cell has had a part in a dead end.
    weights: PerCell<f64>,
    found: Solutions,
    guesses: u64,
    cancel: &'a AtomicBool,
}

/// The extra weight for a cell whose guess failed both ways.
const EXHAUSTED: f64 = 3.0;

impl Search<'_> {
    /// `None` if the search was cut short.
    fn explore(&mut self, mut state: State) -> Option<()> {
        let mut guessed = None;
        while !matches!(self.found, Solutions::Many(..)) {
            if let Err(blamed) = state.settle(&self.net) {
                blamed.iter().for_each(|cell| self.weights[cell] += 1.0);
                guessed
                    .into_iter()
                    .for_each(|cell| self.weights[cell] += EXHAUSTED);
                break;
            }
            // Positive floats sort as their bits do.
            let urgency = |&cell: &Cell| {
                (self.weights[cell] / (state.marks[cell].len() as f64 - 0.5)).to_bits()
            };
            let Some(cell) = state.open.iter().max_by_key(urgency) else {
                self.found = self
                    .found
                    .and(Values::from_fn(|cell| state.marks[cell].first()));
                break;
            };
            self.guesses = self
                .guesses
                .checked_sub(1)
                .filter(|_| !self.cancel.load(Ordering::Relaxed))?;
            // The digit farthest from 5 tightens sums the most, whether it is placed or removed.
            let digit = Digits::of(
                state.marks[cell]
                    .iter()
                    .max_by_key(|digit| digit.value().abs_diff(5))?,
            );
            let mut branch = state.clone();
            branch.keep(&self.net, cell, digit);
            self.explore(branch)?;
            state.keep(&self.net, cell, !digit);
            guessed = Some(cell);
        }
        Some(())
    }
}
