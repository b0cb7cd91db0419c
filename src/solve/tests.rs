//! The tuned solvers against a plain one.

use fastrand::Rng;

use super::*;
use crate::generate::{Order, PuzzleKind};
use crate::grid::{Cell, Cells, Digit, Digits, HouseKind, Marks, Values};
use crate::puzzle::Position;
use crate::rules::testing::{self, brute_force};
use crate::rules::{Cage, Clue, ClueKind, Rules, Setup};
use crate::step::Level;

/// Up to two solutions, by trying every candidate of the tightest cell and asking the validator.
fn plain(puzzle: &Puzzle, position: &Position, found: &mut Vec<Values>) {
    if found.len() == 2 || !puzzle.rules().conflicts(position.values()).is_empty() {
        return;
    }
    let Some(cell) = position
        .empty()
        .iter()
        .min_by_key(|&cell| position.digits(cell).len())
    else {
        return found.push(*position.values());
    };
    for candidate in position.among(cell, Digits::ALL).iter() {
        let mut next = position.clone();
        next.place(candidate);
        plain(puzzle, &next, found);
    }
}

fn solves(grid: &Values, puzzle: &Puzzle) -> bool {
    let mut givens = puzzle.givens.placements();
    grid.filled() == Cells::ALL
        && puzzle.rules().conflicts(grid).is_empty()
        && givens.all(|given| grid[given.cell] == Some(given.digit))
}

/// Returns how many solutions both found.
fn compare(puzzle: &Puzzle) -> usize {
    let mut expected = Vec::new();
    plain(puzzle, &Position::new(puzzle), &mut expected);
    let general =
        general::solve(puzzle, Engine::Portable, u64::MAX, &mut Effort::default()).unwrap();
    let counted = count(puzzle, Effort::default()).unwrap();
    for found in [counted, general] {
        match found {
            Solutions::None => assert_eq!(expected, [], "{puzzle:?}"),
            Solutions::One(solution) => assert_eq!(expected, [solution], "{puzzle:?}"),
            Solutions::Many(one, other) => {
                assert!(
                    expected.len() == 2
                        && one != other
                        && solves(&one, puzzle)
                        && solves(&other, puzzle),
                    "{puzzle:?}"
                )
            }
        }
    }
    expected.len()
}

#[test]
fn classic_puzzles_with_givens_added_and_dropped_agree() {
    let mut rng = Rng::with_seed(1);
    let mut seen = [0; 3];
    for mut puzzle in (0..400).filter_map(|n| Order::default().attempt(1, n)) {
        for _ in 0..rng.u8(..3) {
            let cell = rng.choice(Cells::ALL.iter().collect::<Vec<_>>()).unwrap();
            puzzle.givens[cell] = if puzzle.givens[cell].is_some() {
                None
            } else {
                Digit::new(rng.u8(1..=9))
            };
        }
        seen[compare(&puzzle)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

/// Sparse grids take many guesses, and which two solutions are found depends on every one.
#[test]
fn every_processor_finds_the_same_classic_solutions() {
    let mut rng = Rng::with_seed(5);
    let mut seen = [0; 3];
    for mut puzzle in (0..20).filter_map(|n| Order::default().attempt(5, n)) {
        while !puzzle.givens.filled().is_empty() {
            let mut slipped = puzzle.clone();
            slipped.givens.0[rng.usize(..81)] = Digit::new(rng.u8(1..=9));
            for puzzle in [&puzzle, &slipped] {
                let found = Engine::best().run(Classic(puzzle));
                assert_eq!(found, Engine::Portable.run(Classic(puzzle)), "{puzzle:?}");
                match found {
                    Solutions::None => seen[0] += 1,
                    Solutions::One(_) => seen[1] += 1,
                    Solutions::Many(..) => seen[2] += 1,
                }
            }
            let given = rng.choice(puzzle.givens.filled().iter().collect::<Vec<_>>());
            puzzle.givens[given.unwrap()] = None;
        }
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn killers_of_every_shape_agree() {
    let mut rng = Rng::with_seed(2);
    let mut seen = [0; 3];
    for puzzle in killers(2, 150) {
        let solution = solutions(&puzzle).proper().unwrap();
        let givens = Values::from_fn(|cell| solution[cell].filter(|_| rng.u8(..100) < 35));
        let vary = |&cage: &Cage| match rng.u8(..100) {
            0 => Some(Cage {
                sum: cage.sum.map(|sum| sum + 1),
                ..cage
            }),
            1..30 => Some(Cage { sum: None, ..cage }),
            30..60 => None,
            _ => Some(cage),
        };
        let cages = puzzle.cages().iter().filter_map(vary).collect();
        seen[compare(&Puzzle::classic(givens).with_cages(cages).unwrap())] += 1;
    }
    assert!(seen.iter().all(|&count| count > 3), "{seen:?}");
}

fn killers(seed: u64, attempts: u64) -> impl Iterator<Item = Puzzle> {
    let order = Order {
        kind: PuzzleKind::Killer,
        ..Order::default()
    };
    (0..attempts).filter_map(move |n| order.attempt(seed, n))
}

#[test]
fn every_processor_finds_the_same_killer_solutions() {
    let mut rng = Rng::with_seed(6);
    let mut seen = [0; 3];
    for source in killers(6, 100) {
        let mut cages = source.cages().to_vec();
        rng.shuffle(&mut cages);
        if rng.u8(..3) == 0 {
            cages[0].sum = cages[0].sum.map(|sum| sum + 1);
        }
        cages.truncate(cages.len() - rng.usize(..10));
        let puzzle = source.with_cages(cages).unwrap();
        let [found, portably] = [Engine::best(), Engine::Portable].map(|engine| {
            general::solve(&puzzle, engine, u64::MAX, &mut Effort::default()).unwrap()
        });
        assert_eq!(found, portably, "{puzzle:?}");
        if let Solutions::Many(one, other) = found {
            assert_ne!(one, other, "{puzzle:?}");
            assert!(
                solves(&one, &puzzle) && solves(&other, &puzzle),
                "{puzzle:?}"
            );
        }
        match found {
            Solutions::None => seen[0] += 1,
            Solutions::One(_) => seen[1] += 1,
            Solutions::Many(..) => seen[2] += 1,
        }
    }
    assert!(seen.iter().all(|&count| count >= 5), "{seen:?}");
}

#[test]
fn the_count_of_a_killer_stops_when_canceled_or_out_of_effort() {
    let row = |house| Cage {
        sum: Some(45),
        cells: Rules::classic().cells(house),
    };
    let cages = HouseKind::Row.houses().iter().map(row).collect();
    let open = Puzzle::default().with_cages(cages).unwrap();
    let canceled = Effort::default().until(&Cancel::new(true.into()));
    for effort in [Effort::milliseconds(0), canceled] {
        assert_eq!(count(&open, effort), Err(Unsolvable::OutOfEffort));
    }
    assert!(matches!(
        count(&open, Effort::default()),
        Ok(Solutions::Many(..))
    ));
}

#[test]
fn a_sukaku_is_solved_from_its_candidates() {
    let source = (0..)
        .find_map(|n| {
            Order {
                level: Some(Level::Easy),
                ..Order::default()
            }
            .attempt(3, n)
        })
        .unwrap();
    let mut sukaku = Puzzle::default();
    sukaku.sukaku = Some(Box::new(Marks::from_fn(|cell| {
        source.givens[cell].map_or(Digits::ALL, Digits::of)
    })));
    assert_eq!(solutions(&sukaku), solutions(&source));
}

#[test]
fn a_search_stops_when_canceled_or_out_of_guesses() {
    let open = Puzzle::default()
        .with_cages(vec![Cage {
            sum: Some(10),
            cells: Cells::parse("r1c1 r1c2").unwrap(),
        }])
        .unwrap();
    assert_eq!(solutions_within(&open, 3, &mut Effort::default()), None);
    let canceled = &mut Effort::default().until(&Cancel::new(true.into()));
    assert_eq!(solutions_within(&open, u64::MAX, canceled), None);
    assert!(matches!(solutions(&open), Solutions::Many(..)));
}

#[test]
fn a_guess_among_many_clues_costs_more_effort_than_one_among_few() {
    let with_thermos = |many: usize| {
        let thermo = |row| Clue::new(ClueKind::Thermo, [Cell::at(row, 0), Cell::at(row, 1)]);
        let clues = (0..many).map(|n| thermo(n % 2)).collect();
        let setup = Setup {
            clues,
            ..Setup::default()
        };
        let puzzle = Puzzle::default().with_rules(setup).unwrap();
        let mut effort = Effort::default();
        assert!(solutions_within(&puzzle, u64::MAX, &mut effort).is_some());
        effort.spent()
    };
    assert!(with_thermos(400) > 5 * with_thermos(1));
}

#[test]
fn renewed_allowances_draw_on_a_shared_total() {
    let total = Effort::milliseconds(3).shared();
    for _ in 0..3 {
        assert!(!total.is_spent());
        total.renewed(100).spend(1_000_000);
    }
    assert!(total.is_spent() && total.renewed(100).is_spent());
}

#[test]
fn every_rule_on_small_grids_agrees_with_brute_force() {
    let mut rng = Rng::with_seed(4);
    for (name, setup) in testing::small_setups(&mut rng) {
        let mut seen = [0; 3];
        for _ in 0..40 {
            let givens = testing::scattered(&setup, &mut rng);
            let expected = brute_force(&setup, &givens, 2);
            let puzzle = Puzzle::classic(givens).with_rules(setup.clone()).unwrap();
            match solutions(&puzzle) {
                Solutions::None => assert_eq!(expected, [], "{puzzle:?}"),
                Solutions::One(solution) => assert_eq!(expected, [solution], "{puzzle:?}"),
                Solutions::Many(one, other) => {
                    assert!(expected.len() == 2 && one != other, "{puzzle:?}");
                    assert!(
                        testing::holds(&setup, &one) && testing::holds(&setup, &other),
                        "{puzzle:?}"
                    );
                }
            }
            seen[expected.len()] += 1;
        }
        // Cages alone may leave a small grid one solution.
        let [none, one, many] = seen;
        assert!(none > 0 && one > 0, "{name}: {seen:?}");
        assert!(many > 0 || !setup.cages.is_empty(), "{name}: {seen:?}");
    }
}
