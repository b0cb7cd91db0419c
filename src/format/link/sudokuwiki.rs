//! The `bd=` of SudokuWiki's links: 81 digits, a packed game, or a killer.

use crate::format::builder::{self, cage_with_one_sum};
use crate::format::error::{Feature, ParseError, Parsed, Part};
use crate::grid::{Cells, Digit, Digits, Marks, Size, Values};
use crate::puzzle::Puzzle;

/// The prefixes of a packed game: that of a classic, of a diagonal puzzle and of a killer.
const PACKINGS: [&str; 3] = ["S9B", "X9B", "L9B"];

pub(crate) fn is_packed(text: &str) -> bool {
    PACKINGS.iter().any(|kind| text.starts_with(kind))
}

pub(crate) fn read(page: &str, board: &str) -> Parsed {
    let page = page.split('?').next().unwrap_or_default();
    let mut variants = ["jigsaw", "windoku", "colour"].into_iter();
    if let Some(name) = variants.find(|name| page.contains(name)) {
        return Err(ParseError::Unreadable(Feature::Variant(name.into())));
    }
    let [classic, others @ ..] = PACKINGS;
    if let Some(kind) = others.iter().find(|&kind| board.starts_with(kind)) {
        return Err(ParseError::SudokuWikiPacking(kind));
    }
    let puzzle = match (board.strip_prefix(classic), board.split_once(',')) {
        (Some(packed), _) => game(packed),
        (_, Some((colors, sums))) => cages(colors, sums),
        _ if board.len() == 2 * 81 => masks(board),
        _ => Values::parse(board)
            .map(Puzzle::classic)
            .ok_or_else(|| ParseError::SudokuWikiLength(board.chars().count())),
    }?;
    let setup = builder::killer_setup(puzzle.cages().to_vec(), page.contains("sudokux"));
    Ok(puzzle.with_rules(setup)?)
}

/// Reads a bit mask for each cell. Its lowest bit marks a given, and the other bits are the candidates.
fn masks(packed: &str) -> Parsed {
    let mut givens = Values::default();
    let mut placed = Values::default();
    let mut marks = Marks::default();
    for (cell, code) in Cells::ALL.iter().zip(pairs(packed, 32)?) {
        let digits = Digits::from_bits(code >> 1);
        match (code & 1 == 1, digits.only()) {
            (true, None) => return Err(ParseError::DamagedCell(Part::LinkBoard, cell)),
            (true, digit) => givens[cell] = digit,
            (false, None) => marks[cell] = digits,
            (false, digit) => placed[cell] = digit,
        }
    }
    // A fresh board lists every digit in every empty cell.
    let is_fresh = |&digits: &Digits| digits.is_empty() || digits == Digits::ALL;
    if marks.0.iter().all(is_fresh) {
        marks = Marks::default();
    }
    Ok(builder::game(givens, placed, marks))
}

/// Reads a number of two characters for each cell, in base `radix`.
fn pairs(text: &str, radix: u32) -> Parsed<Vec<u16>> {
    let digits: Option<Vec<_>> = text.chars().map(|symbol| symbol.to_digit(radix)).collect();
    let number = |pair: &[u32]| (pair[0] * radix + pair[1]) as u16;
    match digits {
        Some(digits) if digits.len() == 2 * 81 => Ok(digits.chunks(2).map(number).collect()),
        _ => Err(ParseError::SudokuWikiPairs),
    }
}

/// Reads the `S9B` packing, which has a code for each cell: a given, a placed digit or a set of candidates.
fn game(packed: &str) -> Parsed {
    let mut givens = Values::default();
    let mut placed = Values::default();
    let mut marks = Marks::default();
    for (cell, code) in Cells::ALL.iter().zip(pairs(packed, 36)?) {
        match code {
            0..=9 => givens[cell] = Digit::new(code as u8),
            10..=18 => placed[cell] = Digit::new(code as u8 - 9),
            19..530 => marks[cell] = Digits::from_bits(code - 18),
            _ => return Err(ParseError::DamagedCell(Part::LinkBoard, cell)),
        }
    }
    Ok(builder::game(givens, placed, marks))
}

/// Reads a killer. Each cell has a color, and connected cells of one color are a cage.
fn cages(colors: &str, sums: &str) -> Parsed {
    let colors = Values::parse(colors).ok_or(ParseError::SudokuWikiColors)?;
    let sums = pairs(sums, 10)?;
    let same_color = |cell| Cells::ALL.filter(|other| colors[other] == colors[cell]);
    let cages = builder::parts(Size::Nine, |cell| same_color(cell).connected_to(cell));
    let cage = |cells| cage_with_one_sum(cells, |cell| sums[cell.index()] as u8);
    Ok(Puzzle::default().with_cages(cages.into_iter().map(cage).collect::<Parsed<_>>()?)?)
}
