//! The help pages: the keys that a first game needs, those for typing in a puzzle, and every key.

use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::text::{self, Text};
use crate::tui::action::{ACTIONS, Action, ActionInfo};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::keymap::Keymap;
use crate::tui::nav::{Destination, HelpPage, Nav};
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::{SCROLLING, Scroll};

const KEYS_WIDTH: usize = 17;
const WIDEST: u16 = 140;
const TALLEST: u16 = 200;
const LEAST_WIDTH_FOR_TWO_COLUMNS: u16 = 110;

const ESSENTIALS_WIDTH: u16 = 54;
const ESSENTIALS_HEIGHT: u16 = 16;

fn playing_keys() -> Vec<(Action, Text)> {
    vec![
        (Action::DIGITS, tr!("keys-place")),
        (Action::Erase, tr!("keys-erase")),
        (Action::Notes, tr!("keys-notes")),
        (Action::MarkMode, tr!("keys-candidates")),
        (Action::Undo, tr!("keys-undo")),
        (Action::Hint, tr!("keys-hint")),
        (Action::Check, tr!("keys-check")),
        (Action::Back, tr!("keys-back")),
        (Action::Learn, tr!("keys-learn")),
        (Action::Palette, tr!("keys-palette")),
        (Action::Quit, tr!("keys-quit")),
    ]
}

fn typing_keys() -> Vec<(Action, Text)> {
    vec![
        (Action::DIGITS, tr!("keys-type")),
        (Action::Skip, tr!("action-skip")),
        (Action::Erase, tr!("keys-erase")),
        (Action::Undo, tr!("keys-undo")),
        (Action::Own, tr!("keys-own")),
        (Action::Layer, tr!("keys-layer")),
        (Action::Lift, tr!("keys-lift")),
        (Action::Split, tr!("action-split")),
        (Action::Merge, tr!("action-merge")),
        (Action::Rules, tr!("keys-rules")),
        (Action::Confirm, tr!("keys-go-on")),
    ]
}

pub(crate) struct Help {
    page: HelpPage,
    scroll: Scroll,
}

fn entry(page: &mut TextPage, keys: &str, help: Text) {
    let mut text = TextPage::new(page.theme, page.width.saturating_sub(KEYS_WIDTH) as u16);
    text.say(help);

    for (n, mut line) in text.lines.into_iter().enumerate() {
        let keys = if n == 0 { keys } else { "" };
        let keys = Span::styled(format!("{keys:KEYS_WIDTH$}"), Style::new().bold());
        line.spans.insert(0, keys);
        page.lines.push(line);
    }
}

fn group(page: &mut TextPage, actions: &[ActionInfo], keymap: &Keymap) {
    page.heading(actions[0].heading());
    for info in actions {
        let keys = text::join(keymap.keys(info.action), " ");
        entry(page, &keys, info.help());
        if info.action == Action::Corners {
            let [center, corner] =
                [Action::CENTER_MARKS, Action::CORNER_MARKS].map(|action| keymap.label(action));
            entry(page, &center, tr!("keys-mark"));
            entry(page, &corner, tr!("keys-corner-mark"));
        }
    }
}

impl Help {
    pub fn new(page: HelpPage) -> Self {
        Self {
            page,
            scroll: Scroll::default(),
        }
    }

    /// Lists the arrows, and then `keys`.
    fn draw_essentials(&mut self, keys: Vec<(Action, Text)>, keymap: &Keymap, canvas: &mut Canvas) {
        let area = canvas.body(ESSENTIALS_WIDTH, ESSENTIALS_HEIGHT);
        let mut page = canvas.page(area);
        page.screen_title(tr!("keys-title"), "").gap();
        let arrows = text::join(Action::MOVES.map(|action| keymap.label(action)), " ");
        entry(&mut page, &arrows, tr!("keys-move"));
        let listed = Vec::from_iter(keys.iter().map(|&(action, _)| action));
        for (action, help) in keys {
            // A shared key works for the earlier action: in the editor, 0 skips and does not erase.
            let is_taken = |key| keymap.action(key, listed.iter().copied()) != Some(action);
            let label = match *keymap.keys(action) {
                [first, second, ..] if is_taken(first) => second.to_string(),
                _ => keymap.label(action),
            };
            entry(&mut page, &label, help);
        }
        canvas.show_scrolled(area, page, &self.scroll);
    }

    fn draw_all_keys(&mut self, keymap: &Keymap, canvas: &mut Canvas) {
        let area = canvas.body(WIDEST, TALLEST);
        let area = canvas.screen_title(area, tr!("keys-every-key"), "");

        let count = if area.width >= LEAST_WIDTH_FOR_TWO_COLUMNS {
            2
        } else {
            1
        };
        let columns = Layout::horizontal(vec![Constraint::Fill(1); count])
            .spacing(3)
            .split(area);

        let groups: Vec<_> = ACTIONS
            .chunk_by(|one, other| one.group == other.group)
            .collect();
        let (left, right) = groups.split_at(groups.len() / count);

        // Each column scrolls as far as it can, so the longer one sets the limit.
        let mut furthest = 0;
        for (&column, groups) in columns.iter().zip([left, right]) {
            let mut page = canvas.page(column);
            for actions in groups {
                group(&mut page, actions, keymap);
            }

            let offset = self.scroll.clone();
            canvas.show_scrolled(column, page, &offset);
            furthest = furthest.max(offset.top());
        }
        self.scroll.go_to(furthest);
    }
}

impl Screen for Help {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        match self.page {
            HelpPage::Playing => self.draw_essentials(playing_keys(), view.keymap, canvas),
            HelpPage::Typing => self.draw_essentials(typing_keys(), view.keymap, canvas),
            HelpPage::AllKeys => self.draw_all_keys(view.keymap, canvas),
        }
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let more = match self.page {
            HelpPage::Playing | HelpPage::Typing => (Action::Confirm, tr!("key-every-key")),
            HelpPage::AllKeys => (Action::PageDown, tr!("key-more")),
        };
        [more, (Action::Back, tr!("key-back"))]
            .and_unlisted(&SCROLLING)
            .and_unlisted(&[Action::Help, Action::Toggle])
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        match action {
            Action::Back | Action::Help => return Nav::Back,
            Action::Confirm => return Nav::Go(Destination::Help(HelpPage::AllKeys)),
            Action::Toggle => _ = self.scroll.act(Action::PageDown),
            _ => _ = self.scroll.act(action),
        }
        Nav::Stay
    }
}
