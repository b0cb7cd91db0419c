//! Variants read and written in each format that holds them, and refused by the others.

use crate::format::error::WriteError;
use serde_json::{Value, json};

use super::samples::{fpuzzles, ipuz};
use super::{error, read, read_all};
use crate::format::{Format, Reader};
use crate::puzzle::Puzzle;
use crate::rules::ClueKind;
use crate::rules::testing::sample_puzzle;

pub(crate) const EVERY_RULE: &str = include_str!("../../../tests/stored/variant-2.ron");

fn ron(fields: &str) -> Puzzle {
    read(format!("Puzzle(version: 2, {fields})"))
}

#[test]
fn a_variant_from_version_2_is_read_and_written_back() {
    let puzzle = read(EVERY_RULE);
    assert_eq!(puzzle.rules().setup().clue_kinds().len(), 16);
    let text = Format::Ron.write(&puzzle).unwrap().text;
    let current = EVERY_RULE
        .replace('\r', "")
        .replace("version: 2", "version: 3");
    assert_eq!(text, current.trim_end());
    assert_eq!(read(Format::Json.write(&puzzle).unwrap().text), puzzle);
}

#[test]
fn errors_in_ron_name_the_place_and_the_cause() {
    let cases = [
        ("size: 5", "a grid of 5x5"),
        (r#"rules: ["anti-queen"]"#, "the rule `anti-queen`"),
        (
            r#"clues: [(kind: "zipper", cells: "r1c1")]"#,
            "the rule `zipper`",
        ),
        (
            r#"clues: [(kind: "thermo", cells: "r1c1-r2c3")]"#,
            "straight runs",
        ),
        (
            r#"clues: [(kind: "arrow", cells: "r1c1")]"#,
            "the arrow at r1c1 has no circle",
        ),
        (
            r#"size: 4, clues: [(kind: "odd", cells: "r5c1")]"#,
            "r5c1, which is off the 4x4 grid",
        ),
        (
            r#"size: 4, cages: [(cells: "r1c5")]"#,
            "a cage has r1c5, which is off",
        ),
        (r#"size: 4, notes: {"r1c1": "15"}"#, "`notes` has 5 in r1c1"),
        (
            r#"size: 4, givens: "5...............""#,
            "`givens` has 5 in r1c1",
        ),
        (
            r#"givens: "1...............""#,
            "`givens` is 4x4, but the puzzle is 9x9",
        ),
        (
            r#"size: 4, regions: "111122223333444.""#,
            "no number for r4c4",
        ),
        (
            r#"size: 4, regions: "1111122233334444""#,
            "region 1 has 5 cells",
        ),
    ];
    for (fields, expected) in cases {
        let error = error(format!("Puzzle(version: 2, {fields})"));
        assert!(error.contains(expected), "{error:?} lacks {expected:?}");
    }
}

#[test]
fn a_link_holds_every_rule() {
    let mut puzzle = read(EVERY_RULE);
    // An extra region too short to be a house comes back as what it is: a cage with no sum.
    let region = r#"(kind: "extra-region", cells: "r2c2 r2c3 r3c2 r3c3"),"#;
    let cage = r#"cages: [(cells: "r2c2 r2c3 r3c2 r3c3"),"#;
    let mut expected = read(EVERY_RULE.replace(region, "").replace("cages: [", cage));
    for rules_text in [puzzle.rules_text.clone(), None] {
        puzzle.rules_text = rules_text.clone();
        expected.rules_text = rules_text;
        let written = Format::SudokuPad.write(&puzzle).unwrap();
        assert_eq!(
            (read(written.text), written.warning),
            (expected.clone(), None)
        );
    }
}

#[test]
fn outside_sums_and_pills_read_back_from_every_side() {
    let puzzle = ron(r#"clues: [
        (kind: "arrow", circle: "r5c4 r5c5", cells: "r6c6 r7c6 r8c6"),
        (kind: "little-killer", sum: 4, cells: "r1c1"),
        (kind: "little-killer", sum: 4, cells: "r9c1"),
        (kind: "little-killer", sum: 40, cells: "r9c9-r1c1"),
        (kind: "little-killer", sum: 20, cells: "r6c9-r9c6"),
        (kind: "sandwich", sum: 0, cells: "r9c2-r1c2"),
        (kind: "sandwich", sum: 35, cells: "r4c9-r4c1"),
    ]"#);
    for format in [Format::Ron, Format::Json, Format::SudokuPad] {
        assert_eq!(read(format.write(&puzzle).unwrap().text), puzzle);
    }
}

#[test]
fn a_format_that_would_drop_a_rule_is_refused() {
    let thermo = ron(r#"clues: [(kind: "thermo", cells: "r1c1 r1c2")]"#);
    for format in [
        Format::Line,
        Format::Grid,
        Format::Marks,
        Format::Sdk,
        Format::Killer,
    ] {
        assert!(
            format
                .write(&thermo)
                .is_err_and(|why| why.to_string().contains("thermos"))
        );
        assert_eq!(
            format.write(&ron("size: 4")).is_ok(),
            format == Format::Grid
        );
    }
    let short = ron(r#"clues: [(kind: "little-killer", sum: 9, cells: "r1c1 r2c2")]"#);
    assert!(
        Format::SudokuPad
            .write(&short)
            .is_err_and(|why| why.to_string().contains("edge to edge"))
    );
}

#[test]
fn a_version_1_file_keeps_the_fields_in_its_comments() {
    let fields = r#"rules_text: "Cages (dashed) add up.",
        cages: [(sum: 3, cells: "r1c1 r1c2")]"#;
    let stored = format!("Puzzle(\n    version: 1,\n    //v2 {fields})");
    assert_eq!(read(stored), ron(fields));
}

#[test]
fn a_rules_text_is_plain_and_bounded() {
    let text = |text: String| read(fpuzzles(json!({"ruleset": text})).to_string()).rules_text;
    assert_eq!(
        text("No\u{7} twins.\n\nEver.".into()).unwrap(),
        "No twins.\n\nEver."
    );
    assert_eq!(text("é".repeat(9000)).unwrap().chars().count(), 9000);
    let too_long = fpuzzles(json!({"ruleset": "é".repeat(20_001)}));
    assert!(error(too_long.to_string()).contains("rules text"));
    assert_eq!(text(" \n".into()), None);
}

/// f-puzzles' keys, each with the same rules in RON.
pub(crate) fn fpuzzles_rules() -> Vec<(Value, &'static str)> {
    vec![
        (
            json!({"thermometer": [{"lines": [["R1C1", "R1C2", "R1C3"], ["R1C2", "R2C2"], ["R1C1"]]}]}),
            r#"clues: [(kind: "thermo", cells: "r1c1-r1c3"), (kind: "thermo", cells: "r1c1 r1c2 r2c2")]"#,
        ),
        (
            json!({"arrow": [{"cells": ["R1C1", "R1C2"], "lines": [["R1C1", "R1C2", "R1C3"], ["R1C1", "R2C1"]]}]}),
            r#"clues: [(kind: "arrow", circle: "r1c1 r1c2", cells: "r1c3"), (kind: "arrow", circle: "r1c1 r1c2", cells: "r2c1")]"#,
        ),
        (
            json!({"renban": [{"lines": [["R1C1", "R2C2"]]}], "line": [{"lines": [["R1C1", "R2C2"]], "isNewConstraint": true}]}),
            r#"clues: [(kind: "renban", cells: "r1c1 r2c2")]"#,
        ),
        (
            json!({"betweenline": [{"lines": [["R1C1", "R1C2", "R1C3"], ["R1C2", "R2C2", "R3C3"]]}]}),
            r#"clues: [(kind: "between", cells: "r1c1-r1c3"), (kind: "between", cells: "r1c2 r2c2 r3c3")]"#,
        ),
        (
            json!({"difference": [{"cells": ["R1C1", "R1C2"], "value": "3"}, {"cells": ["R2C1", "R2C2"], "value": 1}], "disjointgroups": true}),
            r#"rules: ["disjoint-groups"], clues: [(kind: "white-dot", cells: "r2c1 r2c2"), (kind: "white-dot", value: 3, cells: "r1c1 r1c2")]"#,
        ),
        (
            json!({"quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 4]}], "clone": [{"cells": ["R1C1", "R1C2"], "cloneCells": ["R5C5", "R5C6"]}]}),
            r#"clues: [(kind: "quadruple", digits: "14", cells: "r1c1 r1c2 r2c1 r2c2"), (kind: "clone", cells: "r1c1 r1c2", twins: "r5c5 r5c6")]"#,
        ),
        (
            json!({"xsum": [{"cell": "R3C10", "value": "8"}], "text": [{"cells": ["R3C10"], "value": "8", "fromConstraint": "X Sum"}]}),
            r#"clues: [(kind: "x-sum", sum: 8, cells: "r3c9-r3c1")]"#,
        ),
        (
            json!({"littlekillersum": [{"cell": "R10C3", "direction": "UL", "value": 7}], "sandwichsum": [{"cell": "R3C0", "value": "0"}]}),
            r#"clues: [(kind: "little-killer", sum: 7, cells: "r9c2 r8c1"), (kind: "sandwich", sum: 0, cells: "r3c1-r3c9")]"#,
        ),
        (
            json!({"maximum": [{"cell": "R1C1"}, {"cell": "R1C2"}], "minimum": [{"cell": "R9C9"}]}),
            r#"clues: [
                (kind: "greater", cells: "r1c1 r2c1"), (kind: "greater", cells: "r1c2 r1c3"), (kind: "greater", cells: "r1c2 r2c2"),
                (kind: "greater", cells: "r8c9 r9c9"), (kind: "greater", cells: "r9c8 r9c9"),
            ]"#,
        ),
        (
            json!({"ratio": [{"cells": ["R1C1", "R1C2"], "value": "2"}], "negative": ["ratio"], "nonconsecutive": true}),
            r#"rules: ["non-consecutive", "negative-ratio"], clues: [(kind: "black-dot", cells: "r1c1 r1c2")]"#,
        ),
    ]
}

#[test]
fn fpuzzles_rules_are_read_without_a_warning() {
    for (keys, fields) in fpuzzles_rules() {
        let text = fpuzzles(keys).to_string();
        assert_eq!(read(&text).rules(), ron(fields).rules());
        let mut reader = Reader::new(text.as_bytes());
        assert!(
            reader.next().is_some() && reader.take_warning().is_none(),
            "{text}"
        );
    }
}

#[test]
fn errors_in_fpuzzles_name_the_place_and_the_cause() {
    let pair = ["R1C1", "R1C2"];
    let cases = [
        (
            json!({"clone": [{"cells": pair}]}),
            "item 1 of `clone` has no `cloneCells`",
        ),
        (
            json!({"clone": [{"cells": pair, "cloneCells": ["R5C5"]}]}),
            "2 cells and 1 twin",
        ),
        (
            json!({"quadruple": [{"cells": pair, "values": [1]}]}),
            "the four cells round a corner",
        ),
        (json!({"renban": true}), "`renban` must be a list"),
        (
            json!({"renban": [{"lines": pair}]}),
            "item 1 of `renban` needs `lines`",
        ),
        (
            json!({"odd": [{"cell": "R1C1"}, {"cell": "R1C10"}]}),
            "item 2 of `odd` has \"R1C10\", which is not a cell",
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C0", "value": 5}]}),
            "does not face the grid",
        ),
        (
            json!({"arrow": [{"cells": ["R5C5"], "lines": [pair]}]}),
            "from r1c1, which is not in its circle",
        ),
        (
            json!({"ratio": [{"cells": ["R1C1", "R3C1"]}]}),
            "must join two cells that share an edge",
        ),
    ];
    for (keys, expected) in cases {
        let error = error(fpuzzles(keys).to_string());
        assert!(error.contains(expected), "{error:?} lacks {expected:?}");
    }
}

/// Small grids in Solo's and ipuz's forms, each with the same puzzle in RON.
pub(crate) fn small_grids() -> Vec<(String, &'static str)> {
    let mut zones: Vec<_> = (1..=4)
        .map(|row| json!({"rect": [1, row, 4, row]}))
        .collect();
    zones.push(json!({"rect": [2, 2, 3, 3]}));
    let givens = [[0, 2, 0, 0], [0; 4], [0; 4], [0; 4]];
    vec![
        (
            "2x2:a2m4".into(),
            r#"size: 4, givens: ".2.. .... .... ...4""#,
        ),
        (
            "2x3x:zj".into(),
            r#"size: 6, clues: [(kind: "diagonal", cells: "r1c1-r6c6"), (kind: "diagonal", cells: "r1c6-r6c1")]"#,
        ),
        (
            "3x2:zj".into(),
            r#"size: 6, regions: "112233 112233 112233 445566 445566 445566""#,
        ),
        (
            format!("4j:p,l{}", "_".repeat(12)),
            r#"size: 4, regions: "1111 2222 3333 4444""#,
        ),
        (
            format!("2x2k:p,l{},10c10c10c10c", "_".repeat(12)),
            r#"size: 4, cages: [
                (sum: 10, cells: "r1c1 r1c2 r1c3 r1c4"), (sum: 10, cells: "r2c1 r2c2 r2c3 r2c4"),
                (sum: 10, cells: "r3c1 r3c2 r3c3 r3c4"), (sum: 10, cells: "r4c1 r4c2 r4c3 r4c4"),
            ]"#,
        ),
        (
            ipuz(json!({"puzzle": givens, "boxes": false, "zones": zones})).to_string(),
            r#"size: 4, givens: ".2.. .... .... ....", regions: "1111 2222 3333 4444",
            clues: [(kind: "extra-region", cells: "r2c2 r2c3 r3c2 r3c3")]"#,
        ),
    ]
}

#[test]
fn small_grids_are_read_from_solo_and_ipuz() {
    for (text, fields) in small_grids() {
        assert_eq!(read(&text), ron(fields), "{text}");
    }
    assert!(error("3x4:a1b12c").contains("a grid of 12x12"));
    assert!(error("2x2:5o").contains("a given above 4"));
}

#[test]
fn a_plain_small_grid_reads_back_from_its_rows() {
    let four = ron(r#"size: 4, givens: "1... .... ..2. ....""#);
    let six = ron(r#"size: 6, givens: "...... 43.... ...... .2...5 ...... ..1...""#);
    for puzzle in [four, six] {
        let text = Format::Grid.write(&puzzle).unwrap().text;
        assert_eq!(
            read_all(format!("{text}\n\n{text}")),
            [Ok(puzzle.clone()), Ok(puzzle.clone())]
        );
        let rows = crate::format::grid::rows::plain(puzzle.rules().size(), &puzzle.givens);
        assert_eq!(read(rows.join("\n")), puzzle);
        assert_eq!(read(json!(rows).to_string()), puzzle);
    }
}

#[test]
fn every_kind_of_clue_reads_back_from_ron_json_and_a_link() {
    for puzzle in ClueKind::ALL.map(sample_puzzle) {
        for format in [Format::Ron, Format::Json, Format::SudokuPad] {
            match format.write(&puzzle) {
                Ok(written) => assert_eq!(read(written.text), puzzle),
                Err(WriteError::NoKey(clue)) => assert!(clue.kind.rule().fpuzzles.is_none()),
                Err(error) => panic!("{error}"),
            }
        }
    }
}
