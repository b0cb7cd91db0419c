//! The formats that Ninefold writes, and what each cannot hold.

use super::error::WriteError;
use super::grid::{line, pencil_marks, rows};
use super::killer::perfect_sudoku;
use super::program::{fpuzzles, sdk};
use super::{json, ron};
use crate::grid::{Size, Values};
use crate::puzzle::{Findings, Puzzle};
use crate::solve::{Unsolvable, only_solution};
use crate::text::{self, Text};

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
    pub warning: Option<Text>,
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
    pub const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Ron => ("ron", "ron"),
            Self::Json => ("json", "json"),
            Self::Line => ("line", "txt"),
            Self::Grid => ("grid", "txt"),
            Self::Marks => ("marks", "txt"),
            Self::Sdk => ("sdk", "sdk"),
            Self::Killer => ("killer", "txt"),
            Self::SudokuPad => ("sudokupad", "txt"),
        }
    }

    pub const fn id(self) -> &'static str {
        self.names().0
    }

    /// What it is, for a list of formats.
    pub fn about(self) -> Text {
        Text::named("format", self.id(), &[])
    }

    /// Fails if the format would have to leave out something that changes the puzzle. Any lesser loss gives a warning.
    pub fn write(self, puzzle: &Puzzle) -> Result<Written, WriteError> {
        let text = self.text(puzzle)?;
        let lost = text::and(self.losses(puzzle));
        Ok(Written {
            text: text.trim_end().to_owned(),
            warning: (!lost.is_empty()).then(|| tr!("write-losses", format = self.id(), lost)),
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
    fn losses(self, puzzle: &Puzzle) -> Vec<Text> {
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
            Json => lose(tr!("lost-struck"), has_candidates && is_sukaku),
            Line | Grid | Killer => {
                lose(tr!("lost-placed"), has_placed);
                lose(tr!("lost-marks"), has_marks);
            }
            Marks => {
                lose(tr!("lost-givens"), has_placed);
                lose(tr!("lost-sukaku"), is_sukaku);
                lose(tr!("lost-notes"), has_notes);
                lose(tr!("lost-corners"), has_corners);
            }
            Sdk => {
                lose(tr!("lost-corners"), has_corners);
                lose(tr!("lost-struck"), has_candidates && has_notes);
            }
            SudokuPad => {
                lose(tr!("lost-placed"), has_placed && is_full);
                lose(tr!("lost-placed-in-sudokupad"), has_placed && !is_full);
                lose(tr!("lost-struck"), has_candidates && has_notes);
            }
        }
        if !matches!(self, Ron | Json) {
            lose(tr!("lost-findings"), has_findings);
            lose(
                tr!("lost-title"),
                has_title && !matches!(self, Sdk | SudokuPad),
            );
            lose(
                tr!("lost-drawings"),
                !puzzle.drawings().is_empty() && self != SudokuPad,
            );
            lose(
                tr!("lost-rules"),
                puzzle.rules_text.is_some() && self != SudokuPad,
            );
        }
        losses
    }
}
