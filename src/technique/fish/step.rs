//! A fish as a step: its effect, basis, name and notation.

use super::pattern::{Fish, FishKind};
use super::story;
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Story, notation};
use crate::technique::{Flow, GO_ON, Sink};

/// Weights for a fish's size: fewer houses count most, then fewer fins, then fewer spots.
const HOUSE_WEIGHT: usize = 100;
const FIN_WEIGHT: usize = 10;

pub(super) fn offer(fish: Fish, position: &Position, sink: &mut Sink) -> Flow {
    let victims = fish.targets(position) & position.spots(fish.digit);
    let has_only_fins = |house| !fish.body.intersects(position.cells(house));
    if victims.is_empty() || fish.base.iter().any(has_only_fins) {
        return GO_ON;
    }
    sink.offer(Effect::remove(position.among(victims, fish.digit)), fish)
}

impl Pattern for Fish {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_houses(self.base, self.digit)
    }

    fn size(&self) -> usize {
        self.base.len() * HOUSE_WEIGHT + self.fins.len() * FIN_WEIGHT + self.body.len()
    }

    fn name(&self) -> Option<String> {
        let fins = if self.fins.is_empty() { "" } else { "Finned " };
        let (fins, kind) = match self.kind() {
            FishKind::Plain if self.is_sashimi() => ("Sashimi ", ""),
            FishKind::Plain => (fins, ""),
            FishKind::Franken => (fins, "Franken "),
            FishKind::Mutant => (fins, "Mutant "),
        };
        Some(format!("{fins}{kind}{}", self.size_name()))
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let base = notation::houses(self.base);
        let cover = notation::houses(self.cover);
        let mut line = format!("{} {base}\\{cover}", self.digit);
        // The forums call an inner fin an endo fin.
        let inner = self.inner_fins(position);
        for (prefix, fins) in [("f", self.fins - inner), ("ef", inner)] {
            for block in notation::cells(fins).split_terminator(',') {
                line += &format!(" {prefix}{block}");
            }
        }
        line
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        story::explain(self, position, effect, story);
    }
}
