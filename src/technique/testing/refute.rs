//! The search for a way to meet some premises, which shows that there is none.

use super::domains::{Clash, Domains};
use super::premise::Premise;
use crate::grid::{Cell, Digit};
use crate::grid::{Cells, Digits, PerCell};
use crate::puzzle::Position;
use crate::rules::definition::forbids;

/// A conclusion that takes more cases than this to prove has too loose a basis.
const MOST_OUTLOOKS: usize = 200_000;

pub(super) struct Refuter<'a> {
    position: &'a Position,
    pub premises: Vec<Premise>,
    /// How often each cell took part in a clash. Trying those first keeps the search off cells that play no part.
    blame: PerCell<usize>,
    /// The cases tried for the current conclusion.
    pub outlooks: usize,
}

impl<'a> Refuter<'a> {
    pub fn new(position: &'a Position, mut premises: Vec<Premise>) -> Self {
        premises.sort_by_key(|premise| premise.cells().len());
        Self {
            position,
            premises,
            blame: PerCell::from_fn(|_| 1),
            outlooks: 0,
        }
    }

    /// Is every way to finish `domains` ruled out, by the premises or else by `is_absurd`?
    pub fn refutes(&mut self, mut domains: Domains, is_absurd: &impl Fn(&Domains) -> bool) -> bool {
        self.outlooks += 1;
        if self.outlooks > MOST_OUTLOOKS {
            return false;
        }
        if let Err(Clash(cells)) = self.narrow(&mut domains) {
            for cell in cells {
                self.blame[cell] += 1;
            }
            return true;
        }
        match self.tightest_choice(&domains) {
            Some(cases) => cases
                .into_iter()
                .all(|(cells, digits)| self.refutes(domains.with(cells, digits), is_absurd)),
            None => is_absurd(&domains),
        }
    }

    /// Draws every consequence that needs no choice.
    fn narrow(&self, domains: &mut Domains) -> Result<(), Clash> {
        while !domains.changed.is_empty() {
            let changed = std::mem::take(&mut domains.changed);
            for cell in changed & domains.bound {
                if domains.options[cell].is_empty() {
                    return Err(Clash(cell.into()));
                }
                if let Some(digit) = domains.value(cell) {
                    domains.forbid(self.position.peers(cell), digit.into());
                    self.forbid_beside(cell, digit, domains);
                }
            }
            for premise in &self.premises {
                if premise.cells().intersects(changed) {
                    premise.narrow(self.position, domains)?;
                }
            }
        }
        Ok(())
    }

    fn forbid_beside(&self, cell: Cell, digit: Digit, domains: &mut Domains) {
        let setup = self.position.rules().setup();
        for other in cell.neighbors().filter(|_| !setup.negatives.is_empty()) {
            let is_forbidden = |beside: Digit| {
                forbids(
                    setup,
                    [cell, other],
                    digit.value().into(),
                    beside.value().into(),
                )
            };
            domains.forbid(other.into(), Digits::ALL.filter(is_forbidden));
        }
    }

    /// The cases of the premise or cell that has the fewest for its blame. `None` once all is settled.
    fn tightest_choice(&self, domains: &Domains) -> Option<Vec<(Cells, Digits)>> {
        let of_premises = self.premises.iter().map(|premise| premise.cases(domains));
        let of_cells = (domains.bound & self.position.empty()).iter().map(|cell| {
            let digits = domains.options[cell].iter();
            digits.map(|digit| (cell.into(), digit.into())).collect()
        });
        of_premises
            .chain(of_cells)
            .filter(|cases| cases.len() > 1)
            .map(|cases| (self.looseness(&cases), cases))
            .min_by(|(one, _), (other, _)| one.total_cmp(other))
            .map(|(_, cases)| cases)
    }

    fn looseness(&self, cases: &[(Cells, Digits)]) -> f64 {
        let cells: Cells = cases.iter().map(|&(cells, _)| cells).collect();
        let blame: usize = cells.iter().map(|cell| self.blame[cell]).sum();
        cases.len() as f64 / blame as f64
    }
}
