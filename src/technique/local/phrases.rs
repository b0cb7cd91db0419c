//! Phrases that the explanations of cages, clues and forcing share.

use crate::grid::{Candidates, Cell, Cells, Digits, House, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Frame, Story, notation};
use crate::text::{self, Text, ToText};

/// Adds `text` as the second paragraph of the last frame, or starts a new frame if that has two already.
pub(crate) fn add_paragraph(story: &mut Story, text: impl ToText) -> &mut Frame {
    let has_room = |last: &mut Frame| !last.text.in_english().contains('\n');
    let Some(mut last) = story.frames.pop_if(has_room) else {
        return story.frame(text);
    };
    last.text = last.text.line(text.to_text().sentences());
    let frame = story.frame("");
    *frame = last;
    frame
}

/// Sorts cells into sets with the same `key`, so that each set can share a sentence.
pub(crate) fn group_by<K: PartialEq>(cells: Cells, key: impl Fn(Cell) -> K) -> Vec<(Cells, K)> {
    let mut groups: Vec<(Cells, K)> = Vec::new();
    for cell in cells {
        let key = key(cell);
        match groups.iter_mut().find(|(_, shared)| *shared == key) {
            Some((group, _)) => group.insert(cell),
            None => groups.push((cell.into(), key)),
        }
    }
    groups
}

/// "1, 2 or 4 to 9"
pub(crate) fn any_of(digits: Digits) -> Text {
    text::or(text::runs(digits.values(), |first, last| {
        tr!("digit-range", first, last)
    }))
}

/// Why the cells of a cage that lie `outside` a house cannot take `digits`.
pub(crate) fn no_way_out(
    position: &Position,
    outside: Cells,
    house: House,
    digits: Digits,
) -> Text {
    let candidates = position.digits_in(outside);
    if candidates.len() <= digits.len() {
        tr!(
            "outside-can-only-be",
            outside,
            house,
            digits = text::or(candidates)
        )
    } else {
        tr!("outside-lacks", outside, house, digits = text::or(digits))
    }
}

/// "rows 2 to 5" for a long run, else as houses are always shown.
pub(crate) fn span_of(houses: Houses) -> Text {
    match (houses.kind(), houses.first(), houses.last()) {
        (Some(kind), Some(first), Some(last))
            if houses.len() > 2 && last.index() - first.index() < houses.len() =>
        {
            tr!(
                "house-numbered",
                noun = kind.noun().counted(houses.len()),
                numbers = tr!(
                    "number-range",
                    first = first.number() + 1,
                    last = last.number() + 1
                )
            )
        }
        _ => houses.to_text(),
    }
}

/// "12 + 7 = 19", or just "12".
pub(crate) fn added(terms: impl IntoIterator<Item = i32>) -> String {
    let terms: Vec<_> = terms.into_iter().collect();
    match terms[..] {
        [] => "0".to_owned(),
        [only] => only.to_string(),
        _ => format!(
            "{} = {}",
            text::join(&terms, " + "),
            terms.iter().sum::<i32>()
        ),
    }
}

/// "17 - 4 - 5 = 8", or just "17". A negative term is added.
pub(crate) fn less(start: i32, terms: impl IntoIterator<Item = i32>) -> String {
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

/// `(89)r1c1, (5)r1c2`
pub(crate) fn candidates_notation(candidates: Candidates) -> String {
    let groups = Effect::remove(candidates).removal_groups().into_iter();
    text::join(
        groups.map(|(digits, cells)| notation::holding(digits, cells)),
        ", ",
    )
}

/// `4,5`, which cannot be taken for a total as `45` could.
pub(crate) fn digits_notation(digits: Digits) -> String {
    text::join(digits, ",")
}
