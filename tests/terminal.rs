//! The real program in a pseudo-terminal.
#![cfg(unix)]

mod common;

use std::io::Read;
use std::path::Path;

use common::*;
use tempfile::tempdir;

fn saved_games(home: &Path) -> Vec<String> {
    let files = std::fs::read_dir(home.join(".local/share/ninefold/games"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    files
        .filter(|path| path.extension().is_some_and(|end| end == "ron"))
        .filter_map(|path| std::fs::read_to_string(path).ok())
        .collect()
}

/// The classic puzzle, with a 5 in r1c1 that conflicts with the one in r1c6.
fn begin(home: &Path) -> Terminal {
    let mut terminal = Terminal::ninefold(home, &[&puzzle("classic.txt")]);
    terminal.sees("Medium").send("5").sees("two 5s in row 1");
    terminal
}

/// What the first cell shows at 80×24, without spaces.
fn r1c1(screen: &vt100::Screen) -> String {
    let places = (1..=2).flat_map(|row| (1..=6).map(move |column| (row, column)));
    places
        .map(|(row, column)| screen.cell(row, column).unwrap().contents().trim())
        .collect()
}

fn resumes_with_its_history(home: &Path) {
    Terminal::ninefold(home, &[])
        .sees("two 5s in row 1")
        .send("u")
        .loses("two 5s");
}

#[test]
fn a_whole_game() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("classic.txt")]);
    terminal
        .sees("show candidates")
        .send("a")
        .until("the marks of r1c1", |screen| r1c1(screen) == "⁶⁷⁸")
        .send("n")
        .sees("NOTES")
        .send("6n")
        .until("the 6 struck out", |screen| r1c1(screen) == "⁷⁸")
        .send("u5")
        .sees("5!")
        .send("0")
        .loses("5!");
    terminal
        .send("?")
        .sees("? next")
        .send("?")
        .sees("1/")
        .send("\r")
        .sees("Hidden Single: place");
    terminal
        .send("\x13")
        .sees("Save the game")
        .send("mine\r")
        .sees("Saved mine.ron")
        .send("q")
        .is_restored();
    assert!(terminal.child.wait().unwrap().success());

    let solution: ninefold::Puzzle = std::fs::read_to_string(home.path().join("mine.ron"))
        .unwrap()
        .parse()
        .unwrap();
    let keys: String = solution
        .solve()
        .unwrap()
        .as_bytes()
        .chunks(9)
        .map(|row| {
            row.iter()
                .map(|&digit| format!("{}l", char::from(digit)))
                .collect::<String>()
                + "j"
        })
        .collect();
    let elsewhere = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(
        elsewhere.path(),
        &[home.path().join("mine.ron").to_str().unwrap()],
    );
    let click_on_r1c1 = "\x1b[<0;3;2M\x1b[<0;3;2m";
    terminal
        .sees("u undo")
        .send(click_on_r1c1)
        .send(&keys)
        .sees("Solved!")
        .sees("with 1 hint");
}

#[test]
fn a_killed_game_resumes() {
    let home = tempdir().unwrap();
    let mut terminal = begin(home.path());
    eventually(|| {
        saved_games(home.path())
            .concat()
            .contains("r1c1 digit . > 5")
    });
    terminal.signal("KILL").child.wait().unwrap();
    resumes_with_its_history(home.path());
}

#[test]
fn a_signal_to_end_saves_and_restores() {
    for signal in ["TERM", "HUP", "INT"] {
        let home = tempdir().unwrap();
        begin(home.path())
            .signal(signal)
            .is_restored()
            .child
            .wait()
            .unwrap();
        resumes_with_its_history(home.path());
    }
}

#[test]
fn a_terminal_that_vanishes_ends_the_program() {
    for is_controlling in [true, false] {
        let home = tempdir().unwrap();
        let pty = portable_pty::native_pty_system()
            .openpty(size(80, 24))
            .unwrap();
        let mut command = command(home.path(), &[PROGRAM, &puzzle("classic.txt")]);
        // Without a controlling terminal there is no hang-up signal either.
        command.set_controlling_tty(is_controlling);
        let mut child = pty.slave.spawn_command(command).unwrap();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_exact(&mut [0; 2000])
            .unwrap();
        drop(pty);
        eventually(|| child.try_wait().unwrap().is_some());
        assert_eq!(saved_games(home.path()).len(), 1);
    }
}

#[test]
fn suspending_gives_the_terminal_back_until_it_continues() {
    let home = tempdir().unwrap();
    let mut terminal = begin(home.path());
    terminal.send("\x1a").is_restored();
    eventually(|| {
        terminal
            .signal("CONT")
            .read(std::time::Duration::from_millis(50));
        terminal.parser.screen().alternate_screen()
    });
    terminal
        .sees("two 5s in row 1")
        .send("u")
        .loses("two 5s")
        .send("\x03")
        .is_restored();
}

#[test]
fn two_copies_keep_two_games() {
    let home = tempdir().unwrap();
    let mut first = begin(home.path());
    eventually(|| saved_games(home.path()).concat().contains("> 5"));
    Terminal::ninefold(home.path(), &[])
        .sees("another window")
        .send("q")
        .is_restored();
    assert_eq!(
        saved_games(home.path()).len(),
        1,
        "an untouched copy is not kept"
    );
    Terminal::ninefold(home.path(), &[])
        .sees("another window")
        .send("7q")
        .is_restored();
    first.send("8q").is_restored();
    let games = saved_games(home.path());
    assert!(
        games.len() == 2 && games.concat().contains("5 > 7") && games.concat().contains("5 > 8")
    );
}

#[test]
fn a_piped_puzzle_is_played_with_keys_from_the_terminal() {
    let home = tempdir().unwrap();
    let script = format!("'{PROGRAM}' generate --level easy | '{PROGRAM}' -");
    Terminal::start(command(home.path(), &["sh", "-c", &script]), size(80, 24))
        .sees("Easy")
        .send("?")
        .sees("? next");
}

#[test]
fn it_follows_resizes_pastes_and_the_background() {
    let home = tempdir().unwrap();
    let mut terminal = begin(home.path());
    for (cols, rows, text) in [(1, 1, "N"), (120, 40, "┏━")] {
        terminal
            .parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        terminal.master.resize(size(cols, rows)).unwrap();
        terminal.sees(text);
    }
    let is_light = |screen: &vt100::Screen| {
        matches!(
            screen.cell(0, 0).unwrap().bgcolor(),
            vt100::Color::Rgb(200.., ..)
        )
    };
    terminal
        .send("\x1b]11;rgb:ffff/ffff/ffff\x1b\\")
        .until("a light theme", is_light);
    let killer = std::fs::read_to_string(puzzle("killer.txt")).unwrap();
    terminal
        .send(&format!("\x1b[200~{killer}\x1b[201~"))
        .sees("Open it?")
        .send("\r")
        .sees("Cage 14");
}

#[test]
fn alt_and_the_kitty_protocol_s_shift_write_marks() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("classic.txt")]);
    terminal.sees("Medium");
    // Alt-6 as any terminal sends it, then Alt-7 and Shift-8 as the protocol does.
    terminal
        .send("\x1b6\x1b[55;3u\x1b[56;2u")
        .until("both kinds of mark", |screen| r1c1(screen) == "⁶⁷₈");
    // Ctrl-C, in the protocol too.
    terminal.send("\x1b[99;5u").is_restored();
}

#[test]
fn a_first_launch_leads_into_the_course_and_the_date_can_be_set() {
    let home = tempdir().unwrap();
    Terminal::ninefold(home.path(), &[])
        .sees("How well do you know Sudoku?")
        .send("\r")
        .sees("The Rules")
        .send("2")
        .sees("Right!")
        .send("\t\t\r")
        .sees("Naming Cells")
        .send("q")
        .is_restored();

    let mut command = command(home.path(), &[PROGRAM]);
    command.env("NINEFOLD_TODAY", "2031-03-09");
    Terminal::start(command, size(80, 24))
        .sees("Continue the course")
        .send("jjj\r")
        .sees("next: Naming Cells")
        .send("N")
        .sees("Sunday, March 9");
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[&puzzle("classic.txt")]);
    terminal
        .sees("Medium")
        .send(&("hl".repeat(1500) + "u"))
        .sees("Nothing to undo");
}

#[test]
fn ctrl_z_stops_a_wrapper_script_too() {
    let home = tempdir().unwrap();
    let script = format!("'{PROGRAM}' '{}'; true", puzzle("classic.txt"));
    let mut terminal = Terminal::start(command(home.path(), &["sh", "-c", &script]), size(80, 24));
    terminal.sees("Medium").send("\x1a").is_restored();
    let wrapper = terminal.child.process_id().unwrap().to_string();
    let shell = |script: String| {
        std::process::Command::new("sh")
            .args(["-c", &script])
            .output()
            .unwrap()
            .stdout
    };
    eventually(|| {
        shell(format!(
            "cat /proc/{wrapper}/stat || ps -o state= -p {wrapper}"
        ))
        .contains(&b'T')
    });
    shell(format!("kill -s CONT -- -{wrapper}"));
    terminal.sees("Medium").send("q").is_restored();
}

#[test]
fn a_chosen_theme_beats_no_color_and_a_dumb_terminal_gets_a_sentence() {
    let home = tempdir().unwrap();
    let start = |name, value| {
        let mut command = command(home.path(), &[PROGRAM, &puzzle("classic.txt")]);
        command.env(name, value);
        Terminal::start(command, size(80, 24))
    };
    let has_color = |terminal: &mut Terminal| {
        let screen = terminal.sees("F1 help").parser.screen();
        (0..80).any(|column| screen.cell(0, column).unwrap().fgcolor() != vt100::Color::Default)
    };
    assert!(!has_color(&mut start("NO_COLOR", "1")));
    let settings = home.path().join(".config/ninefold");
    std::fs::create_dir_all(&settings).unwrap();
    std::fs::write(
        settings.join("settings.ron"),
        r#"(theme: Dark, keys: {"hint": ["ctrl-alt-x"]})"#,
    )
    .unwrap();
    let mut terminal = start("NO_COLOR", "1");
    assert!(has_color(&mut terminal));
    terminal
        .send("x")
        .sees("CORNERS")
        .send("\x1b\x18")
        .sees("nudge");

    start("TERM", "dumb").sees("TERM is dumb");
}
