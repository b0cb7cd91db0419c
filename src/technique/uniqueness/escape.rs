//! The ways in which a rectangle or loop can be kept from holding only its two digits.

use super::deadly::{Deadly, Rectangles, each_loop};
use crate::grid::{Candidates, Cell, Cells, Digit, House, Houses, Position, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::wing::conclude_pincers;
use crate::technique::{Analysis, Census, Flow, GO_ON, Sink};

pub(super) fn rectangles(position: &Analysis, sink: &mut Sink) -> Flow {
    position
        .get::<Rectangles>()
        .0
        .iter()
        .try_for_each(|&deadly| offer_types(deadly, position, sink))
}

pub(super) fn loops(position: &Analysis, sink: &mut Sink) -> Flow {
    each_loop(position, sink, offer_types)
}

pub(super) fn hidden_rectangles(position: &Analysis, sink: &mut Sink) -> Flow {
    for &deadly in &position.get::<Rectangles>().0 {
        for corner in deadly.cells {
            let lines = corner.houses() & Houses::LINES;
            if !(deadly.cells - lines).intersects(deadly.exits) {
                for digit in deadly
                    .digits
                    .filter(|digit| is_confined(position, digit, lines, deadly.cells))
                {
                    Escape {
                        deadly,
                        way: Way::Hidden(corner, digit),
                    }
                    .offer(position, sink)?;
                }
            }
        }
    }
    GO_ON
}

fn offer_types(deadly: Deadly, position: &Analysis, sink: &mut Sink) -> Flow {
    let Deadly {
        cells,
        digits,
        exits,
    } = deadly;
    let (extras, mut offer) = (deadly.extras(position), |way| {
        Escape { deadly, way }.offer(position, sink)
    });
    if exits.len() == 1 {
        return offer(Way::OneExit);
    }
    if let Some(extra) = extras.only() {
        offer(Way::OneExtra(extra))?;
    }
    if exits.len() != 2 {
        return GO_ON;
    }
    for house in exits.common_houses() {
        for digit in digits.filter(|digit| is_confined(position, digit, house.into(), exits)) {
            offer(Way::Locked(house, digit))?;
        }
        for size in extras.len().max(2)..=4 {
            for partners in
                ((position.get::<Census>().cells_up_to(size) & house) - exits).subsets(size - 1)
            {
                if (position.digits_in(partners) | extras).len() == size {
                    offer(Way::Subset(house, partners))?;
                }
            }
        }
    }
    if deadly.is_rectangle() && exits.common_houses().is_empty() {
        for lines in [
            cells.houses() & Houses::ROWS,
            cells.houses() & Houses::COLUMNS,
        ] {
            for digit in digits.filter(|digit| is_confined(position, digit, lines, cells)) {
                offer(Way::Diagonal(lines, digit))?;
            }
        }
    }
    GO_ON
}

/// Can `houses` have `digit` only in `cells`?
fn is_confined(position: &Position, digit: Digit, houses: Houses, cells: Cells) -> bool {
    (position.spots(digit) & houses).is_subset(cells)
}

#[derive(Clone, Copy)]
enum Way {
    /// Type 1: only one cell has other candidates.
    OneExit,
    /// Types 2 and 5: there is only one other digit.
    OneExtra(Digit),
    /// Type 3: the two exits act as one cell of a naked subset with these cells of their house.
    Subset(House, Cells),
    /// Type 4: the house needs this digit in one of the two exits.
    Locked(House, Digit),
    /// Type 6: the exits are opposite, and two parallel lines need this digit in the rectangle.
    Diagonal(Houses, Digit),
    /// Both lines of this corner need this digit in the rectangle, and the opposite corner is no exit.
    Hidden(Cell, Digit),
}

struct Escape {
    deadly: Deadly,
    way: Way,
}

impl Escape {
    fn offer(self, position: &Position, sink: &mut Sink) -> Flow {
        sink.offer(Effect::remove(self.victims(position)), self)
    }

    fn victims(&self, position: &Position) -> Candidates {
        let Deadly { digits, exits, .. } = self.deadly;
        match self.way {
            Way::OneExit => position.among(exits, digits),
            Way::OneExtra(extra) => position.among(position.common_peers(exits), extra),
            Way::Subset(_, partners) => position.among(
                position.common_peers(exits | partners),
                position.digits_in(partners) | self.deadly.extras(position),
            ),
            Way::Locked(_, digit) => position.among(exits, digits - digit),
            Way::Diagonal(_, digit) => position.among(exits, digit),
            Way::Hidden(corner, digit) => position.among(corner, digits - digit),
        }
    }

    fn partners(&self) -> Cells {
        if let Way::Subset(_, partners) = self.way {
            partners
        } else {
            Cells::NONE
        }
    }

    /// Says that an exit must take one of its other candidates.
    fn tell_exits(&self, position: &Position, story: &mut Story) {
        let (exits, extras) = (self.deadly.exits, self.deadly.extras(position));
        story
            .frame(format!(
                "So at least one of them holds another digit. That can only be {}, in {}.",
                words::or(extras),
                Role::Fin.cue(words::or(exits))
            ))
            .paint(exits, Role::Fin)
            .mark(position.among(exits, extras), Role::Fin);
    }

    /// Says that the cells with no other candidates cannot help, and that `houses` need `digit` in the pattern.
    fn tell_confined(
        &self,
        position: &Position,
        houses: Houses,
        digit: Digit,
        bare: Cells,
        story: &mut Story,
    ) {
        let Deadly { cells, digits, .. } = self.deadly;
        story.frame(format!("{bare} can only be {}.", words::or(digits)));
        let places = |house| {
            format!(
                "{} can have its {digit} only in {}.",
                Role::Base.cue(house),
                words::or(position.spots_in(house, digit))
            )
        };
        story
            .frame(words::join(houses.iter().map(places), "\n"))
            .paint(houses.cells() - cells, Role::Base)
            .mark(position.among(houses, digit), Role::Base);
    }
}

impl Pattern for Escape {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let (houses, digit) = match self.way {
            Way::Locked(house, digit) => (house.into(), Some(digit)),
            Way::Diagonal(lines, digit) => (lines, Some(digit)),
            Way::Hidden(corner, digit) => (corner.houses() & Houses::LINES, Some(digit)),
            _ => (Houses::NONE, None),
        };
        let needs = houses
            .iter()
            .filter_map(|house| Some(Fact::House(house, digit?)));
        (self.deadly.cells | self.partners())
            .iter()
            .map(Fact::Cell)
            .chain(needs)
            .collect()
    }

    fn rating(&self) -> Option<Rating> {
        let plain = match self.deadly.cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        (!matches!(self.way, Way::Hidden(..)))
            .then(|| Rating((plain + self.partners().len() as u8).min(50)))
    }

    fn size(&self) -> usize {
        let reasoning = match self.way {
            Way::OneExit => 0,
            Way::OneExtra(_) => 1,
            Way::Locked(..) => 2,
            _ => 3,
        };
        self.deadly.cells.len() + self.deadly.exits.len() + reasoning
    }

    fn name(&self) -> Option<String> {
        let Deadly { exits, .. } = self.deadly;
        let kind = match self.way {
            Way::OneExit => 1,
            Way::OneExtra(_) if self.deadly.is_rectangle() && exits.common_houses().is_empty() => 5,
            Way::OneExtra(_) => 2,
            Way::Subset(..) => 3,
            Way::Locked(..) => 4,
            Way::Diagonal(..) => 6,
            Way::Hidden(..) => return None,
        };
        Some(format!(
            "Unique {} Type {kind}",
            if self.deadly.is_rectangle() {
                "Rectangle"
            } else {
                "Loop"
            }
        ))
    }

    fn assumes_unique(&self) -> Option<Cells> {
        Some(self.deadly.cells | self.partners())
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Deadly {
            cells,
            digits,
            exits,
        } = self.deadly;
        let (other, trap) = (
            |digit| digits - digit,
            format!("That leaves only {digits} in the pattern, which cannot happen."),
        );
        self.deadly.introduce(position, story);
        match self.way {
            Way::OneExit => {
                self.tell_exits(position, story);
                story.conclude(
                    format!(
                        "Only {exits} can break the pattern, so it cannot be {}.",
                        words::or(digits)
                    ),
                    effect,
                );
            }
            Way::OneExtra(extra) => {
                self.tell_exits(position, story);
                conclude_pincers(story, position, exits, extra, effect);
            }
            Way::Subset(house, partners) => {
                self.tell_exits(position, story);
                let extras = self.deadly.extras(position);
                let (all, count) = (
                    position.digits_in(partners) | extras,
                    words::number(partners.len() + 1),
                );
                story
                    .frame(format!(
                        "Count whichever does as one cell of {house} that is {}. In that same {}, {} can only be {}.",
                        words::or(extras),
                        house.kind().noun(1),
                        Role::Evidence.cue(partners),
                        words::or(position.digits_in(partners))
                    ))
                    .paint(partners, Role::Evidence)
                    .mark(position.among(partners, all), Role::Evidence);
                story
                    .conclude(
                        format!(
                            "That makes {count} cells for the {count} digits {all}, so they use them all up. No other cell of {house} can have one."
                        ),
                        effect,
                    )
                    .paint(effect.remove.cells(), Role::Target);
            }
            Way::Locked(house, digit) => {
                self.tell_confined(position, house.into(), digit, cells - exits, story);
                story.conclude(
                    format!(
                        "One of {exits} is {digit}. Suppose the other were {}. {trap}",
                        other(digit)
                    ),
                    effect,
                );
            }
            Way::Diagonal(lines, digit) => {
                self.tell_confined(position, lines, digit, cells - exits, story);
                story.frame(format!(
                    "If {} were {digit}, both would be, and {} would both be {}.",
                    words::or(exits),
                    cells - exits,
                    other(digit)
                ));
                story.conclude(trap, effect);
            }
            Way::Hidden(corner, digit) => {
                let lines = corner.houses() & Houses::LINES;
                let (opposite, sides) = (cells - lines, (cells & lines) - corner);
                self.tell_confined(position, lines, digit, opposite, story);
                let other = other(digit);
                story
                    .frame(format!(
                        "If {corner} were {other}, then {sides} would both be {digit}, and {opposite} would be {other}."
                    ))
                    .mark(position.among(opposite | corner, other) | position.among(sides, digit), Role::On);
                story.conclude(trap, effect);
            }
        }
    }
}
