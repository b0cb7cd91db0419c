//! Tridagon: three digits cannot fill a diagonal in each of four boxes when an odd number of those diagonals rise.

use super::spots_of;
use crate::grid::{Candidates, Cell, Cells, Digits, House, Houses, Position, words};
use crate::step::{Effect, Fact, Pattern, Role, Story};
use crate::technique::wing::conclude_pincers;
use crate::technique::{Analysis, Flow, GO_ON, Sink};

/// How many of the twelve cells may have other candidates.
const MOST_EXITS: usize = 3;

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    for digits in Digits::ALL.subsets(3) {
        let bare = position.empty() - spots_of(position, !digits);
        if bare.len() + MOST_EXITS < 12 {
            continue;
        }
        sink.spend(20_000)?;
        let open = position
            .empty()
            .filter(|cell| (position.digits(cell) & digits).len() > 1);
        let choices: Vec<Vec<Cells>> = Houses::BOXES
            .iter()
            .map(|block| diagonals(open & block).collect())
            .collect();
        for blocks in rectangles_of_boxes() {
            let mut patterns = vec![Tridagon {
                digits,
                cells: Cells::NONE,
                exits: Cells::NONE,
            }];
            for block in blocks {
                let longer = |pattern: &Tridagon, diagonal: Cells| {
                    let cells = pattern.cells | diagonal;
                    Some(Tridagon {
                        digits,
                        cells,
                        exits: cells - bare,
                    })
                    .filter(|longer| longer.could_remove(position))
                };
                let choices = &choices[block.number()];
                patterns = patterns
                    .iter()
                    .flat_map(|so_far| choices.iter().filter_map(|&next| longer(so_far, next)))
                    .collect();
            }
            for pattern in patterns
                .into_iter()
                .filter(|pattern| pattern.rising().len() % 2 == 1)
            {
                sink.offer(Effect::remove(pattern.victims(position)), pattern)?;
            }
        }
    }
    GO_ON
}

/// Each choice of three of a box's `cells` that share no line.
fn diagonals(cells: Cells) -> impl Iterator<Item = Cells> {
    cells
        .subsets(3)
        .filter(|three| (three.houses() & Houses::LINES).len() == 6)
}

/// The four boxes where two bands meet two stacks.
fn rectangles_of_boxes() -> impl Iterator<Item = Houses> {
    let beside = |left_out: House| (left_out.cells().houses() & Houses::LINES).cells();
    Houses::BOXES
        .iter()
        .map(move |left_out| Houses::BOXES - beside(left_out).houses())
}

/// Going down the diagonal, does each cell lie one column to the left, wrapping around the box?
fn rises(diagonal: Cells) -> bool {
    let columns: Vec<_> = diagonal
        .iter()
        .map(Cell::column)
        .map(House::number)
        .collect();
    matches!(columns[..], [top, middle, _] if (middle + 1) % 3 == top % 3)
}

struct Tridagon {
    digits: Digits,
    cells: Cells,
    /// The cells that have other candidates too.
    exits: Cells,
}

impl Tridagon {
    fn extras(&self, position: &Position) -> Digits {
        position.digits_in(self.exits) - self.digits
    }

    fn could_remove(&self, position: &Position) -> bool {
        self.exits.len() <= 1
            || (self.exits.len() <= MOST_EXITS && self.extras(position).len() == 1)
    }

    fn blocks(&self) -> Houses {
        self.cells.houses() & Houses::BOXES
    }

    fn rising(&self) -> Houses {
        self.blocks().filter(|block| rises(self.cells & block))
    }

    fn victims(&self, position: &Position) -> Candidates {
        match self.exits.len() {
            1 => position.among(self.exits, self.digits),
            _ => position.among(position.common_peers(self.exits), self.extras(position)),
        }
    }
}

impl Pattern for Tridagon {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        self.cells.iter().map(Fact::Cell).collect()
    }

    fn size(&self) -> usize {
        self.exits.len()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            digits,
            cells,
            exits,
        } = *self;
        let (blocks, rising, extras) = (self.blocks(), self.rising(), self.extras(position));
        let (named, cycle) = (Role::Focus.cue("three cells"), words::join(digits, "-"));
        story
            .nudge(format!("In each of {blocks}, {named} on a diagonal have nearly the same candidates. Could three digits fill them all?"))
            .paint(cells, Role::Focus);
        for block in blocks {
            story
                .frame(format!(
                    "In {block}, take {}, one from each row and column.",
                    Role::Focus.cue(cells & block)
                ))
                .paint(cells & block, Role::Focus);
        }
        story
            .frame(format!(
                "Suppose these twelve cells held only {digits}. Read in order, wrapping around, each box would run forward ({cycle}) or backward."
            ))
            .mark(position.among(cells, digits), Role::Focus);
        story.frame(
            "Read top to bottom, boxes side by side must run the same way, or a row would repeat a digit. Read left to right, so must boxes above one another.",
        );
        story
            .frame(format!(
                "In {}, the two readings run opposite ways. In {}, they run the same way.",
                Role::Base.cue(rising),
                blocks - rising
            ))
            .paint(cells & rising, Role::Base);
        story.frame("Going once around the four boxes, the direction would flip an odd number of times and end up as its own opposite. That is impossible.");
        story
            .frame(format!(
                "So one of the twelve holds another digit. That can only be {}, in {}.",
                words::or(extras),
                Role::Fin.cue(words::or(exits))
            ))
            .paint(exits, Role::Fin)
            .mark(position.among(exits, extras), Role::Fin);
        match extras.only().filter(|_| exits.len() > 1) {
            Some(extra) => conclude_pincers(story, position, exits, extra, effect),
            None => {
                story.conclude("", effect);
            }
        }
    }
}
