//! Everything that the solving techniques may use at one moment of a solve. It never holds the solution.

use std::sync::Arc;

use super::definition::Puzzle;
use super::progress::{Findings, Progress};
use crate::grid::{
    Candidate, Candidates, Cell, Cells, Digit, Digits, House, Houses, Marks, Size, Values,
};
use crate::rules::{Area, Cage, Clue, Combination, Rules, Sum};
use crate::text::Text;

/// The digits, candidates and known sums at one moment, with the rules that they follow.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    rules: Arc<Rules>,
    values: Values,
    givens: Cells,
    empty: Cells,
    /// `marks` and `candidates` are the same set, indexed by cell and by digit.
    marks: Marks,
    candidates: Candidates,
    findings: Findings,
    /// The puzzle is known to have one solution, so the uniqueness techniques apply.
    unique: bool,
}

impl Position {
    /// The puzzle's position, progress included.
    pub fn new(puzzle: &Puzzle) -> Self {
        let rules = puzzle.shared_rules();
        let values = puzzle.values();
        let empty = rules.all_cells() - values.filled();
        let mut candidates = Candidates::of(empty, rules.all_digits());
        for Candidate { cell, digit } in values.placements() {
            candidates[digit] -= rules.peers(cell);
        }
        if let Some(allowed) = &puzzle.sukaku {
            candidates &= **allowed;
        }
        let mut findings = Findings::default();
        if let Some(progress) = &puzzle.progress {
            findings = progress.findings.clone();
            if let Some(left) = progress.candidates {
                candidates &= left;
            }
        }
        Self {
            rules,
            values,
            givens: puzzle.givens.filled(),
            empty,
            marks: candidates.into(),
            candidates,
            findings,
            unique: false,
        }
    }

    /// The position of a puzzle known to have one solution.
    pub fn proper(puzzle: &Puzzle) -> Self {
        Self::new(puzzle).assuming_unique(puzzle.allows_uniqueness())
    }

    /// The candidates that the givens and `placed` allow, before any is struck out.
    pub fn allowed(puzzle: &Puzzle, placed: Values) -> Candidates {
        let progress = Progress {
            placed,
            ..Progress::default()
        };
        Self::new(&puzzle.clone().with_progress(progress)).candidates
    }

    /// This position as progress on its puzzle.
    pub fn progress(&self) -> Progress {
        Progress {
            placed: self.values.within(!self.givens),
            candidates: Some(self.marks),
            notes: None,
            corners: None,
            findings: self.findings.clone(),
        }
    }

    /// Sets whether the uniqueness techniques may run. They are sound only for a puzzle with one solution.
    pub fn assuming_unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    pub fn is_unique(&self) -> bool {
        self.unique
    }

    /// Does it have the digits, candidates and findings of `other`, a position of the same puzzle?
    pub fn has_same_state(&self, other: &Self) -> bool {
        self.candidates == other.candidates
            && self.values == other.values
            && self.findings == other.findings
    }

    /// Does it have the rules and the digits of `other`, whatever its candidates and findings?
    pub fn has_same_digits(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rules, &other.rules) && self.values == other.values
    }

    pub fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    pub fn values(&self) -> &Values {
        &self.values
    }

    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.values[cell]
    }

    pub fn givens(&self) -> Cells {
        self.givens
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }

    pub fn empty_in(&self, area: impl Area) -> Cells {
        self.empty & self.cells(area)
    }

    pub fn filled(&self) -> Cells {
        self.rules().all_cells() - self.empty
    }

    /// The cells filled with `digit`.
    pub fn placed(&self, digit: Digit) -> Cells {
        self.filled()
            .filter(|cell| self.values[cell] == Some(digit))
    }

    pub fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.marks[candidate.cell].contains(candidate.digit)
    }

    /// A cell's candidates; none once it is filled.
    pub fn digits(&self, cell: Cell) -> Digits {
        self.marks[cell]
    }

    /// The digits that are candidates anywhere in `area`.
    pub fn digits_in(&self, area: impl Area) -> Digits {
        self.empty_in(area)
            .iter()
            .map(|cell| self.marks[cell])
            .collect()
    }

    /// A cell's candidates, or its digit once it is filled.
    pub fn options(&self, cell: Cell) -> Digits {
        self.values[cell].map_or(self.marks[cell], Digits::of)
    }

    pub fn all_options(&self) -> Marks {
        Marks::from_fn(|cell| self.options(cell))
    }

    /// The candidates that cannot be true along with this one because of a rule on two cells, such as a dot.
    pub fn excluded_by_pairs(&self, Candidate { cell, digit }: Candidate) -> Candidates {
        let pairs = self.rules().pairs_from(cell);
        pairs
            .map(|(_, pair)| self.among(pair.cells[1], !pair.partners_of(digit)))
            .collect()
    }

    /// The cells where `digit` is a candidate.
    pub fn spots(&self, digit: Digit) -> Cells {
        self.candidates[digit]
    }

    pub fn spots_in(&self, area: impl Area, digit: Digit) -> Cells {
        self.candidates[digit] & self.cells(area)
    }

    /// The cells where any of `digits` is a candidate.
    pub fn spots_of(&self, digits: Digits) -> Cells {
        digits.iter().map(|digit| self.spots(digit)).collect()
    }

    /// Those of `digits` in `area` that are still candidates.
    pub fn among(&self, area: impl Area, digits: impl Into<Digits>) -> Candidates {
        self.candidates & Candidates::of(self.cells(area), digits)
    }

    /// Every candidate in `area`.
    pub fn candidates_in(&self, area: impl Area) -> Candidates {
        self.among(area, Digits::ALL)
    }

    /// The candidates that cannot be true along with this one: the cell's other digits, and the same digit in its
    /// peers.
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> Candidates {
        let mut rivals = Candidates::of(cell, self.marks[cell]);
        rivals[digit] = self.spots(digit) & self.peers(cell);
        rivals
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Describes the first thing in this position that `solution` contradicts. It is for checking a player's work.
    pub fn first_error(&self, solution: &Values) -> Option<Text> {
        let is_wrong = |placed: &Candidate| solution[placed.cell] != Some(placed.digit);
        if let Some(wrong) = self.values().placements().find(is_wrong) {
            return Some(tr!("error-wrong-digit", wrong));
        }

        let is_lost = |answer: &Candidate| self.empty().contains(answer.cell) && !self.has(*answer);
        if let Some(lost) = solution.placements().find(is_lost) {
            return Some(tr!("error-digit-struck", cell = lost.cell));
        }

        let findings = self.findings();
        if let Some(sum) = findings.sums.iter().find(|sum| !sum.holds_in(solution)) {
            return Some(tr!("error-false-sum", sum));
        }

        let is_right = |combination: &&Combination| {
            solution.digits_in(combination.cells) == combination.digits
        };
        let struck = findings.struck.iter().find(is_right)?;
        Some(tr!("error-combination-struck", cells = struck.cells))
    }

    /// Fills a cell, and removes its digit from every cell that it sees.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in std::mem::take(&mut self.marks[cell]) {
            self.candidates[other].remove(cell);
        }
        for peer in self.spots(digit) & self.peers(cell) {
            self.marks[peer].remove(digit);
        }
        self.candidates[digit] -= self.rules.peers(cell);
        self.values[cell] = Some(digit);
        self.empty.remove(cell);
    }

    /// Fills many cells at once. Placements can clash only if there is no solution, and then the first is kept.
    pub fn place_all(&mut self, placed: &Candidates) {
        for digit in Digits::ALL {
            let mut spots = self.candidates[digit] & self.empty;
            while let Some(cell) = (placed[digit] & spots).first() {
                spots -= self.rules.peers(cell) | cell;
                self.values[cell] = Some(digit);
                self.empty.remove(cell);
            }
            self.candidates[digit] = spots;
        }
        self.candidates &= Candidates::of(self.empty, Digits::ALL);
        self.marks = self.candidates.into();
    }

    pub fn remove(&mut self, candidates: &Candidates) {
        for digit in Digits::ALL {
            for cell in candidates[digit] {
                self.marks[cell].remove(digit);
            }
        }
        self.candidates -= *candidates;
    }

    /// Records hidden cages and struck combinations.
    pub fn learn(&mut self, sums: &[Sum], struck: &[Combination]) {
        self.findings.sums.extend(sums);
        self.findings.struck.extend(struck);
    }

    // Shortcuts to what the finders most often ask of the rules.

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn size(&self) -> Size {
        self.rules.size()
    }

    pub fn all_digits(&self) -> Digits {
        self.rules.all_digits()
    }

    pub fn cells(&self, area: impl Area) -> Cells {
        self.rules.cells(area)
    }

    pub fn peers(&self, cell: Cell) -> Cells {
        self.rules.peers(cell)
    }

    pub fn common_peers(&self, cells: Cells) -> Cells {
        self.rules.common_peers(cells)
    }

    pub fn all_differ(&self, cells: Cells) -> bool {
        self.rules.all_differ(cells)
    }

    pub fn houses(&self) -> Houses {
        self.rules.houses()
    }

    pub fn houses_of(&self, cell: Cell) -> Houses {
        self.rules.houses_of(cell)
    }

    pub fn common_houses(&self, cells: Cells) -> Houses {
        self.rules.common_houses(cells)
    }

    pub fn houses_across(&self, cells: Cells) -> Houses {
        self.rules.houses_across(cells)
    }

    pub fn box_of(&self, cell: Cell) -> House {
        self.rules.box_of(cell)
    }

    pub fn cages(&self) -> &[Cage] {
        self.rules.cages()
    }

    pub fn clues(&self) -> &[Clue] {
        self.rules.clues()
    }
}

impl Puzzle {
    /// For a format with one list of marks for each cell: the notes, or else the candidates if any have been struck out.
    pub(crate) fn center_marks(&self) -> Option<Marks> {
        let progress = self.progress.as_deref()?;
        let candidates = || progress.candidates.map(|_| Position::new(self).marks);
        progress.notes.or_else(candidates)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "..3.5..4.7...1.....6.74.5...2......3.3.....1.4......2...4.91.3.....3...9.5..6.8..";

    #[test]
    fn placing_all_at_once_is_placing_one_by_one() {
        let start = Position::new(&Puzzle::classic(Values::parse(PUZZLE).unwrap()));
        let mut chance = fastrand::Rng::with_seed(1);
        for _ in 0..50 {
            // Some of these clash.
            let chosen: Candidates = start
                .candidates()
                .iter()
                .filter(|_| chance.u8(..10) == 0)
                .collect();
            let mut together = start.clone();
            together.place_all(&chosen);
            let mut in_turn = start.clone();
            for candidate in chosen.iter() {
                if in_turn.has(candidate) {
                    in_turn.place(candidate);
                }
            }
            assert!(together.has_same_state(&in_turn));
            assert_eq!(
                (together.empty, together.marks),
                (in_turn.empty, in_turn.marks)
            );
        }
    }
}
