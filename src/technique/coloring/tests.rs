//! Each coloring is found, written and explained.

use crate::technique::testing::step_of;

const SIMPLE: &str =
    "82....1.97.5.18246.142..8.3.79.25.18.528.1..718..9.5245.1..4782.681724.524758..61";
const MULTI: &str =
    "..6125.7.59.37..8.1....8..5.1..5.8..765...314..9.31.5.4..5......5..13.48.3..475..";

#[test]
fn each_coloring_is_found() {
    let cases = [
        (
            "simple-coloring",
            SIMPLE,
            "Simple Coloring (5.4): remove 3 from r6c4",
        ),
        (
            "multi-coloring",
            MULTI,
            "Multi-Coloring (5.7): remove 8 from r7c2",
        ),
        (
            "medusa",
            "6.....8..9..36.5..73..5.62.19.57..6..........58.146.9237..2..84..1.34.....9.....6",
            "3D Medusa (7.0): remove 9 from r8c9",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}

#[test]
fn steps_are_written_as_the_forums_do() {
    let cases = [
        (
            "simple-coloring",
            SIMPLE,
            "Simple Coloring: (3)r1c3,r2c4 / (3)r2c2,r6c3 => r6c4<>3",
        ),
        (
            "multi-coloring",
            MULTI,
            "Multi-Coloring: (8)r1c1 / (8)r1c2 + (8)r6c1 / (8)r6c2 => r7c2<>8",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(step_of(id, puzzle).notation(), expected);
    }
}

#[test]
fn a_coloring_says_its_goal_and_how_each_color_reaches_the_victim() {
    let story_text = step_of("simple-coloring", SIMPLE).text().join("\n");
    assert!(story_text.starts_with("The idea: find pairs of 3s"));
    assert!(story_text.contains("shares column 4 with r2c4"));
    assert!(story_text.contains("shares row 6 with r6c3"));
}
