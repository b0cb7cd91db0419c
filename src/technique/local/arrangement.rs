//! Arrangement: with some candidate in one cell, the other cells of a constraint cannot be filled.

use super::combination_set::CombinationSet;
use super::deduction::Argument;
use super::phrases::{add_paragraph, any_of, candidates_notation};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, Marks};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Role, Story};
use crate::text::{self, Text};

/// What keeps the cells of a sum from making its total.
#[derive(PartialEq, Eq)]
enum Obstacle {
    /// They make at least this much.
    Least(i32),
    /// They make at most this much.
    Most(i32),
    /// The total is within their range, but no choice of candidates makes it.
    Gap,
    /// Some choice would, but it repeats a digit or has been ruled out.
    Repeat,
}

/// Explains why a sum cannot be made from some candidates.
pub(crate) struct SumCheck<'a> {
    pub position: &'a Position,
    pub marks: Marks,
    /// An earlier step has ruled out some combinations of the sum.
    pub has_struck_combinations: bool,
}

impl<'a> SumCheck<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            marks: position.all_options(),
            has_struck_combinations: false,
        }
    }

    fn obstacle(&self, sum: Sum) -> Obstacle {
        let reach = sum.reach(|cell| self.marks[cell]);
        match (reach.first(), reach.last()) {
            (Some(&least), _) if sum.total < least => Obstacle::Least(least),
            (_, Some(&most)) if sum.total > most => Obstacle::Most(most),
            _ if reach.contains(&sum.total) => Obstacle::Repeat,
            _ => Obstacle::Gap,
        }
    }

    /// "r1c1 + r1c2 is at least 9", for a sum that cannot be made.
    pub fn failure(&self, sum: Sum) -> Text {
        let (named, total) = (sum.formula(), sum.total);
        match self.obstacle(sum) {
            Obstacle::Least(least) => tr!("sum-at-least", cells = named, least),
            Obstacle::Most(most) => tr!("sum-at-most", cells = named, most),
            Obstacle::Gap => tr!("sum-gap", cells = named, total),
            Obstacle::Repeat if self.has_struck_combinations => {
                tr!("sum-struck", cells = named, total)
            }
            Obstacle::Repeat => tr!("sum-repeat", cells = named, total),
        }
    }

    /// Why `sum` lets `cell` take none of `digits`. Digits that meet the same obstacle share a sentence.
    /// `verdict` words the conclusion for some of them, such as "r1c1 is not 5".
    pub fn exclusions(
        &self,
        sum: Sum,
        cell: Cell,
        digits: Digits,
        verdict: impl Fn(Digits) -> Text,
    ) -> Vec<Text> {
        if sum.span() == cell.into() {
            return vec![tr!("so", clause = verdict(digits))];
        }
        let rest = |digit| sum.without(Candidate::new(cell, digit)).upright();
        let mut sentences = Vec::new();
        let mut left = digits;
        while let Some(digit) = left.first() {
            let others = rest(digit);
            // One cell is said to lack a candidate only where the total is a digit at all.
            let is_one_digit = |sum: Sum| {
                let mut digits = self.position.all_digits().iter();
                sum.span().len() == 1 && digits.any(|digit| i32::from(digit.value()) == sum.total)
            };
            let cause = |digit| {
                (
                    (rest(digit).cells, is_one_digit(rest(digit))),
                    self.obstacle(rest(digit)),
                    self.second(sum, Candidate::new(cell, digit)),
                )
            };
            let alike = left.filter(|other| cause(other) == cause(digit));
            left -= alike;

            let is_one_cell = is_one_digit(others);
            let trouble = match cause(digit) {
                (_, Obstacle::Least(_) | Obstacle::Most(_), _) if !is_one_cell => {
                    sentences.push(tr!(
                        "because",
                        reason = self.failure(others),
                        result = verdict(alike)
                    ));
                    continue;
                }
                (_, Obstacle::Repeat, Some(digit)) => {
                    tr!("sum-takes-another", digit, cell)
                }
                (_, Obstacle::Repeat, _) if self.has_struck_combinations => {
                    tr!("sum-no-combination")
                }
                (_, Obstacle::Repeat, _) => tr!("sum-would-repeat"),
                _ if is_one_cell => tr!("sum-no-candidate"),
                _ => tr!("sum-unreachable"),
            };
            let totals = text::or(alike.iter().map(|digit| rest(digit).total));
            sentences.push(tr!(
                "sum-exclusion",
                verdict = verdict(alike),
                others = others.formula(),
                totals,
                trouble
            ));
        }
        sentences
    }

    /// The digit of `tried`, if the rest of `sum` could only be made with that digit in a cell that sees it.
    /// That is worth saying where some cells of the sum may repeat a digit.
    fn second(&self, sum: Sum, tried: Candidate) -> Option<Digit> {
        let (rest, peers) = (sum.without(tried), self.position.peers(tried.cell));
        let without_rivals =
            |cell| self.marks[cell].filter(|digit| digit != tried.digit || !peers.contains(cell));
        let needs_rival = rest.reach(|cell| self.marks[cell]).contains(&rest.total)
            && !rest.reach(without_rivals).contains(&rest.total);
        (needs_rival && !self.position.all_differ(sum.span())).then_some(tried.digit)
    }
}

/// The argument that the removed candidates are in no way to fill a constraint.
pub(crate) struct Arrangement {
    /// The constraint's empty cells.
    pub cells: Cells,
    /// What they add up to, if the constraint is a sum.
    pub sum: Option<Sum>,
    /// Its combinations, if the reader is shown them. The step then also removes the digits that none of them has.
    pub combinations: Option<CombinationSet>,
}

impl Arrangement {
    pub fn of_sum(sum: Sum, combinations: Option<CombinationSet>) -> Self {
        Self {
            cells: sum.span(),
            sum: Some(sum),
            combinations,
        }
    }

    /// The removals that take more than a look at the combinations.
    fn tried(&self, effect: &Effect) -> Candidates {
        let used = self
            .combinations
            .map_or(Digits::ALL, CombinationSet::possible);
        effect.remove & Candidates::of(self.cells, used)
    }
}

/// Explains those removals whose digit is in none of the `combinations`.
pub(crate) fn explain_unused(combinations: CombinationSet, effect: &Effect, story: &mut Story) {
    let unused = effect.remove.digits() - combinations.possible();
    if !unused.is_empty() {
        add_paragraph(story, tr!("sum-unused", digits = text::or(unused)));
    }
}

impl Argument for Arrangement {
    fn question(&self) -> Text {
        tr!("arrangement-question")
    }

    fn combinations(&self) -> Option<CombinationSet> {
        self.combinations
    }

    fn uses_sum(&self) -> bool {
        self.sum.is_some()
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        if let Some(combinations) = self.combinations {
            explain_unused(combinations, effect, story);
        }
        let tried = self.tried(effect);
        for cell in tried.cells() {
            let (digits, others) = (tried.in_cell(cell), self.cells - cell);
            let verdict = |digits| {
                tr!(
                    "cannot-be",
                    cells = Role::Target.cue(cell),
                    digits = any_of(digits)
                )
            };
            let sentences = match self.sum {
                Some(sum) => SumCheck::new(position).exclusions(sum, cell, digits, verdict),
                None if others.is_empty() => {
                    vec![tr!("arrangement-breaks-rule", verdict = verdict(digits))]
                }
                None => vec![tr!(
                    "arrangement-no-choice",
                    verdict = verdict(digits),
                    others = Role::Base.cue(others)
                )],
            };
            for sentence in sentences {
                let frame = story.frame(sentence).paint(cell, Role::Target);
                frame.mark(position.candidates_in(others) - effect.remove, Role::Base);
            }
        }
        story.conclude("", effect);
    }

    fn notation(&self, _: &Position, effect: &Effect) -> Option<String> {
        let tried = self.tried(effect);
        (!tried.is_empty()).then(|| format!("cannot be made with {}", candidates_notation(tried)))
    }
}
