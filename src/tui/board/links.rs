//! Draws a frame's links over the finished grid. No link ever covers a digit, a mark or another link.

use ratatui::layout::{Margin, Rect};

use super::occupancy::{Axis, Occupant};
use super::painter::Painter;
use super::route::{Heading, RouteStep, route};
use crate::grid::{Candidates, Cell};
use crate::step::{Link, Strength};
use crate::tui::theme::Stroke;

/// How far a link may stray beyond the cells of its ends. A longer detour would be hard to follow.
const DETOUR: Margin = Margin::new(5, 2);

fn symbol(stroke: &Stroke, step: RouteStep) -> char {
    use Heading::{Down, Left, Right, Up};
    let [top_left, top_right, bottom_left, bottom_right] = stroke.bends;
    match (step.enters, step.leaves) {
        (Up, Right) | (Left, Down) => top_left,
        (Up, Left) | (Right, Down) => top_right,
        (Down, Right) | (Left, Up) => bottom_left,
        (Down, Left) | (Right, Up) => bottom_right,
        _ => match step.enters.axis() {
            Axis::Across => stroke.across,
            Axis::Down => stroke.down,
        },
    }
}

/// The cell that holds both ends, if one does.
fn cell_of(link: &Link) -> Option<Cell> {
    (link.ends[0] | link.ends[1]).cells().only()
}

impl Painter<'_> {
    pub(super) fn links(&mut self, links: &[Link]) {
        // A cell has little room, so the strong links within it, which a chain cannot do without, choose first.
        let mut links = Vec::from_iter(links);
        links.sort_by_key(|link| match cell_of(link) {
            Some(_) if link.strength == Strength::Strong => 0,
            None => 1,
            Some(_) => 2,
        });
        for link in links {
            match cell_of(link) {
                Some(cell) => self.link_within(link, cell),
                None => self.link_across(link),
            }
        }
    }

    fn link_across(&mut self, link: &Link) {
        let ends = (link.ends[0] | link.ends[1]).cells().iter();
        let span = ends
            .map(|cell| self.geometry.cell(cell))
            .reduce(Rect::union)
            .unwrap_or_default();
        if let Some(steps) = self.route(link, span.outer(DETOUR)) {
            self.link(link, &steps);
        }
    }

    /// Two marks of one cell are plainly related, so their link is drawn only if all of it can be.
    fn link_within(&mut self, link: &Link, cell: Cell) {
        if let Some(steps) = self.route(link, self.geometry.cell(cell))
            && steps.iter().all(|step| self.is_free(step.place))
        {
            self.link(link, &steps);
        }
    }

    fn route(&self, link: &Link, bounds: Rect) -> Option<Vec<RouteStep>> {
        let [from, to] = link.ends.map(|end| self.areas_of(end));
        if to.is_empty() {
            return None;
        }
        route(&self.occupancy, bounds, &from, &to)
    }

    fn areas_of(&self, end: Candidates) -> Vec<Rect> {
        let on_show = self
            .hinted_areas
            .iter()
            .filter(|(candidate, _)| end.contains(*candidate));
        on_show.map(|&(_, spot)| spot).collect()
    }

    fn link(&mut self, link: &Link, steps: &[RouteStep]) {
        let stroke = self.theme.stroke(link.strength);
        for &step in steps {
            if self.is_free(step.place) {
                let axis = (step.enters == step.leaves).then_some(step.enters.axis());
                let glyph = (symbol(stroke, step), stroke.style);
                self.put(step.place, glyph, Occupant::Link(axis));
            }
        }
    }
}
