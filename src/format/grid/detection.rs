//! Finds a 9×9 grid inside a table that may also hold margins, labels and remarks.
//!
//! It tries every choice of nine evenly spaced rows and nine evenly spaced columns that includes all the digits and no
//! text. If several fit, it prefers one whose puzzle has a single solution, and then one with no conflict.

use super::table::{self, EMPTY, RowRole, SHORTEST_ROW, Split, TableRow, TextTable};
use crate::format::error::Warning;
use crate::format::text::symbols::{is_blank, is_cell};
use crate::grid::{Cell, Digit, Values};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::{self, Solutions};

/// The indices in the table of the grid's nine rows, or of its nine columns. An index lies outside the table if an
/// empty row or column was trimmed away.
type Axis = [isize; 9];

/// How many irregular rows may come before the grid: a title and a subtitle. More are taken for a grid of their own.
const MOST_TITLES: usize = 2;
/// The most empty rows that a puzzle can have at one edge: a band of three.
const MOST_EMPTY: isize = 3;

pub(crate) struct FoundGrid {
    pub givens: Values,
    /// The index of its last row in the table.
    pub last: usize,
    pub warning: Option<Warning>,
}

/// One way to lay the grid over the table.
struct Placement {
    givens: Values,
    rows: Axis,
    /// It reaches past the table's edge.
    overhangs: bool,
}

pub(crate) fn find(table: &TextTable) -> Option<FoundGrid> {
    let mut placements = all_placements(table);
    placements.sort_by_key(|placement| placement.overhangs);
    let solutions = |placement: &Placement| solve::solutions(&Puzzle::classic(placement.givens));
    let is_proper = |placement: &&Placement| solutions(placement).proper().is_ok();
    let is_valid =
        |placement: &&Placement| Rules::classic().conflicts(&placement.givens).is_empty();
    let inside = || placements.iter().filter(|placement| !placement.overhangs);
    let mut best: Vec<&Placement> = inside().collect();
    if placements.len() > 1 || best.is_empty() {
        let choices = [
            placements.iter().filter(is_proper).collect(),
            inside().filter(is_valid).collect(),
            best,
        ];
        best = choices.into_iter().find(|choice| !choice.is_empty())?;
    }

    let placement = best[0];
    let first = placement.rows[0].max(0) as usize;
    let last = (placement.rows[8] as usize).min(table.rows.len() - 1);

    let warning = if placement.overhangs {
        Some(Warning::MissingEdge)
    } else if best.get(1).is_some_and(|other| !other.overhangs) {
        Some(Warning::UnclearEdges)
    } else if !table.is_trimmed && is_ragged(&table.rows[first..=last]) {
        Some(Warning::RaggedRows)
    } else if has_extra_row(table, first, last) {
        Some(Warning::ExtraRow)
    } else if !is_plain_grid(&table.rows[first..=last])
        && matches!(solutions(placement), Solutions::None)
    {
        Some(Warning::UnsolvableAsRead)
    } else {
        None
    };
    Some(FoundGrid {
        givens: placement.givens,
        last,
        warning,
    })
}

fn is_plain(row: &TableRow) -> bool {
    row.role == RowRole::Regular && !row.has_words
}

/// Are these rows just nine cells each, with no words and no column that could be labels?
fn is_plain_grid(rows: &[TableRow]) -> bool {
    rows.iter().all(|row| is_plain(row) && row.cells.len() == 9)
        && !table::counts_up(rows.iter().map(|row| row.cells[0]))
}

/// Do the rows differ in length? The last does not count, since in a list it lacks the comma that ends the others.
fn is_ragged(rows: &[TableRow]) -> bool {
    let plain = rows.iter().rev().skip(1).filter(|row| is_plain(row));
    let widths: Vec<_> = plain.map(|row| row.cells.len()).collect();
    widths.iter().min() != widths.iter().max()
}

fn has_extra_row(table: &TextTable, first: usize, last: usize) -> bool {
    let after = table.rows.get(last + 1).filter(|row| !row.after_gap);
    table.rows[..first].iter().chain(after).any(|row| {
        let is_number = row.cells.iter().all(char::is_ascii_digit) && row.cells.len() < 9;
        row.role == RowRole::Irregular
            && !row.has_words
            && row.cells.len() >= SHORTEST_ROW
            && !is_number
    })
}

/// The placements that fit, one for each different grid.
fn all_placements(table: &TextTable) -> Vec<Placement> {
    let mut placements: Vec<Placement> = Vec::new();
    for row_axis in row_axes(table) {
        let rows = row_axis.map(|at| table.rows.get(usize::try_from(at).ok()?));
        let widths = rows.iter().flatten().map(|row| row.cells.len());
        let width = widths.max().unwrap_or(0);
        for columns in column_axes(table.split, &rows, width) {
            let Some(givens) = read(table, &rows, &columns) else {
                continue;
            };
            let overhangs = rows.iter().any(Option::is_none) || columns[8] >= width as isize;
            let placement = Placement {
                givens,
                rows: row_axis,
                overhangs,
            };
            match placements.iter_mut().find(|known| known.givens == givens) {
                Some(known) if known.overhangs && !overhangs => *known = placement,
                Some(_) => {}
                None => placements.push(placement),
            }
        }
    }
    placements
}

/// Every axis that includes the index `anchor`. Neighboring cells are up to `pitch` apart, and up to `spacer` further
/// between boxes.
fn axes(anchor: usize, pitch: isize, spacer: isize) -> impl Iterator<Item = Axis> {
    let spacings =
        (1..=pitch).flat_map(move |pitch| (0..=spacer).map(move |spacer| (pitch, spacer)));
    spacings.flat_map(move |(pitch, spacer)| {
        let place = move |n: isize| n * pitch + n / 3 * spacer;
        (0..9).map(move |before| {
            std::array::from_fn(|n| anchor as isize - place(before) + place(n as isize))
        })
    })
}

/// Exactly nine indices are an axis however they are spaced.
fn axis_of_nine(places: &[usize]) -> Option<Axis> {
    (places.len() == 9).then(|| std::array::from_fn(|n| places[n] as isize))
}

fn row_axes(table: &TextTable) -> Vec<Axis> {
    let rows = &table.rows;
    let required: Vec<_> = (0..rows.len())
        .filter(|&at| rows[at].role == RowRole::Regular)
        .collect();
    let Some(&anchor) = required.first() else {
        return Vec::new();
    };
    let (overhang, pitch, spacer) = match table.split {
        Split::Words => (0, 1, 0),
        Split::Fields(_) | Split::Columns => (MOST_EMPTY, 2, 1),
    };
    let is_within = |axis: &Axis| axis[0] >= -overhang && axis[8] < rows.len() as isize + overhang;
    let leaves_nothing_out = |axis: &Axis| {
        let end = rows.len().min(axis[8] as usize + 1);
        let mut left_out = (0..end)
            .filter(|&at| rows[at].role != RowRole::Margin && !axis.contains(&(at as isize)));
        let titles = left_out.clone().count();
        titles <= MOST_TITLES
            && left_out.all(|at| (at as isize) < axis[0])
            && ends_here(&rows[end..])
    };
    axes(anchor, pitch, spacer)
        .chain(axis_of_nine(&required))
        .filter(is_within)
        .filter(leaves_nothing_out)
        .collect()
}

/// Can a grid end just before these rows? It ends at a gap, at other text, or where a whole grid follows. That keeps a
/// missing row from shifting the later grids.
fn ends_here(rest: &[TableRow]) -> bool {
    let follows = |row: &&TableRow| !row.after_gap && row.role == RowRole::Regular;
    matches!(rest.iter().take(9).take_while(follows).count(), 0 | 9)
}

fn column_axes(split: Split, rows: &[Option<&TableRow>; 9], width: usize) -> Vec<Axis> {
    let column = |at: usize| {
        rows.iter()
            .flatten()
            .filter_map(move |row| row.cells.get(at).copied())
    };
    let is_required = |&at: &usize| column(at).any(is_cell) && !table::counts_up(column(at));
    let required: Vec<_> = (0..width).filter(is_required).collect();
    let (pitch, spacer) = match split {
        Split::Words => (1, 0),
        Split::Fields(_) => (1, 1),
        Split::Columns => (4, 4),
    };
    let covers =
        |axis: &Axis| axis[0] >= 0 && required.iter().all(|&at| axis.contains(&(at as isize)));
    match axis_of_nine(&required) {
        Some(axis) => vec![axis],
        None => axes(required.first().copied().unwrap_or(0), pitch, spacer)
            .filter(covers)
            .collect(),
    }
}

/// The givens where these rows and columns cross. `None` if any of those cells is not a digit or a blank.
fn read(table: &TextTable, rows: &[Option<&TableRow>; 9], columns: &Axis) -> Option<Values> {
    let mut givens = Values::default();
    for (down, row) in rows.iter().enumerate() {
        let Some(row) = row else { continue };
        for (across, &column) in columns.iter().enumerate() {
            let symbol = row.cells.get(column as usize).copied();
            let symbol = symbol.or(table.is_trimmed.then_some(EMPTY))?;
            if symbol != EMPTY && !is_blank(symbol) {
                givens[Cell::at(down, across)] = Some(Digit::from_char(symbol)?);
            }
        }
    }
    Some(givens)
}
