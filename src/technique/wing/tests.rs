//! Each wing is found, written and explained.

use crate::grid::Cell;
use crate::step::Role;
use crate::technique::testing::step_of;

const XY: &str =
    "7.6942..8....7592629..63..448..16..9.6..8914.1793246856..23..91..169....927451863";
const XYZ: &str =
    ".8.5219.3392746185..1983.42.3841.29.92.83...1.17269..88736925141..374829249158...";
const W: &str = "6...483.1.831.2.6..14..7.82..8415296245..9138.6.283...4578.162..9...684.8.6..4.15";
const WXYZ: &str =
    "6.....8..9..36.5..73..5.62.19.57..6...........8.146.92.7..2..84..1.34.....9.....6";

#[test]
fn each_wing_is_found() {
    let cases = [
        ("xy-wing", XY, "XY-Wing (4.2): remove 5 from r4c3 and r5c3"),
        ("xyz-wing", XYZ, "XYZ-Wing (4.4): remove 7 from r5c7"),
        (
            "w-wing",
            W,
            "W-Wing (4.4): remove 9 from r2c7, r2c9, r3c4 and r3c5",
        ),
        (
            "wxyz-wing",
            WXYZ,
            "WXYZ-Wing (5.5): remove 1 from r1c6 and r2c6; 9 from r1c4 and r1c6",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}

#[test]
fn an_xy_wing_tells_both_cases_and_colors_its_parts() {
    let step = step_of("xy-wing", XY);
    assert_eq!(
        step.text()
            .iter()
            .filter(|text| text.starts_with("If the pivot is"))
            .count(),
        2
    );
    let last = step.story().frames.pop().unwrap();
    let roles =
        ["r2c1", "r3c3", "r5c1", "r4c3"].map(|name| last.role_of_cell(Cell::parse(name).unwrap()));
    assert_eq!(
        roles,
        [Role::Base, Role::Focus, Role::Focus, Role::Target].map(Some)
    );
}

#[test]
fn steps_are_written_as_the_forums_do() {
    let cases = [
        (
            "xy-wing",
            XY,
            "XY-Wing: (5=8)r3c3-(8=3)r2c1-(3=5)r5c1 => r45c3<>5",
        ),
        (
            "xyz-wing",
            XYZ,
            "XYZ-Wing: (7=6)r4c9-(6=57)r5c68 => r5c7<>7",
        ),
        (
            "w-wing",
            W,
            "W-Wing: (9=5)r2c5-r1c4=r1c8-(5=9)r3c7 => r2c79,r3c45<>9",
        ),
        (
            "wxyz-wing",
            WXYZ,
            "WXYZ-Wing: (1=9)r1c5-(9=148)r3c346 loop => r12c6<>1, r1c46<>9",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(step_of(id, puzzle).notation(), expected);
    }
}

#[test]
fn the_last_frame_names_the_cells_that_lose_the_digit() {
    let last = step_of("xy-wing", XY).text().pop().unwrap();
    assert!(last.starts_with("Wherever that 5 is, r4c3 and r5c3 see it, and so cannot be 5."));
}
