//! Runs finders in order, for the next step, every step, or the whole path.

use std::sync::LazyLock;

use super::catalog::{entries, entry_of};
use super::{Analysis, Effort, Entry, Sink, Want};
use crate::grid::{Candidate, Candidates, Position};
use crate::step::{Family, Rating, Step, Technique};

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

    /// The easiest step that only fills in a cell whose digit is already decided.
    pub fn routine(&mut self, position: &Position) -> Option<Step> {
        let entries = &Shelves::of(position).routine;
        self.run(entries, &Analysis::new(position), Want::Best)
            .next()
    }

    /// Every such step, easiest first.
    pub fn every_routine(&mut self, position: &Position) -> Vec<Step> {
        let entries = &Shelves::of(position).routine;
        self.run(entries, &Analysis::new(position), Want::Every)
            .collect()
    }

    /// Takes routine steps for as long as there are any.
    pub fn settle(&mut self, position: &mut Position) {
        let entries = &Shelves::of(position).routine;
        loop {
            let mut sink = Sink::gathering(position, &mut self.effort, entries[0], Rating::HIGHEST);
            consult(entries, &self.left_out, &Analysis::new(position), &mut sink);
            match sink.take_harvest() {
                Some(harvest) => harvest.apply(position),
                None => return,
            }
        }
    }

    /// Every step up to `ceiling` that places or removes something, short of forcing and beyond the routine.
    pub fn every(&mut self, position: &Position, ceiling: Rating) -> Vec<Step> {
        let entries = &Shelves::of(position).patterns;
        self.sift(entries, position, Want::Every, ceiling, None)
    }

    /// Every step up to `ceiling` that only records a finding.
    pub fn groundwork(&mut self, position: &Position, ceiling: Rating) -> Vec<Step> {
        let entries = &Shelves::of(position).sums;
        self.sift(entries, position, Want::Groundwork, ceiling, None)
    }

    /// As [`Search::next`], but of forcing steps one that does much for its length, so that fewer are needed.
    pub fn fruitful(&mut self, position: &Position, ceiling: Rating) -> Option<Step> {
        let mut tiers = tiers(position.is_killer()).iter();
        tiers.find_map(|tier| {
            self.sift(tier, position, Want::Fruitful, ceiling, None)
                .pop()
        })
    }

    /// As [`Search::every`], routine steps too, but only those that refute one of `targets`.
    pub fn every_against(
        &mut self,
        targets: Candidates,
        position: &Position,
        ceiling: Rating,
    ) -> Vec<Step> {
        let shelves = Shelves::of(position);
        let entries = [&shelves.routine[..], &shelves.patterns].concat();
        self.sift(&entries, position, Want::Every, ceiling, Some(targets))
    }

    /// The easiest supposition that shows `candidate` to be false.
    pub fn forcing_against(&mut self, candidate: Candidate, position: &Position) -> Option<Step> {
        let [.., forcing] = tiers(position.is_killer());
        self.run(forcing, &Analysis::new(position), Want::Against(candidate))
            .next()
    }

    /// The steps of `step`'s technique that could stand for it in another position.
    pub fn like(&mut self, step: &Step, position: &Position, ceiling: Rating) -> Vec<Step> {
        if let Some(mut steps) = step.redo(position) {
            steps.retain(|step| step.rating <= ceiling);
            return steps;
        }
        let entry = entry_of(step.technique);
        let targets = step.effect.news_to(position).refutes(position);
        let (want, focus) = match targets.iter().next() {
            None => (Want::Groundwork, None),
            Some(target) if step.technique.family == Family::Forcing => {
                (Want::Against(target), None)
            }
            Some(_) => (Want::Every, Some(targets)),
        };
        self.sift(entry.as_slice(), position, want, ceiling, focus)
    }

    fn sift(
        &mut self,
        entries: &[&'static Entry],
        position: &Position,
        want: Want,
        ceiling: Rating,
        focus: Option<Candidates>,
    ) -> Vec<Step> {
        let Some(first) = entries.first() else {
            return Vec::new();
        };
        let mut sink = Sink::new(position, want, &mut self.effort, first);
        sink.set_ceiling(ceiling);
        if let Some(targets) = focus {
            sink.focus_on(targets);
        }
        consult(entries, &self.left_out, &Analysis::new(position), &mut sink);
        sink.into_steps().collect()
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

/// The entries that a planner asks for together, each list sorted by floor.
struct Shelves {
    routine: Vec<&'static Entry>,
    /// Neither routine nor forcing.
    patterns: Vec<&'static Entry>,
    /// The killer family.
    sums: Vec<&'static Entry>,
}

impl Shelves {
    fn of(position: &Position) -> &'static Self {
        static SHELVES: LazyLock<[Shelves; 2]> =
            LazyLock::new(|| [false, true].map(|killer| Shelves::new(by_floor(killer))));
        &SHELVES[usize::from(position.is_killer())]
    }

    fn new(entries: &[&'static Entry]) -> Self {
        let shelf = |test: fn(&Technique) -> bool| {
            entries
                .iter()
                .copied()
                .filter(|entry| test(&entry.technique))
                .collect()
        };
        Self {
            routine: shelf(|technique| technique.is_routine),
            patterns: shelf(|technique| {
                !technique.is_routine && technique.family != Family::Forcing
            }),
            sums: shelf(|technique| technique.family == Family::Killer),
        }
    }
}

/// Singles, patterns and forcing, each sorted by floor.
fn tiers(killer: bool) -> &'static [Vec<&'static Entry>; 3] {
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
