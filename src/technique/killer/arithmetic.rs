//! Sums worked out in front of the reader.

use crate::grid::{Sum, words};

/// "12 + 7 = 19", or just "12".
pub(super) fn added(terms: impl IntoIterator<Item = i32>) -> String {
    let terms: Vec<_> = terms.into_iter().collect();
    match terms[..] {
        [] => "0".to_owned(),
        [only] => only.to_string(),
        _ => format!("{} = {}", words::join(&terms, " + "), terms.iter().sum::<i32>()),
    }
}

/// "17 - 4 - 5 = 8", or just "17". A negative term is added.
pub(super) fn less(start: i32, terms: impl IntoIterator<Item = i32>) -> String {
    let (mut text, mut result) = (String::new(), start);
    for term in terms.into_iter().filter(|&term| term != 0) {
        text += &format!(" {} {}", if term > 0 { '-' } else { '+' }, term.abs());
        result -= term;
    }
    if text.is_empty() { start.to_string() } else { format!("{start}{text} = {result}") }
}

/// "r1c1 + r1c2 - r4c1"
pub(super) fn formula(sum: Sum) -> String {
    sum.minus.iter().fold(words::join(sum.cells, " + "), |text, cell| format!("{text} - {cell}"))
}

/// Rising numbers as "3, 5 to 9 or 11".
pub(super) fn spans(numbers: impl IntoIterator<Item = i32>) -> String {
    let numbers: Vec<_> = numbers.into_iter().collect();
    words::or(numbers.chunk_by(|low, high| low + 1 == *high).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(i32::to_string).collect(),
    }))
}
