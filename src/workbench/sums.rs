//! The rule of 45 on houses that the player picks, and the checking of a sum that they state.

use thiserror::Error;

use crate::grid::{Cell, Cells, Houses};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::{Leftover, RegionTotals};
use crate::step::Effect;

/// No technique works on a sum of more empty cells than this.
const LARGEST_KEPT: usize = 9;

/// Why some houses give no sum, or a stated sum is not kept. None of these gives the right total away.
#[derive(Debug, PartialEq, Eq, Error)]
pub(crate) enum SumError {
    #[error("{}", tr!("sum-error-thrice", cell = .0))]
    CountedThrice(Cell),
    #[error("{}", tr!("sum-error-uncaged"))]
    UncagedCrossing,
    #[error("{}", tr!("sum-error-nothing-left"))]
    NothingLeft,
    #[error("{}", tr!("sum-error-not-implied"))]
    NotImplied,
    #[error("{}", tr!("sum-error-wrong", total = .0))]
    WrongTotal(i32),
    #[error("{}", tr!("sum-error-no-candidate", cell = .0))]
    NoCandidate(Cell),
    #[error("{}", tr!("sum-error-known"))]
    AlreadyKnown,
    #[error("{}", tr!("sum-error-too-large"))]
    TooLarge,
}

/// The innies, the outies and the smallest difference of some houses, each once.
pub(crate) fn leftovers(position: &Position, houses: Houses) -> Result<Vec<Leftover>, SumError> {
    let region = position.rules().region(houses);
    let totals = RegionTotals::new(position.rules(), position.values());
    if let Some(cell) = region
        .twice
        .iter()
        .find(|&cell| (position.houses_of(cell) & houses).len() > 2)
    {
        return Err(SumError::CountedThrice(cell));
    }
    if !totals.can_balance(&region) {
        return Err(SumError::UncagedCrossing);
    }
    let mut found: Vec<Leftover> = Vec::new();
    for leftover in totals.common_forms(&region, position.empty()) {
        if !leftover.cells().is_empty()
            && found.iter().all(|known| known.cells() != leftover.cells())
        {
            found.push(leftover);
        }
    }
    if found.is_empty() {
        return Err(SumError::NothingLeft);
    }
    Ok(found)
}

/// What a stated sum adds to the game: a hidden cage, or the digit of a last cell.
pub(crate) fn accept(position: &Position, sum: Sum) -> Result<Effect, SumError> {
    if position
        .total_of(sum.cells, sum.minus)
        .ok_or(SumError::NotImplied)?
        != sum.total
    {
        return Err(SumError::WrongTotal(sum.total));
    }
    let open = sum.open_part(position.values());
    let open = if open.cells.is_empty() {
        open.turned()
    } else {
        open
    };
    let is_known = |known: Sum| [open, open.turned()].contains(&known.open_part(position.values()));
    let is_house = |cells: Cells| {
        position
            .common_houses(cells)
            .iter()
            .any(|house| position.empty_in(house) == cells)
    };
    if let Some(cell) = open.span().only() {
        let fits = position
            .candidates_in(cell)
            .iter()
            .find(|&candidate| open.term(candidate) == open.total);
        return fits.map(Effect::place).ok_or(SumError::NoCandidate(cell));
    }
    if open.span().is_empty()
        || position.known_sums().any(is_known)
        || (open.minus.is_empty() && is_house(open.cells))
    {
        return Err(SumError::AlreadyKnown);
    }
    if open.span().len() > LARGEST_KEPT {
        return Err(SumError::TooLarge);
    }
    Ok(Effect {
        sums: vec![open],
        ..Effect::default()
    })
}
