//! A puzzle's rules, each in the form that the solver narrows with most quickly.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::candidate_array::{CandidateArray, SLOTS, Slot};
use super::group::Group;
use super::sums;
use crate::grid::{Cells, Digit, Digits, Houses, Size};
use crate::rules::{Pair, Propagator, Rules, Source};
use crate::solve::cost;

/// A group narrows a sum with repeats only by its bounds. Up to this size, the clue's own propagator pays as well.
const LARGEST_EXACT_SUM: usize = 6;

pub(super) struct Constraints<'a> {
    pub rules: &'a Rules,
    /// It is a 9×9 with the usual boxes, so a sweep can narrow its rows, columns and boxes. Other houses are groups.
    pub can_sweep: bool,
    pub groups: Vec<Group>,
    /// For each slot, the bit of each group that it is in. Groups beyond the 128th share the bits of earlier ones.
    pub groups_of: [u128; SLOTS],
    /// For each slot, a mask with all digits in its own cell and in the cells that it does not see.
    pub unseen: Cow<'static, [CandidateArray]>,
    /// False if the sweep and the groups cover every rule, as in a killer. Then the fields below are not used.
    pub watches_cells: bool,
    /// For each slot, the other cell of each of its pairs, with the index of the pair's table.
    pub links: Vec<Vec<(Slot, usize)>>,
    pub tables: Vec<Table>,
    /// The clues that groups and pairs do not cover.
    pub others: Vec<&'a Propagator>,
}

/// For each set of candidates in one cell of a pair, the digits that the other cell can then hold.
pub(super) type Table = [u16; 512];

impl<'a> Constraints<'a> {
    pub fn new(rules: &'a Rules, sums: Vec<Group>) -> Self {
        static CLASSIC_UNSEEN: LazyLock<Vec<CandidateArray>> =
            LazyLock::new(|| unseen(Rules::classic()));
        let setup = rules.setup();
        let mut constraints = Self {
            rules,
            can_sweep: setup.size == Size::Nine && setup.jigsaw.is_none(),
            groups: sums,
            groups_of: [0; SLOTS],
            unseen: Cow::Borrowed(&CLASSIC_UNSEEN),
            watches_cells: setup.is_variant() || rules.sums().len() < rules.cages().len(),
            links: Vec::new(),
            tables: Vec::new(),
            others: Vec::new(),
        };
        if constraints.watches_cells {
            constraints.unseen = unseen(rules).into();
            constraints.links = vec![Vec::new(); SLOTS];
            constraints.add_houses();
            rules
                .propagators()
                .iter()
                .for_each(|it| constraints.add_propagator(it));
        }
        for (n, group) in constraints.groups.iter().enumerate() {
            for slot in &group.slots[..group.count] {
                constraints.groups_of[slot.index()] |= 1 << (n % 128);
            }
        }
        constraints
    }

    fn add_houses(&mut self) {
        let rules = self.rules;
        let houses = if self.can_sweep {
            rules.houses() & Houses::ADDED
        } else {
            rules.houses()
        };
        let group = |house| Group::of_sets(rules.cells(house), &[rules.all_digits()]);
        self.groups.extend(houses.iter().map(group));
    }

    fn add_propagator(&mut self, propagator: &'a Propagator) {
        let (rules, cells) = (self.rules, propagator.cells);
        for &pair in &propagator.pairs {
            self.add_link(pair);
            self.add_link(pair.turned());
        }
        let sum = match propagator.source {
            Source::Clue(index) => rules.clues()[index].as_sum(),
            Source::Neighbors => None,
        };
        match (&propagator.sets, sum) {
            _ if !propagator.pairs.is_empty() => {}
            (Some(sets), _) => self.groups.push(Group::of_sets(cells, sets)),
            (None, Some(sum)) => {
                let is_distinct = sums::is_distinct(rules, &sum);
                self.groups.push(Group::of_sum(&sum, is_distinct));
                if !is_distinct && cells.len() <= LARGEST_EXACT_SUM {
                    self.others.push(propagator);
                }
            }
            (None, None) => self.others.push(propagator),
        }
    }

    /// Makes the pair's first cell narrow its second.
    fn add_link(&mut self, pair: Pair) {
        let partners = |digit: Digit| pair.partners_of(digit).bits();
        let is_its_table = |table: &Table| {
            Digits::ALL
                .iter()
                .all(|digit| table[1 << digit.index()] == partners(digit))
        };
        let index = self
            .tables
            .iter()
            .position(is_its_table)
            .unwrap_or_else(|| {
                let mut table = [0; 512];
                for set in 1..table.len() {
                    let lowest = Digit::from_index(set.trailing_zeros() as usize);
                    table[set] = table[set & (set - 1)] | partners(lowest);
                }
                self.tables.push(table);
                self.tables.len() - 1
            });
        let [from, to] = pair.cells.map(Slot::of);
        self.links[from.index()].push((to, index));
    }

    /// The cells of each constraint beyond the sweep.
    pub fn spans(&self) -> impl Iterator<Item = Cells> {
        let clues = self.rules.propagators().iter().map(|it| it.cells);
        self.groups.iter().map(|group| group.span).chain(clues)
    }

    pub fn cost_of_setup(&self) -> u64 {
        cost::SOLVER_SETUP_CONSTRAINT * self.spans().count() as u64
    }
}

fn unseen(rules: &Rules) -> Vec<CandidateArray> {
    let mut masks = vec![CandidateArray::filled(Digits::ALL.bits()); SLOTS];
    for cell in rules.all_cells() {
        for peer in rules.peers(cell) {
            masks[Slot::of(cell).index()][Slot::of(peer)] = 0;
        }
    }
    masks
}
