//! Death Blossom. The *stem* is a few cases, of which one must be true. Each case takes a digit from an almost locked
//! set, its *petal*, which then has to use all its other digits. A candidate that every case rules out is false.

mod pattern;
mod story;

pub(super) use pattern::RATING;

use crate::grid::{Candidate, Candidates, tally};
use crate::step::{Effect, Rating};
use crate::technique::chain::{AlsList, CellGroup, Node, by_cells, with_spare_digits};
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};
use pattern::{Blossom, Stem, WIDE_RATING};

/// The most cells in a stem.
const LARGEST_STEM: usize = 4;
/// A stem of several cells has this many more digits than cells. So of any three of its digits, it uses at least one.
const SPARE_DIGITS: usize = 2;
/// With fewer, the pattern is a plain chain.
const FEWEST_PETALS: usize = 2;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let sets = analysis.get::<AlsList>();
    sink.spend(sets.effort())?;
    // What a case rules out, either directly or through one set. It is worked out once for each candidate.
    let work_out = |case: Node| sets.reach(case) | case.rivals(position);
    let mut known = vec![Candidates::NONE; Candidate::COUNT];
    for case in position.candidates().iter() {
        known[case.index()] = work_out(case.into());
    }
    let ruled_out_by = |case: Node| match case.only() {
        Some(only) => known[only.index()],
        None => work_out(case),
    };
    let ruled_out_by_each = |cases: Candidates| {
        let each = cases.iter().map(|case| known[case.index()]);
        each.reduce(|all, more| all & more).unwrap_or_default()
    };

    for cell in position.empty() {
        let victims = ruled_out_by_each(position.candidates_in(cell));
        offer(Stem::Cell(cell), victims, analysis, sink)?;
    }
    if !sink.could_use(Rating(WIDE_RATING)) {
        return GO_ON;
    }
    for house in position.houses() {
        for digit in position.digits_in(house) {
            let victims = ruled_out_by_each(position.among(house, digit));
            offer(Stem::House(house, digit), victims, analysis, sink)?;
        }
    }
    // One pass to find the groups, and one to follow their digits.
    sink.spend(2 * sets.effort())?;
    for group in with_spare_digits(position, SPARE_DIGITS, LARGEST_STEM) {
        let lowest = by_cells::<WIDE_RATING>(group.size + FEWEST_PETALS);
        if !sink.could_use(lowest) {
            break;
        }
        offer_stems_in(group, ruled_out_by, analysis, sink)?;
    }
    GO_ON
}

/// Tries every three of a group's digits as a stem.
fn offer_stems_in(
    group: CellGroup,
    ruled_out_by: impl Fn(Node) -> Candidates,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    let CellGroup { cells, digits, .. } = group;
    let mut by_digit = [Candidates::NONE; 9];
    for digit in digits {
        by_digit[digit.index()] = ruled_out_by(Node::within(position, cells, digit));
    }
    let [_, _, thrice]: [Candidates; 3] = tally(digits.iter().map(|digit| by_digit[digit.index()]));
    if thrice.is_empty() {
        return GO_ON;
    }
    for three in digits.subsets(SPARE_DIGITS + 1) {
        let mut victims = thrice - Candidates::of(cells, digits);
        for digit in three {
            victims &= by_digit[digit.index()];
        }
        offer(Stem::Als(cells, three), victims, analysis, sink)?;
    }
    GO_ON
}

/// Finds the smallest petals by which each case of `stem` rules out the candidates `left`.
fn offer(stem: Stem, mut left: Candidates, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    while let Some(victim) = left.iter().next() {
        sink.spend(cost::BLOSSOM_CANDIDATE)?;
        let sets = analysis.get::<AlsList>();
        let digit = victim.digit;
        let mut victims = left[digit];
        let mut petals = Vec::new();
        for case in stem.cases(position) {
            let rivals = case.rivals(position);
            if rivals.contains(victim) {
                victims &= rivals[digit];
            } else if let Some(set) = sets.between(case, victim) {
                victims &= set.seen[digit];
                petals.push((case, set.cells));
            }
        }
        left[digit] -= victims;
        if petals.len() >= FEWEST_PETALS {
            let effect = Effect::remove(Candidates::of(victims, digit));
            let blossom = Blossom {
                stem,
                digit,
                petals,
            };
            sink.offer(effect, blossom)?;
        }
    }
    GO_ON
}
