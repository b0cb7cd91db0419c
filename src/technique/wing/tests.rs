use crate::grid::Cell;
use crate::step::Role;
use crate::technique::testing::step_of;

#[test]
fn each_wing_is_found() {
    let cases = [
        (
            "xy-wing",
            "7.6942..8....7592629..63..448..16..9.6..8914.1793246856..23..91..169....927451863",
            "XY-Wing (4.2): remove 5 from r4c3 and r5c3",
        ),
        (
            "xyz-wing",
            ".8.5219.3392746185..1983.42.3841.29.92.83...1.17269..88736925141..374829249158...",
            "XYZ-Wing (4.4): remove 7 from r5c7",
        ),
        (
            "w-wing",
            "6...483.1.831.2.6..14..7.82..8415296245..9138.6.283...4578.162..9...684.8.6..4.15",
            "W-Wing (4.4): remove 9 from r2c7, r2c9, r3c4 and r3c5",
        ),
        (
            "wxyz-wing",
            "6.....8..9..36.5..73..5.62.19.57..6...........8.146.92.7..2..84..1.34.....9.....6",
            "WXYZ-Wing (5.5): remove 1 from r1c6 and r2c6; 9 from r1c4 and r1c6",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}

#[test]
fn an_xy_wing_tells_both_cases_and_colors_its_parts() {
    let step = step_of(
        "xy-wing",
        "7.6942..8....7592629..63..448..16..9.6..8914.1793246856..23..91..169....927451863",
    );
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
