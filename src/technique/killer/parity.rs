//! When every cell of a sum but one is known to be odd or even, the total settles the last.

use super::cage_step::offer_each;
use super::group::Group;
use super::hidden_cage::{Derivation, Use};
use super::innies_outies::each_leftover;
use crate::grid::{Cell, Cells, Digits};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::{Effect, Rating, Role, Story, notation};
use crate::technique::local::deduction::{Argument, Deduction};
use crate::technique::{Analysis, Flow, Sink};
use crate::text::{self, Text};

/// 1, 3, 5, 7 and 9.
const ODD: Digits = Digits::from_bits(0b1_0101_0101);

const IN_CAGE: Rating = Rating(28);
/// In tenths: the ratings where the rule of 45 gives two cells, three cells and so on.
const BY_LEFTOVER: &[u8] = &[40, 40, 44, 48, 52];

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    offer_each(deduce, analysis, sink)?;
    each_leftover(BY_LEFTOVER, analysis, sink, |cached, rating, sink| {
        let rule = Use::Sum(|position, sum, _| of_sum(position, sum));
        Derivation::new(cached.leftover, rating, rule).offer(position, sink)
    })
}

fn deduce(position: &Position, group: &Group) -> Option<Deduction> {
    of_sum(position, group.remainder())
}

/// `sum` has empty cells only. Subtracting a cell changes parity just as adding it does.
fn of_sum(position: &Position, sum: Sum) -> Option<Deduction> {
    let cells = sum.span();
    if cells.len() <= 2 {
        return None;
    }
    let odd = cells.filter(|cell| position.digits(cell).is_subset(ODD));
    let even = (cells - odd).filter(|cell| !position.digits(cell).intersects(ODD));
    let last = (cells - odd - even).only()?;
    let parity = Parity {
        odd,
        even,
        last,
        total: sum.total,
    };
    let wrong = if parity.last_is_odd() { !ODD } else { ODD };
    let effect = Effect::remove(position.among(last, wrong));
    Deduction::new(effect, IN_CAGE, cells.len(), parity)
}

struct Parity {
    odd: Cells,
    even: Cells,
    last: Cell,
    total: i32,
}

impl Parity {
    /// The cells of each parity, with its name.
    fn known(&self) -> impl Iterator<Item = (Cells, &'static str)> {
        let kinds = [(self.odd, "odd"), (self.even, "even")];
        kinds.into_iter().filter(|(cells, _)| !cells.is_empty())
    }

    fn last_is_odd(&self) -> bool {
        (self.total + self.odd.len() as i32) % 2 != 0
    }
}

impl Argument for Parity {
    fn question(&self) -> Text {
        tr!("parity-question")
    }

    fn notation(&self, _: &Position, _: &Effect) -> Option<String> {
        let known = self
            .known()
            .map(|(cells, kind)| format!("{} {kind}", notation::cells(cells)));
        Some(format!("with {}", text::join(known, ", ")))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            odd,
            even,
            last,
            total,
        } = *self;
        let facts = self.known().map(|(cells, kind)| {
            tr!(
                "parity-known",
                cells = Role::Base.cue(cells),
                is_odd = kind == "odd"
            )
        });
        story
            .frame(Text::join(facts, " "))
            .mark(position.candidates_in(odd | even), Role::Base);
        let count = odd.len();
        let named = Role::Target.cue(last);

        story
            .frame(tr!(
                "parity-reason",
                count,
                is_part_odd = count % 2 != 0,
                total,
                is_total_odd = total % 2 != 0,
                last = named,
                is_last_odd = self.last_is_odd()
            ))
            .paint(last, Role::Target);
        story.conclude("", effect);
    }
}
