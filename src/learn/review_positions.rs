//! The moments of the player's own games that come back as drills: where they went wrong, and where they took a hint.
//!
//! They are read from the saved games, so playing stores nothing for them.

use super::drill::{self, Guidance};
use super::exercise::Exercise;
use crate::game::store::fingerprint;
use crate::game::{Game, GameState};
use crate::grid::Values;
use crate::puzzle::{Position, Puzzle};
use crate::solve::{Solutions, count};
use crate::step::{Effect, Family, Technique};
use crate::technique::{Cancel, Effort, Search, by_id};

/// In milliseconds, for each search.
const EFFORT: u64 = 200;
const EFFORT_FOR_A_GAME: Effort = Effort::milliseconds(2000);

/// A hint's hardest step may lie this many steps on.
const LONGEST_PLAN: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Hint,
    Mistake,
}

#[derive(Clone)]
pub(crate) struct ReviewPosition {
    /// Identifies the position from one run to the next: the puzzle's fingerprint and the move's index.
    pub key: String,
    pub trouble: Trouble,
    pub technique: &'static Technique,
    /// With the board as it was, less any mistakes.
    puzzle: Puzzle,
}

/// For each technique, the first position in a game where the player erred or took a hint.
pub(super) fn of_game(game: &Game, cancel: &Cancel) -> Vec<ReviewPosition> {
    let all_effort = EFFORT_FOR_A_GAME.until(cancel).shared();
    let Ok(Solutions::One(solution)) = count(game.puzzle(), all_effort.clone()) else {
        return Vec::new();
    };
    let mut found: Vec<ReviewPosition> = Vec::new();
    let mut add = |index: usize, trouble, state: &GameState, hint: Option<&str>| {
        let position = sound_position(game.puzzle(), state, &solution);
        let mut search = Search {
            effort: all_effort.renewed(EFFORT),
            ..Search::default()
        };
        let technique = match hint {
            Some(id) => by_id(id),
            None => search.next(&position).map(|step| step.technique),
        };
        // A forcing step makes a poor drill, since nobody finds one particular step by looking.
        if let Some(technique) = technique.filter(|technique| technique.family != Family::Forcing)
            && found.iter().all(|earlier| earlier.technique != technique)
        {
            let puzzle = game.puzzle().clone().with_progress(position.progress());
            found.push(ReviewPosition {
                key: format!("{:016x} {index}", fingerprint(game.puzzle())),
                trouble,
                technique,
                puzzle,
            });
        }
    };

    let is_wrong = |placed| !Effect::place(placed).holds_in(&solution);
    let mut moves = 0;
    for (state, made) in game.history() {
        let has_gone_wrong = made.taken_back.iter().any(|undone| is_wrong(undone.0));
        if let Some(id) = made.hint() {
            add(moves, Trouble::Hint, &state, Some(id));
        } else if has_gone_wrong || !made.effect(&state).holds_in(&solution) {
            add(moves, Trouble::Mistake, &state, None);
        }
        moves += 1;
    }
    if let Some(id) = game.open_hint() {
        add(moves, Trouble::Hint, game.state(), Some(id));
    } else if game.taken_back().into_iter().any(is_wrong) {
        add(moves, Trouble::Mistake, game.state(), None);
    }
    found
}

/// The board without the player's mistakes, and without the candidates that no combination of their cage has.
pub(super) fn sound_position(puzzle: &Puzzle, state: &GameState, solution: &Values) -> Position {
    let mut state = state.clone();
    state.correct(solution);
    let mut position = state
        .position(puzzle)
        .assuming_unique(puzzle.allows_uniqueness());
    position.remove(&position.excluded_by_cage_sums(position.cages()));
    position
}

impl ReviewPosition {
    /// A drill on the board as it was, or on the first position after it where the technique applies.
    pub fn drill(&self) -> Option<Exercise> {
        let mut search = Search::default().within(EFFORT);
        let start = Position::proper(&self.puzzle);
        let steps = search.path(&start).take(LONGEST_PLAN);
        let mut positions = std::iter::once(start.clone()).chain(steps.map(|step| step.outcome()));
        positions.find_map(|position| {
            let puzzle = self.puzzle.clone().with_progress(position.progress());
            drill::on(&puzzle, self.technique, Guidance::Alone)
        })
    }
}
