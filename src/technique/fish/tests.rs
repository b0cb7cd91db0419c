use crate::grid::Cell;
use crate::step::Role;
use crate::technique::testing::step_of;

#[test]
fn line_fish_are_found_and_named() {
    let cases = [
        (
            "x-wing",
            "....5.4.85.478..3..1..43.5.481..7..3...438...3.....847.4.3...8..6..24..92.587...4",
            "X-Wing (3.2): remove 5 from r5c7, r6c4 and r7c7",
        ),
        (
            "swordfish",
            ".1.3..8928....1736.63...4151786...5..967.538.3....8..7.37...5..54.9....868......3",
            "Swordfish (3.8): remove 9 from r3c5, r4c5 and r4c7",
        ),
        (
            "jellyfish",
            "9..783..5..8.9137.173.569..38.975..17..6148.36.1328.5.43716.5...1.84..3.8..537..4",
            "Jellyfish (5.2): remove 2 from r2c2, r3c8, r7c8, r8c3 and r8c7",
        ),
        (
            "finned-x-wing",
            "1..56..8.5...4..12..4..13...4.1295737..854196951637248..54..7.137..1....41..75..9",
            "Finned X-Wing (4.3): remove 8 from r3c1",
        ),
        (
            "finned-x-wing",
            ".518.726..6.1.2..5..2.5...1.253.41871..78.4528475216..2...759..5..9.872..792.35.8",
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
    let puzzle =
        "7.6.5.8.1185...6..34.816.75..367418.417928356.6.5314.7.7.16......1...5686.4.8.71.";
    let (franken, mutant) = (
        step_of("franken-fish", puzzle),
        step_of("mutant-fish", puzzle),
    );
    assert_eq!(
        format!("{franken:?}"),
        "Finned Franken Swordfish (7.6): remove 2 from r7c9"
    );
    assert!(
        mutant.name().contains("Mutant") && mutant.basis().len() <= 4,
        "{mutant:?}"
    );
}

#[test]
fn an_x_wing_shows_base_then_cover_then_corners() {
    let story = step_of(
        "x-wing",
        "....5.4.85.478..3..1..43.5.481..7..3...438...3.....847.4.3...8..6..24..92.587...4",
    )
    .story();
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
    assert_eq!(
        roles("r4c4"),
        [Role::Base, Role::Focus, Role::Evidence, Role::Evidence].map(Some)
    );
}
