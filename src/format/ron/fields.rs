//! Grids, cells, marks and sums as RON writes them. Each is checked while it is deserialized, so that an error gets the
//! right line.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::format::builder;
use crate::format::error::{ParseError, Parsed, Part};
use crate::format::grid::rows;
use crate::format::text::symbols;
use crate::grid::{Cell, Cells, Digit, Digits, Marks, Size, Values};
use crate::rules::{Combination, Sum};
use crate::text::{self, Text};

/// A value that RON holds as a short string.
pub(crate) trait TextForm: Sized {
    /// Completes the error message "… is not".
    fn example() -> Text;

    fn written(&self) -> String;

    fn read(text: &str) -> Option<Self>;
}

/// Serializes and deserializes a value as its string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AsText<T>(pub T);

impl<T: TextForm> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.written())
    }
}

impl<'de, T: TextForm> Deserialize<'de> for AsText<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        T::read(text.trim()).map(Self).ok_or_else(|| {
            D::Error::custom(tr!(
                "field-wrong",
                value = text::quoted(&text),
                example = T::example()
            ))
        })
    }
}

impl TextForm for Cell {
    fn example() -> Text {
        tr!("field-cell")
    }

    fn written(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::parse(text)
    }
}

impl TextForm for Cells {
    fn example() -> Text {
        tr!("field-cells")
    }

    fn written(&self) -> String {
        text::join(*self, " ")
    }

    fn read(text: &str) -> Option<Self> {
        Self::parse(text).filter(|cells| cells.len() == text.matches(['r', 'R']).count())
    }
}

impl TextForm for Digits {
    fn example() -> Text {
        tr!("field-digits")
    }

    fn written(&self) -> String {
        self.compact()
    }

    fn read(text: &str) -> Option<Self> {
        Self::parse(&text.replace([' ', ','], ""))
    }
}

impl TextForm for Sum {
    fn example() -> Text {
        tr!("field-sum")
    }

    fn written(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        let (terms, total) = text.split_once('=')?;
        let mut sum = Self::new(Cells::NONE, total.trim().parse::<i16>().ok()?.into());
        let terms = terms.replace(' ', "").replace('-', "+-");
        for term in terms.split('+').filter(|term| !term.is_empty()) {
            match term.strip_prefix('-') {
                Some(name) => sum.minus.insert(Cell::parse(name)?),
                None => sum.cells.insert(Cell::parse(term)?),
            }
        }
        Some(sum)
    }
}

impl TextForm for Combination {
    fn example() -> Text {
        tr!("field-combination")
    }

    fn written(&self) -> String {
        format!("{} in {}", self.digits.written(), self.cells.written())
    }

    fn read(text: &str) -> Option<Self> {
        let (digits, cells) = text.split_once("in")?;
        Some(Self {
            digits: Digits::read(digits)?,
            cells: Cells::read(cells)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Cage", deny_unknown_fields)]
pub(super) struct WrittenCage {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<u8>,
    pub cells: AsText<Cells>,
}

/// Marks as `{"r1c1": "129"}`, leaving out cells with none.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "CellMap", into = "CellMap")]
pub(crate) struct ByCell(pub Marks);

type CellMap = BTreeMap<AsText<Cell>, AsText<Digits>>;

impl From<CellMap> for ByCell {
    fn from(map: CellMap) -> Self {
        let digits = |cell| map.get(&AsText(cell)).map_or(Digits::NONE, |text| text.0);
        Self(Marks::from_fn(digits))
    }
}

impl From<ByCell> for CellMap {
    fn from(ByCell(marks): ByCell) -> Self {
        Cells::ALL
            .iter()
            .filter(|&cell| !marks[cell].is_empty())
            .map(|cell| (AsText(cell), AsText(marks[cell])))
            .collect()
    }
}

/// A grid, written as a list of rows or as one string of all its cells. Its size follows from the number of cells.
pub(crate) struct Rows(pub Size, pub Values);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        rows::plain(self.0, &self.1).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RowsVisitor)
    }
}

struct RowsVisitor;

fn cells(text: &str, part: Part) -> Parsed<Vec<Option<Digit>>> {
    let cell = |symbol: char| match Digit::from_char(symbol) {
        None if !symbols::is_blank(symbol) => Err(ParseError::NotDigitOrBlank(part, symbol)),
        digit => Ok(digit),
    };
    symbols::normalize(text)
        .chars()
        .filter(|&symbol| !symbol.is_whitespace() && symbol != '|')
        .map(cell)
        .collect()
}

impl<'de> Visitor<'de> for RowsVisitor {
    type Value = Rows;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("field-rows").to_string())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Rows, E> {
        let cells = cells(text, Part::Grid).map_err(E::custom)?;
        let size = Size::from_side(cells.len().isqrt()).unwrap_or_default();
        builder::check_count(Part::Grid, cells.len(), size.cell_count()).map_err(E::custom)?;
        Ok(Rows(size, size.fill(cells)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Rows, A::Error> {
        let mut rows = Vec::new();
        let mut size = Size::Nine;
        while let Some(text) = list.next_element::<String>()? {
            let part = Part::Row(rows.len() + 1);
            let row = cells(&text, part).map_err(A::Error::custom)?;
            if rows.is_empty() {
                size = Size::from_side(row.len()).unwrap_or_default();
            }
            builder::check_count(part, row.len(), size.side()).map_err(A::Error::custom)?;
            rows.push(row);
        }
        if rows.len() != size.side() {
            let error = ParseError::RowCount(Part::Grid, rows.len(), size.side());
            return Err(A::Error::custom(error));
        }
        Ok(Rows(size, size.fill(rows.concat())))
    }
}
