//! Phrases that the stories share, sums worked out in front of the reader above all.

use crate::grid::{Cells, Digits, House, Houses, words};
use crate::puzzle::Position;
use crate::step::{Frame, Story, Text};

/// In bytes: a frame up to this long is still read at a glance.
const SHORT_FRAME: usize = 150;

/// Adds `text` to the last frame if both are short, else as a frame of its own.
pub(super) fn go_on(story: &mut Story, text: impl AsRef<str>) -> &mut Frame {
    let length = |text: &Text| text.to_string().len();
    let mut text = Text::from(text);
    if let Some(last) = story
        .frames
        .pop_if(|last| length(&last.text) + length(&text) <= SHORT_FRAME)
    {
        text = Text([last.text.0.clone(), Text::from("\n").0, text.0].concat());
        let frame = story.frame("");
        *frame = Frame { text, ..last };
        return frame;
    }
    story.frame(text)
}

/// Why the cells of a cage that lie `outside` a house cannot take `digits`.
pub(super) fn no_way_out(
    position: &Position,
    outside: Cells,
    house: House,
    digits: Digits,
) -> String {
    let candidates = position.digits_in(outside);
    let lie = words::agree(outside.len(), "lies", "lie");
    let have = words::agree(outside.len(), "has", "have");
    let reason = if candidates.len() <= digits.len() {
        format!("can only be {}", words::or(candidates))
    } else {
        format!("{have} no candidate {}", words::or(digits))
    };
    format!("{outside} {lie} outside {house}, but {reason}.")
}

/// "rows 2 to 5" for a long run, else as houses are always shown.
pub(super) fn span_of(houses: Houses) -> String {
    match (houses.kind(), houses.first(), houses.last()) {
        (Some(kind), Some(first), Some(last))
            if houses.len() > 2 && last.index() - first.index() < houses.len() =>
        {
            format!(
                "{} {} to {}",
                kind.noun(2),
                first.number() + 1,
                last.number() + 1
            )
        }
        _ => houses.to_string(),
    }
}

/// "12 + 7 = 19", or just "12".
pub(super) fn added(terms: impl IntoIterator<Item = i32>) -> String {
    let terms: Vec<_> = terms.into_iter().collect();
    match terms[..] {
        [] => "0".to_owned(),
        [only] => only.to_string(),
        _ => format!(
            "{} = {}",
            words::join(&terms, " + "),
            terms.iter().sum::<i32>()
        ),
    }
}

/// "17 - 4 - 5 = 8", or just "17". A negative term is added.
pub(super) fn less(start: i32, terms: impl IntoIterator<Item = i32>) -> String {
    let mut text = String::new();
    let mut result = start;
    for term in terms.into_iter().filter(|&term| term != 0) {
        let sign = if term > 0 { '-' } else { '+' };
        text += &format!(" {sign} {}", term.abs());
        result -= term;
    }
    if text.is_empty() {
        start.to_string()
    } else {
        format!("{start}{text} = {result}")
    }
}

/// Rising numbers as "3, 5 to 9 or 11".
pub(super) fn spans(numbers: impl IntoIterator<Item = i32>) -> String {
    words::or(words::runs(numbers))
}

/// "1 or 2 in r1c1; 3 to 9 in r4c5"
pub(super) fn options(cells: Cells, position: &Position) -> String {
    let of_cell = |cell| format!("{} in {cell}", spans(position.digits(cell).values()));
    words::join(cells.iter().map(of_cell), "; ")
}
