//! The whole solution at a glance: the steps to each digit, and the one that cracks the puzzle.

use std::ops::Range;
use std::sync::Arc;

use crate::drawing::Board;
use crate::learn::chapter::Chapter;
use crate::plan::{Passage, Walkthrough};
use crate::puzzle::Position;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, HintContext, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Nav};
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::Choice;

pub(crate) struct Solution {
    position: Position,
    job: Job<Walkthrough>,
    walkthrough: Arc<Walkthrough>,
    /// For each row, the indices of its steps: one step, or a run of singles.
    rows: Vec<Range<usize>>,
    choice: Choice,
}

impl Solution {
    pub fn new(position: Position, hint_context: HintContext) -> Self {
        let start = position.clone();
        Self {
            position,
            job: hint_context.plan(move |mut planner| planner.walkthrough(&start)),
            walkthrough: Arc::default(),
            rows: Vec::new(),
            choice: Choice::default(),
        }
    }

    /// The index of the chosen row's first step.
    fn place(&self) -> Option<usize> {
        self.rows.get(self.choice.index).map(|places| places.start)
    }

    fn list(&self, page: &mut TextPage) {
        let steps = &self.walkthrough.steps;
        let crux = self.walkthrough.crux();
        let mut row = 0;
        let mut item = |page: &mut TextPage, label: &Text, note: &str| {
            page.item(row, row == self.choice.index, label, note);
            row += 1;
        };

        for passage in self.walkthrough.passages() {
            match passage {
                Passage::Singles(places) => {
                    item(page.gap(), &tr!("count-singles", count = places.len()), "")
                }
                Passage::Digit(places) => {
                    page.gap().faint(self.walkthrough.goal(&places));
                    for place in places {
                        let step = &steps[place].step;
                        let name = step.name();
                        let rating = step.rating.to_string();
                        let note = if crux == Some(place) {
                            "*"
                        } else if !step.technique.is_routine && page.fits_item(&name, &rating) {
                            &rating
                        } else {
                            ""
                        };
                        item(page, &name, note);
                    }
                }
            }
        }
    }
}

fn rows(walkthrough: &Walkthrough) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    for passage in walkthrough.passages() {
        match passage {
            Passage::Singles(places) => rows.push(places),
            Passage::Digit(places) => rows.extend(places.map(|place| place..place + 1)),
        }
    }
    rows
}

impl Screen for Solution {
    fn draw(&mut self, _: View, canvas: &mut Canvas) {
        let chapter = self
            .place()
            .map(|place| Chapter::from(&self.walkthrough.steps[place]));
        let board = match &chapter {
            Some(chapter) => Board::of_chapter(chapter, chapter.frames.len().saturating_sub(1)),
            None => Board::of(&self.position),
        };
        let panel = canvas.board(&board);

        let note = if self.is_working() {
            canvas.working("")
        } else {
            String::new()
        };
        let area = canvas.title(panel, tr!("print-solution"), &note);

        let mut page = canvas.page(area);
        self.list(&mut page);
        canvas.show_scrolled(area, page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let mut offers = Choice::offers(tr!("key-explain"));
        offers.push((Action::Lesson, tr!("key-lesson")));
        offers.and_unlisted(&[Action::Path])
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.choice.act(action, self.rows.len());
        match (action, self.place()) {
            (Action::Back | Action::Path, _) => Nav::Back,
            (Action::Confirm, Some(place)) => Nav::Go(Destination::Walkthrough(
                Arc::clone(&self.walkthrough),
                place,
            )),
            (Action::Lesson, Some(place)) => {
                Nav::lesson(self.walkthrough.steps[place].step.technique)
            }
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click_to_preview(hotspot, self.rows.len())
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        // Once steps have been played, the solution is out of date.
        if !cx.games.is_at(&self.position) {
            return Nav::Back;
        }
        if let Some(walkthrough) = self.job.take() {
            self.rows = rows(&walkthrough);
            self.walkthrough = Arc::new(walkthrough);
        }
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let walkthrough = &self.walkthrough;
        if self.is_working() {
            return None;
        }
        if !walkthrough.is_complete {
            let text = tr!("solution-incomplete");
            return Some((Tone::Bad, text));
        }
        let Some(crux) = walkthrough.crux() else {
            return Some((Tone::Plain, tr!("solution-singles")));
        };

        let work = tr!(
            "count-steps",
            count = walkthrough.work_up_to(walkthrough.steps.len() - 1)
        );
        let name = walkthrough.steps[crux].step.name();
        let text = tr!("solution-summary", work, name);
        Some((Tone::Plain, text))
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }
}
