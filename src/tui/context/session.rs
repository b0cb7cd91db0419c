//! The open game, with its autosave and what search has found out about its puzzle.

use std::path::{Path, PathBuf};

use std::sync::Arc;
use std::time::SystemTime;

use super::autosave::Autosave;
use super::messages::Messages;
use super::puzzle_status::PuzzleStatus;
use crate::game::store::SaveSlot;
use crate::game::{Game, GameMove, MarkMode};
use crate::grid::{Cell, Values};
use crate::picture::Reading;
use crate::plan::{Notes, Plan, PlayerMarks};
use crate::puzzle::{Position, Puzzle};
use crate::step::Technique;
use crate::technique::by_id;
use crate::text::Text;
use crate::tui::widgets::Pane;

/// The plan that the player was last given, so that the next hint goes on with it.
#[derive(Clone)]
pub(crate) struct HeldPlan {
    pub plan: Plan,
    /// How many steps it had when it was first shown.
    pub length: usize,
}

pub(crate) struct Session {
    pub game: Game,
    /// The cursor, selection and highlights on the game's board. None of it is saved.
    pub pane: Pane,
    /// The file that the player saved it to or opened it from, which Save may replace unasked.
    pub file: Option<PathBuf>,
    /// That file's modification time when the game last read or wrote it.
    file_time: Option<SystemTime>,
    pub status: PuzzleStatus,
    pub plan: Option<HeldPlan>,
    pub autosave: Autosave,
    /// What the game's draft began as, if it is from a picture.
    pub reading: Option<Arc<Reading>>,
}

fn changed_at(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

impl Session {
    pub fn new(game: Game, slot: Option<SaveSlot>) -> Self {
        let cursor = game
            .last_move()
            .and_then(GameMove::cell)
            .or(game.position().empty().first())
            .unwrap_or(Cell::at(0, 0));

        Self {
            pane: Pane::new(game.size(), cursor),
            game,
            file: None,
            file_time: None,
            status: PuzzleStatus::default(),
            plan: None,
            reading: None,
            autosave: Autosave::new(slot),
        }
    }

    /// Every change to the game goes through here, so that it is saved.
    pub fn edit(&mut self) -> &mut Game {
        self.autosave.state.note_change();
        &mut self.game
    }

    pub fn solution(&self) -> Option<&Values> {
        self.status.solution()
    }

    /// The solution, or else `None` and a message that says why none is known.
    pub fn require_solution(&self, messages: &mut Messages) -> Option<Values> {
        if self.solution().is_none() {
            messages.bad_news(self.status.why_no_solution());
        }
        self.solution().copied()
    }

    /// The technique whose unit of the course this game belongs to, if any.
    pub fn unit(&self) -> Option<&'static Technique> {
        by_id(self.game.unit.as_deref()?)
    }

    /// Goes on with the same puzzle, now that the player has said what some of its drawings mean, or taken that back.
    pub fn reinterpret(&mut self, puzzle: Puzzle) {
        *self.edit() = self.game.with_puzzle(puzzle);
        self.status = PuzzleStatus::default();
        self.plan = None;
    }

    pub fn set_file(&mut self, file: PathBuf) {
        self.file_time = changed_at(&file);
        self.file = Some(file);
    }

    /// Is this the game's own file, untouched by anything else since?
    pub fn owns(&self, file: &Path) -> bool {
        self.file.as_deref() == Some(file) && changed_at(file) == self.file_time
    }

    /// The position for logic, which may assume one solution only if that is known.
    pub fn position(&self) -> Position {
        self.game.position().assuming_unique(self.is_unique())
    }

    /// The position that hints start from. It also leaves out the digits that the marks show a cage's sum to forbid.
    pub fn marked_position(&self) -> Position {
        self.game
            .marked_position()
            .assuming_unique(self.is_unique())
    }

    /// The position for the workbench, which has every candidate that the digits and the cages' sums allow.
    pub fn workbench_position(&self) -> Position {
        let mut position = self.position();
        position.remove(&position.excluded_by_cage_sums(position.cages()));
        position
    }

    /// The puzzle before any move.
    pub fn start_position(&self) -> Position {
        Position::new(self.game.puzzle()).assuming_unique(self.is_unique())
    }

    fn is_unique(&self) -> bool {
        self.solution().is_some() && self.game.puzzle().allows_uniqueness()
    }

    /// What is wrong with the corner marks, if anything. Hints do not depend on them, but they could mislead the
    /// player.
    pub fn corner_warning(&self) -> Option<Text> {
        let (house, digit) = self.game.wrong_corner_marks(self.solution()?)?;
        Some(tr!("session-corner-warning", digit, house))
    }

    pub fn player_marks(&self) -> PlayerMarks {
        match self.game.mark_mode {
            MarkMode::Automatic => PlayerMarks::Marks,
            MarkMode::Own => PlayerMarks::Notes(Notes {
                center: self.game.marks().into(),
                corner: self.game.corner_marks().into(),
            }),
        }
    }
}
