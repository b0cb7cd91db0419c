//! Guesses whether a JSON key or a line of text states a rule, so that the reader can warn of it or refuse the puzzle.

use std::sync::LazyLock;

use super::symbols;
use crate::grid::Cell;
use crate::rules::{ClueKind, ClueShape};
use crate::text::ToText;

/// Words, or parts of words, in the names of variant rules, besides those that kinds of clue declare.
const OTHER_WORDS: &str = "diagonal knight antiking anti-king jigsaw region zones windoku disjoint kropki consecutive constraints";

static RULE_WORDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut words: Vec<_> = OTHER_WORDS.split(' ').map(str::to_owned).collect();
    for kind in ClueKind::ALL {
        // The names of other shapes, such as "odd", "sign" and "X", are too common in ordinary text.
        if matches!(
            kind.shape(),
            ClueShape::Line | ClueShape::Arrow | ClueShape::Lane
        ) {
            let noun = kind.noun().to_text().in_english();
            let key = kind.rule().fpuzzles.map(|fpuzzles| fpuzzles.key);
            words.extend(key.filter(|key| !key.contains(&noun)).map(str::to_owned));
            words.push(noun);
        }
    }
    words
});

/// Does the text contain the name of a variant rule?
pub(crate) fn names_rule(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    // The word "narrow" contains "arrow".
    RULE_WORDS.iter().any(|word| text.contains(word)) && !text.contains("narrow")
}

/// Does the line look like a cage in a notation that is not read? That is a sum and coordinates, as in `10: (1,3)
/// (1,4)`, or the sum of a lettered cage, as in `a=10`.
pub(crate) fn may_be_cage(text: &str) -> bool {
    const SUMS: std::ops::RangeInclusive<u8> = 3..=45;
    let words: Vec<_> = symbols::words(text)
        .flat_map(|word| word.split('='))
        .filter(|word| !word.is_empty())
        .collect();
    let is_sum = |word: &str| word.parse().is_ok_and(|sum| SUMS.contains(&sum));
    let is_coordinate =
        |word: &&str| word.len() <= 2 && word.chars().all(|symbol| symbol.is_ascii_digit());
    let is_letter = |word: &str| word.len() == 1 && word.chars().all(char::is_alphabetic);
    match words[..] {
        [sum, ref coordinates @ ..] if is_sum(sum) => {
            coordinates.len() > 1
                && coordinates.iter().all(is_coordinate)
                && text.trim().contains(' ')
        }
        [letter, sum, ..] => is_letter(letter) && is_sum(sum) && text.contains(['=', ':']),
        _ => false,
    }
}

/// Does this text, which is not read, name a rule or list cells as a clue would?
pub(crate) fn may_state_rule(text: &str) -> bool {
    // A quick way out for most lines of a large collection, which have no letters.
    let Some(start) = text.find(|symbol: char| symbol.is_ascii_alphabetic()) else {
        return false;
    };
    let rest = &text[start..];
    let is_cell = |word: &&str| {
        Cell::parse(word).is_some()
            || matches!(word.as_bytes(), [b'A'..=b'J' | b'a'..=b'j', b'1'..=b'9'])
    };
    let cells = symbols::words(rest).filter(is_cell).count();
    let has_digit = || text.contains(|symbol: char| symbol.is_ascii_digit());
    // Nine cell names are column labels, and prose about a step has more other words than cell names.
    let lists_cells = (2..9).contains(&cells) && cells * 2 >= symbols::words(rest).count();
    lists_cells || names_rule(rest) || (rest.to_ascii_lowercase().contains("cage") && has_digit())
}
