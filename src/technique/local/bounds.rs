//! Bounds: a digit is too high or too low, given the least and the most that the other cells of a sum can hold.

use super::deduction::Argument;
use super::min_max::End;
use super::phrases::less;
use crate::grid::{Candidates, Cell, Cells};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Role, Story};
use crate::text::Text;

/// The limit that a sum puts on one cell.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    cell: Cell,
    /// The sum, turned so that `cell` is added, and without that cell.
    others: Sum,
    /// The other added cells are at this end of their range, and the subtracted ones at the opposite end.
    end: End,
    /// The further cells that get the same limit by the same arithmetic.
    alike: Cells,
    /// What the limit rules out, in all those cells.
    pub removes: Candidates,
}

impl Limit {
    fn new(sum: Sum, cell: Cell, end: End, position: &Position) -> Self {
        let mut others = if sum.cells.contains(cell) {
            sum
        } else {
            sum.turned()
        };
        others.cells.remove(cell);
        let mut limit = Self {
            cell,
            others,
            end,
            alike: Cells::NONE,
            removes: Candidates::NONE,
        };
        let (added, subtracted) = limit.totals(position);
        let allowed = end
            .opposite()
            .no_further_than(others.total + subtracted - added);
        limit.removes = Candidates::of(cell, position.digits(cell) - allowed);
        limit
    }

    /// What the other added cells make, and what the subtracted ones do.
    fn totals(&self, position: &Position) -> (i32, i32) {
        let added = self.end.total(position, self.others.cells);
        let subtracted = self.end.opposite().total(position, self.others.minus);
        (added, subtracted)
    }

    fn has_same_arithmetic(&self, other: &Self, position: &Position) -> bool {
        (self.end, self.others.minus) == (other.end, other.others.minus)
            && self.totals(position) == other.totals(position)
    }

    fn explain(&self, position: &Position, role: Role) -> Text {
        let Sum {
            cells,
            minus,
            total,
        } = self.others;
        let (added, subtracted) = self.totals(position);
        let named = role.cue(self.cell);
        let bound = self.end.opposite();
        let mut sentences = Vec::new();
        if !minus.is_empty() {
            let side = if cells.is_empty() {
                named.clone()
            } else {
                Text::join(cells | self.cell, " + ")
            };
            let reason = self.end.opposite().explain(position, minus);
            sentences.push(tr!(
                "bounds-follows",
                reason,
                side,
                bound,
                working = less(subtracted, [-total])
            ));
        }
        if !cells.is_empty() {
            let reason = self.end.explain(position, cells);
            let working = less(total + subtracted, [added]);
            sentences.push(tr!("bounds-follows", reason, side = named, bound, working));
        }
        if sentences.is_empty() {
            sentences.push(tr!("bounds-plain", cell = named, bound, total));
        }
        if !self.alike.is_empty() {
            sentences.push(tr!("bounds-alike", cells = role.tint(self.alike)));
        }
        Text::join(sentences, " ")
    }
}

/// Each limit that rules something out, with the other cells at one of `ends`. All cells of `sum` must be empty.
pub(crate) fn limits(position: &Position, sum: Sum, ends: &[End]) -> Vec<Limit> {
    let mut limits: Vec<Limit> = Vec::new();
    for &end in ends {
        for cell in sum.span() {
            let limit = Limit::new(sum, cell, end, position);
            if limit.removes.is_empty() {
                continue;
            }
            match limits
                .iter_mut()
                .find(|known| known.has_same_arithmetic(&limit, position))
            {
                Some(known) => {
                    known.alike.insert(cell);
                    known.removes |= limit.removes;
                }
                None => limits.push(limit),
            }
        }
    }
    limits
}

/// The argument from some limits of one sum.
pub(crate) struct Bounds(pub Vec<Limit>);

impl Argument for Bounds {
    fn question(&self) -> Text {
        tr!("bounds-question")
    }

    fn uses_sum(&self) -> bool {
        true
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let role = Role::of_result(effect.place.is_some());
        for limit in &self.0 {
            story
                .frame(limit.explain(position, role))
                .paint(limit.alike | limit.cell, role);
        }
        let reason = effect
            .place
            .map(|placed| tr!("only-left", digit = placed.digit));
        story.conclude(reason.unwrap_or_default(), effect);
    }

    fn notation(&self, position: &Position, _: &Effect) -> Option<String> {
        let mut bounds = Vec::new();
        for Limit { others, end, .. } in &self.0 {
            for (end, cells) in [(end.opposite(), others.minus), (*end, others.cells)] {
                let bound = end.notation(position, cells);
                if !cells.is_empty() && !bounds.contains(&bound) {
                    bounds.push(bound);
                }
            }
        }
        Some(format!("with {}", bounds.join(", ")))
    }
}
