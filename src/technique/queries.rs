//! The searches that a planner makes: by kind of step, up to a rating, or against certain candidates.

use super::analysis::Analysis;
use super::entry::Finder;
use super::finder_order::FinderOrder;
use super::run_finders::run_finders;
use super::search::Search;
use super::sink::{SearchGoal, Sink};
use crate::grid::{Candidate, Candidates};
use crate::puzzle::Position;
use crate::step::{Family, Rating, Step};

impl Search {
    /// The easiest step that only fills in a cell whose digit is already decided.
    pub fn routine(&mut self, position: &Position) -> Option<Step> {
        let tools = &FinderOrder::of(position.rules()).routine;
        self.run(tools, &Analysis::new(position), SearchGoal::Best)
            .pop()
    }

    /// Every such step, easiest first.
    pub fn every_routine(&mut self, position: &Position) -> Vec<Step> {
        let tools = &FinderOrder::of(position.rules()).routine;
        self.run(tools, &Analysis::new(position), SearchGoal::Every)
    }

    /// Takes routine steps for as long as there are any.
    pub fn settle(&mut self, position: &mut Position) {
        let tools = &FinderOrder::of(position.rules()).routine;
        loop {
            let mut sink = Sink::gathering(position, self, Rating::HIGHEST, Rating::HIGHEST);
            run_finders(tools, &Analysis::new(position), &mut sink);
            match sink.take_batch() {
                Some(batch) => batch.apply(position),
                None => return,
            }
        }
    }

    /// Every step up to `ceiling` that places or removes something, short of forcing and beyond the routine.
    pub fn every(&mut self, position: &Position, ceiling: Rating) -> Vec<Step> {
        let tools = &FinderOrder::of(position.rules()).patterns;
        self.propagate(tools, position, SearchGoal::Every, ceiling, None)
    }

    /// Every step up to `ceiling` that only records a finding.
    pub fn groundwork(&mut self, position: &Position, ceiling: Rating) -> Vec<Step> {
        let tools = &FinderOrder::of(position.rules()).sums;
        self.propagate(tools, position, SearchGoal::PreparatoryStep, ceiling, None)
    }

    /// As [`Search::next`], but of forcing steps one that does much for its length, so that fewer are needed.
    pub fn fruitful(&mut self, position: &Position, ceiling: Rating) -> Option<Step> {
        let mut tiers = FinderOrder::of(position.rules()).tiers.iter();
        tiers.find_map(|tier| {
            self.propagate(tier, position, SearchGoal::Fruitful, ceiling, None)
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
        let finder_order = FinderOrder::of(position.rules());
        let tools = [&finder_order.routine[..], &finder_order.patterns].concat();
        self.propagate(&tools, position, SearchGoal::Every, ceiling, Some(targets))
    }

    /// The easiest supposition that shows `candidate` to be false.
    pub fn forcing_against(&mut self, candidate: Candidate, position: &Position) -> Option<Step> {
        let [.., forcing] = &FinderOrder::of(position.rules()).tiers;
        self.run(
            forcing,
            &Analysis::new(position),
            SearchGoal::Against(candidate),
        )
        .pop()
    }

    /// The steps of `step`'s technique that could stand for it in another position.
    pub fn like(&mut self, step: &Step, position: &Position, ceiling: Rating) -> Vec<Step> {
        if let Some(mut steps) = step.redo(position) {
            steps.retain(|step| step.rating <= ceiling);
            return steps;
        }
        let tools = FinderOrder::of(position.rules()).only(step.technique);
        let targets = step.effect.news_to(position).refutes(position);
        let (want, focus) = match targets.iter().next() {
            None => (SearchGoal::PreparatoryStep, None),
            Some(target) if step.technique.family == Family::Forcing => {
                (SearchGoal::Against(target), None)
            }
            Some(_) => (SearchGoal::Every, Some(targets)),
        };
        self.propagate(tools, position, want, ceiling, focus)
    }

    fn propagate(
        &mut self,
        tools: &[Finder],
        position: &Position,
        want: SearchGoal,
        ceiling: Rating,
        focus: Option<Candidates>,
    ) -> Vec<Step> {
        let mut sink = Sink::new(position, want, self);
        sink.set_ceiling(ceiling);
        if let Some(targets) = focus {
            sink.focus_on(targets);
        }
        run_finders(tools, &Analysis::new(position), &mut sink);
        sink.into_steps()
    }
}
