//! What there is to learn. Each topic's words are in `assets/lessons`.

use fastrand::Rng;
use include_dir::{Dir, include_dir};

use super::drill::{self, Guidance};
use super::exercise::Exercise;
use super::lesson::LessonText;
use crate::format::ron;
use crate::generate::{PuzzleKind, Variant};
use crate::step::{Family, Technique};
use crate::technique::catalog;

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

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

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Rules => ("rules", "The Rules"),
            Self::Notation => ("notation", "Naming Cells"),
            Self::PencilMarks => ("pencil-marks", "Pencil Marks"),
            Self::KillerRules => ("killer-rules", "Killer's Rules"),
            Self::SumsByHeart => ("sums-by-heart", "Sums by Heart"),
            Self::Variant(variant) => (variant.id(), variant.title()),
            Self::Technique(technique) => (technique.id, technique.name),
        }
    }

    pub fn id(self) -> &'static str {
        self.names().0
    }

    pub fn title(self) -> &'static str {
        self.names().1
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Rules | Self::Notation | Self::PencilMarks => "First steps",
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
        if let Some(mistake) = self.text()?.mistake.filter(|_| help == Guidance::Led) {
            exercise.end_with(&format!("The usual mistake:\n{mistake}"));
        }
        Some(exercise)
    }

    fn text(self) -> Option<LessonText> {
        let file = LESSONS.get_file(format!("{}.ron", self.id()))?;
        ron::from_str(file.contents_utf8()?, 1).ok()
    }

    /// The idea in a sentence or two.
    pub fn summary(self) -> Option<String> {
        Some(self.text()?.what)
    }

    /// For a learner who knows this kind of puzzle.
    pub(super) fn lesson(self, known: PuzzleKind) -> Option<Exercise> {
        Some(Exercise::of_pages(self.text()?.pages(self, known)?))
    }
}
