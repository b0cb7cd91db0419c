//! Ninefold's own format, in RON: a puzzle, with any progress and history. People can read and write it by hand.

mod clues;
mod document;
mod fields;
mod syntax;
mod version;

use serde::de::IgnoredAny;

pub(crate) use clues::WrittenClue;
pub(crate) use document::Document;
pub(crate) use fields::{AsText, ByCell, Rows, TextForm};
pub(crate) use syntax::from_str;
use version::{VersionOnly, check_newest};
pub(crate) use version::{Versioned, read_versioned, write_versioned};

use super::error::ReadError;
use crate::puzzle::Puzzle;

type Header = VersionOnly<Document<IgnoredAny>>;

/// How many levels of a file are written with one item on each line: the fields, and the items of a field's list.
pub(crate) const LIST_DEPTH: usize = 2;

/// The fields that a puzzle usually starts with.
const FIRST_FIELDS: [&str; 6] = [
    "version",
    "title:\"",
    "author:\"",
    "givens",
    "cages:[",
    "clues:[",
];

/// Does RON start on this line? `next` is the line after a lone bracket.
pub(super) fn starts(text: &str, next: Option<String>) -> bool {
    const SAMPLE_LENGTH: usize = 40;
    if !text.starts_with(['[', '(', 'P', 'p']) {
        return false;
    }
    let start: String = text
        .chars()
        .chain(next.unwrap_or_default().chars())
        .filter(|symbol| !symbol.is_whitespace())
        .take(SAMPLE_LENGTH)
        .collect();
    let value = start.strip_prefix('[').unwrap_or(&start);
    let is_name = |name: &str| name.chars().all(|symbol| matches!(symbol, 'a'..='z' | '_'));
    let is_field = |rest: &str| rest.split_once(':').is_some_and(|(name, _)| is_name(name));
    match value.split_once('(') {
        // Without the name `Puzzle`, only a known field tells it from a remark in parentheses.
        Some(("", rest)) => {
            is_field(rest) && FIRST_FIELDS.iter().any(|field| rest.starts_with(field))
        }
        Some((name, rest)) if name.eq_ignore_ascii_case("Puzzle") => {
            rest.is_empty() || rest.starts_with('/') || is_field(rest)
        }
        _ => false,
    }
}

/// Reads one `Puzzle(…)` or a list of them, which starts on `line`.
pub(super) fn read(text: &str, line: usize) -> Result<Vec<Puzzle>, ReadError> {
    // Files of version 1 keep a rules text behind a comment.
    let text = &text.replace("\n    //v2 rules_text:", "\n    rules_text:");
    let documents: Vec<Document<IgnoredAny>> = if text.trim_start().starts_with('[') {
        let headers: Vec<Header> = from_str(text, line).unwrap_or_default();
        check_newest(headers)?;
        from_str(text, line)?
    } else {
        // The name is optional, so its case need not matter.
        let fields = text.find('(').map_or(&text[..], |at| &text[at..]);
        vec![read_versioned(fields, line)?]
    };
    let puzzle = |document: &Document<_>| document.puzzle().map_err(|error| error.at(line));
    documents.iter().map(puzzle).collect()
}

/// Is the text one `Puzzle(…)` and nothing else?
pub(crate) fn is_one_document(text: &str) -> bool {
    Header::of(text).is_some()
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    write_versioned(&Document::<()>::new(puzzle), LIST_DEPTH)
}
