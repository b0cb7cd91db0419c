//! Finds a 9×9 grid inside a table: nine evenly spaced rows and columns that take in every digit and no text.
//!
//! Whatever is left outside is margin, labels or remarks. Where several lattices fit, the puzzle itself decides.

use super::table::{self, Cut, EMPTY, RowRole, SHORTEST_ROW, TableRow, TextTable};
use crate::format::error::Warning;
use crate::format::text::symbols::{is_blank, is_cell};
use crate::grid::{Cell, Digit, Values};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::{self, Solutions};

/// Where the nine rows or columns lie. One that was trimmed away lies outside the table.
type LinePositions = [isize; 9];

/// A title and a subtitle. More odd rows than this are a grid of their own.
const MOST_TITLES: usize = 2;
/// Empty rows or columns before the first digit: a whole band is the most that a puzzle can leave.
const MOST_EMPTY: isize = 3;

pub(crate) struct Located {
    pub givens: Values,
    /// The index of its last row in the table.
    pub last: usize,
    pub warning: Option<Warning>,
}

struct GridPlacement {
    givens: Values,
    rows: LinePositions,
    /// It reaches past the table's edge.
    overhangs: bool,
}

pub(crate) fn find(table: &TextTable) -> Option<Located> {
    let mut fits = fits(table);
    fits.sort_by_key(|fit| fit.overhangs);
    let is_proper = |fit: &&GridPlacement| {
        solve::solutions(&Puzzle::classic(fit.givens))
            .proper()
            .is_ok()
    };
    let is_valid = |fit: &&GridPlacement| Rules::classic().conflicts(&fit.givens).is_empty();
    let inside = || fits.iter().filter(|fit| !fit.overhangs);
    let mut best: Vec<&GridPlacement> = inside().collect();
    if fits.len() > 1 || best.is_empty() {
        let choices = [
            fits.iter().filter(is_proper).collect(),
            inside().filter(is_valid).collect(),
            best,
        ];
        best = choices.into_iter().find(|choice| !choice.is_empty())?;
    }

    let fit = best[0];
    let first = fit.rows[0].max(0) as usize;
    let last = (fit.rows[8] as usize).min(table.rows.len() - 1);
    let is_unsolvable = || {
        matches!(
            solve::solutions(&Puzzle::classic(fit.givens)),
            Solutions::None
        )
    };
    let warning = if fit.overhangs {
        Some(Warning::MissingEdge)
    } else if best.get(1).is_some_and(|other| !other.overhangs) {
        Some(Warning::UnclearEdges)
    } else if !table.is_trimmed && is_ragged(&table.rows[first..=last]) {
        Some(Warning::RaggedRows)
    } else if has_extra_row(table, first, last) {
        Some(Warning::ExtraRow)
    } else if !is_bare(&table.rows[first..=last]) && is_unsolvable() {
        Some(Warning::UnsolvableAsRead)
    } else {
        None
    };
    Some(Located {
        givens: fit.givens,
        last,
        warning,
    })
}

/// Nothing had to be inferred about these rows, and no labels can have slipped in.
fn is_bare(rows: &[TableRow]) -> bool {
    let is_plain =
        |row: &TableRow| row.role == RowRole::Sure && row.cells.len() == 9 && !row.has_words;
    rows.iter().all(is_plain) && !table::counts_up(rows.iter().map(|row| row.cells[0]))
}

/// The last row does not count, since in a list it lacks the comma that ends the others.
fn is_ragged(rows: &[TableRow]) -> bool {
    let plain = rows
        .iter()
        .rev()
        .skip(1)
        .filter(|row| row.role == RowRole::Sure && !row.has_words);
    let widths: Vec<_> = plain.map(|row| row.cells.len()).collect();
    widths.iter().min() != widths.iter().max()
}

fn has_extra_row(table: &TextTable, first: usize, last: usize) -> bool {
    let after = table.rows.get(last + 1).filter(|row| !row.after_gap);
    table.rows[..first].iter().chain(after).any(|row| {
        let is_number = row.cells.iter().all(char::is_ascii_digit) && row.cells.len() < 9;
        row.role == RowRole::Odd && !row.has_words && row.cells.len() >= SHORTEST_ROW && !is_number
    })
}

/// Every different grid that a lattice gives.
fn fits(table: &TextTable) -> Vec<GridPlacement> {
    let mut fits: Vec<GridPlacement> = Vec::new();
    for row_axis in row_axes(table) {
        let rows = row_axis.map(|at| table.rows.get(usize::try_from(at).ok()?));
        let width = rows
            .iter()
            .flatten()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0);
        for columns in column_axes(table.cut, &rows, width) {
            let Some(givens) = read(table, &rows, &columns) else {
                continue;
            };
            let overhangs = rows.iter().any(Option::is_none) || columns[8] >= width as isize;
            match fits.iter_mut().find(|fit| fit.givens == givens) {
                Some(twin) if overhangs || !twin.overhangs => {}
                Some(twin) => {
                    *twin = GridPlacement {
                        givens,
                        rows: row_axis,
                        overhangs,
                    }
                }
                None => fits.push(GridPlacement {
                    givens,
                    rows: row_axis,
                    overhangs,
                }),
            }
        }
    }
    fits
}

/// The axes that pass through `anchor`, with up to `pitch` from cell to cell and up to `spacer` more between boxes.
fn axes(anchor: usize, pitch: isize, spacer: isize) -> impl Iterator<Item = LinePositions> {
    let spacings =
        (1..=pitch).flat_map(move |pitch| (0..=spacer).map(move |spacer| (pitch, spacer)));
    spacings.flat_map(move |(pitch, spacer)| {
        let place = move |n: isize| n * pitch + n / 3 * spacer;
        (0..9).map(move |before| {
            std::array::from_fn(|n| anchor as isize - place(before) + place(n as isize))
        })
    })
}

/// Just nine places need no even spacing.
fn exactly(places: &[usize]) -> Option<LinePositions> {
    <[usize; 9]>::try_from(places)
        .ok()
        .map(|places| places.map(|place| place as isize))
}

fn row_axes(table: &TextTable) -> Vec<LinePositions> {
    let rows = &table.rows;
    let sure: Vec<_> = (0..rows.len())
        .filter(|&at| rows[at].role == RowRole::Sure)
        .collect();
    let Some(&anchor) = sure.first() else {
        return Vec::new();
    };
    let is_spelled = table.cut == Cut::Words;
    let (overhang, pitch, spacer) = if is_spelled {
        (0, 1, 0)
    } else {
        (MOST_EMPTY, 2, 1)
    };
    let is_within =
        |axis: &LinePositions| axis[0] >= -overhang && axis[8] < rows.len() as isize + overhang;
    let leaves_nothing_out = |axis: &LinePositions| {
        let end = rows.len().min(axis[8] as usize + 1);
        let mut left_out = (0..end)
            .filter(|&at| rows[at].role != RowRole::Margin && !axis.contains(&(at as isize)));
        let titles = left_out.clone().count();
        titles <= MOST_TITLES
            && left_out.all(|at| (at as isize) < axis[0])
            && ends_here(&rows[end..])
    };
    axes(anchor, pitch, spacer)
        .chain(exactly(&sure))
        .filter(is_within)
        .filter(leaves_nothing_out)
        .collect()
}

/// A grid ends at a gap, at other text, or where a whole grid follows. So a missing row never shifts a later grid.
fn ends_here(rest: &[TableRow]) -> bool {
    let follows = |row: &&TableRow| !row.after_gap && row.role == RowRole::Sure;
    matches!(rest.iter().take(9).take_while(follows).count(), 0 | 9)
}

fn column_axes(cut: Cut, rows: &[Option<&TableRow>; 9], width: usize) -> Vec<LinePositions> {
    let column = |at: usize| {
        rows.iter()
            .flatten()
            .filter_map(move |row| row.cells.get(at).copied())
    };
    let is_sure = |&at: &usize| column(at).any(is_cell) && !table::counts_up(column(at));
    let sure: Vec<_> = (0..width).filter(is_sure).collect();
    let (pitch, spacer) = match cut {
        Cut::Words => (1, 0),
        Cut::Fields(_) => (1, 1),
        Cut::Columns => (4, 4),
    };
    let covers =
        |axis: &LinePositions| axis[0] >= 0 && sure.iter().all(|&at| axis.contains(&(at as isize)));
    match exactly(&sure) {
        Some(axis) => vec![axis],
        None => axes(sure.first().copied().unwrap_or(0), pitch, spacer)
            .filter(covers)
            .collect(),
    }
}

/// `None` if the lattice meets anything but digits and blanks.
fn read(
    table: &TextTable,
    rows: &[Option<&TableRow>; 9],
    columns: &LinePositions,
) -> Option<Values> {
    let mut givens = Values::default();
    for (down, row) in rows.iter().enumerate() {
        let Some(row) = row else { continue };
        for (across, &column) in columns.iter().enumerate() {
            let symbol = row
                .cells
                .get(column as usize)
                .copied()
                .or(table.is_trimmed.then_some(EMPTY))?;
            if symbol != EMPTY && !is_blank(symbol) {
                givens[Cell::at(down, across)] = Some(Digit::from_char(symbol)?);
            }
        }
    }
    Some(givens)
}
