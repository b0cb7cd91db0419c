//! Links through the sums of a killer: between two cells that make a total, and between the digits of a cage.

use super::graph::Graph;
use super::link::{Bond, Link, Node};
use crate::grid::{Digits, Position, words};
use crate::step::{Frame, Story};
use crate::technique::Analysis;
use crate::technique::killer::{KnownSums, LeftoverSums, Relation};

/// What it adds to a link's weight if its sum has first to be worked out.
const UNSEEN: u8 = 2;

/// About what it costs to work out the leftover sums.
pub(super) const LEFTOVER_EFFORT: u64 = 400_000;

impl Graph<'_> {
    /// Links the digits that go together in a known sum of two cells.
    pub fn link_partners(&mut self) -> &mut Self {
        self.each_known(Self::tie_partners)
    }

    /// Links the digits of each known cage by the combinations that it has left.
    pub fn link_combinations(&mut self) -> &mut Self {
        self.each_known(Self::tie_combinations)
    }

    /// Adds both kinds of link for the sums that the rule of 45 gives.
    pub fn link_leftovers(&mut self) -> &mut Self {
        for relation in &self.position.get::<LeftoverSums>().0 {
            self.tie_partners(relation);
            self.tie_combinations(relation);
        }
        self
    }

    fn each_known(&mut self, tie: fn(&mut Self, &Relation)) -> &mut Self {
        if self.position.is_killer() {
            self.position
                .get::<KnownSums>()
                .0
                .iter()
                .for_each(|relation| tie(self, relation));
        }
        self
    }

    /// Partners are both true or both false.
    fn tie_partners(&mut self, relation: &Relation) {
        let bond = Bond::Partners {
            cells: relation.cells(),
            weight: weigh(relation, 1),
        };
        for [a, b] in relation
            .partners(self.position)
            .into_iter()
            .map(|pair| pair.map(Node::from))
        {
            self.tie(bond, [a.opposite(), b]);
            self.tie(bond, [a, b.opposite()]);
        }
    }

    /// "It uses this digit" and "it does not" are linked in pairs, wherever each combination bears out one of the two.
    fn tie_combinations(&mut self, relation: &Relation) {
        let (position, cells) = (self.position, relation.cells());
        let bond = Bond::Combinations {
            cells,
            weight: weigh(relation, 2),
        };
        let optional = relation.ways().collect::<Digits>() - relation.required();
        let claims = |digits: Digits| {
            digits
                .iter()
                .map(|digit| Node::within(position, cells, digit))
                .flat_map(|node| [node, node.opposite()])
        };
        for a in claims(optional) {
            for b in claims(optional.after(a.digit)) {
                if relation
                    .ways()
                    .all(|way| a.holds_for(way) || b.holds_for(way))
                {
                    self.tie(bond, [a, b]);
                }
            }
        }
    }
}

fn weigh(relation: &Relation, known: u8) -> u8 {
    if relation.is_known() {
        known
    } else {
        known + UNSEEN
    }
}

impl Link {
    pub(super) fn relation(&self, position: &Analysis) -> Option<Relation> {
        Relation::over(position, self.bond.summed()?)
    }

    /// Why `on` follows through a sum, ready for "so …".
    pub(super) fn arithmetic(&self, relation: &Relation) -> String {
        let Self { off, on, bond, .. } = *self;
        match (bond, off.candidate(), on.candidate()) {
            (Bond::Partners { .. }, Some(from), Some(to)) => {
                let (sum, terms) = (relation.sum, relation.terms([from, to]));
                let (lead, verb) = if on.is_denial {
                    ("Without", "cannot be")
                } else {
                    ("With", "must be")
                };
                format!(
                    "{relation} needs {sum}. {lead} {} in {}, that {verb} {terms}",
                    from.digit, from.cell
                )
            }
            _ => {
                let lead = if off.is_denial { "With" } else { "Without" };
                let ways = relation.list(|way| !off.holds_for(way));
                let has = if on.is_denial {
                    format!("no {}", on.digit)
                } else {
                    on.digit.with_article()
                };
                format!(
                    "{lead} {}, {relation} can only be {ways}. It has {has}",
                    off.digit.with_article()
                )
            }
        }
    }
}

/// The frames that present each sum that `links` pass through, so that nothing interrupts the chain itself.
pub(super) fn preface(position: &Position, links: &[Link]) -> Vec<Frame> {
    let (position, mut shown, mut frames) = (Analysis::new(position), Vec::new(), Vec::new());
    for relation in links.iter().filter_map(|link| link.relation(&position)) {
        let cells = relation.cells();
        if !shown.contains(&cells) {
            let needs_ways = |link: &Link| {
                link.bond.summed() == Some(cells) && !matches!(link.bond, Bond::Partners { .. })
            };
            let mut story = Story::default();
            relation.present(&position, links.iter().any(needs_ways), &mut story);
            frames.extend(story.frames);
            shown.push(cells);
        }
    }
    if let Some(first) = frames.first() {
        let (sums, them) = (
            words::agree(shown.len(), "a sum", "some sums"),
            words::agree(shown.len(), "that", "those"),
        );
        let text =
            format!("The chain will pass through {sums}, so we look at {them} first.").into();
        frames.insert(
            0,
            Frame {
                text,
                ..first.clone()
            },
        );
    }
    frames
}
