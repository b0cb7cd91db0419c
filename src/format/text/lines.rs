//! Bytes to numbered lines, whatever the encoding and line ends.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::markup;
use crate::format::error::{ParseError, ReadError};
use crate::format::limit;
use crate::grid::words;

/// Bytes read at a time.
const CHUNK: usize = 16 << 10;

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: usize,
    pub text: String,
}

pub(crate) struct Lines<R> {
    input: R,
    is_started: bool,
    /// For UTF-16. Other input is UTF-8, or Windows-1252 on a line that is not.
    decoder: Option<Decoder>,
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
            is_started: false,
            decoder: None,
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

    pub fn skip_lines(&mut self, count: usize) {
        self.take(count).for_each(drop);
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
                return self.fail(ParseError::LineTooLong);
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
                return self.fail(ParseError::Io(words::reason(&error)));
            }
        }
    }

    fn fail(&mut self, cause: ParseError) -> Option<Line> {
        self.fault = Some(cause.at(self.count + 1));
        self.ended = true;
        self.start = self.bytes.len();
        None
    }

    fn fill(&mut self) -> io::Result<()> {
        self.bytes.drain(..std::mem::take(&mut self.start));
        if !std::mem::replace(&mut self.is_started, true) {
            let mut start = Vec::new();
            self.input.by_ref().take(2).read_to_end(&mut start)?;
            self.ended = start.len() < 2;
            self.decoder = match start[..] {
                [0xFF, 0xFE] | [1..=0x7F, 0] => Some(UTF_16LE.new_decoder()),
                [0xFE, 0xFF] | [0, 1..=0x7F] => Some(UTF_16BE.new_decoder()),
                _ => None,
            };
            self.append(&start);
            return Ok(());
        }
        let mut chunk = [0; CHUNK];
        let length = match self.input.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.ended = length == 0;
        self.is_flowing = length == CHUNK;
        self.append(&chunk[..length]);
        Ok(())
    }

    fn append(&mut self, chunk: &[u8]) {
        let Some(decoder) = &mut self.decoder else {
            return self.bytes.extend(chunk);
        };
        let room = decoder.max_utf8_buffer_length(chunk.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        _ = decoder.decode_to_string(chunk, &mut text, false);
        self.bytes.extend(text.bytes());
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
    let text = match std::str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => WINDOWS_1252
            .decode_without_bom_handling(bytes)
            .0
            .into_owned(),
    };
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
            return Err(ParseError::DocumentTooLarge.at(line.number));
        }
    }
    lines.fault.map_or(Ok(text), Err)
}
