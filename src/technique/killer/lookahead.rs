//! Picks a preparatory step that leads to a removal, from the dozens that lead nowhere.
//!
//! Preparatory steps are applied to a copy of the position, round by round, until some technique removes a candidate there.
//! What that removal needs is then traced back to a step that can be taken now.

use crate::grid::Cells;
use crate::puzzle::Position;
use crate::step::{Effect, Rating, Step};
use crate::technique::cost;
use crate::technique::entry::{Finder, LookaheadMode};
use crate::technique::run_finders::run_finders;
use crate::technique::{Analysis, Entry, SearchGoal, Sink};

/// Looking ahead is hard, however easy each step.
pub(super) const FLOOR: Rating = Rating(46);

/// The first stage only rules out combinations. The later ones also note hidden cages, up to these ratings.
const STAGES: [Rating; 3] = [Rating(0), Rating(38), Rating(56)];

/// A stage rules out combinations in this many rounds, each building on the one before.
const ROUNDS: usize = 3;

/// The finders of `family` that are used in this mode, easiest first.
fn finders_for(family: &'static [Entry], part: LookaheadMode) -> Vec<Finder> {
    let mut finders: Vec<_> = family
        .iter()
        .filter_map(|entry| entry.lookahead_finder(part))
        .collect();
    finders.sort_by_key(|finder| finder.rated.floor);
    finders
}

/// The removal that preparatory steps lead to.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub cells: Cells,
    /// That of the hardest step on the way.
    pub rating: Rating,
}

/// Its methods give `None` once effort runs out.
pub(super) struct Lookahead<'a, 'b> {
    family: &'static [Entry],
    start: &'a Position,
    sink: &'a mut Sink<'b>,
    /// Preparatory steps, each of which may need some of those before it.
    prepared: Vec<Step>,
}

impl<'a, 'b> Lookahead<'a, 'b> {
    /// The first preparatory step toward a removal that is easier than any available now.
    pub fn plan(
        family: &'static [Entry],
        start: &'a Position,
        sink: &'a mut Sink<'b>,
    ) -> Option<(Step, Goal)> {
        let mut lookahead = Self {
            family,
            start,
            sink,
            prepared: Vec::new(),
        };
        let each_round = finders_for(family, LookaheadMode::Rounds);
        let mut notes = Vec::new();
        let mut easiest_now = Rating::HIGHEST;
        for (stage, limit) in STAGES.into_iter().enumerate() {
            // Hidden cages are slow to find, so they wait until the first stage has failed.
            if stage == 1 {
                notes = lookahead.steps(&finders_for(family, LookaheadMode::Notes), start)?;
            }
            lookahead
                .prepared
                .extend(notes.extract_if(.., |note| note.rating <= limit));
            for _ in 0..ROUNDS {
                let reached = lookahead.after(0..lookahead.prepared.len());
                let found = lookahead.steps(&each_round, &reached)?;
                let (quiet, removals): (Vec<_>, Vec<_>) = found
                    .into_iter()
                    .partition(|step| step.effect.leaves_grid_unchanged());
                match removals.first() {
                    Some(removal) if lookahead.prepared.is_empty() => easiest_now = removal.rating,
                    Some(removal) if removal.rating < easiest_now => {
                        return lookahead.trace(removal);
                    }
                    _ => {}
                }
                if easiest_now <= FLOOR.max(limit) {
                    return None;
                }
                if quiet.is_empty() {
                    break;
                }
                lookahead.prepared.extend(quiet);
            }
        }
        None
    }

    /// Every step of some techniques, easiest first.
    fn steps(&mut self, finders: &[Finder], position: &Position) -> Option<Vec<Step>> {
        let groups = position.cages().len() + position.findings().sums.len();
        let cost = cost::LOOKAHEAD_FINDER * (finders.len() * groups) as u64;
        if self.sink.spend(cost).is_break() {
            return None;
        }
        let mut search = self.sink.side_search();
        let mut sink = Sink::new(position, SearchGoal::All, &mut search);
        run_finders(finders, &Analysis::new(position), &mut sink);
        Some(sink.into_steps())
    }

    /// The position after the prepared steps with these indices.
    fn after(&self, places: impl IntoIterator<Item = usize>) -> Position {
        let mut position = self.start.clone();
        for place in places {
            self.prepared[place].effect.apply(&mut position);
        }
        position
    }

    /// Follows what `removal` needs back to a step that can be taken now.
    fn trace(&mut self, removal: &Step) -> Option<(Step, Goal)> {
        let cells = match removal.effect.place {
            Some(placed) => placed.cell.into(),
            None => removal.effect.remove.cells(),
        };
        let mut target = Goal {
            cells,
            rating: removal.rating.max(FLOOR),
        };
        let mut goal = removal.clone();
        loop {
            if let Some(step) = self.find_again(&goal, self.start) {
                return step
                    .effect
                    .leaves_grid_unchanged()
                    .then_some((step, target));
            }
            let needs = self.needs(&goal);
            for &place in &needs {
                target.rating = target.rating.max(self.prepared[place].rating);
            }
            // The earliest need is the next goal, and can rest only on the steps before it.
            let earliest = *needs.first()?;
            goal = self.prepared.drain(earliest..).next()?;
        }
    }

    /// The indices of the fewest prepared steps that let `goal` be found.
    fn needs(&mut self, goal: &Step) -> Vec<usize> {
        let basis = goal.basis();
        let empty = self.start.empty();
        let is_used = |cells: Cells| {
            let mut sums = basis.iter().filter_map(|fact| fact.as_sum());
            sums.any(|sum| sum.cells & empty == cells & empty)
        };
        let bears_on = |effect: &Effect| {
            effect.sums.iter().any(|sum| is_used(sum.cells))
                || effect.struck.iter().any(|way| is_used(way.cells))
        };
        let mut needs: Vec<_> = (0..self.prepared.len())
            .filter(|&place| bears_on(&self.prepared[place].effect))
            .collect();
        for index in (0..needs.len()).rev() {
            let dropped = needs.remove(index);
            if self
                .find_again(goal, &self.after(needs.iter().copied()))
                .is_none()
            {
                needs.insert(index, dropped);
            }
        }
        needs
    }

    /// A step in `position`, by the technique of `goal`, that shares a conclusion with it.
    fn find_again(&mut self, goal: &Step, position: &Position) -> Option<Step> {
        let entry = self
            .family
            .iter()
            .find(|entry| entry.technique == *goal.technique)?;
        let as_note = entry
            .lookahead_finder(LookaheadMode::Notes)
            .filter(|_| goal.effect.leaves_grid_unchanged());
        let finder = as_note.or(entry.lookahead_finder(LookaheadMode::Rounds))?;
        let mut steps = self.steps(&[finder], position)?.into_iter();
        steps.find(|step| shares_a_conclusion(&goal.effect, &step.effect, position))
    }
}

fn shares_a_conclusion(wanted: &Effect, effect: &Effect, position: &Position) -> bool {
    if wanted.leaves_grid_unchanged() {
        wanted.sums.iter().any(|sum| effect.sums.contains(sum))
            || wanted.struck.iter().any(|way| effect.struck.contains(way))
    } else {
        !(wanted.refutes(position) & effect.refutes(position)).is_empty()
    }
}
