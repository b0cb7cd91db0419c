//! OpenSudoku's XML: collections, and exports of games in progress.

use std::io::Read;

use quick_xml::events::Event;

use crate::format::error::{ParseError, Parsed, Part, ReadError};
use crate::format::limit;
use crate::format::text::lines::{Line, Lines};
use crate::grid::{Cells, Digit, Digits, Marks, Values};
use crate::puzzle::{Progress, Puzzle};

pub(crate) fn starts(text: &str) -> bool {
    text.starts_with("<?xml") || text.starts_with("<opensudoku")
}

pub(crate) fn read(
    first: Line,
    lines: &mut Lines<impl Read>,
) -> Result<Vec<Result<Puzzle, ReadError>>, ReadError> {
    let mut text = first.text;
    while let Some(line) = lines.next() {
        text = text + "\n" + &line.text;
        if text.len() > limit::DOCUMENT {
            lines.stop();
            return Err(ParseError::DocumentTooLarge.at(line.number));
        }
    }
    let mut xml = quick_xml::Reader::from_str(&text);
    let mut line = first.number;
    let mut counted = 0;
    let mut depth = 0_usize;
    let mut title = None;
    let mut author = None;
    let mut games = Vec::new();
    loop {
        let event = xml.read_event();
        let reached = (xml.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..reached]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        counted = reached;
        let damaged =
            |error: &dyn std::fmt::Display| ParseError::DamagedXml(error.to_string()).at(line);
        let (tag, has_content) = match event.map_err(|error| damaged(&error))? {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::End(_) => {
                depth = depth.saturating_sub(1);
                continue;
            }
            Event::Eof if depth > 0 => return Err(ParseError::TruncatedXml.at(line)),
            Event::Eof => return Ok(games),
            _ => continue,
        };
        let attribute = |name: &str| Some(unescape(&tag.try_get_attribute(name).ok()??.value));
        match tag.name().as_ref() {
            name @ ("name" | "author") if has_content => {
                let content = xml.read_text(tag.name()).map_err(|error| damaged(&error))?;
                if name == "name" {
                    title = Some(unescape(&content));
                } else {
                    author = Some(unescape(&content));
                }
                continue;
            }
            "folder" => title = attribute("name"),
            "game" => {
                let data = attribute("data").ok_or(ParseError::OpenSudokuNoData);
                games.push(match data.and_then(|data| game(data.trim())) {
                    Ok(puzzle) => Ok(puzzle.titled(title.as_deref(), author.as_deref())),
                    Err(error) => Err(error.at(line)),
                });
            }
            "Workbook" | "office:document" => return Err(ParseError::Workbook.at(line)),
            name if depth == 0 && !name.starts_with("opensudoku") => {
                return Err(ParseError::NotOpenSudoku.at(line));
            }
            _ => {}
        }
        depth += usize::from(has_content);
        if depth > limit::NESTING {
            return Err(ParseError::NestedTooDeep.at(line));
        }
    }
}

fn unescape(text: &str) -> String {
    quick_xml::escape::unescape(text).map_or_else(|_| text.to_owned(), Into::into)
}

fn game(data: &str) -> Parsed {
    let Some(rest) = data.strip_prefix("version:").map(str::trim) else {
        let error = ParseError::Not81Digits(Part::SavedGame, data.chars().count());
        return Values::parse(data).map(Puzzle::classic).ok_or(error);
    };
    let (version, cells) = rest.split_once(char::is_whitespace).unwrap_or_default();
    let fields = cells.split('|').map(str::trim);
    let fields: Vec<_> = fields.filter(|field| !field.is_empty()).collect();
    // Version 4 has corner marks before the center marks, and version 5 a color after them.
    let per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(ParseError::OpenSudokuVersion(version.into())),
    };
    let found = fields.len();
    if found != 81 * per_cell {
        return Err(ParseError::OpenSudokuFieldCount { per_cell, found });
    }
    let mut givens = Values::default();
    let mut placed = Values::default();
    let mut centers = Marks::default();
    let mut corners = Marks::default();
    for (cell, fields) in Cells::ALL.iter().zip(fields.chunks(per_cell)) {
        let damaged = || ParseError::DamagedCell(Part::SavedGame, cell);
        let Ok(value @ 0..=9) = fields[0].parse() else {
            return Err(damaged());
        };
        if fields[per_cell - 1] == "0" {
            givens[cell] = Digit::new(value);
        } else {
            placed[cell] = Digit::new(value);
        }
        let has_corners = per_cell >= 4;
        centers[cell] = notes(version, fields[1 + usize::from(has_corners)]).ok_or_else(damaged)?;
        if has_corners {
            corners[cell] = notes(version, fields[1]).ok_or_else(damaged)?;
        }
    }
    let progress = Progress::with_marks(&givens, placed, centers).with_corners(corners);
    Ok(Puzzle::classic(givens).with_progress(progress))
}

/// Marks are a list of digits in version 1, and a bit mask in later versions.
fn notes(version: &str, field: &str) -> Option<Digits> {
    if version == "1" {
        return Digits::parse(&field.replace([',', '-'], ""));
    }
    let bits = field.parse().ok()?;
    (bits <= Digits::ALL.bits()).then(|| Digits::from_bits(bits))
}
