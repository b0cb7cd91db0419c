//! A thermometer: digits rise from its bulb.

use super::meaning::ClueRule;
use crate::grid::{Digit, Size, Values, words};
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::pair::Pair;

pub(super) struct Thermo;

impl ClueRule for Thermo {
    fn terms(&self) -> Terms {
        Terms::of("thermo", "thermos")
    }

    fn statement(&self, _: Size) -> String {
        "Digits rise along a thermo, from its bulb.".to_owned()
    }

    fn is_distinct(&self) -> bool {
        true
    }

    fn pairs(&self, clue: &Clue, size: Size) -> Vec<Pair> {
        let pair = |cells| Pair::new(cells, size, |lower, higher| lower < higher);
        clue.steps().map(pair).collect()
    }

    fn breach(&self, first: Digit, second: Digit) -> String {
        format!("falls from {first} to {second}")
    }

    fn fault(&self, clue: &Clue, values: &Values, size: Size) -> Option<String> {
        let room = |count| format!("has no room for {}", words::count(count, "cell"));
        let mut last: Option<(usize, Digit)> = None;
        for (place, &cell) in clue.cells.iter().enumerate() {
            let Some(digit) = values[cell] else { continue };
            match last {
                Some((_, lower)) if digit < lower => return Some(self.breach(lower, digit)),
                Some((start, lower)) if digit.index() - lower.index() < place - start => {
                    return Some(format!(
                        "{} between its {lower} and its {digit}",
                        room(place - start - 1)
                    ));
                }
                None if digit.index() < place => {
                    return Some(format!("{} below its {digit}", room(place)));
                }
                _ => last = Some((place, digit)),
            }
        }
        let (place, digit) = last?;
        let above = clue.cells.len() - 1 - place;
        (digit.index() + above >= size.side()).then(|| format!("{} above its {digit}", room(above)))
    }
}
