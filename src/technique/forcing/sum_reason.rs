//! The sentences for deductions that rest on a sum, with their arithmetic.

use super::constraint::{Constraint, Origin};
use super::narration_context::{NarrationContext, contradiction, is, is_not, sees_them};
use super::trail::{Deduction, Inference};
use crate::grid::{Candidate, Candidates, Cells, Digit, Digits, Marks};
use crate::rules::Sum;
use crate::rules::sum::{Fills, combinations};
use crate::technique::local::arrangement::SumCheck;
use crate::technique::local::combination_set::spell;
use crate::text::{self, Text, ToText};

/// What the cells have lost, what is left of the sum, and what follows.
pub(super) fn explain(
    context: &NarrationContext,
    number: usize,
    whole: (Sum, Origin),
    inference: &Inference,
) -> Vec<Text> {
    let Inference {
        deduction,
        premises,
        removes,
    } = *inference;
    let rest = Rest::new(context, &context.constraints[number], whole, premises);
    let is_repeat = context
        .just_stated
        .is_some_and(|(rule, lost)| rule == number && (premises - lost).is_empty());
    let mut paragraphs = Vec::new();
    if !is_repeat {
        paragraphs = context.losses(premises, rest.sum.span());
        paragraphs.push(rest.statement());
    }
    match deduction {
        Deduction::Place(placed, _) => {
            let statement = paragraphs.pop().unwrap_or_default();
            paragraphs.push(statement.then(tr!("so", clause = is(placed))));
        }
        Deduction::Confine(digit, _) => paragraphs.push(rest.requirement(digit, removes)),
        Deduction::Fail(_) => paragraphs.push(contradiction(rest.failure())),
        _ => paragraphs.extend(rest.exclusions(removes)),
    }
    paragraphs
}

/// No more combinations than this are spelled out.
const MOST_LISTED: usize = 4;

/// What is left of a rule's sum once the digits known to the reader are taken out.
struct Rest<'a> {
    rule: &'a Constraint,
    whole: Sum,
    origin: Origin,
    sum: Sum,
    /// The digits taken out.
    known: Vec<Candidate>,
    /// With the candidates that the reader knows to be left.
    check: SumCheck<'a>,
}

impl<'a> Rest<'a> {
    fn new(
        context: &NarrationContext<'a>,
        rule: &'a Constraint,
        (whole, origin): (Sum, Origin),
        premises: Candidates,
    ) -> Self {
        let position = context.position;
        let lost = premises | (context.gone & Candidates::of(premises.cells(), Digits::ALL));
        let mut marks = Marks::from_fn(|cell| position.digits(cell) - lost.in_cell(cell));
        let mut known = Vec::new();
        let mut sum = whole;
        for cell in rule.span() {
            let filled = position
                .value(cell)
                .map(|digit| Candidate::new(cell, digit));
            if let Some(placed) = filled.or(context.filling(cell)) {
                marks[cell] = placed.digit.into();
                sum = sum.without(placed);
                known.push(placed);
            }
        }
        let struck = &position.findings().struck;
        Self {
            rule,
            whole,
            origin,
            sum: sum.upright(),
            known,
            check: SumCheck {
                position,
                marks,
                has_struck_combinations: struck.iter().any(|struck| struck.cells == whole.cells),
            },
        }
    }

    /// "The 17 cage at r1c1 has 9 in r1c1, so r1c2 + r1c3 = 8."
    fn statement(&self) -> Text {
        let known = text::and(&self.known);
        let has = |subject: Text| {
            tr!(
                "forcing-sum-so-far",
                open = self.sum.span(),
                subject,
                known,
                total = self.sum.total,
                rest = self.sum
            )
        };
        let whole = self.whole;
        match self.origin {
            Origin::Clue(place) if self.known.is_empty() => {
                tr!(
                    "forcing-by-clue",
                    clue = self.check.position.clues()[place],
                    whole
                )
            }
            Origin::Clue(place) => has(self.check.position.clues()[place].to_text()),
            Origin::Cage(cage) if self.known.is_empty() => {
                tr!("relation-cage", cage, sum = whole).into_sentence()
            }
            Origin::Cage(cage) => has(cage.to_text()),
            _ if self.known.is_empty() => tr!("forcing-known-sum", whole),
            _ => tr!("forcing-known-sum", whole).then(has(tr!("cage-it"))),
        }
    }

    /// The combinations that the cells can still hold, if they all see each other.
    fn fitting(&self) -> Option<Vec<Digits>> {
        let fills = self.rule.equation.fills()?;
        let open: Cells = self.rule.equation.cells.iter().copied().collect();
        let taken_out = open - self.sum.span();
        let supposed: Digits = taken_out
            .iter()
            .map(|cell| self.check.marks[cell])
            .collect();
        let options: Vec<_> = self
            .sum
            .span()
            .iter()
            .map(|cell| self.check.marks[cell])
            .collect();
        let layable = Fills::of(&options);
        let fits = |&set: &Digits| {
            !set.intersects(supposed) && fills.contains(set | supposed) && layable.contains(set)
        };
        let all = combinations(self.check.position.size(), self.sum.total, options.len());
        Some(all.iter().copied().filter(fits).collect())
    }

    /// Those combinations, if they are few enough to spell out.
    fn few_fitting(&self) -> Option<Vec<Digits>> {
        self.fitting()
            .filter(|sets| (1..=MOST_LISTED).contains(&sets.len()))
    }

    /// Why the sum has no use for `removes`: by its combinations where those are few, or else cell by cell.
    fn exclusions(&self, mut removes: Candidates) -> Vec<Text> {
        let mut sentences = Vec::new();
        if let Some(sets) = self.few_fitting() {
            let used: Digits = sets.iter().copied().collect();
            let unused = removes - Candidates::of(Cells::ALL, used);
            if !unused.is_empty() {
                sentences.push(self.in_no_combination(&sets, unused));
            }
            removes -= unused;
        }
        for cell in removes.cells() {
            sentences.extend(self.check.exclusions(
                self.sum,
                cell,
                removes.in_cell(cell),
                |digits| is_not(cell, digits),
            ));
        }
        sentences
    }

    /// "These cells make 4 only as 1+3, so r1c1 is not 2."
    fn in_no_combination(&self, sets: &[Digits], unused: Candidates) -> Text {
        let verdict = |cell| is_not(cell, unused.in_cell(cell));
        let verdicts = Text::join(unused.cells().iter().map(verdict), "; ");
        tr!(
            "forcing-combinations",
            total = self.sum.total,
            ways = listed(sets),
            verdicts
        )
    }

    fn failure(&self) -> Text {
        if self.sum.span().is_empty() {
            tr!("forcing-wrong-sum")
        } else {
            self.check.failure(self.sum)
        }
    }

    /// The cells that hold a digit in some way of making the sum.
    fn spots(&self, digit: Digit) -> Cells {
        let equation = &self.rule.equation;
        let options = equation.options(|cell| self.check.marks[cell]);
        let Some(narrowed) = equation.narrow(options) else {
            return Cells::NONE;
        };
        let cells = equation.cells.iter().zip(narrowed.options);
        cells
            .filter(|(_, left)| left.contains(digit))
            .map(|(&cell, _)| cell)
            .collect()
    }

    /// Why a digit must be among the cells, and so leaves others.
    fn requirement(&self, digit: Digit, removes: Candidates) -> Text {
        let spots = self.spots(digit);
        let total = self.sum.total;
        let places = text::or(spots);
        let claim = match self.few_fitting() {
            Some(sets) => tr!(
                "forcing-listed-ways",
                ways = listed(&sets),
                total,
                digit,
                places
            ),
            None => tr!("forcing-every-way", total, digit, places),
        };
        claim.then(sees_them(self.check.position, removes[digit], spots, digit))
    }
}

/// "1+9 or 2+8"
fn listed(sets: &[Digits]) -> Text {
    text::or(sets.iter().copied().map(spell))
}
