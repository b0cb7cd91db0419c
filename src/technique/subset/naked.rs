//! Naked subsets. If some cells of a house or cage have only as many digits as cells, they use those digits up.

use crate::grid::{Cells, Digits, words};
use crate::puzzle::Position;
use crate::rules::Unit;
use crate::step::{Effect, Fact, Pattern, Role, Story, notation};
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink, each_fitting_subset};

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
        let count = words::number(cells.len());
        let all = if cells.len() == 2 { "both" } else { "all" };
        let either = words::or(digits);
        let mut left = victims;
        for unit in shared {
            let rest = Role::Target.cue(format_args!("the rest of {unit}"));
            let text = if Some(unit) == shared.first() {
                format!("So {rest} cannot have {either}.")
            } else if left.intersects(unit.cells) {
                format!(
                    "The {count} cells are {all} in {unit} as well, so {rest} cannot have {either}."
                )
            } else {
                continue;
            };
            story.frame(text).paint(unit.cells - cells, Role::Target);
            left -= unit.cells;
        }
        if !left.is_empty() {
            let named = Role::Target.cue(left);
            let see = words::agree(left.len(), "sees", "see");
            story
                .frame(format!(
                    "{named} {see} each of the {count} cells, {}, and so cannot be {either}.",
                    position.rules().ways_to_see()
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
        let count = words::number(cells.len());
        let victims = effect.remove.cells();
        let units = position.rules().units_holding(cells);
        let shared = Vec::from_iter(units.filter(|unit| unit.cells.intersects(victims)));
        let home = shared.first().copied().unwrap_or(self.unit);
        let named = Role::Focus.cue(home);
        let these = Role::Focus.cue(cells);
        story
            .nudge(format!(
                "{count} cells in {named} must share the same {count} digits."
            ))
            .paint(home.cells, Role::Focus);
        story.open(format!(
            "Look at the candidates in {named}, where no digit may appear twice."
        ));
        let claim = match digits.pair() {
            Some((one, other)) => format!(
                "{these} can each be only {one} or {other}.\nIf one is {one}, the \
                 other is {other}. Either way, they use up both digits."
            ),
            None => format!(
                "{these} have no candidates but {digits}.\n{count} cells need \
                 {count} different digits, so they use up all {count}."
            ),
        };
        story
            .frame(claim)
            .clear()
            .highlight(position.among(cells, digits), Role::Focus);
        self.explain_victims(position, &shared, victims, story);
        story.conclude("", effect);
    }
}
