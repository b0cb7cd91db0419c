//! Damages a file of every kind in seeded ways. `NINEFOLD_FUZZ_CASES` lengthens the run, and `NINEFOLD_FUZZ_SEED` varies it.

use std::panic;

use fastrand::Rng;
use serde_json::json;

use super::samples::{self, EDGELESS, PUZZLE};
use super::variants::{EVERY_RULE, fpuzzles_rules, small_grids};
use super::{answers, other_programs};
use super::{generated, killer_codes, written_forms};
use crate::format::{Content, Format, Reader, json};
use crate::generate::PuzzleKind::{Classic, Killer};
use crate::puzzle::Puzzle;

const CASES: u64 = 6000;
const SEED: u64 = 9;
/// What the readers act on, which random bytes would seldom hit.
const PIECES: [&str; 32] = [
    "\n",
    "\n\n",
    ",",
    "\t",
    "|",
    " ",
    ".",
    "0",
    "9",
    "-",
    "+",
    ":",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "> ",
    "#",
    "/",
    "=",
    "r1c1",
    "99999999999999999999",
    "-1",
    "null",
    "[]",
    "{}",
    "://",
    "[code]",
    "５",
    "é",
    "\u{FEFF}",
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| {
        value.parse().expect("the setting must be a number")
    })
}

fn samples() -> Vec<String> {
    let puzzles = [
        generated(Classic, 5),
        generated(Killer, 5),
        EVERY_RULE.parse().unwrap(),
        super::drawings::STORED.parse().unwrap(),
    ];
    let written = puzzles
        .iter()
        .flat_map(|puzzle| Format::ALL.map(|format| format.write(puzzle)));
    let drawn = json!({"text": [{}], "lines": [{}], "regions": [[[0, 0]]], "saved": samples::numbers(PUZZLE)});
    [
        written.flatten().map(|written| written.text).collect(),
        vec![super::drawings::drawn().to_string()],
        written_forms(&puzzles[0]),
        killer_codes().1,
        samples::spreadsheets(EDGELESS),
        samples::documents(PUZZLE),
        samples::source_code(PUZZLE),
        samples::links_and_records(),
        samples::killers(),
        answers::with_answer(samples::SOLUTION),
        answers::with_map(answers::MAP),
        other_programs::small_lines(other_programs::FOUR),
        other_programs::small_lines(other_programs::SIX),
        other_programs::unread().into_iter().map(|(text, _)| text).collect(),
        fpuzzles_rules()
            .into_iter()
            .map(|(keys, _)| samples::fpuzzles(keys).to_string())
            .collect(),
        small_grids().into_iter().map(|(text, _)| text).collect(),
        samples::variants()
            .into_iter()
            .map(|(text, _)| text)
            .collect(),
        vec![
            samples::fpuzzles(json!({"text": [{}], "extraregion": [{"cells": ["R1C1", "R2C4"]}]}))
                .to_string(),
            samples::ipuz(drawn.clone()).to_string(),
            samples::sudokupad(drawn).to_string(),
            json!({"gridSize": 9, "givenDigits": PUZZLE, "userDigits": PUZZLE, "givenConstraints": []}).to_string(),
            samples::candidates_only(),
            samples::plus_line(),
            format!(":0000:x:{}:::", samples::plus_line()),
            include_str!("../../../tests/stored/game-1.ron").into(),
            include_str!("../../../tests/stored/variant-game-2.ron").into(),
        ],
    ]
    .concat()
}

fn damaged(samples: &[String], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = samples[rng.usize(..samples.len())].clone().into_bytes();
    for _ in 0..rng.usize(1..5) {
        let other = samples[rng.usize(..samples.len())].as_bytes();
        let (removed, added): (usize, Vec<u8>) = match rng.u8(..10) {
            0 => (rng.usize(..=bytes.len()), Vec::new()),
            1 => (0, other[rng.usize(..other.len())..].to_vec()),
            2 => (
                rng.usize(..4),
                (0..rng.usize(..40)).map(|_| rng.u8(..)).collect(),
            ),
            3..6 => (1, vec![rng.u8(b'0'..=b'9')]),
            _ => (rng.usize(..4), PIECES[rng.usize(..PIECES.len())].into()),
        };
        let at = rng.usize(..=bytes.len());
        bytes.splice(at..bytes.len().min(at + removed), added);
    }
    // Damage to a link itself only breaks its compression, so some is done inside.
    if bytes.starts_with(b"{") && rng.u8(..4) == 0 {
        let payload = lz_str::compress_to_base64(&*String::from_utf8_lossy(&bytes));
        let kind = if rng.bool() { "fpuz" } else { "scl" };
        return format!("https://sudokupad.app/{kind}{payload}").into_bytes();
    }
    bytes
}

/// Whatever was read can be written and read again, and errors and warnings are plain lines.
fn check(bytes: &[u8]) {
    let is_plain = |text: String| !text.is_empty() && !text.contains(char::is_control);
    let mut reader = Reader::new(bytes);
    let mut count = 0;
    while let Some(entry) = reader.next() {
        count += 1;
        assert!(
            reader
                .take_warning()
                .is_none_or(|warning| is_plain(warning.to_string()))
        );
        match entry.and_then(Content::into_puzzle) {
            Err(error) => assert!(is_plain(error.to_string())),
            Ok(puzzle) => {
                let back: Puzzle = json::write(&puzzle).parse().unwrap();
                assert_eq!(back.values(), puzzle.values());
                assert_eq!(back.rules().setup(), puzzle.rules().setup());
                if !puzzle.is_classic() {
                    let text = Format::Ron.write(&puzzle).unwrap().text;
                    assert_eq!(text.parse::<Puzzle>().unwrap().rules(), puzzle.rules());
                }
            }
        }
    }
    assert!(count > 0);
}

#[test]
fn damaged_files_are_read_or_refused() {
    let samples = samples();
    let mut rng = Rng::with_seed(setting("NINEFOLD_FUZZ_SEED", SEED));
    for case in 0..setting("NINEFOLD_FUZZ_CASES", CASES) {
        let bytes = damaged(&samples, &mut rng);
        let survived = panic::catch_unwind(|| check(&bytes)).is_ok();
        assert!(survived, "case {case}: \"{}\"", bytes.escape_ascii());
    }
}

#[test]
fn arbitrary_bytes_are_read_or_refused() {
    let mut rng = Rng::with_seed(SEED);
    for _ in 0..CASES {
        let bytes: Vec<_> = (0..rng.usize(..300)).map(|_| rng.u8(..)).collect();
        check(&bytes);
    }
}
