//! Proves a step from its basis alone, by denying each conclusion in turn.
//!
//! Beside the basis, only this is taken for granted: the position's candidates and struck combinations, and that
//! cells that see each other differ, and the negative rules. A cell has to hold a digit only if a fact names it.

use super::domains::Domains;
use super::linear::{self, Linear};
use super::premise::Premise;
use super::refute::Refuter;
use super::swap;
use crate::grid::{Candidate, Cells};
use crate::puzzle::Position;
use crate::rules::{Combination, Sum};
use crate::step::{Effect, Fact, Step};

/// What a step asserts, apart from how it was found.
#[derive(Clone)]
pub(super) struct Claim {
    pub position: Position,
    pub basis: Vec<Fact>,
    pub effect: Effect,
    /// The cells whose digits would give a second solution, were a conclusion false.
    pub swappable: Option<Cells>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NoBasis,
    /// With no sums and no negative rule, a fact about a cell or digit that is placed already.
    Settled(Fact),
    /// Neither the puzzle nor an earlier step gives this sum.
    Unstated(Sum),
    UnprovenPlacement(Candidate),
    UnprovenRemoval(Candidate),
    UnprovenSum(Sum),
    UnprovenStrike(Combination),
}

impl Claim {
    pub fn of(step: &Step) -> Self {
        Self {
            position: Position::clone(&step.position),
            basis: step.basis(),
            effect: step.effect.clone(),
            swappable: step.pattern.assumes_unique(),
        }
    }

    pub fn prove(&self) -> Result<(), Flaw> {
        self.check_basis()?;
        let position = &self.position;
        let given: Vec<_> = sums_in(&self.basis)
            .map(|sum| Linear::new(position, sum))
            .collect();
        let equations = linear::eliminate(position, &given);
        let mut refuter = Refuter::new(position, self.premises(&equations));
        let start = Domains::new(position, self.named());

        if let Some(placed) = self.effect.place
            && !self.rules_out(&mut refuter, start.without(placed))
        {
            return Err(Flaw::UnprovenPlacement(placed));
        }
        for removed in self.effect.remove.iter() {
            if !self.rules_out(&mut refuter, start.with(removed.cell, removed.digit)) {
                return Err(Flaw::UnprovenRemoval(removed));
            }
        }
        for &struck in &self.effect.struck {
            if !self.rules_out(&mut refuter, start.with(struck.cells, struck.digits)) {
                return Err(Flaw::UnprovenStrike(struck));
            }
        }
        for &sum in &self.effect.sums {
            let found = Linear::new(position, &sum);
            if !equations.contains(&found) && !self.rules_out_other_totals(&mut refuter, found) {
                return Err(Flaw::UnprovenSum(sum));
            }
        }
        Ok(())
    }

    fn check_basis(&self) -> Result<(), Flaw> {
        let position = &self.position;
        if self.basis.is_empty() && self.swappable.is_none() {
            return Err(Flaw::NoBasis);
        }
        for &fact in &self.basis {
            let is_settled = match fact {
                Fact::Cell(cell) => position.digits(cell).is_empty(),
                Fact::House(house, digit) => position.spots_in(house, digit).is_empty(),
                Fact::Clue(_) => false,
                Fact::Sum(sum) if linear::is_stated(position, &sum) => false,
                Fact::Sum(sum) => return Err(Flaw::Unstated(sum)),
            };
            if is_settled
                && position.rules().sums().is_empty()
                && position.rules().setup().negatives.is_empty()
            {
                return Err(Flaw::Settled(fact));
            }
        }
        Ok(())
    }

    /// The cells that the basis says must hold a digit.
    fn named(&self) -> Cells {
        let cells_of = |fact: &Fact| match *fact {
            Fact::Cell(cell) => cell.into(),
            Fact::House(..) => Cells::NONE,
            Fact::Sum(sum) => sum.cells | sum.minus,
            Fact::Clue(place) => self.position.clues()[place].span(),
        };
        self.basis.iter().map(cells_of).collect()
    }

    fn premises(&self, equations: &[Linear]) -> Vec<Premise> {
        let struck = self.struck();
        let mut premises = Vec::new();
        for fact in &self.basis {
            match *fact {
                Fact::House(house, digit) => {
                    premises.push(Premise::Need(self.position.cells(house), digit))
                }
                Fact::Clue(place) => {
                    premises.extend(Premise::clue(&self.position, &self.position.clues()[place]))
                }
                Fact::Cell(_) | Fact::Sum(_) => {}
            }
        }
        for &equation in equations {
            premises.push(Premise::sum(&self.position, equation, &struck));
        }
        premises.extend(struck.into_iter().map(Premise::Struck));
        premises
    }

    /// The struck combinations that still say something about named cells, without their filled cells.
    fn struck(&self) -> Vec<Combination> {
        let position = &self.position;
        let named = self.named();
        let mut relevant = Vec::new();
        for &Combination { cells, digits } in &position.findings().struck {
            let open = cells & position.empty();
            let placed = position.values().digits_in(cells);
            if open.is_subset(named) && placed.is_subset(digits) && cells.len() == digits.len() {
                relevant.push(Combination {
                    cells: open,
                    digits,
                });
            }
        }
        relevant
    }

    /// Does `denial` break the basis, or else give the puzzle a second solution?
    fn rules_out(&self, refuter: &mut Refuter, denial: Domains) -> bool {
        let position = &self.position;
        refuter.outlooks = 0;
        let Some(pattern) = self.swappable else {
            return refuter.refutes(denial, &|_| false);
        };
        swap::is_grave(position, pattern, &denial)
            || refuter.refutes(denial, &|domains| {
                swap::has_twin(position, pattern, domains)
            })
    }

    fn rules_out_other_totals(&self, refuter: &mut Refuter, found: Linear) -> bool {
        if found.cells.is_empty() {
            return found.total == 0;
        }
        let start = Domains::new(&self.position, self.named() | found.cells);
        found.rivals().all(|rival| {
            refuter.premises.push(Premise::Linear(rival));
            let is_refuted = self.rules_out(refuter, start);
            refuter.premises.pop();
            is_refuted
        })
    }
}

pub(super) fn sums_in(basis: &[Fact]) -> impl Iterator<Item = &Sum> {
    basis.iter().filter_map(|fact| match fact {
        Fact::Sum(sum) => Some(sum),
        Fact::Cell(_) | Fact::House(..) | Fact::Clue(_) => None,
    })
}
