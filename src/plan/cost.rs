//! How much work a step is to read, and how much progress a digit brings.

use crate::puzzle::Position;
use crate::step::{Family, Rating, Step};

/// The work of reading, roughly in words.
pub(super) type Cost = u32;

/// A step up to this rating may be shown in any puzzle, and is not worth replacing with an easier one.
pub(super) const PLAIN: Rating = Rating(30);

/// The fixed cost of any step. It is high, because few steps matter more than short ones.
pub(super) const PER_STEP: Cost = 100;
const PER_PREMISE: Cost = 20;
/// About the least that a step other than a single costs.
pub(super) const LEAST_STEP: Cost = PER_STEP + 2 * PER_PREMISE;
/// For each house and cage that the rule of 45 adds up.
const PER_TERM: Cost = 8;
const PER_SIZE: Cost = 4;
/// For each whole point of a step's rating.
const PER_POINT: Cost = 8;
/// A single is read at a glance.
pub(super) const ROUTINE: Cost = 40;

pub(super) fn cost(step: &Step) -> Cost {
    if step.technique.is_routine {
        return ROUTINE;
    }
    let premises = step.premises().len();
    let terms = step.basis().len().saturating_sub(premises);
    // For other families, the number of premises already measures the size.
    let size = match step.technique.family {
        Family::Killer | Family::Forcing | Family::Variant => step.pattern.size(),
        _ => premises,
    };
    PER_STEP
        + PER_PREMISE * premises as Cost
        + PER_TERM * terms as Cost
        + PER_SIZE * size as Cost
        + PER_POINT * Cost::from(step.rating.0) / 10
}

/// As [`cost`], but much higher for a step above `ceiling`, so that a needlessly hard step is the last resort.
pub(super) fn cost_under(ceiling: Rating, step: &Step) -> Cost {
    const NEEDLESSLY_HARD: Cost = 5;
    if step.rating > ceiling {
        NEEDLESSLY_HARD * cost(step)
    } else {
        cost(step)
    }
}

pub(super) fn total(steps: &[Step]) -> Cost {
    steps.iter().map(cost).sum()
}

/// The reading that anyone who asks for a hint expects. It is not counted, which favors one step over several.
const EXPECTED: Cost = 50;

/// In bits: what any digit is worth. Without it, long plans with large gains would always win.
const ANY_DIGIT: f32 = 12.0;
/// In bits: what it is worth that no further help is needed.
const FINISHING: f32 = 30.0;

/// The reading cost per bit of progress from one position to another. Lower is better.
pub(super) fn price(cost: Cost, before: &Position, after: &Position) -> f32 {
    let finish = if after.is_solved() { FINISHING } else { 0.0 };
    let reading = cost.saturating_sub(EXPECTED).max(ROUTINE) as f32;
    reading / (ANY_DIGIT + entropy(before) - entropy(after) + finish)
}

/// The bits that it would take to write down the empty cells' digits, given their candidates.
fn entropy(position: &Position) -> f32 {
    // A table, because `log2` may round differently on another machine, and plans must repeat.
    const BITS: [f32; 10] = [0.0, 0.0, 1.0, 1.58, 2.0, 2.32, 2.58, 2.81, 3.0, 3.17];
    let cells = position.empty().iter();
    cells.map(|cell| BITS[position.digits(cell).len()]).sum()
}
