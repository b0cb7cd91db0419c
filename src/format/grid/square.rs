//! A board read from rows of symbols, before its size is known. One of 16×16 can only be checked.

use crate::format::builder;
use crate::grid::{Digit, HouseKind, Values, words};
use crate::puzzle::Puzzle;
use crate::rules::Setup;

/// A square board with 4, 6, 9 or 16 cells in a row. Symbols count from 1, and 0 is an empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub side: usize,
    pub symbols: Vec<u8>,
}

/// Symbols from 10 up are letters, as far as `G`.
const RADIX: u32 = 17;

impl Square {
    /// `None` if it is too large to be one, or a symbol is too large for it.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let size = builder::size(self.side).ok()?;
        if self
            .symbols
            .iter()
            .any(|&symbol| usize::from(symbol) > self.side)
        {
            return None;
        }
        let mut givens = Values::default();
        for (cell, &symbol) in size.cells().iter().zip(&self.symbols) {
            givens[cell] = Digit::new(symbol);
        }
        Puzzle::classic(givens)
            .with_rules(Setup {
                size,
                ..Setup::default()
            })
            .ok()
    }

    /// Each symbol that a house repeats: its cells, counted row by row from 0, and words such as "two Gs in box 1".
    pub fn repeats(&self) -> Vec<(Vec<usize>, String)> {
        let mut repeats = Vec::new();
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            for number in 0..self.side {
                for symbol in 1..=self.side as u8 {
                    let house = self.house(kind, number);
                    let cells: Vec<_> =
                        house.filter(|&cell| self.symbols[cell] == symbol).collect();
                    if cells.len() > 1 {
                        let count = words::number(cells.len());
                        let text = format!(
                            "{count} {}s in {} {}",
                            shown(symbol),
                            kind.noun(1),
                            number + 1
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

fn shown(symbol: u8) -> char {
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
        let square = Square { side: 16, symbols };
        assert_eq!(
            square.repeats(),
            [(vec![0, 51], "two Gs in box 1".to_owned())]
        );
    }
}
