//! Deadly patterns: empty cells, two in each house that they touch, that must not all end up with the same two digits,
//! because the digits could then be swapped. The cells that have other candidates too are the *guardians*, and the rest
//! are *bare*.
//!
//! The swap only has to respect the givens and the rules, so it does not matter if a cell has lost one of the two digits.

use super::swap::{can_swap, third_corners, units_named};
use crate::grid::{Cell, Cells, Digit, Digits, House, Houses};
use crate::puzzle::Position;
use crate::step::{Role, Story};
use crate::technique::{Analysis, Derived, Flow, GO_ON, Sink, bivalue_cells, cost};
use crate::text;

/// Four cells make a rectangle, and a pattern has an even number.
const SMALLEST_LOOP: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct DeadlyPattern {
    pub cells: Cells,
    pub digits: Digits,
    /// The cells that have other candidates too.
    pub guardians: Cells,
}

impl DeadlyPattern {
    /// The other candidates of the guardians.
    pub fn extras(&self, position: &Position) -> Digits {
        position.digits_in(self.guardians) - self.digits
    }

    /// The cells that have no other candidates.
    pub fn bare(&self) -> Cells {
        self.cells - self.guardians
    }

    pub fn is_rectangle(&self) -> bool {
        self.cells.len() == 4
    }

    /// Writes the nudge, and the frames that show what must not happen.
    pub fn introduce(&self, position: &Position, story: &mut Story) {
        let Self { cells, digits, .. } = *self;
        let named = Role::Focus.cue(cells);
        let has_marks = cells.is_subset(with_all(position, digits));
        story
            .nudge(tr!("deadly-nudge", cells = named))
            .paint(cells, Role::Focus);
        story
            .open(tr!(
                "deadly-shape",
                cells = named,
                is_rectangle = self.is_rectangle(),
                units = units_named(position),
                has_marks,
                digits = text::or(digits)
            ))
            .mark(position.among(cells, digits), Role::Focus);
        story.frame(tr!("deadly-swap", digits));
    }
}

/// How a pattern is kept from holding only its two digits.
#[derive(Clone, Copy)]
pub(super) enum RectangleType {
    /// Type 1: only one cell has other candidates.
    OneGuardian,
    /// Types 2 and 5: there is only one other digit.
    OneExtra(Digit),
    /// Type 3: the two guardians act as one cell of a naked subset with these cells of their house.
    Subset(House, Cells),
    /// Type 4: the house needs this digit in one of the two guardians.
    Locked(House, Digit),
    /// Type 6: the guardians are opposite, and two parallel lines need this digit in the rectangle.
    Diagonal(Houses, Digit),
    /// Hidden Rectangle: both lines of this corner need this digit in the rectangle, and the opposite corner is bare.
    Hidden(Cell, Digit),
}

/// A cell with two candidates, from which a pattern is grown.
struct Seed {
    cell: Cell,
    digits: Digits,
    /// The cells with no other candidates.
    bare: Cells,
}

/// Each pattern is grown from its first bare cell only.
fn seeds(analysis: &Analysis) -> impl Iterator<Item = Seed> {
    let position = analysis.position;
    let pairs = bivalue_cells(analysis);
    pairs.iter().map(move |cell| {
        let digits = position.digits(cell);
        Seed {
            cell,
            digits,
            bare: pairs & with_all(position, digits),
        }
    })
}

impl Seed {
    /// The bare cells that have been seeds already.
    fn earlier(&self) -> Cells {
        self.bare - self.bare.after(self.cell) - self.cell
    }

    fn add_rectangles(&self, position: &Position, found: &mut Vec<DeadlyPattern>) {
        let Self { cell, digits, bare } = *self;
        let open = position.spots_of(digits) - self.earlier() - cell;
        let column = open & position.cells(cell.column());
        for beside in open & position.cells(cell.row()) {
            for below in column & third_corners(position, cell, beside) {
                let opposite = open & position.cells(below.row()) & position.cells(beside.column());
                let cells = opposite | cell | beside | below;
                let is_in_every_house = |digit| {
                    position.houses_across(cells & position.spots(digit))
                        == position.houses_across(cells)
                };
                if !opposite.is_empty()
                    && digits.iter().all(is_in_every_house)
                    && can_swap(position, cells)
                {
                    found.push(DeadlyPattern {
                        cells,
                        digits,
                        guardians: guardians(position, cells - bare, digits),
                    });
                }
            }
        }
    }
}

/// The cells that have all of `digits` as candidates.
fn with_all(position: &Position, digits: Digits) -> Cells {
    digits
        .iter()
        .fold(Cells::ALL, |cells, digit| cells & position.spots(digit))
}

pub(super) struct Rectangles(pub Vec<DeadlyPattern>);

impl Derived for Rectangles {
    fn derive(analysis: &Analysis) -> Self {
        let mut found = Vec::new();
        for seed in seeds(analysis) {
            seed.add_rectangles(analysis.position, &mut found);
        }
        Self(found)
    }
}

fn guardians(position: &Position, cells: Cells, digits: Digits) -> Cells {
    cells.filter(|cell| !position.digits(cell).is_subset(digits))
}

type Visit = fn(DeadlyPattern, &Analysis, &mut Sink) -> Flow;

/// Visits the patterns of six or more cells that have at most two guardians, or just one extra digit.
pub(super) fn each_loop(analysis: &Analysis, sink: &mut Sink, visit: Visit) -> Flow {
    let position = analysis.position;
    for seed in seeds(analysis) {
        let Seed { cell, digits, .. } = seed;
        let open = with_all(position, digits) - seed.earlier();
        if open.len() >= SMALLEST_LOOP {
            let start = PartialLoop {
                pattern: DeadlyPattern {
                    cells: cell.into(),
                    digits,
                    guardians: Cells::NONE,
                },
                like_seed: cell.into(),
                half_filled: position.houses_of(cell),
                open: open - cell,
            };
            start.grow(analysis, sink, visit)?;
        }
    }
    GO_ON
}

/// A loop that is still being built.
struct PartialLoop {
    pattern: DeadlyPattern,
    /// Its cells that would share the seed's digit.
    like_seed: Cells,
    /// The houses that have just one of its cells so far.
    half_filled: Houses,
    /// The cells that may still join it.
    open: Cells,
}

impl PartialLoop {
    /// Adds a second cell, in each possible way, to a house that has only one, until no such house is left.
    fn grow(&self, analysis: &Analysis, sink: &mut Sink, visit: Visit) -> Flow {
        let position = analysis.position;
        sink.spend(cost::UNIQUE_LOOP_CELL)?;
        let cells = self.pattern.cells;
        match self.half_filled.first() {
            Some(house) => {
                for cell in self.open & position.cells(house) {
                    if let Some(longer) = self.with(cell, house, position) {
                        longer.grow(analysis, sink, visit)?;
                    }
                }
                GO_ON
            }
            None if cells.len() >= SMALLEST_LOOP && can_swap(position, cells) => {
                visit(self.pattern, analysis, sink)
            }
            None => GO_ON,
        }
    }

    /// The loop with `cell` as the second in `house`. `None` if the cell sees one that would hold the same digit, or if
    /// there would be too many guardians to conclude anything.
    fn with(&self, cell: Cell, house: House, position: &Position) -> Option<Self> {
        let DeadlyPattern { cells, digits, .. } = self.pattern;
        let (alike, like_seed) = if self.like_seed.intersects(position.cells(house)) {
            (cells - self.like_seed, self.like_seed)
        } else {
            (self.like_seed, self.like_seed | cell)
        };
        if position.peers(cell).intersects(alike) {
            return None;
        }
        let pattern = DeadlyPattern {
            cells: cells | cell,
            digits,
            guardians: self.pattern.guardians | guardians(position, cell.into(), digits),
        };
        if pattern.guardians.len() > 2 && pattern.extras(position).len() > 1 {
            return None;
        }
        let houses = position.houses_of(cell);
        Some(Self {
            pattern,
            like_seed,
            half_filled: self.half_filled ^ houses,
            open: self.open - position.cells(self.half_filled & houses) - cell,
        })
    }
}
