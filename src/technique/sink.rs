//! Where finders put what they find. The sink decides what to keep and when to stop.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::effect_batch::EffectBatch;
use super::entry::Rated;
use super::forcing::Stalls;
use super::search::Search;
use crate::grid::{Candidate, Candidates, Digits};
use crate::puzzle::Position;
use crate::step::{Effect, Family, Pattern, Rating, Step, Technique};
use crate::technique::cost;

/// `Break` tells a finder to return at once: write `sink.offer(…)?`.
pub(super) type Flow = ControlFlow<()>;

pub(super) const GO_ON: Flow = Flow::Continue(());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchGoal {
    /// Any one step of the lowest rating, for a caller that will not show it.
    Any,
    /// The lowest rating, then the shortest, then the most useful.
    Best,
    /// As `Best`, but a long proof is accepted if it removes much.
    Fruitful,
    /// The best step for each conclusion.
    All,
    /// The best step that shows this candidate to be false.
    Against(Candidate),
    /// Every step that places or removes something, unless a better one of its technique concludes as much.
    Every,
    /// Every step that only records a hidden cage or rules out a combination, whether or not that leads anywhere.
    PreparatoryStep,
}

impl SearchGoal {
    pub fn is_several(self) -> bool {
        matches!(self, Self::All | Self::Every | Self::PreparatoryStep)
    }
}

/// A step's rating, size and usefulness. Lower is better.
type StepRank = (Rating, usize, Reverse<usize>);

pub(super) struct Sink<'a> {
    position: &'a Position,
    /// The copy of it that the kept steps share.
    shared: Option<Arc<Position>>,
    goal: SearchGoal,
    search: &'a mut Search,
    /// The technique whose finder is running. Until one is, offers are refused.
    current: Option<Rated>,
    kept: Vec<(StepRank, Step)>,
    /// For `SearchGoal::All`: the best rank so far for each candidate placed or removed.
    best_for: Vec<Option<StepRank>>,
    /// Steps that rate no higher than this go into `batch`, unranked and unexplained.
    bulk: Option<Rating>,
    /// Steps that rate higher than this are of no use.
    ceiling: Rating,
    /// Only steps that refute one of these are of use.
    focus: Option<Candidates>,
    batch: Option<EffectBatch>,
}

impl<'a> Sink<'a> {
    pub fn new(position: &'a Position, goal: SearchGoal, search: &'a mut Search) -> Self {
        let best_for = if goal == SearchGoal::All {
            vec![None; Candidate::COUNT]
        } else {
            Vec::new()
        };
        let focus = match goal {
            SearchGoal::Against(target) => Some(target.into()),
            _ => None,
        };
        Self {
            position,
            shared: None,
            goal,
            search,
            current: None,
            kept: Vec::new(),
            best_for,
            bulk: None,
            ceiling: Rating::HIGHEST,
            focus,
            batch: None,
        }
    }

    /// A sink that merges all steps up to `bulk` into a batch. While it has none, it keeps the easiest up to `ceiling`.
    pub fn gathering(
        position: &'a Position,
        search: &'a mut Search,
        bulk: Rating,
        ceiling: Rating,
    ) -> Self {
        Self {
            bulk: Some(bulk),
            ceiling,
            ..Self::new(position, SearchGoal::Any, search)
        }
    }

    /// Keeps only steps up to `ceiling` that refute one of the candidates in `focus`, if that is given.
    pub fn restrict(&mut self, ceiling: Rating, focus: Option<Candidates>) {
        self.ceiling = ceiling;
        self.focus = focus.or(self.focus);
    }

    /// Adds `effect` to the batch if steps of this rating are being merged, which saves building its pattern. If it
    /// returns false, the step has to be offered.
    pub fn gather(&mut self, rating: Rating, effect: &Effect) -> bool {
        let Some(bulk) = self.bulk.filter(|&bulk| rating <= bulk) else {
            return false;
        };
        if !effect.is_empty() {
            self.ceiling = bulk;
            self.batch.get_or_insert_default().add(effect);
        }
        true
    }

    /// As [`Self::gather`], for all the digits that `placed` finds. `placed` is called only if they would be taken.
    pub fn gather_placements(&mut self, own: Rating, placed: impl FnOnce() -> Candidates) -> bool {
        let rating = self
            .current
            .map_or(own, |current| current.rating(Some(own)));
        let Some(bulk) = self.bulk.filter(|&bulk| rating <= bulk) else {
            return false;
        };
        let placed = placed();
        if !placed.is_empty() {
            self.ceiling = bulk;
            self.batch.get_or_insert_default().add_placements(&placed);
        }
        true
    }

    pub fn has_batch(&self) -> bool {
        self.batch.is_some()
    }

    pub fn take_batch(&mut self) -> Option<EffectBatch> {
        self.batch.take()
    }

    /// Sets the technique that the next offers belong to. The steps found so far are kept.
    pub fn turn_to(&mut self, rated: Rated) {
        self.current = Some(rated);
    }

    /// Is the technique allowed in this search?
    pub fn allows(&self, technique: &Technique) -> bool {
        !self.search.left_out.contains(&technique)
    }

    /// A separate search with the same techniques, for a finder that looks ahead.
    pub fn side_search(&self) -> Search {
        Search {
            left_out: self.search.left_out.clone(),
            ..Search::default()
        }
    }

    pub fn stalls(&mut self) -> &mut Stalls {
        &mut self.search.stalls
    }

    pub fn ceiling(&self) -> Rating {
        self.ceiling
    }

    pub fn goal(&self) -> SearchGoal {
        self.goal
    }

    /// Could a step of this rating still be kept? Lets a finder cut its search short.
    pub fn could_use(&self, rating: Rating) -> bool {
        if rating > self.ceiling {
            return false;
        }
        let Some((_, best)) = self.kept.first() else {
            return true;
        };
        match self.goal {
            SearchGoal::All | SearchGoal::Every | SearchGoal::PreparatoryStep => true,
            SearchGoal::Any => rating < best.rating,
            SearchGoal::Best | SearchGoal::Fruitful | SearchGoal::Against(_) => {
                rating < best.rating || (rating == best.rating && self.is_current(best))
            }
        }
    }

    /// No step that rates higher than this could be kept. Comparing with it is quicker than calling
    /// [`Self::could_use`].
    pub fn highest_useful(&self) -> Rating {
        match self.kept.first() {
            Some((_, best)) if !self.goal.is_several() => best.rating.min(self.ceiling),
            _ => self.ceiling,
        }
    }

    /// The candidates that are still worth refuting with the current technique.
    pub fn targets(&self) -> Candidates {
        let floor = self
            .current
            .map_or(Rating::default(), |current| current.floor);
        let mut targets = *self.position.candidates();
        if let Some(focus) = self.focus {
            targets &= focus;
        }
        for (index, best) in self.best_for.iter().enumerate() {
            if best.is_some_and(|(rating, ..)| rating < floor) {
                targets.remove(Candidate::from_index(index));
            }
        }
        targets
    }

    /// Counts `units` of work, each about a nanosecond, and stops the search when effort runs out or it is canceled.
    pub fn spend(&mut self, units: u64) -> Flow {
        self.search.effort.spend(units);
        if self.search.effort.is_spent() {
            Flow::Break(())
        } else {
            GO_ON
        }
    }

    /// Takes a step. An effect that changes nothing is ignored, so finders need not check.
    pub fn offer(&mut self, effect: Effect, pattern: impl Pattern) -> Flow {
        if effect.is_empty() {
            return GO_ON;
        }
        let Some(current) = self.current else {
            return Flow::Break(());
        };
        let rating = current.rating(pattern.rating());
        // One uniqueness step can spoil another, so they are taken one at a time.
        let is_gathered =
            current.technique.family != Family::Uniqueness && self.gather(rating, &effect);
        if !is_gathered && let Some(rank) = self.rank_if_kept(&effect, rating, pattern.size()) {
            self.keep(current.technique, rank, effect, Arc::new(pattern));
        }
        if self.could_use(current.floor) {
            GO_ON
        } else {
            Flow::Break(())
        }
    }

    /// Is the step of the technique whose finder is running?
    pub fn is_current(&self, step: &Step) -> bool {
        self.current
            .is_some_and(|current| std::ptr::eq(step.technique, current.technique))
    }

    /// The step's rank, if it is worth keeping.
    fn rank_if_kept(&mut self, effect: &Effect, rating: Rating, size: usize) -> Option<StepRank> {
        if !self.could_use(rating) {
            return None;
        }
        let misses_focus = |focus| (effect.refutes(self.position) & focus).is_empty();
        if self.focus.is_some_and(misses_focus) {
            return None;
        }
        let rank = match self.goal {
            SearchGoal::Any => (rating, 0, Reverse(0)),
            SearchGoal::Every | SearchGoal::PreparatoryStep => (rating, size, Reverse(0)),
            _ => (rating, size, Reverse(usefulness(self.position, effect))),
        };
        let is_kept = match self.goal {
            SearchGoal::All => self.improves_a_conclusion(effect, rank),
            SearchGoal::Every => {
                !effect.leaves_grid_unchanged() && self.replaces_weaker(effect, rank)
            }
            SearchGoal::PreparatoryStep => {
                effect.leaves_grid_unchanged() && self.replaces_weaker(effect, rank)
            }
            _ => self.kept.first().is_none_or(|(best, _)| rank < *best),
        };
        is_kept.then_some(rank)
    }

    /// Drops the technique's steps that conclude no more than this one and rank no better. Returns false, and drops
    /// nothing, if a kept step makes this one redundant.
    fn replaces_weaker(&mut self, effect: &Effect, rank: StepRank) -> bool {
        let first = self
            .kept
            .partition_point(|(_, step)| !self.is_current(step));
        let rivals = &self.kept[first..];
        self.search
            .effort
            .spend(cost::KEEP_STEP + cost::COMPARE_STEPS * rivals.len() as u64);
        if rivals
            .iter()
            .any(|(theirs, step)| *theirs <= rank && step.effect.covers(effect))
        {
            return false;
        }
        let is_weaker =
            |(theirs, step): &mut (StepRank, Step)| rank <= *theirs && effect.covers(&step.effect);
        // `retain` would go through the steps of earlier techniques too.
        self.kept.extract_if(first.., is_weaker).for_each(drop);
        true
    }

    fn improves_a_conclusion(&mut self, effect: &Effect, rank: StepRank) -> bool {
        let mut improves = effect.has_findings();
        for candidate in effect.settled().iter() {
            let best = &mut self.best_for[candidate.index()];
            if best.is_none_or(|best| rank < best) {
                *best = Some(rank);
                improves = true;
            }
        }
        improves
    }

    fn keep(
        &mut self,
        technique: &'static Technique,
        rank: StepRank,
        effect: Effect,
        pattern: Arc<dyn Pattern>,
    ) {
        if !self.goal.is_several() {
            self.kept.clear();
        }
        let step = Step {
            technique,
            rating: rank.0,
            effect,
            pattern,
            position: Arc::clone(
                self.shared
                    .get_or_insert_with(|| self.position.clone().into()),
            ),
        };
        self.kept.push((rank, step));
    }

    /// The steps kept, best first.
    pub fn into_steps(mut self) -> Vec<Step> {
        self.kept.sort_by_cached_key(|(rank, _)| *rank);
        if self.goal == SearchGoal::All {
            // A step that was the best when it was offered may since have been beaten on each of its conclusions.
            let mut shown = Effect::default();
            self.kept.retain(|(_, Step { effect, .. })| {
                let conclusions = Effect {
                    place: None,
                    remove: effect.settled(),
                    ..effect.clone()
                };
                let is_new = !shown.covers(&conclusions);
                shown.absorb(&conclusions);
                is_new
            });
        }
        self.kept.into_iter().map(|(_, step)| step).collect()
    }
}

/// Placing a digit beats uncovering a single, which beats any number of plain removals.
fn usefulness(position: &Position, effect: &Effect) -> usize {
    const PLACES: usize = 2000;
    const UNCOVERS: usize = 1000;
    if effect.place.is_some() {
        return PLACES;
    }
    let left = *position.candidates() - effect.remove;
    let bares_cell = |cell| left.in_cell(cell).len() == 1;
    let bares_digit = |digit| {
        let mut houses = position.houses_across(effect.remove[digit]).iter();
        houses.any(|house| (left[digit] & position.cells(house)).len() == 1)
    };
    let uncovers =
        effect.remove.cells().iter().any(bares_cell) || Digits::ALL.iter().any(bares_digit);
    let bonus = if uncovers { UNCOVERS } else { 0 };
    bonus + effect.remove.len() + effect.struck.len()
}
