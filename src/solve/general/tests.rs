//! Each way of guessing, on each processor, against the others.

use fastrand::Rng;

use super::*;
use crate::grid::{Cell, Digit, Size, Values};
use crate::rules::{Clue, ClueKind, Setup, testing};

fn by_impacts(puzzle: &Puzzle, engine: Engine) -> Solutions {
    let constraints = Constraints::new(puzzle.rules(), sums::all(puzzle.rules()));
    let (mut start, mut impacts) = (
        State::new(puzzle, &constraints),
        Impacts::new(puzzle.rules(), engine),
    );
    let effort = &mut Effort::default();
    let mut search = Search::new(&constraints, engine, effort);
    match search.probe(&mut start, &mut impacts) {
        Ok(()) => search.run(start, &mut impacts, u64::MAX).unwrap(),
        Err(_) => Solutions::None,
    }
}

#[test]
fn impacts_and_weights_agree_under_every_rule() {
    let mut rng = Rng::with_seed(7);
    let mut seen = [0; 3];
    for size in [Size::Four, Size::Six, Size::Nine] {
        for (name, setup) in testing::setups(size, &mut rng) {
            let solution = testing::full_grid(&setup, &mut rng);
            for percent in [15, 30, 30, 45] {
                let mut givens =
                    Values::from_fn(|cell| solution[cell].filter(|_| rng.u8(..100) < percent));
                let is_spoiled = rng.u8(..4) == 0;
                if is_spoiled {
                    givens[Cell::at(1, 2)] = Digit::new(rng.u8(1..=4));
                }
                let puzzle = Puzzle::classic(givens).with_rules(setup.clone()).unwrap();
                let found = by_impacts(&puzzle, Engine::best());
                let usual = solve(&puzzle, Engine::best(), u64::MAX, &mut Effort::default());
                assert_eq!(found, by_impacts(&puzzle, Engine::Portable), "{name}");
                assert_eq!(found.proper(), usual.unwrap().proper(), "{name}");
                let solutions = match found {
                    Solutions::None => vec![],
                    Solutions::One(only) => vec![only],
                    Solutions::Many(one, other) => vec![one, other],
                };
                assert!(
                    solutions.iter().all(|it| testing::holds(&setup, it)),
                    "{name}"
                );
                assert!(
                    is_spoiled || solutions.len() == 2 || solutions == [solution],
                    "{name}"
                );
                seen[solutions.len()] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn groups_beyond_the_128th_are_obeyed() {
    let renban = |row| Clue::new(ClueKind::Renban, [Cell::at(row, 0), Cell::at(row, 8)]);
    let clues = (0..137)
        .map(|n: usize| renban(n.saturating_sub(130)))
        .collect();
    let setup = Setup {
        clues,
        ..Setup::default()
    };
    let puzzle = Puzzle::default().with_rules(setup.clone()).unwrap();
    let Solutions::Many(one, other) = by_impacts(&puzzle, Engine::best()) else {
        panic!("it has many solutions");
    };
    assert!(testing::holds(&setup, &one) && testing::holds(&setup, &other));
}
