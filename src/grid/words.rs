//! Helpers that put lists, counts and outside text into English sentences.

use std::fmt::Display;

/// "a, b and c"
pub(crate) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and ")
}

/// "a, b or c"
pub(crate) fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or ")
}

pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(between)
}

fn list(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    match items.pop() {
        None => String::new(),
        Some(last) if items.is_empty() => last.to_string(),
        Some(last) => format!("{}{last_joint}{last}", join(items, ", ")),
    }
}

/// "two", and figures from 10 up.
pub(crate) fn number(count: usize) -> String {
    const NAMES: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    NAMES
        .get(count)
        .map_or_else(|| count.to_string(), |name| (*name).to_owned())
}

/// The items of a list of ascending numbers, in which four or more in a row become one item: "4 to 9".
pub(crate) fn runs(numbers: impl IntoIterator<Item = i32>) -> Vec<String> {
    let numbers: Vec<_> = numbers.into_iter().collect();
    let spell = |run: &[i32]| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(i32::to_string).collect(),
    };
    let runs = numbers.chunk_by(|low, high| low + 1 == *high);
    runs.flat_map(spell).collect()
}

/// The form that agrees with `count`.
pub(crate) fn agree<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// "a cage", "an extra region"
pub(crate) fn with_article(noun: &str) -> String {
    let article = if noun.starts_with(['a', 'e', 'i', 'o', 'u', 'X']) {
        "an"
    } else {
        "a"
    };
    format!("{article} {noun}")
}

/// "1 cell", "3 cells"
pub(crate) fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", agree(count, "", "s"))
}

/// Capitalizes the first letter, unless the text starts with a cell's name such as `r1c1`.
pub(crate) fn capitalize(text: &str) -> String {
    let mut chars = text.chars();
    match chars.next() {
        Some(first) if !chars.as_str().starts_with(|c: char| c.is_ascii_digit()) => {
            first.to_uppercase().chain(chars).collect()
        }
        _ => text.to_owned(),
    }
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

/// The operating system's message, without its error number: "no such file or directory".
pub(crate) fn reason(error: &std::io::Error) -> String {
    error
        .to_string()
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_sentences() {
        assert_eq!(and([1]), "1");
        assert_eq!(or([1, 2]), "1 or 2");
        assert_eq!(and([1, 2, 3]), "1, 2 and 3");
        assert_eq!(
            (capitalize("row 1"), capitalize("r1c1")),
            ("Row 1".into(), "r1c1".into())
        );
    }
}
