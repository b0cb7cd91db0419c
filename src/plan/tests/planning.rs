//! Which steps a plan takes, and how it holds.

use super::*;

#[test]
fn plans_are_proven_end_at_their_first_digit_and_halve_the_steps() {
    let classics = classics(Level::Hard, 20)
        .chain(classics(Level::Expert, 15))
        .chain(classics(Level::Extreme, 3));
    let mut planned_work = 0;
    let mut easiest_work = 0;
    for puzzle in classics
        .chain(killers(Level::Medium, 3))
        .chain(killers(Level::Hard, 3))
    {
        let solution = solution(&puzzle);
        let easiest: Vec<Step> = puzzle.steps().unwrap().collect();
        let ceiling = easiest
            .iter()
            .map(|step| step.rating)
            .fold(cost::PLAIN, Rating::max);
        let mut position = Position::proper(&puzzle);
        for plan in plans(planner(&puzzle), &puzzle) {
            let placing = plan
                .steps
                .iter()
                .position(|step| step.effect.place.is_some());
            assert_eq!(placing, Some(plan.steps.len() - 1), "{plan:?}");
            for step in &plan.steps {
                assert!(
                    step.position.has_same_state(&position),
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
fn a_step_is_dropped_once_a_simpler_later_step_does_its_work() {
    let puzzle = "3x3::k:2560:3585:3585:4354:4354:4354:3843:1796:1796:2560:3585:4357:4870:4870:4870:3843:1799:1799:2560:4872:4357:4357:4105:4105:4105:4105:7946:6923:4872:4872:4357:6156:4109:4109:4109:7946:6923:6923:4872:6156:6156:6156:4622:7946:7946:6923:4111:4111:4111:6156:4368:4622:4622:7946:6923:5905:5905:5905:5905:4368:4368:4622:4626:3859:3859:1300:2069:2069:2069:4368:3862:4626:2839:2839:1300:5144:5144:5144:3862:3862:4626:".parse().unwrap();
    let plan = planner(&puzzle).next(&stall(&puzzle)).unwrap();
    for (place, step) in plan.steps[..plan.steps.len() - 1].iter().enumerate() {
        let later = plan.steps[place + 1..].iter();
        let read: Candidates = later.map(|later| later.reads(&step.position)).collect();
        assert!(
            step.effect.has_findings() || !(read & step.effect.remove).is_empty(),
            "{step:?} is idle in {plan:?}"
        );
    }
}

#[test]
fn a_pattern_that_removes_and_also_rules_out_a_combination_is_told_once() {
    let puzzle = "3x3::k:2048:2048:2048:2305:3842:5123:3844:5381:5381:5382:5382:2305:2305:3842:5123:3844:5381:5381:5382:3847:4360:4360:4360:5123:3844:4617:3594:5131:3847:4360:2316:2316:2316:4617:4617:3594:5131:3847:3847:5645:5645:5645:6414:6414:3594:5131:3343:3343:3600:3600:3600:4369:6414:3594:5131:3343:5394:5395:4369:4369:4369:6414:4372:5397:5397:5394:5395:1302:2839:2839:4372:4372:5397:5397:5394:5395:1302:2839:4120:4120:4120:".parse().unwrap();
    let plan = planner(&puzzle).next(&stall(&puzzle)).unwrap();
    let overlaps = plan
        .steps
        .iter()
        .filter(|step| step.technique.id == "cage-house-overlap");
    let bases: Vec<_> = overlaps.map(|step| step.basis()).collect();
    assert!(bases.len() > 1);
    for pair in bases.windows(2) {
        let is_retold = pair[0].iter().all(|fact| pair[1].contains(fact));
        assert!(!is_retold, "{pair:?} in {plan:?}");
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
    let mut by_hand = Position::clone(&first.position);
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
        for step in &other.steps {
            check(step, &[solution(&puzzle)]);
        }
        passed.push(other);
    }

    let mut last = Position::proper(&puzzle);
    for placed in solution(&puzzle).placements().skip(1) {
        last.place(placed);
    }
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
    for step in &plan.steps {
        check(step, &[solution(&puzzle)]);
    }

    let cancel = Cancel::default();
    cancel.store(true, Ordering::Relaxed);
    assert!(with(Effort::default().until(&cancel)).is_none());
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
            if step.effect.place.is_some() || step.rating <= cost::PLAIN {
                continue;
            }
            let others = Search::default().every(&step.position, step.rating);
            let is_plainer = |other: &&Step| {
                other.effect == step.effect && cost::cost(other) < cost::cost(&step)
            };
            let cheaper = others.iter().find(is_plainer);
            assert!(cheaper.is_none(), "{step:?} is {cheaper:?}");
        }
    }
}
