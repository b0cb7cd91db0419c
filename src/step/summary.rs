//! A step's premises in one line, for a story that does not sum itself up.

use super::Fact;
use crate::grid::{Cells, Digits, Houses, words};
use crate::puzzle::Position;

/// More cells than this are not listed one by one.
const MOST_LISTED: usize = 4;

pub(super) fn gist(premises: &[Fact], position: &Position) -> String {
    let mut cells = Cells::NONE;
    let mut houses = Houses::NONE;
    let mut digits = Digits::NONE;
    let mut clauses = Vec::new();
    for &fact in premises {
        match fact {
            Fact::Cell(cell) => cells.insert(cell),
            Fact::House(house, digit) => {
                houses.insert(house);
                digits.insert(digit);
            }
            Fact::Clue(place) => clauses.push(position.clues()[place].to_string()),
            Fact::Sum(sum) => clauses.push(sum.open_part(position.values()).to_string()),
        }
    }
    if !cells.is_empty() {
        clauses.push(format!(
            "{cells} can only be {}",
            words::or(position.digits_in(cells))
        ));
    }
    if !houses.is_empty() {
        let spots = position.among(houses, digits).cells();
        let places = match spots.len() {
            count if count > MOST_LISTED => format!("{} cells", words::number(count)),
            _ => words::or(spots),
        };
        clauses.push(format!("{houses} can have {digits} only in {places}"));
    }
    words::capitalize(&clauses.join("; ")) + "."
}
