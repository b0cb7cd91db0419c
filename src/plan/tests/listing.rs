//! The list of every step, and "why not?".

use super::*;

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
            .map(|row| {
                (
                    row.step.name().in_english(),
                    row.conclusion.clone(),
                    row.location.in_english(),
                )
            })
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
            assert!(
                row.location.to_string().contains("cage at r"),
                "{}",
                row.location
            );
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
        let is_duplicate = |chain: &Listed, other: &Listed| {
            other.step.rating < chain.step.rating && other.step.effect == chain.step.effect
        };
        chains
            .iter()
            .any(|chain| rows.iter().any(|other| is_duplicate(chain, other)))
    };
    assert!(bundled::positions(technique).into_iter().any(has_twin));
}

#[test]
fn a_filter_takes_digits_cells_and_names() {
    let (_, plan) = first_plan_that(|steps| steps[0].technique.id == "pointing");
    let step = &plan.steps[0];
    let gone = step.effect.remove.iter().next().unwrap();
    let other_digit = gone.digit.value() % 9 + 1;
    let admits = |text: String| Filter::new(&text).admits(step);
    assert!(admits(String::new()));
    assert!(admits(format!("POINT {} {}", gone.digit, gone.cell)));
    assert!(!admits(format!("point {other_digit}")));
    assert!(!admits("wing".into()));
}

#[test]
fn why_not_gives_a_listed_step_where_there_is_one_and_otherwise_a_run_or_a_supposition() {
    let puzzle = classics(Level::Expert, 1).next().unwrap();
    let start = stall(&puzzle);
    let solution = solution(&puzzle);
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
            assert!(position.has(candidate) && step.position.has_same_state(&position));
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
fn why_not_prefers_the_hints_to_a_step_harder_than_the_puzzle() {
    let puzzle = killers(Level::Easy, 1).next().unwrap();
    let mut start = Position::proper(&puzzle);
    PlayerMarks::Marks.refresh(&mut start);
    let solution = solution(&puzzle);
    let wrong = start
        .candidates()
        .iter()
        .filter(|wrong| solution[wrong.cell] != Some(wrong.digit));
    for candidate in wrong.step_by(60) {
        let steps = planner(&puzzle)
            .with_marks(PlayerMarks::Marks)
            .why_not(&start, candidate);
        let is_brief = steps.len() == 1 && steps[0].text().len() < 12;
        assert!(
            is_brief || steps.iter().all(|step| step.rating <= cost::PLAIN),
            "{steps:?}"
        );
    }
}
