//! The moments of the player's own games that come back as drills: where they went wrong, and where they took a hint.
//!
//! They are read from the saved games, so playing stores nothing for them.

use super::drill::{Drill, Guidance};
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
    /// The same for this moment on any day.
    pub key: String,
    pub trouble: Trouble,
    pub technique: &'static Technique,
    /// With the board as it was, less any mistakes.
    puzzle: Puzzle,
}

/// The first trouble with each technique in one game. `name` tells the game from others.
pub(super) fn of_game(name: &str, game: &Game, cancel: &Cancel) -> Vec<ReviewPosition> {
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
        // Nobody finds one particular forcing step by looking.
        if let Some(technique) = technique.filter(|technique| technique.family != Family::Forcing)
            && found.iter().all(|earlier| earlier.technique != technique)
        {
            let puzzle = game.puzzle().clone().with_progress(position.progress());
            found.push(ReviewPosition {
                key: format!("{name} {index}"),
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
        } else if has_gone_wrong || !made.deed(&state).holds_in(&solution) {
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

/// The board less its mistakes, and less what the cages' sums plainly rule out.
pub(super) fn sound_position(puzzle: &Puzzle, state: &GameState, solution: &Values) -> Position {
    let mut state = state.clone();
    state.correct(solution);
    let mut position = state
        .position(puzzle)
        .assuming_unique(puzzle.allows_uniqueness());
    position.remove(&position.beyond_sums(position.cages()));
    position
}

impl ReviewPosition {
    /// On the board as it was, or as few easier steps later as it takes.
    pub fn drill(&self) -> Option<Drill> {
        let mut search = Search {
            effort: Effort::milliseconds(EFFORT),
            ..Search::default()
        };
        let start = Position::proper(&self.puzzle);
        let later = search
            .path(&start)
            .take(LONGEST_PLAN)
            .map(|step| step.outcome());
        std::iter::once(start.clone())
            .chain(later)
            .find_map(|position| {
                let puzzle = self.puzzle.clone().with_progress(position.progress());
                Drill::on(&puzzle, self.technique, Guidance::Alone)
            })
    }
}
