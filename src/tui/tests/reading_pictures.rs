//! Opening a picture, checking what was read, and playing it.

use std::sync::Arc;

use image::ImageFormat;

use super::*;
use crate::grid::Cells;
use crate::library::Collection;
use crate::picture::Reading;
use crate::picture::tests::drawn::{encode, screenshot};
use crate::picture::tests::{blotted, part_solved};
use crate::store::Stored;
use crate::tui::Opening;

impl Player {
    fn drop_file(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        let path = self.home.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        self.send(Input::Paste(format!("\"{}\" ", path.display())))
    }

    fn draft_cursor(&self) -> Cell {
        self.game().draft.as_ref().unwrap().cursor
    }
}

fn classic() -> Puzzle {
    CLASSIC.parse().unwrap()
}

#[test]
fn a_dropped_screenshot_is_shown_first_and_then_played_as_far_as_it_had_got() {
    let puzzle = part_solved();
    let mut player = Player::new(None);
    player.drop_file(
        "my shot.txt",
        &encode(&screenshot(&puzzle), ImageFormat::Png),
    );
    player
        .sees("Is this your puzzle?")
        .sees("9 of your own")
        .press("enter");
    let playing = player.game().snapshot();
    assert_eq!(
        (playing.givens, playing.progress),
        (puzzle.givens, puzzle.progress)
    );
    player.press("?").sees("wrong");
}

#[test]
fn a_doubtful_cell_is_lit_until_it_is_typed_over() {
    let (image, blot) = blotted();
    let mut player = Player::new(None);
    player.drop_file("photo.jpg", &encode(&image, ImageFormat::Jpeg));
    assert_eq!(player.draft_cursor(), blot);
    player.press("down down");
    let plain = player.ground(cell("r9c9"));
    assert_ne!(player.ground(blot), plain);
    player.sees("The lit cell").press("tab");
    assert_eq!(player.draft_cursor(), blot);

    let right = classic().givens[blot].unwrap();
    player
        .press(&format!("0 {right} down down"))
        .does_not_see("The lit cell");
    assert_eq!(player.ground(blot), plain);
    player.press("enter");
    assert_eq!(player.game().puzzle().givens, classic().givens);
}

#[test]
fn a_check_that_is_left_half_done_goes_on_with_its_doubts_and_notes() {
    let puzzle = part_solved();
    let doubtful = Cells::parse("r2c2,r5c5,r8c8").unwrap();
    let reading = Reading {
        puzzle: puzzle.clone(),
        doubtful,
        ..Reading::default()
    };
    let mut player = Player::new(None);
    player.app = App::new(player.app.cx, Some(Opening::Reading(Arc::new(reading))));
    player.press("space").sees("2 lit cells");

    let mut player = player.restart("()", None);
    player.sees("Is this your puzzle?").sees("2 lit cells");
    assert_eq!(player.draft_cursor(), cell("r5c5"));
    player.press("enter");
    assert_eq!(player.game().snapshot().progress, puzzle.progress);
}

#[test]
fn the_same_picture_again_leads_to_the_game_that_was_begun_from_it() {
    let file = encode(&screenshot(&classic()), ImageFormat::Png);
    let mut player = Player::new(None);
    player.drop_file("today.png", &file).press("enter 6");
    let begun = player.game().snapshot();
    player
        .drop_file("today.png", &file)
        .sees("kept in the library");
    player.press("enter").sees("You had got further");
    assert_eq!(player.game().snapshot(), begun);
    assert_eq!(player.app.cx.games.store.recent().len(), 1);
}

#[test]
fn a_reading_that_was_only_looked_at_leaves_nothing_behind() {
    let mut player = Player::new(None);
    player.drop_file(
        "photo.png",
        &encode(&screenshot(&classic()), ImageFormat::Png),
    );
    player.press("down esc").sees("Open or type in");
    assert!(player.app.cx.games.store.recent().is_empty());
    player
        .drop_file("photo.heic", b"\0\0\0\x18ftypheic")
        .sees("HEIC");
}

#[test]
fn a_booklets_doubtful_puzzle_is_checked_before_it_is_played_even_on_a_later_day() {
    let doubtful = Cells::parse("r2c2,r5c5").unwrap();
    let mut booklet = Collection::new("Booklet");
    booklet.push_reading(Reading {
        puzzle: classic(),
        doubtful,
        ..Reading::default()
    });
    booklet.push_reading(Reading {
        puzzle: KILLER.parse().unwrap(),
        ..Reading::default()
    });
    let stored = Collection::from_text(&booklet.written()).unwrap();

    let mut player = Player::new(None);
    let opening = Opening::Collection(Arc::new(stored), None);
    player.app = App::new(player.app.cx, Some(opening));
    player.wait();
    player.sees("to check").press("enter");
    insta::assert_snapshot!(player.screen());
    player.press("tab");
    assert_eq!(player.draft_cursor(), cell("r5c5"));
    player.press("enter");
    assert_eq!(player.game().puzzle().title(), Some("Booklet 1"));
    assert!(player.game().collection.is_some() && player.game().draft.is_none());
}
