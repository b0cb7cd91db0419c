//! The ways to fill a clue: its rule and its cells' peers together, tried cell by cell.

use std::ops::ControlFlow;

use super::Rules;
use super::clue::ClueKind;
use super::clues::SandwichLayout;
use super::propagator::{Propagator, Source};
use crate::grid::{Cells, Digits, Marks, Values, words};

/// A search through one clue tries no more digits than this.
const MOST_TRIES: usize = 4000;

impl Rules {
    pub fn sieve_of(&self, clue: usize) -> Option<&Propagator> {
        self.propagators()
            .iter()
            .find(|propagator| propagator.source == Source::Clue(clue))
    }

    /// Every way to fill a sieve's cells from `options`.
    /// `None` if there are more than `most`, or finding out takes too long.
    pub fn fillings(
        &self,
        propagator: &Propagator,
        options: &Marks,
        most: usize,
    ) -> Option<Vec<Values>> {
        let mut filler = Filler {
            rules: self,
            propagator,
            tries: MOST_TRIES,
            most,
            found: Vec::new(),
        };
        filler
            .fill(*options, propagator.cells)
            .is_continue()
            .then_some(filler.found)
    }

    /// Is there a way to fill a sieve's cells from `options`? Yes, if finding out takes too long.
    pub fn can_fill(&self, propagator: &Propagator, options: &Marks) -> bool {
        self.fillings(propagator, options, 0).is_none()
    }

    /// What can still fill a clue, as a player would list it: "124", "7=2+5". `None` if that is too much to list.
    pub fn ways(&self, place: usize, options: &Marks) -> Option<Vec<String>> {
        self.ways_of(self.sieve_of(place)?, options)
    }

    pub fn ways_of(&self, propagator: &Propagator, options: &Marks) -> Option<Vec<String>> {
        let Source::Clue(place) = propagator.source else {
            return None;
        };
        let clue = &self.clues()[place];
        let mut ways: Vec<String> = if clue.kind == ClueKind::Sandwich {
            let helpings = SandwichLayout::all(clue, self.size()).into_iter();
            let fitting =
                helpings.filter(|helping| helping.fits(propagator.cells, options, self.size()));
            fitting
                .map(|helping| spell_filling(helping.filling))
                .collect()
        } else {
            // The middle of a palindrome is in no pair, and is no part of a way.
            let spell = |way: Values| {
                let along: Vec<_> = clue.path().filter_map(|cell| way[cell]).collect();
                clue.kind.meaning().spell(clue, &along, self.size())
            };
            self.fillings(propagator, options, MOST_TRIES)?
                .into_iter()
                .map(spell)
                .collect()
        };
        ways.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        ways.dedup();
        Some(ways)
    }
}

/// "2+5", or "nothing"
pub(crate) fn spell_filling(digits: Digits) -> String {
    if digits.is_empty() {
        "nothing".to_owned()
    } else {
        words::join(digits, "+")
    }
}

struct Filler<'a> {
    rules: &'a Rules,
    propagator: &'a Propagator,
    tries: usize,
    most: usize,
    found: Vec<Values>,
}

impl Filler<'_> {
    /// Breaks off once it has found too many, or tried too much.
    fn fill(&mut self, mut options: Marks, open: Cells) -> ControlFlow<()> {
        if open.iter().any(|cell| options[cell].is_empty())
            || self.propagator.narrow(&mut options).is_none()
        {
            return ControlFlow::Continue(());
        }
        let Some(cell) = open.iter().min_by_key(|&cell| options[cell].len()) else {
            self.found.push(Values::from_fn(|cell| {
                options[cell]
                    .first()
                    .filter(|_| self.propagator.cells.contains(cell))
            }));
            return if self.found.len() > self.most {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            };
        };
        for digit in options[cell] {
            let Some(tries) = self.tries.checked_sub(1) else {
                return ControlFlow::Break(());
            };
            self.tries = tries;
            let mut next = options;
            next[cell] = digit.into();
            for peer in self.rules.peers(cell) & open {
                next[peer].remove(digit);
            }
            self.fill(next, open - cell)?;
        }
        ControlFlow::Continue(())
    }
}
