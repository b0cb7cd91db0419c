//! Forcing proofs are sound, short, and told in order.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::Stalls;
use crate::generate::{Order, PuzzleKind};
use crate::grid::{Candidate, Values};
use crate::learn::bundled;
use crate::puzzle::Position;
use crate::solve::solutions;
use crate::step::{Fact, Family, Level, Rating, Step};
use crate::technique::testing::{check, setup, step_of};
use crate::technique::{Effort, Search, by_id, catalog};

const NISHIO: &str =
    "....9..269.2..63..4..2...1..2.8.....1...3...2.....4.9..1...8..5..63..1.775..4....";
const CHAINS: &str =
    "..65.1.8.2.........53.4....4.5..2....9.315.6....9..8.7....5.91.........8.7.1.84..";
const HARD: &str =
    ".7.4.5.89.....85...5..3..2.16.........5...2.........94.4..2..5...37.....52.3.1.7.";

/// Checks every step of a solve by singles and the given techniques alone, and returns the forcing ones.
fn solve_with(ids: &[&str], position: &Position, solution: Values) -> Vec<Step> {
    let left_out = catalog()
        .filter(|technique| technique.family != Family::Single && !ids.contains(&technique.id));
    let mut search = Search {
        left_out: left_out.collect(),
        ..Search::default()
    };
    let mut steps: Vec<_> = search.path(position).collect();
    assert!(steps.last().unwrap().outcome().is_solved());
    steps.retain(|step| step.technique.family == Family::Forcing);
    for step in &steps {
        check(step, &[solution]);
    }
    steps
}

#[test]
fn nishio_follows_one_digit() {
    let step = step_of("nishio", NISHIO);
    let digits = step.effect.remove.digits();
    assert_eq!(step.effect.remove.len(), 1);
    assert!(
        step.basis()
            .iter()
            .all(|fact| matches!(fact, Fact::House(_, digit) if digits.contains(*digit)))
    );
}

#[test]
fn forcing_chains_follow_every_way_of_a_cell_or_house() {
    for id in ["cell-forcing", "house-forcing"] {
        let step = step_of(id, CHAINS);
        let ways = match step.basis()[0] {
            Fact::Cell(cell) if id == "cell-forcing" => step.position.digits(cell).len(),
            Fact::House(house, digit) if id == "house-forcing" => {
                step.position.spots_in(house, digit).len()
            }
            other => panic!("{id} starts from {other:?}"),
        };
        assert_eq!(
            step.text()
                .concat()
                .matches(&format!(" of {ways}: suppose"))
                .count(),
            ways
        );
    }
}

#[test]
fn a_trial_names_its_contradiction_before_it_sets_out() {
    let step = step_of("nishio", NISHIO);
    assert_eq!(
        step.text()[0],
        "The idea: if r1c4 (red) were 1, box 1 (purple) would have no place for a 1."
    );
    assert_eq!(step.notation(), "Nishio: r1c4=1 -> no 1 in b1 => r1c4<>1");
}

#[test]
fn cases_name_their_common_result_first_and_are_written_as_a_kraken() {
    let technique = by_id("cell-forcing").unwrap();
    let position = Position::proper(&bundled::positions(technique)[0]);
    let step = Search::default().next_of(technique, &position).unwrap();
    assert!(step.text()[0].contains("The idea is to show that each case "));
    let Fact::Cell(cell) = step.basis()[0] else {
        panic!("{step:?} does not start from a cell")
    };
    let line = step.pattern.notation(&position, &step.effect);
    let branches: Vec<_> = line.split(" || ").collect();
    assert_eq!(branches.len(), position.digits(cell).len(), "{line}");
    for (branch, digit) in branches.iter().zip(position.digits(cell)) {
        assert!(branch.starts_with(&format!("({digit}")), "{line}");
    }
    assert!(line.contains('='), "{line}");
}

#[test]
fn a_long_proof_is_cut_short_but_keeps_its_end() {
    let (position, _) = setup(HARD);
    let steps = Search::default().all_of(by_id("forcing-net").unwrap(), &position);
    let step = steps.iter().max_by_key(|step| step.pattern.size()).unwrap();
    let line = step.pattern.notation(&position, &step.effect);
    let (start, end) = line
        .split_once(" -> ... -> ")
        .unwrap_or_else(|| panic!("{line}"));
    assert!(start.len() < 200 && start.is_ascii());
    assert!(end.starts_with("no ") || end.ends_with(" empty"), "{line}");
}

#[test]
fn nets_solve_a_hard_puzzle_with_short_proofs() {
    let (position, solution) = setup(HARD);
    let steps = solve_with(&["forcing-net", "nested-forcing"], &position, solution);
    assert!(steps.len() > 1);
    for step in steps
        .iter()
        .filter(|step| step.technique.id == "forcing-net")
    {
        assert_eq!(step.text().concat().matches("Contradiction:").count(), 1);
        assert!(
            step.basis().len() < 30,
            "{step:?} rests on {:?}",
            step.basis()
        );
    }
}

#[test]
fn a_net_is_moved_to_another_position_only_where_it_still_holds() {
    let puzzle = &bundled::graded(PuzzleKind::Killer, Level::Extreme)[0];
    let solution = *solutions(puzzle).only().unwrap();
    let path = Vec::from_iter(Search::default().path(&Position::proper(puzzle)));
    let (mut rechecked, mut refused) = (0, 0);
    for net in path.iter().filter(|it| it.technique.id == "forcing-net") {
        let positions = path.iter().map(|step| &*step.position);
        for position in positions.filter(|it| it.values() == net.position.values()) {
            match net.moved_to(position) {
                None => refused += 1,
                Some(moved) if !Arc::ptr_eq(&moved.pattern, &net.pattern) && rechecked < 20 => {
                    assert!(net.effect.covers(&moved.effect));
                    check(&moved, &[solution]);
                    rechecked += 1;
                }
                Some(_) => {}
            }
        }
    }
    assert!(rechecked > 0 && refused > 0, "{rechecked} and {refused}");
}

#[test]
fn a_search_that_goes_on_from_its_last_stalls_finds_the_same_nets_with_less_effort() {
    let puzzle = &bundled::graded(PuzzleKind::Killer, Level::Extreme)[0];
    let net = by_id("forcing-net").unwrap();
    let mut position = Position::proper(puzzle);
    Search::default().first_above(Rating(60), Rating(60), &mut position);
    let (mut going_on, mut afresh) = (Search::default(), Search::default());
    for _ in 0..6 {
        let step = going_on.next_of(net, &position).unwrap();
        afresh.stalls = Stalls::default();
        assert_eq!(step.effect, afresh.next_of(net, &position).unwrap().effect);
        step.effect.apply(&mut position);
    }
    let [less, more] = [going_on, afresh].map(|search| search.effort.milliseconds_spent());
    assert!(less < more, "{less} and {more}");
}

#[test]
fn every_inner_trial_is_closed() {
    let step = step_of("nested-forcing", HARD);
    assert!(step.notation().contains(" (by trial)"));
    let text = step.text().concat();
    let opened = text.matches("also suppose").count();
    assert!(opened > 0);
    assert_eq!(text.matches("has failed").count(), opened);
    assert_eq!(text.matches("Contradiction:").count(), opened + 1);
}

#[test]
fn a_killer_is_solved_and_its_unseen_sums_are_worked_out_first() {
    let order = Order {
        kind: PuzzleKind::Killer,
        ..Order::default()
    };
    let puzzle = (0..).find_map(|n| order.attempt(1, n)).unwrap();
    let position = Position::new(&puzzle);
    let solution = *solutions(&puzzle).only().unwrap();
    let mut unseen = 0;
    let ids = [
        "cage-last-cell",
        "cage-combinations",
        "cage-arrangement",
        "cell-forcing",
        "forcing-net",
        "nested-forcing",
    ];
    for step in solve_with(&ids, &position, solution) {
        let mut story = step.story();
        story.unfold();
        let text: String = story.frames.iter().map(|it| it.text.to_string()).collect();
        let is_house_total = |fact: &Fact| matches!(fact, Fact::Sum(sum) if sum.total == 45);
        let lists_houses = step.basis().iter().any(is_house_total);
        let aside = text.find("An aside");
        assert_eq!(aside.is_some(), lists_houses, "{text}");
        if lists_houses {
            assert!(aside < text.find("We know that"), "{text}");
            assert_ne!(step.premises(), step.basis());
            unseen += 1;
        }
        for premise in step.premises() {
            assert!(!is_house_total(&premise), "{premise:?}");
            if let Fact::Sum(sum) = premise {
                assert!(sum.holds_in(&solution), "{sum}");
            }
        }
    }
    assert!(unseen > 0);
}

#[test]
fn nothing_is_concluded_where_every_candidate_is_in_some_solution() {
    let puzzle = solutions(&HARD.parse().unwrap())
        .only()
        .unwrap()
        .to_string()
        .replace(['1', '2'], ".");
    let position = Position::new(&puzzle.parse().unwrap());
    for technique in catalog().filter(|technique| technique.family == Family::Forcing) {
        assert!(
            Search::default().all_of(technique, &position).is_empty(),
            "{}",
            technique.id
        );
    }
}

#[test]
fn a_position_with_a_wrong_digit_still_tells_its_stories() {
    let (start, solution) = setup(HARD);
    let is_wrong = |candidate: &Candidate| solution[candidate.cell] != Some(candidate.digit);
    let mut told = 0;
    for wrong in start.candidates().iter().filter(is_wrong).step_by(25) {
        let mut position = start.clone();
        position.place(wrong);
        for technique in catalog().filter(|technique| technique.family == Family::Forcing) {
            told += Search::default()
                .next_of(technique, &position)
                .iter()
                .filter(|step| step.text().len() > 1)
                .count();
        }
    }
    assert!(told > 10);
}

#[test]
fn a_canceled_search_finds_nothing() {
    let effort = Effort::default().until(&Arc::new(AtomicBool::new(true)));
    let mut search = Search {
        effort,
        ..Search::default()
    };
    assert!(
        search
            .next_of(by_id("nested-forcing").unwrap(), &setup(HARD).0)
            .is_none()
    );
}
