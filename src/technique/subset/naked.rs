//! Naked subsets. If some cells of a house or cage have only as many digits as cells, they use those digits up.

use crate::grid::{Cells, Digits};
use crate::puzzle::Position;
use crate::rules::Unit;
use crate::step::{Effect, Fact, Pattern, Role, Story, notation};
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink, each_fitting_subset};
use crate::text;

pub(super) fn find<const SIZE: usize>(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let small = analysis.get::<CandidateCounts>().cells_up_to(SIZE);
    for &unit in position.rules().units() {
        let members = small & unit.cells;
        if members.has_at_most(SIZE - 1) {
            continue;
        }
        let digits_of = |cell| position.digits(cell);
        let fits = |digits: Digits| digits.len() <= SIZE;
        each_fitting_subset(members, SIZE, digits_of, fits, |cells, digits| {
            let victims = position.common_peers(cells) & position.spots_of(digits);
            if digits.len() < SIZE || victims.is_empty() {
                return GO_ON;
            }
            let naked = Naked {
                unit,
                cells,
                digits,
            };
            sink.offer(Effect::remove(position.among(victims, digits)), naked)
        })?;
    }
    GO_ON
}

struct Naked {
    unit: Unit,
    cells: Cells,
    digits: Digits,
}

impl Naked {
    /// Explains the removals in each of the `shared` units, then those that lie in none of them.
    fn explain_victims(
        &self,
        position: &Position,
        shared: &[Unit],
        victims: Cells,
        story: &mut Story,
    ) {
        let Self { cells, digits, .. } = *self;
        let count = cells.len();

        let either = text::or(digits);
        let mut left = victims;
        for unit in shared {
            let text = if Some(unit) == shared.first() {
                tr!("naked-clears", unit, either)
            } else if left.intersects(unit.cells) {
                tr!("naked-clears-too", count, unit, either)
            } else {
                continue;
            };
            story.frame(text).paint(unit.cells - cells, Role::Target);
            left -= unit.cells;
        }
        if !left.is_empty() {
            let named = Role::Target.cue(left);
            story
                .frame(tr!(
                    "naked-seen",
                    left = named,
                    count,
                    how = position.rules().ways_to_see(),
                    either
                ))
                .paint(left, Role::Target);
        }
    }
}

impl Pattern for Naked {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_cells(self.cells)
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        notation::holding(self.digits, self.cells)
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { cells, digits, .. } = *self;
        let count = cells.len();
        let victims = effect.remove.cells();
        let units = position.rules().units_holding(cells);
        let shared = Vec::from_iter(units.filter(|unit| unit.cells.intersects(victims)));
        let home = shared.first().copied().unwrap_or(self.unit);
        let named = Role::Focus.cue(home);
        let these = Role::Focus.cue(cells);
        story
            .nudge(tr!("naked-nudge", count, home = named))
            .paint(home.cells, Role::Focus);
        story.open(tr!("naked-look", home = named));
        let claim = match digits.pair() {
            Some((one, other)) => tr!("naked-pair", these, one, other),
            None => tr!("naked-larger", these, digits, count),
        };
        story
            .frame(claim)
            .clear()
            .highlight(position.among(cells, digits), Role::Focus);
        self.explain_victims(position, &shared, victims, story);
        story.conclude("", effect);
    }
}
