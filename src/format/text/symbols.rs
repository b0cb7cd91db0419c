//! What counts as a cell in running text, however it is spelled.

use std::borrow::Cow;

/// What may stand between the cells of a row, or around them.
const SEPARATORS: &str = " \t,;|!:\"'`[](){}<>&\\";
/// How programs spell an empty cell.
const BLANK_WORDS: [&str; 8] = [
    "None",
    "null",
    "nil",
    "NaN",
    "nan",
    "NA",
    "NULL",
    "undefined",
];
/// The zeros of the Arabic, Persian, Indian, Thai, Lao, Tibetan, Burmese and Khmer scripts.
const ZEROS: [char; 16] = [
    '\u{660}', '\u{6F0}', '\u{966}', '\u{9E6}', '\u{A66}', '\u{AE6}', '\u{B66}', '\u{BE6}',
    '\u{C66}', '\u{CE6}', '\u{D66}', '\u{E50}', '\u{ED0}', '\u{F20}', '\u{1040}', '\u{17E0}',
];
/// From a full-width form down to its ASCII character.
const FULL_WIDTH: u32 = 0xFEE0;

pub(crate) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | 'x' | 'X' | '*' | '_' | '-' | '?')
}

pub(crate) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

pub(crate) fn is_given(symbol: char) -> bool {
    matches!(symbol, '1'..='9')
}

/// Undoes what word processors and input methods do to digits, dots, dashes, quotes and bars, and writes a blank `-1`
/// as `0`.
pub(crate) fn normalize(text: &str) -> Cow<'_, str> {
    let text: Cow<str> = if text.is_ascii() {
        text.into()
    } else {
        text.replace('…', "...").chars().map(plain).collect()
    };
    if text.contains("-1") && has_negative_blanks(&text) {
        return text.replace("-1", "0").into();
    }
    text
}

/// `-1` is two cells where cells stand in groups, and beside a `0` the digits may count from 0.
fn has_negative_blanks(text: &str) -> bool {
    let numbers: Vec<_> = words(text)
        .filter(|word| word.chars().all(is_cell))
        .map(|word| word.trim_end_matches(".0").trim_end_matches('.'))
        .collect();
    let labels = usize::from(numbers.len() == 10);
    let is_plain = |number: &&str| *number == "-1" || (number.len() <= 1 && *number != "0");
    numbers.contains(&"-1") && numbers[labels..].iter().all(is_plain)
}

fn plain(symbol: char) -> char {
    match symbol {
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '□' | '☐' | '○' | '◯' | '〇' => {
            '.'
        }
        '‐' | '–' | '—' | '−' | 'ー' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '、' | '،' => ',',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(symbol) - FULL_WIDTH) as u8),
        _ => {
            let digit =
                |&zero: &char| char::from_digit(u32::from(symbol).checked_sub(zero.into())?, 10);
            ZEROS.iter().find_map(digit).unwrap_or(symbol)
        }
    }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| !symbol.is_ascii_digit() && SEPARATORS.contains(symbol);
    text.split(is_separator)
        .filter(|word| !word.is_empty())
        .map(without_bold)
}

/// Markdown's `**5**`.
fn without_bold(word: &str) -> &str {
    match word.as_bytes() {
        [b'*', b'*', symbol, b'*', b'*'] if symbol.is_ascii_alphanumeric() => &word[2..3],
        _ => word,
    }
}

/// The cells that a word spells, if it holds nothing else. `5.0` is one cell.
pub(crate) fn cells_of(word: &str) -> Option<&str> {
    match word.as_bytes() {
        [b'0'..=b'9', b'.', b'0'] => Some(&word[..1]),

        _ if word.chars().all(is_cell) => Some(word),
        _ => BLANK_WORDS.contains(&word).then_some("."),
    }
}

/// The stretches of words that are all cells, and whether any other word parts them.
pub(crate) fn stretches(text: &str) -> (Vec<Vec<&str>>, bool) {
    // NumPy prints `5. 3. 0.`, where the dot is no blank.
    let is_float = |word: &&str| matches!(word.as_bytes(), [b'0'..=b'9', b'.']);
    let words: Vec<_> = words(text).collect();
    let are_floats = words.iter().copied().filter(is_float).count() >= 9;
    let spelled: Vec<_> = words
        .into_iter()
        .map(|word| {
            if are_floats && is_float(&word) {
                Some(&word[..1])
            } else {
                cells_of(word)
            }
        })
        .collect();
    let stretches = spelled
        .split(Option::is_none)
        .map(|stretch| stretch.iter().flatten().copied().collect())
        .collect();
    (stretches, spelled.contains(&None))
}

/// The words of the stretch with the most cells.
pub(crate) fn longest(stretches: Vec<Vec<&str>>) -> Vec<&str> {
    let length = |stretch: &Vec<&str>| stretch.iter().map(|word| word.len()).sum::<usize>();
    stretches.into_iter().max_by_key(length).unwrap_or_default()
}

/// `2031-03-04` or `4.3.2031`, which are written with the same characters as cells.
pub(crate) fn is_date(word: &str) -> bool {
    let numbers: Option<Vec<u16>> = word
        .split(['-', '.', '/'])
        .map(|part| part.parse().ok())
        .collect();
    matches!(
        numbers.as_deref(),
        Some([1900..2100, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..2100])
    )
}
