//! A technique's lesson: the idea on one example, the search for another, and the usual mistake.

use serde::Deserialize;

use super::caption::caption;
use super::chapter::Chapter;
use super::example;
use super::location::digit_to_follow;
use super::near_miss::{self, NearMiss};
use super::scan::{self, Scan};
use crate::generate::PuzzleKind;
use crate::step::{Frame, Role, Step, Technique};

/// A lesson's file. Only `here` names digits, cells and houses, and it takes them from the picture.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonText {
    pub what: String,
    /// The same, in the terms of the first example. See [`caption`].
    here: Option<String>,
    why: String,
    spot: String,
    /// Leaves out the search by counting places or combinations, since the technique is not found that way.
    #[serde(default)]
    skips_survey: bool,
    /// What to do with the places that the search keeps.
    compare: Option<String>,
    /// Why the near miss fails.
    spoiled: Option<String>,
    mistake: String,
    /// What a classic technique gains in a killer.
    killer: Option<String>,
}

impl LessonText {
    pub fn chapters(
        &self,
        technique: &'static Technique,
        known: PuzzleKind,
    ) -> Option<Vec<Chapter>> {
        let first = &example::first(technique)?;
        let example = self
            .best_search_example(technique)
            .unwrap_or_else(|| self.example(first.clone()));
        let picture = last_picture(first);
        let beside_first = |title, words: &str| page(title, words, first, picture.clone());

        let mut chapters = vec![beside_first("What it is", &self.what)];
        if let Some(here) = &self.here {
            let words = caption(here, first, &picture)?;
            chapters.push(beside_first("On this grid", &words));
        }
        chapters.push(beside_first("Why it works", &self.why));
        chapters.push(Chapter::from(first).titled("Step by step"));
        let found = &example.step;
        chapters.push(page("How to find it", &self.spot, found, Frame::default()));
        chapters.extend(self.search_chapters(&example));
        if found.position.values() != first.position.values() {
            chapters.push(Chapter::from(found).titled("The find"));
        }

        chapters.push(beside_first("The usual mistake", &self.mistake));
        if let Some(words) = self.killer.as_ref().filter(|_| known == PuzzleKind::Killer) {
            chapters.push(page("In a killer", words, first, Frame::default()));
        }
        Some(chapters)
    }

    fn example(&self, step: Step) -> SearchExample {
        let scan = scan::of(&step).filter(|_| !self.skips_survey);
        let counted = scan.as_ref().and_then(|scan| scan.near_miss.clone());
        let near_miss = match counted {
            Some(frame) => Some(NearMiss {
                frame,
                digit: digit_to_follow(&step),
                is_on_the_way: true,
            }),
            None => near_miss::beside(&step, self.spoiled.as_deref()),
        };
        SearchExample {
            step,
            scan,
            near_miss,
        }
    }

    /// The example to show the search on. The first choice is one whose search passes a near miss, then one with any
    /// near miss, then any.
    fn best_search_example(&self, technique: &'static Technique) -> Option<SearchExample> {
        let mut best: Option<SearchExample> = None;
        for example in example::others(technique).map(|step| self.example(step)) {
            let miss = example.near_miss.as_ref();
            if miss.is_some_and(|miss| miss.is_on_the_way) {
                return Some(example);
            }
            let is_better = |best: &SearchExample| best.near_miss.is_none() && miss.is_some();
            if best.as_ref().is_none_or(is_better) {
                best = Some(example);
            }
        }
        best
    }

    fn search_chapters(&self, example: &SearchExample) -> Vec<Chapter> {
        let mut chapters = Vec::new();
        if let Some(scan) = &example.scan {
            let mut search = Chapter::with_frames(&example.step, scan.frames.clone());
            search.marks = scan.marks;
            if let Some(words) = &self.compare {
                let mut frame = Frame::new(words);
                frame.paint(scan.kept, scan::KEPT);
                search.frames.push(frame);
            }
            let digit = digit_to_follow(&example.step);
            chapters.push(search.titled("The search").filtered(digit));
        }
        if let Some(miss) = &example.near_miss {
            let chapter = Chapter::with_frames(&example.step, vec![miss.frame.clone()]);
            chapters.push(chapter.titled("A near miss").filtered(miss.digit));
        }
        chapters
    }
}

/// An example, with the search that finds it.
struct SearchExample {
    step: Step,
    scan: Option<Scan>,
    near_miss: Option<NearMiss>,
}

/// The step's last frame, without the digit that it places: the lesson's words call that cell empty.
fn last_picture(step: &Step) -> Frame {
    let mut picture = step.story().frames.pop().unwrap_or_default();
    picture.candidates.retain(|&(_, role)| role != Role::Placed);
    picture
}

fn page(title: &str, words: &str, step: &Step, picture: Frame) -> Chapter {
    let frame = Frame {
        text: words.into(),
        gist: None,
        case: None,
        ..picture
    };
    Chapter::with_frames(step, vec![frame]).titled(title)
}
