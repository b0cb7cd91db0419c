//! Compares the effort that each finder counts with the time that it takes, to keep [`cost`](super::cost) true.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::finder_order::FinderOrder;
use super::run_finders::run_finders;
use super::{Analysis, Search, SearchGoal, Sink};
use crate::puzzle::{Position, Puzzle};

/// Runs every finder at each step of these puzzles that is not a single. Returns, for each technique's id, the time that
/// its finder took in all and the effort that it counted.
pub fn time_and_effort(puzzles: &[Puzzle]) -> BTreeMap<&'static str, (Duration, u64)> {
    let mut totals: BTreeMap<_, (Duration, u64)> = BTreeMap::new();
    for puzzle in puzzles {
        let steps = Vec::from_iter(Search::default().path(&Position::proper(puzzle)));
        for step in steps.iter().filter(|step| !step.technique.only_places) {
            let position = &step.position;
            let analysis = Analysis::new(position);
            for finder in FinderOrder::of(position.rules()).tiers.iter().flatten() {
                let mut search = Search::default();
                let mut sink = Sink::new(position, SearchGoal::Best, &mut search);
                let start = Instant::now();
                run_finders([finder], &analysis, &mut sink);

                let (time, effort) = totals.entry(finder.rated.technique.id).or_default();
                *time += start.elapsed();
                *effort += search.effort.spent();
            }
        }
    }
    totals
}
