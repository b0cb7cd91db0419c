//! What a grid is to show, whether in shapes or in characters.

use crate::game::cage_report::hidden_cages;
use crate::game::{Game, Paint, Paints};
use crate::grid::{Cell, Cells, Digit, Digits, Marks, Size, Values};
use crate::learn::chapter::Chapter;
use crate::puzzle::Position;
use crate::rules::look::Graphic;
use crate::rules::{Cage, Clue, DrawingKind, Rules, SetterDrawing, Sum};
use crate::step::Frame;
use crate::text::{self, Noun, Text, ToText};

/// Everything that a grid shows.
#[derive(Clone, Default)]
pub(crate) struct Board<'a> {
    pub size: Size,
    pub jigsaw: Option<&'a [Cells]>,
    pub clues: &'a [Clue],
    pub cages: &'a [Cage],
    pub drawings: &'a [SetterDrawing],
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
            drawings: &rules.setup().drawings,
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
    pub fn describe(&self, cell: Cell) -> Text {
        let mut parts = vec![cell.to_text()];
        parts.push(match self.values[cell] {
            Some(digit) if self.givens.contains(cell) => tr!("describe-given", digit),
            Some(digit) if self.provisional.contains(cell) => tr!("describe-supposed", digit),
            Some(digit) => digit.to_text(),
            None => tr!("describe-empty"),
        });
        for (name, marks) in [
            (tr!("describe-marks"), self.marks[cell]),
            (tr!("describe-corner-marks"), self.corners[cell]),
        ] {
            if self.values[cell].is_none() && !marks.is_empty() {
                parts.push(name.then(text::join(marks, " ")));
            }
        }

        let cages = self.cages.iter().filter(|cage| cage.cells.contains(cell));
        parts.extend(cages.map(|cage| Noun::CAGE.to_text().then(cage.sum)));
        let clues = self.clues.iter().filter(|clue| clue.span().contains(cell));
        parts.extend(clues.map(|clue| clue.kind.noun().to_text().then(clue.label())));
        parts.extend(self.drawings_at(cell).map(|(_, name)| name));
        if self.jigsaw.is_some() {
            parts.push(tr!("describe-region", number = self.region_of(cell) + 1));
        }
        parts.extend(
            self.selection
                .contains(cell)
                .then(|| tr!("describe-selected")),
        );
        Text::join(parts, ", ")
    }

    /// The setter's drawings in a cell, on its edges, and beyond the ends of its row and column: "gray line", "white
    /// circle 9x at its lower right", "text 12 above the grid".
    pub fn drawings_at(&self, cell: Cell) -> impl Iterator<Item = (&'a SetterDrawing, Text)> {
        const SIDES: [&str; 9] = [
            "upper-left",
            "above",
            "upper-right",
            "left",
            "middle",
            "right",
            "lower-left",
            "below",
            "lower-right",
        ];
        let (row, column) = Cell::at(0, 0).stride_to(cell);
        let describe = move |drawing: &'a SetterDrawing| {
            let place = match drawing.outside(self.size) {
                Some((-1, at)) if at == column => "above-grid",
                Some((_, at)) if at == column => "below-grid",
                Some((at, -1)) if at == row => "left-of-grid",
                Some((at, _)) if at == row => "right-of-grid",
                _ if !drawing.cells(self.size).contains(cell) => return None,
                _ if drawing.points.len() > 1 => "middle",
                _ => {
                    let (at, middle) = (drawing.start(), SetterDrawing::spot_of(cell));
                    let side = |offset: f32| (offset * 2.0).round().clamp(-1.0, 1.0) + 1.0;
                    SIDES[(3.0 * side(at.0 - middle.0) + side(at.1 - middle.1)) as usize]
                }
            };
            let texts = self
                .drawings
                .iter()
                .filter(|it| *it == drawing || it.is_text_on(drawing));
            let name = drawing
                .name(1)
                .then(Text::join(texts.map(|it| &it.text), " "));
            let placed = tr!("describe-drawing", place = Text::key(place), name);
            Some((drawing, placed.then(self.course_of(drawing, cell))))
        };
        let is_on_a_shape =
            |text: &SetterDrawing| self.drawings.iter().any(|it| text.is_text_on(it));
        self.drawings
            .iter()
            .filter(move |it| !is_on_a_shape(it))
            .filter_map(describe)
    }

    /// "from r1c1 to r2c3", for a line through `cell`: where lines cross, that is hard to see.
    fn course_of(&self, drawing: &SetterDrawing, cell: Cell) -> Text {
        let path = drawing.path(self.size);
        let Some(place) = path
            .iter()
            .position(|&other| other == cell)
            .filter(|_| drawing.is_line())
        else {
            return Text::EMPTY;
        };
        let before = path[..place]
            .last()
            .map(|before| tr!("describe-from", before));
        let after = path.get(place + 1).map(|after| tr!("describe-to", after));
        Text::join([before, after], " ")
    }

    /// The clues that have their own look, and not that of a setter's drawing.
    pub fn shown_clues(&self) -> impl Iterator<Item = &'a Clue> + Clone + use<'a> {
        self.clues.iter().filter(|clue| !clue.is_from_drawing)
    }

    /// Each clone, with its letter.
    pub fn clones(&self) -> impl Iterator<Item = (&'a Clue, char)> + use<'a> {
        let clones = self
            .shown_clues()
            .filter(|clue| clue.kind.look().graphic == Graphic::Twins);
        clones.zip(('A'..='Z').cycle())
    }

    /// The setter's shading of a cell.
    pub fn shades(&self, cell: Cell) -> impl Iterator<Item = &'a SetterDrawing> + use<'a> {
        let spot = SetterDrawing::spot_of(cell);
        self.drawings
            .iter()
            .filter(move |it| it.kind == DrawingKind::Shade && it.points.contains(&spot))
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
        let clues = self.shown_clues();
        clues.filter(|clue| clue.kind.look().graphic.is_area())
    }

    /// The areas that are not diagonals.
    pub fn extra_regions(&self) -> impl Iterator<Item = &'a Clue> + use<'a> {
        let clues = self.shown_clues();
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
