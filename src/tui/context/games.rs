//! The open game, and the store that it and the other unfinished ones are kept in.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::messages::Messages;
use super::puzzle_status::Count;
use super::saving::{SaveError, Saving};
use super::session::Session;
use crate::game::store::{SaveSlot, Store, unfinished};
use crate::game::{Draft, Game, MarkMode};
use crate::grid::Cell;
use crate::library::CollectionStore;
use crate::picture::Reading;
use crate::puzzle::{Position, Puzzle};
use crate::tui::host::Host;
use crate::tui::job::AppEvent;
use crate::tui::settings::StartingMarks;

pub(crate) struct Games {
    pub store: Store,
    pub collections: CollectionStore,
    pub session: Option<Session>,
    /// Where the file browser was last.
    pub folder: PathBuf,
    /// For the searches that a session runs by itself.
    events: Sender<AppEvent>,
}

impl Games {
    pub fn new(host: &Host, events: Sender<AppEvent>) -> Self {
        let store = Store::new(&host.data);
        store.migrate();
        Self {
            store,
            collections: CollectionStore::new(&host.data),
            session: None,
            folder: host.folder.clone(),
            events,
        }
    }

    /// Collects what search has found out about the open game's puzzle.
    pub fn poll(&mut self) {
        if let Some(session) = &mut self.session {
            session.status.poll(session.game.puzzle(), &self.events);
            let is_unread = matches!(session.status.count, Count::UnreadRule(_));
            if is_unread && !session.game.puzzle().has_unread_rule() {
                session.game.note_unread_rule();
            }
            session.game.level = session.status.level().or(session.game.level);
            session.autosave.poll();
        }
    }

    /// Stops the searches on the open game's puzzle while the player is outside the game.
    pub fn stop_searches(&mut self) {
        if let Some(session) = &mut self.session {
            session.status.stop_searches();
            session.autosave.poll();
        }
    }

    /// Saves the open game on this thread.
    pub fn save(&mut self) -> Result<(), SaveError> {
        match &mut self.session {
            Some(session) => session.autosave.save(&session.game, &self.store),
            None => Ok(()),
        }
    }

    pub fn save_in_background(&mut self) {
        if let Some(session) = &mut self.session {
            session
                .autosave
                .save_in_background(&session.game, &self.store, &self.events);
        }
    }

    /// Saves the open game unless its file is up to date.
    pub fn flush(&mut self) -> Result<(), SaveError> {
        if let Some(session) = &mut self.session {
            session.autosave.finish();
        }
        match self.saving() {
            Saving::Done => Ok(()),
            _ => self.save(),
        }
    }

    pub fn saving(&self) -> &Saving {
        self.session
            .as_ref()
            .map_or(&Saving::Done, |session| &session.autosave.state)
    }

    /// Is this still the position that hints start from?
    pub fn is_at(&self, position: &Position) -> bool {
        self.session
            .as_ref()
            .is_some_and(|session| session.marked_position().has_same_state(position))
    }

    fn is_open(&self, path: &Path) -> bool {
        self.path() == Some(unfinished(path))
    }

    /// Where the open game is kept between runs.
    fn path(&self) -> Option<PathBuf> {
        Some(self.session.as_ref()?.autosave.path()?.to_owned())
    }

    pub fn start(&mut self, game: Game) {
        // The open game releases its slot (its locked save file) first, since the new game may want the same one.
        self.session = None;
        let slot = self.slot_of(&game);
        self.session = Some(Session::new(game, slot));
    }

    /// Starts a game that is saved only once it changes: a copy, or a blank draft.
    pub fn start_unsaved(&mut self, game: Game) {
        self.session.insert(Session::new(game, None)).autosave.state = Saving::NotYet;
    }

    /// The autosave slot that already holds this same game, so that opening an exported game does not duplicate it.
    fn slot_of(&self, game: &Game) -> Option<SaveSlot> {
        let is_same = |mut kept: Game| {
            kept.time = game.time;
            kept.level = game.level;
            kept.to_ron() == game.to_ron()
        };

        for path in self.store.recent_of(game.puzzle()) {
            // Only a match is locked. It is read again then, in case it changed in between.
            if Store::peek(&path).is_some_and(is_same)
                && let Ok((kept, Ok(Some(slot)))) = Store::resume(&path)
                && is_same(kept)
            {
                return Some(slot);
            }
        }
        None
    }

    /// The file of an unfinished game of this puzzle in which a move has been made, or a drawing explained.
    pub fn begun(&self, puzzle: &Puzzle) -> Option<PathBuf> {
        let is_begun = |game: Game| {
            let has_meaning = game
                .puzzle()
                .rules()
                .clues()
                .iter()
                .any(|clue| clue.is_from_drawing);
            puzzle.progress.is_none() && (game.can_undo() || has_meaning)
        };
        self.find_game(puzzle, is_begun)
    }

    /// The file of an unfinished game that has all of this puzzle's digits, and has been played on.
    fn continued(&self, puzzle: &Puzzle) -> Option<PathBuf> {
        let values = puzzle.values();
        let is_further = |game: Game| {
            game.can_undo() && game.snapshot().values().within(values.filled()) == values
        };
        self.find_game(puzzle, is_further)
    }

    /// The file of the latest unfinished game of this puzzle that passes `test`.
    fn find_game(&self, puzzle: &Puzzle, test: impl Fn(Game) -> bool) -> Option<PathBuf> {
        let mut paths = self.store.recent_of(puzzle).into_iter();
        paths.find(|path| Store::peek(path).is_some_and(&test))
    }

    /// Opens a saved game. If it cannot be read, shows a notice, keeps the open game and returns false.
    pub fn resume(&mut self, path: &Path, messages: &mut Messages) -> bool {
        if self.is_open(path) {
            return true;
        }
        let (game, slot) = match Store::resume(path) {
            Ok(resumed) => resumed,
            Err(error) => {
                messages.notice(error);
                return false;
            }
        };

        let is_copy = matches!(slot, Ok(None));
        let mut session = Session::new(game, slot.ok().flatten());
        if is_copy {
            session.autosave.state = Saving::NotYet;
            messages.say(tr!("games-copy"));
        }
        self.session = Some(session);
        true
    }

    pub fn start_typing(&mut self) {
        let mut game = Game::new(&Puzzle::default(), MarkMode::Own);
        game.draft = Some(Box::new(Draft::of(game.puzzle(), Cell::at(0, 0))));
        self.start_unsaved(game);
    }

    /// Starts a draft of what was read from a picture.
    pub fn start_checking(&mut self, reading: Arc<Reading>) {
        self.start_typing();
        if let Some(session) = &mut self.session {
            session.game.draft = Some(Box::new(Draft::of_reading(
                &reading.puzzle,
                reading.doubtful,
            )));
            session.reading = Some(reading);
        }
    }

    pub fn start_mending(&mut self) {
        if let Some(Session { game, pane, .. }) = &mut self.session {
            game.draft = Some(Box::new(Draft::of(&game.snapshot(), pane.cursor)));
        }
    }

    /// Makes the open game's draft the puzzle to play.
    pub fn finish_draft(&mut self, marks: StartingMarks, messages: &mut Messages) {
        let Some(session) = &self.session else { return };
        let Some(draft) = session.game.draft.clone() else {
            return;
        };
        let original = session.game.puzzle().clone();

        if session.game.is_being_typed() {
            let draft_file = self.path();
            let collection = session.game.collection.clone();
            let read = session.reading.as_ref().map(|reading| &reading.puzzle);
            let puzzle = draft.snapshot(read.unwrap_or(&original));
            // A player who is part way through on paper expects to see what they have written, and no more.
            let is_from_paper = marks == StartingMarks::ByPuzzle && puzzle.progress.is_some();
            let mode = if is_from_paper {
                MarkMode::Own
            } else {
                marks.mode_for(&puzzle)
            };
            let continued = draft.doubtful.and_then(|_| self.continued(&puzzle));
            if continued.is_some_and(|path| self.resume(&path, messages)) {
                messages.say(tr!("games-further"));
            } else {
                let mut game = Game::new(&puzzle, mode);
                game.collection = collection;
                self.start(game);
            }
            if let Some(file) = draft_file.filter(|_| self.save().is_ok()) {
                // At worst, the draft stays in the library beside its game.
                let _ = Store::remove(&file);
            }
        } else {
            self.drop_draft();
            self.mend(draft.puzzle(&original), messages);
            if let Some(session) = &mut self.session {
                session.edit().set_placed(draft.placed);
                session.pane.cursor = draft.cursor;
            }
        }
    }

    /// Throws away the open game's draft, and the game too if it had nothing else.
    pub fn drop_draft(&mut self) {
        let Some(session) = &mut self.session else {
            return;
        };
        if session.game.is_being_typed() {
            let file = self.path();
            self.session = None;
            let _ = file.as_deref().map(Store::remove);
        } else {
            session.edit().draft = None;
            // A failure is kept in the session, for the status line.
            let _ = self.save();
        }
    }

    /// Continues the open game on a corrected puzzle. If the old puzzle had no single solution, its game is discarded.
    pub fn mend(&mut self, puzzle: Puzzle, messages: &mut Messages) {
        let Some(session) = &self.session else { return };
        let was_broken = session.solution().is_none() && *session.game.puzzle() != puzzle;
        let old_path = self.path();

        self.start(session.game.with_puzzle(puzzle));
        if was_broken
            && let Some(path) = old_path
            && self.save().is_ok()
        {
            self.discard(&path, messages);
        }
    }

    pub fn discard(&mut self, path: &Path, messages: &mut Messages) {
        if self.is_open(path) {
            self.session = None;
        }
        if let Err(error) = self.store.discard(path) {
            messages.bad_news(tr!("games-stays", reason = error));
        }
    }
}
