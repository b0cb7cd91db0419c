//! Ninefold's own file: a puzzle, with any progress and history, for people to read and write.

mod fields;

use std::fmt::Display;
use std::sync::LazyLock;

use ::ron::extensions::Extensions;
use ::ron::ser::PrettyConfig;
pub(crate) use fields::{ByCell, Spelled, Spelling};
use fields::{Rows, WrittenCage};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::format::error::{Parsed, ReadError};
use crate::format::{assemble, limit};
use crate::grid::{
    Cage, Combination, Digits, Findings, Marks, Position, Progress, Puzzle, Sum, Values,
};

/// The version of puzzle and game files that this program writes, and the newest that it reads.
const VERSION: u32 = 1;

/// `Game` is the record of play, which only the game module understands.
#[derive(Serialize, Deserialize)]
#[serde(
    rename = "Puzzle",
    deny_unknown_fields,
    bound(deserialize = "Game: Deserialize<'de>")
)]
pub(crate) struct Document<Game> {
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    givens: Option<Rows>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cages: Vec<WrittenCage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sukaku: Option<ByCell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    placed: Option<Rows>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notes: Option<ByCell>,
    /// Candidates struck out, which is less to write than those left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub struck: Option<ByCell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sums: Vec<Spelled<Sum>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    struck_combinations: Vec<Spelled<Combination>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
}

impl<Game> Document<Game> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let progress = puzzle.progress.as_deref().cloned().unwrap_or_default();
        let rows = |values: Values| (values != Values::default()).then_some(Rows(values));
        Self {
            version: VERSION,
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            givens: rows(puzzle.givens),
            cages: puzzle
                .cages()
                .iter()
                .map(|cage| WrittenCage {
                    sum: cage.sum,
                    cells: Spelled(cage.cells),
                })
                .collect(),
            sukaku: puzzle.sukaku.as_deref().copied().map(ByCell),
            placed: rows(progress.placed),
            notes: progress.notes.map(ByCell),
            struck: progress
                .candidates
                .map(|left| ByCell((Position::allowed(puzzle, progress.placed) - left).into())),
            sums: progress.findings.sums.into_iter().map(Spelled).collect(),
            struck_combinations: progress.findings.struck.into_iter().map(Spelled).collect(),
            game: None,
        }
    }

    pub fn puzzle(&self) -> Parsed {
        let values = |rows: &Option<Rows>| rows.as_ref().map(|rows| rows.0).unwrap_or_default();
        let cages = self
            .cages
            .iter()
            .map(|cage| Cage {
                sum: cage.sum,
                cells: cage.cells.0,
            })
            .collect();
        let mut puzzle = assemble::killer(values(&self.givens), cages)?
            .titled(self.title.as_deref(), self.author.as_deref());
        let or_any = |marks: &ByCell| {
            Marks::from_fn(|cell| {
                if marks.0[cell].is_empty() {
                    Digits::ALL
                } else {
                    marks.0[cell]
                }
            })
        };
        puzzle.sukaku = self.sukaku.as_ref().map(|marks| Box::new(or_any(marks)));
        let mut progress = Progress {
            placed: assemble::placed(&puzzle.givens, &values(&self.placed))?,
            candidates: None,
            notes: self.notes.as_ref().map(|notes| notes.0),
            findings: Findings {
                sums: self.sums.iter().map(|sum| sum.0).collect(),
                struck: self
                    .struck_combinations
                    .iter()
                    .map(|struck| struck.0)
                    .collect(),
            },
        };
        if let Some(struck) = &self.struck {
            progress.candidates =
                Some((Position::allowed(&puzzle, progress.placed) - struck.0).into());
        }
        Ok(puzzle.with_progress(progress))
    }
}

/// Does RON start on this line? `next` is the line after a lone bracket.
pub(super) fn starts(text: &str, next: Option<String>) -> bool {
    let start: String = text
        .chars()
        .chain(next.iter().flat_map(|next| next.chars()))
        .filter(|symbol| !symbol.is_whitespace())
        .take(40)
        .collect();
    let value = start.strip_prefix('[').unwrap_or(&start);
    let is_field = |rest: &str| {
        rest.split_once(':').is_some_and(|(name, _)| {
            name.chars()
                .all(|symbol| symbol.is_ascii_lowercase() || symbol == '_')
        })
    };
    value
        .strip_prefix("Puzzle(")
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('/') || is_field(rest))
        || value.strip_prefix('(').is_some_and(is_field)
}

/// Reads one `Puzzle(…)` or a list of them, which starts on `line`.
pub(super) fn read(text: &str, line: usize) -> Result<Vec<Puzzle>, ReadError> {
    let documents: Vec<Document<IgnoredAny>> = if text.trim_start().starts_with('[') {
        parse(text, line, |versions: Vec<Versioned>| {
            versions.iter().map(|one| one.version).max()
        })?
    } else {
        vec![parse(text, line, |one: Versioned| Some(one.version))?]
    };
    documents
        .iter()
        .map(|document| {
            document
                .puzzle()
                .map_err(|cause| ReadError::new(line, cause))
        })
        .collect()
}

/// Is the text one `Puzzle(…)` and nothing else?
pub(crate) fn is_one_document(text: &str) -> bool {
    OPTIONS.from_str::<Versioned>(text).is_ok()
}

/// Reads a file that is one `Puzzle(…)`, with its record of play.
pub(crate) fn read_game<Game: DeserializeOwned>(text: &str) -> Result<Document<Game>, ReadError> {
    parse(text, 1, |one: Versioned| Some(one.version))
}

#[derive(Deserialize)]
#[serde(rename = "Puzzle")]
struct Versioned {
    version: u32,
}

/// Checks the version first: a newer file may have fields that would be errors here.
fn parse<T: DeserializeOwned, V: DeserializeOwned>(
    text: &str,
    line: usize,
    version: fn(V) -> Option<u32>,
) -> Result<T, ReadError> {
    check_version(OPTIONS.from_str(text).ok().and_then(version), VERSION)?;
    from_str(text, line)
}

pub(crate) fn check_version(version: Option<u32>, newest: u32) -> Result<(), ReadError> {
    match version {
        Some(version) if version > newest => Err(ReadError::newer(version, newest)),
        _ => Ok(()),
    }
}

static OPTIONS: LazyLock<::ron::Options> = LazyLock::new(|| {
    ::ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(limit::NESTING * 3)
});

/// Reads any of Ninefold's RON, which starts on `line` of its file.
pub(crate) fn from_str<T: DeserializeOwned>(text: &str, line: usize) -> Result<T, ReadError> {
    OPTIONS.from_str(text).map_err(|error| {
        ReadError::new(
            line + error.span.end.line.saturating_sub(1),
            lowercase(error.code),
        )
    })
}

fn lowercase(cause: impl Display) -> String {
    let cause = cause.to_string();
    cause
        .chars()
        .take(1)
        .flat_map(char::to_lowercase)
        .chain(cause.chars().skip(1))
        .collect()
}

/// Writes `name(…)` with a line for each item, down to `depth`.
pub(crate) fn to_string(name: &str, value: &impl Serialize, depth: usize) -> String {
    let style = PrettyConfig::new().depth_limit(depth).new_line("\n");
    format!(
        "{name}{}\n",
        OPTIONS.to_string_pretty(value, style).unwrap_or_default()
    )
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    to_string("Puzzle", &Document::<()>::new(puzzle), 2)
}
