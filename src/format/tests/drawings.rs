//! A setter's drawings: read from links, kept in files, and written back.

use serde_json::{Value, json};

use super::samples::{fpuzzles, sudokupad};
use super::{error, read};
use crate::drawing::Board;
use crate::format::Format;
use crate::grid::{Cell, Size};
use crate::puzzle::Puzzle;
use crate::solve::Unsolvable;
use crate::text;

pub(crate) const STORED: &str = include_str!("../../../tests/stored/drawings-3.ron");

/// Each kind of f-puzzles' drawings.
pub(crate) fn drawn() -> Value {
    let mut json = fpuzzles(json!({
        "line": [{"lines": [["R1C1", "R1C2", "R2C3"]], "outlineC": "#C060FF", "width": 0.4}],
        "circle": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "value": "9x", "baseC": "#FFFFFF", "outlineC": "#000000", "width": 0.5, "height": 0.5}],
        "rectangle": [{"cells": ["R1C1"], "baseC": "#CCCCCC", "outlineC": "#CCCCCC", "width": 0.5, "height": 0.5, "angle": -45}],
        "text": [{"cells": ["R0C1"], "value": "<b>", "fontC": "#FF0000", "size": 0.5, "angle": 90}],
        "cage": [{"cells": ["R1C1", "R2C1"], "value": "x8", "outlineC": "#000000"}],
    }));
    json["grid"][0][0]["c"] = "#B0FFB0".into();
    json
}

fn at(puzzle: &Puzzle, cell: &str) -> String {
    let board = Board::empty(puzzle.rules());
    let names = board.drawings_at(Cell::parse(cell).unwrap());
    text::join(names.map(|(_, name)| name), "; ")
}

#[test]
fn drawings_are_named_where_they_lie() {
    let puzzle = read(drawn().to_string());
    assert_eq!(
        at(&puzzle, "r1c1"),
        "green cell; purple line to r1c2; gray diamond; white circle 9x at its lower right; text <b> above the grid; cage x8"
    );
    assert_eq!(at(&puzzle, "r2c3"), "purple line from r1c2");
    assert_eq!(at(&puzzle, "r1c3"), "");
}

#[test]
fn drawings_read_back_from_ron_json_and_a_link() {
    for puzzle in [read(drawn().to_string()), read(STORED)] {
        for format in [Format::Ron, Format::Json] {
            assert_eq!(read(format.write(&puzzle).unwrap().text), puzzle);
        }
        let linked = read(Format::SudokuPad.write(&puzzle).unwrap().text);
        assert_eq!(linked.drawings(), puzzle.drawings());
    }
    assert_eq!(
        Format::Ron.write(&read(STORED)).unwrap().text,
        STORED.replace('\r', "").trim_end()
    );
}

#[test]
fn sudokupads_own_drawings_are_read_without_its_layout() {
    let puzzle = read(sudokupad(json!({
        "underlays": [
            {"center": [4.5, 4.5], "width": 9, "height": 9, "backgroundColor": "#FFFFFF00"},
            {"center": [0.5, 1], "width": 2, "height": 1, "backgroundColor": "FFCC80"},
        ],
        "lines": [{"wayPoints": [[9, 0], [0, 0], [0, 9]], "color": "#0", "thickness": 4}],
        "arrows": [{"wayPoints": [[0.8, 0.8], [1.5, 1.5], [1.5, 2.5]], "color": "a1a1a1", "thickness": 5}],
        "overlays": [{"center": [0.5, 0.5], "width": 0.8, "height": 0.8, "rounded": true, "borderColor": "a1a1a1", "backgroundColor": "#F"}],
    })).to_string());
    assert_eq!(
        at(&puzzle, "r1c1"),
        "orange cell; gray arrow to r2c2; gray circle"
    );
    assert_eq!(at(&puzzle, "r2c3"), "gray arrow from r2c2");
    assert_eq!(puzzle.drawings().len(), 3);
}

#[test]
fn a_clue_that_states_no_known_rule_is_kept_as_a_drawing() {
    let pair = ["R1C1", "R1C2"];
    for (keys, expected) in [
        (
            json!({"arrow": [{"cells": pair, "lines": []}]}),
            "gray circle at its right",
        ),
        (
            json!({"whispers": [{"lines": [pair], "value": 4}]}),
            "gray line to r1c2",
        ),
        (
            json!({"xv": [{"cells": pair, "value": "XV"}]}),
            "white dot XV at its right",
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C1", "value": "<9"}]}),
            "text <9 above the grid",
        ),
        (
            json!({"killercage": [{"cells": pair, "value": "138"}]}),
            "cage 138",
        ),
        (
            json!({"zipperline": [{"lines": [pair]}]}),
            "gray line to r1c2",
        ),
    ] {
        assert_eq!(at(&read(fpuzzles(keys).to_string()), "r1c1"), expected);
    }
}

#[test]
fn a_puzzle_that_needs_its_drawings_or_an_unknown_rule_gets_no_verdict() {
    let empty = vec![[(); 4].map(|()| json!({})); 4];
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    for json in [
        json!({"grid": empty, "line": line}),
        json!({"grid": empty, "antiqueen": true}),
    ] {
        assert_eq!(
            read(json.to_string()).solve().err(),
            Some(Unsolvable::UnreadRule)
        );
    }
    assert!(read(drawn().to_string()).solve().is_ok());
}

#[test]
fn a_grid_padded_with_clue_cells_is_the_grid_within() {
    let is_inside = |row, column| (1..5).contains(&row) && (1..5).contains(&column);
    let region = |row: usize, column: usize| (row - 1) / 2 * 2 + (column - 1) / 2;
    let cell = |row, column| {
        let value = [((0, 2), 10), ((1, 1), 3)]
            .into_iter()
            .find(|it| it.0 == (row, column));
        json!({"value": value.map(|it| it.1), "given": true, "region": is_inside(row, column).then(|| region(row, column) + 2)})
    };
    let grid = Value::from_iter(
        (0..6).map(|row| Value::from_iter((0..6).map(|column| cell(row, column)))),
    );
    let cells = || (1..5).flat_map(|row| (1..5).map(move |column| [row, column]));
    let regions =
        [0, 1, 2, 3].map(|n| Vec::from_iter(cells().filter(|it| region(it[0], it[1]) == n)));
    for json in [
        json!({"grid": grid, "killercage": [{"cells": ["R2C2", "R2C3"], "value": "7"}]}),
        json!({"cells": grid, "regions": regions, "cages": [{"cells": [[1, 1], [1, 2]], "value": 7}]}),
    ] {
        let puzzle = read(json.to_string());
        assert_eq!(puzzle.rules().size(), Size::Four);
        assert_eq!(puzzle.rules().setup().jigsaw, None);
        assert_eq!(Size::Four.spell(&puzzle.givens), "3...............");
        assert_eq!(puzzle.cages()[0].to_string(), "the 7 cage at r1c1");
        assert_eq!(at(&puzzle, "r1c2"), "text 10 above the grid");
    }
}

#[test]
fn drawings_have_limits() {
    let line = json!({"kind": "line", "points": [[1, 1], [1, 2]]});
    for (drawings, expected) in [
        (json!(vec![&line; 1001]), "at most 1000"),
        (
            json!([line, {"kind": "line", "points": []}]),
            "drawing 2 must have 1 to 200 points",
        ),
        (
            json!([{"kind": "circle", "points": [[1, 1e9]]}]),
            "more than 6 cells outside",
        ),
        (
            json!([{"kind": "box", "points": [[1, 1]], "width": -1}]),
            "0 to 21 cells wide",
        ),
        (
            json!([{"kind": "text", "points": [[1, 1]], "text": "é".repeat(201)}]),
            "200 characters",
        ),
        (
            json!([{"kind": "star", "points": [[1, 1]]}]),
            "drawing 1 cannot be read",
        ),
        (
            json!([{"kind": "box", "points": [[1, 1]], "fill": "purpel"}]),
            r#""purpel" is not a color"#,
        ),
    ] {
        let error = error(json!({"givens": ".".repeat(81), "drawings": drawings}).to_string());
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_drawing_without_measures_gets_the_usual_ones() {
    let puzzle =
        read(r#"Puzzle(version: 3, drawings: [(kind: "text", points: [(4, 4)], text: "12")])"#);
    let text = &puzzle.drawings()[0];
    assert!(text.height > 0.0 && text.color.is_some());
}
