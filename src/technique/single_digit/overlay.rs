//! Pattern Overlay: a candidate that is in no complete layout of its digit is false.

use std::ops::ControlFlow;

use crate::grid::{Candidate, Candidates, Cells, Digit, Digits, Houses, Position, words};
use crate::step::{Effect, Fact, Pattern, Role, Story};
use crate::technique::{Analysis, Derived, Flow, GO_ON, Sink};

/// A story shows no more layouts than this.
const MOST_SHOWN: usize = 12;

/// The candidates that are in no layout. No pattern in one digit can remove any other.
pub(in crate::technique) struct Doomed(pub Candidates);

impl Derived for Doomed {
    fn derive(position: &Analysis) -> Self {
        let mut doomed = Candidates::NONE;
        for digit in Digits::ALL {
            let (spots, mut used) = (position.spots(digit), Cells::NONE);
            let houses = spots.houses();
            for cell in spots {
                if !used.contains(cell) {
                    let (rest, free) = (houses - cell.houses(), spots - position.peers(cell));
                    used |= any_layout(position, rest, free).map_or(Cells::NONE, |layout| layout | cell);
                }
            }
            // A digit with no layout at all shows a broken position, not a deduction.
            if !used.is_empty() {
                doomed[digit] = spots - used;
            }
        }
        Self(doomed)
    }
}

/// Visits each way of giving every one of `houses` a cell of `free`, no two of which see each other.
fn each_layout<Stop>(
    position: &Position,
    houses: Houses,
    free: Cells,
    chosen: Cells,
    visit: &mut impl FnMut(Cells) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    let mut choices = houses.iter().map(|house| free & house);
    let Some(spots) = choices.clone().find(|spots| spots.rest().is_empty()).or_else(|| choices.next()) else {
        return visit(chosen);
    };
    spots.iter().try_for_each(|cell| {
        each_layout(position, houses - cell.houses(), free - position.peers(cell), chosen | cell, visit)
    })
}

fn any_layout(position: &Position, houses: Houses, free: Cells) -> Option<Cells> {
    each_layout(position, houses, free, Cells::NONE, &mut ControlFlow::Break).break_value()
}

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    sink.spend(20_000)?;
    for Candidate { cell, digit } in position.get::<Doomed>().0.iter() {
        let spots = position.spots(digit);
        let free = spots - position.peers(cell);
        // Crowded houses are dropped first, since they multiply the layouts.
        let mut houses = spots.houses() - cell.houses();
        let mut crowded_first: Vec<_> = houses.iter().collect();
        crowded_first.sort_by_key(|&house| std::cmp::Reverse((spots & house).len()));
        for house in crowded_first {
            if any_layout(position, houses - house, free).is_none() {
                houses.remove(house);
            }
        }
        let (mut layouts, mut victims) = (Vec::new(), spots);
        each_layout(position, houses, spots, Cells::NONE, &mut |layout| {
            victims &= layout.iter().map(|cell| position.peers(cell)).collect::<Cells>();
            layouts.push(layout);
            GO_ON
        })?;
        sink.spend(20_000 + 100 * layouts.len() as u64)?;
        sink.offer(Effect::remove(position.among(victims, digit)), Overlay { digit, houses, layouts })?;
    }
    GO_ON
}

struct Overlay {
    digit: Digit,
    /// Enough of the houses that need the digit to show the removals.
    houses: Houses,
    /// Every way to give them the digit.
    layouts: Vec<Cells>,
}

impl Pattern for Overlay {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        self.houses.iter().map(|house| Fact::House(house, self.digit)).collect()
    }

    fn size(&self) -> usize {
        self.layouts.len() * self.houses.len()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (digit, houses, victims) = (self.digit, self.houses, effect.remove.cells());
        let (named, count) = (Role::Base.cue(houses), self.layouts.len());
        story.nudge(format!("Work out every way to fit one digit into {named} together.")).paint(houses, Role::Base);
        story
            .frame(format!(
                "{named} {} {}. With no two {digit}s seeing each other, there {}.",
                words::agree(houses.len(), "needs", "each need"),
                digit.with_article(),
                words::agree(count, "is just one way to do it", &format!("are {} ways to do it", words::number(count)))
            ))
            .paint(houses, Role::Base)
            .mark(position.among(houses, digit), Role::Base);
        story.frame(format!("Watch what each way does to {}.", Role::Target.cue(victims))).paint(victims, Role::Target);
        for (n, &layout) in self.layouts.iter().enumerate().take(MOST_SHOWN) {
            let blockers = layout.filter(|cell| position.peers(cell).intersects(victims));
            let (chosen, sees) = (Role::On.cue(layout), words::agree(victims.len(), "sees", "each see"));
            story
                .frame(format!("Way {}: {digit} goes in {chosen}.\n{victims} {sees} {}.", n + 1, words::or(blockers)))
                .clear()
                .paint(houses, Role::Base)
                .paint(victims, Role::Target)
                .paint(layout, Role::On)
                .mark(position.among(layout, digit), Role::On);
        }
        let unshown = if count > MOST_SHOWN { "The remaining ways do the same. " } else { "" };
        story
            .conclude(
                format!("{unshown}No way leaves room for {} in {}.", digit.with_article(), words::or(victims)),
                effect,
            )
            .clear()
            .paint(houses, Role::Base)
            .paint(victims, Role::Target)
            .mark(effect.remove, Role::Removed);
    }
}
