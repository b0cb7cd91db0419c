//! In a sum with no list of combinations, a candidate goes if the other cells cannot make up the rest.

use super::deduction::{Argument, Deduction};
use super::phrases::options;
use super::sum_notation;
use super::sum_search::SumSearch;
use crate::grid::{Candidates, Cell, Cells, Digit, Digits, words};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Role, Story};

/// More cells than this make a step too long to read; the rest wait for the next.
const MOST_TOLD: usize = 2;

/// `sum` has empty cells only.
pub(super) fn deduce(position: &Position, sum: Sum, tenths: u8) -> Option<Deduction> {
    let cells = sum.span();
    let victims = SumSearch::new(position, sum)?.verdict()?.unusable;
    let told: Cells = victims.cells().iter().take(MOST_TOLD).collect();
    let effect = Effect::remove(victims & Candidates::of(told, Digits::ALL));
    Deduction::new(effect, tenths, cells.len() + told.len(), Unreachable(sum))
}

/// Candidates with which the other cells cannot complete the sum.
struct Unreachable(Sum);

impl Unreachable {
    /// The other cells, as the sum that they must make when `cell` is `value`.
    fn others(&self, cell: Cell, value: u8) -> Sum {
        let Sum {
            cells,
            minus,
            total,
        } = self.0;
        let value = i32::from(value);
        if !cells.contains(cell) {
            Sum {
                cells,
                minus: minus - cell,
                total: total + value,
            }
        } else if cells.len() == 1 {
            Sum::new(minus, value - total)
        } else {
            Sum {
                cells: cells - cell,
                minus,
                total: total - value,
            }
        }
    }

    fn tell(&self, position: &Position, cell: Cell, digits: Digits, story: &mut Story) {
        let others = self.others(cell, 0);
        let Some(balance) = SumSearch::new(position, others) else {
            return;
        };

        let wanted = |digit: Digit| self.others(cell, digit.value()).total;
        let needs = |digits: Digits| {
            format!(
                "For {} to be {}, {} would have to be {}.",
                Role::Target.cue(cell),
                words::or(digits),
                others.formula(),
                words::or(digits.iter().map(wanted))
            )
        };
        let clashing = digits.filter(|digit| balance.can_make(wanted(digit)));
        let beyond = digits - clashing;
        if !beyond.is_empty() {
            let can = match others.span().only() {
                Some(other) => format!("But {other} can only be"),
                None => format!(
                    "With {}, they can only make",
                    options(others.span(), position)
                ),
            };
            let totals = balance.totals();
            let proviso = balance.proviso(beyond.iter().map(wanted));
            story
                .frame(format!("{} {can} {totals}{proviso}.", needs(beyond)))
                .paint(cell, Role::Target);
        }
        for digit in clashing {
            let seen = others.span() & position.peers(cell) & position.spots(digit);
            let clash = format!(
                "That cannot be done without a second {digit}, in {}, which {cell} sees.",
                words::or(seen)
            );
            story
                .frame(format!("{} {clash}", needs(digit.into())))
                .paint(cell, Role::Target);
        }
    }
}

impl Argument for Unreachable {
    fn notation(&self, _: &Position, effect: &Effect) -> Option<String> {
        Some(format!(
            "cannot be made with {}",
            sum_notation::candidates(effect.remove)
        ))
    }

    fn argue(&self, position: &Position, effect: &Effect, story: &mut Story) {
        for cell in effect.remove.cells() {
            self.tell(position, cell, effect.remove.in_cell(cell), story);
        }
        story.conclude("", effect);
    }
}
