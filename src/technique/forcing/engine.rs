//! Follows the consequences of a supposition, nearest first, and keeps a trail of them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem::take;
use std::num::NonZero;
use std::sync::Arc;

use super::board::{Board, houses_of};
use super::logic::Logic;
use super::memo::Memo;
use super::rule::Rule;
use super::sums;
use super::trail::{Event, Move, Need, Supposition};
use crate::grid::{Candidate, Cell, Cells, Digit, Digits, Houses, PerCell, Position};
use crate::technique::{Analysis, Derived, Flow, Sink};

/// What is still to be looked at.
#[derive(Default)]
struct Agenda {
    singles: VecDeque<Need>,
    /// The rules with a cell that has changed.
    rules: u128,
    /// The rules that require a digit, and have changed.
    demanding: u128,
    /// For each digit, the houses where it has lost a spot.
    houses: [Houses; 9],
    failure: Option<Need>,
}

pub(super) struct Engine {
    pub position: Position,
    pub rules: Arc<[Rule]>,
    pub start: Board,
    pub board: Board,
    pub trail: Vec<Event>,
    /// Effort not yet reported.
    pub work: u64,
    /// Effort reported so far.
    pub spent: u64,
    /// Needs that no consequence may be drawn from.
    pub shunned: Vec<Need>,
    logic: Logic,
    agenda: Agenda,
    /// The singles that the position already has.
    waiting: Vec<Need>,
    rules_of: PerCell<u128>,
    /// The rules with two empty cells, either of which settles the other.
    pairs: u128,
    memo: Memo,
    /// What `reach` is known to be, so that nested forcing need not repeat the net's work.
    reaches: PerCell<[Option<NonZero<u32>>; 9]>,
}

/// Effort for one candidate removed.
const REMOVAL_COST: u64 = 35;
/// Effort for a first look at a rule.
const RULE_COST: u64 = 35;

impl Derived for RefCell<Engine> {
    fn derive(position: &Analysis) -> Self {
        Self::new(Engine::new(position))
    }
}

impl Engine {
    fn new(position: &Position) -> Self {
        let (start, rules) = (Board::new(position), sums::rules(position));
        let (mut rules_of, mut pairs) = (PerCell::<u128>::default(), 0);
        for (number, rule) in rules.iter().enumerate() {
            rule.cells
                .iter()
                .for_each(|&cell| rules_of[cell] |= 1 << number);
            pairs |= u128::from(rule.cells.len() == 2) << number;
        }
        Self {
            position: position.clone(),
            start,
            board: start,
            trail: Vec::new(),
            work: 3_000 + 2_000 * rules.len() as u64,
            spent: 0,
            shunned: Vec::new(),
            logic: Logic::Net,
            agenda: Agenda::default(),
            waiting: start
                .needs()
                .filter(|&need| start.count(need) == 1)
                .collect(),
            rules_of,
            pairs,
            reaches: PerCell::default(),
            memo: Memo::new(&rules),
            rules: rules.into(),
        }
    }

    /// Charges the search for the work done, which may stop it.
    pub fn report(&mut self, sink: &mut Sink) -> Flow {
        self.spent += self.work;
        sink.spend(take(&mut self.work))
    }

    /// Supposes something of the position itself. Does it fail?
    pub fn refutes(&mut self, supposition: Supposition, logic: Logic) -> bool {
        self.restart(logic);
        let fails = self.suppose(supposition);
        if let (Some(candidate), Logic::Net, false) = (supposition.only(), logic, fails)
            && self.shunned.is_empty()
        {
            self.reaches[candidate.cell][candidate.digit.index()] =
                NonZero::new(self.board.losses + 1);
        }
        fails
    }

    /// About how many candidates fall if `candidate` is true; `None` if it fails.
    pub fn reach(&mut self, candidate: Candidate) -> Option<u32> {
        let known = |engine: &Self| {
            engine.reaches[candidate.cell][candidate.digit.index()].map(NonZero::get)
        };
        if known(self).is_none() {
            self.refutes(candidate.into(), Logic::Net);
        }
        known(self)
    }

    /// How many times longer a proof against a supposition may be for the candidates that then fall.
    /// With an `eagerness` of 0 they count for nothing, and with 1 in full.
    pub fn worth(&mut self, supposition: Supposition, eagerness: f32) -> f32 {
        self.restart(Logic::Net);
        self.remove_from(supposition.cell, supposition.digits);
        self.follow();
        (self.board.losses.max(1) as f32).powf(eagerness)
    }

    fn restart(&mut self, logic: Logic) {
        (self.board, self.logic) = (self.start, logic);
        self.trail.clear();
        if logic == Logic::Net {
            self.agenda.singles.extend(&self.waiting);
        }
    }

    /// Adds a supposition to those in force. Does it fail?
    pub fn suppose(&mut self, supposition: Supposition) -> bool {
        self.note(Move::Suppose(supposition));
        match supposition.only() {
            Some(candidate) => self.fill(candidate),
            None => self.remove_from(supposition.cell, !supposition.digits),
        }
        self.follow()
    }

    /// Goes back to the `board` from before an inner supposition that has failed. Does the one around it now fail too?
    pub fn reject(&mut self, supposition: Supposition, board: &Board) -> bool {
        self.board = *board;
        self.note(Move::Reject(supposition));
        self.remove_from(supposition.cell, supposition.digits);
        self.follow()
    }

    /// Draws consequences until a need fails, which it reports, or none is left.
    fn follow(&mut self) -> bool {
        while self.agenda.failure.is_none() {
            if let Some(need) = self.agenda.singles.pop_front() {
                if let Some(single) = self.board.single(need).filter(|_| self.allows(need)) {
                    self.note(Move::Place(single, need));
                    self.fill(single);
                }
            } else if let Some(rule) = self.next_rule() {
                self.apply(rule);
            } else if self.logic != Logic::Net || !self.confine_any() {
                break;
            }
        }
        let failure = self.agenda.failure;
        self.agenda = Agenda {
            singles: take(&mut self.agenda.singles),
            ..Agenda::default()
        };
        self.agenda.singles.clear();
        failure
            .inspect(|&need| self.note(Move::Fail(need)))
            .is_some()
    }

    fn allows(&self, need: Need) -> bool {
        match self.logic {
            Logic::OneDigit(digit) => matches!(need, Need::House(_, needed) if needed == digit),
            Logic::Chains(_) => self.start.count(need) == 2,
            Logic::Net => !self.shunned.contains(&need),
        }
    }

    fn next_rule(&mut self) -> Option<u8> {
        let usable = match self.logic {
            Logic::OneDigit(_) => 0,
            Logic::Chains(_) => self.pairs,
            Logic::Net => u128::MAX,
        };
        self.agenda.rules &= usable;
        pop(&mut self.agenda.rules)
    }

    fn note(&mut self, made: Move) {
        self.trail.push(Event {
            made,
            before: self.board.candidates,
        });
    }

    fn fill(&mut self, placed @ Candidate { cell, digit }: Candidate) {
        self.board.fill(placed);
        self.agenda.rules |= self.rules_of[cell];
        self.remove_from(cell, Digits::ALL - digit);
        self.remove_digit(digit, self.position.peers(cell));
    }

    fn remove_from(&mut self, cell: Cell, digits: Digits) {
        for digit in self.board.marks[cell] & digits {
            self.remove(Candidate::new(cell, digit));
        }
    }

    fn remove_digit(&mut self, digit: Digit, cells: Cells) {
        for cell in self.board.candidates[digit] & cells {
            self.remove(Candidate::new(cell, digit));
        }
    }

    #[inline(always)]
    fn remove(&mut self, candidate: Candidate) {
        let (agenda, logic) = (&mut self.agenda, self.logic);
        self.work += REMOVAL_COST;
        agenda.rules |= self.rules_of[candidate.cell];
        agenda.houses[candidate.digit.index()] |=
            houses_of(candidate.cell).into_iter().collect::<Houses>();
        self.board.remove(candidate, |need, failed| {
            if !failed {
                agenda.singles.push_back(need);
            } else if logic.ends_at(need) {
                agenda.failure.get_or_insert(need);
            }
        });
    }

    fn apply(&mut self, number: u8) {
        let (rule, need) = (&self.rules[usize::from(number)], Need::Sum(number));
        let options = rule.options(|cell| self.board.marks[cell]);
        self.work += RULE_COST;
        if rule.is_slack(&options) || self.shunned.contains(&need) {
            return;
        }
        let Some(narrowed) = self.memo.narrow(number, rule, options, &mut self.work) else {
            self.agenda.failure = Some(need).filter(|_| self.logic.ends_at(need));
            return;
        };
        self.agenda.demanding |= u128::from(!narrowed.required.is_empty()) << number;
        if narrowed.options == options {
            return;
        }
        let last = (rule.span() & self.board.empty).only();
        if let Some((&cell, digits)) = rule
            .cells
            .iter()
            .zip(narrowed.options)
            .find(|&(&cell, _)| Some(cell) == last)
            && let Some(digit) = digits.only()
        {
            self.note(Move::Place(Candidate::new(cell, digit), need));
            return self.fill(Candidate::new(cell, digit));
        }
        let size = rule.cells.len();
        self.note(Move::Narrow(number));
        for (n, kept) in narrowed.options.into_iter().enumerate().take(size) {
            self.remove_from(self.rules[usize::from(number)].cells[n], !kept);
        }
        self.agenda.rules &= !(1 << number);
    }

    /// Makes one move that confines a digit, if there is any.
    fn confine_any(&mut self) -> bool {
        for digit in Digits::ALL {
            while let Some(house) = self.agenda.houses[digit.index()].first() {
                self.agenda.houses[digit.index()].remove(house);
                let need = Need::House(house, digit);
                if matches!(self.board.count(need), 2 | 3)
                    && self.confine(digit, house.cells(), need)
                {
                    return true;
                }
            }
        }
        while let Some(number) = pop(&mut self.agenda.demanding) {
            let rule = &self.rules[usize::from(number)];
            let (cells, options) = (rule.span(), rule.options(|cell| self.board.marks[cell]));
            let narrowed = self.memo.narrow(number, rule, options, &mut self.work);
            let required = narrowed.map_or(Digits::NONE, |narrowed| narrowed.required);
            if required
                .iter()
                .any(|digit| self.confine(digit, cells, Need::Sum(number)))
            {
                self.agenda.demanding |= 1 << number;
                return true;
            }
        }
        false
    }

    fn confine(&mut self, digit: Digit, cells: Cells, need: Need) -> bool {
        let spots = self.board.candidates[digit];
        let victims = spots & self.position.common_peers(spots & cells);
        if !victims.is_empty() {
            self.note(Move::Confine(digit, need));
            self.remove_digit(digit, victims);
        }
        !victims.is_empty()
    }
}

/// Takes the first rule out of a set.
fn pop(rules: &mut u128) -> Option<u8> {
    let first = (*rules != 0).then(|| rules.trailing_zeros() as u8)?;
    *rules &= *rules - 1;
    Some(first)
}
