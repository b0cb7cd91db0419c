//! One position of a drill: the answer that the player is putting together, and the help given so far.

use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, Houses};
use crate::learn::drill::{Attempt, Drill, Task};
use crate::learn::location::StepLocation;
use crate::learn::mastery::DrillOutcome;
use crate::learn::verdict::Verdict;
use crate::plan::Planner;
use crate::puzzle::Position;
use crate::step::{Step, Technique};
use crate::tui::action::Action;
use crate::tui::context::{Jobs, Messages};
use crate::tui::job::Job;
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::settings::Settings;
use crate::tui::widgets::Pane;

/// No combination has more digits.
const LONGEST_ANSWER: usize = 9;

/// The answer so far: what has been picked, struck and typed since the last check.
#[derive(Default)]
pub(super) struct Answer {
    pub digit: Option<Digit>,
    pub houses: Houses,
    pub removed: Candidates,
    pub typed: String,
}

pub(super) struct Round {
    pub drill: Drill,
    /// The player is not told which technique to look for.
    pub hides_technique: bool,
    /// Its selection holds the cells that the player has picked.
    pub pane: Pane,
    pub answer: Answer,
    pub verdict: Option<Verdict>,
    /// The player has asked for a clue.
    pub is_helped: bool,
    /// The player has struck only some of what the step removes.
    pub is_partial: bool,
    /// The proof that a wrong placement is wrong.
    pub proof: Job<Vec<Step>>,
}

impl Round {
    pub fn new(drill: Drill, hides_technique: bool) -> Self {
        // The cage panel follows the cursor, so that starts in a cage that is pointed out.
        let start = match StepLocation::of(&drill.step) {
            Some(StepLocation::Cage(cells)) if !drill.has_tip() => cells,
            _ => Cells::ALL,
        };
        let position = &drill.step.position;
        let cursor = position.empty_in(start).first().unwrap_or(Cell::at(0, 0));
        Self {
            pane: Pane::new(position.size(), cursor),
            drill,
            hides_technique,
            answer: Answer::default(),

            verdict: None,
            is_helped: false,
            is_partial: false,
            proof: Job::default(),
        }
    }

    pub fn technique(&self) -> &'static Technique {
        self.drill.step.technique
    }

    pub fn position(&self) -> &Position {
        &self.drill.step.position
    }

    /// The step that the player has found, which ends the round.
    pub fn found(&self) -> Option<&Step> {
        match &self.verdict {
            Some(Verdict::Right(step)) => Some(step),
            _ => None,
        }
    }

    /// The false digit that the player has just placed.
    pub fn wrong_digit(&self) -> Option<Candidate> {
        match self.verdict {
            Some(Verdict::Wrong(_, wrong)) => wrong,
            _ => None,
        }
    }

    /// The step to show in full, once the clues are used up or no longer needed.
    pub fn step_to_show(&self) -> Option<&Step> {
        self.found()
            .or((!self.drill.has_tip()).then_some(&self.drill.step))
    }

    pub fn give_tip(&mut self) {
        self.drill.give_tip();
        self.is_helped = true;
        self.verdict = None;
        self.answer = Answer::default();
        self.pane.take_selection();
    }

    pub fn start_proof(&mut self, jobs: &Jobs, settings: &Settings) {
        if let Some(wrong) = self.wrong_digit() {
            let position = self.position().clone();
            self.proof = jobs.search(settings, move |search| {
                Planner::new(search, position.clone()).why_not(&position, wrong)
            });
        }
    }

    fn type_figure(&mut self, figure: char) {
        if self.answer.typed.len() < LONGEST_ANSWER {
            self.answer.typed.push(figure);
        }
    }

    /// Returns the round's outcome, if the action decides it.
    pub fn act(&mut self, action: Action, messages: &mut Messages) -> Option<DrillOutcome> {
        let cursor = self.pane.cursor;
        let block = self.position().box_of(cursor);
        match action {
            Action::Digit(digit) => return self.type_digit(digit, messages),
            Action::Confirm => match self.attempt() {
                Some(attempt) => return self.submit(&attempt),
                None => messages.say("There is no answer to check yet."),
            },
            Action::PickRow => self.answer.houses ^= cursor.row(),
            Action::PickColumn => self.answer.houses ^= cursor.column(),
            Action::PickBox => self.answer.houses ^= block,
            Action::Zero => self.type_figure('0'),
            Action::Erase => {
                self.answer.removed -= Candidates::of(cursor, Digits::ALL);
                self.answer.typed.pop();
            }
            _ => {}
        }
        None
    }

    fn type_digit(&mut self, digit: Digit, messages: &mut Messages) -> Option<DrillOutcome> {
        let candidate = Candidate::new(self.pane.cursor, digit);
        let is_filled = self.position().value(self.pane.cursor).is_some();
        match self.drill.task() {
            Task::Digit => self.answer.digit = Some(digit),
            Task::Pick(_) => messages.say("First pick out where the pattern is."),
            Task::Place | Task::Remove if is_filled => messages.say("That cell is filled already."),
            Task::Place => return self.submit(&Attempt::Place(candidate)),
            Task::Remove if !self.position().has(candidate) => {
                messages.say(format!("This cell has no {digit} to strike."));
            }
            Task::Remove => self.answer.removed[digit] ^= self.pane.cursor,
            Task::Total(_) | Task::Combination => self.type_figure(digit.to_char()),
        }
        None
    }

    /// `None` if what has been entered is not a whole answer.
    fn attempt(&self) -> Option<Attempt> {
        let Answer { removed, typed, .. } = &self.answer;
        Some(match self.drill.task() {
            Task::Digit => Attempt::Digit(self.answer.digit?),
            Task::Pick(wanted) => Attempt::Pick(self.picked(wanted)?),
            Task::Remove if !removed.is_empty() => Attempt::Remove(*removed),
            Task::Total(_) => Attempt::Total(typed.parse().ok()?),
            Task::Combination if !typed.is_empty() => {
                Attempt::Combination(self.cage()?, Digits::parse(typed)?)
            }
            _ => return None,
        })
    }

    /// What the player has picked, as the kind of location that is `wanted`.
    fn picked(&self, wanted: StepLocation) -> Option<StepLocation> {
        let (houses, cells) = (self.answer.houses, self.pane.selection);
        Some(match wanted {
            StepLocation::Houses(_) if !houses.is_empty() => StepLocation::Houses(houses),
            StepLocation::Houses(own) if own.only().is_some_and(House::is_box) => {
                StepLocation::Houses(self.position().box_of(self.pane.cursor).into())
            }
            StepLocation::Region(_) if !houses.is_empty() => StepLocation::Region(houses),
            StepLocation::Cells(_) if !cells.is_empty() => StepLocation::Cells(cells),
            StepLocation::Cage(_) => StepLocation::Cage(self.cage()?),
            _ => return None,
        })
    }

    /// The cells of the cage under the cursor.
    fn cage(&self) -> Option<Cells> {
        Some(self.position().rules().cage_of(self.pane.cursor)?.cells)
    }

    /// Judges an attempt, and clears the answer for another.
    fn submit(&mut self, attempt: &Attempt) -> Option<DrillOutcome> {
        let name = if self.hides_technique {
            "the easiest technique here".to_owned()
        } else {
            format!("the {} technique", self.technique().name)
        };
        self.answer = Answer::default();
        self.pane.take_selection();
        self.pane.scroll.go_to(0);
        let verdict = self.verdict.insert(self.drill.answer(attempt, &name));
        if let (Verdict::Right(step), &Attempt::Remove(removed)) = (&verdict, attempt) {
            self.is_partial = !(step.effect.remove - removed).is_empty();
        }
        match verdict {
            Verdict::Right(_) if self.is_helped => Some(DrillOutcome::Helped),
            Verdict::Right(_) => Some(DrillOutcome::Right),
            Verdict::Wrong(..) => Some(DrillOutcome::Missed),
            Verdict::Onward | Verdict::Beside(_) => None,
        }
    }

    /// The keys that enter an answer to the current question.
    pub fn offers(&self) -> Vec<Offer> {
        let check = (Action::Confirm, "check");
        let offers = match self.drill.task() {
            Task::Digit => vec![
                (Action::DIGITS, "look at"),
                listed_if(self.answer.digit.is_some(), Action::Confirm, "this one"),
            ],
            Task::Pick(StepLocation::Houses(_) | StepLocation::Region(_)) => {
                vec![
                    (Action::PickRow, "row"),
                    (Action::PickColumn, "column"),
                    (Action::PickBox, "box"),
                    check,
                ]
            }
            Task::Pick(StepLocation::Cells(_)) => vec![(Action::Toggle, "pick"), check],
            Task::Pick(StepLocation::Cage(_)) => vec![(Action::Confirm, "this cage")],
            Task::Place => vec![(Action::DIGITS, "place")],
            Task::Remove => vec![(Action::DIGITS, "strike"), check],
            Task::Total(_) => vec![(Action::DIGITS, "total"), check],
            Task::Combination => vec![(Action::DIGITS, "digits"), check],
        };
        offers.and_unlisted(&[Action::DIGITS, Action::Erase])
    }
}
