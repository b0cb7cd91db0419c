//! Links through the sums of a killer: between two cells that make a total, and between the digits of a cage.

use std::ops::BitAnd;

use super::graph::Graph;
use super::link::{Node, StrongLink, StrongLinkReason};
use super::phrases::{is, tinted};
use crate::grid::{Candidate, Digits};
use crate::puzzle::Position;
use crate::step::{Role, Story};
use crate::technique::Analysis;
use crate::technique::killer::{KnownSums, LeftoverSums, Relation};
use crate::text::{self, Text};

/// The weight of a link between two cells that make a total, and of one that needs a cage's combinations listed.
const PARTNERS_WEIGHT: u8 = 1;
const COMBINATIONS_WEIGHT: u8 = 2;
/// The extra weight of a link whose sum has to be worked out first.
const UNKNOWN_SUM_WEIGHT: u8 = 2;

impl Graph<'_> {
    /// Links the digits that go together in a known sum of two cells.
    pub fn link_partners(&mut self) -> &mut Self {
        self.each_known(Self::link_partners_of)
    }

    /// Links the digits of each known cage by the combinations that it has left.
    pub fn link_combinations(&mut self) -> &mut Self {
        self.each_known(Self::link_combinations_of)
    }

    /// Adds both kinds of link for the sums that the rule of 45 gives.
    pub fn link_leftovers(&mut self) -> &mut Self {
        for relation in &self.analysis.get::<LeftoverSums>().0 {
            self.link_partners_of(relation);
            self.link_combinations_of(relation);
        }
        self
    }

    fn each_known(&mut self, link: fn(&mut Self, &Relation)) -> &mut Self {
        for relation in &self.analysis.get::<KnownSums>().0 {
            link(self, relation);
        }
        self
    }

    /// Partners are both true or both false.
    fn link_partners_of(&mut self, relation: &Relation) {
        let reason = StrongLinkReason::Partners {
            cells: relation.cells(),
            weight: weigh(relation, PARTNERS_WEIGHT),
        };
        for pair in relation.partners(self.position) {
            let [one, other] = pair.map(Node::from);
            self.add_group(reason, [one.opposite(), other]);
            self.add_group(reason, [one, other.opposite()]);
        }
    }

    /// Strongly links two statements of the form "the cage uses this digit" or "it does not", if every combination
    /// makes at least one of them true.
    fn link_combinations_of(&mut self, relation: &Relation) {
        let position = self.position;
        let cells = relation.cells();
        let reason = StrongLinkReason::Combinations {
            cells,
            weight: weigh(relation, COMBINATIONS_WEIGHT),
        };
        let optional = relation.ways().collect::<Digits>() - relation.required();
        let uses = |digit| Node::within(position, cells, digit);
        for digit in optional {
            for one in [uses(digit), uses(digit).opposite()] {
                // What the combinations have, and lack, in common where `one` is false.
                let rest = || relation.ways().filter(|&way| !one.holds_for(way));
                let used = rest().fold(Digits::ALL, BitAnd::bitand);
                let unused = !rest().collect::<Digits>();
                for later in optional.after(digit) & (used | unused) {
                    let mut other = uses(later);
                    other.is_denial = unused.contains(later);
                    self.add_group(reason, [one, other]);
                }
            }
        }
    }
}

fn weigh(relation: &Relation, known: u8) -> u8 {
    if relation.is_known() {
        known
    } else {
        known + UNKNOWN_SUM_WEIGHT
    }
}

impl StrongLink {
    /// Why `on` follows through a sum.
    pub(super) fn arithmetic(&self, position: &Position, relation: &Relation) -> Text {
        match (self.reason, self.off.candidate(), self.on.candidate()) {
            (StrongLinkReason::Partners { .. }, Some(from), Some(to)) => {
                self.by_partners(&relation.statement(position), from, to)
            }
            _ => self.by_combinations(relation),
        }
    }

    fn by_partners(&self, statement: &Text, from: Candidate, to: Candidate) -> Text {
        let result = tinted(self.on);
        if self.on.is_denial {
            let wanted = to.digit.with_article();
            let needed = from.digit.with_article();
            tr!(
                "link-partner-denied",
                statement,
                wanted,
                to = to.cell,
                needed,
                from = from.cell,
                result
            )
        } else {
            tr!("link-partner", statement, from, result)
        }
    }

    fn by_combinations(&self, relation: &Relation) -> Text {
        let Self { off, on, .. } = *self;
        let ways: Vec<_> = relation.ways().filter(|&way| !off.holds_for(way)).collect();
        let listed = text::or(ways.iter().map(|&way| text::join(way, "+")));
        let premise = if off.is_denial {
            tr!("link-with-digit", digit = off.digit)
        } else {
            tr!("link-without-digit", digit = off.digit)
        };
        let (digit, count) = (on.digit, ways.len());
        let result = if on.is_denial {
            tr!(
                "link-ways-lack",
                count,
                digit,
                result = Role::Off.tint(is(on))
            )
        } else {
            tr!(
                "link-ways-have",
                count,
                digit,
                places = Role::On.tint(text::or(on.cells))
            )
        };
        tr!("link-ways", premise, relation, listed).then(result)
    }
}

/// Introduces each sum that `links` pass through, ahead of the chain, so that nothing interrupts the chain itself.
pub(super) fn preface(analysis: &Analysis, links: &[StrongLink], story: &mut Story) {
    let position = analysis.position;
    let mut shown = Vec::new();
    let mut presented = Vec::new();
    for relation in links.iter().filter_map(|link| link.relation(analysis)) {
        let cells = relation.cells();
        if shown.contains(&cells) {
            continue;
        }
        shown.push(cells);
        let needs_ways = |link: &StrongLink| {
            link.reason.summed() == Some(cells)
                && !matches!(link.reason, StrongLinkReason::Partners { .. })
        };
        // A story of its own, so that its picture starts clean.
        let mut aside = Story::default();
        if links.iter().any(needs_ways) {
            relation.present_ways(position, &mut aside);
        } else {
            relation.present_total(position, &mut aside);
        }
        if !aside.frames.is_empty() {
            presented.push(aside);
        }
    }
    if let Some(idea) = story.frames.last_mut()
        && !presented.is_empty()
    {
        let notice = tr!("link-first-sums", count = presented.len());
        idea.text = idea.text.clone().line(notice);
    }
    for aside in presented {
        story.append(aside);
    }
}
