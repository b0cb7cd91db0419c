use crate::technique::testing::step_of;

#[test]
fn each_coloring_is_found() {
    let cases = [
        (
            "simple-coloring",
            "82....1.97.5.18246.142..8.3.79.25.18.528.1..718..9.5245.1..4782.681724.524758..61",
            "Simple Coloring (5.4): remove 3 from r6c4",
        ),
        (
            "multi-coloring",
            "..6125.7.59.37..8.1....8..5.1..5.8..765...314..9.31.5.4..5......5..13.48.3..475..",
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
