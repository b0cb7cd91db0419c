//! Splits lines into a table of cells, in which [`detection`](super::detection) looks for the grid.

use crate::format::text::symbols::{self, CellRuns, is_blank, is_cell};

/// Stands for an empty field, which is a blank if it lies inside the grid.
pub(crate) const EMPTY: char = ' ';
/// Stands for a field that holds more than one character.
pub(crate) const TEXT: char = char::REPLACEMENT_CHARACTER;
/// A row with this many cells belongs to a 16×16 grid, even if a few are missing.
pub(crate) const WIDE_ROW: usize = 14;
/// Within a sentence, fewer cells than this are a number and not a row.
pub(crate) const SHORTEST_ROW: usize = 7;
/// What separates the fields of spreadsheets, Markdown and LaTeX.
const DELIMITERS: [char; 5] = [',', ';', '\t', '|', '&'];
/// What may start a remark after a row's last field.
const REMARK_SIGNS: [&str; 4] = ["#", "//", r"\\", "  "];
/// Nine cells, and a label on either side.
const LABELED_ROW: usize = 11;

#[derive(Clone)]
pub(crate) struct TableRow {
    pub text: String,
    /// The number of its line in the input.
    pub number: usize,
    /// The index of its line among those that the reader has not yet consumed.
    pub offset: usize,
    /// A border or a blank line comes before it.
    pub after_gap: bool,
    pub cells: Vec<char>,
    /// Words stand beside its cells.
    pub has_words: bool,
    pub role: RowRole,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RowRole {
    /// Shaped like most rows, so the grid must include it.
    Regular,
    /// Unlike the other rows: a title, a remark, or a row that is damaged.
    Irregular,
    /// Empty, a date or column labels. The grid may include it, but need not.
    Margin,
}

/// A way to split a line into cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Split {
    /// Every cell has a character, even a blank one, and separators are ignored.
    Words,
    /// A delimiter separates the cells, and an empty field is a blank.
    Fields(char),
    /// A cell is identified by its position in the line, and a space is a blank.
    Columns,
}

pub(crate) struct TextTable {
    pub split: Split,
    pub rows: Vec<TableRow>,
    /// Its rows end at their last digit, with trailing blanks left out.
    pub is_trimmed: bool,
}

impl Split {
    /// The ways to split these lines, the likeliest first.
    pub fn choices(block: &[TableRow]) -> Vec<Self> {
        let sample: Vec<_> = block
            .iter()
            .filter(|row| row.text.contains(is_cell))
            .take(9)
            .collect();
        let most = |test: &dyn Fn(&TableRow) -> bool| {
            sample.iter().filter(|row| test(row)).count() * 2 > sample.len()
        };
        if most(&|row| row.cells.iter().copied().any(is_blank)) {
            return vec![Self::Words];
        }
        let delimits = |&delimiter: &char| {
            // Bars may also stand between boxes only.
            let fewest = if delimiter == '|' { 9 } else { 4 };
            let has_blank = |row: &TableRow| {
                let fields = fields(&row.text, delimiter);
                fields.len() >= fewest && fields[1..fields.len() - 1].contains(&EMPTY)
            };
            most(&|row| row.text.contains(delimiter)) && sample.iter().any(|row| has_blank(row))
        };
        match DELIMITERS.into_iter().find(delimits) {
            Some(delimiter) => vec![Self::Fields(delimiter)],
            None if most(&|row| row.cells.len() < 9) => vec![Self::Words, Self::Columns],
            None => vec![Self::Words],
        }
    }
}

impl TextTable {
    /// The rows of `block` must already be split as [`Split::Words`].
    pub fn new(block: &[TableRow], split: Split) -> Self {
        let is_text = |&cell: &char| cell == TEXT || cell.is_alphabetic();
        let mut rows = block.to_vec();
        for row in &mut rows {
            row.cells = match split {
                Split::Words => continue,
                Split::Fields(delimiter) => fields(&row.text, delimiter),
                Split::Columns => row.text.chars().collect(),
            };
            row.has_words = row.cells.iter().any(is_text);
        }
        if split == Split::Words {
            remove_gaps(&mut rows, |row| row.cells.is_empty());
        }
        // Nine dashes are an empty row where dashes are the blanks, and a border elsewhere.
        let is_dashes =
            |row: &TableRow| symbols::words(&row.text).flat_map(str::chars).eq(['-'; 9]);
        let has_dash = |row: &TableRow| {
            row.cells.contains(&'-') && !is_dashes(row) && !symbols::is_date(row.text.trim())
        };
        if !rows.iter().any(has_dash) {
            remove_gaps(&mut rows, is_dashes);
        }
        assign_roles(&mut rows, split);
        let ends_in_blank =
            |row: &TableRow| row.role == RowRole::Regular && row.cells.last() == Some(&EMPTY);
        let is_trimmed = match split {
            Split::Words => false,
            Split::Fields(_) => !rows.iter().any(ends_in_blank),
            Split::Columns => true,
        };
        Self {
            split,
            rows,
            is_trimmed,
        }
    }
}

/// Removes the rows that are only gaps, and marks the row after each.
pub(crate) fn remove_gaps(rows: &mut Vec<TableRow>, is_gap: impl Fn(&TableRow) -> bool) {
    for n in 1..rows.len() {
        rows[n].after_gap |= is_gap(&rows[n - 1]);
    }
    rows.retain(|row| !is_gap(row));
}

fn assign_roles(rows: &mut [TableRow], split: Split) {
    let is_margin = |row: &TableRow| {
        !row.cells.iter().copied().any(is_cell)
            || counts_up(row.cells.iter().copied())
            || symbols::words(&row.text)
                .next()
                .is_some_and(symbols::is_date)
    };
    let shape = |row: &TableRow| {
        let width = (split == Split::Words).then_some(row.cells.len());
        (row.has_words, width)
    };
    let shapes: Vec<_> = rows
        .iter()
        .filter(|row| !is_margin(row))
        .map(shape)
        .take(9)
        .collect();
    let usual = shapes
        .iter()
        .max_by_key(|&one| shapes.iter().filter(|&other| other == one).count());
    for row in rows {
        row.role = if is_margin(row) {
            RowRole::Margin
        } else if Some(&shape(row)) == usual {
            RowRole::Regular
        } else {
            RowRole::Irregular
        };
    }
}

/// Do the cells count from 1 to 9 or from 0 to 8, as the labels of rows or columns do?
pub(crate) fn counts_up(cells: impl Iterator<Item = char> + Clone) -> bool {
    let cells = cells.filter(|&cell| is_cell(cell));
    cells.clone().eq('1'..='9') || cells.eq('0'..='8')
}

fn fields(text: &str, delimiter: char) -> Vec<char> {
    if text.trim_matches([' ', '`']).is_empty() {
        return Vec::new();
    }
    let cell = |field: &str| {
        let mut words = symbols::words(field).map(|word| symbols::cells_of(word).unwrap_or(word));
        match (words.next(), words.next()) {
            (None, _) => EMPTY,
            (Some(word), None) => word.parse().unwrap_or(TEXT),
            _ => TEXT,
        }
    };
    let mut cells: Vec<char> = without_remark(text, delimiter)
        .split(delimiter)
        .map(cell)
        .collect();
    // Past the grid, a remark goes on to the end of the row, with any numbers in it.
    if let Some(remark) = cells.iter().skip(9).position(|&cell| cell == TEXT) {
        cells.truncate(9 + remark + 1);
    }
    cells
}

fn without_remark(text: &str, delimiter: char) -> &str {
    let last = text.rfind(delimiter).map_or(text.len(), |at| at + 1);
    let starts = REMARK_SIGNS
        .into_iter()
        .filter_map(|sign| text[last..].find(sign));
    let (row, remark) = text.split_at(starts.min().map_or(text.len(), |start| last + start));
    let is_word = |word: &str| word.len() > 1 && symbols::cells_of(word).is_none();
    if symbols::words(remark).any(is_word) {
        row
    } else {
        text
    }
}

/// Splits a line as [`Split::Words`]. Returns its cells and whether other words stand beside them, or `None` if it cannot
/// be a row.
pub(crate) fn split_words(text: &str) -> Option<(Vec<char>, bool)> {
    let all: Vec<char> = symbols::words(text).flat_map(str::chars).collect();
    let known = all.iter().filter(|&&symbol| is_cell(symbol)).count();
    // The usual row, which needs no closer look.
    if all.len() == 9 && known == 9 && !text.contains(".0") {
        return Some((all, false));
    }
    let is_wide_cell = |&symbol: &char| is_cell(symbol) || matches!(symbol, 'A'..='G' | 'a'..='g');
    if all.len() == 16 && known < 16 && all.iter().all(is_wide_cell) {
        return Some((all, false));
    }
    if let Some(row) = whole_row(text) {
        // Nine words are just the nine cells, even if they are written as `5.0` or `None`.
        let has_words = all.len() > 9 && symbols::words(text).count() != 9;
        return Some((row.chars().collect(), has_words));
    }
    let runs = CellRuns::of(text);
    let has_words = runs.has_words;
    let longest: Vec<char> = runs.longest().concat().chars().collect();
    if !has_words {
        Some((longest, false))
    } else if (all.len() >= WIDE_ROW && all.iter().all(is_wide_cell))
        || (known >= SHORTEST_ROW && known + 2 >= all.len() && longest.len() < 9)
    {
        // A row with a stray letter is still a row, so that the error can name it.
        Some((all, false))
    } else {
        (longest.len() >= SHORTEST_ROW || is_sparse(text)).then_some((longest, true))
    }
}

/// Every row of nine cells on the line. A row's cells come in groups of equal length, which tells them from a number
/// beside them.
pub(crate) fn rows_of_nine(text: &str) -> Vec<String> {
    let mut rows = Vec::new();
    for words in CellRuns::of(text).runs {
        for group in words.chunk_by(|one, next| one.len() == next.len()) {
            let cells = group.concat();
            if cells.len().is_multiple_of(9) {
                let starts = (0..cells.len()).step_by(9);
                rows.extend(starts.map(|at| cells[at..at + 9].to_owned()));
            }
        }
    }
    rows
}

/// The one row of a line, within brackets if it has any.
fn whole_row(text: &str) -> Option<String> {
    let parts = text.split(['[', ']', '{', '}', '(', ')']).chain([text]);
    let mut rows = parts.map(rows_of_nine).find(|rows| !rows.is_empty())?;
    // A line with two rows is rejected, but a date or a number beside one row is ignored.
    if rows.len() > 1 {
        rows.retain(|row| !symbols::is_date(row) && row.contains(is_blank));
    }
    rows.pop().filter(|_| rows.is_empty())
}

/// Could this be a row whose blanks are not written, perhaps with a label or a remark?
fn is_sparse(text: &str) -> bool {
    let is_short = |word: &str| {
        word.len() <= 1 || symbols::cells_of(word).is_some_and(|cells| cells.len() == 1)
    };
    let fields = text.split(DELIMITERS).count();
    let is_long = |field: &&str| !symbols::words(field).all(is_short);
    let long = text.split(DELIMITERS).filter(is_long).count();
    let words = symbols::words(text).count();
    (long == 0 && words <= LABELED_ROW) || (fields >= 3 && long * 2 < fields)
}
