//! The whole solution, digit by digit.

use std::ops::Range;

use super::{Planner, PresentedStep};
use crate::puzzle::Position;
use crate::step::Told;
use crate::text::Text;

/// In tenths: steps whose ratings are this close are about equally hard.
const AS_HARD: u8 = 3;
/// Among this many hardest steps, one can still stand out.
const FEW: usize = 3;

#[derive(Default)]
pub(crate) struct Walkthrough {
    pub steps: Vec<PresentedStep>,
    /// False if effort ran out before the end.
    pub is_complete: bool,
}

/// A range of a walkthrough's steps, by index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    /// The way to one digit, which the last of them places unless effort ran out.
    Digit(Range<usize>),
    /// Digits that follow one another with no work between.
    Singles(Range<usize>),
}

impl Planner {
    pub fn walkthrough(&mut self, start: &Position) -> Walkthrough {
        let mut position = start.clone();
        let mut steps = Vec::new();
        let mut told = Told::default();
        while let Some(plan) = self.next(&position) {
            steps.extend(self.present_after(&plan, &mut told));
            position = plan.outcome();
            self.player_marks.refresh(&mut position);
        }
        Walkthrough {
            steps,
            is_complete: position.is_solved(),
        }
    }
}

impl Walkthrough {
    pub fn passages(&self) -> Vec<Passage> {
        let mut passages = Vec::new();
        let mut start = 0;
        let places_digit = |presented: &PresentedStep| presented.step.effect.place.is_some();
        for run in self.steps.split_inclusive(places_digit) {
            let end = start + run.len();
            if !run[0].step.technique.is_routine {
                passages.push(Passage::Digit(start..end));
            } else if let Some(Passage::Singles(singles)) = passages.last_mut() {
                singles.end = end;
            } else {
                passages.push(Passage::Singles(start..end));
            }
            start = end;
        }
        passages
    }

    /// "Toward r5c5 = 6", for the steps at `indexes`.
    pub fn goal(&self, indexes: &Range<usize>) -> Text {
        match self.steps[indexes.end - 1].step.effect.place {
            Some(placed) => tr!(
                "walkthrough-toward",
                cell = placed.cell,
                digit = placed.digit
            ),
            None => tr!("walkthrough-toward-digit"),
        }
    }

    /// How many steps other than singles there are, up to and including the one at `index`.
    pub fn work_up_to(&self, index: usize) -> usize {
        let steps = self.steps[..=index].iter();
        steps
            .filter(|presented| !presented.step.technique.is_routine)
            .count()
    }

    /// A sentence such as "Toward r5c5 = 6: step 2 of 3." for the step at `index`.
    pub fn progress_line(&self, index: usize) -> Option<Text> {
        let is_crux = self.crux() == Some(index);
        let crux = is_crux.then(|| tr!("walkthrough-crux"));
        self.passages().iter().find_map(|passage| {
            let (Passage::Digit(indexes) | Passage::Singles(indexes)) = passage;
            let number = indexes.clone().position(|other| other == index)? + 1;
            let count = indexes.len();
            Some(match passage {
                Passage::Digit(_) => {
                    tr!("walkthrough-step", goal = self.goal(indexes), number, count).then(&crux)
                }
                Passage::Singles(_) => tr!("walkthrough-single", number, count),
            })
        })
    }

    /// The index of the step that cracks the puzzle. Of its hardest steps, that is the one which gives the most digits
    /// before the next of them is needed. Where most steps are about as hard, it is the first with the top rating.
    /// `None` if singles do everything.
    pub fn crux(&self) -> Option<usize> {
        let step = |index: usize| &self.steps[index].step;
        let work = (0..self.steps.len())
            .filter(|&index| self.is_complete && !step(index).technique.is_routine);
        let top = work.clone().map(|index| step(index).rating).max()?;
        let is_hard = |&index: &usize| step(index).rating.0 + AS_HARD >= top.0;
        let hardest = Vec::from_iter(work.clone().filter(is_hard));
        if hardest.len() > FEW && 2 * hardest.len() > work.count() {
            return hardest.into_iter().find(|&index| step(index).rating == top);
        }
        let ends = hardest.iter().skip(1).copied().chain([self.steps.len()]);
        let digits = |indexes: Range<usize>| {
            indexes
                .filter(|&index| step(index).effect.place.is_some())
                .count()
        };
        let gain = |&(&index, end): &(&usize, usize)| digits(index..end);
        hardest
            .iter()
            .zip(ends)
            .max_by_key(gain)
            .map(|(&index, _)| index)
    }
}
