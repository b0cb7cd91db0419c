//! Files as people bring them: whatever may be part of the puzzle is read, warned about or refused.

use std::io::{self, Read};

use serde_json::json;

use super::samples::{
    self, EDGELESS, PUZZLE, SOLUTION, WIKI, fpuzzles, grid, ipuz, rows, sudokupad,
};
use crate::format::{Content, Reader};
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::text;

/// Each puzzle or error, with its warning.
pub(super) fn outcomes(text: &str) -> Vec<(Result<Puzzle, String>, Option<String>)> {
    let mut reader = Reader::new(text.as_bytes());
    let mut outcomes = Vec::new();
    while let Some(entry) = reader.next() {
        let puzzle = entry
            .and_then(Content::into_puzzle)
            .map_err(|error| error.to_string());
        outcomes.push((
            puzzle,
            reader.take_warning().map(|warning| warning.to_string()),
        ));
    }
    outcomes
}

pub(super) fn only(text: &str) -> (Result<Puzzle, String>, Option<String>) {
    let mut outcomes = outcomes(text);
    assert_eq!(outcomes.len(), 1, "{outcomes:?} from\n{text}");
    outcomes.remove(0)
}

/// The one puzzle of a text that needs no warning.
pub(super) fn clean(text: &str) -> Puzzle {
    match only(text) {
        (Ok(puzzle), None) => puzzle,
        other => panic!("{other:?} from\n{text}"),
    }
}

fn givens(text: &str) -> Vec<String> {
    outcomes(text)
        .into_iter()
        .map(|(puzzle, _)| puzzle.unwrap().givens.to_string())
        .collect()
}

#[test]
fn the_grid_is_found_in_its_surroundings() {
    for surround in [
        samples::spreadsheets,
        samples::documents,
        samples::source_code,
    ] {
        for text in surround(PUZZLE) {
            assert_eq!(clean(&text).givens.to_string(), PUZZLE, "{text}");
        }
        for text in surround(EDGELESS) {
            assert_eq!(givens(&text), [EDGELESS], "{text}");
        }
    }
}

#[test]
fn links_and_records_give_their_puzzle() {
    for text in samples::links_and_records() {
        assert_eq!(clean(&text), clean(PUZZLE), "{text}");
    }
}

#[test]
fn cages_are_read_wherever_they_are_written() {
    for text in samples::killers() {
        let puzzle = clean(&text);
        let cages = puzzle
            .cages()
            .iter()
            .map(|cage| format!("{:?} {}", cage.sum, cage.cells));
        assert_eq!(
            text::join(cages, "; "),
            "Some(7) r1c1 and r1c2; Some(14) r2c1 and r3c1",
            "{text}"
        );
        assert_eq!(puzzle.givens.to_string(), PUZZLE);
    }
    assert_eq!(clean("17 r1c2 r1c3\nr2c1 r2c2").cages().len(), 2);
    assert!(!clean(&format!("{PUZZLE}\nr1c1 = 1\nr1c2 = 6")).is_killer());
}

#[test]
fn known_rules_are_read_from_every_format_that_states_them() {
    for (text, rule) in samples::variants() {
        assert_eq!(clean(&text).rules().setup().variants(), [rule], "{text}");
    }
}

#[test]
fn every_puzzle_of_a_text_is_given() {
    let sheet = |line| rows(line, ",", "").join("\n");
    for text in [
        format!("[1]({WIKI}{PUZZLE}) [2]({WIKI}{EDGELESS})"),
        format!("{WIKI}{PUZZLE},{WIKI}{EDGELESS}"),
        format!("{WIKI}{PUZZLE} {EDGELESS}"),
        format!("{PUZZLE} {EDGELESS}"),
        format!("{}\n\n{}", sheet(PUZZLE), sheet(EDGELESS)),
        format!(
            "{}\n7 r1c1 r1c2\n\n{}\n7 r1c1 r1c2",
            grid(PUZZLE),
            grid(EDGELESS)
        ),
    ] {
        assert_eq!(givens(&text), [PUZZLE, EDGELESS], "{text}");
    }
}

#[test]
fn candidates_alone_are_a_sukaku() {
    let text = samples::candidates_only();
    let sukaku = clean(&text);
    assert_eq!(
        sukaku.sukaku.as_ref().unwrap()[Cell::at(0, 1)].compact(),
        "67"
    );
    assert_eq!(clean(&text.replace('\n', " ")), sukaku);
    let line = crate::format::grid::line::write(&sukaku);
    let wrapped = text::join((0..9).map(|row| &line[row * 81..][..81]), "\n");
    assert_eq!(clean(&wrapped), sukaku);
}

#[test]
fn placed_digits_and_marks_are_kept() {
    let game = clean(&samples::plus_line());
    assert_eq!(game.givens.to_string(), PUZZLE);
    assert!(game.values().to_string().starts_with("16259"));
    assert_eq!(
        game.progress.unwrap().candidates.unwrap()[Cell::at(0, 6)].compact(),
        ""
    );

    let saved = format!("0|9|6|1|{}", "0|0|0|1|".repeat(80));
    let game = clean(&format!(
        "<opensudoku><game data='version: 4\n{saved}'/></opensudoku>"
    ))
    .progress
    .unwrap();
    let marks = [game.corners, game.notes].map(|marks| marks.unwrap()[Cell::at(0, 0)].compact());
    assert_eq!(marks, ["14", "23"]);

    let mut saved = json!(samples::numbers(PUZZLE));
    saved[0][0] = json!(1);
    saved[0][1] = json!([4, 6]);
    let game = clean(&ipuz(json!({"saved": saved})).to_string());
    assert!(game.values().to_string().starts_with("1.259"));
    assert_eq!(
        game.progress.unwrap().notes.unwrap()[Cell::at(0, 1)].compact(),
        "46"
    );
}

#[test]
fn an_ipuz_solution_is_kept_as_the_stated_one() {
    let file = ipuz(json!({"solution": samples::numbers(SOLUTION)}));
    let stated = clean(&file.to_string()).stated_solution.unwrap();
    assert_eq!(stated.to_string(), SOLUTION);
}

#[test]
fn what_is_left_out_is_warned_about() {
    let grid = grid(PUZZLE);
    let unread = "line 10: this line may state a rule";
    let cases = [
        (format!("{grid}\nAnti-knight rules apply."), unread),
        (format!("{grid}\n7 A1 A2"), unread),
        (format!("{grid}\n7: (1,1) (1,2)"), unread),
        (format!("{grid}\n1.2..3.4"), "one more row"),
        (format!("{grid}   Anti-knight"), "may state a rule"),
        (
            samples::coach(json!({"userCellCandidates": "6-0"})),
            "`userCellCandidates`",
        ),
        (
            format!(
                "1,2,3,4,5,6,7,8,9\n{}",
                rows(PUZZLE, ",", "")[1..].join("\n")
            ),
            "no solution as it was read",
        ),
        (
            format!("From https://sudokupad.app/abc today\n{grid}"),
            "offline",
        ),
        (
            rows(PUZZLE, ",", "")
                .join("\n")
                .replacen("\n,7,", "\n,7,,", 1),
            "more fields",
        ),
        (rows(EDGELESS, ",", "")[1..].join("\n"), "read as empty"),
        (
            json!({"board": PUZZLE, "dots": [[0, 1]]}).to_string(),
            "`dots`",
        ),
    ];
    for (text, expected) in cases {
        let (puzzle, warning) = only(&text);
        assert!(puzzle.is_ok(), "{puzzle:?} from\n{text}");
        assert!(
            warning
                .as_ref()
                .is_some_and(|warning| warning.contains(expected)),
            "{warning:?} from\n{text}"
        );
    }
}

#[test]
fn a_refusal_gives_its_true_reason() {
    let grid = grid(PUZZLE);
    let cases = [
        (
            format!("{grid}\n7 r1c1 r1c10"),
            "line 10: r1c10 is not a cell",
        ),
        (
            format!("{grid}\n7 r1c1 r1c2\n9 r1c2 r1c3"),
            "line 11: r1c2 is in two cages",
        ),
        (format!("{grid}\n{}", &PUZZLE[..9]), "10 rows"),
        (
            "1...\n....\n....\n...2\n7 r1c4 r1c5".into(),
            "line 5: a cage has r1c5, which is off the 4x4 grid",
        ),
        (
            format!("Try {}.{}", &PUZZLE[..30], &PUZZLE[30..]),
            "82 cells",
        ),
        (
            rows(PUZZLE, " ", "-1").join("\n").replace('9', "0"),
            "cells, not 9",
        ),
        (
            json!(samples::numbers(PUZZLE))
                .to_string()
                .replace('0', "-1")
                .replace('9', "0"),
            "-1 is neither",
        ),
        (
            format!("{SOLUTION},{}l{}", &PUZZLE[..40], &PUZZLE[41..]),
            "holds 'l'",
        ),
        (
            format!(",1,,2,,,,,,\n,{}", rows(PUZZLE, ",", "").join("\n,")),
            "10 rows",
        ),
        (
            rows(PUZZLE, ",", "")
                .join("\n")
                .replacen("\n,7,,", "\n,7,", 1),
            "line 3: row 3 has 8 cells",
        ),
        (
            sudokupad(json!({"metaData": {"foglight": true}})).to_string(),
            "uses fog",
        ),
        (
            fpuzzles(json!({"fogofwar": ["R1C1"]})).to_string(),
            "uses fog",
        ),
        (
            json!({"board": PUZZLE, "meta": {"antiknight": true}}).to_string(),
            "cannot read in this form",
        ),
        (json!({"quiz": PUZZLE[1..]}).to_string(), "80 cells"),
        (ipuz(json!({"boxes": false})).to_string(), "without boxes"),
        (
            ipuz(json!({"kind": ["http://ipuz.org/crossword#1"]})).to_string(),
            "crossword",
        ),
        (
            ipuz(json!({"cages": [{"cells": [[1, 1]], "operator": "*"}]})).to_string(),
            "operator",
        ),
        ("https://puzz.link/p?nurikabe/9/9/abc".into(), "`nurikabe`"),
        (
            "https://www.sudokuwiki.org/X_Wing".into(),
            "holds no puzzle",
        ),
        (
            format!("https://sudokupad.app/scf{}", &SOLUTION[1..]),
            "80 cells",
        ),
    ];
    for (text, expected) in cases {
        let (puzzle, _) = only(&text);
        assert!(
            puzzle.as_ref().is_err_and(|error| error.contains(expected)),
            "{puzzle:?} from\n{text}"
        );
    }
}

#[test]
fn a_line_is_answered_before_the_next_arrives() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for more input");
        }
    }
    let line = format!("{PUZZLE}\n");
    assert!(
        Reader::new(line.as_bytes().chain(Silent))
            .next()
            .unwrap()
            .is_ok()
    );
}

#[test]
fn cages_join_their_line_wherever_a_read_ends() {
    for padding in (16 << 10) - 90..16 << 10 {
        let text = format!("#{}\n{PUZZLE}\n7 r1c1 r1c2", " ".repeat(padding));
        assert!(clean(&text).is_killer());
    }
}

#[test]
fn text_is_decoded_however_it_arrives() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    let text = format!("% 数独 🙂\n{}", grid(PUZZLE));
    for text in [format!("\u{FEFF}{text}"), text] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = text.encode_utf16().flat_map(order).collect();
            let content = Reader::new(Trickle(&bytes)).next().unwrap().unwrap();
            assert_eq!(content.into_puzzle().unwrap().title(), Some("数独 🙂"));
        }
    }
    let windows = [b"% \x93\x805\x94\n", grid(PUZZLE).as_bytes()].concat();
    assert_eq!(super::read(windows).title(), Some("“€5”"));
}
