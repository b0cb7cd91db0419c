//! Disguises a puzzle without changing its logic, by moving rows and columns and relabeling digits.

use fastrand::Rng;

use super::kind::PuzzleKind;
use super::shuffle::shuffle;
use crate::grid::{Cell, Cells, Digit, Digits, Marks, PerCell, Values};
use crate::puzzle::{Findings, Progress, Puzzle};
use crate::rules::{Cage, Combination, Sum};

pub(crate) struct Symmetry {
    cells: PerCell<Cell>,
    digits: [Digit; 9],
}

impl Symmetry {
    /// A disguise that keeps symmetric givens symmetric. For a killer it keeps cages in one piece and sums meaningful,
    /// which leaves turning, mirroring, and swapping each digit `d` with `10 - d`.
    pub fn random(rng: &mut Rng, kind: PuzzleKind) -> Self {
        let rows = line_order(rng, kind);
        let columns = line_order(rng, kind);
        Self::with_lines(rows, columns, rng, kind)
    }

    /// A disguise for a position, whose givens need not look symmetric. In a classic, any cell can then go anywhere.
    pub fn scrambling(rng: &mut Rng, kind: PuzzleKind) -> Self {
        match kind {
            PuzzleKind::Classic => {
                Self::with_lines(any_line_order(rng), any_line_order(rng), rng, kind)
            }
            PuzzleKind::Killer => Self::random(rng, kind),
        }
    }

    fn with_lines(rows: [usize; 9], columns: [usize; 9], rng: &mut Rng, kind: PuzzleKind) -> Self {
        let is_turned = rng.bool();
        let cells = PerCell::from_fn(|cell| {
            let row = rows[cell.row().number()];
            let column = columns[cell.column().number()];
            if is_turned {
                Cell::at(column, row)
            } else {
                Cell::at(row, column)
            }
        });
        let mut digits = std::array::from_fn(Digit::from_index);
        match kind {
            PuzzleKind::Classic => shuffle(rng, &mut digits),
            PuzzleKind::Killer if rng.bool() => digits.reverse(),
            PuzzleKind::Killer => {}
        }
        Self { cells, digits }
    }

    /// A variant stays as it is, since few of its rules would survive.
    pub fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        if puzzle.rules().setup().is_variant() {
            return puzzle.clone();
        }

        let cage = |cage: &Cage| Cage {
            sum: cage
                .as_sum()
                .and_then(|sum| self.sum(&sum).total.try_into().ok()),
            cells: self.cell_set(cage.cells),
        };
        let mut image = Puzzle::classic(self.values(&puzzle.givens));
        let (sukaku, progress) = (puzzle.sukaku.as_deref(), puzzle.progress.as_deref());
        image.sukaku = sukaku.map(|marks| Box::new(self.marks(marks)));
        image.progress = progress.map(|progress| Box::new(self.progress(progress)));
        image
            .with_cages(puzzle.cages().iter().map(cage).collect())
            .unwrap_or_else(|_| puzzle.clone())
    }

    pub(super) fn values(&self, values: &Values) -> Values {
        self.moved(values, |value| value.map(|digit| self.digit(digit)))
    }

    fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    fn progress(&self, progress: &Progress) -> Progress {
        let Findings { sums, struck } = &progress.findings;
        let combination = |gone: &Combination| Combination {
            cells: self.cell_set(gone.cells),
            digits: self.digit_set(gone.digits),
        };
        Progress {
            placed: self.values(&progress.placed),
            candidates: progress.candidates.as_ref().map(|marks| self.marks(marks)),
            notes: progress.notes.as_ref().map(|marks| self.marks(marks)),
            corners: progress.corners.as_ref().map(|marks| self.marks(marks)),
            findings: Findings {
                sums: sums.iter().map(|sum| self.sum(sum)).collect(),
                struck: struck.iter().map(combination).collect(),
            },
        }
    }

    fn marks(&self, marks: &Marks) -> Marks {
        self.moved(marks, |digits| self.digit_set(digits))
    }

    fn moved<T: Copy>(&self, items: &PerCell<T>, relabel: impl Fn(T) -> T) -> PerCell<T> {
        let mut image = *items;
        for cell in Cells::ALL {
            image[self.cells[cell]] = relabel(items[cell]);
        }
        image
    }

    fn sum(&self, sum: &Sum) -> Sum {
        let mirrored = 10 * (sum.cells.len() as i32 - sum.minus.len() as i32) - sum.total;
        let total = if self.digits[0].value() == 9 {
            mirrored
        } else {
            sum.total
        };
        Sum {
            cells: self.cell_set(sum.cells),
            minus: self.cell_set(sum.minus),
            total,
        }
    }

    pub fn cell_set(&self, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.cells[cell]).collect()
    }

    pub fn digit_set(&self, digits: Digits) -> Digits {
        digits.iter().map(|digit| self.digit(digit)).collect()
    }
}

/// Where each of nine rows or columns goes. The last four mirror the first four.
fn line_order(rng: &mut Rng, kind: PuzzleKind) -> [usize; 9] {
    let mut order = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    if kind == PuzzleKind::Classic {
        shuffle(rng, &mut order[..3]);
        order[3] = if rng.bool() { 3 } else { 5 };
        for n in 0..4 {
            order[8 - n] = 8 - order[n];
        }
    }
    if rng.bool() {
        order.reverse();
    }
    order
}

/// Any order that keeps the three lines of a box together.
fn any_line_order(rng: &mut Rng) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    shuffle(rng, &mut bands);
    for band in &mut bands {
        shuffle(rng, band);
    }
    std::array::from_fn(|n| bands[n / 3][n % 3])
}
