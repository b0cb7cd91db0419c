//! What `hint` and `explain` say about one puzzle.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::diagnosis;
use super::output::{Answer, OutputMode, Section, Status};
use super::step_output::{self, StepJson};
use super::walkthrough;
use crate::plan::{Planner, PresentedStep, Walkthrough};
use crate::print::Article;
use crate::puzzle::{Position, Puzzle};
use crate::solve::{self, Cancel, Effort, Solutions, Unsolvable, count};
use crate::step::Technique;
use crate::technique::Search;
use crate::text::Text;
use crate::workbench::Typos;

/// The starting point of `hint` and `explain`, after the puzzle's solutions have been counted.
#[derive(Default)]
struct Start {
    /// The position to find steps in. `None` if no step there could be trusted.
    position: Option<Position>,
    /// What is wrong with the puzzle or with the player's progress.
    problem: Option<Text>,
    /// The likely typos of a puzzle with no solution.
    typos: Option<Typos>,
    /// The steps stop only because the puzzle has an unread rule.
    stops_at_unread_rule: bool,
    search: Search,
}

impl Start {
    fn of(puzzle: &Puzzle) -> Self {
        let mut start = Self::default();
        match count(puzzle, Effort::default()) {
            Err(Unsolvable::UnreadRule) => return Self::despite_unread_rule(puzzle),
            Err(why) => start.problem = Some(why.to_string().into()),
            Ok(Solutions::None) => {
                start.problem = Some(diagnosis::no_solution(puzzle));
                start.typos = Some(Typos::find(puzzle, &Cancel::default()));
            }
            Ok(Solutions::Many(..)) => {
                start.position = Some(Position::new(puzzle));
                start.problem = Some(tr!("hint-several"));
                start.search = Search::default().brief();
            }
            Ok(Solutions::One(solution)) => {
                let position = Position::proper(puzzle);
                start.problem = position.first_error(&solution);
                start.position = start.problem.is_none().then_some(position);
            }
        }
        start
    }

    /// The start for a puzzle with an unread rule, whose steps use only its sure rules.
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
            stops_at_unread_rule: error.is_none(),
            problem: error.or_else(|| Some(diagnosis::unread_rule(puzzle))),
            typos: None,
            search: Search::default().brief(),
        }
    }

    fn planner(&self, puzzle: &Puzzle) -> Planner {
        let mut puzzle = puzzle.without_progress();
        let position = self.position.as_ref();
        if position.is_some_and(|position| position.rules().is_partial()) {
            puzzle = puzzle.with_unread_rule();
        }
        let is_unique = position.is_some_and(Position::is_unique);
        let origin = Position::new(&puzzle).assuming_unique(is_unique);
        Planner::new(self.search.clone(), origin)
    }

    /// The answer of `hint`. It succeeds if there are steps and nothing is wrong.
    fn answer(self, puzzle: &Puzzle, steps: &[PresentedStep], mode: OutputMode) -> Answer {
        let note = match self.position {
            _ if self.problem.is_some() => self.problem,
            Some(position) if position.is_solved() => Some(tr!("hint-solved")),
            _ if steps.is_empty() => Some(tr!("hint-no-step")),
            _ => None,
        };
        let typos = self.typos.as_ref();
        let report = Report {
            note,
            steps,
            slips: typos.map(|typos| diagnosis::as_json(typos, puzzle)),
            ..Report::default()
        };
        let mut text = report.show(mode);
        if let Some(typos) = typos.filter(|_| !mode.is_json()) {
            for line in diagnosis::typo_lines(typos, puzzle) {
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
    note: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slips: Option<Vec<Value>>,
}

fn as_json<S: Serializer>(steps: &&[PresentedStep], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(steps.iter().map(StepJson::from))
}

impl<'a> Report<'a> {
    /// The report of `explain`. It succeeds if the steps reach the end and nothing is wrong.
    fn to_the_end(steps: &'a [PresentedStep], is_complete: bool, problem: Option<Text>) -> Self {
        let note = problem.or_else(|| (!is_complete).then(|| tr!("hint-no-end-reached")));
        Self {
            solved: Some(note.is_none()),
            note,
            steps,
            ..Self::default()
        }
    }

    fn status(&self) -> Status {
        Status::done_if(self.note.is_none())
    }

    fn show(&self, mode: OutputMode) -> String {
        let steps = self.steps;
        if mode.is_json() {
            return serde_json::to_string(self).unwrap_or_default();
        }
        let mut paragraphs = Vec::new();
        for (number, step) in (1..).zip(steps) {
            let number = (steps.len() > 1).then_some(number);
            paragraphs.push(step_output::text(step, number, true, mode));
        }
        let solved = |_| tr!("hint-solved-in", count = steps.len());
        if let Some(ending) = self.note.clone().or(self.solved.map(solved)) {
            paragraphs.push(ending.into_sentence().into());
        }
        paragraphs.join("\n\n")
    }
}

/// With `is_full`, a proof that is too long to read is given whole all the same.
fn unfolded(mut steps: Vec<PresentedStep>, is_full: bool) -> Vec<PresentedStep> {
    if is_full {
        steps.iter_mut().for_each(|step| step.story.unfold());
    }
    steps
}

/// The easiest step, or with `is_all` every step within reach. A `technique` limits the search to that one.
pub(super) fn hint(
    puzzle: &Puzzle,
    technique: Option<&Technique>,
    is_all: bool,
    is_full: bool,
    mode: OutputMode,
) -> Answer {
    let mut start = Start::of(puzzle);
    let search = &mut start.search;
    let steps = match (&start.position, technique, is_all) {
        (None, ..) => Vec::new(),
        (Some(position), Some(technique), true) => {
            PresentedStep::each(search.all_of(technique, position))
        }
        (Some(position), Some(technique), false) => {
            PresentedStep::each(search.next_of(technique, position))
        }
        (Some(position), None, true) => PresentedStep::each(search.all(position)),
        (Some(position), None, false) => PresentedStep::each(search.next(position)),
    };
    start.answer(puzzle, &unfolded(steps, is_full), mode)
}

pub(super) fn plan(puzzle: &Puzzle, is_full: bool, mode: OutputMode) -> Answer {
    let mut start = Start::of(puzzle);
    let mut planner = start.planner(puzzle);
    let plan = start.position.as_ref().and_then(|from| planner.next(from));
    if plan.as_ref().is_some_and(|plan| plan.digit().is_none()) {
        start.problem.get_or_insert(tr!("hint-no-digit-reached"));
    }
    let steps = plan.map(|plan| planner.present(&plan)).unwrap_or_default();
    start.answer(puzzle, &unfolded(steps, is_full), mode)
}

/// The steps to the end. They follow the planner if `is_planned`, and otherwise always take the easiest step.
fn walk(start: &mut Start, puzzle: &Puzzle, is_planned: bool) -> Walkthrough {
    match &start.position {
        None => Walkthrough::default(),
        Some(position) if is_planned => start.planner(puzzle).walkthrough(position),
        Some(position) => {
            let steps = PresentedStep::each(start.search.path(position));
            let end = steps.last().map(|last| last.step.outcome());
            let is_complete = end.as_ref().unwrap_or(position).is_solved();
            Walkthrough { steps, is_complete }
        }
    }
}

pub(super) fn explain(
    puzzle: &Puzzle,
    is_planned: bool,
    is_full: bool,
    mode: OutputMode,
) -> Answer {
    let mut start = Start::of(puzzle);
    let mut found = walk(&mut start, puzzle, is_planned);
    found.steps = unfolded(found.steps, is_full);
    let mut report = Report::to_the_end(&found.steps, found.is_complete, start.problem);
    if is_planned {
        report.crux = found.crux();
    }
    let text = if is_planned && !mode.is_json() {
        walkthrough::text(&found, report.note.as_ref(), mode)
    } else {
        report.show(mode)
    };
    Answer::new(text, report.status())
}

/// The explanation as part of a web page. The page goes to a file, so any problem is also reported on standard error.
pub(super) fn article(puzzle: &Puzzle, is_planned: bool, is_full: bool) -> Answer {
    let mut start = Start::of(puzzle);
    let mut found = walk(&mut start, puzzle, is_planned);
    found.steps = unfolded(found.steps, is_full);
    let report = Report::to_the_end(&found.steps, found.is_complete, start.problem);
    let article = if start.stops_at_unread_rule {
        // The page already quotes the setter's rules text.
        let note = tr!("hint-sure-rules");
        Article::new(&puzzle.clone().with_unread_rule(), &found, Some(&note))
    } else {
        Article::new(puzzle, &found, report.note.as_ref())
    };
    Answer {
        text: None,
        part: Some(Section::Article(Box::new(article))),
        status: report.status(),
        message: report.note,
    }
}
