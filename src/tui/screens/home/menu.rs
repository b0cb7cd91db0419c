//! The start menu, from which everything outside a game is reached.

use ratatui::text::{Line, Span};

use crate::game::Game;
use crate::game::store::Store;
use crate::generate::PuzzleKind;
use crate::learn::progress::PlayerProgress;
use crate::learn::puzzle_source;
use crate::learn::session::Purpose;
use crate::text::ToText;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Games, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::numbers::clock;
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::key_and_word;
use crate::tui::screen::Screen;
use crate::tui::screens::common::picker::PickerItem;
use crate::tui::screens::learn::lists::practice_note;
use crate::tui::theme::Charset;
use crate::tui::widgets::{Choice, SCROLLING};

const LOGO: [&str; 3] = [
    "█▄  █ █ █▄  █ █▀▀ █▀▀ ▄▀▀▄ █   █▀▀▄",
    "█ █ █ █ █ █ █ █▀▀ █▀▀ █  █ █   █  █",
    "█  ▀█ █ █  ▀█ █▄▄ █   ▀▄▄▀ █▄▄ █▄▄▀",
];

const WIDTH: u16 = 50;
/// The logo, the line under it, and some space.
const HEAD_ROWS: u16 = 6;
/// A gap, and the two things to do today.
const TODAY_ROWS: u16 = 3;

pub(crate) struct Menu {
    entries: Vec<PickerItem>,
    choice: Choice,
}

impl Menu {
    pub fn new(games: &Games, progress: &PlayerProgress) -> Self {
        let mut entries = Vec::from_iter(continuation(games).or_else(|| next_lesson(progress)));
        entries.extend([
            PickerItem::to(
                tr!("menu-play"),
                tr!("menu-play-note"),
                Destination::NewGame,
            ),
            PickerItem::to(
                tr!("menu-open"),
                tr!("menu-open-note"),
                Destination::OpenOrType,
            ),
            PickerItem::to(
                tr!("menu-learn"),
                tr!("menu-learn-note"),
                Destination::Learn,
            ),
            PickerItem::to(
                tr!("menu-library"),
                tr!("menu-library-note"),
                Destination::Library,
            ),
            PickerItem::to(tr!("action-settings"), "", Destination::Settings),
            PickerItem::new(tr!("action-quit"), "", Nav::Leave(Exit::Quit)),
        ]);
        Self {
            entries,
            choice: Choice::default(),
        }
    }
}

/// The way back to the open game, or else to the latest unfinished one.
fn continuation(games: &Games) -> Option<PickerItem> {
    let item = |game: &Game, exit| {
        let empty = game.position().empty().len();
        let note = match game.draft {
            Some(_) => tr!("menu-typing"),
            None => tr!("menu-progress", empty, time = clock(game.time.as_secs())),
        };
        PickerItem::new(tr!("menu-continue"), note, Nav::Leave(exit))
    };
    if let Some(session) = &games.session
        && !session.game.is_solved()
    {
        return Some(item(&session.game, Exit::Continue));
    }

    let latest = games.store.recent().into_iter().next()?;
    Some(item(&Store::peek(&latest)?, Exit::Resume(latest)))
}

/// The way back into a course that has been begun.
fn next_lesson(progress: &PlayerProgress) -> Option<PickerItem> {
    let next = progress.next_in(progress.track());
    let (unit, part) = next.filter(|_| progress.has_begun_course())?;
    Some(PickerItem::to(
        tr!("menu-continue-course"),
        unit.title(),
        Destination::Part(unit, part),
    ))
}

impl Screen for Menu {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let area = canvas.body(WIDTH, HEAD_ROWS + self.entries.len() as u16 + TODAY_ROWS);

        let name: &[&str] = match theme.charset {
            Charset::Unicode => &LOGO,
            Charset::Ascii => &["N I N E F O L D"],
        };
        let mut head = canvas.page(area);
        for &row in name {
            head.lines.push(Line::styled(row, theme.accent).centered());
        }
        let tagline = Line::styled(tr!("menu-tagline"), theme.faint);
        head.lines.push(tagline.centered());
        head.gap();
        let list = canvas.head(area, head);

        let mut page = canvas.page(list);
        for (n, entry) in self.entries.iter().enumerate() {
            page.item(n, n == self.choice.index, &entry.label, &entry.note);
        }
        let puzzle = puzzle_source::daily_level(view.clock.today()).to_text();
        page.gap();
        for (action, label, note) in [
            (Action::DailyPuzzle, tr!("key-todays-puzzle"), puzzle),
            (
                Action::Practice,
                tr!("key-daily-practice"),
                practice_note(view),
            ),
        ] {
            let mut line = key_and_word(theme, view.keymap.label(action), label);
            line.spans.insert(0, " ".into());
            let room = page.width.saturating_sub(line.width() + 1);
            let note = Line::from(Span::styled(
                format!("{:>room$}", format!(" {note}")),
                theme.faint,
            ));
            page.button_row(0, [line, note].map(|part| (part, Hotspot::Action(action))));
        }
        canvas.show_scrolled(list, page, &self.choice.scroll);
    }

    fn offers(&self, view: View) -> Vec<Offer> {
        let mut offers = vec![
            (Action::Down, tr!("key-move")),
            (Action::Confirm, tr!("key-choose")),
        ];
        offers.extend(
            view.session
                .map(|_| (Action::Back, tr!("key-back-to-the-game"))),
        );
        offers.push((Action::Quit, tr!("key-quit")));
        offers
            .and_unlisted(&SCROLLING)
            .and_unlisted(&[Action::DailyPuzzle, Action::Practice])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, self.entries.len());
        match action {
            Action::Confirm => self.entries[self.choice.index].nav.clone(),
            Action::Practice => Nav::practice(Purpose::Daily),
            Action::DailyPuzzle => {
                let puzzle = puzzle_source::daily(cx.clock.today(), PuzzleKind::Classic);
                puzzle.map_or(Nav::Stay, |puzzle| Nav::open(puzzle.into()))
            }
            Action::Back => Nav::Leave(Exit::Continue),
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, self.entries.len())
    }
}
