//! Drills: their questions, what they say to a wrong answer, and their variety.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::solve;
use crate::grid::{Candidate, Cells, Digits};
use crate::learn::drill::{self, Guidance};
use crate::learn::exercise::Exercise;
use crate::learn::mastery::DrillOutcome::{Helped, Missed, Right};
use crate::learn::page::Answer;
use crate::learn::{bundled, card};
use crate::solve::solutions;
use crate::step::Role;
use crate::technique::{Search, by_id};

fn example(id: &str, help: Guidance) -> Exercise {
    let technique = by_id(id).unwrap();
    drill::on(&bundled::positions(technique)[0], technique, help).unwrap()
}

#[test]
fn help_fades_from_the_pattern_shown_to_nothing() {
    let answers = |help| solve(&mut example("x-wing", help));
    assert!(matches!(answers(Guidance::Led)[..], [Answer::Mark(_)]));
    assert!(matches!(
        answers(Guidance::Prompted)[..],
        [Answer::House(_), Answer::Mark(_)]
    ));
    assert!(matches!(answers(Guidance::Alone)[..], [Answer::Mark(_)]));
    assert!(example("x-wing", Guidance::Led).frame().has_picture());
    assert!(!example("x-wing", Guidance::Alone).frame().has_picture());
}

#[test]
fn the_rule_of_45_is_drilled_as_its_houses_and_their_sum() {
    let mut drill = example("innies-outies", Guidance::Alone);
    assert!(matches!(
        solve(&mut drill)[..],
        [Answer::House(_), Answer::Choice(_)]
    ));
    assert_eq!(drill.outcome(), Some(Right));
}

#[test]
fn any_instance_counts_and_one_who_sees_the_result_may_skip_the_picking() {
    let mut drill = example("hidden-single", Guidance::Prompted);
    let steps = Search::default().every_of(by_id("hidden-single").unwrap(), &drill.page().position);
    let own = drill.step().unwrap().effect.place;
    let other = steps.iter().find(|step| step.effect.place != own).unwrap();
    drill.answer(Answer::Place(other.effect.place.unwrap()));
    assert_eq!(
        (drill.outcome(), &drill.step().unwrap().effect),
        (Some(Right), &other.effect)
    );

    let mut drill = example("x-wing", Guidance::Prompted);
    for mark in drill.step().unwrap().effect.remove.iter() {
        drill.answer(Answer::Mark(mark));
    }
    assert_eq!(drill.outcome(), Some(Right));
}

#[test]
fn a_wrong_digit_is_shown_with_the_one_that_it_repeats_and_each_try_is_easier() {
    let mut drill = example("hidden-single", Guidance::Alone);
    let (position, right) = (
        drill.page().position.clone(),
        drill.step().unwrap().effect.place.unwrap(),
    );
    let repeat = (Digits::ALL - position.digits(right.cell)).first().unwrap();
    let wrong = Candidate::new(right.cell, repeat);

    drill.answer(Answer::Place(wrong));
    let correction = drill.correction.as_ref().unwrap();
    assert!(correction.why.to_string().contains("already has") && correction.placed == Some(wrong));
    assert!(
        (correction.cells - wrong.cell).is_subset(position.placed(repeat))
            && correction.cells.len() == 2
    );
    assert!(drill.frame().has_picture() && drill.outcome() == Some(Missed));

    for _ in 0..2 {
        drill.answer(Answer::Place(wrong));
    }
    assert_eq!(
        (drill.frame().role_of_cell(right.cell), drill.told_answer()),
        (Some(Role::Second), None)
    );
    drill.answer(Answer::Place(wrong));
    assert_eq!(drill.told_answer(), Some(Answer::Place(right)));
}

#[test]
fn a_wrong_pick_is_no_miss_and_a_true_digit_costs_nothing() {
    let mut drill = example("x-wing", Guidance::Prompted);
    let (position, right) = (
        drill.page().position.clone(),
        drill.question().unwrap().right.clone(),
    );
    let mut others = position.houses().iter().map(Answer::House);
    drill.answer(others.find(|house| !right.contains(house)).unwrap());
    assert!(drill.correction.is_some() && drill.page_index() == 0);
    solve(&mut drill);
    assert_eq!(drill.outcome(), Some(Helped));

    let mut drill = example("x-wing", Guidance::Alone);
    let solution = solutions(&bundled::positions(by_id("x-wing").unwrap())[0])
        .proper()
        .unwrap();
    let cell = position.empty().first().unwrap();
    drill.answer(Answer::Place(Candidate::new(cell, solution[cell].unwrap())));
    assert!(drill.correction.as_ref().unwrap().is_true);
    solve(&mut drill);
    assert_eq!(drill.outcome(), Some(Right));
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
            let drill = drill::of_technique(by_id(id).unwrap(), Guidance::Alone, &mut rng).unwrap();
            drill.step().unwrap().effect.settled().cells().first()
        };
        let cells: BTreeSet<_> = (0..25).map(answer).collect();
        assert!(cells.len() >= 14, "{id}: {cells:?}");
    }
}

#[test]
fn a_flash_card_wants_each_digit_of_its_combinations() {
    assert_eq!(card::deck(&mut Rng::with_seed(1)).len(), 20);
    let mut card = card::exercise((8, 3)).unwrap();
    let digits = |answer: &Answer| matches!(answer, Answer::Mark(mark) if Digits::parse("12345").unwrap().contains(mark.digit));
    let right = &card.question().unwrap().right;
    assert!(right.len() == 5 && right.iter().all(digits));
    solve(&mut card);
    assert_eq!(card.frame().text.to_string(), "8 is 1+2+5 or 1+3+4.");
    assert_eq!(Cells::len(card.page().marks.cells()), 3);
}
