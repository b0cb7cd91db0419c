//! Detects which program a JSON value comes from: Ninefold, f-puzzles, SudokuPad, sudoku.coach, ipuz, or an unknown one
//! that keeps a board under some key.

use serde_json::{Map, Value};

use super::{PuzzleJson, rules, tree};
use crate::format::content::{Content, ReadItem};
use crate::format::error::{ParseError, Parsed, Part, ReadError, Warning};
use crate::format::grid::raw::RawGrid;
use crate::format::grid::{line, region_map, rows, small_line};
use crate::format::program::{coach, fpuzzles, ipuz, sudokupad, unsupported};
use crate::format::{answer, limit};
use crate::puzzle::Puzzle;

/// Where other programs keep the board, the likeliest first.
const BOARD_KEYS: [&str; 4] = ["puzzle", "rows", "board", "grid"];

/// Where JSON starts on this line, perhaps after `board =`.
pub(crate) fn start(text: &str) -> Option<usize> {
    let at = text.find(['[', '{'])?;
    let before = text[..at].trim();
    let inside = text[at + 1..].trim();
    let commas = || inside.matches(',').count();
    let is_long_list =
        inside.starts_with(|c: char| c.is_ascii_digit()) && commas() >= line::SHORTEST_DAMAGED;
    let opens = inside.is_empty() || inside.starts_with(['"', '\'', '[', '{', '}', ']']);
    // A lone row such as `[5, 3, 0, …],` belongs to a grid of such rows.
    let is_cell = |field: &str| field.trim_matches([' ', '"', '\'', ']', '}', ';']).len() <= 1;
    let is_one_row = before.is_empty()
        && !inside.contains(['[', '{'])
        && (1..=16).contains(&commas())
        && rows::starts(text)
        && inside.split(',').all(is_cell);
    // An object with keys counts as JSON after any text, unless that text is long enough to be a puzzle itself.
    let is_object = before.len() < line::SHORTEST_DAMAGED
        && text[at..].starts_with('{')
        && inside.starts_with('"')
        && inside.contains("\":");
    let stands_alone = before.is_empty() || before.ends_with('=') || before == "ipuz(";
    (is_object || ((opens || is_long_list) && !is_one_row && stands_alone)).then_some(at)
}

/// Reads `text` if it is one object in Ninefold's own shape. This is the fast path for large collections, since it
/// builds no tree of values.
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

/// The puzzles and errors in a value. There is at least one.
fn entries(value: &Value, line: usize) -> Vec<Parsed<ReadItem>> {
    match value {
        Value::Array(items) if is_collection(value) => {
            items.iter().flat_map(|item| entries(item, line)).collect()
        }
        Value::Object(keys) if keys.get("givens").is_some_and(Value::is_string) => {
            vec![read_own_object(keys.clone()).map(ReadItem::from)]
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
        Value::Object(keys) => {
            read_foreign_object(keys, line).unwrap_or_else(|error| vec![Err(error)])
        }
        _ => vec![board(value, line).map(ReadItem::from)],
    }
}

fn is_collection(value: &Value) -> bool {
    let first = &value[0];
    first.is_object()
        || first[0].is_array()
        || tree::list(first).len() == 81
        || first[0].as_str().is_some_and(|row| row.len() > 3)
        || first.as_str().map_or(0, str::len) >= line::SHORTEST_DAMAGED
}

/// May the value hold puzzles, and not be a board itself?
fn is_wrapper(value: &Value) -> bool {
    value.is_object() || is_collection(value)
}

fn read_own_object(keys: Map<String, Value>) -> Parsed {
    let json: PuzzleJson = serde_json::from_value(keys.into())
        .map_err(|error| ParseError::NotOwnJson(error.to_string()))?;
    Puzzle::try_from(json)
}

/// Reads the object of an unknown program. Its board is recognized by its shape, and its other keys are read as
/// Ninefold's own would be.
fn read_foreign_object(keys: &Map<String, Value>, line: usize) -> Parsed<Vec<Parsed<ReadItem>>> {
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
    let mut board_keys: Vec<_> = named.chain(shaped).collect();
    // Of several boards, the one with the fewest digits is the puzzle.
    board_keys
        .sort_by_key(|&key| grid(&keys[key]).map_or(usize::MAX, |grid| grid.givens.filled().len()));
    let Some(&key) = board_keys.first().filter(|&&key| !is_wrapper(&keys[key])) else {
        return read_wrapper(keys, line);
    };

    let puzzle = match board(&keys[key], line)? {
        Content::Puzzle(puzzle) if puzzle.sukaku.is_none() => puzzle,
        other => return Ok(vec![Ok(other.into())]),
    };
    let size = puzzle.rules().size();
    let mut grids = Vec::new();
    let mut rest = keys.clone();
    rest.retain(|name, value| {
        let is_read = |grid: &Puzzle| {
            let is_wrong = name != "values" && answer::is_wrong_start(grid, &puzzle);
            is_wrong || answer::is_full(grid) || region_map::is_map(grid)
        };
        let other = grid(value).filter(|grid| grid.rules().size() == size && is_read(grid));
        let is_kept = other.is_none() && name != key && !(name == "notes" && value.is_string());
        grids.extend(other.filter(|other| *other != puzzle));
        is_kept
    });
    let unread = rest.iter().filter(|(name, value)| {
        (is_board(value) || !tree::list(value).is_empty())
            && !PuzzleJson::LISTS.contains(&name.as_str())
    });
    let unread: Vec<_> = unread.map(|(name, _)| name.clone()).collect();
    rest.insert("givens".into(), size.spell(&puzzle.givens).into());
    grids.insert(0, read_own_object(rest)?);
    let (puzzles, wrong) = answer::separate_answers(grids)?;
    let mut items: Vec<_> = puzzles.into_iter().map(ReadItem::from).collect();
    items.extend(wrong);
    items[0].warning = (!unread.is_empty()).then(|| Warning::KeysLeftOut {
        read: key.into(),
        unread,
    });
    Ok(items.into_iter().map(Ok).collect())
}

/// Reads the puzzles that are nested in an object with no board of its own.
fn read_wrapper(keys: &Map<String, Value>, line: usize) -> Parsed<Vec<Parsed<ReadItem>>> {
    if keys.contains_key("cages") {
        return Err(ParseError::CagesWithoutGivens);
    }
    let mut found = Vec::new();
    let mut error = None;
    for (key, value) in keys {
        let inner = if is_wrapper(value) {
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
        let first = inner.into_iter().find_map(Result::err);
        error = error.or(first.filter(|error| *error != ParseError::NoBoard));
    }
    if found.is_empty() {
        return Err(error.unwrap_or(ParseError::NoBoard));
    }
    found.extend(error.map(Err));
    Ok(found)
}

fn board(value: &Value, line: usize) -> Parsed<Content> {
    match value {
        Value::String(text) => {
            let text = text.replace(['\n', '\r'], " ");
            let small = small_line::read(&text).into_iter().map(Ok);
            let grids = line::read(&text).into_iter().chain(small);
            // Prefer a puzzle to a solution, and either to an error.
            let best =
                grids.min_by_key(|grid| (grid.is_err(), grid.as_ref().is_ok_and(answer::is_full)));
            best.unwrap_or_else(|| Err(ParseError::StringIsNoPuzzle))
                .map(Content::Puzzle)
        }
        Value::Array(items) => {
            let count = items.len();
            let is_flat = value[0].is_number();
            let rows: Parsed<Vec<_>> = match count {
                81 => items.chunks(9).map(cells).collect(),
                16 | 36 if is_flat => items.chunks(count.isqrt()).map(cells).collect(),
                4 | 9 | 16 => items.iter().map(row).collect(),
                6 if row(&items[0]).is_ok_and(|row| row.len() == 6) => {
                    items.iter().map(row).collect()
                }
                _ if is_flat => Err(ParseError::CellCount(Part::Grid, count, 81)),
                _ => Err(ParseError::RowCount(Part::Grid, count, 9)),
            };
            let board = RawGrid::from_rows(&rows?).map_err(|(_, error)| error)?;
            Ok(board
                .puzzle()
                .map_or(Content::Large(board, line), Content::Puzzle))
        }
        other => Err(ParseError::ValueIsNoPuzzle(other.clone())),
    }
}

fn row(value: &Value) -> Parsed<Vec<char>> {
    match value {
        Value::String(text) if matches!(text.len(), 4 | 6 | 9 | 16) => {
            Ok(text.replace(' ', ".").chars().collect())
        }
        Value::String(text) => Ok(text.replace([' ', '|', ','], "").chars().collect()),
        Value::Array(items) => cells(items),
        other => Err(ParseError::ValueIsNoRow(other.clone())),
    }
}

fn cells(items: &[Value]) -> Parsed<Vec<char>> {
    let symbol = |value: &Value| match value {
        Value::Null => Some('.'),
        // -1 is a blank, unless there is also a 0. The digits may then count from 0, and are not read.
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
