//! The moves that a player can make. Each returns whether it changed anything.

use super::change::{Change, Switch};
use super::history::MoveKind;
use super::paint::Paint;
use super::play::{Game, MarkMode};
use super::state::GameState;
use crate::grid::{Candidate, Candidates, Cells, Digit, Digits, Marks, Values};
use crate::rules::Combination;
use crate::step::Effect;

impl Game {
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) -> bool {
        self.puzzle.givens[cell].is_none()
            && self.make(MoveKind::Place, |state| state.placed[cell] = Some(digit))
    }

    /// Makes these the player's digits, in place of any others.
    pub fn set_placed(&mut self, placed: Values) -> bool {
        self.make(MoveKind::Typed, |state| state.placed = placed)
    }

    /// Erases the digits in `cells`. If there are none it resets their marks, and if there are none of those it erases
    /// their paint.
    pub fn erase(&mut self, cells: Cells) -> bool {
        self.erase_digits(cells) || self.reset_marks(cells) || self.erase_paint(cells)
    }

    fn erase_digits(&mut self, cells: Cells) -> bool {
        let placed = self.state.placed.within(!cells);
        self.make(MoveKind::Erase, |state| state.placed = placed)
    }

    fn reset_marks(&mut self, cells: Cells) -> bool {
        let way = self.mark_mode;
        self.make(MoveKind::Mark, |state| {
            state.struck = state.struck.within(!cells);
            state.corners = state.corners.within(!cells);
            if way == MarkMode::Own {
                state.notes = state.notes.within(!cells);
            }
        })
    }

    fn erase_paint(&mut self, cells: Cells) -> bool {
        self.make(MoveKind::Paint, |state| {
            state.paints.retain(|&(cell, _), _| !cells.contains(cell));
        })
    }

    /// Turns a center mark on or off in those of `cells` where the placed digits allow it.
    pub fn toggle_mark(&mut self, cells: Cells, digit: Digit) -> bool {
        let shown = self.marks();
        let full = Marks::from(self.full_marks());
        let way = self.mark_mode;
        let cells = cells & self.state.allowed(&self.puzzle)[digit];
        let showing = cells.filter(|cell| shown[cell].contains(digit));

        // If only some of the cells show the mark, the player's own notes are written in the rest, and automatic marks
        // are struck.
        let turns_on = match way {
            MarkMode::Own => showing != cells,
            MarkMode::Automatic => showing.is_empty(),
        };

        self.make(MoveKind::Mark, |state| {
            for cell in cells {
                if turns_on {
                    state.struck[cell].remove(digit);
                    if way == MarkMode::Own {
                        state.notes[cell].insert(digit);
                    }
                } else if full[cell].is_subset(shown[cell])
                    && (way == MarkMode::Automatic || shown[cell].len() > 1)
                {
                    state.struck[cell].insert(digit);
                } else {
                    // The cell's notes do not list all its candidates, so removing one is not an elimination.
                    state.notes[cell].remove(digit);
                }
            }
        })
    }

    /// Turns a corner mark on or off. Removing one is not an elimination, since the player may be moving it to the
    /// center.
    pub fn toggle_corner(&mut self, cells: Cells, digit: Digit) -> bool {
        let cells = cells & self.state.allowed(&self.puzzle)[digit];
        let turns_on = !cells.is_subset(Candidates::from(self.corner_marks())[digit]);
        self.make(MoveKind::Mark, |state| {
            for cell in cells {
                if turns_on {
                    state.struck[cell].remove(digit);
                    state.corners[cell].insert(digit);
                } else {
                    state.corners[cell].remove(digit);
                }
            }
        })
    }

    /// Writes every candidate of `cells` as a note.
    pub fn fill_notes(&mut self, cells: Cells) -> bool {
        let notes = self.full_marks() & Candidates::of(cells, Digits::ALL);
        self.apply_with_notes(MoveKind::Mark, &[], notes)
    }

    pub fn strike(&mut self, candidates: Candidates) -> bool {
        self.apply(MoveKind::Mark, &[Effect::remove(candidates)])
    }

    pub fn toggle_combination(&mut self, combination: Combination) -> bool {
        let is_struck = self.state.findings.struck.contains(&combination);
        let switch = if is_struck { Switch::Off } else { Switch::On };
        self.make(MoveKind::Mark, |state| {
            Change::Combination(combination, switch).apply(state)
        })
    }

    /// Applies the effects of steps as one move. A placed digit that an effect eliminates is erased.
    pub fn apply(&mut self, kind: MoveKind, effects: &[Effect]) -> bool {
        self.apply_with_notes(kind, effects, Candidates::NONE)
    }

    pub fn apply_with_notes(
        &mut self,
        kind: MoveKind,
        effects: &[Effect],
        notes: Candidates,
    ) -> bool {
        self.make(kind, |state| {
            state.notes = Marks::from(notes | state.notes);
            for effect in effects {
                state.struck = Marks::from(effect.remove | state.struck);
                for gone in effect.remove.iter() {
                    state.placed[gone.cell].take_if(|digit| *digit == gone.digit);
                }
                if let Some(placed) = effect.place {
                    state.placed[placed.cell] = Some(placed.digit);
                }
                for &sum in &effect.sums {
                    Change::Sum(sum, Switch::On).apply(state);
                }
                for &struck in &effect.struck {
                    Change::Combination(struck, Switch::On).apply(state);
                }
            }
        })
    }

    /// Paints `cells`, or the candidate `digit` in them, with the color that follows the first cell's.
    pub fn paint(&mut self, cells: Cells, digit: Option<Digit>) -> bool {
        let paint_of = |cell| self.state.paints.get(&(cell, digit)).copied();
        let paint = Paint::after(cells.first().and_then(paint_of));
        self.make(MoveKind::Paint, |state| {
            for cell in cells {
                Change::Paint(cell, digit, [None, paint]).apply(state);
            }
        })
    }

    pub fn clear_paints(&mut self) -> bool {
        self.make(MoveKind::Paint, |state| state.paints.clear())
    }

    /// Clears the board. This is a move like any other, so it can be undone.
    pub fn restart(&mut self) -> bool {
        self.make(MoveKind::Restart, |state| *state = GameState::default())
    }

    /// Sets the bookmark, and then places a guess and the digits that follow from it.
    pub fn guess(&mut self, guess: Candidate, following: &[Effect]) {
        self.bookmark = Some(Change::between(&GameState::default(), &self.state));
        self.place(guess);
        self.apply(MoveKind::Singles, following);
    }

    pub fn has_bookmark(&self) -> bool {
        self.bookmark.is_some()
    }

    pub fn return_to_bookmark(&mut self) -> bool {
        let Some(changes) = self.bookmark.take() else {
            return false;
        };

        let mut bookmarked = GameState::default();
        bookmarked.apply(&changes);
        self.make(MoveKind::Return, |state| *state = bookmarked)
    }

    /// How many moves back the board was last free of mistakes; `None` if it came with one.
    pub fn moves_since_correct(&self, solution: &Values) -> Option<usize> {
        let mut state = self.state.clone();
        let mut latest_first = self.moves[..self.played].iter().rev();
        let mut count = 0;
        while state.position(&self.puzzle).first_error(solution).is_some() {
            latest_first.next()?.take_back(&mut state);
            count += 1;
        }
        Some(count)
    }

    /// Removes the player's mistakes and keeps everything else.
    pub fn correct(&mut self, solution: &Values) -> bool {
        self.make(MoveKind::Erase, |state| state.correct(solution))
    }
}
