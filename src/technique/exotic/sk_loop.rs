//! SK Loop: a ring of eight houses has exactly as many digits to give as the cells where they overlap need.

use crate::grid::{Candidates, Cell, Cells, Digits, House, Houses, Position, words};
use crate::step::{Effect, Fact, Pattern, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    sink.spend(30_000)?;
    // The ring turns at four filled cells, which form a rectangle over four boxes.
    let is_turn = |cell: Cell| {
        let arm = |line: House| position.empty() & cell.block() & line;
        [cell.row(), cell.column()]
            .map(arm)
            .iter()
            .all(|&arm| (1..=arm.len() + 3).contains(&position.digits_in(arm).len()))
    };
    let turns = (!position.empty()).filter(is_turn);
    for a in turns {
        let later = turns.after(a) - a.block();
        for b in later & a.row() {
            for d in later & a.column() {
                for c in turns & d.row() & b.column() {
                    let houses = [
                        a.row(),
                        b.block(),
                        b.column(),
                        c.block(),
                        c.row(),
                        d.block(),
                        d.column(),
                        a.block(),
                    ];
                    for ring in Ring::all(houses, position) {
                        sink.offer(Effect::remove(ring.victims(position)), ring)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// Lines and boxes in turn, each with the digits that it can give to the cells that it shares with its neighbors.
struct Ring {
    links: [(House, Digits); 8],
    cells: Cells,
}

impl Ring {
    fn all(houses: [House; 8], position: &Position) -> impl Iterator<Item = Self> {
        // The cells at `n` lie in house `n` and the next.
        let overlaps: [Cells; 8] =
            std::array::from_fn(|n| position.empty() & houses[n] & houses[(n + 1) % 8]);
        let (cells, digits) = (
            overlaps.into_iter().collect::<Cells>(),
            overlaps.map(|cells| position.digits_in(cells)),
        );
        (1..=3)
            .flat_map(move |size| (digits[7] & digits[0]).subsets(size))
            .filter_map(move |first| {
                let (mut links, mut carried) = (houses.map(|house| (house, first)), first);
                for (link, needed) in links.iter_mut().zip(digits) {
                    if carried.is_empty() || !carried.is_subset(needed) {
                        return None;
                    }
                    (link.1, carried) = (carried, needed - carried);
                }
                let supply: usize = links.iter().map(|(_, digits)| digits.len()).sum();
                (carried == first && supply == cells.len()).then_some(Self { links, cells })
            })
    }

    fn victims(&self, position: &Position) -> Candidates {
        self.links
            .iter()
            .map(|&(house, digits)| position.among(house.cells() - self.cells, digits))
            .collect()
    }
}

impl Pattern for Ring {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        self.cells.iter().map(Fact::Cell).collect()
    }

    fn size(&self) -> usize {
        self.cells.len()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (cells, count) = (self.cells, words::number(self.cells.len()));
        let blocks = cells.houses() & Houses::BOXES;
        let named = Role::Focus.cue(format_args!("{count} cells"));
        story
            .nudge(format!(
                "{named} in {blocks} form a ring. Count the digits that could fill them."
            ))
            .paint(cells, Role::Focus);
        story
            .frame(format!("{named} in {blocks} form a ring through four lines and four boxes. Go around it, counting the digits that could fill them."))
            .paint(cells, Role::Focus);
        let mut total = 0;
        for (&(house, digits), role) in self
            .links
            .iter()
            .zip([Role::Evidence, Role::Fin].into_iter().cycle())
        {
            total += digits.len();
            let here = cells & house;
            story
                .frame(format!(
                    "In {house}, {here} can use {}, but no digit twice. That makes {total} so far.",
                    role.cue(digits)
                ))
                .mark(position.among(here, digits), role);
        }
        story.frame(format!(
            "That accounts for every candidate in the ring: at most {count} digits, for {count} cells. So every one of them is needed."
        ));
        story.conclude(
            "Each of those lines and boxes has its counted digits in the ring, and nowhere else.",
            effect,
        );
    }
}
