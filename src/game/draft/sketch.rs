//! Entering a clue cell by cell in the editor. The unfinished clue is the draft's `sketch`, and its shape decides what
//! each pick does.

use std::iter::successors;

use super::{Draft, EditError};
use crate::grid::{Cell, Digit};
use crate::rules::{Clue, ClueKind, ClueShape, Setup, ShapeError};

/// Typing a digit that would take the sum past this starts a new sum.
const LARGEST_SUM: u8 = 99;

impl Draft {
    /// Adds the cursor's cell to the clue being drawn, or starts one there.
    pub fn pick(&mut self, kind: ClueKind) -> Result<(), EditError> {
        let cell = self.cursor;
        let mut clue = self.sketch.clone().unwrap_or(Clue::new(kind, []));
        let last = clue.path().last();
        match (kind.shape(), last) {
            (ClueShape::Area, _) if clue.cells.contains(&cell) => {
                clue.cells.retain(|&other| other != cell)
            }
            (ClueShape::Cell, _) if self.setup.clues.contains(&Clue::new(kind, [cell])) => {
                return self.erase_clue(kind);
            }
            (ClueShape::Corner, _) => {
                let square = cell
                    .square()
                    .ok_or(EditError::Shape(kind, ShapeError::NotACorner))?;
                clue.cells = square.iter().collect();
            }
            // After the first pair, each twin lies as far away as the first one does.
            (ClueShape::Twins, _) if clue.cells.len() > 1 => {
                let (down, right) = clue.cells[0].stride_to(clue.cells[1]);
                let twin = cell.offset(down, right).ok_or(EditError::NoTwin(cell))?;
                if !clue.sides()[0].contains(&cell) {
                    clue.cells.extend([cell, twin]);
                }
            }
            (_, Some(last)) if last == cell => {}
            (ClueShape::Arrow, None) => clue.circle.push(cell),
            (ClueShape::Line | ClueShape::Arrow, Some(last)) => {
                let onward = self.ray(last, cell)?.skip(1);
                clue.cells
                    .extend(onward.take_while(|&between| between != cell).chain([cell]));
            }
            (ClueShape::Ray | ClueShape::Lane, Some(_)) => {
                clue.cells = self.ray(clue.cells[0], cell)?.collect()
            }
            _ => clue.cells.push(cell),
        }

        if kind.shape() != ClueShape::Area && clue.path().count() > 1 {
            self.check_so_far(&clue)?;
        }
        let is_whole = matches!(
            (kind.shape(), clue.cells.len()),
            (ClueShape::Cell, 1) | (ClueShape::Edge, 2)
        );
        self.sketch = Some(clue).filter(|clue| !clue.span().is_empty());
        if is_whole { self.finish() } else { Ok(()) }
    }

    /// The cells from `from`, through `toward`, to the grid's edge.
    fn ray(
        &self,
        from: Cell,
        toward: Cell,
    ) -> Result<impl Iterator<Item = Cell> + use<>, EditError> {
        let (down, right) = from.stride_to(toward);
        if from == toward || (down != 0 && right != 0 && down.abs() != right.abs()) {
            return Err(EditError::NotInLine(from, toward));
        }
        let grid = self.setup.size.cells();
        let next = move |cell: &Cell| cell.offset(down.signum(), right.signum());
        Ok(successors(Some(from), next).take_while(move |&cell| grid.contains(cell)))
    }

    /// Checks the shape of a clue whose number or digits may not have been typed yet.
    pub(super) fn check_so_far(&self, clue: &Clue) -> Result<(), EditError> {
        let whole = Clue {
            number: clue.kind.shape().has_number().then_some(0),
            digits: Vec::from_iter(
                Digit::new(1).filter(|_| clue.kind.shape() == ClueShape::Corner),
            ),
            ..clue.clone()
        };
        let checked = whole.check(self.setup.size);
        checked.map_err(|error| EditError::Shape(clue.kind, error))
    }

    /// Makes an arrow's circle one cell longer, into a pill.
    pub fn widen_circle(&mut self) -> Result<(), EditError> {
        let cell = self.cursor;
        match &mut self.sketch {
            Some(arrow)
                if arrow.cells.is_empty()
                    && (arrow.span().neighbors() - arrow.span()).contains(cell) =>
            {
                arrow.circle.push(cell);
                Ok(())
            }
            _ => Err(EditError::MisplacedPill),
        }
    }

    /// Appends a digit to the sketch's number, or to its digits.
    pub fn type_sum_digit(&mut self, digit: u8) -> Result<(), EditError> {
        let clue = self.sketch.as_mut().ok_or(EditError::SumWithoutCells)?;
        let tens = clue
            .number
            .filter(|&sum| sum <= LARGEST_SUM / 10)
            .unwrap_or(0);
        match clue.kind.shape() {
            ClueShape::Corner => clue
                .digits
                .extend(Digit::new(digit).filter(|_| clue.digits.len() < clue.cells.len())),
            ClueShape::NumberedEdge => clue.number = (digit > 0).then_some(digit),
            _ => clue.number = Some(10 * tens + digit),
        }
        Ok(())
    }

    /// Adds the sketch to the puzzle, in place of any clue of its kind on the same cells.
    pub fn finish(&mut self) -> Result<(), EditError> {
        let Some(clue) = self.sketch.clone() else {
            return Ok(());
        };
        let mut clues = self.setup.clues.clone();
        clues.retain(|other| !other.coincides_with(&clue));
        clues.push(clue);

        // Only the clues are checked, since the jigsaw may be half drawn.
        let setup = Setup {
            size: self.setup.size,
            clues: clues.clone(),
            ..Setup::default()
        };
        setup.check()?;
        self.setup.clues = clues;
        self.sketch = None;
        Ok(())
    }

    /// Takes back the sketch's sum or last pick. With no sketch, removes a clue under the cursor, by preference of `kind`.
    pub fn erase_clue(&mut self, kind: ClueKind) -> Result<(), EditError> {
        if let Some(clue) = &mut self.sketch {
            match (clue.number.take(), clue.cells.len()) {
                (Some(_), _) => {}
                _ if clue.digits.pop().is_some() => {}
                _ if kind.shape() == ClueShape::Corner => clue.cells.clear(),
                (None, count @ 3..) if kind.shape() == ClueShape::Twins => {
                    clue.cells.truncate(count - 2)
                }
                (None, 0) => _ = clue.circle.pop(),
                // One pick laid the whole line.
                (None, 2..) if kind.shape().is_outside() => clue.cells.truncate(1),
                (None, _) => _ = clue.cells.pop(),
            }

            self.sketch.take_if(|clue| clue.span().is_empty());
            return Ok(());
        }
        let clues = self.setup.clues.iter().enumerate();
        let here = clues.filter(|(_, clue)| clue.span().contains(self.cursor));
        let (place, _) = here
            .max_by_key(|(_, clue)| clue.kind == kind)
            .ok_or(EditError::NoClue(self.cursor))?;
        self.setup.clues.remove(place);
        Ok(())
    }
}
