//! A lesson's file. It either writes out its own pages, or has them made from the story of an example.

use fastrand::Rng;
use serde::Deserialize;

use super::page::Page;
use super::topic::Topic;
use super::written_page::WrittenPage;
use super::{example, positions, questions};
use crate::generate::PuzzleKind;
use crate::puzzle::{Position, Puzzle};
use crate::step::Frame;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonText {
    /// The idea in a sentence or two, which lists and hints show too.
    pub what: String,
    /// The puzzle that `pages` are about, in any format.
    grid: Option<String>,
    #[serde(default)]
    pages: Vec<WrittenPage>,
    /// After an example: the forms that it does not show, and how to find one.
    more: Option<String>,
    spot: Option<String>,
    /// The usual mistake, which the first drill warns of.
    pub mistake: Option<String>,
    /// What a classic technique gains in a killer.
    killer: Option<String>,
}

impl LessonText {
    /// For a learner who knows this kind of puzzle. The same on every reading.
    pub fn pages(&self, topic: Topic, known: PuzzleKind) -> Option<Vec<Page>> {
        let example = match topic {
            _ if self.grid.is_some() => None,
            Topic::Variant(variant) => {
                Some(positions::for_rule(variant, &mut Rng::with_seed(0))?.1)
            }
            _ => Some(example::of(topic.technique()?)?),
        };
        let mut position = match &example {
            Some(step) => step.position.clone(),
            None => Position::new(&self.grid.as_ref()?.parse::<Puzzle>().ok()?),
        };
        let written = self.pages.iter().map(|page| page.page(&mut position));
        let mut pages: Vec<Page> = written.collect::<Option<_>>()?;
        if let Some(step) = &example {
            // Written pages have said what it is already.
            let opening = pages.is_empty().then(|| Frame::new(&self.what));
            pages.extend(questions::pages(step, opening));
        }

        let last = pages.last()?.clone();
        let killer = self.killer.as_ref().filter(|_| known == PuzzleKind::Killer);
        let more = Vec::from_iter(self.more.iter().chain(killer).cloned()).join("\n");
        if !more.is_empty() {
            let frame = Frame {
                text: more.into(),
                ..last.frame.clone()
            };
            pages.push(Page::new(&last.position, last.marks, frame));
        }
        if let Some(spot) = &self.spot {
            pages.push(Page::new(
                &last.position,
                last.marks,
                Frame::new(format!("To find one:\n{spot}")),
            ));
        }
        Some(pages)
    }
}
