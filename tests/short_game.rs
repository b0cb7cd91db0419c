//! A short game that asks nothing particular of the system, so that `.ci/cross` can play it on others too.
#![cfg(unix)]

mod common;

use std::path::Path;

use common::{DOWN, Terminal, UP, puzzle};
use tempfile::tempdir;

const CTRL_S: &str = "\x13";
const ESC: &str = "\x1b";

fn begin(home: &Path) -> Terminal {
    let mut terminal = Terminal::ninefold(home, &[&puzzle("classic.txt")]);
    terminal.sees("Medium").send("5").sees("two 5s in row 1");
    terminal
}

fn quit(terminal: &mut Terminal) {
    terminal.send("q").loses("F1 help");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn keys_move_write_undo_and_ask_for_hints() {
    let home = tempdir().unwrap();
    let mut terminal = begin(home.path());
    terminal.send("u").loses("two 5s");
    terminal
        .send(DOWN)
        .send(DOWN)
        .send("4")
        .sees("two 4s in row 3");
    terminal
        .send("0")
        .loses("two 4s")
        .send(UP)
        .send("n")
        .sees("NOTES");
    terminal.send("?").sees("? next").send("?").sees("1/");
    terminal.send("\r").sees("Hidden Single: place");
    terminal.send("\x1bOP").sees("Place a digit");
    terminal.send(ESC).loses("Place a digit");
    quit(&mut terminal);
}

#[test]
fn a_paste_without_brackets_opens_its_puzzle_and_makes_no_moves() {
    let home = tempdir().unwrap();
    let line = "2..7....4...8.32......1..86......695..56.87..761......34..6......82.7...6....5..2";
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("classic.txt")]);
    terminal.sees("Medium").send(line).sees("holds a puzzle");
    terminal.send(ESC).loses("holds a puzzle");
    terminal.send("u").sees("Nothing to undo");

    let rows = (0..9).map(|row| format!("{}\r", &line[9 * row..][..9]));
    terminal
        .send(&String::from_iter(rows))
        .sees("holds a puzzle");
    terminal.send("\r").loses("holds a puzzle");
    terminal.send("l").send("2").sees("two 2s in row 1");
    quit(&mut terminal);
}

#[test]
fn a_game_resumes_and_a_saved_copy_opens_elsewhere() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let mut terminal = begin(home.path());
    terminal.send(CTRL_S).sees("Save the game");
    terminal
        .send("ação")
        .sees("ação")
        .send("\r")
        .sees("Saved ação.ron");
    quit(&mut terminal);

    let copy = home.path().join("ação.ron");
    for (home, arguments) in [(&home, vec![]), (&elsewhere, vec![copy.to_str().unwrap()])] {
        let mut terminal = Terminal::ninefold(home.path(), &arguments);
        terminal.sees("two 5s in row 1").send("u").loses("two 5s");
        quit(&mut terminal);
    }
}

#[test]
fn two_windows_keep_two_games() {
    let home = tempdir().unwrap();
    quit(&mut begin(home.path()));
    let mut first = Terminal::ninefold(home.path(), &[]);
    first.sees("two 5s in row 1");
    let mut second = Terminal::ninefold(home.path(), &[]);
    quit(second.sees("another window").send("3").sees("two 3s"));
    quit(first.send("4").sees("two 4s"));

    let games = saved_games(home.path()).concat();
    assert!(
        games.contains("5 > 3") && games.contains("5 > 4"),
        "{games}"
    );
}

/// Wherever the system keeps them.
fn saved_games(folder: &Path) -> Vec<String> {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        _ if path.is_dir() => saved_games(&path),
        Some(end) if end == "ron" => vec![std::fs::read_to_string(path).unwrap()],
        _ => Vec::new(),
    };
    paths.flat_map(read).collect()
}
