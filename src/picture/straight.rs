//! Cuts a grid out of a picture, and makes it square.

use super::gray::bilinear;
use super::mesh::Mesh;
use crate::drawing::Image;
use crate::drawing::shapes::Color;
use crate::grid::Cell;

/// The side of a cell, and the width of the margin around the grid, in pixels. The networks were trained for these.
pub(crate) const CELL: usize = 64;
pub(crate) const MARGIN: usize = 16;

/// The pixel at a cell's top left corner, as `[x, y]`.
pub(crate) fn corner(cell: Cell) -> [usize; 2] {
    [cell.column(), cell.row()].map(|line| MARGIN + line.number() * CELL)
}

pub(super) fn straighten(image: &Image, mesh: &Mesh) -> Image {
    let cells = mesh.size.side();
    let side = cells * CELL + 2 * MARGIN;
    // A large grid is drawn at twice the size and then halved, or its thin lines would be missed.
    let parts = if mesh.axes().shortest_side() > 1.5 * (cells * CELL) as f32 {
        2
    } else {
        1
    };
    let in_cells =
        |sample: usize| ((sample as f32 + 0.5) / parts as f32 - MARGIN as f32) / CELL as f32;
    // The mesh is straight between two steps, since each lies within one cell.
    let step = MARGIN * parts;

    let mut pixels = Vec::with_capacity(side * side);
    let mut sums = vec![[0.0; 3]; side];
    for y in 0..side * parts {
        for first in (0..side * parts).step_by(step) {
            let mut at = mesh.at(in_cells(first), in_cells(y));
            let stride = mesh.at(in_cells(first + 1), in_cells(y)) - at;
            for sum in &mut sums[first / parts..][..MARGIN] {
                for _ in 0..parts {
                    let color = bilinear([image.width, image.height], at, |index| {
                        image.pixels[index].rgb()
                    });
                    *sum = std::array::from_fn(|part| sum[part] + color[part]);
                    at = at + stride;
                }
            }
        }
        if (y + 1) % parts == 0 {
            let mean = |sum: f32| (sum / (parts * parts) as f32 + 0.5) as u8;
            pixels.extend(
                sums.iter().map(|&[red, green, blue]| {
                    Color::from_rgb([mean(red), mean(green), mean(blue)])
                }),
            );
            sums.fill([0.0; 3]);
        }
    }
    Image {
        width: side,
        height: side,
        pixels,
    }
}
