//! Finding what is wrong with a puzzle that was typed in.

use super::*;

/// Makes a slip in a proper puzzle, and says whether mending one of the first three suspects gives the puzzle back.
fn is_found(puzzle: &Puzzle, slip: Typo) -> Option<bool> {
    let typed = slip
        .mended(puzzle)
        .filter(|typed| solutions(typed) == Solutions::None)?;
    assert!(!Diagnosis::of(&typed, &Cancel::default()).text.is_empty());
    Some(
        Typos::find(&typed, &Cancel::default())
            .list
            .iter()
            .take(3)
            .any(|found| found.mended(&typed).as_ref() == Some(puzzle)),
    )
}

#[test]
fn each_kind_of_slip_is_among_the_first_suspects() {
    let mut rng = Rng::with_seed(4);
    let mut tallies = [[0; 2]; 5];
    let mut tally = |kind: usize, found: Option<bool>| {
        if let Some(found) = found {
            tallies[kind][usize::from(found)] += 1
        }
    };
    for puzzle in bundled::graded(PuzzleKind::Killer, Level::Medium)
        .iter()
        .take(12)
    {
        let [one, other] = [(); 2].map(|()| *rng.choice(puzzle.cages()).unwrap());
        tally(0, is_found(puzzle, Typo::Sum(one, one.sum.unwrap() + 2)));
        tally(1, is_found(puzzle, Typo::Swapped(one, other)));
        let cell = (one.cells.neighbors() - one.cells).first().unwrap();
        let from = *puzzle.rules().cage_of(cell).unwrap();
        if (from.cells - cell).is_connected() {
            tally(2, is_found(puzzle, Typo::Moved(cell, from, one)));
        }
    }
    for puzzle in bundled::graded(PuzzleKind::Classic, Level::Medium)
        .iter()
        .take(20)
    {
        let given = rng
            .choice(puzzle.givens.placements().collect::<Vec<_>>())
            .unwrap();
        tally(
            3,
            is_found(
                puzzle,
                Typo::Digit(
                    given,
                    rng.choice((Digits::ALL - given.digit).iter().collect::<Vec<_>>())
                        .unwrap(),
                ),
            ),
        );
        if let Some(to) = (given.cell.neighbors() - puzzle.givens.filled()).first() {
            tally(4, is_found(puzzle, Typo::Shifted(given, to)));
        }
    }
    println!("{tallies:?}");
    assert!(
        tallies
            .iter()
            .all(|&[missed, found]| found >= 5 && found >= 4 * missed),
        "{tallies:?}"
    );
}

#[test]
fn a_cause_is_the_total_or_a_few_clues_that_clash() {
    let puzzle = &bundled::graded(PuzzleKind::Killer, Level::Easy)[0];
    let pairs: Vec<_> = puzzle
        .cages()
        .iter()
        .filter(|cage| cage.cells.len() == 2)
        .collect();
    let [low, high] = [
        pairs.iter().min_by_key(|cage| cage.sum),
        pairs.iter().max_by_key(|cage| cage.sum),
    ]
    .map(|cage| **cage.unwrap());
    let raised = Typo::Sum(low, low.sum.unwrap() + 1).mended(puzzle).unwrap();
    assert_eq!(
        Diagnosis::of(&raised, &Cancel::default()).text,
        "the cages total 406, not 405"
    );

    let swapped = Typo::Swapped(low, high).mended(puzzle).unwrap();
    let cause = Diagnosis::of(&swapped, &Cancel::default());
    let mut lit = swapped.cages().to_vec();
    lit.retain(|cage| cage.cells.is_subset(cause.cells));
    assert!(lit.len() <= 8, "{}", cause.text);
    assert_eq!(
        solutions(&swapped.with_cages(lit).unwrap()),
        Solutions::None
    );
}

#[test]
fn the_open_cells_are_those_in_which_solutions_differ() {
    let solution = solutions(&bundled::starters()[0]).proper().unwrap();
    // Without two of its digits, a grid can have them either way round wherever they are.
    let two = Digits::parse("12").unwrap();
    let givens = Values::from_fn(|cell| solution[cell].filter(|&digit| !two.contains(digit)));
    assert_eq!(
        open_cells(&Puzzle::classic(givens), &solution, &Cancel::default()),
        !givens.filled()
    );
}

#[test]
fn a_mistyped_outside_sum_or_dot_is_found() {
    use crate::generate::{Order, Variant};
    use crate::rules::{Clue, ClueKind};

    type Mistype = fn(&mut Clue);
    let mistypings: [(Variant, Mistype); 3] = [
        (Variant::LittleKiller, |clue| {
            clue.number = clue.number.map(|sum| sum + 1)
        }),
        (Variant::NumberedDots, |clue| {
            clue.number = clue.number.map(|number| number - 1)
        }),
        (Variant::Kropki, |clue| clue.kind = ClueKind::WhiteDot),
    ];
    for (variant, mistype) in mistypings {
        let order = Order {
            variant: Some(variant),
            ..Order::of_level(PuzzleKind::Classic, Level::Easy)
        };
        let puzzle = (0..).find_map(|n| order.attempt(1, n)).unwrap();
        let mistyped = |index| {
            let mut setup = puzzle.rules().setup().clone();
            mistype(&mut setup.clues[index]);
            puzzle
                .clone()
                .with_rules(setup)
                .ok()
                .filter(|it| solutions(it) == Solutions::None)
        };
        let typed = (0..puzzle.rules().clues().len())
            .find_map(mistyped)
            .unwrap();
        let typos = Typos::find(&typed, &Cancel::default());
        assert!(
            typos
                .list
                .iter()
                .any(|typo| typo.mended(&typed).as_ref() == Some(&puzzle)),
            "{:?}",
            typos.sentences()
        );
    }
}
