//! The course: three tracks of units, easiest first, and the parts that a unit is made of.

use serde::{Deserialize, Serialize};

use super::bundled;
use super::progress::PlayerProgress;
use super::topic::Topic;
use crate::game::{Game, MarkMode};
use crate::generate::{Order, Track, Variant, learned_before, learning_order};
use crate::step::{Family, Technique};
use crate::technique::catalog;
use crate::text::Text;

/// What a track has besides its techniques, whose order comes from `learning_order`.
struct Outline {
    /// Lessons that teach no technique, each with the id of the technique that it comes before.
    basics: &'static [(Topic, &'static str)],
    /// Each section's title, and the id of its first unit.
    sections: &'static [(Title, &'static str)],
}

type Title = fn() -> Text;

const CLASSIC: Outline = Outline {
    basics: &[
        (Topic::Rules, "last-digit"),
        (Topic::Notation, "last-digit"),
        (Topic::PencilMarks, "pointing"),
    ],
    sections: &[
        (|| tr!("course-first-steps"), "rules"),
        (|| tr!("course-pencil-marks"), "pencil-marks"),
        (|| tr!("course-first-patterns"), "x-wing"),
        (|| tr!("course-one-digit"), "skyscraper"),
        (|| tr!("course-wings"), "xyz-wing"),
        (|| tr!("course-larger-patterns"), "naked-quad"),
        (|| tr!("family-chain"), "xy-chain"),
        (|| tr!("course-sets"), "als-xz"),
        (|| tr!("course-hardest"), "nishio"),
    ],
};

const KILLER: Outline = Outline {
    basics: &[
        (Topic::Rules, "last-digit"),
        (Topic::Notation, "last-digit"),
        (Topic::PencilMarks, "cage-last-cell"),
        (Topic::KillerRules, "cage-last-cell"),
        (Topic::SumsByHeart, "cage-required-digit"),
    ],
    sections: &[
        (|| tr!("course-first-steps"), "rules"),
        (|| tr!("course-cages"), "killer-rules"),
        (|| tr!("course-inside-cage"), "sums-by-heart"),
        (|| tr!("course-hidden-cages"), "innies-outies"),
        (|| tr!("course-cages-and-houses"), "pointing"),
        (|| tr!("course-cage-against-cage"), "innie-outie-difference"),
    ],
};

const VARIANTS: Outline = Outline {
    basics: &[
        (Topic::Rules, "last-digit"),
        (Topic::Notation, "last-digit"),
        (Topic::Variant(Variant::Four), "pointing"),
        (Topic::Variant(Variant::Six), "pointing"),
        (Topic::PencilMarks, "pointing"),
        (Topic::Variant(Variant::Diagonal), "odd-even"),
        (Topic::Variant(Variant::Windoku), "odd-even"),
        (Topic::Variant(Variant::Jigsaw), "odd-even"),
        (Topic::Variant(Variant::AntiKing), "odd-even"),
        (Topic::Variant(Variant::AntiKnight), "odd-even"),
        (Topic::Variant(Variant::Disjoint), "odd-even"),
    ],
    sections: &[
        (|| tr!("course-first-steps"), "rules"),
        (|| tr!("course-small-grids"), "4x4"),
        (|| tr!("course-pencil-marks"), "pencil-marks"),
        (|| tr!("course-more-peers"), "diagonal"),
        (|| tr!("course-pairs"), "odd-even"),
        (|| tr!("course-lines"), "thermo-bounds"),
        (|| tr!("course-sums"), "arrow-bounds"),
        (|| tr!("course-more-rules"), "numbered-dot"),
        (|| tr!("course-further"), "clue-arrangement"),
    ],
};

fn outline(track: Track) -> &'static Outline {
    match track {
        Track::Classic => &CLASSIC,
        Track::Killer => &KILLER,
        Track::Variants => &VARIANTS,
    }
}

/// A track's units in order. A unit that is on several tracks need only be done once.
pub(crate) fn units(track: Track) -> Vec<Topic> {
    let mut units = Vec::new();
    for technique in learning_order(track) {
        let basics = outline(track).basics.iter();
        let before = basics.filter(|(_, id)| *id == technique.id);
        units.extend(before.map(|&(topic, _)| topic));
        units.push(Topic::Technique(technique));
    }
    units
}

/// A few units that belong together.
pub(crate) struct CourseSection {
    pub title: Text,
    pub units: Vec<Topic>,
}

pub(crate) fn sections(track: Track) -> Vec<CourseSection> {
    let mut sections: Vec<CourseSection> = Vec::new();
    for unit in units(track) {
        let mut starts = outline(track).sections.iter();
        if let Some(&(title, _)) = starts.find(|(_, first)| *first == unit.id()) {
            let units = Vec::new();
            sections.push(CourseSection {
                title: title(),
                units,
            });
        }
        if let Some(section) = sections.last_mut() {
            section.units.push(unit);
        }
    }
    sections
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Part {
    Idea,
    Guided,
    Check,
    Puzzle,
}

impl Part {
    pub fn title(self) -> Text {
        match self {
            Self::Idea => tr!("course-idea"),
            Self::Guided => tr!("course-guided"),
            Self::Check => tr!("course-check"),
            Self::Puzzle => tr!("course-puzzle"),
        }
    }

    /// The part of the unit that comes next.
    pub fn after(self, unit: Topic) -> Option<Self> {
        parts(unit).iter().copied().find(|&part| part > self)
    }
}

pub(crate) fn parts(unit: Topic) -> &'static [Part] {
    use Part::*;
    match unit {
        Topic::Technique(technique) if bundled::has_puzzles_for(technique) => {
            &[Idea, Guided, Check, Puzzle]
        }
        Topic::Technique(_) | Topic::Variant(_) => &[Idea, Guided, Check],
        Topic::SumsByHeart => &[Idea, Check],
        _ => &[Idea],
    }
}

/// The techniques that the course has not taught by this unit. Hints do not use them in the unit's puzzle.
pub(crate) fn untaught(unit: &'static Technique) -> Vec<&'static Technique> {
    let taught = learned_before(unit, Order::of_technique(unit).track());
    catalog()
        .filter(|&other| other != unit && !taught.contains(&other))
        .collect()
}

/// Singles are found by scanning the digits, so their puzzles start without marks.
pub(crate) fn mark_mode(unit: &Technique) -> MarkMode {
    if unit.family == Family::Single {
        MarkMode::Own
    } else {
        MarkMode::Automatic
    }
}

/// The one thing to learn after a game: a technique that it took a hint for, or else what comes next in the course.
/// For a player who has not begun the course, that is the first technique beyond the game's level.
pub(crate) fn to_learn_after(game: &Game, progress: &PlayerProgress) -> Option<(Topic, Part)> {
    let track = Track::of(game.puzzle());
    let hinted = Vec::from_iter(game.history().filter_map(|(_, made)| made.hint()));
    let open = |unit: Topic| Some((unit, progress.next_part(unit)?));
    let first = |units: Vec<Topic>, is_wanted: &dyn Fn(&Technique) -> bool| {
        units
            .into_iter()
            .filter(|unit| unit.technique().is_some_and(is_wanted))
            .find_map(open)
    };
    let took_hint = first(
        [units(track), units(Track::Classic)].concat(),
        &|technique| hinted.contains(&technique.id),
    );
    let in_course = progress
        .next_in(track)
        .filter(|_| progress.has_begun_course());
    let is_harder = |technique: &Technique| Some(technique.rating.level()) > game.level;
    took_hint
        .or(in_course)
        .or_else(|| first(units(track), &is_harder))
}
