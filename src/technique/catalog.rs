//! The list of every technique.

use std::sync::LazyLock;

use super::{
    Analysis, Flow, Sink, als, chain, coloring, exotic, fish, forcing, intersection, killer,
    single, single_digit, subset, uniqueness, wing,
};
use crate::grid::Position;
use crate::step::{Family, Rating, Technique};

/// Offers the sink every instance in the position, until the sink says stop.
pub(super) type Finder = fn(&Analysis, &mut Sink) -> Flow;

pub(super) struct Entry {
    pub technique: Technique,
    pub find: Finder,
    floor: Rating,
    killer_rating: Option<Rating>,
}

impl Entry {
    /// `tenths` is the usual rating: 32 for 3.2.
    pub const fn new(
        family: Family,
        id: &'static str,
        name: &'static str,
        tenths: u8,
        find: Finder,
    ) -> Self {
        let rating = Rating(tenths);
        Self {
            technique: Technique {
                id,
                name,
                family,
                rating,
                is_routine: false,
            },
            find,
            floor: rating,
            killer_rating: None,
        }
    }

    /// For a technique with instances that rate below its usual rating.
    #[expect(
        clippy::wrong_self_convention,
        reason = "it is English, not a conversion"
    )]
    pub const fn as_low_as(self, tenths: u8) -> Self {
        Self {
            floor: Rating(tenths),
            ..self
        }
    }

    /// For a technique that only fills in a cell whose digit is already decided.
    pub const fn routine(mut self) -> Self {
        self.technique.is_routine = true;
        self
    }

    /// For a technique whose steps all rate otherwise in a killer.
    pub const fn in_killer(self, tenths: u8) -> Self {
        Self {
            killer_rating: Some(Rating(tenths)),
            ..self
        }
    }

    /// No step of this technique rates lower.
    pub fn floor(&self, killer: bool) -> Rating {
        self.killer_rating.filter(|_| killer).unwrap_or(self.floor)
    }

    /// The rating of a step whose pattern gives its `own`, or none.
    pub fn rating(&self, own: Option<Rating>, killer: bool) -> Rating {
        self.killer_rating
            .filter(|_| killer)
            .or(own)
            .unwrap_or(self.technique.rating)
    }

    pub fn applies_to(&self, position: &Position) -> bool {
        match self.technique.family {
            Family::Killer => position.is_killer(),
            Family::Uniqueness => position.is_unique(),
            _ => true,
        }
    }
}

/// Every entry, in teaching order.
pub(super) fn entries() -> &'static [&'static Entry] {
    static ENTRIES: LazyLock<Vec<&Entry>> = LazyLock::new(|| {
        let families = [
            single::ENTRIES,
            intersection::ENTRIES,
            subset::ENTRIES,
            fish::ENTRIES,
            wing::ENTRIES,
            killer::ENTRIES,
            single_digit::ENTRIES,
            uniqueness::ENTRIES,
            coloring::ENTRIES,
            chain::ENTRIES,
            als::ENTRIES,
            exotic::ENTRIES,
            forcing::ENTRIES,
        ];
        families.into_iter().flatten().collect()
    });
    &ENTRIES
}

/// Every technique, in teaching order.
pub(crate) fn catalog() -> impl Iterator<Item = &'static Technique> {
    entries().iter().map(|entry| &entry.technique)
}

pub(super) fn entry_of(technique: &Technique) -> Option<&'static Entry> {
    entries()
        .iter()
        .copied()
        .find(|entry| entry.technique == *technique)
}

/// No step of the technique rates lower, in any puzzle.
pub(crate) fn easiest(technique: &Technique) -> Rating {
    entry_of(technique).map_or(technique.rating, |entry| {
        entry.floor(false).min(entry.floor(true))
    })
}

pub(crate) fn by_id(id: &str) -> Option<&'static Technique> {
    catalog().find(|technique| technique.id == id)
}
