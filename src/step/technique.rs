//! A technique's names and its place in the catalog.

use super::Rating;
use crate::text::{Language, Text};

/// Families, in teaching order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Family {
    Single,
    Intersection,
    Subset,
    Fish,
    Wing,
    Killer,
    SingleDigit,
    Uniqueness,
    Coloring,
    Chain,
    Als,
    Exotic,
    Forcing,
    Variant,
}

impl Family {
    /// What scripts see.
    const fn id(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Intersection => "intersection",
            Self::Subset => "subset",
            Self::Fish => "fish",
            Self::Wing => "wing",
            Self::Killer => "killer",
            Self::SingleDigit => "single-digit",
            Self::Uniqueness => "uniqueness",
            Self::Coloring => "coloring",
            Self::Chain => "chain",
            Self::Als => "als",
            Self::Exotic => "exotic",
            Self::Forcing => "forcing",
            Self::Variant => "variant",
        }
    }

    pub fn title(self) -> Text {
        Text::named("family", self.id(), &[])
    }
}

/// A way of reasoning, such as the X-Wing.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Technique {
    pub(crate) id: &'static str,

    pub(crate) family: Family,
    pub(crate) rating: Rating,
    /// It only fills in a cell whose digit is already decided.
    pub(crate) is_routine: bool,
    /// Each of its steps places a digit.
    pub(crate) only_places: bool,
}

impl Technique {
    /// Its stable id, such as `x-wing`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Its name in English, such as "X-Wing".
    pub fn name(&self) -> &'static str {
        let id = format!("technique-{}", self.id);
        Language::ENGLISH.fixed_words(&id).unwrap_or(self.id)
    }

    /// Its name for the player.
    pub(crate) fn title(&self) -> Text {
        Text::named("technique", self.id, &[])
    }

    /// Its family's stable id, such as `fish`.
    pub fn family(&self) -> &'static str {
        self.family.id()
    }

    /// The usual rating of its steps.
    pub fn rating(&self) -> Rating {
        self.rating
    }
}
