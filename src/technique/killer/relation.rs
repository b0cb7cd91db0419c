//! The sums that a chain can pass through, and how its story presents one.

use super::group::{Fit, Group, Groups};
use super::innies_outies::Leftovers;
use crate::grid::{Candidate, Cells, Digits};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::Leftover;
use crate::step::{Fact, Role, Story};
use crate::technique::local::rule_of_45::RuleOf45;
use crate::technique::{Analysis, Derived};
use crate::text::{Text, ToText};

/// A chain works out no leftover of more cells than this.
const LARGEST_LEFTOVER: usize = 4;

/// A sum over two or more empty cells. Shown by its name, if it is a cage or a hidden cage.
#[derive(Clone, Copy)]
pub(in crate::technique) struct Relation {
    pub sum: Sum,
    /// Its combinations, unless it is a difference.
    fit: Option<Fit>,
    /// Where it comes from, if the player has yet to see it.
    leftover: Option<Leftover>,
}

impl Relation {
    fn new(position: &Position, group: Group, leftover: Option<Leftover>) -> Self {
        Self {
            sum: group.remainder(),
            fit: Some(Fit {
                group,
                ways: group.fitting(position),
            }),
            leftover,
        }
    }

    /// The relation whose empty cells are `cells`.
    pub fn over(analysis: &Analysis, cells: Cells) -> Option<Self> {
        let find = |all: &[Self]| {
            all.iter()
                .find(|relation| relation.cells() == cells)
                .copied()
        };
        find(&analysis.get::<KnownSums>().0).or_else(|| find(&analysis.get::<LeftoverSums>().0))
    }

    pub fn cells(&self) -> Cells {
        self.sum.span()
    }

    pub fn is_known(&self) -> bool {
        self.leftover.is_none()
    }

    /// The combinations that fit. None where digits may repeat.
    pub fn ways(&self) -> impl Iterator<Item = Digits> + use<> {
        self.fit.map(|fit| fit.ways).unwrap_or_default().iter()
    }

    /// The digits that every combination has.
    pub fn required(&self) -> Digits {
        self.fit.map_or(Digits::NONE, |fit| fit.ways.required())
    }

    /// If it has two cells, the pairs of candidates that make its total.
    pub fn partners(&self, position: &Position) -> Vec<[Candidate; 2]> {
        let Some((one, other)) = self.cells().pair() else {
            return Vec::new();
        };
        let mut pairs = Vec::new();
        for digit in position.digits(one) {
            let first = Candidate::new(one, digit);
            for partner in position.digits(other) {
                let second = Candidate::new(other, partner);
                if self.sum.term(first) + self.sum.term(second) == self.sum.total {
                    pairs.push([first, second]);
                }
            }
        }
        pairs
    }

    /// Is it printed on the grid?
    pub fn is_cage(&self) -> bool {
        self.fit.is_some_and(|fit| fit.group.cage.is_some())
    }

    /// "The 9 cage at r9c3 needs r9c3 + r9c4 = 9"
    pub fn statement(&self, position: &Position) -> Text {
        if self.is_cage() {
            tr!("relation-cage", cage = self, sum = self.sum)
        } else if self.is_known() {
            tr!("relation-known", sum = self.sum)
        } else {
            tr!(
                "relation-rule",
                total = position.size().total(),
                sum = self.sum
            )
        }
    }

    pub fn basis(&self, position: &Position) -> Vec<Fact> {
        match self.leftover {
            Some(leftover) => RuleOf45::new(leftover, position).basis(position),
            None => self.fit.iter().map(|fit| fit.group.fact()).collect(),
        }
    }

    /// The sum itself, in place of the houses and cages that give it.
    pub fn premises(&self, position: &Position) -> Vec<Fact> {
        match self.leftover {
            Some(leftover) => vec![Fact::Sum(leftover.sum())],
            None => self.basis(position),
        }
    }

    /// Adds frames that work out the total of its empty cells, unless [`Relation::statement`] says all there is to say.
    pub fn present_total(&self, position: &Position, story: &mut Story) {
        if let Some(leftover) = self.leftover {
            RuleOf45::new(leftover, position).explain(position, story);
        } else if let Some(Fit { group, .. }) = self.fit
            && group.sum.cells != group.open
        {
            group.introduce(position, Role::Base, story);
        }
    }

    /// Shows where the sum comes from, and its combinations.
    pub fn present_ways(&self, position: &Position, story: &mut Story) {
        let Some(Fit { group, ways }) = self.fit else {
            return;
        };
        if let Some(leftover) = self.leftover {
            RuleOf45::new(leftover, position).explain(position, story);
            group.list(position, ways, group.short_name(), story);
        } else {
            group.present(position, ways, Role::Base, story);
        }
    }
}

impl ToText for Relation {
    fn to_text(&self) -> Text {
        match self.fit {
            Some(fit) => fit.group.to_text(),
            None => self.sum.formula().into(),
        }
    }
}

display_in_tests!(Relation);

/// The cages, and the hidden cages found so far.
pub(in crate::technique) struct KnownSums(pub Vec<Relation>);

impl Derived for KnownSums {
    fn derive(analysis: &Analysis) -> Self {
        let groups = analysis.get::<Groups>();
        let open = groups.0.iter().filter(|group| group.open.len() > 1);
        Self(
            open.map(|&group| Relation::new(analysis.position, group, None))
                .collect(),
        )
    }
}

/// Small sums that the rule of 45 gives, and that the player has yet to see. No two have the same cells.
pub(in crate::technique) struct LeftoverSums(pub Vec<Relation>);

impl Derived for LeftoverSums {
    fn derive(analysis: &Analysis) -> Self {
        let position = analysis.position;
        let groups = analysis.get::<Groups>();
        let leftovers = analysis.get::<Leftovers>();
        let mut all = Vec::<Relation>::new();
        for cached in (2..=LARGEST_LEFTOVER).flat_map(|size| leftovers.of_size(position, size)) {
            let leftover = cached.leftover;
            let sum = leftover.sum();
            let cells = leftover.cells();
            let relation = match Group::hidden(position, sum) {
                Some(group) if group.distinct || cells.len() == 2 => {
                    Relation::new(position, group, Some(leftover))
                }
                None if cells.len() == 2 => Relation {
                    sum,
                    fit: None,
                    leftover: Some(leftover),
                },
                _ => continue,
            };
            if !groups.knows(cells) && all.iter().all(|known| known.cells() != cells) {
                all.push(relation);
            }
        }
        Self(all)
    }
}
