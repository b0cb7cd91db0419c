//! Plans about five minutes of daily practice: a few positions from the player's own games, then the skills that they
//! have begun, the weakest first.

use std::cmp::Reverse;

use jiff::civil::Date;

use super::card::Card;
use super::course::{Part, units};
use super::mastery::{DrillRecord, target_seconds};
use super::progress::PlayerProgress;
use super::review_positions::{self, ReviewPosition};
use super::session::{Assignment, Task};
use super::topic::Topic;
use crate::game::store::Store;
use crate::technique::Cancel;

pub(super) const SECONDS: u32 = 300;

/// Reading the task and its answer takes this long, besides finding the step.
const READING_SECONDS: u32 = 5;
/// With fewer skills begun than this, practice teaches the next one too.
const FEWEST_SKILLS: usize = 3;
const LESSON_SECONDS: u32 = 90;
const MOST_OWN_POSITIONS: usize = 3;
const LATEST_GAMES: usize = 12;

/// The skills that have been begun, the most pressing first.
pub(crate) fn skills(progress: &PlayerProgress, today: Date) -> Vec<(Topic, DrillRecord)> {
    let is_begun = |&topic: &Topic| {
        topic.is_skill()
            && (progress.next_part(topic) != Some(Part::Idea)
                || progress.record_of(topic).is_some())
    };
    let begun = Topic::all().into_iter().filter(is_begun);
    let mut skills =
        Vec::from_iter(begun.map(|skill| (skill, progress.record_of(skill).unwrap_or_default())));
    skills.sort_by_key(|&(skill, record)| {
        (
            !record.is_due(today),
            Reverse(record.owed),
            record.mastery,
            record.due,
            Reverse(target_seconds(skill)),
        )
    });
    skills
}

/// The latest positions where the player erred or took a hint, and which they have not since answered in a drill.
pub(crate) fn own_positions(
    store: &Store,
    progress: &PlayerProgress,
    cancel: &Cancel,
) -> Vec<ReviewPosition> {
    let paths = store.latest().into_iter().take(LATEST_GAMES);
    let mut found: Vec<ReviewPosition> = Vec::new();
    for game in paths.filter_map(|path| Store::peek(&path)) {
        for moment in review_positions::of_game(&game, cancel) {
            let is_repeat = found.iter().any(|other| other.key == moment.key);
            if !is_repeat && !progress.settled.contains(&moment.key) && moment.drill().is_some() {
                found.push(moment);
            }
            if found.len() == MOST_OWN_POSITIONS {
                return found;
            }
        }
    }
    found
}

/// How many of the skills that have been begun are due.
pub(crate) fn due_count(progress: &PlayerProgress, today: Date) -> usize {
    let skills = skills(progress, today).into_iter();
    skills.filter(|(_, record)| record.is_due(today)).count()
}

pub(super) fn plan(
    progress: &PlayerProgress,
    today: Date,
    own: Vec<ReviewPosition>,
    deck: &[Card],
) -> Vec<Assignment> {
    let mut skills = Vec::from_iter(skills(progress, today).into_iter().map(|(skill, _)| skill));
    let own = own.into_iter().map(|moment| Assignment {
        skill: Topic::Technique(moment.technique),
        task: Task::Own(Box::new(moment)),
    });
    let mut plan = Vec::from_iter(own);
    plan.extend(
        skills
            .iter()
            .map(|&skill| Assignment::alone(skill, 0, deck)),
    );
    if skills.len() < FEWEST_SKILLS {
        for skill in next_lessons(progress, &skills) {
            let task = Task::Lesson(progress.known_kind());
            plan.push(Assignment { skill, task });
            skills.splice(..0, skill.is_skill().then_some(skill));
        }
    }

    // The weaker half comes round twice as often as the rest.
    let round = skills.iter().chain(&skills[..skills.len().div_ceil(2)]);
    let more = round
        .cycle()
        .zip(1..)
        .map(|(&skill, n)| Assignment::alone(skill, n, deck));
    let mut seconds = 0;
    let has_time = |assignment: &Assignment| {
        let record = progress.record_of(assignment.skill).unwrap_or_default();
        let length = match assignment.task {
            Task::Lesson(_) => LESSON_SECONDS,
            _ => {
                READING_SECONDS
                    + record
                        .seconds
                        .unwrap_or(target_seconds(assignment.skill) / 2)
            }
        };
        let start = seconds;
        seconds += length.min(SECONDS);
        start < SECONDS
    };
    plan.into_iter().chain(more).take_while(has_time).collect()
}

/// The course's next lessons, up to the first that teaches a skill. Only a newcomer gets the rules and the singles.
fn next_lessons(progress: &PlayerProgress, begun: &[Topic]) -> Vec<Topic> {
    let is_basic =
        |unit: Topic| !unit.is_skill() || unit.technique().is_some_and(|it| it.is_routine);
    let is_wanted = |&unit: &Topic| {
        !begun.contains(&unit)
            && !progress.is_done(unit)
            && (progress.is_beginner() || !is_basic(unit))
    };
    let mut lessons = Vec::from_iter(units(progress.track()).into_iter().filter(is_wanted));
    let count = lessons
        .iter()
        .position(|unit| unit.is_skill())
        .map_or(0, |first| first + 1);
    lessons.truncate(count);
    lessons
}
