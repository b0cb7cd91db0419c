//! Printing and walkthroughs from the export list.

use super::*;
use crate::tui::action::Action;
use crate::tui::nav::{Destination, FilePurpose, Nav};

fn saved(player: &Player, name: &str) -> String {
    let bytes = std::fs::read(player.home.path().join("files").join(name)).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn the_open_game_is_printed_as_chosen() {
    let mut player = Player::new(Some(KILLER));
    player.press("ctrl-e up up enter").sees("Print the puzzle");
    player.press("enter enter").sees("Saved sudoku.pdf.");
    assert!(saved(&player, "sudoku.pdf").starts_with("%PDF-"));
    assert!(!player.game().has_peeked);

    player.press("ctrl-e up up enter down right down left");
    player.sees("SVG").sees("Letter");
    player
        .press("up up up enter")
        .sees("1 page, and 1 of solutions");
    player.press("ctrl-s enter").sees("Saved sudoku.svg.");
    let svg = saved(&player, "sudoku.svg");
    assert!(svg.contains(r#"width="612pt""#) && svg.contains(">Solution<"));
    assert!(player.game().has_peeked);
}

#[test]
fn a_list_is_printed_with_no_game_open() {
    let mut player = Player::new(None);
    let cx = &mut player.app.cx;
    let open =
        |puzzles, cx: &mut Context| crate::tui::screens::open(Destination::Print(puzzles), cx);
    assert!(open(Vec::new(), cx).is_none());

    let mut screen = open(vec![CLASSIC.parse().unwrap(); 5], cx).unwrap();
    screen.act(Action::Confirm, cx);
    let next = loop {
        match screen.poll(cx) {
            Nav::Go(next) => break next,
            _ => drop(player.events.recv_timeout(Duration::from_secs(60)).unwrap()),
        }
    };
    let Destination::Files(FilePurpose::Print(document)) = next else {
        panic!("printing should lead to the file browser");
    };
    let pdf = String::from_utf8_lossy(&document.bytes);
    assert!(pdf.contains("/Title (5 puzzles)") && pdf.contains("/Count 2"));
}

#[test]
fn progress_can_be_left_off_the_page() {
    let mut player = Player::new(Some(CLASSIC));
    player.press("1 ctrl-e up up enter down right ctrl-s enter");
    player.press("ctrl-e up up enter down right down down down enter ctrl-s enter");
    let digits = |name| saved(&player, name).matches("<text").count();
    assert_eq!(digits("sudoku.svg"), digits("sudoku-2.svg") + 1);
}

#[test]
fn a_walkthrough_counts_as_a_peek_once_it_is_written() {
    let mut player = Player::new(Some(CLASSIC));
    player
        .press("ctrl-e up enter")
        .sees("sudoku.html")
        .press("esc")
        .sees("A page to print");
    assert!(!player.game().has_peeked);
    player.press("enter enter").sees("Saved sudoku.html.");
    assert!(saved(&player, "sudoku.html").contains("The solution"));
    assert!(player.game().has_peeked);
}
