//! Sets of combinations, and the reasons why a combination does not fit the candidates of its cells.
//!
//! A combination, or "way", is a set of different digits that makes a total.

use crate::grid::{Cells, Digits};
use crate::puzzle::Position;
use crate::rules::sum::combinations;
use crate::text::{self, Text, ToText};

/// More ways than this are counted, not listed a second time.
const MOST_RELISTED: usize = 6;

/// Some of the combinations for one total and size. Shown as "1+9, 2+8 or 3+7".
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CombinationSet {
    all: &'static [Digits],
    /// A bit for each of `all`, which has twelve members at most.
    kept: u16,
}

impl CombinationSet {
    pub fn new(position: &Position, total: i32, count: usize) -> Self {
        let all = combinations(position.size(), total, count);
        Self {
            all,
            kept: (1 << all.len()) - 1,
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Digits> {
        let mut left = self.kept;
        std::iter::from_fn(move || {
            let way = self.all.get(left.trailing_zeros() as usize)?;
            // Clears the lowest bit.
            left &= left - 1;
            Some(*way)
        })
    }

    pub fn len(self) -> usize {
        self.kept.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.kept == 0
    }

    pub fn filter(mut self, mut test: impl FnMut(Digits) -> bool) -> Self {
        for (place, &way) in self.all.iter().enumerate() {
            if self.kept >> place & 1 != 0 && !test(way) {
                self.kept ^= 1 << place;
            }
        }
        self
    }

    /// These but for `others`, which make the same total.
    pub fn without(self, others: Self) -> Self {
        Self {
            kept: self.kept & !others.kept,
            ..self
        }
    }

    /// The digits that some way uses.
    pub fn possible(self) -> Digits {
        self.iter().collect()
    }

    /// The digits that every way uses.
    pub fn required(self) -> Digits {
        self.iter()
            .reduce(|common, way| common & way)
            .unwrap_or_default()
    }

    /// The ways, or just their number if the reader has seen them all and they are many.
    pub fn in_brief(self) -> Text {
        if self.len() > MOST_RELISTED {
            tr!("combination-others", count = self.len())
        } else {
            self.to_text()
        }
    }

    /// `{16/25/34}`
    pub fn notation(self) -> String {
        format!("{{{}}}", text::join(self.iter().map(Digits::compact), "/"))
    }

    /// "1+9 and 2+8"
    pub fn listed(self) -> Text {
        text::and(self.iter().map(spell))
    }
}

impl ToText for CombinationSet {
    fn to_text(&self) -> Text {
        text::or(self.iter().map(spell))
    }
}

display_in_tests!(CombinationSet);

/// "1+2+9"
pub(crate) fn spell(way: Digits) -> String {
    text::join(way, "+")
}

/// Sorts `ways`, none of which can be laid on `cells`, by the reason why not.
pub(crate) fn misfits(
    position: &Position,
    cells: Cells,
    ways: impl Iterator<Item = Digits>,
) -> Vec<(Vec<Text>, Text)> {
    let mut sorted: Vec<(Vec<Text>, Text)> = Vec::new();
    for way in ways {
        let reason = misfit(position, cells, way);
        match sorted.iter_mut().find(|(_, known)| *known == reason) {
            Some((alike, _)) => alike.push(spell(way).into()),
            None => sorted.push((vec![spell(way).into()], reason)),
        }
    }
    sorted
}

/// The simplest reason why `way` cannot be laid on `cells`: too few digits for some cells, or the reverse.
fn misfit(position: &Position, cells: Cells, way: Digits) -> Text {
    for size in 1..=cells.len() {
        for some in cells.subsets(size) {
            if let Some(reason) = too_few_digits(position, some, way) {
                return reason;
            }
        }
        for digits in way.subsets(size) {
            if let Some(reason) = too_few_spots(position, cells, digits) {
                return reason;
            }
        }
    }
    Text::EMPTY
}

/// Says so, if `cells` have fewer digits of `way` than they need.
fn too_few_digits(position: &Position, cells: Cells, way: Digits) -> Option<Text> {
    let candidates = position.digits_in(cells);
    let digits = candidates & way;
    if digits.len() >= cells.len() {
        return None;
    }
    Some(match digits.len() {
        0 if candidates.len() > way.len() => tr!("cannot-be", cells, digits = text::or(way)),
        0 => tr!("can-only-be", cells, digits = text::or(candidates)),
        1 => tr!("combination-same-digit", cells, digits),
        _ => tr!("combination-too-few-digits", cells, digits),
    })
}

/// Says so, if `digits` have fewer spots among `cells` than they need.
fn too_few_spots(position: &Position, cells: Cells, digits: Digits) -> Option<Text> {
    let spots = cells.filter(|cell| position.digits(cell).intersects(digits));
    if spots.len() >= digits.len() {
        return None;
    }
    Some(match spots.len() {
        0 => tr!("combination-no-spot", digits, cells = text::or(cells)),
        1 => tr!("combination-same-spot", digits, spots),
        _ => tr!("combination-too-few-spots", digits, spots),
    })
}
