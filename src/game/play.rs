//! A game: its puzzle, the state of its board, and its history of moves.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::draft::Draft;
use super::history::{GameMove, MoveKind};
use super::state::{GameState, Paints};
use crate::format::ron::AsText;
use crate::grid::{Candidate, Cells, Size, Values};
use crate::puzzle::{Position, Puzzle};
use crate::rules::Conflict;
use crate::step::{Level, Technique};

/// Who keeps the center marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MarkMode {
    /// Every candidate is shown, and the player strikes some out.
    #[default]
    Automatic,
    /// Only what the player has written is shown.
    Own,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Game {
    /// The puzzle without its progress, which is in `state`.
    pub(super) puzzle: Puzzle,
    pub(super) state: GameState,
    pub(super) moves: Vec<GameMove>,
    /// How many of `moves` are played. The rest can be redone.
    pub(super) played: usize,
    /// The changes that lead from an empty state to the bookmarked one.
    pub(super) bookmark: Option<Vec<AsText<Change>>>,
    pub mark_mode: MarkMode,
    pub time: Duration,
    pub hints: u32,
    /// The game has been finished once and counted in the statistics, so it is not counted again.
    pub counted: bool,
    /// The player has been shown digits that they had not yet placed, so the time cannot be a record.
    pub has_peeked: bool,
    /// The id of the unit of the course that the puzzle belongs to.
    pub unit: Option<String>,
    /// The id of the collection that it was opened from.
    pub collection: Option<String>,
    /// The puzzle's level, once it has been rated. Lists of games show it.
    pub level: Option<Level>,
    /// Its file was damaged, and some moves could not be read.
    pub has_lost_history: bool,
    /// The technique of a hint that has been read since the last move.
    pub(super) open_hint: Option<String>,
    /// What is in the editor: a new puzzle, or changes to this one.
    pub draft: Option<Box<Draft>>,
}

impl Game {
    /// Starts from the puzzle's progress. If that has marks, they decide the mark mode.
    pub fn new(puzzle: &Puzzle, way: MarkMode) -> Self {
        let way = match puzzle.progress.as_deref() {
            Some(progress) if progress.notes.is_some() => MarkMode::Own,
            Some(progress) if progress.candidates.is_some() => MarkMode::Automatic,
            Some(progress) if progress.corners.is_some() => MarkMode::Own,
            _ if puzzle.sukaku.is_some() => MarkMode::Automatic,
            _ => way,
        };

        // A grid that is already full when it is opened does not count as solved by the player.
        let counted = puzzle.values().filled() == puzzle.rules().all_cells();

        Self {
            puzzle: puzzle.without_progress(),
            state: GameState::of(puzzle),
            mark_mode: way,
            counted,
            ..Self::default()
        }
    }

    /// Is the game only a draft so far, with no puzzle of its own?
    pub fn is_being_typed(&self) -> bool {
        self.draft.is_some() && self.puzzle == Puzzle::default()
    }

    /// The same game on a corrected puzzle.
    pub fn with_puzzle(&self, puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            level: None,
            ..self.clone()
        }
    }

    /// Records that the puzzle has an unread rule. Conflicts, marks and hints then use only its sure rules.
    pub fn note_unread_rule(&mut self) {
        self.puzzle = self.puzzle.clone().with_unread_rule();
    }

    /// A copy of the board as it stands, to try things on.
    pub fn without_history(&self) -> Self {
        Self {
            puzzle: self.puzzle.clone(),
            state: self.state.clone(),
            moves: Vec::new(),
            played: 0,
            bookmark: None,
            unit: self.unit.clone(),
            collection: self.collection.clone(),
            open_hint: None,
            draft: None,
            ..*self
        }
    }

    /// A separate game that continues from just before the move at `index`.
    pub fn retry_before(&self, index: usize) -> Self {
        let mut retry = self.clone();
        while retry.played > index {
            retry.undo();
        }
        retry.moves.truncate(retry.played);
        retry.time = Duration::from_secs(retry.last_move().map_or(0, |made| made.at).into());
        retry.bookmark = None;
        retry.open_hint = None;
        retry.has_peeked = true;
        retry
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn size(&self) -> Size {
        self.puzzle.rules().size()
    }

    /// Does the puzzle have cages, or clues that state a sum?
    pub fn has_sums(&self) -> bool {
        let rules = self.puzzle.sure_rules();
        !rules.cages().is_empty() || rules.stated_sums().next().is_some()
    }

    /// The puzzle with the game's progress.
    pub fn snapshot(&self) -> Puzzle {
        let mut progress = self.state.progress(&self.puzzle);
        progress.notes = match self.mark_mode {
            MarkMode::Own => self.marks().non_empty(),
            MarkMode::Automatic => None,
        };
        let progress = progress.with_corners(self.corner_marks());
        self.puzzle.clone().with_progress(progress)
    }

    /// The position for the techniques. It has the digits and the struck candidates, but ignores notes.
    pub fn position(&self) -> Position {
        self.state.position(&self.puzzle)
    }

    pub fn values(&self) -> Values {
        self.puzzle.givens.or(&self.state.placed)
    }

    pub fn paints(&self) -> &Paints {
        &self.state.paints
    }

    pub fn conflicts(&self) -> Vec<Conflict> {
        self.puzzle.conflicts(&self.values())
    }

    pub fn wrong_digits(&self, solution: &Values) -> Cells {
        let values = self.values();
        values
            .filled()
            .filter(|cell| values[cell] != solution[cell])
    }

    pub fn is_solved(&self) -> bool {
        let (values, size) = (self.values(), self.size());
        let sukaku = self.puzzle.sukaku.as_deref();
        let allowed = |cell| sukaku.map_or(size.digits(), |marks| marks[cell]);
        let is_filled = |cell| values[cell].is_some_and(|digit| allowed(cell).contains(digit));
        size.cells().iter().all(is_filled) && self.conflicts().is_empty()
    }

    /// Each move played, with the state before it.
    pub fn history(&self) -> impl Iterator<Item = (GameState, &GameMove)> {
        let moves = &self.moves[..self.played];
        let mut state = self.state.clone();
        for made in moves.iter().rev() {
            made.take_back(&mut state);
        }

        // Now at the start of the game, play forward again.
        moves.iter().map(move |made| {
            let before = state.clone();
            state.apply(&made.changes);
            (before, made)
        })
    }

    /// The digits that the player placed and then undid, since the last move that is still played.
    pub fn taken_back(&self) -> BTreeSet<Candidate> {
        let mut digits = BTreeSet::new();
        for undone in &self.moves[self.played..] {
            if undone.kind == MoveKind::Place {
                digits.extend(undone.placements());
            }
            digits.extend(undone.taken_back.iter().map(|placed| placed.0));
        }
        digits
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn last_move(&self) -> Option<&GameMove> {
        self.moves[..self.played].last()
    }

    /// No move has been made since the player's digits, if there are any, were opened or typed in.
    pub fn is_as_typed(&self) -> bool {
        self.last_move()
            .is_none_or(|made| made.kind == MoveKind::Typed)
    }

    pub fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    /// Records that a hint was read, so that the review can tell the next move from one that the player found alone.
    pub fn note_hint(&mut self, technique: &Technique) {
        self.open_hint = Some(technique.id.into());
    }

    pub fn open_hint(&self) -> Option<&str> {
        self.open_hint.as_deref()
    }

    /// Can its time be a record? A unit's puzzle may be far shorter than others of its level.
    pub fn is_ranked(&self) -> bool {
        !self.has_peeked && self.unit.is_none()
    }

    /// Has the player placed at least half of its digits, without seeing them first?
    pub fn is_own_work(&self) -> bool {
        let is_own = |made: &&GameMove| made.kind == MoveKind::Place;
        let own = self.moves[..self.played].iter().filter(is_own).count();
        !self.has_peeked && 2 * own >= self.state.placed.filled().len()
    }

    pub fn can_undo(&self) -> bool {
        self.played > 0
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    pub fn undo(&mut self) -> Option<&GameMove> {
        self.played = self.played.checked_sub(1)?;
        self.moves[self.played].take_back(&mut self.state);
        Some(&self.moves[self.played])
    }

    pub fn redo(&mut self) -> Option<&GameMove> {
        let made = self.moves.get(self.played)?;
        self.state.apply(&made.changes);
        self.played += 1;
        Some(made)
    }

    /// Records whatever `edit` changes as one move, and plays it. Returns false if it changes nothing.
    pub(super) fn make(&mut self, kind: MoveKind, edit: impl FnOnce(&mut GameState)) -> bool {
        let mut next = self.state.clone();
        edit(&mut next);
        let changes = Change::between(&self.state, &next);
        if changes.is_empty() {
            return false;
        }

        let taken_back = self.taken_back().into_iter().map(AsText).collect();
        self.moves.truncate(self.played);
        let hint = self.open_hint.take_if(|_| kind != MoveKind::Paint);
        let after_hint = hint.filter(|_| !matches!(kind, MoveKind::Hint(_)));
        self.moves.push(GameMove {
            at: self.time.as_secs() as u32,
            kind,
            changes,
            taken_back,
            after_hint,
        });
        self.redo().is_some()
    }
}
