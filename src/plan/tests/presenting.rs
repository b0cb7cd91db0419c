//! How plans are explained, to a player with marks, with notes or with neither.

use super::*;

#[test]
fn with_marks_that_know_the_sums_no_step_repeats_them() {
    for puzzle in killers(Level::Easy, 2).chain(killers(Level::Hard, 2)) {
        let mut start = Position::proper(&puzzle);
        PlayerMarks::Marks.refresh(&mut start);
        let walkthrough = planner(&puzzle)
            .with_marks(PlayerMarks::Marks)
            .walkthrough(&start);
        assert!(walkthrough.is_complete);
        for PresentedStep { step, story, .. } in &walkthrough.steps {
            let shown = step.position.excluded_by_cage_sums(step.position.cages());
            assert!(
                step.effect.remove.is_empty() || !(step.effect.remove - shown).is_empty(),
                "{step:?}"
            );
            check_colors(story);
        }
        assert!(
            walkthrough
                .steps
                .iter()
                .any(|presented| words_of(presented).contains("y its sum"))
        );
    }
}

#[test]
fn a_cage_that_a_step_needs_is_cited_and_joins_its_proof() {
    let mut cited = 0;
    for puzzle in killers(Level::Medium, 8).chain(killers(Level::Hard, 8)) {
        let mut position = Position::proper(&puzzle);
        for presented in planner(&puzzle).walkthrough(&position.clone()).steps {
            let effect = presented.effect();
            assert_eq!(effect.new_in(&position), effect);
            if effect != presented.step.effect {
                let extra = effect.without(&presented.step.effect).remove.cells();
                let summed: Cells = presented
                    .basis()
                    .into_iter()
                    .map(|fact| fact.cells(presented.step.position.rules()))
                    .collect();
                assert!(extra.is_subset(summed));
                cited += usize::from(words_of(&presented).starts_with("By "));
            }
            effect.apply(&mut position);
        }
        assert!(position.is_solved());
    }
    assert!(cited > 0);
}

#[test]
fn a_noted_pointing_pair_is_recalled_and_is_no_step() {
    let (puzzle, plan) =
        first_plan_that(|steps| steps.len() == 2 && steps[0].technique.id == "pointing");
    let pair = &plan.steps[0];
    let mut planner = planner(&puzzle).with_marks(PlayerMarks::Notes(Notes {
        center: pair.reads(&pair.position),
        ..Notes::default()
    }));
    let plan = planner.next(&pair.position).unwrap();
    let [presented] = &planner.present(&plan)[..] else {
        panic!("{plan:?}")
    };
    assert!(
        words_of(presented).starts_with("You have noted"),
        "{}",
        words_of(presented)
    );
    assert!(presented.effect().covers(&pair.effect) && presented.effect().place.is_some());
}

#[test]
fn without_marks_the_premises_are_scanned_for_and_nothing_is_removed() {
    let (puzzle, plan) = first_plan_that(|steps| steps[0].technique.id == "pointing");
    let unmarked = planner(&puzzle).with_marks(PlayerMarks::Notes(Notes::default()));
    let presented = unmarked.present(&plan).remove(0);
    let text = words_of(&presented);
    assert!(
        text.starts_with("Where can box") && text.contains("cannot be") && !text.contains("Remove"),
        "{text}"
    );
    assert_eq!(
        presented.marks,
        presented.step.reads(&presented.step.position)
    );

    for puzzle in classics(Level::Expert, 6).chain(killers(Level::Hard, 2)) {
        let mut planner = planner(&puzzle).with_marks(PlayerMarks::Notes(Notes::default()));
        let walkthrough = planner.walkthrough(&Position::proper(&puzzle));
        for presented in &walkthrough.steps {
            check_colors(&presented.story);
        }
    }
}

#[test]
fn each_step_says_what_it_opens_up() {
    let (puzzle, plan) = first_plan_that(|steps| steps.len() == 2);
    let presented = planner(&puzzle).present(&plan);
    assert!(
        presented[0]
            .opens
            .as_ref()
            .unwrap()
            .to_string()
            .contains(&plan.steps[1].name().to_string())
    );
    assert!(
        presented[1]
            .opens
            .as_ref()
            .unwrap()
            .to_string()
            .to_lowercase()
            .contains("single")
    );
}

#[test]
fn a_walkthrough_is_grouped_by_digit_and_names_its_crux() {
    let easy = classics(Level::Easy, 1).next().unwrap();
    let walkthrough = planner(&easy).walkthrough(&Position::proper(&easy));
    assert_eq!(
        walkthrough.passages(),
        [Passage::Singles(0..walkthrough.steps.len())]
    );
    assert_eq!(walkthrough.crux(), None);

    for puzzle in classics(Level::Expert, 5) {
        let walkthrough = planner(&puzzle).walkthrough(&Position::proper(&puzzle));
        let crux = walkthrough.crux().unwrap();
        let level = |presented: &PresentedStep| presented.step.rating.level();
        let digit = walkthrough.steps[crux..]
            .iter()
            .position(|presented| presented.step.effect.place.is_some());
        let after = &walkthrough.steps[crux + digit.unwrap() + 1..];
        assert!(
            after
                .iter()
                .all(|presented| level(presented) < level(&walkthrough.steps[crux]))
        );
    }
}

#[test]
fn corner_marks_show_where_a_digit_goes_but_not_what_a_cell_is() {
    for (technique, is_recalled) in [("pointing", true), ("naked-pair", false)] {
        let (puzzle, plan) =
            first_plan_that(|steps| steps.len() == 2 && steps[0].technique.id == technique);
        let first = &plan.steps[0];
        let corner = first.reads(&first.position);
        let player_marks = PlayerMarks::Notes(Notes {
            corner,
            ..Notes::default()
        });
        let presented = planner(&puzzle).with_marks(player_marks).present(&plan);
        assert_eq!(
            words_of(&presented[0]).starts_with("You have noted"),
            is_recalled,
            "{technique}"
        );
    }
}

#[test]
fn notes_that_a_hint_writes_agree_with_the_sums() {
    let mut settled = 0;
    for puzzle in killers(Level::Medium, 5) {
        let no_notes = PlayerMarks::Notes(Notes::default());
        let planner = planner(&puzzle).with_marks(no_notes);
        for plan in plans(planner.clone(), &puzzle) {
            let presented = planner.present(&plan);
            for count in 1..presented.len() {
                let (done, later) = presented.split_at(count);
                let notes = PresentedStep::notes_after(done, later, Candidates::NONE);
                let last = &done[count - 1].step;
                let barred = last.position.excluded_by_cage_sums(puzzle.cages());
                assert!((notes & barred).is_empty(), "{last:?}");
                for sum in last.premises_by_kind().sums {
                    if let Some(digits) = last.position.only_combination(sum) {
                        let others = Candidates::of(sum.cells, !digits);
                        assert!((notes & others).is_empty(), "{last:?}");
                        settled += 1;
                    }
                }
            }
        }
    }
    assert!(settled > 10, "{settled}");
}

#[test]
fn a_walkthrough_states_a_rule_once() {
    for puzzle in killers(Level::Medium, 3) {
        let walkthrough = planner(&puzzle).walkthrough(&Position::proper(&puzzle));
        let text = Vec::from_iter(walkthrough.steps.iter().map(words_of)).join(" ");
        assert_eq!(text.matches(" 1 to 9, ").count(), 1, "{text}");
    }
}

#[test]
fn a_hidden_cage_that_the_player_has_noted_is_not_worked_out_again() {
    let mut used = 0;
    for puzzle in killers(Level::Hard, 3) {
        for plan in plans(planner(&puzzle), &puzzle) {
            let mut noted = Effect::default();
            for step in &plan.steps {
                noted.sums.extend(&step.effect.sums);
            }
            let mut position = Position::clone(&plan.steps[0].position);
            noted.apply(&mut position);
            let again = planner(&puzzle).next(&position).unwrap();
            for (step, sum) in again
                .steps
                .iter()
                .flat_map(|step| noted.sums.iter().map(move |sum| (step, sum)))
            {
                assert!(!step.effect.sums.contains(sum), "{step:?}");
                used += usize::from(step.text().concat().contains(&format!("earlier: {sum}")));
            }
        }
    }
    assert!(used > 3, "{used}");
}
