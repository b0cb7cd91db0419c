//! The reference: every lesson by family, with the player's progress.

use std::collections::BTreeSet;

use ratatui::layout::{Constraint, Layout};

use crate::learn::mastery::DrillRecord;
use crate::learn::progress::PlayerProgress;
use crate::learn::session::Purpose;
use crate::learn::topic::Topic;
use crate::text::{Text, ToText};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Nav};
use crate::tui::numbers::mastery;
use crate::tui::offer::Offer;
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::Choice;

const WIDTH: u16 = 100;
const HEIGHT: u16 = 44;
const LIST_WIDTH: u16 = 36;

pub(crate) struct Reference {
    /// `None` is the mixed drill.
    entries: Vec<Option<Topic>>,
    choice: Choice,
    /// The lessons that were read when the list was last on screen.
    read: BTreeSet<String>,
}

impl Reference {
    /// Starts on the first lesson not yet read.
    pub fn new(progress: &PlayerProgress) -> Self {
        let mut entries = vec![None];
        entries.extend(Topic::all().into_iter().map(Some));

        let is_unread = |topic: Topic| !progress.has_read(topic.id());
        let index = entries
            .iter()
            .position(|entry| entry.is_some_and(is_unread));
        Self {
            entries,
            choice: Choice::at(index.unwrap_or(0)),
            read: progress.lessons.clone(),
        }
    }

    fn chosen(&self) -> Option<Topic> {
        self.entries[self.choice.index]
    }

    fn count_read(&self, progress: &PlayerProgress) -> Text {
        let topics = self.entries.iter().flatten();
        let all = topics.clone().count();
        let read = topics.filter(|topic| progress.has_read(topic.id())).count();
        tr!("reference-read", read, all)
    }

    fn list(&self, page: &mut TextPage, progress: &PlayerProgress) {
        let mut heading = Text::EMPTY;
        for (n, entry) in self.entries.iter().enumerate() {
            let is_chosen = n == self.choice.index;
            let Some(topic) = entry else {
                page.item(n, is_chosen, format!("  {}", tr!("mixed-drill")), "");
                continue;
            };
            if topic.heading() != heading {
                heading = topic.heading();
                page.gap().faint(&heading);
            }

            let tick = if progress.has_read(topic.id()) {
                '✓'
            } else {
                ' '
            };
            let score = progress.record_of(*topic).map(mastery).unwrap_or_default();
            page.item(n, is_chosen, format!("{tick} {}", topic.title()), &score);
        }
    }

    fn describe_chosen(&self, page: &mut TextPage, progress: &PlayerProgress) {
        let Some(topic) = self.chosen() else {
            page.heading(tr!("mixed-drill"))
                .gap()
                .say(tr!("reference-mixed"));
            return;
        };
        let summary = topic.summary().unwrap_or_default();
        let Topic::Technique(technique) = topic else {
            page.heading(topic.title()).gap().say(summary);
            return;
        };

        let rating = technique.rating.level().to_text().then(technique.rating);
        page.title(technique.title(), &rating).gap().say(summary);

        let record = progress.drills.get(technique.id);
        let DrillRecord { right, missed, .. } = record.copied().unwrap_or_default();
        page.gap().faint(tr!("reference-drills", right, missed));
    }
}

impl Screen for Reference {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let area = canvas.body(WIDTH, HEIGHT);
        let rest =
            canvas.screen_title(area, tr!("learn-reference"), self.count_read(view.progress));

        let columns = Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]);
        let [list, side] = columns.spacing(3).areas(rest);

        let mut page = canvas.page(list);
        self.list(&mut page, view.progress);
        canvas.show_scrolled(list, page, &self.choice.scroll);

        let mut page = canvas.page(side);
        self.describe_chosen(&mut page, view.progress);
        canvas.show(side, page);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let (confirm, drill) = match self.chosen() {
            None => (tr!("key-start"), Text::EMPTY),
            Some(topic) if topic.is_skill() => (tr!("key-choose"), tr!("key-drill")),
            Some(_) => (tr!("key-read"), Text::EMPTY),
        };
        Choice::offers(confirm)
            .into_iter()
            .chain([(Action::Drill, drill), (Action::Learn, Text::EMPTY)])
            .collect()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.choice.act(action, self.entries.len());
        match (action, self.chosen()) {
            (Action::Back | Action::Learn, _) => Nav::Back,
            (Action::Confirm, Some(topic)) if topic.is_skill() => {
                Nav::Go(Destination::Skill(topic))
            }
            (Action::Confirm, Some(topic)) => Nav::practice(Purpose::Lesson(topic)),
            (Action::Drill, Some(topic)) if topic.is_skill() => {
                Nav::practice(Purpose::Drill(topic))
            }
            (Action::Confirm | Action::Drill, None) => Nav::practice(Purpose::Mixed),
            _ => Nav::Stay,
        }
    }

    /// Moves the choice to the lesson that the player has read most recently.
    fn poll(&mut self, cx: &mut Context) -> Nav {
        let progress = cx.progress_store.progress();
        if self.read == progress.lessons {
            return Nav::Stay;
        }

        let is_new =
            |topic: Topic| progress.has_read(topic.id()) && !self.read.contains(topic.id());
        let latest = self.entries.iter().rposition(|it| it.is_some_and(is_new));
        self.choice.index = latest.unwrap_or(self.choice.index);
        self.read.clone_from(&progress.lessons);
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, self.entries.len())
    }
}
