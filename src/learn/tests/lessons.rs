//! Lessons: their answers are true, they are short, and they use nothing that has not been taught.

use super::topic;
use crate::generate::{PuzzleKind, Track};
use crate::grid::{Candidates, Houses};
use crate::learn::course::units;
use crate::learn::example;
use crate::learn::page::{Answer, Page};
use crate::learn::topic::Topic;
use crate::puzzle::Puzzle;
use crate::solve::solutions;
use crate::technique::{Search, catalog};
use crate::text::Text;
use crate::text::tests::check_portuguese;

const BASIC: &str =
    "last-digit hidden-single naked-single pointing naked-pair x-wing swordfish xy-wing";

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

fn lesson(topic: Topic, known: PuzzleKind) -> Vec<Page> {
    let exercise = topic.lesson(known);
    exercise
        .unwrap_or_else(|| panic!("no lesson for {}", topic.id()))
        .pages()
        .to_vec()
}

fn words_of(page: &Page) -> Vec<String> {
    check_portuguese(&page.frame.text);
    let mut text = page.frame.text.clone().without_cues().to_string();
    if let Some(question) = &page.question {
        question
            .if_wrong
            .iter()
            .chain([&question.prompt])
            .for_each(check_portuguese);
        text += &format!(
            " {} {} {}",
            question.prompt,
            Text::join(&question.choices, " "),
            question.if_wrong.clone().unwrap_or_default()
        );
    }
    let text = text.to_lowercase().replace("1 to 9", "");
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

#[test]
fn what_a_written_lesson_places_is_true_and_what_it_strikes_is_its_technique_s_step() {
    let basics = BASIC.split(' ').map(topic);
    for topic in basics.chain([Topic::Rules, Topic::PencilMarks]) {
        let pages = lesson(topic, PuzzleKind::Classic);
        assert!(
            pages.len() <= 6 && pages.iter().filter(|page| page.question.is_none()).count() == 1
        );
        let solution = solutions(&Puzzle::classic(*pages[0].position.values()))
            .proper()
            .unwrap();
        for (page, question) in pages
            .iter()
            .filter_map(|page| Some((page, page.question.as_ref()?)))
        {
            let mut marked = Candidates::NONE;
            for &answer in &question.right {
                match answer {
                    Answer::Place(placed) => assert_eq!(solution[placed.cell], Some(placed.digit)),
                    Answer::Mark(mark) => marked.insert(mark),
                    _ => {}
                }
            }
            match topic.technique() {
                _ if marked.is_empty() => {}
                Some(technique) => {
                    let steps = Search::default().every_of(technique, &page.position);
                    assert!(
                        steps.iter().any(|step| step.effect.remove == marked),
                        "{}",
                        topic.id()
                    );
                }
                None if page.marks.is_empty() => {
                    assert_eq!(marked, page.position.candidates_in(marked.cells()))
                }
                None => assert!(
                    marked
                        .iter()
                        .all(|mark| solution[mark.cell] != Some(mark.digit))
                ),
            }
        }
    }
}

#[test]
fn a_lesson_that_speaks_of_rows_shows_rows() {
    for technique in catalog() {
        let what = Topic::Technique(technique).summary().unwrap();
        if ["In two rows", "In three rows", "In four rows"]
            .iter()
            .any(|start| what.to_string().starts_with(start))
        {
            let houses = example::of(technique).unwrap().premises_by_kind().houses;
            assert!(houses.is_subset(Houses::ROWS), "{}: {houses}", technique.id);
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
            let pages = lesson(unit, is_taught("killer-rules").into());
            let words: Vec<String> = pages.iter().flat_map(words_of).collect();
            let text = format!(
                " {} ",
                words.join(" ").replace("little killer", "little sum")
            )
            .replace(|symbol: char| symbol.is_ascii_digit(), "0");
            let names = catalog()
                .filter(|technique| !technique.is_routine)
                .map(|technique| (technique.name(), technique.id));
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
