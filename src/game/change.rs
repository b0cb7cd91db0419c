//! One reversible difference between two states of a game, and its text in a saved game.

use super::paint::Paint;
use super::state::GameState;
use crate::format::ron::{AsText, TextForm};
use crate::grid::{Candidate, Cell, Cells, Digit, Digits};
use crate::rules::{Combination, Sum};
use crate::text::Text;

/// Each pair is the value before and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Digit(Cell, [Option<Digit>; 2]),
    Notes(Cell, [Digits; 2]),
    Corners(Cell, [Digits; 2]),
    Struck(Cell, [Digits; 2]),
    Paint(Cell, Option<Digit>, [Option<Paint>; 2]),
    /// A hidden cage is noted (on) or forgotten (off).
    Sum(Sum, Switch),
    /// A combination is struck out (on) or restored (off).
    Combination(Combination, Switch),
}

/// Whether a finding joins its list or leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    On,
    Off,
}

impl Switch {
    fn reversed(self) -> Self {
        match self {
            Self::On => Self::Off,
            Self::Off => Self::On,
        }
    }

    fn apply<T: PartialEq>(self, item: T, list: &mut Vec<T>) {
        list.retain(|other| *other != item);
        if self == Self::On {
            list.push(item);
        }
    }
}

/// The items that were removed from a list, then those that were added.
fn switched<T: PartialEq + Copy>(old: &[T], new: &[T]) -> impl Iterator<Item = (T, Switch)> {
    let left = old.iter().filter(|item| !new.contains(item));
    let joined = new.iter().filter(|item| !old.contains(item));
    let left = left.map(|&item| (item, Switch::Off));
    left.chain(joined.map(|&item| (item, Switch::On)))
}

impl Change {
    /// The changes that turn `old` into `new`.
    pub fn between(old: &GameState, new: &GameState) -> Vec<AsText<Self>> {
        let mut changes = Vec::new();

        for cell in Cells::ALL {
            changes.extend([
                Self::Digit(cell, [old.placed[cell], new.placed[cell]]),
                Self::Notes(cell, [old.notes[cell], new.notes[cell]]),
                Self::Corners(cell, [old.corners[cell], new.corners[cell]]),
                Self::Struck(cell, [old.struck[cell], new.struck[cell]]),
            ]);
        }

        let painted = new.paints.keys();
        let newly_painted = painted.filter(|key| !old.paints.contains_key(key));
        for &(cell, digit) in old.paints.keys().chain(newly_painted) {
            let paint = |state: &GameState| state.paints.get(&(cell, digit)).copied();
            changes.push(Self::Paint(cell, digit, [paint(old), paint(new)]));
        }

        for (sum, switch) in switched(&old.findings.sums, &new.findings.sums) {
            changes.push(Self::Sum(sum, switch));
        }
        for (struck, switch) in switched(&old.findings.struck, &new.findings.struck) {
            changes.push(Self::Combination(struck, switch));
        }

        // Where the two values are equal, nothing has changed.
        changes.retain(|&change| change != change.reversed());
        changes.shrink_to_fit();
        changes.into_iter().map(AsText).collect()
    }

    pub fn apply(&self, state: &mut GameState) {
        match *self {
            Self::Digit(cell, [_, digit]) => state.placed[cell] = digit,
            Self::Notes(cell, [_, notes]) => state.notes[cell] = notes,
            Self::Corners(cell, [_, corners]) => state.corners[cell] = corners,
            Self::Struck(cell, [_, struck]) => state.struck[cell] = struck,
            Self::Paint(cell, digit, [_, None]) => {
                state.paints.remove(&(cell, digit));
            }
            Self::Paint(cell, digit, [_, Some(paint)]) => {
                state.paints.insert((cell, digit), paint);
            }
            Self::Sum(sum, switch) => switch.apply(sum, &mut state.findings.sums),
            Self::Combination(struck, switch) => switch.apply(struck, &mut state.findings.struck),
        }
    }

    pub fn reversed(mut self) -> Self {
        match &mut self {
            Self::Digit(_, pair) => pair.reverse(),
            Self::Notes(_, pair) | Self::Corners(_, pair) | Self::Struck(_, pair) => pair.reverse(),
            Self::Paint(_, _, pair) => pair.reverse(),
            Self::Sum(_, switch) | Self::Combination(_, switch) => *switch = switch.reversed(),
        }
        self
    }

    pub fn placement(&self) -> Option<Candidate> {
        match *self {
            Self::Digit(cell, [_, Some(digit)]) => Some(Candidate::new(cell, digit)),
            _ => None,
        }
    }

    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Digit(cell, _)
            | Self::Notes(cell, _)
            | Self::Corners(cell, _)
            | Self::Struck(cell, _)
            | Self::Paint(cell, ..) => Some(cell),
            Self::Sum(Sum { cells, .. }, _) | Self::Combination(Combination { cells, .. }, _) => {
                cells.first()
            }
        }
    }
}

impl TextForm for Change {
    fn example() -> Text {
        tr!("field-change")
    }

    fn written(&self) -> String {
        match *self {
            Self::Digit(cell, pair) => {
                cell_change_to_string(cell, "digit", pair.map(Digits::from_iter))
            }
            Self::Notes(cell, pair) => cell_change_to_string(cell, "notes", pair),
            Self::Corners(cell, pair) => cell_change_to_string(cell, "corners", pair),
            Self::Struck(cell, pair) => cell_change_to_string(cell, "struck", pair),
            Self::Paint(cell, digit, pair) => {
                let what = digit.map_or("color".into(), |digit| format!("color-of-{digit}"));
                let numbers = pair.map(|paint| paint.map(Paint::number));
                cell_change_to_string(cell, &what, numbers.map(Digits::from_iter))
            }
            Self::Sum(sum, Switch::On) => format!("note {}", sum.written()),
            Self::Sum(sum, Switch::Off) => format!("forget {}", sum.written()),
            Self::Combination(struck, Switch::On) => format!("strike {}", struck.written()),
            Self::Combination(struck, Switch::Off) => format!("restore {}", struck.written()),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (first, rest) = text.split_once(' ')?;
        Some(match first {
            "note" => Self::Sum(Sum::read(rest)?, Switch::On),
            "forget" => Self::Sum(Sum::read(rest)?, Switch::Off),
            "strike" => Self::Combination(Combination::read(rest)?, Switch::On),
            "restore" => Self::Combination(Combination::read(rest)?, Switch::Off),
            _ => parse_cell_change(Cell::parse(first)?, rest)?,
        })
    }
}

/// Writes "r1c2 notes 12 > .", where a dot is the empty set.
fn cell_change_to_string(cell: Cell, what: &str, pair: [Digits; 2]) -> String {
    let [before, after] = pair.map(Digits::compact);
    format!("{cell} {what} {before:.<1} > {after:.<1}")
}

/// Reads what follows the cell's name.
fn parse_cell_change(cell: Cell, text: &str) -> Option<Change> {
    let words: Vec<_> = text.split_whitespace().collect();
    let [what, before, ">", after] = words[..] else {
        return None;
    };
    let [before, after] = [before, after].map(|set| Digits::parse(set.trim_matches('.')));
    let sets = [before?, after?];

    Some(match what {
        "digit" => Change::Digit(cell, as_digits(sets)?),
        "notes" => Change::Notes(cell, sets),
        "corners" => Change::Corners(cell, sets),
        "struck" => Change::Struck(cell, sets),
        "color" => Change::Paint(cell, None, as_paints(sets)?),
        _ => {
            let digit = Digits::parse(what.strip_prefix("color-of-")?)?.only()?;
            Change::Paint(cell, Some(digit), as_paints(sets)?)
        }
    })
}

fn as_digits(sets: [Digits; 2]) -> Option<[Option<Digit>; 2]> {
    let are_single = sets.iter().all(|set| set.len() <= 1);
    are_single.then(|| sets.map(Digits::first))
}

fn as_paints(sets: [Digits; 2]) -> Option<[Option<Paint>; 2]> {
    let paint = |number: Option<Digit>| match number {
        Some(number) => Paint::from_number(number).map(Some),
        None => Some(None),
    };
    let [before, after] = as_digits(sets)?;
    Some([paint(before)?, paint(after)?])
}

impl TextForm for Candidate {
    fn example() -> Text {
        tr!("field-candidate")
    }

    fn written(&self) -> String {
        // Not its `Display`, which is for people and may be reworded.
        format!("{} in {}", self.digit, self.cell)
    }

    fn read(text: &str) -> Option<Self> {
        let (digit, cell) = text.split_once(" in ")?;
        Some(Self::new(Cell::parse(cell)?, Digits::parse(digit)?.only()?))
    }
}
