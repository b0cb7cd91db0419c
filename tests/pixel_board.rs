//! The board of pixels, in a pseudo-terminal that answers questions and decodes what it is sent.
#![cfg(unix)]

mod common;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use common::graphics::{Graphics, Protocol, Rgb};
use common::*;
use tempfile::tempdir;

const PROTOCOLS: [Protocol; 3] = [Protocol::Kitty, Protocol::Sixel, Protocol::Iterm2];
const RIGHT: &str = "\x1b[C";
/// The dark theme's.
const BOX_LINE: Rgb = [0xba, 0xbe, 0xc6];
const CURSOR: Rgb = [0xff, 0xd4, 0x79];
const GIVEN: Rgb = [0xff; 3];

fn open(home: &Path, name: &str, protocol: Protocol) -> Terminal {
    let graphics = Graphics::new(protocol, (10, 20));
    let mut terminal = Terminal::ninefold(home, &[&puzzle(name)]).with_graphics(graphics);
    until_shown(terminal.sees("Medium"), |shown| shown.side > 0);
    terminal
}

/// Sixel has only a hundred levels of each color.
fn is_near(one: Rgb, other: Rgb) -> bool {
    one.iter()
        .zip(other)
        .all(|(one, other)| one.abs_diff(other) <= 2)
}

/// A picture of a board, measured from its pixels alone.
struct Shown {
    pixels: BTreeMap<(usize, usize), Rgb>,
    corner: (usize, usize),
    /// Of one cell.
    side: usize,
}

impl Shown {
    fn on(terminal: &mut Terminal) -> Self {
        let pixels = terminal.graphics().pixels();
        let mut border = pixels.iter().filter(|&(_, &rgb)| is_near(rgb, BOX_LINE));
        let [first, last] =
            [border.next(), border.next_back()].map(|it| it.map_or((0, 0), |it| *it.0));
        Self {
            corner: (first.0 + 1, first.1 + 1),
            side: (last.0 - first.0) / 9,
            pixels,
        }
    }

    /// Which of a cell's pixels have this color.
    fn mask(&self, cell: usize, color: Rgb) -> Vec<bool> {
        let (left, top) = self.start_of(cell);
        let places =
            (0..self.side * self.side).map(|n| (left + n % self.side, top + n / self.side));
        places
            .map(|place| {
                self.pixels
                    .get(&place)
                    .is_some_and(|&rgb| is_near(rgb, color))
            })
            .collect()
    }

    fn start_of(&self, cell: usize) -> (usize, usize) {
        (
            self.corner.0 + cell % 9 * self.side,
            self.corner.1 + cell / 9 * self.side,
        )
    }

    fn cursor(&self) -> Option<usize> {
        // Twins have the cursor's color too, but not near a corner.
        (0..81).find(|&cell| self.mask(cell, CURSOR)[2 * self.side + 2])
    }
}

#[track_caller]
fn until_shown(terminal: &mut Terminal, test: impl Fn(&Shown) -> bool) -> Shown {
    loop {
        while terminal.read(Duration::from_millis(30)) {}
        let shown = Shown::on(terminal);
        if !terminal.graphics().is_in_frame && test(&shown) {
            return shown;
        }
        assert!(terminal.read(PATIENCE), "the picture never came");
    }
}

#[test]
fn each_protocol_decodes_to_the_same_board_with_the_puzzle_s_givens() {
    let givens = run(&["convert", &puzzle("classic.txt"), "--to", "line"], "").out;
    let givens: Vec<char> = givens.chars().collect();
    let boards = PROTOCOLS.map(|protocol| {
        let home = tempdir().unwrap();
        let mut terminal = open(home.path(), "classic.txt", protocol);
        assert!(!terminal.parser.screen().contents().contains('│'));
        Shown::on(&mut terminal)
    });
    for shown in &boards {
        let shapes: Vec<_> = (0..81).map(|cell| shown.mask(cell, GIVEN)).collect();
        for (one, other) in (0..81).flat_map(|one| (0..one).map(move |other| (one, other))) {
            assert_eq!(shapes[one] == shapes[other], givens[one] == givens[other]);
        }
        assert_eq!(shown.cursor(), Some(0));
        assert!(shown.pixels.keys().eq(boards[0].pixels.keys()));
        let mut both = shown.pixels.values().zip(boards[0].pixels.values());
        assert!(both.all(|(&one, &other)| is_near(one, other)));
    }
}

#[test]
fn a_silent_terminal_tmux_and_no_color_get_characters() {
    let home = tempdir().unwrap();
    let classic = puzzle("classic.txt");
    Terminal::ninefold(home.path(), &[&classic])
        .sees("│")
        .send("5")
        .sees("5!");
    for name in ["TMUX", "NO_COLOR"] {
        let home = tempdir().unwrap();
        let mut command = command(home.path(), &[PROGRAM, &classic]);
        command.env(name, "1");
        let graphics = Graphics::new(Protocol::Sixel, (10, 20));
        let mut terminal = Terminal::start(command, size(80, 24)).with_graphics(graphics);
        terminal.sees("Medium").send("5").sees("5!");
        assert!(terminal.graphics().images.is_empty());
    }
}

#[test]
fn patches_add_up_to_the_picture_that_a_redraw_sends_whole() {
    for protocol in PROTOCOLS {
        let home = tempdir().unwrap();
        let mut terminal = open(home.path(), "killer.txt", protocol);
        for keys in ["a", RIGHT, "5", DOWN, "5", "u", "n3", DOWN, RIGHT] {
            terminal.frame_after(keys);
        }
        let patched = until_shown(&mut terminal, |shown| shown.cursor() == Some(20));
        assert!(terminal.graphics().images.len() > 1);
        terminal.frame_after("\x0c");
        let whole = until_shown(&mut terminal, |shown| shown.side > 0);
        assert_eq!(terminal.graphics().images.len(), 1);
        assert!(patched.pixels == whole.pixels, "{protocol:?}");

        // A window that comes to the front may have lost its picture.
        terminal.frame_after(RIGHT).graphics().images.clear();
        terminal.frame_after("\x1b[I");
        assert_eq!(Shown::on(&mut terminal).pixels.len(), whole.pixels.len());
    }
}

#[test]
fn a_click_lands_on_its_cell() {
    let home = tempdir().unwrap();
    let mut terminal = open(home.path(), "classic.txt", Protocol::Kitty);
    let shown = Shown::on(&mut terminal);
    assert!(terminal.graphics().has_pixel_mouse);
    for (cell, inside) in [(40, 2), (13, shown.side - 2), (80, shown.side - 2), (72, 2)] {
        let (x, y) = shown.start_of(cell);
        terminal.frame_after(&format!("\x1b[<0;{};{}M", x + inside + 1, y + inside + 1));
        assert_eq!(Shown::on(&mut terminal).cursor(), Some(cell));
    }

    // This one's mouse counts characters.
    let home = tempdir().unwrap();
    let mut terminal = open(home.path(), "classic.txt", Protocol::Sixel);
    for cell in [40, 13, 80, 72] {
        let (x, y) = shown.start_of(cell);
        let middle = shown.side / 2;
        terminal.frame_after(&format!(
            "\x1b[<0;{};{}M",
            (x + middle) / 10 + 1,
            (y + middle) / 20 + 1
        ));
        assert_eq!(Shown::on(&mut terminal).cursor(), Some(cell));
    }
}

#[test]
fn no_picture_lies_over_text_or_stays_behind() {
    let covers_no_text = |terminal: &mut Terminal| {
        let (width, height) = terminal.graphics().character;
        let pixels = terminal.graphics().pixels();
        let screen = terminal.parser.screen();
        pixels.keys().all(|&(x, y)| {
            let cell = screen.cell((y / height) as u16, (x / width) as u16);
            cell.is_some_and(|cell| cell.contents().trim().is_empty())
        })
    };
    for protocol in PROTOCOLS {
        let home = tempdir().unwrap();
        let mut terminal = open(home.path(), "classic.txt", protocol);
        let whole = Shown::on(&mut terminal).pixels;

        terminal.frame_after(":").sees("Command:");
        assert!(covers_no_text(&mut terminal) && !terminal.graphics().images.is_empty());
        terminal.frame_after("\x1b[27u");
        assert!(Shown::on(&mut terminal).pixels == whole);

        terminal.frame_after("\x1bOP").sees("Help");
        assert!(terminal.graphics().images.is_empty());
        terminal.frame_after("\x1b[27u");

        // A smaller font in the same window.
        terminal.graphics().character = (8, 16);
        terminal
            .parser
            .screen_mut()
            .set_size(28.try_into().unwrap(), 100.try_into().unwrap());
        terminal.master.resize(size(100, 28)).unwrap();
        until_shown(&mut terminal, |shown| shown.side == 44);
        assert!(covers_no_text(&mut terminal) && terminal.graphics().images.len() == 1);

        terminal.send("\x1a").is_restored();
        assert!(terminal.graphics().images.is_empty() && !terminal.graphics().has_pixel_mouse);
        eventually(|| {
            terminal.signal("CONT").read(Duration::from_millis(50));
            terminal.parser.screen().alternate_screen()
        });
        until_shown(&mut terminal, |shown| shown.side == 44);
        terminal.send("q").is_restored();
        assert!(terminal.graphics().images.is_empty());
    }
}

#[test]
fn a_busy_terminal_gets_the_latest_frame_and_not_those_between() {
    let home = tempdir().unwrap();
    let mut terminal = open(home.path(), "classic.txt", Protocol::Sixel);
    terminal.graphics().is_busy = true;
    terminal.frame_after(RIGHT).frame_after(RIGHT);
    for _ in 0..6 {
        terminal.send(DOWN).read(Duration::from_millis(5));
    }
    assert!(terminal.graphics().owed <= 4);
    terminal.graphics().is_busy = false;
    until_shown(terminal.send("\x1b[0n"), |shown| shown.cursor() == Some(56));
}

#[test]
fn the_shell_is_never_handed_a_reply() {
    let home = tempdir().unwrap();
    let script = format!(
        "'{PROGRAM}' '{}'; echo ended; read line; echo \"got ${{#line}}\"",
        puzzle("classic.txt")
    );
    let mut terminal = Terminal::start(command(home.path(), &["sh", "-c", &script]), size(80, 24))
        .with_graphics(Graphics::new(Protocol::Kitty, (10, 20)));
    until_shown(terminal.sees("Medium"), |shown| shown.side > 0);
    terminal.graphics().is_busy = true;
    terminal.frame_after(RIGHT).send("q");
    terminal.read(Duration::from_millis(50));
    terminal.graphics().owed = 0;
    terminal
        .send("\x1b[0n")
        .sees("ended")
        .send("\r")
        .sees("got 0");
}

#[test]
fn moving_among_twins_on_a_large_board_sends_little() {
    let nearly_solved = format!(
        ".{}",
        &run(&["solve", &puzzle("classic.txt")], "").out[1..81]
    );
    for protocol in PROTOCOLS {
        let home = tempdir().unwrap();
        let mut terminal = Terminal::start(
            command(home.path(), &[PROGRAM, &nearly_solved]),
            size(150, 50),
        )
        .with_graphics(Graphics::new(protocol, (10, 20)));
        assert!(until_shown(terminal.sees("Easy"), |shown| shown.side > 0).side >= 100);
        for _ in 0..8 {
            let before = terminal.graphics().bytes;
            let sent = terminal.frame_after(RIGHT).graphics().bytes - before;
            assert!(sent < 20_000, "{protocol:?} sent {sent}");
        }
    }
}
