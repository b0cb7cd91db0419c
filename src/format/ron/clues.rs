//! Clues as RON writes them: `(kind: "thermo", cells: "r1c1-r1c4 r2c4")`.

use serde::{Deserialize, Serialize};

use super::fields::{AsText, TextForm};
use crate::format::error::{Feature, ParseError, Parsed};
use crate::grid::{Cell, words};
use crate::rules::{Clue, ClueKind};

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
    cells: AsText<Vec<Cell>>,
}

impl WrittenClue {
    pub fn new(clue: &Clue) -> Self {
        Self {
            kind: KindName(clue.kind),
            sum: clue.sum,
            circle: (!clue.circle.is_empty()).then(|| AsText(clue.circle.clone())),
            cells: AsText(clue.cells.clone()),
        }
    }

    pub fn clue(&self) -> Clue {
        Clue {
            kind: self.kind.0,
            sum: self.sum,
            circle: self.circle.clone().map_or(Vec::new(), |circle| circle.0),
            cells: self.cells.0.clone(),
        }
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
    const EXAMPLE: &str = "a list of cells or straight runs such as \"r1c1-r1c4 r2c4\"";

    fn to_text(&self) -> String {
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
        words::join(parts, " ")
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
