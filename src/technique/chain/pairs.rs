//! Links through the pairs of a variant: a dot, a step along a line, or two neighbors under a negative rule.

use super::graph::Graph;
use super::link::{Node, StrongLink, StrongLinkReason};
use super::phrases::{is, role};
use crate::grid::{Candidate, Candidates};
use crate::puzzle::Position;
use crate::rules::{Pair, Source};

impl Graph<'_> {
    /// Links each digit to its only partner, or else to the digits that it rules out, if a chain could go on from them.
    pub fn link_pairs(&mut self) -> &mut Self {
        let position = self.analysis;
        if position.position.rules().propagators().is_empty() {
            return self;
        }
        let mut linked: Candidates = self
            .nodes
            .iter()
            .filter_map(|node| node.candidate())
            .collect();
        let mut clashes = Vec::new();
        for propagator in position.position.rules().propagators() {
            let bond = StrongLinkReason::Pair(propagator.source);
            for pair in propagator
                .pairs
                .iter()
                .flat_map(|&pair| [pair, pair.turned()])
            {
                let [from, to] = pair.cells;
                for one in position
                    .position
                    .candidates_in(from)
                    .iter()
                    .filter(|_| position.position.empty().contains(to))
                {
                    let partners = position.position.among(to, pair.partners_of(one.digit));
                    if let Some(other) = partners.only() {
                        self.tie(bond, [Node::from(one).opposite(), other.into()]);
                        linked |= Candidates::from(one) | other;
                    } else if from < to {
                        let barred = position.position.candidates_in(to)
                            - partners
                            - position.position.rivals(one);
                        clashes.extend(barred.iter().map(|other| (bond, [one, other])));
                    }
                }
            }
        }
        for (bond, ends) in clashes {
            if ends.iter().any(|&end| linked.contains(end)) {
                self.tie(bond, ends.map(|end: Candidate| Node::from(end).opposite()));
            }
        }
        self
    }
}

impl StrongLink {
    fn pair(&self, position: &Position, source: Source) -> Option<Pair> {
        let mut pairs = position.rules().pairs_from(self.off.cells.first()?);
        pairs
            .find(|&(own, pair)| own == source && self.on.cells.contains(pair.cells[1]))
            .map(|(_, pair)| pair)
    }

    /// Why `on` follows through a pair.
    pub(super) fn through_pair(&self, position: &Position, source: Source) -> String {
        let Self { off, on, .. } = *self;
        let rule = self
            .pair(position, source)
            .map(|pair| position.rules().pair_rule(source, &pair))
            .unwrap_or_default();
        let result = role(on).tint(is(on));
        let why = match (off.is_denial, on.is_denial) {
            (true, true) => format!("Beside that {}, {result}", off.digit),
            (true, false) => format!("That {} has one partner left, so {result}", off.digit),
            (false, _) => format!(
                "{} in {} has no other partner, so {result}",
                on.digit.with_article(),
                on.cells
            ),
        };
        format!("Take {} and {}: {rule}. {why}.", off.cells, on.cells)
    }
}
