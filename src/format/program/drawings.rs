//! What the readers of f-puzzles' and SudokuPad's drawings share.

use serde_json::Value;

use crate::format::drawing::{ColorName, rounded};
use crate::format::error::{Feature, ParseError, Parsed};
use crate::format::json::tree::{entries, is_set};
use crate::grid::Cells;
use crate::rules::{DrawingKind, Rgb, SetterDrawing, Spot};
use crate::text;

/// In cells.
pub(super) const THIN_LINE: f32 = 0.03;
pub(super) const CAGE_TEXT: f32 = 0.25;

/// A number, to a hundredth.
pub(super) fn measure(value: &Value) -> Option<f32> {
    let number = value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())?;
    number.is_finite().then(|| rounded(number) as f32)
}

pub(super) fn scaled(length: f32, factor: f32) -> f32 {
    rounded(length * factor) as f32
}

pub(super) fn angle(value: &Value) -> f32 {
    measure(value).unwrap_or_default() % 360.0
}

/// The text of a string or a number.
pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text::plain(text),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// `None` for no color, or one that cannot be seen. SudokuPad's short form leaves out the `#`, and has `#F` for white.
pub(super) fn color(value: &Value) -> Option<Rgb> {
    let name = match text(value) {
        name if name == "#0" || name == "#F" => name.clone() + &name[1..].repeat(2),
        name if value.is_number() => format!("{name:0>6}"),
        name => name,
    };
    let is_visible = csscolorparser::parse(&name).is_ok_and(|color| color.a > 0.0);
    ColorName::try_from(name)
        .ok()
        .filter(|_| is_visible)
        .map(|name| name.0)
}

/// Nothing for an empty text.
pub(super) fn written(
    text: String,
    at: Spot,
    height: f32,
    color: Option<Rgb>,
) -> Option<SetterDrawing> {
    (!text.is_empty()).then(|| SetterDrawing {
        text,
        height,
        color: color.or(Some(Rgb::BLACK)),
        ..SetterDrawing::new(DrawingKind::Text, [at])
    })
}

pub(super) fn cage(cells: Cells, label: &Value, color: Option<Rgb>) -> SetterDrawing {
    SetterDrawing {
        text: text(label),
        height: CAGE_TEXT,
        color: color.or(Some(Rgb::BLACK)),
        ..SetterDrawing::new(DrawingKind::Cage, cells.iter().map(SetterDrawing::spot_of))
    }
}

/// Adds cells to the shading of this color.
pub(super) fn shade(drawings: &mut Vec<SetterDrawing>, cells: Cells, fill: Rgb) {
    let spots = cells.iter().map(SetterDrawing::spot_of);
    let is_alike = |it: &&mut SetterDrawing| it.kind == DrawingKind::Shade && it.fill == Some(fill);
    match drawings.iter_mut().find(is_alike) {
        _ if cells.is_empty() || fill == Rgb::WHITE => {}
        Some(shading) => {
            let new = Vec::from_iter(spots.filter(|spot| !shading.points.contains(spot)));
            shading.points.extend(new);
        }
        None => drawings.push(SetterDrawing {
            fill: Some(fill),
            ..SetterDrawing::new(DrawingKind::Shade, spots)
        }),
    }
}

/// Fog hides the clues until digits are placed, so showing all of them would spoil the puzzle.
pub(super) fn refuse_fog(json: &Value) -> Parsed<()> {
    let is_fog =
        |(key, value): (&String, &Value)| key.to_lowercase().contains("fog") && is_set(value);
    let is_lamp = |cage: &Value| {
        matches!(
            text(&cage["value"]).to_uppercase().as_str(),
            "FOW" | "FOGLIGHT"
        )
    };
    let mut cages = ["cage", "cages", "killercage"]
        .into_iter()
        .filter_map(|key| json[key].as_array())
        .flatten();
    if entries(json).any(is_fog) || cages.any(is_lamp) {
        return Err(ParseError::Unsupported(Feature::Fog));
    }
    Ok(())
}

/// A line for the rules text about the rules that a link names and Ninefold does not know.
pub(super) fn with_unknown_rules(rules_text: Option<&str>, names: &[String]) -> String {
    let note = |name| format!("The link also uses `{name}`, which Ninefold does not know.");
    text::join(
        rules_text
            .map(str::to_owned)
            .into_iter()
            .chain(names.iter().map(note)),
        "\n",
    )
}
