//! A technique's line in the catalog: its names and ratings, its finder, and what it needs of the rules.

use super::analysis::Analysis;
use super::rating_scale::Rated;
use super::sink::{Flow, Sink};
use crate::grid::Size;
use crate::puzzle::Position;
use crate::step::{Family, Rating, Technique};

/// Offers the sink every instance in the position, until the sink says stop.
pub(super) type FindFn = fn(&Analysis, &mut Sink) -> Flow;

/// What a technique needs before its finder may run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    Cages,
    /// Clues that say more than that digits differ, or a negative rule.
    Sieves,
    Jigsaw,
    /// A puzzle known to have one solution.
    OneSolution,
    /// Nine boxes of three rows and three columns.
    Bands,
}

impl Needs {
    pub fn is_met(self, position: &Position) -> bool {
        match self {
            Self::Nothing => true,
            Self::Cages => !position.cages().is_empty(),
            Self::Sieves => !position.rules().propagators().is_empty(),
            Self::Jigsaw => position.rules().setup().jigsaw.is_some(),
            Self::OneSolution => position.is_unique(),
            Self::Bands => {
                position.size() == Size::Nine && position.rules().setup().jigsaw.is_none()
            }
        }
    }
}

/// When the rating of a puzzle consults a finder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RatingPhase {
    /// So cheap and so fruitful that it always goes first.
    Light,
    /// It yields much for its cost, so it goes next, once the rating has reached its floor.
    Staple,
    /// It yields much but costs much, so it waits until the staples have failed.
    Reserve,
    /// In its turn by rating.
    Plain,
}

/// What a finder does when a killer looks ahead for groundwork.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LookaheadMode {
    /// It notes hidden cages, once.
    Notes,
    /// It strikes combinations or removes candidates, round after round.
    Rounds,
}

/// The two scales that steps are rated on. A killer, like any puzzle with lines or dots, is solved with marks from the
/// start, which changes what is easy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    Classic,
    Killer,
}

pub(super) struct Entry {
    pub technique: Technique,
    pub needs: Needs,
    pub pace: RatingPhase,
    find: FindFn,
    floor: Rating,
    killer_rating: Option<Rating>,
    parts: &'static [(LookaheadMode, FindFn)],
    sequel: Option<(Rating, FindFn)>,
}

/// An entry made ready for one scale.
#[derive(Clone, Copy)]
pub(super) struct Finder {
    pub rated: Rated,
    pub needs: Needs,
    pub pace: RatingPhase,
    pub find: FindFn,
}

impl Entry {
    /// `tenths` is the usual rating: 32 for 3.2.
    pub const fn new(
        family: Family,
        id: &'static str,
        name: &'static str,
        tenths: u8,
        find: FindFn,
    ) -> Self {
        // Other steps can spoil a uniqueness pattern, so that family keeps its turn ahead of the chains.
        let (needs, pace) = match family {
            Family::Killer => (Needs::Cages, RatingPhase::Staple),
            Family::Variant => (Needs::Sieves, RatingPhase::Staple),
            Family::Uniqueness => (Needs::OneSolution, RatingPhase::Staple),
            _ => (Needs::Nothing, RatingPhase::Plain),
        };
        let rating = Rating(tenths);
        Self {
            technique: Technique {
                id,
                name,
                family,
                rating,
                is_routine: false,
                only_places: matches!(family, Family::Single),
            },
            needs,
            pace,
            find,
            floor: rating,
            killer_rating: None,
            parts: &[],
            sequel: None,
        }
    }

    /// For a technique with instances that rate below its usual rating.
    #[expect(
        clippy::wrong_self_convention,
        reason = "it is English, not a conversion"
    )]
    pub const fn as_low_as(mut self, tenths: u8) -> Self {
        self.floor = Rating(tenths);
        self
    }

    /// For a technique that only fills in a cell whose digit is already decided.
    pub const fn routine(mut self) -> Self {
        self.technique.is_routine = true;
        self.placing()
    }

    /// For a technique whose every step places a digit.
    pub const fn placing(mut self) -> Self {
        self.technique.only_places = true;
        self
    }

    /// For a technique whose steps all rate otherwise in a killer.
    pub const fn in_killer(mut self, tenths: u8) -> Self {
        self.killer_rating = Some(Rating(tenths));
        self
    }

    pub const fn needing(mut self, needs: Needs) -> Self {
        self.needs = needs;
        self
    }

    pub const fn paced(mut self, pace: RatingPhase) -> Self {
        self.pace = pace;
        self
    }

    /// For a technique that takes part in looking ahead, with the finder for each part that it plays.
    pub const fn playing(mut self, parts: &'static [(LookaheadMode, FindFn)]) -> Self {
        self.parts = parts;
        self
    }

    /// For a technique with further steps that are dear to find and rate no lower than `floor`. They wait their turn.
    pub const fn and_from(mut self, floor: Rating, find: FindFn) -> Self {
        self.sequel = Some((floor, find));
        self
    }

    pub fn tools(&'static self, scale: Scale) -> impl Iterator<Item = Finder> {
        let first = self.tool(scale);
        let sequel = self.sequel.map(|(floor, find)| Finder {
            rated: Rated {
                floor,
                ..first.rated
            },
            find,
            pace: RatingPhase::Plain,
            ..first
        });
        std::iter::once(first).chain(sequel)
    }

    pub fn tool(&'static self, scale: Scale) -> Finder {
        let flat = match scale {
            Scale::Classic => None,
            Scale::Killer => self.killer_rating,
        };
        Finder {
            rated: Rated {
                technique: &self.technique,
                floor: flat.unwrap_or(self.floor),
                flat,
            },
            needs: self.needs,
            pace: self.pace,
            find: self.find,
        }
    }

    pub fn tool_for(&'static self, part: LookaheadMode) -> Option<Finder> {
        let &(_, find) = self.parts.iter().find(|(played, _)| *played == part)?;
        Some(Finder {
            find,
            ..self.tool(Scale::Killer)
        })
    }
}
