//! The pencil marks that a game shows, and what can be read from them.

use super::play::{Game, MarkMode};
use crate::grid::{Candidate, Candidates, Cells, Digit, House, Marks, Values};
use crate::puzzle::{Position, Puzzle};
use crate::rules::Cage;
use crate::solve::{Effort, Solutions, count};
use crate::step::Level;
use crate::technique::Search;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MarkKind {
    /// "This cell is one of these."
    Center,
    /// "This digit goes in one of these cells of the box."
    Corner,
}

impl MarkMode {
    /// The default mode for a puzzle: automatic for a classic that is rated hard or harder, and the player's own marks
    /// otherwise.
    pub fn default_for(puzzle: &Puzzle) -> Self {
        let puzzle = &puzzle.without_progress();
        let is_proper = || matches!(count(puzzle, Effort::default()), Ok(Solutions::One(_)));
        let grade =
            || Search::default().rate_up_to(&Position::proper(puzzle), Level::Medium.highest());
        if puzzle.is_classic() && is_proper() && !grade().solved {
            Self::Automatic
        } else {
            Self::Own
        }
    }
}

impl Game {
    /// The position without the candidates that a cage's sum rules out, in each cage whose visible marks already leave
    /// those out.
    pub fn marked_position(&self) -> Position {
        let mut position = self.position();
        let notes = *position.candidates() & self.state.notes;
        let is_marked = |cage: &Cage| {
            let open = cage.cells & position.empty();
            self.mark_mode == MarkMode::Automatic
                || (open.is_subset(notes.cells())
                    && (position.excluded_by_cage_sums(&[*cage]) & notes).is_empty())
        };
        let marked: Vec<Cage> = position.cages().iter().copied().filter(is_marked).collect();
        position.remove(&position.excluded_by_cage_sums(&marked));
        position
    }

    /// Every candidate that the digits, the cages' sums and the strikes leave.
    pub(super) fn full_marks(&self) -> Candidates {
        let position = self.position();
        *position.candidates() - position.excluded_by_cage_sums(position.cages())
    }

    /// The center marks that are shown. A note is hidden while a peer holds its digit, but not deleted, so erasing that
    /// digit brings it back.
    pub fn marks(&self) -> Marks {
        match self.mark_mode {
            MarkMode::Automatic => self.full_marks().into(),
            MarkMode::Own => self.still_open(self.state.notes),
        }
    }

    /// The corner marks that are shown. They are the player's own in both mark modes.
    pub fn corner_marks(&self) -> Marks {
        self.still_open(self.state.corners)
    }

    /// The center and corner marks that are shown.
    pub fn all_marks(&self) -> Candidates {
        Candidates::from(self.marks()) | self.corner_marks()
    }

    fn still_open(&self, written: Marks) -> Marks {
        (*self.position().candidates() & written).into()
    }

    /// The cells that show two center marks and have no other candidate.
    pub fn pairs(&self) -> Cells {
        let shown = self.marks();
        let full = Marks::from(self.full_marks());
        Cells::ALL.filter(|cell| shown[cell].len() == 2 && full[cell].is_subset(shown[cell]))
    }

    /// Finds a box whose corner marks for a digit leave out the cell where it belongs. A single mark is ignored, since
    /// the player may not have finished.
    pub fn wrong_corner_marks(&self, solution: &Values) -> Option<(House, Digit)> {
        let rules = self.puzzle.rules();
        let written = Candidates::from(self.state.corners);
        let shown = Candidates::from(self.corner_marks());
        solution.placements().find_map(|Candidate { cell, digit }| {
            let house = rules.box_of(cell);
            let marked = written[digit] & rules.cells(house);
            let is_stray =
                marked.len() > 1 && marked.intersects(shown[digit]) && !marked.contains(cell);
            is_stray.then_some((house, digit))
        })
    }
}
