//! The leftover cells of a region: a hidden cage if they lie on one side of its border, else a difference.

use super::deduction::{Argument, Deduction};
use super::groundwork::Scope;
use super::group::{Group, Groups};
use super::leftover::{Leftover, each_leftover};

use super::prose::go_on;
use super::region::HARDEST;
use super::{balance, bounds};
use crate::grid::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// The ratings for two cells, three cells and so on.
const HIDDEN_CAGE: &[u8] = &[19, 27, 38, 50, 60];
const DIFFERENCE: &[u8] = &[32, 42, 52, 60, 66];

pub(super) fn cages(scope: Scope, position: &Analysis, sink: &mut Sink) -> Flow {
    let groups = position.get::<Groups>();
    each_leftover(HIDDEN_CAGE, position, sink, |leftover, rating, sink| {
        let Some(group) = Group::hidden(position, leftover.sum()) else {
            return GO_ON;
        };
        if groups.0.iter().any(|known| {
            known.open == group.open || (known.cage.is_some() && group.open.is_subset(known.open))
        }) {
            return GO_ON;
        }
        // A total that can be made in only one or two ways catches the eye.
        let extra = match group.ways.len() {
            _ if !group.distinct => 6,
            ..=2 => 0,
            _ => 3,
        };
        let rating = Rating(rating.0 + extra).min(HARDEST);
        sink.spend(3 * group.cost())?;
        match scope
            .use_of(position, &group)
            .filter(|_| sink.could_use(rating))
        {
            Some(found) => Derivation::new(leftover, rating)
                .noting(group)
                .offer(found, sink),
            None => GO_ON,
        }
    })
}

pub(super) fn differences(position: &Analysis, sink: &mut Sink) -> Flow {
    each_leftover(DIFFERENCE, position, sink, |leftover, rating, sink| {
        let sum = leftover.sum();
        if sum.minus.is_empty() {
            return GO_ON;
        }
        sink.spend(800 * leftover.cells().len() as u64)?;
        let harder = |tenths: u8| (rating.0 + tenths).min(HARDEST.0);
        let found = bounds::of_sum(position, sum, rating.0)
            .or_else(|| {
                balance::deduce(
                    position,
                    sum,
                    harder(if leftover.cells().len() == 2 { 0 } else { 4 }),
                )
            })
            .or_else(|| balance::required(position, sum, harder(8)));
        found.map_or(GO_ON, |found| {
            Derivation::new(leftover, rating).offer(found, sink)
        })
    })
}

/// A sum from the rule of 45, about to be put to use.
pub(super) struct Derivation {
    leftover: Leftover,
    rating: Rating,
    noted: Option<Group>,
}

impl Derivation {
    pub fn new(leftover: Leftover, rating: Rating) -> Self {
        Self {
            leftover,
            rating,
            noted: None,
        }
    }

    /// Keeps the hidden cage for later steps.
    fn noting(self, group: Group) -> Self {
        Self {
            noted: Some(group),
            ..self
        }
    }

    pub fn offer(
        self,
        Deduction {
            mut effect,
            rating,
            size,
            argument,
        }: Deduction,
        sink: &mut Sink,
    ) -> Flow {
        effect.sums.extend(self.noted.map(|group| group.sum));
        sink.offer(
            effect,
            Applied {
                from: Self {
                    rating: self.rating.max(rating),
                    ..self
                },
                size,
                argument,
            },
        )
    }
}

struct Applied {
    from: Derivation,
    size: usize,
    argument: Box<dyn Argument>,
}

impl Pattern for Applied {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        self.from.leftover.basis(position)
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.from.rating)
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
        self.from.noted.map(|_| side.to_owned())
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.from.leftover.nudge(story);
        self.from.leftover.tell(position, story);
        if let Some(group) = self.from.noted {
            go_on(
                story,
                format!(
                    "Treat them as a hidden cage of {}.{}",
                    group.left,
                    group.caution()
                ),
            );
        }
        self.argument.argue(position, effect, story);
    }
}
