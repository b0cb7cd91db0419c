//! Spacing, the streak, and what a day's practice is made of.

use fastrand::Rng;
use jiff::ToSpan;

use super::{TODAY, solve, topic};
use crate::format::ron::AsText;
use crate::game::store::Store;
use crate::game::{Game, MarkMode};
use crate::generate::PuzzleKind;
use crate::grid::Candidate;
use crate::learn::mastery::DrillOutcome::{Missed, Right};
use crate::learn::mastery::DrillRecord;
use crate::learn::progress::{Experience, PlayerProgress};
use crate::learn::review_positions::Trouble;
use crate::learn::session::{DrillSession, Purpose, Task, mixed_choice};
use crate::learn::{bundled, daily};
use crate::step::Level;
use crate::technique::{Cancel, by_id};

/// The days between practices, for answers that are always right and take this long.
fn waits(seconds: u32) -> Vec<i32> {
    let mut record = DrillRecord::default();
    let mut today = TODAY;
    let mut next = |_| {
        record.add(topic("x-wing"), Right, seconds, today);
        let before = std::mem::replace(&mut today, record.due.unwrap().0);
        before.until(today).unwrap().get_days()
    };
    (0..6).map(&mut next).collect()
}

#[test]
fn quick_answers_space_a_skill_out_and_slow_ones_keep_it_near() {
    assert_eq!(waits(30), [1, 3, 7, 16, 35, 35]);
    assert_eq!(waits(200), [1, 1, 1, 1, 1, 1]);
}

#[test]
fn cramming_adds_no_mastery_and_a_miss_takes_some() {
    let skill = topic("x-wing");
    let mut record = DrillRecord::default();
    for _ in 0..10 {
        record.add(skill, Right, 5, TODAY);
    }
    assert_eq!(record.mastery, 1);
    record.mastery = 5;
    record.add(skill, Missed, 5, TODAY);
    assert_eq!(
        (record.mastery, record.due),
        (3, Some(AsText(TODAY + 1.day())))
    );
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut progress = PlayerProgress::default();
    progress
        .days
        .extend([5, 3, 2, 1].map(|ago: i32| AsText(TODAY - ago.days())));
    assert_eq!(
        [-1, 0, 1].map(|later: i32| progress.streak(TODAY + later.days())),
        [3, 3, 0]
    );
}

#[test]
fn a_day_s_practice_starts_with_what_is_due_and_lasts_about_five_minutes() {
    let mut progress = PlayerProgress::default();
    for (id, days) in [("pointing", 9), ("naked-pair", 4), ("x-wing", -1)] {
        let due = Some(AsText(TODAY + i32::days(days)));
        progress.drills.insert(
            id.into(),
            DrillRecord {
                mastery: 3,
                seconds: Some(50),
                due,
                ..DrillRecord::default()
            },
        );
    }
    let mut session = DrillSession::new(
        Purpose::Daily,
        &progress,
        TODAY,
        Vec::new(),
        &mut Rng::with_seed(1),
    );
    let skills: Vec<_> = session
        .assignments
        .iter()
        .map(|assignment| assignment.skill.id())
        .collect();
    assert_eq!(skills, ["x-wing", "naked-pair", "pointing"].repeat(2));

    // A slow day ends by the clock.
    for _ in 0..2 {
        session.add(Right, 160);
        session.enter(&mut progress, 160, TODAY);
    }
    assert!(session.next().is_none() && progress.streak(TODAY) == 1);
}

#[test]
fn mistakes_and_hints_come_back_until_they_are_answered() {
    let puzzle = bundled::positions(by_id("x-wing").unwrap()).remove(0);
    let mut stuck = Game::new(&puzzle, MarkMode::Automatic);
    stuck.note_hint(by_id("x-wing").unwrap());

    let easy = bundled::graded(PuzzleKind::Classic, Level::Easy).remove(0);
    let mut slipped = Game::new(&easy, MarkMode::Automatic);
    let answer = easy.steps().unwrap().next().unwrap().effect.place.unwrap();
    slipped.strike(Candidate::new(answer.cell, answer.digit).into());

    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path());
    for game in [&stuck, &slipped] {
        store.new_slot(game.puzzle()).unwrap().save(game).unwrap();
    }
    let mut progress = PlayerProgress::default();
    let recall =
        |progress: &PlayerProgress| daily::own_positions(&store, progress, &Cancel::default());
    let own = recall(&progress);
    let hint = own
        .iter()
        .find(|moment| moment.trouble == Trouble::Hint)
        .unwrap();
    let mut drill = hint.drill().unwrap();
    assert_eq!(
        (own.len(), *drill.page().position.values()),
        (2, puzzle.values())
    );
    solve(&mut drill);

    let mut session = DrillSession::new(
        Purpose::Daily,
        &progress,
        TODAY,
        own.clone(),
        &mut Rng::with_seed(1),
    );
    for outcome in [Right, Missed] {
        session.add(outcome, 10);
        session.enter(&mut progress, 10, TODAY);
    }
    let left: Vec<_> = recall(&progress)
        .into_iter()
        .map(|moment| moment.key)
        .collect();
    assert_eq!(left, [own[1].key.clone()]);
}

#[test]
fn a_mixed_drill_returns_to_what_was_missed() {
    let mut progress = PlayerProgress::default();
    let mut rng = Rng::with_seed(2);
    progress.lessons.insert("swordfish".into());
    progress
        .drills
        .entry("x-wing".into())
        .or_default()
        .add(topic("x-wing"), Missed, 10, TODAY);
    let picks: Vec<_> = (0..500)
        .map(|_| mixed_choice(&progress, &mut rng).unwrap().id)
        .collect();
    let count = |id| picks.iter().filter(|&&pick| pick == id).count();
    assert!(
        count("x-wing") > 3 * count("swordfish")
            && count("swordfish") > 0
            && count("jellyfish") == 0
    );
}

#[test]
fn a_newcomer_s_practice_fills_five_minutes_and_teaches_the_next_skill() {
    let mut progress = PlayerProgress::default();
    progress.experience = Some(Experience::New);
    progress
        .lessons
        .extend(["rules", "notation", "last-digit"].map(String::from));
    let session = DrillSession::new(
        Purpose::Daily,
        &progress,
        TODAY,
        Vec::new(),
        &mut Rng::with_seed(1),
    );
    let rounds = &session.assignments;
    let count = |id| rounds.iter().filter(|round| round.skill.id() == id).count();
    assert!(matches!(rounds[1].task, Task::Lesson(_)) && rounds[1].skill.id() == "hidden-single");
    assert!(rounds.len() > 10 && count("hidden-single") > count("last-digit"));
    assert_eq!(count("hidden-single") + count("last-digit"), rounds.len());
}
