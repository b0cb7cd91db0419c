//! The checker must reject what does not follow.

use super::proof::{Claim, Flaw};
use super::step_of;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits};
use crate::learn::bundled;
use crate::puzzle::{Position, Puzzle};
use crate::rules::{Cage, Combination, Sum};
use crate::step::{Effect, Fact, Family};
use crate::technique::{Search, catalog};

const RECTANGLE: &str =
    "...65.31913.9...565963.1.84..9..5.31.1..3.9..34.21967.45.7..193.7319.5..9.15.3..7";
const GRAVE: &str =
    "..2791684814563.7.697842..17...14.26.26.85147.412768.347.159.6.2694387151.56274..";
const AVOIDABLE_GIVENS: &str =
    "3.5.49.6.......9.....86...341.....2...25.68...8.....392...84.....3.......4.73.5.1";
const AVOIDABLE_VALUES: &str =
    "3.5.49.68.6...39.....86...34173986259325.68..58642..39251.843....3......64.7325.1";

fn cells(text: &str) -> Cells {
    Cells::parse(text).unwrap()
}

fn candidate(cell: &str, digit: u8) -> Candidate {
    Candidate::new(Cell::parse(cell).unwrap(), Digit::new(digit).unwrap())
}

fn sum(place: &str, total: i32) -> Sum {
    Sum::new(cells(place), total)
}

fn caged(puzzle: Puzzle, cages: &[(Option<u8>, &str)]) -> Position {
    let cages = cages.iter().map(|&(sum, place)| Cage {
        sum,
        cells: cells(place),
    });
    Position::new(&puzzle.with_cages(cages.collect()).unwrap())
}

/// Rows 1 and 2 less four cages, which leaves r1c9 + r2c9 = 4.
fn two_innies(effect: Effect) -> Claim {
    let cages = [
        (Some(20), "r1c1 r1c2 r2c1 r2c2"),
        (Some(21), "r1c3 r1c4 r2c3 r2c4"),
        (Some(22), "r1c5 r1c6 r2c5 r2c6"),
        (Some(23), "r1c7 r1c8 r2c7 r2c8"),
    ];
    let position = caged(Puzzle::default(), &cages);
    let rows = cells("r1c1 r2c1")
        .iter()
        .map(|cell| Sum::new(position.cells(cell.row()), 45));
    let printed = position.cages().iter().filter_map(Cage::as_sum);
    Claim {
        basis: rows.chain(printed).map(Fact::Sum).collect(),
        position,
        effect,
        swappable: None,
    }
}

fn finding(sum: Sum) -> Effect {
    Effect {
        sums: vec![sum],
        ..Effect::default()
    }
}

#[test]
fn houses_less_cages_give_the_sum_of_the_innies() {
    assert_eq!(two_innies(finding(sum("r1c9 r2c9", 4))).prove(), Ok(()));
}

#[test]
fn the_rule_of_45_needs_every_house_and_cage() {
    let claim = two_innies(Effect::remove(candidate("r9c9", 3)));
    assert_eq!(claim.prove(), Ok(()));
    for dropped in 0..claim.basis.len() {
        let mut weaker = claim.clone();
        let fact = weaker.basis.remove(dropped);
        assert!(weaker.prove().is_err(), "{fact:?} is not needed");
    }
}

#[test]
fn a_false_conclusion_of_any_kind_is_rejected() {
    let one = candidate("r1c9", 1);
    let with_extra = Candidates::from(one) | candidate("r1c9", 9);
    let prove = |effect| two_innies(effect).prove();
    assert_eq!(
        prove(Effect::remove(with_extra)),
        Err(Flaw::UnprovenRemoval(one))
    );
    assert_eq!(prove(Effect::place(one)), Err(Flaw::UnprovenPlacement(one)));

    let wrong = sum("r1c9 r2c9", 5);
    assert_eq!(prove(finding(wrong)), Err(Flaw::UnprovenSum(wrong)));

    let struck = Combination {
        cells: cells("r1c9 r2c9"),
        digits: Digits::parse("13").unwrap(),
    };
    let strike = Effect {
        struck: vec![struck],
        ..Effect::default()
    };
    assert_eq!(prove(strike), Err(Flaw::UnprovenStrike(struck)));
}

#[test]
fn a_true_sum_counts_only_once_a_step_has_stated_it() {
    let innies = sum("r1c9 r2c9", 4);
    let mut claim = two_innies(Effect::remove(candidate("r1c9", 2)));
    claim.basis = vec![Fact::Sum(innies)];
    assert_eq!(claim.prove(), Err(Flaw::Unstated(innies)));

    claim.position.place(candidate("r3c9", 5));
    claim.position.learn(&[sum("r1c9 r2c9 r3c9", 9)], &[]);
    assert_eq!(claim.prove(), Ok(()));
}

#[test]
fn a_struck_combination_counts() {
    let mut claim = Claim {
        position: caged(Puzzle::default(), &[(Some(5), "r1c1 r1c2")]),
        basis: vec![Fact::Sum(sum("r1c1 r1c2", 5))],
        effect: Effect::remove(candidate("r1c1", 4)),
        swappable: None,
    };
    assert!(claim.prove().is_err());
    let struck = Combination {
        cells: cells("r1c1 r1c2"),
        digits: Digits::parse("14").unwrap(),
    };
    claim.position.learn(&[], &[struck]);
    assert_eq!(claim.prove(), Ok(()));
}

#[test]
fn only_a_named_cell_has_to_hold_a_digit() {
    let mut claim = two_innies(Effect::remove(candidate("r9c1", 7)));
    let bare = candidate("r9c2", 7);
    claim
        .position
        .remove(&(Candidates::of(bare.cell, Digits::ALL) - bare));
    assert!(claim.prove().is_err());
    claim.basis.push(Fact::Cell(bare.cell));
    assert_eq!(claim.prove(), Ok(()));
}

#[test]
fn no_example_of_a_killer_technique_proves_that_a_right_digit_goes() {
    for technique in catalog().filter(|technique| technique.family == Family::Killer) {
        let puzzle = &bundled::positions(technique)[0];
        let solution = crate::solve::solutions(puzzle).proper().unwrap();
        let step = Search::default()
            .next_of(technique, &Position::proper(puzzle))
            .unwrap();
        let mut claim = Claim::of(&step);
        let named = super::proof::sums_in(&claim.basis).next().unwrap().cells;
        let cell = (named & claim.position.empty()).first().unwrap();
        let right = Candidate::new(cell, solution[cell].unwrap());
        claim.effect.remove.insert(right);
        assert_eq!(claim.prove(), Err(Flaw::UnprovenRemoval(right)), "{step:?}");
    }
}

#[test]
fn a_cage_breaks_a_rectangle_unless_it_holds_a_whole_side() {
    let mut claim = Claim::of(&step_of("unique-rectangle", RECTANGLE));
    claim.position = caged(RECTANGLE.parse().unwrap(), &[(None, "r2c7 r3c7")]);
    assert_eq!(claim.prove(), Ok(()));
    claim.position = caged(RECTANGLE.parse().unwrap(), &[(Some(10), "r3c7 r3c8")]);
    assert!(matches!(claim.prove(), Err(Flaw::UnprovenRemoval(_))));
}

#[test]
fn a_rectangle_proves_nothing_without_its_swap() {
    let mut claim = Claim::of(&step_of("unique-rectangle", RECTANGLE));
    claim.swappable = None;
    assert!(matches!(claim.prove(), Err(Flaw::UnprovenRemoval(_))));
}

#[test]
fn a_bug_needs_the_right_digit_and_no_cage_across_it() {
    let claim = Claim::of(&step_of("bug-plus-one", GRAVE));
    let placed = claim.effect.place.unwrap();
    for digit in claim.position.digits(placed.cell) - placed.digit {
        let mut wrong = claim.clone();
        wrong.effect = Effect::place(Candidate::new(placed.cell, digit));
        assert!(matches!(wrong.prove(), Err(Flaw::UnprovenPlacement(_))));
    }
    let mut broken = claim;
    broken.position = caged(GRAVE.parse().unwrap(), &[(None, "r1c2 r1c3")]);
    assert_eq!(broken.prove(), Err(Flaw::UnprovenPlacement(placed)));
}

#[test]
fn a_swap_cannot_move_a_given() {
    let played = format!(r#"{{"givens": "{AVOIDABLE_GIVENS}", "values": "{AVOIDABLE_VALUES}"}}"#);
    let mut claim = Claim::of(&step_of("avoidable-rectangle", &played));
    claim.position = Position::new(&AVOIDABLE_VALUES.parse().unwrap());
    assert!(matches!(claim.prove(), Err(Flaw::UnprovenRemoval(_))));
}
