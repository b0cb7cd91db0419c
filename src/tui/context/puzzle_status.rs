//! What search has found out about the open game's puzzle: its solutions, then its rating or what is wrong with it.

use std::sync::mpsc::Sender;

use crate::grid::{Cells, Values};
use crate::puzzle::{Position, Puzzle};
use crate::solve::{Solutions, Unsolvable, count, sure_rules_hold};
use crate::step::Level;
use crate::technique::{Cancel, Effort, Grade, Search};
use crate::text::{Text, ToText};
use crate::tui::job::{AppEvent, Job};
use crate::workbench::{Diagnosis, Meaning, open_cells};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Count {
    #[default]
    Pending,
    /// Search reached its effort limit.
    GivenUp,
    /// The puzzle has a rule that could not be read. This holds the solution that its file states, if that is usable.
    UnreadRule(Option<Values>),
    Known(Solutions),
}

/// What is worked out after the count: a rating for one solution, a cause for none, the undecided cells for several.
enum Detail {
    Grade(Grade),
    Diagnosis(Diagnosis),
    Open(Cells),
    /// For an unread rule: what some drawings probably mean.
    Suggestion(Option<Meaning>),
}

#[derive(Default)]
pub(crate) struct PuzzleStatus {
    pub count: Count,
    detail: Option<Detail>,
    counting: Job<Count>,
    detailing: Job<Detail>,
}

fn count_of(puzzle: &Puzzle, cancel: &Cancel) -> Count {
    match count(puzzle, Effort::default().until(cancel)) {
        Ok(solutions) => Count::Known(solutions),
        Err(Unsolvable::UnreadRule) => {
            let sure = puzzle.clone().with_unread_rule();
            let stated = sure.whole_stated_solution().copied();
            Count::UnreadRule(stated.filter(|_| sure_rules_hold(&sure)))
        }
        Err(_) => Count::GivenUp,
    }
}

fn detail(puzzle: &Puzzle, count: Count, cancel: &Cancel) -> Detail {
    let Count::Known(solutions) = count else {
        return Detail::Suggestion(Meaning::suggested(puzzle));
    };
    match solutions {
        Solutions::None => Detail::Diagnosis(Diagnosis::of(puzzle, cancel)),
        Solutions::Many(one, _) => Detail::Open(open_cells(puzzle, &one, cancel)),
        Solutions::One(_) => {
            let mut search = Search {
                effort: Effort::default().until(cancel),
                ..Search::default()
            };
            Detail::Grade(search.rate(&Position::proper(puzzle)))
        }
    }
}

impl PuzzleStatus {
    /// Collects what has been found, and starts on what is still to find.
    pub fn poll(&mut self, puzzle: &Puzzle, events: &Sender<AppEvent>) {
        if self.count == Count::Pending && !self.counting.is_running() {
            let puzzle = puzzle.clone();
            self.counting =
                Job::start(events, move |cancel| count_of(&puzzle, cancel)).wait_one_frame();
        }
        if let Some(count) = self.counting.take() {
            self.count = count;
        }
        if let count @ (Count::Known(_) | Count::UnreadRule(_)) = self.count
            && self.detail.is_none()
            && !self.detailing.is_running()
        {
            let puzzle = puzzle.clone();
            self.detailing = Job::start(events, move |cancel| detail(&puzzle, count, cancel));
        }
        if let Some(detail) = self.detailing.take() {
            self.detail = Some(detail);
        }
    }

    /// Stops any search. The next poll starts it again.
    pub fn stop_searches(&mut self) {
        self.counting = Job::default();
        self.detailing = Job::default();
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.counting.is_running() || self.detailing.is_running()
    }

    pub fn solution(&self) -> Option<&Values> {
        match &self.count {
            Count::Known(solutions) => solutions.only(),
            Count::UnreadRule(stated) => stated.as_ref(),
            _ => None,
        }
    }

    /// The puzzle is known to have no solution, or several.
    pub fn is_improper(&self) -> bool {
        matches!(self.count, Count::Known(_)) && self.solution().is_none()
    }

    pub fn is_unsolvable(&self) -> bool {
        self.count == Count::Known(Solutions::None)
    }

    pub fn has_several_solutions(&self) -> bool {
        matches!(self.count, Count::Known(Solutions::Many(..)))
    }

    pub fn level(&self) -> Option<Level> {
        match self.detail {
            Some(Detail::Grade(grade)) => Some(grade.rating.level()),
            _ => None,
        }
    }

    pub fn suggestion(&self) -> Option<&Meaning> {
        match &self.detail {
            Some(Detail::Suggestion(meaning)) => meaning.as_ref(),
            _ => None,
        }
    }

    pub fn cause(&self) -> Option<&Diagnosis> {
        match &self.detail {
            Some(Detail::Diagnosis(cause)) => Some(cause),
            _ => None,
        }
    }

    /// The cells that differ between several solutions.
    pub fn open_cells(&self) -> Cells {
        match self.detail {
            Some(Detail::Open(cells)) => cells,
            _ => Cells::NONE,
        }
    }

    /// A sentence on why no single solution is known.
    pub fn why_no_solution(&self) -> Text {
        match (self.count, self.cause()) {
            (_, Some(cause)) => tr!("status-no-solution-because", cause = cause.text),
            (Count::Known(Solutions::None), _) => {
                tr!("status-no-solution")
            }
            (Count::Known(_), _) => {
                tr!("status-several")
            }
            (Count::GivenUp, _) => {
                tr!("status-given-up")
            }
            (Count::UnreadRule(_), _) => {
                tr!("status-unread-rule")
            }
            (Count::Pending, _) => tr!("status-pending"),
        }
    }

    /// "Hard 4.2", or what is wrong with the puzzle.
    pub fn label(&self) -> Text {
        match (self.count, &self.detail) {
            (Count::GivenUp, _) => tr!("status-label-given-up"),
            (Count::UnreadRule(_), _) => tr!("status-label-unread-rule"),
            (Count::Known(Solutions::None), _) => tr!("status-label-none"),
            (Count::Known(Solutions::Many(..)), _) => tr!("status-label-several"),
            (_, Some(Detail::Grade(Grade { rating, solved, .. }))) => {
                let level = rating.level().to_text().capitalized();
                let or_harder = if *solved { "" } else { "+" };
                level.then(format!("{rating}{or_harder}"))
            }
            _ => tr!("status-label-pending"),
        }
    }
}
