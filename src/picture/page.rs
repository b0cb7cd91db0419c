//! Reads every grid of one picture, and sorts out which are puzzles.

use super::choose::choose;
use super::error::PictureError;
use super::evidence::Evidence;
use super::mesh::Mesh;
use super::search::find_grids;
use super::{Reading, Scan};
use crate::drawing::Image;

/// Each list is in reading order.
#[derive(Default)]
pub(super) struct Page {
    pub has_grid: bool,
    pub puzzles: Vec<Reading>,
    /// Grids that are full.
    answers: Vec<Reading>,
    /// Grids that are too far from a puzzle to be one with a few cells misread.
    pub illegible: Vec<Reading>,
}

impl Page {
    pub fn read(image: &Image) -> Self {
        let gather = |mut mesh: Mesh| (Evidence::gather(image, &mut mesh), mesh);
        let mut grids: Vec<_> = find_grids(image).into_iter().map(gather).collect();
        sort_for_reading(&mut grids);
        let mut page = Self::default();
        let side = |mesh: &Mesh| mesh.axes().shortest_side();
        let largest = grids.iter().map(|(_, mesh)| side(mesh)).fold(0.0, f32::max);
        for (evidence, mesh) in grids {
            page.add(evidence, &mesh, side(&mesh) < 0.7 * largest);
        }
        page
    }

    /// A grid that `is_small` beside another is more likely to be yesterday's answer.
    fn add(&mut self, evidence: Evidence, mesh: &Mesh, is_small: bool) {
        let (size, choice) = (evidence.size, choose(&evidence));
        let has_unread_drawings = evidence.has_unread_drawings(choice.is_proper);
        // A calendar or a table can pass for a grid with few lines.
        let is_clear = (evidence.foreign() | evidence.hidden).is_empty();
        if mesh.squares < 9 && !(is_clear && (choice.is_proper || has_unread_drawings)) {
            return;
        }
        self.has_grid = true;
        let filled = choice.puzzle.values().filled().len();
        let has_clues = filled >= size.side() || evidence.sums.is_some() || has_unread_drawings;
        let is_obscured =
            evidence.hidden.len() >= size.side() || choice.doubtful.len() > size.cell_count() / 2;
        // A booklet's cover may have its title across a grid.
        let is_illegible =
            evidence.foreign().len() >= 3 || (!choice.is_proper && (is_small || is_obscured));
        let is_answer = if is_small {
            filled * 5 > size.cell_count() * 4
        } else {
            filled + 2 >= size.cell_count() && evidence.handwritten().is_empty()
        };
        let list = if !choice.is_proper && !has_clues {
            return;
        } else if is_answer {
            &mut self.answers
        } else if is_illegible {
            &mut self.illegible
        } else {
            &mut self.puzzles
        };
        list.push(Reading {
            puzzle: choice.puzzle,
            doubtful: choice.doubtful,
            has_unread_drawings,
            picture: Some(evidence.picture.into()),
            page: None,
        });
    }

    /// For a picture on its own. Someone meant it to be read, so without a puzzle a full or illegible grid will do.
    pub fn into_scan(self) -> Result<Scan, PictureError> {
        let mut lists = [self.puzzles, self.answers, self.illegible].into_iter();
        match lists.find(|readings| !readings.is_empty()) {
            Some(readings) => Ok(Scan {
                readings,
                ..Scan::default()
            }),
            None if self.has_grid => Err(PictureError::NoPuzzle),
            None => Err(PictureError::NoGrid),
        }
    }
}

/// Row by row, as the largest grid stands.
fn sort_for_reading(grids: &mut [(Evidence, Mesh)]) {
    let all = grids.iter().map(|(_, mesh)| mesh.axes());
    let Some(largest) = all.max_by(|a, b| a.shortest_side().total_cmp(&b.shortest_side())) else {
        return;
    };
    let across = |mesh: &Mesh| mesh.axes().origin.dot(largest.across.unit());
    let down = |mesh: &Mesh| mesh.axes().origin.dot(largest.down.unit());
    grids.sort_by(|a, b| down(&a.1).total_cmp(&down(&b.1)));
    for row in grids.chunk_by_mut(|a, b| down(&b.1) - down(&a.1) < a.1.axes().shortest_side() / 2.0)
    {
        row.sort_by(|a, b| across(&a.1).total_cmp(&across(&b.1)));
    }
}
