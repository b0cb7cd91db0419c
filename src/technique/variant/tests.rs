//! What the hints and the conflicts say of each rule, on otherwise empty grids.

use crate::grid::{Cell, Digit, Values};
use crate::learn::bundled;
use crate::puzzle::{Position, Puzzle};
use crate::rules::{Cage, Clue, ClueKind, Negative, Setup};
use crate::technique::testing::check;
use crate::technique::{Search, by_id};

fn path(cells: &str) -> Vec<Cell> {
    cells
        .split(' ')
        .map(|name| Cell::parse(name).unwrap())
        .collect()
}

fn clue(kind: ClueKind, cells: &str) -> Clue {
    Clue::new(kind, path(cells))
}

fn arrow(circle: &str, line: &str) -> Clue {
    Clue {
        circle: path(circle),
        ..clue(ClueKind::Arrow, line)
    }
}

fn sandwich(sum: u8) -> Clue {
    Clue {
        number: Some(sum),
        ..Clue::new(ClueKind::Sandwich, (0..9).map(|column| Cell::at(0, column)))
    }
}

/// `givens` are as "r1c1=4 r2c2=7".
fn position(setup: Setup, givens: &str) -> Position {
    let mut values = Values::default();
    for (cell, digit) in givens
        .split_whitespace()
        .filter_map(|given| given.split_once('='))
    {
        values[Cell::parse(cell).unwrap()] = Digit::new(digit.parse().unwrap());
    }
    Position::new(&Puzzle::classic(values).with_rules(setup).unwrap())
}

fn with(clues: impl Into<Vec<Clue>>, givens: &str) -> Position {
    position(
        Setup {
            clues: clues.into(),
            ..Setup::default()
        },
        givens,
    )
}

#[track_caller]
fn says(id: &str, position: &Position, words: &str) {
    let steps = Search::default().all_of(by_id(id).unwrap(), position);
    for step in &steps {
        check(step, &[]);
    }
    let text = steps
        .iter()
        .flat_map(|step| step.text())
        .collect::<Vec<_>>()
        .join(" ");
    assert!(text.contains(words), "{text}");
}

fn caged(total: u8, cells: &str, clues: impl Into<Vec<Clue>>) -> Position {
    let setup = Setup {
        cages: vec![Cage {
            sum: Some(total),
            cells: path(cells).into_iter().collect(),
        }],
        clues: clues.into(),
        ..Setup::default()
    };
    position(setup, "")
}

#[test]
fn rules_that_share_cells_are_taken_as_one() {
    let apart = Setup {
        negatives: vec![Negative::Consecutive],
        clues: vec![clue(ClueKind::Thermo, "r1c1 r1c2 r1c3 r1c4 r1c5")],
        ..Setup::default()
    };
    says("rules-together", &position(apart, ""), "can only be 13579.");

    let dots = ["r1c1 r1c2", "r1c2 r1c3"].map(|cells| clue(ClueKind::BlackDot, cells));
    says("rules-together", &with(dots, ""), "124, 248, 421 or 842");

    let both = caged(14, "r1c1 r1c2 r1c3", [arrow("r1c1", "r1c2 r1c3")]);
    says("rules-together", &both, "is half of 14.\nPlace 7 in r1c1.");
}

#[test]
fn the_rule_of_45_counts_an_arrow_as_twice_its_circle() {
    let row = caged(
        27,
        "r1c4 r1c5 r1c6 r1c7 r1c8 r1c9",
        [arrow("r1c1", "r1c2 r1c3")],
    );
    says("clue-innies-outies", &row, "Place 9 in r1c1.");
}

#[test]
fn the_corners_hold_the_digits_of_the_ring() {
    let examples = bundled::positions(by_id("set-equivalence").unwrap());
    let [digits, totals] = [0, 1].map(|n| Position::proper(&examples[n]));
    let id = "set-equivalence";
    says(
        id,
        &digits,
        "the empty cells of the ring (blue) must be 3, 6 and 8",
    );
    says(
        id,
        &totals,
        "make 75 in the corners (red), and 74 in the ring",
    );
    says(id, &totals, "Place 1 in r6c7.");
}

#[test]
fn hints_say_what_a_setter_would() {
    let five = "r1c1 r1c2 r1c3 r1c4 r1c5";
    says(
        "thermo-bounds",
        &with([clue(ClueKind::Thermo, five)], ""),
        "r1c3 is 3 to 7",
    );
    says(
        "whisper-neighbors",
        &with([clue(ClueKind::Whisper, five)], ""),
        "5 is never on a whisper",
    );
    says(
        "whisper-neighbors",
        &with([clue(ClueKind::Whisper, five)], ""),
        "If it were 4 or 6",
    );
    says(
        "whisper-polarity",
        &with([clue(ClueKind::Whisper, five)], "r1c1=2"),
        "alternate low and high",
    );
    says(
        "kropki-dot",
        &with([clue(ClueKind::BlackDot, "r1c1 r1c2")], ""),
        "12, 24, 36 or 48",
    );
    says(
        "xv-pair",
        &with([clue(ClueKind::X, "r1c1 r1c2")], "r1c1=3"),
        "Place 7 in r1c2",
    );
    says(
        "renban-range",
        &with([clue(ClueKind::Renban, "r1c1 r1c2 r1c3")], "r1c1=2"),
        "123 or 234",
    );
    says(
        "clue-required-digit",
        &with([clue(ClueKind::Renban, five)], ""),
        "So it always has a 5",
    );
    says(
        "arrow-bounds",
        &with([arrow("r1c1", "r1c2 r1c3 r1c4")], ""),
        "at least 1 + 2 + 3 = 6",
    );
    says(
        "arrow-bounds",
        &with([arrow("r1c1 r1c2", "r2c1 r2c2")], ""),
        "at most 9 + 8 = 17",
    );
    says(
        "sandwich-ends",
        &with([sandwich(35)], ""),
        "takes seven cells",
    );
    says(
        "sandwich-filling",
        &with([sandwich(5)], "r1c1=1 r1c4=9"),
        "is 2+3",
    );
    says(
        "clue-innies-outies",
        &with(
            [
                clue(ClueKind::X, "r1c1 r1c2"),
                clue(ClueKind::X, "r1c3 r1c4"),
                clue(ClueKind::X, "r1c5 r1c6"),
                clue(ClueKind::X, "r1c7 r1c8"),
            ],
            "",
        ),
        "Place 5 in r1c9",
    );
    let apart = Setup {
        negatives: vec![Negative::Consecutive],
        ..Setup::default()
    };
    says(
        "forbidden-neighbors",
        &position(apart, "r1c1=5"),
        "4 or 6 cannot go there",
    );
}

#[test]
fn a_clue_with_no_technique_of_its_own_is_explained_by_those_for_any_clue() {
    let line = [clue(ClueKind::Between, "r1c1 r1c2 r1c3")];
    says(
        "clue-arrangement",
        &with(line.clone(), "r1c1=3 r1c3=6"),
        "346 or 356",
    );
    says("clue-arrangement", &with(line, ""), "cannot be 1 or 9");
}

#[test]
fn a_pill_bounds_the_last_cell_of_its_line() {
    let pill = with([arrow("r1c1 r1c2", "r2c1 r2c4")], "r2c1=5");
    says("arrow-bounds", &pill, "So r2c4 (green) is at least 6.");
}

#[test]
fn conflicts_are_named() {
    let named = |clue: Clue, givens| {
        let position = with([clue], givens);
        let conflicts = position.rules().conflicts(position.values());
        conflicts
            .into_iter()
            .map(|conflict| conflict.text.to_string())
            .collect::<Vec<_>>()
            .join("; ")
    };
    let thermo = || clue(ClueKind::Thermo, "r2c3 r2c2 r2c1");
    assert_eq!(
        named(thermo(), "r2c3=6 r2c2=4"),
        "the thermo at r2c3 falls from 6 to 4"
    );
    assert_eq!(
        named(thermo(), "r2c3=4 r2c1=5"),
        "the thermo at r2c3 has no room for 1 cell between its 4 and its 5"
    );
    assert_eq!(named(thermo(), "r2c3=4 r2c1=6"), "");
    assert_eq!(
        named(arrow("r1c1", "r1c2 r1c3"), "r1c1=9 r1c2=1 r1c3=2"),
        "the arrow at r1c1 adds up to 3, not 9"
    );
    assert_eq!(
        named(sandwich(5), "r1c1=1 r1c2=4 r1c3=9"),
        "the 5 sandwich in row 1 adds up to 4"
    );
    assert_eq!(
        named(sandwich(1), ""),
        "the 1 sandwich in row 1 cannot be filled"
    );
}

#[test]
fn a_malformed_clue_gets_one_sentence() {
    let refusal = |clue| {
        Puzzle::default()
            .with_rules(Setup {
                clues: vec![clue],
                ..Setup::default()
            })
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(clue(ClueKind::X, "r1c1 r3c3")),
        "the X between r1c1 and r3c3 must join two cells that share an edge"
    );
    assert_eq!(
        refusal(clue(ClueKind::Thermo, "r1c1 r1c2 r1c1")),
        "the thermo at r1c1 passes through r1c1 twice"
    );
    assert_eq!(
        refusal(clue(ClueKind::Arrow, "r1c1 r1c2")),
        "the arrow at r1c1 has no circle"
    );
}

#[test]
fn the_newer_rules_are_argued_forwards() {
    let numbered = |kind, number, cells| Clue {
        number: Some(number),
        ..clue(kind, cells)
    };
    let four = "r1c1 r1c2 r1c3 r1c4";
    let quadruple = Clue {
        digits: [1, 4].map(|digit| Digit::new(digit).unwrap()).into(),
        ..clue(ClueKind::Quadruple, "r1c1 r1c2 r2c1 r2c2")
    };
    let row = "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9";
    for (id, clue, givens, words) in [
        (
            "numbered-dot",
            numbered(ClueKind::Ratio, 4, "r1c1 r1c2"),
            "",
            "A ratio of 4 is always 14 or 28.",
        ),
        (
            "clone-twins",
            clue(ClueKind::Clone, "r1c1 r5c5"),
            "r1c1=3",
            "Place 3 in r5c5.",
        ),
        (
            "quadruple-digits",
            quadruple,
            "",
            "Remove 1 and 4 from the rest of box 1.",
        ),
        (
            "between-bounds",
            clue(ClueKind::Between, four),
            "r1c1=2 r1c4=6",
            "can only be 3, 4 or 5",
        ),
        (
            "between-bounds",
            clue(ClueKind::Between, four),
            "r1c1=7",
            "must leave two digits",
        ),
        (
            "lockout-bounds",
            clue(ClueKind::Lockout, four),
            "r1c1=2 r1c4=6",
            "can only be 1, 7, 8 or 9",
        ),
        (
            "entropic-groups",
            clue(ClueKind::Entropic, four),
            "r1c1=2",
            "r1c4 (blue) is low too.",
        ),
        (
            "region-sum-parts",
            clue(ClueKind::RegionSum, four),
            "",
            "r1c4 (green) is at least 6.",
        ),
        (
            "x-sum-digits",
            numbered(ClueKind::XSum, 6, row),
            "",
            "as in 2+4 or 3+1+2.",
        ),
    ] {
        says(id, &with([clue], givens), words);
    }
}
