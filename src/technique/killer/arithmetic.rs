//! Sums worked out in front of the reader.

use crate::grid::words;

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
