//! The rule of 45 with the sums that clues state, such as arrows and little killers.
//!
//! Unlike cages, those may overlap and subtract, so this search tries each choice of them. It keeps to small regions.

use crate::grid::{Candidate, Candidates, Cell, Cells};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::Equation;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::local::deduction::remove_or_place;
use crate::technique::local::phrases::any_of;
use crate::technique::local::rule_of_45::RuleOf45;
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};
use crate::text::{self, Text, ToText};

const MOST_HOUSES: usize = 3;
/// Each sum that crosses the region's border is tried both taken away and left. No more than this many are.
const MOST_CROSSING: usize = 7;
const MOST_LEFT_OVER: usize = 3;
/// In tenths: the rating for one cell left over, and what each further cell adds.
const ONE_CELL: u8 = 26;
const PER_CELL: u8 = 4;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let rules = position.rules();
    let stated: Vec<_> = rules.stated_sums().collect();
    if stated.len() == rules.sums().len() {
        return GO_ON;
    }
    for &region in rules.simple_regions() {
        if region.houses.len() > MOST_HOUSES || !region.twice.is_empty() {
            continue;
        }
        let open = position.empty_in(region.cells);
        let touching = stated
            .iter()
            .copied()
            .filter(|sum| sum.cells.intersects(open));
        let (inside, mut crossing): (Vec<Sum>, Vec<Sum>) = touching
            .partition(|sum| position.empty_in(sum.span()).is_subset(open) && sum.minus.is_empty());
        crossing.sort_by_key(|sum| position.empty_in(sum.span() - region.cells).len());
        crossing.truncate(MOST_CROSSING);
        sink.spend(cost::CLUE_SUM_CHOICE << crossing.len())?;

        let whole = Sum::new(
            region.cells,
            position.size().total() * region.houses.len() as i32,
        );
        let mut start = RuleOf45 {
            region,
            cages: Vec::new(),
            clues: Vec::new(),
            rest: whole.open_part(position.values()),
        };
        for sum in inside {
            let next = take_away(&start, sum, position);
            start = next
                .filter(|next| next.rest.minus.is_empty())
                .unwrap_or(start);
        }
        for arrow in stated.iter().filter(|sum| sum.minus.len() == 1) {
            offer_doubled(&start, *arrow, position, sink)?;
        }
        offer_choices(start, &crossing, position, sink)?;
    }
    GO_ON
}

/// `None` if some cell would count twice.
fn take_away(from: &RuleOf45, sum: Sum, position: &Position) -> Option<RuleOf45> {
    let rest = from.rest.less(sum.open_part(position.values()))?;
    let mut next = RuleOf45 {
        rest,
        ..from.clone()
    };
    if position.rules().sums().contains(&sum) {
        next.cages.push(sum);
    } else {
        next.clues.push(sum);
    }
    Some(next)
}

/// Tries each of the `crossing` sums both taken away and left.
fn offer_choices(so_far: RuleOf45, crossing: &[Sum], position: &Position, sink: &mut Sink) -> Flow {
    let undecided: Cells = crossing.iter().map(Sum::span).collect();
    if (so_far.rest.span() - undecided).len() > MOST_LEFT_OVER {
        return GO_ON;
    }
    if let Some((&sum, others)) = crossing.split_first() {
        if let Some(next) = take_away(&so_far, sum, position) {
            offer_choices(next, others, position, sink)?;
        }
        return offer_choices(so_far, others, position, sink);
    }
    // With cages alone, it is a step of the killer family.
    if so_far.rest.span().is_empty() || so_far.clues.is_empty() {
        return GO_ON;
    }
    sink.offer(
        remove_or_place(position, unused(so_far.rest, position)),
        WithClues(so_far),
    )
}

/// The candidates that are in no way to make a sum.
pub(super) fn unused(sum: Sum, position: &Position) -> Candidates {
    let equation = Equation::with_repeats(sum, position.rules());
    let narrowed = equation.narrow(equation.options(|cell| position.digits(cell)));
    let kept = narrowed
        .into_iter()
        .flat_map(|narrowed| equation.cells.iter().zip(narrowed.options));
    kept.map(|(&cell, digits)| position.among(cell, !digits))
        .collect()
}

struct WithClues(RuleOf45);

impl Pattern for WithClues {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        self.0.basis(position)
    }

    fn premises(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::Sum(self.0.rest.positive())]
    }

    fn rating(&self) -> Option<Rating> {
        let further_cells = self.0.rest.span().len() as u8 - 1;
        Some(Rating(
            self.0.region.extra_rating + ONE_CELL + PER_CELL * further_cells,
        ))
    }

    fn size(&self) -> usize {
        self.0.cages.len() + self.0.clues.len() + self.0.rest.span().len()
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let rest = self.0.rest.positive();
        self.0.nudge(position, story);
        self.0.explain(position, story);
        story.gist(rest.to_text().into_sentence());
        let kept = |cell| {
            tr!(
                "can-only-be",
                cells = cell,
                digits = any_of(position.digits(cell) - effect.remove.in_cell(cell))
            )
        };
        let reason = match effect.place {
            Some(_) if rest.span().len() == 1 => Text::EMPTY,
            Some(placed) => tr!(
                "rule45-only-digit",
                digit = placed.digit,
                cell = placed.cell
            ),
            None => tr!(
                "rule45-to-make",
                kept = text::and(effect.remove.cells().iter().map(kept))
            ),
        };
        let others = position.candidates_in(rest.span()) - effect.settled();
        story.conclude(reason, effect).mark(others, Role::Focus);
    }
}

/// An arrow that lies wholly among the cells left over makes as much as its circle, which so counts twice.
fn offer_doubled(so_far: &RuleOf45, arrow: Sum, position: &Position, sink: &mut Sink) -> Flow {
    let open = arrow.open_part(position.values());
    let others = so_far.rest.cells - open.span();
    let Some(circle) = open
        .minus
        .only()
        .filter(|_| open.span().is_subset(so_far.rest.cells) && others.len() < MOST_LEFT_OVER)
    else {
        return GO_ON;
    };
    let total = so_far.rest.total - open.total;
    let mut used = Candidates::NONE;
    for digit in position.digits(circle) {
        let mut after = position.clone();
        after.place(Candidate::new(circle, digit));
        let rest = Sum::new(others, total - 2 * i32::from(digit.value()));
        if rest.reach(|cell| after.digits(cell)).contains(&rest.total) {
            used |= (after.candidates_in(others) - unused(rest, &after))
                | Candidate::new(circle, digit);
        }
    }
    let gone = position.candidates_in(others | circle) - used;
    let effect = match used.in_cell(circle).only() {
        Some(digit) => Effect::place(Candidate::new(circle, digit)),
        None if used.is_empty() => return GO_ON,
        None => remove_or_place(position, gone),
    };
    sink.offer(
        effect,
        Doubled {
            so_far: so_far.clone(),
            arrow,
            circle,
            others,
            total,
        },
    )
}

/// Twice the circle and the other cells make the total.
struct Doubled {
    so_far: RuleOf45,
    arrow: Sum,
    circle: Cell,
    others: Cells,
    total: i32,
}

impl Pattern for Doubled {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        [self.so_far.basis(position), vec![Fact::Sum(self.arrow)]].concat()
    }

    fn rating(&self) -> Option<Rating> {
        Some(Rating(
            self.so_far.region.extra_rating + ONE_CELL + PER_CELL * (1 + self.others.len() as u8),
        ))
    }

    fn size(&self) -> usize {
        self.so_far.cages.len() + self.so_far.clues.len() + self.so_far.rest.span().len()
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            circle,
            others,
            total,
            ..
        } = *self;
        self.so_far.nudge(position, story);
        self.so_far.explain(position, story);
        let open = self.arrow.open_part(position.values());
        let line = Role::Second.cue(text::join(open.cells, " + "));
        let terms = [format!("2 x {circle}")]
            .into_iter()
            .chain(others.iter().map(|cell| cell.to_string()));
        let equation = format!("{} = {total}", text::join(terms, " + "));
        let less = if open.total == 0 {
            String::new()
        } else {
            format!(" - {}", -open.total)
        };
        story
            .frame(tr!("rule45-doubled", line, circle, less, equation))
            .paint(open.cells, Role::Second);
        story.gist(Text::from(equation).into_sentence());
        story.conclude(
            (!others.is_empty()).then(|| tr!("rule45-other-marks")),
            effect,
        );
    }
}
