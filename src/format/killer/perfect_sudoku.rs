//! The killer forums' `3x3::k:` code: for each cell, its cage's sum times 256 plus a label.

use std::io::Read;

use crate::format::builder;
use crate::format::error::{Feature, ParseError, Parsed, Part, WriteError};
use crate::format::limit;
use crate::format::text::lines::Lines;
use crate::grid::{PerCell, Size, words};
use crate::puzzle::Puzzle;
use crate::rules::Cage;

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
    while code.matches(':').count() < COLONS && code.len() < limit::WRAPPED_CODE {
        let in_last_number = code.matches(':').count() == COLONS - 1 && !code.ends_with(':');
        let goes_on = |text: &str| {
            text.trim()
                .starts_with(|symbol| matches!(symbol, '0'..='9' | ':'))
                && (!in_last_number || text.trim().len() < 6)
        };
        let Some(line) = lines.next_if(goes_on) else {
            break;
        };
        code.extend(line.text.split_whitespace());
    }
    Some(puzzle(
        code.split(['[', '<', '"']).next().unwrap_or_default(),
    ))
}

fn puzzle(code: &str) -> Parsed {
    let fields: Vec<_> = code.trim_end_matches(':').split(':').collect();
    let numbers = match fields[..] {
        [_, "" | "d", "k", ref numbers @ ..] => numbers,
        [_, rule, kind, ..] => {
            return Err(ParseError::Unreadable(Feature::Variant(format!(
                "{rule}:{kind}"
            ))));
        }
        _ => &[],
    };
    let number = |field: &&str| {
        field
            .parse()
            .map_err(|_| ParseError::NotCageNumber((*field).into()))
    };
    let numbers: Vec<u16> = numbers.iter().map(number).collect::<Parsed<_>>()?;
    builder::check_count(Part::KillerCode, numbers.len(), 81)?;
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
        let sum = cage
            .sum
            .filter(|&sum| sum > 0)
            .ok_or(WriteError::CageWithoutSum(*cage))?;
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
    Ok(format!("3x3::k:{}:", words::join(numbers.0, ":")))
}
