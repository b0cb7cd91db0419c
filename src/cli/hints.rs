//! What `hint` and `explain` say about one puzzle.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::diagnosis;
use super::output::{Answer, Section, Status};
use super::output_mode::OutputMode;
use super::step_output::{self, StepJson};
use super::walkthrough;
use crate::grid::words;
use crate::plan::{Planner, PresentedStep, Walkthrough};
use crate::print::Article;
use crate::puzzle::{Position, Puzzle};
use crate::solve::{self, Cancel, Effort, Solutions, Unsolvable, count};
use crate::step::{Step, Technique};
use crate::technique::Search;
use crate::workbench::Typos;

const OUT_OF_EFFORT: &str = "search reached its effort limit before the end";

/// What a command starts from.
struct Start {
    /// The position to reason from, if there is a sound one.
    position: Option<Position>,
    /// What is wrong with the puzzle or with the player's progress.
    fault: Option<String>,
    /// For a puzzle with no solution.
    slips: Option<Typos>,
    search: Search,
}

impl Start {
    fn of(puzzle: &Puzzle) -> Self {
        let search = Search::default();
        let stuck = |fault, slips| Self {
            position: None,
            fault: Some(fault),
            slips,
            search: Search::default(),
        };
        match count(puzzle, Effort::default()) {
            Err(Unsolvable::UnreadRule) => Self::despite_unread_rule(puzzle),
            Err(why) => stuck(why.to_string(), None),
            Ok(Solutions::None) => stuck(
                diagnosis::no_solution(puzzle),
                Some(Typos::find(puzzle, &Cancel::default())),
            ),
            Ok(Solutions::Many(..)) => Self {
                position: Some(Position::new(puzzle)),
                fault: Some("the puzzle has multiple solutions, so logic cannot finish it".into()),
                slips: None,
                search: search.brief(),
            },
            Ok(Solutions::One(solution)) => {
                let position = Position::proper(puzzle);
                let fault = position.first_error(&solution);
                Self {
                    position: fault.is_none().then_some(position),
                    fault,
                    slips: None,
                    search,
                }
            }
        }
    }

    /// Logic goes as far as the sure rules do.
    fn despite_unread_rule(puzzle: &Puzzle) -> Self {
        let sure = puzzle.clone().with_unread_rule();
        let position = Position::new(&sure);
        let stated = sure.whole_stated_solution();
        let has_steps = solve::sure_rules_hold(&sure);
        let error = stated
            .filter(|_| has_steps)
            .and_then(|stated| position.first_error(stated));
        let is_sound = has_steps
            && error.is_none()
            && position.rules().conflicts(position.values()).is_empty();
        Self {
            position: is_sound.then_some(position),
            fault: error.or_else(|| Some(diagnosis::unread_rule(puzzle))),
            slips: None,
            search: Search::default().brief(),
        }
    }

    fn planner(&self, puzzle: &Puzzle) -> Planner {
        let mut puzzle = puzzle.without_progress();
        if self
            .position
            .as_ref()
            .is_some_and(|position| position.rules().is_partial())
        {
            puzzle = puzzle.with_unread_rule();
        }
        let is_unique = self.position.as_ref().is_some_and(Position::is_unique);
        let origin = Position::new(&puzzle).assuming_unique(is_unique);
        Planner::new(self.search.clone(), origin)
    }

    /// The answer of `hint`, which is yes if there are steps and nothing is wrong.
    fn answer(self, puzzle: &Puzzle, steps: &[PresentedStep], mode: OutputMode) -> Answer {
        let note = match self.position {
            _ if self.fault.is_some() => self.fault,
            Some(position) if position.is_solved() => Some("the puzzle is already solved".into()),
            _ if steps.is_empty() => Some("no step found".into()),
            _ => None,
        };
        let slips = self
            .slips
            .as_ref()
            .map(|slips| diagnosis::as_json(slips, puzzle));
        let report = Report {
            note,
            steps,
            slips,
            ..Report::default()
        };
        let mut text = report.show(mode);
        if let Some(slips) = self.slips.as_ref().filter(|_| !mode.is_json()) {
            for line in diagnosis::slip_lines(slips, puzzle) {
                text += &format!("\n{line}");
            }
        }
        Answer::new(text, report.status())
    }
}

#[derive(Default, Serialize)]
struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    #[serde(serialize_with = "as_json")]
    steps: &'a [PresentedStep],
    /// The place in `steps` of the one that cracks the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    crux: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slips: Option<Vec<Value>>,
}

fn as_json<S: Serializer>(steps: &&[PresentedStep], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(steps.iter().map(StepJson::from))
}

impl<'a> Report<'a> {
    /// For `explain`, whose answer is yes if the steps reach the end and nothing is wrong.
    fn to_the_end(steps: &'a [PresentedStep], is_complete: bool, fault: Option<String>) -> Self {
        let note = match fault {
            None if !is_complete => Some(OUT_OF_EFFORT.into()),
            fault => fault,
        };
        Self {
            solved: Some(note.is_none()),
            note,
            steps,
            ..Self::default()
        }
    }

    /// The answer is yes unless there is something to note.
    fn status(&self) -> Status {
        Status::done_if(self.note.is_none())
    }

    fn show(&self, mode: OutputMode) -> String {
        let steps = self.steps;
        if mode.is_json() {
            return serde_json::to_string(self).unwrap_or_default();
        }
        let mut paragraphs = Vec::new();
        for (number, told) in (1..).zip(steps) {
            let number = (steps.len() > 1).then_some(number);
            paragraphs.push(step_output::text(told, number, mode));
        }
        let solved = self
            .solved
            .map(|_| format!("solved in {}", words::count(steps.len(), "step")));
        if let Some(ending) = self.note.as_ref().or(solved.as_ref()) {
            paragraphs.push(words::capitalize(ending) + ".");
        }
        paragraphs.join("\n\n")
    }
}

fn told(steps: impl IntoIterator<Item = Step>) -> Vec<PresentedStep> {
    steps.into_iter().map(PresentedStep::from).collect()
}

/// How many steps a hint shows.
#[derive(Clone, Copy)]
pub(super) enum HintScope {
    Best,
    All,
}

pub(super) fn hint(
    puzzle: &Puzzle,
    technique: Option<&Technique>,
    extent: HintScope,
    mode: OutputMode,
) -> Answer {
    let mut start = Start::of(puzzle);
    let Some(position) = &start.position else {
        return start.answer(puzzle, &[], mode);
    };
    let search = &mut start.search;
    let steps = match (technique, extent) {
        (Some(technique), HintScope::All) => told(search.all_of(technique, position)),
        (Some(technique), HintScope::Best) => told(search.next_of(technique, position)),
        (None, HintScope::All) => told(search.all(position)),
        (None, HintScope::Best) => told(search.next(position)),
    };
    start.answer(puzzle, &steps, mode)
}

pub(super) fn plan(puzzle: &Puzzle, mode: OutputMode) -> Answer {
    let mut start = Start::of(puzzle);
    let mut planner = start.planner(puzzle);
    let plan = start
        .position
        .as_ref()
        .and_then(|position| planner.next(position));
    if plan.as_ref().is_some_and(|plan| plan.digit().is_none()) {
        start
            .fault
            .get_or_insert("search reached its effort limit before a digit".into());
    }
    let steps = plan.map(|plan| planner.tell(&plan)).unwrap_or_default();
    start.answer(puzzle, &steps, mode)
}

/// Which steps lead to the end.
#[derive(Clone, Copy)]
pub(super) enum SolutionPath {
    EasiestFirst,
    Planned,
}

/// The steps to the end, and what is wrong with the puzzle or with the player's progress.
fn walk(puzzle: &Puzzle, route: SolutionPath) -> (Walkthrough, Option<String>) {
    let mut start = Start::of(puzzle);
    let found = match (&start.position, route) {
        (None, _) => Walkthrough::default(),
        (Some(position), SolutionPath::Planned) => start.planner(puzzle).walkthrough(position),
        (Some(position), SolutionPath::EasiestFirst) => {
            let steps = told(start.search.path(position));
            let end = steps.last().map(|told| told.step.outcome());
            let is_complete = end.as_ref().unwrap_or(position).is_solved();
            Walkthrough { steps, is_complete }
        }
    };
    (found, start.fault)
}

pub(super) fn explain(puzzle: &Puzzle, mode: OutputMode) -> Answer {
    let (found, fault) = walk(puzzle, SolutionPath::EasiestFirst);
    let report = Report::to_the_end(&found.steps, found.is_complete, fault);
    Answer::new(report.show(mode), report.status())
}

pub(super) fn walkthrough(puzzle: &Puzzle, mode: OutputMode) -> Answer {
    let (found, fault) = walk(puzzle, SolutionPath::Planned);
    let report = Report {
        crux: found.crux(),
        ..Report::to_the_end(&found.steps, found.is_complete, fault)
    };
    let text = if mode.is_json() {
        report.show(mode)
    } else {
        walkthrough::text(&found, report.note.as_deref(), mode)
    };
    Answer::new(text, report.status())
}

/// For a web page. Nobody reads that as it is written, so what is wrong goes to standard error too.
pub(super) fn article(puzzle: &Puzzle, route: SolutionPath) -> Answer {
    let (found, fault) = walk(puzzle, route);
    let report = Report::to_the_end(&found.steps, found.is_complete, fault);
    let article = if report.note == Some(diagnosis::unread_rule(puzzle)) {
        // The page gives the setter's words itself.
        let note = format!(
            "the puzzle has {}, so the steps go only as far as its sure rules do",
            Unsolvable::UnreadRule
        );
        Article::new(&puzzle.clone().with_unread_rule(), &found, Some(&note))
    } else {
        Article::new(puzzle, &found, report.note.as_deref())
    };
    Answer {
        text: None,
        part: Some(Section::Article(Box::new(article))),
        status: report.status(),
        message: report.note,
    }
}
