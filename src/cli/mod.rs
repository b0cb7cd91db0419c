//! Commands and their output.

mod answers;
mod args;
mod batch;
mod diagnosis;
mod generate;
mod hints;
mod input;
mod output;
mod output_mode;
mod printing;
mod reference;
mod step_output;
mod walkthrough;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;

use args::{Cli, Command, Inputs, PrintArgs, Target};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use color_eyre::config::{HookBuilder, Theme};
use hints::{HintScope, SolutionPath};
use input::{Item, Items};
use output::{Answer, Output, Status};
use output_mode::OutputMode;

use crate::format::{Content, Format, ReadError};
use crate::grid::words;
use crate::puzzle::Puzzle;
use crate::store::from_home;
use crate::tui::{self, Opening};

/// More threads than this would only use up memory.
const MOST_JOBS: usize = 256;

/// Runs the `ninefold` program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::try_parse_from(arguments()).unwrap_or_else(|error| blame_command(error).exit());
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

/// Windows' shells leave wildcards and `~` to the program.
fn arguments() -> impl Iterator<Item = OsString> {
    wild::args_os().map(|argument| {
        let path = argument
            .to_str()
            .filter(|_| cfg!(windows))
            .and_then(from_home);
        path.map_or(argument, OsString::from)
    })
}

/// A mistyped command passes for a puzzle's path, and the word after it would get the blame.
fn blame_command(error: clap::Error) -> clap::Error {
    let first = std::env::args_os()
        .nth(1)
        .and_then(|word| word.into_string().ok());
    match first {
        Some(word) if error.kind() == ErrorKind::UnknownArgument && is_mistyped_command(&word) => {
            let message = format!("there is no command '{word}'");
            Cli::command().error(ErrorKind::InvalidSubcommand, message)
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
    if let Some(stray) = &cli.puzzle {
        let message = format!("put {stray:?} after the command's name");
        return print(Answer::error(message, mode));
    }
    let jobs = cli.jobs.or(std::thread::available_parallelism().ok());
    let jobs = jobs.map_or(1, NonZeroUsize::get).min(MOST_JOBS);
    execute(command, mode, jobs)
}

fn execute(command: &Command, mode: OutputMode, jobs: usize) -> Status {
    let each = |inputs: &Inputs, answer: &(dyn Fn(&Puzzle, OutputMode) -> Answer + Sync)| {
        for_each_entry(inputs, mode, jobs, |entry| {
            Ok(answer(&entry.into_puzzle()?, mode))
        })
    };
    match command {
        Command::Check(inputs) => {
            for_each_entry(inputs, mode, jobs, |entry| Ok(answers::check(&entry, mode)))
        }
        Command::Solve(inputs) => each(inputs, &answers::solve),
        Command::Hint { inputs, plan, .. } if *plan => each(inputs, &hints::plan),
        Command::Hint {
            inputs,
            technique,
            all,
            ..
        } => {
            let extent = if *all {
                HintScope::All
            } else {
                HintScope::Best
            };
            each(inputs, &|puzzle, mode| {
                hints::hint(puzzle, *technique, extent, mode)
            })
        }
        Command::Explain {
            inputs,
            plan,
            to: Some(_),
            output,
        } => {
            let route = if *plan {
                SolutionPath::Planned
            } else {
                SolutionPath::EasiestFirst
            };
            web_page(inputs, route, output.as_deref(), mode, jobs)
        }
        Command::Explain { inputs, plan, .. } if *plan => each(inputs, &hints::walkthrough),
        Command::Explain { inputs, .. } => each(inputs, &hints::explain),
        Command::Rate(inputs) => each(inputs, &answers::rate),
        Command::Convert { inputs, to, print } => convert(inputs, *to, print, mode, jobs),
        Command::Cage(args) => print(reference::cage(args, mode)),
        Command::Generate(args) => match printing::check(args.to, &args.print) {
            Ok(()) => generate::run(args, mode, jobs),
            Err(message) => print(Answer::error(message, mode)),
        },
        Command::Techniques => print(reference::techniques(mode)),
        Command::Completions { shell } => print(reference::completions(*shell)),
        Command::Man => print(reference::manual()),
    }
}

fn convert(inputs: &Inputs, to: Target, args: &PrintArgs, mode: OutputMode, jobs: usize) -> Status {
    let inputs_are_kept = printing::check_inputs_are_kept(inputs, args.output.as_deref());
    if let Err(message) = printing::check(Some(to), args).and(inputs_are_kept) {
        return print(Answer::error(message, mode));
    }
    match to {
        Target::Text(format) => convert_to_text(inputs, format, mode, jobs),
        Target::Pages(medium) => {
            let options = args.options(medium);
            let output = answer_all(inputs, printing::MODE, jobs, |entry| {
                Ok(printing::entry(&entry.into_puzzle()?, options))
            });
            printing::finish_pages(output, options, args.output.as_deref())
        }
    }
}

fn web_page(
    inputs: &Inputs,
    route: SolutionPath,
    file: Option<&Path>,
    mode: OutputMode,
    jobs: usize,
) -> Status {
    if mode.is_json() {
        let message = "choose either --json or --to html".to_owned();
        return print(Answer::error(message, mode));
    }
    if let Err(message) = printing::check_inputs_are_kept(inputs, file) {
        return print(Answer::error(message, mode));
    }
    let output = answer_all(inputs, printing::MODE, jobs, |entry| {
        Ok(hints::article(&entry.into_puzzle()?, route))
    });
    printing::finish_web_page(output, file)
}

fn convert_to_text(inputs: &Inputs, to: Format, mode: OutputMode, jobs: usize) -> Status {
    // An error takes the place of its puzzle, and so is JSON if the puzzles are.
    let mode = if to == Format::Json {
        OutputMode::Json
    } else {
        mode
    };
    for_each_entry(inputs, mode, jobs, |entry| {
        answers::convert(&entry.into_puzzle()?, to)
    })
}

fn for_each_entry(
    inputs: &Inputs,
    mode: OutputMode,
    jobs: usize,
    answer: impl Fn(Content) -> Result<Answer, ReadError> + Sync,
) -> Status {
    answer_all(inputs, mode, jobs, answer).finish()
}

fn answer_all(
    inputs: &Inputs,
    mode: OutputMode,
    jobs: usize,
    answer: impl Fn(Content) -> Result<Answer, ReadError> + Sync,
) -> Output {
    let mut output = Output::new();
    let work = |Item {
                    name,
                    entry,
                    warning,
                }| {
        let mut answer = entry
            .and_then(&answer)
            .unwrap_or_else(|error| Answer::error(error.in_file(&name), mode));
        if let Some(warning) = warning {
            let messages = [warning.in_file(&name)].into_iter().chain(answer.message);
            answer.message = Some(words::join(messages, "; "));
        }
        answer
    };
    batch::run(jobs, Items::new(&inputs.inputs), work, |answers| {
        output.print(answers)?;
        output.progress(|done| format!("{} done", words::count(done, "puzzle")));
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
            Opening::read("standard input", io::stdin()).map(Some)
        }
        Some(text) => Opening::read("the argument", text.as_encoded_bytes()).map(Some),
    };
    let played =
        opening.and_then(|opening| tui::run(opening).map_err(|report| format!("{report:#}")));
    match played {
        Ok(()) => Status::Done,
        Err(message) => print(Answer::error(message, OutputMode::Plain)),
    }
}
