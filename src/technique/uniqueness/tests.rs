//! One example of each uniqueness pattern, and the givens and cages that break one.

use crate::grid::Cells;
use crate::puzzle::{Position, Puzzle};
use crate::rules::Cage;
use crate::technique::testing::{setup, step_of};
use crate::technique::{Search, by_id};

const TYPE_1: &str =
    "...65.31913.9...565963.1.84..9..5.31.1..3.9..34.21967.45.7..193.7319.5..9.15.3..7";
const TYPE_3: &str =
    "435..698221938..67..79.2.3195...3.74.2.....957..5...16....3.7.9.9..6.14817.8..6.3";
const TYPE_6: &str =
    "3.5.49.68.6...39.....86...341.3.8.25.325.68..58.42..39251.843....3......64.7325.1";
const HIDDEN: &str =
    "....8..7.83.5.7..21.7..25.8.1...96..6.......7..36...4.3.17...599..31578657..9....";
const GRAVE: &str =
    "..2791684814563.7.697842..17...14.26.26.85147.412768.347.159.6.2694387151.56274..";

#[test]
fn each_type_is_found_and_named() {
    let cases = [
        (
            "unique-rectangle",
            TYPE_1,
            "Unique Rectangle Type 1 (4.5): remove 2 and 7 from r2c5",
        ),
        (
            "unique-rectangle",
            "6...38294.32.9......92..31.261753..9358...721794812..3.2....9......8..729.642..35",
            "Unique Rectangle Type 2 (4.5): remove 8 from r2c1, r2c9 and r3c9",
        ),
        (
            "unique-rectangle",
            TYPE_3,
            "Unique Rectangle Type 3 (4.8): remove 2 and 4 from r7c3",
        ),
        (
            "unique-rectangle",
            "93.6417.2.1..784.9.47..9.61.21...9.45749.2..63.....2.575....1984..18.527182795643",
            "Unique Rectangle Type 4 (4.5): remove 6 from r6c3 and r8c3",
        ),
        (
            "unique-rectangle",
            TYPE_6,
            "Unique Rectangle Type 6 (4.5): remove 6 from r4c3 and r6c7",
        ),
        (
            "unique-loop",
            "5326981476..234985489571..2.4.1625988.57492..92.385.7.2..81..5..5492.8161.8456.2.",
            "Unique Loop Type 1 (4.6): remove 3 and 7 from r7c3",
        ),
        (
            "unique-loop",
            "897..25..3519.62..426.5793.16..25.8.58376912427..1..5..385.4.12.126..4.5.452.18.3",
            "Unique Loop Type 2 (4.6): remove 6 from r7c7 and r9c1",
        ),
        (
            "unique-loop",
            ".97....515.3917..6816...97.378492..5..1..6.9.965..172475......9139.25...68.1.953.",
            "Unique Loop Type 3 (4.7): remove 8 from r7c7 and r8c7",
        ),
        (
            "unique-loop",
            "9....1.72...29.....42.....65.7..93188.91735.44135..7.96..9..28.....52...29.8....7",
            "Unique Loop Type 4 (4.6): remove 6 from r4c5 and r6c5",
        ),
        (
            "hidden-rectangle",
            HIDDEN,
            "Hidden Rectangle (4.8): remove 2 from r4c5",
        ),
        (
            "avoidable-rectangle",
            r#"{"givens": "3.5.49.6.......9.....86...341.....2...25.68...8.....392...84.....3.......4.73.5.1", "values": "3.5.49.68.6...39.....86...34173986259325.68..58642..39251.843....3......64.7325.1"}"#,
            "Avoidable Rectangle Type 1 (4.7): remove 7 from r6c7",
        ),
        (
            "avoidable-rectangle",
            r#"{"givens": "..2.7....75...8.32.1.2......2...4..71.45.79.39..6...4......3.5.43.7...89....6.3..", "values": "64237....7591486323182.6....2.9.4.671645879239..6...4...1..3.564367..289....6.3.."}"#,
            "Avoidable Rectangle Type 2 (4.7): remove 5 from r4c7 and r6c3",
        ),
        ("bug-plus-one", GRAVE, "BUG+1 (5.6): place 3 in r4c2"),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}

/// Does a step of the technique rest on `cells`, once the puzzle has a cage on `caged`?
fn rests_on(id: &str, cells: &str, text: &str, caged: &str) -> bool {
    let cells = Cells::parse(cells).unwrap();
    let caged = Cells::parse(caged).unwrap();
    let cage = Cage {
        sum: Some(setup(text).1.digits_in(caged).sum()),
        cells: caged,
    };
    let killer = text
        .parse::<Puzzle>()
        .unwrap()
        .with_cages(vec![cage])
        .unwrap();
    let steps = Search::default().all_of(
        by_id(id).unwrap(),
        &Position::new(&killer).assuming_unique(true),
    );
    steps.iter().any(|step| {
        step.pattern
            .assumes_unique()
            .is_some_and(|pattern| cells.is_subset(pattern))
    })
}

#[test]
fn a_cage_must_hold_both_swapped_cells_or_neither() {
    let puzzle = TYPE_1;
    let with_cage = |caged| rests_on("unique-rectangle", "r2c5 r2c7 r3c5 r3c7", puzzle, caged);
    assert!(with_cage("r2c7 r3c7"));
    assert!(!with_cage("r3c7 r3c8"));
}

#[test]
fn a_cage_can_break_a_bug() {
    let puzzle = GRAVE;
    assert!(rests_on("bug-plus-one", "r4c2", puzzle, "r1c3 r1c4"));
    assert!(!rests_on("bug-plus-one", "r4c2", puzzle, "r1c2 r1c3"));
}

#[test]
fn givens_cannot_be_swapped() {
    let (position, _) =
        setup("3.5.49.68.6...39.....86...34173986259325.68..58642..39251.843....3......64.7325.1");
    assert!(
        Search::default()
            .next_of(by_id("avoidable-rectangle").unwrap(), &position)
            .is_none()
    );
}

#[test]
fn steps_are_written_as_the_forums_do() {
    let cases = [
        (
            "unique-rectangle",
            TYPE_1,
            "Unique Rectangle Type 1: (27)r23c57 using r2c5(48) => r2c5<>27",
        ),
        (
            "unique-rectangle",
            TYPE_3,
            "Unique Rectangle Type 3: (68)r37c12 using r7c12(45) with r7c468(1245) => r7c3<>24",
        ),
        (
            "unique-rectangle",
            TYPE_6,
            "Unique Rectangle Type 6: (67)r46c37 using 6 in r46 => r4c3,r6c7<>6",
        ),
        (
            "hidden-rectangle",
            HIDDEN,
            "Hidden Rectangle: (27)r46c15 using 7 in r4,c5 => r4c5<>2",
        ),
        ("bug-plus-one", GRAVE, "BUG+1: (58+3)r4c2 => r4c2=3"),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(step_of(id, puzzle).notation(), expected);
    }
}

#[test]
fn a_rectangle_states_the_candidates_of_its_other_corners() {
    let text = step_of("unique-rectangle", TYPE_1).text();
    assert!(text[2].starts_with("r2c7, r3c5 and r3c7 can only be 2 or 7."));
}

#[test]
fn type_6_follows_one_corner_to_a_contradiction() {
    let text = step_of("unique-rectangle", TYPE_6).text();
    assert_eq!(
        text[4],
        "If r4c3 were 6, then r4c7 and r6c3 would both be 7, and row 6 would need its 6 in r6c7."
    );
    assert!(text[5].starts_with("Then all four cells would hold only 6 and 7: a contradiction."));
}
