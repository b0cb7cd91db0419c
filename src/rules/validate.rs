//! The validator: finds the rules that filled cells break. A board that breaks none may still have no solution.

use super::Rules;
use super::constraint::Conflict;
use super::propagator::{Propagator, Source};
use super::unit::Unit;
use crate::grid::{Cells, Digits, Marks, Values};

impl Rules {
    /// House by house, then constraint by constraint.
    pub fn conflicts(&self, values: &Values) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for house in self.houses() {
            conflicts.extend(repeats(Unit::of_house(house, self.cells(house)), values));
        }
        for constraint in self.setup.constraints() {
            // A unit that is a house was checked above.
            if let Some(unit) = constraint.unit()
                && self.house_with(unit.cells).is_none()
            {
                conflicts.extend(repeats(unit, values));
            }
            conflicts.extend(constraint.conflicts(values, self.size()));
        }
        // Every empty cell may hold any digit here, so only the digits in a clue's own cells can break it.
        let options = Marks::from_fn(|cell| values[cell].map_or(self.all_digits(), Digits::of));
        for propagator in self.propagators() {
            if propagator.narrow(&mut { options }).is_none() {
                conflicts.extend(self.describe_broken(propagator, values));
            }
        }
        conflicts
    }

    /// `None` if it is broken by a repeated digit, which is reported as a repeat.
    fn describe_broken(&self, propagator: &Propagator, values: &Values) -> Option<Conflict> {
        let broken_pair = propagator.pairs.iter().find_map(|pair| {
            let [first, second] = [values[pair.cells[0]]?, values[pair.cells[1]]?];
            (!pair.partners_of(first).contains(second)).then_some((pair.cells, first, second))
        });
        let cells = broken_pair.map_or(propagator.cells, |(cells, ..)| Cells::from_iter(cells));
        let (cells, text) = match (propagator.source, broken_pair) {
            (_, Some((_, first, second))) if first == second && self.all_differ(cells) => {
                return None;
            }
            (Source::Clue(index), Some((_, first, second))) => {
                let clue = &self.clues()[index];
                (
                    cells,
                    (clue.kind.rule().words.broken_pair)(clue, first, second),
                )
            }
            (Source::Clue(index), None) => {
                let clue = &self.clues()[index];
                let how = (clue.kind.rule().words.broken)(clue, values, self.size());
                let placed = values.digits_in(clue.span());
                let how = how.unwrap_or_else(|| match placed.len() {
                    0 => tr!("conflict-unfillable", clue),
                    _ => tr!("conflict-unfillable-with", clue, placed),
                });
                (clue.span(), how)
            }
            (Source::Neighbors, Some((edge @ [cell, _], first, second))) => {
                let mut rules = self.negatives_between(edge);
                let rule = rules.find(|rule| rule.forbids(first.value(), second.value()))?;
                let (other, clause) = (second.with_article(), rule.clause(self.clues()));
                let text = tr!("conflict-neighbors", first, cell, other, clause);
                (cells, text)
            }
            (Source::Neighbors, None) => (cells, tr!("conflict-no-neighbors", cells)),
        };
        Some(Conflict { cells, text })
    }
}

fn repeats(unit: Unit, values: &Values) -> impl Iterator<Item = Conflict> {
    let mut seen = Digits::NONE;
    let mut repeated = Digits::NONE;
    for digit in unit.cells.iter().filter_map(|cell| values[cell]) {
        repeated |= seen & digit;
        seen.insert(digit);
    }
    repeated.iter().map(move |digit| {
        let cells = unit.cells.filter(|cell| values[cell] == Some(digit));
        let text = tr!("conflict-repeat", count = cells.len(), digit, unit);
        Conflict { cells, text }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cage, Setup};

    fn texts(start: &str, cages: &[(u8, &str)]) -> Vec<String> {
        let values = Values::parse(&format!("{start:.<81}")).unwrap();
        let cage = |&(sum, cells): &(u8, &str)| Cage {
            sum: Some(sum),
            cells: Cells::parse(cells).unwrap(),
        };
        let cages = cages.iter().map(cage).collect();
        let rules = Rules::new(Setup {
            cages,
            ..Setup::default()
        })
        .unwrap();
        let conflicts = rules.conflicts(&values).into_iter();
        conflicts.map(|conflict| conflict.text.into()).collect()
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
}
