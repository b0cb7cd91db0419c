use crate::technique::testing::step_of;

#[test]
fn each_pattern_is_found() {
    let cases = [
        (
            "fireworks",
            ".85.7...1.2...9.7.6.7...8...6.91.7...7.35.......768.421.2...5.7736.2..9...8..7..6",
            "Triple Fireworks (8.4): remove 4 from r2c3",
        ),
        (
            "exocet",
            "85.1...3962.953.78.93..865..3.5..7..27.81.34..6.374...91..3.86.342685917.86.91.23",
            "Exocet (9.4): remove 5 from r9c1",
        ),
        (
            "sk-loop",
            "2.....5...68.1..32.59.....439.18..2....9...7.68.3.2...5..7.1..997...8.1.8146..257",
            "SK Loop (9.4): remove 2 from r7c3; 3 from r8c5; 4 from r7c7; 7 from r2c6",
        ),
        (
            "tridagon",
            "7.386...2....37.6..6.9.287389.32.7.6.726.83.93.6.7928.6..2..4.7..7.8..31...7...28",
            "Tridagon (9.4): remove 1, 4 and 5 from r2c3",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}
