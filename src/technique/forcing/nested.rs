//! When a supposition stalls, makes further ones inside it, until every way on has failed.

use std::cell::RefCell;
use std::mem::take;

use super::board::Board;
use super::engine::{Engine, Logic};
use super::proof::Proof;
use super::trail::{Event, Move, Need, Supposition};
use super::{NESTED, suspects};
use crate::grid::{Candidate, Cell, Cells, PerCell};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// Once there is a proof, the effort after which no shorter one is sought.
const PATIENCE: u64 = 20_000_000;

/// Tries the suspects with the most consequences first, allowing ever longer proofs, and offers the best found.
pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    let engine = position.get::<RefCell<Engine>>();
    let (engine, want) = (&mut *engine.borrow_mut(), sink.want());
    let mut open = Vec::new();
    for suspect in suspects(position, want).iter().map(Supposition::from) {
        if !engine.refutes(suspect, Logic::Net) {
            let reach = engine.board.losses;
            let gain = engine.gain(suspect).max(1) as f32;
            open.push((suspect, reach, 1.0 + gain.log2() / 3.0));
        }
        sink.spend(take(&mut engine.work))?;
    }
    open.sort_by(|a, b| (b.1 as f32 * b.2).total_cmp(&(a.1 as f32 * a.2)));
    let mut nester = Nester::new(engine, sink);
    let mut best: Option<(f32, Supposition, Vec<Event>)> = None;
    let mut allowed = 16;
    while best.is_none() && !open.is_empty() {
        let mut longer = Vec::new();
        for &entry @ (suspect, _, worth) in &open {
            if best.is_some() && nester.spent > PATIENCE {
                break;
            }
            let allowed = best.as_ref().map_or(allowed, |(cost, ..)| (cost * worth / 6.0) as usize);
            match nester.refute(suspect, allowed) {
                Ok(_) => {
                    let cost = nester.engine.estimate() as f32 / worth;
                    if best.as_ref().is_none_or(|(least, ..)| cost < *least) {
                        best = Some((cost, suspect, take(&mut nester.engine.trail)));
                    }
                }
                Err(Setback::TooLong) => longer.push(entry),
                Err(Setback::Stands) => {}
                Err(Setback::OutOfEffort) => return Flow::Break(()),
            }
        }
        (open, allowed) = (longer, allowed * 4);
    }
    let Some((_, suspect, trail)) = best else { return GO_ON };
    engine.trail = trail;
    let (effect, proof) = Proof::by_contradiction(engine, suspect, NESTED);
    sink.offer(effect, proof)?;
    sink.spend(take(&mut engine.work))
}

/// Why a supposition was not refuted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setback {
    /// It needs more inner suppositions than were allowed.
    TooLong,
    /// Nothing speaks against it.
    Stands,
    OutOfEffort,
}

pub(super) struct Nester<'a, 'b> {
    pub engine: &'a mut Engine,
    pub sink: &'a mut Sink<'b>,
    /// The effort used so far.
    pub spent: u64,
    /// How often each cell has been part of a failure.
    trouble: PerCell<u32>,
    /// The inner suppositions still allowed.
    allowed: usize,
    width: usize,
    decay: f32,
}

impl<'a, 'b> Nester<'a, 'b> {
    pub fn new(engine: &'a mut Engine, sink: &'a mut Sink<'b>) -> Self {
        Self { engine, sink, spent: 0, trouble: PerCell::from_fn(|_| 1), allowed: 0, width: 20, decay: 0.05 }
    }

    /// Leaves the refutation on the engine's trail, and returns the number of inner suppositions that it made.
    pub fn refute(&mut self, supposition: Supposition, allowed: usize) -> Result<usize, Setback> {
        self.allowed = allowed;
        if !self.engine.refutes(supposition, Logic::Net) {
            self.exhaust()?;
        }
        Ok(allowed - self.allowed)
    }

    pub fn report_work(&mut self) -> Result<(), Setback> {
        let work = take(&mut self.engine.work);
        self.spent += work;
        if self.sink.spend(work).is_break() { Err(Setback::OutOfEffort) } else { Ok(()) }
    }

    /// Rejects one inner supposition after another until the stalled board fails.
    fn exhaust(&mut self) -> Result<(), Setback> {
        loop {
            self.allowed = self.allowed.checked_sub(1).ok_or(Setback::TooLong)?;
            self.report_work()?;
            let board = self.engine.board;
            let inner = self.choose(&board).ok_or(Setback::Stands)?;
            if !self.engine.suppose(inner) {
                self.exhaust()?;
            }
            if self.engine.reject(inner, &board) {
                return Ok(());
            }
        }
    }

    /// Looks ahead at the tightest needs, and takes the quickest way to fail of the one that promises to fail soonest.
    fn choose(&mut self, board: &Board) -> Option<Supposition> {
        let mut outlooks = [f32::NAN; 729];
        let mut best: Option<(f32, Candidate)> = None;
        for need in self.tightest(board) {
            let (mut total, mut quickest) = (0.0, None::<(f32, Candidate)>);
            let limit = best.map_or(f32::MAX, |(total, _)| total);
            for way in board.ways(need).iter() {
                let outlook = &mut outlooks[way.index()];
                if outlook.is_nan() {
                    *outlook = self.outlook(way, board);
                }
                total += *outlook;
                quickest = quickest.filter(|(least, _)| least <= outlook).or(Some((*outlook, way)));
                if total >= limit {
                    break;
                }
            }
            if total < limit {
                best = quickest.map(|(_, way)| (total, way));
            }
        }
        best.map(|(_, way)| way.into())
    }

    fn tightest(&mut self, board: &Board) -> impl Iterator<Item = Need> + use<> {
        let mut needs: Vec<(u32, Need)> = Vec::new();
        for need in board.needs() {
            let count = board.count(need) as u32;
            let trouble = match need {
                Need::Cell(cell) => 2 * self.trouble[cell],
                Need::House(house, digit) if count == 2 => {
                    (board.candidates[digit] & house).iter().map(|cell| self.trouble[cell]).sum()
                }
                _ => continue,
            };
            needs.push((trouble * 1000 / (count * count).max(1), need));
        }
        self.engine.work += 3_000;
        needs.sort_by_key(|&(promise, _)| std::cmp::Reverse(promise));
        needs.into_iter().take(self.width).map(|(_, need)| need)
    }

    /// How much is left to refute after supposing a candidate, from 0 to 1.
    fn outlook(&mut self, candidate: Candidate, board: &Board) -> f32 {
        let length = self.engine.trail.len();
        let fails = self.engine.suppose(candidate.into());
        let (moves, losses) = (self.engine.trail.len() - length, self.engine.board.losses - board.losses);
        if let Some(Move::Fail(need)) = self.engine.trail.last().map(|event| event.made) {
            self.blame(candidate.cell, need);
        }
        self.engine.trail.truncate(length);
        self.engine.board = *board;
        if fails { moves as f32 * 1e-5 } else { (-(losses as f32) * self.decay).exp() + 0.01 }
    }

    fn blame(&mut self, supposed: Cell, failed: Need) {
        let cells = match failed {
            Need::Cell(cell) => cell.into(),
            Need::House(..) => Cells::NONE,
            Need::Sum(rule) => self.engine.rules[usize::from(rule)].span(),
        };
        for cell in cells | supposed {
            self.trouble[cell] += 1;
        }
    }
}
