//! "What if": suppose a digit, and follow the singles to wherever they lead.

use super::chain::are_strongly_linked;
use super::clues::beyond_clues;
use crate::grid::{Candidate, Candidates, Cells, Digits, House};
use crate::puzzle::Position;
use crate::rules::Cage;
use crate::step::Effect;
use crate::technique::Contradiction;
use crate::text::Text;

/// A digit that the supposition forces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub placed: Candidate,
    /// The house that has no other place for it. Without one, its cell has no other digit.
    pub house: Option<House>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// There is another single to follow.
    Next(Forced),
    Stalled,
    Solved,
    /// Where it shows, and what it is.
    Contradiction(Cells, Text),
}

#[derive(Clone, Debug)]
pub(crate) struct Supposition {
    start: Position,
    pub supposed: Candidate,
    pub forced: Vec<Forced>,
    pub position: Position,
    pub outcome: Outcome,
}

impl Supposition {
    pub fn new(start: &Position, supposed: Candidate) -> Self {
        let mut supposition = Self {
            start: start.clone(),
            supposed,
            forced: Vec::new(),
            position: start.clone(),
            outcome: Outcome::Stalled,
        };
        supposition.place(supposed);
        supposition
    }

    /// The one other case, where the cell has two candidates or the digit two places in a house.
    pub fn alternative(&self) -> Option<Candidate> {
        let rivals = self.start.rivals(self.supposed);
        let own_cell = rivals & Candidates::of(self.supposed.cell, Digits::ALL);
        own_cell
            .iter()
            .chain(rivals.iter())
            .find(|&other| are_strongly_linked(&self.start, self.supposed, other))
    }

    /// False if there is no single to follow.
    pub fn step(&mut self) -> bool {
        let Outcome::Next(forced) = self.outcome else {
            return false;
        };
        self.forced.push(forced);
        self.place(forced.placed);
        true
    }

    pub fn run(&mut self) {
        while self.step() {}
    }

    /// Takes back the last single. False if there is none.
    pub fn back(&mut self) -> bool {
        let Some(count) = self.forced.len().checked_sub(1) else {
            return false;
        };
        *self = Self::new(&self.start, self.supposed);
        for _ in 0..count {
            self.step();
        }
        true
    }

    /// The cells that are filled only for the sake of the argument.
    pub fn provisional(&self) -> Cells {
        self.start.empty() - self.position.empty()
    }

    fn placements(&self) -> Candidates {
        self.forced
            .iter()
            .map(|forced| forced.placed)
            .chain([self.supposed])
            .collect()
    }

    /// What it proves by itself.
    pub fn proven(&self) -> Vec<Effect> {
        match self.outcome {
            Outcome::Contradiction(..) => vec![Effect::remove(self.supposed)],
            Outcome::Solved => self.placements().iter().map(Effect::place).collect(),
            Outcome::Next(_) | Outcome::Stalled => Vec::new(),
        }
    }

    /// Must one of the two suppositions be true? Only then does their agreement prove anything.
    pub fn covers_with(&self, other: &Self) -> bool {
        are_strongly_linked(&self.start, self.supposed, other.supposed)
    }

    /// The digits that both place, and the other candidates that both rule out.
    pub fn agreement(&self, other: &Self) -> (Candidates, Candidates) {
        let placed = self.placements() & other.placements();
        let standing =
            |supposition: &Self| *supposition.position.candidates() | supposition.placements();
        let displaced: Candidates = placed
            .iter()
            .map(|placed| self.start.rivals(placed))
            .collect();
        (
            placed,
            *self.start.candidates() - standing(self) - standing(other) - displaced,
        )
    }

    fn place(&mut self, candidate: Candidate) {
        let position = &mut self.position;
        position.place(candidate);
        position.remove(
            &(position.excluded_by_cage_sums(position.cages()) | beyond_hidden_sums(position)),
        );
        position.remove(&beyond_clues(
            position,
            position.peers(candidate.cell) | candidate.cell,
        ));
        self.outcome = match contradiction(position) {
            Some((cells, text)) => Outcome::Contradiction(cells, text),
            None if position.is_solved() => Outcome::Solved,
            None => next_single(position, candidate).map_or(Outcome::Stalled, Outcome::Next),
        };
    }
}

/// What the last empty cell of each hidden cage cannot be.
fn beyond_hidden_sums(position: &Position) -> Candidates {
    let mut beyond = Candidates::NONE;
    for sum in &position.findings().sums {
        let open = sum.open_part(position.values());
        if let Some(cell) = open.span().only() {
            beyond |= position
                .candidates_in(cell)
                .iter()
                .filter(|&candidate| open.term(candidate) != open.total)
                .collect::<Candidates>();
        }
    }
    beyond
}

/// The single nearest to the digit placed `last`, so that the eye can follow.
fn next_single(position: &Position, last: Candidate) -> Option<Forced> {
    let mut singles = Vec::new();
    for cell in position.empty() {
        singles.extend(position.candidates_in(cell).only().map(|placed| Forced {
            placed,
            house: None,
        }));
    }
    for house in position.houses() {
        for digit in position.digits_in(house) {
            singles.extend(position.among(house, digit).only().map(|placed| Forced {
                placed,
                house: Some(house),
            }));
        }
    }
    singles
        .into_iter()
        .min_by_key(|single| !position.peers(last.cell).contains(single.placed.cell))
}

fn contradiction(position: &Position) -> Option<(Cells, Text)> {
    if let Some(conflict) = position
        .rules()
        .conflicts(position.values())
        .into_iter()
        .next()
    {
        return Some((conflict.cells, conflict.text));
    }
    if let Some(found) = Contradiction::of(position) {
        return Some((found.cells(position), found.describe(position)));
    }
    let cage = position
        .cages()
        .iter()
        .find(|cage| !has_a_way(position, cage))?;
    Some((cage.cells, tr!("what-if-no-combination", cage)))
}

fn has_a_way(position: &Position, cage: &Cage) -> bool {
    let Some(sum) = cage.as_sum() else {
        return true;
    };
    let mut ways = position.fitting_combinations(sum.cells, sum.total);
    ways.next().is_some()
}
