//! Links through an almost fish: a few lines whose spots for a digit fall into one more group than there are lines.
//! Each line needs the digit and each group can hold it only once, so exactly one group goes without it.

use super::graph::Graph;
use super::link::{Node, StrongLinkReason};
use crate::grid::{Cells, Digit, Digits, Houses};
use crate::puzzle::Position;
use crate::step::Role;
use crate::technique::fish::each_base;
use crate::technique::{CandidateCounts, GO_ON, each_fitting_subset};
use crate::text::{self, Text};

/// An X-Wing or a Swordfish.
const LARGEST: usize = 3;
/// A line may have this many more spots than the fish has lines, to allow for a fin.
const MOST_EXTRA_SPOTS: usize = 2;
/// As many lines as pass through one box.
const MOST_FIN_LINES: usize = 3;

impl Graph<'_> {
    /// Links the groups of each almost fish.
    pub fn link_fish(&mut self) -> &mut Self {
        let position = self.position;
        let counts = self.analysis.get::<CandidateCounts>();
        for digit in Digits::ALL {
            for size in 2..=LARGEST {
                let sparse = counts.houses_up_to(size + MOST_EXTRA_SPOTS, digit);
                let most = size + MOST_FIN_LINES;
                let link = |lines, crossed| {
                    self.link_fish_covers(digit, lines, crossed);
                    GO_ON
                };
                let _ = each_base(position, digit, sparse, size, most, link);
            }
        }
        self
    }

    /// Adds links for each choice of cover lines among `crossed` that leaves only a fin, in one line or one box.
    fn link_fish_covers(&mut self, digit: Digit, lines: Houses, crossed: Houses) {
        let position = self.position;
        let spots = position.spots_in(lines, digit);
        let mut link = |covers| {
            let nodes = groups(position, spots, covers).map(|cells| Node::new(cells, digit));
            self.add_group(StrongLinkReason::Fish { lines, covers }, nodes);
        };
        match crossed.len().saturating_sub(lines.len()) {
            0 => {}
            // Whichever line is taken for the fin, the groups are the same.
            1 => link(crossed.iter().take(lines.len()).collect()),
            surplus => {
                let boxes_of =
                    |line| position.houses_across(spots & position.cells(line)) & Houses::BOXES;
                let is_one = |boxes: Houses| boxes.has_at_most(1);
                let _ = each_fitting_subset(crossed, surplus, boxes_of, is_one, |fin, _| {
                    link(crossed - fin);
                    GO_ON
                });
            }
        }
    }
}

/// The spots in each of `covers`, and the rest.
fn groups(position: &Position, spots: Cells, covers: Houses) -> impl Iterator<Item = Cells> {
    covers
        .iter()
        .map(move |cover| spots & position.cells(cover))
        .chain([spots - position.cells(covers)])
}

/// A sentence that introduces an almost fish.
pub(super) fn introduce(position: &Position, lines: Houses, covers: Houses, digit: Digit) -> Text {
    let spots = position.spots_in(lines, digit);
    tr!(
        "link-fish-groups",
        lines = Role::Base.cue(lines),
        digit,
        count = lines.len() + 1,
        groups = Text::join(groups(position, spots, covers).map(text::or), "; ")
    )
}
