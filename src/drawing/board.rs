//! What a grid is to show, whether in shapes or in characters.

use crate::game::cage_report::hidden_cages;
use crate::game::{Game, Paint, Paints};
use crate::grid::{Cell, Cells, Digit, Digits, Marks, Size, Values, words};
use crate::learn::chapter::Chapter;
use crate::puzzle::Position;
use crate::rules::look::Graphic;
use crate::rules::{Cage, Clue, Rules, Sum};
use crate::step::Frame;

/// Everything that a grid shows.
#[derive(Default)]
pub(crate) struct Board<'a> {
    pub size: Size,
    pub jigsaw: Option<&'a [Cells]>,
    pub clues: &'a [Clue],
    pub cages: &'a [Cage],
    /// For an editor, whose grid should not change size at the first cage.
    pub leaves_room_for_cages: bool,
    /// The same for the first dot or line.
    pub leaves_room_for_clues: bool,
    pub values: Values,
    pub givens: Cells,
    pub marks: Marks,
    pub corners: Marks,
    pub cursor: Option<Cell>,
    pub selection: Cells,
    pub conflicts: Cells,
    pub wrong: Cells,
    /// Cells whose digits are only supposed, in a what-if or a forcing step.
    pub provisional: Cells,
    /// Sums that the player or a hint has worked out. Each shows its letter in its empty cells.
    pub hidden_cages: Vec<(char, Sum)>,
    pub highlight: Digits,
    /// Cells to light up as a highlighted digit's are.
    pub lit: Cells,
    pub paints: Option<&'a Paints>,
    pub frame: Option<&'a Frame>,
}

impl<'a> Board<'a> {
    /// With no digits or marks.
    pub fn empty(rules: &'a Rules) -> Self {
        Self {
            size: rules.size(),
            jigsaw: rules.setup().jigsaw.as_deref(),
            clues: rules.clues(),
            cages: rules.cages(),
            ..Self::default()
        }
    }

    pub fn of(position: &'a Position) -> Self {
        Self {
            values: *position.values(),
            givens: position.givens(),
            marks: (*position.candidates()).into(),
            ..Self::empty(position.rules().drawn())
        }
    }

    /// With the marks as the player has them.
    pub fn of_game(game: &Game, position: &'a Position) -> Self {
        Self {
            marks: game.marks(),
            corners: game.corner_marks(),
            hidden_cages: hidden_cages(position),
            ..Self::of(position)
        }
    }

    pub fn of_chapter(chapter: &'a Chapter, frame: usize) -> Self {
        Self {
            frame: chapter.frames.get(frame),
            marks: chapter.marks,
            ..Self::of(&chapter.position)
        }
    }

    /// With a frame's picture over it.
    pub fn showing(mut self, frame: &'a Frame) -> Self {
        self.frame = Some(frame);
        self
    }

    /// A cell for a screen reader: "r4c7, empty, marks 2 5, cage 15".
    pub fn describe(&self, cell: Cell) -> String {
        let mut parts = vec![cell.to_string()];
        parts.push(match self.values[cell] {
            Some(digit) if self.givens.contains(cell) => format!("given {digit}"),
            Some(digit) if self.provisional.contains(cell) => format!("supposed {digit}"),
            Some(digit) => digit.to_string(),
            None => "empty".into(),
        });
        for (name, marks) in [
            ("marks", self.marks[cell]),
            ("corner marks", self.corners[cell]),
        ] {
            if self.values[cell].is_none() && !marks.is_empty() {
                parts.push(format!("{name} {}", words::join(marks, " ")));
            }
        }

        let with_sum = |noun: &str, sum: Option<u8>| match sum {
            Some(sum) => format!("{noun} {sum}"),
            None => noun.to_owned(),
        };
        let cages = self.cages.iter().filter(|cage| cage.cells.contains(cell));
        parts.extend(cages.map(|cage| with_sum("cage", cage.sum)));
        let clues = self.clues.iter().filter(|clue| clue.span().contains(cell));
        parts.extend(clues.map(|clue| with_sum(clue.kind.noun(), clue.sum)));
        if self.jigsaw.is_some() {
            parts.push(format!("region {}", self.region_of(cell) + 1));
        }
        parts.extend(self.selection.contains(cell).then(|| "selected".into()));
        parts.join(", ")
    }

    /// The index of a cell's box or region.
    pub fn region_of(&self, cell: Cell) -> usize {
        let (rows, columns) = self.size.box_shape();
        match self.jigsaw {
            Some(regions) => regions
                .iter()
                .take_while(|region| !region.contains(cell))
                .count(),
            None => cell.row().number() / rows * rows + cell.column().number() / columns,
        }
    }

    /// The cells of each box or region.
    pub fn regions(&self) -> Vec<Cells> {
        let region = |n| self.size.cells().filter(|cell| self.region_of(cell) == n);
        (0..self.size.side()).map(region).collect()
    }

    /// The diagonals and extra regions, which are shaded.
    pub fn areas(&self) -> impl Iterator<Item = &'a Clue> + use<'a> {
        let clues = self.clues.iter();
        clues.filter(|clue| clue.kind.look().graphic.is_area())
    }

    /// The areas that are not diagonals.
    pub fn extra_regions(&self) -> impl Iterator<Item = &'a Clue> + use<'a> {
        let clues = self.clues.iter();
        clues.filter(|clue| clue.kind.look().graphic == Graphic::Shade)
    }

    /// Is the cell lit because it has the same digit as the cursor's?
    pub fn is_twin(&self, cell: Cell) -> bool {
        self.lit.contains(cell) && self.values[cell].is_some()
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.lit.contains(cell)
            || self.values[cell].is_some_and(|digit| self.highlight.contains(digit))
    }

    pub fn paint(&self, cell: Cell, digit: Option<Digit>) -> Option<Paint> {
        self.paints?.get(&(cell, digit)).copied()
    }

    /// Is the cell colored only because its house is, in a frame that is about candidates? Its digit is then toned down.
    pub fn is_only_in_painted_house(&self, cell: Cell) -> bool {
        let Some(frame) = self.frame else {
            return false;
        };
        let is_about_candidates =
            frame.is_spotlit && self.cages.is_empty() && frame.marks_premises();
        let is_filled = |cell| self.values[cell].is_some();
        let mut layers = frame.cells.iter().map(|&(cells, _)| cells);
        is_about_candidates
            && !layers.any(|cells| cells.contains(cell) && cells.iter().all(is_filled))
    }

    /// The frame being shown, unless it is only words.
    pub fn hint(&self) -> Option<&'a Frame> {
        self.frame.filter(|frame| frame.has_picture())
    }

    /// The cells that play no part in the hint being shown. They are drawn faded.
    pub fn idle(&self) -> Cells {
        match self.hint() {
            Some(frame) if frame.is_spotlit => !frame.pictured_cells(),
            _ => Cells::NONE,
        }
    }
}
