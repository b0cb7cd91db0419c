//! A puzzle as its setter made it, with any progress that its file holds.

use std::sync::Arc;

use super::progress::Progress;
use crate::grid::{Marks, Values};
use crate::rules::{Cage, Rules, SetterDrawing, Setup, SetupError};
use crate::text;

/// A Sudoku: classic, killer or variant.
///
/// ```
/// let text = "..259...8.83.6.2.4.7..325.....91.3....8...6....7.45.....675..2.2.9.8.17.7...294..";
/// let puzzle: ninefold::Puzzle = text.parse()?;
/// assert!(!puzzle.is_killer());
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    /// The rules in the setter's own words, which may state one that Ninefold cannot read.
    pub(crate) rules_text: Option<String>,
    /// The solution that its file states, whole or in part.
    pub(crate) stated_solution: Option<Box<Values>>,
    pub(crate) givens: Values,
    /// `None` for the classic rules, so that a classic puzzle costs nothing to create or to pass between threads.
    pub(super) rules: Option<Arc<Rules>>,
    /// For a sukaku, the candidates that the setter allows.
    pub(crate) sukaku: Option<Box<Marks>>,
    pub(crate) progress: Option<Box<Progress>>,
}

impl Puzzle {
    pub(crate) fn classic(givens: Values) -> Self {
        Self {
            givens,
            ..Self::default()
        }
    }

    /// A 9×9 sukaku: a puzzle that is given as candidates.
    pub(crate) fn from_candidates(marks: Marks) -> Self {
        Self {
            sukaku: Some(Box::new(marks)),
            ..Self::default()
        }
    }

    pub(crate) fn with_rules(self, setup: Setup) -> Result<Self, SetupError> {
        let rules = if setup == Setup::default() {
            None
        } else {
            Some(Arc::new(Rules::new(setup)?))
        };
        Ok(Self { rules, ..self })
    }

    /// With these cages in place of its own.
    pub(crate) fn with_cages(self, cages: Vec<Cage>) -> Result<Self, SetupError> {
        let setup = Setup {
            cages,
            ..self.rules().setup().clone()
        };
        self.with_rules(setup)
    }

    /// The rules as they were read, which is how they are drawn and written.
    pub(crate) fn rules(&self) -> &Rules {
        self.sure_rules().drawn()
    }

    /// The rules that conflicts and techniques use. They are all of the rules, unless the puzzle has an [unread
    /// rule](super::unread_rule).
    pub(crate) fn sure_rules(&self) -> &Rules {
        self.rules.as_deref().unwrap_or(Rules::classic())
    }

    pub(super) fn shared_rules(&self) -> Arc<Rules> {
        thread_local! {
            // Each thread has its own copy, so that threads do not contend for the reference count.
            static CLASSIC: Arc<Rules> = Arc::default();
        }
        self.rules
            .clone()
            .unwrap_or_else(|| CLASSIC.with(Arc::clone))
    }

    /// Can the uniqueness techniques be used? A sukaku's candidates or an unread rule may be all that tells the two
    /// ways of filling a deadly pattern apart.
    pub(crate) fn allows_uniqueness(&self) -> bool {
        self.sukaku.is_none() && !self.has_unread_rule()
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.rules.is_none()
    }

    pub(crate) fn cages(&self) -> &[Cage] {
        self.rules().cages()
    }

    pub(crate) fn drawings(&self) -> &[SetterDrawing] {
        &self.rules().setup().drawings
    }

    /// Whether the puzzle has cages.
    pub fn is_killer(&self) -> bool {
        !self.cages().is_empty()
    }

    /// The title that its file gave it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Givens and placed digits together.
    pub(crate) fn values(&self) -> Values {
        match &self.progress {
            Some(progress) => self.givens.or(&progress.placed),
            None => self.givens,
        }
    }

    pub(crate) fn progress_or_default(&self) -> Progress {
        self.progress.as_deref().cloned().unwrap_or_default()
    }

    pub(crate) fn with_progress(self, progress: Progress) -> Self {
        Self {
            progress: (progress != Progress::default()).then(|| Box::new(progress)),
            ..self
        }
    }

    /// Sets the title and author, each cleaned to plain text on one line.
    pub(crate) fn titled(self, title: Option<&str>, author: Option<&str>) -> Self {
        let clean = |text: Option<&str>| text.map(text::plain).filter(|text| !text.is_empty());
        Self {
            title: clean(title),
            author: clean(author),
            ..self
        }
    }

    pub(crate) fn without_progress(&self) -> Self {
        Self {
            progress: None,
            ..self.clone()
        }
    }
}
