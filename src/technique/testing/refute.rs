//! The search for a way to meet some constraints, which shows that there is none.

use super::board::{Board, Clash};
use super::constraint::Constraint;
use crate::grid::{Cells, Digits, PerCell, Position};

/// A step that takes more boards than this to prove has too loose a basis.
const MOST_BOARDS: usize = 200_000;

pub(super) struct Refuter<'a> {
    position: &'a Position,
    pub constraints: Vec<Constraint>,
    /// How often each cell took part in a clash. Trying those first keeps the search off cells that play no part.
    blame: PerCell<usize>,
    boards: usize,
}

impl<'a> Refuter<'a> {
    pub fn new(position: &'a Position, mut constraints: Vec<Constraint>) -> Self {
        constraints.sort_by_key(|constraint| constraint.cells().len());
        Self {
            position,
            constraints,
            blame: PerCell::from_fn(|_| 1),
            boards: 0,
        }
    }

    /// Is every way to finish `board` ruled out, by the constraints or else by `is_absurd`?
    pub fn refutes(&mut self, mut board: Board, is_absurd: &impl Fn(&Board) -> bool) -> bool {
        self.boards += 1;
        if self.boards > MOST_BOARDS {
            return false;
        }
        if let Err(Clash(cells)) = self.narrow(&mut board) {
            for cell in cells {
                self.blame[cell] += 1;
            }
            return true;
        }
        match self.tightest_choice(&board) {
            Some(cases) => cases
                .into_iter()
                .all(|(cells, digits)| self.refutes(board.with(cells, digits), is_absurd)),
            None => is_absurd(&board),
        }
    }

    /// Draws every consequence that needs no choice.
    fn narrow(&self, board: &mut Board) -> Result<(), Clash> {
        while !board.changed.is_empty() {
            let changed = std::mem::take(&mut board.changed);
            for cell in changed & board.bound {
                if board.options[cell].is_empty() {
                    return Err(Clash(cell.into()));
                }
                if let Some(digit) = board.value(cell) {
                    board.forbid(self.position.peers(cell), digit.into());
                }
            }
            for constraint in &self.constraints {
                if constraint.cells().intersects(changed) {
                    constraint.narrow(self.position, board)?;
                }
            }
        }
        Ok(())
    }

    /// The cases of the constraint or cell that has the fewest for its blame. `None` once all is settled.
    fn tightest_choice(&self, board: &Board) -> Option<Vec<(Cells, Digits)>> {
        let of_constraints = self
            .constraints
            .iter()
            .map(|constraint| constraint.cases(board));
        let of_cells = (board.bound & self.position.empty()).iter().map(|cell| {
            let digits = board.options[cell].iter();
            digits.map(|digit| (cell.into(), digit.into())).collect()
        });
        of_constraints
            .chain(of_cells)
            .filter(|cases| cases.len() > 1)
            .map(|cases| (self.looseness(&cases), cases))
            .min_by(|(a, _), (b, _)| a.total_cmp(b))
            .map(|(_, cases)| cases)
    }

    fn looseness(&self, cases: &[(Cells, Digits)]) -> f64 {
        let cells: Cells = cases.iter().map(|&(cells, _)| cells).collect();
        let blame: usize = cells.iter().map(|cell| self.blame[cell]).sum();
        cases.len() as f64 / blame as f64
    }
}
