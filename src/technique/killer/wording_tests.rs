//! What killer steps say, in words and in the forums' notation.

use std::collections::HashMap;

use super::ENTRIES;
use super::testing::{Sketch, sketch};
use crate::learn::bundled;
use crate::puzzle::Position;
use crate::step::Step;
use crate::technique::{Search, by_id, testing};

fn checked(grid: &Sketch, id: &str) -> Step {
    let step = grid.step(id).unwrap();
    testing::check(&step, &[]);
    step
}

/// The story on one line, without the names of colors.
fn told(step: &Step) -> String {
    let frames = step.story().frames;
    let texts: Vec<_> = frames
        .iter()
        .map(|frame| frame.text.clone().without_cues().to_string())
        .collect();
    texts.join(" ").replace('\n', " ")
}

#[track_caller]
fn assert_says(step: &Step, phrase: &str) {
    let text = told(step);
    assert!(text.contains(phrase), "{phrase:?} is not in {text:?}");
}

#[test]
fn a_last_cell_is_one_line_of_arithmetic() {
    let grid = sketch(&[(15, "r1c1 r1c2 r1c3")])
        .place("r1c1", "2")
        .place("r1c2", "6");
    let step = checked(&grid, "cage-last-cell");
    assert_eq!(
        told(&step),
        "The 15 cage at r1c1 already holds 2 and 6, so r1c3 is 15 - 2 - 6 = 7. Place 7 in r1c3."
    );
    assert_eq!(
        step.notation(),
        "Last Cell of a Cage: 15(3) r1c123: r1c3 = 15-2-6 = 7 => r1c3=7"
    );
}

#[test]
fn a_fresh_cage_and_its_combinations_are_one_sentence() {
    let step = checked(&sketch(&[(17, "r1c1 r1c2")]), "cage-combinations");
    assert!(told(&step).starts_with("The 17 cage at r1c1 must be 8+9. No other digit fits."));
    assert_eq!(
        step.notation(),
        "Cage Combinations: 17(2) r1c12 = {89} => r1c12<>1234567"
    );
}

#[test]
fn a_cage_with_one_combination_clears_the_rest_of_its_house() {
    let grid = sketch(&[(29, "r1c1 r1c2 r1c4 r1c5")]).without("r1c3 r1c6 r1c7 r1c8 r1c9", "8");
    let step = checked(&grid, "cage-required-digit");
    assert_eq!(step.title(), "29 Cage = 5+7+8+9");
    assert_says(
        &step,
        "must be 5+7+8+9. Those cells lie in row 1. Remove 5, 7 and 9 from the rest of row 1.",
    );
    assert!(
        step.notation()
            .contains("29(4) r1c1245 = {5789} locks 5,7,9 in r1 =>")
    );
}

#[test]
fn innies_show_their_arithmetic_and_why_they_differ() {
    let grid = sketch(&[(41, "r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8")]);
    let step = checked(&grid, "innies-outies");
    assert_says(
        &step,
        "Row 1 totals 45. The cage inside makes 41. That leaves r1c1 + r1c9 = 45 - 41 = 4. \
         With no repeats in row 1, this hidden cage must be 1+3.",
    );
    assert!(
        step.notation()
            .contains("45 on r1: innies r1c19 = 4 = {13} =>")
    );
}

#[test]
fn outies_and_differences_have_their_notation() {
    let start = (10, "r1c1 r1c2 r1c3 r1c4");
    let grid = sketch(&[start, (39, "r1c5 r1c6 r1c7 r1c8 r1c9 r2c4")]);
    let line = checked(&grid, "single-innie-outie").notation();
    assert_eq!(line, "Single Outie: 45 on r1: outie r2c4 = 4 => r2c4=4");

    let grid = sketch(&[(20, start.1), (31, "r1c5 r1c6 r1c7 r1c8 r2c5")]);
    let line = checked(&grid, "innie-outie-difference").notation();
    assert!(line.contains("45 on r1: r2c5 = r1c9 + 6 with "), "{line}");
}

#[test]
fn a_split_names_the_side_that_it_goes_on_with() {
    let grid = sketch(&[
        (41, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7"),
        (20, "r1c8 r1c9 r2c8 r2c9"),
    ]);
    let step = checked(&grid, "cage-split");
    assert_says(
        &step,
        "The rest of the 20 cage at r1c8 is r2c8 + r2c9 = 20 - 4 = 16, for later.",
    );
    assert_says(&step, "the hidden cage r1c8 + r1c9 must be 1+3");
    let line = step.notation();
    assert!(
        line.contains("innies r1c89 = 4 = {13}; 20(4) r12c89 leaves r2c89 = 16"),
        "{line}"
    );
}

#[test]
fn bounds_say_when_they_go_by_candidates() {
    let grid = sketch(&[(14, "r1c1 r1c2 r1c3")]).without("r1c1 r1c2", "1389");
    let step = checked(&grid, "cage-bounds");
    assert_says(
        &step,
        "With the candidates left, r1c1 and r1c2 make at least 2 + 4 = 6",
    );
    assert!(step.notation().contains("14(3) r1c123 with min r1c12 = 6"));

    let step = checked(&sketch(&[(20, "r1c1 r1c2 r1c3")]), "cage-bounds");
    assert!(!told(&step).contains("candidates"));
}

#[test]
fn a_block_accounts_for_cells_outside_the_house() {
    let grid = sketch(&[(5, "r1c1 r1c2"), (15, "r1c4 r1c5 r2c5")]).only("r2c5", "89");
    let grid = grid.without("r1c4 r1c5", "6789");
    let steps = Search::default().all_of(by_id("blocked-combination").unwrap(), &grid.0);
    let step = steps.into_iter().next().unwrap();
    assert_says(&step, "r2c5 lies outside row 1, but can only be 8 or 9.");
    assert!(step.notation().contains("blocked by 5(2) r1c12 = {14/23}"));
}

#[test]
fn a_subset_accounts_for_cells_outside_the_house() {
    let grid = sketch(&[(14, "r1c1 r1c2 r2c1")])
        .only("r2c1", "9")
        .only("r1c9", "12");
    let grid = grid.without("r1c1 r1c2", "56789");
    let step = checked(&grid, "killer-subset");
    assert_says(&step, "r2c1 lies outside row 1, but can only be 9.");
    let line = step.notation();
    assert!(
        line.contains("1,2 in r1 shared by 14(3) r1c12,r2c1 = {149/239} and (12)r1c9"),
        "{line}"
    );
}

#[test]
fn different_steps_have_different_lines() {
    for entry in ENTRIES {
        let puzzle = &bundled::positions(&entry.technique)[0];
        let position = Position::proper(puzzle);
        let mut stories = HashMap::new();
        for step in Search::default().all_of(&entry.technique, &position) {
            let line = step.notation();
            assert!(line.is_ascii(), "{line}");
            let story = stories.entry(line).or_insert_with(|| told(&step));
            assert_eq!(*story, told(&step));
        }
        assert!(!stories.is_empty(), "{}", entry.technique.id);
    }
}
