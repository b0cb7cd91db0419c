use crate::step::Role;
use crate::technique::testing::step_of;

const WING: &str =
    ".38...2.446.52...7.....4.....52..4.9.4.6.7.2.2..4.53....48..7..7...42.18......94.";

#[test]
fn each_pattern_is_found_named_and_rated() {
    let cases = [
        (
            "sue-de-coq",
            "7.......1215.34....4...13.....9.5.733..218..6.9.3.7.....68...3....4.36.59..1.6..8",
            "Sue de Coq (6.6): remove 1 from r7c1; 4 from r4c3 and r6c3",
        ),
        (
            "aligned-exclusion",
            "154..36297261953..9834265715.2.4.1..3....2...8.9.3.2.54..36..5223...8..669.2.47..",
            "Aligned Pair Exclusion (6.2): remove 7 from r5c4",
        ),
        (
            "als-xz",
            "1..9.7..2..9..2..12.81.397...1796..5..783.1..6..21.7.8.1.3.8249...4215.74.2..9.13",
            "ALS-XZ (7.4): remove 3 from r4c1",
        ),
        ("als-xy-wing", WING, "ALS-XY-Wing (7.6): remove 1 from r5c1"),
        (
            "als-chain",
            "54.2.8.1...13.42.523.51764..2.1365..31.759.2..9548213..62871.5.1.3945.62.5.623..1",
            "ALS Chain (7.9): remove 9 from r1c9",
        ),
        (
            "death-blossom",
            "......349.84..9...9.74.....8....62....92.34....21....3.98..56.4...96.85.576......",
            "Death Blossom (7.8): remove 7 from r5c9",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}

#[test]
fn doubly_linked_sets_lock_all_their_other_digits() {
    let puzzle =
        "46.5.....7.1.8...5..57....9173.2..985468917239...7..4.35...89..6...5.3.......7.54";
    let (pair, chain) = (step_of("als-xz", puzzle), step_of("als-chain", puzzle));
    assert_eq!(
        (pair.name(), chain.name()),
        ("Doubly Linked ALS-XZ".into(), "ALS Loop".into())
    );
    assert_eq!(
        pair.effect.to_string(),
        "remove 2 from r7c3; 2, 8 and 9 from r8c3"
    );
    assert_eq!(pair.effect, chain.effect);
}

#[test]
fn a_stem_can_be_a_house_or_a_set() {
    let opening = |puzzle| step_of("death-blossom", puzzle).text().remove(0);
    let in_house = opening(
        "32.97..1.891.......571.29.3.7....1..935.1.2641.2....7.7.34.1.5.5.......121..56...",
    );
    assert!(in_house.starts_with("Row 5 must have its 7 in r5c4 or r5c6"));
    let in_set = opening(
        "..61....725.7..9..7...4...3..7..53...8.4.3.7....67148.3...1...4..9..4.38...3.75..",
    );
    assert!(in_set.ends_with("Just two of these digits are left out."));
}

#[test]
fn each_set_has_its_own_color_and_letter() {
    let story = step_of("als-xy-wing", WING).story();
    let last = story.frames.last().unwrap();
    assert_eq!(last.badges.len(), 6);
    for &(cell, letter) in &last.badges {
        assert_eq!(
            last.role_of_cell(cell),
            Some(Role::group(letter as usize - 'a' as usize))
        );
    }
}
