//! Runs a session of drills: sets up each exercise, scores its first answer, and goes on to the closing dialog.

use std::time::Duration;

use fastrand::Rng;

use super::flash_card::{self, FlashCard};
use super::round::Round;
use super::round_panel;
use crate::learn::assignment::Assignment;
use crate::learn::card::Card;
use crate::learn::daily;
use crate::learn::drill::{Drill, Task};
use crate::learn::mastery::DrillOutcome;
use crate::learn::review_positions::Trouble;
use crate::learn::session::{DrillSession, Purpose, needed_to_pass};
use crate::learn::topic::Topic;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, Nav};
use crate::tui::numbers::pips;
use crate::tui::offer::{Offer, Offers};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::widgets::SCROLLING;

const WAIT_WIDTH: u16 = 30;

/// A round's time is capped at this, since the player has probably been away.
const LONGEST_ROUND: Duration = Duration::from_secs(240);

enum Exercise {
    Round(Box<Round>),
    Card(FlashCard),
}

pub(crate) struct Practice {
    planning: Job<DrillSession>,
    drills: DrillSession,
    loading: Job<Option<Drill>>,
    exercise: Option<Exercise>,
    /// The index of the exercise among the session's assignments.
    index: usize,
    began: Duration,
    cards_seen: Vec<Card>,
    has_missed_once: bool,
}

impl Practice {
    pub fn new(purpose: Purpose, cx: &mut Context) -> Self {
        let progress = cx.progress_store.progress().clone();
        let store = cx.games.store.clone();
        let today = cx.clock.today();
        let mut rng = Rng::with_seed(cx.jobs.seed());
        let planning = cx.jobs.start(move |cancel| {
            let own = match purpose {
                Purpose::Daily => daily::own_positions(&store, &progress, cancel),
                _ => Vec::new(),
            };
            DrillSession::new(purpose, &progress, today, own, &mut rng)
        });
        Self {
            planning,
            drills: DrillSession::empty(purpose),
            loading: Job::default(),
            exercise: None,
            index: 0,
            began: Duration::ZERO,
            cards_seen: Vec::new(),
            has_missed_once: false,
        }
    }

    fn is_placement(&self) -> bool {
        matches!(self.drills.purpose, Purpose::Placement(_))
    }

    fn assignment(&self) -> Option<&Assignment> {
        self.drills.assignments.get(self.index)
    }

    fn round(&mut self) -> Option<&mut Round> {
        match &mut self.exercise {
            Some(Exercise::Round(round)) => Some(round),
            _ => None,
        }
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        let Some(next) = self.drills.next().cloned() else {
            return Nav::back_then(Nav::Go(Destination::Ending(Box::new(self.drills.clone()))));
        };
        self.index = self.drills.outcomes.len();
        self.began = cx.clock.running;
        self.exercise = None;
        let mut rng = Rng::with_seed(cx.jobs.seed());
        if next.skill != Topic::SumsByHeart {
            self.loading = cx.jobs.start(move |_| match next.own_position {
                Some(moment) => moment.drill(),
                None => next.skill.drill(next.help, &mut rng),
            });
        } else if let Some(card) = Card::draw(&self.cards_seen, &mut rng) {
            self.cards_seen.push(card.clone());
            self.exercise = Some(Exercise::Card(FlashCard::new(card)));
        }
        Nav::Stay
    }

    /// Only the first outcome of an exercise counts.
    fn score(&mut self, outcome: DrillOutcome, cx: &mut Context) {
        if self.drills.outcomes.len() > self.index {
            return;
        }
        let seconds = (cx.clock.running - self.began).min(LONGEST_ROUND).as_secs() as u32;
        let today = cx.clock.today();
        self.drills.add(outcome, seconds);
        cx.progress_store.record(&mut cx.messages, |progress| {
            self.drills.enter(progress, seconds, today)
        });
    }

    /// Gives the next clue, or shows the whole step when none is left.
    fn help(&mut self, cx: &mut Context) -> Nav {
        let nav = match &mut self.exercise {
            Some(Exercise::Round(round)) => match round.step_to_show() {
                Some(step) => Nav::reading(std::slice::from_ref(step)),
                None => {
                    round.give_tip();
                    return Nav::Stay;
                }
            },
            Some(Exercise::Card(card)) => {
                card.show();
                Nav::Stay
            }
            None => return Nav::Stay,
        };
        self.score(DrillOutcome::Missed, cx);
        nav
    }

    fn is_answered(&self) -> bool {
        match &self.exercise {
            Some(Exercise::Round(round)) => round.found().is_some(),
            Some(Exercise::Card(card)) => card.is_over(),
            None => false,
        }
    }

    fn answer(&mut self, action: Action, cx: &mut Context) -> Nav {
        let outcome = match (&mut self.exercise, action) {
            (Some(Exercise::Round(round)), _) => round.act(action, &mut cx.messages),
            (Some(Exercise::Card(card)), Action::Digit(digit)) => card.type_digit(digit),
            (Some(Exercise::Card(card)), _) => {
                card.erase();
                None
            }
            (None, _) => None,
        };
        let Some(outcome) = outcome else {
            return Nav::Stay;
        };
        // One mistyped answer should not end a placement test.
        if self.is_placement()
            && outcome == DrillOutcome::Missed
            && !std::mem::replace(&mut self.has_missed_once, true)
        {
            return Nav::Stay;
        }
        self.score(outcome, cx);
        if !self.is_placement() {
            return Nav::Stay;
        }
        // A placement test explains nothing, since the player may not know the notation yet.
        if outcome == DrillOutcome::Right {
            cx.messages.good_news("Right!");
        } else {
            cx.messages.bad_news("That was not it either.");
        }
        self.go_on(cx)
    }

    fn write_head(&self, page: &mut TextPage) {
        let drills = &self.drills;
        let place = format!("{} of {}", self.index + 1, drills.assignments.len());
        let (what, note) = match drills.purpose {
            Purpose::Guided(_) => ("Guided", place),
            Purpose::Check(skill) => {
                let misses = "×".repeat(drills.count(DrillOutcome::Missed));
                let right = pips(drills.count(DrillOutcome::Right), needed_to_pass(skill));
                ("Check", format!("{misses} {right}"))
            }
            Purpose::Drill(_) | Purpose::Mixed => ("Drill", place),
            Purpose::Daily => ("Practice", place),
            Purpose::Placement(_) => ("Placement", place),
        };
        let title = match self.assignment() {
            Some(assignment) if drills.purpose != Purpose::Mixed => assignment.skill.title(),
            _ => "Mixed drill",
        };
        let faint = page.theme.faint;
        page.heading(title)
            .ends((what, faint), (&note, faint))
            .gap();
    }

    fn lead(&self) -> Option<String> {
        let assignment = self.assignment()?;
        let moment = assignment.own_position.as_ref();
        match moment.map(|moment| moment.trouble) {
            Some(Trouble::Hint) => Some("From your own game: you took a hint here.".into()),
            Some(Trouble::Mistake) => Some("From your own game: you went wrong here.".into()),
            // A player may know a technique, and not its name.
            None if self.is_placement() => {
                let summary = assignment.skill.summary()?;
                summary.split_inclusive('.').next().map(str::to_owned)
            }
            None => None,
        }
    }

    fn round_offers(&self, round: &Round) -> Vec<Offer> {
        let lesson = (Action::Lesson, "lesson");
        if round.found().is_some() {
            let next = (Action::Confirm, "next");
            let explain = (Action::Hint, "explain");
            return [next, explain, (Action::Back, "leave"), lesson].and_unlisted(&SCROLLING);
        }
        let mut offers = round.offers();
        if self.is_placement() {
            offers.push((Action::NextEmpty, "I don't know this"));
        } else {
            let help = if round.drill.has_tip() {
                "clue"
            } else {
                "show me"
            };
            offers.push((Action::Hint, help));
            offers.extend(round.wrong_digit().map(|_| (Action::WhyNot, "why not")));
            offers.push((Action::NextEmpty, "skip"));
        }
        offers.extend([round.pane.back_offer(), (Action::Highlight, "highlight")]);
        // In a mixed drill the lesson would give the technique away.
        offers.extend((!round.hides_technique || round.is_helped).then_some(lesson));
        round.pane.offers(offers)
    }
}

impl Screen for Practice {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let panel = match &self.exercise {
            Some(Exercise::Round(round)) => round_panel::draw_board(round, canvas),
            Some(Exercise::Card(_)) => canvas.body(flash_card::WIDTH, flash_card::HEIGHT),
            None => return canvas.wait_dialog(WAIT_WIDTH, "Setting up a position"),
        };
        let mut head = canvas.page(panel);
        self.write_head(&mut head);
        let rest = canvas.head(panel, head);
        match &self.exercise {
            Some(Exercise::Round(round)) => {
                round_panel::draw_text(round, canvas, rest, self.lead(), view.keymap)
            }
            Some(Exercise::Card(card)) => card.draw(canvas, rest),
            None => {}
        }
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let leave = (Action::Back, "leave");
        match &self.exercise {
            Some(Exercise::Round(round)) => self.round_offers(round),
            Some(Exercise::Card(card)) if card.is_over() => vec![(Action::Confirm, "next"), leave],
            Some(Exercise::Card(_)) => {
                vec![
                    (Action::DIGITS, "digit"),
                    (Action::Erase, "erase"),
                    (Action::Hint, "show me"),
                    leave,
                ]
            }
            None => vec![leave],
        }
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let Some(Exercise::Round(round)) = &self.exercise else {
            return None;
        };
        if let Some(question) = round.pane.question() {
            return Some((Tone::Plain, question));
        }
        let text = match (self.drills.purpose, self.drills.outcomes.get(self.index)) {
            (Purpose::Check(_), Some(DrillOutcome::Helped)) => {
                "With a clue, this one does not count."
            }
            (Purpose::Check(_), Some(DrillOutcome::Missed)) => "This one counts as a miss.",
            (Purpose::Check(_), None) if self.index == 0 => {
                "A wrong answer, or being shown, is a miss. Two misses end the check."
            }
            (Purpose::Placement(_), _) if self.has_missed_once => {
                "Another wrong answer ends the test."
            }
            (Purpose::Placement(_), _) => {
                "The steps get harder. The test ends at the first that you cannot find."
            }
            _ => return None,
        };
        Some((Tone::Plain, text.into()))
    }

    fn takes_number(&self) -> bool {
        matches!(&self.exercise, Some(Exercise::Round(round)) if round.pane.asking.is_none() && matches!(round.drill.task(), Task::Total(_)))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if let Some(round) = self.round() {
            match action {
                _ if round.found().is_some() && round.pane.scroll.act(action) => return Nav::Stay,
                _ if round.pane.act(action) => return Nav::Stay,
                Action::Lesson => return Nav::lesson(round.technique()),
                Action::WhyNot => {
                    round.start_proof(&cx.jobs, &cx.preferences.settings);
                    return Nav::Stay;
                }
                _ => {}
            }
        }
        match action {
            Action::Back => Nav::Back,
            Action::Hint => self.help(cx),
            Action::NextEmpty => {
                self.score(DrillOutcome::Helped, cx);
                self.go_on(cx)
            }
            Action::Confirm if self.is_answered() => self.go_on(cx),
            _ => self.answer(action, cx),
        }
    }

    fn click(&mut self, hotspot: Hotspot, gesture: Gesture, _: &mut Context) -> Nav {
        if let Some(round) = self.round().filter(|round| round.found().is_none()) {
            round.pane.click(hotspot, gesture);
        }
        Nav::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        if let Some(drills) = self.planning.take() {
            self.drills = drills;
            if let nav @ Nav::BackThen(_) = self.go_on(cx) {
                return nav;
            }
        }
        match self.loading.take() {
            Some(Some(drill)) => {
                let round = Round::new(drill, self.drills.purpose == Purpose::Mixed);
                self.exercise = Some(Exercise::Round(Box::new(round)));
                self.began = cx.clock.running;
            }
            Some(None) => {
                let text = "Ninefold could not set up a position for this";
                return Nav::back_then(Nav::notice(text));
            }
            None => {}
        }
        match self.round().and_then(|round| round.proof.take()) {
            Some(proof) => Nav::reading(&proof),
            None => Nav::Stay,
        }
    }

    fn is_working(&self) -> bool {
        let is_proving =
            matches!(&self.exercise, Some(Exercise::Round(round)) if round.proof.is_running());
        self.planning.is_running() || self.loading.is_running() || is_proving
    }
}
