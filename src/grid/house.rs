//! Houses, and sets of them. A [`House`] is only a name: the puzzle's rules say which cells it has.

use std::fmt;
use std::ops::Range;

use super::bits::bit_set;
use crate::text::{self, Noun, Text, ToText};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    /// The falling diagonal or the rising one.
    Diagonal,
    /// An extra region, as in a Windoku.
    Extra,
}

impl HouseKind {
    pub const ALL: [Self; 6] = [
        Self::Row,
        Self::Column,
        Self::Box,
        Self::Region,
        Self::Diagonal,
        Self::Extra,
    ];

    /// The range of [`House::index`] that houses of this kind have.
    const fn indices(self) -> Range<usize> {
        match self {
            Self::Row => 0..9,
            Self::Column => 9..18,
            Self::Box => 18..27,
            Self::Region => 27..36,
            Self::Diagonal => 36..38,
            Self::Extra => 38..House::COUNT,
        }
    }

    /// Every house of this kind that a puzzle could have.
    pub const fn houses(self) -> Houses {
        let Range { start, end } = self.indices();
        Houses::from_bits(((1 << (end - start)) - 1) << start)
    }

    /// Its letter in JSON and in the forums' shorthand.
    pub const fn letter(self) -> char {
        match self {
            Self::Row => 'r',
            Self::Column => 'c',
            Self::Box | Self::Region => 'b',
            Self::Diagonal => 'd',
            Self::Extra => 'x',
        }
    }

    pub const fn noun(self) -> Noun {
        Noun(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Extra => "extra-region",
        })
    }
}

/// Cells that hold every digit once. Shown as "row 3".
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct House(u8);

impl House {
    pub const COUNT: usize = 64;
    pub const FALLING: Self = Self::new(HouseKind::Diagonal, 0);
    pub const RISING: Self = Self::new(HouseKind::Diagonal, 1);

    /// `number` counts from 0.
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        Self::from_index(kind.indices().start + number)
    }

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Houses are indexed in the order of [`HouseKind::ALL`]. The `%` lets the compiler drop the bounds check wherever
    /// this indexes a table.
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    pub fn kind(self) -> HouseKind {
        let mut kinds = HouseKind::ALL.into_iter();
        let kind = kinds.find(|kind| self.index() < kind.indices().end);
        kind.unwrap_or(HouseKind::Extra)
    }

    /// Its place among the houses of its kind, from 0.
    pub fn number(self) -> usize {
        self.index() - self.kind().indices().start
    }

    /// Is it a box, or what a jigsaw has in place of one?
    pub fn is_box(self) -> bool {
        Houses::BOXES.contains(self)
    }

    /// `r3`, `c3` or `b3`.
    pub fn code(self) -> String {
        format!("{}{}", self.kind().letter(), self.number() + 1)
    }
}

impl ToText for House {
    fn to_text(&self) -> Text {
        match *self {
            Self::FALLING => tr!("house-falling"),
            Self::RISING => tr!("house-rising"),
            _ => tr!(
                "house-numbered",
                noun = self.kind().noun(),
                numbers = self.number() + 1
            ),
        }
    }
}

display_in_tests!(House);

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}

bit_set! {
    /// Shown as "rows 3 and 8", or "row 3 and box 1".
    Houses of House in u64, 64
}

/// These pick houses out of a puzzle's own, as in `position.houses() & Houses::BOXES`.
impl Houses {
    pub const ROWS: Self = HouseKind::Row.houses();
    pub const COLUMNS: Self = HouseKind::Column.houses();
    pub const LINES: Self = Self(Self::ROWS.0 | Self::COLUMNS.0);
    /// Boxes, or a jigsaw's regions.
    pub const BOXES: Self = Self(HouseKind::Box.houses().0 | HouseKind::Region.houses().0);
    /// Diagonals and extra regions.
    pub const ADDED: Self = Self(!(Self::LINES.0 | Self::BOXES.0));

    /// The kind of these houses, if they are all of one kind.
    pub fn kind(self) -> Option<HouseKind> {
        let kind = self.first()?.kind();
        self.is_subset(kind.houses()).then_some(kind)
    }
}

impl ToText for Houses {
    fn to_text(&self) -> Text {
        match self.kind() {
            None | Some(HouseKind::Diagonal) => text::and(*self),
            Some(kind) => {
                let numbers = text::and(self.iter().map(|house| house.number() + 1));
                tr!(
                    "house-numbered",
                    noun = kind.noun().counted(self.len()),
                    numbers
                )
            }
        }
    }
}

display_in_tests!(Houses);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_house_has_one_kind_and_number() {
        for house in Houses::ALL {
            assert_eq!(House::new(house.kind(), house.number()), house);
            assert!(house.kind().houses().contains(house));
        }
    }

    #[test]
    fn houses_of_a_kind_share_their_noun() {
        let row = |number| Houses::of(House::new(HouseKind::Row, number));
        assert_eq!((row(2) | row(7)).to_string(), "rows 3 and 8");
        assert_eq!(
            (row(0) | House::new(HouseKind::Box, 0)).to_string(),
            "row 1 and box 1"
        );
        assert_eq!(
            HouseKind::Diagonal.houses().to_string(),
            "the falling diagonal and the rising diagonal"
        );
    }
}
