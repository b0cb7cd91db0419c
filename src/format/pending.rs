//! The puzzles that the reader has found and not yet returned.
//!
//! The latest ones are *held*, because the lines that follow may belong to them: cages, a region map, pencil marks, an
//! answer or a remark. A puzzle is *released* to the `ready` queue once nothing more can join it.

use std::collections::VecDeque;

use super::content::{Content, ReadItem};
use super::error::{Parsed, ReadError, Warning};
use super::grid::{pencil_marks::MarkGrid, region_map};
use super::killer::cage_list::CageList;
use super::{answer, builder};
use crate::grid::Size;
use crate::puzzle::{Progress, Puzzle};
use crate::rules::Cage;

/// How many grids may come before a game's pencil marks: its givens, and its digits so far.
const GRIDS_BEFORE_MARKS: usize = 2;

/// How a puzzle was written, which decides what may join it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Digits on one line.
    Line,
    /// Digits in rows.
    Grid,
    Other,
}

struct HeldPuzzle {
    puzzle: Puzzle,
    layout: Layout,
    warning: Option<ReadError>,
}

#[derive(Default)]
pub(super) struct Pending {
    /// The released items, each with its warning.
    pub ready: VecDeque<(Result<Content, ReadError>, Option<ReadError>)>,
    held: Vec<HeldPuzzle>,
    pub cages: CageList,
    /// A warning that came before any puzzle, and so goes with the next one.
    warning: Option<ReadError>,
    /// The last puzzle has been released, so cages that follow cannot join it.
    is_last_released: bool,
    /// The last puzzle, whose answer may be printed after it.
    previous: Option<Puzzle>,
}

impl Pending {
    /// Adds an item that nothing can join, after releasing all that is held.
    pub fn push(&mut self, item: Result<ReadItem, ReadError>, line: usize) {
        self.flush();
        self.is_last_released = true;
        match item {
            Ok(item) => self.enqueue(
                Ok(item.content),
                item.warning.map(|warning| warning.at(line)),
            ),
            Err(error) => self.enqueue(Err(error), None),
        }
    }

    fn enqueue(&mut self, item: Result<Content, ReadError>, warning: Option<ReadError>) {
        self.previous = item.clone().and_then(Content::into_puzzle).ok();
        let warning = warning.or(self.warning.take());
        self.ready.push_back((item, warning));
    }

    /// Holds a grid. Returns false if it turns out to be the region map or the answer of the grid before it.
    pub fn hold(&mut self, grid: Puzzle, layout: Layout, line: usize) -> bool {
        if let Some(last) = self.held.last_mut()
            && let Some(jigsaw) = region_map::join(&last.puzzle, &grid)
        {
            // The line before a map is a heading such as "Regions:", and not a rule that was left out.
            last.warning
                .take_if(|warning| warning.line() == Some(line - 1));
            match jigsaw {
                Ok(jigsaw) => last.puzzle = self.previous.insert(jigsaw).clone(),
                Err(error) => {
                    self.held.pop();
                    self.push(Err(error.at(line)), line);
                }
            }
            return false;
        }
        if layout != Layout::Other && self.takes_answer(&grid, line) {
            return false;
        }
        // A grid's answer may also be printed before it.
        let before = self.held.pop_if(|last| {
            layout == Layout::Grid
                && last.layout == Layout::Grid
                && answer::belongs_to(&last.puzzle, &grid)
        });
        if let Some(wrong) =
            before.and_then(|last| answer::wrong_answer(&last.puzzle.givens, &grid))
        {
            self.push(Ok(wrong), line);
        }
        self.hold_puzzle(grid, layout);
        true
    }

    /// Holds grids that were printed side by side.
    pub fn hold_all(&mut self, grids: Vec<Puzzle>, layout: Layout, line: usize) {
        match answer::separate_answers(grids) {
            Ok((puzzles, wrong)) => {
                for puzzle in puzzles {
                    self.hold(puzzle, layout, line);
                }
                for answer in wrong {
                    self.push(Ok(answer), line);
                }
            }
            Err(error) => self.push(Err(error.at(line)), line),
        }
    }

    /// Returns true if the grid is the last puzzle's answer. A right answer is then dropped, and a wrong one is
    /// released to be checked.
    fn takes_answer(&mut self, grid: &Puzzle, line: usize) -> bool {
        // The answer must also fit the cages read so far, so they join their puzzle first.
        if self.cages.first_line().is_some() && !self.held.is_empty() {
            self.flush();
        }
        let is_answered = |puzzle: &mut Puzzle| answer::belongs_to(grid, puzzle);
        let Some(puzzle) = self.previous.take_if(is_answered) else {
            return false;
        };
        if let Some(wrong) = answer::wrong_answer(&grid.givens, &puzzle) {
            self.push(Ok(wrong), line);
        }
        true
    }

    fn hold_puzzle(&mut self, puzzle: Puzzle, layout: Layout) {
        if self.cages.first_line().is_some() {
            if self.held.is_empty() {
                // The cages came first.
                return self.release_with_cages(puzzle, None);
            }
            self.flush();
        }
        self.previous = Some(puzzle.clone());
        self.is_last_released = false;
        let may_join = layout == Layout::Grid && self.last_layout() == Some(layout);
        self.release(if may_join { GRIDS_BEFORE_MARKS } else { 0 });
        let warning = self.warning.take();
        self.held.push(HeldPuzzle {
            puzzle,
            layout,
            warning,
        });
    }

    pub fn hold_marks(&mut self, grid: &MarkGrid) {
        match self.join_game(grid) {
            Some(game) => {
                self.release(0);
                self.held.push(game);
            }
            None => self.hold_puzzle(grid.puzzle(), Layout::Other),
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
        let held = self.held.last_mut().map(|held| &mut held.warning);
        held.unwrap_or(&mut self.warning).get_or_insert(new);
    }

    fn last_layout(&self) -> Option<Layout> {
        self.held.last().map(|last| last.layout)
    }

    /// The size of the last held puzzle.
    pub fn held_size(&self) -> Option<Size> {
        self.held.last().map(|last| last.puzzle.rules().size())
    }

    /// Is the last held puzzle on a single line, with no cages so far? A program that sent that line may now be waiting
    /// for the answer.
    pub fn holds_single_line(&self) -> bool {
        self.last_layout() == Some(Layout::Line) && self.cages.first_line().is_none()
    }

    /// Releases what is held, without waiting to see whether cages follow.
    pub fn release_now(&mut self) {
        self.release(0);
        self.is_last_released = true;
    }

    /// Releases all that is held, with any cages read so far.
    pub fn flush(&mut self) {
        if let Some(line) = self.cages.first_line() {
            if let Some(held) = self.held.pop() {
                self.release_with_cages(held.puzzle, held.warning);
            } else {
                if std::mem::take(&mut self.is_last_released) {
                    self.warn(Warning::CagesWithoutGrid.at(line));
                }
                self.release_with_cages(Puzzle::default(), None);
            }
        }
        self.release(0);
    }

    fn release_with_cages(&mut self, puzzle: Puzzle, warning: Option<ReadError>) {
        self.release(0);
        let killer = std::mem::take(&mut self.cages).apply(puzzle);
        self.enqueue(killer.map(Content::Puzzle), warning);
    }

    /// Releases the held puzzles, except for the last `keep`.
    fn release(&mut self, keep: usize) {
        let count = self.held.len().saturating_sub(keep);
        for held in self.held.drain(..count) {
            let content = Content::Puzzle(held.puzzle);
            self.ready.push_back((Ok(content), held.warning));
        }
    }

    /// Joins pencil marks to the held grids that they agree with. Simple Sudoku copies a game as its givens, perhaps
    /// its digits so far, and then its candidates.
    fn join_game(&mut self, grid: &MarkGrid) -> Option<HeldPuzzle> {
        let agrees = |held: &mut HeldPuzzle| {
            let mut givens = held.puzzle.givens.placements();
            held.layout == Layout::Grid
                && givens.all(|given| grid.marks[given.cell] == given.digit.into())
        };
        let last = self.held.pop_if(agrees)?;
        let values = last.puzzle.givens;
        let is_start = |first: &mut HeldPuzzle| first.puzzle.givens.or(&values) == values;
        let mut game = self.held.pop_if(is_start).unwrap_or(last);
        let givens = game.puzzle.givens;
        let placed = builder::placed(&givens, &values).ok()?;
        let progress = Progress::with_marks(&givens, placed, grid.marks);
        game.puzzle = game.puzzle.with_progress(progress);
        game.layout = Layout::Other;
        Some(game)
    }
}
