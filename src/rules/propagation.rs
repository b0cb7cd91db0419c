//! What clues and the rules about neighbors leave of the candidates, and how filled cells break them.

use super::Rules;
use super::clue::{Clue, ClueKind, ClueShape};
use super::constraint::Conflict;
use super::negative::Negative;
use super::pair::Pair;
use super::propagator::{Propagator, Source};
use crate::grid::{Cell, Cells, Digits, Marks, Values, words};

impl Rules {
    pub fn clues(&self) -> &[Clue] {
        &self.setup.clues
    }

    /// One for each clue that says more than that digits differ, then one for each edge that a negative rule binds.
    pub fn propagators(&self) -> &[Propagator] {
        &self.propagators
    }

    /// The rules that hold between two cells that share an edge.
    pub fn negatives_between(&self, cells: [Cell; 2]) -> impl Iterator<Item = Negative> {
        let negatives = self.setup.negatives.iter().copied();
        negatives.filter(move |negative| negative.binds(cells, self.clues()))
    }

    /// Every pair that has `cell`, turned to start from it.
    pub fn pairs_from(&self, cell: Cell) -> impl Iterator<Item = (Source, Pair)> {
        let near = self
            .propagators()
            .iter()
            .filter(move |propagator| propagator.cells.contains(cell));
        near.flat_map(move |propagator| {
            let pairs = propagator
                .pairs
                .iter()
                .filter(move |pair| pair.cells.contains(&cell));
            pairs.map(move |&pair| {
                (
                    propagator.source,
                    if pair.cells[0] == cell {
                        pair
                    } else {
                        pair.turned()
                    },
                )
            })
        })
    }

    /// "neighbors cannot differ by 1"
    pub fn neighbor_rule(&self, cells: [Cell; 2]) -> String {
        words::and(
            self.negatives_between(cells)
                .map(|negative| negative.clause(self.clues())),
        )
    }

    /// What ties a pair, as a clause: "they are neighbors on the whisper at r1c1".
    pub fn pair_rule(&self, source: Source, pair: &Pair) -> String {
        let Source::Clue(place) = source else {
            return self.neighbor_rule(pair.cells);
        };
        let clue = &self.clues()[place];
        let [from, to] = pair.cells;
        let is_forward = clue.steps().any(|step| step == pair.cells);
        match clue.kind {
            ClueKind::Thermo => format!(
                "on the thermo, {to} is {} than {from}",
                if is_forward { "higher" } else { "lower" }
            ),
            ClueKind::Greater => format!(
                "by the sign, {to} is {} than {from}",
                if is_forward { "lower" } else { "higher" }
            ),
            ClueKind::Palindrome => "they are twins on a palindrome".to_owned(),
            kind if kind.form() == ClueShape::Line => {
                format!("they are neighbors on {}", words::with_article(kind.noun()))
            }
            kind => format!("{} joins them", words::with_article(kind.noun())),
        }
    }

    /// The peers must be known by now.
    pub(super) fn make_sieves(&self) -> Vec<Propagator> {
        let of_clue = |(place, clue): (usize, &Clue)| {
            let meaning = clue.kind.meaning();
            if let Some(propagate) = meaning.propagate(clue, self) {
                return Some(Propagator::new(Source::Clue(place), clue.span(), propagate));
            }
            let pairs = meaning.pairs(clue, self.size()).into_iter();
            let pairs: Vec<_> = pairs.map(|pair| self.in_sight(pair)).collect();
            (!pairs.is_empty()).then(|| Propagator::of_pairs(Source::Clue(place), pairs))
        };
        let mut propagators: Vec<_> = self
            .clues()
            .iter()
            .enumerate()
            .filter_map(of_clue)
            .collect();
        if !self.setup.negatives.is_empty() {
            propagators.extend(self.edges().filter_map(|edge| self.sieve_of_edge(edge)));
        }
        propagators
    }

    /// Every two cells that share an edge.
    pub fn edges(&self) -> impl Iterator<Item = [Cell; 2]> {
        let later = |cell: Cell| (cell.neighbors() & self.cells).after(cell);
        self.cells
            .iter()
            .flat_map(move |cell| later(cell).iter().map(move |other| [cell, other]))
    }

    fn sieve_of_edge(&self, edge: [Cell; 2]) -> Option<Propagator> {
        let negatives: Vec<_> = self.negatives_between(edge).collect();
        let allows = |one, other| {
            !negatives
                .iter()
                .any(|negative| negative.forbids(one, other))
        };
        let pair = Pair::new(edge, self.size(), allows).differing();
        (!negatives.is_empty()).then(|| Propagator::of_pairs(Source::Neighbors, vec![pair]))
    }

    fn in_sight(&self, pair: Pair) -> Pair {
        let [one, other] = pair.cells;
        if self.peers(one).contains(other) {
            pair.differing()
        } else {
            pair
        }
    }

    /// Goes by the digits in a clue's own cells only.
    pub(super) fn broken_sieves(&self, values: &Values) -> Vec<Conflict> {
        let options = Marks::from_fn(|cell| values[cell].map_or(self.all_digits(), Digits::of));
        let broken = self
            .propagators()
            .iter()
            .filter(|propagator| propagator.narrow(&mut { options }).is_none());
        broken
            .filter_map(|propagator| self.explain_break(propagator, values))
            .collect()
    }

    /// `None` for a repeat, which is a conflict already.
    fn explain_break(&self, propagator: &Propagator, values: &Values) -> Option<Conflict> {
        let breach = propagator.pairs.iter().find_map(|pair| {
            let [first, second] = [values[pair.cells[0]]?, values[pair.cells[1]]?];
            (!pair.partners_of(first).contains(second)).then_some((pair.cells, first, second))
        });
        let is_repeat = |[one, other]: [Cell; 2]| {
            values[one] == values[other] && self.peers(one).contains(other)
        };
        let (cells, text): (Cells, _) = match (propagator.source, breach) {
            (_, Some((cells, ..))) if is_repeat(cells) => return None,
            (Source::Clue(place), Some((cells, first, second))) => {
                let clue = &self.clues()[place];
                (
                    cells.into_iter().collect(),
                    format!("{clue} {}", clue.kind.meaning().breach(first, second)),
                )
            }
            (Source::Clue(place), None) => {
                let clue = &self.clues()[place];
                let fault = clue.kind.meaning().fault(clue, values, self.size());
                let placed = values.digits_in(clue.span());
                let fault = fault.unwrap_or_else(|| match placed.len() {
                    0 => "cannot be filled".to_owned(),
                    _ => format!("cannot be filled with its {placed}"),
                });
                (clue.span(), format!("{clue} {fault}"))
            }
            (Source::Neighbors, Some((cells, first, second))) => {
                let is_broken =
                    |negative: &Negative| negative.forbids(first.value(), second.value());
                let negative = self.negatives_between(cells).find(is_broken)?;
                let text = format!(
                    "the {first} in {} is beside {}, and {}",
                    cells[0],
                    second.with_article(),
                    negative.clause(self.clues())
                );
                (propagator.cells, text)
            }
            (Source::Neighbors, None) => (
                propagator.cells,
                format!("{} can no longer be neighbors", propagator.cells),
            ),
        };
        Some(Conflict { cells, text })
    }
}
