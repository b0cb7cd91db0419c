//! sudoku.coach's code: JSON, compressed by zlib, in base 32.

use base32::Alphabet;
use miniz_oxide::inflate::{self, TINFLStatus};
use serde_json::Value;

use crate::format::content::ReadItem;
use crate::format::error::{Feature, ParseError, Parsed, Part, Warning};
use crate::format::json::cells::values;
use crate::format::json::{rules, tree};
use crate::format::{builder, limit};
use crate::grid::Values;
use crate::puzzle::Progress;

pub(crate) const PREFIX: &str = "SCv7_32_";

/// `code` is what follows the prefix.
pub(crate) fn read(code: &str) -> Parsed<ReadItem> {
    let mut words = code.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let alphabet = Alphabet::Rfc4648HexLower { padding: false };
    let packed = words.next().and_then(|code| base32::decode(alphabet, code));
    let packed = packed.ok_or(ParseError::DamagedLink)?;
    let bytes = inflate::decompress_to_vec_zlib_with_limit(&packed, limit::LINK);
    let bytes = bytes.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ParseError::LinkTooLong,
        _ => ParseError::DamagedLink,
    })?;
    puzzle(&tree::parse(&String::from_utf8_lossy(&bytes))?)
}

pub(crate) fn puzzle(json: &Value) -> Parsed<ReadItem> {
    let size = builder::size(json["gridSize"].as_u64().unwrap_or(9) as usize)?;
    let known = ["givenDigits", "userDigits"];
    let is_other = |(key, _): &(&String, _)| !known.contains(&key.as_str());
    let others: Vec<_> = stated_entries(json).filter(is_other).collect();
    if let Some((key, value)) = others.iter().find(|(key, _)| key.starts_with("given")) {
        let names = rule_names(value).unwrap_or_else(|| vec![key.to_string()]);
        return Err(ParseError::Unreadable(Feature::CoachRules(names)));
    }
    rules::refuse_rule_keys(others.iter().copied())?;

    let digits = |key| match json[key].as_str() {
        Some(text) => values(size, Part::Key(key), text),
        None => Ok(Values::default()),
    };
    let givens = digits("givenDigits")?;
    let progress = Progress {
        placed: builder::placed(&givens, &digits("userDigits")?)?,
        ..Progress::default()
    };
    let puzzle = builder::classic(size, givens)?.with_progress(progress);
    let marks = others.iter().filter(|(key, _)| key.starts_with("user"));
    let marks: Vec<_> = marks.map(|(key, _)| key.to_string()).collect();
    let warning = (!marks.is_empty()).then_some(Warning::MarksLeftOut(marks));
    Ok(ReadItem::new(puzzle, warning))
}

fn stated_entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    tree::entries(object).filter(|(_, value)| is_stated(value))
}

/// Does the value say anything? sudoku.coach also writes unused keys, as empty lists or strings of zeros.
fn is_stated(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains(|symbol| !matches!(symbol, '0' | '-')),
        Value::Object(keys) => keys.values().any(is_stated),
        Value::Number(_) => *value != 0,
        _ => tree::is_set(value),
    }
}

/// Rules are the keys of an object, or a list of names or of objects with a `type`.
fn rule_names(rules: &Value) -> Option<Vec<String>> {
    let keys = stated_entries(rules).map(|(key, _)| key.as_str());
    let listed = tree::list(rules)
        .iter()
        .filter_map(|rule| rule.as_str().or(rule["type"].as_str()));
    let mut names: Vec<_> = keys.chain(listed).map(str::to_owned).collect();
    names.dedup();
    (!names.is_empty()).then_some(names)
}
