//! Whole tasks, as a player would run them.

use super::*;
use crate::grid::{Cells, Digit};
use crate::rules::Cage;
use crate::tui::settings::{Checking, Settings, StartingMarks};

/// A candidate of r1c1 that is not its digit, and so no conflict.
fn wrong_digit(player: &Player) -> String {
    let solution = player
        .app
        .cx
        .games
        .session
        .as_ref()
        .unwrap()
        .solution()
        .unwrap()[cell("r1c1")]
    .unwrap();
    (player.game().position().digits(cell("r1c1")) - solution)
        .first()
        .unwrap()
        .to_string()
}

#[test]
fn a_wrong_digit_is_checked_explained_and_rewound() {
    let mut player = Player::new(Some(CLASSIC));
    let wrong = wrong_digit(&player);
    assert!(!player.press(&wrong).screen().contains("rong"));
    player
        .press("c")
        .sees("Wrong digit in r1c1")
        .press("w")
        .sees("Why not")
        .press("esc ?")
        .sees("First, a mistake")
        .press("enter");
    assert!(!player.game().can_undo());
    player.press("r tab").sees("A mistake");
}

#[test]
fn hints_alone_finish_a_killer_and_count_it_once() {
    let mut player = Player::new(Some(KILLER));
    while !player.game().is_solved() {
        player.press("? enter");
    }
    player
        .sees("Solved!")
        .press("esc u U r")
        .sees("What held you up")
        .press("right")
        .sees("From a hint")
        .press("f3")
        .sees("1 game solved");
}

#[test]
fn steps_can_be_browsed_walked_and_applied() {
    let mut player = Player::new(Some(X_WING));
    player
        .press("s /")
        .write("x-wing")
        .press("enter")
        .sees("X-Wing")
        .press("enter t")
        .sees("Lesson")
        .press("esc enter");
    assert!(player.game().can_undo());
    player
        .press("S enter")
        .sees("step 1 of")
        .press("pagedown")
        .sees("step 2 of");
    assert!(Player::new(Some(CLASSIC)).press("A").game().is_solved());
}

#[test]
fn a_classic_is_typed_in_with_a_live_count_and_mended_later() {
    let mut player = Player::new(None);
    let line = CLASSIC.trim();
    player
        .type_in("classic")
        .write(&line[..30])
        .sees("Several solutions")
        .write(&line[30..].replace('.', "0"))
        .sees("One solution");
    player
        .press("enter")
        .sees("Now add your own")
        .press("enter");
    assert_eq!(player.game().puzzle().givens.to_string(), line);
    player
        .press("e 5")
        .sees("No solution")
        .press("enter")
        .sees("play anyway")
        .press("enter ?")
        .sees("has no");
    player.press("e left delete enter");
    assert_eq!(
        player.app.cx.games.store.recent().len(),
        1,
        "the broken puzzle leaves the list"
    );
}

/// The keys that grow a cage from its first cell, going back over its own cells where it branches.
fn strokes(cage: &Cage, at: Cell, seen: &mut Cells, keys: &mut Vec<&'static str>) {
    seen.insert(at);
    for (down, right, out, back) in [
        (0, -1, "left", "right"),
        (0, 1, "right", "left"),
        (1, 0, "down", "up"),
        (-1, 0, "up", "down"),
    ] {
        if let Some(next) = at
            .offset(down, right)
            .filter(|&next| (cage.cells - *seen).contains(next))
        {
            keys.push(out);
            strokes(cage, next, seen, keys);
            keys.extend((*seen != cage.cells).then_some(back));
        }
    }
}

#[test]
fn a_killer_of_30_cages_takes_arrows_and_sums_only() {
    let mut player = Player::new(None);
    let puzzle = KILLER.parse::<Puzzle>().unwrap();
    let mut count = 0;
    player.type_in("killer");
    for cage in puzzle.cages() {
        let mut keys = Vec::new();
        let sum = cage.sum.unwrap().to_string();
        strokes(
            cage,
            cage.cells.first().unwrap(),
            &mut Cells::default(),
            &mut keys,
        );
        for key in &keys {
            player.press(key);
        }
        player.write(&sum);
        count += keys.len() + sum.len();
    }
    player
        .sees("Total 405 of 405")
        .sees("One solution")
        .press("enter enter");
    assert_eq!(
        (player.game().puzzle(), puzzle.cages().len()),
        (&puzzle, 30)
    );
    assert!(count < 120, "{count} keys");
    println!("{count} keys");
}

#[test]
fn the_cage_editor_splits_merges_and_flags() {
    let mut player = Player::new(None);
    player
        .type_in("killer")
        .press("right 1 9")
        .sees("cannot be made in 2 cells")
        .press("u 1 0 down left up")
        .sees("cannot overlap");
    player
        .press("esc v up + right")
        .sees("Total 10 of")
        .sees("78 cells uncaged")
        .press("x")
        .sees("79 cells uncaged");
    player
        .press("u delete")
        .sees("81 cells uncaged")
        .press("u")
        .sees("78 cells uncaged");
}

#[test]
fn a_full_cage_lists_what_it_cannot_be_only_if_its_sum_is_wrong() {
    let mut player = Player::new(Some(KILLER));
    player.press("7 right 3").sees("Ruled out");
    player.press("left down 4").sees("3+4+7");
    player.does_not_see("Ruled out");
    player.press("5").sees("Ruled out");
}

#[test]
fn combinations_are_struck_applied_saved_and_undone() {
    let mut player = Player::with_candidates(KILLER);
    player
        .press("g space right right right space")
        .sees("(struck")
        .press("enter");
    let position = player.game().position();
    assert!(position.findings().struck.len() == 2 && position.candidates().len() < 729);
    let mut player = player.restart("", None);
    player
        .sees("(struck")
        .press("u u u g 7")
        .sees("7 in 3 cells")
        .sees("1+2+4")
        .press("space enter");
    assert_eq!(player.game().position().candidates().len(), 729);
}

#[test]
fn saving_asks_before_it_replaces_and_a_bad_file_leaves_the_game() {
    let mut player = Player::new(Some(CLASSIC));
    let other = player.home.path().join("files/other.ron");
    std::fs::write(&other, "Puzzle(version: 1,\n oops: 1)").unwrap();
    player
        .press("7 ctrl-s")
        .write("other")
        .press("enter")
        .sees("Replace it?")
        .press("esc esc ctrl-o")
        .write("other")
        .press("enter")
        .sees("line 2");
    player
        .press("esc esc ctrl-s")
        .write("mine")
        .press("enter")
        .sees("Saved mine.ron")
        .press("ctrl-s enter")
        .sees("Saved mine.ron");
    player.press("u ctrl-o").write("mine.ron").press("enter");
    assert!(player.game().can_undo() && std::fs::read_to_string(other).unwrap().contains("oops"));
}

#[test]
fn a_paste_opens_and_the_old_game_stays_in_the_list() {
    let mut player = Player::new(Some(CLASSIC));
    player
        .press("7")
        .send(Input::Paste(KILLER.into()))
        .press("enter")
        .sees("Killer")
        .press("m")
        .choose("Library")
        .sees("2 unfinished");
    assert_eq!(player.app.cx.games.store.recent().len(), 2);
    player
        .send(Input::Paste(CLASSIC.into()))
        .press("enter")
        .sees("You had begun");
    player
        .send(Input::Paste(format!("{CLASSIC}\r{KILLER}")))
        .press("enter")
        .sees("0 of 2 solved");
}

#[test]
fn typing_survives_a_signal_and_a_game_can_be_discarded() {
    let mut player = Player::new(None);
    player.type_in("classic").press("1 2 3");
    let mut player = player.restart("", None);
    player
        .sees("3 printed digits")
        .press("m")
        .choose("Library")
        .choose("Your games")
        .press("delete enter")
        .sees("Nothing here yet")
        .press("esc")
        .sees("0 unfinished");
    assert!(player.app.cx.games.store.recent().is_empty());
}

#[test]
fn a_failed_save_says_so_and_quitting_asks() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("data"), "in the way").unwrap();
    let mut player = Player::at_home(home, Some(CLASSIC));
    player.press("7").app.autosave();
    assert_eq!(
        player
            .sees("Not saved")
            .press("q")
            .sees("could not be saved")
            .request,
        None
    );
    assert_eq!(player.press("enter").request, Some(Request::Quit));
}

#[test]
fn the_clock_stops_in_a_pause_which_hides_the_grid() {
    let mut player = Player::new(Some(CLASSIC));
    player.app.pass_time(Duration::from_secs(3));
    assert!(
        !player.press("p").screen().contains('┼') && !player.app.pass_time(Duration::from_secs(3))
    );
    player.press("p").sees("0:03");
}

#[test]
fn the_mouse_selects_cells_to_mark_together() {
    let mut player = Player::with_candidates(KILLER);
    player
        .mouse(MouseEventKind::Down(MouseButton::Left), cell("r5c5"))
        .mouse(MouseEventKind::Drag(MouseButton::Left), cell("r5c6"));
    player.sees("Selected: 2 cells").press("4");
    assert_eq!(
        !player.game().position().spots(Digit::from_index(3)),
        Cells::parse("r5c5 r5c6").unwrap()
    );
}

#[test]
fn the_palette_runs_any_action_and_a_guess_is_taken_back() {
    let mut player = Player::new(Some(CLASSIC));
    player
        .press(":")
        .write("what if")
        .press("enter 8 ? enter")
        .sees("only a guess")
        .sees("G take back guess");
    assert_eq!(player.game().state().placed.filled().len(), 2);
    player.press(":").write("return").press("enter");
    assert!(!player.screen().contains("take back"));
    assert_eq!(player.game().values()[cell("r1c1")], None);
}

#[test]
fn settings_from_version_1_open_whole() {
    let mut player = Player::new(None).restart(
        include_str!("../../../tests/stored/settings-1.ron"),
        Some(X_WING),
    );
    let settings = &player.app.cx.preferences.settings;
    assert!(
        settings.ascii
            && !settings.timer
            && !settings.mouse
            && settings.marks == StartingMarks::Own
            && settings.checking == Checking::Solution
    );
    assert!(!player.press("?").screen().contains("  X-Wing"));
    assert!(
        !player
            .press("enter")
            .sees("z undo")
            .press("z")
            .game()
            .can_undo()
    );
}

#[test]
fn a_mistake_in_the_settings_is_shown_and_left_for_the_player() {
    let mut player = Player::new(None).restart("(\n theme: Dark,\n timr: false,\n)", None);
    player.sees("3:").press("enter f4 enter").sees("not saved");
    let path = player.home.path().join("settings.ron");
    assert!(
        Settings::load(&path)
            .unwrap_err()
            .to_string()
            .contains("line 3")
    );
    std::fs::remove_file(&path).unwrap();
    player.press("down down enter");
    assert!(Settings::load(&path).unwrap().ascii);
}

#[test]
fn a_save_that_fails_in_the_background_is_reported_and_tried_again() {
    let mut player = Player::new(Some(CLASSIC));
    player.app.autosave();
    let file = player.app.cx.games.store.recent().remove(0);
    std::fs::remove_file(&file).unwrap();
    std::fs::create_dir(&file).unwrap();
    player.press("7").app.autosave();
    player
        .app
        .cx
        .games
        .session
        .as_mut()
        .unwrap()
        .autosave
        .finish();
    player.sees("Not saved");

    std::fs::remove_dir(&file).unwrap();
    player.press("8").app.autosave();
    assert!(!player.screen().contains("Not saved"));
    player.press("right right 6").app.autosave();
    assert_eq!(player.restart("", None).game().history().count(), 3);
}
