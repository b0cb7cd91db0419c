//! The marks on show, and what can be read from them.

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
    /// Candidates for a classic that is hard or harder, and a clean grid for any other puzzle.
    pub fn suiting(puzzle: &Puzzle) -> Self {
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
    /// The position less the digits that cages' sums rule out, wherever the marks on show leave those out too.
    pub fn marked_position(&self) -> Position {
        let mut position = self.position();
        let notes = *position.candidates() & self.state.notes;
        let is_marked = |cage: &Cage| {
            let open = cage.cells & position.empty();
            self.way == MarkMode::Automatic
                || (open.is_subset(notes.cells())
                    && (position.beyond_sums(&[*cage]) & notes).is_empty())
        };
        let marked: Vec<Cage> = position.cages().iter().copied().filter(is_marked).collect();
        position.remove(&position.beyond_sums(&marked));
        position
    }

    /// Every candidate that the digits, the cages' sums and the strikes leave.
    pub(super) fn full_marks(&self) -> Candidates {
        let position = self.position();
        *position.candidates() - position.beyond_sums(position.cages())
    }

    /// The center marks on show. A note is only hidden while a peer holds its digit, so erasing that digit brings it back.
    pub fn marks(&self) -> Marks {
        match self.way {
            MarkMode::Automatic => self.full_marks().into(),
            MarkMode::Own => self.still_open(self.state.notes),
        }
    }

    /// The corner marks on show, which are the player's own in either way with marks.
    pub fn corner_marks(&self) -> Marks {
        self.still_open(self.state.corners)
    }

    /// The marks on show, of both kinds.
    pub fn all_marks(&self) -> Candidates {
        Candidates::from(self.marks()) | self.corner_marks()
    }

    fn still_open(&self, written: Marks) -> Marks {
        (*self.position().candidates() & written).into()
    }

    /// The cells with two center marks and no other candidate. Two notes of several are no pair.
    pub fn pairs(&self) -> Cells {
        let shown = self.marks();
        let full = Marks::from(self.full_marks());
        Cells::ALL.filter(|cell| shown[cell].len() == 2 && full[cell].is_subset(shown[cell]))
    }

    /// A box whose corner marks for a digit leave out the cell where it goes. One mark alone may be unfinished work.
    pub fn stray_corners(&self, solution: &Values) -> Option<(House, Digit)> {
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
