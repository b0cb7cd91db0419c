//! Why an answer is wrong, in words and on the grid. It names no cell, since a beginner cannot read such names yet.

use super::page::{Answer, Page};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, House, Values, words};
use crate::puzzle::Position;
use crate::step::Step;

#[derive(Default)]
pub(crate) struct Correction {
    pub why: String,
    /// The wrong digit, which is shown in its cell.
    pub placed: Option<Candidate>,
    /// The cells to flag as a conflict would be.
    pub cells: Cells,
    /// The marks that show why.
    pub marks: Candidates,
    /// It is true, but not what was asked for.
    pub is_true: bool,
    /// It counts against the learner. A wrong pick does not: that is only a part of looking.
    pub is_miss: bool,
}

/// `steps` are all the instances that a drill accepts.
pub(super) fn of(
    answer: Answer,
    page: &Page,
    steps: &[&Step],
    solution: Option<&Values>,
) -> Correction {
    let position = &page.position;
    let question = page.question.clone().unwrap_or_default();
    let is_true = |candidate: Candidate| {
        solution.map(|solution| solution[candidate.cell] == Some(candidate.digit))
    };
    let otherwise = |usual: &str| {
        question
            .if_wrong
            .clone()
            .unwrap_or_else(|| usual.to_owned())
    };
    let mut correction = Correction {
        cells: answer.cells(position),
        is_miss: !matches!(answer, Answer::Cell(_) | Answer::House(_)),
        ..Correction::default()
    };

    correction.why = match answer {
        Answer::Place(Candidate { cell, .. }) | Answer::Mark(Candidate { cell, .. })
            if position.value(cell).is_some() =>
        {
            return beside_the_point("That cell is filled already.");
        }
        Answer::Place(placed) if is_true(placed) == Some(true) => {
            return beside_the_point(
                "That digit is right, but it takes another technique. Keep looking.",
            );
        }
        Answer::Place(placed) => {
            correction.placed = Some(placed);
            repeat(placed, position, &mut correction)
                .unwrap_or_else(|| otherwise("That digit does not follow."))
        }
        Answer::Mark(mark) if !page.marks.contains(mark) && question.subject != Some(mark.cell) => {
            return beside_the_point(&format!("That cell has no {} to strike.", mark.digit));
        }
        Answer::Mark(mark) if steps.iter().any(|step| step.effect.remove.contains(mark)) => {
            return beside_the_point(
                "That one goes too, for another reason. Keep to this pattern.",
            );
        }
        Answer::Mark(mark) => {
            correction.marks = mark.into();
            let is_in_pattern = page.frame.marked().contains(mark);
            let usual = if is_in_pattern {
                "is part of the pattern, and may be right"
            } else {
                "is not ruled out by this"
            };
            repeat(mark, position, &mut correction)
                .unwrap_or_else(|| otherwise(&format!("That {} {usual}.", mark.digit)))
        }
        Answer::Cell(cell) => {
            let why = question
                .digit
                .and_then(|digit| no_place(cell, digit, position, &mut correction));
            why.unwrap_or_else(|| otherwise("Not that cell."))
        }
        Answer::House(house) => match question.digit {
            Some(digit) => {
                places_in(house, digit, position, &mut correction) + &otherwise("Try another.")
            }
            None => otherwise(&format!("That is {house}.")),
        },
        Answer::Choice(_) => otherwise("Not that one."),
    };
    correction
}

fn beside_the_point(why: &str) -> Correction {
    Correction {
        why: why.to_owned(),
        is_true: true,
        ..Correction::default()
    }
}

/// Flags the digit that a candidate would repeat, if there is one.
fn repeat(
    candidate: Candidate,
    position: &Position,
    correction: &mut Correction,
) -> Option<String> {
    let holder = (position.placed(candidate.digit) & position.peers(candidate.cell)).first()?;
    correction.cells.insert(holder);
    let digit = candidate.digit.with_article();
    Some(
        match position
            .common_houses(Cells::of(holder) | candidate.cell)
            .first()
        {
            Some(house) => format!("That {} already has {digit}.", house.kind().noun(1)),
            None => format!("That cell already sees {digit}."),
        },
    )
}

fn no_place(
    cell: Cell,
    digit: Digit,
    position: &Position,
    correction: &mut Correction,
) -> Option<String> {
    if position.value(cell).is_some() {
        return Some("That cell is filled already.".to_owned());
    }
    repeat(Candidate::new(cell, digit), position, correction)
}

fn places_in(
    house: House,
    digit: Digit,
    position: &Position,
    correction: &mut Correction,
) -> String {
    let spots = position.spots_in(house, digit);
    correction.marks = Candidates::of(spots, digit);
    correction.cells = spots | (position.placed(digit) & position.cells(house));
    match spots.len() {
        0 => format!("{house} already has its {digit}. "),
        count => format!(
            "{house} has these {} for its {digit}. ",
            words::count(count, "place")
        ),
    }
}
