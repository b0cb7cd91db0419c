//! The frame, the lines between cells, and the row and column labels.

use ratatui::style::Style;

use super::Painter;
use crate::grid::Cell;

/// The cell at a row and column that may lie just off the grid.
fn at(row: usize, column: usize) -> Option<Cell> {
    (row < 9 && column < 9).then(|| Cell::at(row, column))
}

impl Painter<'_> {
    pub(super) fn lines(&mut self) {
        let geometry = self.geometry;
        for n in 0..=9_usize {
            for along in 0..9 {
                let place = geometry.cell(Cell::at(along, along));
                if let Some(y) = geometry.line_y(n) {
                    let (symbol, style) = self.segment(
                        n,
                        at(n.wrapping_sub(1), along),
                        at(n, along),
                        ['─', '━', '┄', '┅'],
                    );
                    (place.left()..place.right()).for_each(|x| self.put(x, y, symbol, style));
                }
                if let Some(x) = geometry.line_x(n) {
                    let (symbol, style) = self.segment(
                        n,
                        at(along, n.wrapping_sub(1)),
                        at(along, n),
                        ['│', '┃', '┆', '┇'],
                    );
                    (place.top()..place.bottom()).for_each(|y| self.put(x, y, symbol, style));
                }
            }
            (0..=9).for_each(|column| self.crossing(n, column));
        }
        self.labels();
    }

    fn line_style(&self, is_box_line: bool) -> Style {
        if is_box_line || !self.board.cages.is_empty() {
            self.theme.line
        } else {
            self.theme.line.dim()
        }
    }

    /// The line between two cells. Inside a cage it fades, and the cage's tint bridges it.
    fn segment(
        &self,
        n: usize,
        one: Option<Cell>,
        other: Option<Cell>,
        [light, heavy, light_dashes, heavy_dashes]: [char; 4],
    ) -> (char, Style) {
        let (is_box_line, is_ruled) = (n.is_multiple_of(3), self.geometry.is_ruled);
        let style = self.line_style(is_box_line);
        match one.zip(other).filter(|_| self.share_cage(one, other)) {
            None => (
                if is_box_line && is_ruled {
                    heavy
                } else {
                    light
                },
                style,
            ),
            Some((one, other)) => {
                let symbol = if !is_box_line {
                    ' '
                } else if is_ruled {
                    heavy_dashes
                } else {
                    light_dashes
                };
                (
                    symbol,
                    if self.ground[one] == self.ground[other] {
                        style.bg(self.ground[one])
                    } else {
                        style
                    },
                )
            }
        }
    }

    fn crossing(&mut self, row: usize, column: usize) {
        let Some((x, y)) = self.geometry.line_x(column).zip(self.geometry.line_y(row)) else {
            return;
        };
        let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let around = [
            at(above, before),
            at(above, column),
            at(row, column),
            at(row, before),
        ];
        let (on_box_row, on_box_column) = (row.is_multiple_of(3), column.is_multiple_of(3));
        // Arms up, right, down and left.
        let has_arm = |arm: usize| {
            let (one, other) = (around[arm], around[(arm + 1) % 4]);
            one.or(other).is_some()
                && (if arm.is_multiple_of(2) {
                    on_box_column
                } else {
                    on_box_row
                } || !self.share_cage(one, other))
        };
        let arms = (0..4).fold(0, |arms, arm| arms | usize::from(has_arm(arm)) << arm);
        let symbols = match (self.geometry.is_ruled, on_box_row, on_box_column) {
            (false, ..) => " ╵╶╰╷│╭├╴╯─┴╮┤┬┼",
            (true, false, false) => " ╵╶└╷│┌├╴┘─┴┐┤┬┼",
            (true, true, false) => "          ━┷  ┯┿",
            (true, false, true) => "     ┃ ┠     ┨ ╂",
            (true, true, true) => "   ┗ ┃┏┣ ┛━┻┓┫┳╋",
        };
        let mut style = self.line_style(on_box_row || on_box_column);
        if let Some(first) = around[0]
            && around.iter().all(|&cell| {
                self.share_cage(around[0], cell)
                    && cell.is_some_and(|cell| self.ground[cell] == self.ground[first])
            })
        {
            style = style.bg(self.ground[first]);
        }
        self.put(x, y, symbols.chars().nth(arms).unwrap_or(' '), style);
    }

    fn labels(&mut self) {
        let (corner, (left, top)) = (
            self.geometry.cell(Cell::at(0, 0)),
            self.geometry.label_margin(),
        );
        for (n, label) in ('1'..='9').enumerate() {
            let (place, cursor) = (self.geometry.cell(Cell::at(n, n)), self.board.cursor);
            let style = |is_current: bool| {
                if is_current {
                    self.theme.accent
                } else {
                    self.theme.faint
                }
            };
            let styles = [Cell::column, Cell::row]
                .map(|line| style(cursor.is_some_and(|cell| line(cell).number() == n)));
            self.put(
                place.x + self.center(),
                corner.y - 1 - top,
                label,
                styles[0],
            );
            self.put(
                corner.x - 1 - left,
                place.y + (place.height - 1) / 2,
                label,
                styles[1],
            );
        }
    }

    /// How far into a cell its digit goes.
    pub(super) fn center(&self) -> u16 {
        match self.geometry.cell_size.width {
            4 | 6 => 2,
            9 => 5,
            width => width / 2,
        }
    }
}
