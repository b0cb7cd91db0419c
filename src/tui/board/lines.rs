//! Draws the grid's border, and the lines between cells in layouts that leave a row or a column for them.

use ratatui::style::{Color, Style};

use super::occupancy::Occupant;
use super::painter::Painter;
use crate::grid::Cell;
use crate::rules::Clue;
use crate::tui::theme::Charset;

/// The symbols for a line in one direction.
struct Strokes {
    light: char,
    heavy: char,
    light_dashes: char,
    heavy_dashes: char,
}

const ACROSS: Strokes = Strokes {
    light: '─',
    heavy: '━',
    light_dashes: '┄',
    heavy_dashes: '┅',
};
const DOWN: Strokes = Strokes {
    light: '│',
    heavy: '┃',
    light_dashes: '┆',
    heavy_dashes: '┇',
};

/// The character for every way in which lines can meet. The index adds up its arms: up counts 1, right 3, down 9 and
/// left 27, and a heavy arm counts twice.
const CROSSINGS: &str =
    " ╵╹╶└┖╺┕┗╷│╿┌├┞┍┝┡╻╽┃┎┟┠┏┢┣╴┘┚─┴┸╼┶┺┐┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋";

impl Painter<'_> {
    pub(super) fn lines(&mut self) {
        let side = self.geometry.side();
        for n in 0..=side {
            for along in 0..side {
                self.line_above(n, along);
                self.line_before(along, n);
            }
            for column in 0..=side {
                self.crossing(n, column);
            }
        }
    }

    /// The cell at a row and column that may lie just off the grid.
    fn at(&self, row: usize, column: usize) -> Option<Cell> {
        (row.max(column) < self.geometry.side()).then(|| Cell::at(row, column))
    }

    /// Does the edge of a box, a region or the grid run between two places?
    fn is_box_line(&self, one: Option<Cell>, other: Option<Cell>) -> bool {
        let region = |cell: Option<Cell>| cell.map(|cell| self.region_of[cell]);
        region(one) != region(other)
    }

    fn line_above(&mut self, row: usize, column: usize) {
        let Some(y) = self.geometry.line_y(row) else {
            return;
        };
        let above = self.at(row.wrapping_sub(1), column);
        let (symbol, style) = self.segment(above, self.at(row, column), ACROSS);

        let place = self.geometry.cell(Cell::at(0, column));
        for x in place.left()..place.right() {
            self.put((x, y), (symbol, style), Occupant::Line);
        }
    }

    fn line_before(&mut self, row: usize, column: usize) {
        let Some(x) = self.geometry.line_x(column) else {
            return;
        };
        let before = self.at(row, column.wrapping_sub(1));
        let (symbol, style) = self.segment(before, self.at(row, column), DOWN);

        let place = self.geometry.cell(Cell::at(row, 0));
        for y in place.top()..place.bottom() {
            self.put((x, y), (symbol, style), Occupant::Line);
        }
    }

    fn line_style(&self, is_box_line: bool, around: &[Option<Cell>]) -> Style {
        // Without color, only brightness tells a weak link from a line of the grid.
        let links = self.board.frame.map_or(0, |frame| frame.links.len());
        let gives_way = self.theme.is_plain && links > 0;
        let style = if is_box_line && self.geometry.requirements.is_jigsaw {
            self.theme.region_wall()
        } else if (is_box_line || !self.board.cages.is_empty()) && !gives_way {
            self.theme.line
        } else {
            self.theme.cell_line
        };
        let bg = self.shared_background(around);
        Style { bg, ..style }
    }

    /// The line between two cells. Inside a cage it is blank or dashed, and has the cage's background.
    fn segment(&self, one: Option<Cell>, other: Option<Cell>, strokes: Strokes) -> (char, Style) {
        let is_box_line = self.is_box_line(one, other);
        let is_heavy = is_box_line && self.geometry.is_ruled;
        let is_inside = self.share_cage(one, other);

        let symbol = match (is_inside, is_heavy) {
            (false, false) if self.is_dotted() && !is_box_line => strokes.light_dashes,
            (false, false) => strokes.light,
            (false, true) => strokes.heavy,
            (true, _) if !is_box_line => ' ',
            (true, false) => strokes.light_dashes,
            (true, true) => strokes.heavy_dashes,
        };
        (symbol, self.line_style(is_box_line, &[one, other]))
    }

    /// The background of the cells around a line, if they belong together and have one background.
    fn shared_background(&self, around: &[Option<Cell>]) -> Option<Color> {
        let first = around[0]?;
        let paper = self.paper[first];
        let is_alike = |&cell: &Option<Cell>| {
            cell.is_some_and(|cell| self.share_tint(first, cell) && self.paper[cell] == paper)
        };
        around.iter().all(is_alike).then_some(paper)
    }

    /// Are two cells in one cage, or in one region that is tinted or shaded?
    fn share_tint(&self, one: Cell, other: Cell) -> bool {
        let holds_both = |area: &Clue| area.cells.contains(&one) && area.cells.contains(&other);
        self.share_cage(Some(one), Some(other))
            || (self.geometry.requirements.is_jigsaw
                && self.region_of[one] == self.region_of[other])
            || self.board.extra_regions().any(holds_both)
    }

    fn crossing(&mut self, row: usize, column: usize) {
        let (Some(x), Some(y)) = (self.geometry.line_x(column), self.geometry.line_y(row)) else {
            return;
        };
        let above = row.wrapping_sub(1);
        let before = column.wrapping_sub(1);
        let around = [
            self.at(above, before),
            self.at(above, column),
            self.at(row, column),
            self.at(row, before),
        ];

        let mut index = 0;
        let mut is_on_box_line = false;
        for (arm, worth) in [1, 3, 9, 27].into_iter().enumerate() {
            let one = around[arm];
            let other = around[(arm + 1) % 4];
            let is_box_line = self.is_box_line(one, other);
            is_on_box_line |= is_box_line;
            if is_box_line && self.geometry.is_ruled {
                index += 2 * worth;
            } else if is_box_line || (one.is_some() && !self.share_cage(one, other)) {
                index += worth;
            }
        }
        let symbol = match CROSSINGS.chars().nth(index).unwrap_or(' ') {
            symbol if !self.geometry.is_ruled => rounded(symbol),
            symbol if symbol != ' ' && self.is_dotted() && !is_on_box_line => '·',
            symbol => symbol,
        };

        let style = self.line_style(is_on_box_line, &around);
        self.put((x, y), (symbol, style), Occupant::Line);
    }

    /// ASCII has no heavy lines, so there a jigsaw's walls are the only solid ones.
    fn is_dotted(&self) -> bool {
        self.geometry.requirements.is_jigsaw && self.theme.charset == Charset::Ascii
    }
}

fn rounded(symbol: char) -> char {
    match symbol {
        '┌' => '╭',
        '┐' => '╮',
        '└' => '╰',
        '┘' => '╯',
        _ => symbol,
    }
}
