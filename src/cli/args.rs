//! The command line's grammar and help.

use std::ffi::OsString;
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

const EXAMPLES: &str = "\
Examples:
  ninefold                           Resume your game, or open the menu
  ninefold today.txt                 Play a puzzle from a file
  ninefold generate | ninefold -     Play a new puzzle
  ninefold hint today.txt            Explain the next step
  ninefold rate --json many.txt      Rate a collection
  ninefold cage 10 2 --exclude 14    List a cage's combinations
  ninefold generate --count 4 --to pdf -o four.pdf
                                     Make a page to print

An INPUT or PUZZLE is a path, the puzzle's own text or link, or - for standard input.
A file may be a photo, a screenshot or a PDF.
Exit status: 0 done; 1 the answer is no for some puzzle; 2 unreadable input or a wrong call.";

/// A Sudoku and killer Sudoku tutor for the terminal
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES, max_term_width = 100)]
pub(super) struct Cli {
    /// The puzzle to play
    #[arg(value_hint = ValueHint::FilePath)]
    pub puzzle: Option<OsString>,
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print one JSON object for each puzzle
    #[arg(long, global = true)]
    pub json: bool,
    /// Threads to work with [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
pub(super) struct Inputs {
    /// Files, pictures, puzzles or links [default: standard input]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Say whether the filled cells break a rule (also on 4x4 and 16x16 boards)
    Check(Inputs),
    /// Print the solution
    Solve(Inputs),
    /// Explain the easiest next step
    Hint(Hint),
    /// Explain every step to the end
    Explain(Explain),
    /// Print the rating, the level and the hardest technique
    Rate(Inputs),
    /// Write puzzles in another format
    Convert(Convert),
    /// List the combinations of a killer cage
    Cage(CageQuery),
    /// Make new puzzles
    Generate(Generate),
    /// List the techniques and their ids
    Techniques,
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Args)]
pub(super) struct Hint {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Look for this technique alone
    #[arg(long, value_name = "ID", value_parser = technique(), hide_possible_values = true)]
    pub technique: Option<&'static Technique>,
    /// Show every conclusion within reach
    #[arg(long)]
    pub all: bool,
    /// Show the run of steps to the next digit that is least work to read
    #[arg(long, conflicts_with_all = ["technique", "all"])]
    pub plan: bool,
    /// Give every line of a proof that is too long to read, in place of its outline
    #[arg(long)]
    pub full: bool,
}

#[derive(Args)]
pub(super) struct Explain {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Go from digit to digit, leaving out the steps that lead nowhere
    #[arg(long)]
    pub plan: bool,
    /// Give every line of a proof that is too long to read, in place of its outline
    #[arg(long)]
    pub full: bool,
    /// Write a document in place of text
    #[arg(long, value_name = "FORMAT")]
    pub to: Option<WalkthroughFormat>,
    /// The file for that document [default: standard output]
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "to")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Convert {
    #[command(flatten)]
    pub inputs: Inputs,
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = target())]
    pub to: Target,
    #[command(flatten)]
    pub print: PrintArgs,
}

#[derive(Args)]
pub(super) struct CageQuery {
    /// What the cage adds up to
    pub sum: u32,
    /// How many cells it has; without this, every size is listed
    #[arg(value_parser = clap::value_parser!(u8).range(1..=9))]
    pub size: Option<u8>,
    /// Digits that it cannot hold, such as 14
    #[arg(long, value_name = "DIGITS", value_parser = digits)]
    pub exclude: Option<Digits>,
    /// Digits that it must hold
    #[arg(long, value_name = "DIGITS", value_parser = digits)]
    pub include: Option<Digits>,
}

#[derive(Args)]
pub(super) struct Generate {
    /// How hard they are
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    pub level: Option<Level>,
    /// A technique that they need, with nothing harder before or after it
    #[arg(long, value_name = "ID", value_parser = technique(), hide_possible_values = true)]
    pub technique: Option<&'static Technique>,
    /// Play each puzzle up to the step that needs the technique
    #[arg(long, requires = "technique")]
    pub at_step: bool,
    /// Make killers
    #[arg(long)]
    pub killer: bool,
    /// Make a variant
    #[arg(long, value_name = "NAME", value_parser = one_of(Variant::ALL, Variant::id))]
    pub variant: Option<Variant>,
    /// The side of the grid [default: 9]
    #[arg(long, value_name = "N", value_parser = one_of(Size::ALL, Size::id))]
    pub size: Option<Size>,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: usize,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Never fall back on bundled puzzles in disguise
    #[arg(long)]
    pub fresh: bool,
    /// The format to write [default: line, or json for what a line cannot hold]
    #[arg(long, value_name = "FORMAT", value_parser = target(), hide_possible_values = true)]
    pub to: Option<Target>,
    #[command(flatten)]
    pub print: PrintArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Printing, with --to pdf or --to svg")]
pub(super) struct PrintArgs {
    /// Puzzles on a page [default: as many as there are, up to 4]
    #[arg(long, value_name = "N", value_parser = one_of(Layout::ALL, Layout::id))]
    pub per_page: Option<Layout>,
    /// The size of the paper [default: a4]
    #[arg(long, ignore_case = true, value_parser = one_of(Paper::ALL, Paper::id))]
    pub paper: Option<Paper>,
    /// Print the player's notes if there are any, or else the candidates
    #[arg(long)]
    pub marks: bool,
    /// Add pages of solutions
    #[arg(long)]
    pub solutions: bool,
    /// The file to write [default: standard output]
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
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
            Self::Text(format) => PossibleValue::new(format.id()).help(format.names().2),
            Self::Pages(medium) => PossibleValue::new(medium.id()).help(match medium {
                OutputFormat::Pdf => "Pages to print",
                OutputFormat::Svg => "The same pages as one picture",
            }),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum WalkthroughFormat {
    /// One web page, with a picture for each step
    Html,
}

fn technique() -> impl TypedValueParser<Value = &'static Technique> {
    PossibleValuesParser::new(catalog().map(Technique::id))
        .try_map(|id| by_id(&id).ok_or("no such technique"))
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(name)).try_map(move |text| {
        let is_named = |&value: &T| name(value).eq_ignore_ascii_case(&text);
        values.into_iter().find(is_named).ok_or("no such value")
    })
}

fn target() -> impl TypedValueParser<Value = Target> {
    let named = |id: String| {
        Target::all()
            .find(|target| target.value().get_name() == id)
            .ok_or("no such format")
    };
    PossibleValuesParser::new(Target::all().map(Target::value)).try_map(named)
}

fn digits(text: &str) -> Result<Digits, &'static str> {
    Digits::parse(&text.replace([',', ' '], "")).ok_or("expected digits from 1 to 9, such as 14")
}
