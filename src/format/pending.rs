//! The puzzles found so far. The last ones are held back, since what follows may belong to them:
//! cages, a region map, pencil marks, an answer or a remark.

use std::collections::VecDeque;

use super::content::{Content, ReadItem};
use super::error::{Parsed, ReadError, Warning};
use super::grid::{pencil_marks, region_map};
use super::killer::cage_list::CageList;
use super::{answer, builder};
use crate::grid::{Marks, Size, Values};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::Cage;

/// The givens, and the digits so far.
const GRIDS_BEFORE_MARKS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrangement {
    /// Digits on one line.
    Line,
    /// Digits in rows.
    Grid,
    Other,
}

struct HeldPuzzle {
    puzzle: Puzzle,
    form: Arrangement,
    warning: Option<ReadError>,
}

#[derive(Default)]
pub(super) struct Pending {
    pub ready: VecDeque<(Result<Content, ReadError>, Option<ReadError>)>,
    held: Vec<HeldPuzzle>,
    pub cages: CageList,
    /// It came before any puzzle that could take it.
    warning: Option<ReadError>,
    /// The last puzzle has been passed on, so cages that follow cannot join it.
    is_after_closed: bool,
    /// The last puzzle, whose answer may be printed after it.
    previous: Option<Puzzle>,
}

impl Pending {
    /// Adds what is complete as it stands.
    pub fn push(&mut self, item: Result<ReadItem, ReadError>, line: usize) {
        self.flush();
        self.is_after_closed = true;
        self.previous = match &item {
            Ok(ReadItem {
                content: Content::Puzzle(puzzle),
                ..
            }) => Some(puzzle.clone()),
            _ => None,
        };
        let (item, warning) = match item {
            Ok(ReadItem { content, warning }) => {
                (Ok(content), warning.map(|warning| warning.at(line)))
            }
            Err(error) => (Err(error), None),
        };
        self.ready
            .push_back((item, warning.or(self.warning.take())));
    }

    /// Adds a grid that later lines may add to. False if it goes with the grid before it, as a map or an answer.
    pub fn hold(&mut self, grid: Puzzle, form: Arrangement, line: usize) -> bool {
        if let Some(last) = self.held.last_mut()
            && let Some(jigsaw) = region_map::join(&last.puzzle, &grid)
        {
            // A heading such as "Regions:" states no rule that was left out.
            last.warning
                .take_if(|warning| warning.line() == Some(line - 1));
            match jigsaw {
                Ok(jigsaw) => last.puzzle = self.previous.insert(jigsaw).clone(),
                Err(cause) => {
                    self.held.pop();
                    self.push(Err(cause.at(line)), line);
                }
            }
            return false;
        }
        if form != Arrangement::Other && self.takes_answer(&grid, line) {
            return false;
        }
        // A grid's answer may also be printed before it.
        let before = self.held.pop_if(|last| {
            form == Arrangement::Grid
                && last.form == Arrangement::Grid
                && answer::belongs_to(&last.puzzle, &grid)
        });
        if let Some(wrong) = before.and_then(|last| answer::if_wrong(&last.puzzle.givens, &grid)) {
            self.push(Ok(wrong), line);
        }
        self.hold_puzzle(grid, form);
        true
    }

    /// Adds grids that stand beside each other.
    pub fn hold_all(&mut self, grids: Vec<Puzzle>, form: Arrangement, line: usize) {
        match answer::sort_out(grids) {
            Ok((puzzles, wrong)) => {
                for puzzle in puzzles {
                    self.hold(puzzle, form, line);
                }
                for answer in wrong {
                    self.push(Ok(answer), line);
                }
            }
            Err(cause) => self.push(Err(cause.at(line)), line),
        }
    }

    /// True if the grid is the last puzzle's answer, which is then dropped or passed on to be checked.
    fn takes_answer(&mut self, grid: &Puzzle, line: usize) -> bool {
        // The cages so far are among the rules that it must keep.
        if self.cages.first_line().is_some() && !self.held.is_empty() {
            self.flush();
        }
        let Some(puzzle) = self
            .previous
            .take_if(|puzzle| answer::belongs_to(grid, puzzle))
        else {
            return false;
        };
        if let Some(wrong) = answer::if_wrong(&grid.givens, &puzzle) {
            self.push(Ok(wrong), line);
        }
        true
    }

    fn hold_puzzle(&mut self, puzzle: Puzzle, form: Arrangement) {
        if self.cages.first_line().is_some() {
            if self.held.is_empty() {
                // The cages came first.
                return self.close_cages(puzzle, None);
            }
            self.flush();
        }
        self.previous = Some(puzzle.clone());
        self.is_after_closed = false;
        let may_join = form == Arrangement::Grid
            && self
                .held
                .last()
                .is_some_and(|last| last.form == Arrangement::Grid);
        self.release(if may_join { GRIDS_BEFORE_MARKS } else { 0 });
        let warning = self.warning.take();
        self.held.push(HeldPuzzle {
            puzzle,
            form,
            warning,
        });
    }

    pub fn hold_marks(&mut self, groups: &pencil_marks::CellFields) {
        match self.join_game(groups) {
            Some(game) => {
                self.release(0);
                self.held.push(game);
            }
            None => self.hold_puzzle(pencil_marks::puzzle(groups), Arrangement::Other),
        }
    }

    pub fn add_cage(&mut self, cage: Parsed<Cage>, line: usize) {
        if self.cages.ends_before(&cage, line) {
            self.flush();
        }
        self.cages.add(cage, line);
    }

    /// The warning goes with the puzzle that is held, or else with the next. A puzzle keeps only its first.
    pub fn warn(&mut self, new: ReadError) {
        let warning = self
            .held
            .last_mut()
            .map_or(&mut self.warning, |held| &mut held.warning);
        warning.get_or_insert(new);
    }

    /// That of the puzzle that later lines may still add to.
    pub fn held_size(&self) -> Option<Size> {
        self.held.last().map(|last| last.puzzle.rules().size())
    }

    /// A program that sends one line and waits for its answer must get it.
    pub fn holds_lone_line(&self) -> bool {
        self.held
            .last()
            .is_some_and(|last| last.form == Arrangement::Line)
            && self.cages.first_line().is_none()
    }

    /// Passes on the lone line, without waiting to see if cages follow.
    pub fn hurry(&mut self) {
        self.release(0);
        self.is_after_closed = true;
    }

    /// Passes on all that is held.
    pub fn flush(&mut self) {
        if let Some(line) = self.cages.first_line() {
            match self.held.pop() {
                Some(HeldPuzzle {
                    puzzle, warning, ..
                }) => self.close_cages(puzzle, warning),
                None => {
                    if std::mem::take(&mut self.is_after_closed) {
                        self.warn(Warning::CagesWithoutGrid.at(line));
                    }
                    self.close_cages(Puzzle::default(), None);
                }
            }
        }
        self.release(0);
    }

    fn close_cages(&mut self, puzzle: Puzzle, warning: Option<ReadError>) {
        self.release(0);
        let killer = std::mem::take(&mut self.cages).apply(puzzle);
        self.previous = killer.as_ref().ok().cloned();
        self.ready
            .push_back((killer.map(Content::Puzzle), warning.or(self.warning.take())));
    }

    /// Passes on the held puzzles, but for the last `keep`.
    fn release(&mut self, keep: usize) {
        let count = self.held.len().saturating_sub(keep);
        for HeldPuzzle {
            puzzle, warning, ..
        } in self.held.drain(..count)
        {
            self.ready.push_back((Ok(Content::Puzzle(puzzle)), warning));
        }
    }

    /// Simple Sudoku copies a game as its givens, perhaps its digits so far, then its candidates.
    fn join_game(&mut self, groups: &pencil_marks::CellFields) -> Option<HeldPuzzle> {
        let agrees = |held: &mut HeldPuzzle| {
            let mut givens = held.puzzle.givens.placements();
            held.form == Arrangement::Grid
                && givens.all(|given| groups[given.cell].digits == given.digit.into())
        };
        let last = self.held.pop_if(agrees)?;
        let values = last.puzzle.givens;
        let HeldPuzzle {
            puzzle, warning, ..
        } = self
            .held
            .pop_if(|first| extends(&values, &first.puzzle.givens))
            .unwrap_or(last);
        let placed = builder::placed(&puzzle.givens, &values).ok()?;
        let marks = Marks::from_fn(|cell| groups[cell].digits);
        let progress = Progress::with_marks(&puzzle.givens, placed, marks);
        Some(HeldPuzzle {
            puzzle: puzzle.with_progress(progress),
            form: Arrangement::Other,
            warning,
        })
    }
}

fn extends(values: &Values, start: &Values) -> bool {
    start
        .placements()
        .all(|given| values[given.cell] == Some(given.digit))
}
