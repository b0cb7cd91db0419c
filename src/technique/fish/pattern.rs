//! The parts of a fish, and what it removes.

use crate::grid::{Cells, Digit, Houses};
use crate::puzzle::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FishKind {
    /// Rows against columns.
    Plain,
    /// Rows against columns, with boxes on either side.
    Franken,
    /// Any houses.
    Mutant,
}

/// The most base houses in a fish: a jellyfish.
pub(super) const LARGEST: usize = 4;

/// The kinds of line that a base and its cover can be.
pub(super) const ORIENTATIONS: [(Houses, Houses); 2] = [
    (Houses::ROWS, Houses::COLUMNS),
    (Houses::COLUMNS, Houses::ROWS),
];

#[derive(Clone, Copy)]
pub(super) struct Fish {
    pub digit: Digit,
    /// Houses that each need the digit.
    pub base: Houses,
    /// As many houses as the base, which hold all its spots except the fins.
    pub cover: Houses,
    /// The spots of the base that lie in the cover and in one base house only.
    pub body: Cells,
    /// The other spots of the base.
    pub fins: Cells,
}

impl Fish {
    pub fn new(position: &Position, digit: Digit, base: Houses, cover: Houses) -> Self {
        let spots = position.spots_in(base, digit);
        let body = (spots & position.cells(cover)) - position.rules().overlap(base);
        Self {
            digit,
            base,
            cover,
            body,
            fins: spots - body,
        }
    }

    /// The cells that cannot hold the digit, whether a fin does or not.
    pub fn targets(&self, position: &Position) -> Cells {
        (position.cells(self.cover) - position.cells(self.base)) & position.common_peers(self.fins)
    }

    pub fn spots(&self) -> Cells {
        self.body | self.fins
    }

    pub fn kind(&self) -> FishKind {
        let fits = |boxes: Houses| {
            ORIENTATIONS.iter().any(|&(along, across)| {
                self.base.is_subset(along | boxes) && self.cover.is_subset(across | boxes)
            })
        };
        if fits(Houses::NONE) {
            FishKind::Plain
        } else if fits(Houses::BOXES) {
            FishKind::Franken
        } else {
            FishKind::Mutant
        }
    }

    pub fn is_sashimi(&self) -> bool {
        self.kind() == FishKind::Plain && !self.fins.is_empty() && !self.thin_houses().is_empty()
    }

    /// The base lines that have only one spot besides the fins.
    pub fn thin_houses(&self) -> Houses {
        let spots_in = |line| self.body.filter(|cell| cell.lines().contains(line));
        self.base.filter(|line| spots_in(line).len() == 1)
    }

    pub fn size_name(&self) -> &'static str {
        match self.base.len() {
            2 => "X-Wing",
            3 => "Swordfish",
            _ => "Jellyfish",
        }
    }

    /// The fins that lie in two base houses, where one digit would serve both.
    pub fn inner_fins(&self, position: &Position) -> Cells {
        self.fins & position.rules().overlap(self.base)
    }
}
