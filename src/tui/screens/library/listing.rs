//! Which of a collection's puzzles are listed, and in what order.

use std::cmp::Reverse;

use super::ratings::{ListedRating, Ratings};
use crate::library::{Attempts, Collection, SolveStatus};
use crate::step::Level;
use crate::text::{self, Text, ToText};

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

    pub fn name(self) -> Text {
        match self {
            Self::AsInFile => tr!("listing-in-order"),
            Self::EasiestFirst => tr!("listing-easiest"),
            Self::HardestFirst => tr!("listing-hardest"),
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
        let is_it = |name: &Text| text::searchable(&name.to_string()) == word;
        let statuses: [(Text, &[SolveStatus]); 4] = [
            (tr!("listing-new"), &[SolveStatus::New]),
            (tr!("listing-started"), &[SolveStatus::Started]),
            (tr!("listing-solved"), &[SolveStatus::Solved]),
            (
                tr!("listing-unsolved"),
                &[SolveStatus::New, SolveStatus::Started],
            ),
        ];
        if let Some((_, any)) = statuses.into_iter().find(|(name, _)| is_it(name)) {
            return Self::SolveStatus(any);
        }
        let level = Level::ALL.into_iter().find(|level| is_it(&level.to_text()));
        level.map_or_else(|| Self::Title(word.into()), Self::Level)
    }
}

pub(super) struct Listing {
    sorting: Sorting,
    terms: Vec<FilterTerm>,
}

impl Listing {
    pub fn new(filter: &str, sorting: Sorting) -> Self {
        let filter = text::searchable(filter);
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
