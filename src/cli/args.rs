//! The command line's grammar. `help` adds the words.

use std::ffi::OsString;
use std::fmt;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use crate::format::Format;
use crate::generate::Variant;
use crate::grid::{Digits, Size};
use crate::print::{Layout, OutputFormat, Paper, PrintOptions};
use crate::step::{Level, Technique};
use crate::technique::{by_id, catalog};
use crate::text::{self, Language};

#[derive(Parser)]
#[command(name = "ninefold", version, max_term_width = 100)]
pub(super) struct Cli {
    #[arg(value_hint = ValueHint::FilePath)]
    pub puzzle: Option<OsString>,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, short, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    pub lang: Option<Language>,
}

#[derive(Args)]
pub(super) struct Inputs {
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    Check(Inputs),
    Solve(Inputs),
    Hint(Hint),
    Explain(Explain),
    Rate(Inputs),
    Convert(Convert),
    Cage(CageQuery),
    Generate(Generate),
    Techniques,
    Completions { shell: clap_complete::Shell },
    Man,
}

#[derive(Args)]
pub(super) struct Hint {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(long, value_name = "ID", value_parser = technique(), hide_possible_values = true)]
    pub technique: Option<&'static Technique>,
    #[arg(long)]
    pub all: bool,
    #[arg(long, conflicts_with_all = ["technique", "all"])]
    pub plan: bool,
    #[arg(long)]
    pub full: bool,
}

#[derive(Args)]
pub(super) struct Explain {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(long)]
    pub plan: bool,
    #[arg(long)]
    pub full: bool,
    #[arg(long, value_name = "FORMAT")]
    pub to: Option<WalkthroughFormat>,
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "to")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Convert {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(long, value_name = "FORMAT", value_parser = target())]
    pub to: Target,
    #[command(flatten)]
    pub print: PrintArgs,
}

#[derive(Args)]
pub(super) struct CageQuery {
    pub sum: u32,
    #[arg(value_parser = clap::value_parser!(u8).range(1..=9))]
    pub size: Option<u8>,
    #[arg(long, value_name = "DIGITS", value_parser = digits)]
    pub exclude: Option<Digits>,
    #[arg(long, value_name = "DIGITS", value_parser = digits)]
    pub include: Option<Digits>,
}

#[derive(Args)]
pub(super) struct Generate {
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    pub level: Option<Level>,
    #[arg(long, value_name = "ID", value_parser = technique(), hide_possible_values = true)]
    pub technique: Option<&'static Technique>,
    #[arg(long, requires = "technique")]
    pub at_step: bool,
    #[arg(long)]
    pub killer: bool,
    #[arg(long, value_name = "NAME", value_parser = one_of(Variant::ALL, Variant::id))]
    pub variant: Option<Variant>,
    #[arg(long, value_name = "N", value_parser = one_of(Size::ALL, Size::id))]
    pub size: Option<Size>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long)]
    pub fresh: bool,
    #[arg(long, value_name = "FORMAT", value_parser = target(), hide_possible_values = true)]
    pub to: Option<Target>,
    #[command(flatten)]
    pub print: PrintArgs,
}

#[derive(Args)]
#[command(next_help_heading = "printing")]
pub(super) struct PrintArgs {
    #[arg(long, value_name = "N", value_parser = one_of(Layout::ALL, Layout::id))]
    pub per_page: Option<Layout>,
    #[arg(long, ignore_case = true, value_parser = one_of(Paper::ALL, Paper::id))]
    pub paper: Option<Paper>,
    #[arg(long)]
    pub marks: bool,
    #[arg(long)]
    pub solutions: bool,
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
}

impl Command {
    pub fn writes_a_file(&self) -> bool {
        match self {
            Self::Explain(args) => args.output.is_some(),
            Self::Convert(Convert { print, .. }) | Self::Generate(Generate { print, .. }) => {
                print.output.is_some()
            }
            _ => false,
        }
    }
}

impl PrintArgs {
    pub fn options(&self, medium: OutputFormat) -> PrintOptions {
        PrintOptions {
            format: medium,
            paper: self.paper.unwrap_or_default(),
            layout: self.per_page,
            has_marks: self.marks,
            has_solutions: self.solutions,
        }
    }

    /// The name of a flag that was given, if any was.
    pub fn first_given(&self) -> Option<&'static str> {
        let flags = [
            ("--per-page", self.per_page.is_some()),
            ("--paper", self.paper.is_some()),
            ("--marks", self.marks),
            ("--solutions", self.solutions),
            ("--output", self.output.is_some()),
        ];
        let (name, _) = flags.into_iter().find(|&(_, is_given)| is_given)?;
        Some(name)
    }
}

/// What puzzles are written as: a text for each, or one document for all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Text(Format),
    Pages(OutputFormat),
}

impl Target {
    fn all() -> impl Iterator<Item = Self> {
        let texts = Format::ALL.into_iter().map(Self::Text);
        texts.chain(OutputFormat::ALL.map(Self::Pages))
    }

    fn value(self) -> PossibleValue {
        match self {
            Self::Text(format) => PossibleValue::new(format.id()).help(format.about().to_string()),
            Self::Pages(medium) => PossibleValue::new(medium.id()).help(match medium {
                OutputFormat::Pdf => tr!("format-pdf").to_string(),
                OutputFormat::Svg => tr!("format-svg").to_string(),
            }),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum WalkthroughFormat {
    #[value(help = tr!("format-html").to_string())]
    Html,
}

fn technique() -> impl TypedValueParser<Value = &'static Technique> {
    PossibleValuesParser::new(catalog().map(Technique::id))
        .try_map(|id| by_id(&id).ok_or(fmt::Error))
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(name)).try_map(move |text| {
        let is_named = |&value: &T| name(value).eq_ignore_ascii_case(&text);
        values.into_iter().find(is_named).ok_or(fmt::Error)
    })
}

fn target() -> impl TypedValueParser<Value = Target> {
    let named = |id: String| {
        Target::all()
            .find(|target| target.value().get_name() == id)
            .ok_or(fmt::Error)
    };
    PossibleValuesParser::new(Target::all().map(Target::value)).try_map(named)
}

fn digits(text: &str) -> Result<Digits, String> {
    Digits::parse(&text.replace([',', ' '], "")).ok_or_else(|| tr!("usage-digits").into())
}

fn language(code: &str) -> Result<Language, String> {
    let codes = text::or(Language::all().map(Language::code));
    Language::from_code(code).ok_or_else(|| tr!("usage-languages", codes).into())
}
