//! Parses JSON of any shape into a tree of values, and has helpers to look through it.

use serde_json::Value;

use crate::format::error::{ParseError, Parsed};
use crate::format::limit;

pub(crate) fn parse(text: &str) -> Parsed<Value> {
    if text.matches([',', '[']).count() > limit::VALUES {
        return Err(ParseError::TooManyValues);
    }
    // Python prints its lists with single quotes.
    let text = if text.contains('"') {
        text.into()
    } else {
        text.replace('\'', "\"").replace("None", "null")
    };
    serde_json::from_str(text.trim_end()).map_err(|error| {
        // The reader adds the line of the whole input, in place of the position within `text`.
        let position = format!(" at line {} column {}", error.line(), error.column());
        ParseError::DamagedJson {
            line: error.line(),
            reason: error.to_string().replace(&position, ""),
        }
    })
}

/// Is the value `true`, or a list or an object that is not empty?
pub(crate) fn is_set(value: &Value) -> bool {
    *value == true || !list(value).is_empty() || entries(value).next().is_some()
}

/// The keys of an object, with their values. Any other value has none.
pub(crate) fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// The keys of an object that are set and are not among the `known`.
pub(crate) fn other_keys<'a>(
    object: &'a Value,
    known: &'a [&str],
) -> impl Iterator<Item = &'a str> {
    entries(object)
        .filter(|(key, value)| is_set(value) && !known.contains(&key.as_str()))
        .map(|(key, _)| key.as_str())
}

/// The items of a list. Any other value has none.
pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
