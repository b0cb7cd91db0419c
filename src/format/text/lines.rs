//! Decodes an input and splits it into numbered lines, whatever its encoding and line ends.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::markup;
use crate::format::error::{ParseError, ReadError};
use crate::format::limit;
use crate::text::ToText;

/// Bytes read at a time.
const CHUNK: usize = 16 << 10;

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: usize,
    pub text: String,
}

/// An iterator over lines that can look ahead. It reads only as much as it is asked for, so it works on a pipe.
pub(crate) struct Lines<R> {
    input: R,
    is_started: bool,
    /// Converts UTF-16 to UTF-8. Other input is taken as UTF-8, or as Windows-1252 on a line that is not valid UTF-8.
    decoder: Option<Decoder>,
    bytes: Vec<u8>,
    /// Where the next line starts in `bytes`.
    start: usize,
    /// The last line ended in `\r`, so a `\n` that follows is part of the same line end.
    after_return: bool,
    count: usize,
    ended: bool,
    /// The last read filled its chunk, so the next is unlikely to wait.
    was_chunk_full: bool,
    /// Lines that were peeked at or put back.
    ahead: VecDeque<Line>,
    /// The error that ended the input early.
    pub error: Option<ReadError>,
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
            was_chunk_full: false,
            ahead: VecDeque::new(),
            error: None,
        }
    }

    /// Is there more to read without waiting?
    pub fn is_ready(&self) -> bool {
        self.bytes.len() > self.start + 1 || !self.ahead.is_empty() || self.was_chunk_full
    }

    pub fn peek(&mut self, n: usize) -> Option<&Line> {
        while self.ahead.len() <= n {
            let line = self.read_without_markup()?;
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

    pub fn skip_while_text(&mut self, test: impl Fn(&str) -> bool) {
        while self.next_if(&test).is_some() {}
    }

    /// Reads nothing more.
    pub fn stop(&mut self) {
        self.ended = true;
        self.start = self.bytes.len();
        self.was_chunk_full = false;
        self.ahead.clear();
    }

    fn read_without_markup(&mut self) -> Option<Line> {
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
                let text = decode_line(&rest[..searched]);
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
                return self.fail(ParseError::Io(error.to_text()));
            }
        }
    }

    fn fail(&mut self, error: ParseError) -> Option<Line> {
        self.error = Some(error.at(self.count + 1));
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
            // UTF-16 starts with a byte order mark, or with an ASCII character, one of whose two bytes is zero.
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
        self.was_chunk_full = length == CHUNK;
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
    /// Blocks of this many bytes are tested without a branch, which lets the compiler vectorize the test.
    const BLOCK: usize = 16;
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let has_end = |block: &[u8; BLOCK]| block.iter().fold(false, |any, byte| any | is_end(byte));
    let blocks = bytes.as_chunks().0.iter();
    let skipped = blocks.take_while(|block| !has_end(block)).count() * BLOCK;
    Some(skipped + bytes[skipped..].iter().position(is_end)?)
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        self.ahead
            .pop_front()
            .or_else(|| self.read_without_markup())
    }
}

/// Decodes a line, drops byte order marks and zero-width spaces, and makes other Unicode spaces plain ones.
fn decode_line(bytes: &[u8]) -> String {
    let text = match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    };
    if text.is_ascii() {
        return text.into_owned();
    }
    let is_unusual_space = |symbol: char| !symbol.is_ascii() && symbol.is_whitespace();
    text.replace(['\u{FEFF}', '\u{200B}'], "")
        .replace(is_unusual_space, " ")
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
    lines.error.map_or(Ok(text), Err)
}
