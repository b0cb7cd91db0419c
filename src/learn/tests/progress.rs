//! The progress file, in each of its versions.

use super::{TODAY, topic};
use crate::generate::Track;
use crate::learn::course::Part;
use crate::learn::progress::PlayerProgress;
use crate::learn::topic::Topic;
use crate::step::Level;
use crate::store::Stored;

const VERSION_1: &str = include_str!("../../../tests/stored/progress-1.ron");
const VERSION_2: &str = include_str!("../../../tests/stored/progress-2.ron");

#[test]
fn version_1_opens_whole_and_counts_toward_the_course() {
    let progress = PlayerProgress::from_text(VERSION_1).unwrap();
    assert_eq!(
        progress.best_time(Track::Classic, Some(Level::Hard)),
        Some(754)
    );
    assert_eq!(progress.games[1].track(), Track::Killer);
    let record = progress.drills["x-wing"];
    assert_eq!(
        (record.right, record.missed, record.owed, record.mastery),
        (3, 1, 1, 1)
    );
    assert!(record.is_due(TODAY) && progress.is_done(Topic::Rules) && !progress.is_blank());
    assert_eq!(progress.next_part(topic("x-wing")), Some(Part::Guided));

    let drilled = PlayerProgress::from_text(&VERSION_1.replace("owed: 1", "owed: 0")).unwrap();
    assert_eq!(drilled.next_part(topic("x-wing")), Some(Part::Puzzle));
}

#[test]
fn version_2_opens_whole() {
    let progress = PlayerProgress::from_text(VERSION_2).unwrap();
    assert_eq!(progress.written(), VERSION_2);
    assert_eq!(
        progress.next_in(progress.track()),
        Some((topic("x-wing"), Part::Puzzle))
    );
    assert_eq!(
        progress.best_time(Track::Classic, Some(Level::Hard)),
        Some(754)
    );
    assert_eq!(progress.streak(TODAY), 2);
}

#[test]
fn progress_is_merged_kept_if_newer_and_set_aside_if_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path();
    let file = folder.path().join("progress.ron");
    let read =
        |id: &str| PlayerProgress::update(data, |progress| _ = progress.lessons.insert(id.into()));
    read("rules").unwrap();
    assert_eq!(read("notation").unwrap().lessons.len(), 2);

    std::fs::write(&file, "Progress(version: 3, badges: [])").unwrap();
    assert!(read("rules").unwrap_err().to_string().contains("newer"));
    assert!(std::fs::read_to_string(&file).unwrap().contains("badges"));

    std::fs::write(&file, "Progress(version: 1, games: [").unwrap();
    assert!(
        read("rules").is_err() && data.join("progress.damaged-1").exists() && read("rules").is_ok()
    );
}
