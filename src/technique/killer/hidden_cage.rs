//! Steps that work out a sum by the rule of 45, and then draw a conclusion from it.
//!
//! The sum gives a digit if it has one cell. It is a hidden cage if its cells are all innies or all outies, and otherwise
//! a difference.

use super::group::{Group, Groups};
use super::innies_outies::{HARDEST, Leftovers, each_leftover, rating_in};
use super::scope::Scope;
use super::{arrangement, bounds, last_cell, required};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::Leftover;
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Story};
use crate::technique::local::deduction::{Deduction, instances, offer_all};
use crate::technique::local::rule_of_45::RuleOf45;
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};
use crate::text::Text;

/// In tenths: the rating for one cell of one house.
const SINGLE_CELL: u8 = 12;
/// The ratings for two cells, three cells and so on.
const HIDDEN_CAGE: &[u8] = &[19, 27, 38, 50, 60];
const DIFFERENCE: &[u8] = &[32, 42, 52, 60, 66];

/// In tenths: what a hidden cage adds if its digits may repeat, or else if it has more than two combinations.
const REPEATS_EXTRA: u8 = 6;
const MANY_WAYS_EXTRA: u8 = 3;
/// In tenths: what a difference adds if its bounds are not enough, and its totals must be searched.
const ARRANGEMENT_EXTRA: u8 = 4;
const REQUIRED_EXTRA: u8 = 8;

/// A hidden cage costs the effort of trying about this many deductions on it.
const DEDUCTIONS_TRIED: u64 = 3;

pub(super) fn single_cells(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    sink.spend(cost::SINGLE_INNIE_SEARCH)?;
    for cached in analysis.get::<Leftovers>().of_size(position, 1) {
        let rating = rating_in(&cached.leftover.region, SINGLE_CELL);
        let place = Use::Sum(|position, sum, _| last_cell::of_sum(position, sum, 0));
        Derivation::new(cached.leftover, rating, place).offer(position, sink)?;
    }
    GO_ON
}

pub(super) fn cages(scope: Scope, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let groups = analysis.get::<Groups>();
    each_leftover(HIDDEN_CAGE, analysis, sink, |cached, rating, sink| {
        let leftover = cached.leftover;
        if !leftover.sum().minus.is_empty()
            || (scope != Scope::Findings && !cached.may_give_something(position))
        {
            return GO_ON;
        }
        let Some(group) = Group::hidden(position, leftover.sum()) else {
            return GO_ON;
        };
        let is_no_news = |known: &Group| {
            known.open == group.open || (known.cage.is_some() && group.open.is_subset(known.open))
        };
        if groups.0.iter().any(is_no_news) {
            return GO_ON;
        }
        sink.spend(DEDUCTIONS_TRIED * group.cost())?;
        if !sink.could_use(rating_of_cage(&group, rating)) {
            return GO_ON;
        }
        Derivation::new(leftover, rating, Use::Cage(scope)).offer(position, sink)
    })
}

/// A total that can be made in only one or two ways catches the eye.
fn rating_of_cage(group: &Group, leftover: Rating) -> Rating {
    let extra = match group.ways.len() {
        _ if !group.distinct => REPEATS_EXTRA,
        ..=2 => 0,
        _ => MANY_WAYS_EXTRA,
    };
    Rating(leftover.0 + extra).min(HARDEST)
}

pub(super) fn differences(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let used = Use::Difference(Scope::wanted_by(sink));
    each_leftover(DIFFERENCE, analysis, sink, |cached, rating, sink| {
        let leftover = cached.leftover;
        if leftover.sum().minus.is_empty() || !cached.may_give_something(position) {
            return GO_ON;
        }
        sink.spend(cost::DIFFERENCE_CELL * leftover.cells().len() as u64)?;
        Derivation::new(leftover, rating, used).offer(position, sink)
    })
}

/// The easiest of the deductions from a difference, or all of them.
fn of_difference(position: &Position, sum: Sum, rating: Rating, scope: Scope) -> Vec<Deduction> {
    let is_pair = sum.span().len() == 2;
    let search_extra = if is_pair { 0 } else { ARRANGEMENT_EXTRA };
    let rules: [(OfSum, u8); 3] = [
        (bounds::of_sum, 0),
        (arrangement::of_sum, search_extra),
        (required::of_sum, REQUIRED_EXTRA),
    ];
    let apply =
        |(rule, extra): (OfSum, u8)| rule(position, sum, Rating(rating.0 + extra).min(HARDEST));
    let most = if scope == Scope::Every {
        rules.len()
    } else {
        1
    };
    rules.into_iter().filter_map(apply).take(most).collect()
}

/// One way to draw a conclusion from a sum of a given rating.
type OfSum = fn(&Position, Sum, Rating) -> Option<Deduction>;

/// What is done with a sum from the rule of 45.
#[derive(Clone, Copy)]
pub(super) enum Use {
    /// It becomes a hidden cage, which is kept for later steps.
    Cage(Scope),
    /// It is a difference, which is used once.
    Difference(Scope),
    /// It is used once, by a function that is given the sum's rating.
    Sum(OfSum),
}

/// A sum from the rule of 45, about to be put to use.
#[derive(Clone, Copy)]
pub(super) struct Derivation {
    leftover: Leftover,
    rating: Rating,
    used: Use,
}

impl Derivation {
    pub fn new(leftover: Leftover, rating: Rating, used: Use) -> Self {
        Self {
            leftover,
            rating,
            used,
        }
    }

    pub fn offer(self, position: &Position, sink: &mut Sink) -> Flow {
        offer_all(self.apply(position), sink)
    }

    fn apply(self, position: &Position) -> Vec<(Effect, RuleOf45Step)> {
        let sum = self.leftover.sum();
        let (noted, found) = match self.used {
            Use::Sum(rule) => (None, Vec::from_iter(rule(position, sum, self.rating))),
            Use::Difference(scope) => (None, of_difference(position, sum, self.rating, scope)),
            Use::Cage(scope) => match Group::hidden(position, sum) {
                Some(group) if !group.is_known_in(position) => {
                    (Some(group), scope.uses_of(position, &group))
                }
                _ => return Vec::new(),
            },
        };
        let floor = noted.map_or(self.rating, |group| rating_of_cage(&group, self.rating));
        let step = |mut deduction: Deduction| {
            deduction.effect.sums.extend(noted.map(|group| group.sum));
            deduction.rating = deduction.rating.max(floor);
            (
                deduction.effect.clone(),
                RuleOf45Step {
                    from: self,
                    noted,
                    deduction,
                },
            )
        };
        found.into_iter().map(step).collect()
    }
}

/// A sum from the rule of 45, with what follows from it.
struct RuleOf45Step {
    from: Derivation,
    /// The hidden cage that the step records.
    noted: Option<Group>,
    deduction: Deduction,
}

impl Pattern for RuleOf45Step {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        RuleOf45::new(self.from.leftover, position).basis(position)
    }

    fn premises(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::Sum(self.from.leftover.sum())]
    }

    fn redo(&self, position: &Position) -> Option<Vec<Instance>> {
        Some(instances(self.from.apply(position)))
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.deduction.rating)
    }

    fn size(&self) -> usize {
        self.deduction.size
    }

    fn name(&self) -> Option<Text> {
        let leftover = self.from.leftover;
        let is_inside = !leftover.innies.is_empty();
        match self.noted {
            Some(_) => Some(tr!("innies-name", is_inside)),
            None => leftover
                .cells()
                .only()
                .map(|_| tr!("single-innie-name", is_inside)),
        }
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let working = RuleOf45::new(self.from.leftover, position);
        let argument = &self.deduction.argument;
        working.nudge(position, story);
        working.explain(position, story);
        if let Some(group) = self.noted {
            group.lead_into(argument.combinations(), position, story);
        }
        argument.explain(position, effect, story);
    }

    fn notation(&self, position: &Position, effect: &Effect) -> String {
        let sum = RuleOf45::new(self.from.leftover, position).notation(position);
        self.deduction.notation(sum, position, effect)
    }
}
