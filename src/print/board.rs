//! An empty grid with all its rules drawn.

use super::drawing::{
    Anchor, Color, Drawing, Path, StrokeStyle, Style, line, point, polygon, rectangle,
};
use super::font::TextStyle;
use super::outline::{CELL, center, corner, outline, pieces};
use super::palette::{BLACK, DIAGONAL, FAINT, GRAY, SHADE, WHITE, role_colors};
use super::{clues, outside};
use crate::grid::{Cell, Cells, words};
use crate::rules::look::Graphic;
use crate::rules::{Clue, Rules};
use crate::step::Frame;

const CELL_STROKE: StrokeStyle = StrokeStyle::solid(GRAY, 0.9);
const BOX_STROKE: StrokeStyle = StrokeStyle::solid(BLACK, 3.2);
const DIAGONAL_STROKE: StrokeStyle = StrokeStyle::solid(DIAGONAL, 2.4);
const REGION_STROKE: StrokeStyle = StrokeStyle::solid(FAINT, 1.5);
const REGION_INSET: f32 = 2.2;
/// The length of a dash and its gap. A cage's outline runs half of this inside its cells, so every corner falls on a dash.
const DASH_PERIOD: f32 = CELL / 7.0;
const CAGE_INSET: f32 = DASH_PERIOD / 2.0;
const CAGE_STROKE: StrokeStyle =
    StrokeStyle::solid(BLACK, 1.1).dashed(DASH_PERIOD * 0.55, DASH_PERIOD * 0.45);
const SUM: Style = Style::new(TextStyle::bold(15.0), BLACK, Anchor::Start);
/// Between a sum or a letter and the edges of its cell.
const CORNER_MARGIN: f32 = 3.4;
const LETTER: Style = Style::new(TextStyle::regular(13.0), GRAY, Anchor::End);

/// Draws the grid, with the cells that `frame` colors. Outside sums lie beyond the drawing's size, in
/// [`outside::margin`].
pub(super) fn draw(rules: &Rules, frame: &Frame) -> Drawing {
    let side = rules.size().side() as f32 * CELL;
    let mut drawing = Drawing::new(point(side, side));
    let shaded: Cells = shaded_regions(rules).into_iter().collect();
    let background = |cell| match frame.role_of_cell(cell) {
        Some(role) => role_colors(role).paper,
        None if shaded.contains(cell) => SHADE,
        None => WHITE,
    };

    for cell in rules.all_cells() {
        if background(cell) != WHITE {
            drawing.fill(rectangle(corner(cell), point(CELL, CELL)), background(cell));
        }
        if let Some(role) = frame.second_role_of(cell) {
            let half = [point(CELL, 0.0), point(CELL, CELL), point(0.0, CELL)];
            let path = polygon(&half.map(|at| corner(cell) + at));
            drawing.fill(path, role_colors(role).paper);
        }
    }
    for area in areas(rules) {
        match diagonal(area) {
            Some(path) => drawing.stroke(path, DIAGONAL_STROKE),
            None => drawing.stroke(outline(area.span(), REGION_INSET), REGION_STROKE),
        }
    }
    clues::draw_beneath(&mut drawing, rules.clues());
    draw_cages(&mut drawing, rules, background);
    draw_lines(&mut drawing, rules);
    draw_letters(&mut drawing, rules);
    clues::draw_edges(&mut drawing, rules.clues());
    outside::draw(&mut drawing, rules);
    drawing
}

/// The line through a diagonal, if its cells do lie corner to corner.
pub(super) fn diagonal(area: &Clue) -> Option<Path> {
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

pub(super) fn shaded_regions(rules: &Rules) -> Vec<Cells> {
    let regions = areas(rules).filter(|area| diagonal(area).is_none());
    regions.map(Clue::span).collect()
}

/// The regions that an outline does not make clear, since they are in pieces or overlap.
pub(super) fn lettered_regions(rules: &Rules) -> Vec<Cells> {
    let shaded = shaded_regions(rules);
    let overlaps = |cells: Cells| shaded.iter().filter(|it| it.intersects(cells)).count() > 1;
    let boxes = rules.boxes().iter().map(|house| rules.cells(house));
    let mut regions: Vec<_> = boxes.filter(|cells| !cells.is_connected()).collect();
    let is_unclear = |cells: &&Cells| !cells.is_connected() || overlaps(**cells);
    regions.extend(shaded.iter().filter(is_unclear));
    regions
}

/// The `n`th of A to Z, then A1 to Z1, and so on.
fn capital(n: usize) -> String {
    const LETTERS: usize = 26;
    let letter = char::from(b'A' + (n % LETTERS) as u8);
    match n / LETTERS {
        0 => letter.to_string(),
        round => format!("{letter}{round}"),
    }
}

fn draw_letters(drawing: &mut Drawing, rules: &Rules) {
    let regions = lettered_regions(rules);
    for cell in rules.all_cells() {
        let own = (0..regions.len()).filter(|&n| regions[n].contains(cell));
        let letters = words::join(own.map(capital), "");
        let inner = CELL - CORNER_MARGIN - REGION_INSET;
        drawing.write(letters, corner(cell) + point(inner, inner), LETTER);
    }
}

fn draw_cages(drawing: &mut Drawing, rules: &Rules, background: impl Fn(Cell) -> Color) {
    let cages = rules.cages();
    let outlines = cages
        .iter()
        .flat_map(|cage| outline(cage.cells, CAGE_INSET));
    drawing.stroke(outlines.collect(), CAGE_STROKE);

    let mut labels = Vec::new();
    let mut scattered = 0;
    for cage in cages {
        let mut label = words::join(cage.sum, "");
        if !cage.cells.is_connected() {
            label += &capital(scattered).to_lowercase();
            scattered += 1;
        }
        if !label.is_empty() {
            let heads = pieces(cage.cells).filter_map(Cells::first);
            labels.extend(heads.map(|head| (head, label.clone())));
        }
    }

    let height = SUM.font.figure_height();
    let margin = point(CORNER_MARGIN, CORNER_MARGIN);
    // A sum hides whole dashes, since the stub of one would look like a decimal point.
    let cover = |length: f32| ((CORNER_MARGIN + length) / DASH_PERIOD).ceil() * DASH_PERIOD;
    for (head, label) in &labels {
        let size = point(cover(SUM.font.width(label)), cover(height));
        drawing.fill(rectangle(corner(*head), size), background(*head));
    }
    for (head, label) in labels {
        drawing.write(label, corner(head) + margin + point(0.0, height), SUM);
    }
}

fn draw_lines(drawing: &mut Drawing, rules: &Rules) {
    let side = drawing.size.x;
    let mut lines = Path::new();
    for n in 1..rules.size().side() {
        let at = n as f32 * CELL;
        lines.extend(line(point(at, 0.0), point(at, side)));
        lines.extend(line(point(0.0, at), point(side, at)));
    }
    drawing.stroke(lines, CELL_STROKE);

    let boxes = rules.boxes().iter();
    let walls = boxes.flat_map(|house| outline(rules.cells(house), 0.0));
    drawing.stroke(walls.collect(), BOX_STROKE);
}

/// The diagonals and extra regions.
pub(super) fn areas(rules: &Rules) -> impl Iterator<Item = &Clue> {
    let clues = rules.clues().iter();
    clues.filter(|clue| clue.kind.look().graphic.is_area())
}
