//! Runs finders in order, for the next step, every step, or the whole path.

use super::analysis::Analysis;
use super::catalog::catalog;
use super::entry::Finder;
use super::finder_order::FinderOrder;
use super::run_finders::run_finders;
use super::search::Search;
use super::sink::{SearchGoal, Sink};
use crate::puzzle::Position;
use crate::step::{Step, Technique};

impl Search {
    /// A search with no other technique.
    pub fn only(technique: &Technique) -> Self {
        Self {
            left_out: catalog().filter(|&other| other != technique).collect(),
            ..Self::default()
        }
    }

    /// The step to show as a hint: the easiest, but singles before all and forcing after all.
    pub fn next(&mut self, position: &Position) -> Option<Step> {
        if position.is_solved() {
            return None;
        }
        let analysis = Analysis::new(position);
        let mut tiers = FinderOrder::of(position.rules()).tiers.iter();
        tiers.find_map(|tier| self.run(tier, &analysis, SearchGoal::Best).pop())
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
        self.run_one(technique, position, SearchGoal::Best).pop()
    }

    /// The best step of one technique for each conclusion that it reaches.
    pub fn all_of(&mut self, technique: &Technique, position: &Position) -> Vec<Step> {
        self.run_one(technique, position, SearchGoal::All)
    }

    /// Every instance of one technique, even where several reach one conclusion.
    pub fn every_of(&mut self, technique: &Technique, position: &Position) -> Vec<Step> {
        self.run_one(technique, position, SearchGoal::Every)
    }

    /// The best step for each conclusion within reach, easiest first. Forcing joins in only if nothing else applies.
    pub fn all(&mut self, position: &Position) -> Vec<Step> {
        let analysis = Analysis::new(position);
        let [singles, patterns, forcing] = &FinderOrder::of(position.rules()).tiers;
        let unforced = [&singles[..], &patterns[..]].concat();
        for tools in std::iter::once(&unforced[..]).chain(forcing.chunks(1)) {
            let steps = self.run(tools, &analysis, SearchGoal::All);
            if !steps.is_empty() {
                return steps;
            }
        }
        Vec::new()
    }

    fn run_one(
        &mut self,
        technique: &Technique,
        position: &Position,
        want: SearchGoal,
    ) -> Vec<Step> {
        let tools = FinderOrder::of(position.rules()).only(technique);
        self.run(tools, &Analysis::new(position), want)
    }

    /// Runs `tools`, which are sorted by floor, for as long as one could still beat the best step found.
    pub(super) fn run(
        &mut self,
        tools: &[Finder],
        analysis: &Analysis,
        want: SearchGoal,
    ) -> Vec<Step> {
        let mut sink = Sink::new(analysis.position, want, self);
        run_finders(tools, analysis, &mut sink);
        sink.into_steps()
    }
}
