//! Recognizes the characters and words that stand for cells in free text. A *blank* is a character for an empty cell.

use std::borrow::Cow;

/// What may stand between the cells of a row, or around them.
const SEPARATORS: &str = " \t,;|!:\"'`[](){}<>&\\";
/// What programming languages print for an empty cell.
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
/// The distance in Unicode from an ASCII character to its full-width form.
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
        text.replace('…', "...").chars().map(to_ascii).collect()
    };
    if text.contains("-1") && has_negative_blanks(&text) {
        return text.replace("-1", "0").into();
    }
    text
}

/// Does `-1` stand for a blank in this line? It does not if cells are written in groups, where it is a dash and a 1.
/// Nor does it beside a `0`, since the digits may then count from 0.
fn has_negative_blanks(text: &str) -> bool {
    let numbers: Vec<_> = words(text)
        .filter(|word| word.chars().all(is_cell))
        .map(|word| word.trim_end_matches(".0").trim_end_matches('.'))
        .collect();
    let labels = usize::from(numbers.len() == 10);
    let is_plain = |number: &&str| *number == "-1" || (number.len() <= 1 && *number != "0");
    numbers.contains(&"-1") && numbers[labels..].iter().all(is_plain)
}

fn to_ascii(symbol: char) -> char {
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

/// The text up to the first of `ends`, or all of it.
pub(crate) fn before<'a>(text: &'a str, ends: &[char]) -> &'a str {
    text.split(ends).next().unwrap_or_default()
}

/// Markdown's `**5**`.
fn without_bold(word: &str) -> &str {
    match word.as_bytes() {
        [b'*', b'*', symbol, b'*', b'*'] if symbol.is_ascii_alphanumeric() => &word[2..3],
        _ => word,
    }
}

/// The cells that a word stands for, if it holds nothing else. `5.0` is one cell.
pub(crate) fn cells_of(word: &str) -> Option<&str> {
    match word.as_bytes() {
        [b'0'..=b'9', b'.', b'0'] => Some(&word[..1]),
        _ if word.chars().all(is_cell) => Some(word),
        _ => BLANK_WORDS.contains(&word).then_some("."),
    }
}

/// The words of a line, split into runs of consecutive words that consist only of cells.
pub(crate) struct CellRuns<'a> {
    pub runs: Vec<Vec<&'a str>>,
    /// The line also has words that are not cells.
    pub has_words: bool,
}

impl<'a> CellRuns<'a> {
    pub fn of(text: &'a str) -> Self {
        // NumPy prints `5. 3. 0.`, where the dot is not a blank.
        let is_float = |word: &str| matches!(word.as_bytes(), [b'0'..=b'9', b'.']);
        let words: Vec<_> = words(text).collect();
        let are_floats = words.iter().filter(|word| is_float(word)).count() >= 9;
        let cells = |word: &'a str| {
            if are_floats && is_float(word) {
                Some(&word[..1])
            } else {
                cells_of(word)
            }
        };
        let cells: Vec<_> = words.into_iter().map(cells).collect();
        let runs = cells.split(Option::is_none);
        Self {
            runs: runs
                .map(|run| run.iter().flatten().copied().collect())
                .collect(),
            has_words: cells.contains(&None),
        }
    }

    /// The run with the most cells.
    pub fn longest(self) -> Vec<&'a str> {
        let length = |run: &Vec<&str>| run.iter().map(|word| word.len()).sum::<usize>();
        self.runs.into_iter().max_by_key(length).unwrap_or_default()
    }
}

/// Is the word a date such as `2031-03-04` or `4.3.2031`? Those use the same characters as cells.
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
