//! A German whisper: neighbors along it lie far apart.

use super::meaning::ClueRule;
use crate::grid::{Digit, Size};
use crate::rules::clue::Clue;
use crate::rules::constraint::Terms;
use crate::rules::pair::Pair;

pub(super) struct Whisper;

/// The least that neighbors differ by: 5 in a 9×9.
pub(crate) fn whisper_gap(size: Size) -> u8 {
    (size as u8).div_ceil(2)
}

impl ClueRule for Whisper {
    fn terms(&self) -> Terms {
        Terms::of("whisper", "whispers")
    }

    fn statement(&self, size: Size) -> String {
        format!(
            "Neighbors along a whisper differ by {} or more.",
            whisper_gap(size)
        )
    }

    fn pairs(&self, clue: &Clue, size: Size) -> Vec<Pair> {
        let pair = |cells| {
            Pair::new(cells, size, |one, other| {
                one.abs_diff(other) >= whisper_gap(size)
            })
        };
        clue.steps().map(pair).collect()
    }

    fn breach(&self, first: Digit, second: Digit) -> String {
        format!("has {first} beside {second}, which are too close")
    }
}
