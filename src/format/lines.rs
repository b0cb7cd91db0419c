//! Bytes to numbered lines, whatever the encoding and line ends.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

use super::error::ReadError;
use super::{limit, markup};
use crate::grid::words;

/// Bytes read at a time.
const CHUNK: usize = 16 << 10;
/// The first halves of UTF-16's pairs.
const HIGH_SURROGATES: Range<u16> = 0xD800..0xDC00;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// UTF-8, or Windows-1252 for a line that is not.
    Bytes,
    Utf16 {
        little_endian: bool,
    },
}

pub(super) struct Lines<R> {
    input: R,
    encoding: Option<Encoding>,
    /// Read but not yet decoded: half of a UTF-16 character, or a start too short to tell the encoding by.
    raw: Vec<u8>,
    bytes: Vec<u8>,
    start: usize,
    after_return: bool,
    count: usize,
    ended: bool,
    /// The last read gave all that was asked for, so the next will not wait.
    is_flowing: bool,
    ahead: VecDeque<Line>,
    /// What ended the input early.
    pub fault: Option<ReadError>,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            raw: Vec::new(),
            bytes: Vec::new(),
            start: 0,
            after_return: false,
            count: 0,
            ended: false,
            is_flowing: false,
            ahead: VecDeque::new(),
            fault: None,
        }
    }

    /// Is there more to read without waiting?
    pub fn is_ready(&self) -> bool {
        self.bytes.len() > self.start + 1 || !self.ahead.is_empty() || self.is_flowing
    }

    pub fn peek(&mut self, n: usize) -> Option<&Line> {
        while self.ahead.len() <= n {
            let line = self.read_bare_line()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(n)
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    pub fn next_if(&mut self, test: impl FnOnce(&str) -> bool) -> Option<Line> {
        if test(&self.peek(0)?.text) {
            self.next()
        } else {
            None
        }
    }

    /// Reads nothing more.
    pub fn stop(&mut self) {
        self.ended = true;
        self.start = self.bytes.len();
        self.is_flowing = false;
        self.ahead.clear();
    }

    fn read_bare_line(&mut self) -> Option<Line> {
        let mut line = self.read_line()?;
        markup::strip(&mut line.text);
        Some(line)
    }

    fn read_line(&mut self) -> Option<Line> {
        let mut searched = 0;
        loop {
            if self.start < self.bytes.len()
                && std::mem::take(&mut self.after_return)
                && self.bytes[self.start] == b'\n'
            {
                self.start += 1;
            }
            let rest = &self.bytes[self.start..];
            let end = line_end(&rest[searched..]).map(|end| searched + end);
            searched = end.unwrap_or(rest.len());
            if searched > limit::LINE {
                return self.fail(format!(
                    "the line is longer than the limit of {} MiB",
                    limit::LINE >> 20
                ));
            }
            if end.is_some() || (self.ended && !rest.is_empty()) {
                let text = text_of(&rest[..searched]);
                self.after_return = rest.get(searched) == Some(&b'\r');
                self.start += searched + usize::from(end.is_some());
                self.count += 1;
                return Some(Line {
                    number: self.count,
                    text,
                });
            }
            if self.ended {
                return None;
            }
            if let Err(error) = self.fill() {
                return self.fail(format!("cannot read it: {}", words::reason(&error)));
            }
        }
    }

    fn fail(&mut self, cause: String) -> Option<Line> {
        self.fault = Some(ReadError::new(self.count + 1, cause));
        self.ended = true;
        self.start = self.bytes.len();
        None
    }

    fn fill(&mut self) -> io::Result<()> {
        self.bytes.drain(..std::mem::take(&mut self.start));
        let mut chunk = [0; CHUNK];
        match self.input.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(error),
            Ok(0) => self.ended = true,
            Ok(length) => self.raw.extend(&chunk[..length]),
        }
        self.is_flowing = !self.ended && self.raw.len() >= CHUNK;
        self.encoding = self.encoding.or(match self.raw[..] {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Some(Encoding::Utf16 {
                little_endian: true,
            }),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Some(Encoding::Utf16 {
                little_endian: false,
            }),
            [] | [_] if !self.ended => None,
            _ => Some(Encoding::Bytes),
        });
        match self.encoding {
            None => {}
            Some(Encoding::Bytes) => self.bytes.append(&mut self.raw),
            Some(Encoding::Utf16 { little_endian }) => {
                let unit = if little_endian {
                    u16::from_le_bytes
                } else {
                    u16::from_be_bytes
                };
                let mut units: Vec<u16> = self
                    .raw
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&pair| unit(pair))
                    .collect();
                units.pop_if(|last| !self.ended && HIGH_SURROGATES.contains(last));
                self.raw.drain(..units.len() * 2);
                self.bytes.extend(String::from_utf16_lossy(&units).bytes());
            }
        }
        Ok(())
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    /// Bytes that the processor can look at in one go, if nothing stops it among them.
    const STRIDE: usize = 16;
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let has_end = |stride: &[u8; STRIDE]| stride.iter().fold(false, |any, byte| any | is_end(byte));
    let strides = bytes.as_chunks().0.iter();
    let passed = strides.take_while(|stride| !has_end(stride)).count() * STRIDE;
    Some(passed + bytes[passed..].iter().position(is_end)?)
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.read_bare_line())
    }
}

fn text_of(bytes: &[u8]) -> String {
    // Where Windows-1252 differs from Latin-1.
    const HIGH: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    let widen = |&byte: &u8| {
        usize::from(byte)
            .checked_sub(0x80)
            .and_then(|n| HIGH.chars().nth(n))
            .unwrap_or(byte.into())
    };
    let text = std::str::from_utf8(bytes)
        .map_or_else(|_| bytes.iter().map(widen).collect(), str::to_owned);
    if text.is_ascii() {
        return text;
    }
    let visible = text
        .chars()
        .filter(|symbol| !matches!(symbol, '\u{FEFF}' | '\u{200B}'));
    visible
        .map(|symbol| {
            if !symbol.is_ascii() && symbol.is_whitespace() {
                ' '
            } else {
                symbol
            }
        })
        .collect()
}

/// A whole file as text with `\n` line ends.
pub(crate) fn decode(input: impl Read) -> Result<String, ReadError> {
    let mut lines = Lines::new(input);
    let mut text = String::new();
    while let Some(line) = lines.read_line() {
        text = text + &line.text + "\n";
        if text.len() > limit::DOCUMENT {
            return Err(ReadError::new(
                line.number,
                format!(
                    "the file is larger than the limit of {} MiB",
                    limit::DOCUMENT >> 20
                ),
            ));
        }
    }
    lines.fault.map_or(Ok(text), Err)
}
