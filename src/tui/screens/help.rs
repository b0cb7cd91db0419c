//! Every key.

use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::grid::words;
use crate::tui::action::{About, Action, TABLE};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::page::Page;
use crate::tui::screen::{Nav, Offer, Screen, unlisted};
use crate::tui::widgets::{SCROLLING, scroll};

const KEYS_WIDTH: usize = 17;

#[derive(Default)]
pub(super) struct Help {
    scroll: usize,
}

fn entry(page: &mut Page, keys: &str, help: &str) {
    let mut text = Page::new(page.theme, page.width.saturating_sub(KEYS_WIDTH) as u16);
    text.say(help);
    for (n, line) in text.lines.into_iter().enumerate() {
        let keys = Span::styled(
            format!("{:KEYS_WIDTH$}", if n == 0 { keys } else { "" }),
            Style::new().bold(),
        );
        page.lines
            .push([keys].into_iter().chain(line.spans).collect::<Line>());
    }
}

fn group(page: &mut Page, actions: &[About], cx: &Context) {
    page.heading(actions[0].group);
    for about in actions {
        entry(
            page,
            &words::join(cx.keymap.keys(about.action), " "),
            about.help,
        );
    }
}

/// The few keys that a first game needs, ahead of the full list.
fn essentials(page: &mut Page, cx: &Context) {
    use Action::*;
    page.heading("Essentials");
    entry(
        page,
        &words::join(Action::MOVES.map(|action| cx.key(action)), " "),
        "Move",
    );
    entry(
        page,
        &cx.key(Action::DIGITS),
        "Place a digit, or toggle a mark in notes mode",
    );
    for about in TABLE.iter().filter(|about| {
        [
            Erase, Notes, Undo, Redo, Hint, Check, Save, Open, Menu, Learn, Quit,
        ]
        .contains(&about.action)
    }) {
        entry(page, &cx.key(about.action), about.help);
    }
}

impl Screen for Help {
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let area = canvas.body(140, 200);
        let groups: Vec<_> = TABLE
            .chunk_by(|one, other| one.group == other.group)
            .collect();
        let count = if area.width >= 110 { 2 } else { 1 };
        let columns = Layout::horizontal(vec![Constraint::Max(76); count])
            .spacing(3)
            .flex(ratatui::layout::Flex::Center)
            .split(area);
        let split = groups.len() / count;
        let mut furthest = 0;
        for (groups, &column) in [&groups[..split], &groups[split..]]
            .into_iter()
            .zip(columns.iter())
        {
            let (mut page, mut offset) = (canvas.page(column), self.scroll);
            if column == columns[0] {
                essentials(&mut page, cx);
            }
            groups
                .iter()
                .for_each(|actions| group(&mut page, actions, cx));
            canvas.show(column, page, &mut offset);
            furthest = furthest.max(offset);
        }
        self.scroll = furthest;
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        [(Action::PageDown, "more"), (Action::Back, "close")]
            .into_iter()
            .chain(unlisted(&SCROLLING))
            .chain(unlisted(&[Action::Help, Action::Confirm, Action::Toggle]))
            .collect()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        scroll(
            &mut self.scroll,
            if action == Action::Toggle {
                Action::PageDown
            } else {
                action
            },
        );
        if matches!(action, Action::Back | Action::Help | Action::Confirm) {
            Nav::Back
        } else {
            Nav::Stay
        }
    }
}
