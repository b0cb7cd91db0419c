//! A whole solution as text that could be posted: a heading for each digit that takes work, and the singles in a list.

use super::output::OutputMode;
use super::step_output;
use crate::plan::{Passage, PresentedStep, Walkthrough};
use crate::text::{self, Text};

/// A list of singles is broken into lines of this many.
const SINGLES_A_LINE: usize = 9;

/// `note` says why it stops short, if it does.
pub(super) fn text(walkthrough: &Walkthrough, note: Option<&Text>, mode: OutputMode) -> String {
    let steps = &walkthrough.steps;
    // Singles are not numbered, so the numbers count only the steps that take work.
    let number = |index: usize| walkthrough.work_up_to(index);
    let mut paragraphs = Vec::new();
    for passage in walkthrough.passages() {
        match passage {
            Passage::Singles(indices) => paragraphs.push(singles(&steps[indices])),
            Passage::Digit(indices) => {
                let heading = format!("== {} ==", walkthrough.goal(&indices));
                paragraphs.push(step_output::heading(heading, mode));
                for index in indices {
                    let presented = &steps[index];
                    paragraphs.push(if presented.step.technique.is_routine {
                        tr!("walkthrough-leaves-single")
                            .then(presented.notation())
                            .into()
                    } else {
                        step_output::text(
                            presented,
                            Some(number(index)),
                            presented.needs_notation(),
                            mode,
                        )
                    });
                }
            }
        }
    }
    paragraphs.push(String::from(match (note, walkthrough.crux()) {
        (Some(note), _) => note.clone().into_sentence(),
        (None, None) => tr!("walkthrough-by-singles"),
        (None, Some(crux)) => tr!(
            "walkthrough-solved",
            count = number(steps.len() - 1),
            number = number(crux),
            name = steps[crux].step.title()
        ),
    }));
    paragraphs.join("\n\n")
}

fn singles(steps: &[PresentedStep]) -> String {
    let line = |steps: &[PresentedStep]| text::join(steps.iter().filter_map(placement), ", ");
    let label = tr!("walkthrough-singles", count = steps.len());
    let lines = text::join(steps.chunks(SINGLES_A_LINE).map(line), ",\n   ");
    format!("{label}:\n   {lines}")
}

fn placement(presented: &PresentedStep) -> Option<String> {
    let placed = presented.step.effect.place?;
    Some(format!("{}={}", placed.cell, placed.digit))
}
