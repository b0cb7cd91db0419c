//! Strings that are the same in every language: notation, and text from outside.

use std::fmt::{Debug, Display};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(between)
}

/// Makes text from a file safe to show: one line, with no control, text-direction or private-use characters.
pub(crate) fn plain(text: &str) -> String {
    let is_hidden = |symbol: char| {
        symbol.is_control()
            || matches!(symbol, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
            || matches!(
                symbol,
                '\u{E000}'..='\u{F8FF}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}'
            )
    };
    let words = text
        .split_whitespace()
        .map(|word| word.replace(is_hidden, ""));
    join(words.filter(|word| !word.is_empty()), " ")
}

/// In quotes, with anything that cannot be seen spelled out.
pub(crate) fn quoted(value: impl Debug) -> String {
    format!("{value:?}")
}

/// In lower case and without accents, so that a search for "dificil" finds "Difícil".
pub(crate) fn searchable(text: &str) -> String {
    let letters = text.nfd().filter(|&symbol| !is_combining_mark(symbol));
    letters.flat_map(char::to_lowercase).collect()
}
