//! Follows the consequences of a supposition, nearest first, and keeps a trail of them.
//!
//! Every deduction removes candidates from the [`State`], and every removal puts on the [`Queue`] the needs that it
//! touches. The engine always takes the plainest kind of deduction that is due, which keeps proofs easy to follow.
//!
//! ```text
//! suppose --> remove candidates --> queue ---> a need has no way left: the supposition fails
//!                   ^                 |------> nothing is due: it stalls
//!                   |                 v
//!                   |---- 1. place a single
//!                   |---- 2. narrow a sum
//!                   '---- 3. confine a digit
//! ```

use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;
use std::sync::Arc;

use super::cache::Cache;
use super::constraint::Constraint;
use super::logic::Logic;
use super::queue::Queue;
use super::state::State;
use super::trail::{Deduction, Event, Need, Supposition};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::rules::sum::Options;
use crate::technique::cost;
use crate::technique::{Analysis, Derived, Flow, Sink};

pub(super) struct Engine {
    pub position: Position,
    pub constraints: Arc<[Constraint]>,
    pub start: State,
    pub state: State,
    pub trail: Vec<Event>,
    /// Effort not yet charged to the search.
    pub work: u64,
    /// Effort reported so far.
    pub spent: u64,
    /// Needs that no consequence may be drawn from.
    pub excluded: Vec<Need>,
    /// If given, the only needs that consequences may be drawn from.
    pub chosen: Option<Vec<Need>>,
    logic: Logic,
    queue: Queue,
    /// The singles that the position already has.
    waiting: Vec<Need>,
    cache: Rc<Cache>,
    /// The latest supposition has left some need with no way, whether or not its logic ends there.
    is_broken: bool,
    /// Candidates from which chains, and from which nets, are known to reach no dead end.
    harmless_in_chains: Candidates,
    harmless_in_nets: Candidates,
}

impl Derived for RefCell<Engine> {
    fn derive(analysis: &Analysis) -> Self {
        Self::new(Engine::new(analysis))
    }
}

impl Engine {
    pub fn new(analysis: &Analysis) -> Self {
        let position = analysis.position;
        let start = State::new(position);
        let cache = Cache::of(analysis);
        let constraints = Arc::clone(&cache.constraints);
        Self {
            position: Position::clone(position),
            start,
            state: start,
            trail: Vec::new(),
            work: cost::FORCING_SETUP + cost::FORCING_SETUP_CONSTRAINT * constraints.len() as u64,
            spent: 0,
            excluded: Vec::new(),
            chosen: None,
            logic: Logic::Net,
            queue: Queue::new(&constraints),
            waiting: start
                .needs(position.rules())
                .filter(|&need| start.count(need) == 1)
                .collect(),
            is_broken: false,
            harmless_in_chains: Candidates::NONE,
            harmless_in_nets: Candidates::NONE,
            cache,
            constraints,
        }
    }

    pub fn has_constraints(&self) -> bool {
        !self.constraints.is_empty()
    }

    /// Charges the search for the work done, which may stop it.
    pub fn report(&mut self, sink: &mut Sink) -> Flow {
        self.spent += self.work;
        sink.spend(take(&mut self.work))
    }

    /// Supposes something of the position itself. Does it fail?
    pub fn refutes(&mut self, supposition: Supposition, logic: Logic) -> bool {
        self.restart(logic);
        self.suppose(supposition)
    }

    /// Goes on with a net from where it `stalled` in an earlier position. The sums of the `changed` cells may be new.
    /// Does it stall again?
    pub fn stalls_again(&mut self, stalled: &State, changed: Cells) -> bool {
        self.restart(Logic::Net);
        self.state = *stalled;
        self.queue.changed = changed;
        for gone in (stalled.candidates - self.start.candidates).iter() {
            self.remove(gone);
        }
        !self.follow()
    }

    /// Is it known already that supposing `candidate` would not fail?
    pub fn is_harmless(&self, candidate: Candidate, logic: Logic) -> bool {
        match logic {
            Logic::OneDigit(_) => false,
            Logic::Chains(_) => self.harmless_in_chains.contains(candidate),
            Logic::Net => self.harmless_in_nets.contains(candidate),
        }
    }

    /// If the latest supposition reached no dead end, neither will any digit that it placed, so those need not be tried.
    pub fn note_harmless(&mut self) {
        let placed = Candidates::of(self.start.empty - self.state.empty, Digits::ALL)
            & self.state.candidates;
        match self.logic {
            Logic::Chains(_) if !self.is_broken => self.harmless_in_chains |= placed,
            Logic::Net if !self.is_broken => self.harmless_in_nets |= placed,
            _ => {}
        }
    }

    /// About how many candidates are removed if `candidate` is true; `None` if it fails.
    pub fn reach(&mut self, candidate: Candidate) -> Option<u32> {
        let fails = self.refutes(candidate.into(), Logic::Net);
        (!fails).then_some(self.state.losses + 1)
    }

    /// How much it would help to refute a supposition: the number of candidates that would then go, to the power of
    /// `payoff_weight`. Proofs are compared by their length divided by this.
    pub fn payoff(&mut self, supposition: Supposition, payoff_weight: f32) -> f32 {
        self.restart(Logic::Net);
        self.remove_from(supposition.cell, supposition.digits);
        self.follow();
        (self.state.losses.max(1) as f32).powf(payoff_weight)
    }

    fn restart(&mut self, logic: Logic) {
        self.state = self.start;
        self.logic = logic;
        self.is_broken = false;
        self.trail.clear();
        if logic == Logic::Net {
            self.queue.singles.extend(&self.waiting);
        }
    }

    /// Adds a supposition to those in force. Does it fail?
    pub fn suppose(&mut self, supposition: Supposition) -> bool {
        self.note(Deduction::Suppose(supposition));
        match supposition.only() {
            Some(candidate) => self.fill(candidate),
            None => self.remove_from(supposition.cell, !supposition.digits),
        }
        self.follow()
    }

    /// Goes back to the `state` from before an inner supposition that has failed. Does the one around it now fail too?
    pub fn reject(&mut self, supposition: Supposition, state: &State) -> bool {
        self.state = *state;
        self.note(Deduction::Reject(supposition));
        self.remove_from(supposition.cell, supposition.digits);
        self.follow()
    }

    /// Draws consequences until a need fails, which it reports, or none is left.
    fn follow(&mut self) -> bool {
        while self.queue.failure.is_none() {
            if let Some(need) = self.queue.singles.pop_front() {
                self.place_single(need);
            } else if let Some(rule) = self.queue.next_constraint(self.logic) {
                self.apply(rule);
            } else if self.logic != Logic::Net || !self.confine_any() {
                break;
            }
        }
        let Some(failed) = self.queue.finish() else {
            return false;
        };
        self.note(Deduction::Fail(failed));
        true
    }

    fn place_single(&mut self, need: Need) {
        if let Some(single) = self.state.single(self.position.rules(), need)
            && self.allows(need)
        {
            self.place(single, need);
        }
    }

    fn place(&mut self, candidate: Candidate, need: Need) {
        self.note(Deduction::Place(candidate, need));
        self.fill(candidate);
    }

    /// May the logic in force place a single by this need?
    fn allows(&self, need: Need) -> bool {
        match self.logic {
            Logic::OneDigit(digit) => matches!(need, Need::House(_, needed) if needed == digit),
            Logic::Chains(_) => self.start.count(need) == 2,
            Logic::Net => self.may_use(need),
        }
    }

    fn may_use(&self, need: Need) -> bool {
        self.is_chosen(need) && !self.excluded.contains(&need)
    }

    fn is_chosen(&self, need: Need) -> bool {
        self.chosen.as_ref().is_none_or(|all| all.contains(&need))
    }

    fn note(&mut self, deduction: Deduction) {
        self.trail.push(Event {
            deduction,
            before: self.state.candidates,
        });
    }

    fn fill(&mut self, placed: Candidate) {
        let Candidate { cell, digit } = placed;
        self.state.fill(self.position.rules(), placed);
        self.queue.changed.insert(cell);
        self.remove_from(cell, Digits::ALL - digit);
        self.remove_digit(digit, self.position.peers(cell));
    }

    fn remove_from(&mut self, cell: Cell, digits: Digits) {
        for digit in self.state.marks[cell] & digits {
            self.remove(Candidate::new(cell, digit));
        }
    }

    fn remove_digit(&mut self, digit: Digit, cells: Cells) {
        for cell in self.state.candidates[digit] & cells {
            self.remove(Candidate::new(cell, digit));
        }
    }

    #[inline(always)]
    fn remove(&mut self, candidate: Candidate) {
        let Self {
            queue,
            logic,
            position,
            is_broken,
            ..
        } = self;
        self.work += cost::FORCING_REMOVAL;
        queue.changed.insert(candidate.cell);
        queue.houses[candidate.digit.index()] |= position.houses_of(candidate.cell);
        self.state
            .remove(position.rules(), candidate, |need, ways| {
                if ways == 1 {
                    queue.singles.push_back(need);
                } else {
                    *is_broken = true;
                    if logic.ends_at(need) {
                        queue.failure.get_or_insert(need);
                    }
                }
            });
    }

    /// Draws what follows from the constraint with this number.
    fn apply(&mut self, number: usize) {
        let rule = &self.constraints[number];
        let need = Need::Constraint(number);
        let options = rule.equation.options(|cell| self.state.marks[cell]);
        self.work += cost::FORCING_CONSTRAINT;
        if rule.equation.is_slack(&options) || !self.may_use(need) {
            return;
        }
        let Some(narrowed) = self.cache.narrow(number, options, &mut self.work) else {
            self.is_broken = true;
            if self.logic.ends_at(need) {
                self.queue.failure = Some(need);
            }
            return;
        };
        if !narrowed.required.is_empty() {
            self.queue.add_requiring(number);
        }
        if narrowed.options == options {
            return;
        }
        match self.last_digit(rule, &narrowed.options) {
            Some(last) => self.place(last, need),
            None => self.narrow(number, &narrowed.options),
        }
    }

    /// The digit of a sum's only empty cell, if `options` settle it.
    fn last_digit(&self, rule: &Constraint, options: &Options) -> Option<Candidate> {
        let last = (rule.span() & self.state.empty).only()?;
        let index = rule.equation.cells.iter().position(|&cell| cell == last)?;
        Some(Candidate::new(last, options[index].only()?))
    }

    /// Leaves the cells of the rule with this number only their `options`.
    fn narrow(&mut self, number: usize, options: &Options) {
        let size = self.constraints[number].equation.cells.len();
        self.note(Deduction::Narrow(number));
        for (index, &kept) in options[..size].iter().enumerate() {
            let cell = self.constraints[number].equation.cells[index];
            self.remove_from(cell, !kept);
        }
        self.queue.dismiss(number);
    }

    /// Makes one deduction that confines a digit, if there is any.
    fn confine_any(&mut self) -> bool {
        self.confine_in_house() || self.confine_in_constraint()
    }

    fn confine_in_house(&mut self) -> bool {
        for digit in Digits::ALL {
            while let Some(house) = self.queue.next_house(digit) {
                let need = Need::House(house, digit);
                let is_few =
                    (2..=self.position.rules().most_seen()).contains(&self.state.count(need));
                if is_few && self.confine(digit, self.position.cells(house), need) {
                    return true;
                }
            }
        }
        false
    }

    fn confine_in_constraint(&mut self) -> bool {
        while let Some(number) = self.queue.next_requiring() {
            let rule = &self.constraints[number];
            let cells = rule.span();
            let options = rule.equation.options(|cell| self.state.marks[cell]);
            let Some(narrowed) = self.cache.narrow(number, options, &mut self.work) else {
                continue;
            };
            for digit in narrowed.required {
                if self.confine(digit, cells, Need::Constraint(number)) {
                    // It may require other digits too.
                    self.queue.add_requiring(number);
                    return true;
                }
            }
        }
        false
    }

    /// Removes a digit that `cells` must hold from all that see its spots there. Is there any to remove?
    fn confine(&mut self, digit: Digit, cells: Cells, need: Need) -> bool {
        let spots = self.state.candidates[digit];
        let victims = spots & self.position.common_peers(spots & cells);
        if victims.is_empty() || !self.is_chosen(need) {
            return false;
        }
        self.note(Deduction::Confine(digit, need));
        self.remove_digit(digit, victims);
        true
    }
}
