//! A chain, and what follows from it.

use super::kind::ChainKind;
use super::link::{Node, StrongLink, StrongLinkReason, SumFacts};
use crate::grid::Candidates;
use crate::puzzle::Position;
use crate::step::{Effect, Fact};
use crate::technique::Analysis;

/// Links that each rule out the start of the next, so that the first `off` or the last `on` is true.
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

/// A name and advice that take the place of those of a chain's kind.
pub(super) struct NamedChain {
    pub name: &'static str,
    advice: &'static str,
}

const THROUGH_SUMS: NamedChain = NamedChain {
    name: "Chain through Sums",
    advice: "Follow a chain that passes through a sum, where one digit decides another.",
};
const THROUGH_CLUES: NamedChain = NamedChain {
    name: "Chain through Clues",
    advice: "Follow a chain that passes between two cells that a rule ties together.",
};

const THROUGH_A_FISH: NamedChain = NamedChain {
    name: "Chain through a Fish",
    advice: "Follow a chain that passes through lines that are almost an X-Wing or a Swordfish.",
};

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
        let mut victims = Candidates::NONE;
        for (on, off) in self.gaps() {
            victims |= common_rivals(position, on, off);
        }
        for link in &self.links {
            victims |= locked_out(position, link);
        }
        victims
    }

    /// The ends of each weak link of a loop.
    pub fn gaps(&self) -> impl Iterator<Item = (Node, Node)> {
        let successors = self.links.iter().cycle().skip(1);
        let pairs = self.links.iter().zip(successors);
        pairs.map(|(link, next)| (link.on, next.off))
    }

    /// Does its last node say all that its first does? Then denying the first is a contradiction.
    pub fn returns_to_start(&self) -> bool {
        self.last.digit == self.first.digit && self.last.cells.is_subset(self.first.cells)
    }

    /// Its name and advice, if it has a link that its kind does not speak of.
    pub fn variety(&self) -> Option<NamedChain> {
        self.links.iter().find_map(|link| match link.bond {
            StrongLinkReason::Partners { .. } | StrongLinkReason::Combinations { .. } => {
                Some(THROUGH_SUMS)
            }
            StrongLinkReason::Fish { .. } => Some(THROUGH_A_FISH),
            StrongLinkReason::Pair(_) => Some(THROUGH_CLUES),
            StrongLinkReason::House(_) | StrongLinkReason::Cage(_) | StrongLinkReason::Als(_) => {
                None
            }
        })
    }

    /// What to look for, as a sentence.
    pub fn advice(&self) -> &'static str {
        self.variety()
            .map_or(self.kind.advice, |variety| variety.advice)
    }

    /// Could it be told as a loop, in which each digit is ruled in or out?
    fn is_reversible(&self) -> bool {
        self.links
            .iter()
            .all(|link| !link.off.is_denial && !link.on.is_denial)
    }

    pub fn weight(&self) -> usize {
        self.links.iter().map(|link| link.bond.weight()).sum()
    }

    /// What its links rest on, each fact once.
    pub fn facts(&self, position: &Position, of_sum: SumFacts) -> Vec<Fact> {
        let position = Analysis::new(position);
        let mut facts = Vec::new();
        for link in &self.links {
            for fact in link.facts(&position, of_sum) {
                if !facts.contains(&fact) {
                    facts.push(fact);
                }
            }
        }
        facts
    }
}

/// A chain that ends by denying a digit is easier to follow from that end, as a supposition that fails.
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
    let mut victims = Candidates::NONE;
    if let Some(set) = link.set() {
        for digit in position.digits_in(set) - link.off.digit - link.on.digit {
            victims[digit] = Node::within(position, set, digit).seen(position);
        }
    }
    victims
}
