//! Ninefold gives some puzzles and collections their titles. Files hold those in English, whatever the language.

use super::CollectionStore;
use crate::generate::PuzzleKind;
use crate::step::{Level, Technique};
use crate::technique::catalog;
use crate::text::{Language, Text};

/// A title as the player reads it. One of Ninefold's own, such as "Killer hard 3", is translated.
pub(crate) fn shown_title(title: &str) -> Text {
    if Language::current() == Language::ENGLISH {
        return title.into();
    }
    let name = title.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '-');
    let graded = |kind| Level::ALL.map(|level| CollectionStore::bundled_name(kind, level));
    let mut own = [tr!("starter-set"), tr!("daily-title"), tr!("pasted-title")]
        .into_iter()
        .chain(PuzzleKind::ALL.into_iter().flat_map(graded))
        .chain(catalog().map(Technique::title));
    match own.find(|own| own.in_english() == name.trim_end()) {
        Some(own) => own.then(&title[name.len()..]),
        None => title.into(),
    }
}
