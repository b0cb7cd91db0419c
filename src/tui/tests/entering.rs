//! The ways to put digits, marks and colors on the grid. In the classic, r1c1 can be 6, 7 or 8, and is 8.

use crossterm::event::KeyCode;

use super::*;
use crate::game::Paint;
use crate::grid::{Cells, Digit};
use crate::tui::digit_row::Keyboard;
use crate::tui::settings::{Settings, StartingMarks};

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

fn with_own_notes() -> Player {
    Player::new(None).restart("(marks: Own)", Some(CLASSIC))
}

impl Player {
    fn digit_at(&self, name: &str) -> Option<u8> {
        self.game().values()[cell(name)].map(Digit::value)
    }

    /// The center marks of a cell, and its corner marks.
    fn marks_at(&self, name: &str) -> [String; 2] {
        [self.game().marks(), self.game().corner_marks()].map(|marks| marks[cell(name)].compact())
    }

    fn paint_at(&self, name: &str, digit: u8) -> Option<usize> {
        self.game()
            .paints()
            .get(&(cell(name), Digit::new(digit)))
            .map(|paint| paint.index())
    }

    fn lit(&mut self) -> Cells {
        let paper = self.app.cx.preferences.theme.highlight.paper;
        Cells::ALL
            .iter()
            .filter(|&cell| self.ground(cell) == paper)
            .collect()
    }
}

#[test]
fn corner_and_center_marks_look_different_and_are_kept() {
    let mut player = with_own_notes();
    player.press("x").sees("CORNERS").press("8 n 6 7");
    for (width, height) in [(80, 24), (120, 30)] {
        player.window = Rect::new(0, 0, width, height);
        let shown = player.text_of(player.area(cell("r1c1")));
        assert!(
            shown.contains('₈') && shown.contains(['6', '⁶']) && !shown.contains(['8', '⁸']),
            "{shown}"
        );
    }
    let mut player = player.restart("", None);
    assert_eq!(player.marks_at("r1c1"), ["67", "8"]);
    assert_eq!(player.press("0").marks_at("r1c1"), ["", ""]);
    assert_eq!(player.press("u u u u").marks_at("r1c1"), ["", ""]);
}

#[test]
fn two_notes_of_three_are_no_pair() {
    let mut player = with_own_notes();
    assert_eq!(player.press("n 6 8 right right b").lit(), Cells::NONE);
    assert_eq!(
        player.press("left left 7 7 right right").lit(),
        cell("r1c1").into()
    );
}

#[test]
fn corner_marks_that_miss_their_digit_are_pointed_out() {
    let mut player = with_own_notes();
    player.press("x 7 c").sees("No wrong digit so far");
    player
        .press("right right 7 c")
        .sees("corner marks for 7 in box 1");
    player.press("?").sees("Take care").sees("nudge");
}

#[test]
fn alt_and_shift_mark_without_changing_mode() {
    let mut player = with_own_notes();
    player.press("alt-6 alt-7 ^ *");
    assert_eq!(player.marks_at("r1c1"), ["67", "68"]);
    if cfg!(unix) {
        player.send(Input::Key(KeyEvent::new(
            KeyCode::Char('6'),
            KeyModifiers::SHIFT,
        )));
        assert_eq!(player.marks_at("r1c1"), ["67", "8"]);
    }
    assert_eq!(player.press("8").digit_at("r1c1"), Some(8));
}

#[test]
fn a_digit_in_hand_is_lit_and_goes_in_with_a_key_or_a_click() {
    let mut player = Player::with_candidates(CLASSIC);
    let eights = player.game().position().placed(Digit::new(8).unwrap());
    assert_eq!(player.press("i 8").lit(), eights);
    assert_eq!(player.digit_at("r1c1"), None);
    assert_eq!(player.press("enter").digit_at("r1c1"), Some(8));
    assert_eq!(player.press("enter").digit_at("r1c1"), None);
    assert_eq!(player.press("7 space").marks_at("r1c1")[0], "68");
    assert_eq!(player.mouse(CLICK, cell("r3c2")).digit_at("r3c2"), Some(7));
    player.mouse(CLICK, cell("r1c2")).sees("puts a 3");
    assert_eq!(player.press("esc left 8").digit_at("r1c1"), Some(8));
}

#[test]
fn twins_light_up_and_several_digits_can_be_highlighted() {
    let mut player = Player::new(Some(CLASSIC));
    let position = player.game().position();
    let [threes, fives] = [3, 5].map(|value| position.placed(Digit::new(value).unwrap()));
    assert_eq!(player.press("right").lit(), threes - cell("r1c2"));
    assert_eq!(player.press("left d 3 d 5").lit(), threes | fives);
    assert_eq!(player.press("d 3").lit(), fives);
    let mut player = player.restart("(twins: false)", None);
    assert_eq!(player.press("right").lit(), Cells::NONE);
}

#[test]
fn coloring_again_goes_through_the_colors_and_shows_under_the_cursor() {
    let mut player = Player::with_candidates(CLASSIC);
    let second = Paint::after(Paint::after(None)).unwrap();
    player.press("o o O 7");
    assert_eq!(
        player.ground(cell("r1c1")),
        player.app.cx.preferences.theme.paint(second).ink
    );
    player.press("O 5").sees("no mark 5");
    player.mouse(CLICK, cell("r3c1")).press("shift-right o");
    let painted = [("r1c1", 7), ("r3c1", 0), ("r3c2", 0)];
    assert_eq!(
        painted.map(|(name, digit)| player.paint_at(name, digit)),
        [Some(0); 3]
    );
    assert_eq!(player.press("o o o").paint_at("r3c2", 0), Some(3));
    assert_eq!(player.press("o").paint_at("r3c2", 0), None);
}

#[test]
fn other_keyboards_and_scripts_type_digits() {
    for (key, digit) in [
        ("&", 1),
        ("é", 2),
        ("_", 8),
        ("ç", 9),
        ("８", 8),
        ("٧", 7),
        ("۶", 6),
    ] {
        assert_eq!(
            Player::new(Some(CLASSIC)).press(key).digit_at("r1c1"),
            Some(digit),
            "{key}"
        );
    }
    let mut player = Player::new(Some(CLASSIC));
    player.press("'").sees("supposed nothing");
    assert_eq!(player.press("é '").digit_at("r1c1"), Some(4));
    assert_eq!(player.press("à").digit_at("r1c1"), None);
    player.press("8 '").sees("supposed nothing");
    player.press("0 ( &");
    assert_eq!(
        player.marks_at("r1c1")[1],
        "7",
        "after a plain digit, & is Shift-7"
    );
    player
        .press("é down shift-down g & à")
        .sees("10 in 2 cells");
}

#[test]
fn settings_name_the_keyboard_and_rebind_digits() {
    let mut player = Player::new(None).restart("(keyboard: Azerty)", Some(CLASSIC));
    assert_eq!(player.press("'").digit_at("r1c1"), Some(4));
    let mut player = player.restart(r#"(keyboard: Qwerty, keys: {"digit-8": ["z"]})"#, None);
    assert_eq!(player.press("0 & 8").marks_at("r1c1")[1], "7");
    assert_eq!(player.digit_at("r1c1"), None);
    assert_eq!(player.press("z").digit_at("r1c1"), Some(8));
}

#[test]
fn help_says_of_each_action_without_a_key_that_it_has_none() {
    Player::new(None)
        .restart(r#"(keys: {"hint": ["u", "n"]})"#, Some(CLASSIC))
        .press("f1")
        .sees("(no key)         Notes")
        .sees("(no key)         Undo");
}

#[test]
fn large_digits_can_be_turned_off() {
    let given = |settings| {
        let mut player = Player::new(None).restart(settings, Some(CLASSIC));
        player.window = Rect::new(0, 0, 120, 40);
        player
            .text_of(player.area(cell("r1c2")))
            .replace([' ', '\n'], "")
    };
    assert_eq!(given(""), "╺━┓━┫╺━┛");
    assert_eq!(given("(ascii: true)"), "__|_|");
    assert_eq!(given("(large_digits: false)"), "3");
}

#[test]
fn settings_of_each_version_open_whole_and_are_written_as_the_latest() {
    let mut player =
        Player::new(None).restart(include_str!("../../../tests/stored/settings-2.ron"), None);
    let Settings {
        large_digits,
        twins,
        keyboard,
        ..
    } = player.app.cx.preferences.settings;
    assert!(!large_digits && !twins && keyboard == Keyboard::Azerty);

    player = player.restart(include_str!("../../../tests/stored/settings-3.ron"), None);
    let settings = &player.app.cx.preferences.settings;
    assert!(settings.screen_reader && settings.marks == StartingMarks::ByPuzzle);

    player = player.restart(include_str!("../../../tests/stored/settings-1.ron"), None);
    player.press("f4 enter");
    let written = std::fs::read_to_string(player.home.path().join("settings.ron")).unwrap();
    assert!(
        written.contains("version: 3") && written.contains("ctrl-u"),
        "{written}"
    );
}

#[test]
fn a_corner_mark_on_an_automatic_mark_is_told_from_it_even_when_lit() {
    let mut player = Player::with_candidates(CLASSIC);
    let area = player.area(cell("r1c1"));
    assert_eq!(player.press("x 7 d 7").text_of(area).trim(), "⁶₇⁸");
}

#[test]
fn a_refused_mark_is_explained_until_the_cursor_moves() {
    let mut player = with_own_notes();
    player.press("n 6 5 8").sees("The mark 5 cannot go there");
    assert_eq!(player.marks_at("r1c1")[0], "68");
    player.press("right").does_not_see("cannot go there");
    player.press("n 4").sees("is a given").does_not_see("typed");
}

#[test]
fn the_workbench_highlights_colors_and_selects_as_the_game_does() {
    for screen in ["W", "z"] {
        let mut player = Player::new(Some(CLASSIC));
        let threes = player.game().position().placed(Digit::new(3).unwrap());
        player
            .press(screen)
            .press("d")
            .sees("Highlight which digit?");
        assert_eq!(player.press("3").lit(), threes);

        let paper = player
            .app
            .cx
            .preferences
            .theme
            .paint(Paint::default())
            .paper;
        player
            .press("down down shift-right o")
            .sees("deselect")
            .press("esc");
        assert_eq!(player.ground(cell("r3c1")), paper);
        assert!(player.press("esc").game().paints().is_empty());
    }
}
