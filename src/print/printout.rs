//! A finished file.

use super::html::{self, Article};
use super::options::{OutputFormat, PrintOptions};
use super::prepared_puzzle::{PreparedPuzzle, title};
use super::{pdf, sheet, svg};
use crate::grid::words;
use crate::puzzle::Puzzle;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Printout {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    /// A sentence on the first thing that it had to leave out.
    pub warning: Option<String>,
    /// The puzzles whose solutions it gives away.
    spoiled: Vec<Puzzle>,
}

impl Printout {
    /// The entries were made with the same options.
    pub fn of_puzzles(entries: &[PreparedPuzzle], options: PrintOptions) -> Self {
        let title = match entries {
            [only] => title(&only.puzzle).to_owned(),
            _ => words::count(entries.len(), "puzzle"),
        };
        let solved = entries.iter().filter(|_| options.has_solutions);
        let pages = sheet::pages(entries, options);
        Self {
            bytes: match options.medium {
                OutputFormat::Pdf => pdf::document(&pages, &title),
                OutputFormat::Svg => svg::document(pages, &title).into_bytes(),
            },
            extension: options.medium.id(),
            warning: entries.iter().find_map(PreparedPuzzle::warning),
            spoiled: solved.map(|entry| entry.puzzle.clone()).collect(),
        }
    }

    pub fn of_walkthroughs(articles: &[Article]) -> Self {
        Self {
            bytes: html::page(articles).into_bytes(),
            extension: "html",
            warning: None,
            spoiled: articles
                .iter()
                .map(|article| article.puzzle.clone())
                .collect(),
        }
    }

    pub fn gives_away(&self, puzzle: &Puzzle) -> bool {
        self.spoiled.iter().any(|other| {
            other.givens == puzzle.givens
                && other.rules() == puzzle.rules()
                && other.sukaku == puzzle.sukaku
        })
    }
}
