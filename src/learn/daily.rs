//! Plans about five minutes of daily practice: a few positions from the player's own games, then the skills that are
//! due.

use std::cmp::Reverse;
use std::ops::Range;

use jiff::civil::Date;

use super::assignment::Assignment;
use super::mastery::{DrillRecord, target_seconds};
use super::progress::PlayerProgress;
use super::review_positions::{self, ReviewPosition};
use super::topic::Topic;
use crate::game::store::Store;
use crate::generate::{Track, learning_order};
use crate::technique::Cancel;

pub(super) const SECONDS: u32 = 300;

/// Reading the task takes this long, however quick the answer.
const SHORTEST_ROUND: u32 = 20;
const MOST_OF_ONE_SKILL: usize = 3;
const MOST_OWN_POSITIONS: usize = 3;
const LATEST_GAMES: usize = 12;

/// A player who has drilled nothing yet gets these techniques, by their indexes in the classic learning order.
const BEGINNER_TECHNIQUES: Range<usize> = 0..2;
const USUAL_TECHNIQUES: Range<usize> = 2..6;

/// The skills that have been drilled, the most pressing first.
pub(crate) fn skills(progress: &PlayerProgress, today: Date) -> Vec<(Topic, DrillRecord)> {
    let drilled = |topic| Some((topic, progress.record_of(topic)?));
    let mut skills: Vec<_> = Topic::all().into_iter().filter_map(drilled).collect();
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

pub(super) fn plan(
    progress: &PlayerProgress,
    today: Date,
    own: Vec<ReviewPosition>,
) -> Vec<Assignment> {
    let drilled = skills(progress, today).into_iter();
    let mut skills: Vec<Topic> = drilled.map(|(skill, _)| skill).collect();
    if skills.is_empty() {
        let indexes = if progress.is_beginner() {
            BEGINNER_TECHNIQUES
        } else {
            USUAL_TECHNIQUES
        };
        let order: Vec<_> = learning_order(Track::Classic).collect();
        skills.extend(order[indexes].iter().copied().map(Topic::Technique));
    }
    // Singles are asked for again only if they have been missed, or there is nothing else.
    let is_worth_more = |&skill: &Topic| {
        let record = progress.record_of(skill).unwrap_or_default();
        record.owed > 0 || !matches!(skill, Topic::Technique(technique) if technique.is_routine)
    };
    let mut again: Vec<Topic> = skills.iter().copied().filter(is_worth_more).collect();
    if again.is_empty() {
        again.clone_from(&skills);
    }
    let repeats = std::iter::repeat_n(again, MOST_OF_ONE_SKILL - 1).flatten();
    let fresh = skills.into_iter().chain(repeats).map(Assignment::alone);

    let mut seconds = 0;
    let mut plan = Vec::new();
    for assignment in own.into_iter().map(Assignment::from_own_game).chain(fresh) {
        if seconds >= SECONDS {
            break;
        }
        let record = progress.record_of(assignment.skill).unwrap_or_default();
        let usual = record.seconds.unwrap_or(target_seconds(assignment.skill));
        seconds += usual.clamp(SHORTEST_ROUND, SECONDS);
        plan.push(assignment);
    }
    plan
}
