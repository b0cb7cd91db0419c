//! A puzzle made ready for a page. Everything that takes a search, its solution and its level, is worked out here.

use super::options::{OutputFormat, PrintOptions};
use super::pdf_font::to_font_charset;
use crate::grid::{Candidates, Digits, Values};
use crate::library::shown_title;
use crate::puzzle::{Findings, Position, Puzzle};
use crate::solve::{Solutions, Unsolvable, count};
use crate::step::{Level, Rating};
use crate::technique::{Cancel, Effort, Search};
use crate::text::{self, Text};

/// The effort allowed for counting solutions when only the level, and no solution, is to be printed.
const EFFORT_FOR_A_LEVEL: Effort = Effort::milliseconds(1500);
/// The highest rating below extreme. Rating stops here: going on would take long, and could not change the level.
const HARDEST_EXPERT: Rating = Rating(74);

pub(crate) struct PreparedPuzzle {
    /// With its title and author reduced to what the output format can show.
    pub(super) puzzle: Puzzle,
    pub(super) marks: Candidates,
    pub(super) level: Option<Level>,
    pub(super) solution: Result<Values, Unsolvable>,
    warnings: Vec<Text>,
}

impl PreparedPuzzle {
    pub fn new(puzzle: &Puzzle, options: PrintOptions, cancel: &Cancel) -> Self {
        let effort = if options.has_solutions {
            Effort::default()
        } else {
            EFFORT_FOR_A_LEVEL
        };
        let mut solution = count(puzzle, effort.until(cancel)).and_then(Solutions::proper);
        let level = solution.ok().and_then(|_| level(puzzle, cancel));
        let mut puzzle = puzzle.clone();
        if solution == Err(Unsolvable::UnreadRule) {
            puzzle = puzzle.with_unread_rule();
            let stated = puzzle.whole_stated_solution().copied();
            solution = stated.ok_or(Unsolvable::UnreadRule);
        }
        let mut shown = puzzle.clone();
        let mut warnings = Vec::new();
        if options.format == OutputFormat::Pdf {
            warnings.extend(drop_missing_characters(&mut shown));
        }
        if let (true, Err(why)) = (options.has_solutions, solution) {
            let title = title(&puzzle);
            warnings.push(tr!("print-no-answer", title, why = why.to_string()));
        }
        if puzzle.progress_or_default().findings != Findings::default() {
            warnings.push(tr!("print-findings"));
        }
        Self {
            puzzle: shown,
            marks: marks(&puzzle, options),
            level,
            solution,
            warnings,
        }
    }

    /// A sentence on what the page cannot show.
    pub fn warning(&self) -> Option<Text> {
        (!self.warnings.is_empty()).then(|| Text::join(&self.warnings, "; "))
    }
}

/// Puts the puzzle's texts in the characters that a PDF has. Returns a warning if that changes its title or author.
fn drop_missing_characters(puzzle: &mut Puzzle) -> Option<Text> {
    let mut changed = Vec::new();
    puzzle.rules_text = puzzle.rules_text.as_deref().and_then(to_font_charset);
    for words in [&mut puzzle.title, &mut puzzle.author] {
        if let Some(original) = words.take() {
            *words = to_font_charset(&original);
            if words.as_ref() != Some(&original) {
                changed.push(format!("\"{original}\""));
            }
        }
    }
    let changed = text::and(changed);
    (!changed.is_empty()).then(|| tr!("print-font", changed))
}

/// The puzzle's own title, or else the name of its kind.
pub(super) fn title(puzzle: &Puzzle) -> Text {
    match puzzle.title() {
        Some(title) => shown_title(title),
        None if puzzle.is_killer() => tr!("print-killer"),
        None => tr!("print-sudoku"),
    }
}

/// The marks to print: the player's notes if there are any, or else the candidates. A sukaku always gets its candidates.
fn marks(puzzle: &Puzzle, options: PrintOptions) -> Candidates {
    let mut position = Position::new(puzzle);
    if puzzle.sukaku.is_some() {
        return *position.candidates();
    }
    if !options.has_marks {
        return Candidates::NONE;
    }
    let progress = puzzle.progress_or_default();
    let notes: Candidates = progress.notes.into_iter().chain(progress.corners).collect();
    if !notes.is_empty() {
        return notes & Candidates::of(position.empty(), Digits::ALL);
    }
    position.remove(&position.excluded_by_cage_sums(position.cages()));
    *position.candidates()
}

/// For a puzzle with one solution. `None` if search gives up first.
fn level(puzzle: &Puzzle, cancel: &Cancel) -> Option<Level> {
    let mut search = Search {
        effort: Effort::default().until(cancel),
        ..Search::default()
    };
    let start = Position::proper(&puzzle.without_progress());
    let grade = search.rate_up_to(&start, HARDEST_EXPERT);
    if grade.solved {
        Some(grade.rating.level())
    } else {
        (!search.effort.is_spent()).then_some(Level::Extreme)
    }
}
