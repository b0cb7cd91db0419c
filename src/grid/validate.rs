//! The rules that filled cells break. A valid board need not be solvable.

use super::{Cage, Cell, Cells, Digit, HouseKind, Values, combinations, words};

/// A broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    /// Counted row by row from 0, on a board of any size.
    pub cells: Vec<usize>,
    /// Such as "two 5s in row 1".
    pub text: String,
}

/// A square board with boxes of 2×2, 3×3 or 4×4. Symbols count from 1, and 0 is an empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub box_side: usize,
    pub symbols: Vec<u8>,
}

impl Board {
    pub fn side(&self) -> usize {
        self.box_side * self.box_side
    }

    pub fn conflicts(&self) -> Vec<Conflict> {
        let (side, box_side) = (self.side(), self.box_side);
        let mut conflicts = Vec::new();
        for kind in HouseKind::ALL {
            for house in 0..side {
                let cells = (0..side).map(|n| match kind {
                    HouseKind::Row => house * side + n,
                    HouseKind::Column => n * side + house,
                    HouseKind::Box => {
                        (house / box_side * box_side + n / box_side) * side
                            + house % box_side * box_side
                            + n % box_side
                    }
                });
                self.repeats(
                    cells,
                    || format!("{} {}", kind.noun(1), house + 1),
                    &mut conflicts,
                );
            }
        }
        conflicts
    }

    fn repeats(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
        name: impl Fn() -> String,
        conflicts: &mut Vec<Conflict>,
    ) {
        let mut counts = [0; 17];
        for cell in cells.clone() {
            counts[usize::from(self.symbols[cell])] += 1;
        }
        for (symbol, count) in (0..).zip(counts).skip(1).filter(|&(_, count)| count > 1) {
            let shown = char::from_digit(symbol.into(), 17)
                .unwrap_or('?')
                .to_ascii_uppercase();
            conflicts.push(Conflict {
                cells: cells
                    .clone()
                    .filter(|&cell| self.symbols[cell] == symbol)
                    .collect(),
                text: format!("{} {shown}s in {}", words::number(count), name()),
            });
        }
    }
}

impl From<&Values> for Board {
    fn from(values: &Values) -> Self {
        Self {
            box_side: 3,
            symbols: values
                .0
                .iter()
                .map(|digit| digit.map_or(0, Digit::value))
                .collect(),
        }
    }
}

impl Conflict {
    /// The cells, on a 9×9 board.
    pub fn cell_set(&self) -> Cells {
        self.cells
            .iter()
            .filter_map(|&index| Cell::new(index))
            .collect()
    }
}

pub(crate) fn conflicts(values: &Values, cages: &[Cage]) -> Vec<Conflict> {
    let board = Board::from(values);
    let mut conflicts = board.conflicts();
    for cage in cages {
        let cells = cage.cells.iter().map(Cell::index);
        board.repeats(cells.clone(), || cage.to_string(), &mut conflicts);
        if let Some(text) = sum_fault(cage, values) {
            conflicts.push(Conflict {
                cells: cells.collect(),
                text,
            });
        }
    }
    conflicts
}

fn sum_fault(cage: &Cage, values: &Values) -> Option<String> {
    let (sum, size) = (i32::from(cage.sum?), cage.cells.len());
    let open = cage.cells.filter(|cell| values[cell].is_none()).len();
    let (so_far, placed) = (values.sum_of(cage.cells), values.digits_in(cage.cells));
    if combinations(sum - so_far, open)
        .iter()
        .any(|rest| !rest.intersects(placed))
    {
        return None;
    }
    Some(if open == 0 {
        format!("{cage} adds up to {so_far}")
    } else if combinations(sum, size).is_empty() {
        format!("{cage} cannot be made in {}", words::count(size, "cell"))
    } else if so_far >= sum {
        format!(
            "{cage} already has {so_far}, with {} to fill",
            words::count(open, "cell")
        )
    } else {
        let (digits, make) = (
            words::agree(open, "digit", "digits"),
            words::agree(open, "makes", "make"),
        );
        let how_many = if open == 1 {
            String::new()
        } else {
            format!("{} ", words::number(open))
        };
        format!(
            "{cage} needs {} more, and no {how_many}unused {digits} {make} that",
            sum - so_far
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(start: &str, cages: &[(u8, &str)]) -> Vec<String> {
        let values = Values::parse(&format!("{start:.<81}")).unwrap();
        let cages: Vec<_> = cages
            .iter()
            .map(|&(sum, cells)| Cage {
                sum: Some(sum),
                cells: Cells::parse(cells).unwrap(),
            })
            .collect();
        conflicts(&values, &cages)
            .into_iter()
            .map(|conflict| conflict.text)
            .collect()
    }

    #[test]
    fn a_repeat_is_named_in_each_house() {
        assert_eq!(texts("5...5", &[]), ["two 5s in row 1"]);
        assert_eq!(
            texts("5........5", &[]),
            ["two 5s in column 1", "two 5s in box 1"]
        );
    }

    #[test]
    fn an_unsolvable_board_can_be_valid() {
        assert!(texts("12345678.........9", &[]).is_empty());
    }

    #[test]
    fn cages_must_be_able_to_reach_their_sums() {
        let pair = [(10, "r1c1 r1c2")];
        assert!(texts("4", &pair).is_empty());
        assert_eq!(texts("45", &pair), ["the 10 cage at r1c1 adds up to 9"]);
        assert_eq!(
            texts("5", &pair),
            ["the 10 cage at r1c1 needs 5 more, and no unused digit makes that"]
        );
        assert_eq!(
            texts("", &[(18, "r1c1 r1c2")]),
            ["the 18 cage at r1c1 cannot be made in 2 cells"]
        );
        assert_eq!(
            texts("..3.........3", &[(6, "r1c3 r2c4")]),
            ["two 3s in the 6 cage at r1c3"]
        );
    }

    #[test]
    fn large_boards_use_letters() {
        let mut symbols = vec![0; 256];
        (symbols[0], symbols[51]) = (16, 16);
        assert_eq!(
            Board {
                box_side: 4,
                symbols
            }
            .conflicts()[0]
                .text,
            "two Gs in box 1"
        );
    }
}
