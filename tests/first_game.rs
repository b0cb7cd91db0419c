//! A newcomer's first game and a puzzle from paper, in the real program.
#![cfg(unix)]

mod common;

use common::*;
use tempfile::tempdir;

/// Where the panel starts at 80×24.
const PANEL: u16 = 59;

/// The row and the column of a cell's digit at 80×24.
fn place_of(cell: usize) -> (u16, u16) {
    let (row, column) = (cell as u16 / 9, cell as u16 % 9);
    (1 + 2 * row + row / 3, 4 + 6 * column + column / 3)
}

fn digit_in(screen: &vt100::Screen, cell: usize) -> char {
    let (row, column) = place_of(cell);
    let symbol = screen.cell(row, column).unwrap().contents().chars().next();
    symbol.filter(char::is_ascii_digit).unwrap_or('.')
}

fn click(terminal: &mut Terminal, (row, column): (u16, u16)) {
    let (x, y) = (column + 1, row + 1);
    terminal.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"));
}

/// Where these words first appear, from a column on.
fn find(terminal: &mut Terminal, text: &str, from: u16) -> (u16, u16) {
    let rows = terminal.sees(text).parser.screen().rows(from, 80 - from);
    let place = (0..).zip(rows).find_map(|(row, line)| {
        let before = line[..line.find(text)?].chars().count();
        Some((row, from + before as u16))
    });
    place.unwrap()
}

fn click_on(terminal: &mut Terminal, text: &str) {
    let place = find(terminal, text, 0);
    click(terminal, place);
}

#[test]
fn an_easy_game_is_played_by_mouse_alone() {
    let home = tempdir().unwrap();
    let terminal = &mut Terminal::ninefold(home.path(), &[]);
    for row in ["I am experienced", "a new puzzle", "Easy"] {
        click_on(terminal, row);
    }
    terminal.sees("Easy 1").sees("F1 help");
    let keys: Vec<_> = (1..=9)
        .map(|digit| find(terminal, &format!("  {digit}   "), PANEL))
        .collect();
    let key = |digit: char| keys[digit as usize - '1' as usize];
    let givens: String = (0..81)
        .map(|cell| digit_in(terminal.parser.screen(), cell))
        .collect();
    let solution = Vec::from_iter(
        givens
            .parse::<ninefold::Puzzle>()
            .unwrap()
            .solve()
            .unwrap()
            .chars(),
    );

    let first = givens.find('.').unwrap();
    let holds = |digit| move |screen: &vt100::Screen| digit_in(screen, first) == digit;
    click(terminal, place_of(first));
    click(terminal, key(solution[first]));
    terminal.until("the digit", holds(solution[first]));
    click_on(terminal, "Erase");
    terminal.until("an empty cell", holds('.'));
    click_on(terminal, "Undo");
    terminal.until("the digit again", holds(solution[first]));
    click_on(terminal, "Notes");
    terminal.sees("NOTES");
    click_on(terminal, "Notes");
    click_on(terminal, "Hint");
    click_on(terminal, "apply");
    terminal.sees(": place");

    for (cell, _) in givens.match_indices('.') {
        click(terminal, place_of(cell));
        click(terminal, key(solution[cell]));
    }
    terminal.sees("Solved!").sees("1 hint");
    terminal.until("the whole solution in view", |screen| {
        (0..81).all(|cell| digit_in(screen, cell) == solution[cell])
    });
}

#[test]
fn a_part_solved_puzzle_is_typed_in_and_the_player_s_own_mistake_is_found() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[]);
    terminal
        .sees("I am stuck")
        .send("jjj\r")
        .sees("Type in a classic")
        .send("\r");
    // Row by row, since a whole line at once would be taken for a paste.
    let printed = std::fs::read_to_string(puzzle("classic.txt")).unwrap();
    for end in (9..=81).step_by(9) {
        let count = printed[..end].matches(char::is_numeric).count();
        terminal
            .send(&printed[end - 9..end])
            .sees(&format!("{count} printed digits"));
    }
    terminal
        .sees("One solution")
        .send("\r")
        .sees("Now add your own");
    terminal.send("83627").sees("4 of your own").send("\r");

    terminal
        .sees("One of your digits is wrong")
        .send("?")
        .sees("The 7 in r1c5 is a");
    terminal.send("\r").sees("u undo").send("?").sees("nudge");
}
