//! Boards that a link shortens by counting their runs of blanks: those of Sudoku Exchange, SudokuPad and puzz.link.

use crate::format::builder;
use crate::format::error::{Feature, ParseError, Parsed, Part};
use crate::format::json::cells::values;
use crate::grid::Size;
use crate::rules::{Clue, Setup};

/// In the alphabet 0-9, A-Z, a-x, character number `n` stands for the digit `n % 10` and `n / 10` blanks after it.
pub(crate) fn sudoku_exchange(board: &str) -> Parsed {
    unpack(Size::Nine, &board.replace('.', "0"), |symbol| {
        let n = ('0'..='9')
            .chain('A'..='Z')
            .chain('a'..='x')
            .position(|known| known == symbol)?;
        Some(format!("{}{}", n % 10, "0".repeat(n / 10)))
    })
}

/// What follows `scf` in SudokuPad's id: Sudoku Exchange's packing, then a `*` and any options.
pub(crate) fn sudokupad(id: &str) -> Parsed {
    let end = id.find(|symbol: char| !symbol.is_ascii_alphanumeric());
    let (board, rest) = id.split_at(end.unwrap_or(id.len()));
    let options = rest.strip_prefix('*').unwrap_or_default();
    let mut options = options.chars().peekable();
    let mut setup = Setup::default();
    let (mut title, mut author) = (String::new(), String::new());
    while let Some(option) = options.next() {
        match option {
            '*' => {}
            'x' => setup.clues.extend(Clue::diagonals(Size::Nine)),
            'w' => setup.clues.extend(Clue::windows(Size::Nine)),
            't' | 'a' => {
                let text = if option == 't' {
                    &mut title
                } else {
                    &mut author
                };
                // One star ends the text, and two are a star within it.
                while let Some(symbol) = options.next()
                    && (symbol != '*' || options.next_if_eq(&'*').is_some())
                {
                    text.push(symbol);
                }
            }
            _ if option.is_alphanumeric() => {
                return Err(ParseError::Unreadable(Feature::SudokuPadOption(option)));
            }
            _ => break,
        }
    }
    let puzzle = sudoku_exchange(board)?.with_rules(setup)?;
    Ok(puzzle.titled(Some(&title), Some(&author)))
}

/// `sudoku/9/9/…`, in which `g` to `z` stand for 1 to 20 blanks.
pub(crate) fn puzz_link(query: &str) -> Parsed {
    match query.trim_end_matches('/').split('/').collect::<Vec<_>>()[..] {
        ["sudoku" | "sudoku_edit", columns, rows, board] => {
            let side = columns.parse().ok().filter(|_| columns == rows);
            let side = side.ok_or_else(|| {
                ParseError::Unreadable(Feature::GridShape(columns.into(), rows.into()))
            })?;
            unpack(builder::size(side)?, board, |symbol| match symbol {
                '1'..='9' => Some(symbol.into()),
                'g'..='z' => Some("0".repeat(('g'..=symbol).count())),
                _ => None,
            })
        }
        [kind, _, _, ..] if !kind.starts_with("sudoku") => Err(ParseError::NotSudoku(kind.into())),
        _ => Err(ParseError::PuzzLinkPath),
    }
}

fn unpack(size: Size, board: &str, expand: impl Fn(char) -> Option<String>) -> Parsed {
    let expand = |symbol| expand(symbol).ok_or(ParseError::StrayCharacter(Part::LinkBoard, symbol));
    let cells: String = board.chars().map(expand).collect::<Parsed<_>>()?;

    builder::classic(size, values(size, Part::LinkBoard, &cells)?)
}
