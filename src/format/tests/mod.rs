//! Each format read and written, its errors, and the limits.

mod answers;
mod as_saved;
pub(crate) mod drawings;
mod fuzz;
mod marks;
mod other_programs;
mod samples;
mod variants;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::grid::{pencil_marks, rows};
use super::*;
use crate::generate::Order;
use crate::generate::PuzzleKind::{self, Classic, Killer};
use crate::grid::{Candidate, Cell, Digit, Digits, Size, Values};
use crate::puzzle::{Position, Progress, Puzzle};
use crate::rules::{Cage, Rules};
use crate::text::join;

fn generated(kind: PuzzleKind, seed: u64) -> Puzzle {
    (0..)
        .find_map(|n| {
            Order {
                kind,
                ..Order::default()
            }
            .attempt(seed, n)
        })
        .unwrap()
}

fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Result<Puzzle, String>> {
    Reader::new(bytes.as_ref())
        .map(|entry| {
            entry
                .and_then(Content::into_puzzle)
                .map_err(|error| error.to_string())
        })
        .collect()
}

fn read(bytes: impl AsRef<[u8]>) -> Puzzle {
    let mut all = read_all(&bytes);
    assert_eq!(
        all.len(),
        1,
        "{all:?} from {}",
        String::from_utf8_lossy(bytes.as_ref())
    );
    all.remove(0).unwrap()
}

fn error(text: impl AsRef<[u8]>) -> String {
    read_all(text).into_iter().find_map(Result::err).unwrap()
}

/// The ways in which people write one classic puzzle.
fn written_forms(puzzle: &Puzzle) -> Vec<String> {
    let line = puzzle.givens.to_string();
    let rows = rows::plain(Size::Nine, &puzzle.givens);
    let grid = rows.join("\n");
    let zeros = line.replace('.', "0");
    let fields = |between: &str| {
        join(
            rows.iter()
                .map(|row| join(row.chars(), between).replace('.', "")),
            "\n",
        )
    };
    let lists: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let solution = puzzle.solve().unwrap();
    vec![
        format!("{line} #Medium"),
        format!("00ff00ff00ff {zeros}  7.1"),
        format!("quizzes,solutions\n{zeros},{solution}"),
        format!("{line}\n{solution}\n"),
        line.replace('.', " "),
        rows.join(" "),
        format!("Saturday, no. 12\n\n{grid}"),
        format!("2031-03-04\n{}", grid.replace('.', "_")),
        format!("1 2 3 4 5 6 7 8 9\n{grid}"),
        grid.replace('.', "-"),
        grid.replace('.', "X").replace('\n', "\r"),
        grid.replace('\n', "\r\n\r\n"),
        grid.replace("...", "…"),
        format!(
            "\u{FEFF}{}",
            rows::write(Size::Nine, &puzzle.givens).replace(' ', "\u{A0}")
        ),
        rows::write(Size::Nine, &puzzle.givens)
            .replace('|', "│")
            .replace('-', "─"),
        fields(","),
        format!("Puzzle;;;;;;;;\n{}", fields(";")),
        fields("\t"),
        format!(
            "Title,,,,,,,,\n,,,,,,,,\n{}",
            fields(",").replacen('\n', "\n,,,,,,,,\n", 1)
        ),
        fields(",").replace('5', "5.0"),
        serde_json::to_string_pretty(&rows).unwrap(),
        format!("board = {}", serde_json::to_string(&lists).unwrap()),
        format!("{lists:?}"),
        format!("(version: 1, givens: \"{line}\")"),
        format!("<?xml version='1.0'?>\n<opensudoku>\n<game data='{zeros}'/></opensudoku>"),
        format!("see https://www.sudokuwiki.org/sudoku.htm?bd={zeros} for this"),
        format!("https://sudokuexchange.com/play/?s={zeros}&d=3"),
        format!("https://sudoku.coach/en/solver/{zeros}"),
    ]
}

/// A killer whose rows are cages, but for r1c9, in each code that Ninefold reads and does not write.
fn killer_codes() -> (Puzzle, Vec<String>) {
    let row = |n: usize| Rules::classic().cells(Cell::at(n, 0).row());
    let cages = [(40, row(0) - Cell::at(0, 8)), (5, Cell::at(0, 8).into())]
        .into_iter()
        .chain((1..9).map(|n| (45, row(n))));
    let cages: Vec<_> = cages
        .map(|(sum, cells)| Cage {
            sum: Some(sum),
            cells,
        })
        .collect();
    let pairs = |cage: &Cage| {
        join(
            cage.cells
                .iter()
                .map(|cell| format!("[{},{}]", cell.row().number(), cell.column().number())),
            ",",
        )
    };
    let listed = join(
        cages
            .iter()
            .map(|cage| format!("{{ce:[{}],v:{}}}", pairs(cage), join(cage.sum, ""))),
        ",",
    );
    let short = format!("{{ce:[{}],ca:[{listed}]}}", ["[,,,,,,,,]"; 9].join(","));
    let sumocue = join(
        (1..9).map(|n| format!("=45{}", format!("+{}", n * 9).repeat(8))),
        "\n",
    );
    let codes = vec![
        format!("e<<<<<<<5{}", "j<<<<<<<<".repeat(8)),
        format!("SumoCueV1=40{}=5\n{sumocue}", "+0".repeat(7)),
        format!(
            "sudokuwiki.org/killersudoku.htm?bd=111111113{},40{}05{}",
            "222222222111111111".repeat(4),
            "00".repeat(7),
            format!("45{}", "00".repeat(8)).repeat(8)
        ),
        format!("3x3k:zzzc,gzzn{},40g5_{}", "_".repeat(72), "45h".repeat(8)),
        format!(
            "https://sudokupad.app/scl{}",
            lz_str::compress_to_base64(&short)
        ),
    ];
    (Puzzle::default().with_cages(cages).unwrap(), codes)
}

#[test]
fn every_written_form_gives_the_same_puzzle() {
    // With an empty row, a spreadsheet's own empty rows would be ambiguous.
    let puzzle = (1..)
        .map(|seed| generated(Classic, seed))
        .find(|puzzle| puzzle.rules().houses_across(puzzle.givens.filled()).len() == 27)
        .unwrap();
    for text in written_forms(&puzzle) {
        assert_eq!(read(&text), puzzle, "{text}");
        let units = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
        assert_eq!(
            read(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
            puzzle
        );
        assert_eq!(
            read(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
            puzzle
        );
    }
    let (killer, codes) = killer_codes();
    codes
        .iter()
        .for_each(|code| assert_eq!(read(code), killer, "{code}"));
}

#[test]
fn games_keep_givens_apart_from_placed_digits() {
    let dots = ".".repeat(79);
    let saved = format!("5|0|0|3|0|1|0|6|1|{}", "0|0|1|".repeat(78));
    let texts = [
        format!(":0000:x:5+3{dots}:913:::"),
        format!(
            "https://www.sudokuwiki.org/sudoku.htm?bd=S9B050c0o{}",
            "00".repeat(78)
        ),
        format!(
            "<opensudoku version=\"2\"><folder name=\"A &amp; B\"><game data=\"version: 3\n{saved}\"/></folder></opensudoku>"
        ),
    ];
    for text in &texts {
        assert_eq!(
            (
                read(text).givens.to_string(),
                read(text).values().to_string()
            ),
            (format!("5.{dots}"), format!("53{dots}"))
        );
    }
    assert!(
        !Position::new(&read(&texts[0])).has(Candidate::new(Cell::at(0, 2), Digit::from_index(8)))
    );
    assert_eq!(read(&texts[2]).title(), Some("A & B"));
    assert_eq!(
        read(&texts[2]).progress.unwrap().notes.unwrap()[Cell::at(0, 2)].compact(),
        "23"
    );
}

#[test]
fn three_grids_can_be_one_game() {
    let puzzle = generated(Classic, 2);
    let game = puzzle
        .clone()
        .with_progress(puzzle.steps().unwrap().nth(5).unwrap().position.progress());
    assert_eq!(
        read(
            [
                rows::write(Size::Nine, &game.givens),
                rows::write(Size::Nine, &game.values()),
                pencil_marks::write(&game).unwrap()
            ]
            .join("\n")
        ),
        game
    );
}

#[test]
fn a_puzzle_from_version_1_loses_nothing_on_opening() {
    let puzzle = read(include_str!("../../../tests/stored/puzzle-1.ron"));
    assert_eq!(
        (
            puzzle.title(),
            puzzle.author.as_deref(),
            puzzle.givens.filled().len()
        ),
        (Some("Stored puzzle"), Some("Ninefold"), 3)
    );
    assert_eq!(
        puzzle
            .cages()
            .iter()
            .map(|cage| (cage.sum, cage.cells.len()))
            .collect::<Vec<_>>(),
        [(Some(17), 2), (None, 2)]
    );
    assert_eq!(puzzle.sukaku.unwrap()[Cell::at(8, 0)].compact(), "123");
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let line = "1".to_owned() + &".".repeat(80);
    let grid = "1........\n".to_owned() + &".........\n".repeat(8);
    let cases = [
        (
            format!("title\n{}", &line[..80]),
            "line 2: the puzzle has 80 cells, not 81",
        ),
        (
            format!("{line}."),
            "line 1: the puzzle has 82 cells, not 81",
        ),
        (grid[..88].to_owned(), "line 9: row 9 has 8 cells, not 9"),
        (
            grid.replacen("1.", "1", 1),
            "line 1: row 1 has 8 cells, not 9",
        ),
        (grid.replacen('1', "l", 1), "line 1: row 1 holds 'l'"),
        (
            format!("{}\n{grid}", &grid[10..]),
            "line 1: the grid that starts here has 8 rows, not 9",
        ),
        (
            "Puzzle(\n version: 1,\n givns: [],\n)".into(),
            "line 3: unexpected field named `givns`",
        ),
        (
            "Puzzle(version: 1,\n cages: [(sum: 3, cells: \"r1c1 r1c10\")])".into(),
            "line 2: \"r1c1 r1c10\" is not a list",
        ),
        ("Puzzle(version: 7, rings: [])".into(), "newer Ninefold"),
        (
            "https://sudokupad.app/abcdef".into(),
            "cannot be read offline",
        ),
        (format!("3x3:w:k:{}", "0:".repeat(81)), "`w:k`"),
        (r#"{"size": 9, "grid": [[{}]]}"#.into(), "a grid of 1x1"),
        (
            format!(
                r#"{{"givens": "{line}", "cages": [{{"sum": 3, "cells": [0, 1]}}, {{"sum": 3, "cells": [1, 2]}}]}}"#
            ),
            "overlapping",
        ),
        (
            format!("{}1,n/a,,,,,,,", ",,,,,,,,\n".repeat(8)),
            "line 9: row 9 has a cell that is neither",
        ),
        (format!("{} 3", &line[..80]), "80 cells"),
        (line[..55].to_owned(), "55 cells"),
        (format!("{}l{}", &line[..40], &line[41..]), "holds 'l'"),
        (
            format!(r#"{{"givens": "{line}", "diagonal": true}}"#),
            "`diagonal`",
        ),
        (format!(r#"{{"givens": "{line}", "cage": [1]}}"#), "`cages`"),
        ("Dear Sir".into(), "no puzzle found"),
    ];
    for (text, expected) in cases {
        assert!(
            error(&text).contains(expected),
            "{:?} lacks {expected:?}",
            error(&text)
        );
    }
}

#[test]
fn a_bad_puzzle_does_not_stop_the_rest() {
    let good = json::write(&generated(Classic, 3));
    let all = read_all(format!(
        "{good}\n{}\n{}\n{good}",
        &good[..40],
        "1".repeat(70)
    ));
    assert_eq!(
        all.iter()
            .map(Result::is_ok)
            .collect::<Vec<_>>()
            .first_chunk(),
        Some(&[true, false])
    );
    assert!(all.last().unwrap().is_ok());
    assert_eq!(
        read_all(format!("1{}\n{}", ".".repeat(80), "1".repeat(81))).len(),
        2,
        "a wrong solution is not dropped"
    );
}

#[test]
fn limits_end_in_a_refusal() {
    assert!(
        Reader::new(std::io::repeat(b'1'))
            .all(|entry| entry.is_err_and(|error| error.to_string().contains("limit")))
    );
    for text in [
        "[".repeat(10_000),
        format!("(version: {}", "(".repeat(10_000)),
        format!("<opensudoku>{}", "<a>".repeat(10_000)),
    ] {
        assert!(error(text).contains("limit"));
    }
}

#[test]
fn titles_stay_text() {
    let rows = rows::plain(Size::Nine, &Values::default()).join("\n");
    assert_eq!(
        read([b"#D Gr\xF6\xDFe \x1B[2J\x07<b>\n", rows.as_bytes()].concat()).title(),
        Some("Größe [2J<b>")
    );
}

#[test]
fn what_a_format_cannot_hold_is_said() {
    assert!(
        Format::Line
            .write(&generated(Killer, 4))
            .is_err_and(|why| why.to_string().contains("cages"))
    );
    let puzzle = generated(Classic, 4);
    let game = puzzle
        .clone()
        .with_progress(puzzle.steps().unwrap().nth(5).unwrap().position.progress());
    assert_eq!(
        Format::Line.write(&game).unwrap().warning.unwrap(),
        "the line format leaves out placed digits and marks"
    );
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn what_is_written_without_a_warning_reads_back(killer: bool, seed: u64, played in 0..3_usize, title in prop::option::of("\\PC{1,20}")) {
        let puzzle = generated(killer.into(), seed).titled(title.as_deref(), None);
        let progress = puzzle.steps().unwrap().nth(played * 12).filter(|_| played > 0).map_or(Progress::default(), |step| step.position.progress());
        let puzzle = puzzle.with_progress(progress);
        for format in Format::ALL {
            let Some(written) = format.write(&puzzle).ok().filter(|written| written.warning.is_none()) else { continue };
            let back = read(&written.text);
            if format == Format::Marks || (format == Format::Killer && !killer) {
                // These two write the same puzzle in another way.
                prop_assert_eq!(back.solve(), puzzle.solve());
            } else {
                prop_assert_eq!(&back, &puzzle, "{}", format.id());
            }
        }
    }

    #[test]
    fn a_sukaku_reads_back(bits in prop::array::uniform32(1..512_u16)) {
        let mut puzzle = Puzzle::default();
        puzzle.sukaku = Some(Box::new(crate::grid::Marks::from_fn(|cell| Digits::from_bits(bits[cell.index() % 32]))));
        for format in [Format::Ron, Format::Json, Format::Line] {
            prop_assert_eq!(&read(format.write(&puzzle).unwrap().text), &puzzle);
        }
    }
}
