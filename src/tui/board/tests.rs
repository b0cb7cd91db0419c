//! What holds of any board that is drawn.

use ratatui::layout::{Position, Rect};

use super::*;
use crate::grid::{Cell, Cells, Digit, Digits, Marks};
use crate::learn::chapter::Chapter;
use crate::rules::Cage;
use crate::technique::picture_tests::SAMPLES;
use crate::tui::theme::{Background, Charset, Depth, ThemeName, to_ascii};

const WINDOWS: [Rect; 3] = [
    Rect::new(0, 0, 80, 24),
    Rect::new(0, 0, 120, 30),
    Rect::new(0, 0, 120, 40),
];

fn theme() -> Theme {
    Theme::new(
        ThemeName::Dark,
        Background::Dark,
        Depth::True,
        Charset::Unicode,
    )
}

fn geometry(board: &Board, window: Rect) -> Geometry {
    BoardLayout::fit(window, Requirements::of(board)).unwrap().1
}

fn drawn(board: &Board, window: Rect, theme: &Theme) -> Buffer {
    let mut buffer = Buffer::empty(window);
    draw(board, geometry(board, window), theme, &mut buffer);
    buffer
}

/// Without its links.
fn unlinked(board: &Board, window: Rect, theme: &Theme) -> Buffer {
    let mut buffer = Buffer::empty(window);
    let markings = Marking::all(board);
    let mut painter = Painter::new(
        board,
        &markings,
        geometry(board, window),
        theme,
        &mut buffer,
    );
    painter.grid();
    painter.cell_lines();
    buffer
}

#[test]
fn no_link_hides_a_digit_or_a_mark_in_any_bundled_position() {
    /// A long proof is sampled at this many of its frames, the last among them.
    const FRAMES: usize = 6;
    let theme = theme();
    let mut linked = 0;
    for sample in SAMPLES.iter() {
        let chapter = Chapter::with_frames(&sample.step, sample.story.frames.clone());
        let count = chapter.frames.len();
        for frame in (0..count).rev().step_by(count.div_ceil(FRAMES)) {
            if chapter.frames[frame].links.is_empty() {
                continue;
            }
            let board = Board::of_chapter(&chapter, frame);
            for window in WINDOWS {
                let before = unlinked(&board, window, &theme);
                let after = drawn(&board, window, &theme);
                let geometry = geometry(&board, window);
                for place in window
                    .positions()
                    .filter(|&place| before[place] != after[place])
                {
                    let was = before[place].symbol();
                    // Within a cell, any stroke is a large digit's.
                    let is_in_cell = Cells::ALL
                        .iter()
                        .any(|cell| geometry.cell(cell).contains(place));
                    let is_line = !is_in_cell && !was.contains(char::is_alphanumeric);
                    assert!(
                        is_line || [" ", "▏"].contains(&was),
                        "{:?} hides {was} at {place}",
                        sample.step
                    );
                }
                linked += usize::from(before != after);
            }
        }
    }
    assert!(linked > 2000, "{linked}");
}

#[test]
fn a_mark_keeps_its_place_whatever_others_there_are() {
    let theme = theme();
    let cell = Cell::at(0, 0);
    let cage = [Cage {
        sum: Some(17),
        cells: Cells::of(cell) | Cell::at(1, 0),
    }];
    for cages in [&[][..], &cage] {
        for window in WINDOWS {
            let mut places: [Option<Position>; 9] = [None; 9];
            for digits in (1..=9).flat_map(|count| Digits::ALL.subsets(count)) {
                let mut marks = Marks::default();
                marks[cell] = digits;
                let board = Board {
                    cages,
                    marks,
                    ..Board::default()
                };
                let buffer = drawn(&board, window, &theme);
                let mut shown = Digits::NONE;
                for place in geometry(&board, window).cell(cell).positions() {
                    let symbol = buffer[place].symbol().chars().next().map(to_ascii);
                    let is_sum = buffer[place].fg == theme.inks.sum.fg.unwrap();
                    if let Some(digit) = symbol.and_then(Digit::from_char).filter(|_| !is_sum) {
                        shown.insert(digit);
                        assert_eq!(*places[digit.index()].get_or_insert(place), place);
                    }
                }
                assert_eq!(shown, digits);
            }
        }
    }
}
