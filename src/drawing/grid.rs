//! The grid without its digits: the cells' backgrounds, the cages, the clues, the lines, and the cursor.

use super::board::Board;
use super::font::TextStyle;
use super::outline::{CELL, center, corner, outline, pieces};
use super::palette::{Palette, RoleColors};
use super::shapes::{
    Anchor, Color, Drawing, Path, StrokeStyle, Style, line, point, polygon, rectangle,
};
use super::{clues, setter};
use crate::grid::{Cell, Cells};
use crate::rules::look::Graphic;
use crate::rules::{Clue, DrawingKind};
use crate::text;

const CELL_LINE_WIDTH: f32 = 0.9;
const BOX_LINE_WIDTH: f32 = 3.2;
const REGION_INSET: f32 = 2.2;
/// Both run just inside their cells.
const CURSOR_WIDTH: f32 = 5.6;
const SELECTION_WIDTH: f32 = 3.8;
/// The length of a dash and its gap. A cage's outline runs half of this inside its cells, so every corner falls on a dash.
const DASH_PERIOD: f32 = CELL / 7.0;
const CAGE_INSET: f32 = DASH_PERIOD / 2.0;
const SUM_FONT: TextStyle = TextStyle::bold(15.0);
/// Between a sum and the edges of its cell.
const SUM_MARGIN: f32 = 3.8;

pub(super) fn draw(drawing: &mut Drawing, board: &Board, palette: &Palette) {
    draw_backgrounds(drawing, board, palette);
    for area in board.areas() {
        let look = area.kind.look();
        let (path, percent, width) = match diagonal(area) {
            Some(path) => (path, 35, 2.4),
            None => (outline(area.span(), REGION_INSET), 45, 1.5),
        };
        drawing.stroke(
            path,
            StrokeStyle::solid(palette.shade(look, percent), width),
        );
    }
    for (clone, _) in board.clones() {
        let stroke = StrokeStyle::solid(palette.shade(clone.kind.look(), 45), 1.5);
        for side in clone.sides() {
            drawing.stroke(outline(side.into_iter().collect(), REGION_INSET), stroke);
        }
    }
    setter::draw(drawing, board, palette, false);
    draw_cages(drawing, board, palette);
    clues::draw_beneath(drawing, board, palette);
    draw_cursor(drawing, board, palette);
    draw_lines(drawing, board, palette);
    clues::draw_edges(drawing, board, palette);
    setter::draw(drawing, board, palette, true);
}

/// The colors of the role, the paint or the highlight that a cell has.
pub(super) fn cell_colors(board: &Board, cell: Cell, palette: &Palette) -> Option<RoleColors> {
    let role = board.frame.and_then(|frame| frame.role_of_cell(cell));
    let paint = board.paint(cell, None);
    let is_lit = board.is_lit(cell) && !board.is_twin(cell);
    role.map(|role| palette.role(role))
        .or(paint.map(|paint| palette.paints[paint.index()]))
        .or(is_lit.then_some(palette.highlight))
}

fn background(board: &Board, cell: Cell, palette: &Palette) -> Color {
    let is_shading = |area: &&Clue| area.cells.contains(&cell) && diagonal(area).is_none();
    if board.hint().is_none() && (board.conflicts | board.wrong).contains(cell) {
        palette.conflict
    } else if let Some(colors) = cell_colors(board, cell, palette) {
        colors.paper
    } else if board.selection.contains(cell) || board.cursor == Some(cell) {
        palette.selected
    } else if let Some(fill) = board.shades(cell).find_map(|shade| shade.fill) {
        let percent = if board.hint().is_some() { 30 } else { 55 };
        palette.of_setter(fill, false).over(palette.paper, percent)
    } else if let Some(area) = board
        .areas()
        .chain(board.clones().map(|(clone, _)| clone))
        .find(is_shading)
    {
        // Under a hint a shade is lighter, or it would pass for one of the hint's colors.
        palette.shade(
            area.kind.look(),
            if board.hint().is_some() { 9 } else { 16 },
        )
    } else {
        palette.paper
    }
}

fn draw_backgrounds(drawing: &mut Drawing, board: &Board, palette: &Palette) {
    for cell in board.size.cells() {
        let color = background(board, cell, palette);
        if color != palette.paper {
            drawing.fill(rectangle(corner(cell), point(CELL, CELL)), color);
        }
        if let Some(role) = board.frame.and_then(|frame| frame.second_role_of(cell)) {
            let half = [point(CELL, 0.0), point(CELL, CELL), point(0.0, CELL)];
            let path = polygon(&half.map(|at| corner(cell) + at));
            drawing.fill(path, palette.role(role).paper);
        }
    }
}

fn draw_cursor(drawing: &mut Drawing, board: &Board, palette: &Palette) {
    let cursor = Cells::from_iter(board.cursor);
    for (cells, width) in [(board.selection, SELECTION_WIDTH), (cursor, CURSOR_WIDTH)] {
        let stroke = StrokeStyle::solid(palette.cursor, width);
        drawing.stroke(outline(cells, width / 2.0), stroke);
    }
}

/// The line through a diagonal, if its cells do lie corner to corner.
pub(crate) fn diagonal(area: &Clue) -> Option<Path> {
    if area.kind.look().graphic != Graphic::Diagonal {
        return None;
    }
    let centers: Vec<_> = area.span().iter().map(center).collect();
    let (&first, &last) = centers.first().zip(centers.last())?;
    let step = [point(CELL, CELL), point(-CELL, CELL)]
        .into_iter()
        .find(|&step| centers.windows(2).all(|pair| pair[1] - pair[0] == step))?;
    Some(line(first - step * 0.5, last + step * 0.5))
}

pub(crate) fn shaded_regions(board: &Board) -> Vec<Cells> {
    let regions = board.areas().filter(|area| diagonal(area).is_none());
    regions.map(Clue::span).collect()
}

/// The regions that an outline does not make clear, since they are in pieces or overlap.
pub(crate) fn lettered_regions(board: &Board) -> Vec<Cells> {
    let shaded = shaded_regions(board);
    let overlaps = |cells: Cells| shaded.iter().filter(|it| it.intersects(cells)).count() > 1;
    let mut regions = board.jigsaw.unwrap_or_default().to_vec();
    regions.retain(|cells| !cells.is_connected());
    let is_unclear = |cells: &&Cells| !cells.is_connected() || overlaps(**cells);
    regions.extend(shaded.iter().filter(is_unclear));
    regions
}

/// The `n`th of A to Z, then A1 to Z1, and so on.
pub(super) fn capital(n: usize) -> String {
    const LETTERS: usize = 26;
    let letter = char::from(b'A' + (n % LETTERS) as u8);
    match n / LETTERS {
        0 => letter.to_string(),
        round => format!("{letter}{round}"),
    }
}

/// What each piece of each cage says in its first cell: the sum, and a letter if the cage is in pieces.
fn sum_labels(board: &Board) -> Vec<(Cells, Cell, String)> {
    let cages = board
        .cages
        .iter()
        .map(|cage| (cage.cells, text::join(cage.sum, "")));
    let drawn = board
        .drawings
        .iter()
        .filter(|it| it.kind == DrawingKind::Cage);
    let mut labels = Vec::new();
    let mut scattered = 0;
    for (cells, mut label) in cages.chain(drawn.map(|it| (it.cells(board.size), it.text.clone()))) {
        if !cells.is_connected() {
            label += &capital(scattered).to_lowercase();
            scattered += 1;
        }
        if !label.is_empty() {
            let heads = pieces(cells).filter_map(Cells::first);
            labels.extend(heads.map(|head| (cells, head, label.clone())));
        }
    }
    labels
}

pub(super) fn cage_outline(drawing: &mut Drawing, cells: Cells, color: Color) {
    let stroke = StrokeStyle::solid(color, 1.1).dashed(DASH_PERIOD * 0.55, DASH_PERIOD * 0.45);
    drawing.stroke(outline(cells, CAGE_INSET), stroke);
}

fn draw_cages(drawing: &mut Drawing, board: &Board, palette: &Palette) {
    let idle = board.idle();
    for cage in board.cages {
        let is_idle = cage.cells.is_subset(idle);
        let color = if is_idle {
            palette.faded
        } else {
            palette.cage_line
        };
        cage_outline(drawing, cage.cells, color);
    }

    // A sum hides whole dashes, since the stub of one would look like a decimal point.
    let cover = |length: f32| ((SUM_MARGIN + length) / DASH_PERIOD).ceil() * DASH_PERIOD;
    for (_, head, label) in sum_labels(board) {
        let size = point(
            cover(SUM_FONT.width(&label)),
            cover(SUM_FONT.figure_height()),
        );
        drawing.fill(
            rectangle(corner(head), size),
            background(board, head, palette),
        );
    }
}

pub(super) fn draw_sums(drawing: &mut Drawing, board: &Board, palette: &Palette) {
    let idle = board.idle();
    let baseline = point(SUM_MARGIN, SUM_MARGIN + SUM_FONT.figure_height());
    for (cells, head, label) in sum_labels(board) {
        let color = palette.given_ink(cells.is_subset(idle));
        let style = Style::new(SUM_FONT, color, Anchor::Start);
        drawing.write(label, corner(head) + baseline, style);
    }
    for (clone, letter) in board.clones() {
        let style = Style::new(
            TextStyle::bold(13.0),
            palette.shade(clone.kind.look(), 100),
            Anchor::End,
        );
        for &head in clone.sides().iter().filter_map(|side| side.iter().min()) {
            drawing.write(
                letter,
                corner(head) + point(CELL - 1.3 * SUM_MARGIN, baseline.y),
                style,
            );
        }
    }
}

fn draw_lines(drawing: &mut Drawing, board: &Board, palette: &Palette) {
    let side = drawing.size.x;
    let mut lines = Path::new();
    for n in 1..board.size.side() {
        let at = n as f32 * CELL;
        lines.extend(line(point(at, 0.0), point(at, side)));
        lines.extend(line(point(0.0, at), point(side, at)));
    }
    drawing.stroke(
        lines,
        StrokeStyle::solid(palette.cell_line, CELL_LINE_WIDTH),
    );

    // The border is drawn too, since a jigsaw that is being typed in has cells in no region.
    let regions = board.regions().into_iter().chain([board.size.cells()]);
    let walls = regions.flat_map(|cells| outline(cells, 0.0));
    drawing.stroke(
        walls.collect(),
        StrokeStyle::solid(palette.box_line, BOX_LINE_WIDTH),
    );
}
