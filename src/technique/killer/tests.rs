//! What each killer technique finds, on grids sketched with a few cages.

use super::ENTRIES;
use super::testing::{Sketch, cells, digits, sketch};
use crate::generate::{Order, PuzzleKind};
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::rules::{Combination, Sum};
use crate::solve::solutions;
use crate::step::{Level, Step};
use crate::technique::{Search, testing};

#[test]
fn the_last_cell_is_the_sum_less_the_rest() {
    let grid = sketch(&[(15, "r1c1 r1c2 r2c1")])
        .place("r1c1", "2")
        .place("r1c2", "6");
    grid.expect("cage-last-cell", "place 7 in r2c1", &["15 - 2 - 6 = 7"]);
}

#[test]
fn an_innie_counts_cages_and_placed_digits() {
    let grid = sketch(&[(10, "r1c1 r1c2 r1c3 r1c4"), (21, "r1c5 r1c6 r1c7")]).place("r1c8", "5");
    grid.expect(
        "single-innie-outie",
        "place 9 in r1c9",
        &["10 + 21 = 31", "45 - 31 - 5 = 9"],
    );
}

#[test]
fn an_outie_may_touch_its_cage_at_a_corner() {
    let grid = sketch(&[
        (10, "r1c1 r1c2 r1c3 r1c4"),
        (39, "r1c5 r1c6 r1c7 r1c8 r1c9 r2c4"),
    ]);
    grid.expect("single-innie-outie", "place 4 in r2c4", &["49 - 45 = 4"]);
}

#[test]
fn crossing_houses_count_their_shared_cell_twice() {
    let corner = (25, "r1c1 r1c2 r1c3 r2c1 r3c1");
    let grid = sketch(&[
        corner,
        (30, "r1c4 r1c5 r1c6 r1c7 r1c8 r1c9"),
        (31, "r4c1 r5c1 r6c1 r7c1 r8c1 r9c1"),
    ]);
    grid.expect(
        "single-innie-outie",
        "place 4 in r1c1",
        &["twice", "90 - 86 = 4"],
    );
}

#[test]
fn combinations_say_why_the_others_are_out() {
    let grid = sketch(&[(10, "r1c1 r1c2")])
        .without("r1c1 r1c2", "59")
        .struck("r1c1 r1c2", "28");
    let phrases = [
        "With no candidate 9",
        "2+8 was ruled out earlier",
        "That leaves 3+7 or 4+6",
    ];
    grid.expect(
        "cage-combinations",
        "remove 1, 2 and 8 from r1c1 and r1c2",
        &phrases,
    );
}

#[test]
fn a_strike_still_holds_once_a_digit_is_placed() {
    let grid = sketch(&[(9, "r1c1 r1c2 r1c3")])
        .struck("r1c1 r1c2 r1c3", "135")
        .place("r1c1", "1");
    assert_eq!(
        grid.step("cage-combinations")
            .unwrap()
            .outcome()
            .digits_in(cells("r1c2 r1c3")),
        digits("26")
    );
}

#[test]
fn bounds_let_a_digit_repeat_only_between_strangers() {
    let grid = sketch(&[(14, "r1c1 r1c2 r1c3")]).without("r1c1 r1c2", "1389");
    grid.expect(
        "cage-bounds",
        "remove 9 from r1c3",
        &["2 + 4 = 6", "14 - 6 = 8"],
    );

    let grid = sketch(&[(0, "r9c1 r9c2")]).hidden(4, "r1c1 r5c5");
    assert_eq!(
        grid.step("cage-bounds")
            .unwrap()
            .outcome()
            .digits_in(cells("r1c1")),
        digits("123")
    );
    assert!(grid.step("cage-combinations").is_none());
}

#[test]
fn a_required_digit_leaves_its_house_or_is_placed() {
    let grid = sketch(&[(8, "r1c3 r1c4 r1c5")]);
    let rest = "remove 1 from r1c1, r1c2, r1c6, r1c7, r1c8 and r1c9";
    grid.expect(
        "cage-required-digit",
        rest,
        &["1+2+5 or 1+3+4", "Both have 1"],
    );
    grid.without("r1c3 r1c4", "1")
        .expect("cage-required-digit", "place 1 in r1c5", &[]);
}

#[test]
fn only_a_cage_of_nine_requires_digits_without_a_sum() {
    let eight = "r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7 r8c8";
    assert!(
        sketch(&[(0, &format!("{eight} r9c9"))])
            .without(eight, "4")
            .step("cage-required-digit")
            .is_some()
    );
    assert!(
        sketch(&[(0, eight)])
            .without(&eight[5..], "4")
            .step("cage-required-digit")
            .is_none()
    );
}

#[test]
fn a_split_notes_both_parts() {
    let grid = sketch(&[
        (41, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7"),
        (20, "r1c8 r1c9 r2c8 r2c9"),
    ]);
    let step = grid.step("cage-split").unwrap();
    assert_eq!(
        step.effect.sums,
        [
            Sum::new(cells("r1c8 r1c9"), 4),
            Sum::new(cells("r2c8 r2c9"), 16)
        ]
    );
    assert!(step.text().join(" ").contains("20 - 4 = 16"));
}

#[test]
fn a_hidden_cage_is_found_once_and_feeds_later_steps() {
    let grid = sketch(&[(41, "r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8")]);
    let step = grid.step("innies-outies").unwrap();
    assert_eq!(step.effect.sums, [Sum::new(cells("r1c1 r1c9"), 4)]);
    let grid = Sketch(step.outcome()).place("r1c1", "3");
    grid.expect("cage-last-cell", "place 1 in r1c9", &["r1c1 + r1c9 = 4"]);
    assert!(Sketch(step.outcome()).step("innies-outies").is_none());
}

#[test]
fn a_house_can_force_a_digit_on_a_cage() {
    let rest = "r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9";
    let step = sketch(&[(8, "r1c1 r1c2")])
        .without(rest, "3")
        .step("cage-house-overlap")
        .unwrap();
    assert_eq!(step.effect.remove.digits(), digits("1267"));
    assert_eq!(step.effect.struck.len(), 2);
    sketch(&[(0, "r1c1 r1c2 r2c1")]).without(rest, "3").expect(
        "cage-house-overlap",
        "remove 3 from r2c1",
        &[],
    );
}

#[test]
fn a_cell_sees_a_digits_spots_through_its_cage_and_its_box() {
    let grid = sketch(&[(0, "r5c9 r6c9 r6c8 r7c8")]).without("r1c9 r2c9 r3c9 r4c9 r7c9", "1");
    let phrases = [
        "sees all of them",
        "with r5c9 and r6c9",
        "with r8c9 and r9c9",
    ];
    grid.expect("claiming", "remove 1 from r7c8", &phrases);
    assert_eq!(grid.step("claiming").unwrap().rating.to_string(), "3.8");
}

#[test]
fn a_combination_must_fit_the_candidates() {
    let grid = sketch(&[(10, "r1c1 r1c2")]).without("r1c2", "7");
    grid.expect(
        "cage-arrangement",
        "remove 3 and 5 from r1c1; 5 from r1c2",
        &["no cell here is 5", "r1c2 would have to be 7"],
    );

    let grid = sketch(&[(8, "r1c1 r1c2 r1c3")])
        .only("r1c1", "25")
        .only("r1c2 r1c3", "12345");
    let step = grid.step("cage-arrangement").unwrap();
    assert_eq!(step.effect.remove.digits(), digits("34"));
    assert!(
        step.text()
            .join(" ")
            .contains("But r1c1 can only be 2 or 5, which leaves 1+2+5")
    );
}

#[test]
fn each_side_of_a_difference_limits_the_other() {
    let grid = sketch(&[
        (20, "r1c1 r1c2 r1c3 r1c4"),
        (31, "r1c5 r1c6 r1c7 r1c8 r2c5"),
    ]);
    let step = grid.step("innie-outie-difference").unwrap();
    let left = |cell| step.outcome().digits_in(cells(cell));
    assert_eq!((left("r1c9"), left("r2c5")), (digits("123"), digits("789")));
    assert!(
        step.text()
            .join(" ")
            .contains("51 - 45 = 6. So r2c5 is 6 more than r1c9")
    );
}

#[test]
fn parity_settles_the_last_cell() {
    let grid = sketch(&[(20, "r1c1 r1c2 r1c3 r1c4")])
        .only("r1c1", "137")
        .only("r1c2 r1c3", "2468");
    grid.expect(
        "cage-parity",
        "remove 2, 4, 6 and 8 from r1c4",
        &["must be odd"],
    );
}

#[test]
fn a_neighbor_blocks_only_what_it_sees() {
    let grid = |ten| sketch(&[(5, "r1c1 r1c2"), (10, ten)]);
    let step = grid("r1c4 r1c5 r1c6").step("blocked-combination").unwrap();
    assert_eq!(
        step.effect.remove,
        Candidates::of(cells("r1c4 r1c5 r1c6"), digits("67"))
    );
    assert!(
        step.text()
            .join(" ")
            .contains("needs 1 or 2, but 1+2+7 in the first would use up both in row 1")
    );
    assert!(grid("r1c4 r1c5 r2c5").step("blocked-combination").is_none());
}

#[test]
fn a_killer_pair_uses_up_its_digits() {
    let step = sketch(&[(5, "r1c1 r1c2")])
        .only("r1c9", "12")
        .step("killer-subset")
        .unwrap();
    assert_eq!(
        step.effect.remove,
        Candidates::of(cells("r1c3 r1c4 r1c5 r1c6 r1c7 r1c8"), digits("12"))
    );
}

#[test]
fn a_hidden_killer_pair_makes_each_member_take_its_share() {
    let grid = sketch(&[(12, "r1c1 r1c2")]).without("r1c3 r1c4 r1c5 r1c6 r1c7 r1c8", "89");
    let step = grid.step("hidden-killer-subset").unwrap();
    assert_eq!(step.outcome().digits_in(cells("r1c9")), digits("89"));
    assert_eq!(
        step.effect.struck,
        [Combination {
            cells: cells("r1c1 r1c2"),
            digits: digits("57")
        }]
    );
}

#[test]
fn a_strike_is_offered_only_if_it_leads_somewhere() {
    // The cell blocks 1+5+9, but the cage keeps every digit and requires none.
    let idle = sketch(&[(15, "r1c1 r1c2 r1c3")]).only("r1c9", "19");
    assert!(idle.step("blocked-combination").is_none());

    // The cell blocks 4+7+8, which leaves only combinations with a 9.
    let grid = sketch(&[(19, "r1c1 r1c2 r1c3")])
        .without("r1c1 r1c2 r1c3", "15")
        .only("r1c9", "47");
    let step = grid.step("blocked-combination").unwrap();
    assert!(step.effect.leaves_grid_unchanged() && grid.step("cage-required-digit").is_none());
    let after = Sketch(step.outcome());
    assert_eq!(
        after
            .step("cage-required-digit")
            .unwrap()
            .effect
            .remove
            .digits(),
        digits("9")
    );
    assert!(after.step("blocked-combination").is_none());
}

#[test]
fn nonsense_findings_do_no_harm() {
    let grid = sketch(&[(10, "r1c1 r1c2"), (200, "r2c1 r2c2")])
        .hidden(i32::MIN, "r3c1 r3c2")
        .hidden(i32::MAX, "r4c1")
        .hidden(7, "")
        .hidden(50, "r1c1 r2c4 r3c7 r4c2 r5c5 r6c8 r7c3 r8c6 r9c9 r9c1")
        .hidden(80, "r1c1 r1c2 r5c5")
        .struck("r1c1 r1c2", "123456789")
        .struck("", "")
        .place("r3c1", "5");
    let steps = ENTRIES
        .iter()
        .flat_map(|entry| Search::default().all_of(&entry.technique, &grid.0));
    let steps: Vec<Step> = steps.collect();
    assert!(!steps.is_empty());
    for step in &steps {
        testing::check(step, &[]);
    }
}

#[test]
fn paths_are_sound_and_never_repeat_a_finding() {
    let order = Order {
        kind: PuzzleKind::Killer,
        level: Some(Level::Hard),
        ..Order::default()
    };
    for puzzle in (0..).filter_map(|n| order.attempt(1, n)).take(8) {
        let solution = solutions(&puzzle).proper().unwrap();
        let mut position = Position::new(&puzzle);
        for step in Search::default().path(&position.clone()) {
            testing::check(&step, &[solution]);
            let known = position.findings();
            assert!(
                step.effect.sums.iter().all(|sum| !known.sums.contains(sum)),
                "{step:?}"
            );
            assert!(
                step.effect
                    .struck
                    .iter()
                    .all(|way| !known.struck.contains(way)),
                "{step:?}"
            );
            position = step.outcome();
        }
        assert!(position.is_solved());
    }
}
