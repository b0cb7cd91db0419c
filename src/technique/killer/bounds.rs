//! Cage Bounds: the [bounds](crate::technique::local::bounds) of a cage, a hidden cage or a difference.

use super::group::Group;
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Rating};
use crate::technique::local::bounds::{Bounds, limits};
use crate::technique::local::deduction::Deduction;
use crate::technique::local::min_max::End;

/// In tenths: a rating grows with the cells to add up, and is higher where digits may repeat.
const BASE: u8 = 11;
const PER_CELL: u8 = 2;
const REPEATS_EXTRA: u8 = 6;
/// More limits than this make a step too long to read; the rest wait for the next.
const MOST_LIMITS: usize = 3;

pub(super) fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    let repeats = if group.distinct { 0 } else { REPEATS_EXTRA };
    let rating = Rating(BASE + PER_CELL * group.open.len() as u8 + repeats);
    of_sum(position, group.remainder(), rating)
}

/// All cells of `sum` must be empty.
pub(super) fn of_sum(position: &Position, sum: Sum, rating: Rating) -> Option<Deduction> {
    let size = sum.span().len();
    if size < 2 {
        return None;
    }
    let mut limits = limits(position, sum, &[End::Low, End::High]);
    limits.truncate(MOST_LIMITS);
    let removed: Candidates = limits.iter().map(|limit| limit.removes).collect();
    Deduction::new(Effect::remove(removed), rating, size, Bounds(limits))
}
