//! The sentences for moves that rest on a sum, with their arithmetic.

use std::collections::BTreeSet;

use super::reason::{Scene, any_of, dead_end, is, sees_them};
use super::rule::{Origin, Rule};
use super::trail::{Inference, Move};
use crate::grid::{
    Candidate, Candidates, Cell, Cells, Digit, Digits, Marks, Sum, can_lay, combinations, words,
};
use crate::step::Role;

/// What the cells have lost, what is left of the sum, and what follows.
pub(super) fn explain(scene: &Scene, rule: &Rule, inference: &Inference) -> Vec<String> {
    let Inference {
        made,
        given,
        removes,
    } = *inference;
    let rest = Rest::new(scene, rule, given);
    let mut paragraphs = Vec::new();
    for cell in given.cells() & rest.cells() {
        let left = any_of(rest.marks[cell]);
        paragraphs.push(
            match scene.sees(cell, given.in_cell(cell) - scene.gone.in_cell(cell)) {
                Some(sees) => format!("{cell} {sees}, and can now only be {left}."),
                None => format!("{cell} can now only be {left}."),
            },
        );
    }
    let statement = rest.statement();
    match made {
        Move::Place(placed, _) => paragraphs.push(format!("{statement} So {}.", is(placed))),
        Move::Confine(digit, _) => paragraphs.extend([statement, rest.requirement(digit, removes)]),
        Move::Fail(_) => paragraphs.extend([statement, dead_end(&rest.failure())]),
        _ => paragraphs.extend([statement].into_iter().chain(rest.exclusions(removes))),
    }
    paragraphs
}

/// No more combinations than this are spelled out.
const MOST_LISTED: usize = 4;

/// What is left of a rule's sum once the digits known to the reader are taken out.
struct Rest<'a> {
    rule: &'a Rule,
    sum: Sum,
    marks: Marks,
    /// The digits taken out.
    known: Vec<Candidate>,
    /// Has an earlier step ruled out some of its combinations?
    struck: bool,
}

impl<'a> Rest<'a> {
    fn new(scene: &Scene, rule: &'a Rule, given: Candidates) -> Self {
        let position = scene.position;
        let lost = given | (scene.gone & Candidates::of(given.cells(), Digits::ALL));
        let mut marks = Marks::from_fn(|cell| position.digits(cell) - lost.in_cell(cell));
        let filling = |cell| {
            position
                .value(cell)
                .map(|digit| Candidate::new(cell, digit))
                .or(scene.filling(cell))
        };
        let known: Vec<_> = rule.span().iter().filter_map(filling).collect();
        known
            .iter()
            .for_each(|placed| marks[placed.cell] = placed.digit.into());
        let sum = upright(
            known
                .iter()
                .fold(rule.sum, |sum, &placed| without(sum, placed)),
        );
        let struck = position
            .findings()
            .struck
            .iter()
            .any(|struck| struck.cells == rule.sum.cells);
        Self {
            rule,
            sum,
            marks,
            known,
            struck,
        }
    }

    fn cells(&self) -> Cells {
        self.sum.cells | self.sum.minus
    }

    /// "The 17 cage at r1c1 has 9 in r1c1, so r1c2 + r1c3 = 8."
    fn statement(&self) -> String {
        let known = words::and(&self.known);
        let left = match self.cells().len() {
            0 => String::new(),
            1 => format!(", which leaves {} for {}", self.sum.total, self.cells()),
            _ => format!(", so {}", self.sum),
        };
        match (self.rule.origin, self.known.is_empty()) {
            (Origin::Cage(cage), true) => format!("{cage} needs {}.", self.rule.sum),
            (Origin::Cage(cage), false) => format!("{cage} has {known}{left}."),
            (_, true) => format!("We know that {}.", self.rule.sum),
            (_, false) => format!("We know that {}. It has {known}{left}.", self.rule.sum),
        }
    }

    /// The combinations that the cells can still hold, if they all see each other.
    fn fitting(&self) -> Option<Vec<Digits>> {
        let fills = self.rule.fills()?;
        let supposed: Digits = self
            .rule
            .cells
            .iter()
            .filter(|&&cell| !self.cells().contains(cell))
            .map(|&cell| self.marks[cell])
            .collect();
        let options: Vec<_> = self.cells().iter().map(|cell| self.marks[cell]).collect();
        let fits = |&set: &Digits| {
            !set.intersects(supposed) && fills.contains(set | supposed) && can_lay(set, &options)
        };
        Some(
            combinations(self.sum.total, options.len())
                .iter()
                .copied()
                .filter(fits)
                .collect(),
        )
    }

    /// Why the sum has no use for `removes`: by its combinations where those are few, or else cell by cell.
    fn exclusions(&self, mut removes: Candidates) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(sets) = self
            .fitting()
            .filter(|sets| (1..=MOST_LISTED).contains(&sets.len()))
        {
            let unused =
                removes - Candidates::of(Cells::ALL, sets.iter().copied().collect::<Digits>());
            if !unused.is_empty() {
                let listed = words::or(sets.iter().map(|&set| words::join(set, "+")));
                let verdicts = unused
                    .cells()
                    .iter()
                    .map(|cell| is_not(cell, unused.in_cell(cell)));
                sentences.push(format!(
                    "The {} can only be {listed}, so {}.",
                    self.sum.total,
                    words::join(verdicts, "; ")
                ));
            }
            removes -= unused;
        }
        for cell in removes.cells() {
            let digits: Vec<_> = removes.in_cell(cell).iter().collect();
            let demand = |digit| upright(without(self.sum, Candidate::new(cell, digit)));
            if self.cells() == cell.into() {
                sentences.push(format!("So {}.", is_not(cell, removes.in_cell(cell))));
                continue;
            }
            for alike in
                digits.chunk_by(|&a, &b| self.obstacle(demand(a)) == self.obstacle(demand(b)))
            {
                let sums: Vec<_> = alike.iter().map(|&digit| demand(digit)).collect();
                sentences.push(format!(
                    "{}, so {}.",
                    self.shortfall(&sums),
                    is_not(cell, alike.iter().copied().collect())
                ));
            }
        }
        sentences
    }

    fn failure(&self) -> String {
        if self.cells().is_empty() {
            "the digits do not make the sum".to_owned()
        } else {
            self.shortfall(&[self.sum])
        }
    }

    /// Why some cells can make none of the totals of `sums`, which differ in nothing else and share an obstacle.
    fn shortfall(&self, sums: &[Sum]) -> String {
        let Some(&sum) = sums.first() else {
            return String::new();
        };
        let (named, totals) = (expression(sum), words::or(sums.iter().map(|sum| sum.total)));
        match self.obstacle(sum) {
            Obstacle::Least(least) => format!("{named} is at least {least}"),
            Obstacle::Most(most) => format!("{named} is at most {most}"),
            Obstacle::Gap => format!("{named} cannot be {totals}"),
            Obstacle::Repeat if self.struck => {
                format!("{named} cannot be {totals} in any combination that is left")
            }
            Obstacle::Repeat => format!("{named} cannot be {totals} without repeating a digit"),
        }
    }

    /// What keeps the cells of a sum from its total.
    fn obstacle(&self, sum: Sum) -> Obstacle {
        let reach = (sum.cells | sum.minus)
            .iter()
            .fold(BTreeSet::from([0]), |totals, cell| {
                let terms = self.marks[cell]
                    .iter()
                    .map(|digit| term(sum, Candidate::new(cell, digit)));
                terms
                    .flat_map(|term| totals.iter().map(move |total| total + term))
                    .collect()
            });
        match (reach.first(), reach.last()) {
            (Some(&least), _) if sum.total < least => Obstacle::Least(least),
            (_, Some(&most)) if sum.total > most => Obstacle::Most(most),
            _ if reach.contains(&sum.total) => Obstacle::Repeat,
            _ => Obstacle::Gap,
        }
    }

    /// Why a digit must be among the cells, and so leaves others.
    fn requirement(&self, digit: Digit, removes: Candidates) -> String {
        let narrowed = self
            .rule
            .narrow(self.rule.options(|cell| self.marks[cell]))
            .map(|narrowed| narrowed.options);
        let cells = self.rule.cells.iter().zip(narrowed.unwrap_or_default());
        let spots: Cells = cells
            .filter(|(_, left)| left.contains(digit))
            .map(|(&cell, _)| cell)
            .collect();
        let (total, needed) = (self.sum.total, digit.with_article());
        format!(
            "Every way to make {total} has {needed}, in {}. {}",
            words::or(spots),
            sees_them(removes[digit], spots, digit)
        )
    }
}

#[derive(PartialEq, Eq)]
enum Obstacle {
    Least(i32),
    Most(i32),
    /// No choice of candidates makes the total.
    Gap,
    /// Some would, if digits were free to repeat.
    Repeat,
}

fn is_not(cell: Cell, digits: Digits) -> String {
    Role::Off.tint(format_args!("{cell} is not {}", any_of(digits)))
}

/// What a digit in one of a sum's cells adds to it.
fn term(sum: Sum, Candidate { cell, digit }: Candidate) -> i32 {
    i32::from(digit.value()) * if sum.minus.contains(cell) { -1 } else { 1 }
}

/// What the other cells must make.
fn without(sum: Sum, placed: Candidate) -> Sum {
    Sum {
        cells: sum.cells - placed.cell,
        minus: sum.minus - placed.cell,
        total: sum.total - term(sum, placed),
    }
}

/// The same sum, turned around if it subtracts more cells than it adds.
fn upright(sum: Sum) -> Sum {
    if sum.cells.len() < sum.minus.len() {
        Sum {
            cells: sum.minus,
            minus: sum.cells,
            total: -sum.total,
        }
    } else {
        sum
    }
}

/// "r1c1 + r1c2 - r4c1"
pub(super) fn expression(sum: Sum) -> String {
    words::join(
        [words::join(sum.cells, " + ")]
            .into_iter()
            .chain(sum.minus.iter().map(|cell| cell.to_string())),
        " - ",
    )
}
