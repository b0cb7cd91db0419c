//! A combination is out if it would leave a nearby cell or cage with nothing.

use super::groundwork::Scope;
use super::group::{Fit, Fits};
use crate::grid::{Candidates, Cell, Digits, Position, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) fn find(scope: Scope, position: &Analysis, sink: &mut Sink) -> Flow {
    let fits = position.get::<Fits>();
    for &fit in fits.0.iter().filter(|fit| fit.ways.len() > 1) {
        sink.spend(1_000 + 50 * fits.0.len() as u64)?;
        // The candidates that go if the cage uses their digit, wherever it puts it.
        let mut shadow = Candidates::NONE;
        for digit in fit.ways.possible() {
            let seen = position.common_peers(position.spots(digit) & fit.group.open);
            shadow[digit] = (position.spots(digit) & seen) - fit.group.open;
        }
        let shaded = shadow.cells();
        let cages = fits
            .0
            .iter()
            .filter(|other| other.group.open.intersects(shaded))
            .copied()
            .map(Neighbor::Cage);
        for neighbor in shaded.iter().map(Neighbor::Cell).chain(cages) {
            let block = Block {
                fit,
                neighbor,
                exposed: neighbor.exposed(position, &shadow),
            };
            if block.exposed.len() > 1 && fit.ways.iter().any(|way| block.blocks(position, way)) {
                scope.offer(
                    fit.keep(position, |way| !block.blocks(position, way)),
                    block,
                    sink,
                )?;
            }
        }
    }
    GO_ON
}

#[derive(Clone, Copy)]
enum Neighbor {
    Cell(Cell),
    Cage(Fit),
}

impl Neighbor {
    /// Its digits whose every spot lies in `shadow`.
    fn exposed(&self, position: &Position, shadow: &Candidates) -> Digits {
        match self {
            Self::Cell(cell) => shadow.in_cell(*cell),
            Self::Cage(Fit { group, ways }) => ways
                .possible()
                .filter(|digit| (position.spots(digit) & group.open).is_subset(shadow[digit])),
        }
    }
}

struct Block {
    fit: Fit,
    neighbor: Neighbor,
    /// The digits that the cage and its neighbor cannot both use.
    exposed: Digits,
}

impl Block {
    fn blocks(&self, position: &Position, way: Digits) -> bool {
        let taken = way & self.exposed;
        match self.neighbor {
            Neighbor::Cell(cell) => position.digits(cell).is_subset(taken),
            Neighbor::Cage(other) => other.ways.iter().all(|theirs| theirs.intersects(taken)),
        }
    }

    /// As few digits of a blocked way as still starve the neighbor.
    fn culprits(&self, position: &Position, way: Digits) -> Digits {
        way.iter().fold(way, |kept, digit| {
            if self.blocks(position, kept - digit) {
                kept - digit
            } else {
                kept
            }
        })
    }
}

impl Pattern for Block {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let neighbor = match self.neighbor {
            Neighbor::Cell(cell) => Fact::Cell(cell),
            Neighbor::Cage(other) => other.group.fact(),
        };
        vec![self.fit.group.fact(), neighbor]
    }

    fn rating(&self) -> Option<Rating> {
        let neighbor = if let Neighbor::Cage(other) = self.neighbor {
            2 + other.strain()
        } else {
            0
        };
        Some(Rating(28 + self.fit.strain() + neighbor))
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Fit { group, ways } = self.fit;
        group.nudge(
            "One of its combinations would take digits that a neighbor needs.",
            story,
        );
        self.fit.present(position, Role::Focus, story);
        let (need, cells) = match self.neighbor {
            Neighbor::Cell(cell) => {
                let text = format!(
                    "{} can only be {}.",
                    Role::Evidence.cue(cell),
                    words::or(position.digits(cell))
                );
                story.frame(text).paint(cell, Role::Evidence);
                (format!("{} needs", Role::Evidence.tint(cell)), cell.into())
            }
            Neighbor::Cage(other) => {
                other.present(position, Role::Evidence, story);
                (
                    format!(
                        "Every combination of {} has",
                        Role::Evidence.tint(other.group)
                    ),
                    other.group.open,
                )
            }
        };
        let mut blocked = ways.filter(|way| self.blocks(position, way));
        while let Some(first) = blocked.iter().next() {
            let digits = self.culprits(position, first);
            let (these, spots) = (
                blocked.filter(|way| digits.is_subset(way)),
                position.among(group.open | cells, digits),
            );
            let all = if digits.len() == 2 {
                "both"
            } else {
                "all of them"
            };
            let harm = match spots.cells().common_houses().first() {
                Some(house) => format!("use up {all} in {house}"),
                None => format!("rule {all} out there, however it is laid out"),
            };
            let text = format!(
                "{need} {}, but {} would {harm}.",
                words::or(digits),
                Role::Focus.tint(these)
            );
            story.frame(text).mark(spots, Role::Base);
            blocked = blocked.without(these);
        }
        let out = ways.filter(|way| self.blocks(position, way));
        let (they, outcome) = (
            words::agree(out.len(), "that combination", "those combinations"),
            self.fit.outcome(|way| !self.blocks(position, way)),
        );
        story.frame(format!("So {group} cannot use {they}. {outcome}"));
        story.conclude("", effect);
    }
}
