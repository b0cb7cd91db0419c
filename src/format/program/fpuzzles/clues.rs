//! Reads f-puzzles' dots, lines, arrows and outside sums.

use serde_json::Value;

use super::drawings::of_unread_item;
use super::names::{DIAGONALS, DIRECTIONS, ORIGIN, SIGN, clue_keys, spot};
use crate::format::builder;
use crate::format::error::{ClueError, ItemPlace, Parsed};
use crate::format::json::grid::{as_digit, number};
use crate::format::json::tree::{is_set, list};
use crate::grid::{Cell, Cells, Size};
use crate::rules::look::LineEnds;
use crate::rules::{Clue, ClueKind, ClueShape, FpuzzlesValue, OutsidePosition, SetterDrawing};

/// One item of the list under a key, such as one thermometer of `thermometer`.
pub(super) struct ListItem<'a> {
    size: Size,
    key: &'a str,
    /// From 1.
    number: usize,
    pub value: &'a Value,
}

pub(super) fn items_of<'a>(size: Size, json: &'a Value, key: &'a str) -> Parsed<Vec<ListItem<'a>>> {
    let items = &json[key];
    if !matches!(items, Value::Array(_) | Value::Null | Value::Bool(false)) {
        return Err(ClueError::NotAList(key.into()).into());
    }
    let item = |(value, number)| ListItem {
        size,
        key,
        number,
        value,
    };
    Ok(list(items).iter().zip(1..).map(item).collect())
}

/// Reads every clue, sorted by kind.
///
/// An item may state no known rule, as an arrow with no line does. It is then added to `drawings`, since the setter's
/// rules text may give it a meaning.
pub(super) fn read(
    size: Size,
    json: &Value,
    drawings: &mut Vec<SetterDrawing>,
) -> Parsed<Vec<Clue>> {
    let mut clues = Vec::new();
    for (key, diagonal) in DIAGONALS.into_iter().zip(Clue::diagonals(size)) {
        clues.extend(is_set(&json[key]).then_some(diagonal));
    }
    for key in clue_keys() {
        for item in items_of(size, json, key)? {
            let stated = item.clues()?;
            if stated.is_empty() {
                drawings.extend(of_unread_item(item.value, size));
            }
            clues.extend(stated);
        }
    }
    clues.extend(inequalities(size, json)?);
    clues.sort_by_key(|clue| clue.kind);
    Ok(clues)
}

/// Reads greater-than signs. A `maximum` cell is greater than each neighbor that is not a maximum too, and a `minimum`
/// is the reverse. A link that Ninefold wrote has each sign as a `text`.
fn inequalities(size: Size, json: &Value) -> Parsed<Vec<Clue>> {
    let cells_under = |key| -> Parsed<Cells> {
        let items = items_of(size, json, key)?;
        items.iter().map(ListItem::cell).collect()
    };
    let (highs, lows) = (cells_under("maximum")?, cells_under("minimum")?);
    let rank = |cell| i8::from(highs.contains(cell)) - i8::from(lows.contains(cell));
    if let Some(cell) = (highs & lows).first() {
        return Err(ClueError::MaximumAndMinimum(cell).into());
    }

    let mut inequalities = Vec::new();
    for cell in size.cells() {
        let lesser = (cell.neighbors() & size.cells()).filter(|other| rank(other) < rank(cell));
        for other in lesser {
            inequalities.push(Clue::new(ClueKind::Greater, [cell, other]));
        }
    }
    for text in items_of(size, json, "text")? {
        if text.value[ORIGIN] == SIGN {
            inequalities.push(Clue::new(ClueKind::Greater, text.cells()?));
        }
    }
    Ok(inequalities)
}

impl ListItem<'_> {
    fn clues(&self) -> Parsed<Vec<Clue>> {
        let Some(kind) = self.kind() else {
            return Ok(Vec::new());
        };
        Ok(match kind.shape() {
            ClueShape::Area => vec![builder::area_clue(self.size, self.area()?)],
            ClueShape::Cell => vec![Clue::new(kind, [self.cell()?])],
            ClueShape::Edge => vec![Clue::new(kind, self.cells()?)],
            ClueShape::NumberedEdge => {
                let dot = Clue::new(kind, self.cells()?);
                Vec::from_iter(
                    self.small_number()
                        .map(|number| builder::numbered(dot, number)),
                )
            }
            ClueShape::Corner => {
                let digits: Option<Vec<_>> = list(&self.value["values"])
                    .iter()
                    .map(|it| as_digit(self.size, it))
                    .collect();
                let quadruple = Clue::new(kind, self.cells()?);
                Vec::from_iter(digits.filter(|it| !it.is_empty()).map(|digits| Clue {
                    digits,
                    ..quadruple
                }))
            }
            ClueShape::Twins => {
                let twins = self.path(&self.value["cloneCells"], |place| {
                    ClueError::MissingKey(place, "cloneCells")
                })?;
                vec![Clue::new(kind, builder::twins(self.cells()?, twins)?)]
            }
            ClueShape::Line => line_clues(kind, self.lines()?),
            ClueShape::Arrow => self.arrows(kind)?,
            ClueShape::Ray | ClueShape::Lane => Vec::from_iter(self.outside_sum(kind)?),
        })
    }

    /// The text or number that is written on the clue, if there is any.
    fn label(&self) -> Option<&Value> {
        let label = &self.value["value"];
        let is_blank = label.is_null() || label.as_str().is_some_and(|text| text.trim().is_empty());
        (!is_blank).then_some(label)
    }

    fn small_number(&self) -> Option<u8> {
        number(self.label()?)?.try_into().ok()
    }

    /// The kind that is declared with this item's key and label, if there is one.
    fn kind(&self) -> Option<ClueKind> {
        let fits = |declared: FpuzzlesValue| match (declared, self.label()) {
            (FpuzzlesValue::Letter(letter), label) => label
                .and_then(Value::as_str)
                .is_some_and(|text| text.trim().eq_ignore_ascii_case(letter)),
            (FpuzzlesValue::Usual(usual), Some(_)) => self.small_number() == Some(usual(self.size)),
            _ => true,
        };
        let is_declared = |kind: &ClueKind| {
            kind.rule()
                .fpuzzles
                .is_some_and(|it| it.key == self.key && fits(it.value))
        };
        ClueKind::ALL.into_iter().find(is_declared)
    }

    /// One arrow for each line that leaves the circle.
    fn arrows(&self, kind: ClueKind) -> Parsed<Vec<Clue>> {
        let circle = self.cells()?;
        let mut arrows = Vec::new();
        for line in self.lines()? {
            let inside = line.iter().take_while(|cell| circle.contains(cell)).count();
            if inside == 0 {
                return Err(ClueError::LineOutsideCircle(self.place(), line[0]).into());
            }
            if inside < line.len() {
                arrows.push(Clue {
                    circle: circle.clone(),
                    ..Clue::new(kind, line[inside..].iter().copied())
                });
            }
        }
        Ok(arrows)
    }

    fn outside_sum(&self, kind: ClueKind) -> Parsed<Option<Clue>> {
        let Some(sum) = self.label().and_then(number) else {
            return Ok(None);
        };
        let sum = u8::try_from(sum).map_err(|_| ClueError::ImpossibleSum(self.place(), sum))?;
        let cells = if is_set(&self.value["cells"]) {
            self.cells()?
        } else {
            self.cells_from_outside(kind)?
        };
        Ok(Some(Clue {
            number: Some(sum),
            ..Clue::new(kind, cells)
        }))
    }

    /// The cells of an outside clue that lists none, from its `cell` beside the grid, such as `R0C5`.
    fn cells_from_outside(&self, kind: ClueKind) -> Parsed<Vec<Cell>> {
        let name = &self.value["cell"];
        let mut strides = vec![(1, 0), (0, 1), (-1, 0), (0, -1)];
        if kind.shape() == ClueShape::Ray {
            let named = DIRECTIONS
                .iter()
                .find(|(name, _)| self.value["direction"] == *name);
            let (_, stride) =
                named.ok_or_else(|| ClueError::MissingKey(self.place(), "direction"))?;
            strides = vec![*stride];
        }
        let error = || ClueError::NotBesideGrid(self.place(), name.clone());
        let inside = 0..self.size.side() as isize;
        let is_outside = |(row, column): &_| !inside.contains(row) || !inside.contains(column);
        let (row, column) = row_and_column(name).filter(is_outside).ok_or_else(error)?;
        let view = |stride| {
            OutsidePosition {
                row,
                column,
                stride,
            }
            .cells(self.size)
        };
        let mut views = strides.into_iter().map(view);
        Ok(views.find(|cells| !cells.is_empty()).ok_or_else(error)?)
    }

    fn cell(&self) -> Parsed<Cell> {
        match &self.value["cell"] {
            Value::Null => Err(ClueError::MissingKey(self.place(), "cell").into()),
            name => self.named_cell(name),
        }
    }

    pub fn area(&self) -> Parsed<Cells> {
        self.cells().map(Cells::from_iter)
    }

    fn cells(&self) -> Parsed<Vec<Cell>> {
        self.path(&self.value["cells"], ClueError::NoCells)
    }

    /// The item's lines of two cells or more. f-puzzles also stores a line of one cell where the setter clicked and did
    /// not drag.
    fn lines(&self) -> Parsed<Vec<Vec<Cell>>> {
        let lines = self.value["lines"].as_array();
        let lines = lines.ok_or_else(|| ClueError::NoLines(self.place()))?;
        let mut paths = Vec::new();
        for line in lines {
            paths.push(self.path(line, ClueError::NoLines)?);
        }
        paths.retain(|path| path.len() > 1);
        Ok(paths)
    }

    fn path(&self, names: &Value, error: fn(ItemPlace) -> ClueError) -> Parsed<Vec<Cell>> {
        let names = names.as_array().ok_or_else(|| error(self.place()))?;
        names.iter().map(|name| self.named_cell(name)).collect()
    }

    fn named_cell(&self, name: &Value) -> Parsed<Cell> {
        let cell = name.as_str().and_then(Cell::parse);
        cell.filter(|&cell| self.size.cells().contains(cell))
            .ok_or_else(|| ClueError::NotACell(self.place(), name.clone(), self.size).into())
    }

    fn place(&self) -> ItemPlace {
        ItemPlace {
            key: self.key.into(),
            number: self.number,
        }
    }
}

/// The row and column of `R0C5`, with the grid's first cell at 0, 0.
fn row_and_column(name: &Value) -> Option<(isize, isize)> {
    let (row, column) = spot(name)?;
    Some((isize::from(row as i8) - 1, isize::from(column as i8) - 1))
}

/// One clue for each line. If the kind has a bulb, a line that branches off an earlier one is extended back to that
/// bulb, so that it is not drawn with a bulb of its own.
fn line_clues(kind: ClueKind, lines: Vec<Vec<Cell>>) -> Vec<Clue> {
    let has_bulb = kind.look().graphic.line_ends() == Some(LineEnds::Bulb);
    let mut clues: Vec<Clue> = Vec::new();
    for line in lines {
        let stem = clues.iter().filter(|_| has_bulb).find_map(|earlier| {
            let fork = earlier.cells.iter().position(|&cell| cell == line[0])?;
            Some(earlier.cells[..fork].to_vec())
        });
        clues.push(Clue::new(kind, stem.into_iter().flatten().chain(line)));
    }
    clues
}
