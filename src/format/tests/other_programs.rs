//! Other programs' codes and other sizes: each is read in full, or refused once and by name.

use serde_json::json;

use super::as_saved::{clean, only};
use super::read_all;
use super::samples::{PUZZLE, SOLUTION, WIKI, coach, packed};
use crate::format::{Content, Reader, limit};
use crate::text::join;

pub(super) const FOUR: &str = "1....4..2..3.3..";
pub(super) const SIX: &str = "1.3..6.5.1..2...6..6...13..6...4.3.2";

pub(super) fn small_lines(line: &str) -> Vec<String> {
    let side = line.len().isqrt();
    let zeros = line.replace('.', "0");
    let rows = || (0..side).map(|row| &line[row * side..][..side]);
    let numbers: Vec<_> = zeros.bytes().map(|digit| digit - b'0').collect();
    vec![
        line.into(),
        format!("id,puzzle\n7,{zeros}"),
        format!("Try {line}."),
        join(rows(), " "),
        join(rows(), "/"),
        format!("{numbers:?}"),
        json!({"givens": line}).to_string(),
        json!({"quiz": zeros}).to_string(),
        json!({"board": numbers}).to_string(),
        format!("https://example.org/solver?import={zeros}"),
        format!(
            "https://puzz.link/p?sudoku/{side}/{side}/{}",
            line.replace("..", "h").replace('.', "g")
        ),
        coach(json!({"gridSize": side, "givenDigits": zeros})),
    ]
}

/// A square of `side` rows, from the text of each cell.
fn square(side: usize, between: &str, cell: impl Fn(usize, usize) -> String) -> String {
    let row = |row| join((0..side).map(|column| cell(row, column)), between);
    join((0..side).map(row), "\n")
}

fn sixteen(between: &str, symbol: impl Fn(u8) -> String) -> String {
    square(16, between, |row, column| match (row + column) % 3 {
        0 => symbol(((row * 4 + row / 4 + column) % 16) as u8),
        _ => ".".into(),
    })
}

fn samurai(between: &str, gap: &str) -> String {
    let corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
    square(21, between, |row, column| {
        let holds = |&(top, left): &(usize, usize)| {
            (top..top + 9).contains(&row) && (left..left + 9).contains(&column)
        };
        match corners.into_iter().find(holds) {
            Some((top, left)) => PUZZLE[(row - top) * 9 + column - left..][..1].into(),
            None => gap.into(),
        }
    })
}

/// Each with words that its refusal must have.
pub(super) fn unread() -> Vec<(String, &'static str)> {
    let maker = json!({"formatVersion": "1.5.0", "puzzle": {"cells": [{"value": 1}, {}], "constraints": [{"type": 0}]}});
    let hex = sixteen("", |value| format!("{value:X}"));
    vec![
        (
            "https://example.org/penpa-edit/#m=solve&p=7VRN/abc".into(),
            "Penpa+",
        ),
        (
            "https://sudokumaker.app/?puzzle=N4IgZg9g".into(),
            "Sudoku Maker",
        ),
        (format!("{maker:#}"), "Sudoku Maker"),
        (
            "https://lisudoku.xyz/solver?import=N4Ig5gTg".into(),
            "lisudoku",
        ),
        (
            "https://example.org/SudokuStudio/?b=N4Ig5gTg".into(),
            "Sudoku Studio",
        ),
        (
            ".~R1C1_5.Thermo~R1C2~R1C3".into(),
            "Interactive Sudoku Solver",
        ),
        (
            ".Cage~7~R1C1~R1C2\n.AntiKnight\n.Cage~9~R2C1~R2C2".into(),
            "Interactive Sudoku Solver",
        ),
        (format!("PK\x03\x04\x14\0\n{PUZZLE}"), "CSV"),
        (
            "<?xml version=\"1.0\"?>\n<Workbook></Workbook>".into(),
            "CSV",
        ),
        (format!("{WIKI}X9B{}", "00".repeat(81)), "X9B"),
        (format!("L9B{}", "00".repeat(81)), "L9B"),
        (hex.replace('\n', ""), "16x16"),
        (hex, "16x16"),
        (sixteen(" ", |value| (value + 1).to_string()), "16x16"),
        (
            sixteen(",", |value| (value + 1).to_string()).replace('.', ""),
            "16x16",
        ),
        (
            sixteen(",", |value| (value + 1).to_string()).replace('\n', ","),
            "16x16",
        ),
        (
            sixteen("", |value| char::from(b'A' + value).into()),
            "16x16",
        ),
        (samurai("", "."), "samurai"),
        (samurai("", " "), "samurai"),
        (samurai(" ", " "), "samurai"),
        (samurai(",", "").replace('.', ""), "samurai"),
        (samurai("", "").replace('\n', ""), "samurai"),
        (
            "https://sudokupad.app/bo/rainy-day?setting-x=1".into(),
            "open https://sudokupad.app/api/puzzle/bo/rainy-day and",
        ),
        (
            "https://app.crackingthecryptic.com/sudoku/abc123.".into(),
            "open https://sudokupad.app/api/puzzle/abc123 and",
        ),
        (
            "https://sudokupad.app/api/puzzle/abc123".into(),
            "open https://sudokupad.app/api/puzzle/abc123 and",
        ),
        (format!("scf{}*q", packed()), "`q`"),
        (
            coach(json!({"givenConstraints": {"thermos": [[0, 1]], "cages": []}})),
            "`thermos`,",
        ),
        (
            coach(json!({"givenConstraints": [{"type": "antiKing"}]})),
            "`antiKing`",
        ),
        (
            coach(json!({"givenConstraints": "k12"})),
            "`givenConstraints`",
        ),
        (coach(json!({}))[..90].into(), "cut short"),
    ]
}

#[test]
fn what_is_not_read_is_named_once() {
    for (text, expected) in unread() {
        let (puzzle, _) = only(&text);
        assert!(
            puzzle.as_ref().is_err_and(|error| error.contains(expected)),
            "{puzzle:?} from\n{text}"
        );
    }
    assert!(super::error(b"\xD0\xCF\x11\xE0\xA1\xB1").contains("CSV"));
    assert_eq!(
        clean(&format!("https://sudokumaker.app/\n{PUZZLE}")),
        clean(PUZZLE)
    );
}

#[test]
fn small_grids_are_read_from_one_line() {
    for line in [FOUR, SIX] {
        let puzzle = clean(&json!({"givens": line, "size": line.len().isqrt()}).to_string());
        for text in small_lines(line) {
            assert_eq!(clean(&text), puzzle, "{text}");
        }
        assert_eq!(
            read_all(format!("{line}\n").repeat(16)),
            vec![Ok(puzzle); 16]
        );
    }
    assert_eq!(
        clean(&format!("Order 2031030412301100\n{PUZZLE}")),
        clean(PUZZLE)
    );
}

#[test]
fn the_first_row_of_a_16x16_is_no_4x4() {
    let text = format!("{:.<16}\n{}", "1234", format!("{:.<16}\n", "").repeat(15));
    let contents: Vec<_> = Reader::new(text.as_bytes()).collect();
    assert!(matches!(&contents[..], [Ok(Content::Large(board, 1))] if board.side == 16));
}

#[test]
fn an_scf_id_keeps_its_options() {
    let puzzle = clean(&format!(
        "https://sudokupad.app/scf{}*tWhy%3F%205**5*aBo*xw?setting-x=1",
        packed()
    ));
    assert_eq!(
        (puzzle.title(), puzzle.author.as_deref()),
        (Some("Why? 5*5"), Some("Bo"))
    );
    assert_eq!(puzzle.rules().setup().clues.len(), 2 + 4);
}

#[test]
fn coach_codes_keep_placed_digits_and_have_a_limit() {
    let game = clean(&coach(
        json!({"userDigits": format!("{:0<81}", &SOLUTION[..2])}),
    ));
    assert_eq!(game.givens.to_string(), PUZZLE);
    assert!(game.values().to_string().starts_with("16259."));
    let (bomb, _) = only(&coach(json!({"name": "a".repeat(limit::LINK)})));
    assert!(bomb.unwrap_err().contains("limit"));
}

#[test]
fn opensudoku_5_has_its_marks_before_the_color() {
    let saved = format!("0|9|6|2|1|{}", "0|0|0|0|1|".repeat(80));
    let game = clean(&format!(
        "<opensudoku><game data='version: 5\n{saved}'/></opensudoku>"
    ));
    let progress = game.progress.unwrap();
    let marks = [progress.corners, progress.notes].map(|marks| marks.unwrap().0[0].compact());
    assert_eq!(marks, ["14", "23"]);
}
