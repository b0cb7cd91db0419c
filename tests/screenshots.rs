//! Remakes the manual's pictures from the real program: `cargo test --test screenshots -- --ignored`.
#![cfg(unix)]

mod common;

use std::fmt::Write;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use common::graphics::{Graphics, Image, Protocol};
use common::*;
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

/// The pictures on the screen, which have twice the pixels of the SVG's own units.
fn pictures(graphics: &Graphics) -> String {
    let element = |image: &Image| {
        let height = image.pixels.len() / image.width;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, image.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(image.pixels.as_flattened())
            .unwrap();
        let [x, y, width, height] =
            [image.x, image.y, image.width, height].map(|pixels| pixels / 2);
        let data = BASE64_STANDARD.encode(file);
        format!(
            r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="data:image/png;base64,{data}"/>"#
        )
    };
    graphics.images.values().map(element).collect()
}

fn svg(screen: &Screen, pictures: &str) -> String {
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
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" {font}>\n{grounds}{words}{pictures}</svg>\n"
    )
}

/// Opens a puzzle at 80×24, sends each run of keys and waits for its text, and saves the screen.
fn take(name: &str, puzzle: &str, has_pixels: bool, turns: &[(&str, &str)]) {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::ninefold(home.path(), &[puzzle]);
    if has_pixels {
        let character = (2 * usize::from(WIDTH), 2 * usize::from(HEIGHT));
        terminal = terminal.with_graphics(Graphics::new(Protocol::Kitty, character));
    }
    terminal.sees("F1 help");
    for (keys, text) in turns {
        terminal.send(keys).sees(text);
    }
    // A redraw sends the picture in one piece.
    terminal.send("\x0c");
    while terminal.read(Duration::from_millis(600)) {}
    let path = format!("{}/docs/images/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    let pictures = terminal.graphics.as_ref().map(pictures).unwrap_or_default();
    std::fs::write(path, svg(terminal.parser.screen(), &pictures)).unwrap();
}

#[test]
#[ignore = "writes to docs/images"]
fn remake() {
    take(
        "hint",
        &puzzle("x-wing.json"),
        false,
        &[("?", "? next"), ("?]", "Remove")],
    );

    let twenty_steps = format!("\r{}\r", "]".repeat(20));
    take(
        "killer",
        &puzzle("killer.txt"),
        true,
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
        true,
        &[
            ("\r", "Expert"),
            ("s", "explain"),
            ("/xy-chain\r", "XY-Chain"),
            ("\r", "apply"),
            ("]", "Remove"),
        ],
    );
}
