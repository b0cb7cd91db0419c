//! Drills: their questions, their verdicts and their variety.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::solve;
use crate::grid::{Digits, HouseKind};
use crate::learn::bundled;
use crate::learn::card::Card;
use crate::learn::drill::{Attempt, Drill, Guidance, Task};
use crate::learn::location::{StepLocation, digit_to_follow};
use crate::learn::verdict::Verdict;
use crate::solve::solutions;
use crate::technique::by_id;

fn example(id: &str, help: Guidance) -> Drill {
    let technique = by_id(id).unwrap();
    Drill::on(&bundled::positions(technique)[0], technique, help).unwrap()
}

#[test]
fn help_fades_from_the_pattern_shown_to_digit_lines_and_removals() {
    let tasks = |help| solve(&mut example("x-wing", help));
    assert_eq!(tasks(Guidance::Led), [Task::Remove]);
    assert!(matches!(
        tasks(Guidance::Prompted)[..],
        [Task::Pick(StepLocation::Houses(_)), Task::Remove]
    ));
    assert!(matches!(
        tasks(Guidance::Asked)[..],
        [
            Task::Digit,
            Task::Pick(StepLocation::Houses(_)),
            Task::Remove
        ]
    ));
    assert_eq!(tasks(Guidance::Alone), [Task::Remove]);
    assert!(!example("x-wing", Guidance::Alone).picture().has_picture());
}

#[test]
fn the_rule_of_45_is_drilled_as_a_region_and_its_sum() {
    let mut drill = example("innies-outies", Guidance::Alone);
    let everything = StepLocation::Region(HouseKind::Row.houses());
    assert!(matches!(
        drill.answer(&Attempt::Pick(everything), "it"),
        Verdict::Beside(_)
    ));
    let tasks = solve(&mut drill);
    let [Task::Pick(StepLocation::Region(_)), Task::Total(sum)] = tasks[..] else {
        panic!("{tasks:?}")
    };
    assert!(matches!(
        drill.answer(&Attempt::Total(sum.total + 1), "it"),
        Verdict::Wrong(..)
    ));
}

#[test]
fn a_wrong_digit_or_wrong_lines_cost_nothing() {
    let mut drill = example("x-wing", Guidance::Asked);
    let digit = digit_to_follow(&drill.step).unwrap();
    let other = (Digits::ALL - digit).first().unwrap();
    assert!(matches!(
        drill.answer(&Attempt::Digit(other), "it"),
        Verdict::Beside(_)
    ));
    assert!(matches!(
        drill.answer(&Attempt::Digit(digit), "it"),
        Verdict::Onward
    ));
    let Some(StepLocation::Houses(lines)) = StepLocation::of(&drill.step) else {
        panic!()
    };
    let half = StepLocation::Houses(lines.rest());
    assert!(matches!(
        drill.answer(&Attempt::Pick(half), "it"),
        Verdict::Beside(_)
    ));
    assert!(matches!(drill.task(), Task::Pick(_)));
}

#[test]
fn a_drill_tells_a_false_answer_from_an_unproven_one() {
    let solution = solutions(&bundled::positions(by_id("x-wing").unwrap())[0])
        .proper()
        .unwrap();
    let why = |is_true: bool| {
        let mut drill = example("x-wing", Guidance::Alone);
        let digits = drill.step.effect.remove.digits();
        let mut others = drill
            .step
            .position
            .candidates()
            .iter()
            .filter(|other| !digits.contains(other.digit));
        let candidate = others
            .find(|other| (solution[other.cell] == Some(other.digit)) == is_true)
            .unwrap();
        let Verdict::Wrong(why, _) = drill.answer(&Attempt::Remove(candidate.into()), "X-Wing")
        else {
            panic!("accepted")
        };
        why
    };
    assert!(
        why(true).contains("has to stay") && why(false).contains("but X-Wing does not show it")
    );
}

#[test]
fn answers_lie_all_over_the_grid() {
    let mut rng = Rng::with_seed(3);
    for id in [
        "last-digit",
        "hidden-single",
        "x-wing",
        "jellyfish",
        "single-innie-outie",
    ] {
        let answer = |_| {
            let drill = Drill::new(by_id(id).unwrap(), Guidance::Alone, &mut rng).unwrap();
            drill.step.effect.settled().cells().first()
        };
        let cells: BTreeSet<_> = (0..25).map(answer).collect();
        assert!(cells.len() >= 14, "{id}: {cells:?}");
    }
}

#[test]
fn a_flash_card_wants_each_combination_once() {
    let mut card = Card {
        sum: 8,
        size: 3,
        given: Vec::new(),
    };
    let mut give = |text| card.give(Digits::parse(text).unwrap());
    assert_eq!(
        give("124").unwrap_err().to_string(),
        "1+2+4 makes 7, not 8."
    );
    assert_eq!((give("125"), give("125")), (Ok(()), Ok(())));
    assert!(!card.is_done());
    card.give(Digits::parse("134").unwrap()).unwrap();
    assert!(card.is_done());

    let mut seen = Vec::new();
    let mut rng = Rng::with_seed(1);
    while let Some(card) = Card::draw(&seen, &mut rng) {
        seen.push(card);
    }
    assert_eq!(seen.len(), 20);
}
