//! A digit is too high or too low, given the least and the most that the other cells of a sum can hold.

use super::cage_step::offer_each;
use super::deduction::{Argument, Deduction};
use super::group::Group;
use super::min_max::End;
use super::phrases::less;
use crate::grid::{Candidates, Cell, Cells, Digits, words};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Role, Story};
use crate::technique::{Analysis, Flow, Sink};

/// In tenths: a rating grows with the cells to add up, and is higher where digits may repeat.
const BASE: u8 = 11;
const PER_CELL: u8 = 2;
const REPEATS_EXTRA: u8 = 6;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    offer_each(
        deduce,
        "How little, or how much, can its cells hold?",
        analysis,
        sink,
    )
}

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    let repeats = if group.distinct { 0 } else { REPEATS_EXTRA };
    let tenths = BASE + PER_CELL * group.open.len() as u8 + repeats;
    of_sum(position, group.remainder(), tenths)
}

/// More limits than this make a step too long to read; the rest wait for the next.
const MOST_LIMITS: usize = 3;

/// `sum` has empty cells only.
pub(super) fn of_sum(position: &Position, sum: Sum, tenths: u8) -> Option<Deduction> {
    let cells = sum.span();
    if cells.len() < 2 {
        return None;
    }
    let mut limits = Limits(Vec::new());
    let mut removed = Candidates::NONE;
    for end in [End::Low, End::High] {
        for cell in cells {
            let limit = Limit::new(sum, cell, end);
            let victims = limit.victims(position);
            if !victims.is_empty() && limits.admit(limit, position) {
                removed |= Candidates::of(cell, victims);
            }
        }
    }
    Deduction::new(Effect::remove(removed), tenths, cells.len(), limits)
}

/// One cell's limit when the cells beside it in the sum are at `end`, and those across from it at the other.
#[derive(Clone, Copy)]
struct Limit {
    cell: Cell,
    beside: Cells,
    across: Cells,
    total: i32,
    end: End,
}

impl Limit {
    fn new(sum: Sum, cell: Cell, end: End) -> Self {
        let sum = if sum.cells.contains(cell) {
            sum
        } else {
            sum.turned()
        };
        Self {
            cell,
            beside: sum.cells - cell,
            across: sum.minus,
            total: sum.total,
            end,
        }
    }

    /// The totals of the cells beside and across.
    fn totals(&self, position: &Position) -> (i32, i32) {
        let beside = self.end.total(position, self.beside);
        let across = self.end.opposite().total(position, self.across);
        (beside, across)
    }

    /// Does the same arithmetic serve both?
    fn is_like(&self, other: &Self, position: &Position) -> bool {
        (self.end, self.across) == (other.end, other.across)
            && self.totals(position) == other.totals(position)
    }

    fn victims(&self, position: &Position) -> Digits {
        let (beside, across) = self.totals(position);
        let bound = self.total + across - beside;
        position.digits(self.cell) - self.end.opposite().no_further_than(bound)
    }

    fn tell(&self, position: &Position) -> String {
        let (beside, across) = self.totals(position);
        let cell = Role::Target.cue(self.cell);
        let other_end = self.end.opposite();
        let bound = other_end.words();
        let room = self.total + across;
        let mut text = String::new();
        if !self.across.is_empty() {
            let side = if self.beside.is_empty() {
                cell.clone()
            } else {
                words::join(self.beside | self.cell, " + ")
            };
            text += &format!(
                "{}. So {side} is {bound} {}. ",
                other_end.tell(position, self.across),
                less(across, [-self.total])
            );
        }
        if !self.beside.is_empty() {
            text += &format!(
                "{}. So {cell} is {bound} {}.",
                self.end.tell(position, self.beside),
                less(room, [beside])
            );
        }
        text.trim_end().to_owned()
    }
}

/// Each limit with the other cells that are limited in the same way.
struct Limits(Vec<(Limit, Cells)>);

impl Limits {
    /// Adds a limit, to one that is like it if it can. False if there is no room for it.
    fn admit(&mut self, limit: Limit, position: &Position) -> bool {
        let like = self
            .0
            .iter_mut()
            .find(|(told, _)| told.is_like(&limit, position));
        if let Some((_, alike)) = like {
            alike.insert(limit.cell);
        } else if self.0.len() < MOST_LIMITS {
            self.0.push((limit, Cells::NONE));
        } else {
            return false;
        }
        true
    }
}

impl Argument for Limits {
    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        for &(limit, alike) in &self.0 {
            let mut text = limit.tell(position);
            if !alike.is_empty() {
                text += &format!(" The same goes for {}.", Role::Target.tint(alike));
            }
            story.frame(text).paint(alike | limit.cell, Role::Target);
        }
        story.conclude("", effect);
    }

    fn notation(&self, position: &Position, _: &Effect) -> Option<String> {
        let mut bounds = Vec::new();
        for (limit, _) in &self.0 {
            for (end, cells) in [
                (limit.end.opposite(), limit.across),
                (limit.end, limit.beside),
            ] {
                let bound = end.notation(position, cells);
                if !cells.is_empty() && !bounds.contains(&bound) {
                    bounds.push(bound);
                }
            }
        }
        Some(format!("with {}", bounds.join(", ")))
    }
}
