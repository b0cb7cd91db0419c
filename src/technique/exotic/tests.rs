//! One example of each exotic pattern, and how it is explained.

use crate::grid::Cell;
use crate::technique::testing::step_of;

const FIREWORKS: &str =
    ".85.7...1.2...9.7.6.7...8...6.91.7...7.35.......768.421.2...5.7736.2..9...8..7..6";
const EXOCET: &str =
    "85.1...3962.953.78.93..865..3.5..7..27.81.34..6.374...91..3.86.342685917.86.91.23";
const SK_LOOP: &str =
    "2.....5...68.1..32.59.....439.18..2....9...7.68.3.2...5..7.1..997...8.1.8146..257";
const TRIDAGON: &str =
    "7.386...2....37.6..6.9.287389.32.7.6.726.83.93.6.7928.6..2..4.7..7.8..31...7...28";

#[test]
fn each_pattern_is_found() {
    let cases = [
        (
            "fireworks",
            FIREWORKS,
            "Triple Fireworks (8.4): remove 4 from r2c3",
        ),
        ("exocet", EXOCET, "Exocet (9.4): remove 5 from r9c1"),
        (
            "sk-loop",
            SK_LOOP,
            "SK Loop (9.4): remove 2 from r7c3; 3 from r8c5; 4 from r7c7; 7 from r2c6",
        ),
        (
            "tridagon",
            TRIDAGON,
            "Tridagon (9.4): remove 1, 4 and 5 from r2c3",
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
            "fireworks",
            FIREWORKS,
            "Triple Fireworks: (139)r2c3,r6c37 => r2c3<>4",
        ),
        (
            "exocet",
            EXOCET,
            "Exocet: (147)JE2:r12c3,r4c1,r9c1 => r9c1<>5",
        ),
        (
            "tridagon",
            TRIDAGON,
            "Tridagon: (145)b1p267,b2p348,b4p348,b5p357 using r2c3(89) => r2c3<>145",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(step_of(id, puzzle).notation(), expected);
    }
}

#[test]
fn an_exocet_accounts_for_every_cell_of_its_cross_lines() {
    let story_text = step_of("exocet", EXOCET).text().join("\n");
    assert!(story_text.contains("Row 9: r9c6 (already 1).\nColumn 9: r3c9 or r4c9."));
    assert!(story_text.contains("It cannot be in r3c1, r3c2, r3c3, r4c3 or r9c3"));
    assert!(story_text.contains("r4c2 is already 3.\nr9c2 is already 8."));
}

#[test]
fn an_sk_loop_states_its_candidates_and_counts_them() {
    let step = step_of("sk-loop", SK_LOOP);
    let story_text = step.text().join("\n");
    assert!(
        story_text.contains("r1c8 and r3c8 have only 6, 8 and 9. Count 6 and 8 with column 8.")
    );
    assert!(story_text.contains("6 + 4 is only just enough for its 10 cells"));
    assert!(story_text.contains("9 digits for 10 cells: a contradiction"));
    assert!(
        step.notation()
            .starts_with("SK Loop: (7=9)r2c7-(9=68)r13c8-(68=4)r7c8-")
    );
}

#[test]
fn each_case_of_a_tridagon_shows_the_letters_that_it_names() {
    let story = step_of("tridagon", TRIDAGON).story();
    let mut cases = 0;
    for frame in &story.frames {
        let text = frame.text.to_string();
        if !text.starts_with("Case") {
            continue;
        }
        cases += 1;
        assert!(text.ends_with("in one box: a contradiction."));
        let words: Vec<_> = text.split([' ', '\n', '.']).collect();
        let mut named = 0;
        for phrase in words.windows(3) {
            if let [letter, "in", name] = *phrase
                && let Some(cell) = Cell::parse(name)
            {
                assert_eq!(frame.badge_of(cell), letter.chars().next());
                named += 1;
            }
        }
        assert_eq!(named, 4, "{text}");
    }
    assert_eq!(cases, 4);
}
