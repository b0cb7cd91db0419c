//! What a grid is to show, and the background that this gives each cell.

use ratatui::style::Color;

use super::requirements::Requirements;
use crate::game::cage_report::hidden_cages;
use crate::game::{Game, Paint, Paints};
use crate::grid::{Cell, Cells, Digit, Digits, Marks, PerCell, Size, Values, words};
use crate::learn::chapter::Chapter;
use crate::puzzle::Position;
use crate::rules::look::Graphic;
use crate::rules::{Cage, Clue, Sum};
use crate::step::Frame;
use crate::tui::theme::{ClueEmphasis, Theme, Tint};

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
    pub fn of(position: &'a Position) -> Self {
        Self {
            size: position.size(),
            jigsaw: position.rules().setup().jigsaw.as_deref(),
            clues: position.rules().drawn().clues(),
            cages: position.rules().drawn().cages(),
            values: *position.values(),
            givens: position.givens(),
            marks: (*position.candidates()).into(),
            ..Self::default()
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
            highlight: Digits::from_iter(chapter.highlight),
            ..Self::of(&chapter.position)
        }
    }

    /// With a frame's picture over it.
    pub fn showing(mut self, frame: &'a Frame) -> Self {
        self.frame = Some(frame);
        self
    }

    pub fn requirements(&self) -> Requirements {
        let has_cages = self.leaves_room_for_cages || !self.cages.is_empty();
        let mut requirements = Requirements::new(self.size, self.jigsaw, self.clues, has_cages);
        requirements.has_joints |= self.leaves_room_for_clues;
        requirements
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
    pub(super) fn region_of(&self, cell: Cell) -> usize {
        let (rows, columns) = self.size.box_shape();
        match self.jigsaw {
            Some(regions) => regions
                .iter()
                .take_while(|region| !region.contains(cell))
                .count(),
            None => cell.row().number() / rows * rows + cell.column().number() / columns,
        }
    }

    /// The diagonals and extra regions, which are shaded.
    pub(super) fn areas(&self) -> impl Iterator<Item = &'a Clue> + use<'a> {
        let clues = self.clues.iter();
        clues.filter(|clue| clue.kind.look().graphic.is_area())
    }

    /// The areas that are not diagonals.
    pub(super) fn extra_regions(&self) -> impl Iterator<Item = &'a Clue> + use<'a> {
        let clues = self.clues.iter();
        clues.filter(|clue| clue.kind.look().graphic == Graphic::Shade)
    }

    /// Gives each region of a jigsaw, or else each cage, a background that its neighbors do not have.
    pub(super) fn tints(&self, theme: &Theme) -> PerCell<Option<Color>> {
        let groups: Vec<Cells> = match self.jigsaw {
            // Shaded areas would not show among these backgrounds.
            _ if self.areas().next().is_some() => Vec::new(),
            Some(regions) => regions.to_vec(),
            None => self.cages.iter().map(|cage| cage.cells).collect(),
        };
        let mut tints: PerCell<Option<Color>> = PerCell::default();
        for (n, &group) in groups.iter().enumerate() {
            let near = group.neighbors();
            let is_free = |&tint: &Color| near.iter().all(|cell| tints[cell] != Some(tint));

            // Each starts from another tint, so that all of them get used.
            let choices = theme.cages.iter().copied().cycle().skip(n);
            let mut choices = choices.take(theme.cages.len()).peekable();
            let first = choices.peek().copied();
            let tint = choices.find(is_free).or(first);
            for cell in group {
                tints[cell] = tint;
            }
        }
        tints
    }

    /// The letters of the regions that hold `cell` and that shading or walls cannot make clear: regions in several pieces,
    /// and extra regions that touch.
    pub(super) fn letters_of(&self, cell: Cell) -> Vec<char> {
        // In ASCII, E and O are for even and odd cells.
        const LETTERS: &str = "ABCDFGHJKLMNPQRSTUWYZ";

        let extras: Vec<Cells> = self.extra_regions().map(Clue::span).collect();
        let is_unclear = |region: &Cells| {
            let touches = |other: &Cells| other != region && other.intersects(region.neighbors());
            !region.is_connected() || (extras.contains(region) && extras.iter().any(touches))
        };
        let regions = extras.iter().chain(self.jigsaw.into_iter().flatten());
        let lettered = regions.zip(LETTERS.chars().cycle());
        lettered
            .filter(|(region, _)| region.contains(cell) && is_unclear(region))
            .map(|(_, letter)| letter)
            .collect()
    }

    /// A cell's background when the cursor is not on it.
    pub(super) fn paper(&self, cell: Cell, tint: Option<Color>, theme: &Theme) -> Color {
        let shaded = |paper, emphasis| match self.areas().find(|area| area.cells.contains(&cell)) {
            Some(area) => theme.tinted(paper, Tint::new(area.kind.look(), emphasis)),
            None => paper,
        };

        // Cage tints would pass for a hint's colors, so under a hint the walls alone show the cages.
        let hint = self.frame.filter(|frame| frame.has_picture());
        if hint.is_none() && (self.conflicts | self.wrong).contains(cell) {
            theme.conflict
        } else if self.selection.contains(cell) {
            theme.selected
        } else if let Some(role) = hint.and_then(|frame| frame.role_of_cell(cell)) {
            theme.role(role).paper
        } else if let Some(paint) = self.paint(cell, None) {
            theme.paint(paint).paper
        } else if self.is_lit(cell) {
            theme.highlight.paper
        } else if hint.is_some() {
            shaded(theme.paper, ClueEmphasis::Faint)
        } else {
            shaded(tint.unwrap_or(theme.paper), ClueEmphasis::Usual)
        }
    }

    pub(super) fn is_lit(&self, cell: Cell) -> bool {
        self.lit.contains(cell)
            || self.values[cell].is_some_and(|digit| self.highlight.contains(digit))
    }

    pub(super) fn paint(&self, cell: Cell, digit: Option<Digit>) -> Option<Paint> {
        self.paints?.get(&(cell, digit)).copied()
    }

    /// The cells that play no part in the hint being shown. They are drawn faded.
    pub(super) fn idle(&self) -> Cells {
        match self.frame {
            Some(frame) if frame.is_spotlit && frame.has_picture() => !frame.pictured_cells(),
            _ => Cells::NONE,
        }
    }
}
