//! The searches that callers can make: for the next step, for the steps of one technique, or for every step up to a
//! rating.

use super::analysis::Analysis;
use super::entry::Finder;
use super::finder_order::FinderOrder;
use super::forcing::FORCING_CHAINS;
use super::run_finders::run_finders;
use super::search::Search;
use super::sink::{SearchGoal, Sink};
use crate::grid::{Candidate, Candidates};
use crate::puzzle::Position;
use crate::step::{Family, Rating, Step, Technique};

impl Search {
    /// The step to show as a hint: the easiest, except that singles always come first and forcing always last.
    pub fn next(&mut self, position: &Position) -> Option<Step> {
        if position.is_solved() {
            return None;
        }
        let analysis = Analysis::new(position);
        let mut tiers = FinderOrder::of(position.rules()).tiers.iter();
        tiers.find_map(|tier| self.run(tier, &analysis, SearchGoal::Best).pop())
    }

    /// Hint after hint, until the puzzle is solved, no step is found or effort runs out.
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
        self.run_one(technique, position, SearchGoal::Best).pop()
    }

    /// The best step of one technique for each conclusion that it reaches.
    pub fn all_of(&mut self, technique: &Technique, position: &Position) -> Vec<Step> {
        self.run_one(technique, position, SearchGoal::All)
    }

    /// Every instance of one technique, except those that a better one makes redundant.
    pub fn every_of(&mut self, technique: &Technique, position: &Position) -> Vec<Step> {
        self.run_one(technique, position, SearchGoal::Every)
    }

    /// The best step for each conclusion within reach, easiest first. Forcing is used only if nothing else applies.
    pub fn all(&mut self, position: &Position) -> Vec<Step> {
        let analysis = Analysis::new(position);
        let [singles, patterns, forcing] = &FinderOrder::of(position.rules()).tiers;
        let unforced = [&singles[..], &patterns[..]].concat();
        let tiers = std::iter::once(&unforced[..]).chain(forcing.chunks(1));
        let mut found = tiers.map(|finders| self.run(finders, &analysis, SearchGoal::All));
        found.find(|steps| !steps.is_empty()).unwrap_or_default()
    }

    /// The easiest routine step.
    pub fn routine(&mut self, position: &Position) -> Option<Step> {
        let finders = &FinderOrder::of(position.rules()).routine;
        self.run(finders, &Analysis::new(position), SearchGoal::Best)
            .pop()
    }

    /// Every routine step, easiest first.
    pub fn every_routine(&mut self, position: &Position) -> Vec<Step> {
        let finders = &FinderOrder::of(position.rules()).routine;
        self.run(finders, &Analysis::new(position), SearchGoal::Every)
    }

    /// Takes routine steps for as long as there are any.
    pub fn settle(&mut self, position: &mut Position) {
        let finders = &FinderOrder::of(position.rules()).routine;
        loop {
            let mut sink = Sink::gathering(position, self, Rating::HIGHEST, Rating::HIGHEST);
            run_finders(finders, &Analysis::new(position), &mut sink);
            match sink.take_batch() {
                Some(batch) => batch.apply(position),
                None => return,
            }
        }
    }

    /// Every step up to `ceiling` that places or removes something, except routine and forcing steps.
    pub fn every(&mut self, position: &Position, ceiling: Rating) -> Vec<Step> {
        self.every_among(position, ceiling, |_| true)
    }

    /// As [`Search::every`], for only some techniques.
    pub fn every_among(
        &mut self,
        position: &Position,
        ceiling: Rating,
        is_wanted: impl Fn(&Technique) -> bool,
    ) -> Vec<Step> {
        let mut finders = FinderOrder::of(position.rules()).patterns.clone();
        finders.retain(|finder| is_wanted(finder.rated.technique));
        self.run_within(&finders, position, SearchGoal::Every, ceiling, None)
    }

    /// Every step up to `ceiling` that only records a hidden cage or rules out a combination.
    pub fn preparatory_steps(&mut self, position: &Position, ceiling: Rating) -> Vec<Step> {
        let finders = &FinderOrder::of(position.rules()).sums;
        let goal = SearchGoal::PreparatoryStep;
        self.run_within(finders, position, goal, ceiling, None)
    }

    /// As [`Search::next`], but among forcing steps it prefers one that does much for its length, so that fewer are needed.
    /// It makes no nested proof. Where the caller has `tried` every pattern that is easier than forcing, it tries forcing
    /// first.
    pub fn fruitful(
        &mut self,
        position: &Position,
        tried: Rating,
        ceiling: Rating,
    ) -> Option<Step> {
        let [singles, patterns, forcing] = &FinderOrder::of(position.rules()).tiers;
        let mut tiers = if tried >= FORCING_CHAINS {
            [singles, forcing, patterns].into_iter()
        } else {
            [singles, patterns, forcing].into_iter()
        };
        let goal = SearchGoal::Fruitful;
        tiers.find_map(|tier| self.run_within(tier, position, goal, ceiling, None).pop())
    }

    /// As [`Search::every`], but with routine steps, and only the steps that refute one of `targets`.
    pub fn every_against(
        &mut self,
        targets: Candidates,
        position: &Position,
        ceiling: Rating,
    ) -> Vec<Step> {
        let finder_order = FinderOrder::of(position.rules());
        let finders = [&finder_order.routine[..], &finder_order.patterns].concat();
        let focus = Some(targets);
        self.run_within(&finders, position, SearchGoal::Every, ceiling, focus)
    }

    /// The easiest forcing step that shows `candidate` to be false.
    pub fn forcing_against(&mut self, candidate: Candidate, position: &Position) -> Option<Step> {
        let [.., forcing] = &FinderOrder::of(position.rules()).tiers;
        let goal = SearchGoal::Against(candidate);
        self.run(forcing, &Analysis::new(position), goal).pop()
    }

    /// The steps of `step`'s technique that could replace it in another position.
    pub fn like(&mut self, step: &Step, position: &Position, ceiling: Rating) -> Vec<Step> {
        if let Some(mut steps) = step.redo(position) {
            steps.retain(|step| step.rating <= ceiling);
            return steps;
        }
        let finders = FinderOrder::of(position.rules()).only(step.technique);
        let targets = step.effect.new_in(position).refutes(position);
        let mut find = |goal, focus| self.run_within(finders, position, goal, ceiling, focus);
        match targets.iter().next() {
            Some(target) if step.technique.family == Family::Forcing => {
                find(SearchGoal::Against(target), None)
            }
            Some(_) => find(SearchGoal::Every, Some(targets)),
            None => {
                // What was only a finding may remove candidates that were gone in its own position.
                let restored = *position.candidates() - *step.position.candidates();
                let mut steps = find(SearchGoal::PreparatoryStep, None);
                steps.extend(find(SearchGoal::Every, Some(restored)));
                steps
            }
        }
    }

    fn run_one(
        &mut self,
        technique: &Technique,
        position: &Position,
        goal: SearchGoal,
    ) -> Vec<Step> {
        let finders = FinderOrder::of(position.rules()).only(technique);
        self.run(finders, &Analysis::new(position), goal)
    }

    /// Runs finders, which are sorted by floor, for as long as one could still add to the steps found.
    pub(super) fn run(
        &mut self,
        finders: &[Finder],
        analysis: &Analysis,
        goal: SearchGoal,
    ) -> Vec<Step> {
        let mut sink = Sink::new(analysis.position, goal, self);
        run_finders(finders, analysis, &mut sink);
        sink.into_steps()
    }

    /// As [`Search::run`], for steps up to `ceiling` that refute one of the candidates in `focus`, if that is given.
    fn run_within(
        &mut self,
        finders: &[Finder],
        position: &Position,
        goal: SearchGoal,
        ceiling: Rating,
        focus: Option<Candidates>,
    ) -> Vec<Step> {
        let mut sink = Sink::new(position, goal, self);
        sink.restrict(ceiling, focus);
        run_finders(finders, &Analysis::new(position), &mut sink);
        sink.into_steps()
    }
}
