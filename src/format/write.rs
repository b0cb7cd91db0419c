//! The formats that Ninefold writes, and what each cannot hold.

use super::error::WriteError;
use super::grid::{line, pencil_marks, rows};
use super::killer::perfect_sudoku;
use super::program::{fpuzzles, sdk};
use super::{json, ron};
use crate::grid::{Size, Values, words};
use crate::puzzle::{Findings, Puzzle};
use crate::solve::{Unsolvable, only_solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Ron,
    Json,
    Line,
    Grid,
    Marks,
    Sdk,
    Killer,
    SudokuPad,
}

pub(crate) struct Written {
    /// With no final line end.
    pub text: String,
    /// A sentence about what the format had to leave out.
    pub warning: Option<String>,
}

impl Format {
    pub const ALL: [Self; 8] = [
        Self::Ron,
        Self::Json,
        Self::Line,
        Self::Grid,
        Self::Marks,
        Self::Sdk,
        Self::Killer,
        Self::SudokuPad,
    ];

    /// Its id on the command line, its file extension, and a description.
    pub const fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Ron => ("ron", "ron", "Ninefold's own file"),
            Self::Json => ("json", "json", "One JSON object"),
            Self::Line => ("line", "txt", "81 characters"),
            Self::Grid => ("grid", "txt", "Nine rows"),
            Self::Marks => ("marks", "txt", "The forums' pencil-mark grid"),
            Self::Sdk => ("sdk", "sdk", "SadMan and SudoCue"),
            Self::Killer => ("killer", "txt", "The killer forums' 3x3::k: code"),
            Self::SudokuPad => ("sudokupad", "txt", "A SudokuPad link"),
        }
    }

    pub const fn id(self) -> &'static str {
        self.names().0
    }

    /// Fails if the format would have to leave out something that changes the puzzle. Any lesser loss gives a warning.
    pub fn write(self, puzzle: &Puzzle) -> Result<Written, WriteError> {
        let text = self.text(puzzle)?;
        let lost = words::and(self.losses(puzzle));
        Ok(Written {
            text: text.trim_end().to_owned(),
            warning: (!lost.is_empty())
                .then(|| format!("the {} format leaves out {lost}", self.id())),
        })
    }

    fn text(self, puzzle: &Puzzle) -> Result<String, WriteError> {
        use Format::*;
        let id = self.id();
        let mut setup = puzzle.rules().setup().clone();
        if self == Grid {
            // A grid of any size can be written in rows.
            setup.size = Size::Nine;
        }
        let variants = setup.variants();
        if !variants.is_empty() && !matches!(self, Ron | Json | SudokuPad) {
            return Err(WriteError::Variants(id, variants));
        }
        if puzzle.is_killer() && matches!(self, Line | Grid | Marks | Sdk) {
            return Err(WriteError::Cages(id));
        }
        if puzzle.sukaku.is_some() && !matches!(self, Ron | Json | Line | Marks) {
            return Err(WriteError::Sukaku(id));
        }
        if puzzle.may_have_unread_rule()
            && !matches!(self, Ron | Json | SudokuPad)
            && only_solution(puzzle) == Err(Unsolvable::UnreadRule)
        {
            return Err(WriteError::UnreadRule(id));
        }
        Ok(match self {
            Ron => ron::write(puzzle),
            Json => json::write(puzzle),
            Line => line::write(puzzle),
            Grid => rows::write(puzzle.rules().size(), &puzzle.givens),
            Marks => pencil_marks::write(puzzle)?,
            Sdk => sdk::write(puzzle),
            Killer => perfect_sudoku::write(puzzle)?,
            SudokuPad => fpuzzles::link(puzzle)?,
        })
    }

    /// What the puzzle has that the format has no place for.
    fn losses(self, puzzle: &Puzzle) -> Vec<&'static str> {
        use Format::*;
        let progress = puzzle.progress_or_default();
        let has_placed = progress.placed != Values::default();
        let has_candidates = progress.candidates.is_some();
        let has_notes = progress.notes.is_some();
        let has_corners = progress.corners.is_some();
        let has_findings = progress.findings != Findings::default();
        let has_title = puzzle.title.is_some() || puzzle.author.is_some();
        let is_sukaku = puzzle.sukaku.is_some();
        let is_full = puzzle.values().filled() == puzzle.rules().all_cells();

        let has_marks = has_candidates || has_notes || has_corners;
        let mut losses = Vec::new();
        let mut lose = |what, is_lost: bool| losses.extend(is_lost.then_some(what));
        match self {
            Ron => {}
            Json => lose("candidates struck out", has_candidates && is_sukaku),
            Line | Grid | Killer => {
                lose("placed digits", has_placed);
                lose("marks", has_marks);
            }
            Marks => {
                lose("which digits are givens", has_placed);
                lose("that the candidates are the puzzle", is_sukaku);
                lose("notes", has_notes);
                lose("corner marks", has_corners);
            }
            Sdk => {
                lose("corner marks", has_corners);
                lose("candidates struck out", has_candidates && has_notes);
            }
            SudokuPad => {
                lose("placed digits", has_placed && is_full);
                lose(
                    "placed digits when SudokuPad opens it",
                    has_placed && !is_full,
                );
                lose("candidates struck out", has_candidates && has_notes);
            }
        }
        if !matches!(self, Ron | Json) {
            lose("hidden cages and struck combinations", has_findings);
            lose(
                "the title and author",
                has_title && !matches!(self, Sdk | SudokuPad),
            );
            lose(
                "the drawings",
                !puzzle.drawings().is_empty() && self != SudokuPad,
            );
            lose(
                "the rules text",
                puzzle.rules_text.is_some() && self != SudokuPad,
            );
        }
        losses
    }
}
