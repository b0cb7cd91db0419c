//! The sentences for deductions that rest on a sum, with their arithmetic.

use super::constraint::{Constraint, Origin};
use super::narration_context::{NarrationContext, contradiction, is, is_not, sees_them};
use super::trail::{Deduction, Inference};
use crate::grid::{Candidate, Candidates, Cells, Digit, Digits, Marks, words};
use crate::rules::Sum;
use crate::rules::sum::{Fills, combinations};
use crate::technique::local::arrangement::SumCheck;
use crate::technique::local::combination_set::spell;

/// What the cells have lost, what is left of the sum, and what follows.
pub(super) fn explain(
    context: &NarrationContext,
    number: usize,
    whole: (Sum, Origin),
    inference: &Inference,
) -> Vec<String> {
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
            let text = format!("{statement} So {}.", is(placed));
            paragraphs.push(text.trim_start().to_owned());
        }
        Deduction::Confine(digit, _) => paragraphs.push(rest.requirement(digit, removes)),
        Deduction::Fail(_) => paragraphs.push(contradiction(&rest.failure())),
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
    fn statement(&self) -> String {
        let known = words::and(&self.known);
        let left = match self.sum.span().len() {
            0 => String::new(),
            1 => format!(", which leaves {} for {}", self.sum.total, self.sum.span()),
            _ => format!(", so {}", self.sum),
        };
        let whole = self.whole;
        match self.origin {
            Origin::Clue(place) if self.known.is_empty() => {
                format!("By {}, {whole}.", self.check.position.clues()[place])
            }
            Origin::Clue(place) => {
                format!("{} has {known}{left}.", self.check.position.clues()[place])
            }
            Origin::Cage(cage) if self.known.is_empty() => format!("{cage} needs {whole}."),
            Origin::Cage(cage) => format!("{cage} has {known}{left}."),
            _ if self.known.is_empty() => format!("We know that {whole}."),
            _ => format!("We know that {whole}. It has {known}{left}."),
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
    fn exclusions(&self, mut removes: Candidates) -> Vec<String> {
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
    fn in_no_combination(&self, sets: &[Digits], unused: Candidates) -> String {
        let verdict = |cell| is_not(cell, unused.in_cell(cell));
        let verdicts = words::join(unused.cells().iter().map(verdict), "; ");
        format!(
            "These cells make {} only as {}, so {verdicts}.",
            self.sum.total,
            listed(sets)
        )
    }

    fn failure(&self) -> String {
        if self.sum.span().is_empty() {
            "the digits do not make the sum".to_owned()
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
    fn requirement(&self, digit: Digit, removes: Candidates) -> String {
        let spots = self.spots(digit);
        let total = self.sum.total;
        let ways = match self.few_fitting() {
            Some(sets) if sets.len() == 1 => {
                format!("The only way to make {total}, {},", listed(&sets))
            }
            Some(sets) => format!("Every way to make {total} ({})", listed(&sets)),
            None => format!("Every way to make {total}"),
        };
        format!(
            "{ways} has {}, in {}. {}",
            digit.with_article(),
            words::or(spots),
            sees_them(self.check.position, removes[digit], spots, digit)
        )
    }
}

/// "1+9 or 2+8"
fn listed(sets: &[Digits]) -> String {
    words::or(sets.iter().copied().map(spell))
}
