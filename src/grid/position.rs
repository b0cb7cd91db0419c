//! Everything that logic may use at one moment of a solve. It never holds the solution.

use std::sync::{Arc, LazyLock};

use super::{
    Cage, Candidate, Candidates, Cell, Cells, Combination, Digit, Digits, House, Marks, PerCell,
    Progress, Puzzle, Sum, Values, combinations, words,
};

/// What killer steps have established besides digits and candidates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    /// Hidden cages.
    pub sums: Vec<Sum>,
    /// Combinations ruled out.
    pub struck: Vec<Combination>,
}

/// The part of a position that no step changes.
#[derive(Debug)]
struct Layout {
    cages: Vec<Cage>,
    peers: PerCell<Cells>,
}

impl Layout {
    fn new(cages: &[Cage]) -> Arc<Self> {
        Arc::new(Self {
            cages: cages.to_vec(),
            peers: Cage::peers(cages),
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    layout: Arc<Layout>,
    values: Values,
    givens: Cells,
    empty: Cells,
    /// The same candidates twice, by cell and by digit.
    marks: Marks,
    candidates: Candidates,
    findings: Findings,
    unique: bool,
}

impl Position {
    /// The puzzle's position, progress included.
    pub fn new(puzzle: &Puzzle) -> Self {
        thread_local! {
            // One for each thread, so that threads do not fight over its reference count.
            static CLASSIC: LazyLock<Arc<Layout>> = LazyLock::new(|| Layout::new(&[]));
        }
        let layout = if puzzle.is_killer() {
            Layout::new(puzzle.cages())
        } else {
            CLASSIC.with(|layout| Arc::clone(layout))
        };
        let values = puzzle.values();
        let empty = !values.filled();
        let mut candidates = Candidates::of(empty, Digits::ALL);
        for Candidate { cell, digit } in values.placements() {
            candidates[digit] -= layout.peers[cell];
        }
        let progress = puzzle.progress.as_deref();
        for marks in puzzle
            .sukaku
            .as_deref()
            .into_iter()
            .chain(progress.and_then(|made| made.candidates.as_ref()))
        {
            candidates &= *marks;
        }
        Self {
            layout,
            values,
            givens: puzzle.givens.filled(),
            empty,
            marks: candidates.into(),
            candidates,
            findings: progress
                .map(|made| made.findings.clone())
                .unwrap_or_default(),
            unique: false,
        }
    }

    /// The position of a puzzle known to have one solution. A sukaku's candidates void the uniqueness family.
    pub fn proper(puzzle: &Puzzle) -> Self {
        Self::new(puzzle).assuming_unique(puzzle.sukaku.is_none())
    }

    /// The candidates that the givens and `placed` allow, before any is struck out.
    pub fn allowed(puzzle: &Puzzle, placed: Values) -> Candidates {
        Self::new(&puzzle.clone().with_progress(Progress {
            placed,
            ..Progress::default()
        }))
        .candidates
    }

    /// This position as progress on its puzzle.
    pub fn progress(&self) -> Progress {
        Progress {
            placed: Values::from_fn(|cell| {
                self.values[cell].filter(|_| !self.givens.contains(cell))
            }),
            candidates: Some(self.marks),
            notes: None,
            findings: self.findings.clone(),
        }
    }

    /// Lets the uniqueness family run. Only for a puzzle known to have one solution.
    pub fn assuming_unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    pub fn is_unique(&self) -> bool {
        self.unique
    }

    /// Does it have the digits, candidates and findings of `other`, a position of the same puzzle?
    pub fn knows_the_same_as(&self, other: &Self) -> bool {
        self.candidates == other.candidates
            && self.values == other.values
            && self.findings == other.findings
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

    /// The cells filled with `digit`.
    pub fn placed(&self, digit: Digit) -> Cells {
        (!self.empty).filter(|cell| self.values[cell] == Some(digit))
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

    /// The digits that are candidates in any of `cells`.
    pub fn digits_in(&self, cells: impl Into<Cells>) -> Digits {
        (cells.into() & self.empty)
            .iter()
            .map(|cell| self.marks[cell])
            .collect()
    }

    /// A cell's candidates, or its digit once it is filled.
    pub fn options(&self, cell: Cell) -> Digits {
        self.values[cell].map_or(self.marks[cell], Digits::of)
    }

    /// The cells where `digit` is a candidate.
    pub fn spots(&self, digit: Digit) -> Cells {
        self.candidates[digit]
    }

    pub fn spots_in(&self, house: House, digit: Digit) -> Cells {
        self.candidates[digit] & house
    }

    /// Those of `digits` in `cells` that are still candidates.
    pub fn among(&self, cells: impl Into<Cells>, digits: impl Into<Digits>) -> Candidates {
        self.candidates & Candidates::of(cells, digits)
    }

    /// The cells that `cell` sees: those of its houses and of its cage.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.layout.peers[cell]
    }

    /// The cells that see every one of `cells`.
    pub fn common_peers(&self, cells: Cells) -> Cells {
        cells
            .iter()
            .fold(Cells::ALL, |common, cell| common & self.peers(cell))
    }

    /// Do these cells all see each other, so that their digits differ?
    pub fn all_differ(&self, cells: Cells) -> bool {
        cells
            .iter()
            .all(|cell| (cells - cell).is_subset(self.peers(cell)))
    }

    /// The candidates that cannot be true along with `candidate`.
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> Candidates {
        let mut rivals = Candidates::of(cell, self.marks[cell]);
        rivals[digit] = self.spots(digit) & self.peers(cell);
        rivals
    }

    pub fn is_killer(&self) -> bool {
        !self.layout.cages.is_empty()
    }

    pub fn cages(&self) -> &[Cage] {
        &self.layout.cages
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().iter().find(|cage| cage.cells.contains(cell))
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// The combinations for `cells`, whose digits differ, that hold their placed digits and are not struck out.
    pub fn combinations(&self, cells: Cells, total: i32) -> impl Iterator<Item = Digits> {
        let placed = self.values.digits_in(cells - self.empty);
        let stands = move |digits| {
            !self
                .findings
                .struck
                .contains(&Combination { cells, digits })
        };
        combinations(total, cells.len())
            .iter()
            .copied()
            .filter(move |&digits| placed.is_subset(digits) && stands(digits))
    }

    /// The digits that a cage's sum leaves for its empty cells. All, if it has no sum or a mistake leaves it no way.
    pub fn allowed_by(&self, cage: &Cage) -> Digits {
        let ways = cage
            .sum
            .into_iter()
            .flat_map(|sum| self.combinations(cage.cells, sum.into()));
        let digits = ways.collect::<Digits>() - self.values.digits_in(cage.cells);
        if digits.is_empty() {
            Digits::ALL
        } else {
            digits
        }
    }

    /// The candidates in `cages` that no combination uses, going by the sum and the digits placed in the cage.
    pub fn beyond_sums(&self, cages: &[Cage]) -> Candidates {
        let beyond = |cage: &Cage| self.among(cage.cells, !self.allowed_by(cage));
        cages.iter().map(beyond).collect()
    }

    /// The cage whose sum keeps a digit out of an empty cell, unless a placed digit does that anyway.
    pub fn sum_against(&self, Candidate { cell, digit }: Candidate) -> Option<Cage> {
        let cage = self
            .cage_of(cell)
            .filter(|cage| !self.allowed_by(cage).contains(digit))?;
        let is_open = self.empty.contains(cell) && !self.placed(digit).intersects(self.peers(cell));
        is_open.then_some(*cage)
    }

    /// What its sum says of a cage, whichever way is shorter: "can hold only 1 and 2", or "can hold no 5".
    pub fn limit_of(&self, cage: &Cage) -> String {
        let placed = self.values.digits_in(cage.cells);
        let allowed = self.allowed_by(cage);
        let barred = !allowed - placed;
        let verb = if placed.is_empty() {
            "can hold"
        } else {
            "has room left for"
        };
        if barred.is_empty() || allowed.len() <= barred.len() {
            format!("{verb} only {allowed}")
        } else {
            format!("{verb} no {}", words::or(barred))
        }
    }

    /// What the player got wrong, if anything.
    pub fn first_error(&self, solution: &Values) -> Option<String> {
        let wrong = self
            .values()
            .placements()
            .find(|placed| solution[placed.cell] != Some(placed.digit));
        let lost = || {
            solution
                .placements()
                .find(|&answer| self.empty().contains(answer.cell) && !self.has(answer))
        };
        let findings = self.findings();
        let false_sum = || findings.sums.iter().find(|sum| !sum.holds_in(solution));
        let struck = || {
            findings
                .struck
                .iter()
                .find(|struck| solution.digits_in(struck.cells) == struck.digits)
        };
        wrong
            .map(|wrong| format!("the {wrong} is a wrong digit"))
            .or_else(|| {
                lost().map(|lost| format!("the right digit of {} has been struck out", lost.cell))
            })
            .or_else(|| false_sum().map(|sum| format!("the sum {sum} is false")))
            .or_else(|| {
                struck().map(|struck| {
                    format!(
                        "the right combination of {} has been struck out",
                        struck.cells
                    )
                })
            })
    }

    /// Fills a cell, and removes its digit from every cell that it sees.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in std::mem::take(&mut self.marks[cell]) {
            self.candidates[other].remove(cell);
        }
        for peer in self.spots(digit) & self.peers(cell) {
            self.marks[peer].remove(digit);
        }
        self.candidates[digit] -= self.layout.peers[cell];
        self.values[cell] = Some(digit);
        self.empty.remove(cell);
    }

    pub fn remove(&mut self, candidates: &Candidates) {
        for digit in Digits::ALL {
            for cell in candidates[digit] {
                self.marks[cell].remove(digit);
            }
        }
        self.candidates -= *candidates;
    }

    pub fn learn(&mut self, sums: &[Sum], struck: &[Combination]) {
        self.findings.sums.extend(sums);
        self.findings.struck.extend(struck);
    }
}
