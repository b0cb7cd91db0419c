//! The parts of a fish, and the step that it makes.

use super::story;
use crate::grid::{Cells, Digit, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Story, notation};
use crate::technique::{Flow, GO_ON, Sink};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FishKind {
    /// Rows against columns.
    Plain,
    /// Rows against columns, with boxes on either side.
    Franken,
    /// Any houses.
    Mutant,
}

/// The most base houses in a fish: a jellyfish.
pub(super) const LARGEST: usize = 4;

/// The kinds of line that a base and its cover can be.
pub(super) const ORIENTATIONS: [(Houses, Houses); 2] = [
    (Houses::ROWS, Houses::COLUMNS),
    (Houses::COLUMNS, Houses::ROWS),
];

#[derive(Clone, Copy)]
pub(super) struct Fish {
    pub digit: Digit,
    /// Houses that each need the digit.
    pub base: Houses,
    /// As many houses as the base, which hold all its spots except the fins.
    pub cover: Houses,
    /// The spots of the base that lie in the cover and in one base house only.
    pub body: Cells,
    /// The other spots of the base.
    pub fins: Cells,
}

impl Fish {
    pub fn new(position: &Position, digit: Digit, base: Houses, cover: Houses) -> Self {
        let spots = position.spots_in(base, digit);
        let body = (spots & position.cells(cover)) - position.rules().overlap(base);
        Self {
            digit,
            base,
            cover,
            body,
            fins: spots - body,
        }
    }

    pub fn spots(&self) -> Cells {
        self.body | self.fins
    }

    pub fn kind(&self) -> FishKind {
        let fits = |boxes: Houses| {
            ORIENTATIONS.iter().any(|&(along, across)| {
                self.base.is_subset(along | boxes) && self.cover.is_subset(across | boxes)
            })
        };
        if fits(Houses::NONE) {
            FishKind::Plain
        } else if fits(Houses::BOXES) {
            FishKind::Franken
        } else {
            FishKind::Mutant
        }
    }

    pub fn is_sashimi(&self) -> bool {
        self.kind() == FishKind::Plain && !self.fins.is_empty() && !self.thin_houses().is_empty()
    }

    /// The base lines that have only one spot besides the fins.
    pub fn thin_houses(&self) -> Houses {
        let spots_in = |line| self.body.filter(|cell| cell.lines().contains(line));
        self.base.filter(|line| spots_in(line).len() == 1)
    }

    pub fn size_name(&self) -> Text {
        match self.base.len() {
            2 => tr!("technique-x-wing"),
            3 => tr!("technique-swordfish"),
            _ => tr!("technique-jellyfish"),
        }
    }

    /// The fins that lie in two base houses, where one digit would serve both.
    pub fn inner_fins(&self, position: &Position) -> Cells {
        self.fins & position.rules().overlap(self.base)
    }
}

/// Weights for a fish's size: fewer houses count most, then fewer fins, then fewer spots.
const HOUSE_WEIGHT: usize = 100;
const FIN_WEIGHT: usize = 10;

pub(super) fn offer(fish: Fish, position: &Position, sink: &mut Sink) -> Flow {
    // These cannot hold the digit, whether a fin does or not.
    let targets = position.spots_in(fish.cover, fish.digit) - position.cells(fish.base);
    let victims = targets & position.common_peers(fish.fins);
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

    fn name(&self) -> Option<Text> {
        let size = self.size_name();
        let has_fins = !self.fins.is_empty();
        let plain = match self.kind() {
            FishKind::Plain if self.is_sashimi() => return Some(tr!("fish-sashimi-name", size)),
            FishKind::Plain => size,
            FishKind::Franken => tr!("fish-franken-name", size),
            FishKind::Mutant => tr!("fish-mutant-name", size),
        };
        Some(if has_fins {
            tr!("fish-finned-name", fish = plain)
        } else {
            plain
        })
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
