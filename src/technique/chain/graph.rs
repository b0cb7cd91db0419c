//! The links of a position, as a graph. A technique chooses which kinds of link go in.

use std::cell::OnceCell;
use std::ops::Range;

use super::adjacency::AdjacencyList;
use super::als::Als;
use super::link::{Node, StrongLinkReason, each_need, splits};
use crate::grid::{Candidate, Candidates, Cells};
use crate::puzzle::Position;
use crate::technique::Analysis;

/// A node's index in its graph.
pub(super) type NodeId = usize;

/// The number of nodes and groups that a graph is first allocated for, so that a small one never has to grow.
const ROOM: usize = 128;

/// What a true node rules out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::technique) enum Reach {
    /// Its digit, in the cells that it sees.
    Digit,
    /// Also the other digits of its cell.
    DigitAndCell,
}

/// Nodes of which at most one is false, so that any two are strongly linked.
pub(super) struct StrongLinkGroup {
    pub reason: StrongLinkReason,
    /// How much a link through it adds to the length of a chain.
    pub weight: usize,
    /// Where its nodes lie among the graph's `members`.
    members: Range<usize>,
}

pub(in crate::technique) struct Graph<'a> {
    pub(super) analysis: &'a Analysis<'a>,
    pub(super) position: &'a Position,
    reach: Reach,
    /// The candidates that the search tries to refute.
    pub(super) suspects: Candidates,
    pub(super) nodes: Vec<Node>,
    /// For each node, the spots of its digit that it rules out.
    seen: Vec<Cells>,
    pub(super) groups: Vec<StrongLinkGroup>,
    /// The nodes of every group, end to end.
    members: Vec<NodeId>,
    /// For each candidate, a linked list of the nodes that start with it: the list's head, and each node's successor.
    heads: [Option<u16>; Candidate::COUNT],
    successors: Vec<Option<u16>>,
    /// These two are worked out when a search first needs them, by which time the graph is complete.
    weak_links: OnceCell<AdjacencyList<NodeId>>,
    groups_of: OnceCell<AdjacencyList<usize>>,
}

impl<'a> Graph<'a> {
    pub fn new(analysis: &'a Analysis<'a>, reach: Reach) -> Self {
        Self {
            analysis,
            position: analysis.position,
            reach,
            suspects: *analysis.position.candidates(),
            nodes: Vec::with_capacity(ROOM),
            seen: Vec::with_capacity(ROOM),
            groups: Vec::with_capacity(ROOM),
            members: Vec::with_capacity(2 * ROOM),
            heads: [None; Candidate::COUNT],
            successors: Vec::with_capacity(ROOM),
            weak_links: OnceCell::new(),
            groups_of: OnceCell::new(),
        }
    }

    /// Limits the search to `suspects`, for a caller who knows that no other candidate can be refuted.
    pub fn against(mut self, suspects: Candidates) -> Self {
        self.suspects = suspects;
        self
    }

    /// Links the two candidates of each of `cells`.
    pub fn link_cells(&mut self, cells: Cells) -> &mut Self {
        for cell in cells {
            let digits = self.position.digits(cell).iter();
            let nodes = digits.map(|digit| Node::new(cell, digit));
            self.add_group(StrongLinkReason::Als(cell.into()), nodes);
        }
        self
    }

    /// Links the spots of a digit that has just two in a house, or in a cage that needs it.
    pub fn link_spots(&mut self) -> &mut Self {
        each_need(self.analysis, 2, |reason, Node { digit, cells, .. }| {
            if let Some((first, second)) = cells.pair() {
                self.add_group(reason, [Node::new(first, digit), Node::new(second, digit)]);
            }
        });
        self
    }

    /// Links the two groups that a digit's spots fall into.
    pub fn link_groups(&mut self) -> &mut Self {
        let rules = self.position.rules();
        each_need(self.analysis, usize::MAX, |reason, spots| {
            for (part, rest) in splits(rules, spots.cells) {
                let nodes = [part, rest].map(|cells| Node::new(cells, spots.digit));
                self.add_group(reason, nodes);
            }
        });
        self
    }

    /// Links the digits of each set.
    pub fn link_sets<'s>(&mut self, sets: impl IntoIterator<Item = &'s Als>) -> &mut Self {
        let position = self.position;
        for set in sets {
            let node = |digit| Node::within(position, set.cells, digit);
            let nodes = set.active.iter().map(node);
            self.add_group(StrongLinkReason::Als(set.cells), nodes);
        }
        self
    }

    /// Adds a group of nodes of which at most one is false.
    pub(super) fn add_group(
        &mut self,
        reason: StrongLinkReason,
        nodes: impl IntoIterator<Item = Node>,
    ) {
        let start = self.members.len();
        for node in nodes {
            if let Some(id) = self.find_or_add(node) {
                self.members.push(id);
            }
        }
        self.groups.push(StrongLinkGroup {
            reason,
            weight: reason.weight(),
            members: start..self.members.len(),
        });
    }

    /// `None` for a node with no cells, or if the graph is full.
    fn find_or_add(&mut self, node: Node) -> Option<NodeId> {
        let head = Candidate::new(node.cells.first()?, node.digit);
        if let Some(id) = self.starting_at(head).find(|&id| self.nodes[id] == node) {
            return Some(id);
        }
        let id = u16::try_from(self.nodes.len()).ok()?;
        let former_head = self.heads[head.index()].replace(id);
        self.successors.push(former_head);
        self.nodes.push(node);
        self.seen.push(node.seen(self.position));
        Some(id.into())
    }

    /// The nodes whose first candidate is `head`.
    fn starting_at(&self, head: Candidate) -> impl Iterator<Item = NodeId> {
        let next = |&id: &u16| self.successors[NodeId::from(id)];
        std::iter::successors(self.heads[head.index()], next).map(NodeId::from)
    }

    pub(super) fn members(&self, group: &StrongLinkGroup) -> &[NodeId] {
        &self.members[group.members.clone()]
    }

    /// Visits the candidates that a node rules out.
    pub(super) fn each_rival(&self, id: NodeId, mut visit: impl FnMut(Candidate)) {
        let digit = self.nodes[id].digit;
        for cell in self.seen[id] {
            visit(Candidate::new(cell, digit));
        }
        self.each_cell_mate(id, visit);
    }

    /// Visits the other candidates of a node's cell, if it rules them out.
    fn each_cell_mate(&self, id: NodeId, mut visit: impl FnMut(Candidate)) {
        if self.reach == Reach::DigitAndCell
            && let Some(Candidate { cell, digit }) = self.nodes[id].only()
        {
            for other in self.position.digits(cell) - digit {
                visit(Candidate::new(cell, other));
            }
        }
    }

    /// The indexes of the groups that contain a node, in order.
    pub(super) fn groups_of(&self, id: NodeId) -> &[usize] {
        let list = || {
            let groups = self.groups.iter().enumerate();
            let memberships = groups
                .flat_map(|(place, group)| self.members(group).iter().map(move |&id| (id, place)));
            AdjacencyList::from_pairs(self.nodes.len(), memberships)
        };
        self.groups_of.get_or_init(list).of(id)
    }

    /// The weak links: for each node, the nodes that cannot be true along with it.
    pub(super) fn weak_links(&self) -> &AdjacencyList<NodeId> {
        self.weak_links.get_or_init(|| {
            let count = self.nodes.len();
            let mut denials = <[Vec<NodeId>; 9]>::default();
            for id in (0..count).filter(|&id| self.nodes[id].is_denial) {
                denials[self.nodes[id].digit.index()].push(id);
            }
            AdjacencyList::from_fn(count, |id, ids| {
                self.add_seen_nodes(id, ids);
                self.add_cell_mates(id, ids);
                self.add_denials(id, &denials[self.nodes[id].digit.index()], ids);
            })
        })
    }

    /// Adds the nodes whose every spot this one rules out.
    fn add_seen_nodes(&self, id: NodeId, clashing: &mut Vec<NodeId>) {
        let digit = self.nodes[id].digit;
        let seen = self.seen[id];
        for cell in seen {
            for other in self.starting_at(Candidate::new(cell, digit)) {
                let node = &self.nodes[other];
                if !node.is_denial && node.cells.is_subset(seen) {
                    clashing.push(other);
                }
            }
        }
    }

    /// Adds the nodes that put another digit in this one's cell.
    fn add_cell_mates(&self, id: NodeId, clashing: &mut Vec<NodeId>) {
        self.each_cell_mate(id, |mate| {
            let is_mate = |&other: &NodeId| self.nodes[other] == mate.into();
            clashing.extend(self.starting_at(mate).find(is_mate));
        });
    }

    /// Adds those of its digit's `denials` that rule out all of this node's spots.
    fn add_denials(&self, id: NodeId, denials: &[NodeId], clashing: &mut Vec<NodeId>) {
        let node = &self.nodes[id];
        if node.is_denial {
            return;
        }
        for &other in denials {
            if node.cells.is_subset(self.nodes[other].cells) {
                clashing.push(other);
            }
        }
    }
}
