//! Counts the solutions of the puzzle in the editor, again after every change.

use crate::grid::Cells;
use crate::puzzle::Puzzle;
use crate::solve::{Effort, Solutions, Unsolvable, count};
use crate::technique::Cancel;
use crate::text::Text;
use crate::tui::context::Jobs;
use crate::tui::job::Job;
use crate::tui::page::TextPage;
use crate::workbench::{Diagnosis, Typo, Typos, looks_part_solved};

/// The effort limit. A half-entered killer can need far more, but is about to change anyway.
const EFFORT: Effort = Effort::milliseconds(4000);

#[derive(Default)]
pub(super) struct SolutionCount {
    /// The puzzle that is being counted, or was last.
    puzzle: Option<Puzzle>,
    counting: Job<Result<Solutions, Unsolvable>>,
    /// For a puzzle with no solution: why, and the typos that would explain it.
    diagnosing: Job<(Diagnosis, Typos)>,
}

impl SolutionCount {
    /// Starts again if the puzzle has changed, and collects the result if it is there.
    pub fn update(&mut self, puzzle: Puzzle, jobs: &Jobs) {
        if self.puzzle.as_ref() != Some(&puzzle) {
            self.puzzle = Some(puzzle.clone());
            self.diagnosing = Job::default();

            let is_quick = puzzle.is_classic();
            let work = move |cancel: &Cancel| count(&puzzle, EFFORT.until(cancel));
            self.counting = if is_quick {
                jobs.start(work)
            } else {
                jobs.start_slow(work)
            };
        }
        let was_counting = self.counting.is_running();
        self.counting.poll();
        if let Some(puzzle) = self.unsolvable().filter(|_| was_counting).cloned() {
            self.diagnosing = jobs.start_slow(move |cancel| {
                (Diagnosis::of(&puzzle, cancel), Typos::find(&puzzle, cancel))
            });
        }
        self.diagnosing.poll();
    }

    pub fn is_working(&self) -> bool {
        self.counting.is_running() || self.diagnosing.is_running()
    }

    pub fn has_one_solution(&self) -> bool {
        matches!(self.counting.result(), Some(Ok(Solutions::One(_))))
    }

    /// The puzzle, if it is known to have no solution.
    fn unsolvable(&self) -> Option<&Puzzle> {
        let has_none = self.counting.result() == Some(&Ok(Solutions::None));
        self.puzzle.as_ref().filter(|_| has_none)
    }

    /// `None` for a grid that looks part solved, where the printed digits are probably not to blame.
    fn diagnosis(&self) -> Option<&(Diagnosis, Typos)> {
        let is_part_solved = self.unsolvable().is_some_and(looks_part_solved);
        self.diagnosing.result().filter(|_| !is_part_solved)
    }

    /// The cells of the givens or cages that contradict each other.
    pub fn contradicting_cells(&self) -> Cells {
        self.diagnosis()
            .map_or(Cells::NONE, |(cause, _)| cause.cells)
    }

    pub fn probable_typo(&self) -> Option<&Typo> {
        self.diagnosing.result()?.1.probable()
    }

    /// Is it a classic with no solution? A player who is stuck often types their own digits in among the printed ones.
    pub fn may_have_own_digits(&self) -> bool {
        self.unsolvable().is_some_and(Puzzle::is_classic)
    }

    /// Why the puzzle is probably not what the player meant to type.
    pub fn warning(&self) -> Option<Text> {
        match self.counting.result()?.ok()? {
            Solutions::None => Some(tr!("editor-no-solution")),
            Solutions::Many(..) => Some(tr!("editor-several-solutions")),
            Solutions::One(_) => None,
        }
    }

    /// Writes how many solutions there are, or `working` until that is known.
    pub fn describe(&self, page: &mut TextPage, working: &str) {
        let theme = page.theme;
        match self.counting.result() {
            None => page.faint(working),
            Some(Err(Unsolvable::UnreadRule)) => page.faint(tr!("editor-unread-rule")),
            Some(Err(_)) => page.faint(tr!("editor-too-open")),
            Some(Ok(Solutions::None)) => page.styled(tr!("status-label-none"), theme.error),
            Some(Ok(Solutions::One(_))) => page.styled(tr!("editor-one-solution"), theme.good),
            Some(Ok(Solutions::Many(..))) => page.say(tr!("status-label-several")),
        };
    }

    /// Writes why there is no solution, and the typo that is to blame.
    pub fn describe_cause(&self, page: &mut TextPage) {
        let theme = page.theme;
        if let Some((cause, typos)) = self.diagnosis() {
            page.say(cause.text.clone().into_sentence());
            if typos.probable().is_some() {
                page.gap().styled(&typos.sentences()[0], theme.accent);
            } else if !typos.list.is_empty() {
                let advice = tr!("editor-several-slips");
                page.gap().styled(advice, theme.accent);
            }
        }
    }
}
