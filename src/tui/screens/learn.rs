//! The course: every lesson by family, with the player's progress.

use std::collections::BTreeSet;

use ratatui::layout::{Constraint, Layout};

use crate::learn::lesson::{Topic, course};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::screen::{Nav, Offer, Route, Screen, Target, unlisted};
use crate::tui::widgets::Choice;

pub(super) struct Learn {
    /// `None` is the mixed drill.
    entries: Vec<Option<Topic>>,
    choice: Choice,
    /// The lessons that were read when the list was last on show.
    read: BTreeSet<String>,
}

impl Learn {
    /// Starts on the first lesson not yet read.
    pub fn new(cx: &Context) -> Self {
        let entries: Vec<_> = [None]
            .into_iter()
            .chain(course().into_iter().map(Some))
            .collect();
        let index = entries
            .iter()
            .position(|entry| entry.is_some_and(|topic| !cx.progress.lessons.contains(topic.id())));
        Self {
            entries,
            choice: Choice {
                index: index.unwrap_or(0),
                scroll: 0,
            },
            read: cx.progress.lessons.clone(),
        }
    }
}

impl Screen for Learn {
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let (area, progress) = (canvas.body(100, 44), &cx.progress);
        let mut head = canvas.page(area);
        let read = self
            .entries
            .iter()
            .flatten()
            .filter(|topic| progress.lessons.contains(topic.id()))
            .count();
        head.title(
            "Learn",
            &format!("{read} of {} lessons read", self.entries.len() - 1),
        )
        .gap();
        let [list, side] = Layout::horizontal([Constraint::Length(36), Constraint::Fill(1)])
            .spacing(3)
            .areas(canvas.head(area, head));
        let (mut page, mut heading) = (canvas.page(list), "");
        for (n, entry) in self.entries.iter().enumerate() {
            let Some(topic) = entry else {
                page.item(n, n == self.choice.index, "  Mixed drill", "");
                continue;
            };
            if std::mem::replace(&mut heading, topic.heading()) != topic.heading() {
                page.gap().faint(heading);
            }
            let label = format!(
                "{} {}",
                if progress.lessons.contains(topic.id()) {
                    '✓'
                } else {
                    ' '
                },
                topic.title()
            );
            let score = progress.drills.get(topic.id()).map(|record| {
                format!(
                    "{}/{}",
                    record.right,
                    u32::from(record.right) + u32::from(record.missed)
                )
            });
            page.item(
                n,
                n == self.choice.index,
                &label,
                &score.unwrap_or_default(),
            );
        }
        canvas.show(list, page, &mut self.choice.scroll);
        let mut about = canvas.page(side);
        match self.entries[self.choice.index] {
            None => about.heading("Mixed drill").gap().say("Positions from the lessons you have read, without the technique's name. It returns more often to those you have missed."),
            Some(topic @ Topic::Basics(..)) => about.heading(topic.title()).gap().say(topic.summary().unwrap_or_default()),
            Some(topic @ Topic::Technique(technique)) => {
                about.title(technique.name, &format!("{} {}", technique.rating.level(), technique.rating)).gap().say(topic.summary().unwrap_or_default());
                let record = progress.drills.get(technique.id).copied().unwrap_or_default();
                about.gap().faint(format!("Drills: {} right, {} missed.", record.right, record.missed))
            }
        };
        canvas.show(side, about, &mut 0);
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let (confirm, drill) = match self.entries[self.choice.index] {
            None => ("start", ""),
            Some(Topic::Basics(..)) => ("read", ""),
            Some(Topic::Technique(_)) => ("read", "drill"),
        };
        Choice::offers(confirm)
            .into_iter()
            .chain([(Action::Drill, drill)])
            .chain(unlisted(&[Action::Learn]))
            .collect()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.choice.act(action, self.entries.len());
        match (action, self.entries[self.choice.index]) {
            (Action::Back | Action::Learn, _) => Nav::Back,
            (Action::Confirm, Some(topic)) => Nav::Go(Route::Lesson(topic)),
            (Action::Drill, Some(Topic::Technique(technique))) => {
                Nav::Go(Route::Drill(Some(technique)))
            }
            (Action::Confirm | Action::Drill, None) => Nav::Go(Route::Drill(None)),
            _ => Nav::Stay,
        }
    }

    /// Follows a player who has read on from lesson to lesson.
    fn poll(&mut self, cx: &mut Context) -> Nav {
        let is_new = |topic: Topic| {
            cx.progress.lessons.contains(topic.id()) && !self.read.contains(topic.id())
        };
        self.choice.index = self
            .entries
            .iter()
            .rposition(|entry| entry.is_some_and(is_new))
            .unwrap_or(self.choice.index);
        self.read.clone_from(&cx.progress.lessons);
        Nav::Stay
    }

    fn click(&mut self, target: Target, _: bool, _: &mut Context) -> Nav {
        self.choice.point(target, self.entries.len())
    }
}
