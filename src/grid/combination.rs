//! The sets of different digits that make a sum, and whether they fit on given cells.

use std::sync::LazyLock;

use super::{Cells, Digits};

/// One way to fill a cage or a hidden cage: all of its cells, filled ones too, and as many different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Combination {
    pub cells: Cells,
    pub digits: Digits,
}

/// Every set of `size` different digits that adds up to `sum`, sorted as they are written.
pub(crate) fn combinations(sum: i32, size: usize) -> &'static [Digits] {
    static TABLE: LazyLock<[[Vec<Digits>; 46]; 10]> = LazyLock::new(|| {
        let mut table: [[Vec<Digits>; 46]; 10] =
            std::array::from_fn(|_| std::array::from_fn(|_| Vec::new()));
        // Counting down with digit 1 as the highest bit gives the written order.
        for reversed in (0..512_u16).rev() {
            let digits = Digits::from_bits(reversed.reverse_bits() >> 7);
            table[digits.len()][usize::from(digits.sum())].push(digits);
        }
        table
    });
    let found = usize::try_from(sum)
        .ok()
        .and_then(|sum| TABLE.get(size)?.get(sum));
    found.map_or(&[], Vec::as_slice)
}

/// Can each cell, given by its candidates, take a different one of `digits`?
pub(crate) fn can_lay(digits: Digits, cells: &[Digits]) -> bool {
    fn lay(left: Digits, cells: &[Digits], dead_ends: &mut [u64; 8]) -> bool {
        let Some((&first, rest)) = cells.split_first() else {
            return true;
        };
        let (word, bit) = (usize::from(left.bits() / 64), 1 << (left.bits() % 64));
        let seen = dead_ends[word] & bit != 0;
        dead_ends[word] |= bit;
        !seen
            && (first & left)
                .iter()
                .any(|digit| lay(left - digit, rest, dead_ends))
    }
    lay(digits, cells, &mut [0; 8])
}

/// For each of up to nine cells, the digits it takes in some way of laying `digits` on them; `None` if there is no way.
pub(crate) fn arrangements(digits: Digits, cells: &[Digits]) -> Option<[Digits; 9]> {
    fn lay(
        left: Digits,
        cells: &[Digits],
        used: &mut [Digits],
        known: &mut [Option<bool>; 512],
    ) -> bool {
        let Some((&first, rest)) = cells.split_first() else {
            return true;
        };
        if let Some(fits) = known[usize::from(left.bits())] {
            return fits;
        }
        let fitting = (first & left).filter(|digit| lay(left - digit, rest, &mut used[1..], known));
        used[0] |= fitting;
        known[usize::from(left.bits())] = Some(!fitting.is_empty());
        !fitting.is_empty()
    }
    let mut used = [Digits::NONE; 9];
    (cells.len() <= 9 && lay(digits, cells, &mut used, &mut [None; 512])).then_some(used)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(text: &str) -> Digits {
        Digits::parse(text).unwrap()
    }

    #[test]
    fn combinations_are_sorted() {
        assert_eq!(combinations(7, 3), [set("124")]);
        assert_eq!(combinations(10, 2), ["19", "28", "37", "46"].map(set));
        assert!(
            combinations(-1, 2).is_empty()
                && combinations(46, 9).is_empty()
                && combinations(45, 10).is_empty()
        );
    }

    #[test]
    fn a_combination_needs_a_cell_for_each_digit() {
        let cells = ["124", "4", "49"].map(set);
        assert!(!can_lay(set("124"), &cells));
        assert_eq!(arrangements(set("124"), &cells), None);
        assert_eq!(
            arrangements(set("149"), &cells).unwrap()[..3],
            ["1", "4", "9"].map(set)
        );
    }
}
