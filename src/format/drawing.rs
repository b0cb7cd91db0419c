//! A setter's drawing as RON and JSON write it: `(kind: "line", points: [(1, 1), (1, 3)], width: 0.25, color: "#cccccc")`.

use serde::de::value::StringDeserializer;
use serde::{Deserialize, Serialize};

use super::error::ClueError;
use crate::rules::{DrawingKind, Rgb, SetterDrawing};
use crate::text;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Drawing", deny_unknown_fields)]
pub(super) struct WrittenDrawing {
    kind: KindName,
    points: Vec<(f64, f64)>,
    #[serde(default, skip_serializing_if = "is_zero")]
    width: f64,
    #[serde(default, skip_serializing_if = "is_zero")]
    height: f64,
    #[serde(default, skip_serializing_if = "is_zero")]
    angle: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    color: Option<ColorName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fill: Option<ColorName>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
}

fn is_zero(number: &f64) -> bool {
    *number == 0.0
}

/// To a hundredth, which is finer than a pixel.
pub(super) fn rounded(number: impl Into<f64>) -> f64 {
    (number.into() * 100.0).round() / 100.0
}

impl WrittenDrawing {
    pub fn new(drawing: &SetterDrawing) -> Self {
        let point = |&(row, column): &(f32, f32)| (rounded(row), rounded(column));
        Self {
            kind: KindName(drawing.kind),
            points: drawing.points.iter().map(point).collect(),
            width: rounded(drawing.width),
            height: rounded(drawing.height),
            angle: rounded(drawing.angle),
            color: drawing.color.map(ColorName),
            fill: drawing.fill.map(ColorName),
            text: drawing.text.clone(),
        }
    }

    pub fn drawing(&self) -> SetterDrawing {
        let measure = |number: f64| rounded(number) as f32;
        let point = |&(row, column): &(f64, f64)| (measure(row), measure(column));
        SetterDrawing {
            kind: self.kind.0,
            points: self.points.iter().map(point).collect(),
            width: measure(self.width),
            height: measure(self.height),
            angle: measure(self.angle),
            color: self.color.map(|color| color.0),
            fill: self.fill.map(|color| color.0),
            text: text::plain(&self.text),
        }
    }
}

/// In quotes, as RON writes the kind of a clue.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct KindName(DrawingKind);

impl TryFrom<String> for KindName {
    type Error = serde::de::value::Error;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        DrawingKind::deserialize(StringDeserializer::new(name)).map(Self)
    }
}

impl From<KindName> for String {
    fn from(name: KindName) -> Self {
        format!("{:?}", name.0).to_lowercase()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct ColorName(pub Rgb);

impl TryFrom<String> for ColorName {
    type Error = ClueError;

    /// A color that is partly transparent is taken as it would look on white.
    fn try_from(name: String) -> Result<Self, Self::Error> {
        let color = csscolorparser::parse(&name)
            .map_err(|_| ClueError::NotAColor(text::plain(&name)))?
            .clamp();
        let on_white = |part: f32| (255.0 * (part * color.a + 1.0 - color.a)).round() as u8;
        let [red, green, blue] = [color.r, color.g, color.b].map(on_white);
        Ok(Self(Rgb(u32::from_be_bytes([0, red, green, blue]))))
    }
}

impl From<ColorName> for String {
    fn from(name: ColorName) -> Self {
        format!("#{:06x}", name.0.0)
    }
}
