//! Runs finders in order, for the next step, every step, or the whole path.

use std::sync::LazyLock;

use super::catalog::{entries, entry_of};
use super::{Analysis, Effort, Entry, Sink, Want};
use crate::grid::Position;
use crate::step::{Family, Step, Technique};

/// What a search may use: techniques and effort.
#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    pub left_out: Vec<&'static Technique>,
    pub effort: Effort,
}

/// In milliseconds of effort: for a puzzle with several solutions, where search would end only when effort does.
const IMPROPER: u64 = 100;

impl Search {
    /// A search for a puzzle that logic cannot finish.
    pub fn brief(&self) -> Self {
        self.within(IMPROPER)
    }

    /// A search with the same techniques and an allowance of its own.
    pub fn within(&self, milliseconds: u64) -> Self {
        Self {
            left_out: self.left_out.clone(),
            effort: self.effort.renewed(milliseconds),
        }
    }

    /// The step to show as a hint: the easiest, but singles before all and forcing after all.
    pub fn next(&mut self, position: &Position) -> Option<Step> {
        self.best(position, Want::Best)
    }

    /// Hint after hint, until the puzzle is solved or logic or effort runs out.
    pub fn path(&mut self, position: &Position) -> impl Iterator<Item = Step> {
        let mut position = position.clone();
        std::iter::from_fn(move || {
            let step = self.next(&position)?;
            step.effect.apply(&mut position);
            Some(step)
        })
    }

    /// The best step of one technique, whether or not easier ones exist.
    pub fn next_of(&mut self, technique: &Technique, position: &Position) -> Option<Step> {
        self.run_one(technique, &Analysis::new(position), Want::Best)
            .pop()
    }

    /// The best step of one technique for each conclusion that it reaches.
    pub fn all_of(&mut self, technique: &Technique, position: &Position) -> Vec<Step> {
        self.run_one(technique, &Analysis::new(position), Want::All)
    }

    /// The best step for each conclusion within reach, easiest first. Forcing joins in only if nothing else applies.
    pub fn all(&mut self, position: &Position) -> Vec<Step> {
        let analysis = Analysis::new(position);
        let [singles, patterns, forcing] = tiers(position.is_killer());
        let unforced: Vec<_> = singles.iter().chain(patterns).copied().collect();
        let mut groups = std::iter::once(&unforced[..]).chain(forcing.chunks(1));
        let mut find = |entries| Some(self.run(entries, &analysis, Want::All).collect::<Vec<_>>());
        groups
            .find_map(|entries| find(entries).filter(|steps| !steps.is_empty()))
            .unwrap_or_default()
    }

    pub(super) fn best(&mut self, position: &Position, want: Want) -> Option<Step> {
        if position.is_solved() {
            return None;
        }
        let analysis = Analysis::new(position);
        tiers(position.is_killer())
            .iter()
            .find_map(|tier| self.run(tier, &analysis, want).next())
    }

    fn run_one(&mut self, technique: &Technique, position: &Analysis, want: Want) -> Vec<Step> {
        self.run(entry_of(technique).as_slice(), position, want)
            .collect()
    }

    /// Runs `entries`, which are sorted by floor, for as long as one could still beat the best step found.
    pub(super) fn run(
        &mut self,
        entries: &[&'static Entry],
        position: &Analysis,
        want: Want,
    ) -> impl Iterator<Item = Step> + use<> {
        let steps = entries.first().map(|first| {
            let mut sink = Sink::new(position, want, &mut self.effort, first);
            consult(entries, &self.left_out, position, &mut sink);
            sink.into_steps()
        });
        steps.into_iter().flatten()
    }
}

/// Runs each finder whose steps the sink could use, until one yields a harvest or effort runs out.
pub(super) fn consult(
    entries: &[&'static Entry],
    left_out: &[&Technique],
    position: &Analysis,
    sink: &mut Sink,
) {
    for entry in entries {
        sink.turn_to(entry);
        let allowed = || entry.applies_to(position) && !left_out.contains(&&entry.technique);
        if sink.could_use(entry.floor(position.is_killer())) && allowed() {
            if sink.spend(FINDER_COST).is_break() {
                return;
            }
            let _ = (entry.find)(position, sink);
            if sink.has_harvest() {
                return;
            }
        }
    }
}

/// What a light finder costs; heavy ones count their own work.
const FINDER_COST: u64 = 2_000;

/// Singles, patterns and forcing, each sorted by floor.
pub(super) fn tiers(killer: bool) -> &'static [Vec<&'static Entry>; 3] {
    static TIERS: LazyLock<[[Vec<&Entry>; 3]; 2]> = LazyLock::new(|| {
        [false, true].map(|killer| {
            let mut tiers: [Vec<&Entry>; 3] = Default::default();
            for entry in by_floor(killer) {
                let tier = match entry.technique.family {
                    Family::Single => 0,
                    Family::Forcing => 2,
                    _ => 1,
                };
                tiers[tier].push(entry);
            }
            tiers
        })
    });
    &TIERS[usize::from(killer)]
}

/// The entries that a classic or a killer puzzle can use, sorted by floor.
pub(super) fn by_floor(killer: bool) -> &'static [&'static Entry] {
    static SORTED: LazyLock<[Vec<&Entry>; 2]> = LazyLock::new(|| {
        [false, true].map(|killer| {
            let mut sorted = entries().to_vec();
            sorted.retain(|entry| killer || entry.technique.family != Family::Killer);
            sorted.sort_by_key(|entry| entry.floor(killer));
            sorted
        })
    });
    &SORTED[usize::from(killer)]
}
