//! Collections, their files, and what is known of their puzzles.

use super::*;
use crate::game::store::{Store, fingerprint};
use crate::game::{Game, MarkMode};
use crate::generate::PuzzleKind;
use crate::learn::bundled;
use crate::step::Level;
use crate::store::Stored;
use crate::technique::{Cancel, by_id};

#[test]
fn version_1_loses_nothing_on_opening() {
    let text = include_str!("../../tests/stored/collection-1.ron");
    let collection = Collection::from_text(text).unwrap();
    assert_eq!(
        collection.written(),
        text.replace("version: 1", "version: 2")
    );
    let titles = [0, 1].map(|index| {
        collection
            .titled_puzzle(index)
            .unwrap()
            .title()
            .unwrap()
            .to_owned()
    });
    assert_eq!(titles, ["weekend 1", "Sunday"]);
    assert!(collection.has_in_title(1, "sun") && !collection.has_in_title(1, "givens"));
    assert_eq!(
        collection.rating(0, &Cancel::default()).unwrap().level(),
        Level::Medium
    );
}

#[test]
fn sukakus_with_the_same_givens_have_different_fingerprints_in_either_version() {
    let text = include_str!("../../tests/stored/collection-2.ron").replace('\r', "");
    let collection = Collection::from_text(&text).unwrap();
    assert_eq!(collection.written(), text);
    let prints = [0, 1].map(|index| fingerprint(&collection.puzzle(index).unwrap()));
    assert!(collection.fingerprints().eq(prints) && prints[0] != prints[1]);

    let reading = collection.reading(1).unwrap();
    assert!(reading.doubtful.len() == 1 && reading.has_unread_drawings);
    assert!(!collection.needs_check(0));

    let mut older = text.replacen("version: 2", "version: 1", 1);
    for print in prints {
        older = older.replace(&print.to_string(), "7");
    }
    assert_eq!(Collection::from_text(&older).unwrap(), collection);

    let [one, other] = [0, 1].map(|index| {
        let mut alone = Collection::new("same name");
        alone.push(&collection.puzzle(index).unwrap());
        CollectionSummary::of(&alone).id
    });
    assert_ne!(one, other);
}

#[test]
fn a_kept_collection_gives_back_every_puzzle_unchanged() {
    let classic = bundled::graded(PuzzleKind::Classic, Level::Easy).remove(0);
    let puzzles = [
        classic.clone().titled(Some("Monday"), Some("The Herald")),
        classic,
        bundled::graded(PuzzleKind::Killer, Level::Easy).remove(0),
        bundled::positions(by_id("cage-split").unwrap()).remove(0),
        include_str!("../../tests/stored/variant-2.ron")
            .parse()
            .unwrap(),
    ];
    let mut collection = Collection::new("../a week: 1");
    for puzzle in &puzzles {
        collection.push(puzzle);
    }
    let folder = tempfile::tempdir().unwrap();
    let collections = CollectionStore::new(folder.path());
    collections.keep(&collection).unwrap();
    collections.keep(&collection).unwrap();
    let summary = CollectionSummary::of(&collection);
    assert_eq!(collections.summaries(), std::slice::from_ref(&summary));

    let loaded = collections.load(&summary.id).unwrap();
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| loaded.puzzle(index).unwrap()),
        puzzles
    );
    collections.remove(&summary.id).unwrap();
    assert!(collections.load(&summary.id).is_err() && collections.load("../progress").is_err());
}

#[test]
fn the_next_unsolved_puzzle_follows_the_one_played_last() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path());
    let collection = CollectionStore::new(folder.path())
        .load(&CollectionStore::bundled_id(
            PuzzleKind::Classic,
            Level::Easy,
        ))
        .unwrap();
    let last = collection.len() - 1;
    for index in [0, 1, 5, last] {
        let puzzle = collection.puzzle(index).unwrap();
        let mut game = Game::new(&puzzle, MarkMode::Own);
        for step in puzzle
            .steps()
            .unwrap()
            .take(if index == 1 { 3 } else { 81 })
        {
            game.place(step.effect.place.unwrap());
        }
        store.new_slot(&puzzle).unwrap().save(&game).unwrap();
    }
    let attempts = Attempts::read(&store);
    let solve_status = [0, 1, 2].map(|index| attempts.solve_status(collection.fingerprint(index)));
    assert_eq!(
        (solve_status, attempts.count_solved(&collection)),
        (
            [SolveStatus::Solved, SolveStatus::Started, SolveStatus::New],
            3
        )
    );
    let after = |index| {
        attempts.next_unsolved(
            &collection,
            Some(fingerprint(&collection.puzzle(index).unwrap())),
        )
    };
    assert_eq!(
        [
            attempts.next_unsolved(&collection, None),
            after(5),
            after(last)
        ],
        [Some(1), Some(6), Some(1)]
    );
}
