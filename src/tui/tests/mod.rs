//! Drives the assistant without a terminal.

mod course_walk;
mod drawings;
mod entering;
mod hinting;
mod languages;
mod learning;
mod library;
mod manual;
mod menus;
mod monkey;
mod pictures;
mod playing;
mod printing;
mod reading_pictures;
mod screens;
mod starting;
mod typing;
mod typing_variants;
mod variants;
mod workbench;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::event::{
    Event as Input, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use tempfile::TempDir;

use super::app::{App, Request};
use super::board::{BoardLayout, Requirements};
use super::context::Context;
use super::graphics::Support;
use super::host::Host;
use super::job::AppEvent;
use super::key::Key;
use super::theme::{Background, Depth};
use crate::drawing::Board;
use crate::format::ron::TextForm;
use crate::game::Game;
use crate::grid::{Cell, Digit};
use crate::puzzle::Puzzle;
use crate::text::Language;

pub(super) use languages::note_cut_off;

const CLASSIC: &str = include_str!("../../../tests/puzzles/classic.txt");
const X_WING: &str = include_str!("../../../tests/puzzles/x-wing.json");
const KILLER: &str = include_str!("../../../tests/puzzles/killer.txt");

const MIX: &str = include_str!("../../../tests/puzzles/mix.json");
const THERMO_6X6: &str = include_str!("../../../tests/puzzles/thermo-6x6.json");
const JIGSAW_4X4: &str = include_str!("../../../tests/puzzles/jigsaw-4x4.json");

struct Player {
    app: App,
    events: Receiver<AppEvent>,
    window: Rect,
    request: Option<Request>,
    home: TempDir,
}

impl Player {
    /// Past the question of a first launch.
    fn new(puzzle: Option<&str>) -> Self {
        let mut player = Self::at_home(tempfile::tempdir().unwrap(), puzzle);
        if puzzle.is_none() {
            player.press("esc");
        }
        player
    }

    fn with_candidates(puzzle: &str) -> Self {
        Self::new(None).restart("(marks: Automatic)", Some(puzzle))
    }

    fn at_home(home: TempDir, puzzle: Option<&str>) -> Self {
        let folder = home.path().join("files");
        std::fs::create_dir_all(&folder).unwrap();
        let host = Host {
            language: Language::ENGLISH,
            settings_file: home.path().join("settings.ron"),
            data: home.path().join("data"),
            folder,
            depth: Depth::True,
            no_color: false,
            background: Background::Dark,
            support: Support::default(),
            today: Some(jiff::civil::date(2031, 3, 9)),
        };
        let (sender, events) = mpsc::channel();
        let mut cx = Context::new(host, sender);
        // As the command line does.
        let language = cx.preferences.settings.language.0.0;
        language.unwrap_or(Language::ENGLISH).make_current();
        cx.jobs.rng = fastrand::Rng::with_seed(1);
        let app = App::new(
            cx,
            puzzle.map(|text| text.parse::<Puzzle>().unwrap().into()),
        );
        let mut player = Self {
            app,
            events,
            window: Rect::new(0, 0, 80, 24),
            request: None,
            home,
        };
        player.wait();
        player.buffer();
        player
    }

    /// Ends the program and starts it again, with this in the settings file.
    fn restart(mut self, settings: &str, puzzle: Option<&str>) -> Self {
        self.app.save_before_exit().unwrap();
        drop(self.app);
        std::fs::write(self.home.path().join("settings.ron"), settings).unwrap();
        Self::at_home(self.home, puzzle)
    }

    fn wait(&mut self) {
        assert!(self.wait_up_to(Duration::from_secs(60)), "a job hangs");
    }

    /// False if a job is still at work, and has sent nothing for so long.
    fn wait_up_to(&mut self, patience: Duration) -> bool {
        while self.is_working() {
            let Ok(event) = self.events.recv_timeout(patience) else {
                return false;
            };
            self.app.handle(event);
        }
        true
    }

    fn is_working(&self) -> bool {
        let session = self.app.cx.games.session.as_ref();
        self.app.is_working() || session.is_some_and(|session| session.status.is_working())
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.request = self.app.handle(AppEvent::Input(input));
        self.wait();
        self.buffer();
        self
    }

    /// Presses keys as settings name them, with spaces between.
    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split(' ') {
            self.send(key(name));
        }
        self
    }

    fn write(&mut self, text: &str) -> &mut Self {
        for symbol in text.chars() {
            self.send(key(&symbol.to_string()));
        }
        self
    }

    /// The line from the terminal's cursor on.
    fn at_cursor(&mut self) -> String {
        let cursor = self.app.draw(&mut Buffer::empty(self.window));
        self.text_of(Rect::new(
            cursor.x,
            cursor.y,
            self.window.width - cursor.x,
            1,
        ))
    }

    /// In a list, goes down to this entry and chooses it.
    fn choose(&mut self, label: &str) -> &mut Self {
        for _ in 0..120 {
            let row = self.at_cursor() + " ";
            let row = row.trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
            if row.starts_with(&format!("{label} ")) {
                return self.press("enter");
            }
            self.press("down");
        }
        panic!("no {label} in the list on\n{}", self.screen());
    }

    /// From the menu, opens the editor for a "classic" or a "killer".
    fn type_in(&mut self, kind: &str) -> &mut Self {
        self.choose("Open or type in")
            .choose(&format!("Type in a {kind}"))
    }

    fn area(&self, cell: Cell) -> Rect {
        BoardLayout::fit(
            self.window,
            Requirements::of(&Board::empty(self.game().puzzle().rules())),
        )
        .unwrap()
        .1
        .cell(cell)
    }

    fn mouse(&mut self, kind: MouseEventKind, cell: Cell) -> &mut Self {
        let area = self.area(cell);
        self.send(Input::Mouse(MouseEvent {
            kind,
            column: area.x,
            row: area.y,
            modifiers: KeyModifiers::NONE,
        }))
    }

    /// Clicks where these words first appear.
    #[track_caller]
    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.sees(text).screen();
        let before = &screen[..screen.find(text).unwrap()];
        self.send(Input::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column: before.rsplit('\n').next().unwrap().chars().count() as u16,
            row: before.matches('\n').count() as u16,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn game(&self) -> &Game {
        &self.app.cx.games.session.as_ref().unwrap().game
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.window);
        self.app.draw(&mut buffer);
        buffer
    }

    fn text_of(&mut self, area: Rect) -> String {
        let buffer = self.buffer();
        let line = |row: Rect| {
            row.positions()
                .map(|place| buffer[place].symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        area.rows().map(line).collect::<Vec<_>>().join("\n")
    }

    fn screen(&mut self) -> String {
        self.text_of(self.window)
    }

    fn ground(&mut self, cell: Cell) -> Color {
        let area = self.area(cell);
        self.buffer()[(area.right() - 1, area.y)].bg
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} on\n{screen}");
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} is on\n{screen}");
        self
    }
}

fn key(name: &str) -> Input {
    let key = Key::read(name).unwrap();
    Input::Key(KeyEvent::new(key.code, key.modifiers))
}

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

/// The digit that a figure stands for, full size or small.
fn figure(symbol: char) -> Option<Digit> {
    let place = |figures: &str| figures.chars().position(|figure| figure == symbol);
    let index = ["123456789", "¹²³⁴⁵⁶⁷⁸⁹", "₁₂₃₄₅₆₇₈₉"]
        .into_iter()
        .find_map(place);
    index.map(Digit::from_index)
}
