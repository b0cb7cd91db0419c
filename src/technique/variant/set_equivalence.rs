//! Set Equivalence: four columns hold the same digits as two rows and two boxes. Take away the cells that both have,
//! and what is left of the one still holds the same digits as what is left of the other.
//!
//! With the outer four columns, that is Phistomefel's ring and the four corners. Any choice works in which the rows lie
//! one in each of two bands, the boxes fill the third band but for one box, and the columns are two of each box's three.

use std::sync::LazyLock;

use crate::grid::{Cells, Digit, Digits, House, HouseKind, Houses, Size};
use crate::puzzle::Position;
use crate::rules::{Rules, Sum};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story, notation};
use crate::technique::local::deduction::remove_or_place;
use crate::technique::{Analysis, Derived, Flow, GO_ON, Sink, cost};
use crate::text::{self, Text};

/// With more cells than this left over, a total says too little.
const MOST_LEFT_OVER: usize = 3;
/// For counting digits, and for adding them up.
const BY_DIGITS: Rating = Rating(46);
const BY_TOTALS: Rating = Rating(48);

/// The columns, and the rows and boxes.
type Sides = [Houses; 2];

/// Each with the cells that only one side or only the other has.
static ALL_SIDES: LazyLock<Vec<(Sides, [Cells; 2])>> = LazyLock::new(|| {
    // Each way to choose a third of the grid, and one line in each of the other thirds.
    let others = |third: usize| [(third + 1) % 3, (third + 2) % 3];
    let choices = || (0..27).map(move |n| (n / 9, others(n / 9), [n / 3 % 3, n % 3]));
    let mut all = Vec::new();
    for (band, bands, rows) in choices() {
        for (_, stacks, left_out) in choices() {
            let mut sides = [Houses::NONE; 2];
            for n in 0..2 {
                let columns = (0..3).filter(|&column| column != left_out[n]);
                sides[0] |= columns
                    .map(|column| House::new(HouseKind::Column, 3 * stacks[n] + column))
                    .collect::<Houses>();
                sides[1].insert(House::new(HouseKind::Row, 3 * bands[n] + rows[n]));
                sides[1].insert(House::new(HouseKind::Box, 3 * band + stacks[n]));
            }
            let [one, other] = sides.map(|houses| Rules::classic().cells(houses));
            all.push((sides, [one - other, other - one]));
        }
    }
    all
});

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    if position.size() != Size::Nine || position.rules().setup().jigsaw.is_some() {
        return GO_ON;
    }
    sink.spend(cost::SET_EQUIVALENCE)?;
    for found in &analysis.get::<Equivalences>().0 {
        let gone = match found.reason {
            Reason::Digits(side, owed) => position.among(found.sets[side], !owed),
            Reason::Totals(_, rest) => super::rule_of_45::unused(rest, position),
        };
        if !gone.is_empty() {
            sink.offer(remove_or_place(position, gone), found.clone())?;
        }
    }
    GO_ON
}

/// The equivalences that say something of the empty cells.
struct Equivalences(Vec<Equivalence>);

impl Derived for Equivalences {
    const IS_LASTING: bool = true;

    fn derive(analysis: &Analysis) -> Self {
        let position = analysis.position;
        let with_open_part = |sum: Sum| (sum, sum.open_part(position.values()));
        let mut stated = Vec::from_iter(position.rules().stated_sums().map(with_open_part));
        stated.retain(|(_, open)| !open.span().is_empty());
        let placed: [Cells; 9] = std::array::from_fn(|n| position.placed(Digit::from_index(n)));
        let mut all = Vec::new();
        for &(houses, sets) in ALL_SIDES.iter() {
            let owes = |side: usize| {
                let owed = by_digits(sets[side], sets[1 - side], &placed, position)?;
                Some(Reason::Digits(side, owed))
            };
            let reasons = [owes(0), owes(1), by_totals(sets, &stated, position)];
            let reasons = reasons.into_iter().flatten();
            all.extend(reasons.map(|reason| Equivalence {
                houses,
                sets,
                reason,
            }));
        }
        Self(all)
    }
}

/// If `set` owes `other` as many digits as it has empty cells, those digits are all that the cells can be.
fn by_digits(set: Cells, other: Cells, placed: &[Cells; 9], position: &Position) -> Option<Digits> {
    let empty = position.empty_in(set).len();
    if empty == 0 || empty > (other - position.empty()).len() {
        return None;
    }
    let counts = placed.map(|cells| (cells & other).len().saturating_sub((cells & set).len()));
    let is_full = counts.iter().sum::<usize>() == empty;
    is_full.then(|| Digits::ALL.filter(|digit| counts[digit.index()] > 0))
}

/// Takes away the cages and clues that lie within the two sets, if that leaves an equation of few cells. Each of `stated`
/// comes with the part of it that is still open.
fn by_totals(
    [plus, minus]: [Cells; 2],
    stated: &[(Sum, Sum)],
    position: &Position,
) -> Option<Reason> {
    let (mut cells, mut others) = (position.empty_in(plus), position.empty_in(minus));
    let mut taken = Vec::new();
    for (sum, open) in stated {
        let is_within = |part: &Sum| part.cells.is_subset(cells) && part.minus.is_subset(others);
        if let Some(part) = [*open, open.turned()].into_iter().find(is_within) {
            (cells, others) = (cells - part.cells, others - part.minus);
            taken.push((sum, part.total));
        }
    }
    if taken.is_empty() || !(1..=MOST_LEFT_OVER).contains(&(cells | others).len()) {
        return None;
    }
    let whole = Sum {
        cells: plus,
        minus,
        total: 0,
    }
    .open_part(position.values());
    let total = whole.total - taken.iter().map(|(_, total)| total).sum::<i32>();
    let rest = Sum {
        cells,
        minus: others,
        total,
    };
    Some(Reason::Totals(
        taken.into_iter().map(|(&sum, _)| sum).collect(),
        rest,
    ))
}

#[derive(Clone)]
enum Reason {
    /// Which of the two sets owes these digits.
    Digits(usize, Digits),
    Totals(Vec<Sum>, Sum),
}

#[derive(Clone)]
struct Equivalence {
    houses: Sides,
    sets: [Cells; 2],
    reason: Reason,
}

impl Equivalence {
    fn is_phistomefel(&self) -> bool {
        let corners = [(0, 0), (0, 7), (7, 0), (7, 7)].into_iter();
        let square = |(down, right)| Cells::rectangle(2, 2).shifted(down, right);
        self.sets[0] == corners.map(square).collect()
    }

    /// What the story calls the two sets.
    fn names(&self) -> [Text; 2] {
        if self.is_phistomefel() {
            [tr!("equivalence-corners"), tr!("equivalence-ring")]
        } else {
            [tr!("first-set"), tr!("second-set")]
        }
    }

    /// What the placed digits and the `taken` sums make in one set, unless a sum lies across both.
    fn known_total(&self, side: usize, taken: &[Sum], position: &Position) -> Option<i32> {
        let mut total = position.values().sum_of(self.sets[side]);
        for sum in taken {
            let open = sum.open_part(position.values()).positive();
            if !open.minus.is_empty() {
                return None;
            }
            if open.cells.is_subset(self.sets[side]) {
                total += open.total;
            }
        }
        Some(total)
    }
}

impl Pattern for Equivalence {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        match &self.reason {
            // Each owed digit is needed by the houses of its own side, and can be in the other side's only once each.
            &Reason::Digits(side, owed) => {
                let needs = |digit| {
                    Fact::of_houses(
                        self.houses[side]
                            .filter(|house| !position.spots_in(house, digit).is_empty()),
                        digit,
                    )
                };
                owed.iter().flat_map(needs).collect()
            }
            Reason::Totals(taken, _) => {
                let houses = (self.houses[0] | self.houses[1]).iter();
                houses
                    .map(|house| position.rules().sum_of(house))
                    .chain(taken.iter().copied())
                    .map(Fact::Sum)
                    .collect()
            }
        }
    }

    fn premises(&self, position: &Position) -> Vec<Fact> {
        match self.reason {
            Reason::Digits(side, _) => Fact::of_cells(position.empty_in(self.sets[side])),
            Reason::Totals(_, rest) => vec![Fact::Sum(rest)],
        }
    }

    fn rating(&self) -> Option<Rating> {
        Some(if matches!(self.reason, Reason::Digits(..)) {
            BY_DIGITS
        } else {
            BY_TOTALS
        })
    }

    fn name(&self) -> Option<Text> {
        self.is_phistomefel()
            .then(|| tr!("equivalence-phistomefel"))
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let [columns, others] = self.houses.map(notation::houses);
        format!("{columns} = {others}")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        const ROLES: [Role; 2] = [Role::Base, Role::Focus];

        let [columns, others] = [0, 1].map(|side| ROLES[side].cue(self.houses[side]));
        let [one, other] = self.houses.map(|houses| position.cells(houses));
        story
            .nudge(tr!("equivalence-nudge", columns, others))
            .paint(one, ROLES[0])
            .paint_also(other, ROLES[1]);
        story
            .frame(tr!("equivalence-four-times", columns, others))
            .paint(one, ROLES[0])
            .paint_also(other, ROLES[1]);
        let set = |side: usize| ROLES[side].cue(&self.names()[side]);
        story
            .frame(tr!("equivalence-take-away", one = set(0), other = set(1)))
            .clear()
            .paint(self.sets[0], ROLES[0])
            .paint(self.sets[1], ROLES[1]);
        story.gist(tr!("equivalence-gist"));
        let reason = match &self.reason {
            &Reason::Digits(side, owed) => {
                let count =
                    |digit: Digit, side: usize| (position.placed(digit) & self.sets[side]).len();
                let missing = owed.iter().flat_map(|digit| {
                    std::iter::repeat_n(digit, count(digit, 1 - side) - count(digit, side))
                });
                tr!(
                    "equivalence-digits",
                    other = set(1 - side),
                    own = set(side),
                    missing = text::and(missing)
                )
            }
            Reason::Totals(taken, rest) => {
                let cells: Cells = taken.iter().map(Sum::span).collect();
                let sums = Role::Second.cue(tr!("equivalence-known-sums"));
                let text = match [0, 1].map(|side| self.known_total(side, taken, position)) {
                    [Some(one), Some(other)] => tr!(
                        "equivalence-totals",
                        sums,
                        one,
                        first = set(0),
                        other,
                        second = set(1)
                    ),
                    _ => tr!("equivalence-cancel", sums),
                };
                story.frame(text).paint(cells, Role::Second);
                tr!("that-leaves", left = rest.positive())
            }
        };
        story.conclude(reason, effect);
    }
}
