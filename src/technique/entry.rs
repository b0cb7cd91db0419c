//! A technique's entry in the catalog: its names and ratings, its finder, and what it needs of the rules.

use super::analysis::Analysis;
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
    /// A rule that says more than that digits differ, such as a thermo or non-consecutive neighbors.
    Propagators,
    /// Either of those two.
    CagesOrPropagators,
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
            Self::Propagators => !position.rules().propagators().is_empty(),
            Self::CagesOrPropagators => {
                Self::Cages.is_met(position) || Self::Propagators.is_met(position)
            }
            Self::Jigsaw => position.rules().setup().jigsaw.is_some(),
            Self::OneSolution => position.is_unique(),
            Self::Bands => {
                position.size() == Size::Nine && position.rules().setup().jigsaw.is_none()
            }
        }
    }
}

/// When a finder runs while a puzzle is being rated. Of the finders whose steps cannot raise the rating, those that
/// find the most for their cost run first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RatingPhase {
    /// Very cheap and finds much, so it always runs first.
    Light,
    /// Finds much for its cost, so it runs next, once the puzzle's rating has reached its floor.
    Early,
    /// Finds much but is slow, so it runs after those have found nothing.
    Late,
    /// Runs last, in order of rating.
    Plain,
}

/// A finder's part in the killer lookahead, which tests whether a step that only records a finding leads to a removal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LookaheadMode {
    /// It records hidden cages, once.
    Notes,
    /// It rules out combinations or removes candidates, round after round.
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
    pub phase: RatingPhase,
    find: FindFn,
    /// The lowest rating that its steps can have.
    floor: Rating,
    killer_rating: Option<Rating>,
    lookahead_finders: &'static [(LookaheadMode, FindFn)],
    /// A second finder for its harder steps, with their floor.
    harder: Option<(Rating, FindFn)>,
}

/// How a technique's steps are rated in one kind of puzzle.
#[derive(Clone, Copy)]
pub(super) struct Rated {
    pub technique: &'static Technique,
    /// No step rates lower.
    pub floor: Rating,
    /// The rating of every step, whatever its pattern says.
    pub flat: Option<Rating>,
}

impl Rated {
    /// The rating of a step, given the one that its pattern reports, if any.
    pub fn rating(&self, own: Option<Rating>) -> Rating {
        self.flat.or(own).unwrap_or(self.technique.rating)
    }
}

/// A finder function, with the ratings that its steps get on one scale.
#[derive(Clone, Copy)]
pub(super) struct Finder {
    pub rated: Rated,
    pub needs: Needs,
    pub phase: RatingPhase,
    pub find: FindFn,
}

impl Entry {
    /// `tenths` is the usual rating: 32 for 3.2.
    pub const fn new(family: Family, id: &'static str, tenths: u8, find: FindFn) -> Self {
        // Other steps can spoil a uniqueness pattern, so that family keeps its turn ahead of the chains.
        let (needs, phase) = match family {
            Family::Killer => (Needs::Cages, RatingPhase::Early),
            Family::Variant => (Needs::Propagators, RatingPhase::Early),
            Family::Uniqueness => (Needs::OneSolution, RatingPhase::Early),
            _ => (Needs::Nothing, RatingPhase::Plain),
        };
        let rating = Rating(tenths);
        Self {
            technique: Technique {
                id,
                family,
                rating,
                is_routine: false,
                only_places: matches!(family, Family::Single),
            },
            needs,
            phase,
            find,
            floor: rating,
            killer_rating: None,
            lookahead_finders: &[],
            harder: None,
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

    /// For a technique whose steps all have another rating on the killer scale.
    pub const fn in_killer(mut self, tenths: u8) -> Self {
        self.killer_rating = Some(Rating(tenths));
        self
    }

    pub const fn needing(mut self, needs: Needs) -> Self {
        self.needs = needs;
        self
    }

    pub const fn in_phase(mut self, phase: RatingPhase) -> Self {
        self.phase = phase;
        self
    }

    /// For a technique that takes part in the killer lookahead, with its finder for each mode.
    pub const fn with_lookahead(mut self, finders: &'static [(LookaheadMode, FindFn)]) -> Self {
        self.lookahead_finders = finders;
        self
    }

    /// Adds a second finder, for steps that are slow to find and rate no lower than `floor`. It runs only once easier
    /// techniques have failed.
    pub const fn with_harder_finder(mut self, floor: Rating, find: FindFn) -> Self {
        self.harder = Some((floor, find));
        self
    }

    pub fn finders(&'static self, scale: Scale) -> impl Iterator<Item = Finder> {
        let first = self.finder(scale);
        let harder = self.harder.map(|(floor, find)| Finder {
            rated: Rated {
                floor,
                ..first.rated
            },
            find,
            phase: RatingPhase::Plain,
            ..first
        });
        std::iter::once(first).chain(harder)
    }

    pub fn finder(&'static self, scale: Scale) -> Finder {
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
            phase: self.phase,
            find: self.find,
        }
    }

    pub fn lookahead_finder(&'static self, mode: LookaheadMode) -> Option<Finder> {
        let &(_, find) = self
            .lookahead_finders
            .iter()
            .find(|(own, _)| *own == mode)?;
        Some(Finder {
            find,
            ..self.finder(Scale::Killer)
        })
    }
}
