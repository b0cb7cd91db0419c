//! A drill: one position, in which the learner finds a step of one technique. Any instance of it counts.

use fastrand::Rng;

use super::chapter::is_read_off_digits;
use super::exercise::{Exercise, Script};
use super::location::{StepLocation, digit_to_follow};
use super::page::{Page, Question};
use super::positions;
use super::questions::{self, first_sum, marks_for};
use crate::generate::Variant;
use crate::grid::{Candidates, Cells, Houses};
use crate::puzzle::{Position, Puzzle};
use crate::rules::Clue;
use crate::solve::solutions;
use crate::step::{Family, Frame, Role, Step, Technique, Wording};
use crate::technique::Search;
use crate::text::{Text, ToText};

/// How much the learner is helped, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guidance {
    /// The pattern is shown, and they draw its conclusion.
    Led,
    /// They are told where to start, and pick out the pattern first.
    Prompted,
    Alone,
    /// They are not even told the technique.
    Unnamed,
}

pub(super) fn of_technique(
    technique: &'static Technique,
    help: Guidance,
    rng: &mut Rng,
) -> Option<Exercise> {
    let positions = positions::for_drill(technique, rng);
    positions
        .iter()
        .find_map(|puzzle| on(puzzle, technique, help))
}

/// For a rule that has no technique of its own.
pub(super) fn of_rule(variant: Variant, help: Guidance, rng: &mut Rng) -> Option<Exercise> {
    let (puzzle, step) = positions::for_rule(variant, rng)?;
    exercise(&puzzle, step, help)
}

pub(super) fn on(puzzle: &Puzzle, technique: &Technique, help: Guidance) -> Option<Exercise> {
    let step = Search::default().next_of(technique, &Position::proper(puzzle))?;
    exercise(puzzle, step, help)
}

fn exercise(puzzle: &Puzzle, step: Step, help: Guidance) -> Option<Exercise> {
    let mut search = Search::default();
    let others = match StepLocation::of(&step) {
        Some(_) => search.every_of(step.technique, &step.position),
        None => search.all_of(step.technique, &step.position),
    };
    let script = |step: Step| Script {
        pages: pages(&step, help),
        step: Some(step),
    };
    let scripts = [step].into_iter().chain(others).map(script).collect();
    Some(Exercise::new(
        scripts,
        Some(solutions(puzzle).proper().ok()?),
    ))
}

fn pages(step: &Step, help: Guidance) -> Vec<Page> {
    let mut story = step.story();
    let all_marks = *step.position.candidates();
    let marks = match help {
        Guidance::Unnamed => all_marks,
        Guidance::Alone if !marks_for(step).is_empty() => all_marks,
        _ => marks_for(step),
    };
    let page = |frame: Frame| Page::new(&step.position, marks, frame);
    let is_guided = matches!(help, Guidance::Led | Guidance::Prompted);
    let is_adding = step.effect.place.is_none() && !step.rule_of_45_houses().is_empty();
    let mut result = questions::total(step)
        .filter(|_| is_adding)
        .unwrap_or_else(|| questions::result(step));

    let mut pages = Vec::new();
    // Where the answer is a total, finding its houses is the skill, so they are picked even without guidance.
    let picks_first = help == Guidance::Prompted || (is_adding && help != Guidance::Led);
    if let Some(question) = pick(step).filter(|_| picks_first) {
        let start = match (digit_to_follow(step), StepLocation::of(step)) {
            (Some(digit), _) if is_guided => Frame::new(tr!("drill-look-at-digit", digit)),
            (_, Some(StepLocation::Cells(_))) => story.nudge.clone(),
            _ => Frame::default(),
        };
        pages.push(page(start).asking(question));
    }
    if help == Guidance::Prompted && pages.is_empty() {
        result.clues = vec![pattern(step)];
        pages.push(page(story.nudge).asking(result));
    } else if is_guided || !result.takes_digits() {
        pages.push(page(pattern(step)).asking(result));
    } else {
        let is_named = help != Guidance::Unnamed;
        result.prompt = match step.effect.place {
            Some(_) => tr!("drill-find-and-place", is_named),
            None => tr!("drill-find-and-strike", is_named),
        };
        result.clues = vec![story.nudge, pattern(step)];
        pages.push(page(Frame::default()).asking(result.at_most(1)));
    }
    if is_adding {
        pages
            .iter_mut()
            .for_each(|page| page.marks = Candidates::NONE);
    }

    let mut end = story.frames.pop().unwrap_or_default();
    end.text = story_end(step).sentences();
    pages.push(page(end));
    pages
}

fn story_end(step: &Step) -> Text {
    let result = match step.effect.place {
        Some(placed) => tr!("cell-is", cell = placed.cell, digit = placed.digit),
        None => Wording::Unmarked.put(&step.effect),
    };
    tr!("labelled", label = step.name(), value = result)
}

/// Asks where the pattern is. A single has nothing to pick besides its cell.
fn pick(step: &Step) -> Option<Question> {
    let named = |houses: Houses| {
        let count = houses.len();
        let noun = houses.kind()?.noun().counted(count);
        Some(tr!("together-counted", count, noun))
    };
    let question = match StepLocation::of(step).filter(|_| !step.technique.is_routine)? {
        StepLocation::Houses(houses) => {
            Question::houses(tr!("drill-pick-houses", houses = named(houses)?), houses)
        }
        StepLocation::Region(houses) => {
            Question::houses(tr!("drill-pick-region", houses = named(houses)?), houses)
        }
        StepLocation::Cells(cells) => {
            Question::cells(tr!("drill-pick-cells", count = cells.len()), cells)
        }
        StepLocation::Cage(cells) => Question::cells(tr!("drill-pick-cage"), cells).at_most(1),
    };
    Some(question.about_digit(digit_to_follow(step)))
}

/// The pattern without its conclusion.
fn pattern(step: &Step) -> Frame {
    let position = &step.position;
    let first_clue = step.premises_by_kind().clues.first().copied();
    let clue = first_clue
        .map(|place| &position.clues()[place])
        .filter(|_| step.technique.family == Family::Variant);
    let location = StepLocation::of(step);
    let (name, cells) = match location {
        Some(StepLocation::Houses(houses) | StepLocation::Region(houses)) => {
            (houses.to_text(), position.cells(houses))
        }
        Some(StepLocation::Cells(cells)) => (cells.to_text(), cells),
        Some(StepLocation::Cage(cells)) => (tr!("killer-subset-this-cage"), cells),
        None => (
            clue.map_or(tr!("drill-these-cells"), Clue::to_text),
            step.candidates().cells() | clue.map_or(Cells::NONE, Clue::span),
        ),
    };
    let is_region = matches!(location, Some(StepLocation::Region(_)));
    let role = if is_region || step.technique.family == Family::Fish {
        Role::Base
    } else {
        Role::Focus
    };
    let name = role.cue(name);
    let mut frame = Frame::new(match digit_to_follow(step) {
        Some(digit) if step.technique.only_places => {
            tr!("drill-where", digit, place = name)
        }
        Some(digit) => tr!("drill-look-at-digit-in", digit, place = name),
        None => tr!("look-at", what = name),
    });
    frame.paint(cells, role);
    if let Some(sum) = first_sum(step).filter(|_| is_region) {
        frame.paint_leftover(sum.span(), cells);
    } else if !is_read_off_digits(step) && !step.technique.is_routine {
        frame.mark(step.candidates(), Role::Focus);
    }
    frame
}
