//! One example of each fish, and how it is explained.

use crate::grid::{Candidate, Cell, Digit};
use crate::step::Role;
use crate::technique::testing::step_of;

const X_WING: &str =
    "....5.4.85.478..3..1..43.5.481..7..3...438...3.....847.4.3...8..6..24..92.587...4";
const SWORDFISH: &str =
    ".1.3..8928....1736.63...4151786...5..967.538.3....8..7.37...5..54.9....868......3";
const FINNED: &str =
    "1..56..8.5...4..12..4..13...4.1295737..854196951637248..54..7.137..1....41..75..9";
const SASHIMI: &str =
    ".518.726..6.1.2..5..2.5...1.253.41871..78.4528475216..2...759..5..9.872..792.35.8";
const MIXED: &str =
    "7.6.5.8.1185...6..34.816.75..367418.417928356.6.5314.7.7.16......1...5686.4.8.71.";

#[test]
fn line_fish_are_found_and_named() {
    let cases = [
        (
            "x-wing",
            X_WING,
            "X-Wing (3.2): remove 5 from r5c7, r6c4 and r7c7",
        ),
        (
            "swordfish",
            SWORDFISH,
            "Swordfish (3.8): remove 9 from r3c5, r4c5 and r4c7",
        ),
        (
            "jellyfish",
            "9..783..5..8.9137.173.569..38.975..17..6148.36.1328.5.43716.5...1.84..3.8..537..4",
            "Jellyfish (5.2): remove 2 from r2c2, r3c8, r7c8, r8c3 and r8c7",
        ),
        (
            "finned-x-wing",
            FINNED,
            "Finned X-Wing (4.3): remove 8 from r3c1",
        ),
        (
            "finned-x-wing",
            SASHIMI,
            "Sashimi X-Wing (4.3): remove 3 from r1c9 and r2c8",
        ),
        (
            "finned-swordfish",
            "247..398..68.92.439.3.8.26....2..37932.9.78.6796.38.24.32.79..86.98..43...13...9.",
            "Finned Swordfish (5.5): remove 5 from r9c7",
        ),
        (
            "finned-swordfish",
            "..2768...76.......8...1..671.4597.269.6482..125.6319.432.176..86......12...82.6..",
            "Sashimi Swordfish (5.5): remove 5 from r9c6",
        ),
        (
            "finned-jellyfish",
            ".1.63.7.5532.9..8..7.8.5.31..35...1.7.5.....814....5...67918.5.3...5.1.9951..387.",
            "Finned Jellyfish (6.0): remove 9 from r6c3",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}

#[test]
fn mixed_fish_rest_on_their_own_kinds_of_house() {
    let franken = step_of("franken-fish", MIXED);
    let mutant = step_of("mutant-fish", MIXED);
    assert_eq!(
        format!("{franken:?}"),
        "Finned Franken Swordfish (7.6): remove 2 from r7c9"
    );
    assert!(
        mutant.name().to_string().contains("Mutant") && mutant.basis().len() <= 4,
        "{mutant:?}"
    );
}

#[test]
fn an_x_wing_shows_base_then_cover_then_corners() {
    let story = step_of("x-wing", X_WING).story();
    let roles = |name| {
        story
            .frames
            .iter()
            .map(|frame| frame.role_of_cell(Cell::parse(name).unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(roles("r4c1"), [Some(Role::Base); 4]);
    assert_eq!(
        roles("r5c7"),
        [
            None,
            Some(Role::Focus),
            Some(Role::Focus),
            Some(Role::Focus)
        ]
    );
    let corner = Candidate::new(Cell::parse("r4c4").unwrap(), Digit::new(5).unwrap());
    let marks = story
        .frames
        .iter()
        .map(|frame| frame.role_of_candidate(corner));
    assert!(marks.eq([Role::Base, Role::Base, Role::Focus, Role::Focus].map(Some)));
}

#[test]
fn steps_are_written_as_the_forums_do() {
    let cases = [
        ("x-wing", X_WING, r"X-Wing: 5 r48\c47 => r57c7,r6c4<>5"),
        (
            "finned-x-wing",
            FINNED,
            r"Finned X-Wing: 8 c25\r37 fr2c2 => r3c1<>8",
        ),
        (
            "mutant-fish",
            MIXED,
            r"Finned Mutant Swordfish: 2 r4c37\r37b4 fr4c9 => r7c9<>2",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(step_of(id, puzzle).notation(), expected);
    }
}

#[test]
fn a_swordfish_shows_what_one_more_digit_would_break() {
    let step = step_of("swordfish", SWORDFISH);
    let text = step.text();
    assert!(text[3].starts_with("To see why, suppose r3c5 (green) were 9."));
    assert!(text[3].ends_with("Row 2: r2c3.\nRow 6: r6c7.\nRow 9: r9c3 or r9c7."));
    assert!(text[4].contains("columns 3 and 7 (blue), with room for only two 9s"));
    assert!(text[4].ends_with("need three: a contradiction."));
    let count = &step.story().frames[4];
    let role = |name| count.role_of_cell(Cell::parse(name).unwrap());
    assert_eq!(role("r1c3"), Some(Role::Focus));
    assert_eq!(role("r2c5"), None);
}

#[test]
fn a_finned_x_wing_names_its_cells_for_the_case_with_no_fin() {
    let text = step_of("finned-x-wing", SASHIMI).text();
    assert!(
        text[3].starts_with("If the fin is not 3, the two 3s take different rows: r1c5 and r2c7.")
    );
}

#[test]
fn a_mutant_fish_starts_with_its_idea_and_ends_with_the_count() {
    let text = step_of("mutant-fish", MIXED).text();
    assert!(text[0].starts_with("The idea is a count: three lines or boxes each need a 2"));
    assert!(
        text[4].ends_with("a contradiction.\nRow 3: r3c3 or r3c7.\nBox 4: r4c1, r4c2 or r6c3.")
    );
}
