//! What each clue and negative rule means, written again as plainly as possible. Tests hold the real rules against this.

use super::{Clue, ClueKind, Negative, Setup};
use crate::grid::{Cell, Size, Values};

/// Two cells, and what must hold between their digits.
pub(crate) type Coupling = ([Cell; 2], Box<dyn Fn(i32, i32) -> bool>);

/// All that a clue says of two cells at a time. An odd or even cell is tied to itself.
pub(crate) fn couplings(clue: &Clue, size: Size) -> Vec<Coupling> {
    let cells = &clue.cells;
    let gap = (size as i32 + 1) / 2;
    let length = clue.span().len() as i32;
    let kind = clue.kind;
    let number = i32::from(clue.number.unwrap_or(0));
    let third = move |digit: i32| (digit - 1) * 3 / size as i32;
    let holds = move |a: i32, b: i32| match kind {
        ClueKind::Odd => a % 2 == 1,
        ClueKind::Even => a % 2 == 0,
        ClueKind::WhiteDot => (a - b).abs() == 1,
        ClueKind::BlackDot => a == 2 * b || b == 2 * a,
        ClueKind::X => a + b == 10,
        ClueKind::V => a + b == 5,
        ClueKind::Greater => a > b,
        ClueKind::Thermo => a < b,
        ClueKind::Whisper => (a - b).abs() >= gap,
        ClueKind::Renban => (a - b).abs() < length,
        ClueKind::Palindrome | ClueKind::Clone => a == b,
        ClueKind::Difference => (a - b).abs() == number,
        ClueKind::Ratio => a == number * b || b == number * a,
        ClueKind::Entropic => third(a) != third(b),
        _ => true,
    };
    let pairs: Vec<[Cell; 2]> = match kind {
        ClueKind::Odd | ClueKind::Even => vec![[cells[0]; 2]],
        ClueKind::Renban => cells
            .iter()
            .flat_map(|&a| cells.iter().map(move |&b| [a, b]))
            .collect(),
        ClueKind::Palindrome => cells
            .iter()
            .zip(cells.iter().rev())
            .map(|(&a, &b)| [a, b])
            .collect(),
        ClueKind::Clone => cells.chunks(2).map(|pair| [pair[0], pair[1]]).collect(),
        ClueKind::Entropic => cells
            .windows(3)
            .flat_map(|run| [[run[0], run[1]], [run[1], run[2]], [run[0], run[2]]])
            .collect(),
        _ => cells.windows(2).map(|pair| [pair[0], pair[1]]).collect(),
    };
    pairs
        .into_iter()
        .map(|pair| -> Coupling { (pair, Box::new(holds)) })
        .collect()
}

/// Does a negative rule forbid these digits in these cells?
pub(crate) fn forbids(setup: &Setup, [one, other]: [Cell; 2], a: i32, b: i32) -> bool {
    let has = |kinds: &[ClueKind]| {
        let joins = |clue: &&Clue| clue.cells.contains(&one) && clue.cells.contains(&other);
        setup
            .clues
            .iter()
            .filter(joins)
            .any(|clue| kinds.contains(&clue.kind))
    };
    let dots = &[
        ClueKind::WhiteDot,
        ClueKind::BlackDot,
        ClueKind::Difference,
        ClueKind::Ratio,
    ];
    let is_broken = |rule: &Negative| match rule {
        Negative::Consecutive => (a - b).abs() == 1 && !has(dots),
        Negative::Ratio => (a == 2 * b || b == 2 * a) && !has(dots),
        Negative::Xv => (a + b == 5 || a + b == 10) && !has(&[ClueKind::X, ClueKind::V]),
    };
    setup.negatives.iter().any(is_broken) && one.neighbors().contains(other)
}

/// Do the filled cells break a clue outright?
pub(crate) fn breaks(clue: &Clue, values: &Values, setup: &Setup) -> bool {
    let size = setup.size;
    let value = |cell: Cell| values[cell].map(|digit| i32::from(digit.value()));
    let all = |cells: &[Cell]| {
        cells
            .iter()
            .map(|&cell| value(cell))
            .collect::<Option<Vec<i32>>>()
    };
    let is_broken = |([one, other], holds): &Coupling| {
        value(*one)
            .zip(value(*other))
            .is_some_and(|(a, b)| !holds(a, b))
    };
    if let (ClueKind::XSum, Some(count)) = (clue.kind, value(clue.cells[0])) {
        let counted = &clue.cells[..count as usize];
        let (so_far, wanted) = (
            counted.iter().filter_map(|&cell| value(cell)).sum::<i32>(),
            i32::from(clue.number.unwrap()),
        );
        return so_far > wanted || (all(counted).is_some() && so_far != wanted);
    }
    let (Some(line), Some(circle)) = (all(&clue.cells), all(&clue.circle)) else {
        return couplings(clue, size).iter().any(is_broken);
    };
    let wanted = clue.number.map_or(
        circle.iter().fold(0, |number, digit| 10 * number + digit),
        i32::from,
    );
    match clue.kind {
        ClueKind::Arrow | ClueKind::LittleKiller => line.iter().sum::<i32>() != wanted,
        ClueKind::Sandwich => {
            let parts: Vec<_> = line
                .split(|&digit| digit == 1 || digit == size as i32)
                .collect();
            parts.len() != 3 || parts[1].iter().sum::<i32>() != wanted
        }
        ClueKind::Between => {
            let (a, b) = (line[0], line[line.len() - 1]);
            let is_between = |&digit: &i32| (a < digit && digit < b) || (b < digit && digit < a);
            !line[1..line.len() - 1].iter().all(is_between)
        }
        ClueKind::Lockout => {
            let (a, b) = (line[0], line[line.len() - 1]);
            let is_outside = |&digit: &i32| digit < a.min(b) || digit > a.max(b);
            (a - b).abs() < size as i32 / 2 || !line[1..line.len() - 1].iter().all(is_outside)
        }
        ClueKind::Quadruple => clue.digits.iter().any(|digit| {
            let listed = clue.digits.iter().filter(|&other| other == digit).count();
            line.iter()
                .filter(|&&other| other == i32::from(digit.value()))
                .count()
                < listed
        }),
        ClueKind::RegionSum => {
            let regions = setup.regions();
            let is_one_part = |&a: &Cell, &b: &Cell| {
                regions
                    .iter()
                    .any(|region| region.contains(a) && region.contains(b))
            };
            let sums = Vec::from_iter(
                clue.cells
                    .chunk_by(is_one_part)
                    .map(|part| part.iter().filter_map(|&cell| value(cell)).sum::<i32>()),
            );
            sums.iter().any(|&sum| sum != sums[0])
        }
        _ => couplings(clue, size).iter().any(is_broken),
    }
}
