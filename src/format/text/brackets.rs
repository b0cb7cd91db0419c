//! Finds where a JSON or RON value ends, so that one file can hold many.

use std::io::Read;

use super::lines::{Line, Lines};
use super::symbols;
use crate::format::error::{ParseError, Parsed, ReadError};
use crate::format::grid::line;
use crate::format::limit;

#[derive(Default)]
struct Scanner {
    depth: usize,
    in_string: bool,
    in_comment: bool,
}

impl Scanner {
    /// The offset just past the value's last bracket, if that is on this line.
    fn scan(&mut self, line: &str) -> Parsed<Option<usize>> {
        let mut bytes = line.bytes().enumerate().peekable();
        while let Some((at, byte)) = bytes.next() {
            match (byte, bytes.peek().map(|&(_, next)| next)) {
                (b'*', Some(b'/')) if self.in_comment => {
                    self.in_comment = false;
                    bytes.next();
                }
                _ if self.in_comment => {}
                (b'\\', _) if self.in_string => _ = bytes.next(),
                (b'"', _) => self.in_string = !self.in_string,
                _ if self.in_string => {}
                (b'/', Some(b'/')) => break,
                (b'/', Some(b'*')) => self.in_comment = true,
                (b'(' | b'[' | b'{', _) if self.depth == limit::NESTING => {
                    return Err(ParseError::NestedTooDeep);
                }
                (b'(' | b'[' | b'{', _) => self.depth += 1,
                (b')' | b']' | b'}', _) if self.depth <= 1 => return Ok(Some(at + 1)),
                (b')' | b']' | b'}', _) => self.depth -= 1,
                _ => {}
            }
        }
        Ok(None)
    }
}

/// Consumes the lines of the value that starts on `first`, and returns its text. If it is cut short, its parser will
/// report that.
pub(crate) fn read_value(first: Line, lines: &mut Lines<impl Read>) -> Result<String, ReadError> {
    // A line that starts with the same opening, not indented, begins the next value. That keeps one broken value from
    // swallowing the rest.
    let opening = ["{", "Puzzle("].into_iter().find(|opening| {
        first.text.starts_with(opening) && (*opening != "{" || first.text.contains(':'))
    });
    let mut scanner = Scanner::default();
    let mut text = String::new();
    let mut next = Some(first);
    while let Some(mut line) = next {
        let end = match scanner.scan(&line.text) {
            Ok(_) if text.len() > limit::DOCUMENT => Err(ParseError::DocumentTooLarge),
            scanned => scanned,
        };
        let end = end.map_err(|error| {
            lines.stop();
            error.at(line.number)
        })?;
        if let Some(end) = end {
            text += &line.text[..end];
            line.text = line.text[end..]
                .trim_start_matches([',', ';', ' '])
                .to_owned();
            if !line.text.is_empty() {
                lines.put_back(line);
            }
            break;
        }
        text = text + &line.text + "\n";
        next = lines.next_if(|line| opening.is_none_or(|opening| !line.starts_with(opening)));
    }
    Ok(text)
}

/// Is this value, which is not valid JSON, an array of cells in some other language? It must have no keys, and enough
/// items.
pub(crate) fn is_array(text: &str) -> bool {
    let items = text
        .matches(|symbol| symbol == ',' || symbols::is_cell(symbol))
        .count();
    !text.contains("\":") && !text.contains("':") && items >= line::SHORTEST_DAMAGED
}

/// Puts the lines of a value back to be read again, with spaces in place of its brackets. It started on line `number`.
pub(crate) fn put_back_without_brackets(text: &str, number: usize, lines: &mut Lines<impl Read>) {
    let bare = text.replace(['[', ']', '{', '}', '(', ')'], " ");
    let rows: Vec<_> = bare.lines().collect();
    for (offset, row) in rows.into_iter().enumerate().rev() {
        lines.put_back(Line {
            number: number + offset,
            text: row.to_owned(),
        });
    }
}
