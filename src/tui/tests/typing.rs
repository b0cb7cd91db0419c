//! Typing in a puzzle from paper: its two layers, and drafts that are never lost.

use super::*;
use crate::game::MarkMode;
use crate::game::store::Store;
use crate::generate::PuzzleKind;
use crate::learn::bundled;
use crate::step::Level;

/// The classic with six digits of the player's among its givens. The 7 in r1c5 should be a 9.
fn part_solved() -> String {
    format!("836275.145491{}", &CLASSIC.trim()[13..])
}

/// Ends the program as a kill would, soon after the last key.
fn killed(mut player: Player) -> Player {
    player.app.autosave();
    drop(player.app);
    Player::at_home(player.home, None)
}

fn games(player: &Player) -> usize {
    player.app.cx.games.store.recent().len()
}

#[test]
fn own_digits_are_typed_second_and_their_mistake_is_found_first() {
    let mut player = Player::new(None);
    player
        .type_in("classic")
        .write(CLASSIC.trim())
        .press("enter");
    player
        .sees("Now add your own")
        .press("8 4")
        .sees("r1c2 has a printed digit");
    player.press("backspace").write("636").sees("2 of your own");
    player
        .sees("Conflict")
        .press("backspace 7")
        .sees("One solution")
        .press("enter");

    assert_eq!(player.game().puzzle().givens.to_string(), CLASSIC.trim());
    player
        .sees("2 of your digits are wrong")
        .press("?")
        .sees("First, a mistake");
    player.press("enter ?").sees("nudge");
    assert_eq!(games(&player), 1);
}

#[test]
fn own_digits_among_the_givens_are_suspected_before_any_printed_one() {
    let mut player = Player::new(Some(&part_solved()));
    player.press("?").sees("Some of these digits");
    assert!(!player.screen().contains("probably"));

    player.press("enter").sees("Your own digits");
    let printed: Puzzle = CLASSIC.parse().unwrap();
    for own in player.game().puzzle().givens.filled() - printed.givens.filled() {
        player
            .mouse(MouseEventKind::Down(MouseButton::Left), own)
            .press("o");
    }
    player
        .sees("One solution")
        .press("enter ?")
        .sees("First, a mistake");
    assert_eq!(player.game().puzzle(), &printed);
    assert_eq!(player.press("enter").game().values()[cell("r1c5")], None);
}

#[test]
fn a_half_typed_jigsaw_comes_back_in_the_editor() {
    let mut player = Player::new(None);
    player
        .type_in("classic")
        .press("1 2 3 V down enter 1 1 1 1 2");
    let screen = player.sees("Jigsaw").screen();
    let above_key_bar = screen.trim_end().rsplit_once('\n').unwrap().0;
    killed(player).sees(above_key_bar);
}

#[test]
fn a_growing_cage_and_half_its_sum_come_back() {
    let mut player = Player::new(None);
    player.type_in("killer").press("right 1 0 right down 1");
    let mut player = killed(player);
    player
        .sees("type its second digit")
        .press("5")
        .sees("Total 25 of 405");
}

#[test]
fn help_in_the_editor_is_about_typing_and_keeps_half_a_sum() {
    Player::new(None)
        .type_in("killer")
        .press("right 1 f1")
        .sees("Merge this cage")
        .sees("Del              Erase")
        .does_not_see("A hint")
        .press("esc 5")
        .sees("Total 15 of 405");
}

#[test]
fn quitting_or_leaving_keeps_a_draft_and_a_blank_one_leaves_nothing() {
    let mut player = Player::new(None);
    player
        .type_in("classic")
        .press("right esc")
        .sees("Type in a killer");
    assert_eq!(games(&player), 0);

    player
        .choose("Type in a classic")
        .press("1 2 esc")
        .sees("typing in a puzzle");
    player.choose("Continue").sees("2 printed digits");
    assert_eq!(player.press("3 q").request, Some(Request::Quit));

    let mut player = player.restart("", None);
    player
        .sees("3 printed digits")
        .press("backspace backspace backspace esc");
    assert_eq!(games(&player), 0);
}

#[test]
fn changes_to_a_game_s_puzzle_are_kept_until_they_are_thrown_away() {
    let mut player = Player::new(Some(CLASSIC));
    player.press("8 right e 9");
    let mut player = killed(player);
    player
        .sees("Mend the puzzle")
        .sees("No solution")
        .press("esc")
        .sees("Throw away");
    player.press("enter").sees("Medium");

    let saved = Store::peek(&player.app.cx.games.store.recent()[0]).unwrap();
    assert!(saved.draft.is_none() && saved.can_undo() && games(&player) == 1);
    assert_eq!(saved.puzzle().givens.to_string(), CLASSIC.trim());
    player.press("e enter").sees("Medium").app.autosave();
    assert_eq!(games(&player), 1);
}

#[test]
fn a_stored_reading_keeps_its_doubtful_cells() {
    let text = include_str!("../../../tests/stored/reading-3.ron");
    let draft = Game::from_ron(text).unwrap().unwrap().draft.unwrap();
    assert_eq!(draft.doubtful, crate::grid::Cells::parse("r2c3,r4c4"));
    assert_eq!(draft.givens.filled().len(), 2);
}

#[test]
fn a_stored_draft_opens_whole_and_one_that_does_not_fit_is_refused() {
    let text = include_str!("../../../tests/stored/draft-3.ron");
    let draft = Game::from_ron(text).unwrap().unwrap().draft.unwrap();
    assert_eq!(
        (
            draft.values().filled().len(),
            draft.growing.len(),
            draft.tens
        ),
        (2, 2, Some(1))
    );
    assert!(
        draft.rules_error().is_some() && draft.sketch.is_some() && draft.cursor == cell("r2c2")
    );
    for (right, wrong) in [
        ("r2c2\",", "r5c5\","),
        ("r3c1 r3c2", "r3c1 r5c5"),
        ("\"1112\"", "\"111.\""),
    ] {
        assert!(
            Game::from_ron(&text.replacen(right, wrong, 1)).is_err(),
            "{wrong}"
        );
    }
}

#[test]
fn a_few_own_digits_typed_as_givens_are_asked_about_and_marked_in_place() {
    let careless =
        "1238..7.964...72..8.........7..1..6.3.......5.6..4..2.........8..53...7.7.2....46";
    let mut player = Player::new(None);
    player.type_in("classic").does_not_see("solution");
    player
        .write(careless)
        .sees("Are some of these")
        .sees("o mine");
    player
        .press("enter enter")
        .sees("play anyway")
        .does_not_see("printed digits");
    player.press("enter ? up").sees("Some of these digits");
    player.press("enter").sees("Are some of these");
    for own in ["r1c2", "r1c3", "r1c4", "r2c1"] {
        player
            .mouse(MouseEventKind::Down(MouseButton::Left), cell(own))
            .press("o");
    }
    player.sees("4 of your own").sees("One solution");
}

#[test]
fn a_hard_puzzle_from_paper_starts_without_candidates_if_it_has_own_digits() {
    let puzzle = &bundled::graded(PuzzleKind::Classic, Level::Hard)[0];
    let mode = |own: &str| {
        let mut player = Player::new(None);
        player.type_in("classic").write(&puzzle.givens.to_string());
        player
            .press("enter")
            .write(own)
            .press("enter")
            .game()
            .mark_mode
    };
    assert_eq!(mode(""), MarkMode::Automatic);
    assert_eq!(mode(&puzzle.solve().unwrap()[..9]), MarkMode::Own);
}
