//! The keys of Ninefold's JSON that state rules other than cages: `size`, `regions`, `rules`, `clues` and `drawings`.
//!
//! Other programs use the same keys for the number of givens or for prose. Such values state no rule, and are ignored.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::cells::cell;
use super::grid::as_digit;
use super::tree::{entries, is_set, list};
use crate::format::builder;
use crate::format::drawing::WrittenDrawing;
use crate::format::error::{ClueError, Feature, ParseError, Parsed};
use crate::format::text::rule_words::names_rule;
use crate::grid::{Cell, Cells, Digit, Size};
use crate::rules::{Clue, ClueKind, ClueShape, Setup};

pub(crate) type Keys = BTreeMap<String, Value>;

/// Reads the rules among a puzzle's `keys`, and refuses any other key that looks like a rule.
pub(crate) fn read(mut keys: Keys, givens: &str) -> Parsed<Setup> {
    let mut take = |key: &str| keys.remove(key).unwrap_or_default();
    let size = size(&take("size"), givens)?;
    let mut setup = Setup {
        size,
        jigsaw: jigsaw(size, &take("regions"))?,
        ..Setup::default()
    };
    for (index, value) in items(&take("clues"), "clues")?.iter().enumerate() {
        setup.clues.push(clue(size, index, value)?);
    }
    for (value, number) in items(&take("drawings"), "drawings")?.iter().zip(1..) {
        let written = WrittenDrawing::deserialize(value);
        let written = written.map_err(|error| ClueError::Drawing(number, error.to_string()))?;
        setup.drawings.push(written.drawing());
    }
    let rules = take("rules");
    setup.add_rule(rules.as_str().unwrap_or_default());
    for name in items(&rules, "rules")? {
        builder::add_rule(&mut setup, name.as_str().unwrap_or(&name.to_string()))?;
    }
    refuse_rule_keys(&keys)?;
    Ok(setup)
}

/// Refuses a key that seems to state a rule, at any depth.
pub(crate) fn refuse_rule_keys<'a>(
    keys: impl IntoIterator<Item = (&'a String, &'a Value)>,
) -> Parsed<()> {
    for (key, value) in keys {
        let is_kind = matches!(key.as_str(), "variant" | "type" | "kind");
        if let Some(kind) = value.as_str().filter(|kind| is_kind && names_rule(kind)) {
            return Err(ParseError::Unreadable(Feature::Variant(kind.into())));
        }
        if is_set(value) && names_rule(key) {
            return Err(ParseError::Unreadable(Feature::Rule(key.clone())));
        }
        refuse_rule_keys(entries(value))?;
    }
    Ok(())
}

fn size(value: &Value, givens: &str) -> Parsed<Size> {
    let side = value.as_u64();
    let stated = side.and_then(|side| Size::from_side(side.try_into().ok()?));
    // Other programs give the number of cells or the side of a box as `size`, so the givens are counted too.
    let fits_givens = |size: &Size| size.cell_count() == givens.len();
    let counted = Size::ALL.into_iter().find(fits_givens);
    match (stated.or(counted), side) {
        (Some(size), _) => Ok(size),
        (None, Some(side)) => Err(ParseError::Unsupported(Feature::GridSize(side as usize))),
        (None, None) => Ok(Size::Nine),
    }
}

fn jigsaw(size: Size, value: &Value) -> Parsed<Option<Vec<Cells>>> {
    let text = value.as_str().unwrap_or_default();
    if text.is_empty() && !is_set(value) {
        return Ok(None);
    }
    if text.chars().count() != size.cell_count() {
        return Err(ClueError::RegionsLength(size).into());
    }
    let mut regions = vec![Cells::NONE; size.side()];
    for (cell, symbol) in size.cells().iter().zip(text.chars()) {
        let region = Digit::from_char(symbol).and_then(|number| regions.get_mut(number.index()));
        let region = region.ok_or(ClueError::RegionNumber { symbol, cell, size })?;
        region.insert(cell);
    }
    Ok(Some(regions))
}

/// The items of the list under `key`. A value that is not set has none.
fn items<'a>(value: &'a Value, key: &str) -> Parsed<&'a [Value]> {
    if is_set(value) && !value.is_array() {
        return Err(ClueError::NotAList(key.into()).into());
    }
    Ok(list(value))
}

fn clue(size: Size, index: usize, value: &Value) -> Parsed<Clue> {
    let id = value["kind"].as_str().ok_or(ClueError::NoKind(index))?;
    let kind =
        ClueKind::by_id(id).ok_or_else(|| ParseError::Unsupported(Feature::Rule(id.into())))?;
    let path = |key: &'static str| -> Parsed<Vec<Cell>> {
        let listed = Vec::<usize>::deserialize(&value[key])
            .map_err(|_| ClueError::NoCellIndices(index, key))?;
        listed.into_iter().map(|index| cell(size, index)).collect()
    };
    let mut clue = Clue::new(kind, path("cells")?);
    clue.is_from_drawing = value["from_drawing"] == true;
    let number = |key| u8::deserialize(&value[key]).map_err(|_| ClueError::NoNumber(index, key));
    match kind.shape() {
        ClueShape::Arrow => clue.circle = path("circle")?,
        ClueShape::Twins => clue.cells = builder::twins(clue.cells, path("twins")?)?,
        ClueShape::Corner => {
            let digit = |item| as_digit(size, item).ok_or(ClueError::NoDigits(index));
            clue.digits = list(&value["digits"])
                .iter()
                .map(digit)
                .collect::<Result<_, _>>()?;
        }
        ClueShape::Ray | ClueShape::Lane => clue.number = Some(number("sum")?),
        _ if !value["value"].is_null() => clue = builder::numbered(clue, number("value")?),
        _ => {}
    }
    Ok(clue)
}

pub(crate) fn write_clue(size: Size, clue: &Clue) -> Value {
    let indices = |cells: &[Cell]| Value::from_iter(cells.iter().map(|&cell| size.index_of(cell)));
    let mut value = json!({"kind": clue.kind.id(), "cells": indices(&clue.cells)});
    if !clue.circle.is_empty() {
        value["circle"] = indices(&clue.circle);
    }
    match clue.kind.shape() {
        ClueShape::Twins => {
            [value["cells"], value["twins"]] = clue.sides().map(|side| indices(&side))
        }
        ClueShape::Corner => {
            value["digits"] = clue.digits.iter().map(|digit| digit.value()).collect()
        }
        ClueShape::NumberedEdge => value["value"] = clue.number.into(),
        ClueShape::Ray | ClueShape::Lane => value["sum"] = clue.number.into(),
        _ => {}
    }
    if clue.is_from_drawing {
        value["from_drawing"] = true.into();
    }
    value
}

/// A classic or a killer gets none of these keys.
pub(crate) fn write(setup: &Setup) -> Keys {
    let size = setup.size;
    let mut keys = Keys::new();
    if size != Size::Nine {
        keys.insert("size".into(), size.side().into());
    }
    if setup.jigsaw.is_some() {
        let numbers = builder::region_numbers(setup);
        keys.insert("regions".into(), size.spell(&numbers).into());
    }
    if !setup.rule_ids().is_empty() {
        keys.insert("rules".into(), setup.rule_ids().into());
    }
    if !setup.clues.is_empty() {
        let clues = setup.clues.iter().map(|clue| write_clue(size, clue));
        keys.insert("clues".into(), clues.collect());
    }
    if !setup.drawings.is_empty() {
        let written = Vec::from_iter(setup.drawings.iter().map(WrittenDrawing::new));
        keys.insert("drawings".into(), json!(written));
    }
    keys
}
