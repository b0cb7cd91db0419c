//! Blocked Combination: a combination is ruled out if it would take all the digits that a nearby cell or cage could use.

use super::group::{Fit, Fits};
use super::scope::Scope;
use crate::grid::{Candidates, Cell, Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story, notation};
use crate::technique::cost;
use crate::technique::local::combination_set::CombinationSet;
use crate::technique::local::phrases::{add_paragraph, no_way_out};
use crate::technique::{Analysis, Flow, GO_ON, Sink};
use crate::text::{self, Text, ToText};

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

impl ToText for Neighbor {
    fn to_text(&self) -> Text {
        match self {
            Self::Cell(cell) => cell.to_text(),
            Self::Cage(fit) => fit.group.to_text(),
        }
    }
}

display_in_tests!(Neighbor);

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
        let is_cell = matches!(self.neighbor, Neighbor::Cell(_));
        if story.is_new("blocked-combination") {
            story
                .frame(tr!("blocked-idea", is_cell, cage, neighbor))
                .paint(self.fit.group.sum.cells, Role::Focus)
                .paint(self.neighbor.cells(), Role::Base);
        }
        self.fit.present(position, Role::Focus, story);
        match self.neighbor {
            Neighbor::Cell(cell) => {
                let digits = text::or(position.digits(cell));
                story
                    .frame(tr!("can-only-be", cells = neighbor, digits).into_sentence())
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
            Neighbor::Cage(_) => Role::Base.tint(tr!("blocked-second-cage")),
        };
        let taker = Role::Focus.tint(match self.neighbor {
            Neighbor::Cell(_) => tr!("blocked-in-cage", ways),
            Neighbor::Cage(_) => tr!("blocked-in-first", ways),
        });
        let all = tr!("blocked-all", digits = text::or(digits));
        let needed = text::or(digits);
        let text = match house {
            Some(house) => tr!("blocked-uses-up", neighbor, needed, taker, all, house),
            None => tr!("blocked-takes", neighbor, needed, taker, all),
        };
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
    fn why_not_both(&self, position: &Position, digit: Digit) -> Text {
        let ours = position.spots(digit) & self.fit.group.open;
        let theirs = position.spots(digit) & self.neighbor.cells();
        let ours = text::or(ours);
        match self.neighbor {
            Neighbor::Cell(cell) => tr!("blocked-seen-by-cell", digit, ours, cell),
            Neighbor::Cage(_) => {
                tr!("blocked-seen-by-cage", digit, ours, theirs)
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
        self.fit.group.nudge(tr!("blocked-question"), story);
        self.present(position, story);
        let blocked = self.blocked(position);
        let mut unexplained = blocked;
        while let Some(first) = unexplained.iter().next() {
            let digits = self.responsible_digits(position, first);
            let alike = unexplained.filter(|way| digits.is_subset(way));
            self.explain_clash(position, alike, digits, story);
            unexplained = unexplained.without(alike);
        }
        let outcome = self.fit.outcome(|way| !self.blocks(position, way));
        story.conclude(
            tr!("blocked-out", ways = blocked.listed()).then(outcome),
            effect,
        );
    }
}
