//! Every rule, alone and mixed, against its plain definition: the generator, the validator, the solver and the hints.

use fastrand::Rng;

use super::*;
use crate::generate::Order;
use crate::grid::{Cell, Digit, Values};
use crate::plan::Planner;
use crate::rules::testing::{brute_force, holds};
use crate::rules::{Clue, ClueKind, Negative};
use crate::solve::solutions;
use crate::step::{Family, Step};
use crate::technique::testing::check;
use crate::technique::{Effort, Search, catalog, is_nested};

fn made(variant: Variant, size: Size, level: Option<Level>, seed: u64) -> Puzzle {
    let order = Order {
        variant: Some(variant),
        size,
        level,
        ..Order::default()
    };
    (0..order.most_attempts())
        .find_map(|n| order.attempt(seed, n))
        .unwrap_or_else(|| panic!("no {order}"))
}

/// A 6×6 solution with a few clues of many kinds, a circle of two cells, and at times the negative rules.
fn mix(rng: &mut Rng) -> (Setup, Values) {
    let mut setup = Setup {
        size: Size::Six,
        ..Setup::default()
    };
    let empty = Puzzle::default().with_rules(setup.clone()).unwrap();
    let solution = std::iter::repeat_with(|| base_rules::fill(&empty, rng))
        .flatten()
        .next()
        .unwrap();
    for variant in Variant::ALL {
        let mut clues = clues::draw(variant, empty.rules(), &solution, rng);
        rng.shuffle(&mut clues);
        setup.clues.extend(clues.into_iter().take(rng.usize(..2)));
    }

    let digit = |cell: Cell| solution[cell].unwrap().value();
    let cells: Vec<_> = setup.size.cells().iter().collect();
    let number = |pill: &[Cell]| 10 * digit(pill[0]) + digit(pill[1]);
    let is_arrow =
        |run: &&[Cell]| run[2..].iter().map(|&cell| digit(cell)).sum::<u8>() == number(run);
    let pill = (5..8).find_map(|length| cells.windows(length).find(is_arrow));
    setup.clues.extend(pill.map(|run| Clue {
        circle: run[..2].to_vec(),
        ..Clue::new(ClueKind::Arrow, run[2..].to_vec())
    }));

    let negative = Negative::ALL[rng.usize(..3)];
    if rng.bool() {
        setup.negatives.push(negative);
        for edge @ [one, other] in empty
            .rules()
            .edges()
            .filter(|&[one, other]| negative.forbids(digit(one), digit(other)))
        {
            let kind = match negative {
                Negative::Consecutive => ClueKind::WhiteDot,
                Negative::Ratio => ClueKind::BlackDot,
                Negative::Xv if digit(one) + digit(other) == 5 => ClueKind::V,
                Negative::Xv => ClueKind::X,
            };
            setup.clues.push(Clue::new(kind, edge));
        }
    }
    assert!(holds(&setup, &solution));
    (setup, solution)
}

fn some_of(solution: &Values, percent: u8, rng: &mut Rng) -> Values {
    Values::from_fn(|cell| solution[cell].filter(|_| rng.u8(..100) < percent))
}

/// Checks the hints as far as they go, and a few steps of other techniques on the way.
fn check_hints(start: &Position, solutions: &[Values]) -> Position {
    let brief = || Search {
        effort: Effort::milliseconds(30),
        ..Search::default()
    };
    let steps: Vec<_> = Search::default().within(2000).path(start).collect();
    for step in &steps {
        check(step, solutions);
    }
    for moment in steps.iter().step_by(steps.len() / 2 + 1) {
        for technique in catalog().filter(|technique| {
            matches!(
                technique.family,
                Family::Variant | Family::Chain | Family::Forcing | Family::Uniqueness
            )
        }) {
            // Where easier steps apply, a nested proof on a full grid is too loose for the checker.
            let is_checkable = |step: &&Step| !is_nested(step) || start.size() != Size::Nine;
            for step in brief()
                .all_of(technique, &moment.position)
                .iter()
                .filter(is_checkable)
                .take(4)
            {
                check(step, solutions);
            }
        }
    }
    steps.last().map_or(start.clone(), |step| step.outcome())
}

#[test]
fn a_small_variant_has_one_solution_and_needs_its_rule() {
    for variant in Variant::ALL
        .into_iter()
        .filter(|variant| variant.size().is_none())
    {
        let puzzle = made(variant, Size::Six, None, 1);
        let setup = puzzle.rules().setup();
        let all = brute_force(setup, &puzzle.givens, 2);
        assert_eq!(all.len(), 1, "{variant:?}");
        assert_ne!(
            brute_force(
                &Setup {
                    size: Size::Six,
                    ..Setup::default()
                },
                &puzzle.givens,
                2
            )
            .len(),
            1,
            "{variant:?}"
        );
        assert!(check_hints(&Position::proper(&puzzle), &all).is_solved());
    }
}

#[test]
fn every_variant_is_made_at_its_level_and_explained_and_planned_to_the_end() {
    for variant in Variant::ALL {
        let level = if variant == Variant::Four {
            Level::Easy
        } else {
            Level::Hard
        };
        let puzzle = made(variant, Size::Nine, Some(level), 2);
        assert_eq!(puzzle.rate().unwrap().rating.level(), level);
        let solution = solutions(&puzzle).proper().unwrap();
        assert!(holds(puzzle.rules().setup(), &solution), "{variant:?}");
        let start = Position::proper(&puzzle);
        assert!(check_hints(&start, &[solution]).is_solved());
        assert!(
            Planner::new(Search::default(), start.clone())
                .walkthrough(&start)
                .is_complete,
            "{variant:?}"
        );
    }
}

#[test]
fn in_a_mix_the_solver_and_the_validator_agree_with_the_definitions() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..60 {
        let (setup, solution) = mix(&mut rng);
        let mut givens = some_of(&solution, 35, &mut rng);
        let mut full = solution;
        if rng.bool() {
            let cell = setup.size.cell(rng.usize(..36)).unwrap();
            givens[cell] = Some(Digit::from_index(rng.usize(..6)));
            // Swapping two digits keeps every house, and so leaves only the clues to object.
            let swap = |digit| {
                if Some(digit) == givens[cell] {
                    solution[cell]
                } else if Some(digit) == solution[cell] {
                    givens[cell]
                } else {
                    Some(digit)
                }
            };
            full = Values::from_fn(|cell| swap(solution[cell]?));
        }
        let puzzle = Puzzle::classic(givens).with_rules(setup.clone()).unwrap();
        let count = match solutions(&puzzle) {
            Solutions::None => 0,
            Solutions::One(_) => 1,
            Solutions::Many(..) => 2,
        };
        assert_eq!(count, brute_force(&setup, &givens, 2).len());
        assert!(count == 0 || puzzle.rules().conflicts(&givens).is_empty());
        assert_eq!(
            puzzle.rules().conflicts(&full).is_empty(),
            holds(&setup, &full)
        );
    }
}

#[test]
fn in_a_mix_no_step_removes_any_solution() {
    const MOST: usize = 40;
    let mut rng = Rng::with_seed(4);
    let mut checked = 0;
    for _ in 0..25 {
        let (setup, solution) = mix(&mut rng);
        let givens = some_of(&solution, 15, &mut rng);
        let puzzle = Puzzle::classic(givens).with_rules(setup.clone()).unwrap();
        let all = match solutions(&puzzle) {
            Solutions::One(only) => vec![only],
            _ => brute_force(&setup, &givens, MOST),
        };
        if all.len() < MOST {
            check_hints(&Position::new(&puzzle), &all);
            checked += 1;
        }
    }
    assert!(checked > 15);
}

#[test]
fn the_solver_never_loses_the_grid_that_clues_were_drawn_on() {
    let mut rng = Rng::with_seed(7);
    let empty = Puzzle::default();
    for variant in Variant::ALL.into_iter().cycle().take(600) {
        let Some(solution) = base_rules::fill(&empty, &mut rng) else {
            continue;
        };
        let setup = Setup {
            clues: clues::draw(variant, empty.rules(), &solution, &mut rng),
            ..Setup::default()
        };
        let puzzle = Puzzle::classic(some_of(&solution, 25, &mut rng))
            .with_rules(setup)
            .unwrap();
        match count(&puzzle) {
            Some(Solutions::One(only)) => assert_eq!(only, solution),
            found => assert_ne!(found, Some(Solutions::None), "{puzzle:?}"),
        }
    }
}

#[test]
fn a_seed_gives_the_same_variant() {
    let [one, again, other] =
        [5, 5, 6].map(|seed| made(Variant::Thermo, Size::Nine, Some(Level::Easy), seed));
    assert!(one == again && one != other);
}
