//! Killers: divide a full grid into cages, then divide it again around any cell where a second solution differs.
//!
//! As in most published killers, the cages are symmetric: a half turn takes each cage to another, its *image*. The
//! center's cage is its own image.

use fastrand::Rng;

use super::classic::full_grid;
use super::givens::{opposite, with_opposite};
use super::shuffle::{below, pick};
use crate::grid::{Cell, Cells, Size, Values};
use crate::puzzle::Puzzle;
use crate::rules::Cage;
use crate::solve::{Effort, Solutions, solutions_within};
use crate::step::Level;

/// Past either of these limits, it is quicker to start again from a new grid.
const MOST_REPAIRS: usize = 30;
const MOST_GUESSES: u64 = 20_000;
/// A cell that is left alone joins a neighboring cage, its host, but only one with fewer cells than this.
const LARGEST_HOST: usize = 5;

const CENTER: Cell = Cell::at(4, 4);

/// The share of attempts that aim for a pair of large cages. Fewer puzzles end up with them, as repairs often remove them.
const PERCENT_WITH_LARGE: u8 = 70;
/// Until there is a large cage, one new cage in this many is made large.
const ODDS_OF_LARGE: u8 = 3;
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
    fn random(level: Level, rng: &mut Rng) -> Self {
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

/// A killer with cages of the sizes that suit the level `aim`. Its real level is known only once it is rated.
pub(super) fn random(rng: &mut Rng, aim: Level) -> Option<Puzzle> {
    let mut builder = CageBuilder {
        grid: full_grid(rng),
        cages: Vec::new(),
        profile: CageProfile::random(aim, rng),
        rng,
    };
    builder.divide(Cells::ALL);
    for _ in 0..MOST_REPAIRS {
        let puzzle = builder.puzzle()?;
        let singles = builder.single_cells();
        let to_repair = if singles.len() > builder.profile.most_single_cells {
            singles
        } else {
            match solutions_within(&puzzle, MOST_GUESSES, &mut Effort::default())? {
                Solutions::Many(one, other) => Cells::ALL.filter(|cell| one[cell] != other[cell]),
                Solutions::One(_) => return Some(puzzle),
                Solutions::None => return None,
            }
        };
        let cell = pick(builder.rng, to_repair)?;
        builder.redivide_around(cell);
    }
    None
}

/// A cage with the sum that it has in `solution`.
pub(super) fn cage_on(cells: Cells, solution: &Values) -> Cage {
    let sum = Some(solution.digits_in(cells).sum());
    Cage { sum, cells }
}

/// The cage with one more cell. The center's cage takes the opposite cell too, so that it stays its own image.
fn extended(cage: Cells, cell: Cell) -> Cells {
    if cage.contains(CENTER) {
        cage | with_opposite(cell, Size::Nine)
    } else {
        cage | cell
    }
}

/// The image of the cells under a half turn.
fn turned(cells: Cells) -> Cells {
    let image = |cell| opposite(cell, Size::Nine);
    cells.iter().map(image).collect()
}

struct CageBuilder<'a> {
    grid: Values,
    cages: Vec<Cells>,
    profile: CageProfile,
    rng: &'a mut Rng,
}

impl CageBuilder<'_> {
    /// Divides the `free` cells, which are symmetric, into cages.
    fn divide(&mut self, mut free: Cells) {
        if free.contains(CENTER) {
            let cage = self.grow(CENTER, free);
            free -= cage;
            self.cages.push(cage);
        }
        while let Some(start) = self.most_enclosed(free) {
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

    fn redivide_around(&mut self, cell: Cell) {
        let around = cell.neighbors() | cell;
        let around = around | turned(around);
        let freed = self.cages.extract_if(.., |cage| cage.intersects(around));
        let freed = freed.collect();
        self.divide(freed);
    }

    /// One of the cells with the fewest free neighbors. Starting there leaves few cells stranded.
    fn most_enclosed(&mut self, free: Cells) -> Option<Cell> {
        free.iter()
            .min_by_key(|cell| ((cell.neighbors() & free).len(), self.rng.u8(..)))
    }

    fn size(&mut self) -> usize {
        let sizes = self.profile.sizes;
        let usual = sizes[below(self.rng, sizes.len())];
        // Left to chance, since the first cages lie in the corners and a large one should not always be there.
        let is_due = self.rng.u8(..ODDS_OF_LARGE) == 0;
        let has_large = self.cages.iter().any(|cage| cage.len() > LARGEST_HOST);
        let large = self.profile.large.filter(|_| is_due && !has_large);
        large.unwrap_or(usual)
    }

    /// A cage of a random size, or as near to it as the `free` cells allow. The center's cage grows by opposite pairs.
    fn grow(&mut self, start: Cell, free: Cells) -> Cells {
        let size = self.size();
        let mut cage = Cells::of(start);
        while cage.len() < size {
            let edge = cage.neighbors() & (free - cage - turned(cage));
            let fitting = edge.filter(|cell| self.fits(extended(cage, cell)));
            let Some(next) = pick(self.rng, fitting) else {
                break;
            };
            cage = extended(cage, next);
        }
        cage
    }

    /// The smallest cage that could take in a stranded cell.
    fn host_for(&self, cell: Cell) -> Option<Cells> {
        let could_host = |&cage: &Cells| {
            cage.len() < LARGEST_HOST
                && cage.intersects(cell.neighbors())
                && self.fits(extended(cage, cell))
        };
        let hosts = self.cages.iter().copied().filter(could_host);
        hosts.min_by_key(|cage| cage.len())
    }

    /// Do its digits differ, and those of its image too?
    fn fits(&self, cage: Cells) -> bool {
        let differ = |cells: Cells| self.grid.digits_in(cells).len() == cells.len();
        differ(cage) && differ(turned(cage))
    }

    fn single_cells(&self) -> Cells {
        self.cages.iter().filter_map(|cage| cage.only()).collect()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let cages = self.cages.iter().map(|&cells| cage_on(cells, &self.grid));
        Puzzle::default().with_cages(cages.collect()).ok()
    }
}
