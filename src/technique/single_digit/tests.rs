//! Each pattern in one digit is found, written and explained.

use crate::technique::testing::step_of;

const SKYSCRAPER: &str =
    "73.2146.8..18752...82369.71153682.....4753182278491365.4.12.8..82.9...1..175.8.26";
const EMPTY_RECTANGLE: &str =
    "4..9.6..73.7.41.2..5.732.......1..8293862471521...7......27..4..4.16.2.86..4.8..3";
const OVERLAY: &str =
    ".6....3......3..1.3.87...2...4..9.739321.7.657..3..2...7...86..84..5......1.73.8.";

#[test]
fn each_shape_is_found() {
    let cases = [
        (
            "skyscraper",
            SKYSCRAPER,
            "Skyscraper (4.0): remove 5 from r3c7 and r7c8",
        ),
        (
            "two-string-kite",
            "6.....8..9..36.5..73..5.62.19.57..6...........8.146.92.7..2..84..1.34.....9.....6",
            "Two-String Kite (4.1): remove 2 from r1c3",
        ),
        (
            "two-string-kite",
            "95.....1.27..6...9.81..4.2..2..8.1..4.83172..1.524..7....6.84.184..7..62.1.4...87",
            "Grouped Two-String Kite (4.3): remove 5 from r3c7",
        ),
        (
            "turbot-fish",
            "1..56..8.5...4..12..4..13...4.1295737..854196951637248..54..7.137..1....41..75..9",
            "Turbot Fish (4.2): remove 2 from r7c6",
        ),
        (
            "empty-rectangle",
            EMPTY_RECTANGLE,
            "Empty Rectangle (4.3): remove 1 from r7c3",
        ),
        (
            "pattern-overlay",
            OVERLAY,
            "Pattern Overlay (7.8): remove 1 from r1c5",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}

#[test]
fn a_skyscraper_is_a_turbot_fish_but_rates_lower() {
    let puzzle = SKYSCRAPER;
    assert!(step_of("skyscraper", puzzle).rating < step_of("turbot-fish", puzzle).rating);
}

#[test]
fn steps_are_written_as_the_forums_do() {
    let cases = [
        (
            "skyscraper",
            SKYSCRAPER,
            "Skyscraper: (5)r1c8=r1c3-r8c3=r8c7 => r3c7,r7c8<>5",
        ),
        (
            "empty-rectangle",
            EMPTY_RECTANGLE,
            "Empty Rectangle: (1)r1c3=r1c7-r79c7=r7c9 => r7c3<>1",
        ),
        (
            "pattern-overlay",
            OVERLAY,
            "Pattern Overlay: (1)r1c5 fits no template of c17b8 => r1c5<>1",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(step_of(id, puzzle).notation(), expected);
    }
}

#[test]
fn an_overlay_says_what_takes_each_place() {
    let text = step_of("pattern-overlay", OVERLAY).text();
    assert!(text[0].starts_with("The idea: suppose r1c5 (green) is 1"));
    let expected = [
        "Box 8 (red) needs a 1, in r7c5 or r8c6.",
        "The 1 in r1c5 rules out r7c5.",
        "The 1 in r8c7 rules out r8c6.",
        "No place is left: a contradiction.",
    ];
    assert_eq!(text[3], expected.join("\n"));
}

#[test]
fn an_overlay_goes_back_for_each_choice() {
    let examples = include_str!("../../../puzzles/examples/pattern-overlay.ron");
    let first = examples
        .trim_start_matches('[')
        .split("\n),")
        .next()
        .unwrap();
    let story_text = step_of("pattern-overlay", &format!("{first})"))
        .text()
        .join("\n");
    assert!(story_text.contains("Try r7c5 first."));
    assert!(story_text.contains("Go back to row 7, and try r7c7."));
    assert_eq!(story_text.matches("a contradiction").count(), 2);
}
