//! A little killer: a number outside the grid, which is the sum of the diagonal that it points along.

use super::{Clue, ClueRule, ClueShape, Fpuzzles, Logic, Meaning, WayNotation, Words};
use crate::grid::{Size, Values, words};
use crate::rules::Rules;
use crate::rules::look::{ClueColor, Graphic, Look, OutsideMark};
use crate::rules::propagator::{Propagate, by_equation};
use crate::rules::sum::{Equation, Sum};

const STATEMENT: &str = "A little killer outside the grid is the sum of the diagonal that it points along, where digits may repeat.";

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
        ..Words::new("little killer", "little killers", |_| STATEMENT.into())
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

fn broken(clue: &Clue, values: &Values, _: Size) -> Option<String> {
    let so_far = values.sum_of(clue.span());
    let open = (clue.span() - values.filled()).len();
    Some(match (so_far, open) {
        (_, 0) => format!("adds up to {so_far}"),
        (0, _) => format!("cannot be made in {}", words::count(open, "cell")),
        _ => format!(
            "cannot be made from {so_far} and {} more",
            words::count(open, "cell")
        ),
    })
}
