//! The links of a position, as a graph. A technique chooses which kinds of link go in.

use std::cell::OnceCell;
use std::ops::Range;

use super::adjacency::AdjacencyList;
use super::als::Als;
use super::link::{Node, StrongLinkReason, each_need, splits};
use crate::grid::{Candidate, Candidates, Cells};
use crate::technique::Analysis;

/// A node's place in its graph.
pub(super) type NodeId = usize;

/// Room is made at the start for so many nodes and ties, so that a small graph never has to grow.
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
    pub bond: StrongLinkReason,
    pub weight: usize,
    /// Where its nodes lie among the graph's `members`.
    members: Range<usize>,
}

pub(in crate::technique) struct Graph<'a> {
    pub(super) analysis: &'a Analysis<'a>,
    reach: Reach,
    /// No other candidates are tried.
    pub(super) suspects: Candidates,
    pub(super) nodes: Vec<Node>,
    /// For each node, the spots of its digit that it rules out.
    seen: Vec<Cells>,
    pub(super) ties: Vec<StrongLinkGroup>,
    /// The nodes of every tie, end to end.
    members: Vec<NodeId>,
    /// The nodes that start at a candidate form a list: its head, and each node's successor.
    heads: [Option<u16>; Candidate::COUNT],
    successors: Vec<Option<u16>>,
    /// These two are worked out when a search first needs them, by which time the graph is complete.
    clashes: OnceCell<AdjacencyList<NodeId>>,
    ties_of: OnceCell<AdjacencyList<usize>>,
}

impl<'a> Graph<'a> {
    pub fn new(analysis: &'a Analysis<'a>, reach: Reach) -> Self {
        Self {
            analysis,
            reach,
            suspects: *analysis.position.candidates(),
            nodes: Vec::with_capacity(ROOM),
            seen: Vec::with_capacity(ROOM),
            ties: Vec::with_capacity(ROOM),
            members: Vec::with_capacity(2 * ROOM),
            heads: [None; Candidate::COUNT],
            successors: Vec::with_capacity(ROOM),
            clashes: OnceCell::new(),
            ties_of: OnceCell::new(),
        }
    }

    /// For links that can refute no other candidates.
    pub fn against(mut self, suspects: Candidates) -> Self {
        self.suspects = suspects;
        self
    }

    /// Links the two candidates of each of `cells`.
    pub fn link_cells(&mut self, cells: Cells) -> &mut Self {
        for cell in cells {
            let nodes = self
                .analysis
                .position
                .digits(cell)
                .iter()
                .map(|digit| Node::new(cell, digit));
            self.tie(StrongLinkReason::Als(cell.into()), nodes);
        }
        self
    }

    /// Links the spots of a digit that has just two in a house, or in a cage that needs it.
    pub fn link_spots(&mut self) -> &mut Self {
        each_need(self.analysis, 2, |bond, Node { digit, cells, .. }| {
            if let Some((first, second)) = cells.pair() {
                self.tie(bond, [Node::new(first, digit), Node::new(second, digit)]);
            }
        });
        self
    }

    /// Links the two groups that a digit's spots fall into.
    pub fn link_groups(&mut self) -> &mut Self {
        each_need(
            self.analysis,
            usize::MAX,
            |bond, Node { digit, cells, .. }| {
                for (part, rest) in splits(self.analysis.position.rules(), cells) {
                    self.tie(bond, [part, rest].map(|cells| Node::new(cells, digit)));
                }
            },
        );
        self
    }

    /// Links the digits of each set.
    pub fn link_sets<'s>(&mut self, sets: impl IntoIterator<Item = &'s Als>) -> &mut Self {
        let position = self.analysis;
        for set in sets {
            let node = |digit| Node::within(position.position, set.cells, digit);
            self.tie(
                StrongLinkReason::Als(set.cells),
                set.active.iter().map(node),
            );
        }
        self
    }

    pub(super) fn tie(&mut self, bond: StrongLinkReason, nodes: impl IntoIterator<Item = Node>) {
        let start = self.members.len();
        for node in nodes {
            if let Some(id) = self.find_or_add(node) {
                self.members.push(id);
            }
        }
        self.ties.push(StrongLinkGroup {
            bond,
            weight: bond.weight(),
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
        self.seen.push(node.seen(self.analysis.position));
        Some(id.into())
    }

    /// The nodes whose first candidate is `head`.
    fn starting_at(&self, head: Candidate) -> impl Iterator<Item = NodeId> {
        let next = |&id: &u16| self.successors[NodeId::from(id)];
        std::iter::successors(self.heads[head.index()], next).map(NodeId::from)
    }

    pub(super) fn members(&self, tie: &StrongLinkGroup) -> &[NodeId] {
        &self.members[tie.members.clone()]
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
            for other in self.analysis.position.digits(cell) - digit {
                visit(Candidate::new(cell, other));
            }
        }
    }

    /// The places in `ties` of those that have a node, in order.
    pub(super) fn ties_of(&self, id: NodeId) -> &[usize] {
        let list = || {
            let ties = self.ties.iter().enumerate();
            let seats =
                ties.flat_map(|(place, tie)| self.members(tie).iter().map(move |&id| (id, place)));
            AdjacencyList::from_pairs(self.nodes.len(), seats)
        };
        self.ties_of.get_or_init(list).of(id)
    }

    /// The weak links: for each node, those that cannot hold along with it.
    pub(super) fn clashes(&self) -> &AdjacencyList<NodeId> {
        self.clashes.get_or_init(|| self.list_clashes())
    }

    fn list_clashes(&self) -> AdjacencyList<NodeId> {
        let count = self.nodes.len();
        let denials: Vec<_> = (0..count).filter(|&id| self.nodes[id].is_denial).collect();
        AdjacencyList::from_fn(count, |id, ids| {
            self.add_nodes_in_sight(id, ids);
            self.add_cell_mates(id, ids);
            self.add_denials(id, &denials, ids);
        })
    }

    /// Adds the nodes whose every spot this one rules out.
    fn add_nodes_in_sight(&self, id: NodeId, clashing: &mut Vec<NodeId>) {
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

    /// Adds those of `denials` that deny this node all its spots.
    fn add_denials(&self, id: NodeId, denials: &[NodeId], clashing: &mut Vec<NodeId>) {
        let node = &self.nodes[id];
        if node.is_denial {
            return;
        }
        for &other in denials {
            let denial = &self.nodes[other];
            if denial.digit == node.digit && node.cells.is_subset(denial.cells) {
                clashing.push(other);
            }
        }
    }
}
