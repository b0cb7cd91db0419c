//! A board of any size as it was read from rows. A 16×16 board stays in this form, in which it can only be checked.

use super::table::{EMPTY, TEXT};
use crate::format::builder;
use crate::format::error::{ParseError, Parsed, Part};
use crate::format::text::symbols::is_blank;
use crate::grid::{Digit, HouseKind, Size};
use crate::puzzle::Puzzle;
use crate::text::Text;

/// A square board with 4, 6, 9 or 16 cells in a row. Symbols count from 1, and 0 is an empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RawGrid {
    pub side: usize,
    pub symbols: Vec<u8>,
}

/// Symbols from 10 up are letters, as far as `G`.
const RADIX: u32 = 17;

impl RawGrid {
    /// Reads 4, 6, 9 or 16 rows. An error comes with the index of its row.
    pub fn from_rows(rows: &[Vec<char>]) -> Result<Self, (usize, ParseError)> {
        let side = rows.len();
        let mut symbols = Vec::new();
        for (n, cells) in rows.iter().enumerate() {
            symbols.extend(read_row(cells, n + 1, side).map_err(|error| (n, error))?);
        }
        Ok(Self { side, symbols })
    }

    /// `None` for a 16×16 board, or if a symbol is too large for the board.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let size = Size::from_side(self.side)?;
        let givens = size.fill(self.symbols.iter().map(|&symbol| Digit::new(symbol)));
        let fits = |&symbol: &u8| usize::from(symbol) <= self.side;
        builder::classic(size, givens)
            .ok()
            .filter(|_| self.symbols.iter().all(fits))
    }

    /// Finds the symbols that repeat in a house. Returns the cells of each, counted row by row from 0, and a text such
    /// as "two Gs in box 1".
    pub fn repeats(&self) -> Vec<(Vec<usize>, Text)> {
        let mut repeats = Vec::new();
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            for number in 0..self.side {
                for symbol in 1..=self.side as u8 {
                    let house = self.house(kind, number);
                    let cells: Vec<_> =
                        house.filter(|&cell| self.symbols[cell] == symbol).collect();
                    if cells.len() > 1 {
                        let unit = tr!("house-numbered", noun = kind.noun(), numbers = number + 1);
                        let text = tr!(
                            "conflict-repeat",
                            count = cells.len(),
                            digit = to_char(symbol),
                            unit
                        );
                        repeats.push((cells, text));
                    }
                }
            }
        }
        repeats
    }

    fn house(&self, kind: HouseKind, number: usize) -> impl Iterator<Item = usize> {
        let side = self.side;
        let rows = side.isqrt();
        let columns = side / rows;
        (0..side).map(move |n| {
            let (row, column) = match kind {
                HouseKind::Row => (number, n),
                HouseKind::Column => (n, number),
                _ => (
                    number / rows * rows + n / columns,
                    number % rows * columns + n % columns,
                ),
            };
            row * side + column
        })
    }
}

/// The numbers in the `cells` of a row, with 0 for a blank. `row` counts from 1.
fn read_row(cells: &[char], row: usize, side: usize) -> Parsed<Vec<u8>> {
    let number = |&symbol: &char| match symbol.to_digit(side as u32 + 1) {
        _ if is_blank(symbol) || symbol == EMPTY => Ok(0),
        Some(value) => Ok(value as u8),
        None if symbol == TEXT => Err(ParseError::TextInRow { row, side }),
        None => Err(ParseError::SymbolInRow { row, symbol, side }),
    };
    let numbers = cells.iter().map(number).collect::<Parsed<_>>()?;
    builder::check_count(Part::Row(row), cells.len(), side)?;
    Ok(numbers)
}

fn to_char(symbol: u8) -> char {
    char::from_digit(symbol.into(), RADIX).map_or('?', |letter| letter.to_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_boards_use_letters() {
        let mut symbols = vec![0; 256];
        symbols[0] = 16;
        symbols[51] = 16;
        let square = RawGrid { side: 16, symbols };
        let [(cells, words)] = &square.repeats()[..] else {
            panic!()
        };
        assert_eq!(
            (&cells[..], words.to_string()),
            (&[0, 51][..], "two Gs in box 1".into())
        );
    }
}
