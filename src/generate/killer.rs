//! Killers: carve a full grid into cages, then carve again wherever a second solution shows.
//!
//! As in most published ones, a half turn takes every cage to another. The center's cage is its own image.

use fastrand::Rng;

use super::classic::{full_grid, opposite, with_opposite};
use super::shuffle::{below, pick};
use crate::grid::{Cell, Cells, Values};
use crate::puzzle::Puzzle;
use crate::rules::Cage;
use crate::solve::{Effort, Solutions, solutions_within};
use crate::step::Level;

/// Past either of these, a new grid is a better bet.
const MOST_REPAIRS: usize = 30;
const MOST_GUESSES: u64 = 20_000;
/// A stranded cell does not make a cage larger than this.
const LARGEST_HOST: usize = 5;

const CENTER: Cell = Cell::at(4, 4);

/// The share of tries with a pair of large cages. Fewer come through, as they often need mending.
const PERCENT_WITH_LARGE: u8 = 70;
/// One cage in this many is drawn large, until there is one.
const ODDS_OF_LARGE_NOW: u8 = 3;
const LARGE_SIZES: [usize; 3] = [6, 6, 7];

/// What the cages of one level are like.
struct CageProfile {
    /// The sizes to draw from, the likelier ones several times.
    sizes: &'static [usize],
    /// Cages of one cell give a digit away.
    most_single_cells: usize,
    /// The size of a pair of large cages, if there is to be one.
    large: Option<usize>,
}

impl CageProfile {
    fn draw(level: Level, rng: &mut Rng) -> Self {
        let (sizes, odds_of_singles): (&[usize], _) = match level {
            Level::Easy => (&[2, 2, 2, 2, 3], Some(8)),
            Level::Medium => (&[2, 2, 2, 3, 3, 4], Some(8)),
            Level::Hard => (&[2, 2, 3, 3, 4], None),
            Level::Expert => (&[2, 3, 3, 4, 4, 5], None),
            Level::Extreme => (&[2, 3, 3, 4, 4, 4, 5], None),
        };
        let has_singles = odds_of_singles.is_some_and(|odds| rng.u8(..odds) == 0);
        Self {
            sizes,
            most_single_cells: if has_singles { 3 } else { 0 },
            large: (rng.u8(..100) < PERCENT_WITH_LARGE)
                .then(|| LARGE_SIZES[below(rng, LARGE_SIZES.len())]),
        }
    }
}

/// A killer with cages of the sizes that suit `aim`. Only rating it tells its level.
pub(super) fn random(rng: &mut Rng, aim: Level) -> Option<Puzzle> {
    let mut builder = CageBuilder {
        grid: full_grid(rng),
        cages: Vec::new(),
        profile: CageProfile::draw(aim, rng),
        rng,
    };
    builder.carve(Cells::ALL);
    for _ in 0..MOST_REPAIRS {
        let puzzle = builder.puzzle()?;
        let singles = builder.single_cells();
        let trouble = if singles.len() > builder.profile.most_single_cells {
            singles
        } else {
            match solutions_within(&puzzle, MOST_GUESSES, &mut Effort::default())? {
                Solutions::Many(one, other) => Cells::ALL.filter(|cell| one[cell] != other[cell]),
                Solutions::One(_) => return Some(puzzle),
                Solutions::None => return None,
            }
        };
        let cell = pick(builder.rng, trouble)?;
        builder.carve_again_around(cell);
    }
    None
}

fn turned(cells: Cells) -> Cells {
    cells.iter().map(opposite).collect()
}

struct CageBuilder<'a> {
    grid: Values,
    cages: Vec<Cells>,
    profile: CageProfile,
    rng: &'a mut Rng,
}

impl CageBuilder<'_> {
    /// Divides the `free` cells, which are symmetric, into cages.
    fn carve(&mut self, mut free: Cells) {
        if free.contains(CENTER) {
            let cage = self.grow_center(free);
            free -= cage;
            self.cages.push(cage);
        }
        while let Some(start) = self.tightest(free) {
            let cage = self.grow(start, free);
            free -= cage | turned(cage);
            let is_stranded =
                cage.len() == 1 && self.single_cells().len() + 2 > self.profile.most_single_cells;
            match self.host_for(start).filter(|_| is_stranded) {
                Some(host) => {
                    self.cages
                        .retain(|&other| other != host && other != turned(host));
                    self.add_pair(host | start);
                }
                None => self.add_pair(cage),
            }
        }
    }

    /// Adds a cage and its image, as one cage if they overlap.
    fn add_pair(&mut self, cage: Cells) {
        if cage.intersects(turned(cage)) {
            self.cages.push(cage | turned(cage));
        } else {
            self.cages.extend([cage, turned(cage)]);
        }
    }

    fn carve_again_around(&mut self, cell: Cell) {
        let around = cell.neighbors() | cell;
        let around = around | turned(around);
        let freed = self
            .cages
            .extract_if(.., |cage| cage.intersects(around))
            .collect();
        self.carve(freed);
    }

    /// One of the cells with the fewest free neighbors. Starting there leaves few cells stranded.
    fn tightest(&mut self, free: Cells) -> Option<Cell> {
        free.iter()
            .min_by_key(|cell| ((cell.neighbors() & free).len(), self.rng.u8(..)))
    }

    fn size(&mut self) -> usize {
        let sizes = self.profile.sizes;
        let usual = sizes[below(self.rng, sizes.len())];
        // The first cages lie in the corners, and a large one should not always.
        let is_due = self.rng.u8(..ODDS_OF_LARGE_NOW) == 0;
        let has_large = self.cages.iter().any(|cage| cage.len() > LARGEST_HOST);
        self.profile
            .large
            .filter(|_| is_due && !has_large)
            .unwrap_or(usual)
    }

    /// A cage of a random size, or as near to it as the `free` cells allow.
    fn grow(&mut self, start: Cell, free: Cells) -> Cells {
        let size = self.size();
        let mut cage = Cells::of(start);
        while cage.len() < size {
            let edge = (cage.neighbors() & (free - cage - turned(cage)))
                .filter(|cell| self.fits(cage | cell));
            let Some(next) = pick(self.rng, edge) else {
                break;
            };
            cage.insert(next);
        }
        cage
    }

    /// It grows by opposite cells, two at a time.
    fn grow_center(&mut self, free: Cells) -> Cells {
        let size = self.size();
        let mut cage = Cells::of(CENTER);
        while cage.len() < size {
            let edge = (cage.neighbors() & (free - cage))
                .filter(|cell| self.fits(cage | with_opposite(cell)));
            let Some(next) = pick(self.rng, edge) else {
                break;
            };
            cage |= with_opposite(next);
        }
        cage
    }

    /// The smallest cage that could take in a stranded cell.
    fn host_for(&self, cell: Cell) -> Option<Cells> {
        let could_host = |&cage: &Cells| {
            let added = if cage.contains(CENTER) {
                with_opposite(cell)
            } else {
                cell.into()
            };
            cage.len() < LARGEST_HOST
                && cage.intersects(cell.neighbors())
                && self.fits(cage | added)
        };
        self.cages
            .iter()
            .copied()
            .filter(could_host)
            .min_by_key(|cage| cage.len())
    }

    /// Do its digits differ, and those of its image too?
    fn fits(&self, cage: Cells) -> bool {
        [cage, turned(cage)]
            .iter()
            .all(|&cells| self.grid.digits_in(cells).len() == cells.len())
    }

    fn single_cells(&self) -> Cells {
        self.cages.iter().filter_map(|cage| cage.only()).collect()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let cages = self.cages.iter().map(|&cells| Cage {
            sum: Some(self.grid.digits_in(cells).sum()),
            cells,
        });
        Puzzle::default().with_cages(cages.collect()).ok()
    }
}
