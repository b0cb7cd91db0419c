//! What the board draws for clues and for a setter's drawings: a look, on some cells.
//!
//! A drawing gets the nearest of the looks that clues have.

use unicode_width::UnicodeWidthChar;

use super::clue_glyphs::pointing;
use crate::drawing::Board;
use crate::drawing::font::plainer;
use crate::grid::{Cell, Cells};
use crate::rules::look::{ClueColor, EdgeMark, Graphic, LineEnds, LineStyle, Look, OutsideMark};
use crate::rules::{Cage, Clue, DrawingKind, OutsidePosition, OutsideSum, SetterDrawing};

const ARROWS: &str = "↖↑↗← →↙↓↘";
const CHEVRONS: &str = "◤∧◥< >◣∨◢";
/// In cells: a drawn line narrower than this is thin.
const THIN: f32 = 0.09;

#[derive(Clone)]
pub(super) struct Marking {
    pub look: Look,
    /// In the order of its line, if it has one.
    pub cells: Vec<Cell>,
    /// The cells of an arrow's circle.
    pub circle: Vec<Cell>,
    pub label: String,
    pub outside: Option<OutsidePosition>,
}

impl Marking {
    /// The setter's drawings, then the clues by kind.
    pub fn all(board: &Board) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for marking in board
            .drawings
            .iter()
            .filter_map(|it| Self::of_drawing(it, board))
        {
            // Several texts beyond one end of a row share its place.
            match all
                .iter_mut()
                .find(|it| it.outside.is_some() && it.outside == marking.outside)
            {
                Some(earlier) => earlier.label += &marking.label,
                None => all.push(marking),
            }
        }
        let sums = OutsideSum::place_all(board.clues, board.size);
        let mut clues = Vec::from_iter(board.shown_clues());
        clues.sort_by_key(|clue| clue.kind);
        all.extend(clues.into_iter().map(|clue: &Clue| {
            Self {
                look: clue.kind.look(),
                cells: clue.line_cells(),
                circle: clue.circle.clone(),
                label: clue.label(),
                outside: sums
                    .iter()
                    .find(|sum| std::ptr::eq(sum.clue, clue))
                    .map(|sum| sum.position),
            }
        }));
        all
    }

    pub fn span(&self) -> Cells {
        self.circle.iter().chain(&self.cells).copied().collect()
    }

    /// The first and the last of its cells.
    pub fn ends(&self) -> Option<[Cell; 2]> {
        Some([*self.cells.first()?, *self.cells.last()?])
    }

    /// Each of its cells with the next one.
    pub fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.windows(2).map(|pair| [pair[0], pair[1]])
    }

    fn of_drawing(drawing: &SetterDrawing, board: &Board) -> Option<Self> {
        if board.drawings.iter().any(|shape| drawing.is_text_on(shape)) {
            return None;
        }
        let (name, color) = drawing.main_color().name();
        let written = board
            .drawings
            .iter()
            .filter(|it| *it == drawing || it.is_text_on(drawing));
        let mut label: String = written
            .flat_map(|it| it.text.chars().map(|symbol| turned(symbol, it.angle)))
            .collect();
        label.retain(|symbol| symbol != ' ');
        let mut cells = Vec::from_iter(drawing.cells(board.size));
        let mut circle = Vec::new();
        let outside = drawing.outside(board.size);
        let path = drawing.path(board.size);
        let line = |style, ends| Graphic::Line {
            style,
            ends,
            print_color: 0,
        };
        let (mut symbol, mut ascii) = symbols(drawing, name);

        let graphic = match drawing.kind {
            DrawingKind::Shade => Graphic::Shade,
            DrawingKind::Cage if label.is_empty() || drawn_sum(drawing).is_some() => return None,
            DrawingKind::Cage => {
                cells.truncate(1);
                Graphic::Corner
            }
            _ if drawing.is_line() && path.len() > 1 => {
                // Broad lines that run slantwise merge where they cross.
                let is_slanted = path
                    .windows(2)
                    .any(|step| !step[0].neighbors().contains(step[1]));
                cells = path;
                match drawing.kind {
                    DrawingKind::Arrow => line(LineStyle::Thin, LineEnds::Arrow),
                    _ if drawing.width < THIN || is_slanted => {
                        line(LineStyle::Thin, LineEnds::Plain)
                    }
                    _ => line(LineStyle::Solid, LineEnds::Plain),
                }
            }
            _ if drawing.is_line() && cells.len() > 2 => return None,
            _ if drawing.is_line() || outside.is_some() || !label.is_empty() => {
                if drawing.is_line() {
                    symbol = direction_of(drawing)
                        .map_or('◆', |direction| pointing(ARROWS, direction));
                    ascii = '*';
                }
                if label.is_empty() {
                    label = symbol.into();
                }
                outside.map_or(Graphic::Corner, |_| Graphic::Outside(OutsideMark::Plain))
            }
            DrawingKind::Circle if drawing.width.max(drawing.height) >= 1.2 => {
                circle = std::mem::take(&mut cells);
                line(LineStyle::Thin, LineEnds::Arrow)
            }
            _ if drawing.width.max(drawing.height) >= 1.2 => Graphic::Square,
            _ if cells.len() > 1 => match (drawing.kind, name) {
                (DrawingKind::Circle, "white") => Graphic::Edge(EdgeMark::WhiteDot),
                (DrawingKind::Circle, "black") => Graphic::Edge(EdgeMark::BlackDot),
                _ => Graphic::Edge(EdgeMark::Letter),
            },
            _ if drawing.is_diamond() => line(LineStyle::Thin, LineEnds::Diamonds),
            DrawingKind::Circle if is_hollow(drawing) => line(LineStyle::Thin, LineEnds::Rings),
            DrawingKind::Circle => Graphic::Disk,
            _ => Graphic::Square,
        };
        let color = if color == ClueColor::Text && !label.is_empty() {
            ClueColor::Cyan
        } else {
            color
        };
        Some(Self {
            look: Look {
                graphic,
                color,
                symbol,
                ascii,
            },
            cells,
            circle,
            label,
            outside: outside.map(|(row, column)| OutsidePosition {
                row,
                column,
                stride: (0, 0),
            }),
        })
    }
}

fn is_hollow(shape: &SetterDrawing) -> bool {
    shape.fill.is_none_or(|fill| fill.name().0 == "white")
}

/// Its symbol, and the same in ASCII. Without color, a line or a shade has the first letter of its color's name.
fn symbols(drawing: &SetterDrawing, color: &str) -> (char, char) {
    let initial = color.chars().next().unwrap_or('.');
    let [hollow, filled] = match drawing.kind {
        DrawingKind::Circle => [('○', 'o'), ('●', '*')],
        DrawingKind::Box if drawing.is_diamond() => [('◇', '%'), ('◆', '&')],
        DrawingKind::Box => [('□', 'D'), ('■', '#')],
        DrawingKind::Text | DrawingKind::Cage => [('…', '+'); 2],
        // Green and gray must differ.
        _ if color == "gray" => [('▒', ':'); 2],
        _ => [(initial, initial); 2],
    };
    if is_hollow(drawing) { hollow } else { filled }
}

/// The rows down and the columns right that a small arrow points. One that is drawn as an outline has its tip where
/// its two longest sides meet.
fn direction_of(drawing: &SetterDrawing) -> Option<(isize, isize)> {
    let (start, tip) = match drawing.kind {
        DrawingKind::Arrow => (drawing.start(), *drawing.points.last()?),
        _ if drawing.points.len() < 4 => return None,
        _ => {
            let corners = drawing
                .points
                .iter()
                .chain(&drawing.points[1..2])
                .copied()
                .collect::<Vec<_>>();
            let length = |a: (f32, f32), b: (f32, f32)| (a.0 - b.0).hypot(a.1 - b.1);
            let sides = |at: &&[(f32, f32)]| length(at[0], at[1]).min(length(at[1], at[2]));
            let at = corners
                .windows(3)
                .max_by(|one, other| sides(one).total_cmp(&sides(other)))?;
            (
                ((at[0].0 + at[2].0) / 2.0, (at[0].1 + at[2].1) / 2.0),
                at[1],
            )
        }
    };
    let (down, right) = (tip.0 - start.0, tip.1 - start.1);
    let longest = down.abs().max(right.abs());
    (longest > 0.0).then(|| {
        (
            (down / longest).round() as isize,
            (right / longest).round() as isize,
        )
    })
}

/// A character of a text that is turned by `angle`, if it points somewhere. It is one column wide.
fn turned(symbol: char, angle: f32) -> char {
    let symbol = match plainer(symbol) {
        '⁄' => '/',
        _ if symbol == '∧' || symbol == '^' => '∧',
        _ if symbol == '∨' => symbol,
        plain if plain.width() == Some(1) => plain,
        _ => '?',
    };
    for set in [ARROWS, CHEVRONS] {
        if let Some(place) = set
            .chars()
            .position(|other| other == symbol && other != ' ')
        {
            let (sine, cosine) = angle.to_radians().sin_cos();
            let (down, right) = ((place / 3) as f32 - 1.0, (place % 3) as f32 - 1.0);
            let step = |length: f32| (length * 1.2).round() as isize;
            return pointing(
                set,
                (
                    step(down * cosine + right * sine),
                    step(right * cosine - down * sine),
                ),
            );
        }
    }
    symbol
}

fn drawn_sum(cage: &SetterDrawing) -> Option<u8> {
    cage.text
        .parse()
        .ok()
        .filter(|sum: &u8| *sum < 100 && sum.to_string() == cage.text)
}

/// The board's cages, and then those that the setter only drew.
pub(super) fn all_cages(board: &Board) -> Vec<Cage> {
    let cage = |it: &SetterDrawing| Cage {
        sum: drawn_sum(it),
        cells: it.cells(board.size),
    };
    let drawn = board
        .drawings
        .iter()
        .filter(|it| it.kind == DrawingKind::Cage);
    board.cages.iter().copied().chain(drawn.map(cage)).collect()
}
