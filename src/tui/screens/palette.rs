//! Finds any action by typing a few letters of it.

use crate::tui::action::{About, Action, TABLE};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Status, Tone};
use crate::tui::keymap::Key;
use crate::tui::screen::{Nav, Offer, Screen, Target};
use crate::tui::widgets::{Choice, Field};

pub(super) struct Palette {
    /// The actions that work on the screen below.
    offered: Vec<Action>,
    query: Field,
    choice: Choice,
}

impl Palette {
    pub fn new(mut offered: Vec<Action>) -> Self {
        offered.extend(Action::ANYWHERE);
        Self {
            offered,
            query: Field::default(),
            choice: Choice::default(),
        }
    }

    /// Those that work here first, and of those, the ones that are named outright.
    fn matches(&self) -> Vec<&'static About> {
        let query = self.query.text().to_lowercase();
        let has = |about: &About, word: &str| {
            about.id.contains(word) || about.help.to_lowercase().contains(word)
        };
        let mut matches: Vec<_> = TABLE
            .iter()
            .filter(|about| query.split_whitespace().all(|word| has(about, word)))
            .collect();
        matches.sort_by_key(|about| {
            (
                !self.offered.contains(&about.action),
                !about.id.starts_with(query.trim()),
                about.group == TABLE[0].group,
            )
        });
        matches
    }
}

impl Screen for Palette {
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let mut head = canvas.dialog_page(64);
        let area = canvas.dialog_box(head.width, 14);
        self.query.draw("Command: ", &mut head);
        head.gap();
        let list = canvas.head(area, head);
        let mut page = canvas.page(list);
        for (n, about) in self.matches().into_iter().enumerate() {
            let note = if self.offered.contains(&about.action) {
                cx.key(about.action)
            } else {
                "not here".into()
            };
            page.item(n, n == self.choice.index, about.help, &note);
        }
        if page.lines.is_empty() {
            page.faint("No command matches.");
        }
        canvas.show(list, page, &mut self.choice.scroll);
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        Choice::offers("run")
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        let is_used = self.query.key(key);
        self.choice = if is_used {
            Choice::default()
        } else {
            self.choice
        };
        is_used
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let matches = self.matches();
        self.choice.act(action, matches.len());
        match (action, matches.get(self.choice.index)) {
            (Action::Back, _) => Nav::Back,
            (Action::Confirm, Some(about)) if self.offered.contains(&about.action) => {
                Nav::back_then(Nav::Act(about.action))
            }
            (Action::Confirm, Some(_)) => {
                cx.say(Tone::Plain, "That command does nothing on this screen.");
                Nav::Stay
            }
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, target: Target, _: bool, _: &mut Context) -> Nav {
        self.choice.click(target, self.matches().len())
    }

    fn status(&self, _: &Context) -> Option<Status> {
        self.matches().get(self.choice.index).map(|about| {
            (
                Tone::Plain,
                format!("In settings, this is \"{}\".", about.id),
            )
        })
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
