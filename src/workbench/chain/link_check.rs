//! Checks one link. A weak one holds if its ends exclude each other. A strong one holds if denying both ends leaves a
//! house, a set, a sum, a clue or a fish with no way to be filled.

use super::claim::Claim;
use super::error::ChainError;
use crate::grid::{Candidate, Candidates, Cells, Digit, Digits, Houses};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::Equation;
use crate::step::Strength;
use crate::technique::Node;
use crate::text::Text;
use crate::workbench::clues::broken_clue;

/// An equation takes no more cells.
const LARGEST_SUM: usize = 9;

/// What a strong link says that it runs through, where the cells alone do not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Via {
    Sum(Sum),
    Fish(Houses),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LinkReason {
    pub strength: Strength,
    /// Such as "in row 4".
    pub reason: Text,
    pub via: Option<Via>,
    /// Its cells, if it runs through an almost locked set.
    pub set: Option<Cells>,
}

impl LinkReason {
    fn new(strength: Strength, reason: Text) -> Self {
        Self {
            strength,
            reason,
            via: None,
            set: None,
        }
    }

    /// Also returns the node of each claim that the link joins.
    pub fn weak(
        position: &Position,
        one: &Claim,
        other: &Claim,
    ) -> Result<(Self, [Node; 2]), ChainError> {
        for &a in &one.nodes {
            if let Some(&b) = other.nodes.iter().find(|&&b| exclude(position, a, b)) {
                let cells = a.cells | b.cells;
                let reason = match cells.only() {
                    Some(cell) => tr!("location-in", place = cell),
                    None => position.rules().peer_relation(cells),
                };
                return Ok((Self::new(Strength::Weak, reason), [a, b]));
            }
        }
        for &a in &one.nodes {
            for &b in &other.nodes {
                if let Some(name) = clue_against(position, a, b) {
                    return Ok((
                        Self::new(Strength::Weak, tr!("link-by", reason = name)),
                        [a, b],
                    ));
                }
            }
        }
        let shared = one.candidates().digits() & other.candidates().digits();
        Err(if shared.is_empty() {
            ChainError::BothDigitsPossible
        } else if one.area.intersects(other.area) {
            ChainError::CommonCell
        } else {
            ChainError::OutOfSight(one.area, other.area)
        })
    }

    pub fn strong(
        position: &Position,
        one: &Claim,
        other: &Claim,
        via: Option<Via>,
    ) -> Result<Self, ChainError> {
        if let Some(Via::Sum(sum)) = via
            && position.total_of(sum.cells, sum.minus) != Some(sum.total)
        {
            return Err(ChainError::UnprovenSum(sum));
        }
        let mut link = None;
        for &a in &one.nodes {
            for &b in &other.nodes {
                let denied = BothFalse {
                    position,
                    ends: [a, b],
                    area: one.area | other.area,
                };
                link = Some(
                    denied
                        .dead_end(via)
                        .ok_or_else(|| denied.why_not_strong())?,
                );
            }
        }
        link.ok_or(ChainError::Unrelated)
    }
}

pub(in crate::workbench) fn are_strongly_linked(
    position: &Position,
    one: Candidate,
    other: Candidate,
) -> bool {
    one != other && LinkReason::strong(position, &one.into(), &other.into(), None).is_ok()
}

fn exclude(position: &Position, a: Node, b: Node) -> bool {
    match (a.is_denial, b.is_denial) {
        (_, false) => (Candidates::from(b) - a.rivals(position)).is_empty(),
        (false, true) => exclude(position, b, a),
        (true, true) => false,
    }
}

/// The clue that two single candidates would break together.
fn clue_against(position: &Position, a: Node, b: Node) -> Option<Text> {
    let mut left = *position.candidates();
    for node in [a, b] {
        let cell = node.cells.only().filter(|_| !node.is_denial)?;
        left -= Candidates::of(cell, position.all_digits() - node.digit);
    }
    Some(broken_clue(position, a.cells | b.cells, &left)?.1)
}

/// A position in which both ends of a link are taken to be false.
struct BothFalse<'a> {
    position: &'a Position,
    ends: [Node; 2],
    area: Cells,
}

impl BothFalse<'_> {
    /// The candidates that are left. A denial that is false puts its digit somewhere in its cells.
    fn left(&self) -> Candidates {
        let gone = |end: Node| {
            if end.is_denial {
                end.opposite().rivals(self.position)
            } else {
                end.into()
            }
        };
        *self.position.candidates() - gone(self.ends[0]) - gone(self.ends[1])
    }

    /// The digit of both ends, if they have the same.
    fn digit(&self) -> Option<Digit> {
        (Digits::of(self.ends[0].digit) | self.ends[1].digit).only()
    }

    fn cells(&self) -> Cells {
        self.ends[0].cells | self.ends[1].cells
    }

    fn dead_end(&self, via: Option<Via>) -> Option<LinkReason> {
        let stated = || {
            let reason = match via? {
                Via::Sum(sum) if !self.can_make(sum) => tr!("link-by", reason = sum),
                Via::Fish(lines) if !self.can_fill(lines, self.left()[self.digit()?]) => {
                    tr!("link-by-fish", lines)
                }
                _ => return None,
            };
            Some(LinkReason {
                via,
                ..LinkReason::new(Strength::Strong, reason)
            })
        };
        self.in_house()
            .or_else(|| self.in_set())
            .or_else(|| self.in_known_sum())
            .or_else(|| self.on_clue())
            .or_else(stated)
    }

    fn on_clue(&self) -> Option<LinkReason> {
        let (_, name) = broken_clue(self.position, self.cells(), &self.left())?;
        Some(LinkReason::new(
            Strength::Strong,
            tr!("link-by", reason = name),
        ))
    }

    fn in_house(&self) -> Option<LinkReason> {
        let left = self.left()[self.digit()?];
        let mut houses = self.position.common_houses(self.cells()).iter();
        let house = houses.find(|&house| !left.intersects(self.position.cells(house)))?;
        Some(LinkReason::new(
            Strength::Strong,
            tr!("location-in", place = house),
        ))
    }

    /// One cell with two candidates is the smallest set.
    fn in_set(&self) -> Option<LinkReason> {
        let cells = self.area & self.position.empty();
        let left = (self.left() & Candidates::of(cells, Digits::ALL)).digits();
        if left.len() >= cells.len() || !self.position.all_differ(cells) {
            return None;
        }
        let link = match cells.only() {
            Some(cell) => LinkReason::new(Strength::Strong, tr!("location-in", place = cell)),
            None => LinkReason::new(Strength::Strong, tr!("link-in-set")),
        };
        let holds_all =
            |end: &Node| end.cells == self.position.spots_in(cells, end.digit) && !end.is_denial;
        let is_almost_locked = self.position.digits_in(cells).len() == cells.len() + 1
            && self.ends.iter().all(holds_all);
        Some(LinkReason {
            set: is_almost_locked.then_some(cells),
            ..link
        })
    }

    fn in_known_sum(&self) -> Option<LinkReason> {
        let position = self.position;
        let mut sums = position
            .known_sums()
            .filter(|sum| self.cells().is_subset(sum.span()));
        let sum = sums
            .find(|&sum| !self.can_make(sum) || !self.can_make(sum.open_part(position.values())))?;
        Some(LinkReason::new(
            Strength::Strong,
            tr!("link-by", reason = sum.open_part(position.values())),
        ))
    }

    fn can_make(&self, sum: Sum) -> bool {
        let position = self.position;
        if sum.span().len() > LARGEST_SUM {
            return true;
        }
        let equation = if sum.minus.is_empty() && position.all_differ(sum.cells) {
            let is_needed = |end: &&Node| end.is_denial && end.cells.is_subset(sum.cells);
            let needed: Digits = self
                .ends
                .iter()
                .filter(is_needed)
                .map(|end| end.digit)
                .collect();
            let ways = position.combinations(sum.cells, sum.total);
            Equation::distinct(sum.cells, ways.filter(|&way| needed.is_subset(way)))
        } else {
            Equation::with_repeats(sum, position.rules())
        };
        let left = self.left();
        let options =
            equation.options(|cell| position.value(cell).map_or(left.in_cell(cell), Digits::of));
        equation.narrow(options).is_some()
    }

    /// Can each of `lines` that still needs the digit have it in one of `spots`?
    fn can_fill(&self, lines: Houses, spots: Cells) -> bool {
        let position = self.position;
        let Some(line) = lines.first() else {
            return true;
        };
        if position.spots_in(line, self.ends[0].digit).is_empty() {
            return self.can_fill(lines.rest(), spots);
        }
        (spots & position.cells(line)).iter().any(|cell| {
            self.can_fill(
                lines - position.houses_of(cell),
                spots - position.peers(cell),
            )
        })
    }

    /// Why both ends can be false.
    fn why_not_strong(&self) -> ChainError {
        let position = self.position;
        let left = self.left();
        if let Some(digit) = self.digit() {
            let others = |house| left[digit] & position.cells(house);
            let Some(house) = position
                .common_houses(self.cells())
                .iter()
                .min_by_key(|&house| others(house).len())
            else {
                return ChainError::NoCommonHouse(digit);
            };
            return match others(house).only() {
                Some(cell) if self.cells().len() == 2 => ChainError::ThirdPlace(house, digit, cell),
                _ => ChainError::OtherPlaces(house, digit, others(house)),
            };
        }
        match self.area.only() {
            Some(cell) => ChainError::OtherDigits(cell, left.in_cell(cell)),
            None => ChainError::Unrelated,
        }
    }
}
