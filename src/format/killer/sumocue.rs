//! SumoCue's code: `=18` starts a cage with that sum, and `+4` joins the cage of cell 4.

use std::io::Read;

use crate::format::builder::{self, groups};
use crate::format::error::{ParseError, Parsed};
use crate::format::limit;
use crate::format::text::lines::Lines;
use crate::format::text::symbols::before;
use crate::grid::{Cell, Size};
use crate::puzzle::Puzzle;
use crate::rules::Cage;

pub(crate) fn read(text: &str, lines: &mut Lines<impl Read>) -> Option<Parsed> {
    let mut code: String = text.split_once("SumoCueV1")?.1.split_whitespace().collect();
    while code.len() < limit::WRAPPED_CODE
        && let Some(line) = lines.next_if(|text| goes_on(&code, text.trim()))
    {
        code.extend(line.text.split_whitespace());
    }
    Some(puzzle(before(&code, &['[', '<', '"'])))
}

fn goes_on(code: &str, next: &str) -> bool {
    let is_whole = code.matches(['=', '+']).count() >= 81;
    next.starts_with(|symbol| matches!(symbol, '0'..='9' | '=' | '+' | 'J'))
        && (!is_whole || next.len() < 5)
}

fn puzzle(code: &str) -> Parsed {
    let mut setup = builder::killer_setup(Vec::new(), code.starts_with('D'));
    // In a jigsaw, each entry ends in `J` and its region.
    let entry = |text| str::split_once(text, 'J').unwrap_or((text, ""));
    let (numbers, regions): (Vec<_>, Vec<_>) = code.split(['=', '+']).skip(1).map(entry).unzip();
    let numbers: Vec<u8> = super::cage_numbers(&numbers)?;
    let is_sum_cell: Vec<bool> = code.matches(['=', '+']).map(|sign| sign == "=").collect();
    let sum_cell_of = |cell: Cell| {
        if is_sum_cell[cell.index()] {
            cell.index()
        } else {
            numbers[cell.index()].into()
        }
    };
    if code.contains('J') {
        let regions = builder::parts(Size::Nine, |cell| regions[cell.index()]);
        setup.jigsaw = builder::jigsaw(Size::Nine, regions)?;
    }
    for (sum_cell, cells) in groups(Size::Nine, sum_cell_of) {
        if is_sum_cell.get(sum_cell) != Some(&true) {
            return Err(ParseError::NoSumCell(cells));
        }
        if numbers[sum_cell] != 0 {
            let sum = Some(numbers[sum_cell]);
            setup.cages.push(Cage { sum, cells });
        }
    }
    Ok(Puzzle::default().with_rules(setup)?)
}
