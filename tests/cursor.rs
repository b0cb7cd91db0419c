//! The terminal's own cursor, which screen readers follow.
#![cfg(unix)]

mod common;

use common::*;
use tempfile::tempdir;

/// Is this text on the screen from the cursor on?
fn is_at(text: &str) -> impl Fn(&vt100::Screen) -> bool {
    move |screen| {
        let (row, column) = screen.cursor_position();
        screen
            .contents_between(row, column, row, 80)
            .starts_with(text)
    }
}

#[test]
fn it_rests_on_the_chosen_row() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[]);
    terminal.until("the first answer", is_at("I am new"));
    for (keys, row) in [("\x1b", "Play"), ("\r", "Easy"), (DOWN, "Medium")] {
        terminal.send(keys).until(row, is_at(row));
    }
}

#[test]
fn it_shows_for_a_screen_reader_beside_the_cell_in_words() {
    let home = tempdir().unwrap();
    let settings = home.path().join(".config/ninefold");
    std::fs::create_dir_all(&settings).unwrap();
    std::fs::write(settings.join("settings.ron"), "(screen_reader: true)").unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("classic.txt")]);
    terminal.sees("r1c1, empty").send("l").sees("r1c2, given 3");
    terminal.until("the cursor on the 3", |screen| {
        is_at("3")(screen) && !screen.hide_cursor()
    });
}

#[test]
fn it_rests_on_the_chosen_cell_after_every_redraw() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("classic.txt")]);
    terminal.sees("Medium").send("5").sees("two 5s in row 1");
    terminal.until("the cursor in r1c1", is_at("5!"));
    let (row, column) = terminal.parser.screen().cursor_position();

    terminal
        .send("lllll")
        .until("the cursor in r1c6", |screen| {
            let (new_row, new_column) = screen.cursor_position();
            new_row == row && new_column > column && is_at("5")(screen)
        });
    let r1c6 = terminal.parser.screen().cursor_position();

    // A mode redraws only the panel and the key bar.
    terminal.send("n").sees("NOTES");
    terminal.until("the cursor back in r1c6", |screen| {
        screen.cursor_position() == r1c6
    });
}
