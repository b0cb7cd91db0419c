//! SadMan's and SudoCue's `.sdk`: header lines, then nine rows or sections.

use std::io::Read;

use crate::format::builder;
use crate::format::error::{ParseError, Part, ReadError};
use crate::format::grid::raw::RawGrid;
use crate::format::grid::rows;
use crate::format::text::lines::{Line, Lines};
use crate::format::text::rule_words;
use crate::grid::{Digit, Digits, Marks, Size, Values};
use crate::puzzle::Puzzle;
use crate::text;

/// The author and title lines seen since the last puzzle.
#[derive(Default)]
pub(crate) struct Header {
    title: Option<String>,
    author: Option<String>,
    /// Counts lines such as `#ARuud`: one alone may be a comment that happens to start with that letter.
    evidence: usize,
}

impl Header {
    /// The `evidence` at which the lines count as a header. One line with a space after its key is enough.
    const CONVINCING: usize = 2;

    pub fn read(&mut self, line: &str) {
        let Some((key, value)) = line.split_at_checked(2) else {
            return;
        };
        match key {
            "#A" => self.author = Some(value.to_owned()),
            "#D" | "% " => self.title = Some(value.to_owned()),
            "#B" | "#C" | "#S" | "#L" | "#U" => {}
            _ => return,
        }
        self.evidence += if value.starts_with(' ') || key == "% " {
            Self::CONVINCING
        } else {
            1
        };
    }

    pub fn apply(&mut self, puzzle: Puzzle) -> Puzzle {
        let header = std::mem::take(self);
        if header.evidence < Self::CONVINCING {
            puzzle
        } else {
            puzzle.titled(header.title.as_deref(), header.author.as_deref())
        }
    }
}

pub(crate) fn starts(text: &str) -> bool {
    text.eq_ignore_ascii_case("[Puzzle]")
}

/// Reads the sections after the `[Puzzle]` on line `number`.
pub(crate) fn read(number: usize, lines: &mut Lines<impl Read>) -> Result<Puzzle, ReadError> {
    let givens = values(number, lines)?;
    let mut placed = Values::default();
    let mut marks = Marks::default();
    loop {
        lines.skip_while_text(|text| text.trim().is_empty());
        let is_section = |text: &str| {
            text.trim().starts_with('[')
                && text.chars().skip(1).take(2).all(char::is_alphabetic)
                && !starts(text.trim())
                && !rule_words::names_rule(text)
                && !text.to_lowercase().contains("cage")
        };
        let Some(heading) = lines.next_if(is_section) else {
            break;
        };
        match heading.text.trim().to_ascii_lowercase().as_str() {
            "[state]" => {
                placed = builder::placed(&givens, &values(heading.number, lines)?)
                    .map_err(|error| error.at(heading.number))?
            }
            "[pencilmarks]" => marks = pencil_marks(heading.number, lines)?,
            _ => lines.skip_while_text(|text| !text.trim().starts_with(['[', '#'])),
        }
    }
    Ok(builder::game(givens, placed, marks))
}

fn nine_lines(heading: usize, lines: &mut Lines<impl Read>) -> Result<Vec<Line>, ReadError> {
    let section = std::iter::from_fn(|| lines.next_if(|text| !text.trim().starts_with('[')));
    let rows: Vec<_> = section
        .filter(|line| !line.text.trim().is_empty())
        .take(9)
        .collect();
    if rows.len() < 9 {
        return Err(ParseError::RowCount(Part::Section, rows.len(), 9).at(heading));
    }
    Ok(rows)
}

fn values(heading: usize, lines: &mut Lines<impl Read>) -> Result<Values, ReadError> {
    let rows = nine_lines(heading, lines)?;
    let cells = |line: &Line| line.text.split_whitespace().flat_map(str::chars).collect();
    let cells: Vec<_> = rows.iter().map(cells).collect();
    let board = RawGrid::from_rows(&cells).map_err(|(n, error)| error.at(rows[n].number))?;
    Ok(Size::Nine.fill(board.symbols.into_iter().map(Digit::new)))
}

fn pencil_marks(heading: usize, lines: &mut Lines<impl Read>) -> Result<Marks, ReadError> {
    let mut marks = Marks::default();
    for (row, line) in marks.0.chunks_mut(9).zip(nine_lines(heading, lines)?) {
        let fields = line.text.split(',').map(str::trim);
        let fields: Option<Vec<_>> = fields.map(Digits::parse).collect();
        let fields = fields.filter(|fields| fields.len() == 9);
        row.copy_from_slice(&fields.ok_or_else(|| ParseError::SdkPencilMarks.at(line.number))?);
    }
    Ok(marks)
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let mut lines: Vec<String> = Vec::new();
    lines.extend(puzzle.author.as_ref().map(|author| format!("#A {author}")));
    lines.extend(puzzle.title.as_ref().map(|title| format!("#D {title}")));
    lines.push("[Puzzle]".into());
    lines.extend(rows::plain(Size::Nine, &puzzle.givens));
    if puzzle.progress.is_some() {
        lines.push("[State]".into());
        lines.extend(rows::plain(Size::Nine, &puzzle.values()));
        if let Some(marks) = puzzle.center_marks() {
            lines.push("[PencilMarks]".into());
            let row = |row: &[Digits]| text::join(row.iter().map(|digits| digits.compact()), ",");
            lines.extend(marks.0.chunks(9).map(row));
        }
    }
    lines.join("\n") + "\n"
}
