//! A chain as a step: how it is offered, and what it shows.

use super::eureka::Eureka;
use super::graph::Graph;
use super::kind::{ChainKind, LONGEST};
use super::link::StrongLink;
use super::path::{Chain, Ending};
use super::story;
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Story};
use crate::technique::killer::Relation;
use crate::technique::{Analysis, Flow, GO_ON, Sink};
use crate::text::Text;

impl Graph<'_> {
    /// Offers the shortest chains in this graph.
    pub fn offer(&self, kind: &'static ChainKind, sink: &mut Sink) -> Flow {
        self.search(sink, kind.rating, |links, sink| {
            kind.offer(links, self.position, sink)
        })
    }
}

impl ChainKind {
    /// Offers the most that follows from `links`.
    pub fn offer(
        &'static self,
        links: Vec<StrongLink>,
        position: &Position,
        sink: &mut Sink,
    ) -> Flow {
        match Chain::conclude(self, links, position) {
            Some((effect, chain)) if chain.weight() <= LONGEST => sink.offer(effect, chain),
            _ => GO_ON,
        }
    }
}

impl Pattern for Chain {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        self.facts(position, Relation::basis)
    }

    fn premises(&self, position: &Position) -> Vec<Fact> {
        self.facts(position, Relation::premises)
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let analysis = Analysis::new(position);
        let mut line = Eureka::new(&analysis);
        for link in &self.links {
            line.link(link);
        }
        match self.ending {
            Ending::Loop => line.finish() + "-loop",
            Ending::Open | Ending::Proof => line.finish(),
        }
    }

    fn rating(&self) -> Option<Rating> {
        Some((self.kind.rating)(self.weight()))
    }

    fn size(&self) -> usize {
        self.weight()
    }

    fn name(&self) -> Option<Text> {
        match self.ending {
            Ending::Loop => Some((self.kind.loop_name)()),
            _ => self.special_kind().map(|(name, _)| name),
        }
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        story::explain(self, position, effect, story);
    }
}
