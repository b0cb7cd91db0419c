//! Streams the puzzles of an input, telling formats apart line by line.

use std::io::Read;

use super::content::{Content, ReadItem};
use super::error::{ParseError, Parsed, ReadError, Warning};
use super::grid::rows;
use super::grid::rows::Grid;
use super::grid::{large, line, pencil_marks, region_map, small_line};
use super::json::detection;
use super::killer::{compact, perfect_sudoku, sumocue};
use super::link::{self, Address};
use super::pending::{Arrangement, Pending};
use super::program::unsupported;
use super::program::{hodoku, opensudoku, sdk, solo, sudokupad};
use super::ron;
use super::text::lines::{Line, Lines};
use super::text::{brackets, rule_words, symbols};
use crate::grid::Values;
use crate::puzzle::Puzzle;

/// Gives at least one item: an input with no puzzle gives an error that says so.
pub(crate) struct Reader<R> {
    lines: Lines<R>,
    found: Pending,
    header: sdk::Header,
    /// That of the item given last.
    warning: Option<ReadError>,
    /// The error to give if nothing else turns up.
    if_empty: Option<ReadError>,
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Content, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.found.ready.is_empty() {
            if self.found.holds_lone_line() && !self.lines.is_ready() {
                self.found.hurry();
                break;
            }
            let Some(line) = self.lines.next() else {
                self.found.flush();
                self.found
                    .ready
                    .extend(self.lines.fault.take().map(|fault| (Err(fault), None)));
                break;
            };
            let number = line.number;
            if let Err(error) = self.read_from(line) {
                self.push(Err(error), number);
            }
        }
        let if_empty = self.if_empty.take();
        let Some((item, warning)) = self.found.ready.pop_front() else {
            return if_empty.map(Err);
        };
        self.warning = warning;
        Some(item)
    }

    /// The lower bound is only a guess: it says whether more input is at hand.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let is_at_hand =
            !self.found.ready.is_empty() || self.found.holds_lone_line() || self.lines.is_ready();
        (usize::from(is_at_hand), None)
    }
}

impl<R: Read> Reader<R> {
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            found: Pending::default(),
            header: sdk::Header::default(),
            warning: None,
            if_empty: Some(ParseError::NoPuzzle.at(None)),
        }
    }

    /// Is there anything like a puzzle in the input, even a damaged one or one that Ninefold refuses?
    pub fn finds_puzzle(mut self) -> bool {
        self.if_empty = None;
        self.next().is_some()
    }

    /// What was left out of the item given last, or is in doubt about it.
    pub fn take_warning(&mut self) -> Option<ReadError> {
        self.warning.take()
    }

    fn read_from(&mut self, mut line: Line) -> Result<(), ReadError> {
        let number = line.number;
        if let Some(givens) = Values::parse(&line.text)
            && !line::starts_sukaku(line.text.as_bytes())
        {
            self.add_line(Ok(Puzzle::classic(givens)), number);
            return Ok(());
        }
        let text = line.text.trim();
        if line::is_comment(text) {
            self.header.read(text);
        } else if number == 1 && unsupported::is_workbook(text) {
            self.lines.stop();
            return Err(ParseError::Workbook.at(None));
        } else if let Some(cause) = unsupported::solver_string(text) {
            while self
                .lines
                .next_if(unsupported::continues_solver_string)
                .is_some()
            {}
            return Err(cause.at(number));
        } else if text.starts_with('{')
            && let Some(reading) = sudokupad::read(text)
        {
            self.add(reading, number);
        } else if sdk::starts(text) {
            let puzzle = sdk::read(number, &mut self.lines)?;
            self.found
                .hold(self.header.apply(puzzle), Arrangement::Other, number);
        } else if opensudoku::starts(text) {
            for puzzle in opensudoku::read(line, &mut self.lines)? {
                self.push(puzzle.map(ReadItem::from), number);
            }
        } else if ron::starts(text, peek_if_open(&mut self.lines, text)) {
            let text = brackets::gather(line, &mut self.lines)?;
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
        // With a puzzle on each line, there is no end to look for.
        if let Some(puzzle) = detection::read_own(&first.text) {
            self.add(puzzle, number);
            return Ok(());
        }
        let text = brackets::gather(first, &mut self.lines)?;
        match detection::read(&text, number) {
            Ok(entries) => entries
                .into_iter()
                .for_each(|entry| self.add(entry, number)),
            // An array in some other language: without its brackets, it is a grid like any other.
            Err(_) if brackets::is_array(&text) => {
                brackets::put_back_bare(&text, number, &mut self.lines)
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
        // Among words, a link that is not read may only say where the puzzle beside it is from.
        let is_read = links.iter().any(|link| match link {
            Address::Puzzle(_) => true,
            Address::Unread(_) => !text.contains(' '),
            Address::Other => false,
        });
        let mut beside: Vec<_> = text.split_whitespace().filter_map(Values::parse).collect();
        for link in links {
            match link {
                Address::Puzzle(reading) => match *reading {
                    Ok(ReadItem {
                        content: Content::Puzzle(puzzle),
                        warning: None,
                    }) if puzzle.is_classic() => {
                        beside.retain(|givens| *givens != puzzle.givens);
                        self.add_line(Ok(puzzle), number);
                        self.warn_of_rule(&link::without_payloads(text), number);
                    }
                    reading => self.add(reading, number),
                },
                Address::Unread(cause) if is_read => self.add(Err(cause), number),
                Address::Unread(cause) => {
                    self.found.warn(cause.clone().at(number));
                    self.explain_if_empty(number, cause);
                }
                Address::Other => self.explain_if_empty(number, ParseError::UnknownLink),
            }
        }
        for givens in beside.into_iter().filter(|_| is_read) {
            self.add_line(Ok(Puzzle::classic(givens)), number);
        }
        is_read
    }

    fn explain_if_empty(&mut self, number: usize, cause: ParseError) {
        if let Some(error) = &mut self.if_empty {
            *error = cause.at(number);
        }
    }

    /// Reads a line that opens no document and is no link.
    fn read_text(&mut self, line: Line) -> Result<(), ReadError> {
        let number = line.number;
        let text = line.text.trim();
        if let Some(puzzle) = self.read_code(text) {
            self.add(puzzle.map(ReadItem::from), number);
            return Ok(());
        }

        if self.read_line_of_cells(&line.text, number) {
            self.warn_of_rule(text, number);
            return Ok(());
        }
        if let Some(size) = self.found.held_size()
            && let Some(map) = region_map::read_letters(text, size, &mut self.lines)
        {
            self.found.hold(map, Arrangement::Other, number);
            return Ok(());
        }

        let cages = self.found.cages.read(text);
        if !cages.is_empty() {
            cages
                .into_iter()
                .for_each(|cage| self.found.add_cage(cage, number));
            return Ok(());
        }
        if let Some(groups) = pencil_marks::on_one_line(text) {
            self.found.hold_marks(&groups);
            return Ok(());
        }
        self.warn_of_rule(text, number);
        let may_be_cage = rule_words::may_be_cage(text);
        if !self.read_grid(line)? && may_be_cage {
            self.found.warn(Warning::UnreadRule.at(number));
        }
        Ok(())
    }

    /// True if the line has all the cells of a grid, or starts one that is wrapped or too large.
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
            // A program that sends a small puzzle and waits for its answer must get it.
            let may_go_on = small.is_empty() || self.lines.is_ready();
            if may_go_on && let Some(puzzle) = line::read_wrapped(text, &mut self.lines) {
                grids = vec![puzzle];
            } else if may_go_on && let Some(cause) = large::refuse(text, &mut self.lines) {
                grids = vec![Err(cause)];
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
        let faults: Vec<_> = grids.extract_if(.., |grid| grid.is_err()).collect();
        self.found.hold_all(
            grids.into_iter().flatten().collect(),
            Arrangement::Line,
            number,
        );
        faults
            .into_iter()
            .for_each(|fault| self.add_line(fault, number));
        true
    }

    /// The formats that are one word, perhaps wrapped over several lines.
    fn read_code(&mut self, text: &str) -> Option<Parsed> {
        let lines = &mut self.lines;
        perfect_sudoku::read(text, lines)
            .or_else(|| sumocue::read(text, lines))
            .or_else(|| solo::read(text))
            .or_else(|| hodoku::read(&symbols::normalize(text)))
            .or_else(|| compact::read(text))
    }

    /// False if the line is passed over as text.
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
                if self.found.hold(grid, Arrangement::Grid, number)
                    && let Some(warning) = warning
                {
                    self.found.warn(warning.at(number));
                }
            }
            Some(Grid::SideBySide(grids)) => self.found.hold_all(grids, Arrangement::Grid, number),
            Some(Grid::Square(board)) => match Content::from_board(board, number) {
                Content::Puzzle(grid) => {
                    _ = self
                        .found
                        .hold(self.header.apply(grid), Arrangement::Grid, number)
                }
                large => self.push(Ok(large.into()), number),
            },
            Some(Grid::Marks(groups)) => {
                self.header = sdk::Header::default();
                self.found.hold_marks(&groups);
            }
        }
        Ok(true)
    }

    fn warn_of_rule(&mut self, text: &str, number: usize) {
        if rule_words::may_state_rule(text) {
            self.found.warn(Warning::UnreadRule.at(number));
        }
    }

    fn add_line(&mut self, puzzle: Parsed, number: usize) {
        match puzzle {
            Ok(puzzle) => {
                self.header = sdk::Header::default();
                self.found.hold(puzzle, Arrangement::Line, number);
            }
            Err(cause) => self.add(Err(cause), number),
        }
    }

    fn add(&mut self, reading: Parsed<ReadItem>, number: usize) {
        self.push(reading.map_err(|cause| cause.at(number)), number);
    }

    fn push(&mut self, item: Result<ReadItem, ReadError>, number: usize) {
        self.header = sdk::Header::default();
        self.found.push(item, number);
    }
}

/// The next line that says something, if `text` is a lone opening bracket and so tells nothing itself.
fn peek_if_open(lines: &mut Lines<impl Read>, text: &str) -> Option<String> {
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
