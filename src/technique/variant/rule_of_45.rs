//! The rule of 45 with the sums that clues state. An arrow takes its line away, and puts its circle in its place.

use super::clue_step::concluding;
use super::phrases::any_of;
use crate::grid::{Candidates, Cells, Houses, words};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::rules::sum::Equation;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::analysis::Analysis;
use crate::technique::cost;
use crate::technique::sink::{Flow, GO_ON, Sink};

const MOST_HOUSES: usize = 3;
/// No more sums than this are tried both taken away and left.
const MOST_STRADDLERS: usize = 7;
const MOST_LEFT_OVER: usize = 3;
const ONE_CELL: u8 = 26;
const PER_CELL: u8 = 4;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let stated: Vec<_> = position.rules().stated_sums().collect();
    if stated.len() == position.rules().sums().len() {
        return GO_ON;
    }
    for region in position
        .rules()
        .simple_regions()
        .iter()
        .filter(|region| region.houses.len() <= MOST_HOUSES && region.twice.is_empty())
    {
        let open = position.empty_in(region.cells);
        let touching = stated
            .iter()
            .copied()
            .filter(|sum| sum.cells.intersects(open));
        let (inside, mut straddlers): (Vec<Sum>, Vec<Sum>) = touching
            .partition(|sum| position.empty_in(sum.span()).is_subset(open) && sum.minus.is_empty());
        straddlers.sort_by_key(|sum| position.empty_in(sum.span() - region.cells).len());
        straddlers.truncate(MOST_STRADDLERS);
        sink.spend(cost::CLUE_SUM_CHOICE << straddlers.len())?;

        let whole = Sum::new(
            region.cells,
            position.size().total() * region.houses.len() as i32,
        );
        let mut start = RegionSum {
            houses: region.houses,
            taken: Vec::new(),
            rest: whole.open_part(position.values()),
            rating: Rating(region.strain),
        };
        for sum in inside {
            start = start
                .less(sum, position)
                .filter(|next| next.rest.minus.is_empty())
                .unwrap_or(start);
        }
        offer_choices(start, &straddlers, position, sink)?;
    }
    GO_ON
}

fn offer_choices(
    account: RegionSum,
    straddlers: &[Sum],
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    let undecided: Cells = straddlers.iter().map(Sum::span).collect();
    if (account.rest.span() - undecided).len() > MOST_LEFT_OVER {
        return GO_ON;
    }
    if let Some((&sum, others)) = straddlers.split_first() {
        if let Some(next) = account.less(sum, position) {
            offer_choices(next, others, position, sink)?;
        }
        return offer_choices(account, others, position, sink);
    }
    let count = account.rest.span().len();
    if count == 0
        || account
            .taken
            .iter()
            .all(|sum| position.rules().sums().contains(sum))
    {
        return GO_ON;
    }
    let rating = Rating(account.rating.0 + ONE_CELL + PER_CELL * (count as u8 - 1));
    sink.offer(
        concluding(position, unused(account.rest, position)),
        RegionSum { rating, ..account },
    )
}

/// The candidates that are in no way to make a sum.
fn unused(sum: Sum, position: &Position) -> Candidates {
    let equation = Equation::loose(sum, position.rules());
    let narrowed = equation.narrow(equation.options(|cell| position.digits(cell)));
    let kept = narrowed
        .into_iter()
        .flat_map(|narrowed| equation.cells.iter().zip(narrowed.options));
    kept.map(|(&cell, digits)| position.among(cell, !digits))
        .collect()
}

/// Some houses, less some sums.
struct RegionSum {
    houses: Houses,
    taken: Vec<Sum>,
    /// What that leaves, of the empty cells.
    rest: Sum,
    rating: Rating,
}

impl RegionSum {
    /// `None` if some cell would count twice.
    fn less(&self, sum: Sum, position: &Position) -> Option<Self> {
        let rest = self.rest.less(sum.open_part(position.values()))?;
        Some(Self {
            taken: [&self.taken[..], &[sum]].concat(),
            rest,
            ..*self
        })
    }

    /// The rest, with cells to add.
    fn result(&self) -> Sum {
        let rest = self.rest;
        if rest.cells.is_empty() || (!rest.minus.is_empty() && rest.total < 0) {
            rest.turned()
        } else {
            rest
        }
    }
}

impl Pattern for RegionSum {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let houses = self
            .houses
            .iter()
            .map(|house| position.rules().sum_of(house));
        houses
            .chain(self.taken.iter().copied())
            .map(Fact::Sum)
            .collect()
    }

    fn premises(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::Sum(self.result())]
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.rating)
    }

    fn size(&self) -> usize {
        self.taken.len() + self.rest.span().len()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let cells = position.cells(self.houses);
        let named = Role::Base.cue(self.houses);
        let each = position.size().total();
        let whole = Sum::new(cells, each * self.houses.len() as i32);
        let mut left = whole.open_part(position.values()).total;
        story
            .nudge(format!(
                "Use the rule of {each} on {named}, with the sums that its clues give."
            ))
            .paint(cells, Role::Base);
        let mut text = format!(
            "{named} {} {}.",
            words::agree(self.houses.len(), "totals", "total"),
            whole.total
        );
        if left != whole.total {
            text += &format!(
                " The placed digits make {}, which leaves {left}.",
                whole.total - left
            );
        }
        story.frame(text).paint(cells, Role::Base);

        for sum in &self.taken {
            let open = sum.open_part(position.values());
            let clue = position
                .clues()
                .iter()
                .find(|clue| clue.as_sum() == Some(*sum))
                .map(ToString::to_string);
            let cage = sum
                .cells
                .first()
                .and_then(|cell| position.rules().cage_of(cell))
                .map(ToString::to_string);
            let name = clue.or(cage).unwrap_or_default();
            left -= open.total;
            let line = Role::Second.cue(words::join(open.cells, " + "));
            let text = match (open.minus.first(), open.total) {
                (None, total) if left < 0 => {
                    format!("By {name}, {line} = {total}. That is {} too much.", -left)
                }
                (None, total) => format!("By {name}, {line} = {total}. That leaves {left}."),
                (Some(circle), 0) => {
                    format!("By {name}, {line} = {circle}. Count that in its place.")
                }
                (Some(circle), total) => format!(
                    "By {name}, {line} = {circle} - {}. Counting {circle} in its place makes {left}.",
                    -total
                ),
            };
            story.frame(text).paint(open.cells, Role::Second);
        }
        let result = self.result();
        let beyond = if self.rest.minus.is_empty() {
            ""
        } else {
            ", less what sticks out,"
        };
        let text = format!(
            "What is left over{beyond} gives {} = {}.",
            result.formula(),
            result.total
        );
        story
            .frame(text)
            .paint_leftover(result.span(), cells)
            .mark(position.candidates_in(result.span()), Role::Focus);
        story.gist(format!("{result}."));
        let kept = |cell| {
            format!(
                "{cell} can only be {}",
                any_of(position.digits(cell) - effect.remove.in_cell(cell))
            )
        };
        let reason = match effect.place {
            Some(_) if result.span().len() == 1 => String::new(),
            Some(placed) => format!(
                "Only {} in {} helps to make that.",
                placed.digit.with_article(),
                placed.cell
            ),
            None => format!(
                "To make that, {}.",
                words::and(effect.remove.cells().iter().map(kept))
            ),
        };
        story.conclude(reason, effect);
    }
}
