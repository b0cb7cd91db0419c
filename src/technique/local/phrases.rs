//! Phrases that the explanations of cages, clues and forcing share.

use crate::grid::{Candidates, Cell, Cells, Digits, House, Houses, words};
use crate::puzzle::Position;
use crate::step::{Effect, Frame, Story, Text, notation};

/// Adds `text` as the second paragraph of the last frame, or starts a new frame if that has two already.
pub(crate) fn add_paragraph(story: &mut Story, text: impl AsRef<str>) -> &mut Frame {
    let has_room = |last: &mut Frame| !last.text.to_string().contains('\n');
    let Some(mut last) = story.frames.pop_if(has_room) else {
        return story.frame(text);
    };
    last.text.0.extend(Text::from("\n").0);
    last.text.0.extend(Text::from(text).0);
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
pub(crate) fn any_of(digits: Digits) -> String {
    words::or(words::runs(digits.values()))
}

/// Why the cells of a cage that lie `outside` a house cannot take `digits`.
pub(crate) fn no_way_out(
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
pub(crate) fn span_of(houses: Houses) -> String {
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
pub(crate) fn added(terms: impl IntoIterator<Item = i32>) -> String {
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
    words::join(
        groups.map(|(digits, cells)| notation::holding(digits, cells)),
        ", ",
    )
}

/// `4,5`, which cannot be taken for a total as `45` could.
pub(crate) fn digits_notation(digits: Digits) -> String {
    words::join(digits, ",")
}
