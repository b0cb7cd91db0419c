//! What a puzzle's rules need room for on the board. This decides which geometries can show it.

use super::marking::{Marking, all_cages};
use crate::drawing::Board;
use crate::grid::Size;
use crate::rules::look::Graphic;

/// Some of the four sides of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sides {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

/// The default is a classic's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Requirements {
    pub size: Size,
    /// The sums and walls of cages need wider cells.
    pub(super) has_cages: bool,
    pub(super) is_jigsaw: bool,
    /// A dot or a line is drawn between neighboring cells, so a character there (the *joint*) must be kept free.
    pub(super) has_joints: bool,
    /// Where sums stand outside the grid.
    pub(super) sums: Sides,
}

impl Requirements {
    pub fn of(board: &Board) -> Self {
        let (size, markings) = (board.size, Marking::all(board));
        let joins = |it: &Marking| {
            matches!(
                it.look.graphic,
                Graphic::Edge(_) | Graphic::Line { .. } | Graphic::Corner
            )
        };
        let mut sums = Sides::default();
        let beyond = size.side() as isize;
        for position in markings.iter().filter_map(|it| it.outside) {
            sums.top |= position.row < 0;
            sums.bottom |= position.row == beyond;
            sums.left |= position.column < 0;
            sums.right |= position.column == beyond;
        }
        Self {
            size,
            has_cages: board.leaves_room_for_cages || !all_cages(board).is_empty(),
            is_jigsaw: board.jigsaw.is_some(),
            has_joints: board.leaves_room_for_clues || markings.iter().any(joins),
            sums,
        }
    }

    pub(super) fn has_sums(self) -> bool {
        self.sums != Sides::default()
    }

    /// Does it need no more than a classic or a killer does?
    pub(super) fn is_classic_or_killer(self) -> bool {
        self.size == Size::Nine && !self.is_jigsaw && !self.has_joints && !self.has_sums()
    }

    /// The rows and the columns between the lines that cross the whole grid: a box's, or the grid's in a jigsaw.
    pub(super) fn bands(self) -> (usize, usize) {
        if self.is_jigsaw {
            (self.size.side(), self.size.side())
        } else {
            self.size.box_shape()
        }
    }
}
