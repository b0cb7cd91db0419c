//! A chain, and what follows from it.

use super::als::ruled_out_by;
use super::kind::ChainKind;
use super::link::{Node, StrongLink, StrongLinkReason, SumFacts};
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::{Effect, Fact, extend_unique};
use crate::technique::Analysis;
use crate::text::Text;

/// Strong links, each of which ends in a node that rules out the start of the next. So the first `off` or the last `on`
/// is true.
pub(super) struct Chain {
    pub links: Vec<StrongLink>,
    pub ending: Ending,
    pub kind: &'static ChainKind,
    pub first: Node,
    pub last: Node,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// Whatever both ends rule out is false.
    Open,
    /// Both ends are one node, which is therefore true.
    Proof,
    /// The last node rules out the first, so that the chain can be cut open anywhere.
    Loop,
}

impl Chain {
    /// The chain of these links, with the most that follows from it.
    pub fn conclude(
        kind: &'static ChainKind,
        links: Vec<StrongLink>,
        position: &Position,
    ) -> Option<(Effect, Self)> {
        let links = denial_first(links);
        let first = links.first()?.off;
        let last = links.last()?.on;
        let mut chain = Self {
            links,
            ending: Ending::Open,
            kind,
            first,
            last,
        };
        let mut effect = Effect::remove(common_rivals(position, first, last));
        if first == last {
            chain.ending = Ending::Proof;
            if let Some(proven) = first.only() {
                effect = Effect::place(proven);
            }
        } else if chain.is_reversible() && chain.closes(position) {
            let victims = chain.victims_as_loop(position);
            if victims != effect.remove {
                chain.ending = Ending::Loop;
                effect.remove = victims;
            }
        }
        Some((effect, chain))
    }

    /// Does its last node rule out its first?
    fn closes(&self, position: &Position) -> bool {
        (Candidates::from(self.first) - self.last.rivals(position)).is_empty()
    }

    /// In a loop every weak link has a true end, and every set uses its other digits.
    fn victims_as_loop(&self, position: &Position) -> Candidates {
        let by_links = self
            .weak_link_ends()
            .map(|(on, off)| common_rivals(position, on, off));
        let by_sets = self.links.iter().map(|link| locked_out(position, link));
        by_links.chain(by_sets).collect()
    }

    /// The ends of each weak link of a loop.
    pub fn weak_link_ends(&self) -> impl Iterator<Item = (Node, Node)> {
        let successors = self.links.iter().cycle().skip(1);
        let pairs = self.links.iter().zip(successors);
        pairs.map(|(link, next)| (link.on, next.off))
    }

    /// Does its last node imply its first? Then supposing that the first is false is a contradiction.
    pub fn returns_to_start(&self) -> bool {
        self.last.digit == self.first.digit && self.last.cells.is_subset(self.first.cells)
    }

    /// A name and advice that replace those of its kind, if it has a link through a sum, a fish or a clue.
    pub fn special_kind(&self) -> Option<(Text, Text)> {
        self.links.iter().find_map(|link| match link.reason {
            StrongLinkReason::Partners { .. } | StrongLinkReason::Combinations { .. } => {
                Some((tr!("chain-sums-name"), tr!("chain-sums-advice")))
            }
            StrongLinkReason::Fish { .. } => {
                Some((tr!("chain-fish-name"), tr!("chain-fish-advice")))
            }
            StrongLinkReason::Pair(_) => Some((tr!("chain-clues-name"), tr!("chain-clues-advice"))),
            _ => None,
        })
    }

    /// Is it free of denials? Only then can it be explained as a loop, in which each candidate is ruled in or out.
    fn is_reversible(&self) -> bool {
        self.links
            .iter()
            .all(|link| !link.off.is_denial && !link.on.is_denial)
    }

    pub fn weight(&self) -> usize {
        self.links.iter().map(|link| link.reason.weight()).sum()
    }

    /// The facts that its links depend on, each once.
    pub fn facts(&self, position: &Position, of_sum: SumFacts) -> Vec<Fact> {
        let analysis = Analysis::new(position);
        let mut facts = Vec::new();
        for link in &self.links {
            extend_unique(&mut facts, link.facts(&analysis, of_sum));
        }
        facts
    }
}

/// Reverses a chain that ends in a denial. It is easier to follow from that end, as a supposition that fails.
fn denial_first(mut links: Vec<StrongLink>) -> Vec<StrongLink> {
    let starts_with_denial = links.first().is_some_and(|link| link.off.is_denial);
    let ends_with_denial = links.last().is_some_and(|link| link.on.is_denial);
    if ends_with_denial && !starts_with_denial {
        links.reverse();
        for link in &mut links {
            std::mem::swap(&mut link.off, &mut link.on);
        }
    }
    links
}

pub(super) fn common_rivals(position: &Position, a: Node, b: Node) -> Candidates {
    a.rivals(position) & b.rivals(position)
}

/// In a loop, a set goes without one of its link's two digits. This is what its other digits then rule out.
pub(super) fn locked_out(position: &Position, link: &StrongLink) -> Candidates {
    let Some(set) = link.set() else {
        return Candidates::NONE;
    };
    let others = position.digits_in(set) - link.off.digit - link.on.digit;
    ruled_out_by(position, set, others)
}
