//! Follows a grid's lines from crossing to crossing, which works however the paper is tilted or curved.

use std::collections::{BTreeMap, VecDeque};

use super::gray::Gray;
use super::lines::{Axes, Crossing, LineFinder};
use super::mesh::Mesh;
use super::seeds::{SMALLEST_CELL, Seed};
use crate::drawing::shapes::{Point, point};
use crate::grid::{Cells, Size};

/// No crossing of a grid is farther than this from any of its cells.
const REACH: i32 = 10;
/// A mesh of lower quality is no grid.
const LEAST_QUALITY: f32 = 0.5;
/// A crossing is in line with its neighbors if it is this near to where they put it, in cells.
const IN_LINE: f32 = 0.07;
const NEIGHBORS: [Place; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A crossing's column and row.
type Place = (i32, i32);

pub(super) struct Lattice<'a> {
    finder: LineFinder<'a>,
    crossings: BTreeMap<Place, Crossing>,
}

impl<'a> Lattice<'a> {
    /// `None` if the seed has no crossing at one of its corners, as most have not.
    pub fn grow(gray: &'a Gray, seed: &Seed) -> Option<Self> {
        let polarity = seed.polarity;
        let finder = LineFinder { gray, polarity };
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let mut lattice = Self {
            finder,
            crossings: BTreeMap::new(),
        };
        for (x, y) in corners {
            let origin = seed.axes.at(x as f32, y as f32);
            let crossing = finder.crossing(Axes {
                origin,
                ..seed.axes
            });
            lattice.crossings.insert((x, y), crossing);
            if crossing.arms.iter().filter(|&&ink| ink > 0.0).count() < 3 {
                return None;
            }
        }

        let mut queue = VecDeque::from(corners);
        while let Some((x, y)) = queue.pop_front() {
            for next in NEIGHBORS.map(|(right, down)| (x + right, y + down)) {
                if next.0.abs().max(next.1.abs()) > REACH || lattice.crossings.contains_key(&next) {
                    continue;
                }
                let Some(guess) = lattice.fit(next, 1.5) else {
                    continue;
                };
                let crossing = finder.crossing(guess);
                // One faint line is stepped over, but not two in a row.
                if crossing.lines() + lattice.crossings[&(x, y)].lines() >= 3 {
                    queue.push_back(next);
                }
                lattice.crossings.insert(next, crossing);
            }
        }
        Some(lattice)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.crossings.values().map(|crossing| crossing.at)
    }

    /// Where the crossings around `place` say that it should be: a plane fitted to them by least squares, in which
    /// those within about `spread` cells count most. `None` if they are too few.
    fn fit(&self, place: Place, spread: f32) -> Option<Axes> {
        let mut near = Vec::new();
        for (x, y) in (-3..=3).flat_map(|x| (-3..=3).map(move |y| (x, y))) {
            if let Some(crossing) = self.crossings.get(&(place.0 + x, place.1 + y)) {
                let step = point(x as f32, y as f32);
                let trust = [0.01, 0.2, 1.0][crossing.lines()];
                near.push((
                    trust * (-step.dot(step) / (2.0 * spread * spread)).exp(),
                    step,
                    crossing.at,
                ));
            }
        }
        let total: f32 = near.iter().map(|it| it.0).sum();
        let zero = point(0.0, 0.0);
        let (mut mean_step, mut mean) = (zero, zero);
        for &(weight, step, at) in &near {
            mean_step = mean_step + step * (weight / total);
            mean = mean + at * (weight / total);
        }
        let (mut xx, mut xy, mut yy, mut by_x, mut by_y) = (0.0, 0.0, 0.0, zero, zero);
        for &(weight, step, at) in &near {
            let (share, Point { x, y }) = (weight / total, step - mean_step);
            (xx, xy, yy) = (xx + share * x * x, xy + share * x * y, yy + share * y * y);
            by_x = by_x + (at - mean) * (share * x);
            by_y = by_y + (at - mean) * (share * y);
        }
        let determinant = xx * yy - xy * xy;
        let across = (by_x * yy - by_y * xy) * determinant.recip();
        let down = (by_y * xx - by_x * xy) * determinant.recip();
        (determinant > 1e-4).then(|| Axes {
            origin: mean - across * mean_step.x - down * mean_step.y,
            across,
            down,
        })
    }

    /// The ink of the line from a crossing to the next one on its right, or else below it.
    fn ink(&self, (x, y): Place, is_level: bool) -> f32 {
        let arm = |place, arm: usize| self.crossings.get(&place).map_or(0.0, |it| it.arms[arm]);
        if is_level {
            arm((x, y), 1).max(arm((x + 1, y), 0))
        } else {
            arm((x, y), 3).max(arm((x, y + 1), 2))
        }
    }

    /// The ink of each cell's length of one line of a grid, whose top left corner is `corner`.
    fn line(&self, corner: Place, side: i32, number: i32) -> impl Iterator<Item = f32> {
        let (x, y) = corner;
        (0..side).flat_map(move |n| {
            [
                self.ink((x + n, y + number), true),
                self.ink((x + number, y + n), false),
            ]
        })
    }

    /// The share of a grid's inner lines that were seen.
    fn coverage(&self, corner: Place, side: i32) -> f32 {
        let inks = (1..side).flat_map(|number| self.line(corner, side, number));
        inks.filter(|&ink| ink > 0.0).count() as f32 / (2 * side * (side - 1)) as f32
    }

    /// Decides between two places for a grid that have the same lines, as where a table adjoins it: the lines between
    /// boxes should be the strongest.
    fn box_lines(&self, corner: Place, side: i32) -> f32 {
        let ink = |step| {
            (0..=side)
                .step_by(step)
                .flat_map(|it| self.line(corner, side, it))
                .sum::<f32>()
        };
        ink(3) / ink(1).max(1.0)
    }

    /// How many lines run on beyond the border of a grid.
    fn lines_beyond(&self, (x, y): Place, side: i32) -> usize {
        let beyond = |n| {
            [-1, side].map(|out| {
                [
                    self.ink((x + out, y + n), true),
                    self.ink((x + n, y + out), false),
                ]
            })
        };
        (0..=side)
            .flat_map(beyond)
            .flatten()
            .filter(|&ink| ink > 0.0)
            .count()
    }

    /// The largest grid in the lattice.
    pub fn grid(&self) -> Option<Mesh> {
        let shapes = [
            (Size::Nine, 9),
            (Size::Six, 6),
            (Size::Four, 4),
            (Size::Nine, 3),
        ];
        let mesh = |(size, side)| {
            self.square(side)?
                .remeasured(side)?
                .remeasured(side)?
                .mesh(size, side)
        };
        shapes.into_iter().find_map(mesh)
    }

    /// The part that looks most like a grid with `side` squares each way, numbered from its own corner.
    fn square(&self, side: i32) -> Option<Self> {
        if self.crossings.len() < (side * side) as usize {
            return None;
        }
        let corners = (-side..=1).flat_map(|x| (-side..=1).map(move |y| (x, y)));
        let scored =
            corners.map(|it| (self.coverage(it, side) + 0.2 * self.box_lines(it, side), it));
        let (_, corner) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;

        // What lies around the grid has no more say in where its lines are.
        let is_inside = |&(x, y): &Place| (0..=side).contains(&x) && (0..=side).contains(&y);
        let moved = self
            .crossings
            .iter()
            .map(|(&(x, y), &it)| ((x - corner.0, y - corner.1), it));
        let inner = Self {
            finder: self.finder,
            crossings: moved.filter(|(place, _)| is_inside(place)).collect(),
        };
        let is_grid = match side {
            9 => inner.coverage((0, 0), side) > 0.6,
            // Many a table has a few rows and columns.
            _ => {
                inner.coverage((0, 0), side) > 0.95
                    && self.lines_beyond(corner, side) < side as usize
            }
        };
        is_grid.then_some(inner)
    }

    fn remeasured(&self, side: i32) -> Option<Self> {
        let measure = |place| Some((place, self.finder.crossing(self.fit(place, 1.5)?)));
        Some(Self {
            finder: self.finder,
            crossings: places(side).map(measure).collect::<Option<_>>()?,
        })
    }

    fn mesh(&self, size: Size, side: i32) -> Option<Mesh> {
        let is_good = |&place: &Place| {
            let crossing = self.crossings[&place];
            let is_in_line =
                |fit: Axes| (fit.origin - crossing.at).length() < IN_LINE * fit.shortest_side();
            crossing.arms.iter().all(|&ink| ink > 0.0)
                && self.fit(place, 1.5).is_some_and(is_in_line)
        };
        let inner = places(side - 2).map(|(x, y)| (x + 1, y + 1));
        let quality = inner.filter(is_good).count() as f32 / ((side - 1) * (side - 1)) as f32;
        if quality < LEAST_QUALITY {
            return None;
        }
        let smoothed = places(side).map(|place| Some(self.fit(place, 0.9)?.origin));
        let mut mesh = Mesh {
            size,
            squares: side as usize,
            crossings: smoothed.collect::<Option<_>>()?,
            hidden: Cells::NONE,
            quality,
        };
        mesh.hidden = size.cells().filter(|cell| {
            let [column, row] = [cell.column(), cell.row()].map(|line| line.number());
            let is_in_picture = |part| {
                self.finder
                    .gray
                    .contains(mesh.at(column as f32 + part, row as f32 + part))
            };
            let [x, y] = [column, row].map(|it| (it * mesh.squares / size.side()) as i32);
            let walls = [
                ((x, y), true),
                ((x, y + 1), true),
                ((x, y), false),
                ((x + 1, y), false),
            ];
            let seen = walls
                .iter()
                .filter(|&&(from, is_level)| self.ink(from, is_level) > 0.0);
            seen.count() < 2 || !(is_in_picture(0.3) && is_in_picture(0.7))
        });
        (mesh.axes().shortest_side() >= SMALLEST_CELL * size.side() as f32).then_some(mesh)
    }
}

/// The crossings of a grid, row by row.
fn places(side: i32) -> impl Iterator<Item = Place> {
    (0..=side).flat_map(move |y| (0..=side).map(move |x| (x, y)))
}
