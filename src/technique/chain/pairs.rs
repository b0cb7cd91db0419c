//! Links through two cells that a variant's rule relates: across a dot, along a line, or as neighbors under a rule such
//! as non-consecutive.

use super::graph::Graph;
use super::link::{Node, StrongLink, StrongLinkReason};
use super::phrases::tinted;
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::rules::Source;
use crate::text::Text;

impl Graph<'_> {
    /// Links each candidate to its partner, if the other cell has just one digit that goes with it. Otherwise links it
    /// to each digit that it rules out there, provided that one of the two has another link for a chain to follow.
    pub fn link_pairs(&mut self) -> &mut Self {
        let position = self.position;
        let propagators = position.rules().propagators();
        if propagators.is_empty() {
            return self;
        }
        let nodes = self.nodes.iter();
        let mut linked: Candidates = nodes.filter_map(|node| node.candidate()).collect();
        let mut weak_links = Vec::new();
        for propagator in propagators {
            let reason = StrongLinkReason::Pair(propagator.source);
            let pairs = propagator.pairs.iter();
            for pair in pairs.flat_map(|&pair| [pair, pair.turned()]) {
                let [from, to] = pair.cells;
                if !position.empty().contains(to) {
                    continue;
                }
                for one in position.candidates_in(from).iter() {
                    let partners = position.among(to, pair.partners_of(one.digit));
                    if let Some(other) = partners.only() {
                        self.add_group(reason, [Node::from(one).opposite(), other.into()]);
                        linked |= Candidates::from(one) | other;
                    } else if from < to {
                        let barred = position.candidates_in(to) - partners - position.rivals(one);
                        weak_links.extend(barred.iter().map(|other| (reason, [one, other])));
                    }
                }
            }
        }
        for (reason, ends) in weak_links {
            if ends.iter().any(|&end| linked.contains(end)) {
                self.add_group(reason, ends.map(|end| Node::from(end).opposite()));
            }
        }
        self
    }
}

impl StrongLink {
    /// Why `on` follows through a pair.
    pub(super) fn through_pair(&self, position: &Position, source: Source) -> Text {
        let Self { off, on, .. } = *self;
        let rules = position.rules();
        let mut pairs = off.cells.iter().flat_map(|cell| rules.pairs_from(cell));
        let pair = pairs.find(|&(own, pair)| own == source && on.cells.contains(pair.cells[1]));
        let rule = pair.map_or(Text::EMPTY, |(_, pair)| rules.pair_rule(source, &pair));
        let result = tinted(on);
        let why = match (off.is_denial, on.is_denial) {
            (true, true) => tr!("link-pair-beside", digit = off.digit, result),
            (true, false) => tr!("link-pair-one-partner", digit = off.digit, result),
            (false, _) => tr!(
                "link-pair-no-partner",
                digit = on.digit,
                cells = on.cells,
                result
            ),
        };
        tr!("link-pair", one = off.cells, other = on.cells, rule, why)
    }
}
