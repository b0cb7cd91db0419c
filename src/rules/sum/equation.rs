//! A sum, prepared so that it can quickly rule out candidates of its cells.

use std::sync::Arc;

use super::fills::{Fills, Options, options_of};
use super::repeating;
use super::repeating::{Clique, LARGEST_CLIQUE};
use super::terms::Sum;
use crate::grid::{Cell, Cells, Digits};
use crate::rules::Rules;

#[derive(Clone)]
pub(crate) struct Equation {
    /// At most nine, in the order of its [`Options`].
    pub cells: Vec<Cell>,
    method: Method,
}

#[derive(Clone)]
enum Method {
    /// The cells all see each other, and take one of these combinations.
    Distinct(Fills),
    /// Digits may repeat. The cells are ordered in cliques, which are sets that all see each other, and make this total.
    Repeating(Vec<Clique>, i32),
    /// It is no sum, and narrows in a way of its own.
    Other(Arc<dyn Fn(Options) -> Option<Options> + Send + Sync>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Narrowed {
    pub options: Options,
    /// The digits that one of the cells must hold.
    pub required: Digits,
}

impl Equation {
    /// For cells that all see each other, and take one of `combinations`.
    pub fn distinct(cells: Cells, combinations: impl IntoIterator<Item = Digits>) -> Self {
        Self {
            cells: cells.iter().collect(),
            method: Method::Distinct(combinations.into_iter().collect()),
        }
    }

    /// For any sum of up to nine cells.
    pub fn with_repeats(sum: Sum, rules: &Rules) -> Self {
        let mut cells = Vec::new();
        let mut cliques = Vec::new();
        for (mut left, is_subtracted) in [(sum.cells, false), (sum.minus, true)] {
            while let Some(clique) = rules.largest_clique(left, LARGEST_CLIQUE) {
                cliques.push(Clique {
                    size: clique.len(),
                    is_subtracted,
                });
                cells.extend(clique);
                left -= clique;
            }
        }
        Self {
            cells,
            method: Method::Repeating(cliques, sum.mirrored_total()),
        }
    }

    /// For any other rule over up to nine cells, which are passed to `narrow` in order.
    pub fn other(
        cells: Cells,
        narrow: impl Fn(Options) -> Option<Options> + Send + Sync + 'static,
    ) -> Self {
        Self {
            cells: cells.iter().collect(),
            method: Method::Other(Arc::new(narrow)),
        }
    }

    pub fn options(&self, of: impl Fn(Cell) -> Digits) -> Options {
        options_of(self.cells.iter().copied(), of)
    }

    /// Its combinations, if its cells all see each other.
    pub fn fills(&self) -> Option<Fills> {
        match self.method {
            Method::Distinct(fills) => Some(fills),
            Method::Repeating(..) | Method::Other(_) => None,
        }
    }

    /// A quick test for a sum with repeats that is so far from its bounds that it is unlikely to narrow anything.
    pub fn is_slack(&self, options: &Options) -> bool {
        match &self.method {
            Method::Distinct(_) | Method::Other(_) => false,
            Method::Repeating(cliques, target) => repeating::is_slack(cliques, *target, options),
        }
    }

    /// Keeps the options that take part in some way of making the sum; `None` if there is no way.
    pub fn narrow(&self, mut options: Options) -> Option<Narrowed> {
        let mut required = Digits::NONE;
        match &self.method {
            Method::Distinct(fills) => required = fills.narrow(&mut options[..self.cells.len()])?,
            Method::Repeating(cliques, target) => {
                options = repeating::narrow(cliques, *target, options)?
            }
            Method::Other(narrow) => options = narrow(options)?,
        }
        Some(Narrowed { options, required })
    }
}
