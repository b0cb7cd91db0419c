//! A clone: two sets of cells that hold the same digits in the same places.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, Words};
use crate::grid::Size;
use crate::rules::look::{ClueColor, Graphic, Look};
use crate::rules::pair::Pair;

pub(super) static CLONE: ClueRule = ClueRule {
    id: "clone",
    shape: ClueShape::Twins,
    meaning: Meaning::new(Logic::Pairs(equal_pairs)),
    words: Words {
        pair_reason: Some(|_, _| tr!("clone-twins")),
        broken_pair: |clue, one, other| tr!("clone-broken", clue, one, other),
        ..Words::new("clone", |_| tr!("rule-clone"))
    },
    look: Look {
        graphic: Graphic::Twins,
        color: ClueColor::Green,
        symbol: '░',
        ascii: ':',
    },
    fpuzzles: Some(Fpuzzles::key("clone")),
};

fn equal_pairs(clue: &Clue, size: Size) -> Vec<Pair> {
    let equal = |cells| Pair::new(cells, size, |one, other| one == other);
    clue.twins().map(equal).collect()
}
