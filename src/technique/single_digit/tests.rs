use crate::technique::testing::step_of;

#[test]
fn each_shape_is_found() {
    let cases = [
        (
            "skyscraper",
            "73.2146.8..18752...82369.71153682.....4753182278491365.4.12.8..82.9...1..175.8.26",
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
            "4..9.6..73.7.41.2..5.732.......1..8293862471521...7......27..4..4.16.2.86..4.8..3",
            "Empty Rectangle (4.3): remove 1 from r7c3",
        ),
        (
            "pattern-overlay",
            ".6....3......3..1.3.87...2...4..9.739321.7.657..3..2...7...86..84..5......1.73.8.",
            "Pattern Overlay (7.8): remove 1 from r1c5",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}

#[test]
fn a_skyscraper_is_a_turbot_fish_but_rates_lower() {
    let puzzle =
        "73.2146.8..18752...82369.71153682.....4753182278491365.4.12.8..82.9...1..175.8.26";
    assert!(step_of("skyscraper", puzzle).rating < step_of("turbot-fish", puzzle).rating);
}
