//! For a player without marks: frames that show how the placed digits give the candidates that a step starts from.

use super::notes::Notes;
use crate::grid::Candidates;
use crate::step::{Fact, Role, Step, Story};
use crate::technique::{rule_out_cells, rule_out_digits};
use crate::text::{self, Text};

/// Scanning for more premises than this would be longer than the step.
const MOST_SCANNED: usize = 4;

/// Adds a frame for each premise that the notes do not show.
pub(super) fn scan(step: &Step, notes: &Notes, story: &mut Story) {
    let position = &step.position;
    let mut premises = step.premises();
    let is_scanned = |fact: Fact| {
        matches!(fact, Fact::Cell(_) | Fact::House(..)) && !fact.options(position).is_empty()
    };
    premises.retain(|&fact| is_scanned(fact) && !notes.show(fact, position));
    if premises.len() > MOST_SCANNED {
        let options: Candidates = premises.iter().map(|fact| fact.options(position)).collect();

        story.frame(tr!("scan-hard")).mark(options, Role::Focus);
        return;
    }
    for fact in premises {
        // A single's explanation does the same job, a frame at a time.
        let mut scan = Story::default();
        let left = fact.options(position);
        let result = match fact {
            Fact::Cell(cell) => {
                rule_out_digits(position, cell, &mut scan);
                text::or(left.digits())
            }
            Fact::House(house, digit) if left.cells() != position.empty_in(house) => {
                let question = tr!("scan-where", house = Role::Focus.cue(house), digit);
                scan.frame(question)
                    .paint(position.cells(house), Role::Focus);
                rule_out_cells(position, house, digit, &mut scan);
                text::or(left.cells())
            }
            _ => continue,
        };
        let mut whole = scan
            .frame(tr!("that-leaves", left = result))
            .mark(left, Role::Focus)
            .clone();
        whole.text = Text::join(scan.frames.iter().map(|frame| &frame.text), " ");
        *story.frame("") = whole;
    }
}
