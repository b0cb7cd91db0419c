//! Output that is one document for all the puzzles: pages to print, or a web page of walkthroughs.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::args::{Inputs, PrintArgs, Target};
use super::output::{Answer, Output, Section, Status};
use super::output_mode::OutputMode;
use crate::grid::words;
use crate::print::{OutputFormat, PreparedPuzzle, PrintOptions, Printout};
use crate::puzzle::Puzzle;
use crate::technique::Cancel;

/// The error is a sentence on what is wrong with the call.
pub(super) fn check(target: Option<Target>, args: &PrintArgs) -> Result<(), String> {
    let Some(Target::Pages(medium)) = target else {
        return match args.first_given() {
            Some(flag) => Err(format!("{flag} needs --to pdf or --to svg")),
            None => Ok(()),
        };
    };
    if medium == OutputFormat::Pdf && args.output.is_none() && io::stdout().is_terminal() {
        return Err("a terminal cannot show a PDF; add --output puzzles.pdf".to_owned());
    }
    Ok(())
}

/// The error is a sentence that says so, if the output would replace one of the inputs.
pub(super) fn check_inputs_are_kept(inputs: &Inputs, output: Option<&Path>) -> Result<(), String> {
    let Some(output) = output.filter(|output| output.is_file()) else {
        return Ok(());
    };
    let is_output = |input| Path::new(input).canonicalize().ok() == output.canonicalize().ok();
    if inputs.inputs.iter().any(is_output) {
        let name = words::plain(&output.to_string_lossy());
        return Err(format!(
            "cannot write {name}: it is an input; choose another name"
        ));
    }
    Ok(())
}

/// An error in JSON would land in the middle of the document.
pub(super) const MODE: OutputMode = OutputMode::Plain;

pub(super) fn entry(puzzle: &Puzzle, options: PrintOptions) -> Answer {
    let entry = PreparedPuzzle::new(puzzle, options, &Cancel::default());
    let has_marks = puzzle.progress.as_deref().is_some_and(|progress| {
        progress
            .candidates
            .or(progress.notes)
            .or(progress.corners)
            .is_some()
    });
    let loses_marks = has_marks && !options.has_marks && puzzle.sukaku.is_none();
    let reminder = loses_marks.then(|| "marks are printed only with --marks".to_owned());
    Answer {
        message: entry.warning().or(reminder),
        part: Some(Section::PreparedPuzzle(Box::new(entry))),
        ..Answer::default()
    }
}

/// Writes the puzzles that the output has gathered, if there are any.
pub(super) fn finish_pages(
    mut output: Output,
    options: PrintOptions,
    file: Option<&Path>,
) -> Status {
    if !output.entries.is_empty() {
        let document = Printout::of_puzzles(&output.entries, options);
        output.deliver(&document.bytes, file);
    }
    output.finish()
}

/// The same for walkthroughs.
pub(super) fn finish_web_page(mut output: Output, file: Option<&Path>) -> Status {
    if !output.articles.is_empty() {
        let document = Printout::of_walkthroughs(&output.articles);
        output.deliver(&document.bytes, file);
    }
    output.finish()
}
