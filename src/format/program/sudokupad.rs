//! SudokuPad's own object, as JSON or in its shortened form.

use serde_json::{Map, Value};

use super::{drawings, fpuzzles};
use crate::format::content::ReadItem;
use crate::format::error::{Feature, ParseError, Parsed};
use crate::format::json::grid::{JsonGrid, digit, sum};
use crate::format::json::tree::{self, is_set, list};
use crate::format::link::{lz_string, packed};
use crate::format::text::rule_words::names_rule;
use crate::format::{builder, limit};
use crate::grid::{Cell, Cells, Houses, Size, Values, words};
use crate::puzzle::{Progress, Puzzle};
use crate::rules::{Cage, Rules, Setup};

/// An id that is longer than this after its prefix holds a puzzle, and is not the name of one on the server.
const LONGEST_NAME: usize = 30;
/// How many of a damaged link's slashes to try doubling, one at a time.
const MOST_REPAIRS: usize = 64;
/// The keys that are read or that add no rule. Any other is taken for a drawing.
const KNOWN: [&str; 8] = [
    "cells", "regions", "cages", "metadata", "metaData", "global", "settings", "solution",
];

/// `None` for an id that is only a name on SudokuPad's server.
pub(crate) fn read(id: &str) -> Option<Parsed<ReadItem>> {
    let after = |kinds: &[&str]| kinds.iter().find_map(|kind| id.strip_prefix(kind));
    if let Some(rest) = after(&["scf", "classic"]) {
        let puzzle = packed::sudokupad(rest).map(ReadItem::from);
        let board = rest.chars().take_while(char::is_ascii_alphanumeric);
        return (puzzle.is_ok() || board.count() > LONGEST_NAME / 2).then_some(puzzle);
    }
    // The server may reply with the shortened object itself.
    if id.starts_with('{') && id.contains("ce:[") {
        return parse_short(id).map(|json| puzzle(&json));
    }
    let (payload, read): (_, fn(&str) -> Parsed<ReadItem>) = match after(&["fpuzzles", "fpuz"]) {
        Some(payload) => (payload, fpuzzles::read),
        None => (after(&["scl", "ctc"])?, read_own),
    };
    if payload.len() <= LONGEST_NAME {
        return None;
    }
    // Some servers collapse the `//` in a link to `/`.
    let mut slashes = payload.match_indices('/').take(MOST_REPAIRS);
    let repair = |(at, _)| read(&format!("{}/{}", &payload[..at], &payload[at..])).ok();
    Some(read(payload).or_else(|error| slashes.find_map(repair).ok_or(error)))
}

fn read_own(payload: &str) -> Parsed<ReadItem> {
    let text = lz_string::expand(payload)?;
    let json = tree::parse(&text).ok().or_else(|| parse_short(text.trim()));
    puzzle(&json.ok_or(ParseError::DamagedLink)?)
}

fn parse_short(text: &str) -> Option<Value> {
    ShortJsonParser { rest: text }.value(0)
}

pub(crate) fn puzzle(json: &Value) -> Parsed<ReadItem> {
    let grid = JsonGrid::new(&json["cells"])?;
    let size = grid.size;
    let mut givens = Values::default();
    for (cell, entry) in grid.iter() {
        givens[cell] = digit(size, &entry["value"], cell)?;
    }
    let regions = list(&json["regions"])
        .iter()
        .map(|region| cells(size, region));
    let metadata = metadata(json);
    let mut setup = Setup {
        size,
        jigsaw: builder::jigsaw(size, regions.collect::<Parsed<_>>()?)?,
        ..Setup::default()
    };
    add_rules(&mut setup, &metadata)?;
    for cage in list(&json["cages"]) {
        if is_set(&cage["cells"]) {
            add_cage(&mut setup, cage)?;
        }
    }

    let field = |key: &str| metadata.get(key).and_then(Value::as_str);
    let progress = Progress::with_marks(&givens, Values::default(), grid.marks("centremarks"))
        .with_corners(grid.marks("pencilMarks"));
    let mut puzzle = Puzzle::classic(givens)
        .with_rules(setup)?
        .with_progress(progress)
        .titled(field("title"), field("author"));
    let stated = metadata.get("solution").unwrap_or(&json["solution"]);
    puzzle.stated_solution = drawings::stated_solution(size, stated);
    let paragraphs = metadata.get("rules").map(list).unwrap_or_default();
    let listed = words::join(paragraphs.iter().filter_map(Value::as_str), "\n");
    let drawings: Vec<_> = tree::other_keys(json, &KNOWN).collect();
    drawings::check_drawings(puzzle, &drawings, field("rules").or(Some(&listed)))
}

/// The title, the rules and the like, from each of the places where SudokuPad has kept them.
fn metadata(json: &Value) -> Map<String, Value> {
    let mut metadata = Map::new();
    for cage in list(&json["cages"]) {
        let field = cage["value"].as_str().filter(|_| !is_set(&cage["cells"]));
        if let Some((key, text)) = field.and_then(|field| field.split_once(':')) {
            let is_switch = text.trim() == "true";
            let value = if is_switch { true.into() } else { text.into() };
            metadata.insert(key.into(), value);
        }
    }
    for rule in list(&json["global"]).iter().filter_map(Value::as_str) {
        metadata.insert(rule.into(), true.into());
    }
    for key in ["metaData", "metadata"] {
        metadata.extend(json[key].as_object().cloned().unwrap_or_default());
    }
    metadata
}

fn add_rules(setup: &mut Setup, metadata: &Map<String, Value>) -> Parsed<()> {
    for (key, value) in metadata {
        if *value == true || (is_set(value) && names_rule(key)) {
            let known = fpuzzles::SWITCHES.iter().find(|(name, _)| name == key);
            let (_, id) =
                known.ok_or_else(|| ParseError::Unreadable(Feature::Rule(key.clone())))?;
            setup.add_rule(id);
        }
    }
    Ok(())
}

fn add_cage(setup: &mut Setup, cage: &Value) -> Parsed<()> {
    if cage["unique"] == false {
        return Err(ParseError::Unsupported(Feature::RepeatingCage));
    }
    let size = setup.size;
    let sum = sum(&cage["value"])?.or(sum(&cage["sum"])?);
    let cells = cells(size, &cage["cells"])?;
    if sum.is_some() || cells.len() != size.side() {
        setup.cages.push(Cage { sum, cells });
        return Ok(());
    }
    // Puzzles that were converted from other formats list their houses as cages.
    let is_line = !(Rules::classic().common_houses(cells) & Houses::LINES).is_empty();
    let is_region = match &setup.jigsaw {
        Some(regions) => regions.contains(&cells),
        None => builder::jigsaw(size, vec![cells]) == Ok(None),
    };
    if !is_line && !is_region {
        setup.clues.push(builder::area_clue(size, cells));
    }
    Ok(())
}

fn cells(size: Size, pairs: &Value) -> Parsed<Cells> {
    let index = |number: &Value| {
        let index = usize::try_from(number.as_u64()?).ok()?;
        (index < size.side()).then_some(index)
    };
    let cell = |pair: &Value| match (index(&pair[0]), index(&pair[1])) {
        (Some(row), Some(column)) => Ok(Cell::at(row, column)),
        _ => Err(ParseError::NotACell(pair.to_string())),
    };
    list(pairs).iter().map(cell).collect()
}

/// A parser for SudokuPad's shortened JSON, which has bare keys, single quotes, and nothing at all for an empty object.
struct ShortJsonParser<'a> {
    rest: &'a str,
}

impl ShortJsonParser<'_> {
    fn eat(&mut self, symbol: char) -> bool {
        let Some(rest) = self.rest.strip_prefix(symbol) else {
            return false;
        };
        self.rest = rest;
        true
    }

    fn word(&mut self) -> &str {
        let end = self.rest.find([',', ':', ']', '}']);
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        word
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth > limit::NESTING {
            return None;
        }
        if self.eat('[') {
            let mut items = Vec::new();
            while (items.is_empty() && !self.rest.starts_with(']')) || self.eat(',') {
                items.push(self.value(depth + 1)?);
            }
            self.eat(']').then_some(items.into())
        } else if self.eat('{') {
            let mut keys = Map::new();
            while (keys.is_empty() && !self.rest.starts_with('}')) || self.eat(',') {
                let key = long_key(self.word().trim_matches(['\'', '"'])).to_owned();
                if !self.eat(':') {
                    return None;
                }
                keys.insert(key, self.value(depth + 1)?);
            }
            self.eat('}').then_some(keys.into())
        } else if self.eat('\'') {
            let mut quotes = self.rest.match_indices('\'');
            let (end, _) = quotes.find(|&(at, _)| !self.rest[..at].ends_with('\\'))?;
            let text = self.rest[..end].replace("\\'", "'");
            self.rest = &self.rest[end + 1..];
            // It keeps JSON's escapes, though its double quotes may have lost theirs.
            let quoted = format!("\"{}\"", text.replace("\\\"", "\"").replace('"', "\\\""));
            Some(serde_json::from_str(&quoted).unwrap_or(text.into()))
        } else {
            Some(match self.word() {
                "" => Map::new().into(),
                "t" => true.into(),
                "f" => false.into(),
                // A solution is a number too long for this, and so stays a string.
                word => word.parse::<i32>().map_or_else(|_| word.into(), Into::into),
            })
        }
    }
}

fn long_key(key: &str) -> &str {
    match key {
        "ce" => "cells",
        "ca" => "cages",
        "v" => "value",
        "t" => "title",
        "re" => "regions",
        "l" => "lines",
        "a" => "arrows",
        "o" => "overlays",
        "u" => "underlays",
        _ => key,
    }
}
