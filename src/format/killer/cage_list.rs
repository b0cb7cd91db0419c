//! Cages written one to a line, as people type them: `17 r1c2 r1c3`.

use crate::format::builder;
use crate::format::error::{ParseError, Parsed, Part, ReadError};
use crate::format::text::symbols;
use crate::grid::{Cell, Cells, Digit};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, SetupError};

/// Words that may stand around a cage's sum and cells.
const FILLERS: [&str; 9] = [
    "cage", "cages", "sum", "total", "cells", "in", "at", "of", "?",
];

/// The cage lines read since the last puzzle.
#[derive(Default)]
pub(crate) struct CageList {
    cages: Vec<Cage>,
    error: Option<ReadError>,
    /// The numbers of its first and last line.
    lines: Option<(usize, usize)>,
}

impl CageList {
    pub fn first_line(&self) -> Option<usize> {
        self.lines.map(|(first, _)| first)
    }

    /// Does this cage start the list of the next puzzle? It does if it overlaps this list and other lines come between.
    pub fn ends_before(&self, cage: &Parsed<Cage>, line: usize) -> bool {
        let overlaps = matches!(cage, Ok(cage) if self.caged().intersects(cage.cells));
        overlaps && self.lines.is_some_and(|(_, last)| line > last + 1)
    }

    pub fn add(&mut self, cage: Parsed<Cage>, line: usize) {
        self.lines = Some((self.first_line().unwrap_or(line), line));
        let cage = cage.and_then(|cage| match (self.caged() & cage.cells).first() {
            Some(cell) => Err(SetupError::OverlappingCages(cell).into()),
            None => Ok(cage),
        });
        match cage {
            Ok(cage) => self.cages.push(cage),
            Err(error) => _ = self.error.get_or_insert(error.at(line)),
        }
    }

    fn caged(&self) -> Cells {
        self.cages.iter().map(|cage| cage.cells).collect()
    }

    /// Gives `puzzle` these cages.
    pub fn apply(self, puzzle: Puzzle) -> Result<Puzzle, ReadError> {
        let (line, caged) = (self.first_line(), self.caged());
        if let Some(error) = self.error {
            return Err(error);
        }
        let killer = builder::check_cells(puzzle.rules().size(), Part::Cage, caged)
            .and_then(|()| Ok(puzzle.with_cages(self.cages)?));
        killer.map_err(|error| error.at(line))
    }

    /// The cages on a line, with `;` between several. `None` if it is other text.
    pub fn read(&self, text: &str) -> Option<Vec<Parsed<Cage>>> {
        if !text.contains(['c', 'C']) {
            return None;
        }
        let text = symbols::normalize(text).to_ascii_lowercase();
        let text = symbols::before(&text, &['#']);
        let text = text.split_once("//").map_or(text, |(cages, _)| cages);
        let parts = text.split(';').filter(|part| !part.trim().is_empty());
        let several: Option<Vec<_>> = parts.map(|part| self.cage(part)).collect();
        let cages = several.or_else(|| Some(vec![self.cage(text)?]));
        cages.filter(|cages| !cages.is_empty())
    }

    fn cage(&self, text: &str) -> Option<Parsed<Cage>> {
        // `r1c2 <> 7` and `r1c2 > r1c3` are no cages.
        if text.contains(['<', '>', '!']) {
            return None;
        }
        let words = symbols::words(text).flat_map(|word| word.split(['=', '+', '-', '*', '.']));
        let mut numbers = Vec::new();
        let mut names = Vec::new();
        let mut is_sum_first = false;
        for word in words.filter(|word| !word.is_empty() && !FILLERS.contains(word)) {
            if word.bytes().all(|byte| byte.is_ascii_digit()) {
                is_sum_first = names.is_empty();
                numbers.push(word);
            } else if is_cell_name(word) {
                names.push(word);
            } else {
                return None;
            }
        }
        // On its own, `r1c3 = 4` is a step of a solution.
        let is_step = !is_sum_first && names.len() == 1 && names[0].len() == "r1c1".len();
        if names.is_empty() || (is_step && (self.lines.is_none() || numbers.is_empty())) {
            return None;
        }
        match numbers[..] {
            [] => Some(cage(None, &names)),
            [sum] => Some(cage(Some(sum), &names)),
            // The first number is the cage's place in a numbered list.
            [number, sum] if number.parse() == Ok(self.cages.len() + 1) => {
                Some(cage(Some(sum), &names))
            }
            _ => self.lines.map(|_| Err(ParseError::SeveralSums)),
        }
    }
}

fn is_cell_name(word: &str) -> bool {
    word.starts_with('r')
        && word.contains('c')
        && word.contains(|symbol: char| symbol.is_ascii_digit())
        && !word.contains(|symbol| !matches!(symbol, 'r' | 'c' | '0'..='9'))
}

fn cage(sum: Option<&str>, names: &[&str]) -> Parsed<Cage> {
    let mut cells = Cells::NONE;
    for name in names.iter().flat_map(|name| name.split('r').skip(1)) {
        let named = cell_block(name).ok_or_else(|| ParseError::NotACell(format!("r{name}")))?;
        if let Some(cell) = (cells & named).first() {
            return Err(ParseError::RepeatedCell(Part::Cage, cell));
        }
        cells |= named;
    }
    let number = |sum: &str| {
        sum.parse()
            .map_err(|_| ParseError::ImpossibleSum(sum.into()))
    };
    let sum = sum.map(number).transpose()?.filter(|&sum| sum > 0);
    Ok(Cage { sum, cells })
}

/// The cells of a name without its `r`: `12c3` is rows 1 and 2 of column 3.
fn cell_block(name: &str) -> Option<Cells> {
    let indices = |text: &str| {
        let index = |symbol| Digit::from_char(symbol).map(Digit::index);
        let indices: Vec<_> = text.chars().map(index).collect::<Option<_>>()?;
        (!indices.is_empty() && indices.is_sorted_by(|one, next| one < next)).then_some(indices)
    };
    let (rows, columns) = name.split_once('c')?;
    let (rows, columns) = (indices(rows)?, indices(columns)?);
    let is_named = |cell: Cell| {
        rows.contains(&cell.row().number()) && columns.contains(&cell.column().number())
    };
    Some(Cells::ALL.filter(is_named))
}
