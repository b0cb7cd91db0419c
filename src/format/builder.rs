//! Helpers that several formats use to build a puzzle from what they have parsed.

use super::error::{ClueError, Feature, ParseError, Parsed, Part};
use super::limit;
use crate::grid::{Candidate, Cell, Cells, Digit, Digits, Marks, PerCell, Size, Values};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::{Cage, Clue, ClueKind, Setup};
use crate::text;

/// The size with `side` cells in a row.
pub(super) fn size(side: usize) -> Parsed<Size> {
    Size::from_side(side).ok_or(ParseError::Unsupported(Feature::GridSize(side)))
}

/// A puzzle with the classic rules, in any size.
pub(super) fn classic(size: Size, givens: Values) -> Parsed {
    let setup = Setup {
        size,
        ..Setup::default()
    };
    Ok(Puzzle::classic(givens).with_rules(setup)?)
}

/// A 9×9 classic with a player's digits and marks.
pub(super) fn game(givens: Values, placed: Values, marks: Marks) -> Puzzle {
    Puzzle::classic(givens).with_progress(Progress::with_marks(&givens, placed, marks))
}

/// Cleans a setter's rules text. Line breaks stay, but control characters and repeated empty lines do not.
pub(super) fn rules_text(text: Option<&str>) -> Parsed<Option<String>> {
    let mut lines: Vec<String> = text.unwrap_or_default().lines().map(text::plain).collect();
    lines.dedup_by(|line, last| line.is_empty() && last.is_empty());
    let text = lines.join("\n").trim().to_owned();
    if text.chars().count() > limit::RULES_TEXT {
        return Err(ParseError::RulesTextTooLong);
    }
    Ok((!text.is_empty()).then_some(text))
}

/// Adds the rule of the whole grid with this name in Ninefold's files.
pub(super) fn add_rule(setup: &mut Setup, id: &str) -> Parsed<()> {
    if setup.add_rule(id) {
        Ok(())
    } else {
        Err(ParseError::Unsupported(Feature::Rule(id.into())))
    }
}

/// The number of each cell's region, as a digit. Without a jigsaw, no cell has one.
pub(crate) fn region_numbers(setup: &Setup) -> Values {
    let regions = setup.jigsaw.as_deref().unwrap_or_default();
    let index = |cell| regions.iter().position(|region| region.contains(cell));
    Values::from_fn(|cell| index(cell).map(Digit::from_index))
}

/// The digits of `values` that are not givens. It is an error if one contradicts a given.
pub(super) fn placed(givens: &Values, values: &Values) -> Parsed<Values> {
    let both = givens.filled() & values.filled();
    match both.iter().find(|&cell| givens[cell] != values[cell]) {
        Some(cell) => Err(ParseError::PlacedOverGiven(cell)),
        None => Ok(values.within(!givens.filled())),
    }
}

/// A 9×9 puzzle with these cages, and with both diagonals or neither.
pub(super) fn killer_setup(cages: Vec<Cage>, has_diagonals: bool) -> Setup {
    let diagonals = has_diagonals.then(|| Clue::diagonals(Size::Nine).into());
    Setup {
        cages,
        clues: diagonals.unwrap_or_default(),
        ..Setup::default()
    }
}

/// The clue for cells among which no digit repeats: a diagonal if they form one, or else an extra region.
pub(super) fn area_clue(size: Size, cells: Cells) -> Clue {
    let diagonal = Clue::diagonals(size)
        .into_iter()
        .find(|diagonal| diagonal.span() == cells);
    diagonal.unwrap_or_else(|| Clue::new(ClueKind::ExtraRegion, cells))
}

/// A clone's `cells`, each followed by its twin.
pub(super) fn twins(cells: Vec<Cell>, twins: Vec<Cell>) -> Parsed<Vec<Cell>> {
    if cells.len() != twins.len() {
        return Err(ClueError::TwinCount(cells.len(), twins.len()).into());
    }
    Ok(cells
        .into_iter()
        .zip(twins)
        .flat_map(<[Cell; 2]>::from)
        .collect())
}

/// A dot with this number in it.
pub(super) fn numbered(dot: Clue, number: u8) -> Clue {
    Clue {
        kind: dot.kind.with_number(),
        number: Some(number),
        ..dot
    }
}

/// Checks that `regions` cover the grid. Returns `None` if they are just the usual boxes.
pub(super) fn jigsaw(size: Size, regions: Vec<Cells>) -> Parsed<Option<Vec<Cells>>> {
    let boxes = parts(size, |cell| size.box_number(cell));
    if regions.iter().all(|region| boxes.contains(region)) {
        Ok(None)
    } else if regions.len() == size.side()
        && regions.iter().copied().collect::<Cells>() == size.cells()
    {
        Ok(Some(regions))
    } else {
        Err(ParseError::RegionCount(size))
    }
}

/// A sukaku's candidates, where a cell with none listed may hold any digit.
pub(super) fn sukaku(size: Size, listed: &Marks) -> Box<Marks> {
    Box::new(Marks::from_fn(|cell| {
        if listed[cell].is_empty() && size.cells().contains(cell) {
            size.digits()
        } else {
            listed[cell]
        }
    }))
}

/// Groups the cells that have the same key.
pub(super) fn groups<K: PartialEq>(size: Size, key: impl Fn(Cell) -> K) -> Vec<(K, Cells)> {
    let mut groups: Vec<(K, Cells)> = Vec::new();
    for cell in size.cells() {
        let key = key(cell);
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((key, cell.into())),
        }
    }
    groups
}

/// The grid's cells, grouped by a key.
pub(super) fn parts<K: PartialEq>(size: Size, key: impl Fn(Cell) -> K) -> Vec<Cells> {
    let groups = groups(size, key).into_iter();
    groups.map(|(_, cells)| cells).collect()
}

/// The cage of `cells`, in a format that stores a number in each cell: the sum in exactly one cell of a cage, and 0 in
/// the rest.
pub(super) fn cage_with_one_sum(cells: Cells, sum_at: impl Fn(Cell) -> u8) -> Parsed<Cage> {
    let heads = cells.filter(|cell| sum_at(cell) != 0);
    let sum = heads.only().map(sum_at);
    match sum {
        Some(_) => Ok(Cage { sum, cells }),
        None => Err(ParseError::SumCount(Cage { sum, cells }, heads.len())),
    }
}

/// Checks that `part` has as many cells as it should.
pub(super) fn check_count(part: Part, found: usize, expected: usize) -> Parsed<()> {
    if found == expected {
        Ok(())
    } else {
        Err(ParseError::CellCount(part, found, expected))
    }
}

/// Checks that a grid of this size has all of `cells`.
pub(super) fn check_cells(size: Size, part: Part, cells: Cells) -> Parsed<()> {
    match (cells - size.cells()).first() {
        Some(cell) => Err(ParseError::CellOffGrid(part, cell, size)),
        None => Ok(()),
    }
}

/// Checks that `values` use only the cells and digits of a grid of this size.
pub(super) fn check_digits(size: Size, part: Part, values: &Values) -> Parsed<()> {
    check_marks(size, part, &PerCell(values.0.map(Digits::from_iter)))
}

/// The same for marks.
pub(super) fn check_marks(size: Size, part: Part, marks: &Marks) -> Parsed<()> {
    for cell in Cells::ALL.filter(|cell| !marks[cell].is_empty()) {
        check_cells(size, part, cell.into())?;
        if let Some(digit) = (marks[cell] - size.digits()).first() {
            let mark = Candidate::new(cell, digit);
            return Err(ParseError::DigitTooLarge(part, mark, size));
        }
    }
    Ok(())
}
