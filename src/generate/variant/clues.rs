//! Draws random clues that are true of a solution. Lines never step diagonally or meet, so that they are easy to read.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::kind::Variant;
use crate::generate::shuffle::{below, shuffle};
use crate::grid::{Cell, Cells, Digit, Size, Values};
use crate::rules::{
    Clue, ClueKind, ClueShape, Rules, crusts, each_once, entropic_group, region_parts,
};

/// In percent: the cells that lines cover, and the cells or edges that get a clue where one fits.
const UNDER_LINES: usize = 42;
const WITH_PARITY: usize = 30;
const WITH_DOT: usize = 60;
const WITH_LETTER: usize = 90;
const WITH_SIGN: usize = 30;
const WITH_DIAGONAL_SUM: usize = 45;
const WITH_NUMBERED_DOT: usize = 22;
const WITH_QUADRUPLE: usize = 80;
const WITH_X_SUM: usize = 50;
/// The most clones in a puzzle, and the fewest cells in each shape of one.
const MOST_CLONES: usize = 4;
const SMALLEST_CLONE: usize = 2;

/// The most lines of the greatest length, and how many more are allowed with each shorter length.
const FIRST_LINES: usize = 2;
const MORE_LINES: usize = 4;

/// `rules` are those that the solution was made for.
pub(super) fn draw(variant: Variant, rules: &Rules, solution: &Values, rng: &mut Rng) -> Vec<Clue> {
    let mut generator = ClueGenerator {
        rules,
        solution,
        rng,
    };
    let any = |_: &[u8], _: &[Cell]| true;
    let size = rules.size();
    match variant {
        Variant::OddEven => generator.parities(),
        Variant::Kropki => generator.edges(&[ClueKind::BlackDot, ClueKind::WhiteDot], WITH_DOT),
        Variant::Xv => generator.edges(&[ClueKind::X, ClueKind::V], WITH_LETTER),
        Variant::Greater => generator.edges(&[ClueKind::Greater], WITH_SIGN),
        Variant::Thermo => generator.lines(ClueKind::Thermo, 3..=6, &any, &any),
        Variant::Whisper => generator.lines(ClueKind::Whisper, 3..=7, &any, &any),
        Variant::Renban => generator.lines(ClueKind::Renban, 3..=5, &any, &is_run),
        Variant::Palindrome => generator.lines(ClueKind::Palindrome, 3..=7, &any, &is_mirrored),
        Variant::Arrow => {
            let line = |digits: &[u8]| digits[1..].iter().sum::<u8>();
            let can_go_on = |digits: &[u8], _: &[Cell]| line(digits) <= digits[0];
            let is_whole = |digits: &[u8], _: &[Cell]| line(digits) == digits[0];
            generator.lines(ClueKind::Arrow, 3..=5, &can_go_on, &is_whole)
        }
        Variant::LittleKiller => generator.diagonal_sums(),
        Variant::Sandwich => generator.sandwiches(),
        Variant::NumberedDots => generator.numbered_dots(),
        Variant::Clone => generator.clones(),
        Variant::Quadruple => generator.quadruples(),
        Variant::Between | Variant::Lockout => {
            let kind = if variant == Variant::Between {
                ClueKind::Between
            } else {
                ClueKind::Lockout
            };
            generator.lines(kind, 4.min(size.side() - 1)..=6, &any, &|digits, _| {
                keeps_within_ends(kind, digits, size)
            })
        }
        Variant::Entropic => {
            let group = |&digit: &u8| entropic_group(digit, size);
            let is_mixed = |run: &[u8]| each_once(run.iter().map(group)).len() == run.len();
            generator.lines(
                ClueKind::Entropic,
                4..=8,
                &|digits, _| digits.windows(3).all(is_mixed),
                &any,
            )
        }
        Variant::RegionSum => generator.lines(ClueKind::RegionSum, 3..=7, &any, &|_, path| {
            has_equal_parts(path, rules, solution)
        }),
        Variant::XSum => generator.x_sums(),
        _ => Vec::new(),
    }
}

fn has_equal_parts(path: &[Cell], rules: &Rules, solution: &Values) -> bool {
    let parts = region_parts(&Clue::new(ClueKind::RegionSum, path.to_vec()), rules);
    let sums = each_once(parts.iter().map(|&part| solution.sum_of(part)));
    parts.len() > 1 && sums.len() == 1
}

fn keeps_within_ends(kind: ClueKind, digits: &[u8], size: Size) -> bool {
    let digits = Vec::from_iter(digits.iter().copied().filter_map(Digit::new));
    let [first, ref inner @ .., last] = digits[..] else {
        return false;
    };
    let allowed = kind.digits_within([first, last], size);
    allowed.is_some_and(|allowed| inner.iter().all(|&digit| allowed.contains(digit)))
}

fn is_mirrored(digits: &[u8], _: &[Cell]) -> bool {
    digits.iter().eq(digits.iter().rev())
}

fn is_run(digits: &[u8], _: &[Cell]) -> bool {
    let mut sorted = digits.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// A test of a line, by its digits and its cells.
type LineTest<'a> = &'a dyn Fn(&[u8], &[Cell]) -> bool;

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
        let clue = |cell| match self.digit(cell) % 2 {
            1 => Clue::new(ClueKind::Odd, [cell]),
            _ => Clue::new(ClueKind::Even, [cell]),
        };
        let all = self.rules.all_cells().iter().map(clue).collect();
        self.keep_some(all, WITH_PARITY)
    }

    /// Gives `percent` of the edges that one of `kinds` fits a clue of the first such kind.
    fn edges(&mut self, kinds: &[ClueKind], percent: usize) -> Vec<Clue> {
        let size = self.rules.size();
        // The cells are in reading order if the kind allows it, since another order would give away the higher digit.
        let fitting = |kind: ClueKind, [first, second]: [Cell; 2]| {
            let fits = |&[one, other]: &[Cell; 2]| {
                kind.allows_step(self.digit(one), self.digit(other), size)
            };
            let cells = [[first, second], [second, first]].into_iter().find(fits)?;
            Some(Clue::new(kind, cells))
        };
        let clue = |edge| kinds.iter().find_map(|&kind| fitting(kind, edge));
        let all = self.rules.edges().filter_map(clue).collect();
        self.keep_some(all, percent)
    }

    /// Draws a few long lines first, and then shorter ones in the room that is left. Besides the kind's own rule for
    /// steps, every start of a line must pass `can_go_on`, and the whole line `is_whole`.
    fn lines(
        &mut self,
        kind: ClueKind,
        lengths: RangeInclusive<usize>,
        can_go_on: LineTest,
        is_whole: LineTest,
    ) -> Vec<Clue> {
        let size = self.rules.size();
        let can_go_on = |digits: &[u8], cells: &[Cell]| {
            let mut steps = digits.windows(2);
            steps.all(|step| kind.allows_step(step[0], step[1], size)) && can_go_on(digits, cells)
        };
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
                    || !self.extend(&mut path, length, free, [&can_go_on, is_whole])
                {
                    continue;
                }
                let mut clue = Clue::new(kind, path);
                if kind.shape() == ClueShape::Arrow {
                    clue.circle.push(clue.cells.remove(0));
                }
                free -= clue.span();
                clues.push(clue);
            }
        }
        clues.sort_by_key(|clue| clue.path().next());
        clues
    }

    /// Extends `path` through `free` cells to `length`, by backtracking. If it cannot, returns false and leaves `path` as it was.
    fn extend(
        &mut self,
        path: &mut Vec<Cell>,
        length: usize,
        free: Cells,
        tests @ [can_go_on, is_whole]: [LineTest; 2],
    ) -> bool {
        let digits: Vec<_> = path.iter().map(|&cell| self.digit(cell)).collect();
        if !can_go_on(&digits, path) {
            return false;
        }
        let Some(&end) = path.last().filter(|_| path.len() < length) else {
            return is_whole(&digits, path);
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

    /// A ratio where there is one that a plain dot could not show, and otherwise a difference.
    fn numbered_dots(&mut self) -> Vec<Clue> {
        let dot = |edge: [Cell; 2]| {
            let [one, other] = edge.map(|cell| self.digit(cell));
            let (low, high) = (one.min(other), one.max(other));
            let (kind, number) = match high % low == 0 && high / low > 2 && high / low < 5 {
                true => (ClueKind::Ratio, high / low),
                false => (ClueKind::Difference, high - low),
            };
            (number > 1).then(|| Clue {
                number: Some(number),
                ..Clue::new(kind, edge)
            })
        };
        let all = self.rules.edges().filter_map(dot).collect();
        self.keep_some(all, WITH_NUMBERED_DOT)
    }

    /// No two share a cell.
    fn quadruples(&mut self) -> Vec<Clue> {
        let mut free = self.rules.all_cells();
        let mut all = Vec::new();
        for start in self.shuffled(free) {
            if let Some(cells) = start.square().filter(|cells| cells.is_subset(free)) {
                free -= cells;
                let mut clue = Clue::new(ClueKind::Quadruple, cells);
                clue.digits
                    .extend(cells.iter().filter_map(|cell| self.solution[cell]));
                clue.digits.sort();
                all.push(clue);
            }
        }
        self.keep_some(all, WITH_QUADRUPLE)
    }

    /// The largest shapes that the solution repeats somewhere. No two shapes touch.
    fn clones(&mut self) -> Vec<Clue> {
        let grid = self.rules.all_cells();
        let mut all = Vec::new();
        for start in self.shuffled(grid) {
            for twin in grid
                .after(start)
                .filter(|twin| self.solution[twin] == self.solution[start])
            {
                let (down, right) = start.stride_to(twin);
                let twin_of = |cell: Cell| {
                    cell.offset(down, right)
                        .filter(|&twin| self.solution[twin] == self.solution[cell])
                };
                let shape = grid
                    .filter(|cell| twin_of(cell).is_some())
                    .connected_to(start);
                let cells = shape.iter().flat_map(|cell| [Some(cell), twin_of(cell)]);
                all.extend(
                    (shape.len() >= SMALLEST_CLONE)
                        .then(|| Clue::new(ClueKind::Clone, cells.flatten())),
                );
            }
        }
        all.sort_by_key(|clue| std::cmp::Reverse(clue.cells.len()));
        let mut taken = Cells::NONE;
        all.retain(|clue| {
            let [one, other] = clue.sides().map(Cells::from_iter);
            let is_apart =
                !clue.span().intersects(taken) && !(one | one.neighbors()).intersects(other);
            if is_apart {
                taken |= clue.span() | clue.span().neighbors();
            }
            is_apart
        });
        all.truncate(MOST_CLONES);
        all
    }

    fn x_sums(&mut self) -> Vec<Clue> {
        let mut all = Vec::new();
        for line in self.rules.lines() {
            let mut cells = Vec::from_iter(self.rules.cells(line));
            for _ in 0..2 {
                all.push(self.with_sum(
                    ClueKind::XSum,
                    &cells,
                    &cells[..self.digit(cells[0]).into()],
                ));
                cells.reverse();
            }
        }
        self.keep_some(all, WITH_X_SUM)
    }

    fn with_sum(&self, kind: ClueKind, cells: &[Cell], counted: &[Cell]) -> Clue {
        Clue {
            number: Some(counted.iter().map(|&cell| self.digit(cell)).sum()),
            ..Clue::new(kind, cells.iter().copied())
        }
    }

    /// Each side's diagonals all turn the same way, so no two share a place outside the grid.
    fn diagonal_sums(&mut self) -> Vec<Clue> {
        let last = self.rules.size().side() - 1;
        let grid = self.rules.all_cells();
        let mut all = Vec::new();
        for along in 1..last {
            let starts = [
                (Cell::at(0, along), (1, -1)),
                (Cell::at(along, last), (-1, -1)),
                (Cell::at(last, along), (-1, 1)),
                (Cell::at(along, 0), (1, 1)),
            ];
            for (start, (down, right)) in starts {
                let ray = std::iter::successors(Some(start), |cell| cell.offset(down, right));
                let cells: Vec<_> = ray.take_while(|&cell| grid.contains(cell)).collect();
                all.push(self.with_sum(ClueKind::LittleKiller, &cells, &cells));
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
            let filling = cells.split(is_crust).nth(1)?;
            Some(self.with_sum(ClueKind::Sandwich, &cells, filling))
        };
        self.rules.lines().iter().filter_map(sandwich).collect()
    }
}
