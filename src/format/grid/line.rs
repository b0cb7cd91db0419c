//! A puzzle on one line: 81 cells, or the 729 candidates of a sukaku, with any text around them.

use std::io::Read;

use super::pencil_marks;
use crate::format::answer;
use crate::format::error::{ParseError, Parsed, Part};
use crate::format::text::lines::Lines;
use crate::format::text::symbols;
use crate::format::text::symbols::{is_blank, is_cell, is_given, normalize};
use crate::grid::{Candidate, Candidates, Digit, Marks, Values};
use crate::puzzle::Puzzle;
use crate::solve;

/// A run this long was meant as a puzzle.
pub(crate) const SHORTEST_DAMAGED: usize = 60;
/// So was a word this long, if nine tenths of it are cells.
const SHORTEST_DAMAGED_WORD: usize = 36;
/// A longer run is nearer to a sukaku's 729 than to 81.
const LONGEST_DAMAGED: usize = 400;
/// A wrapped line is longer than a row of any grid.
const SHORTEST_WRAPPED: usize = 18;
const SUKAKU: usize = 729;

pub(crate) fn is_comment(text: &str) -> bool {
    // Posters mark a group of candidates with `#` too.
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
        return Vec::from_iter(spread(&text).or_else(|| damaged(&text).map(Err)));
    }
    let rest = text.len() - runs.iter().map(|run| run.len()).sum::<usize>();
    runs.dedup();
    let mut grids: Vec<_> = runs.into_iter().map(|run| in_text(run, &text)).collect();
    if rest >= SHORTEST_DAMAGED {
        grids.extend(damaged(&text).map(Err));
    }
    // The solution must not stand in for a puzzle that is damaged.
    if grids.iter().any(Result::is_err) && grids.iter().flatten().all(answer::is_full) {
        grids.retain(Result::is_err);
    }
    grids
}

/// A run may have taken in points that are no blanks.
fn in_text(run: &str, text: &str) -> Parsed {
    counted(run).or_else(|fault| {
        // A spreadsheet may have made a number of a full grid.
        let digits: String = run.matches(is_given).collect();
        if digits.len() == 81 && run.len() < LONGEST_DAMAGED {
            return Ok(cells(&digits));
        }
        let Some((run, "." | "?" | "...")) = run.split_at_checked(81) else {
            return Err(fault);
        };
        // Where a sentence ends like a blank, only one solution shows that no cell is doubled.
        let puzzle = cells(run);
        let is_sentence = symbols::stretches(text).1;
        if is_sentence && solve::solutions(&puzzle).proper().is_ok() {
            Ok(puzzle)
        } else {
            Err(fault)
        }
    })
}

/// Borders are drawn with the same characters as blanks.
fn is_border(run: &str) -> bool {
    !run.contains(|symbol: char| symbol.is_ascii_digit()) && run.contains(['-', '*', '_'])
}

/// A puzzle that starts in `text` and goes on in the lines ahead, which are taken only if the count comes out exactly.
pub(crate) fn read_wrapped(text: &str, lines: &mut Lines<impl Read>) -> Option<Parsed> {
    let cells = |text: &str| {
        let text = normalize(text);
        let run = symbols::longest(symbols::stretches(&text).0).concat();
        (!run.is_empty() && !pencil_marks::is_row(&text) && !text.contains('|')).then_some(run)
    };
    let mut run = cells(text).filter(|run| run.len() >= SHORTEST_WRAPPED && !is_border(run))?;
    let wanted = if starts_sukaku(run.as_bytes()) {
        SUKAKU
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
    lines.nth(taken - 1);
    Some(counted(&run))
}

/// In a sukaku each digit stands in its own place among nine, and no cell is without one.
pub(crate) fn starts_sukaku(run: &[u8]) -> bool {
    let is_in_place = |(&symbol, digit): (&u8, u8)| symbol == digit || is_blank(symbol.into());
    run.chunks(9).all(|cell| {
        cell.iter().zip(b'1'..).all(is_in_place)
            && (cell.len() < 9 || cell.iter().any(|&symbol| is_given(symbol.into())))
    })
}

/// A long word that is nearly all cells must not be passed over as text, or results would no longer line up with the input.
fn damaged(text: &str) -> Option<ParseError> {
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
        None => miscount(word.len()),
    })
}

fn miscount(length: usize) -> ParseError {
    if length > LONGEST_DAMAGED {
        ParseError::SukakuCellCount(length)
    } else {
        ParseError::CellCount(Part::Puzzle, length, 81)
    }
}

/// `run` has at least 81 cells.
pub(crate) fn cells(run: &str) -> Puzzle {
    Puzzle::classic(Values::from_fn(|cell| {
        Digit::from_char(run.as_bytes()[cell.index()].into())
    }))
}

fn counted(run: &str) -> Parsed {
    match run.len() {
        81 => Ok(cells(run)),
        SUKAKU => sukaku(run),
        // Where zeros are the blanks, a last dot ends a sentence.
        82 if run.contains('0') && run.find('.') == Some(81) => Ok(cells(run)),
        length => Err(miscount(length)),
    }
}

/// All the cells on one line, but with something between them, or with spaces or empty fields as blanks.
fn spread(text: &str) -> Option<Parsed> {
    if text.len() < SHORTEST_DAMAGED || !text.contains(is_given) {
        return None;
    }
    let parted = text.replace('/', " ");
    let words = symbols::longest(symbols::stretches(&parted).0);
    let run = words.concat();
    // Without blanks, groups of digits are a row of pencil marks.
    if run.len() >= SHORTEST_DAMAGED
        && (run.contains(['.', '0', '_', '?']) || words.len() == run.len())
    {
        // Cells are grouped evenly, which tells them from a number beside them.
        let mut groups = words
            .chunk_by(|one, next| one.len() == next.len())
            .map(<[_]>::concat);
        return Some(counted(
            &groups.find(|group| group.len() == 81).unwrap_or(run),
        ));
    }
    let field = |field| match symbols::words(field).collect::<Vec<_>>()[..] {
        [] => Some("."),
        [word] => symbols::cells_of(word).filter(|cells| cells.len() == 1),
        _ => None,
    };
    let fields: Option<String> = text.split([',', ';', '\t']).map(field).collect();
    // With no more digits than a row has, it is a spreadsheet's row among empty columns.
    let is_row = |run: &str| run.len() != 81 && run.matches(is_given).count() <= SHORTEST_WRAPPED;
    if let Some(run) = fields.filter(|run| run.len() >= SHORTEST_DAMAGED && !is_row(run)) {
        return Some(counted(&run));
    }
    let spaces_are_blanks = text.len() == 81
        && words.len() > 9
        && text.chars().all(|symbol| symbol == ' ' || is_given(symbol));
    spaces_are_blanks.then(|| Ok(cells(text)))
}

fn sukaku(run: &str) -> Parsed {
    let mut allowed = Candidates::NONE;
    for (index, symbol) in run
        .chars()
        .enumerate()
        .filter(|&(_, symbol)| !is_blank(symbol))
    {
        let candidate = Candidate::from_index(index);
        if symbol != candidate.digit.to_char() {
            return Err(ParseError::MisplacedCandidate(symbol, candidate));
        }
        allowed.insert(candidate);
    }
    let mut puzzle = Puzzle::default();
    puzzle.sukaku = Some(Box::new(allowed.into()));
    Ok(puzzle)
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let Some(marks) = puzzle.sukaku.as_deref() else {
        return puzzle.givens.to_string();
    };
    let marks = Marks::from_fn(|cell| puzzle.givens[cell].map_or(marks[cell], Into::into));
    let symbol = |Candidate { cell, digit }| {
        if marks[cell].contains(digit) {
            digit.to_char()
        } else {
            '.'
        }
    };
    (0..SUKAKU).map(Candidate::from_index).map(symbol).collect()
}
