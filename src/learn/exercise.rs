//! [`Exercise`]: the learner's way through some pages. Each answer is judged at once, and a wrong one brings a clue.

use super::correction::{self, Correction};
use super::mastery::DrillOutcome;
use super::page::{Answer, Page, Question};
use crate::grid::{Cells, Values};
use crate::step::{Frame, Role, Step};
use crate::text::Text;

/// Pages, and the step that they lead to.
pub(crate) struct Script {
    pub pages: Vec<Page>,
    pub step: Option<Step>,
}

pub(crate) struct Exercise {
    /// The first is being followed. A drill has one more for each other instance of its technique.
    scripts: Vec<Script>,
    /// For telling a true digit that is beside the point from a false one.
    solution: Option<Values>,
    page: usize,
    /// The right answers to this page's question so far, and the wrong ones.
    pub given: Vec<Answer>,
    pub refused: Vec<Answer>,
    /// How many times this question has been made easier.
    clues: usize,
    pub correction: Option<Correction>,
    /// The page was reached by a right answer.
    pub was_right: bool,
    /// The worst that has happened so far.
    outcome: DrillOutcome,
}

impl Exercise {
    pub(super) fn new(scripts: Vec<Script>, solution: Option<Values>) -> Self {
        Self {
            scripts,
            solution,
            page: 0,
            given: Vec::new(),
            refused: Vec::new(),
            clues: 0,
            correction: None,
            was_right: false,
            outcome: DrillOutcome::Right,
        }
    }

    pub(super) fn of_pages(pages: Vec<Page>) -> Self {
        Self::new(vec![Script { pages, step: None }], None)
    }

    /// Adds a paragraph to the last page.
    pub(super) fn end_with(&mut self, words: &Text) {
        for last in self
            .scripts
            .iter_mut()
            .filter_map(|script| script.pages.last_mut())
        {
            last.frame.text = last.frame.text.clone().line(words);
        }
    }

    pub fn pages(&self) -> &[Page] {
        &self.scripts[0].pages
    }

    pub fn page_index(&self) -> usize {
        self.page
    }

    pub fn page(&self) -> &Page {
        &self.pages()[self.page]
    }

    pub fn question(&self) -> Option<&Question> {
        self.page().question.as_ref()
    }

    pub fn step(&self) -> Option<&Step> {
        self.scripts[0].step.as_ref()
    }

    /// The last page never has a question.
    pub fn is_over(&self) -> bool {
        self.page + 1 == self.pages().len()
    }

    /// `None` until it is over or missed.
    pub fn outcome(&self) -> Option<DrillOutcome> {
        Some(self.outcome).filter(|&outcome| outcome == DrillOutcome::Missed || self.is_over())
    }

    /// Forgets the misses and the clues so far.
    pub fn forgive(&mut self) {
        self.outcome = DrillOutcome::Right;
        self.clues = 0;
    }

    pub fn turn_page(&mut self) {
        self.turn_to(self.page + 1);
        self.was_right = false;
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.pages().len() - 1);
        self.given.clear();
        self.refused.clear();
        self.clues = 0;
        self.correction = None;
    }

    pub fn answer(&mut self, answer: Answer) {
        if self.question().is_none() || self.given.contains(&answer) {
            return;
        }
        let Some((script, page)) =
            (0..self.scripts.len()).find_map(|n| Some((n, self.page_taking(n, answer)?)))
        else {
            return self.refuse(answer);
        };
        self.scripts.swap(0, script);
        if page != self.page {
            self.turn_to(page);
        }
        self.correction = None;
        self.given.push(answer);
        self.was_right = self
            .question()
            .is_some_and(|question| self.given.len() >= question.needed);
        if self.was_right {
            self.turn_to(self.page + 1);
        }
    }

    /// The page of a script that this answer is right for. A digit may answer the next question that takes digits, so
    /// one who sees the result need not go through the picking first.
    fn page_taking(&self, script: usize, answer: Answer) -> Option<usize> {
        let pages = &self.scripts[script].pages;
        let right_on =
            |pages: &[Page], n: usize| Some(pages.get(n)?.question.as_ref()?.right.clone());
        if (0..self.page).any(|n| right_on(pages, n) != right_on(self.pages(), n)) {
            return None;
        }
        let here = right_on(pages, self.page)?;
        if here.contains(&answer) {
            return self
                .given
                .iter()
                .all(|given| here.contains(given))
                .then_some(self.page);
        }
        let takes_digits = |&n: &usize| {
            pages[n]
                .question
                .as_ref()
                .is_some_and(Question::takes_digits)
        };
        let next = (self.page..pages.len())
            .find(takes_digits)
            .filter(|&next| next > self.page)?;
        right_on(pages, next)?.contains(&answer).then_some(next)
    }

    fn refuse(&mut self, answer: Answer) {
        let steps = Vec::from_iter(
            self.scripts
                .iter()
                .filter_map(|script| script.step.as_ref()),
        );
        let correction = correction::of(answer, self.page(), &steps, self.solution.as_ref());
        if correction.is_miss {
            self.outcome = DrillOutcome::Missed;
        }
        if !correction.is_true {
            self.give_clue();
        }
        self.refused.push(answer);
        self.correction = Some(correction);
    }

    /// Makes the question easier: by its own clues, then by showing where the answer is, and last by telling it.
    pub fn give_clue(&mut self) {
        self.clues += 1;
        self.correction = None;
        self.was_right = false;
        let cost = if self.told_answer().is_some() {
            DrillOutcome::Missed
        } else {
            DrillOutcome::Helped
        };
        self.outcome = self.outcome.max(cost);
    }

    /// The right answers that are still wanted.
    fn missing(&self) -> impl Iterator<Item = Answer> {
        let right = self
            .question()
            .into_iter()
            .flat_map(|question| &question.right);
        right.copied().filter(|answer| !self.given.contains(answer))
    }

    /// The next right answer, once the clues are used up.
    pub fn told_answer(&self) -> Option<Answer> {
        let is_told = self.clues > self.question()?.clues.len() + 1;
        self.missing().next().filter(|_| is_told)
    }

    /// The words and the picture, with the clues given so far and the answers.
    pub fn frame(&self) -> Frame {
        let Page {
            position,
            marks,
            frame,
            ..
        } = self.page();
        let clues = self.question().map_or(&[][..], |question| &question.clues);
        let mut frame = clues
            .iter()
            .take(self.clues)
            .next_back()
            .unwrap_or(frame)
            .clone();
        if let Some(next) = self.missing().next().filter(|_| self.clues > clues.len()) {
            frame.paint(self.near(next), Role::Second);
        }
        for &answer in &self.given {
            match answer {
                Answer::Mark(mark) if marks.contains(mark) => frame.mark(mark, Role::Removed),
                Answer::Mark(mark) => frame.mark(mark, Role::Focus),
                _ => frame.paint(answer.cells(position), Role::Focus),
            };
        }
        if let Some(correction) = &self.correction {
            frame.mark(correction.marks, Role::Fin);
        }
        frame
    }

    /// Where to look for an answer: its cell if it is a digit, or else a few cells among which it lies.
    fn near(&self, answer: Answer) -> Cells {
        let position = &self.page().position;
        match answer {
            Answer::Cell(cell) if self.told_answer().is_none() => {
                position.cells(position.box_of(cell)) & position.cells(cell.row())
            }
            Answer::House(house) if self.told_answer().is_none() => {
                let of_its_kind = position.houses() & house.kind().houses();
                position.cells(of_its_kind.filter(|other| other.number() / 3 == house.number() / 3))
            }
            _ => answer.cells(position),
        }
    }

    /// Are some cells yellow, to show where the answer is?
    pub fn shows_where(&self) -> bool {
        self.question().is_some_and(|question| {
            self.clues > question.clues.len() && question.choices.is_empty()
        })
    }
}
