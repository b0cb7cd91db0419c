//! The command line: parses the arguments, and runs a command or starts the terminal interface.

mod answers;
mod args;
mod batch;
mod diagnosis;
mod error;
mod generate;
mod help;
mod hints;
mod input;
mod output;
mod printing;
mod reference;
mod step_output;
mod walkthrough;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::iter::once;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::process::ExitCode;

use args::{Cli, Command, Convert, Explain, Inputs, Target};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};
use color_eyre::config::{HookBuilder, Theme};
use error::{ItemError, UsageError};
use input::{Item, Items};
use output::{Answer, Output, OutputMode, Status};

use crate::format::{Content, Format, ReadError};
use crate::grid::Cells;
use crate::picture::PictureError;
use crate::puzzle::Puzzle;
use crate::store::from_home;
use crate::text::{Language, Text};
use crate::tui::{self, Opening};

/// More threads than this would only use up memory.
const MOST_JOBS: usize = 256;

/// Runs the `ninefold` program with the process's arguments.
pub fn run() -> ExitCode {
    let Ok(cli) = Cli::try_parse_from(arguments()) else {
        return ExitCode::from(print_help_or_mistake() as u8);
    };
    language(
        cli.lang,
        cli.command.as_ref().is_some_and(Command::writes_a_file),
    )
    .make_current();
    let theme = if OutputMode::text_for(&io::stderr()).is_colored() {
        Theme::dark()
    } else {
        Theme::new()
    };
    // Fails only if a program that embeds this one has its own hooks, which may stay.
    let _ = HookBuilder::new()
        .theme(theme)
        .display_env_section(false)
        .install();
    ExitCode::from(dispatch(&cli) as u8)
}

/// What a script may read is in English, unless it asks otherwise.
fn language(asked: Option<Language>, writes_a_file: bool) -> Language {
    match asked {
        Some(language) => language,
        None if io::stdout().is_terminal() && !writes_a_file => tui::preferred_language(),
        None => Language::ENGLISH,
    }
}

/// Clap stops at `--help` or at a mistake, so `--lang` is looked for by hand.
fn print_help_or_mistake() -> Status {
    let words = Vec::from_iter(arguments().filter_map(|word| word.into_string().ok()));
    let mut words = words
        .iter()
        .flat_map(|word| word.splitn(2, '='))
        .skip_while(|&word| word != "--lang");
    language(words.nth(1).and_then(Language::from_code), false).make_current();
    match help::command().try_get_matches_from(arguments()) {
        Err(error) => help::print(&explain_mistyped_command(error)),
        Ok(_) => Status::Error,
    }
}

/// Windows' shells leave wildcards and `~` to the program.
fn arguments() -> impl Iterator<Item = OsString> {
    wild::args_os().map(|argument| match argument.to_str() {
        Some(text) if cfg!(windows) => from_home(text).map_or(argument, OsString::from),
        _ => argument,
    })
}

/// Improves clap's error for a mistyped command. Clap takes that for a puzzle's path, and complains about the next
/// word.
fn explain_mistyped_command(error: clap::Error) -> clap::Error {
    let first = std::env::args_os().nth(1);
    match first.and_then(|word| word.into_string().ok()) {
        Some(word) if error.kind() == ErrorKind::UnknownArgument && is_mistyped_command(&word) => {
            let mut error =
                help::command().error(ErrorKind::InvalidSubcommand, tr!("usage-no-command", word));
            error.insert(ContextKind::InvalidSubcommand, ContextValue::String(word));
            error
        }
        _ => error,
    }
}

fn is_mistyped_command(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
        && Cli::command().find_subcommand(word).is_none()
        && word != "help"
}

fn dispatch(cli: &Cli) -> Status {
    let Some(command) = &cli.command else {
        return play(cli.puzzle.as_ref());
    };
    let mode = if cli.json {
        OutputMode::Json
    } else {
        OutputMode::text_for(&io::stdout())
    };
    let jobs = cli.jobs.or(std::thread::available_parallelism().ok());
    let jobs = jobs.map_or(1, NonZeroUsize::get).min(MOST_JOBS);
    let status = match &cli.puzzle {
        Some(puzzle) => Err(UsageError::PuzzleBeforeCommand(puzzle.clone())),
        None => execute(command, mode, jobs),
    };
    status.unwrap_or_else(|error| print(Answer::error(error, mode)))
}

fn execute(command: &Command, mode: OutputMode, jobs: usize) -> Result<Status, UsageError> {
    let each = |inputs, answer: &(dyn Fn(&Puzzle) -> Answer + Sync)| {
        answer_all(inputs, mode, jobs, |item| Ok(answer(&item.into_puzzle()?))).finish()
    };
    Ok(match command {
        Command::Check(inputs) => {
            answer_all(inputs, mode, jobs, |item| Ok(answers::check(&item, mode))).finish()
        }
        Command::Solve(inputs) => each(inputs, &|puzzle| answers::solve(puzzle, mode)),
        Command::Hint(args) if args.plan => {
            each(&args.inputs, &|puzzle| hints::plan(puzzle, args.full, mode))
        }
        Command::Hint(args) => each(&args.inputs, &|puzzle| {
            hints::hint(puzzle, args.technique, args.all, args.full, mode)
        }),
        Command::Explain(args) if args.to.is_some() => web_page(args, mode, jobs)?,
        Command::Explain(args) => each(&args.inputs, &|puzzle| {
            hints::explain(puzzle, args.plan, args.full, mode)
        }),
        Command::Rate(inputs) => each(inputs, &|puzzle| answers::rate(puzzle, mode)),
        Command::Convert(args) => convert(args, mode, jobs)?,
        Command::Cage(args) => print(reference::cage(args, mode)),
        Command::Generate(args) => {
            printing::check(args.to, &args.print)?;
            generate::run(args, mode, jobs)
        }
        Command::Techniques => print(reference::techniques(mode)),
        Command::Completions { shell } => print(reference::completions(*shell)),
        Command::Man => print(reference::manual()),
    })
}

fn convert(args: &Convert, mut mode: OutputMode, jobs: usize) -> Result<Status, UsageError> {
    let file = args.print.output.as_deref();
    printing::check(Some(args.to), &args.print)?;
    printing::check_inputs_are_kept(&args.inputs, file)?;
    Ok(match args.to {
        Target::Text(format) => {
            // An error takes the place of its puzzle, and so is JSON if the puzzles are.
            if format == Format::Json {
                mode = OutputMode::Json;
            }
            let write = |item: Content, doubtful| {
                Ok(answers::convert(&item.into_puzzle()?, format, doubtful)?)
            };
            answer_despite_doubt(&args.inputs, mode, jobs, write).finish()
        }
        Target::Pages(format) => {
            let options = args.print.options(format);
            let prepare = |item: Content| Ok(printing::prepare(&item.into_puzzle()?, options));
            answer_all(&args.inputs, printing::MODE, jobs, prepare).finish_pages(options, file)
        }
    })
}

fn web_page(args: &Explain, mode: OutputMode, jobs: usize) -> Result<Status, UsageError> {
    if mode.is_json() {
        return Err(UsageError::JsonAndHtml);
    }
    let file = args.output.as_deref();
    printing::check_inputs_are_kept(&args.inputs, file)?;
    let article = |item: Content| Ok(hints::article(&item.into_puzzle()?, args.plan, args.full));
    Ok(answer_all(&args.inputs, printing::MODE, jobs, article).finish_web_page(file))
}

/// Prints the answer for each puzzle of the inputs, in order. It refuses a doubtful reading of a picture.
fn answer_all(
    inputs: &Inputs,
    mode: OutputMode,
    jobs: usize,
    answer: impl Fn(Content) -> Result<Answer, ItemError> + Sync,
) -> Output {
    answer_despite_doubt(inputs, mode, jobs, |content, doubtful| match doubtful {
        Cells::NONE => answer(content),
        _ => Err(ReadError::new(None, PictureError::Doubtful(doubtful)).into()),
    })
}

/// The same, where `answer` also gets the puzzle's doubtful cells.
fn answer_despite_doubt(
    inputs: &Inputs,
    mode: OutputMode,
    jobs: usize,
    answer: impl Fn(Content, Cells) -> Result<Answer, ItemError> + Sync,
) -> Output {
    let mut output = Output::new();
    let work = |item: Item| {
        let result = item
            .entry
            .map_err(ItemError::from)
            .and_then(|content| answer(content, item.doubtful));
        let mut answer = result.unwrap_or_else(|error| {
            Answer::error(
                mode.language_of_errors()
                    .during(|| error.in_file(&item.name)),
                mode,
            )
        });
        let is_in_doubt = answer.status == Status::No && !item.doubtful.is_empty();
        let doubt =
            is_in_doubt.then(|| ReadError::new(None, PictureError::Doubtful(item.doubtful)));
        for warning in doubt.into_iter().chain(item.warning) {
            let messages = once(Text::from(warning.in_file(&item.name))).chain(answer.message);
            answer.message = Some(Text::join(messages, "; "));
        }
        answer
    };
    let items = Items::new(&inputs.inputs, mode.language_of_errors());
    batch::run(jobs, items, work, |answers| {
        output.print(answers)?;
        output.progress(|done| tr!("batch-progress", count = done));
        ControlFlow::Continue(())
    });
    output
}

fn print(answer: Answer) -> Status {
    let mut output = Output::new();
    let _ = output.print([answer]);
    output.finish()
}

fn play(argument: Option<&OsString>) -> Status {
    let opening = match argument {
        None => Ok(None),
        Some(path) if input::is_path(path) => Opening::file(path.as_ref()).map(Some),
        Some(dash) if dash == input::STANDARD_INPUT => {
            Opening::read(&tr!("standard-input").to_string(), io::stdin()).map(Some)
        }
        Some(text) => {
            Opening::read(&tr!("the-argument").to_string(), text.as_encoded_bytes()).map(Some)
        }
    };
    match opening.map(tui::run) {
        Ok(Ok(())) => Status::Done,
        Ok(Err(report)) => print(Answer::error(format!("{report:#}"), OutputMode::Plain)),
        Err(error) => print(Answer::error(error, OutputMode::Plain)),
    }
}
