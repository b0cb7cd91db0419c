use super::*;
use crate::grid::{Cell, Cells};
use crate::solve::solutions;
use crate::technique::by_id;

fn first(order: Order) -> Puzzle {
    (0..).find_map(|n| order.attempt(4, n)).unwrap()
}

fn is_symmetric(puzzle: &Puzzle) -> bool {
    Cells::ALL.iter().all(|cell| {
        puzzle.givens[cell].is_some()
            == puzzle.givens[Cell::from_index(80 - cell.index())].is_some()
    })
}

#[test]
fn classics_are_proper_symmetric_and_of_their_level() {
    for level in Level::ALL {
        let puzzle = first(Order {
            level: Some(level),
            ..Order::default()
        });
        assert!(is_symmetric(&puzzle));
        assert_eq!(puzzle.rate().unwrap().rating.level(), level);
    }
}

#[test]
fn killers_look_like_published_ones() {
    let order = Order {
        kind: PuzzleKind::Killer,
        ..Order::default()
    };
    let mut large = 0;
    for puzzle in (0..).filter_map(|n| order.attempt(4, n)).take(30) {
        let cages: Vec<Cells> = puzzle.cages().iter().map(|cage| cage.cells).collect();
        assert!(solutions(&puzzle).only().is_some() && puzzle.givens.filled().is_empty());
        assert_eq!(
            cages.iter().map(|cage| cage.len()).sum::<usize>(),
            Cells::ALL.len()
        );
        for cage in &cages {
            assert!(cage.len() > 1 && cage.is_connected());
            assert!(
                cages.contains(
                    &cage
                        .iter()
                        .map(|cell| givens::opposite(cell, Size::Nine))
                        .collect()
                )
            );
        }
        large += usize::from(cages.iter().any(|cage| cage.len() > 5));
    }
    assert!((5..=20).contains(&large), "{large}");
}

#[test]
fn a_technique_comes_with_nothing_harder_before_it() {
    let technique = by_id("x-wing").unwrap();
    let steps: Vec<_> = first(Order {
        technique: Some(technique),
        ..Order::default()
    })
    .steps()
    .unwrap()
    .collect();
    let at = steps
        .iter()
        .position(|step| step.technique == technique)
        .unwrap();
    assert!(
        steps[..at]
            .iter()
            .all(|step| step.rating <= steps[at].rating)
    );
}

#[test]
fn a_disguise_changes_the_look_and_not_the_difficulty() {
    let mut rng = Rng::with_seed(5);
    for killer in [false, true] {
        let puzzle = first(Order::of_level(killer.into(), Level::Medium));
        let images: Vec<_> = (0..8)
            .map(|_| Symmetry::random(&mut rng, PuzzleKind::of(&puzzle)).puzzle(&puzzle))
            .collect();
        assert!(images.iter().any(|image| *image != puzzle));
        assert!(
            images.iter().all(|image| is_symmetric(image)
                && image.rate().unwrap().rating.level() == Level::Medium)
        );
    }
}

#[test]
fn a_technique_s_puzzle_needs_nothing_harder_to_its_end() {
    for id in [
        "last-digit",
        "naked-single",
        "pointing",
        "hidden-pair",
        "xy-wing",
    ] {
        let technique = by_id(id).unwrap();
        let order = Order::of_technique(technique);
        for puzzle in (0..).filter_map(|n| order.attempt(4, n)).take(3) {
            let used: Vec<_> = puzzle.steps().unwrap().map(|step| step.technique).collect();
            assert!(
                used.contains(&technique)
                    && used.iter().all(|other| other.rating <= technique.rating),
                "{id}"
            );
            assert!(is_symmetric(&puzzle));
        }
    }
}
