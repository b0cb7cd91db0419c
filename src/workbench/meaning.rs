//! The player says what a setter's drawings mean, as in "the purple lines are renban", and Ninefold checks it.

use crate::grid::{Cell, Cells, Digit, Size};
use crate::puzzle::Puzzle;
use crate::rules::look::LineEnds;
use crate::rules::{
    Clue, ClueKind, ClueShape, DrawingKind, OutsidePosition, Rules, SetterDrawing, Setup, each_once,
};
use crate::solve::{Effort, Solutions, solutions_within};
use crate::text::{self, Text, ToText};

/// For a puzzle that states no solution: the search for one.
const EFFORT: Effort = Effort::milliseconds(300);

/// Drawings that look alike, and a kind of clue that they could be.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Meaning {
    /// "purple lines"
    pub drawings: Text,
    pub kind: ClueKind,
    clues: Vec<Clue>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum MeaningError {
    #[error("{}", tr!("meaning-breaks-solution"))]
    BreaksSolution,
    #[error("{}", tr!("meaning-no-solution"))]
    NoSolution,
}

impl Meaning {
    /// Each kind of clue that has the shape of some drawings, by those drawings.
    pub fn possible(puzzle: &Puzzle) -> Vec<Self> {
        let (all, size) = (puzzle.drawings(), puzzle.rules().size());
        let mut groups: Vec<(Text, Vec<&SetterDrawing>)> = Vec::new();
        for drawing in all
            .iter()
            .filter(|text| !all.iter().any(|it| text.is_text_on(it)))
        {
            let name = group_name(drawing, size);
            match groups.iter_mut().find(|(other, _)| *other == name) {
                Some((_, alike)) => alike.push(drawing),
                None => groups.push((name, vec![drawing])),
            }
        }
        let mut possible = Vec::new();
        for (name, alike) in groups {
            for kind in ClueKind::ALL
                .into_iter()
                .filter(|&kind| kind != ClueKind::Diagonal)
            {
                let clues: Option<Vec<_>> = alike
                    .iter()
                    .map(|it| clues_of(it, kind, all, size))
                    .collect();
                let mut clues = clues.unwrap_or_default().concat();
                clues
                    .iter_mut()
                    .for_each(|clue| clue.is_from_drawing = true);
                let setup = Setup {
                    size,
                    clues,
                    ..Setup::default()
                };
                if !setup.clues.is_empty() && setup.check().is_ok() {
                    possible.push(Self {
                        drawings: name.clone(),
                        kind,
                        clues: setup.clues,
                    });
                }
            }
        }
        possible
    }

    /// A meaning that the setter's words name, and that the puzzle bears out.
    pub fn suggested(puzzle: &Puzzle) -> Option<Self> {
        let text = text::join(puzzle.title.iter().chain(&puzzle.rules_text), " ").to_lowercase();
        let possible = Self::possible(puzzle);
        let is_named = |it: &&Self| {
            let words = &it.kind.rule().words;
            let noun = words.noun.to_text().in_english().to_lowercase();
            words.phrases.iter().any(|phrase| text.contains(phrase))
                || (noun.len() > 1 && text.contains(&noun))
        };
        let is_borne_out = |it: &&Self| {
            it.added_to(puzzle)
                .is_ok_and(|with| Self::is_confirmed(&with))
        };
        possible
            .iter()
            .filter(|it| !it.is_in(puzzle))
            .filter(is_named)
            .find(is_borne_out)
            .cloned()
    }

    /// Has the player said so?
    pub fn is_in(&self, puzzle: &Puzzle) -> bool {
        self.clues
            .iter()
            .all(|clue| puzzle.rules().clues().contains(clue))
    }

    /// "the purple lines are renbans"
    pub fn claim(&self) -> Text {
        let (noun, clues) = (&self.drawings, self.kind.noun().as_rule());
        if noun.in_english().ends_with(&clues.in_english()) {
            tr!("meaning-usual", noun)
        } else {
            tr!("meaning-claim", noun, clues)
        }
    }

    /// The puzzle with these clues. The same drawings may have other meanings too.
    pub fn added_to(&self, puzzle: &Puzzle) -> Result<Puzzle, MeaningError> {
        let mut setup = puzzle.rules().setup().clone();
        let alone = Setup {
            size: setup.size,
            jigsaw: setup.jigsaw.clone(),
            clues: self.clues.clone(),
            ..Setup::default()
        };
        setup.clues.extend_from_slice(&self.clues);
        let with = puzzle
            .clone()
            .with_rules(setup)
            .map_err(|_| MeaningError::NoSolution)?;
        let obeys =
            |stated| Rules::new(alone).is_ok_and(|rules| rules.conflicts(stated).is_empty());
        if !puzzle.stated_solution.as_deref().is_none_or(obeys) {
            return Err(MeaningError::BreaksSolution);
        }
        if puzzle.whole_stated_solution().is_none() && solve(&with) == Some(Solutions::None) {
            return Err(MeaningError::NoSolution);
        }
        Ok(with)
    }

    pub fn removed_from(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut setup = puzzle.rules().setup().clone();
        setup.clues.retain(|clue| !self.clues.contains(clue));
        puzzle.clone().with_rules(setup).ok()
    }

    /// Is there more to go by than that the puzzle, `with` a meaning, can still be filled?
    pub fn is_confirmed(with: &Puzzle) -> bool {
        with.whole_stated_solution().is_some() || matches!(solve(with), Some(Solutions::One(_)))
    }
}

fn solve(puzzle: &Puzzle) -> Option<Solutions> {
    solutions_within(&puzzle.without_progress(), u64::MAX, &mut { EFFORT })
}

/// "gray boxes", "texts outside the grid"
fn group_name(drawing: &SetterDrawing, size: Size) -> Text {
    let plural = drawing.name(2);
    match drawing.kind {
        DrawingKind::Text if drawing.outside(size).is_some() => {
            tr!("meaning-outside", noun = plural)
        }
        DrawingKind::Text if drawing.text.parse::<u8>().is_err() => {
            tr!("meaning-signs", sign = drawing.text, count = 2)
        }
        _ => plural,
    }
}

/// What a drawing would say as a clue of this kind. `None` if it has another shape.
fn clues_of(
    drawing: &SetterDrawing,
    kind: ClueKind,
    all: &[SetterDrawing],
    size: Size,
) -> Option<Vec<Clue>> {
    let cells = drawing.cells(size);
    let written = all
        .iter()
        .filter(|it| *it == drawing || it.is_text_on(drawing));
    let label: String = written
        .flat_map(|it| it.text.chars())
        .filter(|it| !it.is_whitespace())
        .collect();
    let is_point = drawing.is_shape() || drawing.kind == DrawingKind::Text;
    let mut clue = Clue::new(kind, cells);
    match (kind.shape(), drawing.kind) {
        (ClueShape::Line, DrawingKind::Line) => {
            clue.cells = drawing.path(size);
            let has_circle = |cell: &Cell| {
                all.iter()
                    .any(|it| it.kind == DrawingKind::Circle && it.cells(size) == Cells::of(*cell))
            };
            if kind.look().graphic.line_ends() == Some(LineEnds::Bulb)
                && !has_circle(clue.cells.first()?)
                && has_circle(clue.cells.last()?)
            {
                clue.cells.reverse();
            }
        }
        (ClueShape::Arrow, DrawingKind::Arrow) => {
            clue.cells = drawing.path(size);
            clue.circle = clue.cells.drain(..clue.cells.len().min(1)).collect();
        }
        (ClueShape::Area, DrawingKind::Shade) => {
            let pieces = each_once(cells.iter().map(|cell| cells.connected_to(cell)));
            let whole = if cells.len() <= size.side() {
                vec![cells]
            } else {
                pieces
            };
            return Some(
                whole
                    .into_iter()
                    .map(|cells| Clue::new(kind, cells))
                    .collect(),
            );
        }
        (ClueShape::Cell, DrawingKind::Shade) => {
            return Some(cells.iter().map(|cell| Clue::new(kind, [cell])).collect());
        }
        (ClueShape::Cell, _) if drawing.is_shape() && label.is_empty() => {}
        // A sign's direction is not read.
        (ClueShape::Edge, _)
            if is_point && kind != ClueKind::Greater && label.parse::<u8>().is_err() => {}
        (ClueShape::NumberedEdge, _) if is_point => clue.number = Some(label.parse().ok()?),
        (ClueShape::Corner, _) if is_point => {
            clue.digits = label.chars().map(Digit::from_char).collect::<Option<_>>()?
        }
        (ClueShape::Lane, _) if is_point => {
            let (row, column) = drawing.outside(size)?;
            let inward = |at: isize| isize::from(at < 0) - isize::from(at == size.side() as isize);
            let stride = (inward(row), inward(column));
            clue.cells = (stride != (0, 0)).then(|| {
                OutsidePosition {
                    row,
                    column,
                    stride,
                }
                .cells(size)
            })?;
            clue.number = Some(label.parse().ok()?);
        }
        _ => return None,
    }
    Some(vec![clue])
}
