//! Checks the flags for printing, and prepares each puzzle for the pages.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::args::{Inputs, PrintArgs, Target};
use super::error::UsageError;
use super::output::{Answer, OutputMode, Section};
use crate::print::{OutputFormat, PreparedPuzzle, PrintOptions};
use crate::puzzle::Puzzle;
use crate::technique::Cancel;

/// Checks that the flags for printing suit the format.
pub(super) fn check(target: Option<Target>, args: &PrintArgs) -> Result<(), UsageError> {
    let is_to_terminal = args.output.is_none() && io::stdout().is_terminal();
    match (target, args.first_given()) {
        (Some(Target::Pages(OutputFormat::Pdf)), _) if is_to_terminal => {
            Err(UsageError::PdfToTerminal)
        }
        (Some(Target::Pages(_)), _) | (_, None) => Ok(()),
        (_, Some(flag)) => Err(UsageError::PrintFlagWithoutPages(flag)),
    }
}

/// Checks that the output file is not one of the inputs.
pub(super) fn check_inputs_are_kept(
    inputs: &Inputs,
    output: Option<&Path>,
) -> Result<(), UsageError> {
    let Some(output) = output.filter(|output| output.is_file()) else {
        return Ok(());
    };
    let is_output = |input| Path::new(input).canonicalize().ok() == output.canonicalize().ok();
    if inputs.inputs.iter().any(is_output) {
        return Err(UsageError::OutputIsInput(output.into()));
    }
    Ok(())
}

/// The mode for errors while a document is written. In JSON they would go to standard output, in the middle of the
/// document.
pub(super) const MODE: OutputMode = OutputMode::Plain;

pub(super) fn prepare(puzzle: &Puzzle, options: PrintOptions) -> Answer {
    let prepared = PreparedPuzzle::new(puzzle, options, &Cancel::default());
    let progress = puzzle.progress_or_default();
    let marks = progress.candidates.or(progress.notes).or(progress.corners);
    let loses_marks = marks.is_some() && !options.has_marks && puzzle.sukaku.is_none();
    let reminder = loses_marks.then(|| tr!("print-marks-reminder"));
    Answer {
        message: prepared.warning().or(reminder),
        part: Some(Section::Puzzle(Box::new(prepared))),
        ..Answer::default()
    }
}
