//! The game's screen: it draws the board, moves the cursor, and turns the other actions into commands.

use std::path::Path;

use super::commands::{Commands, switch_marks};
use super::game_footer;
use super::game_panel::GamePanel;
use super::meanings::take_suggestion;
use super::modes::Modes;
use crate::game::MarkKind;
use crate::generate::{PuzzleKind, Track};
use crate::grid::{Candidate, Cells, Digit};
use crate::learn::course::Part;
use crate::learn::progress::Finished;
use crate::learn::topic::Topic;
use crate::workbench::looks_like_eureka;

use crate::drawing::Board;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Session, StatusLine, View};
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Exit, FilePurpose, Nav};
use crate::tui::offer::Offer;
use crate::tui::screen::Screen;
use crate::tui::settings::{Checking, Settings};
use crate::tui::widgets::{DigitQuestion, next_among, previous_among};

#[derive(Default)]
pub(crate) struct Play {
    modes: Modes,
    was_solved: bool,
    /// A pasted chain, which opens at once.
    pasted: Option<String>,
}

impl Play {
    fn command(&mut self, action: Action, commands: &mut Commands) -> Nav {
        let modes = &mut self.modes;
        let Session { game, pane, .. } = &mut *commands.session;
        let cells = pane.target();
        let size = game.size();
        let empty = size.cells() - game.values().filled();
        match (action, modes.held) {
            (Action::Digit(digit) | Action::Mark(_, digit), _)
                if !size.digits().contains(digit) =>
            {
                commands.messages.no_such_digit(size)
            }
            (Action::Digit(digit), _) => return self.digit(digit, commands),
            (Action::Mark(kind, digit), _) => modes.mark(kind, digit, commands),
            (Action::Confirm, _) => modes.enter_held(commands),
            (Action::Toggle, Some(held)) => {
                let kind = modes.pencil(pane).unwrap_or(MarkKind::Center);
                modes.mark(kind, held, commands);
            }
            (Action::DigitFirst, Some(_)) => modes.held = None,
            (Action::DigitFirst, None) => pane.asking = Some(DigitQuestion::Hold),
            (Action::Notes, _) => modes.toggle_pencil(MarkKind::Center),
            (Action::Corners, _) => modes.toggle_pencil(MarkKind::Corner),
            // In a game, colors are moves.
            (Action::Paint, _) => commands.paint(None),
            (Action::ClearPaints, _) => _ = commands.session.edit().clear_paints(),
            _ if pane.act(action) => {}
            (Action::Back, _) if modes.is_any_on(pane) => modes.turn_off(pane),
            (Action::NextEmpty, _) => pane.cursor = next_among(empty, pane.cursor),
            (Action::PreviousEmpty, _) => pane.cursor = previous_among(empty, pane.cursor),
            (Action::WhyNot, _) => return commands.why_not(),
            (Action::Examine, _) => {
                return commands.examine(modes.lit_digits(&commands.session.pane));
            }
            (Action::Region, _) => return commands.rule_of_45(),
            (Action::Meaning, _) => return take_suggestion(commands.session, commands.messages),
            (Action::Cage, _) => return Nav::Go(Destination::Cage(pane.selection)),
            (Action::Erase, _) => _ = commands.session.edit().erase(cells),
            (Action::Undo, _) => commands.undo(),
            (Action::Redo, _) => commands.redo(),
            (Action::Check, _) => modes.checked = commands.check().unwrap_or_default(),
            (Action::FillCell, _) => commands.fill_notes(cells),
            (Action::FillAll, _) => commands.fill_notes(size.cells()),
            (Action::Restart, _) => commands.restart(),
            (Action::Singles, _) => commands.apply_singles(),
            (Action::Return, _) => commands.return_to_bookmark(),
            (Action::Copy, _) => commands.copy(),
            (Action::Edit, _) => return Nav::Leave(Exit::Edit),
            (Action::Back, _) => return Nav::Act(Action::Menu),
            _ => return leads_to(action),
        }
        Nav::Stay
    }

    /// A digit answers the question that is open, or becomes the held digit, or is entered.
    fn digit(&mut self, digit: Digit, commands: &mut Commands) -> Nav {
        let pane = &mut commands.session.pane;
        match pane.asking.take() {
            Some(DigitQuestion::WhyNot) => {
                return Nav::Go(Destination::WhyNot(Candidate::new(pane.cursor, digit)));
            }
            Some(DigitQuestion::Highlight) => pane.highlight ^= digit,
            Some(DigitQuestion::Paint) => commands.paint(Some(digit)),
            None if self.modes.held.is_none() => self.modes.enter(digit, commands),
            Some(DigitQuestion::Hold) | None => self.modes.held = Some(digit),
        }
        Nav::Stay
    }

    /// The cells to light up besides those of the highlighted digits.
    fn lit(&self, session: &Session, settings: &Settings) -> Cells {
        let Session { game, pane, .. } = session;
        let values = game.values();
        let mut lit = Cells::NONE;
        if pane.shows_pairs {
            lit |= game.pairs();
        }
        // Twins are the other cells with the cursor's digit. They would look like a highlighted digit's cells.
        let has_twins = values[pane.cursor].is_some() && !game.is_solved();
        if settings.twins && self.modes.lit_digits(pane).is_empty() && has_twins {
            lit |= (Cells::ALL - pane.cursor).filter(|cell| values[cell] == values[pane.cursor]);
        }
        lit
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
fn count_as_finished(cx: &mut Context) {
    let Some(session) = cx.games.session.as_mut().filter(|it| !it.game.counted) else {
        return;
    };
    let game = &session.game;
    let file = session.autosave.path().and_then(Path::file_stem);
    let is_variant = Track::of(game.puzzle()) == Track::Variants;
    let finished = Finished {
        variant: is_variant,
        date: cx.clock.today().to_string(),
        kind: PuzzleKind::of(game.puzzle()),
        level: session.status.level(),
        seconds: game.time.as_secs() as u32,
        hints: game.hints,
        unranked: !game.is_ranked() || is_variant,
        game: file.map(|name| name.to_string_lossy().into_owned()),
    };
    let unit = session.unit().filter(|_| game.is_own_work());
    cx.progress_store.record(&mut cx.messages, |progress| {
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
            _ => game.conflicts().iter().map(|it| it.cells).collect(),
        };
        let area = canvas.board(&Board {
            conflicts,
            wrong: self.modes.wrong(session, checking),
            highlight: self.modes.lit_digits(&session.pane),
            lit: self.lit(session, view.settings),
            paints: Some(game.paints()),
            ..session.pane.over(Board::of_game(game, &position))
        });

        let panel = GamePanel {
            session,
            position: &position,
            modes: &self.modes,
            view,
        };
        panel.draw(canvas, area);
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
        if !matches!(action, Action::Digit(_) | Action::Mark(..)) {
            self.modes.refusal = None;
        }
        if action == Action::MarkMode {
            switch_marks(cx);
            return Nav::Stay;
        }
        let Some(mut commands) = Commands::of(cx) else {
            return Nav::Stay;
        };
        let cursor = commands.session.pane.cursor;
        let nav = self.command(action, &mut commands);
        // The panel describes the cursor's cell.
        if commands.session.pane.cursor != cursor {
            commands.session.pane.scroll.go_to(0);
        }
        nav
    }

    fn click(&mut self, hotspot: Hotspot, gesture: Gesture, cx: &mut Context) -> Nav {
        if let (Some(mut commands), Hotspot::Cell(_)) = (Commands::of(cx), hotspot) {
            self.modes.refusal = None;
            commands.session.pane.click(hotspot, gesture);
            commands.session.pane.scroll.go_to(0);
            if gesture == Gesture::Click {
                commands.session.pane.selection = Cells::NONE;
                self.modes.enter_held(&mut commands);
            }
        }
        Nav::Stay
    }

    fn paste(&mut self, text: &str) -> bool {
        let is_chain = looks_like_eureka(text);
        self.pasted = is_chain.then(|| text.to_owned());
        is_chain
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

        count_as_finished(cx);
        Nav::Go(Destination::Finish)
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
