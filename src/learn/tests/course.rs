//! Each track, from its first unit to its last.

use fastrand::Rng;

use super::{TODAY, topic};
use crate::generate::{Track, ceiling};
use crate::learn::course::{Part, parts, sections, units, untaught};
use crate::learn::mastery::DrillOutcome;
use crate::learn::progress::PlayerProgress;
use crate::learn::puzzle_source::unit_game;
use crate::learn::session::{DrillSession, Purpose, probes};
use crate::learn::topic::Topic;
use crate::puzzle::Position;
use crate::step::{Rating, Technique};
use crate::technique::{Cancel, Search, catalog};

fn work_out(purpose: Purpose, progress: &mut PlayerProgress, rng: &mut Rng) {
    let mut session = DrillSession::new(purpose, progress, TODAY, Vec::new(), rng);
    while session.next().is_some() {
        session.add(DrillOutcome::Right, 10);
        session.enter(progress, 10, TODAY);
    }
}

fn is_solved_by(known: &[Topic], limit: Rating, position: &Position) -> bool {
    let is_unknown =
        |&technique: &&'static Technique| !known.contains(&Topic::Technique(technique));
    let mut search = Search {
        left_out: catalog().filter(is_unknown).collect(),
        ..Search::default()
    };
    search.rate_up_to(position, limit).solved
}

fn walk(track: Track) {
    let mut progress = PlayerProgress::default();
    let mut rng = Rng::with_seed(1);
    let mut met: Vec<Topic> = Vec::new();
    while let Some((unit, part)) = progress.next_in(track) {
        progress.open_unit(track, unit);
        match part {
            Part::Idea => {
                met.push(unit);
                progress.lessons.insert(unit.id().into());
            }
            Part::Guided => work_out(Purpose::Guided(unit), &mut progress, &mut rng),
            Part::Check => work_out(Purpose::Check(unit), &mut progress, &mut rng),
            Part::Puzzle => {
                let technique = unit.technique().unwrap();
                let game = unit_game(technique, rng.u64(..), &Cancel::default())
                    .unwrap_or_else(|| panic!("no puzzle for {}", unit.id()));
                let start = Position::proper(game.puzzle());
                assert!(
                    is_solved_by(&met, ceiling(technique), &start),
                    "{} needs a later unit",
                    unit.id()
                );
                assert!(
                    !is_solved_by(&met[..met.len() - 1], technique.rating, &start),
                    "{} is not needed",
                    unit.id()
                );
                let hinted = catalog().filter(|other| !untaught(technique).contains(other));
                assert!(
                    hinted
                        .map(Topic::Technique)
                        .all(|other| met.contains(&other))
                );
                progress.pass(unit, part);
            }
        }
        assert_ne!(progress.next_in(track), Some((unit, part)));
    }
    assert_eq!(met, units(track));
}

#[test]
fn the_classic_track_can_be_walked_and_no_puzzle_needs_a_later_unit() {
    walk(Track::Classic);
}

#[test]
fn the_killer_track_can_be_walked_and_no_puzzle_needs_a_later_unit() {
    walk(Track::Killer);
}

#[test]
fn the_variant_track_can_be_walked_and_no_puzzle_needs_a_later_unit() {
    walk(Track::Variants);
}

#[test]
fn every_topic_is_on_a_track_and_every_unit_in_a_section() {
    let all = Track::ALL.map(units).concat();
    assert!(Topic::all().iter().all(|topic| all.contains(topic)));
    for track in Track::ALL {
        let legs = sections(track);
        assert!(legs.iter().all(|leg| leg.units.len() <= 12));
        assert_eq!(
            legs.into_iter()
                .flat_map(|leg| leg.units)
                .collect::<Vec<_>>(),
            units(track)
        );
    }
}

#[test]
fn the_basic_lessons_come_early() {
    let early = &units(Track::Classic)[..14];
    for id in "last-digit hidden-single naked-single pointing naked-pair x-wing swordfish xy-wing"
        .split(' ')
    {
        assert!(
            early.contains(&topic(id)) && parts(topic(id)).len() == 4,
            "{id}"
        );
    }
}

#[test]
fn a_placement_test_skips_up_to_the_last_step_found() {
    for track in Track::ALL {
        let places: Vec<_> = probes(track)
            .map(|probe| units(track).iter().position(|&unit| unit == probe).unwrap())
            .collect();
        assert!(places.len() >= 5 && places.is_sorted());
    }
    let track = Track::Classic;
    let mut progress = PlayerProgress::default();
    let mut session = DrillSession::new(
        Purpose::Placement(track),
        &progress,
        TODAY,
        Vec::new(),
        &mut Rng::with_seed(1),
    );
    for outcome in [
        DrillOutcome::Right,
        DrillOutcome::Right,
        DrillOutcome::Right,
        DrillOutcome::Missed,
    ] {
        assert!(session.next().is_some());
        session.add(outcome, 10);
        session.enter(&mut progress, 10, TODAY);
    }
    assert!(session.next().is_none() && progress.record_of(topic("naked-pair")).is_none());
    assert_eq!(progress.next_in(track), Some((Topic::Notation, Part::Idea)));
    progress.lessons.insert("notation".into());
    assert_eq!(
        progress.next_in(track),
        Some((topic("claiming"), Part::Idea))
    );
}

#[test]
fn a_check_takes_three_unhelped_answers_before_two_misses() {
    use DrillOutcome::{Helped, Missed, Right};
    let unit = topic("pointing");
    let passes = |outcomes: &[DrillOutcome]| {
        let mut progress = PlayerProgress::default();
        let mut session = DrillSession::new(
            Purpose::Check(unit),
            &progress,
            TODAY,
            Vec::new(),
            &mut Rng::with_seed(1),
        );
        for &outcome in outcomes {
            assert!(session.next().is_some());
            session.add(outcome, 10);
            session.enter(&mut progress, 10, TODAY);
        }
        assert!(session.next().is_none());
        progress.next_part(unit) == Some(Part::Puzzle)
    };
    assert!(passes(&[Right, Missed, Helped, Right, Right]));
    assert!(!passes(&[Right, Missed, Right, Missed]));
    assert!(!passes(&[Helped; 7]));
}
