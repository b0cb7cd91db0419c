//! Multi-Coloring: two clusters of one digit, in which a color of one sees a color of the other.

use super::cluster::{Cluster, ColoringMode, opposite};
use super::color::ClusterColor;
use crate::grid::{Candidates, Cells};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost, picture};
use crate::text;

/// One pair is enough for a cluster here.
const FEWEST_MEMBERS: usize = 2;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let clusters = Cluster::all(analysis, ColoringMode::OneDigit, FEWEST_MEMBERS);
    for of_digit in clusters.chunk_by(|a, b| a.seed.digit == b.seed.digit) {
        if of_digit.len() < 2 {
            continue;
        }
        let rivals = of_digit
            .iter()
            .map(|cluster| cluster.rivals(analysis.position));
        let ends: Vec<_> = of_digit.iter().zip(rivals).collect();
        for (n, left) in ends.iter().enumerate() {
            for right in &ends[n + 1..] {
                find_bridges(left, right, analysis, sink)?;
            }
        }
    }
    GO_ON
}

/// A cluster, with the candidates that each of its colors rules out.
type BridgeEnd<'a> = (&'a Cluster, [Candidates; 2]);

/// Tries each color of one cluster against each color of the other.
fn find_bridges(left: &BridgeEnd, right: &BridgeEnd, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let ((left, left_rivals), (right, right_rivals)) = (left, right);
    for (left_color, right_color) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let clashing = left.colors[left_color] & right_rivals[right_color];
        let Some(near) = clashing.iter().next() else {
            continue;
        };
        let victims = left_rivals[opposite(left_color)] & right_rivals[opposite(right_color)];
        for victim in victims.iter() {
            sink.spend(cost::COLORING_STEP)?;
            let to_victim = |cluster: &Cluster, seeds, color| {
                let ends = position.rivals(victim) & cluster.colors[opposite(color)];
                cluster.path(analysis, seeds, ends)
            };
            let across = position.rivals(near) & right.colors[right_color];
            if let Some(left) = to_victim(left, near.into(), left_color)
                && let Some(right) = to_victim(right, across, right_color)
            {
                let victims = left.rivals(position)[1] & right.rivals(position)[1];
                sink.offer(Effect::remove(victims), Bridge([left, right]))?;
            }
        }
    }
    GO_ON
}

/// Two clusters whose seeds see each other, so that at least one has its second color true.
struct Bridge([Cluster; 2]);

impl Pattern for Bridge {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        self.0.iter().flat_map(Cluster::facts).collect()
    }

    fn size(&self) -> usize {
        self.0.iter().map(Cluster::len).sum()
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        text::join(self.0.iter().map(Cluster::notation), " + ")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let [left, right] = &self.0;
        let [color_a, color_b] = ClusterColor::FIRST;
        let [color_c, color_d] = ClusterColor::SECOND;
        let left_seed = left.seed.cell;
        let right_seed = right.seed.cell;
        let victims = effect.remove.cells();
        let seeds = Cells::of(left_seed) | right_seed;
        story
            .nudge(tr!("coloring-multi-nudge", seeds = Role::Focus.cue(seeds)))
            .paint(seeds, Role::Focus);
        left.explain_idea(tr!("coloring-multi-goal"), story);
        left.explain(ClusterColor::FIRST, story);
        right.explain(ClusterColor::SECOND, story);
        let how = position.rules().peer_relation(seeds);
        let frame = story.frame(tr!(
            "coloring-bridge",
            left_seed,
            right_seed,
            how,
            color_a,
            color_c,
            color_b,
            color_d
        ));
        frame.link(Link::weak(left.seed, right.seed));
        story.gist(tr!("coloring-multi-gist", color_b, color_d));
        let seen = |cluster: &Cluster| {
            let cells = cluster.colors[1].cells();
            text::or(cells.filter(|cell| position.peers(cell).intersects(victims)))
        };
        let named = Role::Target.cue(victims);
        let frame = story
            .frame(tr!(
                "coloring-sees-both",
                victims = named,
                color_b,
                left = seen(left),
                color_d,
                right = seen(right)
            ))
            .paint(victims, Role::Target);
        let ends = left.colors[1] | right.colors[1];
        picture::aim(frame, position, ends.iter(), effect.remove);
        story.conclude("", effect);
    }
}
