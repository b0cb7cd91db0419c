//! A lesson. Its words are the messages `lesson-<id>-…`:
//!
//! | Message | Holds |
//! |---|---|
//! | `what` | The idea in a sentence or two, which lists and hints show too |
//! | `1-say`, `1-ask`, `1-wrong`, `1-choice-1` | The words of the first page that `assets/lessons/<id>.ron` writes out |
//! | `more`, `spot` | After an example: the forms that it does not show, and how to find one |
//! | `killer` | What a classic technique gains in a killer |
//! | `mistake` | The usual mistake, which the first drill warns of |
//!
//! Unless the file has a grid of its own, more pages are made from the story of an example.

use fastrand::Rng;
use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::page::Page;
use super::topic::Topic;
use super::written_page::WrittenPage;
use super::{example, positions, questions};
use crate::format::ron;
use crate::generate::PuzzleKind;
use crate::puzzle::{Position, Puzzle};
use crate::step::Frame;
use crate::text::Text;

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    /// The puzzle that `pages` are about, in any format.
    grid: Option<String>,
    pages: Vec<WrittenPage>,
}

/// For a learner who knows this kind of puzzle. The same on every reading.
pub(super) fn pages(topic: Topic, known: PuzzleKind) -> Option<Vec<Page>> {
    let file = match LESSONS.get_file(format!("{}.ron", topic.id())) {
        Some(file) => ron::from_str(file.contents_utf8()?, 1).ok()?,
        None => LessonFile::default(),
    };
    let example = match topic {
        _ if file.grid.is_some() => None,
        Topic::Variant(variant) => Some(positions::for_rule(variant, &mut Rng::with_seed(0))?.1),
        _ => Some(example::of(topic.technique()?)?),
    };
    let mut position = match &example {
        Some(step) => Position::clone(&step.position),
        None => Position::new(&file.grid?.parse::<Puzzle>().ok()?),
    };
    let written = file.pages.iter().zip(1..).map(|(page, number)| {
        page.page(
            &|part| topic.text(&format!("{number}-{part}")),
            &mut position,
        )
    });
    let mut pages: Vec<Page> = written.collect::<Option<_>>()?;
    if let Some(step) = &example {
        // Written pages have said what it is already.
        let opening = pages.is_empty().then(|| Frame::new(topic.summary()));
        pages.extend(questions::pages(step, opening));
    }

    let last = pages.last()?.clone();
    let killer = topic.text("killer").filter(|_| known == PuzzleKind::Killer);
    let more = Text::join([topic.text("more"), killer], "\n");
    if !more.is_empty() {
        let frame = Frame {
            text: more,
            ..last.frame.clone()
        };
        pages.push(Page::new(&last.position, last.marks, frame));
    }
    if let Some(spot) = topic.text("spot") {
        let frame = Frame::new(tr!("topic-spot", spot));
        pages.push(Page::new(&last.position, last.marks, frame));
    }
    Some(pages)
}
