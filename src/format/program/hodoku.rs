//! HoDoKu's library line: `:technique:digits:grid:deleted:…`, where `+5` in the grid is a placed digit.
//! The grid may also stand alone.

use crate::format::error::{ParseError, Parsed, Part};
use crate::format::grid::line::SHORTEST_DAMAGED;
use crate::format::text::symbols::is_given;
use crate::grid::{Candidate, Cell, Cells, Digit, Values};
use crate::puzzle::{Position, Progress, Puzzle};

pub(crate) fn read(text: &str) -> Option<Parsed> {
    library_line(text).or_else(|| bare_grid(text))
}

fn library_line(text: &str) -> Option<Parsed> {
    let fields: Vec<_> = text.strip_prefix(':')?.splitn(5, ':').collect();
    let [code, _, grid, deleted, ..] = fields[..] else {
        return None;
    };
    let is_code = code.starts_with(|symbol: char| symbol.is_ascii_digit());
    is_code.then(|| puzzle(grid, deleted))
}

/// The grid and its deleted candidates alone, with any text around them.
fn bare_grid(text: &str) -> Option<Parsed> {
    if !text.contains(['+', ':']) {
        return None;
    }
    let is_grid = |run: &&str| run.len() >= SHORTEST_DAMAGED && run.contains(is_given);
    let grid = text
        .split(|symbol| !matches!(symbol, '0'..='9' | '.' | '+'))
        .find(is_grid)?;
    let after = text.split_once(grid)?.1.strip_prefix(':').unwrap_or("");
    let mut runs = after.split(|symbol| !matches!(symbol, '0'..='9' | ' '));
    let deleted = runs.next()?.trim();
    // One number after a plain grid is a count of solutions or a rating.
    let are_triples =
        deleted.contains(' ') && deleted.split_whitespace().all(|word| word.len() == 3);
    (grid.contains('+') || are_triples).then(|| puzzle(grid, deleted))
}

fn puzzle(grid: &str, deleted: &str) -> Parsed {
    let cells = grid.replace('+', "");
    let values = Values::parse(&cells)
        .ok_or_else(|| ParseError::Not81Digits(Part::Grid, cells.chars().count()))?;
    let placed: Cells = grid
        .match_indices('+')
        .enumerate()
        .filter_map(|(before, (at, _))| Cell::new(at - before))
        .collect();

    let mut candidates = *Position::new(&Puzzle::classic(values)).candidates();
    for triple in deleted.split_whitespace() {
        let digits: Option<Vec<_>> = triple.chars().map(Digit::from_char).collect();
        let Some(&[digit, row, column]) = digits.as_deref() else {
            return Err(ParseError::HodokuCandidate(triple.into()));
        };
        candidates.remove(Candidate::new(Cell::at(row.index(), column.index()), digit));
    }
    let progress = Progress {
        placed: values.within(placed),
        candidates: Some(candidates.into()),
        ..Progress::default()
    };
    Ok(Puzzle::classic(values.within(!placed)).with_progress(progress))
}
