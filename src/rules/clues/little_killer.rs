//! A little killer: a number outside the grid, which is the sum of the diagonal that it points along.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, WayNotation, Words};
use crate::grid::{Size, Values};
use crate::rules::Rules;
use crate::rules::look::{ClueColor, Graphic, Look, OutsideMark};
use crate::rules::propagator::{Propagate, by_equation};
use crate::rules::sum::{Equation, Sum};
use crate::text::Text;

pub(super) static LITTLE_KILLER: ClueRule = ClueRule {
    id: "little-killer",
    shape: ClueShape::Ray,
    meaning: Meaning {
        sum,
        ..Meaning::new(Logic::Custom(propagate))
    },
    words: Words {
        broken,
        ways: WayNotation::Addition,
        ..Words::new("little-killer", |_| tr!("rule-little-killer"))
    },
    look: Look {
        graphic: Graphic::Outside(OutsideMark::Arrow),
        color: ClueColor::Cyan,
        symbol: '↘',
        ascii: '\\',
    },
    fpuzzles: Some(Fpuzzles::key("littlekillersum")),
};

fn sum(clue: &Clue) -> Option<Sum> {
    Some(Sum::new(clue.span(), clue.number?.into()))
}

fn propagate(clue: &Clue, rules: &Rules) -> Option<Propagate> {
    Some(by_equation(Equation::with_repeats(sum(clue)?, rules)))
}

fn broken(clue: &Clue, values: &Values, _: Size) -> Option<Text> {
    let so_far = values.sum_of(clue.span());
    let open = (clue.span() - values.filled()).len();
    Some(match (so_far, open) {
        (_, 0) => tr!("broken-total", clue, total = so_far),
        (0, _) => tr!("broken-size", clue, count = open),
        _ => tr!("little-killer-unreachable", clue, so_far, open),
    })
}
