//! Reads the puzzles of an input one at a time, and detects the format of each from its first line.

use std::io::Read;

use super::content::{Content, ReadItem};
use super::error::{ParseError, Parsed, ReadError, Warning};
use super::grid::pencil_marks::MarkGrid;
use super::grid::rows::{self, Grid};
use super::grid::{large, line, region_map, small_line};
use super::json::detection;
use super::killer::{compact, perfect_sudoku, sumocue};
use super::link::{self, Link};
use super::pending::{Layout, Pending};
use super::program::{hodoku, opensudoku, sdk, solo, sudokupad, unsupported};
use super::ron;
use super::text::lines::{Line, Lines};
use super::text::{brackets, rule_words, symbols};
use crate::grid::Values;
use crate::puzzle::Puzzle;

/// An iterator over the puzzles and errors of an input. It yields at least one item, since an input with no puzzle is
/// an error.
pub(crate) struct Reader<R> {
    lines: Lines<R>,
    pending: Pending,
    header: sdk::Header,
    /// The warning of the item that was yielded last.
    warning: Option<ReadError>,
    /// The error to yield if the input turns out to hold no item.
    error_if_empty: Option<ReadError>,
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Content, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.pending.ready.is_empty() {
            if self.pending.holds_single_line() && !self.lines.is_ready() {
                self.pending.release_now();
                break;
            }
            let Some(line) = self.lines.next() else {
                self.pending.flush();
                let error = self.lines.error.take().map(|error| (Err(error), None));
                self.pending.ready.extend(error);
                break;
            };
            let number = line.number;
            if let Err(error) = self.read_from(line) {
                self.push(Err(error), number);
            }
        }
        let error_if_empty = self.error_if_empty.take();
        let Some((item, warning)) = self.pending.ready.pop_front() else {
            return error_if_empty.map(Err);
        };
        self.warning = warning;
        Some(item)
    }

    /// The lower bound is a guess. It is 1 if the next item can be read without waiting for input.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let is_ready = !self.pending.ready.is_empty()
            || self.pending.holds_single_line()
            || self.lines.is_ready();
        (usize::from(is_ready), None)
    }
}

impl<R: Read> Reader<R> {
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            pending: Pending::default(),
            header: sdk::Header::default(),
            warning: None,
            error_if_empty: Some(ParseError::NoPuzzle.at(None)),
        }
    }

    /// Is there anything like a puzzle in the input, even a damaged one or one that Ninefold refuses?
    pub fn finds_puzzle(mut self) -> bool {
        self.error_if_empty = None;
        self.next().is_some()
    }

    /// The warning of the item that was yielded last: what was left out of it, or is in doubt.
    pub fn take_warning(&mut self) -> Option<ReadError> {
        self.warning.take()
    }

    /// Reads whatever starts on `line`, taking as many further lines as that needs.
    fn read_from(&mut self, mut line: Line) -> Result<(), ReadError> {
        let number = line.number;
        // The usual line of a large collection.
        if let Some(givens) = Values::parse(&line.text)
            && !line::starts_sukaku(line.text.as_bytes())
        {
            self.add_line(Puzzle::classic(givens), number);
            return Ok(());
        }
        let text = line.text.trim();
        if line::is_comment(text) {
            self.header.read(text);
        } else if number == 1 && unsupported::is_workbook(text) {
            self.lines.stop();
            return Err(ParseError::Workbook.at(None));
        } else if let Some(error) = unsupported::solver_string_error(text) {
            self.lines
                .skip_while_text(unsupported::continues_solver_string);
            return Err(error.at(number));
        } else if text.starts_with('{')
            && let Some(item) = sudokupad::read(text)
        {
            self.add(item, number);
        } else if sdk::starts(text) {
            let puzzle = sdk::read(number, &mut self.lines)?;
            self.pending
                .hold(self.header.apply(puzzle), Layout::Other, number);
        } else if opensudoku::starts(text) {
            for puzzle in opensudoku::read(line, &mut self.lines)? {
                self.push(puzzle.map(ReadItem::from), number);
            }
        } else if ron::starts(text, peek_after_bracket(&mut self.lines, text)) {
            let text = brackets::read_value(line, &mut self.lines)?;
            for puzzle in ron::read(&text, number)? {
                self.push(Ok(puzzle.into()), number);
            }
        } else if let Some(start) = detection::start(&line.text) {
            line.text.drain(..start);
            self.read_json(line)?;
        } else if !self.read_links(text, number) {
            self.read_text(line)?;
        }
        Ok(())
    }

    fn read_json(&mut self, first: Line) -> Result<(), ReadError> {
        let number = first.number;
        // A whole object on one line needs no search for its closing bracket.
        if let Some(puzzle) = detection::read_own(&first.text) {
            self.add(puzzle, number);
            return Ok(());
        }
        let text = brackets::read_value(first, &mut self.lines)?;
        match detection::read(&text, number) {
            Ok(entries) => entries
                .into_iter()
                .for_each(|entry| self.add(entry, number)),
            // An array in some other programming language. Without its brackets, it can be read as a plain grid.
            Err(_) if brackets::is_array(&text) => {
                brackets::put_back_without_brackets(&text, number, &mut self.lines)
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// True if the line's links gave a puzzle or an error.
    fn read_links(&mut self, text: &str, number: usize) -> bool {
        let links = link::read(text, &mut self.lines);
        if links.is_empty() {
            return false;
        }
        // Within a sentence, a link that cannot be read may only credit the source of a nearby puzzle. It then gives a
        // warning and not an error.
        let is_read = links.iter().any(|link| match link {
            Link::Puzzle(_) => true,
            Link::Unread(_) => !text.contains(' '),
            Link::Other => false,
        });
        let mut plain_givens: Vec<_> = text.split_whitespace().filter_map(Values::parse).collect();
        for link in links {
            match link {
                Link::Puzzle(item) => match *item {
                    Ok(ReadItem {
                        content: Content::Puzzle(puzzle),
                        warning: None,
                    }) if puzzle.is_classic() => {
                        plain_givens.retain(|givens| *givens != puzzle.givens);
                        self.add_line(puzzle, number);
                        self.warn_of_rule(&link::without_payloads(text), number);
                    }
                    item => self.add(item, number),
                },
                Link::Unread(error) if is_read => self.add(Err(error), number),
                Link::Unread(error) => {
                    self.pending.warn(error.clone().at(number));
                    self.set_error_if_empty(number, error);
                }
                Link::Other => self.set_error_if_empty(number, ParseError::UnknownLink),
            }
        }
        for givens in plain_givens.into_iter().filter(|_| is_read) {
            self.add_line(Puzzle::classic(givens), number);
        }
        is_read
    }

    fn set_error_if_empty(&mut self, number: usize, error: ParseError) {
        if self.error_if_empty.is_some() {
            self.error_if_empty = Some(error.at(number));
        }
    }

    /// Reads a line that is not a link, nor the start of JSON, RON or XML.
    fn read_text(&mut self, line: Line) -> Result<(), ReadError> {
        let number = line.number;
        let text = line.text.trim();
        if let Some(puzzle) = self.read_code(text) {
            self.add(puzzle.map(ReadItem::from), number);
        } else if self.read_line_of_cells(&line.text, number) {
            self.warn_of_rule(text, number);
        } else if let Some(size) = self.pending.held_size()
            && let Some(map) = region_map::read_letters(text, size, &mut self.lines)
        {
            self.pending.hold(map, Layout::Other, number);
        } else if let Some(cages) = self.pending.cages.read(text) {
            for cage in cages {
                self.pending.add_cage(cage, number);
            }
        } else if let Some(grid) = MarkGrid::from_line(text) {
            self.pending.hold_marks(&grid);
        } else {
            self.warn_of_rule(text, number);
            let may_be_cage = rule_words::may_be_cage(text);
            if !self.read_grid(line)? && may_be_cage {
                self.pending.warn(Warning::UnreadRule.at(number));
            }
        }
        Ok(())
    }

    /// Returns true if the line holds all the cells of a grid, or starts a grid that is wrapped over several lines or
    /// is too large to read.
    fn read_line_of_cells(&mut self, text: &str, number: usize) -> bool {
        let mut grids = line::read(text);
        let text = text.trim();
        let is_whole = grids.first().is_some_and(Result::is_ok);
        if !is_whole || line::starts_sukaku(text.as_bytes()) {
            let small = if is_whole {
                Vec::new()
            } else {
                small_line::read(text)
            };
            // A program that sent a small puzzle may be waiting for the answer, so the next line is read only if it has
            // arrived.
            let may_go_on = small.is_empty() || self.lines.is_ready();
            if may_go_on && let Some(puzzle) = line::read_wrapped(text, &mut self.lines) {
                grids = vec![puzzle];
            } else if may_go_on && let Some(error) = large::refuse(text, &mut self.lines) {
                grids = vec![Err(error)];
            } else if !(small.is_empty()
                || may_go_on && small_line::is_wide_row(self.lines.peek(0)))
            {
                grids = small.into_iter().map(Ok).collect();
            }
        }
        if grids.is_empty() {
            return false;
        }
        self.header = sdk::Header::default();
        let errors: Vec<_> = grids.extract_if(.., |grid| grid.is_err()).collect();
        self.pending
            .hold_all(grids.into_iter().flatten().collect(), Layout::Line, number);
        for error in errors {
            self.add(error.map(ReadItem::from), number);
        }
        true
    }

    /// Reads the formats that are one long code, which may be wrapped over several lines.
    fn read_code(&mut self, text: &str) -> Option<Parsed> {
        let lines = &mut self.lines;
        perfect_sudoku::read(text, lines)
            .or_else(|| sumocue::read(text, lines))
            .or_else(|| solo::read(text))
            .or_else(|| hodoku::read(&symbols::normalize(text)))
            .or_else(|| compact::read(text))
    }

    /// Reads a grid with a line for each row. Returns false if `line` is just text.
    fn read_grid(&mut self, line: Line) -> Result<bool, ReadError> {
        if !rows::starts(&line.text) {
            return Ok(false);
        }
        let number = line.number;
        self.lines.put_back(line);
        match rows::read(&mut self.lines)? {
            None => return Ok(false),
            Some(Grid::Digits(givens, warning)) => {
                let grid = self.header.apply(Puzzle::classic(givens));
                if self.pending.hold(grid, Layout::Grid, number)
                    && let Some(warning) = warning
                {
                    self.pending.warn(warning.at(number));
                }
            }
            Some(Grid::SideBySide(grids)) => self.pending.hold_all(grids, Layout::Grid, number),
            Some(Grid::Raw(board)) => match board.puzzle() {
                Some(puzzle) => {
                    let puzzle = self.header.apply(puzzle);
                    self.pending.hold(puzzle, Layout::Grid, number);
                }
                None => self.push(Ok(Content::Large(board, number).into()), number),
            },
            Some(Grid::Marks(grid)) => {
                self.header = sdk::Header::default();
                self.pending.hold_marks(&grid);
            }
        }
        Ok(true)
    }

    fn warn_of_rule(&mut self, text: &str, number: usize) {
        if rule_words::may_state_rule(text) {
            self.pending.warn(Warning::UnreadRule.at(number));
        }
    }

    fn add_line(&mut self, puzzle: Puzzle, number: usize) {
        self.header = sdk::Header::default();
        self.pending.hold(puzzle, Layout::Line, number);
    }

    fn add(&mut self, item: Parsed<ReadItem>, number: usize) {
        self.push(item.map_err(|error| error.at(number)), number);
    }

    fn push(&mut self, item: Result<ReadItem, ReadError>, number: usize) {
        self.header = sdk::Header::default();
        self.pending.push(item, number);
    }
}

/// If `text` is a lone opening bracket, which could start JSON or RON, the next line that is not empty or a comment.
fn peek_after_bracket(lines: &mut Lines<impl Read>, text: &str) -> Option<String> {
    const LOOKAHEAD: usize = 50;
    if !matches!(text, "[" | "(") {
        return None;
    }
    (0..LOOKAHEAD).find_map(|n| {
        let text = lines.peek(n)?.text.trim();
        (!text.is_empty() && !text.starts_with("//")).then(|| text.to_owned())
    })
}

/// Reads the first puzzle of a text in any format.
impl std::str::FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes())
            .next()
            .unwrap_or_else(|| Err(ParseError::NoPuzzle.at(None)))?
            .into_puzzle()
    }
}
