//! A short list for each node of a graph, all stored in one vector.

/// The items for each node that the vector is first allocated for.
const USUAL_LENGTH: usize = 8;

pub(super) struct AdjacencyList<T> {
    items: Vec<T>,
    /// Where each node's part of `items` starts, and where the last one ends.
    ends: Vec<usize>,
}

impl<T: Copy + Default> AdjacencyList<T> {
    /// `extend` pushes one node's items.
    pub fn from_fn(nodes: usize, mut extend: impl FnMut(usize, &mut Vec<T>)) -> Self {
        let mut items = Vec::with_capacity(USUAL_LENGTH * nodes);
        let mut ends = Vec::with_capacity(nodes + 1);
        ends.push(0);
        for node in 0..nodes {
            extend(node, &mut items);
            ends.push(items.len());
        }
        Self { items, ends }
    }

    /// From items that each come with their node. A node's items keep their order.
    pub fn from_pairs(nodes: usize, pairs: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut ends = vec![0; nodes + 1];
        for (node, _) in pairs.clone() {
            ends[node + 1] += 1;
        }
        for node in 0..nodes {
            ends[node + 1] += ends[node];
        }
        let mut items = vec![T::default(); ends[nodes]];
        let mut free = ends.clone();
        for (node, item) in pairs {
            items[free[node]] = item;
            free[node] += 1;
        }
        Self { items, ends }
    }

    pub fn of(&self, node: usize) -> &[T] {
        &self.items[self.ends[node]..self.ends[node + 1]]
    }

    /// The number of items of all nodes.
    pub fn count(&self) -> usize {
        self.items.len()
    }
}
