use std::sync::atomic::Ordering;

use super::*;
use crate::grid::{Candidates, Cells, Puzzle, Values};
use crate::learn::bank;
use crate::solve::solutions;
use crate::step::{Effect, Family, Level, Rating};
use crate::technique::testing::{check, check_colors};
use crate::technique::{Cancel, Effort, Search, by_id, catalog};

fn classics(level: Level, count: usize) -> impl Iterator<Item = Puzzle> {
    bank::graded(false, level).into_iter().take(count)
}

fn killers(level: Level, count: usize) -> impl Iterator<Item = Puzzle> {
    bank::graded(true, level).into_iter().take(count)
}

fn planner(puzzle: &Puzzle) -> Planner {
    Planner::new(Search::default(), Position::proper(puzzle))
}

fn solution(puzzle: &Puzzle) -> Values {
    solutions(puzzle).proper().unwrap()
}

/// Where singles first run out.
fn stall(puzzle: &Puzzle) -> Position {
    let mut position = Position::proper(puzzle);
    Search::default().settle(&mut position);
    position
}

fn plans(mut planner: Planner, puzzle: &Puzzle) -> Vec<Plan> {
    let mut position = Position::proper(puzzle);
    let mut plans = Vec::new();
    while let Some(plan) = planner.next(&position) {
        position = plan.outcome();
        plans.push(plan);
    }
    plans
}

/// A bundled puzzle whose first plan passes `test`, with that plan.
fn first_plan_that(test: impl Fn(&[Step]) -> bool) -> (Puzzle, Plan) {
    let puzzles = classics(Level::Hard, 100).chain(classics(Level::Expert, 100));
    let mut planned = puzzles
        .filter_map(|puzzle| Some((puzzle.clone(), planner(&puzzle).next(&stall(&puzzle))?)));
    planned.find(|(_, plan)| test(&plan.steps)).unwrap()
}

fn work<'a>(steps: impl IntoIterator<Item = &'a Step>) -> usize {
    steps
        .into_iter()
        .filter(|step| !step.technique.is_routine)
        .count()
}

fn words_of(told: &Told) -> String {
    let frames = told
        .story
        .frames
        .iter()
        .map(|frame| frame.text.without_cues().to_string());
    frames.collect::<Vec<_>>().join(" ")
}

#[test]
fn plans_are_proven_end_at_their_first_digit_and_halve_the_steps() {
    let classics = classics(Level::Hard, 20)
        .chain(classics(Level::Expert, 15))
        .chain(classics(Level::Extreme, 3));
    let (mut planned_work, mut easiest_work) = (0, 0);
    for puzzle in classics
        .chain(killers(Level::Medium, 3))
        .chain(killers(Level::Hard, 3))
    {
        let solution = solution(&puzzle);
        let easiest: Vec<Step> = puzzle.steps().unwrap().collect();
        let ceiling = easiest
            .iter()
            .map(|step| step.rating)
            .fold(Rating(30), Rating::max);
        let mut position = Position::proper(&puzzle);
        for plan in plans(planner(&puzzle), &puzzle) {
            let placing = plan
                .steps
                .iter()
                .position(|step| step.effect.place.is_some());
            assert_eq!(placing, Some(plan.steps.len() - 1), "{plan:?}");
            for step in &plan.steps {
                assert!(
                    step.position.knows_the_same_as(&position),
                    "{step:?} starts elsewhere"
                );
                assert!(step.rating <= ceiling, "{step:?} is harder than {ceiling}");
                check(step, &[solution]);
                position = step.outcome();
            }
            planned_work += work(&plan.steps);
        }
        assert_eq!(*position.values(), solution);
        easiest_work += work(&easiest);
    }
    assert!(
        2 * planned_work <= easiest_work,
        "{planned_work} of {easiest_work}"
    );
}

#[test]
fn each_step_removes_something_that_a_later_one_reads() {
    for puzzle in classics(Level::Hard, 20).chain(classics(Level::Expert, 20)) {
        for plan in plans(planner(&puzzle), &puzzle) {
            for (place, step) in plan.steps[..plan.steps.len() - 1].iter().enumerate() {
                let later = plan.steps[place + 1..].iter();
                let read: Candidates = later.map(|later| later.reads(&step.position)).collect();
                assert!(
                    !(read & step.effect.remove).is_empty(),
                    "{step:?} is idle in {plan:?}"
                );
            }
        }
    }
}

#[test]
fn techniques_that_are_left_out_stay_out() {
    let (puzzle, plan) = first_plan_that(|steps| steps[0].technique.family == Family::Wing);
    let left_out = catalog()
        .filter(|technique| technique.family == Family::Wing)
        .collect();
    let search = Search {
        left_out,
        ..Search::default()
    };
    let without = plans(Planner::new(search, Position::proper(&puzzle)), &puzzle);
    let mut steps = without.iter().flat_map(|plan| &plan.steps);
    assert!(
        steps.all(|step| step.technique.family != Family::Wing),
        "{plan:?}"
    );
    assert!(without.last().unwrap().outcome().is_solved());
}

#[test]
fn a_plan_holds_once_a_step_is_applied_or_its_needed_removals_are_made() {
    let (puzzle, plan) = first_plan_that(|steps| {
        let needed = || {
            steps[1..]
                .iter()
                .map(|step| step.reads(&steps[0].position))
                .collect::<Candidates>()
        };
        steps.len() > 2 && !(steps[0].effect.remove - needed()).is_empty()
    });
    let first = &plan.steps[0];
    let techniques = |steps: &[Step]| {
        steps
            .iter()
            .map(|step| step.technique.id)
            .collect::<Vec<_>>()
    };
    let read: Candidates = plan.steps[1..]
        .iter()
        .map(|step| step.reads(&first.position))
        .collect();
    let mut by_hand = first.position.clone();
    by_hand.remove(&(first.effect.remove & read));
    for position in [first.outcome(), by_hand] {
        let rest = planner(&puzzle).resume(&plan, &position).unwrap();
        assert_eq!(techniques(&rest.steps), techniques(&plan.steps[1..]));
        assert_eq!(rest.digit(), plan.digit());
    }
    assert!(planner(&puzzle).resume(&plan, &plan.outcome()).is_none());
}

#[test]
fn other_hints_differ_until_they_run_out() {
    let puzzle = killers(Level::Medium, 1).next().unwrap();
    let position = stall(&puzzle);
    let mut planner = planner(&puzzle);
    let mut passed = vec![planner.next(&position).unwrap()];
    for _ in 0..3 {
        let other = planner.other(&position, &passed).unwrap();
        assert!(
            passed
                .iter()
                .all(|plan| plan.steps[0].effect != other.steps[0].effect)
        );
        other
            .steps
            .iter()
            .for_each(|step| check(step, &[solution(&puzzle)]));
        passed.push(other);
    }

    let mut last = Position::proper(&puzzle);
    solution(&puzzle)
        .placements()
        .skip(1)
        .for_each(|placed| last.place(placed));
    let only = planner.next(&last).unwrap();
    assert!(planner.other(&last, &[only]).is_none());
}

#[test]
fn easiest_first_gives_the_step_that_search_does() {
    let puzzle = classics(Level::Expert, 1).next().unwrap();
    let planned = plans(planner(&puzzle).in_order(HintOrder::EasiestFirst), &puzzle);
    let effects = planned
        .into_iter()
        .flat_map(|plan| plan.steps)
        .map(|step| step.effect);
    assert!(effects.eq(puzzle.steps().unwrap().map(|step| step.effect)));
}

#[test]
fn with_little_effort_it_gives_the_steps_so_far_and_when_canceled_none() {
    let puzzle = killers(Level::Extreme, 1).next().unwrap();
    let start = stall(&puzzle);
    let with = |effort| {
        Planner::new(
            Search {
                effort,
                ..Search::default()
            },
            start.clone(),
        )
        .next(&start)
    };
    let plan = with(Effort::milliseconds(1)).unwrap();
    plan.steps
        .iter()
        .for_each(|step| check(step, &[solution(&puzzle)]));

    let cancel = Cancel::default();
    cancel.store(true, Ordering::Relaxed);
    assert!(with(Effort::default().until(&cancel)).is_none());
}

#[test]
fn with_marks_that_know_the_sums_no_step_repeats_them() {
    for puzzle in killers(Level::Easy, 2).chain(killers(Level::Hard, 2)) {
        let mut start = Position::proper(&puzzle);
        Sight::Marks.refresh(&mut start);
        let walkthrough = planner(&puzzle).seeing(Sight::Marks).walkthrough(&start);
        assert!(walkthrough.is_complete);
        for Told { step, story, .. } in &walkthrough.steps {
            let shown = step.position.beyond_sums(step.position.cages());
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
                .any(|told| words_of(told).contains("y its sum"))
        );
    }
}

#[test]
fn a_cage_that_a_step_needs_is_cited_and_joins_its_proof() {
    let mut cited = 0;
    for puzzle in killers(Level::Medium, 8).chain(killers(Level::Hard, 8)) {
        let mut position = Position::proper(&puzzle);
        for told in planner(&puzzle).walkthrough(&position.clone()).steps {
            let effect = told.effect();
            assert_eq!(effect.news_to(&position), effect);
            if effect != told.step.effect {
                let extra = effect.without(&told.step.effect).remove.cells();
                let summed: Cells = told.basis().into_iter().map(|fact| fact.cells()).collect();
                assert!(extra.is_subset(summed));
                cited += usize::from(words_of(&told).starts_with("By "));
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
    let mut planner = planner(&puzzle).seeing(Sight::Notes(pair.reads(&pair.position)));
    let plan = planner.next(&pair.position).unwrap();
    let [told] = &planner.tell(&plan)[..] else {
        panic!("{plan:?}")
    };
    assert!(
        words_of(told).starts_with("You have noted"),
        "{}",
        words_of(told)
    );
    assert!(told.effect().covers(&pair.effect) && told.effect().place.is_some());
}

#[test]
fn without_marks_the_premises_are_scanned_for_and_nothing_is_removed() {
    let (puzzle, plan) = first_plan_that(|steps| steps[0].technique.id == "pointing");
    let unmarked = planner(&puzzle).seeing(Sight::Notes(Candidates::NONE));
    let told = unmarked.tell(&plan).remove(0);
    let text = words_of(&told);
    assert!(
        text.starts_with("Where can box") && text.contains("cannot be") && !text.contains("Remove"),
        "{text}"
    );
    assert_eq!(told.marks, told.step.reads(&told.step.position));

    for puzzle in classics(Level::Expert, 6).chain(killers(Level::Hard, 2)) {
        let mut planner = planner(&puzzle).seeing(Sight::Notes(Candidates::NONE));
        let walkthrough = planner.walkthrough(&Position::proper(&puzzle));
        walkthrough
            .steps
            .iter()
            .for_each(|told| check_colors(&told.story));
    }
}

#[test]
fn each_step_says_what_it_opens_up() {
    let (puzzle, plan) = first_plan_that(|steps| steps.len() == 2);
    let told = planner(&puzzle).tell(&plan);
    assert!(
        told[0]
            .opens
            .as_ref()
            .unwrap()
            .contains(&plan.steps[1].name())
    );
    assert!(
        told[1]
            .opens
            .as_ref()
            .unwrap()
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
        let level = |told: &Told| told.step.rating.level();
        let digit = walkthrough.steps[crux..]
            .iter()
            .position(|told| told.step.effect.place.is_some());
        let after = &walkthrough.steps[crux + digit.unwrap() + 1..];
        assert!(
            after
                .iter()
                .all(|told| level(told) < level(&walkthrough.steps[crux]))
        );
    }
}

#[test]
fn the_listing_has_every_technique_that_applies_best_first_and_no_two_rows_alike() {
    for puzzle in classics(Level::Extreme, 2).chain(killers(Level::Hard, 1)) {
        let position = stall(&puzzle);
        let rows = planner(&puzzle).listing(&position);
        assert_eq!(
            rows[0].step.effect,
            planner(&puzzle).next(&position).unwrap().steps[0].effect
        );

        let wordings: std::collections::HashSet<_> = rows
            .iter()
            .map(|row| (row.step.name(), row.conclusion.clone(), row.site.clone()))
            .collect();
        assert_eq!(wordings.len(), rows.len());

        let listed: Candidates = rows.iter().map(|row| row.step.effect.settled()).collect();
        for step in Search::default().all(&position) {
            assert!(
                (step.effect.settled() - listed).is_empty(),
                "{step:?} is missing"
            );
        }
        for row in rows
            .iter()
            .filter(|row| row.step.technique.id == "cage-combinations")
        {
            assert!(row.site.contains("cage at r"), "{}", row.site);
        }
    }
}

#[test]
fn a_harder_pattern_is_listed_though_an_easier_one_concludes_the_same() {
    let technique = by_id("als-chain").unwrap();
    let has_twin = |puzzle: Puzzle| {
        let rows = planner(&puzzle).listing(&Position::proper(&puzzle));
        let chains: Vec<_> = rows
            .iter()
            .filter(|row| row.step.technique == technique)
            .collect();
        assert!(!chains.is_empty());
        let is_twin = |chain: &Listed, other: &Listed| {
            other.step.rating < chain.step.rating && other.step.effect == chain.step.effect
        };
        chains
            .iter()
            .any(|chain| rows.iter().any(|other| is_twin(chain, other)))
    };
    assert!(bank::positions(technique).into_iter().any(has_twin));
}

#[test]
fn a_filter_takes_digits_cells_and_names() {
    let (_, plan) = first_plan_that(|steps| steps[0].technique.id == "pointing");
    let step = &plan.steps[0];
    let gone = step.effect.remove.iter().next().unwrap();
    let other_digit = gone.digit.value() % 9 + 1;
    let admits = |text: String| Filter::new(&text).admits(step);
    assert!(admits(String::new()) && admits(format!("POINT {} {}", gone.digit, gone.cell)));
    assert!(!admits(format!("point {other_digit}")) && !admits("wing".into()));
}

#[test]
fn why_not_gives_a_listed_step_where_there_is_one_and_otherwise_a_run_or_a_supposition() {
    let puzzle = classics(Level::Expert, 1).next().unwrap();
    let (start, solution) = (stall(&puzzle), solution(&puzzle));
    let rows = planner(&puzzle).listing(&start);
    let listed: Candidates = rows
        .iter()
        .map(|row| row.step.effect.refutes(&start))
        .collect();
    let is_false = |candidate: &Candidate| solution[candidate.cell] != Some(candidate.digit);
    let mut unlisted = 0;
    for candidate in start.candidates().iter().filter(is_false).step_by(2) {
        let steps = planner(&puzzle).why_not(&start, candidate);
        let mut position = start.clone();
        for step in &steps {
            assert!(position.has(candidate) && step.position.knows_the_same_as(&position));
            check(step, &[solution]);
            position = step.outcome();
        }
        assert!(!position.has(candidate), "{candidate} is not explained");
        let is_forced = steps
            .iter()
            .any(|step| step.technique.family == Family::Forcing);
        assert!(!(is_forced && listed.contains(candidate)), "{steps:?}");
        unlisted += usize::from(!listed.contains(candidate));
    }
    assert!(unlisted > 0);
}

#[test]
fn a_run_against_a_candidate_keeps_only_the_steps_that_it_needs() {
    let puzzle = classics(Level::Easy, 1).next().unwrap();
    let start = Position::proper(&puzzle);
    let path: Vec<Step> = puzzle.steps().unwrap().collect();
    let refuting = path.iter().enumerate().rev();
    let mut late = refuting.filter_map(|(place, step)| {
        Some((place, step.effect.refutes(&step.position).iter().next()?))
    });
    let (place, candidate) = late.next().unwrap();
    let left_out = catalog()
        .filter(|technique| !technique.is_routine)
        .collect();
    let steps = Planner::new(
        Search {
            left_out,
            ..Search::default()
        },
        start.clone(),
    )
    .why_not(&start, candidate);
    assert!(!steps.last().unwrap().outcome().has(candidate));
    assert!(steps.len() < place, "{steps:?}");
}

#[test]
fn a_true_candidate_has_no_explanation() {
    let puzzle = classics(Level::Hard, 1).next().unwrap();
    let start = Position::proper(&puzzle);
    let answer = solution(&puzzle)
        .placements()
        .find(|&answer| start.has(answer))
        .unwrap();
    assert!(planner(&puzzle).why_not(&start, answer).is_empty());
}

#[test]
fn rubbing_out_the_last_noted_removal_completes_a_step() {
    let (_, plan) = first_plan_that(|steps| steps[0].effect.remove.len() > 2);
    let step = &plan.steps[0];
    let noted: Vec<Candidate> = step.effect.remove.iter().take(2).collect();
    let completed = |rubbed: Candidate, notes: &[Candidate]| -> Option<Effect> {
        plan.completed_by(
            rubbed.into(),
            notes.iter().copied().collect(),
            &step.position,
        )
    };
    assert_eq!(completed(noted[0], &noted), None);
    assert_eq!(completed(noted[0], &noted[..1]), Some(step.effect.clone()));
}

#[test]
fn no_step_is_told_by_a_harder_name_than_it_needs() {
    for puzzle in classics(Level::Expert, 25) {
        for step in plans(planner(&puzzle), &puzzle)
            .into_iter()
            .flat_map(|plan| plan.steps)
        {
            let others = Search::default().every(&step.position, step.rating);
            let is_plainer = |other: &&Step| {
                other.effect == step.effect && cost::cost(other) < cost::cost(&step)
            };
            let plainer = others
                .iter()
                .find(is_plainer)
                .filter(|_| step.effect.place.is_none() && step.rating > cost::PLAIN);
            assert!(plainer.is_none(), "{step:?} is {plainer:?}");
        }
    }
}

#[test]
fn why_not_prefers_the_hints_to_a_step_harder_than_the_puzzle() {
    let puzzle = killers(Level::Easy, 1).next().unwrap();
    let mut start = Position::proper(&puzzle);
    Sight::Marks.refresh(&mut start);
    let solution = solution(&puzzle);
    let wrong = start
        .candidates()
        .iter()
        .filter(|wrong| solution[wrong.cell] != Some(wrong.digit));
    for candidate in wrong.step_by(60) {
        let steps = planner(&puzzle)
            .seeing(Sight::Marks)
            .why_not(&start, candidate);
        let is_brief = steps.len() == 1 && steps[0].text().len() < 12;
        assert!(
            is_brief || steps.iter().all(|step| step.rating <= cost::PLAIN),
            "{steps:?}"
        );
    }
}
