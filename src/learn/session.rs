//! A drill session, which is a series of rounds with one purpose: which round comes next, when the session is over, and
//! what it changes in the player's progress.

use fastrand::Rng;
use jiff::civil::Date;

use super::bundled;
use super::card::{self, Card};
use super::course::{Part, parts, units};
use super::daily;
use super::drill::Guidance;
use super::exercise::Exercise;
use super::mastery::DrillOutcome;
use super::progress::PlayerProgress;
use super::review_positions::ReviewPosition;
use super::topic::Topic;
use crate::format::ron::AsText;
use crate::generate::{PuzzleKind, Track};
use crate::step::{Family, Level, Rating, Technique};
use crate::technique::{by_id, catalog};

const DRILL_ROUNDS: usize = 5;

/// A check is passed with this many answers right and unhelped: for a card, a technique, and an expert one.
const CARDS_TO_PASS: usize = 6;
const ROUNDS_TO_PASS: usize = 3;
const EXPERT_ROUNDS_TO_PASS: usize = 2;
const MISSES_TO_FAIL: usize = 2;

/// Rounds with a tip count neither way, and a check allows this many of them.
const SPARE_ROUNDS: usize = 3;

/// A placement test asks for these in turn. Each stands for all the units before it.
const CLASSIC_PROBES: &str =
    "hidden-single naked-single pointing naked-pair x-wing xy-wing skyscraper unique-rectangle";
const KILLER_PROBES: &str = "single-innie-outie cage-required-digit innies-outies cage-house-overlap innie-outie-difference";

const VARIANT_PROBES: &str = "kropki-dot thermo-bounds renban-range arrow-bounds sandwich-filling";

/// A mixed drill picks techniques at random, each with a weight of one plus this much for each answer owed.
const WEIGHT_PER_OWED: usize = 3;

/// A naked pair's rating. A mixed drill asks for classic steps up to this without their lessons.
const HARDEST_BASIC: Rating = Rating(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A lesson of the course, and one that was looked up.
    Idea(Topic),
    Lesson(Topic),
    Guided(Topic),
    Check(Topic),
    Drill(Topic),
    /// The technique is not named.
    Mixed,
    Daily,
    Placement(Track),
}

/// What one round asks for.
#[derive(Clone)]
pub(crate) struct Assignment {
    pub skill: Topic,
    pub task: Task,
}

#[derive(Clone)]
pub(crate) enum Task {
    Lesson(PuzzleKind),
    Drill(Guidance),
    /// A position from the player's own game.
    Own(Box<ReviewPosition>),
    Card(Card),
}

impl Assignment {
    /// `n` counts the rounds of this skill so far, which keeps flash cards from repeating.
    pub(super) fn alone(skill: Topic, n: usize, deck: &[Card]) -> Self {
        let task = match skill {
            Topic::SumsByHeart => Task::Card(deck[n % deck.len()]),
            _ => Task::Drill(Guidance::Alone),
        };
        Self { skill, task }
    }

    /// This may take a search.
    pub fn exercise(&self, rng: &mut Rng) -> Option<Exercise> {
        match &self.task {
            Task::Lesson(known) => self.skill.lesson(*known),
            Task::Drill(help) => self.skill.drill(*help, rng),
            Task::Own(moment) => moment.drill(),
            Task::Card(card) => card::exercise(*card),
        }
    }
}

#[derive(Clone)]
pub(crate) struct DrillSession {
    pub purpose: Purpose,
    pub assignments: Vec<Assignment>,
    /// For the assignments done so far.
    pub outcomes: Vec<DrillOutcome>,
    seconds: u32,
}

impl DrillSession {
    /// Only daily practice uses the `own` moments.
    pub fn new(
        purpose: Purpose,
        progress: &PlayerProgress,
        today: Date,
        own: Vec<ReviewPosition>,
        rng: &mut Rng,
    ) -> Self {
        let deck = card::deck(rng);
        let alone = |skill, n| Assignment::alone(skill, n, &deck);
        let repeated = |skill, count| Vec::from_iter((0..count).map(|n| alone(skill, n)));
        let drill = |skill, help| Assignment {
            skill,
            task: Task::Drill(help),
        };
        let assignments = match purpose {
            Purpose::Idea(skill) | Purpose::Lesson(skill) => {
                let task = Task::Lesson(progress.known_kind());
                vec![Assignment { skill, task }]
            }
            Purpose::Guided(skill) => vec![
                drill(skill, Guidance::Led),
                drill(skill, Guidance::Prompted),
            ],
            Purpose::Check(skill) => {
                let most = needed_to_pass(skill) + MISSES_TO_FAIL - 1 + SPARE_ROUNDS;
                repeated(skill, most)
            }
            Purpose::Drill(Topic::SumsByHeart) => repeated(Topic::SumsByHeart, 2 * DRILL_ROUNDS),
            Purpose::Drill(skill) => repeated(skill, DRILL_ROUNDS),
            Purpose::Mixed => {
                let choices = (0..DRILL_ROUNDS).filter_map(|_| mixed_choice(progress, rng));
                let skills = choices.map(Topic::Technique);
                skills
                    .map(|skill| drill(skill, Guidance::Unnamed))
                    .collect()
            }
            Purpose::Daily => daily::plan(progress, today, own, &deck),
            Purpose::Placement(track) => probes(track).map(|skill| alone(skill, 0)).collect(),
        };
        Self {
            assignments,
            ..Self::empty(purpose)
        }
    }

    pub fn empty(purpose: Purpose) -> Self {
        Self {
            purpose,
            assignments: Vec::new(),
            outcomes: Vec::new(),
            seconds: 0,
        }
    }

    pub fn count(&self, outcome: DrillOutcome) -> usize {
        let outcomes = self.outcomes.iter();
        outcomes.filter(|&&other| other == outcome).count()
    }

    /// `None` once it is over.
    pub fn next(&self) -> Option<&Assignment> {
        let is_over = match self.purpose {
            Purpose::Check(_) => {
                self.is_passed() || self.count(DrillOutcome::Missed) >= MISSES_TO_FAIL
            }
            Purpose::Placement(_) => self.count(DrillOutcome::Right) < self.outcomes.len(),
            Purpose::Daily => self.seconds >= daily::SECONDS,
            _ => false,
        };
        self.assignments
            .get(self.outcomes.len())
            .filter(|_| !is_over)
    }

    /// Of daily practice, which ends by the clock.
    pub fn minutes_left(&self) -> u32 {
        daily::SECONDS
            .saturating_sub(self.seconds)
            .div_ceil(60)
            .max(1)
    }

    pub fn is_passed(&self) -> bool {
        matches!(self.purpose, Purpose::Check(skill) if self.count(DrillOutcome::Right) >= needed_to_pass(skill))
    }

    pub fn add(&mut self, outcome: DrillOutcome, seconds: u32) {
        self.outcomes.push(outcome);
        self.seconds += seconds;
    }

    /// Records the latest round, which took `seconds`, in `progress`. If it ended the session, records that too.
    pub fn enter(&self, progress: &mut PlayerProgress, seconds: u32, today: Date) {
        let Some((assignment, &outcome)) = self.assignments.iter().zip(&self.outcomes).next_back()
        else {
            return;
        };
        let is_right = outcome == DrillOutcome::Right;
        // A guided round is not a test. A miss in a placement test only shows that the skill has not been taught yet.
        let is_lesson = matches!(assignment.task, Task::Lesson(_));
        let is_scored = match self.purpose {
            _ if is_lesson => false,
            Purpose::Guided(_) => false,
            Purpose::Placement(_) => is_right,
            // Skipping a skill that was never drilled does not start a record for it.
            _ => outcome != DrillOutcome::Helped || progress.record_of(assignment.skill).is_some(),
        };
        if is_scored {
            let id = assignment.skill.id();
            let record = progress.drills.entry(id.into()).or_default();
            record.add(assignment.skill, outcome, seconds, today);
        }
        if is_lesson {
            progress.lessons.insert(assignment.skill.id().into());
        }
        if let (Task::Own(moment), true) = (&assignment.task, is_right) {
            progress.settled.insert(moment.key.clone());
        }
        if let Purpose::Placement(track) = self.purpose
            && is_right
        {
            place_after(assignment.skill, track, progress);
        }
        if self.next().is_none() {
            self.conclude(progress, today);
        }
    }

    fn conclude(&self, progress: &mut PlayerProgress, today: Date) {
        match self.purpose {
            Purpose::Guided(unit) => progress.pass(unit, Part::Guided),
            Purpose::Check(unit) if self.is_passed() => {
                progress.pass(unit, Part::Check);
                progress.days.insert(AsText(today));
            }
            // Passing over every round is no practice.
            Purpose::Daily if self.count(DrillOutcome::Helped) < self.outcomes.len() => {
                progress.last_practice = Some(AsText(today));
                progress.days.insert(AsText(today));
            }
            Purpose::Placement(track) => {
                progress.pass(Topic::Rules, Part::Idea);
                progress.open_unit(track, Topic::Rules);
            }
            _ => {}
        }
    }
}

pub(crate) fn needed_to_pass(skill: Topic) -> usize {
    match skill.technique() {
        None if skill == Topic::SumsByHeart => CARDS_TO_PASS,
        Some(technique) if technique.rating.level() >= Level::Expert => EXPERT_ROUNDS_TO_PASS,
        _ => ROUNDS_TO_PASS,
    }
}

pub(super) fn probes(track: Track) -> impl Iterator<Item = Topic> {
    let ids = match track {
        Track::Classic => CLASSIC_PROBES,
        Track::Killer => KILLER_PROBES,
        Track::Variants => VARIANT_PROBES,
    };
    ids.split_whitespace()
        .filter_map(by_id)
        .map(Topic::Technique)
}

/// Passes every unit up to `probe`, except the one on cell names, which even a good solver may not know.
fn place_after(probe: Topic, track: Track, progress: &mut PlayerProgress) {
    let before = units(track).into_iter().take_while(|&unit| unit != probe);
    let known = before.chain([probe]);
    for unit in known.filter(|&unit| unit != Topic::Notation) {
        progress.pass(unit, parts(unit).last().copied().unwrap_or(Part::Idea));
    }
}

/// Picks from the techniques that the player has met, and those missed lately more often.
pub(super) fn mixed_choice(progress: &PlayerProgress, rng: &mut Rng) -> Option<&'static Technique> {
    let has_met = |technique: &Technique| {
        let is_basic = technique.family <= Family::Subset && technique.rating <= HARDEST_BASIC;
        // With no name to go by, the technique has to be the next move, which the rarest never are.
        bundled::has_puzzles_for(technique)
            && (is_basic
                || progress.lessons.contains(technique.id)
                || progress.drills.contains_key(technique.id))
    };
    let weight = |technique: &Technique| {
        let record = progress.drills.get(technique.id);
        1 + WEIGHT_PER_OWED * usize::from(record.map_or(0, |record| record.owed))
    };

    let lots: Vec<_> = catalog()
        .filter(|technique| has_met(technique))
        .flat_map(|technique| std::iter::repeat_n(technique, weight(technique)))
        .collect();
    rng.choice(lots)
}
