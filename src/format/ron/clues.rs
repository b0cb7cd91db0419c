//! Clues as RON writes them: `(kind: "thermo", cells: "r1c1-r1c4 r2c4")`.

use serde::{Deserialize, Serialize};

use super::fields::{AsText, TextForm};
use crate::format::builder;
use crate::format::error::{Feature, ParseError, Parsed};
use crate::grid::{Cell, Digit};
use crate::rules::{Clue, ClueKind, ClueShape};
use crate::text::{self, Text};

/// A straight run of at least this many cells is written as its two ends.
const SHORTEST_RUN: usize = 4;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Clue", deny_unknown_fields)]
pub(crate) struct WrittenClue {
    kind: KindName,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sum: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    circle: Option<AsText<Vec<Cell>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digits: Option<AsText<Vec<Digit>>>,
    cells: AsText<Vec<Cell>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    twins: Option<AsText<Vec<Cell>>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    from_drawing: bool,
}

impl WrittenClue {
    pub fn new(clue: &Clue) -> Self {
        let shape = clue.kind.shape();
        // A clone that is being entered may have a cell without a twin.
        let has_twins = shape == ClueShape::Twins && clue.cells.len() > 1;
        let [cells, twins] = clue.sides();
        Self {
            kind: KindName(clue.kind),
            sum: clue.number.filter(|_| shape.is_outside()),
            value: (shape == ClueShape::NumberedEdge).then(|| clue.number.unwrap_or_default()),
            digits: (!clue.digits.is_empty()).then(|| AsText(clue.digits.clone())),
            circle: (!clue.circle.is_empty()).then(|| AsText(clue.circle.clone())),
            cells: AsText(if has_twins { cells } else { clue.cells.clone() }),
            twins: has_twins.then_some(AsText(twins)),
            from_drawing: clue.is_from_drawing,
        }
    }

    pub fn clue(&self) -> Parsed<Clue> {
        let mut clue = Clue {
            kind: self.kind.0,
            number: self.sum,
            digits: self.digits.clone().map_or(Vec::new(), |digits| digits.0),
            circle: self.circle.clone().map_or(Vec::new(), |circle| circle.0),
            cells: self.cells.0.clone(),
            is_from_drawing: self.from_drawing,
        };
        if clue.kind.shape() == ClueShape::Twins && (self.twins.is_some() || clue.cells.len() > 1) {
            let twins = self.twins.clone().map_or(Vec::new(), |twins| twins.0);
            clue.cells = builder::twins(clue.cells, twins)?;
        }
        // A dot that is being entered has 0 until its number is typed.
        let mut clue = self.value.into_iter().fold(clue, builder::numbered);
        clue.number.take_if(|_| self.value == Some(0));
        Ok(clue)
    }
}

impl TextForm for Vec<Digit> {
    fn example() -> Text {
        tr!("field-clue-digits")
    }

    fn written(&self) -> String {
        text::join(self, "")
    }

    fn read(text: &str) -> Option<Self> {
        text.chars().map(Digit::from_char).collect()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
struct KindName(ClueKind);

impl TryFrom<String> for KindName {
    type Error = ParseError;

    fn try_from(id: String) -> Parsed<Self> {
        let kind = ClueKind::by_id(&id).map(Self);
        kind.ok_or_else(|| ParseError::Unsupported(Feature::Rule(id.clone())))
    }
}

impl From<KindName> for &str {
    fn from(name: KindName) -> Self {
        name.0.id()
    }
}

impl TextForm for Vec<Cell> {
    fn example() -> Text {
        tr!("field-path")
    }

    fn written(&self) -> String {
        let mut parts = Vec::new();
        let mut rest = &self[..];
        while let [first, ..] = *rest {
            let is_run =
                |&count: &usize| run(first, rest[count - 1]).as_deref() == Some(&rest[..count]);
            let count = (SHORTEST_RUN..=rest.len()).take_while(is_run).last();
            parts.push(match count {
                Some(count) => format!("{first}-{}", rest[count - 1]),
                None => first.to_string(),
            });
            rest = &rest[count.unwrap_or(1)..];
        }
        text::join(parts, " ")
    }

    fn read(text: &str) -> Option<Self> {
        let mut cells = Vec::new();
        for part in text.replace(',', " ").split_whitespace() {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            cells.extend(run(Cell::parse(first)?, Cell::parse(last)?)?);
        }
        Some(cells)
    }
}

/// The cells from one to another, if they share a row, a column or a diagonal.
fn run(first: Cell, last: Cell) -> Option<Vec<Cell>> {
    let (down, right) = first.stride_to(last);
    if down != 0 && right != 0 && down.abs() != right.abs() {
        return None;
    }
    (0..=down.abs().max(right.abs()))
        .map(|n| first.offset(n * down.signum(), n * right.signum()))
        .collect()
}
