//! [`ClueRule`]: all that one kind of clue declares about itself.

use super::Clue;
use super::shape::ClueShape;
use crate::grid::{Cell, Digit, Digits, Marks, Size, Values};
use crate::rules::Rules;
use crate::rules::look::Look;
use crate::rules::pair::Pair;
use crate::rules::propagator::Propagate;
use crate::rules::sum::Sum;
use crate::text::{Noun, Text};

pub(crate) struct ClueRule {
    /// Its name in Ninefold's RON and JSON files.
    pub id: &'static str,
    pub shape: ClueShape,
    pub(in crate::rules) meaning: Meaning,
    pub words: Words,
    pub look: Look,
    /// `None` if f-puzzles, the format of SudokuPad links, has no list for it. Such a clue is not written to a link.
    pub fpuzzles: Option<Fpuzzles>,
}

/// What a clue demands of its digits.
pub(in crate::rules) struct Meaning {
    pub logic: Logic,
    /// No digit repeats among its cells, so they all see each other.
    pub is_distinct: bool,
    /// Its line may cross itself, or close into a loop.
    pub may_revisit: bool,
    /// Its outside sum would mean something else at the far end of its line.
    pub is_read_from_its_sum: bool,
    /// The total that it states, for the rule of 45 and for forcing.
    pub sum: fn(&Clue) -> Option<Sum>,
}

/// How a clue removes candidates. Chains can go through the pairs of cells that `Steps` and `Pairs` make.
pub(in crate::rules) enum Logic {
    /// It says only that its digits differ.
    DistinctOnly,
    /// The digit of each cell and the digit of the next must pass this test.
    Steps(fn(u8, u8, Size) -> bool),
    /// It ties these pairs of its cells.
    Pairs(fn(&Clue, Size) -> Vec<Pair>),
    /// Its digits differ, and are one of these sets for so many cells. There may be twelve at most.
    Sets(fn(usize, Size) -> Vec<Digits>),
    /// The digits at a line's two ends decide what its other cells may hold. `None` for ends that are not allowed.
    Ends(fn([i32; 2], Size) -> Option<Digits>),
    /// It has a function of its own, or none if this clue demands nothing.
    Custom(fn(&Clue, &Rules) -> Option<Propagate>),
}

impl Meaning {
    /// Digits may repeat, a line may cross itself, and there is no sum.
    pub const fn new(logic: Logic) -> Self {
        Self {
            logic,
            is_distinct: false,
            may_revisit: true,
            is_read_from_its_sum: false,
            sum: |_| None,
        }
    }
}

/// What the player reads about a kind of clue.
pub(crate) struct Words {
    /// Its message has the clue's other names too.
    pub noun: Noun,
    /// The rule as one sentence, which contains the noun.
    pub statement: fn(Size) -> Text,

    /// What a setter's rules, in English, may say of it, besides its noun, in lower case.
    pub phrases: &'static [&'static str],
    /// Why two of its cells are tied, as a clause, if there is more to say than that it joins them. The flag is true
    /// if the second cell is the next one along the clue.
    pub pair_reason: Option<fn([Cell; 2], bool) -> Text>,
    /// How two digits break one of its pairs, as a clause.
    pub broken_pair: fn(&Clue, Digit, Digit) -> Text,
    /// Why the placed digits leave no way to fill it, if that can be said exactly.
    pub broken: fn(&Clue, &Values, Size) -> Option<Text>,
    pub ways: WayNotation,
}

/// How the panel writes the ways in which a clue can still be filled.
#[derive(Clone, Copy)]
pub(crate) enum WayNotation {
    /// The digits in the order of the cells: "142".
    InOrder,
    /// A sum, lowest digit first, after the number in the circle if there is one: "7=2+5".
    Addition,
    /// The digits, lowest first: "124".
    Set,
    /// Sets of digits that this function lists from the candidates, for a clue too long to fill cell by cell.
    Custom(fn(&Clue, &Marks, Size) -> Vec<Text>),
}

impl Words {
    /// With general wording for all but the statement.
    pub(super) const fn new(noun: &'static str, statement: fn(Size) -> Text) -> Self {
        Self {
            noun: Noun(noun),
            statement,
            phrases: &[],
            pair_reason: None,
            broken_pair: |clue, first, second| tr!("clue-joins", clue, first, second),
            broken: |_, _, _| None,
            ways: WayNotation::InOrder,
        }
    }
}

/// How f-puzzles' JSON holds a kind of clue. The fields of each item follow from the clue's shape.
#[derive(Clone, Copy)]
pub(crate) struct Fpuzzles {
    /// The key of the list that holds the clues.
    pub key: &'static str,
    pub value: FpuzzlesValue,
    /// For a line that SudokuPad does not draw by itself: the name and the color of the drawing to add to a link.
    pub drawn_line: Option<(&'static str, &'static str)>,
}

/// What an item's `value` field holds, apart from an outside sum.
#[derive(Clone, Copy)]
pub(crate) enum FpuzzlesValue {
    Unused,
    /// The letter that tells this kind from the others under the same key.
    Letter(&'static str),
    /// Nothing, or this number. Any other number is another rule.
    Usual(fn(Size) -> u8),
    /// The clue's own number.
    Number,
}

impl Fpuzzles {
    pub(super) const fn key(key: &'static str) -> Self {
        Self {
            key,
            value: FpuzzlesValue::Unused,
            drawn_line: None,
        }
    }
}
