//! The ways in which a rectangle or loop can be kept from holding only its two digits.

use super::deadly::{DeadlyPattern, Rectangles, Way, each_loop};
use super::story;
use crate::grid::{Candidates, Cells, Digit, Digits, House, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Story, notation};
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink};

/// The largest naked subset that the exits take part in.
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
            if opposite.intersects(deadly.exits) {
                continue;
            }
            for digit in confined(position, deadly.digits, lines, deadly.cells) {
                offer(deadly, Way::Hidden(corner, digit), position, sink)?;
            }
        }
    }
    GO_ON
}

fn offer_types(deadly: DeadlyPattern, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    if deadly.exits.len() == 1 {
        return offer(deadly, Way::OneExit, position, sink);
    }
    if let Some(extra) = deadly.extras(position).only() {
        offer(deadly, Way::OneExtra(extra), position, sink)?;
    }
    if deadly.exits.len() != 2 {
        return GO_ON;
    }
    let shared = position.common_houses(deadly.exits);
    for house in shared {
        offer_in_house(deadly, house, analysis, sink)?;
    }
    if deadly.is_rectangle() && shared.is_empty() {
        offer_diagonal(deadly, position, sink)?;
    }
    GO_ON
}

/// For two exits that share `house`.
fn offer_in_house(
    deadly: DeadlyPattern,
    house: House,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    for digit in confined(position, deadly.digits, house.into(), deadly.exits) {
        offer(deadly, Way::Locked(house, digit), position, sink)?;
    }
    let extras = deadly.extras(position);
    let others = position.cells(house) - deadly.exits;
    for size in extras.len().max(2)..=LARGEST_SUBSET {
        let small = analysis.get::<CandidateCounts>().cells_up_to(size);
        for partners in (small & others).subsets(size - 1) {
            if (position.digits_in(partners) | extras).len() == size {
                offer(deadly, Way::Subset(house, partners), position, sink)?;
            }
        }
    }
    GO_ON
}

/// For two exits in opposite corners.
fn offer_diagonal(deadly: DeadlyPattern, position: &Position, sink: &mut Sink) -> Flow {
    for kind in [Houses::ROWS, Houses::COLUMNS] {
        let lines = position.houses_across(deadly.cells) & kind;
        for digit in confined(position, deadly.digits, lines, deadly.cells) {
            offer(deadly, Way::Diagonal(lines, digit), position, sink)?;
        }
    }
    GO_ON
}

/// Those of `digits` that `houses` can have only in `cells`.
fn confined(position: &Position, digits: Digits, houses: Houses, cells: Cells) -> Digits {
    digits.filter(|digit| position.spots_in(houses, digit).is_subset(cells))
}

fn offer(deadly: DeadlyPattern, way: Way, position: &Position, sink: &mut Sink) -> Flow {
    let escape = RectangleType { deadly, way };
    sink.offer(Effect::remove(escape.victims(position)), escape)
}

struct RectangleType {
    deadly: DeadlyPattern,
    way: Way,
}

impl RectangleType {
    fn victims(&self, position: &Position) -> Candidates {
        let DeadlyPattern { digits, exits, .. } = self.deadly;
        match self.way {
            Way::OneExit => position.among(exits, digits),
            Way::OneExtra(extra) => position.among(position.common_peers(exits), extra),
            Way::Subset(_, partners) => position.among(
                position.common_peers(exits | partners),
                position.digits_in(partners) | self.deadly.extras(position),
            ),
            Way::Locked(_, digit) => position.among(exits, digits - digit),
            Way::Diagonal(_, digit) => position.among(exits, digit),
            Way::Hidden(corner, digit) => position.among(corner, digits - digit),
        }
    }

    fn partners(&self) -> Cells {
        if let Way::Subset(_, partners) = self.way {
            partners
        } else {
            Cells::NONE
        }
    }
}

impl Pattern for RectangleType {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let cells = self.deadly.cells | self.partners();
        let mut basis: Vec<_> = cells.iter().map(Fact::Cell).collect();
        let (houses, digit) = match self.way {
            Way::Locked(house, digit) => (house.into(), digit),
            Way::Diagonal(lines, digit) => (lines, digit),
            Way::Hidden(corner, digit) => (corner.lines(), digit),
            Way::OneExit | Way::OneExtra(_) | Way::Subset(..) => return basis,
        };
        basis.extend(houses.iter().map(|house| Fact::House(house, digit)));
        basis
    }

    /// Longer loops rate higher, and each partner in a subset adds a tenth.
    fn rating(&self) -> Option<Rating> {
        if matches!(self.way, Way::Hidden(..)) {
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
        let reasoning = match self.way {
            Way::OneExit => 0,
            Way::OneExtra(_) => 1,
            Way::Locked(..) => 2,
            _ => 3,
        };
        self.deadly.cells.len() + self.deadly.exits.len() + reasoning
    }

    fn name(&self) -> Option<String> {
        let lines = self.deadly.exits.lines();
        let is_bent = (lines & Houses::ROWS).len() > 1 && (lines & Houses::COLUMNS).len() > 1;
        let kind = match self.way {
            Way::OneExit => 1,
            Way::OneExtra(_) if self.deadly.is_rectangle() && is_bent => 5,
            Way::OneExtra(_) => 2,
            Way::Subset(..) => 3,
            Way::Locked(..) => 4,
            Way::Diagonal(..) => 6,
            Way::Hidden(..) => return None,
        };
        let shape = if self.deadly.is_rectangle() {
            "Rectangle"
        } else {
            "Loop"
        };
        Some(format!("Unique {shape} Type {kind}"))
    }

    fn assumes_unique(&self) -> Option<Cells> {
        Some(self.deadly.cells | self.partners())
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let DeadlyPattern {
            cells,
            digits,
            exits,
        } = self.deadly;
        let having = |cells: Cells, digits: Digits| {
            format!("{}({})", notation::cells(cells), digits.compact())
        };
        let needed =
            |digit: Digit, houses: Houses| format!("{digit} in {}", notation::houses(houses));
        let extras = having(exits, self.deadly.extras(position));
        let means = match self.way {
            Way::OneExit | Way::OneExtra(_) => extras,
            Way::Subset(_, partners) => {
                format!(
                    "{extras} with {}",
                    having(partners, position.digits_in(partners))
                )
            }
            Way::Locked(house, digit) => needed(digit, house.into()),
            Way::Diagonal(lines, digit) => needed(digit, lines),
            Way::Hidden(corner, digit) => {
                // Joined, the row and the column would read as a cell.
                format!(
                    "{digit} in {},{}",
                    corner.row().code(),
                    corner.column().code()
                )
            }
        };
        format!("{} using {means}", notation::holding(digits, cells))
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        story::tell(self.deadly, self.way, position, effect, story);
    }
}
