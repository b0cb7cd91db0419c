//! Remakes the manual's pictures from the real program: `cargo test --test screenshots -- --ignored`.
#![cfg(unix)]

mod common;

use std::fmt::Write;
use std::time::Duration;

use common::*;
use portable_pty::PtySize;
use vt100::{Color, Screen};

const WIDTH: u16 = 9;
const HEIGHT: u16 = 18;

fn hex(color: Color) -> String {
    if let Color::Rgb(red, green, blue) = color {
        format!("#{red:02x}{green:02x}{blue:02x}")
    } else {
        "gray".into()
    }
}

fn svg(screen: &Screen) -> String {
    let rows = screen.size().0.get();
    let columns = screen.size().1.get();
    let mut grounds = String::new();
    let mut words = String::new();
    for row in 0..rows {
        let cells: Vec<_> = (0..columns)
            .map(|column| (column * WIDTH, screen.cell(row, column).unwrap()))
            .collect();
        let y = row * HEIGHT;
        for run in cells.chunk_by(|(_, one), (_, other)| one.bgcolor() == other.bgcolor()) {
            writeln!(
                grounds,
                r#"<rect x="{}" y="{y}" width="{}" height="{HEIGHT}" fill="{}"/>"#,
                run[0].0,
                run.len() as u16 * WIDTH,
                hex(run[0].1.bgcolor())
            )
            .unwrap();
        }
        for run in cells.chunk_by(|(_, one), (_, other)| {
            (one.fgcolor(), one.bold(), one.underline())
                == (other.fgcolor(), other.bold(), other.underline())
        }) {
            let (x, first) = run[0];
            let ink = hex(first.fgcolor());
            let weight = if first.bold() {
                r#" font-weight="bold""#
            } else {
                ""
            };
            // Word by word, so that the viewer's font cannot drift off the grid.
            for word in run
                .split(|(_, cell)| cell.contents().trim().is_empty())
                .filter(|word| !word.is_empty())
            {
                let text = quick_xml::escape::escape(
                    word.iter()
                        .map(|(_, cell)| cell.contents())
                        .collect::<String>(),
                );
                let x = word[0].0;
                let length = word.len() as u16 * WIDTH;
                writeln!(
                    words,
                    r#"<text x="{x}" y="{}" textLength="{length}" fill="{ink}"{weight}>{text}</text>"#,
                    y + 14
                )
                .unwrap();
            }
            if first.underline() {
                writeln!(
                    words,
                    r#"<rect x="{x}" y="{}" width="{}" height="1" fill="{ink}"/>"#,
                    y + HEIGHT - 1,
                    run.len() as u16 * WIDTH
                )
                .unwrap();
            }
        }
    }
    let width = columns * WIDTH;
    let height = rows * HEIGHT;
    let font = r#"font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" shape-rendering="crispEdges""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" {font}>\n{grounds}{words}</svg>\n"
    )
}

/// Opens a puzzle, sends each run of keys and waits for its text, and saves the screen.
fn take(name: &str, puzzle: &str, size: PtySize, turns: &[(&str, &str)]) {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(command(home.path(), &[PROGRAM, puzzle]), size);
    terminal.sees("F1 help");
    for (keys, text) in turns {
        terminal.send(keys).sees(text);
    }
    while terminal.read(Duration::from_millis(200)) {}
    let path = format!("{}/docs/images/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(path, svg(terminal.parser.screen())).unwrap();
}

#[test]
#[ignore = "writes to docs/images"]
fn remake() {
    take(
        "hint",
        &puzzle("x-wing.json"),
        size(80, 24),
        &[("?", "? next"), ("?]", "Remove")],
    );

    let twenty_steps = format!("\r{}\r", "]".repeat(20));
    take(
        "killer",
        &puzzle("killer.txt"),
        size(120, 40),
        &[
            ("a", "hide"),
            ("S", "besides singles"),
            (&twenty_steps, "u undo"),
        ],
    );

    let chains = format!(
        "{}/puzzles/examples/xy-chain.ron",
        env!("CARGO_MANIFEST_DIR")
    );
    take(
        "chain",
        &chains,
        size(120, 30),
        &[
            ("\r", "Expert"),
            ("s", "explain"),
            ("/xy-chain\r", "XY-Chain"),
            ("\r", "apply"),
            ("]", "Remove"),
        ],
    );
}
