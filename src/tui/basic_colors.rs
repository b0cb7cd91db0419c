//! Writes the 16 basic colors by their own codes. crossterm writes them as numbers out of 256, which a terminal
//! with only 16 does not understand.

use std::io::{self, Write};

use crate::text;

/// A writer that holds a frame back until it is flushed, so the frame also reaches the terminal in one piece.
pub(super) struct BasicColors<W> {
    frame: Vec<u8>,
    terminal: W,
}

impl<W> BasicColors<W> {
    pub fn new(terminal: W) -> Self {
        Self {
            frame: Vec::new(),
            terminal,
        }
    }
}

impl<W: Write> Write for BasicColors<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = std::mem::take(&mut self.frame);
        self.terminal
            .write_all(rewrite(&String::from_utf8_lossy(&frame)).as_bytes())?;
        self.terminal.flush()
    }
}

fn rewrite(frame: &str) -> String {
    const START: &str = "\x1b[";
    let mut pieces = frame.split(START);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = piece
            .find(|symbol: char| !symbol.is_ascii_digit() && symbol != ';')
            .unwrap_or(piece.len());
        let (numbers, rest) = piece.split_at(end);
        text += START;
        if rest.starts_with('m') && numbers.contains("8;5;") {
            text += &shorten(numbers);
        } else {
            text += numbers;
        }
        text += rest;
    }
    text
}

/// "38;5;1;48;5;12" becomes "31;104".
fn shorten(numbers: &str) -> String {
    let numbers: Vec<u8> = numbers
        .split(';')
        .map(|number| number.parse().unwrap_or(0))
        .collect();
    let mut rest = &numbers[..];
    let mut short = Vec::new();
    while !rest.is_empty() {
        let length = match *rest {
            [38 | 48, 5, _, ..] => 3,
            [38 | 48, 2, _, _, _, ..] => 5,
            _ => 1,
        };
        let (style, after) = rest.split_at(length);
        match *style {
            // Text colors start at 30, or at 90 for the bright ones. Background colors are 10 higher.
            [layer, 5, color @ 0..8] => short.push(layer - 38 + 30 + color),
            [layer, 5, color @ 8..16] => short.push(layer - 38 + 90 + color - 8),
            _ => short.extend(style),
        }
        rest = after;
    }
    text::join(short, ";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_basic_colors_change() {
        assert_eq!(
            rewrite("a\x1b[38;5;1;48;5;12m38;5;1m"),
            "a\x1b[31;104m38;5;1m"
        );
        for same in [
            "\x1b[38;5;200;49m",
            "\x1b[38;2;38;5;1m",
            "\x1b[38;5H",
            "\x1b[?25l",
        ] {
            assert_eq!(rewrite(same), same);
        }
    }
}
