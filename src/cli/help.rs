//! `--help`, and the errors of a wrong call, in the current language.

use std::io::{self, Write};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, CommandFactory};

use super::args::Cli;
use super::output::{OutputMode, Status};
use crate::text::{self, Language, Text};

/// The messages `clap-…`, each before any whose words it contains.
const CLAP_WORDS: &str = "usage commands arguments options any-options command help-command long-help short-help help \
                          version default values value-list";

/// The command line's grammar, with its help.
pub(super) fn command() -> Command {
    let describe = |command: Command| {
        let name = command.get_name().to_owned();
        let about = Text::named("help", &name, &[]).to_string();
        command.about(about).mut_args(|arg| with_help(arg, &name))
    };
    let command = describe(Cli::command()).mut_subcommands(describe);
    command.after_help(tr!("help-examples").to_string())
}

fn with_help(mut arg: Arg, command: &str) -> Arg {
    let words = |id: &str| Language::current().fixed_words(id);
    let id = arg.get_id().as_str().replace('_', "-");
    let own = Text::named_if_any("help", &format!("{command}-{id}"));
    let help = own.unwrap_or_else(|| Text::named("help", &id, &[]));
    if let Some([name]) = arg.get_value_names()
        && let Some(name) = words(&format!("value-{}", name.to_lowercase()))
    {
        arg = arg.value_name(name);
    }
    if let Some(heading) = arg.get_help_heading() {
        let heading = words(&format!("help-{heading}"));
        arg = arg.help_heading(heading);
    }
    arg.help(help.to_string())
}

/// Prints what clap has to say in place of running a command: help, the version, or what is wrong with the call.
pub(super) fn print(error: &clap::Error) -> Status {
    if Language::current() == Language::ENGLISH {
        let _ = error.print();
    } else if error.use_stderr() {
        let message = tr!("usage-see-help", mistake = mistake(error));
        let _ = writeln!(io::stderr(), "ninefold: {message}");
    } else {
        let mut help = match OutputMode::text_for(&io::stdout()).is_colored() {
            true => error.render().ansi().to_string(),
            false => error.render().to_string(),
        };
        for key in CLAP_WORDS.split_whitespace() {
            let words = Text::named("clap", key, &[]);
            help = help.replace(&words.in_english(), &words.to_string());
        }
        let _ = write!(io::stdout(), "{help}");
    }
    if error.use_stderr() {
        Status::Error
    } else {
        Status::Done
    }
}

/// Clap words its errors only in English.
fn mistake(error: &clap::Error) -> Text {
    let part = |kind| match error.get(kind) {
        Some(ContextValue::Strings(all)) => text::join(all, ", "),
        Some(one) => text::plain(&one.to_string()),
        None => String::new(),
    };
    let (argument, value) = (
        part(ContextKind::InvalidArg),
        part(ContextKind::InvalidValue),
    );
    let (values, other) = (part(ContextKind::ValidValue), part(ContextKind::PriorArg));
    match error.kind() {
        ErrorKind::UnknownArgument => tr!("usage-unknown", argument),
        ErrorKind::InvalidSubcommand => tr!(
            "usage-no-command",
            word = part(ContextKind::InvalidSubcommand)
        ),
        ErrorKind::InvalidValue if value.is_empty() => tr!("usage-no-value", argument),
        ErrorKind::InvalidValue => tr!("usage-other-value", argument, value, values),
        ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            tr!("usage-bad-value", argument, value)
        }
        ErrorKind::MissingRequiredArgument => tr!("usage-missing", argument),
        ErrorKind::ArgumentConflict if argument == other => tr!("usage-repeated", argument),
        ErrorKind::ArgumentConflict => tr!("usage-conflict", argument, other),
        _ => tr!("usage-wrong"),
    }
}
