//! The menus, and the way between screens by key and by mouse.

use super::*;
use crate::step::Level;

const HOME: &str = "a Sudoku tutor";

/// The rows to choose from the menu on, and words that the last screen shows.
const ROUTES: [(&[&str], &str); 12] = [
    (&["Play", "Killer"], "the rule of 45"),
    (&["Play", "Variants", "Thermo"], "Extreme"),
    (&["Open or type in", "Type in a killer"], "uncaged"),
    (&["Open or type in", "Open a file"], "Name:"),
    (&["Learn", "Course", "○ Naming Cells"], "Esc leave"),
    (&["Learn", "Daily practice"], "Esc leave"),
    (&["Learn", "Reference", "Last Digit", "Lesson"], "Lesson"),
    (&["Learn", "Reference", "Last Digit", "Drill"], "Esc leave"),
    (&["Learn", "Statistics"], "Mastery"),
    (&["Library", "Your games"], "Nothing here yet"),
    (&["Library", "Starter set"], "solved"),
    (&["Settings"], "ASCII only"),
];

impl Player {
    fn title(&mut self) -> String {
        let screen = self.screen();
        screen.split_whitespace().take(2).collect()
    }
}

#[test]
fn the_first_screens_fit_80x24() {
    let mut player = Player::new(Some(CLASSIC));
    insta::assert_snapshot!("home", player.press("esc").screen());
    insta::assert_snapshot!("play", player.choose("Play").screen());
    insta::assert_snapshot!("help", player.press("f1").screen());
    player.press("enter").sees("Jump a box up").press("esc esc");
    insta::assert_snapshot!("variants", player.choose("Variants").screen());
}

#[test]
fn enter_twice_starts_an_easy_game() {
    let mut player = Player::new(None);
    assert_eq!(player.press("enter enter").game().level, Some(Level::Easy));
}

#[test]
fn one_click_goes_on_and_one_goes_back_a_screen() {
    for (rows, words) in ROUTES {
        let mut player = Player::new(None);
        let mut titles = Vec::new();
        for row in rows {
            titles.push(player.title());
            player.click_on(row);
        }
        player.sees(words);
        for title in titles.into_iter().rev() {
            assert_eq!(player.click_on("Esc ").title(), title, "{rows:?}");
        }
    }
}

#[test]
fn titles_tabs_and_a_dialog_s_keys_can_be_clicked() {
    let mut player = Player::new(Some(CLASSIC));
    player.press("f5").click_on("Killer").sees("Sums by Heart");
    player.click_on("← Course").sees("Medium");
    player
        .send(Input::Paste(KILLER.into()))
        .click_on("Enter open");
    assert!(!player.game().puzzle().cages().is_empty());
}

#[test]
fn esc_cancels_first_and_then_goes_between_the_game_and_the_menu() {
    let mut player = Player::new(Some(CLASSIC));
    for keys in ["n", "d", "d 5", "b", "v", "i 5"] {
        assert!(!player.press(keys).press("esc").screen().contains(HOME));
        player.press("esc").sees(HOME).press("esc").sees("Medium");
    }
}

#[test]
fn esc_steps_back_through_an_export_and_saving_closes_it_all() {
    let mut player = Player::new(Some(CLASSIC));
    player
        .press("ctrl-e")
        .choose("A page to print")
        .press("enter");
    player
        .sees("sudoku.pdf")
        .press("esc")
        .sees("Print the puzzle");
    player.press("enter enter").sees("Saved").sees("Medium");
}

#[test]
fn the_first_question_has_an_answer_for_one_who_is_stuck() {
    let mut player = Player::at_home(tempfile::tempdir().unwrap(), None);
    player.click_on("I am stuck").sees("Type in a classic");
    player.press("esc").sees(HOME);
}

#[test]
fn the_reference_makes_a_puzzle_for_one_technique() {
    let mut player = Player::new(None);
    player.press("f2").choose("Naked Single").choose("Puzzle");
    assert!(!player.game().is_solved());
}

#[test]
fn the_cursor_is_at_the_caret_while_typing_and_on_the_row_after_a_move() {
    let mut player = Player::new(Some(CLASSIC));
    player.press(":").write("undo").press("left left");
    assert!(player.at_cursor().starts_with("do "));
    assert!(player.press("down").at_cursor().starts_with("Restart"));
    assert!(
        player
            .press("esc f5 right")
            .at_cursor()
            .starts_with("○ Naming Cells")
    );
}
