//! The searches that a planner makes: by kind of step, up to a rating, or against certain candidates.

use std::sync::LazyLock;

use super::catalog::entry_of;
use super::search::{by_floor, consult, tiers};
use super::{Analysis, Entry, Search, Sink, Want};
use crate::grid::{Candidate, Candidates, Position};
use crate::step::{Family, Rating, Step, Technique};

impl Search {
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
}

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
