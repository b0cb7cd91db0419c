//! Tells groundwork that leads somewhere from the dozens of quiet steps that do not.
//!
//! Quiet steps are laid on a copy of the position, round by round, until some technique removes a candidate there.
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

/// Strikes alone are tried first, then with hidden cages up to each of these ratings.
const STAGES: [Rating; 3] = [Rating(0), Rating(38), Rating(56)];

/// How many strikes deep, each needing the one before, a stage looks.
const ROUNDS: usize = 3;

/// The tools of `family` that play a part, easiest first.
fn cast(family: &'static [Entry], part: LookaheadMode) -> Vec<Finder> {
    let mut tools: Vec<_> = family
        .iter()
        .filter_map(|entry| entry.tool_for(part))
        .collect();
    tools.sort_by_key(|tool| tool.rated.floor);
    tools
}

/// The removal that groundwork leads to.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub cells: Cells,
    /// That of the hardest step on the way.
    pub rating: Rating,
}

/// Its methods give `None` once effort runs out.
pub(super) struct Lookahead<'a, 'b> {
    family: &'static [Entry],
    start: &'a Position,
    sink: &'a mut Sink<'b>,
    /// Quiet steps, each of which may need some of those before it.
    laid: Vec<Step>,
}

impl<'a, 'b> Lookahead<'a, 'b> {
    /// The first quiet step toward a removal that is easier than any at hand.
    pub fn plan(
        family: &'static [Entry],
        start: &'a Position,
        sink: &'a mut Sink<'b>,
    ) -> Option<(Step, Aim)> {
        let mut rehearsal = Self {
            family,
            start,
            sink,
            laid: Vec::new(),
        };
        let each_round = cast(family, LookaheadMode::Rounds);
        let mut notes = Vec::new();
        let mut at_hand = Rating::HIGHEST;
        for (stage, limit) in STAGES.into_iter().enumerate() {
            // Hidden cages are dear to find, so that waits until strikes alone have failed.
            if stage == 1 {
                notes = rehearsal.steps(&cast(family, LookaheadMode::Notes), start)?;
            }
            rehearsal
                .laid
                .extend(notes.extract_if(.., |note| note.rating <= limit));
            for _ in 0..ROUNDS {
                let reached = rehearsal.after(0..rehearsal.laid.len());
                let found = rehearsal.steps(&each_round, &reached)?;
                let (quiet, payoffs): (Vec<_>, Vec<_>) =
                    found.into_iter().partition(|step| step.effect.is_quiet());
                match payoffs.first() {
                    Some(payoff) if rehearsal.laid.is_empty() => at_hand = payoff.rating,
                    Some(payoff) if payoff.rating < at_hand => return rehearsal.trace(payoff),
                    _ => {}
                }
                if at_hand <= FLOOR.max(limit) {
                    return None;
                }
                if quiet.is_empty() {
                    break;
                }
                rehearsal.laid.extend(quiet);
            }
        }
        None
    }

    /// Every step of some techniques, easiest first.
    fn steps(&mut self, tools: &[Finder], position: &Position) -> Option<Vec<Step>> {
        let groups = position.cages().len() + position.findings().sums.len();
        let cost = cost::LOOKAHEAD_FINDER * (tools.len() * groups) as u64;
        if self.sink.spend(cost).is_break() {
            return None;
        }
        let mut search = self.sink.side_search();
        let mut sink = Sink::new(position, SearchGoal::All, &mut search);
        run_finders(tools, &Analysis::new(position), &mut sink);
        Some(sink.into_steps())
    }

    /// The position after some of the laid steps.
    fn after(&self, places: impl IntoIterator<Item = usize>) -> Position {
        let mut position = self.start.clone();
        for place in places {
            self.laid[place].effect.apply(&mut position);
        }
        position
    }

    /// Follows what `payoff` needs back to a step that can be taken now.
    fn trace(&mut self, payoff: &Step) -> Option<(Step, Aim)> {
        let cells = match payoff.effect.place {
            Some(placed) => placed.cell.into(),
            None => payoff.effect.remove.cells(),
        };
        let mut aim = Aim {
            cells,
            rating: payoff.rating.max(FLOOR),
        };
        let mut goal = payoff.clone();
        loop {
            if let Some(step) = self.find_again(&goal, self.start) {
                return step.effect.is_quiet().then_some((step, aim));
            }
            let needs = self.needs(&goal);
            for &place in &needs {
                aim.rating = aim.rating.max(self.laid[place].rating);
            }
            // The earliest need is the next goal, and can rest only on what was laid before it.
            let earliest = *needs.first()?;
            goal = self.laid.drain(earliest..).next()?;
        }
    }

    /// The places of as few laid steps as let `goal` be found.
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
        let mut needs: Vec<_> = (0..self.laid.len())
            .filter(|&place| bears_on(&self.laid[place].effect))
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
            .tool_for(LookaheadMode::Notes)
            .filter(|_| goal.effect.is_quiet());
        let tool = as_note.or(entry.tool_for(LookaheadMode::Rounds))?;
        let mut steps = self.steps(&[tool], position)?.into_iter();
        steps.find(|step| shares_a_conclusion(&goal.effect, &step.effect, position))
    }
}

fn shares_a_conclusion(wanted: &Effect, effect: &Effect, position: &Position) -> bool {
    if wanted.is_quiet() {
        wanted.sums.iter().any(|sum| effect.sums.contains(sum))
            || wanted.struck.iter().any(|way| effect.struck.contains(way))
    } else {
        !(wanted.refutes(position) & effect.refutes(position)).is_empty()
    }
}
