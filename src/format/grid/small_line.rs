//! A 4×4 or 6×6 on one line: 16 or 36 cells, with any text around them.

use super::raw::RawGrid;
use crate::format::text::lines::Line;
use crate::format::text::symbols::{self, CellRuns, is_cell};
use crate::puzzle::Puzzle;

/// No 4×4 with one solution has fewer givens.
const FEWEST_GIVENS: usize = 4;

/// Every such grid on the line.
pub(crate) fn read(text: &str) -> Vec<Puzzle> {
    if text.matches(char::is_numeric).count() < FEWEST_GIVENS || text.len() < 16 {
        return Vec::new();
    }
    let text = symbols::normalize(text).replace('/', " ");
    let words = CellRuns::of(&text);
    let has_words = words.has_words;
    let runs = text.split(|symbol| !is_cell(symbol));
    let mut grids: Vec<_> = runs.filter_map(|run| grid(run, has_words)).collect();
    if grids.is_empty() {
        grids.extend(grid(&words.longest().concat(), has_words));
    }
    // Within a sentence, a number of 16 or 36 digits counts as a puzzle only if it breaks no rule.
    let is_valid = |grid: &Puzzle| grid.rules().conflicts(&grid.givens).is_empty();
    if has_words && !grids.iter().any(is_valid) {
        grids.clear();
    }
    grids
}

fn grid(run: &str, is_in_sentence: bool) -> Option<Puzzle> {
    let side = [4, 6].into_iter().find(|side| {
        let stop = run.get(side * side..);
        stop == Some("") || (is_in_sentence && matches!(stop, Some("." | "?")))
    })?;
    let cells: Vec<char> = run.chars().take(side * side).collect();
    let rows: Vec<_> = cells.chunks(side).map(<[_]>::to_vec).collect();
    let grid = RawGrid::from_rows(&rows).ok()?.puzzle()?;
    (grid.givens.filled().len() >= FEWEST_GIVENS).then_some(grid)
}

/// Is the next line a row of a 16×16 grid, and not a 4×4 puzzle? Then so is the line before it.
pub(crate) fn is_wide_row(next: Option<&Line>) -> bool {
    let text = next.map_or("", |line| &line.text);
    symbols::words(text).map(str::len).sum::<usize>() == 16
        && symbols::words(text).all(|word| word.len() <= 4 || word.len() == 16)
        && read(text).is_empty()
}
