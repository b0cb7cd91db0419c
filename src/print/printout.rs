//! A finished PDF, SVG or HTML file.

use super::html::{self, Article};
use super::options::{OutputFormat, PrintOptions};
use super::prepared_puzzle::{PreparedPuzzle, title};
use super::{pdf, sheet, svg};
use crate::format::Format;
use crate::puzzle::Puzzle;
use crate::text::{self, Text};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Printout {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
    /// A sentence on the first thing that it had to leave out.
    pub warning: Option<Text>,
    /// The puzzles whose solutions it gives away.
    revealed: Vec<Puzzle>,
}

impl Printout {
    /// The puzzles must have been prepared with the same options.
    pub fn of_puzzles(puzzles: &[PreparedPuzzle], options: PrintOptions) -> Self {
        let title = match puzzles {
            [only] => title(&only.puzzle),
            _ => tr!("count-puzzles", count = puzzles.len()),
        }
        .to_string();
        let solved = puzzles.iter().filter(|_| options.has_solutions);
        let pages = sheet::pages(puzzles, options);
        Self {
            bytes: match options.format {
                OutputFormat::Pdf => {
                    let written = puzzles.iter().flat_map(|it| Format::Ron.write(&it.puzzle));
                    pdf::document(&pages, &title, &text::join(written.map(|it| it.text), "\n"))
                }
                OutputFormat::Svg => svg::document(pages, &title).into_bytes(),
            },
            extension: options.format.id(),
            warning: puzzles.iter().find_map(PreparedPuzzle::warning),
            revealed: solved.map(|prepared| prepared.puzzle.clone()).collect(),
        }
    }

    pub fn of_walkthroughs(articles: &[Article]) -> Self {
        Self {
            bytes: html::page(articles).into_bytes(),
            extension: "html",
            warning: None,
            revealed: articles
                .iter()
                .map(|article| article.puzzle.clone())
                .collect(),
        }
    }

    pub fn gives_away(&self, puzzle: &Puzzle) -> bool {
        self.revealed.iter().any(|other| {
            other.givens == puzzle.givens
                && other.rules() == puzzle.rules()
                && other.sukaku == puzzle.sukaku
        })
    }
}
