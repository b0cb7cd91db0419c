//! Moves, undo, the game's file, the store and the cage report.

use std::time::Duration;

use fastrand::Rng;

use super::cage_report::{CageReport, HouseSum, Viability, describe_sum};
use super::store::Store;
use super::*;
use crate::format::limit;
use crate::generate::{Order, PuzzleKind};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, Marks, Values};
use crate::puzzle::{Position, Puzzle};
use crate::rules::Rules;
use crate::rules::{Cage, Combination};
use crate::solve::solutions;

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn at(name: &str, digit: u8) -> Candidate {
    Candidate::new(cell(name), Digit::new(digit).unwrap())
}

fn mark(game: &mut Game, candidate: Candidate) {
    game.toggle_mark(candidate.cell.into(), candidate.digit);
}

fn generated(kind: PuzzleKind) -> Puzzle {
    (0..)
        .find_map(|n| {
            Order {
                kind,
                ..Order::default()
            }
            .attempt(1, n)
        })
        .unwrap()
}

#[test]
fn erasing_a_digit_brings_back_the_notes_that_it_cleaned() {
    let mut game = Game::new(&Puzzle::default(), MarkMode::Own);
    mark(&mut game, at("r1c9", 5));
    mark(&mut game, at("r1c1", 7));
    let before = game.marks();
    game.place(at("r1c1", 5));
    assert_eq!(game.marks(), Marks::default());
    game.erase(cell("r1c1").into());
    assert_eq!(game.marks(), before);
}

#[test]
fn only_striking_from_a_complete_list_is_an_elimination() {
    let mut game = Game::new(&Puzzle::default(), MarkMode::Own);
    let five = at("r1c1", 5);
    mark(&mut game, five);
    mark(&mut game, five);
    assert!(game.position().has(five) && game.marks() == Marks::default());
    game.fill_notes(five.cell.into());
    mark(&mut game, five);
    assert!(!game.position().has(five));
    mark(&mut game, five);
    assert!(game.position().has(five) && game.marks()[five.cell] == Digits::ALL);
}

fn random_move(game: &mut Game, rng: &mut Rng) {
    let Candidate { cell, digit } = Candidate::from_index(rng.usize(..729));
    game.time += Duration::from_secs(3);
    match rng.u8(..13) {
        0 | 1 => _ = game.place(Candidate::new(cell, digit)),
        2 => _ = game.erase(Rules::classic().peers(cell)),
        3 | 4 => _ = game.toggle_mark(cell.neighbors(), digit),
        5 => _ = game.fill_notes(cell.neighbors()),
        6 => _ = game.paint(cell.into(), rng.bool().then_some(digit)),
        11 => _ = game.toggle_corner(cell.neighbors(), digit),
        7 => {
            _ = game.toggle_combination(Combination {
                cells: cell.neighbors(),
                digits: digit.into(),
            })
        }
        8 => _ = game.undo(),
        9 => game.guess(Candidate::new(cell, digit), &[]),
        10 => _ = game.return_to_bookmark(),
        _ => {
            game.mark_mode = if rng.bool() {
                MarkMode::Own
            } else {
                MarkMode::Automatic
            }
        }
    }
}

#[test]
fn any_game_saves_loads_undoes_and_redoes() {
    let mut rng = Rng::with_seed(1);
    for puzzle in [
        generated(PuzzleKind::Classic),
        generated(PuzzleKind::Killer),
    ]
    .iter()
    .cycle()
    .take(20)
    {
        let mut game = Game::new(puzzle, MarkMode::Own);
        for _ in 0..80 {
            random_move(&mut game, &mut rng);
        }
        let text = game.to_ron();
        assert_eq!(
            Position::new(&text.parse().unwrap()).progress(),
            game.position().progress()
        );
        let mut loaded = Game::from_ron(&text).unwrap().unwrap();
        assert_eq!(loaded, game);
        while loaded.undo().is_some() {}
        assert_eq!(loaded.state, GameState::default());
        for _ in 0..game.played {
            loaded.redo();
        }
        assert_eq!(loaded.position().candidates(), game.position().candidates());
    }
}

#[test]
fn a_restart_can_be_undone() {
    let mut game = Game::new(&Puzzle::default(), MarkMode::Automatic);
    game.place(at("r1c1", 5));
    assert!(game.restart() && game.values() == Values::default());
    game.undo();
    assert_eq!(game.values()[cell("r1c1")], Digit::new(5));
}

#[test]
fn a_mistake_is_traced_to_its_move() {
    let puzzle = generated(PuzzleKind::Classic);
    let solution = solutions(&puzzle).proper().unwrap();
    let mut game = Game::new(&puzzle, MarkMode::Automatic);
    let answers: Vec<_> = solution
        .placements()
        .filter(|answer| puzzle.givens[answer.cell].is_none())
        .collect();
    game.place(answers[0]);
    mark(&mut game, answers[1]);
    game.place(answers[2]);
    assert_eq!(game.moves_since_correct(&solution), Some(2));
    assert!(game.correct(&solution) && game.moves_since_correct(&solution) == Some(0));
}

#[test]
fn a_game_from_version_1_loses_nothing_on_opening() {
    let mut game = Game::from_ron(include_str!("../../tests/stored/game-1.ron"))
        .unwrap()
        .unwrap();
    assert_eq!(
        (
            game.time.as_secs(),
            game.hints,
            game.mark_mode,
            game.puzzle().title()
        ),
        (95, 1, MarkMode::Own, Some("Stored game"))
    );
    assert_eq!(
        (
            game.values()[cell("r1c1")],
            game.marks()[cell("r1c3")].compact()
        ),
        (Digit::new(1), "45".into())
    );
    assert_eq!(
        (
            game.paints().len(),
            game.state.findings.sums.len(),
            game.state.findings.struck.len()
        ),
        (2, 1, 1)
    );
    assert!(!game.position().has(at("r2c1", 9)) && game.has_bookmark() && game.can_redo());
    while game.undo().is_some() {}
    assert_eq!(game.state, GameState::default());
}

#[test]
fn two_copies_never_share_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path());
    let game = Game::new(&generated(PuzzleKind::Classic), MarkMode::Own);
    let first = store.new_slot(game.puzzle()).unwrap();
    let second = store.new_slot(game.puzzle()).unwrap();
    assert_ne!(first.path(), second.path());
    first.save(&game).unwrap();
    let path = store.recent().remove(0);
    assert!(matches!(Store::resume(&path), Ok((_, Ok(None)))));
    drop(first);
    assert!(matches!(Store::resume(&path), Ok((_, Ok(Some(_))))));
}

#[test]
fn a_damaged_save_is_set_aside_and_a_newer_one_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    std::fs::write(&path, "Puzzle(version: 99, shape: Round)").unwrap();
    let error = || Store::read(&path).unwrap_err().to_string();
    assert!(error().contains("newer Ninefold") && path.exists());
    for n in 1..=2 {
        std::fs::write(&path, "Puzzle(version: 1, giv").unwrap();
        assert!(error().contains(&format!("game.damaged-{n}")) && !path.exists());
    }
}

fn caged(givens: &str, cages: &[(u8, &str)]) -> Position {
    let cages = cages.iter().map(|&(sum, cells)| Cage {
        sum: Some(sum),
        cells: Cells::parse(cells).unwrap(),
    });
    Position::new(
        &Puzzle::classic(Values::parse(&format!("{givens:.<81}")).unwrap())
            .with_cages(cages.collect())
            .unwrap(),
    )
}

#[test]
fn the_cage_report_says_what_is_left_and_why() {
    let position = caged("1........4", &[(10, "r4c1 r5c1")]);
    let report = CageReport::new(&position, position.cages()[0].cells, 10);
    assert_eq!(
        report.possible().map(Digits::compact).collect::<Vec<_>>(),
        ["28", "37"]
    );
    assert!(
        matches!(&report.combinations[0].1, Viability::RuledOut(why) if *why == "column 1 has a 1")
    );
    assert_eq!(
        (report.cannot.compact(), report.unused.digits().compact()),
        ("14569".into(), "569".into())
    );
}

#[test]
fn a_combination_must_really_fit_the_candidates() {
    let mut position = caged("", &[(7, "r1c1 r1c2 r1c3")]);
    position.remove(&Candidates::of(
        Cells::parse("r1c1 r1c2").unwrap(),
        Digits::parse("12").unwrap(),
    ));
    let report = CageReport::new(&position, position.cages()[0].cells, 7);
    assert!(
        matches!(&report.combinations[0].1, Viability::RuledOut(why) if *why == "only 4 for r1c1 and r1c2")
    );
}

#[test]
fn the_rule_of_45_gives_innies_and_outies() {
    let position = caged(
        "",
        &[
            (20, "r1c1 r1c2 r1c3 r1c4"),
            (18, "r1c5 r1c6 r1c7 r1c8"),
            (9, "r1c9 r2c9"),
        ],
    );
    let balance = HouseSum::new(&position, cell("r1c1").row());
    assert_eq!(
        [balance.innies, balance.outies.unwrap()].map(|sum| sum.to_string()),
        ["r1c9 = 7", "r2c9 = 2"]
    );
    assert_eq!(
        describe_sum(&position, position.cells(cell("r1c1").row())),
        "9 cells, sum 45"
    );
}

#[test]
fn a_game_from_version_2_loses_nothing_on_opening() {
    let text = include_str!("../../tests/stored/game-2.ron").replace('\r', "");
    let mut game = Game::from_ron(&text).unwrap().unwrap();
    assert_eq!(game.to_ron(), text.replace("version: 2", "version: 3"));
    assert_eq!(game.corner_marks()[cell("r2c2")].compact(), "2");
    game.redo();
    assert_eq!(game.corner_marks()[cell("r2c2")], Digits::NONE);
}

#[test]
fn a_variant_game_from_version_2_loses_nothing_on_opening() {
    let text = include_str!("../../tests/stored/variant-game-2.ron").replace('\r', "");
    let mut game = Game::from_ron(&text).unwrap().unwrap();
    assert_eq!(game.to_ron(), text.replace("version: 2", "version: 3"));
    assert_eq!(game.puzzle().rules().clues().len(), 2);
    game.undo();
    assert_eq!(game.values()[cell("r1c2")], None);
}

#[test]
fn fingerprints_differ_by_rule_and_never_change() {
    let fingerprint = |fields: &str| {
        let puzzle = format!("Puzzle(version: 2, {fields})").parse().unwrap();
        store::fingerprint(&puzzle)
    };
    let prints = [
        "",
        r#"cages: [(sum: 3, cells: "r1c1 r1c2")]"#,
        "size: 4",
        r#"size: 4, regions: "1111222233334444""#,
        r#"rules: ["anti-king"]"#,
        r#"clues: [(kind: "thermo", cells: "r1c1 r1c2")]"#,
        r#"clues: [(kind: "thermo", cells: "r1c2 r1c1")]"#,
        r#"clues: [(kind: "renban", cells: "r1c2 r1c1")]"#,
        r#"sukaku: {"r1c1": "12"}"#,
        r#"sukaku: {"r1c1": "13"}"#,
        r#"rules_text: "No 5 touches a 6.""#,
    ]
    .map(fingerprint);
    assert_eq!(std::collections::BTreeSet::from(prints).len(), prints.len());
    assert_eq!(prints[..2], [0xCB04_C064_3161_1B71, 0xD615_9C5F_EA99_5E83]);
}

#[test]
fn a_game_from_version_3_loses_nothing_on_opening() {
    let text = include_str!("../../tests/stored/game-3.ron").replace('\r', "");
    let game = Game::from_ron(&text).unwrap().unwrap();
    assert_eq!(game.to_ron(), text);
    assert!(game.puzzle().has_unread_rule() && game.conflicts().is_empty());
}

#[test]
fn games_named_for_only_some_of_their_rules_are_renamed_and_keep_their_order() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path());
    let old_name = store::fingerprint(&Puzzle::default());
    let sukaku = |digits| {
        let text = format!(r#"Puzzle(version: 2, sukaku: {{"r1c1": "{digits}"}})"#);
        Game::new(&text.parse().unwrap(), MarkMode::Own)
    };
    let games = [
        sukaku(12),
        Game::new(&Puzzle::default(), MarkMode::Own),
        sukaku(13),
    ];
    for (game, n) in games.iter().zip(1..) {
        let path = folder.path().join(format!("games/{old_name:016x}-{n}.ron"));
        crate::store::write_as_latest(&path, game, &[folder.path().join("games")]).unwrap();
    }
    store.migrate();
    for (game, path) in games.iter().rev().zip(store.recent()) {
        assert_eq!(store.recent_of(game.puzzle()), std::slice::from_ref(&path));
        assert_eq!(Store::read(&path).unwrap().puzzle(), game.puzzle());
    }
    assert_eq!(store.recent().len(), 3);
}

#[test]
fn a_damaged_history_costs_the_undo_and_not_the_game() {
    let mut game = Game::new(&Puzzle::default(), MarkMode::Own);
    game.time = std::time::Duration::from_secs(90);
    for index in 0..3 {
        game.place(Candidate::new(
            Cell::from_index(index),
            Digit::from_index(index),
        ));
    }
    let text = game.to_ron();
    let cut_short = &text[..text.find("r1c3 digit").unwrap()];
    for damaged in [&text.replace("r1c2 digit", "r0c99 digit"), cut_short] {
        let read = Game::from_ron(damaged).unwrap().unwrap();
        assert_eq!(
            (read.values(), read.time, read.mark_mode),
            (game.values(), game.time, game.mark_mode)
        );
        assert!(read.has_lost_history && !read.can_undo());
    }
    assert!(!Game::from_ron(&text).unwrap().unwrap().has_lost_history);
}

#[test]
fn a_very_long_game_is_saved_with_its_latest_moves_and_an_older_long_file_still_opens() {
    let mut game = Game::new(&Puzzle::default(), MarkMode::Own);
    for _ in 0..2200 {
        game.fill_notes(Cells::ALL);
        game.restart();
    }
    game.fill_notes(Cells::ALL);
    let text = game.to_ron();
    let read = Game::from_ron(&text).unwrap().unwrap();
    assert!(text.len() <= limit::DOCUMENT && text.parse::<Puzzle>().is_ok());
    assert!((1000..4000).contains(&read.history().count()) && read.state() == game.state());

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    std::fs::write(&path, text + &" ".repeat(limit::DOCUMENT)).unwrap();
    assert!(path.metadata().unwrap().len() > limit::DOCUMENT as u64);
    assert_eq!(Store::read(&path).unwrap(), read);
}
