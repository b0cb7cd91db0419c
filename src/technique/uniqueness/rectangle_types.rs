//! The ways in which a rectangle or loop can be kept from holding only its two digits.

use super::deadly::RectangleType::{self, Diagonal, Hidden, Locked, OneExtra, OneGuardian, Subset};
use super::deadly::{DeadlyPattern, Rectangles, each_loop};
use super::story;
use crate::grid::{Candidates, Cells, Digit, Digits, House, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Story, notation};
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink};
use crate::text::Text;

/// The largest naked subset that the guardians take part in.
const LARGEST_SUBSET: usize = 4;
/// In tenths: no rectangle or loop rates higher, whatever its subset.
const HARDEST: u8 = 50;

pub(super) fn rectangles(analysis: &Analysis, sink: &mut Sink) -> Flow {
    for &deadly in &analysis.get::<Rectangles>().0 {
        offer_types(deadly, analysis, sink)?;
    }
    GO_ON
}

pub(super) fn loops(analysis: &Analysis, sink: &mut Sink) -> Flow {
    each_loop(analysis, sink, offer_types)
}

pub(super) fn hidden_rectangles(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for &deadly in &analysis.get::<Rectangles>().0 {
        for corner in deadly.cells {
            let lines = corner.lines();
            let opposite = deadly.cells - position.cells(lines);
            if opposite.intersects(deadly.guardians) {
                continue;
            }
            for digit in confined(position, deadly.digits, lines, deadly.cells) {
                offer(deadly, Hidden(corner, digit), position, sink)?;
            }
        }
    }
    GO_ON
}

fn offer_types(deadly: DeadlyPattern, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    if deadly.guardians.len() == 1 {
        return offer(deadly, OneGuardian, position, sink);
    }
    if let Some(extra) = deadly.extras(position).only() {
        offer(deadly, OneExtra(extra), position, sink)?;
    }
    if deadly.guardians.len() != 2 {
        return GO_ON;
    }
    let shared = position.common_houses(deadly.guardians);
    for house in shared {
        offer_in_house(deadly, house, analysis, sink)?;
    }
    if deadly.is_rectangle() && shared.is_empty() {
        offer_diagonal(deadly, position, sink)?;
    }
    GO_ON
}

/// For two guardians that share `house`.
fn offer_in_house(
    deadly: DeadlyPattern,
    house: House,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    for digit in confined(position, deadly.digits, house.into(), deadly.guardians) {
        offer(deadly, Locked(house, digit), position, sink)?;
    }
    let extras = deadly.extras(position);
    let others = position.cells(house) - deadly.guardians;
    for size in extras.len().max(2)..=LARGEST_SUBSET {
        let small = analysis.get::<CandidateCounts>().cells_up_to(size);
        for partners in (small & others).subsets(size - 1) {
            if (position.digits_in(partners) | extras).len() == size {
                offer(deadly, Subset(house, partners), position, sink)?;
            }
        }
    }
    GO_ON
}

/// For two guardians in opposite corners.
fn offer_diagonal(deadly: DeadlyPattern, position: &Position, sink: &mut Sink) -> Flow {
    for kind in [Houses::ROWS, Houses::COLUMNS] {
        let lines = position.houses_across(deadly.cells) & kind;
        for digit in confined(position, deadly.digits, lines, deadly.cells) {
            offer(deadly, Diagonal(lines, digit), position, sink)?;
        }
    }
    GO_ON
}

/// Those of `digits` that `houses` can have only in `cells`.
fn confined(position: &Position, digits: Digits, houses: Houses, cells: Cells) -> Digits {
    digits.filter(|digit| position.spots_in(houses, digit).is_subset(cells))
}

fn offer(deadly: DeadlyPattern, kind: RectangleType, position: &Position, sink: &mut Sink) -> Flow {
    let pattern = UniqueRectangle { deadly, kind };
    sink.offer(Effect::remove(pattern.victims(position)), pattern)
}

struct UniqueRectangle {
    deadly: DeadlyPattern,
    kind: RectangleType,
}

impl UniqueRectangle {
    fn victims(&self, position: &Position) -> Candidates {
        let (digits, guardians) = (self.deadly.digits, self.deadly.guardians);
        match self.kind {
            OneGuardian => position.among(guardians, digits),
            OneExtra(extra) => position.among(position.common_peers(guardians), extra),
            Subset(_, partners) => position.among(
                position.common_peers(guardians | partners),
                position.digits_in(partners) | self.deadly.extras(position),
            ),
            Locked(_, digit) => position.among(guardians, digits - digit),
            Diagonal(_, digit) => position.among(guardians, digit),
            Hidden(corner, digit) => position.among(corner, digits - digit),
        }
    }

    fn partners(&self) -> Cells {
        match self.kind {
            Subset(_, partners) => partners,
            _ => Cells::NONE,
        }
    }
}

impl Pattern for UniqueRectangle {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let mut basis = Fact::of_cells(self.deadly.cells | self.partners());
        let (houses, digit) = match self.kind {
            Locked(house, digit) => (house.into(), digit),
            Diagonal(lines, digit) => (lines, digit),
            Hidden(corner, digit) => (corner.lines(), digit),
            OneGuardian | OneExtra(_) | Subset(..) => return basis,
        };
        basis.extend(Fact::of_houses(houses, digit));
        basis
    }

    /// Longer loops rate higher, and each partner in a subset adds a tenth.
    fn rating(&self) -> Option<Rating> {
        if matches!(self.kind, Hidden(..)) {
            return None;
        }
        let plain = match self.deadly.cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => HARDEST,
        };
        let tenths = plain + self.partners().len() as u8;
        Some(Rating(tenths.min(HARDEST)))
    }

    fn size(&self) -> usize {
        let reasoning = match self.kind {
            OneGuardian => 0,
            OneExtra(_) => 1,
            Locked(..) => 2,
            _ => 3,
        };
        self.deadly.cells.len() + self.deadly.guardians.len() + reasoning
    }

    fn name(&self) -> Option<Text> {
        let lines = self.deadly.guardians.lines();
        let is_bent = (lines & Houses::ROWS).len() > 1 && (lines & Houses::COLUMNS).len() > 1;
        let number = match self.kind {
            OneGuardian => 1,
            OneExtra(_) if self.deadly.is_rectangle() && is_bent => 5,
            OneExtra(_) => 2,
            Subset(..) => 3,
            Locked(..) => 4,
            Diagonal(..) => 6,
            Hidden(..) => return None,
        };

        Some(tr!(
            "rectangle-name",
            is_rectangle = self.deadly.is_rectangle(),
            number
        ))
    }

    fn assumes_unique(&self) -> Option<Cells> {
        Some(self.deadly.cells | self.partners())
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let DeadlyPattern { cells, digits, .. } = self.deadly;
        let having = |cells: Cells, digits: Digits| {
            format!("{}({})", notation::cells(cells), digits.compact())
        };
        let needed =
            |digit: Digit, houses: Houses| format!("{digit} in {}", notation::houses(houses));
        let extras = having(self.deadly.guardians, self.deadly.extras(position));
        let means = match self.kind {
            OneGuardian | OneExtra(_) => extras,
            Subset(_, partners) => {
                let partners = having(partners, position.digits_in(partners));
                format!("{extras} with {partners}")
            }
            Locked(house, digit) => needed(digit, house.into()),
            Diagonal(lines, digit) => needed(digit, lines),
            Hidden(corner, digit) => {
                // Joined, the row and the column would read as a cell.
                let [row, column] = [corner.row(), corner.column()].map(House::code);
                format!("{digit} in {row},{column}")
            }
        };
        format!("{} using {means}", notation::holding(digits, cells))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        story::explain(self.deadly, self.kind, position, effect, story);
    }
}
