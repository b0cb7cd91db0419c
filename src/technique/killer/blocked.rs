//! Blocked Combination: a combination is ruled out if it would take all the digits that a nearby cell or cage could use.

use std::fmt;

use super::group::{Fit, Fits};
use super::scope::Scope;
use crate::grid::{Candidates, Cell, Cells, Digit, Digits, words};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story, notation};
use crate::technique::cost;
use crate::technique::local::combination_set::CombinationSet;
use crate::technique::local::phrases::{add_paragraph, no_way_out};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// In tenths: the rating of a small cage that a cell blocks, and what a cage in place of the cell adds.
const BY_CELL: u8 = 28;
const BY_CAGE_EXTRA: u8 = 2;

pub(super) fn find(scope: Scope, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let fits = analysis.get::<Fits>();
    for &fit in fits.0.iter().filter(|fit| fit.ways.len() > 1) {
        sink.spend(cost::BLOCKED_CAGE + cost::BLOCKED_NEIGHBOR * fits.0.len() as u64)?;
        let at_risk = removed_if_used(position, &fit);
        let at_risk_cells = at_risk.cells();
        let cells = at_risk_cells.iter().map(Neighbor::Cell);
        let cages = fits
            .0
            .iter()
            .filter(|other| other.group.open.intersects(at_risk_cells))
            .map(|&other| Neighbor::Cage(other));
        for neighbor in cells.chain(cages) {
            let block = Block {
                fit,
                neighbor,
                contested: neighbor.contested(position, &at_risk),
            };
            if block.contested.len() > 1 && fit.ways.iter().any(|way| block.blocks(position, way)) {
                let effect = fit.keep(position, |way| !block.blocks(position, way));
                scope.offer(effect, block, sink)?;
            }
        }
    }
    GO_ON
}

/// The candidates that go if the cage uses their digit, wherever it puts it.
fn removed_if_used(position: &Position, fit: &Fit) -> Candidates {
    let mut at_risk = Candidates::NONE;
    for digit in fit.ways.possible() {
        let seen = position.common_peers(position.spots(digit) & fit.group.open);
        at_risk[digit] = (position.spots(digit) & seen) - fit.group.open;
    }
    at_risk
}

#[derive(Clone, Copy)]
enum Neighbor {
    Cell(Cell),
    Cage(Fit),
}

impl fmt::Display for Neighbor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Cage(fit) => fit.group.fmt(f),
        }
    }
}

impl Neighbor {
    /// Its empty cells.
    fn cells(&self) -> Cells {
        match self {
            Self::Cell(cell) => Cells::of(*cell),
            Self::Cage(fit) => fit.group.open,
        }
    }

    /// The digits that it would lose in all its cells, if the cage used them.
    fn contested(&self, position: &Position, at_risk: &Candidates) -> Digits {
        match self {
            Self::Cell(cell) => at_risk.in_cell(*cell),
            Self::Cage(Fit { group, ways }) => ways
                .possible()
                .filter(|digit| (position.spots(digit) & group.open).is_subset(at_risk[digit])),
        }
    }
}

struct Block {
    fit: Fit,
    neighbor: Neighbor,
    /// The digits that the cage and its neighbor cannot both use.
    contested: Digits,
}

impl Block {
    fn blocks(&self, position: &Position, way: Digits) -> bool {
        let taken = way & self.contested;
        match self.neighbor {
            Neighbor::Cell(cell) => position.digits(cell).is_subset(taken),
            Neighbor::Cage(other) => other.ways.iter().all(|theirs| theirs.intersects(taken)),
        }
    }

    /// The fewest digits of a blocked combination that still leave the neighbor nothing.
    fn responsible_digits(&self, position: &Position, way: Digits) -> Digits {
        let mut kept = way;
        for digit in way {
            if self.blocks(position, kept - digit) {
                kept.remove(digit);
            }
        }
        kept
    }

    fn blocked(&self, position: &Position) -> CombinationSet {
        self.fit.ways.filter(|way| self.blocks(position, way))
    }

    /// States the idea, then what the cage and its neighbor can be.
    fn present(&self, position: &Position, story: &mut Story) {
        let cage = Role::Focus.cue(self.fit.group);
        let neighbor = Role::Base.cue(self.neighbor);
        let something = match self.neighbor {
            Neighbor::Cell(_) => "a digit",
            Neighbor::Cage(_) => "a combination",
        };
        if story.is_new("blocked combination") {
            story
                .frame(format!("{cage} must leave {something} for {neighbor}."))
                .paint(self.fit.group.sum.cells, Role::Focus)
                .paint(self.neighbor.cells(), Role::Base);
        }
        self.fit.present(position, Role::Focus, story);
        match self.neighbor {
            Neighbor::Cell(cell) => {
                let digits = words::or(position.digits(cell));
                story
                    .frame(format!("{neighbor} can only be {digits}."))
                    .paint(cell, Role::Base);
            }
            Neighbor::Cage(other) => other.present(position, Role::Base, story),
        }
    }

    /// Shows that `ways`, which all have `digits`, leave the neighbor none of those.
    fn explain_clash(
        &self,
        position: &Position,
        ways: CombinationSet,
        digits: Digits,
        story: &mut Story,
    ) {
        let cells = self.fit.group.open | self.neighbor.cells();
        let spots = position.among(cells, digits);
        let houses = position.common_houses(spots.cells());
        let house = houses
            .iter()
            .min_by_key(|&house| (cells - position.cells(house)).len());

        let neighbor = match self.neighbor {
            Neighbor::Cell(cell) => Role::Base.tint(cell),
            Neighbor::Cage(_) => Role::Base.tint("the second cage"),
        };
        let first = if matches!(self.neighbor, Neighbor::Cell(_)) {
            "cage"
        } else {
            "first"
        };
        let taker = Role::Focus.tint(format_args!("{ways} in the {first}"));
        let all = match digits.len() {
            1 => format!("the {digits}"),
            2 => "both".to_owned(),
            count => format!("all {}", words::number(count)),
        };
        let harm = match house {
            Some(house) => format!("use up {all} in {house}"),
            None => format!("take {all} away"),
        };
        let text = format!(
            "{neighbor} needs {}, but {taker} would {harm}.",
            words::or(digits)
        );
        story.frame(text).mark(spots, Role::Base);

        match house {
            Some(house) if cells.is_subset(position.cells(house)) => {}
            Some(house) => {
                let outside = cells - position.cells(house);
                add_paragraph(story, no_way_out(position, outside, house, digits));
            }
            None => {
                for digit in digits {
                    add_paragraph(story, self.why_not_both(position, digit));
                }
            }
        }
    }

    /// Why the cage and its neighbor cannot both use `digit`, where no one house shows it.
    fn why_not_both(&self, position: &Position, digit: Digit) -> String {
        let ours = position.spots(digit) & self.fit.group.open;
        let theirs = position.spots(digit) & self.neighbor.cells();
        let source = format!("The {digit} would be in {}", words::or(ours));
        match self.neighbor {
            Neighbor::Cell(cell) => format!("{source}, which {cell} sees."),
            Neighbor::Cage(_) => {
                let places = words::agree(theirs.len(), "place", "places");
                format!(
                    "{source}, in sight of {theirs}, the other cage's only {places} for {}.",
                    digit.with_article()
                )
            }
        }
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
        let neighbor = match self.neighbor {
            Neighbor::Cell(_) => 0,
            Neighbor::Cage(other) => BY_CAGE_EXTRA + other.extra_rating(),
        };
        Some(Rating(BY_CELL + self.fit.extra_rating() + neighbor))
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let neighbor = match self.neighbor {
            Neighbor::Cell(cell) => notation::holding(position.digits(cell), cell),
            Neighbor::Cage(other) => other.notation(position),
        };
        let blocked = self.blocked(position).notation();
        format!(
            "{}, {blocked} blocked by {neighbor}",
            self.fit.notation(position)
        )
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.fit.group.nudge(
            "One of its combinations would take digits that a neighbor needs.",
            story,
        );
        self.present(position, story);
        let blocked = self.blocked(position);
        let mut unexplained = blocked;
        while let Some(first) = unexplained.iter().next() {
            let digits = self.responsible_digits(position, first);
            let alike = unexplained.filter(|way| digits.is_subset(way));
            self.explain_clash(position, alike, digits, story);
            unexplained = unexplained.without(alike);
        }
        let are = words::agree(blocked.len(), "is", "are");
        let outcome = self.fit.outcome(|way| !self.blocks(position, way));
        story.conclude(
            format!("So {} {are} out. {outcome}", blocked.listed()),
            effect,
        );
    }
}
