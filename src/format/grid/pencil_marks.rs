//! The forums' pencil-mark grid and SudoCue's `.sdx`: nine groups of digits in each row.

use crate::format::error::{ParseError, Part, WriteError};
use crate::grid::{Cell, Cells, Digits, HouseKind, Marks, PerCell, Values, words};
use crate::puzzle::{Position, Progress, Puzzle};
use crate::rules::Rules;
use crate::solve;

/// No classic puzzle has fewer.
const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Copy, Default)]
pub(crate) struct CellField {
    pub digits: Digits,
    /// Written `u5`: placed by the player.
    is_placed: bool,
}

pub(crate) type CellFields = PerCell<CellField>;

/// Posters decorate groups with signs and letters, which are dropped.
fn row(text: &str) -> Option<Vec<CellField>> {
    let group = |word: &str| {
        let digits: String = word.chars().filter(char::is_ascii_digit).collect();
        let parsed = Digits::parse(&digits)
            .filter(|parsed| parsed.len() == digits.len() && word.len() <= digits.len() + 3)?;
        Some(CellField {
            digits: parsed,
            is_placed: word.starts_with('u') && parsed.len() == 1,
        })
    };
    let is_sign =
        |word: &str| word.len() <= 2 && word.chars().all(|symbol| "*#+-<>^".contains(symbol));
    let words = without_label(text)
        .split([' ', '\t', '|', ':', ',', ';'])
        .filter(|word| !is_sign(word));
    let mut groups = Vec::new();
    for word in words {
        match group(word).filter(|group| !group.digits.is_empty()) {
            Some(group) => groups.push(group),
            // A remark may follow a whole row.
            None if groups.len() == 9 => break,
            None => return None,
        }
    }
    Some(groups)
}

/// All 81 groups in one line.
pub(crate) fn on_one_line(text: &str) -> Option<CellFields> {
    row(text)?.try_into().ok().map(PerCell)
}

/// A label such as `A` or `r1` stands alone before the first bar, where a box would have three groups.
fn without_label(text: &str) -> &str {
    match text.split_once('|') {
        Some((label, rest)) if label.trim().len() <= 2 && rest.matches('|').count() <= 3 => rest,
        _ => text,
    }
}

/// A row that cannot be a row of plain digits.
pub(crate) fn is_row(text: &str) -> bool {
    row(text).is_some_and(|groups| {
        groups.len() >= 7
            && groups
                .iter()
                .any(|group| group.digits.len() > 1 || group.is_placed)
    })
}

/// The error comes with the index of the row at fault.
pub(crate) fn groups<'a>(
    rows: impl Iterator<Item = &'a str>,
) -> Result<CellFields, (usize, ParseError)> {
    let mut groups = CellFields::default();
    for (n, text) in rows.enumerate() {
        let row = row(text).ok_or_else(|| (n, ParseError::NotPencilMarks(n + 1)))?;
        if row.len() != 9 {
            return Err((n, ParseError::CellCount(Part::Row(n + 1), row.len(), 9)));
        }
        groups.0[n * 9..][..9].copy_from_slice(&row);
    }
    Ok(groups)
}

/// The grid is a sukaku if it has no givens, or if it takes the candidates to leave one solution.
pub(crate) fn puzzle(groups: &CellFields) -> Puzzle {
    let game = game(groups);
    let mut sukaku = Puzzle::default();
    sukaku.sukaku = Some(Box::new(Marks::from_fn(|cell| groups[cell].digits)));
    let is_played = groups.0.iter().any(|group| group.is_placed);
    let needs_candidates = || {
        game.givens.filled().len() < FEWEST_GIVENS
            || (solve::solutions(&game).proper().is_err()
                && solve::solutions(&sukaku).proper().is_ok())
    };
    if !is_played && needs_candidates() {
        sukaku
    } else {
        game
    }
}

/// A lone digit counts as given, unless a cell that it sees still lists it.
fn game(groups: &CellFields) -> Puzzle {
    let lone = |cell: Cell| groups[cell].digits.only();
    let is_listed = |cell: Cell| {
        Rules::classic()
            .peers(cell)
            .iter()
            .any(|peer| lone(peer).is_none() && groups[peer].digits.intersects(groups[cell].digits))
    };
    let givens =
        Values::from_fn(|cell| lone(cell).filter(|_| !groups[cell].is_placed && !is_listed(cell)));
    let placed = Values::from_fn(|cell| lone(cell).filter(|_| groups[cell].is_placed));
    Puzzle::classic(givens).with_progress(Progress::with_marks(
        &givens,
        placed,
        Marks::from_fn(|cell| groups[cell].digits),
    ))
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let position = Position::new(puzzle);
    if let Some(cell) = Cells::ALL
        .iter()
        .find(|&cell| position.options(cell).is_empty())
    {
        return Err(WriteError::NoCandidateLeft(cell));
    }
    let widths: Vec<_> = HouseKind::Column
        .houses()
        .iter()
        .map(|column| {
            position
                .cells(column)
                .iter()
                .map(|cell| position.options(cell).len())
                .max()
                .unwrap_or(1)
        })
        .collect();
    let border = |end: char, joint: &str| {
        let dashes = widths
            .chunks(3)
            .map(|stack| "-".repeat(stack.iter().sum::<usize>() + 6));
        format!("{end}{}{end}\n", words::join(dashes, joint))
    };
    let mut out = border('.', ".");
    for row in 0..9 {
        let group = |column: usize| {
            format!(
                "{:1$}",
                position.options(Cell::at(row, column)).compact(),
                widths[column]
            )
        };
        out += &format!(
            "| {} |\n",
            words::join(
                [0, 3, 6].map(|from| words::join((from..from + 3).map(group), "  ")),
                " | "
            )
        );
        if row == 2 || row == 5 {
            out += &border(':', "+");
        }
    }
    Ok(out + &border('\'', "'"))
}
