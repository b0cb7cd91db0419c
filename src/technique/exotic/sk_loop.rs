//! SK Loop. Four lines and four boxes form a ring. Together they can supply only just enough digits to fill the cells
//! where neighbors in the ring overlap, so none of those digits can go elsewhere in its house.

use crate::grid::{Candidate, Candidates, Cell, Cells, Digits, House, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Role, Story, notation};
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};
use crate::text::{self, Noun, Text, ToText};

/// Four lines and four boxes.
const LINKS: usize = 8;
/// The most digits that one house gives to the ring.
const MOST_GIVEN: usize = 3;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    sink.spend(cost::SK_LOOP_SEARCH)?;
    // The ring turns at four filled cells, which form a rectangle over four boxes.
    let turns = position
        .filled()
        .filter(|cell| could_turn_at(position, cell));
    for first in turns {
        let later = turns.after(first) - position.cells(position.box_of(first));
        for beside in later & position.cells(first.row()) {
            for below in later & position.cells(first.column()) {
                for opposite in
                    turns & position.cells(below.row()) & position.cells(beside.column())
                {
                    let houses = [
                        first.row(),
                        position.box_of(beside),
                        beside.column(),
                        position.box_of(opposite),
                        opposite.row(),
                        position.box_of(below),
                        below.column(),
                        position.box_of(first),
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

/// Do both lines of `cell` have empty cells in its box, with few enough candidates?
fn could_turn_at(position: &Position, cell: Cell) -> bool {
    let open = position.empty_in(position.box_of(cell));
    cell.lines().iter().all(|line| {
        let arm = open & position.cells(line);
        (1..=arm.len() + MOST_GIVEN).contains(&position.digits_in(arm).len())
    })
}

/// The color of the candidates that are counted with a line, and of those counted with a box.
const WITH_LINE: Role = Role::Second;
const WITH_BOX: Role = Role::Fin;

/// Lines and boxes in turn, each with the digits that it can give to the cells that it shares with its neighbors.
struct Ring {
    links: [(House, Digits); LINKS],
    cells: Cells,
}

impl Ring {
    fn all(houses: [House; LINKS], position: &Position) -> impl Iterator<Item = Self> {
        // The cells at each place lie in the house at that place and in the next.
        let overlaps: [Cells; LINKS] = std::array::from_fn(|place| {
            let next = houses[(place + 1) % LINKS];
            position.empty_in(houses[place]) & position.cells(next)
        });
        let cells: Cells = overlaps.into_iter().collect();
        let needs = overlaps.map(|cells| position.digits_in(cells));
        let could_start = needs[LINKS - 1] & needs[0];
        (1..=MOST_GIVEN)
            .flat_map(move |size| could_start.subsets(size))
            .filter_map(move |first| Self::starting_with(first, houses, needs, cells))
    }

    /// The ring in which the first house gives `first`, and each next house gives the rest of what their overlap
    /// `needs`.
    fn starting_with(
        first: Digits,
        houses: [House; LINKS],
        needs: [Digits; LINKS],
        cells: Cells,
    ) -> Option<Self> {
        let mut links = houses.map(|house| (house, Digits::NONE));
        let mut carried = first;
        for ((_, given), needed) in links.iter_mut().zip(needs) {
            if carried.is_empty() || !carried.is_subset(needed) {
                return None;
            }
            *given = carried;
            carried = needed - carried;
        }
        let supply: usize = links.iter().map(|(_, digits)| digits.len()).sum();
        (carried == first && supply == cells.len()).then_some(Self { links, cells })
    }

    fn victims(&self, position: &Position) -> Candidates {
        self.links
            .iter()
            .map(|&(house, digits)| position.among(position.cells(house) - self.cells, digits))
            .collect()
    }

    /// The link at `place`, going around as often as it takes.
    fn link(&self, place: usize) -> (House, Digits) {
        self.links[place % self.links.len()]
    }

    /// Shares out the candidates in the box at `place` between that box and its two lines.
    fn explain_box(&self, position: &Position, place: usize, story: &mut Story) {
        let (block, own) = self.link(place);
        let mut lines = Vec::new();
        let mut counted = Candidates::NONE;
        for (line, digits) in [self.link(place - 1), self.link(place + 1)] {
            let arm = self.cells & position.cells(block) & position.cells(line);
            lines.push(tr!(
                "sk-loop-arm",
                arm,
                digits = position.digits_in(arm),
                counted = WITH_LINE.tint(digits),
                line
            ));
            counted |= position.among(arm, digits);
        }
        lines.push(tr!("sk-loop-rest", digits = WITH_BOX.tint(own), block));
        let in_box = position.among(self.cells & position.cells(block), own);
        let frame = story.frame(Text::join(lines, "\n"));
        frame.mark(counted, WITH_LINE).mark(in_box, WITH_BOX);
    }

    /// Adds a frame that counts the digits which the ring can get from `houses`, and returns that count.
    fn explain_supply(&self, houses: Houses, noun: Noun, role: Role, story: &mut Story) -> usize {
        let mut lines = Vec::new();
        let mut supply = 0;
        for &(house, digits) in &self.links {
            if houses.contains(house) {
                lines.push(tr!(
                    "labelled",
                    label = house.to_text().without_article(),
                    value = digits
                ));
                supply += digits.len();
            }
        }
        story.frame(
            tr!(
                "sk-loop-supply",
                noun,
                digits = role.cue(tr!("sk-loop-counted", noun)),
                supply
            )
            .line(Text::join(lines, "\n")),
        );
        supply
    }

    /// Shows what one removed candidate would do to the count.
    fn explain_trial(&self, position: &Position, victim: Candidate, story: &mut Story) {
        let Candidate { cell, digit } = victim;
        let holder = self.links.iter().find(|&&(house, digits)| {
            position.cells(house).contains(cell) && digits.contains(digit)
        });
        if let Some((house, _)) = holder {
            story
                .frame(tr!(
                    "sk-loop-trial",
                    cell = Role::Target.cue(cell),
                    digit,
                    house,
                    digit_count = self.cells.len() - 1,
                    cell_count = self.cells.len()
                ))
                .paint(cell, Role::Target)
                .mark(victim, Role::On);
        }
    }
}

impl Pattern for Ring {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_cells(self.cells)
    }

    fn size(&self) -> usize {
        self.cells.len()
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let overlap = |place| {
            let (house, digits) = self.link(place);
            let (next, next_digits) = self.link(place + 1);
            let cells = self.cells & position.cells(house) & position.cells(next);
            notation::either(digits, next_digits, cells)
        };
        let overlaps = (0..self.links.len()).map(overlap);
        format!("{} loop", text::join(overlaps, "-"))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let cells = self.cells;
        let count = cells.len();
        let blocks = position.houses_across(cells) & Houses::BOXES;

        story
            .nudge(tr!("sk-loop-nudge", count, blocks))
            .paint(cells, Role::Focus);
        story.open(tr!("sk-loop-idea", count, blocks));
        for (place, &(house, _)) in self.links.iter().enumerate() {
            if blocks.contains(house) {
                self.explain_box(position, place, story);
            }
        }
        let from_lines = self.explain_supply(Houses::LINES, Noun("line"), WITH_LINE, story);
        let from_boxes = self.explain_supply(Houses::BOXES, Noun("box"), WITH_BOX, story);
        story.frame(tr!("sk-loop-total", from_lines, from_boxes, count));
        story.gist(tr!("sk-loop-gist", count));
        if let Some(victim) = effect.remove.iter().next() {
            self.explain_trial(position, victim, story);
        }
        let reason = tr!("sk-loop-reason");
        let frame = story.conclude(reason, effect);
        frame.paint(effect.remove.cells(), Role::Target);
    }
}
