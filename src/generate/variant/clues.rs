//! Clues that are true of a solution, drawn at random. Lines go from edge to edge and never meet, so they read well.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::kind::Variant;
use crate::generate::shuffle::{below, shuffle};
use crate::grid::{Cell, Cells, Houses, Values};
use crate::rules::{Clue, ClueKind, Rules, crusts, whisper_gap};

/// In percent: the cells that lines cover, and the cells or edges that get a clue where one fits.
const UNDER_LINES: usize = 42;
const WITH_PARITY: usize = 30;
const WITH_DOT: usize = 60;
const WITH_LETTER: usize = 90;
const WITH_SIGN: usize = 30;
const WITH_DIAGONAL_SUM: usize = 45;

/// How many lines may have the greatest length, and how many more each lesser one.
const FIRST_LINES: usize = 2;
const MORE_LINES: usize = 4;

/// `rules` are those that the solution was made for.
pub(super) fn draw(variant: Variant, rules: &Rules, solution: &Values, rng: &mut Rng) -> Vec<Clue> {
    let gap = whisper_gap(rules.size());
    let mut setter = ClueGenerator {
        rules,
        solution,
        rng,
    };
    let all = |_: &[u8]| true;
    match variant {
        Variant::OddEven => setter.parities(),
        Variant::Kropki => setter.edges(WITH_DOT, |high, low| {
            (high == 2 * low)
                .then_some(ClueKind::BlackDot)
                .or((high == low + 1).then_some(ClueKind::WhiteDot))
        }),
        Variant::Xv => setter.edges(WITH_LETTER, |high, low| {
            (high + low == 10)
                .then_some(ClueKind::X)
                .or((high + low == 5).then_some(ClueKind::V))
        }),
        Variant::Greater => setter.edges(WITH_SIGN, |_, _| Some(ClueKind::Greater)),
        Variant::Thermo => setter.lines(
            ClueKind::Thermo,
            3..=6,
            &|digits| digits.is_sorted_by(|low, high| low < high),
            &all,
        ),
        Variant::Whisper => {
            let is_far = |digits: &[u8]| {
                digits
                    .windows(2)
                    .all(|pair| pair[0].abs_diff(pair[1]) >= gap)
            };
            setter.lines(ClueKind::Whisper, 3..=7, &is_far, &all)
        }
        Variant::Renban => setter.lines(ClueKind::Renban, 3..=5, &all, &is_run),
        Variant::Palindrome => setter.lines(ClueKind::Palindrome, 3..=7, &all, &|digits| {
            digits.iter().eq(digits.iter().rev())
        }),
        Variant::Arrow => {
            let line = |digits: &[u8]| digits[1..].iter().sum::<u8>();
            setter.lines(
                ClueKind::Arrow,
                3..=5,
                &|digits| line(digits) <= digits[0],
                &|digits| line(digits) == digits[0],
            )
        }
        Variant::LittleKiller => setter.diagonal_sums(),
        Variant::Sandwich => setter.sandwiches(),
        _ => Vec::new(),
    }
}

fn is_run(digits: &[u8]) -> bool {
    let mut sorted = digits.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// Of the digits along a line.
type LineTest<'a> = &'a dyn Fn(&[u8]) -> bool;

struct ClueGenerator<'a> {
    rules: &'a Rules,
    solution: &'a Values,
    rng: &'a mut Rng,
}

impl ClueGenerator<'_> {
    fn digit(&self, cell: Cell) -> u8 {
        self.solution[cell].map_or(0, |digit| digit.value())
    }

    fn keep_some(&mut self, mut clues: Vec<Clue>, percent: usize) -> Vec<Clue> {
        clues.retain(|_| below(self.rng, 100) < percent);
        clues
    }

    fn shuffled(&mut self, cells: Cells) -> Vec<Cell> {
        let mut cells: Vec<_> = cells.iter().collect();
        shuffle(self.rng, &mut cells);
        cells
    }

    fn parities(&mut self) -> Vec<Clue> {
        let clue = |cell| {
            Clue::new(
                if self.digit(cell) % 2 == 1 {
                    ClueKind::Odd
                } else {
                    ClueKind::Even
                },
                [cell],
            )
        };
        let all = self.rules.all_cells().iter().map(clue).collect();
        self.keep_some(all, WITH_PARITY)
    }

    /// `kind` is asked about the higher digit and the lower.
    fn edges(&mut self, percent: usize, kind: impl Fn(u8, u8) -> Option<ClueKind>) -> Vec<Clue> {
        let clue = |[first, second]: [Cell; 2]| {
            let [high, low] = if self.digit(first) > self.digit(second) {
                [first, second]
            } else {
                [second, first]
            };
            let kind = kind(self.digit(high), self.digit(low))?;
            // Only a sign's cells have an order that means something, and any other would give the higher away.
            Some(Clue::new(
                kind,
                if kind == ClueKind::Greater {
                    [high, low]
                } else {
                    [first, second]
                },
            ))
        };
        let all = self.rules.edges().filter_map(clue).collect();
        self.keep_some(all, percent)
    }

    /// A few long ones first, and then shorter ones in the room that is left.
    fn lines(
        &mut self,
        kind: ClueKind,
        lengths: RangeInclusive<usize>,
        can_go_on: LineTest,
        is_whole: LineTest,
    ) -> Vec<Clue> {
        let all = self.rules.all_cells();
        let mut free = all;
        let mut clues = Vec::new();
        for (round, length) in lengths.rev().enumerate() {
            for start in self.shuffled(free) {
                let is_covered = (all - free).len() * 100 >= all.len() * UNDER_LINES;
                let mut path = vec![start];
                if is_covered
                    || clues.len() >= FIRST_LINES + MORE_LINES * round
                    || !free.contains(start)
                    || !self.extend(&mut path, length, free, [can_go_on, is_whole])
                {
                    continue;
                }
                let mut clue = Clue::new(kind, path);
                if kind == ClueKind::Arrow {
                    clue.circle.push(clue.cells.remove(0));
                }
                free -= clue.span();
                clues.push(clue);
            }
        }
        clues.sort_by_key(|clue| clue.path().next());
        clues
    }

    /// Leaves `path` as it was if it cannot be brought to its `length`.
    fn extend(
        &mut self,
        path: &mut Vec<Cell>,
        length: usize,
        free: Cells,
        tests @ [can_go_on, is_whole]: [LineTest; 2],
    ) -> bool {
        let digits: Vec<_> = path.iter().map(|&cell| self.digit(cell)).collect();
        if !can_go_on(&digits) {
            return false;
        }
        let Some(&end) = path.last().filter(|_| path.len() < length) else {
            return is_whole(&digits);
        };
        for next in self.shuffled(end.neighbors() & (free - end)) {
            path.push(next);
            if self.extend(path, length, free - end, tests) {
                return true;
            }
            path.pop();
        }
        false
    }

    fn with_sum(&self, kind: ClueKind, cells: Vec<Cell>, counted: &[Cell]) -> Clue {
        Clue {
            sum: Some(counted.iter().map(|&cell| self.digit(cell)).sum()),
            ..Clue::new(kind, cells)
        }
    }

    /// Each side's diagonals all turn the same way, so no two share a place outside the grid.
    fn diagonal_sums(&mut self) -> Vec<Clue> {
        let last = self.rules.size().side() - 1;
        let mut all = Vec::new();
        for along in 1..last {
            let starts = [
                (Cell::at(0, along), (1, -1)),
                (Cell::at(along, last), (-1, -1)),
                (Cell::at(last, along), (-1, 1)),
                (Cell::at(along, 0), (1, 1)),
            ];
            for (start, (down, right)) in starts {
                let next = |cell: &Cell| {
                    cell.offset(down, right)
                        .filter(|&next| self.rules.all_cells().contains(next))
                };
                let cells: Vec<_> = std::iter::successors(Some(start), next).collect();
                all.push(self.with_sum(ClueKind::LittleKiller, cells.clone(), &cells));
            }
        }
        self.keep_some(all, WITH_DIAGONAL_SUM)
    }

    fn sandwiches(&self) -> Vec<Clue> {
        let is_crust = |&cell: &Cell| {
            self.solution[cell].is_some_and(|digit| crusts(self.rules.size()).contains(digit))
        };
        let sandwich = |line| {
            let cells: Vec<_> = self.rules.cells(line).iter().collect();
            Some(self.with_sum(
                ClueKind::Sandwich,
                cells.clone(),
                cells.split(is_crust).nth(1)?,
            ))
        };
        (self.rules.houses() & Houses::LINES)
            .iter()
            .filter_map(sandwich)
            .collect()
    }
}
