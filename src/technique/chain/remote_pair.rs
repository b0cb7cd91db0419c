//! A chain of cells with the same two candidates, which must alternate along it.

use super::graph::{Graph, Reach};
use super::link::{home, two_digit_cells};
use crate::grid::{Cell, Cells, Digit, Position, words};
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::technique::{Analysis, Flow, GO_ON, Sink};

pub(super) const RATING: u8 = 39;

/// Two such cells are only a naked pair.
const FEWEST: usize = 4;

fn rating(cells: usize) -> Rating {
    Rating(RATING).lengthened(cells)
}

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    let mut left = two_digit_cells(position);
    while let Some((a, b)) = left.first().and_then(|cell| position.digits(cell).pair()) {
        let alike = left & position.spots(a) & position.spots(b);
        left -= alike;
        if alike.len() < FEWEST {
            continue;
        }
        Graph::new(position, Reach::Digit)
            .link_cells(alike)
            .search(sink, rating, |links, sink| {
                let path: Vec<_> = links
                    .iter()
                    .filter_map(|link| link.on.cells.only())
                    .collect();
                let [first, _, _, .., last] = path[..] else {
                    return GO_ON;
                };
                let victims = position.among(
                    position.peers(first) & position.peers(last),
                    position.digits(first),
                );
                sink.offer(
                    Effect::remove(victims),
                    RemotePair {
                        digits: [a, b],
                        ends: [first, last],
                        path,
                    },
                )
            })?;
    }
    GO_ON
}

struct RemotePair {
    digits: [Digit; 2],
    ends: [Cell; 2],
    path: Vec<Cell>,
}

impl Pattern for RemotePair {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        self.path.iter().copied().map(Fact::Cell).collect()
    }

    fn rating(&self) -> Option<Rating> {
        Some(rating(self.path.len()))
    }

    fn size(&self) -> usize {
        self.path.len()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            digits: [a, b],
            ends: [first, last],
            ..
        } = *self;
        let (cells, start) = (
            self.path.iter().copied().collect::<Cells>(),
            Role::Focus.cue(first),
        );
        story
            .nudge(format!("Several cells have the same two candidates as {start}. Follow them from one to the next."))
            .paint(first, Role::Focus);
        story
            .frame(format!(
                "{cells} can each only be {a} or {b}. Start from {start}, whichever it is."
            ))
            .mark(position.among(cells, position.digits(first)), Role::On)
            .paint(first, Role::Focus)
            .badge(first, 0);
        for (n, (&before, &cell)) in (1..).zip(self.path.iter().zip(&self.path[1..])) {
            let (role, home) = (
                Role::group(n % 2),
                home(position, Cells::of(before) | cell).unwrap_or_default(),
            );
            let outcome = match n {
                1 => "so it takes the other digit".to_owned(),
                _ if n % 2 == 0 => format!("so it flips back: it is the same as {first}"),
                _ => format!("so it flips again: it differs from {first}"),
            };
            story
                .frame(format!(
                    "{} shares {home} with {before}, {outcome}.",
                    role.cue(cell)
                ))
                .paint(cell, role)
                .badge(cell, n);
        }
        let victims = effect.remove.cells();
        let reason = format!(
            "So one of {first} and {last} is {a} and the other is {b}. Neither digit can go in {}, in sight of both.",
            Role::Target.cue(words::or(victims))
        );
        story.conclude(reason, effect).paint(victims, Role::Target);
    }
}
