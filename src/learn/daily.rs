//! What to practice today: a few of the player's own troubles, then the skills that are due, for about five minutes.

use std::cmp::Reverse;
use std::ops::Range;

use jiff::civil::Date;

use super::assignment::Assignment;
use super::mastery::{DrillRecord, par};
use super::progress::PlayerProgress;
use super::review_positions;
use super::review_positions::ReviewPosition;
use super::topic::Topic;
use crate::game::store::{Store, fingerprint};
use crate::generate::{Track, learning_order};
use crate::technique::Cancel;

pub(super) const SECONDS: u32 = 300;

/// Reading the task takes this long, however quick the answer.
const SHORTEST_ROUND: u32 = 20;
const MOST_OF_ONE_SKILL: usize = 3;
const MOST_RECOLLECTIONS: usize = 3;
const LATEST_GAMES: usize = 12;

/// A player who has drilled nothing yet gets a few rungs of the classic ladder: a beginner the lowest.
const BEGINNER_S_RUNGS: Range<usize> = 0..2;
const USUAL_RUNGS: Range<usize> = 2..6;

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
            Reverse(par(skill)),
        )
    });
    skills
}

/// The latest troubles that have not been settled.
pub(crate) fn recollections(
    store: &Store,
    progress: &PlayerProgress,
    cancel: &Cancel,
) -> Vec<ReviewPosition> {
    let games = store
        .latest()
        .into_iter()
        .take(LATEST_GAMES)
        .filter_map(|path| Store::peek(&path));
    let mut found: Vec<ReviewPosition> = Vec::new();
    for game in games {
        for moment in review_positions::of_game(
            &format!("{:016x}", fingerprint(game.puzzle())),
            &game,
            cancel,
        ) {
            let is_repeat = found.iter().any(|other| other.key == moment.key);
            if !is_repeat && !progress.settled.contains(&moment.key) && moment.drill().is_some() {
                found.push(moment);
            }
            if found.len() == MOST_RECOLLECTIONS {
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
    let mut skills: Vec<Topic> = skills(progress, today)
        .into_iter()
        .map(|(skill, _)| skill)
        .collect();
    if skills.is_empty() {
        let rungs = if progress.is_beginner() {
            BEGINNER_S_RUNGS
        } else {
            USUAL_RUNGS
        };
        let techniques = learning_order(Track::Classic)
            .take(rungs.end)
            .skip(rungs.start);
        skills.extend(techniques.map(Topic::Technique));
    }
    // Singles are asked for again only if they have been missed, or there is nothing else.
    let is_worth_more = |&skill: &Topic| {
        let is_owed = progress
            .record_of(skill)
            .is_some_and(|record| record.owed > 0);
        is_owed
            || skill
                .technique()
                .is_none_or(|technique| !technique.is_routine)
    };
    let mut again: Vec<Topic> = skills.iter().copied().filter(is_worth_more).collect();
    if again.is_empty() {
        again.clone_from(&skills);
    }
    let repeats = std::iter::repeat_n(again, MOST_OF_ONE_SKILL - 1).flatten();
    let fresh = skills.into_iter().chain(repeats).map(Assignment::alone);

    let mut seconds = 0;
    let mut plan = Vec::new();
    for assignment in own.into_iter().map(Assignment::recalling).chain(fresh) {
        if seconds >= SECONDS {
            break;
        }
        let usual = progress
            .record_of(assignment.skill)
            .and_then(|record| record.seconds);
        seconds += usual
            .unwrap_or(par(assignment.skill))
            .clamp(SHORTEST_ROUND, SECONDS);
        plan.push(assignment);
    }
    plan
}
