//! Center and corner marks, through every format that has a place for them.

use crate::format::Format;
use crate::grid::Cell;
use crate::puzzle::Puzzle;

fn marked() -> Puzzle {
    include_str!("../../../tests/stored/puzzle-2.ron")
        .parse()
        .unwrap()
}

/// The center marks and the corner marks of r1c3.
fn marks(puzzle: &Puzzle) -> [String; 2] {
    let progress = puzzle.progress.as_deref().unwrap();
    [progress.notes, progress.corners]
        .map(|marks| marks.unwrap_or_default()[Cell::at(0, 2)].compact())
}

#[test]
fn a_puzzle_from_version_2_loses_nothing_on_opening() {
    assert_eq!(marks(&marked()), ["46", "24"]);
}

#[test]
fn both_kinds_come_back_or_are_named_as_lost() {
    for format in Format::ALL {
        let written = format.write(&marked()).unwrap();
        if matches!(format, Format::Ron | Format::Json | Format::SudokuPad) {
            let warning = written.warning.unwrap_or_default();
            assert_eq!(
                warning.to_string().contains("placed digits"),
                format == Format::SudokuPad
            );
            assert!(!warning.to_string().contains("marks"));
            assert_eq!(
                written.text.parse::<Puzzle>().unwrap(),
                marked(),
                "{format:?}"
            );
        } else {
            assert!(
                written.warning.unwrap().to_string().contains("marks"),
                "{format:?}"
            );
        }
    }
}

#[test]
fn sudokupad_s_own_object_brings_its_marks() {
    let mut cells = vec![vec![serde_json::json!({}); 9]; 9];
    cells[0][2] = serde_json::json!({"centremarks": [4, 6], "pencilMarks": ["2", "x"]});
    let object = serde_json::json!({"cells": cells}).to_string();
    let link = format!(
        "https://sudokupad.app/scl{}",
        lz_str::compress_to_base64(&object)
    );
    assert_eq!(marks(&link.parse().unwrap()), ["46", "2"]);
}
