//! The rule of 45 on houses that the player picks, and the checking of a sum that they state.

use crate::grid::{Cells, Houses};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::{Leftover, RegionTotals};
use crate::step::Effect;

/// No technique works on a sum of more empty cells than this.
const LARGEST_KEPT: usize = 9;

/// The innies, the outies and the least difference of some houses, each once. The error is a sentence.
pub(crate) fn leftovers(position: &Position, houses: Houses) -> Result<Vec<Leftover>, String> {
    let region = position.rules().region(houses);
    let ledger = RegionTotals::new(position.rules(), position.values());
    if let Some(cell) = region
        .twice
        .iter()
        .find(|&cell| (position.houses_of(cell) & houses).len() > 2)
    {
        return Err(format!(
            "{cell} lies in three of those houses, so they make no plain sum."
        ));
    }
    if !ledger.can_balance(&region) {
        return Err(
            "Those houses cross in a cell that is in no cage, so they make no plain sum.".into(),
        );
    }
    let mut found: Vec<Leftover> = Vec::new();
    for leftover in ledger.usual(&region, position.empty()) {
        if !leftover.cells().is_empty()
            && found.iter().all(|known| known.cells() != leftover.cells())
        {
            found.push(leftover);
        }
    }
    if found.is_empty() {
        return Err("Cages and digits fill those houses exactly, and leave nothing over.".into());
    }
    Ok(found)
}

/// What a stated sum adds to the game: a hidden cage, or the digit of a last cell.
/// The error is a sentence, which never tells the right total.
pub(crate) fn accept(position: &Position, sum: Sum) -> Result<Effect, String> {
    match position.total_of(sum.cells, sum.minus) {
        None => {
            return Err(
                "No adding and subtracting of houses and cages gives the total of those cells."
                    .into(),
            );
        }
        Some(total) if total != sum.total => {
            return Err(format!(
                "The houses and cages do not make that {}. Count again.",
                sum.total
            ));
        }
        Some(_) => {}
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
        return fits.map(Effect::place).ok_or_else(|| {
            format!(
                "That is right, but {cell} has no such candidate: something on the grid is wrong."
            )
        });
    }
    if open.span().is_empty()
        || position.known_sums().any(is_known)
        || (open.minus.is_empty() && is_house(open.cells))
    {
        return Err("That is right, and is known already.".into());
    }
    if open.span().len() > LARGEST_KEPT {
        return Err("That is right, but has too many cells to be of use as a cage.".into());
    }
    Ok(Effect {
        sums: vec![open],
        ..Effect::default()
    })
}
