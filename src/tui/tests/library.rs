//! Collections, finished games, and files that take long to open.

use super::*;
use crate::format::Format;
use crate::generate::PuzzleKind;
use crate::learn::bundled;
use crate::step::Level;

/// Opens `week.txt`, which has a hard, an easy, a medium and another easy puzzle.
fn with_week() -> Player {
    let line = |(level, index): (Level, usize)| {
        let puzzle = &bundled::graded(PuzzleKind::Classic, level)[index];
        Format::Line.write(puzzle).unwrap().text + "\n"
    };
    let week = [
        (Level::Hard, 0),
        (Level::Easy, 0),
        (Level::Medium, 0),
        (Level::Easy, 1),
    ]
    .map(line)
    .concat();
    let mut player = Player::new(None);
    std::fs::write(player.home.path().join("files/week.txt"), week).unwrap();
    player
        .press("ctrl-o")
        .write("week.txt")
        .press("enter")
        .sees("0 of 4 solved");
    player
}

fn numbers(player: &mut Player) -> Vec<String> {
    let screen = player.screen();
    let first_words = screen
        .lines()
        .filter_map(|line| line.trim_start_matches([' ', '✓', '▸']).split(' ').next());
    first_words
        .filter(|word| word.len() == 2 && word.ends_with('.'))
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_collection_remembers_its_games_and_outlives_its_file() {
    let mut player = with_week();
    player.press("down enter").sees("week 2");
    player.app.pass_time(Duration::from_secs(4));
    player
        .finish_game()
        .press("enter")
        .sees("week 3")
        .press("? enter");
    std::fs::remove_file(player.home.path().join("files/week.txt")).unwrap();

    let mut player = player.restart("", None);
    player
        .press("m")
        .choose("Library")
        .sees("4 puzzles")
        .choose("week")
        .sees("1 of 4 solved");
    insta::assert_snapshot!(player.screen());
    player.press("enter").sees("week 3");
    assert!(player.game().can_undo());
}

#[test]
fn a_collection_is_sorted_by_rating_and_filtered() {
    let mut player = with_week();
    assert_eq!(numbers(player.press("s")), ["2.", "4.", "3.", "1."]);
    assert_eq!(numbers(player.press("s"))[..2], ["1.", "3."]);
    assert_eq!(numbers(player.press("s /").write("easy new")), ["2.", "4."]);
    player
        .write(" solved")
        .sees("No puzzle matches")
        .press("esc /")
        .write("3")
        .press("enter enter")
        .sees("week 3");
}

#[test]
fn a_finished_game_is_found_and_reviewed_without_counting_again() {
    let mut player = Player::new(Some(CLASSIC));
    player.finish_game();
    let mut player = player.restart("", None);
    player
        .choose("Library")
        .sees("1 finished")
        .choose("Your games")
        .sees("Medium classic");
    player
        .press("enter")
        .sees("Solved!")
        .press("r")
        .sees("summary");
    player.app.autosave();
    assert_eq!(player.app.cx.progress_store.progress().games.len(), 1);
    assert_eq!(player.app.cx.games.store.latest().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_file_that_never_ends_is_given_up_with_esc() {
    let mut player = Player::new(Some(CLASSIC));
    let pipe = player.home.path().join("files/pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    player
        .press("ctrl-o")
        .write("pipe")
        .app
        .handle(AppEvent::Input(key("enter")));
    player.sees("Reading.").press("esc esc").sees("Medium");
}
