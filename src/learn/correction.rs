//! Why an answer is wrong, in words and on the grid. It names no cell, since a beginner cannot read such names yet.

use super::page::{Answer, Page};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, House, Values};
use crate::puzzle::Position;
use crate::step::Step;
use crate::text::Text;

#[derive(Default)]
pub(crate) struct Correction {
    pub why: Text,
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
    let otherwise = |usual: Text| question.if_wrong.clone().unwrap_or(usual);
    let mut correction = Correction {
        cells: answer.cells(position),
        is_miss: !matches!(answer, Answer::Cell(_) | Answer::House(_)),
        ..Correction::default()
    };

    correction.why = match answer {
        Answer::Place(Candidate { cell, .. }) | Answer::Mark(Candidate { cell, .. })
            if position.value(cell).is_some() =>
        {
            return beside_the_point(tr!("correction-filled"));
        }
        Answer::Place(placed) if is_true(placed) == Some(true) => {
            return beside_the_point(tr!("correction-other-technique"));
        }
        Answer::Place(placed) => {
            correction.placed = Some(placed);
            repeat(placed, position, &mut correction)
                .unwrap_or_else(|| otherwise(tr!("correction-does-not-follow")))
        }
        Answer::Mark(mark) if !page.marks.contains(mark) && question.subject != Some(mark.cell) => {
            return beside_the_point(tr!("correction-no-mark", digit = mark.digit));
        }
        Answer::Mark(mark) if steps.iter().any(|step| step.effect.remove.contains(mark)) => {
            return beside_the_point(tr!("correction-other-reason"));
        }
        Answer::Mark(mark) => {
            correction.marks = mark.into();
            let is_in_pattern = page.frame.marked().contains(mark);

            repeat(mark, position, &mut correction).unwrap_or_else(|| {
                otherwise(tr!(
                    "correction-not-ruled-out",
                    is_in_pattern,
                    digit = mark.digit
                ))
            })
        }
        Answer::Cell(cell) => {
            let why = question
                .digit
                .and_then(|digit| no_place(cell, digit, position, &mut correction));
            why.unwrap_or_else(|| otherwise(tr!("correction-wrong-cell")))
        }
        Answer::House(house) => match question.digit {
            Some(digit) => places_in(house, digit, position, &mut correction)
                .then(otherwise(tr!("correction-try-another"))),
            None => otherwise(tr!("correction-wrong-house", house)),
        },
        Answer::Choice(_) => otherwise(tr!("correction-wrong-choice")),
    };
    correction
}

fn beside_the_point(why: Text) -> Correction {
    Correction {
        why,
        is_true: true,
        ..Correction::default()
    }
}

/// Flags the digit that a candidate would repeat, if there is one.
fn repeat(candidate: Candidate, position: &Position, correction: &mut Correction) -> Option<Text> {
    let holder = (position.placed(candidate.digit) & position.peers(candidate.cell)).first()?;
    correction.cells.insert(holder);
    let digit = candidate.digit.with_article();
    Some(
        match position
            .common_houses(Cells::of(holder) | candidate.cell)
            .first()
        {
            Some(house) => tr!("correction-house-has", noun = house.kind().noun(), digit),
            None => tr!("correction-cell-sees", digit),
        },
    )
}

fn no_place(
    cell: Cell,
    digit: Digit,
    position: &Position,
    correction: &mut Correction,
) -> Option<Text> {
    if position.value(cell).is_some() {
        return Some(tr!("correction-filled"));
    }
    repeat(Candidate::new(cell, digit), position, correction)
}

fn places_in(house: House, digit: Digit, position: &Position, correction: &mut Correction) -> Text {
    let spots = position.spots_in(house, digit);
    correction.marks = Candidates::of(spots, digit);
    correction.cells = spots | (position.placed(digit) & position.cells(house));
    match spots.len() {
        0 => tr!("correction-has-its-digit", house, digit),
        count => tr!("correction-places", house, count, digit),
    }
}
