//! Pictures as the input of commands, and of the assistant in a terminal.

mod common;

use std::path::Path;
use std::process::Command;

use common::{PROGRAM, objects, puzzle, run};
use serde_json::json;

/// Prints the puzzle, without the copy of it that would spare Ninefold the reading.
fn printed(puzzle: &str, folder: &Path) -> String {
    let output = Command::new(PROGRAM)
        .args(["convert", puzzle, "--to", "pdf"])
        .output();
    let mut pdf = output.unwrap().stdout;
    let place = pdf.windows(15).position(|it| it == b"NinefoldPuzzles");
    pdf[place.unwrap()] = b'X';
    let path = folder.join("page.pdf");
    std::fs::write(&path, pdf).unwrap();
    path.display().to_string()
}

#[test]
fn a_clear_picture_is_an_input_like_any_other() {
    let folder = tempfile::tempdir().unwrap();
    let page = printed(&puzzle("classic.txt"), folder.path());
    assert_eq!(
        objects(&["solve", "--json", &page], ""),
        objects(&["solve", "--json", &puzzle("classic.txt")], "")
    );
}

#[test]
fn a_doubtful_reading_is_printed_by_convert_and_refused_by_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let line = run(&["convert", &puzzle("classic.txt"), "--to", "line"], "").out;
    let repeated = format!("77.......{}", &line.trim()[9..]);
    let page = printed(&repeated, folder.path());

    let converted = run(&["convert", &page, "--to", "json"], "");
    let object: serde_json::Value = serde_json::from_str(&converted.out).unwrap();
    assert_eq!((converted.status, &object["givens"]), (1, &json!(repeated)));
    assert!(
        object["doubtful"]
            .as_array()
            .unwrap()
            .starts_with(&[json!(0), json!(1)])
    );

    let refused = run(&["hint", &page], "");
    assert_eq!((refused.status, refused.out.as_str()), (2, ""));
    assert!(
        refused
            .err
            .contains("page 1: the reading is doubtful in r1c1"),
        "{}",
        refused.err
    );
}

#[cfg(unix)]
#[test]
fn the_assistant_shows_the_picture_beside_the_reading() {
    use common::Terminal;
    use common::graphics::{Graphics, Protocol};

    let home = tempfile::tempdir().unwrap();
    let page = printed(&puzzle("classic.txt"), home.path());
    let graphics = Graphics::new(Protocol::Kitty, (10, 20));
    let mut terminal = Terminal::ninefold(home.path(), &[&page]).with_graphics(graphics);
    terminal.sees("Is this your puzzle?").frame_after("l");
    // The theme is dark, so white paper in the panel can only be the picture's.
    let is_paper = |(&(x, _), color): (&(usize, usize), &[u8; 3])| x > 480 && *color == [255; 3];
    let count = |terminal: &mut Terminal| {
        terminal
            .graphics()
            .pixels()
            .iter()
            .filter(|&it| is_paper(it))
            .count()
    };
    assert!(count(&mut terminal) > 20_000);
    terminal.frame_after("\r").loses("Is this your puzzle?");
    assert_eq!(count(&mut terminal), 0);
}
