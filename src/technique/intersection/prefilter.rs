//! A quick test of all digits at once, so that the finder can skip those that cannot point or claim.

use std::array::from_fn;

use crate::grid::{Cell, Digits, Size};
use crate::technique::{Analysis, Derived};

/// The digits that fit where some line crosses a box, and elsewhere in just one of the two.
/// In any grid but the classic one, all digits.
pub(crate) struct Prefilter(pub Digits);

impl Derived for Prefilter {
    fn derive(analysis: &Analysis) -> Self {
        let position = analysis.position;
        let is_classic = position.size() == Size::Nine
            && position.cages().is_empty()
            && position.rules().setup().is_regular();
        if !is_classic {
            return Self(Digits::ALL);
        }
        let in_rows = in_lines(|row, column| position.digits(Cell::at(row, column)));
        let in_columns = in_lines(|column, row| position.digits(Cell::at(row, column)));
        Self(in_rows | in_columns)
    }
}

/// Those digits for nine parallel lines. `digits_at` gives the candidates at a line and an offset along it.
fn in_lines(digits_at: impl Fn(usize, usize) -> Digits) -> Digits {
    let crossing = |line: usize, block: usize| -> Digits {
        let places = 3 * block..3 * block + 3;
        places.map(|place| digits_at(line, place)).collect()
    };
    let mut found = Digits::NONE;
    for first in [0, 3, 6] {
        let band: [[Digits; 3]; 3] = from_fn(|line| from_fn(|block| crossing(first + line, block)));
        for line in 0..3 {
            for block in 0..3 {
                let in_line = band[line][(block + 1) % 3] | band[line][(block + 2) % 3];
                let in_box = band[(line + 1) % 3][block] | band[(line + 2) % 3][block];
                found |= band[line][block] & (in_line ^ in_box);
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Digit;
    use crate::puzzle::Position;
    use crate::technique::Search;
    use crate::technique::testing::setup;

    /// Does some spot outside a house see all those inside it?
    fn points_or_claims(position: &Position, digit: Digit) -> bool {
        position.houses().iter().any(|house| {
            let spots = position.spots_in(house, digit);
            let watchers = position.spots(digit) & position.common_peers(spots);
            !spots.is_empty() && !watchers.is_empty()
        })
    }

    #[test]
    fn the_prefilter_passes_just_the_digits_that_point_or_claim() {
        let (start, _) = setup(
            "6.....8..9..36.5..73..5.62.19.57..6...........8.146.92.7..2..84..1.34.....9.....6",
        );
        let mut met = Digits::NONE;
        for step in Search::default().path(&start) {
            let passed = Analysis::new(&step.position).get::<Prefilter>().0;
            let expected = Digits::ALL.filter(|digit| points_or_claims(&step.position, digit));
            assert_eq!(passed, expected, "{}", step.position.values());
            met |= passed;
        }
        assert!(met.len() > 3, "{met}");
    }
}
