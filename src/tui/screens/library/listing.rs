//! Which of a collection's puzzles are listed, and in what order.

use std::cmp::Reverse;

use super::ratings::{ListedRating, Ratings};
use crate::library::{Attempts, Collection, SolveStatus};
use crate::step::Level;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Sorting {
    #[default]
    AsInFile,
    EasiestFirst,
    HardestFirst,
}

impl Sorting {
    pub fn next(self) -> Self {
        match self {
            Self::AsInFile => Self::EasiestFirst,
            Self::EasiestFirst => Self::HardestFirst,
            Self::HardestFirst => Self::AsInFile,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::AsInFile => "in order",
            Self::EasiestFirst => "easiest first",
            Self::HardestFirst => "hardest first",
        }
    }
}

/// One word of a filter. A puzzle is listed if it meets them all.
enum FilterTerm {
    Number(usize),
    Level(Level),
    SolveStatus(&'static [SolveStatus]),
    Title(String),
}

impl FilterTerm {
    fn read(word: &str) -> Self {
        if let Ok(number) = word.parse() {
            return Self::Number(number);
        }
        match word {
            "new" => Self::SolveStatus(&[SolveStatus::New]),
            "started" => Self::SolveStatus(&[SolveStatus::Started]),
            "solved" => Self::SolveStatus(&[SolveStatus::Solved]),
            "unsolved" => Self::SolveStatus(&[SolveStatus::New, SolveStatus::Started]),
            _ => Level::ALL
                .into_iter()
                .find(|level| level.name() == word)
                .map_or_else(|| Self::Title(word.into()), Self::Level),
        }
    }
}

pub(super) struct Listing {
    sorting: Sorting,
    terms: Vec<FilterTerm>,
}

impl Listing {
    pub fn new(filter: &str, sorting: Sorting) -> Self {
        let filter = filter.to_lowercase();
        let terms = filter.split_whitespace().map(FilterTerm::read).collect();
        Self { sorting, terms }
    }

    pub fn needs_ratings(&self) -> bool {
        let is_level = |term: &FilterTerm| matches!(term, FilterTerm::Level(_));
        self.sorting != Sorting::AsInFile || self.terms.iter().any(is_level)
    }

    /// The indices of the puzzles that pass the filter, in the order of the list.
    pub fn of(
        &self,
        collection: &Collection,
        attempts: &Attempts,
        ratings: &Ratings,
    ) -> Vec<usize> {
        let meets = |index: usize, term: &FilterTerm| match term {
            FilterTerm::Number(number) => {
                index + 1 == *number || collection.has_in_title(index, &number.to_string())
            }
            FilterTerm::Level(level) => {
                matches!(ratings.of(index), ListedRating::Known(rating) if rating.level() == *level)
            }
            FilterTerm::SolveStatus(any) => {
                any.contains(&attempts.solve_status(collection.fingerprint(index)))
            }
            FilterTerm::Title(word) => collection.has_in_title(index, word),
        };
        let mut listed: Vec<usize> = (0..collection.len())
            .filter(|&index| self.terms.iter().all(|term| meets(index, term)))
            .collect();
        match self.sorting {
            Sorting::AsInFile => {}
            Sorting::EasiestFirst => listed.sort_by_key(|&index| ratings.of(index)),
            Sorting::HardestFirst => listed.sort_by_key(|&index| match ratings.of(index) {
                ListedRating::Known(rating) => Reverse(Some(rating)),
                ListedRating::Improper | ListedRating::NotYet => Reverse(None),
            }),
        }
        listed
    }
}
