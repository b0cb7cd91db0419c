//! Reads f-puzzles' dots, lines, arrows and outside sums.

use serde_json::Value;

use super::names::{CLUES, DIAGONALS, DIRECTIONS, ORIGIN, SIGN};
use crate::format::builder;
use crate::format::clue_shape::OutsidePosition;
use crate::format::error::{Parsed, unsupported};
use crate::format::json::grid::number;
use crate::format::json::tree::{is_set, list};
use crate::grid::{Cell, Cells, Size};
use crate::rules::{Clue, ClueKind, ClueShape, whisper_gap};

/// One item of the list under a key.
pub(super) struct KeyItem<'a> {
    size: Size,
    key: &'a str,
    /// From 1.
    place: usize,
    pub value: &'a Value,
}

pub(super) fn items_of<'a>(size: Size, json: &'a Value, key: &'a str) -> Parsed<Vec<KeyItem<'a>>> {
    if !matches!(
        json[key],
        Value::Array(_) | Value::Null | Value::Bool(false)
    ) {
        return Err(format!("`{key}` must be a list"));
    }
    let item = |(value, place)| KeyItem {
        size,
        key,
        place,
        value,
    };
    Ok(list(&json[key]).iter().zip(1..).map(item).collect())
}

/// In the order of their kinds. A key joins the `drawings` if it has an item that states nothing, such as an arrow with
/// no line, since the setter's prose may give that a meaning.
pub(super) fn read(size: Size, json: &Value, drawings: &mut Vec<&str>) -> Parsed<Vec<Clue>> {
    let mut clues = Vec::new();
    for (key, diagonal) in DIAGONALS.into_iter().zip(Clue::diagonals(size)) {
        clues.extend(is_set(&json[key]).then_some(diagonal));
    }
    // An X's key is read once, for both letters.
    for (key, kind) in CLUES.into_iter().filter(|&(_, kind)| kind != ClueKind::V) {
        for item in items_of(size, json, key)? {
            let stated = item.clues(kind)?;
            if stated.is_empty() && !drawings.contains(&key) {
                drawings.push(key);
            }
            clues.extend(stated);
        }
    }
    clues.extend(signs(size, json)?);
    clues.sort_by_key(|clue| clue.kind);
    Ok(clues)
}

/// A maximum beats each neighbor that is not one too, and a minimum likewise.
fn signs(size: Size, json: &Value) -> Parsed<Vec<Clue>> {
    let marked = |key| -> Parsed<Cells> {
        items_of(size, json, key)?
            .iter()
            .map(KeyItem::cell)
            .collect()
    };
    let (highs, lows) = (marked("maximum")?, marked("minimum")?);
    let rank = |cell| i8::from(highs.contains(cell)) - i8::from(lows.contains(cell));
    if let Some(cell) = (highs & lows).first() {
        return Err(format!("{cell} is both a `maximum` and a `minimum`"));
    }

    let mut signs = Vec::new();
    for cell in size.cells() {
        let lesser = (cell.neighbors() & size.cells()).filter(|other| rank(other) < rank(cell));
        signs.extend(
            lesser
                .iter()
                .map(|other| Clue::new(ClueKind::Greater, [cell, other])),
        );
    }
    for text in items_of(size, json, "text")? {
        if text.value[ORIGIN] == SIGN {
            signs.push(Clue::new(ClueKind::Greater, text.cells()?));
        }
    }
    Ok(signs)
}

impl KeyItem<'_> {
    fn clues(&self, kind: ClueKind) -> Parsed<Vec<Clue>> {
        self.refuse_other_numbers(kind)?;
        Ok(match kind.form() {
            ClueShape::Area => vec![builder::zone(
                self.size,
                self.cells()?.into_iter().collect(),
            )],
            ClueShape::Cell => vec![Clue::new(kind, [self.cell()?])],
            ClueShape::Edge if kind == ClueKind::X => Vec::from_iter(self.numeral()?),
            ClueShape::Edge => vec![Clue::new(kind, self.cells()?)],
            ClueShape::Line if kind == ClueKind::Thermo => thermos(self.lines()?),
            ClueShape::Line => self
                .lines()?
                .into_iter()
                .map(|line| Clue::new(kind, line))
                .collect(),
            ClueShape::Arrow => self.arrows()?,
            ClueShape::Ray | ClueShape::Lane => Vec::from_iter(self.outside_sum(kind)?),
        })
    }

    /// What is written on it, if anything.
    fn label(&self) -> Option<&Value> {
        let label = &self.value["value"];
        let is_blank = label.is_null() || label.as_str().is_some_and(|text| text.trim().is_empty());
        (!is_blank).then_some(label)
    }

    /// A number on a dot or a whisper makes it another rule.
    fn refuse_other_numbers(&self, kind: ClueKind) -> Parsed<()> {
        let (usual, plural) = match kind {
            ClueKind::WhiteDot => (1, "dots"),
            ClueKind::BlackDot => (2, "dots"),
            ClueKind::Whisper => (whisper_gap(self.size).into(), "whispers"),
            _ => return Ok(()),
        };
        match self.label() {
            Some(label) if number(label) != Some(usual) => Err(unsupported(format!(
                "numbered {plural} (`{}` with the value {label})",
                self.key
            ))),
            _ => Ok(()),
        }
    }

    fn numeral(&self) -> Parsed<Option<Clue>> {
        let kind = match self.label().map(|label| label.as_str().map(str::trim)) {
            None => return Ok(None),
            Some(Some("X" | "x")) => ClueKind::X,
            Some(Some("V" | "v")) => ClueKind::V,
            Some(_) => return Err(self.unknown_label()),
        };
        Ok(Some(Clue::new(kind, self.cells()?)))
    }

    /// Each line adds up to the circle on its own.
    fn arrows(&self) -> Parsed<Vec<Clue>> {
        let circle = self.cells()?;
        let mut arrows = Vec::new();
        for line in self.lines()? {
            let inside = line.iter().take_while(|cell| circle.contains(cell)).count();
            if inside == 0 {
                return Err(self.fault(format!(
                    "has a line from {}, which is not in its circle",
                    line[0]
                )));
            }
            if inside < line.len() {
                arrows.push(Clue {
                    circle: circle.clone(),
                    ..Clue::new(ClueKind::Arrow, line[inside..].iter().copied())
                });
            }
        }
        Ok(arrows)
    }

    fn outside_sum(&self, kind: ClueKind) -> Parsed<Option<Clue>> {
        let Some(label) = self.label().filter(|&label| label != "?" && label != "-") else {
            return Ok(None);
        };
        let sum = number(label).ok_or_else(|| self.unknown_label())?;
        let sum = u8::try_from(sum).map_err(|_| self.fault(format!("cannot add up to {sum}")))?;
        let cells = if is_set(&self.value["cells"]) {
            self.cells()?
        } else {
            self.cells_in_view(kind)?
        };
        Ok(Some(Clue {
            sum: Some(sum),
            ..Clue::new(kind, cells)
        }))
    }

    /// The cells that a sum looks along from its `cell` beside the grid, such as `R0C5`.
    fn cells_in_view(&self, kind: ClueKind) -> Parsed<Vec<Cell>> {
        let name = &self.value["cell"];
        let mut strides = OutsidePosition::STRAIGHTS.to_vec();
        if kind.form() == ClueShape::Ray {
            let slant = DIRECTIONS
                .iter()
                .position(|&way| self.value["direction"] == way);
            strides = vec![
                OutsidePosition::SLANTS[slant.ok_or_else(|| self.fault("has no `direction`"))?],
            ];
        }
        let posts = place(name).into_iter().flat_map(|(row, column)| {
            strides.iter().map(move |&stride| OutsidePosition {
                row,
                column,
                stride,
            })
        });
        let is_outside = |post: &OutsidePosition| {
            let inside = 0..self.size.side() as isize;
            !inside.contains(&post.row) || !inside.contains(&post.column)
        };
        let mut views = posts.filter(is_outside).map(|post| post.cells(self.size));
        views.find(|cells| !cells.is_empty()).ok_or_else(|| {
            self.fault(format!(
                "stands at {name}, which does not face the grid from beside it"
            ))
        })
    }

    fn cell(&self) -> Parsed<Cell> {
        match &self.value["cell"] {
            Value::Null => Err(self.fault("has no `cell`")),
            name => self.named_cell(name),
        }
    }

    pub fn cells(&self) -> Parsed<Vec<Cell>> {
        self.path(&self.value["cells"], "needs `cells`, a list of cells")
    }

    /// Those of two cells or more. A click that was not dragged leaves a shorter one.
    fn lines(&self) -> Parsed<Vec<Vec<Cell>>> {
        const LACK: &str = "needs `lines`, a list of lists of cells";
        let lines = self.value["lines"]
            .as_array()
            .ok_or_else(|| self.fault(LACK))?;
        let mut lines: Vec<_> = lines
            .iter()
            .map(|line| self.path(line, LACK))
            .collect::<Parsed<_>>()?;
        lines.retain(|line| line.len() > 1);
        Ok(lines)
    }

    fn path(&self, names: &Value, lack: &str) -> Parsed<Vec<Cell>> {
        let names = names.as_array().ok_or_else(|| self.fault(lack))?;
        names.iter().map(|name| self.named_cell(name)).collect()
    }

    fn named_cell(&self, name: &Value) -> Parsed<Cell> {
        let cell = name.as_str().and_then(Cell::parse);
        cell.filter(|&cell| self.size.cells().contains(cell))
            .ok_or_else(|| {
                self.fault(format!(
                    "has {name}, which is not a cell of the {} grid",
                    self.size
                ))
            })
    }

    fn fault(&self, cause: impl std::fmt::Display) -> String {
        format!("item {} of `{}` {cause}", self.place, self.key)
    }

    fn unknown_label(&self) -> String {
        unsupported(format!(
            "`{}` with the value {}",
            self.key, self.value["value"]
        ))
    }
}

/// The row and column of `R0C5`, with the grid's first cell at 0, 0.
fn place(name: &Value) -> Option<(isize, isize)> {
    let (row, column) = name
        .as_str()?
        .strip_prefix(['R', 'r'])?
        .split_once(['C', 'c'])?;
    let from_zero = |text: &str| Some(isize::from(text.parse::<u8>().ok()?) - 1);
    from_zero(row).zip(from_zero(column))
}

/// A branch becomes a thermo from the bulb, so that it is drawn with no bulb of its own.
fn thermos(lines: Vec<Vec<Cell>>) -> Vec<Clue> {
    let mut thermos: Vec<Clue> = Vec::new();
    for line in lines {
        let stem = thermos.iter().find_map(|thermo| {
            let fork = thermo.cells.iter().position(|&cell| cell == line[0])?;
            Some(thermo.cells[..fork].to_vec())
        });
        thermos.push(Clue::new(
            ClueKind::Thermo,
            stem.into_iter().flatten().chain(line),
        ));
    }
    thermos
}
