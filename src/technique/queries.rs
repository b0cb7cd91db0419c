//! The searches that a planner makes: by kind of step, up to a rating, or against certain candidates.

use super::analysis::Analysis;
use super::entry::Tool;
use super::finder_order::Repertoire;
use super::run_finders::consult;
use super::search::Search;
use super::sink::{Sink, Want};
use crate::grid::{Candidate, Candidates};
use crate::puzzle::Position;
use crate::step::{Family, Rating, Step};

impl Search {
    /// The easiest step that only fills in a cell whose digit is already decided.
    pub fn routine(&mut self, position: &Position) -> Option<Step> {
        let tools = &Repertoire::of(position).routine;
        self.run(tools, &Analysis::new(position), Want::Best).pop()
    }

    /// Every such step, easiest first.
    pub fn every_routine(&mut self, position: &Position) -> Vec<Step> {
        let tools = &Repertoire::of(position).routine;
        self.run(tools, &Analysis::new(position), Want::Every)
    }

    /// Takes routine steps for as long as there are any.
    pub fn settle(&mut self, position: &mut Position) {
        let tools = &Repertoire::of(position).routine;
        loop {
            let mut sink = Sink::gathering(position, self, Rating::HIGHEST, Rating::HIGHEST);
            consult(tools, &Analysis::new(position), &mut sink);
            match sink.take_harvest() {
                Some(harvest) => harvest.apply(position),
                None => return,
            }
        }
    }

    /// Every step up to `ceiling` that places or removes something, short of forcing and beyond the routine.
    pub fn every(&mut self, position: &Position, ceiling: Rating) -> Vec<Step> {
        let tools = &Repertoire::of(position).patterns;
        self.sift(tools, position, Want::Every, ceiling, None)
    }

    /// Every step up to `ceiling` that only records a finding.
    pub fn groundwork(&mut self, position: &Position, ceiling: Rating) -> Vec<Step> {
        let tools = &Repertoire::of(position).sums;
        self.sift(tools, position, Want::Groundwork, ceiling, None)
    }

    /// As [`Search::next`], but of forcing steps one that does much for its length, so that fewer are needed.
    pub fn fruitful(&mut self, position: &Position, ceiling: Rating) -> Option<Step> {
        let mut tiers = Repertoire::of(position).tiers.iter();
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
        let repertoire = Repertoire::of(position);
        let tools = [&repertoire.routine[..], &repertoire.patterns].concat();
        self.sift(&tools, position, Want::Every, ceiling, Some(targets))
    }

    /// The easiest supposition that shows `candidate` to be false.
    pub fn forcing_against(&mut self, candidate: Candidate, position: &Position) -> Option<Step> {
        let [.., forcing] = &Repertoire::of(position).tiers;
        self.run(forcing, &Analysis::new(position), Want::Against(candidate))
            .pop()
    }

    /// The steps of `step`'s technique that could stand for it in another position.
    pub fn like(&mut self, step: &Step, position: &Position, ceiling: Rating) -> Vec<Step> {
        if let Some(mut steps) = step.redo(position) {
            steps.retain(|step| step.rating <= ceiling);
            return steps;
        }
        let tools = Repertoire::of(position).only(step.technique);
        let targets = step.effect.news_to(position).refutes(position);
        let (want, focus) = match targets.iter().next() {
            None => (Want::Groundwork, None),
            Some(target) if step.technique.family == Family::Forcing => {
                (Want::Against(target), None)
            }
            Some(_) => (Want::Every, Some(targets)),
        };
        self.sift(tools, position, want, ceiling, focus)
    }

    fn sift(
        &mut self,
        tools: &[Tool],
        position: &Position,
        want: Want,
        ceiling: Rating,
        focus: Option<Candidates>,
    ) -> Vec<Step> {
        let mut sink = Sink::new(position, want, self);
        sink.set_ceiling(ceiling);
        if let Some(targets) = focus {
            sink.focus_on(targets);
        }
        consult(tools, &Analysis::new(position), &mut sink);
        sink.into_steps()
    }
}
