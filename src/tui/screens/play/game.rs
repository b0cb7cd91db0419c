//! The game's screen: it draws the board, moves the cursor, and turns the other actions into commands.

use std::path::Path;

use jiff::civil::Date;

use super::commands::{Commands, switch_marks};
use super::entering::DigitEntry;
use super::game_footer;
use super::game_panel::GamePanel;
use super::modes::{DigitQuestion, Modes};
use crate::game::MarkKind;
use crate::generate::PuzzleKind;
use crate::generate::Track;
use crate::grid::{Candidate, Cell, Cells, Digit};
use crate::learn::course::Part;
use crate::learn::progress::Finished;
use crate::learn::topic::Topic;
use crate::workbench::looks_like_eureka;

use crate::tui::action::Action;
use crate::tui::board::Board;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Messages, ProgressStore, Session, StatusLine, View};
use crate::tui::mouse::{Gesture, Hotspot, Wheel};
use crate::tui::nav::{Destination, Exit, FilePurpose, Nav};
use crate::tui::offer::Offer;
use crate::tui::screen::Screen;
use crate::tui::settings::{Checking, Settings};
use crate::tui::widgets::{next_among, previous_among, scroll, step};

#[derive(Default)]
pub(crate) struct Play {
    modes: Modes,
    was_solved: bool,
    /// A pasted chain, which opens at once.
    pasted: Option<String>,
    /// Of the panel.
    scroll: usize,
}

impl Play {
    fn go_to(&mut self, cell: Cell, session: &mut Session) {
        session.cursor = cell;
        self.scroll = 0;
    }

    fn select_to(&mut self, cell: Cell, session: &mut Session) {
        self.modes.selection |= Cells::of(session.cursor) | cell;
        self.go_to(cell, session);
    }

    /// False if the action does not move the cursor.
    fn move_cursor(&mut self, action: Action, session: &mut Session) -> bool {
        use Action::*;

        let cursor = session.cursor;
        let size = session.game.size();
        let empty = size.cells() - session.game.values().filled();
        let selects = self.modes.is_selecting
            || matches!(action, SelectUp | SelectDown | SelectLeft | SelectRight);
        match (action, action.direction()) {
            (_, Some(direction)) if selects => {
                self.select_to(step(cursor, direction, size), session)
            }
            (_, Some(direction)) => self.go_to(step(cursor, direction, size), session),
            (NextEmpty, _) => self.go_to(next_among(empty, cursor), session),
            (PreviousEmpty, _) => self.go_to(previous_among(empty, cursor), session),
            _ => return false,
        }
        true
    }

    /// False if the action is not one that changes only what is on show.
    fn switch_mode(&mut self, action: Action, cursor: Cell) -> bool {
        let modes = &mut self.modes;
        match action {
            Action::Back if modes.has_something_to_close() => modes.close(),
            Action::Notes => modes.toggle_pencil(MarkKind::Center),
            Action::Corners => modes.toggle_pencil(MarkKind::Corner),
            Action::DigitFirst if modes.held.is_some() => modes.held = None,
            Action::DigitFirst => modes.asking = Some(DigitQuestion::Hold),
            Action::Pairs => modes.shows_pairs = !modes.shows_pairs,
            Action::Select => modes.toggle_selecting(cursor),

            Action::Highlight => modes.asking = Some(DigitQuestion::Highlight),
            Action::PaintCandidate => modes.asking = Some(DigitQuestion::Paint),
            Action::PageUp | Action::PageDown => scroll(&mut self.scroll, action),
            _ => return false,
        }
        true
    }

    fn command(&mut self, action: Action, commands: &mut Commands) -> Nav {
        let cells = self.modes.cells(commands.session.cursor);
        let size = commands.session.game.size();
        match action {
            Action::Digit(digit) | Action::Mark(_, digit) if !size.digits().contains(digit) => {
                commands.refuse_digit()
            }
            Action::Digit(digit) => return self.digit(digit, commands),
            Action::WhyNot => return self.why_not(commands),
            Action::Examine if self.modes.selection.len() < 2 => commands.ask_for_selection(),
            Action::Examine => {
                return Nav::Go(Destination::Examine(cells, self.modes.lit_digits()));
            }
            Action::Region if !commands.session.game.has_sums() => commands.refuse_without_cages(),
            Action::Region => return Nav::Go(Destination::Region(self.modes.take_selection())),
            Action::Erase => {
                commands.session.edit().erase(cells);
            }
            Action::Mark(kind, digit) => self.hand(commands).mark(kind, digit),
            Action::Confirm => self.hand(commands).touch(),
            Action::Toggle => self.hand(commands).tap(),
            Action::Paint => commands.paint(cells, None),
            Action::ClearPaints => {
                commands.session.edit().clear_paints();
            }
            Action::Undo => {
                if let Some(cell) = commands.undo() {
                    self.go_to(cell, commands.session);
                }
            }
            Action::Redo => {
                if let Some(cell) = commands.redo() {
                    self.go_to(cell, commands.session);
                }
            }
            Action::Check => {
                if let Some(wrong) = commands.check() {
                    self.modes.checked = wrong;
                }
            }
            Action::Cage => return Nav::Go(Destination::Cage(self.modes.selection)),
            Action::Edit => return Nav::Leave(Exit::Edit),
            Action::FillCell => commands.fill_notes(cells),
            Action::FillAll => commands.fill_notes(size.cells()),
            Action::Restart => commands.restart(),
            Action::Singles => commands.apply_singles(),
            Action::Return => commands.return_to_bookmark(),
            Action::Copy => commands.copy(),
            Action::Back => return Nav::Act(Action::Menu),
            _ => return leads_to(action),
        }
        Nav::Stay
    }

    fn hand<'a, 'b>(&'a mut self, commands: &'a mut Commands<'b>) -> DigitEntry<'a, 'b> {
        DigitEntry {
            modes: &mut self.modes,
            commands,
        }
    }

    fn digit(&mut self, digit: Digit, commands: &mut Commands) -> Nav {
        match self.modes.asking.take() {
            Some(DigitQuestion::WhyNot) => {
                let candidate = Candidate::new(commands.session.cursor, digit);
                return Nav::Go(Destination::WhyNot(candidate));
            }
            Some(DigitQuestion::Highlight) => self.modes.highlight ^= digit,
            Some(DigitQuestion::Hold) => self.modes.held = Some(digit),
            Some(DigitQuestion::Paint) => {
                commands.paint(self.modes.cells(commands.session.cursor), Some(digit))
            }
            None => self.hand(commands).digit(digit),
        }
        Nav::Stay
    }

    /// The cells to light up besides those of the highlighted digits.
    fn lit(&self, session: &Session, settings: &Settings) -> Cells {
        let game = &session.game;
        let values = game.values();
        let mut lit = Cells::NONE;
        if self.modes.shows_pairs {
            lit |= game.pairs();
        }
        // Twins would pass for a highlighted digit's cells.
        let has_twins = values[session.cursor].is_some() && !game.is_solved();
        if settings.twins && self.modes.lit_digits().is_empty() && has_twins {
            lit |=
                (Cells::ALL - session.cursor).filter(|cell| values[cell] == values[session.cursor]);
        }
        lit
    }

    /// About the player's digit under the cursor, or else about one still to be named.
    fn why_not(&mut self, commands: &mut Commands) -> Nav {
        let cursor = commands.session.cursor;
        let game = &commands.session.game;
        if game.puzzle().givens[cursor].is_some() {
            commands.refuse_why_not(cursor);
        } else if let Some(digit) = game.values()[cursor] {
            return Nav::Go(Destination::WhyNot(Candidate::new(cursor, digit)));
        } else {
            self.modes.asking = Some(DigitQuestion::WhyNot);
        }
        Nav::Stay
    }
}

fn leads_to(action: Action) -> Nav {
    Nav::Go(match action {
        Action::Hint => Destination::Hint,
        Action::Steps => Destination::Steps,
        Action::Path => Destination::Path,
        Action::Review => Destination::Review,
        Action::WhatIf => Destination::WhatIf,
        Action::Chain => Destination::Chain(None),
        Action::Rules => Destination::Rules,
        Action::Pause => Destination::Pause,
        Action::Save => Destination::Files(FilePurpose::Save),
        Action::Export => Destination::Formats,
        _ => return Nav::Stay,
    })
}

/// Adds the game to the statistics, unless it is there already, and passes the unit that it is the puzzle of.
fn count_as_finished(
    session: &mut Session,
    today: Date,
    progress_store: &mut ProgressStore,
    messages: &mut Messages,
) {
    let game = &session.game;
    if game.counted {
        return;
    }
    let file = session.autosave.path().and_then(Path::file_stem);
    let is_variant = Track::of(game.puzzle()) == Track::Variants;
    let finished = Finished {
        variant: is_variant,
        date: today.to_string(),
        kind: PuzzleKind::of(game.puzzle()),
        level: session.status.level(),
        seconds: game.time.as_secs() as u32,
        hints: game.hints,
        unranked: !game.is_ranked() || is_variant,
        game: file.map(|name| name.to_string_lossy().into_owned()),
    };
    let unit = session.unit().filter(|_| game.is_own_work());
    progress_store.record(messages, |progress| {
        progress.add_game(finished.clone());
        if let Some(technique) = unit {
            progress.pass(Topic::Technique(technique), Part::Puzzle);
        }
    });
    session.edit().counted = true;
}

impl Screen for Play {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let Some(session) = view.session else { return };
        let game = &session.game;
        let position = session.position();

        let checking = view.settings.checking;

        let conflicts = match checking {
            Checking::Off => Cells::NONE,
            _ => game
                .conflicts()
                .iter()
                .map(|conflict| conflict.cells)
                .collect(),
        };
        let area = canvas.board(&Board {
            cursor: Some(session.cursor),
            selection: self.modes.selection,
            conflicts,
            wrong: self.modes.wrong(session, checking),
            highlight: self.modes.lit_digits(),
            lit: self.lit(session, view.settings),
            paints: Some(game.paints()),
            ..Board::of_game(game, &position)
        });

        let panel = GamePanel {
            session,
            position: &position,
            modes: &self.modes,
            view,
        };
        panel.draw(canvas, area, &mut self.scroll);
    }

    fn offers(&self, view: View) -> Vec<Offer> {
        match view.session {
            Some(session) => game_footer::offers(session, &self.modes),
            None => Vec::new(),
        }
    }

    fn status(&self, view: View) -> Option<StatusLine> {
        game_footer::status(view.session?, &self.modes, view)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if action == Action::MarkMode {
            switch_marks(cx);
            return Nav::Stay;
        }
        let Some(mut commands) = Commands::of(cx) else {
            return Nav::Stay;
        };
        if self.move_cursor(action, commands.session)
            || self.switch_mode(action, commands.session.cursor)
        {
            return Nav::Stay;
        }
        self.command(action, &mut commands)
    }

    fn click(&mut self, hotspot: Hotspot, gesture: Gesture, cx: &mut Context) -> Nav {
        let Some(mut commands) = Commands::of(cx) else {
            return Nav::Stay;
        };
        let session = &mut *commands.session;
        match (hotspot, gesture) {
            (Hotspot::Cell(cell), Gesture::Click) => {
                self.modes.selection = Cells::NONE;
                self.go_to(cell, session);
                self.hand(&mut commands).touch();
            }
            (Hotspot::Cell(cell), Gesture::Drag) if cell == session.cursor => {}
            (Hotspot::Cell(cell), Gesture::Drag) => self.select_to(cell, session),
            _ => {}
        }
        Nav::Stay
    }

    fn paste(&mut self, text: &str) -> bool {
        let is_chain = looks_like_eureka(text);
        self.pasted = is_chain.then(|| text.to_owned());
        is_chain
    }

    fn wheel(&self) -> Wheel {
        Wheel::Pages
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        if let Some(line) = self.pasted.take() {
            return Nav::Go(Destination::Chain(Some(line)));
        }
        let Some(session) = &mut cx.games.session else {
            return Nav::Stay;
        };

        let is_solved = session.game.is_solved();
        let is_news = is_solved && !self.was_solved;
        self.was_solved = is_solved;
        if !is_news {
            return Nav::Stay;
        }

        count_as_finished(
            session,
            cx.clock.today(),
            &mut cx.progress_store,
            &mut cx.messages,
        );
        Nav::Go(Destination::Finish)
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
