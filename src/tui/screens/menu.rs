//! The start menu.

use ratatui::text::Line;

use crate::game::store::Store;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::page::clock;
use crate::tui::screen::{Errand, Exit, Nav, Offer, Route, Screen, Target, unlisted};
use crate::tui::widgets::{Choice, SCROLLING};

const LOGO: [&str; 3] = [
    "┏┓╻╻┏┓╻┏━╸┏━╸┏━┓╻  ╺┳┓",
    "┃┗┫┃┃┗┫┣╸ ┣╸ ┃ ┃┃   ┃┃",
    "╹ ╹╹╹ ╹┗━╸╹  ┗━┛┗━╸╺┻┛",
];

pub(super) struct Menu {
    entries: Vec<(&'static str, String, Nav)>,
    choice: Choice,
}

impl Menu {
    pub fn new(cx: &Context) -> Self {
        let recent = cx.store.recent();
        let open = cx
            .session
            .as_ref()
            .filter(|session| !session.game.is_solved())
            .map(|session| (session.game.clone(), Exit::Continue));
        let kept = || {
            recent
                .first()
                .and_then(|path| Some((Store::peek(path)?, Exit::Resume(path.clone()))))
        };
        let resume = open.or_else(kept).map(|(game, exit)| {
            (
                "Continue",
                format!(
                    "{} to go, {}",
                    game.position().empty().len(),
                    clock(game.time.as_secs())
                ),
                Nav::Leave(exit),
            )
        });
        let go = |label, note: &str, route| Some((label, note.to_owned(), Nav::Go(route)));
        let entries = [
            resume,
            go("New game", "classic or killer, any level", Route::NewGame),
            go("Pick a bundled puzzle", "", Route::Bundled),
            go(
                "Type in a classic",
                "from your newspaper",
                Route::TypeIn(false),
            ),
            go("Type in a killer", "", Route::TypeIn(true)),
            go(
                "Open a file",
                "or paste a puzzle or link",
                Route::Files(Errand::Open),
            ),
            go("Recent games", "", Route::Recent).filter(|_| !recent.is_empty()),
            go("Learn", "lessons and drills", Route::Learn),
            go("Statistics", "", Route::Statistics),
            go("Settings", "", Route::Settings),
            Some(("Quit", String::new(), Nav::Leave(Exit::Quit))),
        ];
        Self {
            entries: entries.into_iter().flatten().collect(),
            choice: Choice::default(),
        }
    }
}

impl Screen for Menu {
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let area = canvas.body(50, self.entries.len() as u16 + 6);
        let mut head = canvas.page(area);
        let logo = if cx.theme.is_ascii || area.height < 15 {
            &["N I N E F O L D"][..]
        } else {
            &LOGO
        };
        head.lines.extend(
            logo.iter()
                .map(|&row| Line::styled(row, cx.theme.accent).centered()),
        );
        head.lines
            .push(Line::styled("a Sudoku tutor", cx.theme.faint).centered());
        head.gap();
        let list = canvas.head(area, head);
        let mut page = canvas.page(list);
        for (n, (label, note, _)) in self.entries.iter().enumerate() {
            page.item(n, n == self.choice.index, label, note);
        }
        canvas.show(list, page, &mut self.choice.scroll);
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        [
            (Action::Down, "move"),
            (Action::Confirm, "choose"),
            (Action::Quit, "quit"),
        ]
        .into_iter()
        .chain(unlisted(&SCROLLING))
        .collect()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.choice.act(action, self.entries.len());
        match action {
            Action::Confirm => self.entries[self.choice.index].2.clone(),
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, target: Target, _: bool, _: &mut Context) -> Nav {
        self.choice.click(target, self.entries.len())
    }
}
