//! Puts a puzzle together from the parts that several formats have in common.

use super::error::{Feature, ParseError, Parsed, Part};
use super::limit;
use crate::grid::{Candidate, Cell, Cells, Digit, Marks, Size, Values, words};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Clue, ClueKind, Setup};

/// The size with so many cells in a row.
pub(super) fn size(side: usize) -> Parsed<Size> {
    let size = Size::ALL.into_iter().find(|size| size.side() == side);
    size.ok_or(ParseError::Unsupported(Feature::GridSize(side)))
}

/// A setter's prose as plain text, with its line breaks and at most one empty line in a row.
pub(super) fn rules_text(text: Option<&str>) -> Parsed<Option<String>> {
    let mut lines: Vec<String> = text.unwrap_or_default().lines().map(words::plain).collect();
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

/// Refuses a cell or a digit that a small grid does not have. `owner` names it: "a cage".
pub(super) fn check_fit(size: Size, part: Part, marks: &Marks) -> Parsed<()> {
    for cell in Cells::ALL.filter(|cell| !marks[cell].is_empty()) {
        check_cells(size, part, cell.into())?;
        if let Some(digit) = (marks[cell] - size.digits()).first() {
            return Err(ParseError::DigitTooLarge(
                part,
                Candidate::new(cell, digit),
                size,
            ));
        }
    }
    Ok(())
}

/// Refuses a cell that a small grid does not have.
pub(super) fn check_cells(size: Size, part: Part, cells: Cells) -> Parsed<()> {
    match (cells - size.cells()).first() {
        Some(cell) => Err(ParseError::CellOffGrid(part, cell, size)),
        None => Ok(()),
    }
}

/// The regions of a jigsaw, from the number in each cell.
pub(super) fn regions(size: Size, numbers: &Values) -> Parsed<Vec<Cells>> {
    if let Some(cell) = (size.cells() - numbers.filled()).first() {
        return Err(ParseError::CellWithoutRegion(cell));
    }
    let region = |number| size.cells().filter(|cell| numbers[cell] == Some(number));
    Ok(size.digits().iter().map(region).collect())
}

/// The reverse of [`regions`].
pub(super) fn region_numbers(regions: &[Cells]) -> Values {
    let index = |cell| regions.iter().position(|region| region.contains(cell));
    Values::from_fn(|cell| index(cell).map(Digit::from_index))
}

/// The digits of `values` that are not givens.
pub(super) fn placed(givens: &Values, values: &Values) -> Parsed<Values> {
    let differs = |&cell: &Cell| {
        givens[cell].is_some() && values[cell].is_some() && givens[cell] != values[cell]
    };
    match Cells::ALL.iter().find(differs) {
        Some(cell) => Err(ParseError::PlacedOverGiven(cell)),
        None => Ok(Values::from_fn(|cell| {
            values[cell].filter(|_| givens[cell].is_none())
        })),
    }
}

pub(super) fn killer(givens: Values, cages: Vec<Cage>) -> Parsed {
    Ok(Puzzle::classic(givens).with_cages(cages)?)
}

/// A 9×9 setup with both diagonals, or with neither.
pub(super) fn setup(has_diagonals: bool) -> Setup {
    let clues = Clue::diagonals(Size::Nine)
        .into_iter()
        .filter(|_| has_diagonals)
        .collect();
    Setup {
        clues,
        ..Setup::default()
    }
}

/// Cells among which no digit repeats: a diagonal, or else an extra region.
pub(super) fn area_clue(size: Size, cells: Cells) -> Clue {
    let diagonal = Clue::diagonals(size)
        .into_iter()
        .find(|diagonal| diagonal.span() == cells);
    diagonal.unwrap_or_else(|| Clue::new(ClueKind::ExtraRegion, cells))
}

/// The number of a cell's box, from 0.
pub(super) fn box_number(size: Size, cell: Cell) -> usize {
    let (rows, columns) = size.box_shape();
    cell.row().number() / rows * (size.side() / columns) + cell.column().number() / columns
}

/// `None` if the regions are the plain boxes.
pub(super) fn jigsaw(size: Size, regions: Vec<Cells>) -> Parsed<Option<Vec<Cells>>> {
    let is_box = |region: &Cells| {
        (0..size.side())
            .any(|number| *region == size.cells().filter(|cell| box_number(size, cell) == number))
    };
    if regions.iter().all(is_box) {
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
pub(super) fn groups<K: PartialEq>(key: impl Fn(Cell) -> K) -> Vec<(K, Cells)> {
    let mut groups: Vec<(K, Cells)> = Vec::new();
    for cell in Cells::ALL {
        let key = key(cell);
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((key, cell.into())),
        }
    }
    groups
}

/// The cage of `cells`, exactly one of which must carry a sum.
pub(super) fn cage_with_one_sum(cells: Cells, sum_at: impl Fn(Cell) -> u8) -> Parsed<Cage> {
    let heads = cells.filter(|cell| sum_at(cell) != 0);
    let head = heads
        .only()
        .ok_or_else(|| ParseError::SumCount(Cage { sum: None, cells }, heads.len()))?;
    Ok(Cage {
        sum: Some(sum_at(head)),
        cells,
    })
}

/// Checks that `part` has as many cells as it should.
pub(super) fn check_count(part: Part, found: usize, expected: usize) -> Parsed<()> {
    if found == expected {
        Ok(())
    } else {
        Err(ParseError::CellCount(part, found, expected))
    }
}
