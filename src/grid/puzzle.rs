//! A puzzle as its setter made it, with any progress that came along.

use super::{Cage, Cell, Cells, Digits, Findings, Marks, Values, words};

/// A classic or killer Sudoku.
///
/// ```
/// let text = "..259...8.83.6.2.4.7..325.....91.3....8...6....7.45.....675..2.2.9.8.17.7...294..";
/// let puzzle: ninefold::Puzzle = text.parse()?;
/// assert!(!puzzle.is_killer());
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) givens: Values,
    /// Sorted, not empty, of at most nine cells, and disjoint: see [`Puzzle::with_cages`].
    cages: Vec<Cage>,
    /// The candidates that the setter allows, where those are the puzzle.
    pub(crate) sukaku: Option<Box<Marks>>,
    pub(crate) progress: Option<Box<Progress>>,
}

/// A player's work on a puzzle. It may be wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Digits placed, apart from the givens.
    pub placed: Values,
    pub candidates: Option<Marks>,
    /// Marks that the player wrote. Unlike a missing candidate, a missing note rules nothing out.
    pub notes: Option<Marks>,
    pub findings: Findings,
}

impl Progress {
    /// For files that do not say what their marks mean: they are candidates only if no empty cell lacks them.
    pub fn with_marks(givens: &Values, placed: Values, marks: Marks) -> Self {
        let open = !(givens.filled() | placed.filled());
        let marks = Marks::from_fn(|cell| {
            if open.contains(cell) {
                marks[cell]
            } else {
                Digits::NONE
            }
        });
        let marked = open.filter(|cell| !marks[cell].is_empty());
        let (some, all) = (!marked.is_empty(), marked == open);
        Self {
            placed,
            candidates: (some && all).then_some(marks),
            notes: (some && !all).then_some(marks),
            ..Self::default()
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PuzzleError {
    #[error("a cage has no cells")]
    EmptyCage,
    #[error("{0} has more than nine cells, so a digit would have to repeat")]
    LargeCage(Cage),
    #[error("{0} is in two cages, and overlapping cages are not supported")]
    Overlap(Cell),
}

impl Puzzle {
    pub(crate) fn classic(givens: Values) -> Self {
        Self {
            givens,
            ..Self::default()
        }
    }

    /// An impossible sum is let through: the validator shows it, so that a slip can be mended.
    pub(crate) fn with_cages(mut self, mut cages: Vec<Cage>) -> Result<Self, PuzzleError> {
        let mut caged = Cells::NONE;
        for cage in &cages {
            if cage.cells.is_empty() {
                return Err(PuzzleError::EmptyCage);
            }
            if cage.cells.len() > 9 {
                return Err(PuzzleError::LargeCage(*cage));
            }
            if let Some(cell) = (caged & cage.cells).first() {
                return Err(PuzzleError::Overlap(cell));
            }
            caged |= cage.cells;
        }
        cages.sort_by_key(|cage| cage.cells.first());
        self.cages = cages;
        Ok(self)
    }

    pub(crate) fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// Whether the puzzle has cages.
    pub fn is_killer(&self) -> bool {
        !self.cages.is_empty()
    }

    /// The title that its file gave it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Givens and placed digits together.
    pub(crate) fn values(&self) -> Values {
        match &self.progress {
            Some(progress) => Values::from_fn(|cell| self.givens[cell].or(progress.placed[cell])),
            None => self.givens,
        }
    }

    pub(crate) fn with_progress(self, progress: Progress) -> Self {
        Self {
            progress: (progress != Progress::default()).then(|| Box::new(progress)),
            ..self
        }
    }

    /// Text from files is kept as plain text on one line.
    pub(crate) fn titled(self, title: Option<&str>, author: Option<&str>) -> Self {
        let clean = |text: Option<&str>| text.map(words::plain).filter(|text| !text.is_empty());
        Self {
            title: clean(title),
            author: clean(author),
            ..self
        }
    }

    pub(crate) fn without_title(&self) -> Self {
        self.clone().titled(None, None)
    }

    pub(crate) fn without_progress(&self) -> Self {
        Self {
            progress: None,
            ..self.clone()
        }
    }
}
