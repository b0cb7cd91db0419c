//! The bundled puzzles, and the new games made from them.

use crate::generate::{Order, PuzzleKind};
use crate::learn::{bundled, puzzle_source};
use crate::puzzle::Position;
use crate::solve::solutions;
use crate::step::Level;
use crate::technique::testing::check;
use crate::technique::{Cancel, Search, catalog};

#[test]
fn every_technique_has_examples_in_which_it_fires_soundly() {
    for technique in catalog() {
        let puzzles = bundled::positions(technique);
        assert!(!puzzles.is_empty(), "{} has no example", technique.id);
        let mut needed = 0;
        for puzzle in puzzles {
            let position = Position::proper(&puzzle);
            let solution = solutions(&puzzle).proper().unwrap();
            assert_eq!(position.first_error(&solution), None);
            check(
                &Search::default()
                    .next_of(technique, &position)
                    .unwrap_or_else(|| panic!("no {} in its example", technique.id)),
                &[solution],
            );
            needed +=
                usize::from(Search::default().next(&position).unwrap().technique == technique);
        }
        assert!(
            needed > 0 || !bundled::has_puzzles_for(technique),
            "{} is never the next move",
            technique.id
        );
    }
}

/// Checks the level of every bundled puzzle of one file, and of a new game of that level.
fn check_graded(kind: PuzzleKind, level: Level) {
    let order = Order::of_level(kind, level);
    let puzzles = bundled::graded(kind, level);
    assert!(puzzles.len() >= 20, "{order}");
    for (index, puzzle) in puzzles.iter().enumerate() {
        let number = index + 1;
        assert!(puzzle.solve().is_ok(), "number {number} of {order}");
        assert!(order.accepts(puzzle), "number {number} is not {order}");
    }
    let grade = puzzle_source::new_puzzle(order, 1, &Cancel::default())
        .unwrap()
        .rate()
        .unwrap();
    assert_eq!(grade.rating.level(), level);
}

#[test]
fn bundled_classics_are_what_their_files_say() {
    for level in Level::ALL {
        check_graded(PuzzleKind::Classic, level);
    }
}

#[test]
fn bundled_killers_up_to_expert_are_what_their_files_say() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        check_graded(PuzzleKind::Killer, level);
    }
}

/// A test of its own, so that it runs beside the others: these take the longest to rate.
#[test]
fn bundled_extreme_killers_are_what_their_file_says() {
    check_graded(PuzzleKind::Killer, Level::Extreme);
}

#[test]
fn bundled_starters_use_the_technique_in_their_title() {
    assert_eq!(bundled::starters().len(), 8);
    for puzzle in bundled::starters() {
        assert!(
            puzzle
                .steps()
                .unwrap()
                .any(|step| Some(step.technique.name()) == puzzle.title())
        );
    }
}

#[test]
fn the_daily_puzzle_comes_from_the_date() {
    let on =
        |day| puzzle_source::daily(jiff::civil::date(2031, 3, day), PuzzleKind::Classic).unwrap();
    assert_eq!(on(3), on(3));
    assert_ne!(on(3).givens, on(10).givens);
}
