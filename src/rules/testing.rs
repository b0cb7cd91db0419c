//! Sample rules for tests, and a brute-force solver to hold the real code against. It uses none of the tables of `Rules`.

use fastrand::Rng;

use super::definition;
use super::{Cage, ChessMove, Clue, ClueKind, ClueShape, Setup};
use crate::grid::{Cell, Cells, Digit, Size, Values};
use crate::puzzle::Puzzle;
use crate::solve::{Solutions, solutions};

/// Each rule by itself, and some with cages.
pub(crate) fn setups(size: Size, rng: &mut Rng) -> Vec<(String, Setup)> {
    let plain = Setup {
        size,
        ..Setup::default()
    };
    let with_areas = |clues| Setup {
        clues,
        ..plain.clone()
    };
    let with_move = |rule| Setup {
        moves: vec![rule],
        ..plain.clone()
    };
    let jigsaw = Setup {
        jigsaw: Some(jigsaw(size)),
        ..plain.clone()
    };
    let mixed = caged(with_areas(diagonals(size)), rng);
    let mut setups = vec![
        ("plain", plain.clone()),
        ("diagonal", with_areas(diagonals(size))),
        ("extra region", with_areas(windows(size))),
        ("short areas", with_areas(short_areas())),
        ("jigsaw", jigsaw.clone()),
        ("anti-knight", with_move(ChessMove::Knight)),
        ("killer", caged(plain.clone(), rng)),
        ("jigsaw killer", caged(jigsaw, rng)),
        ("diagonal killer", mixed),
    ];
    // No 4×4 is anti-king: its four middle cells touch too much.
    if size != Size::Four {
        setups.push(("anti-king", with_move(ChessMove::King)));
    }
    setups
        .into_iter()
        .map(|(name, setup)| (format!("{size} {name}"), setup))
        .collect()
}

pub(crate) fn small_setups(rng: &mut Rng) -> Vec<(String, Setup)> {
    [setups(Size::Four, rng), setups(Size::Six, rng)].concat()
}

fn diagonals(size: Size) -> Vec<Clue> {
    Clue::diagonals(size).into()
}

fn windows(size: Size) -> Vec<Clue> {
    let (rows, columns) = size.box_shape();
    let corners: &[_] = if size == Size::Nine {
        &[(1, 1), (1, 5), (5, 1), (5, 5)]
    } else {
        &[(1, 1)]
    };
    let window = |&(down, right)| {
        Clue::new(
            ClueKind::ExtraRegion,
            Cells::rectangle(rows, columns).shifted(down, right),
        )
    };
    corners.iter().map(window).collect()
}

/// Too short to be houses.
fn short_areas() -> Vec<Clue> {
    let area = |kind, cells| Clue::new(kind, Cells::parse(cells).unwrap());
    vec![
        area(ClueKind::Diagonal, "r1c2 r2c3"),
        area(ClueKind::ExtraRegion, "r3c1 r4c3 r2c4"),
    ]
}

fn jigsaw(size: Size) -> Vec<Cells> {
    let numbers = match size {
        Size::Four => "1112 3122 3342 3444",
        Size::Six => "111122 113222 333342 354444 555466 556666",
        Size::Nine => {
            "111222333 111222333 114222333 144555666 444555666 444555669 777888699 777888999 777888999"
        }
    };
    let mut regions = vec![Cells::NONE; size.side()];
    for (cell, number) in size
        .cells()
        .iter()
        .zip(numbers.chars().filter_map(Digit::from_char))
    {
        regions[number.index()].insert(cell);
    }
    regions
}

/// With cages of two or three cells over most of some solution.
fn caged(mut setup: Setup, rng: &mut Rng) -> Setup {
    let grid = full_grid(&setup, rng);
    let mut free = setup.size.cells();
    while let Some(start) = free.first() {
        let mut cells = Cells::of(start);
        for _ in 0..rng.u8(1..=2) {
            let fits = |cell| cells.iter().all(|mate| grid[mate] != grid[cell]);
            let edge: Vec<_> = ((cells.neighbors() & free) - cells)
                .filter(fits)
                .iter()
                .collect();
            cells |= Cells::from_iter(rng.choice(edge));
        }
        free -= cells;
        if cells.len() > 1 && rng.u8(..10) > 0 {
            setup.cages.push(Cage {
                sum: Some(grid.sum_of(cells) as u8),
                cells,
            });
        }
    }
    setup
}

const DISTINCT: [ClueKind; 4] = [
    ClueKind::Diagonal,
    ClueKind::ExtraRegion,
    ClueKind::Thermo,
    ClueKind::Renban,
];

/// Must these two cells hold different digits?
pub(crate) fn must_differ(setup: &Setup, a: Cell, b: Cell) -> bool {
    let [(row_a, column_a), (row_b, column_b)] =
        [a, b].map(|cell| (cell.index() / 9, cell.index() % 9));
    let apart = (row_a.abs_diff(row_b), column_a.abs_diff(column_b));
    let holds_both = |cells: Cells| cells.contains(a) && cells.contains(b);
    let (rows, columns) = setup.size.box_shape();
    let share_box = match &setup.jigsaw {
        Some(regions) => regions.iter().copied().any(holds_both),
        None => row_a / rows == row_b / rows && column_a / columns == column_b / columns,
    };
    let is_a_move = |rule: &ChessMove| match rule {
        ChessMove::Knight => apart == (1, 2) || apart == (2, 1),
        ChessMove::King => apart == (1, 1),
    };
    a != b
        && (row_a == row_b
            || column_a == column_b
            || share_box
            || (setup.has_disjoint_groups && apart.0 % rows == 0 && apart.1 % columns == 0)
            || setup
                .clues
                .iter()
                .any(|clue| DISTINCT.contains(&clue.kind) && holds_both(clue.span()))
            || setup.cages.iter().any(|cage| holds_both(cage.cells))
            || setup.moves.iter().any(is_a_move))
}

/// Does a filled cell repeat no digit that it must not, leave no full cage with the wrong sum, and break no other rule?
fn fits(setup: &Setup, values: &Values, cell: Cell) -> bool {
    let is_twin = |other: Cell| values[other] == values[cell] && must_differ(setup, cell, other);
    let value = |cell: Cell| values[cell].map(|digit| i32::from(digit.value()));
    let is_forbidden = |other: Cell| {
        value(cell)
            .zip(value(other))
            .is_some_and(|(a, b)| definition::forbids(setup, [cell, other], a, b))
    };
    let is_broken =
        |clue: &Clue| clue.span().contains(cell) && definition::breaks(clue, values, setup);
    let is_missed = |cage: &Cage| {
        let is_full =
            cage.cells.contains(cell) && cage.cells.iter().all(|mate| values[mate].is_some());
        is_full
            && cage
                .sum
                .is_some_and(|sum| values.sum_of(cage.cells) != i32::from(sum))
    };
    !setup.size.cells().iter().any(is_twin)
        && !setup.cages.iter().any(is_missed)
        && !cell.neighbors().iter().any(is_forbidden)
        && !setup.clues.iter().any(is_broken)
}

/// Do the filled cells keep every rule?
pub(crate) fn holds(setup: &Setup, values: &Values) -> bool {
    values.filled().iter().all(|cell| fits(setup, values, cell))
}

/// The solutions, or the first `most` of them, by trying every digit.
pub(crate) fn brute_force(setup: &Setup, givens: &Values, most: usize) -> Vec<Values> {
    let mut found = Vec::new();
    if holds(setup, givens) {
        fill(setup, *givens, most, &mut found);
    }
    found
}

fn fill(setup: &Setup, values: Values, most: usize, found: &mut Vec<Values>) {
    let ways = |cell| {
        let with = |digit| {
            let mut next = values;
            next[cell] = Some(digit);
            fits(setup, &next, cell).then_some(next)
        };
        setup
            .size
            .digits()
            .iter()
            .filter_map(with)
            .collect::<Vec<_>>()
    };
    let empty = setup.size.cells() - values.filled();
    let Some(fewest) = empty.iter().map(ways).min_by_key(Vec::len) else {
        found.push(values);
        return;
    };
    for next in fewest {
        if found.len() < most {
            fill(setup, next, most, found);
        }
    }
}

/// Some solution, from a random first row where that has one.
pub(crate) fn full_grid(setup: &Setup, rng: &mut Rng) -> Values {
    let mut digits: Vec<_> = setup.size.digits().iter().collect();
    rng.shuffle(&mut digits);
    let mut start = Values::default();
    for (cell, digit) in setup.size.cells().iter().zip(digits) {
        start[cell] = Some(digit);
    }
    // Brute force would take minutes to fill a 9×9, so the solver does, and the definition checks it.
    let first = |givens: &Values| {
        let puzzle = Puzzle::classic(*givens).with_rules(setup.clone()).unwrap();
        match solutions(&puzzle) {
            Solutions::One(grid) | Solutions::Many(grid, _) => {
                assert!(holds(setup, &grid));
                Some(grid)
            }
            Solutions::None => None,
        }
    };
    first(&start)
        .or_else(|| first(&Values::default()))
        .expect("the sample rules have a solution")
}

/// Some digits of a solution, and at times a stray one, so that there may be no solution, one or many.
pub(crate) fn scattered(setup: &Setup, rng: &mut Rng) -> Values {
    let grid = full_grid(setup, rng);
    let percent = rng.u8(..60);
    let mut givens = Values::from_fn(|cell| grid[cell].filter(|_| rng.u8(..100) < percent));
    if rng.u8(..3) == 0 {
        let cell = setup
            .size
            .cell(rng.usize(..setup.size.cell_count()))
            .unwrap();
        givens[cell] = Some(Digit::from_index(rng.usize(..setup.size.side())));
    }
    givens
}

/// A well-formed clue of any kind on a 6×6 grid, made from its shape alone.
pub(crate) fn sample_clue(kind: ClueKind) -> Clue {
    let cells = |names: &str| Vec::from_iter(names.split_whitespace().filter_map(Cell::parse));
    let (circle, rest) = match kind.shape() {
        ClueShape::Area => ("", "r1c1 r2c2 r3c3 r4c4 r5c5 r6c6"),
        ClueShape::Cell => ("", "r2c2"),
        ClueShape::Edge | ClueShape::NumberedEdge => ("", "r2c2 r2c3"),
        ClueShape::Corner => ("", "r2c3 r2c4 r3c3 r3c4"),
        ClueShape::Twins => ("", "r2c2 r4c4 r2c3 r4c5"),
        ClueShape::Line => ("", "r2c2 r2c3 r3c4 r4c4"),
        ClueShape::Arrow => ("r2c2", "r2c3 r3c4"),
        ClueShape::Ray => ("", "r1c3 r2c2 r3c1"),
        ClueShape::Lane => ("", "r3c1 r3c2 r3c3 r3c4 r3c5 r3c6"),
    };
    let mut clue = Clue::new(kind, cells(rest));
    clue.circle = cells(circle);
    clue.number = match kind {
        ClueKind::Difference => Some(4),
        ClueKind::Ratio => Some(3),
        _ => kind.shape().is_outside().then_some(7),
    };
    if kind.shape() == ClueShape::Corner {
        clue.digits = [1, 1, 4].into_iter().filter_map(Digit::new).collect();
    }
    if kind == ClueKind::ExtraRegion {
        clue.cells = Cells::rectangle(2, 3).shifted(1, 1).iter().collect();
    }
    clue
}

/// An empty 6×6 puzzle with only the [`sample_clue`] of a kind.
pub(crate) fn sample_puzzle(kind: ClueKind) -> Puzzle {
    let setup = Setup {
        size: Size::Six,
        clues: vec![sample_clue(kind)],
        ..Setup::default()
    };
    Puzzle::default().with_rules(setup).unwrap()
}
