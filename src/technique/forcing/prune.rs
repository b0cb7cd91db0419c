//! Cuts a trail down to the deductions that its end needs.
//!
//! It walks the trail backward with a list of pending premises: the removals and placements that the deductions kept so far
//! rest on. A deduction is kept if it supplies one of those, and its own premises then join the list.

use std::mem::take;

use super::cache::narrowing_cost;
use super::constraint::Constraint;
use super::engine::Engine;
use super::trail::{Deduction, Event, Inference, Need};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digits};
use crate::rules::sum::Narrowed;
use crate::technique::cost;

/// What the deductions kept so far, which are the later ones, still lack a reason for.
#[derive(Default)]
struct PendingPremises {
    gone: Candidates,
    filled: Cells,
}

impl PendingPremises {
    /// Must a deduction be kept, given the pending candidates that it `removes`?
    fn needs_deduction(&self, deduction: Deduction, removes: &Candidates) -> bool {
        match deduction {
            Deduction::Suppose(_) | Deduction::Fail(_) => true,
            Deduction::Place(placed, _) if self.filled.contains(placed.cell) => true,
            _ => !removes.is_empty(),
        }
    }

    fn absorb(&mut self, other: Self) {
        self.gone |= other.gone;
        self.filled |= other.filled;
    }
}

/// How closely the deductions that rest on a sum are looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PruneLevel {
    /// A sum is taken to need all that its cells have lost.
    Quick,
    /// It needs only the losses without which the deduction would not follow.
    Thorough,
}

impl Engine {
    /// The deductions that lead to the failure at the end of the trail, or to the removal of `goal`.
    pub fn proof(&mut self, goal: Candidates) -> Vec<Inference> {
        let mut kept = Vec::new();
        self.prune(goal, PruneLevel::Thorough, |inference| kept.push(inference));
        kept.reverse();
        kept
    }

    /// Quickly, about how long a proof of the failure is.
    pub fn estimate(&mut self) -> usize {
        let mut length = 0;
        self.prune(Candidates::NONE, PruneLevel::Quick, |inference| {
            length += inference.length()
        });
        length
    }

    /// Passes on the deductions to keep, last first.
    fn prune(&mut self, goal: Candidates, level: PruneLevel, mut keep: impl FnMut(Inference)) {
        let mut work = cost::FORCING_PRUNE_MOVE * self.trail.len() as u64;
        let mut pending = PendingPremises {
            gone: goal,
            filled: Cells::NONE,
        };
        // The pending premises outside each inner trial that the walk is in.
        let mut outer = Vec::new();
        // How deep the walk is in trials whose verdict is not needed.
        let mut skipping = 0;
        for event in self.trail.iter().rev() {
            let removes = pending.gone & event.before;
            if skipping > 0 || !pending.needs_deduction(event.deduction, &removes) {
                match event.deduction {
                    Deduction::Reject(_) => skipping += 1,
                    Deduction::Suppose(_) => skipping -= 1,
                    _ => {}
                }
                continue;
            }
            let inference = self.inference(event, removes, level, &mut work);
            self.settle(&mut pending, &inference);
            keep(inference);
            match event.deduction {
                Deduction::Reject(_) => outer.push(take(&mut pending)),
                Deduction::Suppose(_) => pending.absorb(outer.pop().unwrap_or_default()),
                _ => {}
            }
        }
        self.work += work;
    }

    /// A deduction that is kept, with what it rests on.
    fn inference(
        &self,
        event: &Event,
        removes: Candidates,
        level: PruneLevel,
        work: &mut u64,
    ) -> Inference {
        let deduction = event.deduction;
        let mut premises = self.lost(event, removes);
        if level == PruneLevel::Thorough
            && let Some(Need::Constraint(rule)) = deduction.need()
        {
            premises = self.least_given(&self.constraints[rule], event, premises, removes, work);
        }
        Inference {
            deduction,
            premises,
            removes,
        }
    }

    /// Takes what a deduction supplies off the pending premises, and adds what it rests on.
    fn settle(&self, pending: &mut PendingPremises, inference: &Inference) {
        let Inference {
            deduction,
            premises,
            removes,
        } = *inference;
        pending.gone -= removes;
        if let Some(Need::Constraint(_)) = deduction.need() {
            // A sum is explained with the digits of its settled cells, so those must have been placed.
            pending.filled |= premises
                .cells()
                .filter(|cell| self.is_settled(cell, premises.in_cell(cell)));
        }
        if let Some(placed) = deduction.placed() {
            pending.gone -= self.position.rivals(placed);
            pending.filled.remove(placed.cell);
        }
        pending.gone |= premises;
    }

    /// Has a cell just one digit left, once it has `lost` these?
    fn is_settled(&self, cell: Cell, lost: Digits) -> bool {
        (self.start.marks[cell] - lost).len() == 1
    }

    /// The candidates that a deduction's need had lost, as far as the deduction depends on that.
    fn lost(&self, event: &Event, removes: Candidates) -> Candidates {
        let ways = match event.deduction.need() {
            Some(Need::Constraint(rule)) => {
                self.position.candidates_in(self.constraints[rule].span())
            }
            Some(need) => self.start.ways(self.position.rules(), need),
            None => Candidates::NONE,
        };
        let mut lost = ways - event.before;
        if let Deduction::Confine(digit, Need::House(..)) = event.deduction {
            lost[digit] -= self.position.common_peers(removes[digit]);
        }
        lost
    }

    /// The fewest of the `lost` candidates that must be gone for a constraint's deduction to follow.
    fn least_given(
        &self,
        rule: &Constraint,
        event: &Event,
        lost: Candidates,
        removes: Candidates,
        work: &mut u64,
    ) -> Candidates {
        let stands = |narrowed| self.still_follows(event.deduction, rule, narrowed, &removes);
        let mut options = rule.equation.options(|cell| event.before.in_cell(cell));
        let mut try_giving_back = |index: usize, digits: Digits| {
            let mut wider = options;
            wider[index] |= digits;
            *work += narrowing_cost(rule);
            let is_harmless = wider == options || rule.equation.narrow(wider).is_none_or(stands);
            if is_harmless {
                options = wider;
            }
            is_harmless
        };
        let mut premises = Candidates::NONE;
        for (index, &cell) in rule.equation.cells.iter().enumerate() {
            let digits = lost.in_cell(cell);
            if try_giving_back(index, digits) {
                continue;
            }
            // "r1c1 is 5" is easier to read than a list of what it is not.
            let is_settled = self.is_settled(cell, digits);
            for digit in digits {
                if is_settled || !try_giving_back(index, digit.into()) {
                    premises.insert(Candidate::new(cell, digit));
                }
            }
        }
        premises
    }

    /// Would a deduction still remove as much, if its rule left the cells only `narrowed`?
    fn still_follows(
        &self,
        deduction: Deduction,
        rule: &Constraint,
        narrowed: Narrowed,
        removes: &Candidates,
    ) -> bool {
        let mut cells = rule.equation.cells.iter().zip(narrowed.options);
        match deduction {
            Deduction::Place(placed, _) => {
                cells.any(|(&cell, left)| cell == placed.cell && left == placed.digit.into())
            }
            Deduction::Confine(digit, _) => {
                let seen = self.position.common_peers(removes[digit]);
                narrowed.required.contains(digit)
                    && cells.all(|(&cell, left)| seen.contains(cell) || !left.contains(digit))
            }
            Deduction::Narrow(_) => {
                cells.all(|(&cell, left)| !left.intersects(removes.in_cell(cell)))
            }
            _ => false,
        }
    }
}
