//! The compact killer string: 81 characters, each a cage's sum or an arrow toward it.

use crate::format::builder::{check_count, groups};
use crate::format::error::{ParseError, Parsed, Part};
use crate::grid::{Cell, Size};
use crate::puzzle::Puzzle;
use crate::rules::Cage;

/// A word of this length with at least [`FEWEST_ARROWS`] was meant as a killer, so it is an error if it is not one.
const SHORTEST_CODE: usize = 60;
const FEWEST_ARROWS: usize = 5;

/// The step, in rows down and columns right, that an arrow points along. The string lists the arrows as they lie around
/// a cell, row by row.
fn arrow(symbol: u8) -> Option<(isize, isize)> {
    let at = b"`^'< >,v."
        .iter()
        .position(|&arrow| arrow == symbol && symbol != b' ')? as isize;
    Some((at / 3 - 1, at % 3 - 1))
}

fn sum(symbol: u8) -> Option<u8> {
    (b'0'..=b'9')
        .chain(b'A'..=b'Z')
        .chain(b'a'..=b'j')
        .position(|known| known == symbol)
        .map(|sum| sum as u8)
}

pub(crate) fn read(text: &str) -> Option<Parsed> {
    let is_known = |symbol| arrow(symbol).is_some() || sum(symbol).is_some();
    let is_code = |word: &&str| {
        word.len() >= SHORTEST_CODE
            && word.matches(['<', '>', '^', 'v', '`', '\'']).count() >= FEWEST_ARROWS
            && word.bytes().all(is_known)
    };
    Some(puzzle(text.split_whitespace().find(is_code)?.as_bytes()))
}

fn puzzle(code: &[u8]) -> Parsed {
    check_count(Part::KillerCode, code.len(), 81)?;
    let sum_cell_of = |start: Cell| {
        let follow = |cell: &Cell| {
            arrow(code[cell.index()]).and_then(|(down, right)| cell.offset(down, right))
        };
        std::iter::successors(Some(start), follow)
            .take(81)
            .find(|cell| arrow(code[cell.index()]).is_none())
    };
    let mut cages = Vec::new();
    for (sum_cell, cells) in groups(Size::Nine, sum_cell_of) {
        let sum_cell = sum_cell.ok_or(ParseError::ArrowsLeadNowhere(cells))?;
        let sum = sum(code[sum_cell.index()]).filter(|&sum| sum != 0);
        if sum.is_some() || cells.len() > 1 {
            cages.push(Cage { sum, cells });
        }
    }
    Ok(Puzzle::default().with_cages(cages)?)
}
