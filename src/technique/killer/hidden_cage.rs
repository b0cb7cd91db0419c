//! The leftover cells of a region: a hidden cage if they lie on one side of its border, else a difference.

use super::deduction::{Argument, Deduction, argued, instances};
use super::group::{Group, Groups};
use super::innies_outies::{HARDEST, each_leftover};
use super::scope::Scope;
use super::{bounds, needed, unreachable};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::Leftover;
use crate::step::{Effect, Fact, Instance, Pattern, Rating, Story};
use crate::technique::cost;
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// The ratings for two cells, three cells and so on.
const HIDDEN_CAGE: &[u8] = &[19, 27, 38, 50, 60];
const DIFFERENCE: &[u8] = &[32, 42, 52, 60, 66];

/// In tenths: what a hidden cage adds if its digits may repeat, or else if it has more than two combinations.
const REPEATS_EXTRA: u8 = 6;
const MANY_WAYS_EXTRA: u8 = 3;
/// In tenths: what a difference adds if its bounds are not enough, and its totals must be searched.
const UNREACHABLE_EXTRA: u8 = 4;
const NEEDED_EXTRA: u8 = 8;

/// The effort for a hidden cage, in tries of one rule on it.
const RULES_TRIED: u64 = 3;

pub(super) fn cages(scope: Scope, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let groups = analysis.get::<Groups>();
    each_leftover(HIDDEN_CAGE, analysis, sink, |tried, rating, sink| {
        let leftover = tried.leftover;
        if !leftover.sum().minus.is_empty()
            || (scope != Scope::Findings && !tried.may_tell(position))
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
        sink.spend(RULES_TRIED * group.cost())?;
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
    each_leftover(DIFFERENCE, analysis, sink, |tried, rating, sink| {
        let leftover = tried.leftover;
        if leftover.sum().minus.is_empty() || !tried.may_tell(position) {
            return GO_ON;
        }
        sink.spend(cost::DIFFERENCE_CELL * leftover.cells().len() as u64)?;
        Derivation::new(leftover, rating, Use::Sum(of_difference)).offer(position, sink)
    })
}

fn of_difference(position: &Position, sum: Sum, rating: Rating) -> Option<Deduction> {
    let harder = |tenths: u8| (rating.0 + tenths).min(HARDEST.0);
    let is_pair = sum.span().len() == 2;
    let search_extra = if is_pair { 0 } else { UNREACHABLE_EXTRA };
    bounds::of_sum(position, sum, rating.0)
        .or_else(|| unreachable::deduce(position, sum, harder(search_extra)))
        .or_else(|| needed::deduce(position, sum, harder(NEEDED_EXTRA)))
}

/// What is done with a sum from the rule of 45.
#[derive(Clone, Copy)]
pub(super) enum Use {
    /// It becomes a hidden cage, which is kept for later steps.
    Cage(Scope),
    /// It is used once, by a rule that is told the sum's rating.
    Sum(fn(&Position, Sum, Rating) -> Option<Deduction>),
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
        for (effect, applied) in self.apply(position) {
            sink.offer(effect, applied)?;
        }
        GO_ON
    }

    fn apply(self, position: &Position) -> Vec<(Effect, Applied)> {
        let sum = self.leftover.sum();
        let (noted, found) = match self.used {
            Use::Sum(rule) => (None, Vec::from_iter(rule(position, sum, self.rating))),
            Use::Cage(scope) => match Group::hidden(position, sum) {
                Some(group) if !group.is_known_in(position) => {
                    (Some(group), scope.uses_of(position, &group))
                }
                _ => return Vec::new(),
            },
        };
        let floor = noted.map_or(self.rating, |group| rating_of_cage(&group, self.rating));
        let mut steps = Vec::with_capacity(found.len());
        for mut deduction in found {
            deduction.effect.sums.extend(noted.map(|group| group.sum));
            let applied = Applied {
                from: self,
                noted,
                rating: floor.max(deduction.rating),
                size: deduction.size,
                argument: deduction.argument,
            };
            steps.push((deduction.effect, applied));
        }
        steps
    }
}

/// A sum from the rule of 45, with what follows from it.
struct Applied {
    from: Derivation,
    noted: Option<Group>,
    rating: Rating,
    size: usize,
    argument: Box<dyn Argument>,
}

impl Pattern for Applied {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        self.from.leftover.basis(position)
    }

    fn premises(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::Sum(self.from.leftover.sum())]
    }

    fn redo(&self, position: &Position) -> Option<Vec<Instance>> {
        Some(instances(self.from.apply(position)))
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.rating)
    }

    fn size(&self) -> usize {
        self.size
    }

    fn name(&self) -> Option<String> {
        let side = if self.from.leftover.innies.is_empty() {
            "Outies"
        } else {
            "Innies"
        };
        self.noted.map(|_| side.to_owned())
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.from.leftover.nudge(position, story);
        self.from.leftover.tell(position, story);
        if let Some(group) = self.noted {
            group.lead_into(self.argument.ways(), position, story);
        }
        self.argument.argue(position, effect, story);
    }

    fn notation(&self, position: &Position, effect: &Effect) -> String {
        let sum = self.from.leftover.notation(position);
        argued(sum, &*self.argument, position, effect)
    }
}
