//! Tells JSON's shapes apart: Ninefold's object, f-puzzles, SudokuPad, ipuz, and boards under any key.

use serde_json::{Map, Value};

use super::PuzzleJson;
use super::{rules, tree};
use crate::format::content::{Content, ReadItem};
use crate::format::error::{ParseError, Parsed, Part, ReadError, Warning};
use crate::format::grid::{line, region_map, rows, small_line};
use crate::format::program::unsupported;
use crate::format::program::{coach, fpuzzles, ipuz, sudokupad};
use crate::format::{answer, limit};

use crate::puzzle::Puzzle;

/// Where other programs keep the board, the likeliest first.
const BOARD_KEYS: [&str; 4] = ["puzzle", "rows", "board", "grid"];

/// Where JSON starts on this line, perhaps after `board =`.
pub(crate) fn start(text: &str) -> Option<usize> {
    let at = text.find(['[', '{'])?;
    let before = text[..at].trim();
    let inside = text[at + 1..].trim();
    let opens = inside.is_empty()
        || inside.starts_with(['"', '\'', '[', '{', '}', ']'])
        || inside.starts_with(|c: char| c.is_ascii_digit());
    // A lone row such as `[5, 3, 0, …],` belongs to a grid of such rows.
    let is_one_row = before.is_empty()
        && !inside.contains(['[', '{'])
        && (1..=16).contains(&inside.matches(',').count())
        && rows::starts(text);
    let is_flat = inside.starts_with(|c: char| c.is_ascii_digit())
        && inside.matches(',').count() < line::SHORTEST_DAMAGED;
    let is_row_of_cells = is_one_row
        && inside
            .split(',')
            .all(|field| field.trim_matches([' ', '"', '\'', ']', '}', ';']).len() <= 1);
    // An object with keys is JSON after any text that is too short to be a puzzle itself.
    let is_object = before.len() < line::SHORTEST_DAMAGED
        && text[at..].starts_with('{')
        && inside.starts_with('"')
        && inside.contains("\":");
    let stands_alone = before.is_empty() || before.ends_with('=') || before == "ipuz(";
    (is_object || (opens && !is_flat && !is_row_of_cells && stands_alone)).then_some(at)
}

/// `None` unless `text` is one object in our own shape. Large collections are, and need not become a tree first.
pub(crate) fn read_own(text: &str) -> Option<Parsed<ReadItem>> {
    if text.len() >= limit::VALUES || !text.ends_with('}') || !text.contains("\"givens\"") {
        return None;
    }
    let json: PuzzleJson = serde_json::from_str(text).ok()?;
    Some(Puzzle::try_from(json).map(ReadItem::from))
}

pub(crate) fn read(text: &str, line: usize) -> Result<Vec<Parsed<ReadItem>>, ReadError> {
    if let Some(puzzle) = read_own(text) {
        return Ok(vec![puzzle]);
    }
    let value = tree::parse(text).map_err(|error| match error {
        ParseError::DamagedJson { line: within, .. } => error.at(line + within.saturating_sub(1)),
        _ => error.at(line),
    })?;
    Ok(entries(&value, line))
}

/// At least one entry.
fn entries(value: &Value, line: usize) -> Vec<Parsed<ReadItem>> {
    match value {
        Value::Array(items) if is_collection(value) => {
            items.iter().flat_map(|item| entries(item, line)).collect()
        }
        Value::Object(keys) if keys.get("givens").is_some_and(Value::is_string) => {
            vec![own(keys.clone()).map(ReadItem::from)]
        }
        Value::Object(keys)
            if keys.contains_key("formatVersion") && value["puzzle"].is_object() =>
        {
            vec![Err(ParseError::OtherProgram(unsupported::SUDOKU_MAKER))]
        }
        Value::Object(keys) if keys.contains_key("givenDigits") => vec![coach::puzzle(value)],
        Value::Object(_) if ipuz::is_ipuz(value) => vec![ipuz::puzzle(value)],
        Value::Object(_) if value["grid"][0][0].is_object() => vec![fpuzzles::puzzle(value)],
        Value::Object(_) if value["cells"][0][0].is_object() => vec![sudokupad::puzzle(value)],
        Value::Object(keys) => foreign(keys, line).unwrap_or_else(|cause| vec![Err(cause)]),
        _ => vec![board(value, line).map(ReadItem::from)],
    }
}

fn is_collection(value: &Value) -> bool {
    let first = &value[0];
    first.is_object()
        || first[0].is_array()
        || tree::list(first).len() == 81
        || first[0].as_str().is_some_and(|row| row.len() > 3)
        || first
            .as_str()
            .is_some_and(|text| text.len() >= line::SHORTEST_DAMAGED)
}

fn own(keys: Map<String, Value>) -> Parsed {
    let json: PuzzleJson = serde_json::from_value(keys.into())
        .map_err(|error| ParseError::NotOwnJson(error.to_string()))?;
    Puzzle::try_from(json)
}

/// Another program's object. Its board is told by its shape, and its other keys are read as ours would be.
fn foreign(keys: &Map<String, Value>, line: usize) -> Parsed<Vec<Parsed<ReadItem>>> {
    let grid = |value: &Value| board(value, line).ok()?.into_puzzle().ok();
    let is_board = |value: &Value| match value {
        Value::String(text) => {
            !line::read(&text.replace('\n', " ")).is_empty() || grid(value).is_some()
        }
        _ => !is_collection(value) && board(value, line).is_ok(),
    };
    let named = BOARD_KEYS
        .into_iter()
        .filter(|&key| keys.get(key).is_some_and(|value| !value.is_number()));
    let shaped = keys
        .keys()
        .map(String::as_str)
        .filter(|&key| is_board(&keys[key]));
    let mut places: Vec<_> = named.chain(shaped).collect();
    // Of several boards, the one with the fewest digits is the puzzle.
    places
        .sort_by_key(|&key| grid(&keys[key]).map_or(usize::MAX, |grid| grid.givens.filled().len()));
    let Some(&key) = places
        .first()
        .filter(|&&key| !keys[key].is_object() && !is_collection(&keys[key]))
    else {
        return nested(keys, line);
    };

    let puzzle = match board(&keys[key], line)? {
        Content::Puzzle(puzzle) if puzzle.sukaku.is_none() => puzzle,
        other => return Ok(vec![Ok(other.into())]),
    };
    let size = puzzle.rules().size();
    let mut beside = Vec::new();
    let mut rest = keys.clone();
    rest.retain(|name, value| {
        let is_read = |grid: &Puzzle| {
            let is_wrong = name != "values" && answer::is_wrong_start(grid, &puzzle);
            is_wrong || answer::is_full(grid) || region_map::is_map(grid)
        };
        let other = grid(value).filter(|grid| grid.rules().size() == size && is_read(grid));
        let is_kept = other.is_none() && name != key && !(name == "notes" && value.is_string());
        beside.extend(other.filter(|other| *other != puzzle));
        is_kept
    });
    let unread = rest.iter().filter(|(name, value)| {
        (is_board(value) || !tree::list(value).is_empty())
            && !PuzzleJson::LISTS.contains(&name.as_str())
    });
    let unread: Vec<_> = unread.map(|(name, _)| name.clone()).collect();
    rest.insert("givens".into(), size.spell(&puzzle.givens).into());
    beside.insert(0, own(rest)?);
    let (puzzles, wrong) = answer::sort_out(beside)?;
    let mut readings: Vec<_> = puzzles
        .into_iter()
        .map(ReadItem::from)
        .chain(wrong)
        .collect();
    readings[0].warning = (!unread.is_empty()).then(|| Warning::KeysLeftOut {
        read: key.into(),
        unread,
    });
    Ok(readings.into_iter().map(Ok).collect())
}

/// The puzzles of an object that only wraps them.
fn nested(keys: &Map<String, Value>, line: usize) -> Parsed<Vec<Parsed<ReadItem>>> {
    if keys.contains_key("cages") {
        return Err(ParseError::CagesWithoutGivens);
    }
    let mut found = Vec::new();
    let mut fault = None;
    for (key, value) in keys {
        let is_wrapper = value.is_object() || is_collection(value);
        let inner = if is_wrapper {
            entries(value, line)
        } else {
            Vec::new()
        };
        if inner.iter().any(Result::is_ok) {
            found.extend(inner);
            continue;
        }
        rules::refuse_rule_keys([(key, value)])?;
        if tree::is_set(value) && (key == "rules" || key.to_lowercase().contains("cage")) {
            return Err(ParseError::KeyWithoutBoard(key.clone()));
        }
        fault = fault.or(inner
            .into_iter()
            .find_map(Result::err)
            .filter(|cause| *cause != ParseError::NoBoard));
    }
    if found.is_empty() {
        return Err(fault.unwrap_or(ParseError::NoBoard));
    }
    found.extend(fault.map(Err));
    Ok(found)
}

fn board(value: &Value, line: usize) -> Parsed<Content> {
    match value {
        Value::String(text) => {
            let text = text.replace(['\n', '\r'], " ");
            let small = small_line::read(&text).into_iter().map(Ok);
            let grids = line::read(&text).into_iter().chain(small);
            // A puzzle comes before a solution, and either before a fault.
            let best = grids.min_by_key(|grid| {
                grid.as_ref()
                    .map_or(2, |grid| u8::from(answer::is_full(grid)))
            });
            best.unwrap_or_else(|| Err(ParseError::StringIsNoPuzzle))
                .map(Content::Puzzle)
        }
        Value::Array(items) => {
            let rows: Vec<_> = match items.len() {
                81 => items.chunks(9).map(cells).collect::<Parsed<_>>()?,
                count @ (16 | 36) if items[0].is_number() => items
                    .chunks(count.isqrt())
                    .map(cells)
                    .collect::<Parsed<_>>()?,
                4 | 9 | 16 => items.iter().map(row).collect::<Parsed<_>>()?,
                6 if row(&items[0]).is_ok_and(|row| row.len() == 6) => {
                    items.iter().map(row).collect::<Parsed<_>>()?
                }
                count if value[0].is_number() => {
                    return Err(ParseError::CellCount(Part::Grid, count, 81));
                }
                count => {
                    return Err(ParseError::RowCount(Part::Grid, count, 9));
                }
            };
            rows::board(&rows)
                .map(|board| Content::from_board(board, line))
                .map_err(|(_, cause)| cause)
        }
        other => Err(ParseError::ValueIsNoPuzzle(other.clone())),
    }
}

fn row(value: &Value) -> Parsed<Vec<char>> {
    match value {
        Value::String(text) if matches!(text.len(), 4 | 6 | 9 | 16) => {
            Ok(text.replace(' ', ".").chars().collect())
        }
        Value::String(text) => Ok(text
            .chars()
            .filter(|symbol| !" |,".contains(*symbol))
            .collect()),
        Value::Array(items) => cells(items),
        other => Err(ParseError::ValueIsNoRow(other.clone())),
    }
}

fn cells(items: &[Value]) -> Parsed<Vec<char>> {
    let symbol = |value: &Value| match value {
        Value::Null => Some('.'),
        // Beside a 0, the digits may count from 0.
        _ if (*value == -1 || *value == "-1") && !items.contains(&0.into()) => Some('.'),
        Value::Number(number) => char::from_digit(number.as_u64()?.try_into().ok()?, 17),
        Value::String(text) if text.trim().is_empty() => Some('.'),
        Value::String(text) => text.trim().parse().ok(),
        _ => None,
    };
    items
        .iter()
        .map(|item| symbol(item).ok_or_else(|| ParseError::ValueIsNoCell(item.clone())))
        .collect()
}
