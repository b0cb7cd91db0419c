//! Multi-Coloring: two clusters of one digit, in which a color of one sees a color of the other.

use super::cluster::{Cluster, ColoringMode, opposite};
use super::color::ClusterColor;
use crate::grid::{Candidate, Candidates, Cells, words};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost, picture};

/// One pair is enough for a cluster here.
const FEWEST_MEMBERS: usize = 2;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let clusters = Cluster::all(analysis, ColoringMode::OneDigit, FEWEST_MEMBERS);
    for of_digit in clusters.chunk_by(|a, b| a.digit() == b.digit()) {
        if of_digit.len() < 2 {
            continue;
        }
        let with_rivals = |cluster| BridgeEnd::new(cluster, analysis.position);
        let ends: Vec<_> = of_digit.iter().map(with_rivals).collect();
        for (n, left) in ends.iter().enumerate() {
            for right in &ends[n + 1..] {
                find_bridges(left, right, analysis, sink)?;
            }
        }
    }
    GO_ON
}

/// Tries each color of one cluster against each color of the other.
fn find_bridges(left: &BridgeEnd, right: &BridgeEnd, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for (left_color, right_color) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let clashing = left.cluster.colors[left_color] & right.rivals[right_color];
        let Some(near) = clashing.iter().next() else {
            continue;
        };
        let victims = left.rivals[opposite(left_color)] & right.rivals[opposite(right_color)];
        for victim in victims.iter() {
            sink.spend(cost::COLORING_STEP)?;
            let across = position.rivals(near) & right.cluster.colors[right_color];
            let left_part = left.path(analysis, near.into(), opposite(left_color), victim);
            let right_part = right.path(analysis, across, opposite(right_color), victim);
            if let (Some(left), Some(right)) = (left_part, right_part) {
                let bridge = Bridge([left, right]);
                sink.offer(Effect::remove(bridge.victims(position)), bridge)?;
            }
        }
    }
    GO_ON
}

/// A cluster, with the candidates that each of its colors rules out.
struct BridgeEnd<'a> {
    cluster: &'a Cluster,
    rivals: [Candidates; 2],
}

impl<'a> BridgeEnd<'a> {
    fn new(cluster: &'a Cluster, position: &Position) -> Self {
        let rivals = cluster.rivals(position);
        Self { cluster, rivals }
    }

    /// The shortest part that leads from one of `seeds` to a member of `color` that rules out `victim`.
    fn path(
        &self,
        analysis: &Analysis,
        seeds: Candidates,
        color: usize,
        victim: Candidate,
    ) -> Option<Cluster> {
        let ends = analysis.position.rivals(victim) & self.cluster.colors[color];
        self.cluster.path(analysis, seeds, ends)
    }
}

/// Two clusters whose seeds see each other, so that at least one has its second color true.
struct Bridge([Cluster; 2]);

impl Bridge {
    fn victims(&self, position: &Position) -> Candidates {
        let [left, right] = &self.0;
        let [_, by_left] = left.rivals(position);
        let [_, by_right] = right.rivals(position);
        by_left & by_right
    }
}

impl Pattern for Bridge {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        self.0.iter().flat_map(Cluster::facts).collect()
    }

    fn size(&self) -> usize {
        self.0.iter().map(Cluster::len).sum()
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        words::join(self.0.iter().map(Cluster::notation), " + ")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let [left, right] = &self.0;
        let [color_a, color_b] = ClusterColor::FIRST;
        let [color_c, color_d] = ClusterColor::SECOND;
        let left_seed = left.seed().cell;
        let right_seed = right.seed().cell;
        let victims = effect.remove.cells();
        let seeds = Cells::of(left_seed) | right_seed;
        story
            .nudge(format!(
                "Color one digit twice, starting from each of {}. The two colorings meet there.",
                Role::Focus.cue(seeds)
            ))
            .paint(seeds, Role::Focus);
        left.explain_idea(
            "do it again elsewhere, and see how the two colorings limit each other",
            story,
        );
        left.explain(ClusterColor::FIRST, story);
        right.explain(ClusterColor::SECOND, story);
        let how = position.rules().peer_relation(seeds);
        let frame = story.frame(format!(
    "{left_seed} and {right_seed} are both {how}, so {color_a} and {color_c} cannot both be true. One of them is false, which makes its opposite true: {color_b} or {color_d}."
));
        frame.link(Link::weak(left.seed(), right.seed()));
        story.gist(format!("All of {color_b} is true, or all of {color_d} is."));
        let seen = |cluster: &Cluster| {
            let cells = cluster.colors[1].cells();
            words::or(cells.filter(|cell| position.peers(cell).intersects(victims)))
        };
        let named = Role::Target.cue(victims);
        let sees = words::agree(victims.len(), "sees", "each see");
        let frame = story
            .frame(format!(
                "{named} {sees} both of those colors: {color_b} in {}, and {color_d} in {}.",
                seen(left),
                seen(right)
            ))
            .paint(victims, Role::Target);
        let ends = left.colors[1] | right.colors[1];
        picture::aim(frame, position, ends.iter(), effect.remove);
        story.conclude("", effect);
    }
}
