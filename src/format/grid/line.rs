//! A puzzle on one line: 81 cells, or the 729 candidates of a sukaku, with any text around them.
//!
//! A *run* is an unbroken string of digits and blanks.

use std::io::Read;

use super::pencil_marks;
use crate::format::answer;
use crate::format::error::{ParseError, Parsed, Part};
use crate::format::text::lines::Lines;
use crate::format::text::symbols::{self, CellRuns, is_blank, is_cell, is_given, normalize};
use crate::grid::{Candidate, Candidates, Cells, Digit, Values};
use crate::puzzle::Puzzle;
use crate::solve;

/// A run of this length was meant as a puzzle, so it is an error if it is not one.
pub(crate) const SHORTEST_DAMAGED: usize = 60;
/// The same for a word, if nine tenths of its characters are digits and blanks.
const SHORTEST_DAMAGED_WORD: usize = 36;
/// A run that is longer than this is taken for a damaged sukaku.
const LONGEST_DAMAGED: usize = 400;
/// The shortest piece of a wrapped puzzle. Anything shorter may be a row of a grid.
const SHORTEST_WRAPPED: usize = 18;
const SUKAKU_LENGTH: usize = 729;

pub(crate) fn is_comment(text: &str) -> bool {
    // Forum posts also use `#` to highlight a cell in a grid of pencil marks.
    (text.starts_with(['#', '%']) || text.starts_with("//")) && !pencil_marks::is_row(text)
}

/// Every grid on the line.
pub(crate) fn read(text: &str) -> Vec<Parsed> {
    if text.len() < SHORTEST_DAMAGED_WORD {
        return Vec::new();
    }
    let text = normalize(text);
    let runs = text.split(|symbol| !is_cell(symbol));
    let mut runs: Vec<_> = runs
        .filter(|run| run.len() >= SHORTEST_DAMAGED && !is_border(run))
        .collect();
    if runs.is_empty() {
        let grid = read_separated(&text).or_else(|| damaged_word_error(&text).map(Err));
        return Vec::from_iter(grid);
    }
    let rest = text.len() - runs.iter().map(|run| run.len()).sum::<usize>();
    runs.dedup();
    let read = |run| read_run_in_text(run, &text);
    let mut grids: Vec<_> = runs.into_iter().map(read).collect();
    if rest >= SHORTEST_DAMAGED {
        grids.extend(damaged_word_error(&text).map(Err));
    }
    // If the puzzle is damaged, its solution beside it must not be read in its place.
    if grids.iter().any(Result::is_err) && grids.iter().flatten().all(answer::is_full) {
        grids.retain(Result::is_err);
    }
    grids
}

/// Reads a run that may include punctuation, such as a decimal point or the end of a sentence, which looks like blanks.
fn read_run_in_text(run: &str, text: &str) -> Parsed {
    read_run(run).or_else(|error| {
        // A spreadsheet may have written a full grid as a number, with `.0` after it.
        let digits: String = run.matches(is_given).collect();
        if digits.len() == 81 && run.len() < LONGEST_DAMAGED {
            return Ok(cells(&digits));
        }
        let Some((run, "." | "?" | "...")) = run.split_at_checked(81) else {
            return Err(error);
        };
        // The extra characters may be punctuation, or a cell may have been typed twice. A single solution shows that
        // they are punctuation.
        let puzzle = cells(run);
        let is_sentence = CellRuns::of(text).has_words;
        let is_punctuation = is_sentence && solve::solutions(&puzzle).proper().is_ok();
        is_punctuation.then_some(puzzle).ok_or(error)
    })
}

/// Is the run a border, drawn with the characters that are also blanks?
fn is_border(run: &str) -> bool {
    !run.contains(|symbol: char| symbol.is_ascii_digit()) && run.contains(['-', '*', '_'])
}

/// A puzzle that starts in `text` and goes on in the lines ahead, which are taken only if the count comes out exactly.
pub(crate) fn read_wrapped(text: &str, lines: &mut Lines<impl Read>) -> Option<Parsed> {
    let cells = |text: &str| {
        let text = normalize(text);
        let run = CellRuns::of(&text).longest().concat();
        (!run.is_empty() && !pencil_marks::is_row(&text) && !text.contains('|')).then_some(run)
    };
    let mut run = cells(text).filter(|run| run.len() >= SHORTEST_WRAPPED && !is_border(run))?;
    let wanted = if starts_sukaku(run.as_bytes()) {
        SUKAKU_LENGTH
    } else {
        81
    };
    let mut taken = 0;
    while run.len() < wanted {
        let piece = cells(&lines.peek(taken)?.text)?;
        run += &piece;
        taken += 1;
        if piece.len() < SHORTEST_WRAPPED {
            break;
        }
    }
    if taken == 0 || run.len() != wanted {
        return None;
    }
    lines.skip_lines(taken);
    Some(read_run(&run))
}

/// Could this be the start of a sukaku? That has nine characters for each cell, with each candidate in its own
/// position, and at least one candidate.
pub(crate) fn starts_sukaku(run: &[u8]) -> bool {
    let is_in_place = |(&symbol, digit): (&u8, u8)| symbol == digit || is_blank(symbol.into());
    run.chunks(9).all(|cell| {
        cell.iter().zip(b'1'..).all(is_in_place)
            && (cell.len() < 9 || cell.iter().any(|&symbol| is_given(symbol.into())))
    })
}

/// The error for a long word that is nearly all digits and blanks. Skipping it as text would put a batch's results out
/// of step with its input.
fn damaged_word_error(text: &str) -> Option<ParseError> {
    let is_whole = |word: &str| {
        word.split(|symbol| !is_cell(symbol))
            .any(|run| run.len() >= SHORTEST_DAMAGED)
    };
    let is_mostly_cells = |word: &&str| {
        word.len() >= SHORTEST_DAMAGED_WORD
            && word.matches(is_cell).count() * 10 >= word.len() * 9
            && word.contains(is_given)
            && !is_whole(word)
    };
    let word = text
        .split([' ', '\t', ',', ';', '|', ':', '"'])
        .find(is_mostly_cells)?;
    Some(match word.chars().find(|&symbol| !is_cell(symbol)) {
        Some(stray) => ParseError::NotDigitOrBlank(Part::Puzzle, stray),
        None => cell_count_error(word.len()),
    })
}

fn cell_count_error(length: usize) -> ParseError {
    if length > LONGEST_DAMAGED {
        ParseError::SukakuCellCount(length)
    } else {
        ParseError::CellCount(Part::Puzzle, length, 81)
    }
}

/// The puzzle of the first 81 characters of `run`.
pub(crate) fn cells(run: &str) -> Puzzle {
    Puzzle::classic(Values::from_fn(|cell| {
        Digit::from_char(run.as_bytes()[cell.index()].into())
    }))
}

fn read_run(run: &str) -> Parsed {
    match run.len() {
        81 => Ok(cells(run)),
        SUKAKU_LENGTH => sukaku(run),
        // Where zeros are the blanks, a last dot ends a sentence.
        82 if run.contains('0') && run.find('.') == Some(81) => Ok(cells(run)),
        length => Err(cell_count_error(length)),
    }
}

/// All the cells on one line, but with something between them, or with spaces or empty fields as blanks.
fn read_separated(text: &str) -> Option<Parsed> {
    if text.len() < SHORTEST_DAMAGED || !text.contains(is_given) {
        return None;
    }
    let spaced = text.replace('/', " ");
    let words = CellRuns::of(&spaced).longest();
    let run = words.concat();
    // Without blanks, groups of digits are a row of pencil marks.
    if run.len() >= SHORTEST_DAMAGED
        && (run.contains(['.', '0', '_', '?']) || words.len() == run.len())
    {
        // The cells come in groups of equal length, which tells them from a number beside them.
        let groups = words.chunk_by(|one, next| one.len() == next.len());
        let whole = groups.map(<[_]>::concat).find(|group| group.len() == 81);
        return Some(read_run(&whole.unwrap_or(run)));
    }
    let field = |field| match symbols::words(field).collect::<Vec<_>>()[..] {
        [] => Some("."),
        [word] => symbols::cells_of(word).filter(|cells| cells.len() == 1),
        _ => None,
    };
    let fields: Option<String> = text.split([',', ';', '\t']).map(field).collect();
    // With so few digits, it is one row of a spreadsheet that has many empty columns.
    let is_row = |run: &str| run.len() != 81 && run.matches(is_given).count() <= SHORTEST_WRAPPED;
    if let Some(run) = fields.filter(|run| run.len() >= SHORTEST_DAMAGED && !is_row(run)) {
        return Some(read_run(&run));
    }
    let spaces_are_blanks = text.len() == 81
        && words.len() > 9
        && text.chars().all(|symbol| symbol == ' ' || is_given(symbol));
    spaces_are_blanks.then(|| Ok(cells(text)))
}

fn sukaku(run: &str) -> Parsed {
    let mut allowed = Candidates::NONE;
    for (index, symbol) in run.char_indices().filter(|&(_, symbol)| !is_blank(symbol)) {
        let candidate = Candidate::from_index(index);
        if symbol != candidate.digit.to_char() {
            return Err(ParseError::MisplacedCandidate(symbol, candidate));
        }
        allowed.insert(candidate);
    }
    Ok(Puzzle::from_candidates(allowed.into()))
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let Some(marks) = puzzle.sukaku.as_deref() else {
        return puzzle.givens.to_string();
    };
    let mut symbols = ['.'; SUKAKU_LENGTH];
    for cell in Cells::ALL {
        for digit in puzzle.givens[cell].map_or(marks[cell], Into::into) {
            symbols[Candidate::new(cell, digit).index()] = digit.to_char();
        }
    }
    String::from_iter(symbols)
}
