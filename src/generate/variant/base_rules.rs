//! The rules that must be chosen before the solution (houses, chess and negative rules), and a full grid that obeys them.

use fastrand::Rng;

use super::kind::Variant;
use crate::generate::shuffle::{below, pick};
use crate::grid::{Candidate, Cell, Cells, Size, Values};
use crate::puzzle::{Position, Puzzle};
use crate::rules::{ChessMove, Clue, Negative, Setup};
use crate::solve::{Effort, Solutions, solutions_within};

/// Some jigsaws have no solution. Past this many guesses it is quicker to try another than to prove that.
const MOST_GUESSES: u64 = 3000;
/// For each cell, how often a jigsaw's regions try to trade two cells.
const TRADES_PER_CELL: usize = 3;

pub(super) fn setup(variant: Option<Variant>, size: Size, rng: &mut Rng) -> Setup {
    let mut setup = Setup {
        size,
        ..Setup::default()
    };
    match variant {
        Some(Variant::Diagonal) => setup.clues.extend(Clue::diagonals(size)),
        Some(Variant::Windoku) => setup.clues = Clue::windows(size),
        Some(Variant::Jigsaw) => setup.jigsaw = Some(jigsaw(&setup, rng)),
        Some(Variant::AntiKnight) => setup.moves.push(ChessMove::Knight),
        Some(Variant::AntiKing) => setup.moves.push(ChessMove::King),
        Some(Variant::Disjoint) => setup.has_disjoint_groups = true,
        Some(Variant::NonConsecutive) => setup.negatives.push(Negative::Consecutive),
        _ => {}
    }
    setup
}

/// Starts from the boxes, and lets neighbors trade cells while both stay in one piece.
fn jigsaw(plain: &Setup, rng: &mut Rng) -> Vec<Cells> {
    let mut regions = plain.regions();
    for _ in 0..TRADES_PER_CELL * plain.size.cell_count() {
        let [one, other] = [(); 2].map(|()| below(rng, regions.len()));
        let border =
            |from: usize, to: usize| (regions[from] & regions[to].neighbors()) - regions[to];
        let traded: Cells = [border(one, other), border(other, one)]
            .into_iter()
            .filter_map(|cells| pick(rng, cells))
            .collect();
        let after = [regions[one] ^ traded, regions[other] ^ traded];
        if after.iter().all(|region| region.is_connected()) {
            [regions[one], regions[other]] = after;
        }
    }
    regions
}

/// Scatters a few digits, and lets the solver do the rest.
pub(super) fn fill(empty: &Puzzle, rng: &mut Rng) -> Option<Values> {
    let mut position = Position::new(empty);
    for _ in 0..position.size().side() * 2 / 3 {
        let cell: Cell = pick(rng, position.empty())?;
        let digits = position.digits(cell);
        let digit = digits.iter().nth(below(rng, digits.len()))?;
        position.place(Candidate::new(cell, digit));
    }
    let mut start = empty.clone();
    start.givens = *position.values();
    match solutions_within(&start, MOST_GUESSES, &mut Effort::default())? {
        Solutions::One(grid) | Solutions::Many(grid, _) => Some(grid),
        Solutions::None => None,
    }
}
