//! The forums' pencil-mark grid and SudoCue's `.sdx`: nine groups of digits in each row.

use super::table::TableRow;
use crate::format::builder;
use crate::format::error::{ParseError, Part, ReadError, WriteError};
use crate::grid::{Cell, Cells, Digits, Marks, PerCell};
use crate::puzzle::{Position, Puzzle};
use crate::rules::Rules;
use crate::solve;
use crate::text;

/// No classic puzzle with one solution has fewer givens.
const FEWEST_GIVENS: usize = 17;

/// The group of digits that is written for one cell.
struct CellField {
    digits: Digits,
    /// Written `u5`: placed by the player.
    is_placed: bool,
}

/// A 9×9 grid of pencil marks, in which a filled cell has just its digit.
pub(crate) struct MarkGrid {
    pub marks: Marks,
    /// The cells that are written as placed by the player.
    placed: Cells,
}

impl MarkGrid {
    fn new(fields: &[CellField]) -> Self {
        Self {
            marks: Marks::from_fn(|cell| fields[cell.index()].digits),
            placed: Cells::ALL.filter(|cell| fields[cell.index()].is_placed),
        }
    }

    /// Reads a line that holds all 81 groups.
    pub fn from_line(text: &str) -> Option<Self> {
        let fields = row(text).filter(|fields| fields.len() == 81)?;
        Some(Self::new(&fields))
    }

    /// Reads nine rows.
    pub fn from_rows(rows: &[TableRow]) -> Result<Self, ReadError> {
        let mut fields = Vec::new();
        for (line, n) in rows.iter().zip(1..) {
            let row =
                row(&line.text).ok_or_else(|| ParseError::NotPencilMarks(n).at(line.number))?;
            builder::check_count(Part::Row(n), row.len(), 9)
                .map_err(|error| error.at(line.number))?;
            fields.extend(row);
        }
        Ok(Self::new(&fields))
    }

    /// A game in progress, or a sukaku if there are too few givens or only the candidates leave a single solution.
    pub fn puzzle(&self) -> Puzzle {
        let game = self.game();
        let sukaku = Puzzle::from_candidates(self.marks);
        let is_proper = |puzzle| solve::solutions(puzzle).proper().is_ok();
        let is_sukaku = self.placed.is_empty()
            && (game.givens.filled().len() < FEWEST_GIVENS
                || (!is_proper(&game) && is_proper(&sukaku)));
        if is_sukaku { sukaku } else { game }
    }

    /// A cell with a single digit counts as a given, unless one of its peers still has that digit as a candidate.
    fn game(&self) -> Puzzle {
        let singles = PerCell(self.marks.0.map(Digits::only));
        let is_given = |cell| {
            let mut open_peers = (Rules::classic().peers(cell) - singles.filled()).iter();
            !open_peers.any(|peer| self.marks[peer].intersects(self.marks[cell]))
        };
        let givens = singles.within((!self.placed).filter(is_given));
        builder::game(givens, singles.within(self.placed), self.marks)
    }
}

/// The groups of one row. The signs and letters with which forum posts highlight groups are dropped.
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

/// Removes a row label such as `A` or `r1`. It stands alone before the first bar, where a box would have three groups.
fn without_label(text: &str) -> &str {
    match text.split_once('|') {
        Some((label, rest)) if label.trim().len() <= 2 && rest.matches('|').count() <= 3 => rest,
        _ => text,
    }
}

/// Is this a row of pencil marks, and not one of plain digits?
pub(crate) fn is_row(text: &str) -> bool {
    let is_marks = |group: &CellField| group.digits.len() > 1 || group.is_placed;
    row(text).is_some_and(|groups| groups.len() >= 7 && groups.iter().any(is_marks))
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let options = Position::new(puzzle).all_options();
    if let Some(cell) = Cells::ALL.filter(|cell| options[cell].is_empty()).first() {
        return Err(WriteError::NoCandidateLeft(cell));
    }
    let lengths = |column| (0..9).map(move |row| options[Cell::at(row, column)].len());
    let widths: [usize; 9] = std::array::from_fn(|column| lengths(column).max().unwrap_or(1));
    let border = |end: char, joint: &str| {
        let dashes = widths
            .chunks(3)
            .map(|stack| "-".repeat(stack.iter().sum::<usize>() + 6));
        format!("{end}{}{end}\n", text::join(dashes, joint))
    };
    let mut out = border('.', ".");
    for (n, row) in options.0.chunks(9).enumerate() {
        let group = |column: usize| format!("{:1$}", row[column].compact(), widths[column]);
        let stacks = [0, 3, 6].map(|first| text::join((first..first + 3).map(group), "  "));
        out += &format!("| {} |\n", stacks.join(" | "));
        if n == 2 || n == 5 {
            out += &border(':', "+");
        }
    }
    Ok(out + &border('\'', "'"))
}
