//! Cuts a trail down to the moves that its end needs.
//!
//! It walks the trail backward with a list of pending premises: the removals and placements that the moves kept so far
//! rest on. A move is kept if it supplies one of those, and its own premises then join the list.

use std::mem::take;

use super::cache::narrowing_cost;
use super::constraint::Constraint;
use super::engine::Engine;
use super::trail::{Event, Inference, Move, Need};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digits};
use crate::rules::sum::Narrowed;
use crate::technique::cost;

/// What the moves kept so far, which are the later ones, still lack a reason for.
#[derive(Default)]
struct PendingPremises {
    gone: Candidates,
    filled: Cells,
}

impl PendingPremises {
    /// Must a move be kept, given the pending candidates that it `removes`?
    fn needs_move(&self, made: Move, removes: &Candidates) -> bool {
        match made {
            Move::Suppose(_) | Move::Fail(_) => true,
            Move::Place(placed, _) if self.filled.contains(placed.cell) => true,
            _ => !removes.is_empty(),
        }
    }

    fn absorb(&mut self, other: Self) {
        self.gone |= other.gone;
        self.filled |= other.filled;
    }
}

/// How closely the moves that rest on a sum are looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PruneLevel {
    /// A sum is taken to need all that its cells have lost.
    Quick,
    /// It needs only the losses without which the move would not follow.
    Thorough,
}

impl Engine {
    /// The moves that lead to the failure at the end of the trail, or to the removal of `goal`.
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

    /// Passes on the moves to keep, last first.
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
            if skipping > 0 || !pending.needs_move(event.made, &removes) {
                match event.made {
                    Move::Reject(_) => skipping += 1,
                    Move::Suppose(_) => skipping -= 1,
                    _ => {}
                }
                continue;
            }
            let inference = self.inference(event, removes, level, &mut work);
            self.settle(&mut pending, &inference);
            keep(inference);
            match event.made {
                Move::Reject(_) => outer.push(take(&mut pending)),
                Move::Suppose(_) => pending.absorb(outer.pop().unwrap_or_default()),
                _ => {}
            }
        }
        self.work += work;
    }

    /// A move that is kept, with what it rests on.
    fn inference(
        &self,
        event: &Event,
        removes: Candidates,
        level: PruneLevel,
        work: &mut u64,
    ) -> Inference {
        let made = event.made;
        let mut given = self.lost(event, removes);
        if level == PruneLevel::Thorough
            && let Some(Need::Constraint(rule)) = made.need()
        {
            given = self.least_given(&self.constraints[rule], event, given, removes, work);
        }
        Inference {
            made,
            given,
            removes,
        }
    }

    /// Takes what a move supplies off the pending premises, and adds what it rests on.
    fn settle(&self, pending: &mut PendingPremises, inference: &Inference) {
        let Inference {
            made,
            given,
            removes,
        } = *inference;
        pending.gone -= removes;
        if let Some(Need::Constraint(_)) = made.need() {
            // A sum is explained with the digits of its settled cells, so those must have been placed.
            pending.filled |= given
                .cells()
                .filter(|cell| self.is_settled(cell, given.in_cell(cell)));
        }
        if let Some(placed) = made.placed() {
            pending.gone -= self.position.rivals(placed);
            pending.filled.remove(placed.cell);
        }
        pending.gone |= given;
    }

    /// Has a cell just one digit left, once it has `lost` these?
    fn is_settled(&self, cell: Cell, lost: Digits) -> bool {
        (self.start.marks[cell] - lost).len() == 1
    }

    /// The candidates that a move's need had lost, as far as the move depends on that.
    fn lost(&self, event: &Event, removes: Candidates) -> Candidates {
        let ways = match event.made.need() {
            Some(Need::Constraint(rule)) => {
                self.position.candidates_in(self.constraints[rule].span())
            }
            Some(need) => self.start.ways(self.position.rules(), need),
            None => Candidates::NONE,
        };
        let mut lost = ways - event.before;
        if let Move::Confine(digit, Need::House(..)) = event.made {
            lost[digit] -= self.position.common_peers(removes[digit]);
        }
        lost
    }

    /// The fewest of the `lost` candidates that must be gone for a constraint's move to follow.
    fn least_given(
        &self,
        rule: &Constraint,
        event: &Event,
        lost: Candidates,
        removes: Candidates,
        work: &mut u64,
    ) -> Candidates {
        let stands = |narrowed| self.still_follows(event.made, rule, narrowed, &removes);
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
        let mut given = Candidates::NONE;
        for (index, &cell) in rule.equation.cells.iter().enumerate() {
            let digits = lost.in_cell(cell);
            if try_giving_back(index, digits) {
                continue;
            }
            // "r1c1 is 5" is easier to read than a list of what it is not.
            let is_settled = self.is_settled(cell, digits);
            for digit in digits {
                if is_settled || !try_giving_back(index, digit.into()) {
                    given.insert(Candidate::new(cell, digit));
                }
            }
        }
        given
    }

    /// Would a move still remove as much, if its rule left the cells only `narrowed`?
    fn still_follows(
        &self,
        made: Move,
        rule: &Constraint,
        narrowed: Narrowed,
        removes: &Candidates,
    ) -> bool {
        let mut cells = rule.equation.cells.iter().zip(narrowed.options);
        match made {
            Move::Place(placed, _) => {
                cells.any(|(&cell, left)| cell == placed.cell && left == placed.digit.into())
            }
            Move::Confine(digit, _) => {
                let seen = self.position.common_peers(removes[digit]);
                narrowed.required.contains(digit)
                    && cells.all(|(&cell, left)| seen.contains(cell) || !left.contains(digit))
            }
            Move::Narrow(_) => cells.all(|(&cell, left)| !left.intersects(removes.in_cell(cell))),
            _ => false,
        }
    }
}
