//! A lesson's words: they agree with its pictures, and use nothing that has not been taught.

use crate::generate::PuzzleKind;
use crate::generate::Track;
use crate::grid::{Candidate, Cell, Cells, Digit, Digits, House, HouseKind, Houses};
use crate::learn::chapter::Chapter;
use crate::learn::course::units;
use crate::learn::example;
use crate::learn::topic::Topic;
use crate::step::{Frame, Role};
use crate::technique::{by_id, catalog};

/// The pages that are written for a lesson, as against those that a step tells itself.
const WRITTEN: [&str; 4] = [
    "What it is",
    "On this grid",
    "Why it works",
    "The usual mistake",
];

/// Each word, and the unit that teaches it.
const GLOSSARY: [(&str, &str); 19] = [
    ("house", "rules"),
    ("sees", "notation"),
    ("r0c0", "notation"),
    ("row 0", "notation"),
    ("box 0", "notation"),
    ("candidate", "pencil-marks"),
    ("mark", "pencil-marks"),
    ("line", "pointing"),
    ("fish", "x-wing"),
    ("pivot", "xy-wing"),
    ("fin", "finned-x-wing"),
    ("chain", "xy-chain"),
    ("almost locked set", "als-xz"),
    ("killer", "killer-rules"),
    ("cage", "killer-rules"),
    ("combination", "killer-rules"),
    ("innie", "killer-rules"),
    ("hidden cage", "innies-outies"),
    ("parity", "cage-parity"),
];

fn lesson(topic: Topic, known: PuzzleKind) -> Vec<Chapter> {
    topic
        .chapters(known)
        .unwrap_or_else(|| panic!("no lesson for {}", topic.id()))
}

fn words_of(frame: &Frame) -> Vec<String> {
    let text = frame
        .text
        .without_cues()
        .to_string()
        .to_lowercase()
        .replace("1 to 9", "");
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// What is wrong with a page, if anything.
fn disagreement(chapter: &Chapter, frame: &Frame) -> Option<String> {
    let position = &chapter.position;
    let cast = frame.pictured_cells();
    // The digit that a picture leads to is what its cell is left with.
    let answers = cast.filter(|cell| frame.role_of_cell(cell) == Some(Role::Focus));
    let digits: Digits = frame.marked().digits()
        | if frame.marked().is_empty() {
            position.digits_in(answers)
        } else {
            Digits::NONE
        };
    let words = words_of(frame);
    let mut kind = None;
    for (n, word) in words.iter().enumerate() {
        let next = words.get(n + 1).map(String::as_str);
        let is_total = next == Some("cage")
            || (chapter.frames[0]
                .text
                .to_string()
                .contains(&format!("= {word}")));
        let is_shown = match (
            word.parse::<u8>().ok().and_then(Digit::new),
            Cell::parse(word),
            kind,
        ) {
            (_, Some(cell), _) => cast.contains(cell),
            (Some(_), ..) if is_total => true,
            (Some(number), _, Some(kind)) => {
                let cells: Cells = position.cells(House::new(kind, number.index()));
                cells.intersects(cast)
            }
            (Some(digit), ..) => digits.contains(digit),
            _ => true,
        };
        if !is_shown {
            return Some(format!("{word} in {}", frame.text));
        }
        let names_it = |kind: &HouseKind| [kind.noun(1), kind.noun(2)].contains(&word.as_str());
        let goes_on = word == "and" || word.parse::<u8>().is_ok();
        kind = HouseKind::ALL
            .into_iter()
            .find(names_it)
            .or(kind.filter(|_| goes_on));
    }
    None
}

#[test]
fn each_lesson_s_digits_and_houses_are_those_of_its_picture() {
    let mut faults = Vec::new();
    for technique in catalog() {
        let chapters = lesson(Topic::Technique(technique), PuzzleKind::Killer);
        assert!(chapters.len() >= 5, "{}", technique.id);
        for chapter in chapters
            .iter()
            .filter(|chapter| WRITTEN.contains(&chapter.title.as_str()))
        {
            faults.extend(
                disagreement(chapter, &chapter.frames[0])
                    .map(|fault| format!("{}: {fault}", technique.id)),
            );
        }
        // "In two rows" must not stand beside two columns.
        let opening = chapters[0].frames[0].text.to_string();
        if ["In two rows", "In three rows", "In four rows"]
            .iter()
            .any(|start| opening.starts_with(start))
        {
            let houses = example::first(technique).unwrap().premises_by_kind().houses;
            faults.extend(
                (!houses.is_subset(Houses::ROWS)).then(|| format!("{}: {houses}", technique.id)),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_basic_lessons_show_a_search_and_a_near_miss_on_clean_examples() {
    for id in "last-digit hidden-single naked-single pointing claiming naked-pair x-wing swordfish xy-wing single-innie-outie".split(' ') {
        let technique = by_id(id).unwrap();
        let chapters = lesson(Topic::Technique(technique), PuzzleKind::Classic);
        for title in ["On this grid", "The search", "A near miss", "The find"] {
            assert!(chapters.iter().any(|chapter| chapter.title == title), "{id} has no {title}");
        }
        for step in example::first(technique).into_iter().chain(example::others(technique).take(1)) {
            let is_clean = |mark: Candidate| {
                mark.cell.lines().iter().all(|line| line.number() != mark.digit.index())
            };
            assert!(step.effect.settled().iter().all(is_clean), "{step:?}");
        }
    }
}

#[test]
fn no_word_is_used_before_it_is_taught() {
    let mut faults = Vec::new();
    for track in Track::ALL {
        let units = units(track);
        for (place, &unit) in units.iter().enumerate() {
            let is_taught = |id: &str| units[..=place].iter().any(|unit| unit.id() == id);
            let chapters = lesson(unit, is_taught("killer-rules").into());
            let words: Vec<String> = chapters
                .iter()
                .flat_map(|chapter| &chapter.frames)
                .flat_map(words_of)
                .collect();
            let text = format!(
                " {} ",
                words.join(" ").replace("little killer", "little sum")
            )
            .replace(|symbol: char| symbol.is_ascii_digit(), "0");
            let names = catalog()
                .filter(|technique| !technique.is_routine)
                .map(|technique| (technique.name, technique.id));
            for (term, id) in GLOSSARY.into_iter().chain(names) {
                let term = term.to_lowercase().replace('-', " ");
                let is_used =
                    text.contains(&format!(" {term} ")) || text.contains(&format!(" {term}s "));
                if is_used && !is_taught(id) {
                    faults.push(format!("{track:?} {}: {term}", unit.id()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
