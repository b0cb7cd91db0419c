//! The command palette, which finds an action by a few letters of its name or description.

use crate::text;
use crate::tui::action::{ACTIONS, Action, ActionInfo};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, StatusLine, Tone, View};
use crate::tui::key::Key;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::Nav;
use crate::tui::offer::Offer;
use crate::tui::screen::Screen;
use crate::tui::widgets::{Choice, Field};

const WIDTH: u16 = 64;
const LINES: usize = 14;

pub(crate) struct Palette {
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

    /// The actions that match. Those that work on the screen below come first, and then those whose name starts with
    /// the query.
    fn matches(&self) -> Vec<&'static ActionInfo> {
        let query = text::searchable(self.query.text());
        let has = |info: &ActionInfo, word: &str| {
            info.id.contains(word) || text::searchable(&info.help().to_string()).contains(word)
        };
        let mut matches: Vec<_> = ACTIONS
            .iter()
            .filter(|info| query.split_whitespace().all(|word| has(info, word)))
            .collect();

        matches.sort_by_key(|info| {
            let works_here = self.offered.contains(&info.action);
            let is_named = info.id.starts_with(query.trim());
            let only_moves = info.group == ACTIONS[0].group;
            (!works_here, !is_named, only_moves)
        });
        matches
    }
}

impl Screen for Palette {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let mut head = canvas.dialog_page(WIDTH);
        let area = canvas.dialog_box(head.width, LINES);
        self.query.draw(tr!("palette-prompt"), &mut head);
        head.gap();
        let list = canvas.head(area, head);

        let mut page = canvas.page(list);
        for (n, info) in self.matches().into_iter().enumerate() {
            let note = if self.offered.contains(&info.action) {
                view.keymap.label(info.action)
            } else {
                tr!("palette-not-here").into()
            };
            page.item(n, n == self.choice.index, info.help(), &note);
        }
        if page.lines.is_empty() {
            page.faint(tr!("palette-no-match"));
        }
        canvas.show_scrolled(list, page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        Choice::offers(tr!("key-run"))
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        let is_used = self.query.key(key);
        if is_used {
            self.choice = Choice::default();
        }
        is_used
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let matches = self.matches();
        self.choice.act(action, matches.len());
        match (action, matches.get(self.choice.index)) {
            (Action::Back, _) => Nav::Back,
            (Action::Confirm, Some(info)) if self.offered.contains(&info.action) => {
                Nav::back_then(Nav::Act(info.action))
            }
            (Action::Confirm, Some(_)) => {
                cx.messages.say(tr!("palette-not-offered"));
                Nav::Stay
            }
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, self.matches().len())
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let info = *self.matches().get(self.choice.index)?;
        let text = tr!("palette-id", id = info.id);
        Some((Tone::Plain, text))
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
