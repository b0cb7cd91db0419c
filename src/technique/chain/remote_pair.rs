//! Remote Pair: a chain of cells with the same two candidates, which must alternate along it.

use super::graph::{Graph, Reach};
use super::link::StrongLink;
use crate::grid::{Candidate, Cell, Cells, Digit};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Rating, Role, Story, notation};
use crate::technique::phrases::sees_all;
use crate::technique::{Analysis, Flow, GO_ON, Sink, bivalue_cells, picture};
use crate::text;

pub(super) const RATING: u8 = 39;

/// Two such cells are only a naked pair.
const FEWEST: usize = 4;

fn rating(cells: usize) -> Rating {
    Rating(RATING).lengthened(cells)
}

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let mut left = bivalue_cells(analysis);
    while let Some(cell) = left.first()
        && let Some((low, high)) = position.digits(cell).pair()
    {
        let alike = left & position.spots(low) & position.spots(high);
        left -= alike;
        if alike.len() < FEWEST {
            continue;
        }
        let suspects = position.among(seen_by_both_digits(position, alike), position.digits(cell));
        if suspects.is_empty() {
            continue;
        }
        let mut graph = Graph::new(analysis, Reach::Digit).against(suspects);
        graph.link_cells(alike);
        graph.search(sink, rating, |links, sink| {
            offer(&links, [low, high], position, sink)
        })?;
    }
    GO_ON
}

/// The cells that see two of `alike` which must hold different digits.
fn seen_by_both_digits(position: &Position, mut alike: Cells) -> Cells {
    let mut by_both = Cells::NONE;
    while let Some(first) = alike.first() {
        // The cells that see the digit of `first`, and those that see the other digit.
        let mut seen = [Cells::NONE; 2];
        let mut next = Cells::of(first);
        let mut turn = 0;
        while !next.is_empty() {
            alike -= next;
            for cell in next {
                seen[turn] |= position.peers(cell);
            }
            next = alike & seen[turn];
            turn = 1 - turn;
        }
        by_both |= seen[0] & seen[1];
    }
    by_both
}

fn offer(links: &[StrongLink], digits: [Digit; 2], position: &Position, sink: &mut Sink) -> Flow {
    let cells = links.iter().filter_map(|link| link.on.cells.only());
    let path: Vec<_> = cells.collect();
    if path.len() < FEWEST {
        return GO_ON;
    }
    let (first, last) = (path[0], path[path.len() - 1]);
    let in_sight = position.peers(first) & position.peers(last);
    let victims = position.among(in_sight, position.digits(first));
    sink.offer(Effect::remove(victims), RemotePair { digits, path })
}

struct RemotePair {
    digits: [Digit; 2],
    path: Vec<Cell>,
}

impl RemotePair {
    fn either(&self, cell: Cell) -> Link {
        let [low, high] = self.digits.map(|digit| Candidate::new(cell, digit));
        Link::strong(low, high)
    }

    /// Adds a frame for each cell after the first.
    fn explain_path(&self, position: &Position, story: &mut Story) {
        let first = self.path[0];
        for (n, &cell) in self.path.iter().enumerate().skip(1) {
            let before = self.path[n - 1];
            let role = Role::group(n % 2);
            let digit = self.digits[n % 2];

            let named = role.cue(cell);
            let how = position.rules().peer_note(cell.into(), before.into());
            let [from, to] = [before, cell].map(|cell| Candidate::new(cell, digit));
            let text = match n {
                1 => tr!("remote-pair-second", cell = named, before, how),
                _ if n % 2 == 0 => tr!("remote-pair-same", cell = named, before, how, first),
                _ => tr!("remote-pair-different", cell = named, before, how, first),
            };
            story
                .frame(text)
                .paint(cell, role)
                .link(Link::weak(from, to))
                .link(self.either(cell));
        }
    }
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

    /// Written as the chain for one of its digits. The chain for the other is the same with the digits swapped.
    fn notation(&self, _: &Position, effect: &Effect) -> String {
        let [mut off, mut on] = self.digits;
        if !effect.remove.digits().contains(off) {
            std::mem::swap(&mut off, &mut on);
        }
        let mut links = Vec::new();
        for &cell in &self.path {
            links.push(notation::either(off, on, cell));
            std::mem::swap(&mut off, &mut on);
        }
        links.join("-")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let [low, high] = self.digits;
        let (first, last) = (self.path[0], self.path[self.path.len() - 1]);
        let cells: Cells = self.path.iter().copied().collect();
        let victims = effect.remove.cells();
        let start = Role::Focus.cue(first);
        let in_sight = sees_all(position, victims, Cells::of(first) | last);
        story
            .nudge(tr!("remote-pair-nudge", start))
            .paint(first, Role::Focus);
        story
            .frame(tr!(
                "remote-pair-idea",
                cells,
                low,
                high,
                start,
                last,
                in_sight
            ))
            .mark(position.among(cells, position.digits(first)), Role::On)
            .paint(victims, Role::Target)
            .paint(first, Role::Focus)
            .link(self.either(first));
        story.gist(tr!("remote-pair-gist", low, high));
        self.explain_path(position, story);
        let reason = tr!(
            "remote-pair-reason",
            first,
            last,
            low,
            high,
            in_sight,
            digits = text::or(effect.remove.digits())
        );
        let frame = story.conclude(reason, effect).paint(victims, Role::Target);
        let ends = position.candidates_in(Cells::of(first) | last);
        picture::aim(frame, position, ends.iter(), effect.remove);
    }
}
