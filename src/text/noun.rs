//! Names for kinds of things: houses, clues and rules.

use super::{Text, ToText};

/// The message `noun-key`, which has no article, and agrees with its argument `count`. As text it is singular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Noun(pub &'static str);

impl Noun {
    pub const CAGE: Self = Self("cage");

    /// In the form that agrees with `count`: "row", "rows".
    pub fn counted(self, count: usize) -> Text {
        Text::named("noun", self.0, &[("count", &count)])
    }

    /// Completes "this puzzle uses …": "cages", "the anti-knight rule".
    pub fn as_rule(self) -> Text {
        self.attribute("rule", 2)
    }

    /// Completes "r1c1 sees both (counting …)": "cage-mates", "knight's moves".
    pub fn as_peers(self) -> Text {
        self.attribute("peers", 2)
    }

    /// What solvers call a puzzle with such clues: "kropki".
    pub fn as_variant(self) -> Text {
        self.attribute("variant", 1)
    }

    /// For the editor's list of rules.
    pub fn in_editor(self) -> Text {
        self.attribute("editor", 1)
    }

    /// For beside its symbol, where the panel has no room for the rule.
    pub fn in_legend(self) -> Text {
        self.attribute("legend", 1)
    }

    /// For a heading: "Black Dots".
    pub fn in_title(self, count: usize) -> Text {
        self.counted(count).in_title_case()
    }

    /// The noun itself stands in for an attribute that its message lacks.
    fn attribute(self, name: &str, count: usize) -> Text {
        Text::named("noun", &format!("{}.{name}", self.0), &[("count", &count)])
    }
}

impl ToText for Noun {
    fn to_text(&self) -> Text {
        self.counted(1)
    }
}
