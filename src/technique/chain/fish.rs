//! Almost fish: a few lines whose places for a digit fall into one group more than there are lines. Each line needs
//! the digit and each group can take it once, so just one group goes without.

use super::graph::Graph;
use super::link::{Node, StrongLinkReason};
use crate::grid::{Cells, Digit, Digits, Houses, words};
use crate::puzzle::Position;
use crate::step::Role;
use crate::technique::fish::each_base;
use crate::technique::{CandidateCounts, GO_ON, each_huddle};

/// An X-Wing or a Swordfish.
const LARGEST: usize = 3;
/// A line may have so many more spots than the fish has lines, for its share of a fin.
const MOST_EXTRA_SPOTS: usize = 2;
/// As many lines as pass through one box.
const MOST_FIN_LINES: usize = 3;

impl Graph<'_> {
    /// Links the groups of each almost fish.
    pub fn link_fish(&mut self) -> &mut Self {
        let position = self.analysis;
        let counts = position.get::<CandidateCounts>();
        for digit in Digits::ALL {
            for size in 2..=LARGEST {
                let sparse = counts.houses_up_to(size + MOST_EXTRA_SPOTS, digit);
                let most = size + MOST_FIN_LINES;
                let _ = each_base(
                    position.position,
                    digit,
                    sparse,
                    size,
                    most,
                    |lines, crossed| {
                        self.tie_fish(digit, lines, crossed);
                        GO_ON
                    },
                );
            }
        }
        self
    }

    /// Ties each way for as many of the `crossed` lines to hold all spots of `lines`, but for a fin in a line or a box.
    fn tie_fish(&mut self, digit: Digit, lines: Houses, crossed: Houses) {
        let position = self.analysis;
        let spots = position.position.spots_in(lines, digit);
        let mut tie = |covers| {
            let nodes =
                groups(position.position, spots, covers).map(|cells| Node::new(cells, digit));
            self.tie(StrongLinkReason::Fish { lines, covers }, nodes);
        };
        match crossed.len().saturating_sub(lines.len()) {
            0 => {}
            // Whichever line is taken for the fin, the groups are the same.
            1 => tie(crossed.iter().take(lines.len()).collect()),
            surplus => {
                let boxes_of = |line| {
                    position
                        .position
                        .houses_across(spots & position.position.cells(line))
                        & Houses::BOXES
                };
                let is_one = |boxes: Houses| boxes.has_at_most(1);
                let _ = each_huddle(crossed, surplus, boxes_of, is_one, |fin, _| {
                    tie(crossed - fin);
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

/// Presents an almost fish.
pub(super) fn introduce(
    position: &Position,
    lines: Houses,
    covers: Houses,
    digit: Digit,
) -> String {
    let spots = position.spots_in(lines, digit);
    format!(
        "{} each need {}. Their places for it fall into {} groups: {}.",
        Role::Base.cue(lines),
        digit.with_article(),
        words::number(lines.len() + 1),
        words::join(groups(position, spots, covers).map(words::or), "; ")
    )
}
