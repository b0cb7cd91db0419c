//! Shapes and pixels. The snapshots of whole boards are with the themes, in `tui::graphics`.

use super::outline::{CELL, outline};
use super::shapes::{Color, Drawing, Segment, Shape, StrokeStyle, circle, line, point};
use super::*;
use crate::grid::Cells;
use crate::puzzle::Puzzle;

#[test]
fn an_outline_goes_round_corners_holes_and_pieces() {
    let corners = |cells: &str| {
        let path = outline(Cells::parse(cells).unwrap(), 5.0);
        let loops = path.split_inclusive(|segment| *segment == Segment::Close);
        loops.map(|segments| segments.len() - 1).collect::<Vec<_>>()
    };
    assert_eq!(corners("r1c1 r1c2 r1c3"), [4]);
    assert_eq!(corners("r1c9 r2c9 r2c8"), [6]);
    assert_eq!(corners("r1c1 r2c2"), [4, 4]);
    assert_eq!(corners("r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3"), [4, 4]);
    let bend = outline(Cells::parse("r1c1 r1c2 r2c1").unwrap(), 5.0);
    assert!(bend.contains(&Segment::Line(point(CELL - 5.0, CELL - 5.0))));
}

#[test]
fn a_between_line_runs_from_the_rim_of_one_circle_to_the_rim_of_the_other() {
    let puzzle = r#"Puzzle(version: 2, size: 6, clues: [(kind: "between", cells: "r1c1-r1c4")])"#
        .parse::<Puzzle>()
        .unwrap();
    let grid = Figure::new(&Board::empty(puzzle.rules()), &Palette::print()).grid;
    let Shape::Stroke(path, _) = &grid.shapes[0] else {
        panic!("the line is drawn first");
    };
    assert_eq!(path[0], Segment::Move(point(54.5, 30.0)));
    assert_eq!(path[3], Segment::Line(point(185.5, 30.0)));
    assert_eq!(path.iter().filter(|&&it| it == Segment::Close).count(), 2);
}

fn pixels(drawing: &Drawing, rasterizer: &mut Rasterizer, scale: f32) -> Image {
    let mut image = Image::default();
    image.reset(100, 100, Color::WHITE);
    rasterizer.paint(&mut image, drawing, point(3.0, 3.0), scale);
    image
}

#[test]
fn straight_lines_are_sharp_at_any_scale() {
    let mut drawing = Drawing::new(point(CELL, CELL));
    drawing.stroke(
        outline(Cells::parse("r1c1").unwrap(), 0.0),
        StrokeStyle::solid(Color::BLACK, 3.2),
    );
    drawing.stroke(
        line(point(21.3, 0.0), point(21.3, CELL)),
        StrokeStyle::solid(Color::BLACK, 0.9),
    );
    for side in 20..90 {
        let image = pixels(&drawing, &mut Rasterizer::default(), side as f32 / CELL);
        let runs = Vec::from_iter(image.row(12).chunk_by(Color::eq).map(|run| run[0]));
        assert_eq!(runs, [Color::WHITE, Color::BLACK].repeat(4)[..7], "{side}");
    }
}

#[test]
fn a_shape_that_was_kept_or_leaves_the_image_is_drawn_rightly() {
    let mut drawing = Drawing::new(point(CELL, CELL));
    for middle in [point(0.0, 0.0), point(50.0, 50.0), point(99.0, 99.0)] {
        drawing.fill(circle(middle, 20.0), Color::BLACK);
        drawing.stroke(
            circle(middle, 20.0),
            StrokeStyle::solid(Color(0xff0000), 2.0),
        );
    }
    let mut rasterizer = Rasterizer::default();
    let first = pixels(&drawing, &mut rasterizer, 1.0);
    assert_eq!(
        [first.row(53)[53], first.row(53)[73], first.row(5)[99]],
        [0, 0xff0000, 0xffffff].map(Color)
    );
    pixels(&drawing, &mut rasterizer, 0.5);
    assert_eq!(pixels(&drawing, &mut rasterizer, 1.0), first);
}
