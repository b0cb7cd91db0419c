//! The fields of a `Puzzle(…)` in RON, and their conversion to and from a [`Puzzle`].

use serde::{Deserialize, Serialize};

use super::clues::WrittenClue;
use super::fields::{AsText, ByCell, Rows, WrittenCage};
use super::version::Versioned;
use crate::format::builder;
use crate::format::drawing::WrittenDrawing;
use crate::format::error::{ParseError, Parsed, Part};
use crate::grid::{Size, Values};
use crate::puzzle::{Findings, Position, Progress, Puzzle};
use crate::rules::{Cage, Combination, Setup, Sum};

/// `Game` is the type of the `game` field: the record of play, which the `game` module defines.
#[derive(Serialize, Deserialize)]
#[serde(
    rename = "Puzzle",
    deny_unknown_fields,
    bound(deserialize = "Game: Deserialize<'de>")
)]
pub(crate) struct Document<Game> {
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules_text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    givens: Option<Rows>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<Rows>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<WrittenClue>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cages: Vec<WrittenCage>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<WrittenDrawing>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sukaku: Option<ByCell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stated_solution: Option<Rows>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    placed: Option<Rows>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notes: Option<ByCell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    corners: Option<ByCell>,
    /// The candidates that were struck out, which are fewer to write than those that are left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub struck: Option<ByCell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sums: Vec<AsText<Sum>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck_combinations: Vec<AsText<Combination>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
}

impl<Game> Versioned for Document<Game> {
    const NAME: &str = "Puzzle";
    const VERSION: u32 = 3;
}

impl<Game> Document<Game> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let progress = puzzle.progress_or_default();
        let setup = puzzle.rules().setup();
        let size = setup.size;
        let rows = |values: Values| Some(Rows(size, values.non_empty()?));
        let cage = |&Cage { sum, cells }: &Cage| WrittenCage {
            sum,
            cells: AsText(cells),
        };
        Self {
            version: Self::VERSION,
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            rules_text: puzzle.rules_text.clone(),
            size: (size != Size::Nine).then_some(size.side()),
            givens: rows(puzzle.givens),
            regions: rows(builder::region_numbers(setup)),
            rules: setup.rule_ids().into_iter().map(str::to_owned).collect(),
            clues: setup.clues.iter().map(WrittenClue::new).collect(),
            cages: setup.cages.iter().map(cage).collect(),
            drawings: setup.drawings.iter().map(WrittenDrawing::new).collect(),
            sukaku: puzzle.sukaku.as_deref().copied().map(ByCell),
            stated_solution: puzzle.stated_solution.as_deref().copied().and_then(rows),
            placed: rows(progress.placed),
            notes: progress.notes.map(ByCell),
            corners: progress.corners.map(ByCell),
            struck: progress
                .candidates
                .map(|left| ByCell((Position::allowed(puzzle, progress.placed) - left).into())),
            sums: progress.findings.sums.into_iter().map(AsText).collect(),
            struck_combinations: progress.findings.struck.into_iter().map(AsText).collect(),
            game: None,
        }
    }

    pub fn puzzle(&self) -> Parsed {
        let size = self.size.map_or(Ok(Size::Nine), builder::size)?;
        self.check_fit(size)?;
        let values = |rows: &Option<Rows>| rows.as_ref().map(|rows| rows.1).unwrap_or_default();
        let mut puzzle = Puzzle::classic(values(&self.givens))
            .with_rules(self.setup(size)?)?
            .titled(self.title.as_deref(), self.author.as_deref());
        puzzle.rules_text = builder::rules_text(self.rules_text.as_deref())?;
        puzzle.stated_solution = self.stated_solution.as_ref().map(|rows| Box::new(rows.1));
        puzzle.sukaku = self.sukaku.map(|marks| builder::sukaku(size, &marks.0));
        let placed = builder::placed(&puzzle.givens, &values(&self.placed))?;
        let not_struck = |struck: ByCell| (Position::allowed(&puzzle, placed) - struck.0).into();
        let progress = Progress {
            placed,
            candidates: self.struck.map(not_struck),
            notes: self.notes.map(|notes| notes.0),
            corners: self.corners.map(|corners| corners.0),
            findings: Findings {
                sums: self.sums.iter().map(|sum| sum.0).collect(),
                struck: self.struck_combinations.iter().map(|way| way.0).collect(),
            },
        };
        Ok(puzzle.with_progress(progress))
    }

    fn setup(&self, size: Size) -> Parsed<Setup> {
        let cage = |cage: &WrittenCage| Cage {
            sum: cage.sum,
            cells: cage.cells.0,
        };
        let mut setup = Setup {
            size,
            clues: self
                .clues
                .iter()
                .map(WrittenClue::clue)
                .collect::<Parsed<_>>()?,
            drawings: self.drawings.iter().map(WrittenDrawing::drawing).collect(),
            cages: self.cages.iter().map(cage).collect(),
            ..Setup::default()
        };
        if let Some(Rows(_, numbers)) = &self.regions {
            if let Some(cell) = (size.cells() - numbers.filled()).first() {
                return Err(ParseError::CellWithoutRegion(cell));
            }
            setup.jigsaw = Some(size.cells_by_digit(numbers));
        }
        for id in &self.rules {
            builder::add_rule(&mut setup, id)?;
        }
        Ok(setup)
    }

    /// Checks the fields against the grid's size. They could not check themselves, because they are parsed before the
    /// size is known.
    fn check_fit(&self, size: Size) -> Parsed<()> {
        for (field, rows) in [
            (Part::Key("givens"), &self.givens),
            (Part::Key("regions"), &self.regions),
            (Part::Key("placed"), &self.placed),
            (Part::Key("stated_solution"), &self.stated_solution),
        ] {
            let Some(Rows(found, values)) = rows else {
                continue;
            };
            if *found != size {
                return Err(ParseError::SizeMismatch(field, *found, size));
            }
            builder::check_digits(size, field, values)?;
        }
        for (field, marks) in [
            (Part::Key("sukaku"), self.sukaku),
            (Part::Key("notes"), self.notes),
            (Part::Key("corners"), self.corners),
            (Part::Key("struck"), self.struck),
        ] {
            builder::check_marks(size, field, &marks.map(|marks| marks.0).unwrap_or_default())?;
        }
        for cage in &self.cages {
            builder::check_cells(size, Part::Cage, cage.cells.0)?;
        }
        for AsText(sum) in &self.sums {
            builder::check_cells(size, Part::Sum, sum.cells | sum.minus)?;
        }
        for AsText(combination) in &self.struck_combinations {
            builder::check_cells(size, Part::Combination, combination.cells)?;
        }
        Ok(())
    }
}
