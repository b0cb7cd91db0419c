//! Lets the rules of Sudoku choose among the readings that a picture supports, and says which cells stay in doubt.
//!
//! A reading with one solution is likelier than one without, but is not proved right: a puzzle often keeps its one
//! solution when a given is overlooked. So the rules only weigh what the networks saw, and add nothing to it.

use super::evidence::Evidence;
use super::guess::{Alternative, Change, Guess, LEAST_ODDS};
use super::own_digits;
use crate::grid::{Cells, Values};
use crate::puzzle::Puzzle;
use crate::solve::{self, Effort, Solutions};

/// The odds that a published puzzle has no solution or several.
const IMPROPER: f32 = 0.001;
/// The odds that the player has entered one particular wrong digit, and not the right one.
const MISTAKE: f32 = 0.005;
/// A cell is in doubt if another reading of it has at least these odds. The lower limit is for a grid with
/// handwriting, which misleads the networks more.
const DOUBT: f32 = 0.03;
const SLIGHT_DOUBT: f32 = 0.003;
/// A repair combines some of this many alternatives.
const MOST_ALTERNATIVES: usize = 16;
const MOST_CHANGES: u32 = 3;
/// The effort for counting one reading's solutions. A killer may need all of it, so only so many are counted.
const EFFORT: Effort = Effort::milliseconds(100);
const MOST_KILLERS_COUNTED: usize = 30;

pub(super) struct Choice {
    /// With the player's digits and notes.
    pub puzzle: Puzzle,
    pub doubtful: Cells,
    /// It has one solution, as far as could be counted.
    pub is_proper: bool,
}

/// What the rules say of a guess's givens and cages.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Solved(Values),
    /// Nothing is wrong with it, but its solutions could not be counted.
    Uncounted,
    Improper,
}

#[derive(Default)]
struct Judge {
    killers_counted: usize,
}

impl Judge {
    fn verdict(&mut self, guess: &Guess) -> Verdict {
        if !guess.faulty_cages().is_empty() || !guess.has_right_total() {
            return Verdict::Improper;
        }
        let puzzle = guess.puzzle();
        self.killers_counted += usize::from(puzzle.is_killer());
        if self.killers_counted > MOST_KILLERS_COUNTED {
            return Verdict::Uncounted;
        }
        match solve::count(&puzzle, EFFORT) {
            Ok(Solutions::One(solution)) => Verdict::Solved(solution),
            Ok(_) => Verdict::Improper,
            Err(_) => Verdict::Uncounted,
        }
    }

    /// The likeliest few changes that make a proper puzzle of the guess, with their cells.
    fn repair<'a>(&mut self, guess: &Guess<'a>) -> Option<(Guess<'a>, Cells)> {
        // A variant is not meant to be proper without its drawings.
        if guess.evidence.has_unread_drawings(false) {
            return None;
        }
        let mut alternatives = guess.alternatives(LEAST_ODDS);
        alternatives.retain(|&(change, _)| !is_players(guess, change));
        alternatives.truncate(MOST_ALTERNATIVES);
        let members = |set: u32| {
            alternatives
                .iter()
                .zip(0..)
                .filter(move |(_, bit)| set >> bit & 1 == 1)
                .map(|it| it.0)
        };
        let sets = (1..1_u32 << alternatives.len()).filter(|set| set.count_ones() <= MOST_CHANGES);
        let mut repairs: Vec<(u32, f32)> = sets
            .map(|set| (set, members(set).map(|it| it.1.min(0.99)).product()))
            .collect();
        repairs.retain(|&(_, odds)| odds >= IMPROPER);
        repairs.sort_by(|a, b| b.1.total_cmp(&a.1));
        repairs.into_iter().find_map(|(set, _)| {
            let repaired = members(set).fold(guess.clone(), |guess, it| guess.with(it.0));
            let changes = members(set).filter(|it| !matches!(it.0, Change::Owner(_)));
            let cells = changes.map(|it| guess.cells_of(it.0)).collect();
            (self.verdict(&repaired) != Verdict::Improper).then_some((repaired, cells))
        })
    }

    /// How much likelier the rules make the guess with this change than without it.
    fn weight(&mut self, guess: &Guess, verdict: Verdict, change: Change) -> f32 {
        match (change, verdict) {
            (Change::Owner(_), _) => 0.0,
            (_, Verdict::Improper) => 1.0,
            (Change::Digit(cell, digit), Verdict::Solved(solution)) if guess.own.contains(cell) => {
                let odds = |digit: Option<_>| {
                    if digit.is_none() || digit == solution[cell] {
                        1.0
                    } else {
                        MISTAKE
                    }
                };
                odds(digit) / odds(guess.values[cell])
            }
            _ if self.verdict(&guess.clone().with(change)) == Verdict::Improper => IMPROPER,
            _ => 1.0,
        }
    }

    fn weighed(&mut self, guess: &Guess, verdict: Verdict) -> Vec<Alternative> {
        let weigh = |(change, odds)| (change, odds * self.weight(guess, verdict, change));
        let mut alternatives: Vec<_> = guess
            .alternatives(LEAST_ODDS)
            .into_iter()
            .map(weigh)
            .collect();
        alternatives.sort_by(|a, b| b.1.total_cmp(&a.1));
        alternatives
    }
}

fn is_players(guess: &Guess, change: Change) -> bool {
    matches!(change, Change::Digit(cell, _) if guess.own.contains(cell))
}

pub(super) fn choose(evidence: &Evidence) -> Choice {
    let mut judge = Judge::default();
    let (mut guess, mut doubtful) = proper_guess(evidence, &mut judge);
    let verdict = judge.verdict(&guess);

    let mut changed = Cells::NONE;
    for (change, odds) in judge.weighed(&guess, verdict) {
        if odds > 1.0 && is_players(&guess, change) && !changed.intersects(guess.cells_of(change)) {
            changed |= guess.cells_of(change);
            guess = guess.with(change);
        }
    }

    let filled = guess.values.filled();
    let handwritten = evidence.handwritten() & filled;
    let limit = if handwritten.is_empty() {
        DOUBT
    } else {
        SLIGHT_DOUBT
    };
    let alternatives = judge.weighed(&guess, verdict);
    // The page behind often shows faintly through a blank cell.
    let is_blank = |cell| guess.values[cell].is_none() && !evidence.cells[cell].has_notes();
    let unsure = alternatives.iter().filter(|&&(change, odds)| match change {
        Change::Digit(cell, _) if is_blank(cell) => odds >= DOUBT,
        _ => odds >= limit,
    });
    doubtful |= unsure.map(|it| guess.cells_of(it.0)).collect::<Cells>();
    doubtful |= changed | evidence.hidden | evidence.foreign();

    match verdict {
        // It is kept, but it is as likely to be misread as to be the player's mistake.
        Verdict::Solved(solution) => {
            doubtful |= handwritten.filter(|cell| guess.values[cell] != solution[cell])
        }
        Verdict::Uncounted => {}
        Verdict::Improper => doubtful |= suspects(&guess),
    }
    Choice {
        puzzle: guess.puzzle().with_progress(guess.progress()),
        doubtful,
        is_proper: verdict != Verdict::Improper,
    }
}

/// Where to look for the misreading, if a guess is not a proper puzzle.
fn suspects(guess: &Guess) -> Cells {
    let puzzle = guess.puzzle();
    let conflicts = puzzle.conflicts(&guess.values);
    let faults = guess.faulty_cages() | conflicts.iter().map(|it| it.cells).collect::<Cells>();
    if !faults.is_empty() {
        return faults;
    }
    // Some programs do print puzzles with several solutions, and a flawless picture of one is to be believed.
    let has_several =
        guess.has_right_total() && matches!(solve::count(&puzzle, EFFORT), Ok(Solutions::Many(..)));
    let least_odds = if has_several && guess.evidence.has_even_paper() {
        SLIGHT_DOUBT
    } else {
        0.0
    };
    let least_clear = guess.alternatives(least_odds).into_iter().take(3);
    least_clear.map(|it| guess.cells_of(it.0)).collect()
}

/// Decides which digits are givens, and repairs those and the cages if they make no proper puzzle. It also returns the
/// cells that it repaired.
fn proper_guess<'a>(evidence: &'a Evidence, judge: &mut Judge) -> (Guess<'a>, Cells) {
    let plain = Guess::new(evidence);
    let filled = plain.values.filled();
    // Where the player has written at all, anything that may turn up in an empty cell is theirs too.
    let with_own = |own: Cells| {
        let mut guess = plain.clone();
        guess.own = own | (evidence.size.cells() - filled);
        guess
    };
    let mut guesses: Vec<_> = own_digits::candidates(evidence, filled)
        .into_iter()
        .map(with_own)
        .collect();
    guesses.push(plain);
    // Handwriting is the surest sign, so it is worth a repair before the other signs are tried.
    let (by_hand, others) = guesses.split_at(usize::from(!evidence.handwritten().is_empty()));
    for guesses in [by_hand, others] {
        if let Some(proper) = guesses
            .iter()
            .find(|it| judge.verdict(it) != Verdict::Improper)
        {
            return (proper.clone(), Cells::NONE);
        }
        if let Some(repaired) = guesses.iter().rev().find_map(|it| judge.repair(it)) {
            return repaired;
        }
    }
    let fallback = by_hand.first().unwrap_or(&guesses[guesses.len() - 1]);
    (fallback.clone(), Cells::NONE)
}
