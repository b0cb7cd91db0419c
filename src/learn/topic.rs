//! What there is to learn.

use fastrand::Rng;

use super::drill::{self, Guidance};
use super::exercise::Exercise;
use super::lesson;

use crate::generate::{PuzzleKind, Variant};
use crate::step::{Family, Technique};
use crate::technique::catalog;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Rules,
    Notation,
    PencilMarks,
    KillerRules,
    /// The cages with few combinations, which are drilled as flash cards.
    SumsByHeart,
    /// A size or a rule that has no technique of its own, and is drilled with singles.
    Variant(Variant),
    Technique(&'static Technique),
}

impl Topic {
    pub const VARIANTS: [Self; 8] = [
        Self::Variant(Variant::Four),
        Self::Variant(Variant::Six),
        Self::Variant(Variant::Diagonal),
        Self::Variant(Variant::Windoku),
        Self::Variant(Variant::Jigsaw),
        Self::Variant(Variant::AntiKing),
        Self::Variant(Variant::AntiKnight),
        Self::Variant(Variant::Disjoint),
    ];

    /// Every topic, by family.
    pub fn all() -> Vec<Self> {
        let mut topics = vec![Self::Rules, Self::Notation, Self::PencilMarks];
        for technique in catalog() {
            if technique.family == Family::Killer && !topics.contains(&Self::KillerRules) {
                topics.extend([Self::KillerRules, Self::SumsByHeart]);
            }
            if technique.family == Family::Variant && !topics.contains(&Self::VARIANTS[0]) {
                topics.extend(Self::VARIANTS);
            }
            topics.push(Self::Technique(technique));
        }
        topics
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Notation => "notation",
            Self::PencilMarks => "pencil-marks",
            Self::KillerRules => "killer-rules",
            Self::SumsByHeart => "sums-by-heart",
            Self::Variant(variant) => variant.id(),
            Self::Technique(technique) => technique.id,
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Rules => tr!("topic-rules"),
            Self::Notation => tr!("topic-notation"),
            Self::PencilMarks => tr!("topic-pencil-marks"),
            Self::KillerRules => tr!("topic-killer-rules"),
            Self::SumsByHeart => tr!("topic-sums-by-heart"),
            Self::Variant(variant) => variant.title(),
            Self::Technique(technique) => technique.title(),
        }
    }

    pub fn heading(self) -> Text {
        match self {
            Self::Rules | Self::Notation | Self::PencilMarks => tr!("course-first-steps"),
            Self::KillerRules | Self::SumsByHeart => Family::Killer.title(),
            Self::Variant(_) => Family::Variant.title(),
            Self::Technique(technique) => technique.family.title(),
        }
    }

    pub fn technique(self) -> Option<&'static Technique> {
        match self {
            Self::Technique(technique) => Some(technique),
            _ => None,
        }
    }

    /// Can it be drilled?
    pub fn is_skill(self) -> bool {
        matches!(
            self,
            Self::SumsByHeart | Self::Variant(_) | Self::Technique(_)
        )
    }

    /// A position to find it in, unless it is drilled otherwise or not at all.
    pub(super) fn drill(self, help: Guidance, rng: &mut Rng) -> Option<Exercise> {
        let mut exercise = match self {
            Self::Technique(technique) => drill::of_technique(technique, help, rng),
            Self::Variant(variant) => drill::of_rule(variant, help, rng),
            _ => None,
        }?;
        if let Some(mistake) = self.text("mistake").filter(|_| help == Guidance::Led) {
            exercise.end_with(&tr!("topic-mistake", mistake));
        }
        Some(exercise)
    }

    /// The message `lesson-<id>-<part>`, if its lesson has that part.
    pub(super) fn text(self, part: &str) -> Option<Text> {
        Text::named_if_any("lesson", &format!("{}-{part}", self.id()))
    }

    /// The idea in a sentence or two.
    pub fn summary(self) -> Option<Text> {
        self.text("what")
    }

    /// For a learner who knows this kind of puzzle.
    pub(super) fn lesson(self, known: PuzzleKind) -> Option<Exercise> {
        Some(Exercise::of_pages(lesson::pages(self, known)?))
    }
}
