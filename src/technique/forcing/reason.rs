//! The sentences that say why one move follows.

use super::rule::Rule;
use super::sum_reason;
use super::trail::{Inference, Move, Need};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, Position, words};
use crate::step::Role;

/// What the reader has in view.
pub(super) struct Scene<'a> {
    pub position: &'a Position,
    pub rules: &'a [Rule],
    /// The candidates taken as true so far, in order.
    pub placed: Vec<Candidate>,
}

impl Scene<'_> {
    pub fn cells_of(&self, need: Need) -> Cells {
        match need {
            Need::Cell(cell) => cell.into(),
            Need::House(house, _) => house.cells(),
            Need::Sum(rule) => self.rules[usize::from(rule)].span(),
        }
    }

    /// The candidates that a need had before any supposition.
    pub fn ways(&self, need: Need) -> Candidates {
        let digits = if let Need::House(_, digit) = need { digit.into() } else { Digits::ALL };
        self.position.among(self.cells_of(need), digits)
    }

    /// A paragraph or a few; none for a move that opens or closes a supposition.
    pub fn explain(&self, inference: &Inference) -> Vec<String> {
        let Inference { made, given, removes } = *inference;
        let text = match (made, made.need()) {
            (_, Some(Need::Sum(rule))) => return sum_reason::explain(self, &self.rules[usize::from(rule)], inference),
            (Move::Place(placed, _), Some(Need::Cell(cell))) => match given.in_cell(cell) {
                Digits::NONE => format!("{cell} has only one candidate, so {}.", is(placed)),
                lost => format!("{cell} {}, so it must be {}.", self.loses(cell, lost), Role::On.tint(placed.digit)),
            },
            (Move::Place(placed, _), Some(Need::House(house, digit))) => {
                format!("{} So it goes in {}.", self.blocked(house, digit, given), Role::On.tint(placed.cell))
            }
            (Move::Confine(..), Some(need @ Need::House(house, digit))) => format!(
                "{} So it goes in {}. {}",
                self.blocked(house, digit, given),
                words::or((self.ways(need) - given).cells()),
                sees_them(removes[digit], digit)
            ),
            (Move::Fail(_), Some(Need::Cell(cell))) => {
                format!("But {cell} {}. {}", self.loses(cell, given.in_cell(cell)), dead_end("it has no digit left"))
            }
            (Move::Fail(_), Some(Need::House(house, digit))) => {
                let nowhere = format!("{house} has no place left for {}", digit.with_article());
                format!("But {} {}", self.blocked(house, digit, given), dead_end(&nowhere))
            }
            _ => return Vec::new(),
        };
        vec![text]
    }

    /// "sees the 5 in r1c1 and has lost 3"
    pub fn loses(&self, cell: Cell, digits: Digits) -> String {
        let seen: Vec<_> = digits.iter().filter_map(|digit| self.seen_from(Candidate::new(cell, digit))).collect();
        let earlier = digits - seen.iter().map(|placed| placed.digit).collect::<Digits>();
        let seen = seen.iter().map(|placed| format!("the {} in {}", Role::Off.tint(placed.digit), placed.cell));
        let clauses = [
            (earlier != digits).then(|| format!("sees {}", words::and(seen))),
            (!earlier.is_empty()).then(|| format!("has lost {}", Role::Off.tint(earlier))),
        ];
        words::and(clauses.into_iter().flatten())
    }

    /// "the 5 of row 3 cannot go in r3c1 (now 4) or r3c7 (it sees r1c7)."
    fn blocked(&self, house: House, digit: Digit, given: Candidates) -> String {
        let mut groups: Vec<(Cells, Option<Candidate>)> = Vec::new();
        for cell in given[digit] {
            let cause = self.filling(cell).or_else(|| self.seen_from(Candidate::new(cell, digit)));
            match groups.iter_mut().find(|(_, shared)| *shared == cause) {
                Some((cells, _)) => cells.insert(cell),
                None => groups.push((cell.into(), cause)),
            }
        }
        let clauses = groups.iter().map(|&(cells, cause)| {
            let why = match cause {
                Some(cause) if cause.digit != digit => format!("now {}", cause.digit),
                Some(cause) => format!("{} the {cause}", words::agree(cells.len(), "it sees", "they see")),
                None => "ruled out earlier".to_owned(),
            };
            format!("{} ({why})", Role::Off.tint(words::or(cells)))
        });
        if groups.is_empty() {
            format!("{house} needs {}, and has little room for it.", digit.with_article())
        } else {
            format!("the {digit} of {house} cannot go in {}.", words::or(clauses))
        }
    }

    /// The digit that a cell is taken to hold.
    pub fn filling(&self, cell: Cell) -> Option<Candidate> {
        self.placed.iter().copied().find(|placed| placed.cell == cell)
    }

    /// The latest digit placed that rules a candidate out from another cell.
    fn seen_from(&self, Candidate { cell, digit }: Candidate) -> Option<Candidate> {
        let peers = self.position.peers(cell);
        self.placed.iter().copied().rfind(|placed| placed.digit == digit && peers.contains(placed.cell))
    }
}

/// "r1c1 is 5"
pub(super) fn is(placed: Candidate) -> String {
    Role::On.tint(format_args!("{} is {}", placed.cell, placed.digit))
}

pub(super) fn sees_them(cells: Cells, digit: Digit) -> String {
    let verb = words::agree(cells.len(), "sees", "see");
    format!("{} {verb} each of those places, so cannot be {digit}.", Role::Off.tint(cells))
}

pub(super) fn dead_end(what: &str) -> String {
    format!("{}: {what}.", Role::Fin.tint("dead end"))
}
