//! Builds a puzzle's propagators, and finds the ways in which a clue can still be filled.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Rules;
use super::clues::{Clue, Logic, WayNotation};
use super::negative::Negative;
use super::pair::Pair;
use super::propagator::{Propagator, Source, by_ends, by_equation};
use super::sum::{Equation, Sum};
use crate::grid::{Cell, Cells, Digit, Digits, Marks, Values};
use crate::text::{self, Text};

/// The most digits that a search for one clue's fillings tries.
const MOST_TRIES: usize = 4000;

impl Rules {
    /// One for each clue that says more than that digits differ, then one for each edge under a negative rule.
    pub fn propagators(&self) -> &[Propagator] {
        &self.propagators
    }

    /// The propagator of the clue with this index.
    pub fn propagator_of(&self, clue: usize) -> Option<&Propagator> {
        let mut all = self.propagators.iter();
        all.find(|propagator| propagator.source == Source::Clue(clue))
    }

    /// One propagator for some clues and cage sums together, and for any negative rule between their cells.
    pub fn joint_propagator(&self, clues: &[usize], cages: &[Sum]) -> Propagator {
        let mut parts = Vec::from_iter(
            clues
                .iter()
                .filter_map(|&clue| self.propagator_of(clue))
                .cloned(),
        );
        let of_cage = |&sum: &Sum| {
            Propagator::new(
                Source::Neighbors,
                sum.cells,
                by_equation(Equation::with_repeats(sum, self)),
            )
        };
        parts.extend(cages.iter().map(of_cage));
        let cells: Cells = parts.iter().map(|part| part.cells).collect();
        parts.extend(self.negatives_within(cells).cloned());
        let narrow = move |marks: &mut Marks| parts.iter().try_for_each(|part| part.narrow(marks));
        Propagator::new(Source::Neighbors, cells, Arc::new(narrow))
    }

    /// The propagators of negative rules between these cells.
    pub fn negatives_within(&self, cells: Cells) -> impl Iterator<Item = &Propagator> {
        let all = self.propagators.iter();
        all.filter(move |it| it.source == Source::Neighbors && it.cells.is_subset(cells))
    }

    /// Call it only once the peers are known.
    pub(super) fn make_propagators(&self) -> Vec<Propagator> {
        let clues = self.clues().iter().enumerate();
        let mut propagators: Vec<_> = clues
            .filter_map(|(index, clue)| self.clue_propagator(Source::Clue(index), clue))
            .collect();
        if !self.setup.negatives.is_empty() {
            propagators.extend(self.edges().filter_map(|edge| self.edge_propagator(edge)));
        }
        propagators
    }

    fn clue_propagator(&self, source: Source, clue: &Clue) -> Option<Propagator> {
        let size = self.size();
        let mut pairs = match clue.kind.rule().meaning.logic {
            Logic::DistinctOnly => return None,
            Logic::Custom(make) => {
                return Some(Propagator::new(source, clue.span(), make(clue, self)?));
            }
            Logic::Sets(sets) => {
                let cells = clue.span();
                return Some(Propagator::of_sets(source, cells, sets(cells.len(), size)));
            }
            Logic::Ends(_) => {
                return Some(Propagator::new(source, clue.span(), by_ends(clue, size)?));
            }
            Logic::Pairs(pairs) => pairs(clue, size),
            Logic::Steps(allows) => {
                let pair = |cells| Pair::new(cells, size, |one, next| allows(one, next, size));
                clue.steps().map(pair).collect()
            }
        };
        for pair in &mut pairs {
            if self.peers(pair.cells[0]).contains(pair.cells[1]) {
                *pair = pair.differing();
            }
        }
        (!pairs.is_empty()).then(|| Propagator::of_pairs(source, pairs))
    }

    fn edge_propagator(&self, edge: [Cell; 2]) -> Option<Propagator> {
        let negatives: Vec<_> = self.negatives_between(edge).collect();
        let allows = |one, other| !negatives.iter().any(|rule| rule.forbids(one, other));
        let pair = Pair::new(edge, self.size(), allows).differing();
        (!negatives.is_empty()).then(|| Propagator::of_pairs(Source::Neighbors, vec![pair]))
    }

    /// The negative rules that hold between two cells that share an edge.
    pub(super) fn negatives_between(&self, cells: [Cell; 2]) -> impl Iterator<Item = Negative> {
        let negatives = self.setup.negatives.iter().copied();
        negatives.filter(move |negative| negative.applies_to(cells, self.clues()))
    }

    /// Every pair that has `cell`, with `cell` as its first cell.
    pub fn pairs_from(&self, cell: Cell) -> impl Iterator<Item = (Source, Pair)> {
        let all = self.propagators.iter();
        let near = all.filter(move |propagator| propagator.cells.contains(cell));
        near.flat_map(move |Propagator { source, pairs, .. }| {
            pairs.iter().filter_map(move |&pair| match pair.cells {
                [first, _] if first == cell => Some((*source, pair)),
                [_, second] if second == cell => Some((*source, pair.turned())),
                _ => None,
            })
        })
    }

    /// Every way to fill a propagator's cells from `options` that keeps its rule and gives peers different digits.
    /// `None` if there are more than `most`, or finding out takes too long.
    pub fn fillings(
        &self,
        propagator: &Propagator,
        options: &Marks,
        most: usize,
    ) -> Option<Vec<Values>> {
        let mut search = FillingSearch {
            rules: self,
            propagator,
            tries: MOST_TRIES,
            most,
            found: Vec::new(),
        };
        let outcome = search.fill(*options, propagator.cells);
        outcome.is_continue().then_some(search.found)
    }

    /// Is there a way to fill a propagator's cells from `options`? Also true if finding out takes too long.
    pub fn can_fill(&self, propagator: &Propagator, options: &Marks) -> bool {
        self.fillings(propagator, options, 0).is_none()
    }

    /// What can still fill a clue, as a player would list it: "124", "7=2+5". `None` if that is too much to list.
    pub fn ways_of(&self, propagator: &Propagator, options: &Marks) -> Option<Vec<Text>> {
        let Source::Clue(index) = propagator.source else {
            return None;
        };
        let clue = &self.clues()[index];
        let mut ways = match clue.kind.rule().words.ways {
            WayNotation::Custom(list) => list(clue, options, self.size()),
            notation => {
                let fillings = self.fillings(propagator, options, MOST_TRIES)?;
                let write = |filling| write_filling(clue, filling, notation).into();
                fillings.iter().map(write).collect()
            }
        };
        ways.sort_by_cached_key(|way| {
            let way = way.in_english();
            (way.len(), way)
        });
        ways.dedup();
        Some(ways)
    }
}

fn write_filling(clue: &Clue, filling: &Values, notation: WayNotation) -> String {
    // A cell that the rule leaves free, such as the middle of a line of mirrored pairs, has no digit here.
    let mut digits: Vec<Digit> = clue.path().filter_map(|cell| filling[cell]).collect();
    match notation {
        WayNotation::Addition => {
            let (circle, line) = digits.split_at_mut(clue.circle.len());
            line.sort_unstable();
            let equals = if circle.is_empty() { "" } else { "=" };
            text::join(circle, "") + equals + &text::join(line, "+")
        }
        WayNotation::Set => Digits::from_iter(digits).compact(),
        _ => text::join(digits, ""),
    }
}

/// A depth-first search for the ways to fill the cells of one propagator.
struct FillingSearch<'a> {
    rules: &'a Rules,
    propagator: &'a Propagator,
    tries: usize,
    most: usize,
    found: Vec<Values>,
}

impl FillingSearch<'_> {
    /// Breaks off once it has found too many, or tried too many digits.
    fn fill(&mut self, mut options: Marks, open: Cells) -> ControlFlow<()> {
        if open.iter().any(|cell| options[cell].is_empty())
            || self.propagator.narrow(&mut options).is_none()
        {
            return ControlFlow::Continue(());
        }
        let Some(cell) = open.iter().min_by_key(|&cell| options[cell].len()) else {
            let cells = self.propagator.cells;
            let digit = |cell| options[cell].first().filter(|_| cells.contains(cell));
            self.found.push(Values::from_fn(digit));
            return if self.found.len() > self.most {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            };
        };
        for digit in options[cell] {
            let Some(tries) = self.tries.checked_sub(1) else {
                return ControlFlow::Break(());
            };
            self.tries = tries;
            let mut next = options;
            next[cell] = digit.into();
            for peer in self.rules.peers(cell) & open {
                next[peer].remove(digit);
            }
            self.fill(next, open - cell)?;
        }
        ControlFlow::Continue(())
    }
}
