//! An engine's review of a game: what justified each digit and each removal, and what stopped the player.

mod advice;
mod moment;
mod reasoning;

pub(crate) use advice::Weakness;
pub(crate) use moment::{Moment, MoveQuality};

use super::course::untaught;
use super::review_positions::sound_position;
use crate::game::{Game, GameMove, GameState, MoveKind};
use crate::grid::{Candidate, Candidates, Values};
use crate::plan::{Notes, Planner, PlayerMarks};
use crate::puzzle::{Position, Puzzle};
use crate::step::{Effect, Step, Technique};
use crate::technique::{Effort, Search, by_id};

/// In milliseconds, for each search about one move.
const EFFORT: u64 = 300;

/// The most steps to follow on the way to the next digit.
const LONGEST_WAY: usize = 30;

pub(crate) struct Review {
    pub moments: Vec<Moment>,
    /// The most pressing first.
    pub weaknesses: Vec<Weakness>,
    /// Effort ran out, so later moves are not judged.
    pub is_cut_short: bool,
}

pub(crate) fn review(game: &Game, solution: &Values, effort: Effort) -> Review {
    let unit = game.unit.as_deref().and_then(by_id);
    let mut reviewer = Reviewer {
        puzzle: game.puzzle(),
        solution,
        all_effort: effort.shared(),
        untaught: unit.map(untaught).unwrap_or_default(),
        moments: Vec::new(),
        index: 0,
        last_at: 0,
    };
    for (state, made) in game.history() {
        for undone in &made.taken_back {
            reviewer.add_if_wrong(&state, undone.0, made.at);
        }
        reviewer.add_move(&state, made);
        reviewer.index += 1;
    }
    let now = game.time.as_secs() as u32;
    for undone in game.taken_back() {
        reviewer.add_if_wrong(game.state(), undone, now);
    }

    // An unfinished game ends with the player stuck on something, which is often why it is being reviewed.
    let end = sound_position(game.puzzle(), game.state(), solution);
    let hint = game.open_hint().and_then(by_id);
    let final_pause = hint
        .or_else(|| reviewer.obstacle(&end))
        .map(|technique| Weakness {
            hints: hint.iter().count(),
            ..Weakness::thinking(technique, now.saturating_sub(reviewer.last_at))
        });
    Review {
        weaknesses: advice::weaknesses(&reviewer.moments, final_pause),
        is_cut_short: reviewer.all_effort.is_spent(),
        moments: reviewer.moments,
    }
}

/// Goes through a game's moves in order.
struct Reviewer<'a> {
    puzzle: &'a Puzzle,
    solution: &'a Values,
    /// For the whole game. Moves after it has run out are left unjudged.
    all_effort: Effort,
    /// In a unit's puzzle, the techniques that the player has not been taught. The review does not name them.
    untaught: Vec<&'static Technique>,

    moments: Vec<Moment>,
    /// The index of the current move.
    index: usize,
    /// The game's clock at the previous moment, in seconds.
    last_at: u32,
}

impl Reviewer<'_> {
    fn search(&self) -> Search {
        Search {
            effort: self.all_effort.renewed(EFFORT),
            left_out: self.untaught.clone(),
            ..Search::default()
        }
    }

    /// A digit that was taken back is worth a look only if it was a mistake.
    fn add_if_wrong(&mut self, state: &GameState, undone: Candidate, at: u32) {
        let effect = Effect::place(undone);
        if !effect.holds_in(self.solution) {
            let position = sound_position(self.puzzle, state, self.solution);
            let quality = self.mistake(&position, &effect);
            self.add(position, effect, quality, at);
        }
    }

    fn add_move(&mut self, state: &GameState, made: &GameMove) {
        let mut effect = made.effect(state);
        if effect.is_empty() && made.hint().is_none() {
            return;
        }
        let position = sound_position(self.puzzle, state, self.solution);
        effect.remove &= *position.candidates();
        let quality = match (made.hint().and_then(by_id), &made.kind) {
            _ if !effect.holds_in(self.solution) => self.mistake(&position, &effect),
            (Some(technique), _) => MoveQuality::Hinted(technique),
            (None, MoveKind::Singles) => MoveQuality::Filled(made.placements().count()),
            (None, MoveKind::Proof) => MoveQuality::Proven,
            _ if effect.leaves_grid_unchanged() || self.extend_last(&effect) => return,
            _ => {
                let notes = Notes {
                    center: state.notes.into(),
                    corner: state.corners.into(),
                };
                let marks = PlayerMarks::Notes(notes);
                let quality = reasoning::appraise(self.search(), &position, &effect, marks);
                let may_have_missed = self.all_effort.is_spent() || position.rules().is_partial();
                match quality {
                    MoveQuality::Lucky if may_have_missed => MoveQuality::Unjudged,
                    quality => quality,
                }
            }
        };
        self.add(position, effect, quality, made.at);
    }

    /// Adds a removal to the last moment, if that moment's step makes it too. A player strikes out a step's candidates
    /// one by one, but they count as one moment.
    fn extend_last(&mut self, effect: &Effect) -> bool {
        let Some(last) = self.moments.last_mut() else {
            return false;
        };
        let removes_it =
            |step: &Step| (effect.remove - step.effect.refutes(&last.position)).is_empty();
        let are_removals = last.effect.place.is_none() && effect.place.is_none();
        let is_same_step = are_removals && last.reasons().last().is_some_and(removes_it);
        if is_same_step {
            last.effect.remove |= effect.remove;
        }
        is_same_step
    }

    fn mistake(&self, position: &Position, effect: &Effect) -> MoveQuality {
        let mut planner = Planner::new(self.search(), Position::proper(self.puzzle));
        let is_wrong = |&placed: &Candidate| !Effect::place(placed).holds_in(self.solution);
        let wrong = effect.place.filter(is_wrong);
        let refutation = wrong.map(|placed| planner.why_not(position, placed));
        MoveQuality::Mistake(refutation.unwrap_or_default())
    }

    fn add(&mut self, position: Position, mut effect: Effect, quality: MoveQuality, at: u32) {
        let is_mistake = matches!(quality, MoveQuality::Mistake(_));
        if is_mistake {
            // Of several marks struck at once, only the true ones were the mistake.
            effect.remove &= self.solution.placements().collect::<Candidates>();
        }
        let was_stuck = is_mistake || matches!(quality, MoveQuality::Lucky);
        self.moments.push(Moment {
            index: self.index,
            seconds: at.saturating_sub(self.last_at),
            easiest_step: self.search().next(&position),
            obstacle: was_stuck.then(|| self.obstacle(&position)).flatten(),
            position,
            effect,
            quality,
        });
        self.last_at = at;
    }

    /// The hardest technique on the easiest way to the next digit.
    fn obstacle(&self, position: &Position) -> Option<&'static Technique> {
        let empty = position.empty();
        let mut search = self.search();
        search
            .path(position)
            .take_while(|step| step.position.empty() == empty)
            .take(LONGEST_WAY)
            .map(|step| step.technique)
            .max_by_key(|technique| (!technique.is_routine, technique.rating))
    }
}
