//! One node of a player's chain.

use super::error::ChainError;
use crate::grid::{Candidate, Candidates, Cells, Digits};
use crate::puzzle::Position;
use crate::technique::Node;
use crate::text::{self, Text, ToText};

/// That each of some digits is somewhere in some cells, or that a digit is nowhere in them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    /// The cells as they were named. Those of an almost locked set need not all have the digit.
    pub(super) area: Cells,
    /// One for each digit, and at least one.
    pub(super) nodes: Vec<Node>,
}

impl Claim {
    pub fn new(position: &Position, area: Cells, digits: Digits) -> Result<Self, ChainError> {
        if let Some(digit) = (digits - position.digits_in(area)).first() {
            return Err(ChainError::NoCandidate(digit, area));
        }
        let nodes = digits
            .iter()
            .map(|digit| Node::within(position, area, digit))
            .collect();
        Ok(Self { area, nodes })
    }

    pub(super) fn denied(mut self) -> Self {
        for node in &mut self.nodes {
            *node = node.opposite();
        }
        self
    }

    pub(super) fn is_denial(&self) -> bool {
        self.nodes.iter().any(|node| node.is_denial)
    }

    pub(super) fn candidates(&self) -> Candidates {
        self.nodes.iter().copied().collect()
    }

    /// What is false if it holds.
    pub(super) fn rivals(&self, position: &Position) -> Candidates {
        self.nodes
            .iter()
            .map(|node| node.rivals(position))
            .collect()
    }
}

impl From<Candidate> for Claim {
    fn from(candidate: Candidate) -> Self {
        Self {
            area: candidate.cell.into(),
            nodes: vec![candidate.into()],
        }
    }
}

/// "5 in r1c1 or r1c2", "no 5 in r1c1"
impl ToText for Claim {
    fn to_text(&self) -> Text {
        let candidates = self.candidates();

        tr!(
            "chain-claim",
            is_denial = self.is_denial(),
            digits = candidates.digits(),
            cells = text::or(candidates.cells())
        )
    }
}

display_in_tests!(Claim);
