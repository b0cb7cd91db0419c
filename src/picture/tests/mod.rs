//! Reads pictures that the tests draw themselves.

pub(crate) mod drawn;
mod files;

use drawn::{BORDER, SIDE, board, draw, photograph, screenshot};

use super::page::Page;
use super::{PictureError, Reading};
use crate::drawing::font::TextStyle;
use crate::drawing::outline::{CELL, corner};
use crate::drawing::shapes::{
    Anchor, Color, StrokeStyle, Style, circle, point, polyline, rectangle,
};
use crate::drawing::{Board, Image, Palette};
use crate::grid::{Cell, Cells, Digit, Marks, Values};
use crate::puzzle::{Position, Progress, Puzzle};
use crate::solve::only_solution;

const CLASSIC: &str = include_str!("../../../tests/puzzles/classic.txt");
const KILLER: &str = include_str!("../../../tests/puzzles/killer.txt");
const MIX: &str = include_str!("../../../tests/puzzles/mix.json");
const THERMO_6X6: &str = include_str!("../../../tests/puzzles/thermo-6x6.json");
const JIGSAW_4X4: &str = include_str!("../../../tests/puzzles/jigsaw-4x4.json");

fn puzzle(text: &str) -> Puzzle {
    text.parse::<Puzzle>().unwrap().titled(None, None)
}

fn read(image: &Image) -> Reading {
    let mut readings = Page::read(image).into_scan().unwrap().readings;
    assert_eq!(readings.len(), 1);
    readings.remove(0)
}

#[track_caller]
fn assert_reads(image: &Image, expected: &Puzzle) {
    let reading = read(image);
    assert_eq!(reading.puzzle.givens, expected.givens);
    assert_eq!(reading.puzzle.progress, expected.progress);
    let cages = |puzzle: &Puzzle| {
        let mut cages = puzzle.cages().to_vec();
        cages.sort_by_key(|cage| cage.cells.bits());
        cages
    };
    assert_eq!(cages(&reading.puzzle), cages(expected));
    assert_eq!(
        (reading.doubtful, reading.has_unread_drawings),
        (Cells::NONE, false)
    );
}

/// The classic with nine digits entered, the first of them wrongly, and notes in three cells.
pub(crate) fn part_solved() -> Puzzle {
    let puzzle = puzzle(CLASSIC);
    let solution = only_solution(&puzzle).unwrap();
    let empty: Vec<Cell> = (!puzzle.givens.filled()).iter().collect();
    let mut placed = solution.within(empty.iter().copied().step_by(4).take(9).collect());
    placed[empty[0]] = solution[empty[0]].and_then(|digit| Digit::new(digit.value() % 9 + 1));
    let position = Position::new(&Puzzle::classic(puzzle.givens.or(&placed)));
    let notes = Marks::from(*position.candidates())
        .within([1, 10, 23].map(|it| empty[it]).into_iter().collect());
    puzzle.with_progress(Progress {
        placed,
        notes: Some(notes),
        ..Progress::default()
    })
}

/// The classic with a blot over its first given, and that cell.
pub(crate) fn blotted() -> (Image, Cell) {
    let puzzle = puzzle(CLASSIC);
    let cell = puzzle.givens.filled().first().unwrap();
    let image = draw(&board(&puzzle), &Palette::print(), |drawing| {
        drawing.fill(
            circle(corner(cell) + point(0.5, 0.5) * CELL, 0.3 * CELL),
            Color::BLACK,
        );
    });
    (image, cell)
}

#[test]
fn a_screenshot_gives_the_givens_the_notes_and_the_players_digits_even_a_wrong_one() {
    let puzzle = part_solved();
    let dark = Palette {
        paper: Color(0x1c1f26),
        given: Color(0xe8e8e8),
        placed: Color(0x5fa8ff),
        mark: Color(0xa0a0a0),
        cell_line: Color(0x454a55),
        box_line: Color(0x9098a8),
        selected: Color(0x2c3f63),
        ..Palette::print()
    };
    for palette in [Palette::print(), dark] {
        let selection = Cells::rectangle(1, 9) | Cells::rectangle(9, 1).shifted(0, 4);
        assert_reads(
            &draw(
                &Board {
                    selection,
                    ..board(&puzzle)
                },
                &palette,
                |_| {},
            ),
            &puzzle,
        );
    }
}

#[test]
fn a_grid_needs_no_lines_but_those_between_its_boxes() {
    let palette = Palette {
        cell_line: Color::WHITE,
        ..Palette::print()
    };
    assert_reads(
        &draw(&board(&puzzle(CLASSIC)), &palette, |_| {}),
        &puzzle(CLASSIC),
    );
}

#[test]
fn a_photo_is_read_whichever_way_it_is_turned() {
    let puzzle = puzzle(CLASSIC);
    let page = screenshot(&puzzle);
    for degrees in [7.0, 100.0, 222.0, 265.0] {
        assert_reads(&photograph(&page, degrees), &puzzle);
    }
}

#[test]
fn handwriting_is_the_players_though_it_is_as_black_as_the_print() {
    let puzzle = puzzle(CLASSIC);
    let solution = only_solution(&puzzle).unwrap();
    let strokes = |digit: Digit| match digit.value() {
        2 => Some("21 40 61 63 45 19 48 89"),
        4 => Some("30 15 46 85 65 62 59"),
        7 => Some("11 50 80 64 39"),
        _ => None,
    };
    let written =
        (!puzzle.givens.filled()).filter(|cell| solution[cell].and_then(strokes).is_some());
    let page = draw(&board(&puzzle), &Palette::print(), |drawing| {
        for written in solution.within(written).placements() {
            let place = |pair: &str| {
                let [x, y] = [0, 1].map(|axis| f32::from(pair.as_bytes()[axis] - b'0'));
                corner(written.cell) + point(0.33 + x / 20.0 - y / 90.0, 0.2 + y / 14.0) * CELL
            };
            let points: Vec<_> = strokes(written.digit)
                .unwrap()
                .split(' ')
                .map(place)
                .collect();
            drawing.stroke(
                polyline(&points),
                StrokeStyle::solid(Color::BLACK, CELL / 24.0).rounded(),
            );
        }
    });
    let reading = read(&photograph(&page, 4.0));
    assert_eq!(reading.puzzle.givens, puzzle.givens);
    assert_eq!(
        reading.puzzle.progress_or_default().placed,
        solution.within(written)
    );
}

#[test]
fn a_killer_is_read_with_its_cages() {
    let killer = puzzle(KILLER);
    assert_reads(&screenshot(&killer), &killer);
    let reading = read(&photograph(&screenshot(&killer), 93.0));
    assert_eq!(only_solution(&reading.puzzle), only_solution(&killer));
}

#[test]
fn cages_may_be_told_apart_by_color_alone() {
    const COLORS: [u32; 6] = [0xfff899, 0xcfe799, 0xcbe8fa, 0xf8cfdf, 0xffcc99, 0xd0c0ff];
    let killer = puzzle(KILLER);
    let image = draw(&board(&Puzzle::default()), &Palette::print(), |drawing| {
        let lines = std::mem::take(&mut drawing.shapes);
        let mut painted = [Cells::NONE; COLORS.len()];
        for cage in killer.cages() {
            let color = painted
                .iter()
                .position(|it| !it.intersects(cage.cells.neighbors()))
                .unwrap();
            painted[color] |= cage.cells;
            for cell in cage.cells {
                drawing.fill(
                    rectangle(corner(cell), point(CELL, CELL)),
                    Color(COLORS[color]),
                );
            }
            let place = corner(cage.cells.first().unwrap()) + point(0.08, 0.3) * CELL;
            let font = TextStyle::regular(0.28 * CELL);
            drawing.write(
                cage.sum.unwrap(),
                place,
                Style::new(font, Color::BLACK, Anchor::Start),
            );
        }
        drawing.shapes.extend(lines);
    });
    assert_reads(&image, &killer);
}

#[test]
fn a_small_jigsaw_is_read_with_its_regions() {
    let jigsaw = puzzle(JIGSAW_4X4);
    let reading = read(&screenshot(&jigsaw));
    assert_eq!(reading.puzzle.givens, jigsaw.givens);
    assert_eq!(only_solution(&reading.puzzle), only_solution(&jigsaw));
}

#[test]
fn a_variants_drawings_are_said_to_be_unread() {
    assert!(read(&screenshot(&puzzle(MIX))).has_unread_drawings);
}

#[test]
fn a_covered_given_is_in_doubt_though_the_rest_has_one_solution() {
    let (image, cell) = blotted();
    let reading = read(&image);
    assert_eq!(reading.doubtful, cell.into());
}

#[test]
fn a_row_that_is_out_of_the_picture_is_in_doubt() {
    let mut image = screenshot(&puzzle(CLASSIC));
    image.height = BORDER + 8 * SIDE + SIDE / 4;
    image.pixels.truncate(image.width * image.height);
    assert!(
        Cells::rectangle(1, 9)
            .shifted(8, 0)
            .is_subset(read(&image).doubtful)
    );
}

#[test]
fn a_clear_digit_is_not_changed_to_suit_the_rules() {
    let mut givens = puzzle(CLASSIC).givens;
    let first = givens.filled().first().unwrap();
    let repeat = (Cells::rectangle(1, 9) - givens.filled()).last().unwrap();
    givens[repeat] = givens[first];
    let reading = read(&screenshot(&Puzzle::classic(givens)));
    assert_eq!(reading.puzzle.values(), givens);
    assert!(reading.doubtful.contains(first) && reading.doubtful.contains(repeat));
}

#[test]
fn a_picture_without_a_puzzle_says_so() {
    let error = |image: &Image| Page::read(image).into_scan().unwrap_err();
    assert_eq!(
        error(&screenshot(&Puzzle::classic(Values::default()))),
        PictureError::NoPuzzle
    );
    let mut paper = Image::default();
    for side in [1, 300] {
        paper.reset(side, side, Color::WHITE);
        assert_eq!(error(&paper), PictureError::NoGrid);
    }
    assert_eq!(error(&photograph(&paper, 0.0)), PictureError::NoGrid);
}
