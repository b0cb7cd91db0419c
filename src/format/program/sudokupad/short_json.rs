//! SudokuPad's shortened JSON, which has bare keys, single quotes, and nothing at all for an empty object.

use serde_json::{Map, Value};

use crate::format::limit;

pub(super) fn parse(text: &str) -> Option<Value> {
    Parser { rest: text }.value(0)
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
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
        "wp" => "wayPoints",
        "ct" => "center",
        "w" => "width",
        "h" => "height",
        "th" => "thickness",
        "r" => "rounded",
        "c" => "color",
        "c1" => "borderColor",
        "c2" => "backgroundColor",
        "te" => "text",
        "fs" => "fontSize",
        _ => key,
    }
}
