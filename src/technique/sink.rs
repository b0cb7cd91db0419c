//! Where finders put what they find. The sink decides what to keep and when to stop.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Effort, Entry};
use crate::grid::{Candidate, Candidates, Digits, Position};
use crate::step::{Effect, Pattern, Rating, Step};

/// `Break` tells a finder to return at once: write `sink.offer(…)?`.
pub(super) type Flow = ControlFlow<()>;

pub(super) const GO_ON: Flow = Flow::Continue(());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Want {
    /// One step of the lowest rating; nobody will read it.
    Any,
    /// The lowest rating, then the shortest, then the most useful.
    Best,
    /// The best step for each conclusion.
    All,
    /// The best step that shows this candidate to be false.
    Against(Candidate),
}

/// Lower is better.
type Merit = (Rating, usize, Reverse<usize>);

pub(super) struct Sink<'a> {
    position: &'a Position,
    want: Want,
    effort: &'a mut Effort,
    entry: &'static Entry,
    kept: Vec<(Merit, Step)>,
    /// For `Want::All`: the best merit so far for each candidate placed or removed.
    best_for: Vec<Option<Merit>>,
    /// Steps that rate no higher than this go into `harvest`, unranked and unexplained.
    bulk: Option<Rating>,
    /// Steps that rate higher than this are of no use.
    ceiling: Rating,
    harvest: Option<Harvest>,
}

impl<'a> Sink<'a> {
    pub fn new(
        position: &'a Position,
        want: Want,
        effort: &'a mut Effort,
        entry: &'static Entry,
    ) -> Self {
        let best_for = if want == Want::All {
            vec![None; 729]
        } else {
            Vec::new()
        };
        Self {
            position,
            want,
            effort,
            entry,
            kept: Vec::new(),
            best_for,
            bulk: None,
            ceiling: Rating(u8::MAX),
            harvest: None,
        }
    }

    /// A sink that gathers all steps up to `rating`, and takes no others.
    pub fn gathering(
        position: &'a Position,
        effort: &'a mut Effort,
        entry: &'static Entry,
        rating: Rating,
    ) -> Self {
        Self {
            bulk: Some(rating),
            ceiling: rating,
            ..Self::new(position, Want::Any, effort, entry)
        }
    }

    /// For as long as it has gathered nothing, it will also keep the lowest step up to `ceiling`.
    pub fn set_ceiling(&mut self, ceiling: Rating) {
        self.ceiling = ceiling;
    }

    /// Takes `effect` with no pattern, if steps of this rating are being gathered. If not, it must be offered.
    pub fn gather(&mut self, rating: Rating, effect: &Effect) -> bool {
        let Some(bulk) = self.bulk.filter(|&bulk| rating <= bulk) else {
            return false;
        };
        if !effect.is_empty() {
            self.ceiling = bulk;
            self.harvest.get_or_insert_default().add(effect);
        }
        true
    }

    pub fn has_harvest(&self) -> bool {
        self.harvest.is_some()
    }

    pub fn take_harvest(&mut self) -> Option<Harvest> {
        self.harvest.take()
    }

    /// Credits later offers to another technique, keeping what was found so far.
    pub fn turn_to(&mut self, entry: &'static Entry) {
        self.entry = entry;
    }

    pub fn want(&self) -> Want {
        self.want
    }

    /// Could a step of this rating still be kept? Lets a finder cut its search short.
    pub fn could_use(&self, rating: Rating) -> bool {
        match (self.want, self.kept.first()) {
            _ if rating > self.ceiling => false,
            (Want::All, _) | (_, None) => true,
            (Want::Any, Some((_, best))) => rating < best.rating,
            (_, Some((_, best))) => {
                rating < best.rating || (rating == best.rating && self.is_current(best))
            }
        }
    }

    /// The candidates that are still worth refuting with the current technique.
    pub fn targets(&self) -> Candidates {
        let (mut targets, floor) = (
            *self.position.candidates(),
            self.entry.floor(self.position.is_killer()),
        );
        if let Want::Against(target) = self.want {
            targets &= target;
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
        self.effort.spend(units);
        if self.effort.is_spent() {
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
        let killer = self.position.is_killer();
        let rating = self.entry.rating(pattern.rating(), killer);
        if !self.gather(rating, &effect)
            && let Some(merit) = self.judge(&effect, rating, pattern.size())
        {
            self.keep(merit, effect, Arc::new(pattern));
        }
        if self.could_use(self.entry.floor(killer)) {
            GO_ON
        } else {
            Flow::Break(())
        }
    }

    fn is_current(&self, step: &Step) -> bool {
        std::ptr::eq(step.technique, &self.entry.technique)
    }

    /// The step's merit, if it is worth keeping.
    fn judge(&mut self, effect: &Effect, rating: Rating, size: usize) -> Option<Merit> {
        if !self.could_use(rating) {
            return None;
        }
        let merit = match self.want {
            Want::Any => (rating, 0, Reverse(0)),
            Want::Against(target) if !effect.refutes(self.position).contains(target) => {
                return None;
            }
            _ => (rating, size, Reverse(usefulness(self.position, effect))),
        };
        if self.want != Want::All {
            return self
                .kept
                .first()
                .is_none_or(|(best, _)| merit < *best)
                .then_some(merit);
        }
        let mut improves = has_findings(effect);
        for candidate in conclusions(effect).iter() {
            let best = &mut self.best_for[candidate.index()];
            if best.is_none_or(|best| merit < best) {
                (*best, improves) = (Some(merit), true);
            }
        }
        improves.then_some(merit)
    }

    fn keep(&mut self, merit: Merit, effect: Effect, pattern: Arc<dyn Pattern>) {
        if self.want != Want::All {
            self.kept.clear();
        }
        let (technique, position) = (&self.entry.technique, self.position.clone());
        self.kept.push((
            merit,
            Step {
                technique,
                rating: merit.0,
                effect,
                pattern,
                position,
            },
        ));
    }

    /// The steps kept, best first, each with a conclusion that no better one has.
    pub fn into_steps(mut self) -> impl Iterator<Item = Step> + use<> {
        self.kept.sort_by_key(|(merit, _)| *merit);
        let mut shown = Effect::default();
        self.kept
            .into_iter()
            .map(|(_, step)| step)
            .filter(move |Step { effect, .. }| {
                let is_new = !(conclusions(effect) - shown.remove).is_empty()
                    || effect.sums.iter().any(|sum| !shown.sums.contains(sum))
                    || effect
                        .struck
                        .iter()
                        .any(|struck| !shown.struck.contains(struck));
                shown.remove |= conclusions(effect);
                shown.sums.extend(&effect.sums);
                shown.struck.extend(&effect.struck);
                is_new
            })
    }
}

fn conclusions(effect: &Effect) -> Candidates {
    effect
        .place
        .map_or(effect.remove, |placed| effect.remove | placed)
}

fn has_findings(effect: &Effect) -> bool {
    !effect.sums.is_empty() || !effect.struck.is_empty()
}

/// Placing a digit beats uncovering a single, which beats any number of plain removals.
fn usefulness(position: &Position, effect: &Effect) -> usize {
    if effect.place.is_some() {
        return 2000;
    }
    let left = *position.candidates() - effect.remove;
    let bares_cell = effect
        .remove
        .cells()
        .iter()
        .any(|cell| left.in_cell(cell).len() == 1);
    let bares_digit = || {
        Digits::ALL.iter().any(|digit| {
            effect.remove[digit]
                .houses()
                .iter()
                .any(|house| (left[digit] & house).len() == 1)
        })
    };
    effect.remove.len() + effect.struck.len() + if bares_cell || bares_digit() { 1000 } else { 0 }
}

/// The conclusions of many steps together.
#[derive(Default)]
pub(super) struct Harvest {
    placed: Candidates,
    rest: Effect,
}

impl Harvest {
    fn add(&mut self, effect: &Effect) {
        fn merge<T: Copy + PartialEq>(known: &mut Vec<T>, more: &[T]) {
            for item in more {
                if !known.contains(item) {
                    known.push(*item);
                }
            }
        }
        if let Some(candidate) = effect.place {
            self.placed.insert(candidate);
        }
        self.rest.remove |= effect.remove;
        merge(&mut self.rest.sums, &effect.sums);
        merge(&mut self.rest.struck, &effect.struck);
    }

    pub fn apply(&self, position: &mut Position) {
        self.rest.apply(position);
        for candidate in self.placed.iter() {
            // Placements can clash only where the position has no solution.
            if position.has(candidate) {
                position.place(candidate);
            }
        }
    }
}
