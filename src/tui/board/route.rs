//! Finds the cheapest route for a link across the board, by A* search over characters and headings.
//!
//! ```text
//! 5━━━━━┓  7         It goes through free characters where it can,
//!   8   ┃            passes under what it must cross,
//!   2 3 ┗━━1━━━5     and bends only where the bend can be seen.
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ratatui::layout::{Position, Rect};

use super::occupancy::{Axis, Occupancy, Occupant};

type RouteCost = u32;

/// A character is twice as tall as it is wide.
const STEP_ACROSS: RouteCost = 2;
const STEP_DOWN: RouteCost = 4;
const BEND: RouteCost = 14;
const OVER_LINE: RouteCost = 1;
const UNDER_INK: RouteCost = 7;
const ACROSS_LINK: RouteCost = 24;
const UNDER_CHIP: RouteCost = 120;
const ALONG_LINK: RouteCost = 160;
/// The cost of starting or ending under a digit or a mark, where the link would not be seen to touch its candidate.
const HIDDEN_END: RouteCost = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn axis(self) -> Axis {
        match self {
            Self::Left | Self::Right => Axis::Across,
            Self::Up | Self::Down => Axis::Down,
        }
    }

    fn step(self, Position { x, y }: Position) -> Position {
        match self {
            Self::Up => Position::new(x, y.wrapping_sub(1)),
            Self::Right => Position::new(x + 1, y),
            Self::Down => Position::new(x, y + 1),
            Self::Left => Position::new(x.wrapping_sub(1), y),
        }
    }
}

/// One character of a route, which it enters with one heading and leaves with the same or another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RouteStep {
    pub place: Position,
    pub enters: Heading,
    pub leaves: Heading,
}

/// A character that the search has reached, and the heading with which it arrived.
type RouteState = (Position, Heading);

struct Router<'a> {
    occupancy: &'a Occupancy,
    bounds: Rect,
    from: &'a [Rect],
    to: &'a [Rect],
    /// For each state, the least cost so far and the state before it. A start has none before it.
    best: Vec<(RouteCost, Option<RouteState>)>,
    queue: BinaryHeap<Reverse<(RouteCost, RouteState)>>,
}

/// The characters between the nearest of `from` and `to`: at least one, and none outside `bounds`.
pub(super) fn route(
    occupancy: &Occupancy,
    bounds: Rect,
    from: &[Rect],
    to: &[Rect],
) -> Option<Vec<RouteStep>> {
    let states = occupancy.area.area() as usize * Heading::ALL.len();
    let mut router = Router {
        occupancy,
        bounds: bounds.intersection(occupancy.area),
        from,
        to,
        best: vec![(RouteCost::MAX, None); states],
        queue: BinaryHeap::new(),
    };
    router.queue_starts();
    let end = router.search()?;
    Some(router.steps_to(end))
}

impl Router<'_> {
    fn index(&self, (place, heading): RouteState) -> usize {
        self.occupancy.index(place) * Heading::ALL.len() + heading as usize
    }

    fn queue_starts(&mut self) {
        for start in self.from.iter().flat_map(|end| end.positions()) {
            for heading in Heading::ALL {
                let place = heading.step(start);
                if self.bounds.contains(place) && !is_on(self.from, place) && !is_on(self.to, place)
                {
                    let cost = self.entry_cost(place, heading) + self.hidden_end_cost(place);
                    self.reach((place, heading), cost, None);
                }
            }
        }
    }

    fn search(&mut self) -> Option<RouteState> {
        while let Some(Reverse((estimate, state))) = self.queue.pop() {
            let (place, _) = state;
            if is_on(self.to, place) {
                return Some(state);
            }
            let (cost, _) = self.best[self.index(state)];
            // A state is queued again whenever a cheaper way to it is found, so skip entries that are out of date.
            if estimate == cost + self.lower_bound(place) {
                self.expand(state, cost);
            }
        }
        None
    }

    fn expand(&mut self, state: RouteState, cost: RouteCost) {
        let (place, heading) = state;
        let can_bend = self.occupancy.at(place).is_free();
        for onward in Heading::ALL {
            let bend = match onward {
                _ if onward == heading => 0,
                _ if can_bend && onward.axis() != heading.axis() => BEND,
                _ => continue,
            };
            let next = onward.step(place);
            let step = if is_on(self.to, next) {
                length(onward) + self.hidden_end_cost(place)
            } else if self.bounds.contains(next) {
                self.entry_cost(next, onward)
            } else {
                continue;
            };
            self.reach((next, onward), cost + bend + step, Some(state));
        }
    }

    fn reach(&mut self, state: RouteState, cost: RouteCost, before: Option<RouteState>) {
        let index = self.index(state);
        if cost < self.best[index].0 {
            self.best[index] = (cost, before);
            self.queue
                .push(Reverse((cost + self.lower_bound(state.0), state)));
        }
    }

    fn entry_cost(&self, place: Position, heading: Heading) -> RouteCost {
        let penalty = match self.occupancy.at(place) {
            Occupant::Open => 0,
            Occupant::Line => OVER_LINE,
            Occupant::Ink => UNDER_INK,
            Occupant::Chip => UNDER_CHIP,
            Occupant::Link(Some(axis)) if axis != heading.axis() => ACROSS_LINK,
            Occupant::Link(_) => ALONG_LINK,
        };
        length(heading) + penalty
    }

    fn hidden_end_cost(&self, place: Position) -> RouteCost {
        if self.occupancy.at(place).is_free() {
            0
        } else {
            HIDDEN_END
        }
    }

    /// No route from here to an end costs less.
    fn lower_bound(&self, place: Position) -> RouteCost {
        let apart = |end: &Rect| {
            let across = place.x.abs_diff(place.x.clamp(end.left(), end.right() - 1));
            let down = place.y.abs_diff(place.y.clamp(end.top(), end.bottom() - 1));
            RouteCost::from(across) * STEP_ACROSS + RouteCost::from(down) * STEP_DOWN
        };
        self.to.iter().map(apart).min().unwrap_or(0)
    }

    fn steps_to(&self, mut state: RouteState) -> Vec<RouteStep> {
        let mut steps = Vec::new();
        while let (_, Some(before)) = self.best[self.index(state)] {
            steps.push(RouteStep {
                place: before.0,
                enters: before.1,
                leaves: state.1,
            });
            state = before;
        }
        steps.reverse();
        steps
    }
}

fn is_on(end: &[Rect], place: Position) -> bool {
    end.iter().any(|spot| spot.contains(place))
}

fn length(heading: Heading) -> RouteCost {
    match heading.axis() {
        Axis::Across => STEP_ACROSS,
        Axis::Down => STEP_DOWN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Routes from `A` to `B` past ink (`#`) and chips (`@`), and marks the way with `*`.
    fn routed(map: &[&str]) -> Vec<String> {
        let mut rows: Vec<Vec<char>> = map.iter().map(|row| row.chars().collect()).collect();
        let area = Rect::new(0, 0, rows[0].len() as u16, rows.len() as u16);
        let mut occupancy = Occupancy::new(area);
        let mut ends = Vec::new();
        for place in area.positions() {
            let symbol = rows[usize::from(place.y)][usize::from(place.x)];
            match symbol {
                ' ' => {}
                '#' => occupancy.set(place, Occupant::Ink),
                _ => occupancy.set(place, Occupant::Chip),
            }
            if symbol.is_alphabetic() {
                ends.push([Rect::new(place.x, place.y, 1, 1)]);
            }
        }
        for step in route(&occupancy, area, &ends[0], &ends[1]).unwrap() {
            if occupancy.at(step.place).is_free() {
                rows[usize::from(step.place.y)][usize::from(step.place.x)] = '*';
            }
        }
        rows.into_iter().map(String::from_iter).collect()
    }

    #[test]
    fn it_passes_under_a_mark_but_goes_round_a_candidate_of_the_hint() {
        assert_eq!(routed(&["A  #  B", "       "]), ["A**#**B", "       "]);
        assert_eq!(routed(&["A  @  B", "       "]), ["A  @  B", "*******"]);
    }

    #[test]
    fn ends_that_touch_still_get_a_line() {
        assert_eq!(routed(&["AB", "  "]), ["AB", "**"]);
    }
}
