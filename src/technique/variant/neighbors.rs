//! Under a negative rule, a cell keeps some digits out of its neighbors.

use super::partners::AT_A_GLANCE;
use super::phrases::{holds, show};
use crate::grid::{Candidates, Cell};
use crate::puzzle::Position;
use crate::rules::Source;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::analysis::Analysis;
use crate::technique::local::phrases::{any_of, group_by};
use crate::technique::sink::{Flow, GO_ON, Sink};

const FROM_MARKS: Rating = Rating(16);

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    if position.rules().setup().negatives.is_empty() {
        return GO_ON;
    }
    for cell in position
        .rules()
        .all_cells()
        .filter(|cell| !position.options(cell).is_empty())
    {
        let pairs = position
            .rules()
            .pairs_from(cell)
            .filter(|&(source, _)| source == Source::Neighbors);
        let options = position.options(cell);
        let unpartnered: Candidates = pairs
            .map(|(_, pair)| position.among(pair.cells[1], !pair.partners(options)))
            .collect();
        let rating = position.value(cell).map_or(FROM_MARKS, |_| AT_A_GLANCE);
        sink.offer(Effect::remove(unpartnered), Neighbors { cell, rating })?;
    }
    GO_ON
}

struct Neighbors {
    cell: Cell,
    rating: Rating,
}

impl Pattern for Neighbors {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::Cell(self.cell)]
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.rating)
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let cell = self.cell;
        story
            .nudge(tr!("neighbors-nudge", cell = Role::Base.cue(cell)))
            .paint(cell, Role::Base);
        show(
            position,
            cell,
            story.frame(holds(position, cell).into_sentence()),
        );
        story.gist(holds(position, cell).into_sentence());

        // Neighbors under the same rules share a sentence.
        let rules_of = |other| position.rules().neighbor_rule([cell, other]);
        for (alike, rule) in group_by(effect.remove.cells(), rules_of) {
            let lost =
                any_of((effect.remove & Candidates::of(alike, position.all_digits())).digits());
            let why = match position.value(cell) {
                Some(_) => tr!("neighbors-barred", lost),
                None => tr!("neighbors-would-empty", lost, cell),
            };
            let text = tr!("neighbors-beside", cells = Role::Target.cue(alike), rule).then(why);
            story.frame(text).paint(alike, Role::Target);
        }
        story.conclude("", effect);
    }
}
