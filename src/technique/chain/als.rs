//! Almost locked sets (ALS): cells that see each other and have one more digit than cells. If such a set loses one
//! digit, it has to use all the others.

use std::ops::BitAnd;

use super::bitset256::BitSet256;
use super::link::Node;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::technique::{Analysis, Derived, bivalue_cells, cost};

/// The number of groups that the list is first allocated for.
const ROOM: usize = 256;

/// Some cells, and the digits that they can hold between them.
#[derive(Clone, Copy, Default)]
pub(in crate::technique) struct CellGroup {
    pub cells: Cells,
    /// The number of cells, kept to save counting them.
    pub size: usize,
    pub digits: Digits,
}

impl CellGroup {
    fn of(cell: Cell, position: &Position) -> Self {
        Self {
            cells: cell.into(),
            size: 1,
            digits: position.digits(cell),
        }
    }

    fn with(self, other: &Self) -> Self {
        Self {
            cells: self.cells | other.cells,
            size: self.size + other.size,
            digits: self.digits | other.digits,
        }
    }
}

pub(in crate::technique) struct Als {
    pub cells: Cells,
    pub size: usize,
    /// For each of its digits, the spots that are ruled out if the set uses that digit.
    pub seen: Candidates,
    /// The digits that have such spots. No other can take part in a link.
    pub active: Digits,
}

impl Als {
    fn new(position: &Position, group: CellGroup) -> Self {
        let seen = ruled_out_by(position, group.cells, group.digits);
        Self {
            cells: group.cells,
            size: group.size,
            seen,
            active: group.digits.filter(|digit| !seen[digit].is_empty()),
        }
    }

    /// Is it all the empty cells of a house but one? Then the house's own links say the same more simply.
    pub fn nearly_fills_house(&self, position: &Position) -> bool {
        let has_one_more = |house| (position.empty_in(house) - self.cells).only().is_some();
        position.common_houses(self.cells).iter().any(has_one_more)
    }

    /// The candidates that are ruled out if the set goes without `digit`.
    pub fn seen_without(&self, digit: Digit) -> Candidates {
        let mut seen = self.seen;
        seen[digit] = Cells::NONE;
        seen
    }
}

/// The candidates that are ruled out if `cells` use every one of `digits`.
#[inline]
pub(in crate::technique) fn ruled_out_by(
    position: &Position,
    cells: Cells,
    digits: Digits,
) -> Candidates {
    let mut seen = Candidates::NONE;
    for digit in digits {
        seen[digit] = Node::within(position, cells, digit).seen(position);
    }
    seen
}

/// Every set in a position, smallest first.
pub(in crate::technique) struct AlsList {
    pub all: Vec<Als>,
    /// For each batch of 256 sets and each candidate, the sets that lose that digit if the candidate is true.
    by_candidate: Vec<Vec<BitSet256>>,
}

impl Derived for AlsList {
    fn derive(analysis: &Analysis) -> Self {
        let position = analysis.position;
        let alone = |cell| CellGroup::of(cell, position);
        let lone_cells = bivalue_cells(analysis).iter().map(alone);
        let groups = lone_cells.chain(with_spare_digits(position, 1, usize::MAX));
        let all: Vec<_> = groups.map(|group| Als::new(position, group)).collect();

        let by_candidate = all
            .chunks(BitSet256::ROOM)
            .map(index_by_candidate)
            .collect();
        Self { all, by_candidate }
    }
}

/// For each candidate, those of `sets` that lose its digit if it is true.
fn index_by_candidate(sets: &[Als]) -> Vec<BitSet256> {
    let mut by_candidate = vec![BitSet256::NONE; Candidate::COUNT];
    for (number, set) in (0..=u8::MAX).zip(sets) {
        for digit in set.active {
            for cell in set.seen[digit] {
                by_candidate[Candidate::new(cell, digit).index()].insert(number);
            }
        }
    }
    by_candidate
}

impl AlsList {
    /// The sets that lose the node's digit if the node is true, smallest first.
    pub fn weakly_linked_to(&self, node: Node) -> impl Iterator<Item = &Als> {
        let batches = self.all.chunks(BitSet256::ROOM).zip(&self.by_candidate);
        batches.flat_map(move |(sets, by_candidate)| {
            let by_cell = |cell| by_candidate[Candidate::new(cell, node.digit).index()];
            let by_all = node.cells.iter().map(by_cell).reduce(BitAnd::bitand);
            let numbers = by_all.unwrap_or(BitSet256::NONE).iter();
            numbers.map(|number| &sets[usize::from(number)])
        })
    }

    /// The candidates that `node` rules out through one set.
    pub fn reach(&self, node: Node) -> Candidates {
        let mut reach = Candidates::NONE;
        self.weakly_linked_to(node)
            .for_each(|set| reach |= set.seen);
        reach[node.digit] = Cells::NONE;
        reach
    }

    /// The smallest set through which `node` rules out `victim`.
    pub fn between(&self, node: Node, victim: Candidate) -> Option<&Als> {
        self.weakly_linked_to(node)
            .find(|set| victim.digit != node.digit && set.seen.contains(victim))
    }

    /// About what one pass over the sets and their neighbors costs.
    pub fn effort(&self) -> u64 {
        self.all.len() as u64 * cost::ALS
    }
}

/// The groups of up to `largest` cells in one house or cage that have `spare` more digits than cells, smallest first.
pub(in crate::technique) fn with_spare_digits(
    position: &Position,
    spare: usize,
    largest: usize,
) -> Vec<CellGroup> {
    let mut found = Vec::with_capacity(ROOM);
    let open = position
        .empty()
        .filter(|cell| position.digits(cell).len() > 1);
    for unit in position.rules().units() {
        each_subset(position, unit.cells & open, &mut |group, more| {
            let fits = group.size > 1 && group.digits.len() == group.size + spare;
            // Cells that lie in several houses count for the first.
            if fits && position.common_houses(group.cells).first() == unit.house() {
                found.push(group);
            }
            let most_cells = largest.min(group.size + more);
            group.size < most_cells && group.digits.len() <= most_cells + spare
        });
    }
    found.sort_by_key(|group| group.size);
    found
}

/// Visits the non-empty subsets of a unit's `cells`, each with the number of cells that may still be added to it. If
/// `visit` returns false, none is added.
pub(in crate::technique) fn each_subset(
    position: &Position,
    cells: Cells,
    visit: &mut impl FnMut(CellGroup, usize) -> bool,
) {
    let mut lone_cells = [CellGroup::default(); 9];
    let mut count = 0;
    for (lone, cell) in lone_cells.iter_mut().zip(cells) {
        *lone = CellGroup::of(cell, position);
        count += 1;
    }
    each_superset(CellGroup::default(), &lone_cells[..count], visit);
}

/// Visits every group made of `base` and one or more of `more`.
fn each_superset(
    base: CellGroup,
    mut more: &[CellGroup],
    visit: &mut impl FnMut(CellGroup, usize) -> bool,
) {
    while let [next, rest @ ..] = more {
        more = rest;
        let group = base.with(next);
        if visit(group, more.len()) && !more.is_empty() {
            each_superset(group, more, visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::technique::testing::setup;

    #[test]
    fn weak_links_from_a_node_reach_the_sets_of_every_batch() {
        let (position, _) = setup(
            ".....68.2.6.9...7.....2.95..53...2..2...5...9..9...43..41.9.....2...3.1.5.82.....",
        );
        let sets = Analysis::new(&position).get::<AlsList>();
        assert!(sets.by_candidate.len() > 1, "{} sets", sets.all.len());
        for set in &sets.all {
            for digit in set.active {
                let node = Node::within(&position, set.cells, digit);
                let is_linked = |other: &&Als| node.cells.is_subset(other.seen[digit]);
                let expected = sets.all.iter().filter(is_linked).map(|set| set.cells);
                assert!(
                    sets.weakly_linked_to(node)
                        .map(|set| set.cells)
                        .eq(expected)
                );
            }
        }
    }
}
