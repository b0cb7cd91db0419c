//! Finds every grid in a picture, by growing a lattice from each seed and keeping the best meshes.

use rustc_hash::FxHashMap;

use super::gray::Gray;
use super::lattice::Lattice;
use super::mesh::Mesh;
use super::seeds::seeds;
use crate::drawing::Image;
use crate::drawing::shapes::Point;

/// Lines are followed in the largest size of the picture where a cell has fewer pixels across than this.
const LARGEST_CELL: f32 = 64.0;
/// Limits the time spent on a picture that is all squares, such as woven cloth.
const MOST_CROSSINGS: usize = 30_000;
/// Seeds of one size in one place would all grow about the same lattice, so only this many are tried.
const MOST_VISITS: usize = 2;
/// No other seed would give a better mesh than one of this quality.
const GOOD_QUALITY: f32 = 0.9;

pub(super) fn find_grids(image: &Image) -> Vec<Mesh> {
    let pyramid = Gray::pyramid(image);
    let mut grids: Vec<Mesh> = Vec::new();
    let mut visits = FxHashMap::default();
    let mut crossings = 0;
    for seed in seeds(&pyramid) {
        let (center, cell) = (seed.axes.at(0.5, 0.5), seed.axes.shortest_side());
        let spot = |at: Point| {
            let scale = cell.log(1.2).round();
            (
                seed.polarity,
                scale as i32,
                [at.x, at.y].map(|it| (it / 1.2_f32.powf(scale)) as i32),
            )
        };
        let is_settled = |grid: &Mesh| {
            grid.squares == 9 && grid.quality >= GOOD_QUALITY && grid.contains(center)
        };
        if crossings > MOST_CROSSINGS
            || visits.get(&spot(seed.axes.origin)) >= Some(&MOST_VISITS)
            || grids.iter().any(is_settled)
        {
            continue;
        }
        let Some(gray) = pyramid.iter().find(|gray| cell * gray.scale < LARGEST_CELL) else {
            continue;
        };
        let Some(lattice) = Lattice::grow(gray, &seed) else {
            crossings += 1;
            continue;
        };
        for at in lattice.points() {
            crossings += 1;
            *visits.entry(spot(at)).or_insert(0) += 1;
        }

        // Part of a large grid may have been taken for a small one, and its boxes for all that it has.
        let rank = |grid: &Mesh| (grid.squares, grid.quality);
        if let Some(grid) = lattice.grid()
            && grids
                .iter()
                .all(|it| !it.overlaps(&grid) || rank(it) < rank(&grid))
        {
            grids.retain(|it| !it.overlaps(&grid));
            grids.push(grid);
        }
    }
    grids
}
