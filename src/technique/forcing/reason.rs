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
    /// The candidates that the reader has been told are false.
    pub gone: Candidates,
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
        let digits = if let Need::House(_, digit) = need {
            digit.into()
        } else {
            Digits::ALL
        };
        self.position.among(self.cells_of(need), digits)
    }

    /// A paragraph or a few; none for a move that opens or closes a supposition.
    pub fn explain(&self, inference: &Inference) -> Vec<String> {
        let Inference {
            made,
            given,
            removes,
        } = *inference;
        let text = match (made, made.need()) {
            (_, Some(Need::Sum(rule))) => {
                return sum_reason::explain(self, &self.rules[usize::from(rule)], inference);
            }
            (Move::Place(placed, _), Some(Need::Cell(cell))) => match given.in_cell(cell) {
                Digits::NONE => format!("{cell} has only one candidate, so {}.", is(placed)),
                lost => {
                    let (all, left) = (any_of(lost | placed.digit), Role::On.tint(placed.digit));
                    format!(
                        "{cell} can only be {all}. It {}, so it is {left}.",
                        self.loses(cell, lost)
                    )
                }
            },
            (Move::Place(placed, _), Some(Need::House(house, digit))) => {
                format!(
                    "{} {}.",
                    self.goes_in(house, digit, given),
                    Role::On.tint(placed.cell)
                )
            }
            (Move::Confine(..), Some(need @ Need::House(house, digit))) => {
                let spots = (self.ways(need) - given).cells();
                format!(
                    "{} {}. {}",
                    self.goes_in(house, digit, given),
                    words::or(spots),
                    sees_them(removes[digit], spots, digit)
                )
            }
            (Move::Fail(_), Some(Need::Cell(cell))) => {
                let (lost, nothing) = (given.in_cell(cell), dead_end("it has no digit left"));
                format!(
                    "But {cell} can only be {}, and it {}. {nothing}",
                    any_of(lost),
                    self.loses(cell, lost)
                )
            }
            (Move::Fail(_), Some(Need::House(house, digit))) => {
                let nowhere = dead_end(&format!("{house} has no place left for it"));
                format!(
                    "But {house} needs {}. {}. {nowhere}",
                    digit.with_article(),
                    self.blocked(digit, given[digit])
                )
            }
            _ => return Vec::new(),
        };
        vec![text]
    }

    /// "sees the 5 in r1c1 and lost 3 earlier"
    fn loses(&self, cell: Cell, digits: Digits) -> String {
        let earlier = digits.filter(|digit| self.seen_from(Candidate::new(cell, digit)).is_none());
        let earlier = (!earlier.is_empty())
            .then(|| format!("lost {} earlier", Role::Off.tint(words::and(runs(earlier)))));
        words::join(self.sees(cell, digits).into_iter().chain(earlier), ", and ")
    }

    /// "sees the 5 in r1c1", for those of `digits` that a cell sees.
    pub fn sees(&self, cell: Cell, digits: Digits) -> Option<String> {
        let seen = digits
            .iter()
            .filter_map(|digit| self.seen_from(Candidate::new(cell, digit)));
        let seen: Vec<_> = seen
            .map(|placed| {
                format!(
                    "the {} in {}{}",
                    Role::Off.tint(placed.digit),
                    placed.cell,
                    by_cage(cell.into(), placed.cell.into())
                )
            })
            .collect();
        (!seen.is_empty()).then(|| format!("sees {}", words::and(seen)))
    }

    /// "row 3 needs a 5. r3c1 is now 4, so the 5 goes in"
    fn goes_in(&self, house: House, digit: Digit, given: Candidates) -> String {
        match given[digit] {
            Cells::NONE => format!("{house} needs {}, which fits only in", digit.with_article()),
            cells => format!(
                "{house} needs {}. {}, so the {digit} goes in",
                digit.with_article(),
                self.blocked(digit, cells)
            ),
        }
    }

    /// "r3c1 is now 4 and r3c7 sees the 5 in r1c7"
    fn blocked(&self, digit: Digit, cells: Cells) -> String {
        let mut groups: Vec<(Cells, Option<Candidate>)> = Vec::new();
        for cell in cells {
            let cause = self
                .filling(cell)
                .or_else(|| self.seen_from(Candidate::new(cell, digit)));
            match groups.iter_mut().find(|(_, shared)| *shared == cause) {
                Some((cells, _)) => cells.insert(cell),
                None => groups.push((cell.into(), cause)),
            }
        }
        let clauses = groups.iter().map(|&(cells, cause)| {
            let why = match cause {
                Some(cause) if cause.digit != digit => format!("is now {}", cause.digit),
                Some(cause) => format!(
                    "{} the {cause}{}",
                    words::agree(cells.len(), "sees", "see"),
                    by_cage(cells, cause.cell.into())
                ),
                None => format!(
                    "lost {} {digit} earlier",
                    words::agree(cells.len(), "its", "their")
                ),
            };
            format!("{} {why}", Role::Off.tint(cells))
        });
        // A comma keeps one list of cells apart from the next.
        let mut clauses: Vec<_> = clauses.collect();
        match clauses.pop() {
            Some(last) if !clauses.is_empty() => format!("{}, and {last}", clauses.join(", ")),
            last => last.unwrap_or_default(),
        }
    }

    /// The digit that a cell is taken to hold.
    pub fn filling(&self, cell: Cell) -> Option<Candidate> {
        self.placed
            .iter()
            .copied()
            .find(|placed| placed.cell == cell)
    }

    /// The latest digit placed that rules a candidate out from another cell.
    fn seen_from(&self, Candidate { cell, digit }: Candidate) -> Option<Candidate> {
        let peers = self.position.peers(cell);
        self.placed
            .iter()
            .copied()
            .rfind(|placed| placed.digit == digit && peers.contains(placed.cell))
    }
}

/// "r1c1 is 5"
pub(super) fn is(placed: Candidate) -> String {
    Role::On.tint(format_args!("{} is {}", placed.cell, placed.digit))
}

/// Why `cells` lose a digit that must be in one of `spots`.
pub(super) fn sees_them(cells: Cells, spots: Cells, digit: Digit) -> String {
    let (verb, how) = (
        words::agree(cells.len(), "sees", "see"),
        by_cage(cells, spots),
    );
    format!(
        "{} {verb} each of those places{how}, so cannot be {digit}.",
        Role::Off.tint(cells)
    )
}

/// A reader looks along houses first, so says when it takes a cage for `cells` to see `others`.
fn by_cage(cells: Cells, others: Cells) -> &'static str {
    let by_house = |cell: Cell| others.is_subset(cell.house_peers());
    match (cells.iter().all(by_house), cells.len() + others.len()) {
        (true, _) => "",
        (false, 2) => " (same cage)",
        (false, _) => " (counting cage-mates)",
    }
}

/// "1, 2 or 4 to 9"
pub(super) fn any_of(digits: Digits) -> String {
    words::or(runs(digits))
}

/// The digits one by one, but four or more in a row as "4 to 9".
fn runs(digits: Digits) -> Vec<String> {
    let digits: Vec<_> = digits.iter().collect();
    let spell = |run: &[Digit]| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(Digit::to_string).collect(),
    };
    digits
        .chunk_by(|a, b| a.value() + 1 == b.value())
        .flat_map(spell)
        .collect()
}

pub(super) fn dead_end(what: &str) -> String {
    format!("{}: {what}.", Role::Fin.tint("dead end"))
}
