//! Each pattern of almost locked sets is found, named and explained.

use crate::grid::Cells;
use crate::step::Role;
use crate::technique::testing::step_of;

const WING: &str =
    ".38...2.446.52...7.....4.....52..4.9.4.6.7.2.2..4.53....48..7..7...42.18......94.";
const SUE_DE_COQ: &str =
    "7.......1215.34....4...13.....9.5.733..218..6.9.3.7.....68...3....4.36.59..1.6..8";
const ALIGNED: &str =
    "154..36297261953..9834265715.2.4.1..3....2...8.9.3.2.54..36..5223...8..669.2.47..";
const XZ: &str =
    "1..9.7..2..9..2..12.81.397...1796..5..783.1..6..21.7.8.1.3.8249...4215.74.2..9.13";
const BLOSSOM: &str =
    "......349.84..9...9.74.....8....62....92.34....21....3.98..56.4...96.85.576......";

#[test]
fn each_pattern_is_found_named_and_rated() {
    let cases = [
        (
            "sue-de-coq",
            SUE_DE_COQ,
            "Sue de Coq (6.6): remove 1 from r7c1; 4 from r4c3 and r6c3",
        ),
        (
            "aligned-exclusion",
            ALIGNED,
            "Aligned Pair Exclusion (6.2): remove 7 from r5c4",
        ),
        ("als-xz", XZ, "ALS-XZ (7.4): remove 3 from r4c1"),
        ("als-xy-wing", WING, "ALS-XY-Wing (7.6): remove 1 from r5c1"),
        (
            "als-chain",
            "54.2.8.1...13.42.523.51764..2.1365..31.759.2..9548213..62871.5.1.3945.62.5.623..1",
            "ALS Chain (7.9): remove 9 from r1c9",
        ),
        (
            "death-blossom",
            BLOSSOM,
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
    let pair = step_of("als-xz", puzzle);
    let chain = step_of("als-chain", puzzle);
    assert_eq!(pair.name(), "Doubly Linked ALS-XZ");
    assert_eq!(chain.name(), "ALS Loop");
    assert_eq!(
        pair.effect.to_string(),
        "remove 2 from r7c3; 2, 8 and 9 from r8c3"
    );
    assert_eq!(pair.effect, chain.effect);
}

#[test]
fn a_stem_can_be_a_house_or_a_set() {
    let opening = |puzzle| step_of("death-blossom", puzzle).text().remove(1);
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
fn each_set_has_its_own_color() {
    let story = step_of("als-xy-wing", WING).story();
    let last = story.frames.last().unwrap();
    let size = |n| {
        Cells::ALL
            .filter(|cell| last.role_of_cell(cell) == Some(Role::group(n)))
            .len()
    };
    let sizes = [0, 1, 2].map(size);
    assert!(
        !sizes.contains(&0) && sizes.iter().sum::<usize>() == 6,
        "{sizes:?}"
    );
}

#[test]
fn steps_are_written_as_the_forums_do() {
    let cases = [
        (
            "sue-de-coq",
            SUE_DE_COQ,
            "Sue de Coq: (14568)r46c1, (168)r38c1, (457)r5c23 => r7c1<>1, r46c3<>4",
        ),
        (
            "aligned-exclusion",
            ALIGNED,
            "Aligned Pair Exclusion: (7)r5c4+(6789)r4c4 excluded by (67)r6c4,(78)r1c4,(79)r4c6 => r5c4<>7",
        ),
        (
            "als-xz",
            XZ,
            "ALS-XZ: (357=9)r257c1-(9=345)r6c236 => r4c1<>3",
        ),
        (
            "death-blossom",
            BLOSSOM,
            "Death Blossom: (5)r6c7-(5=127)r489c9 || (7)r6c7 || (9)r6c7-(9=127)r8c9,r9c79 => r5c9<>7",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(step_of(id, puzzle).notation(), expected);
    }
}

#[test]
fn sue_de_coq_says_which_house_holds_each_digit() {
    let story_text = step_of("sue-de-coq", SUE_DE_COQ).text().join("\n");
    assert!(story_text.starts_with("The idea: six cells of column 1 and box 4"));
    assert!(story_text.contains("every place for 1, 6 or 8 is in column 1"));
    assert!(story_text.contains("every place for 4, 5 or 7 is in box 4"));
}
