//! Makes new puzzles, each with one solution. An [`Order`] says what is wanted, and [`Order::attempt`] tries once.

mod classic;
mod for_technique;
mod givens;
mod killer;
mod kind;
mod learning_order;
mod shuffle;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant;

use fastrand::Rng;
use for_technique::{RATING_EFFORT, TechniqueFitter};
pub(crate) use for_technique::{ceiling, moment_of};
pub(crate) use kind::PuzzleKind;
pub(crate) use learning_order::{Track, learned_before, learning_order};
pub(crate) use shuffle::below;
pub(crate) use symmetry::Symmetry;
pub(crate) use variant::{Variant, without_variant};

use crate::grid::Size;
use crate::puzzle::{Position, Puzzle};
use crate::step::{Family, Level, Technique};
use crate::technique::{Search, easiest};
use crate::text::{Text, ToText};

/// What kind of puzzle is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Order {
    pub kind: PuzzleKind,
    pub variant: Option<Variant>,
    pub size: Size,
    pub level: Option<Level>,
    /// A technique that its hints use.
    pub technique: Option<&'static Technique>,
    pub fit: Strictness,
}

/// What a puzzle for a technique may need besides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Strictness {
    /// Only what is learned before the technique.
    #[default]
    Exact,
    /// Nothing harder before the technique, and anything after it.
    Loose,
}

/// How many attempts in a row may fail, which comes to a few seconds of work.
const CLASSIC_TRIES: u64 = 20_000;
const KILLER_TRIES: u64 = 300;
const VARIANT_TRIES: u64 = 1000;

/// 2^64 over the golden ratio, which spreads consecutive numbers over all the bits of a seed.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

impl Order {
    pub fn of_level(kind: PuzzleKind, level: Level) -> Self {
        Self {
            kind,
            level: Some(level),
            ..Self::default()
        }
    }

    pub fn of_variant(variant: Variant, level: Level) -> Self {
        Self {
            variant: Some(variant),
            level: Some(level),
            ..Self::default()
        }
    }

    pub fn of_technique(technique: &'static Technique) -> Self {
        Self {
            technique: Some(technique),
            ..Self::default()
        }
    }

    /// The orders to try in turn: this one, then the same with a loose fit. If the level is above any that the technique
    /// can give a puzzle, only the loose one can succeed.
    pub fn with_fallback(self) -> Vec<Self> {
        let Some(technique) = self.technique else {
            return vec![self];
        };
        let loose = Self {
            fit: Strictness::Loose,
            ..self
        };
        match self.level {
            Some(level) if level > ceiling(technique).level() => vec![loose],
            _ => vec![self, loose],
        }
    }

    /// A killer technique makes it a killer, whatever was asked for.
    pub fn kind_to_make(&self) -> PuzzleKind {
        match self.technique {
            Some(technique) if technique.family == Family::Killer => PuzzleKind::Killer,
            _ => self.kind,
        }
    }

    /// A variant technique brings its own variant, unless another was asked for.
    fn variant_to_make(&self) -> Option<Variant> {
        self.variant.or(self.technique.and_then(Variant::home_of))
    }

    fn size_to_make(&self) -> Size {
        self.variant.and_then(Variant::size).unwrap_or(self.size)
    }

    pub fn track(&self) -> Track {
        if self.variant_to_make().is_some() || self.size != Size::Nine {
            Track::Variants
        } else {
            self.kind_to_make().into()
        }
    }

    /// Why no puzzle can meet the order, if that is plain from the start.
    pub fn contradiction(&self) -> Option<Text> {
        if self.track() == Track::Variants && self.kind_to_make() == PuzzleKind::Killer {
            return Some(tr!("order-killer-variant"));
        }
        if self.variant == Some(Variant::AntiKing) && self.size == Size::Four {
            return Some(tr!("order-anti-king"));
        }
        let (level, technique) = self.level.zip(self.technique)?;
        let Technique { id, rating, .. } = technique;
        (easiest(technique).level() > level).then(|| tr!("order-too-easy", level, id, rating))
    }

    /// How many attempts in a row may fail before it is time to give up.
    pub fn most_attempts(&self) -> u64 {
        match self.track() {
            Track::Classic => CLASSIC_TRIES,
            Track::Killer => KILLER_TRIES,
            Track::Variants => VARIANT_TRIES,
        }
    }

    /// Makes the `n`th puzzle of a seed, and keeps it if it meets the order.
    pub fn attempt(&self, seed: u64, n: u64) -> Option<Puzzle> {
        let scrambled = Rng::with_seed(seed).u64(..);
        let mut rng = Rng::with_seed(scrambled ^ n.wrapping_mul(SPREAD));
        let aim = self.aim();
        let puzzle = match self.track() {
            Track::Classic => classic::random(&mut rng, aim),
            Track::Killer => killer::random(&mut rng, aim)?,
            Track::Variants => {
                variant::random(self.variant_to_make(), self.size_to_make(), aim, &mut rng)?
            }
        };
        let puzzle = match self.fitter() {
            Some(fitter) => fitter.ease(puzzle, &mut rng)?,
            None => puzzle,
        };
        self.accepts(&puzzle).then_some(puzzle)
    }

    fn fitter(&self) -> Option<TechniqueFitter> {
        let technique = self.technique.filter(|_| self.fit == Strictness::Exact)?;
        Some(TechniqueFitter::new(technique, self.track()))
    }

    /// The level to make puzzles for.
    fn aim(&self) -> Level {
        let of_technique = self.technique.map(|technique| technique.rating.level());
        self.level.or(of_technique).unwrap_or(Level::Hard)
    }

    pub fn accepts(&self, puzzle: &Puzzle) -> bool {
        let position = Position::proper(puzzle);
        let is_used = |technique| moment_of(technique, &position).is_some();
        let has_level = |level| level_up_to(&position, level) == Some(level);
        Track::of(puzzle) == self.track()
            && self.technique.is_none_or(is_used)
            && self.fitter().is_none_or(|fitter| fitter.fits(puzzle))
            && self.level.is_none_or(has_level)
    }
}

/// "a 6x6 thermo puzzle of level hard"
impl ToText for Order {
    fn to_text(&self) -> Text {
        let size = (self.size != Size::Nine).then_some(self.size);
        let kind = size.to_text().then(self.variant.map(Variant::id));
        let noun = match self.kind_to_make() {
            PuzzleKind::Classic => tr!("order-puzzle"),
            PuzzleKind::Killer => tr!("order-killer"),
        };
        let noun = if kind.is_empty() {
            noun
        } else {
            tr!("order-of-kind", kind, noun)
        };
        let level = self.level.map(|level| tr!("order-level", level));
        let technique = self.technique.map(|it| tr!("order-technique", id = it.id));
        tr!("a-noun", noun).then(level).then(technique)
    }
}

display_in_tests!(Order);

/// The level of a puzzle. `None` if it is above `most`, or takes too long to rate.
fn level_up_to(position: &Position, most: Level) -> Option<Level> {
    let mut search = Search {
        effort: RATING_EFFORT,
        ..Search::default()
    };
    let grade = search.rate_up_to(position, most.highest());
    grade.solved.then(|| grade.rating.level())
}
