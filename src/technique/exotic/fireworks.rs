//! Fireworks: a row and a column cross in a box, and outside it each has one spot for a digit.
//!
//! The box can hold the digit only once, so it can serve both lines only at their crossing, the *corner*. So the digit
//! is in the corner or in one of those two spots, the *wings*.

use crate::grid::{Candidates, Cell, Cells, Digit, Digits, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Role, Story, notation};
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};
use crate::text::{self, Text};

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    sink.spend(cost::FIREWORKS_SEARCH)?;
    let corners = position.empty().iter();
    let fireworks = Vec::from_iter(corners.flat_map(|corner| Firework::at(corner, position)));
    for (place, &firework) in fireworks.iter().enumerate() {
        if firework.digits.len() == 3 {
            FireworkSet(vec![firework]).offer(position, sink)?;
        }
        for &other in &fireworks[place + 1..] {
            if firework.makes_a_quadruple_with(other) {
                FireworkSet(vec![firework, other]).offer(position, sink)?;
            }
        }
    }
    GO_ON
}

/// Each of `digits` is in the corner or in a wing.
#[derive(Clone, Copy)]
struct Firework {
    corner: Cell,
    wings: Cells,
    digits: Digits,
}

impl Firework {
    /// The fireworks at `corner` that have two or more digits.
    fn at(corner: Cell, position: &Position) -> impl Iterator<Item = Self> {
        let digits = position.digits(corner).iter();
        digits.filter_map(move |leader| Self::led_by(leader, corner, position))
    }

    /// The firework whose wings are the spots of `leader`. So that each is found once, `leader` has to be its lowest
    /// digit with a spot in both wings.
    fn led_by(leader: Digit, corner: Cell, position: &Position) -> Option<Self> {
        let block = position.cells(position.box_of(corner));
        let outside = |digit| position.spots_in(corner.lines(), digit) - block;
        let wings = outside(leader);
        let in_row = wings & position.cells(corner.row());
        if wings.len() != 2 || in_row.len() != 1 {
            return None;
        }
        let digits = position
            .digits(corner)
            .filter(|digit| outside(digit).is_subset(wings));
        let lowest = digits.iter().find(|&digit| outside(digit) == wings);
        (digits.len() > 1 && lowest == Some(leader)).then_some(Self {
            corner,
            wings,
            digits,
        })
    }

    /// Do they have the same wings, and two digits each with none in common?
    fn makes_a_quadruple_with(self, other: Self) -> bool {
        self.wings == other.wings
            && self.digits.len() == 2
            && other.digits.len() == 2
            && !self.digits.intersects(other.digits)
    }

    fn cells(self) -> Cells {
        self.wings | self.corner
    }

    fn explain(self, position: &Position, role: Role, story: &mut Story) {
        let (corner, wings, digits) = (self.corner, self.wings, self.digits);
        let lines = corner.lines();
        let block = position.box_of(corner);
        let noun = block.kind().noun();
        story
            .frame(tr!(
                "fireworks-cross",
                lines = Role::Base.cue(lines),
                corner,
                block,
                noun,
                digits = role.cue(digits),
                wings = Role::Focus.cue(wings)
            ))
            .clear()
            .paint(position.cells(lines), Role::Base)
            .paint(wings, Role::Focus)
            .mark(position.among(lines, digits), role);
        story
            .frame(tr!(
                "fireworks-corner",
                block,
                noun,
                corner = Role::Focus.tint(corner)
            ))
            .paint(corner, Role::Focus);
        story.frame(tr!(
            "fireworks-places",
            digits,
            cells = text::or(self.cells())
        ));
    }
}

/// Fireworks that have as many digits as cells: three from one corner, or two from each of two opposite corners.
struct FireworkSet(Vec<Firework>);

impl FireworkSet {
    fn offer(self, position: &Position, sink: &mut Sink) -> Flow {
        let own = |firework: &Firework| Candidates::of(firework.cells(), firework.digits);
        let kept: Candidates = self.0.iter().map(own).collect();
        let victims = position.candidates_in(kept.cells()) - kept;
        sink.offer(Effect::remove(victims), self)
    }
}

impl Pattern for FireworkSet {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let mut facts = Vec::new();
        for firework in &self.0 {
            for digit in firework.digits {
                facts.extend(Fact::of_houses(firework.corner.lines(), digit));
            }
        }
        facts
    }

    fn size(&self) -> usize {
        self.0.len()
    }

    fn name(&self) -> Option<Text> {
        Some(tr!("fireworks-name", count = self.0.len()))
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let describe = |firework: &Firework| notation::holding(firework.digits, firework.cells());
        text::join(self.0.iter().map(describe), " + ")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let lines: Houses = self
            .0
            .iter()
            .map(|firework| firework.corner.lines())
            .collect();
        let cells: Cells = self.0.iter().map(|firework| firework.cells()).collect();
        story
            .nudge(tr!("fireworks-nudge", lines = Role::Base.cue(lines)))
            .paint(position.cells(lines), Role::Base);
        let count = cells.len();
        let digits: Digits = self.0.iter().map(|firework| firework.digits).collect();
        story
            .frame(tr!("fireworks-idea", digits, count))
            .paint(cells, Role::Focus);
        for (firework, role) in self.0.iter().zip([Role::Second, Role::Fin]) {
            firework.explain(position, role, story);
        }
        let reason = tr!("fireworks-reason", count, cells);
        story.conclude(reason, effect).paint(cells, Role::Focus);
    }
}
