//! A puzzle being typed in, and the edits that can be made to it.

pub(super) mod file;
mod sketch;

use crate::format::region_numbers;
use crate::grid::{Cell, Cells, Digit, Marks, Size, Values};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::sum::combinations;
use crate::rules::{Cage, Clue, ClueKind, Rules, Setup, SetupError, ShapeError};
use crate::text::Text;

/// Why an edit is refused.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EditError {
    #[error("{}", tr!("edit-no-region", size = .0, count = .0.side()))]
    NoSuchRegion(Size),
    #[error("{}", tr!("edit-cage-too-large", count = .0.side()))]
    CageTooLarge(Size),
    #[error("{}", tr!("edit-already-caged", cell = .0, cage = .1))]
    AlreadyCaged(Cell, Cage),
    #[error("{}", tr!("edit-not-in-line", from = .0, to = .1))]
    NotInLine(Cell, Cell),
    #[error("{}", .1.about(tr!("the-noun", noun = .0.noun())).into_sentence())]
    Shape(ClueKind, ShapeError),
    #[error("{}", tr!("edit-no-twin", cell = .0))]
    NoTwin(Cell),
    #[error("{}", tr!("edit-pill"))]
    MisplacedPill,
    #[error("{}", tr!("edit-sum-first"))]
    SumWithoutCells,
    #[error("{}", tr!("edit-no-clue", cell = .0))]
    NoClue(Cell),
    #[error("{}", Text::from(.0.to_string()).into_sentence())]
    Setup(#[from] SetupError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub givens: Values,
    /// The player's own digits. None lies on a given.
    pub placed: Values,
    /// The rules so far. They are always valid, except that the regions may be unfinished.
    pub setup: Setup,
    pub cursor: Cell,
    /// The cells of the cage that is being drawn, which has no sum yet.
    pub growing: Cells,
    /// The first digit of a cage's sum that may have two.
    pub tens: Option<u8>,
    /// The clue being drawn.
    pub sketch: Option<Clue>,
    /// If the draft was read from a picture, the cells that the player has yet to check.
    pub doubtful: Option<Cells>,
    /// The notes that were read from a picture.
    pub notes: Marks,
}

impl Draft {
    pub fn of(puzzle: &Puzzle, cursor: Cell) -> Self {
        Self {
            givens: puzzle.givens,
            placed: puzzle.progress_or_default().placed,
            setup: puzzle.rules().setup().clone(),
            cursor,
            growing: Cells::NONE,
            tens: None,
            sketch: None,
            doubtful: None,
            notes: Marks::default(),
        }
    }

    /// A puzzle that was read from a picture, with the cursor on its first doubtful cell.
    pub fn of_reading(puzzle: &Puzzle, doubtful: Cells) -> Self {
        Self {
            doubtful: Some(doubtful),
            notes: puzzle.progress_or_default().notes.unwrap_or_default(),
            ..Self::of(puzzle, doubtful.first().unwrap_or(Cell::at(0, 0)))
        }
    }

    /// Takes these cells out of doubt.
    pub fn confirm(&mut self, cells: Cells) {
        self.doubtful = self.doubtful.map(|doubtful| doubtful - cells);
    }

    pub fn notes_in_empty_cells(&self) -> Marks {
        self.notes
            .within(self.setup.size.cells() - self.values().filled())
    }

    /// The draft's givens and rules under `original`'s title. Until the regions are whole, it has boxes.
    pub fn puzzle(&self, original: &Puzzle) -> Puzzle {
        let with = |setup| original.clone().with_rules(setup);
        let with_boxes = Setup {
            jigsaw: None,
            ..self.setup.clone()
        };
        let puzzle = with(self.setup.clone()).or_else(|_| with(with_boxes));
        let mut puzzle = puzzle.unwrap_or_default();
        puzzle.givens = self.givens;
        // The stated solution belongs to the original. Kept after an edit that it contradicts, it would look like
        // evidence of an unread rule.
        if puzzle.contradicts_stated_solution() && !original.contradicts_stated_solution() {
            puzzle.stated_solution = None;
        }
        puzzle
    }

    /// Like [`Self::puzzle`], with the player's own digits and notes as progress.
    pub fn snapshot(&self, original: &Puzzle) -> Puzzle {
        self.puzzle(original).with_progress(Progress {
            placed: self.placed,
            notes: self.notes_in_empty_cells().non_empty(),
            ..Progress::default()
        })
    }

    pub fn values(&self) -> Values {
        self.givens.or(&self.placed)
    }

    /// Why the draft's rules are not valid yet, as a sentence.
    pub fn rules_error(&self) -> Option<Text> {
        let why = Rules::new(self.setup.clone()).err()?;
        Some(Text::from(why.to_string()).into_sentence())
    }

    /// Are the two drafts equal, apart from the cursor? Moving the cursor is not recorded for undo.
    pub fn is_like(&self, other: &Self) -> bool {
        let mut moved = self.clone();
        moved.cursor = other.cursor;
        moved == *other
    }

    /// Fills or empties the cursor's cell, and moves on.
    pub fn type_given(&mut self, digit: Option<Digit>) {
        self.givens[self.cursor] = digit;
        if digit.is_some() {
            self.placed[self.cursor] = None;
        }
        self.move_on();
    }

    /// Like [`Self::type_given`], for a digit of the player's own. A given may be skipped or typed again. Returns false
    /// if `digit` contradicts one.
    pub fn type_own(&mut self, digit: Option<Digit>) -> bool {
        match self.givens[self.cursor] {
            None => self.placed[self.cursor] = digit,
            given if digit.is_some() && digit != given => return false,
            _ => {}
        }
        self.move_on();
        true
    }

    /// Replaces the digit under the cursor, which stays a given or the player's own. For an empty cell, `is_own` decides.
    pub fn type_over(&mut self, digit: Option<Digit>, is_own: bool) {
        self.confirm(self.cursor.into());
        if self.placed[self.cursor].is_some() || (is_own && self.givens[self.cursor].is_none()) {
            self.placed[self.cursor] = digit;
        } else {
            self.givens[self.cursor] = digit;
        }
    }

    /// Makes the given under the cursor the player's own digit, or the other way round.
    pub fn toggle_own(&mut self) {
        std::mem::swap(&mut self.givens[self.cursor], &mut self.placed[self.cursor]);
    }

    fn move_on(&mut self) {
        if let Some(next) = self.setup.size.cells().after(self.cursor).first() {
            self.cursor = next;
        }
    }

    /// Puts the cursor's cell in a region of the jigsaw, or leaves it in its own, and moves on.
    pub fn type_region(&mut self, number: Option<Digit>) -> Result<(), EditError> {
        let size = self.setup.size;
        if let (Some(number), Some(regions)) = (number, &mut self.setup.jigsaw) {
            if number.index() >= regions.len() {
                return Err(EditError::NoSuchRegion(size));
            }
            for region in regions.iter_mut() {
                region.remove(self.cursor);
            }
            regions[number.index()].insert(self.cursor);
        }
        self.move_on();
        Ok(())
    }

    /// The number of each cell's region, as a digit.
    pub fn region_numbers(&self) -> Values {
        region_numbers(&self.setup)
    }

    /// Changes the size, and keeps what still fits. Regions, diagonals and outside sums are always dropped, since they
    /// depend on the size.
    pub fn resize(&mut self, size: Size) {
        let fits = |cells: Cells| cells.is_subset(size.cells()) && cells.len() <= size.side();
        self.setup.size = size;
        self.notes = Marks::default();
        self.confirm(!size.cells());
        self.setup.jigsaw = None;
        self.setup.cages.retain(|cage| fits(cage.cells));
        self.setup.clues.retain(|clue| {
            clue.kind != ClueKind::Diagonal
                && !clue.kind.shape().is_outside()
                && fits(clue.span())
                && clue.check(size).is_ok()
        });
        self.setup.drawings.clear();
        for values in [&mut self.givens, &mut self.placed] {
            *values = Values::from_fn(|cell| {
                values[cell].filter(|&digit| fits(cell.into()) && size.digits().contains(digit))
            });
        }
        self.cursor = Cell::at(0, 0);
    }

    /// Moves the cursor back one cell if its own is empty in `layer`, as Backspace does in a line of text.
    pub fn step_back_if_empty(&mut self, layer: Values) {
        if layer[self.cursor].is_none() {
            let size = self.setup.size;
            let before = size.index_of(self.cursor).saturating_sub(1);
            self.cursor = size.cell(before).unwrap_or(self.cursor);
        }
    }

    /// The cells that are in no cage.
    pub fn free(&self) -> Cells {
        let caged: Cells = self.setup.cages.iter().map(|cage| cage.cells).collect();
        self.setup.size.cells() - caged
    }

    /// The total of the cages' sums.
    pub fn total(&self) -> u32 {
        let sums = self.setup.cages.iter().filter_map(|cage| cage.sum);
        sums.map(u32::from).sum()
    }

    fn cage_at(&self, cell: Cell) -> Option<Cage> {
        let mut cages = self.setup.cages.iter().copied();
        cages.find(|cage| cage.cells.contains(cell))
    }

    /// Removes every cage that has any of `cells`.
    fn remove_cages(&mut self, cells: Cells) {
        let cages = &mut self.setup.cages;
        cages.retain(|cage| !cage.cells.intersects(cells));
    }

    /// The cells that a sum typed now would go to.
    pub fn current(&self) -> Cells {
        match self.cage_at(self.cursor) {
            _ if !self.growing.is_empty() => self.growing,
            Some(cage) => cage.cells,
            None => self.cursor.into(),
        }
    }

    /// The cages to draw: the finished ones, and the current one with as much of its sum as has been typed.
    pub fn cages_to_draw(&self) -> Vec<Cage> {
        let tens = self.tens;
        let mut cages = self.setup.cages.clone();
        if tens.is_some() || !self.growing.is_empty() {
            let cells = self.current();
            cages.retain(|cage| !cage.cells.intersects(cells));
            cages.push(Cage { sum: tens, cells });
        }
        cages
    }

    /// The cells, if they are few enough for a cage.
    fn as_cage(&self, cells: Cells) -> Result<Cells, EditError> {
        let size = self.setup.size;
        let fits = cells.len() <= size.side();
        fits.then_some(cells).ok_or(EditError::CageTooLarge(size))
    }

    /// Moves on to `next` and takes it into the cage being grown.
    pub fn grow(&mut self, next: Cell) -> Result<(), EditError> {
        let start = if self.free().contains(self.cursor) {
            self.growing | self.cursor
        } else {
            self.growing
        };
        match self.cage_at(next) {
            Some(_) if self.growing.is_empty() => {}
            Some(cage) => return Err(EditError::AlreadyCaged(next, cage)),
            None if start.is_empty() => {}
            None => self.growing = self.as_cage(start | next)?,
        }
        self.cursor = next;
        Ok(())
    }

    /// Adds the cursor's cell to the cage being grown, or drops it.
    pub fn toggle(&mut self) -> Result<(), EditError> {
        if let Some(cage) = self.cage_at(self.cursor) {
            return Err(EditError::AlreadyCaged(self.cursor, cage));
        }
        self.growing = self.as_cage(self.growing ^ self.cursor)?;
        Ok(())
    }

    /// Could `first` be the tens digit of a possible sum of the current cells?
    pub fn could_be_tens_digit(&self, first: u8) -> bool {
        let count = self.current().len();
        let tens = i32::from(first) * 10;
        (tens..tens + 10).any(|sum| !combinations(self.setup.size, sum, count).is_empty())
    }

    /// Gives the current cells their sum. After a new cage, goes on at the first free cell.
    pub fn close(&mut self, sum: Option<u8>) {
        let cells = self.current();
        let is_new = cells.is_subset(self.free());
        self.setup.cages.retain(|cage| cage.cells != cells);
        self.setup.cages.push(Cage { sum, cells });
        self.growing = Cells::NONE;
        if is_new && let Some(free) = self.free().first() {
            self.cursor = free;
        }
    }

    /// Drops the cage being grown, or else the one under the cursor.
    pub fn delete(&mut self) {
        if self.growing.is_empty() {
            self.remove_cages(self.cursor.into());
        }
        self.growing = Cells::NONE;
    }

    /// Frees the cursor's cell. What is left stays one cage with its sum, or falls into pieces that need new ones.
    pub fn split(&mut self) {
        let Some(cage) = self.cage_at(self.cursor) else {
            return;
        };
        self.setup.cages.retain(|other| *other != cage);

        let whole = cage.cells - self.cursor;
        let mut rest = whole;
        while let Some(start) = rest.first() {
            let cells = rest.connected_to(start);
            let sum = if cells == whole { cage.sum } else { None };
            self.setup.cages.push(Cage { sum, cells });
            rest -= cells;
        }
    }

    /// Joins the cursor's cage with the cage or free cell at `other`.
    pub fn merge(&mut self, other: Cell) -> Result<(), EditError> {
        let parts = [self.cage_at(self.cursor), self.cage_at(other)];
        let caged: Cells = parts.iter().flatten().map(|cage| cage.cells).collect();
        let cells = self.as_cage(caged | self.cursor | other)?;

        let is_one_cage = parts[0].is_some() && parts[0] == parts[1];
        if !is_one_cage {
            let sums = parts.iter().flatten().filter_map(|cage| cage.sum);
            let sum = sums.reduce(u8::saturating_add);
            self.remove_cages(cells);
            self.setup.cages.push(Cage { sum, cells });
            self.growing = Cells::NONE;
        }
        Ok(())
    }
}
