//! Avoidable Rectangle: digits that the solver placed, unlike givens, could be swapped too.

use super::swap::{can_swap, third_corners, units_named};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digits, House};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Role, Story, notation};
use crate::technique::phrases::can_only_be;
use crate::technique::wing::conclude_pincers;
use crate::technique::{Analysis, Flow, GO_ON, Sink};
use crate::text::{self, Text};

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let solved = position.filled() - position.givens();
    for first in solved {
        for (line, across) in [(first.row(), first.column()), (first.column(), first.row())] {
            for second in (solved & position.cells(line)).after(first) {
                from_side([first, second], across, position, sink)?;
            }
        }
    }
    GO_ON
}

/// Tries each rectangle that has two solved cells for a side. `across` is the other line of the first.
fn from_side(
    [first, second]: [Cell; 2],
    across: House,
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    let (Some(first_digit), Some(second_digit)) = (position.value(first), position.value(second))
    else {
        return GO_ON;
    };
    let free = position.rules().all_cells() - position.givens();
    let could_be = |cell, digit| free.contains(cell) && position.options(cell).contains(digit);
    for third in third_corners(position, first, second) & position.cells(across) {
        if !could_be(third, second_digit) {
            continue;
        }
        // The corner opposite `first`.
        let fourth = Cell::from_index(second.index() + third.index() - first.index());
        if could_be(fourth, first_digit) {
            let avoidable = Avoidable {
                cells: Cells::of(first) | second | third | fourth,
                digits: Digits::of(first_digit) | second_digit,
                fatal: position.among(third, second_digit) | position.among(fourth, first_digit),
            };
            avoidable.offer(position, sink)?;
        }
    }
    GO_ON
}

struct Avoidable {
    cells: Cells,
    digits: Digits,
    /// The one or two candidates that would complete the pattern.
    fatal: Candidates,
}

impl Avoidable {
    fn offer(self, position: &Position, sink: &mut Sink) -> Flow {
        let open = self.fatal.cells();
        let victims = match (open.len(), self.extras(position).digits().only()) {
            (1, _) => self.fatal,
            (2, Some(extra)) => position.among(position.common_peers(open), extra),
            _ => return GO_ON,
        };
        if can_swap(position, self.cells) {
            sink.offer(Effect::remove(victims), self)?;
        }
        GO_ON
    }

    fn extras(&self, position: &Position) -> Candidates {
        position.candidates_in(self.cells) - self.fatal
    }

    /// With two open corners, one of them has to take the extra digit.
    fn conclude(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let open = self.fatal.cells();
        let extras = self.extras(position);
        if let Some(extra) = extras.digits().only().filter(|_| open.len() == 2) {
            let describe = |cell| can_only_be(cell, position.digits(cell)).into_sentence();
            let text = Text::join(open.iter().map(describe), "\n");
            story.frame(text).mark(extras, Role::On);
            conclude_pincers(story, position, open, extra, Vec::new(), effect);
        } else {
            story.conclude("", effect);
        }
    }
}

impl Pattern for Avoidable {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_cells(self.fatal.cells())
    }

    fn size(&self) -> usize {
        self.fatal.len()
    }

    fn name(&self) -> Option<Text> {
        Some(tr!("avoidable-name", number = self.fatal.len()))
    }

    fn assumes_unique(&self) -> Option<Cells> {
        Some(self.cells)
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let extras = self.extras(position);
        format!(
            "{} using {}({})",
            notation::holding(self.digits, self.cells),
            notation::cells(self.fatal.cells()),
            extras.digits().compact()
        )
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (cells, digits, fatal) = (self.cells, self.digits, self.fatal);
        let named = Role::Focus.cue(cells);
        let open = fatal.cells();
        story
            .nudge(tr!("avoidable-nudge", cells = named))
            .paint(cells, Role::Focus);
        story.open(tr!(
            "avoidable-rectangle",
            cells = named,
            units = units_named(position)
        ));
        let placements = position.values().placements();
        let solved = placements.filter(|placed| cells.contains(placed.cell));
        story
            .frame(tr!(
                "avoidable-no-givens",
                placed = Role::Base.cue(text::and(solved.map(|placed| tr!("the-placed", placed))))
            ))
            .paint(cells - open, Role::Base);
        let suppose = |Candidate { cell, digit }| tr!("avoidable-were", cell, digit);
        story
            .frame(tr!(
                "avoidable-swap",
                supposed = Role::Fin.tint(text::and(fatal.iter().map(suppose))),
                digits
            ))
            .mark(fatal, Role::Fin);
        self.conclude(position, effect, story);
    }
}
