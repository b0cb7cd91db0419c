//! Finds shapes that may be a cell, a box or a whole grid. A lattice is then grown from each.

use super::gray::Gray;
use super::lines::{Axes, Polarity};
use crate::drawing::shapes::{Point, point};

/// Larger sizes of the picture are not searched, since their halves show the same. In pixels.
const LARGEST_AREA: usize = 1_300_000;
/// A pixel is on a line if it differs by this much from the mean of those within `RADIUS`.
const CONTRAST: i16 = 3;
const RADIUS: usize = 6;
/// The side of the smallest cell that can be read, in pixels.
pub(super) const SMALLEST_CELL: f32 = 9.0;

/// A guess at one cell of a grid.
pub(super) struct Seed {
    pub axes: Axes,
    pub polarity: Polarity,
}

/// Largest first.
pub(super) fn seeds(pyramid: &[Gray]) -> Vec<Seed> {
    let mut seeds = Vec::new();
    for gray in pyramid.iter().filter(|it| it.pixels.len() <= LARGEST_AREA) {
        let contrast = gray.contrast(RADIUS);
        for polarity in [Polarity::DarkLines, Polarity::LightLines] {
            let sign = polarity.sign() as i16;
            let is_line: Vec<bool> = contrast.iter().map(|it| it * sign < -CONTRAST).collect();
            for runs in components(&is_line, gray.width) {
                let cells = cells_of(&runs).filter(|it| it.shortest_side() >= SMALLEST_CELL);
                seeds.extend(cells.map(|axes| Seed {
                    axes: axes.scaled(gray.scale.recip()),
                    polarity,
                }));
            }
        }
    }
    seeds.sort_by(|a, b| b.axes.shortest_side().total_cmp(&a.axes.shortest_side()));
    seeds
}

/// Pixels side by side that are all on a line, or all off one.
#[derive(Clone, Copy)]
struct Run {
    y: usize,
    start: usize,
    end: usize,
    is_line: bool,
}

/// The connected areas of the picture, apart from the tiny ones.
fn components(is_line: &[bool], width: usize) -> Vec<Vec<Run>> {
    let mut runs: Vec<Run> = Vec::new();
    // A union-find forest over the runs.
    let mut parents: Vec<usize> = Vec::new();
    let mut above = 0..0;
    for (y, row) in is_line.chunks(width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        for alike in row.chunk_by(bool::eq) {
            let (index, end, is_line) = (runs.len(), start + alike.len(), alike[0]);
            parents.push(index);
            while !above.is_empty() && runs[above.start].end <= start {
                above.start += 1;
            }
            for other in above.clone().take_while(|&it| runs[it].start < end) {
                if runs[other].is_line == is_line {
                    let roots = [other, index].map(|it| root(&mut parents, it));
                    parents[roots[0].max(roots[1])] = roots[0].min(roots[1]);
                }
            }
            runs.push(Run {
                y,
                start,
                end,
                is_line,
            });
            start = end;
        }
        above = first..runs.len();
    }

    let mut components = vec![Vec::new(); runs.len()];
    for (index, run) in runs.into_iter().enumerate() {
        components[root(&mut parents, index)].push(run);
    }
    components.retain(|runs| runs.len() >= SMALLEST_CELL as usize);
    components
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

/// If the area is roughly square: the cell that it is, or one of those that it holds. Connected lines may be a whole
/// grid, and a space between lines may be a cell, or a box whose thin lines are too faint to show.
fn cells_of(runs: &[Run]) -> impl Iterator<Item = Axes> {
    let [a, b, c, d] = corners(runs);
    let (across, down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
    let (width, height, area) = (across.length(), down.length(), across.cross(down));
    let is_square = width.max(height) < 1.6 * width.min(height)
        && area > 0.85 * width * height
        && (a + c - b - d).length() < 0.3 * width;
    let filled = runs.iter().map(|run| run.end - run.start).sum::<usize>() as f32 / area;

    let divisions: &[f32] = match runs[0].is_line {
        true if is_square => &[9.0],
        false if is_square && (0.55..1.25).contains(&filled) => &[1.0, 3.0],
        _ => &[],
    };
    divisions.iter().map(move |&count| {
        let (across, down) = (across * count.recip(), down * count.recip());
        // The outermost cells have no lines beyond them to be checked by.
        let inward = if count > 1.0 { 1.0 } else { 0.0 };
        Axes {
            origin: a + (across + down) * inward,
            across,
            down,
        }
    })
}

/// The four points of an area that lie farthest out, clockwise.
fn corners(runs: &[Run]) -> [Point; 4] {
    let ends = runs
        .iter()
        .flat_map(|run| [run.start, run.end].map(|x| point(x as f32, run.y as f32 + 0.5)));
    let farthest = |distance: &dyn Fn(Point) -> f32| {
        let measured = ends.clone().map(|at| (distance(at), at));
        let best = measured.max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(point(0.0, 0.0), |(_, at)| at)
    };
    let opposite = |from: Point| farthest(&|at| (at - from).dot(at - from));
    let third = opposite(farthest(&|at| -at.x - at.y));
    let first = opposite(third);
    let beside = |sign: f32| farthest(&|at| sign * (at - first).cross(third - first));
    [first, beside(1.0), third, beside(-1.0)]
}
