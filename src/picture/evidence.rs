//! Everything that a picture shows of one grid, before the rules of Sudoku have any say.

use super::ink::{self, Colors, Ink};
use super::mesh::Mesh;
use super::recognize::{self, SeenCell, SeenEdge, SeenSum};
use super::straight::straighten;
use crate::drawing::Image;
use crate::drawing::shapes::Color;
use crate::grid::{Cell, Cells, PerCell, Size};

/// What a network says with at least this probability is counted as seen.
const CLEAR: f32 = 0.9;
/// Two cells whose colors are this far apart are as likely to be in two cages as in one.
const COLOR_STEP: f32 = 16.0;

pub(super) struct Evidence {
    pub size: Size,
    pub picture: Image,
    pub hidden: Cells,
    pub cells: PerCell<SeenCell>,
    pub colors: PerCell<Colors>,
    pub edges: Vec<SeenEdge>,
    /// The regions that take the place of the boxes.
    pub jigsaw: Option<Vec<Cells>>,
    /// `None` unless the grid has cages.
    pub sums: Option<PerCell<SeenSum>>,
}

pub(super) fn distance(a: Color, b: Color) -> f32 {
    (a.squared_distance(b) as f32).sqrt()
}

/// Cuts `cells` into the groups that `links` join.
pub(super) fn groups(cells: Cells, links: impl IntoIterator<Item = [Cell; 2]>) -> Vec<Cells> {
    let mut groups: Vec<Cells> = cells.iter().map(Cells::of).collect();
    for link in links {
        let link = Cells::from_iter(link);
        let joined = groups
            .extract_if(.., |group| group.intersects(link))
            .collect();
        groups.push(joined);
    }
    groups.sort_by_key(|group| group.first().map(Cell::index));
    groups
}

impl Evidence {
    /// Also turns the mesh upright.
    pub fn gather(image: &Image, mesh: &mut Mesh) -> Self {
        let size = mesh.size;
        let prepare = |mesh: &Mesh| {
            let picture = straighten(image, mesh);
            let colors = ink::colors(&picture, size);
            (Ink::new(&picture, size, &colors), picture, colors)
        };
        let (mut ink, mut picture, mut colors) = prepare(mesh);
        let turns = recognize::turns(&ink, size);
        if turns > 0 {
            (0..turns).for_each(|_| mesh.turn());
            (ink, picture, colors) = prepare(mesh);
        }

        let mut evidence = Self {
            size,
            picture,
            hidden: mesh.hidden,
            cells: recognize::cells(&ink, size),
            colors,
            edges: recognize::edges(&ink, size),
            jigsaw: None,
            sums: None,
        };
        evidence.jigsaw = evidence.find_jigsaw();
        evidence.find_cages(&ink);
        evidence.weigh_notes();
        evidence
    }

    /// A player who wrote no notes elsewhere more likely meant a small digit as an answer.
    fn weigh_notes(&mut self) {
        let has_notes = |seen: &SeenCell| seen.digit[0] > 0.99 && seen.has_notes();
        if !self.cells.0.iter().any(has_notes) {
            for seen in self.cells.0.iter_mut().filter(|seen| seen.has_notes()) {
                seen.digit[0] *= 0.05;
            }
        }
    }

    /// The grid has cages if dashed walls, or else colors, cut it into areas that have sums.
    fn find_cages(&mut self, ink: &Ink) {
        let has_walls =
            self.edges.iter().filter(|edge| edge.wall > CLEAR).count() >= self.size.side();
        if !has_walls {
            for edge in &mut self.edges {
                let [a, b] = edge.cells.map(|cell| self.colors[cell].paper);
                edge.wall = (1.0 + ((COLOR_STEP - distance(a, b)) / 2.0).exp()).recip();
            }
        }
        let areas = self.areas(|edge| edge.wall > 0.5);
        if !has_walls && areas.len() < self.size.cell_count() / 6 {
            return;
        }
        let nothing: SeenSum = std::array::from_fn(|sum| if sum == 0 { 1.0 } else { 0.0 });
        let is_on_grid = |cell| self.size.cells().contains(cell);
        let sums = PerCell::from_fn(|cell| {
            if is_on_grid(cell) {
                recognize::sum(ink, cell)
            } else {
                nothing
            }
        });
        // A small 1 is more often a pencil mark.
        let has_sum = |cell: Cell| sums[cell][2..].iter().sum::<f32>() > CLEAR;
        let with_sum = areas.iter().filter(|area| area.iter().any(has_sum)).count();
        let share = if has_walls { 0.4 } else { 0.6 };
        self.sums = (with_sum as f32 >= share * areas.len() as f32).then_some(sums);
    }

    fn areas(&self, is_border: impl Fn(&SeenEdge) -> bool) -> Vec<Cells> {
        let open = self.edges.iter().filter(|edge| !is_border(edge));
        groups(self.size.cells(), open.map(|edge| edge.cells))
    }

    /// The areas between thick lines that could be a jigsaw's regions. There are none if all are the usual boxes.
    fn odd_regions(&self) -> Vec<Cells> {
        let box_of = |cell| self.size.box_number(cell);
        let is_box = |area: &Cells| {
            area.iter()
                .all(|cell| Some(box_of(cell)) == area.first().map(box_of))
        };
        let mut areas = self.areas(|edge| edge.thick > 0.5);
        areas.retain(|area| area.len() == self.size.side());
        if areas.iter().all(is_box) {
            Vec::new()
        } else {
            areas
        }
    }

    fn find_jigsaw(&self) -> Option<Vec<Cells>> {
        Some(self.odd_regions()).filter(|regions| regions.len() == self.size.side())
    }

    /// A puzzle that `is_proper` without them needs more signs of drawings, since a crease can pass for one.
    pub fn has_unread_drawings(&self, is_proper: bool) -> bool {
        let crossed = self
            .size
            .cells()
            .filter(|cell| self.cells[cell].crossed > CLEAR);
        let marked = self.edges.iter().filter(|edge| edge.marked > CLEAR);
        let has_unclear_jigsaw =
            (self.size.side() / 2..self.size.side()).contains(&self.odd_regions().len());
        crossed.len() + marked.count() >= if is_proper { 14 } else { 5 } || has_unclear_jigsaw
    }

    /// The cells with a handwritten digit. Once one is clearly so, it is enough for another to look much less like
    /// print than this grid's print does.
    pub fn handwritten(&self) -> Cells {
        let filled = self
            .size
            .cells()
            .filter(|cell| self.cells[cell].has_digit());
        let mut seen: Vec<f32> = filled
            .iter()
            .map(|cell| self.cells[cell].handwritten)
            .collect();
        seen.sort_by(f32::total_cmp);
        if seen.last().is_none_or(|&most| most < CLEAR) {
            return Cells::NONE;
        }
        let least = (400.0 * seen[seen.len() / 5]).clamp(0.005, 0.5);
        filled.filter(|cell| self.cells[cell].handwritten > least)
    }

    /// The cells that hold something which has no place in a Sudoku.
    pub fn foreign(&self) -> Cells {
        let too_large = |seen: &SeenCell| seen.digit[self.size.side() + 1..].iter().sum::<f32>();
        self.size
            .cells()
            .filter(|cell| self.cells[cell].other + too_large(&self.cells[cell]) > 0.5)
    }

    /// Was it drawn by a program? In a photo, hardly two cells are of exactly the same color.
    pub fn has_even_paper(&self) -> bool {
        let is_even =
            |edge: &&SeenEdge| self.colors[edge.cells[0]].paper == self.colors[edge.cells[1]].paper;
        self.edges.iter().filter(is_even).count() * 3 >= self.edges.len()
    }
}
