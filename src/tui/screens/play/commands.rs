//! The commands that change or ask about the open game, and say what came of it.

use crate::format::Format;
use crate::game::{Game, MarkKind, MarkMode, MoveKind};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, Values};
use crate::puzzle::Position;
use crate::step::Effect;
use crate::technique::Search;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::context::{Context, Messages, Session};
use crate::tui::keymap::Keymap;
use crate::tui::nav::{Destination, Nav};
use crate::tui::settings::StartingMarks;
use crate::tui::widgets::DigitQuestion;

/// What a command needs: the game, the status line to answer on, and the keymap to name keys in the answer.
pub(crate) struct Commands<'a> {
    pub session: &'a mut Session,
    keymap: &'a Keymap,
    pub messages: &'a mut Messages,
}

impl<'a> Commands<'a> {
    /// `None` if no game is open.
    pub fn of(cx: &'a mut Context) -> Option<Self> {
        Some(Self {
            session: cx.games.session.as_mut()?,
            keymap: &cx.preferences.keymap,
            messages: &mut cx.messages,
        })
    }

    /// The position to reason from. `None`, with a message, if the board has a mistake or no solution is known.
    fn sound_position(&mut self) -> Option<Position> {
        let solution = &self.session.require_solution(self.messages)?;
        if let Some(error) = self.session.position().first_error(solution) {
            let key = self.keymap.label(Action::Hint);
            self.messages.bad_news(tr!("game-error-first", error, key));
            return None;
        }
        Some(self.session.marked_position())
    }

    /// The position to give help with, if there is a sound and unsolved one. That counts as a hint.
    pub fn begin_help(&mut self) -> Option<Position> {
        let position = self.sound_position()?;
        if position.is_solved() {
            return None;
        }
        self.session.edit().count_hint();
        Some(position)
    }

    pub fn place(&mut self, candidate: Candidate) {
        if self.session.game.puzzle().givens[candidate.cell].is_some() {
            self.refuse_given(candidate.cell.into());
        } else {
            self.session.edit().place(candidate);
        }
    }

    /// Colors cells, or one mark in those of them that have it.
    pub fn paint(&mut self, digit: Option<Digit>) {
        let cells = self.session.pane.target();
        let marks = self.session.game.all_marks();
        let having = digit.map_or(cells, |digit| cells & marks[digit]);
        match digit {
            Some(digit) if having.is_empty() => self.messages.say(tr!("game-no-mark", digit)),
            _ => _ = self.session.edit().paint(having, digit),
        }
    }

    fn refuse_given(&mut self, cells: Cells) {
        let key = self.keymap.label(Action::Edit);
        self.messages.say(tr!("game-given", cells, key));
    }

    /// Asks what pattern lies on the selected cells, among `digits` if there are any.
    pub fn examine(&mut self, digits: Digits) -> Nav {
        let cells = self.session.pane.selection;
        if cells.len() > 1 {
            return Nav::Go(Destination::Examine(cells, digits));
        }
        let key = self.keymap.label(Action::Toggle);
        self.messages.say(tr!("game-select-first", key));
        Nav::Stay
    }

    pub fn rule_of_45(&mut self) -> Nav {
        if self.session.game.has_sums() {
            return Nav::Go(Destination::Region(self.session.pane.take_selection()));
        }
        let total = self.session.game.size().total();
        self.messages.say(tr!("game-no-cages", total));
        Nav::Stay
    }

    /// Asks about the player's digit under the cursor. In an empty cell, the next key says which digit.
    pub fn why_not(&mut self) -> Nav {
        let Session { game, pane, .. } = &mut *self.session;
        let cell = pane.cursor;
        if game.puzzle().givens[cell].is_some() {
            self.messages.say(tr!("game-why-given", cell));
        } else if let Some(digit) = game.values()[cell] {
            return Nav::Go(Destination::WhyNot(Candidate::new(cell, digit)));
        } else {
            pane.asking = Some(DigitQuestion::WhyNot);
        }
        Nav::Stay
    }

    /// Toggles a mark in the selected cells or under the cursor. Returns a sentence if it cannot go there.
    ///
    /// If removing it completes a step of the held plan, the whole step is applied, so that the next hint goes on.
    pub fn toggle_mark(&mut self, kind: MarkKind, digit: Digit) -> Option<Text> {
        let cells = self.session.pane.target();
        if cells.len() == 1 && cells.is_subset(self.session.game.puzzle().givens.filled()) {
            self.refuse_given(cells);
            return None;
        }
        let completed = self.step_completed_by(kind, Candidates::of(cells, digit));
        let game = self.session.edit();
        let has_changed = match (completed, kind) {
            (Some(effect), _) => game.apply(MoveKind::Mark, &[effect]),
            (None, MarkKind::Center) => game.toggle_mark(cells, digit),
            (None, MarkKind::Corner) => game.toggle_corner(cells, digit),
        };
        (!has_changed).then(|| {
            let candidate = Candidate::new(self.session.pane.cursor, digit);
            let why = no_room(&self.session.game, candidate);
            tr!("game-mark-refused", digit, why)
        })
    }

    fn step_completed_by(&self, kind: MarkKind, rubbed: Candidates) -> Option<Effect> {
        let held = self.session.plan.as_ref()?;
        let game = &self.session.game;
        let of_its_kind = match kind {
            MarkKind::Center => game.marks(),
            MarkKind::Corner => game.corner_marks(),
        };
        if !(rubbed - of_its_kind).is_empty() {
            return None;
        }
        held.plan
            .completed_by(rubbed, game.all_marks(), &self.session.marked_position())
    }

    pub fn fill_notes(&mut self, cells: Cells) {
        if self.session.game.mark_mode == MarkMode::Own {
            self.session.edit().fill_notes(cells);
            return;
        }
        let key = self.keymap.label(Action::MarkMode);
        self.messages.say(tr!("game-all-shown", key));
    }

    pub fn undo(&mut self) {
        match self.session.edit().undo().map(|undone| undone.cell()) {
            Some(cell) => self.move_to(cell),
            None => self.messages.say(tr!("game-no-undo")),
        }
    }

    pub fn redo(&mut self) {
        match self.session.edit().redo().map(|redone| redone.cell()) {
            Some(cell) => self.move_to(cell),
            None => self.messages.say(tr!("game-no-redo")),
        }
    }

    fn move_to(&mut self, cell: Option<Cell>) {
        self.session.pane.cursor = cell.unwrap_or(self.session.pane.cursor);
    }

    pub fn restart(&mut self) {
        if self.session.edit().restart() {
            let key = self.keymap.label(Action::Undo);
            self.messages.say(tr!("game-restarted", key));
        }
    }

    pub fn return_to_bookmark(&mut self) {
        if self.session.game.has_bookmark() {
            self.session.edit().return_to_bookmark();
            return;
        }
        let key = self.keymap.label(Action::WhatIf);
        self.messages.say(tr!("game-no-guess", key));
    }

    /// Returns the wrong digits, if there is a solution to check against.
    pub fn check(&mut self) -> Option<Vec<Candidate>> {
        let solution = &self.session.require_solution(self.messages)?;

        let wrong = self.session.game.wrong_digits(solution);
        let error = self.session.position().first_error(solution);
        if error.is_some() && !wrong.is_empty() {
            self.messages.bad_news(wrong_digits(wrong));
        } else if let Some(flaw) = error.or_else(|| self.session.corner_warning()) {
            self.messages.bad_news(tr!("game-flaw", flaw));
        } else {
            self.messages.good_news(tr!("game-no-mistake"));
        }
        Some(placements_in(&self.session.game.values(), wrong).collect())
    }

    pub fn apply_singles(&mut self) {
        let Some(mut position) = self.sound_position() else {
            return;
        };

        let was_empty = position.empty();
        self.session
            .player_marks()
            .settle(&mut position, &mut Search::default());
        let effects =
            Vec::from_iter(placements_in(position.values(), was_empty).map(Effect::place));

        let game = self.session.edit();
        if game.apply(MoveKind::Singles, &effects) {
            game.count_hint();
        }
        self.messages.say(match effects.len() {
            0 => tr!("game-no-singles"),
            count => tr!("game-singles", count),
        });
    }

    /// Copies the position to the clipboard, in the plainest format that can hold it.
    pub fn copy(&mut self) {
        let snapshot = self.session.game.snapshot();
        let formats: &[Format] = if snapshot.is_classic() {
            &[Format::Marks, Format::Json]
        } else {
            &[Format::Json]
        };

        for format in formats {
            if let Ok(written) = format.write(&snapshot) {
                let what = tr!("game-position", format = format.id());
                return self.messages.copy(written.text, what);
            }
        }
    }
}

/// Shows or hides the candidates, in this game and in those to come.
pub(super) fn switch_marks(cx: &mut Context) {
    let Some(session) = &mut cx.games.session else {
        return;
    };
    let [notes, fill] =
        [Action::Notes, Action::FillCell].map(|action| cx.preferences.keymap.label(action));
    let (mode, marks) = match session.game.mark_mode {
        MarkMode::Own => (MarkMode::Automatic, StartingMarks::Automatic),
        MarkMode::Automatic => (MarkMode::Own, StartingMarks::Own),
    };
    session.edit().mark_mode = mode;
    cx.messages.say(if mode == MarkMode::Automatic {
        tr!("game-candidates-on", notes)
    } else {
        tr!("game-candidates-off", notes, fill)
    });
    cx.preferences
        .change(&mut cx.messages, |settings| settings.marks = marks);
}

fn placements_in(values: &Values, cells: Cells) -> impl Iterator<Item = Candidate> {
    values
        .placements()
        .filter(move |placed| cells.contains(placed.cell))
}

/// Why a candidate cannot be marked.
fn no_room(game: &Game, candidate: Candidate) -> Text {
    let Candidate { cell, digit } = candidate;
    let position = game.position();
    let holder = (position.placed(digit) & position.peers(cell)).first();
    match (holder, position.cage_excluding(candidate)) {
        _ if position.value(cell).is_some() => tr!("game-filled"),
        (Some(holder), _) => tr!("game-sees", cell, digit, holder),
        (None, Some(cage)) => position.describe_allowed_digits(&cage, cage),
        (None, None) => tr!("game-barred", digit, cell),
    }
}

pub(super) fn wrong_digits(cells: Cells) -> Text {
    tr!("game-wrong-digits", cells)
}
