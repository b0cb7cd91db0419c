//! The killer forums' `3x3::k:` code: for each cell, its cage's sum times 256 plus a label.

use std::io::Read;

use crate::format::builder;
use crate::format::error::{Feature, ParseError, Parsed, WriteError};
use crate::format::limit;
use crate::format::text::lines::Lines;
use crate::format::text::symbols::before;
use crate::grid::{PerCell, Size};
use crate::puzzle::Puzzle;
use crate::rules::Cage;
use crate::text;

/// The colons in a whole code: three in `3x3::k:`, and one after each cell.
const COLONS: usize = 3 + 81;
/// The labels of givens start here, above those of any cage.
const FIRST_GIVEN_LABEL: usize = 128;

pub(crate) fn read(text: &str, lines: &mut Lines<impl Read>) -> Option<Parsed> {
    let mut code: String = text[text.find("3x3:")?..].split_whitespace().collect();
    if !code.split(':').nth(2)?.starts_with(char::is_alphabetic) {
        return None;
    }
    // Forums wrap the code, even in the middle of a number.
    while code.matches(':').count() < COLONS
        && code.len() < limit::WRAPPED_CODE
        && let Some(line) = lines.next_if(|text| goes_on(&code, text.trim()))
    {
        code.extend(line.text.split_whitespace());
    }
    Some(puzzle(before(&code, &['[', '<', '"'])))
}

fn goes_on(code: &str, next: &str) -> bool {
    let in_last_number = code.matches(':').count() == COLONS - 1 && !code.ends_with(':');
    next.starts_with(|symbol| matches!(symbol, '0'..='9' | ':'))
        && (!in_last_number || next.len() < 6)
}

fn puzzle(code: &str) -> Parsed {
    let fields: Vec<_> = code.trim_end_matches(':').split(':').collect();
    let numbers = match fields[..] {
        [_, "" | "d", "k", ref numbers @ ..] => numbers,
        [_, rule, kind, ..] => {
            let variant = Feature::Variant(format!("{rule}:{kind}"));
            return Err(ParseError::Unreadable(variant));
        }
        _ => &[],
    };
    let numbers: Vec<u16> = super::cage_numbers(numbers)?;
    let mut groups = builder::groups(Size::Nine, |cell| numbers[cell.index()]);
    groups.retain(|&(number, _)| number >= 256);
    let cage = |(number, cells): (u16, _)| Cage {
        sum: Some((number >> 8) as u8),
        cells,
    };
    let setup = builder::killer_setup(groups.into_iter().map(cage).collect(), fields[1] == "d");
    Ok(Puzzle::default().with_rules(setup)?)
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let mut numbers = PerCell::<usize>::default();
    for (label, cage) in puzzle.cages().iter().enumerate() {
        let Some(sum @ 1..) = cage.sum else {
            return Err(WriteError::CageWithoutSum(*cage));
        };
        for cell in cage.cells {
            numbers[cell] = usize::from(sum) << 8 | label;
        }
    }
    // The code has no givens, but a cage of one cell does the same job.
    for given in puzzle.givens.placements() {
        if numbers[given.cell] != 0 {
            return Err(WriteError::GivenInCage(given));
        }
        numbers[given.cell] =
            usize::from(given.digit.value()) << 8 | (FIRST_GIVEN_LABEL + given.cell.index());
    }
    Ok(format!("3x3::k:{}:", text::join(numbers.0, ":")))
}
