//! Turns a step's story into pages. Each page shows one frame, and asks for what the next frame will show.
//!
//! The questions come from the pictures and the position, so they need no help from the technique.

use super::chapter::is_read_off_digits;
use super::location::digit_to_follow;
use super::page::{Answer, Page, Question};
use crate::grid::{Candidate, Candidates, Cells, Digits};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::combinations;
use crate::step::{Fact, Frame, Link, Role, Step, Told, Wording};
use crate::text::{self, Text, ToText};

/// No question takes more answers than this.
pub(super) const MOST_ANSWERS: usize = 3;
/// The most screens in a row without a question.
const MOST_IDLE: usize = 3;
/// The choices for a total, as differences from the right one. Which row is used varies with the total.
const NEAR_TOTALS: [[i32; 4]; 3] = [[0, 1, 2, 4], [-1, 0, 2, 3], [-3, -1, 0, 1]];

/// The marks to show: only those that it takes to see the step.
pub(super) fn marks_for(step: &Step) -> Candidates {
    let is_arithmetic = !step.rule_of_45_houses().is_empty() || step.technique.is_routine;
    if is_read_off_digits(step) || (is_arithmetic && step.technique.only_places) {
        return Candidates::NONE;
    }
    let digits = digit_to_follow(step).map_or(Digits::ALL, Digits::from);
    step.position.among(Cells::ALL, digits)
}

/// `opening` comes before the story's own frames.
pub(super) fn pages(step: &Step, opening: Option<Frame>) -> Vec<Page> {
    let page = |frame: &Frame| Page::new(&step.position, marks_for(step), frame.clone());
    // The screen before an opening has no question either.
    let mut idle = usize::from(opening.is_some());
    // The learner strikes the marks, so the last frame states the result and gives no order.
    let story = step.worded(Wording::Unmarked, &mut Told::default());
    let frames = Vec::from_iter(opening.into_iter().chain(story.frames));
    let sum_frame = (1..frames.len()).find(|&n| shows_sum(step, &frames[n - 1], &frames[n]));
    // Unless it removes something, the step ends with its sum.
    let result_frame = sum_frame
        .filter(|_| step.effect.remove.is_empty())
        .unwrap_or(frames.len() - 1);

    let mut pages: Vec<Page> = Vec::new();
    // The words of frames that have no page of their own go on the next one.
    let mut carried = Text::default();
    for (n, frame) in frames.iter().enumerate() {
        let mut shown = page(frame);
        shown.frame.text = std::mem::take(&mut carried).line(&frame.text);
        let Some(next) = frames.get(n + 1) else {
            pages.push(shown);
            break;
        };
        let asking = match total(step) {
            _ if n + 1 == result_frame => Some(shown.clone().asking(result(step))),
            _ if n >= result_frame => None,
            Some(total) if sum_frame == Some(n + 1) => Some(shown.clone().asking(total)),
            _ => consequence(&shown, next)
                .or_else(|| places(step, &shown, next))
                .or_else(|| group(&shown, next))
                .or_else(|| {
                    locate(&shown, &frames[n.saturating_sub(1)]).filter(|_| idle + 1 >= MOST_IDLE)
                }),
        };
        if asking.is_none() && (idle >= MOST_IDLE || n >= result_frame) {
            carried = shown.frame.text.without_cues();
            continue;
        }
        idle = if asking.is_some() { 0 } else { idle + 1 };
        pages.push(asking.unwrap_or(shown));
    }
    pages
}

/// Asks for what the step concludes.
pub(super) fn result(step: &Step) -> Question {
    let effect = &step.effect;
    if let Some(placed) = effect.place {
        let prompt = if step.rule_of_45_houses().is_empty() {
            tr!("ask-place")
        } else {
            tr!("ask-place-leftover")
        };
        return Question::new(prompt, [Answer::Place(placed)]);
    }
    let prompt = match effect.remove.len() {
        0 => {
            return ruled_out_combination(step)
                .or_else(|| total(step))
                .unwrap_or_else(|| {
                    Question::cells(tr!("ask-pick-cell"), step.candidates().cells()).at_most(1)
                });
        }
        1 => tr!("ask-strike-one"),
        count if count <= MOST_ANSWERS => tr!("ask-strike-all", count),
        count => tr!("ask-strike-some", count, some = MOST_ANSWERS),
    };
    Question::marks(prompt, effect.remove).at_most(MOST_ANSWERS)
}

/// The first sum in a step's premises, over its empty cells, and turned so that its total is not negative.
pub(super) fn first_sum(step: &Step) -> Option<Sum> {
    let sum = step.premises_by_kind().first_open_sum(&step.position)?;
    let is_backward = sum.total < 0 || sum.cells.is_empty();
    Some(if is_backward { sum.turned() } else { sum })
}

/// Is `next` the frame that first sets off the cells which the rule of 45 leaves over?
fn shows_sum(step: &Step, shown: &Frame, next: &Frame) -> bool {
    let is_set_off = |cell| {
        let role = next.role_of_cell(cell);
        matches!(role, Some(Role::INNIES | Role::OUTIES)) && role != shown.role_of_cell(cell)
    };
    !step.rule_of_45_houses().is_empty()
        && first_sum(step).is_some_and(|sum| sum.span().iter().all(is_set_off))
}

fn changed_cells(shown: &Frame, next: &Frame) -> Cells {
    Cells::ALL.filter(|cell| {
        next.role_of_cell(cell)
            .is_some_and(|role| shown.role_of_cell(cell) != Some(role))
    })
}

pub(super) fn total(step: &Step) -> Option<Question> {
    let sum = first_sum(step)?;
    let row = (sum.total as usize % NEAR_TOTALS.len()).min(sum.total as usize / 3);
    let choices = NEAR_TOTALS[row].map(|difference| (sum.total + difference).to_text());
    Some(Question::choice(
        tr!("ask-total", sum = sum.formula()),
        choices.into(),
        row,
    ))
}

fn ruled_out_combination(step: &Step) -> Option<Question> {
    let struck = step.effect.struck.first()?;
    let all = combinations(
        step.position.size(),
        struck.digits.sum().into(),
        struck.cells.len(),
    );
    let known = step
        .position
        .findings()
        .struck
        .iter()
        .chain(&step.effect.struck);
    let possible =
        step.position.digits_in(struck.cells) | step.position.values().digits_in(struck.cells);
    let is_left = |digits: &Digits| {
        digits.is_subset(possible)
            && known
                .clone()
                .all(|it| (it.cells, it.digits) != (struck.cells, *digits))
    };
    let mut choices: Vec<Digits> = all
        .iter()
        .copied()
        .filter(is_left)
        .take(MOST_ANSWERS)
        .collect();
    choices.push(struck.digits);
    choices.sort_by_key(|digits| digits.compact());
    let right = choices.iter().position(|&digits| digits == struck.digits)?;
    let choices = choices
        .into_iter()
        .map(|digits| Text::join(digits, "+"))
        .collect();
    Some(Question::choice(
        tr!("ask-combination", cells = struck.cells),
        choices,
        right,
    ))
}

/// Asks where a digit can go in a house, if the next frame marks just those places.
fn places(step: &Step, shown: &Page, next: &Frame) -> Option<Page> {
    let position = &step.position;
    step.premises().into_iter().find_map(|fact| {
        let Fact::House(house, digit) = fact else {
            return None;
        };
        let spots = position.among(house, digit);
        let added = spots - shown.frame.marked();
        let prompt = match added.len() {
            0 => return None,
            _ if added == spots => tr!("ask-places", digit, house),
            _ => tr!("ask-other-places", digit, house),
        };
        let question = Question::cells(prompt, added.cells()).about_digit(Some(digit));
        let is_next =
            (spots - next.marked()).is_empty() && (2..=MOST_ANSWERS).contains(&spots.len());
        is_next.then(|| shown.clone().asking(question))
    })
}

/// Asks for the cells of a house that keep to a few digits, if the next frame marks just those.
fn group(shown: &Page, next: &Frame) -> Option<Page> {
    let position = &shown.position;
    let added = next.marked() - shown.frame.marked();
    let (cells, digits) = (added.cells(), added.digits());
    let keeping = |house| {
        position
            .empty_in(house)
            .filter(|cell| position.digits(cell).is_subset(digits))
    };
    let house = position
        .common_houses(cells)
        .iter()
        .find(|&house| keeping(house) == cells)?;
    let prompt = tr!("ask-group", count = cells.len(), house, digits).capitalized();
    let is_tight = cells.len() > 1 && digits.len() <= cells.len() + 1 && !shown.marks.is_empty();
    is_tight.then(|| shown.clone().asking(Question::cells(prompt, cells)))
}

/// Asks for a digit that the next frame takes as true, if a few others that are taken as true or false force it.
fn consequence(shown: &Page, next: &Frame) -> Option<Page> {
    let in_order = |frame: &Frame| {
        let marks = frame.candidates.iter().flat_map(|(marks, _)| marks.iter());
        let with_role = marks.filter_map(|mark| Some((mark, frame.role_of_candidate(mark)?)));
        Vec::from_iter(with_role.filter(|(_, role)| matches!(role, Role::On | Role::Off)))
    };
    let (before, mut after) = (in_order(&shown.frame), in_order(next));
    after.sort_by_key(|supposed| !before.contains(supposed));
    after.iter().enumerate().find_map(|(n, &(target, role))| {
        if role != Role::On || before.contains(&(target, role)) {
            return None;
        }
        let (causes, question) = forced(target, &after[..n], next, &shown.position)?;
        let mut page = shown.clone().asking(question);
        let stale = before.iter().filter(|supposed| !after.contains(supposed));
        if stale.count() > 0 {
            page.frame
                .candidates
                .retain(|(_, role)| !matches!(role, Role::On | Role::Off));
            page.frame.links.clear();
            page.frame.text = page.frame.text.without_cues();
        }
        for (cause, role) in causes {
            page.frame.mark(cause, role);
        }
        Some(page)
    })
}

/// The suppositions that leave `target` as the last digit of its cell or the last place in a house, and that question.
/// A link of the frame must lead there, or the question would be true but no part of the argument.
fn forced(
    target: Candidate,
    known: &[(Candidate, Role)],
    frame: &Frame,
    position: &Position,
) -> Option<(Vec<(Candidate, Role)>, Question)> {
    let Candidate { cell, digit } = target;
    let cause_of = |rival: Candidate| {
        let excludes = |&&(other, role): &&(Candidate, Role)| {
            role == Role::On
                && position.rivals(other).contains(rival)
                && !position.rivals(other).contains(target)
        };
        known
            .iter()
            .find(excludes)
            .or(known.iter().find(|&&it| it == (rival, Role::Off)))
            .copied()
    };
    let houses = position.houses_of(cell).iter().map(Some);
    [None].into_iter().chain(houses).find_map(|house| {
        let all = house.map_or(position.candidates_in(cell), |house| {
            position.among(house, digit)
        });
        let mut causes: Vec<_> = (all - target).iter().map(cause_of).collect::<Option<_>>()?;
        causes.sort_by_key(|(cause, _)| cause.index());
        causes.dedup();
        let sources =
            (all - target) | Candidates::from_iter(causes.iter().map(|&(cause, _)| cause));
        let leads_there =
            |link: &Link| link.ends[1].contains(target) && !(link.ends[0] & sources).is_empty();
        if !frame.links.iter().any(leads_there) {
            return None;
        }
        let subject = if causes.iter().all(|(cause, _)| cause.cell == cell) {
            tr!("cage-it")
        } else {
            cell.to_text()
        };
        let clause = |&(cause, role): &(Candidate, Role)| {
            let Candidate { cell, digit } = cause;
            match role {
                Role::Off => tr!("cells-are-not", cells = cell, digit),
                _ => tr!("cell-is", cell, digit),
            }
        };
        let condition = text::and(causes.iter().map(clause));
        let question = match house {
            Some(house) => Question::cells(
                tr!("ask-forced-place", condition, digit, house),
                cell.into(),
            )
            .about_digit(Some(digit)),
            None => Question::new(
                tr!("ask-forced-digit", condition, subject),
                [Answer::Place(target)],
            )
            .about_cell(cell),
        };
        (1..=MOST_ANSWERS)
            .contains(&causes.len())
            .then_some((causes, question))
    })
}

/// Holds back the page's own picture, and asks for the cells that it would add. It is the last resort.
fn locate(shown: &Page, earlier: &Frame) -> Option<Page> {
    let added =
        changed_cells(earlier, &shown.frame) | (shown.frame.marked() - earlier.marked()).cells();
    if !(1..=2).contains(&added.len()) {
        return None;
    }
    let mut page = shown
        .clone()
        .asking(Question::cells(tr!("ask-find", added), added));
    page.frame = Frame {
        text: shown.frame.text.clone().without_cues(),
        ..earlier.clone()
    };
    Some(page)
}
