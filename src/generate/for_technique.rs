//! Adjusts a puzzle so that it needs one technique, and otherwise only those that are learned before it.
//!
//! Few puzzles fit as they come, since most need something harder later on. Wherever one does, it is made
//! easier: a classic gets two more givens, and a killer has a cage cut in two.

use fastrand::Rng;

use super::givens::with_opposite;
use super::killer::cage_on;
use super::learning_order::{Track, learned_before};
use super::shuffle::pick;
use crate::grid::{Cell, Cells, Size, Values};
use crate::puzzle::{Position, Puzzle};
use crate::solve::solutions;
use crate::step::{Family, Rating, Technique};
use crate::technique::{Effort, Search, catalog, easiest};

/// A puzzle that needs more work than this to rate would keep a player waiting for hints.
pub(super) const RATING_EFFORT: Effort = Effort::milliseconds(1500);

/// In tenths: a long chain can rate this far above its technique's own rating.
const MOST_ABOVE_TECHNIQUE: u8 = 10;

/// The most times that a puzzle is made easier. It is enough to give all but the last digits of a classic.
const MOST_TRIES: usize = 40;

/// A killer with no givens cannot be started without this technique, so one for an earlier technique gets givens.
const FIRST_WITHOUT_GIVENS: &str = "cage-combinations";

/// What happens when a puzzle is solved by its hints.
enum HintPath {
    /// They use the technique, and reach the end.
    Fits,
    /// They use the technique, but then need one that is not yet learned. These cells are still empty at that point.
    Stalls(Cells),
    /// They do not use the technique.
    Misses,
}

pub(super) struct TechniqueFitter {
    technique: &'static Technique,
    track: Track,
    learned: Vec<&'static Technique>,
}

impl TechniqueFitter {
    pub fn new(technique: &'static Technique, track: Track) -> Self {
        Self {
            technique,
            track,
            learned: learned_before(technique, track),
        }
    }

    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        matches!(self.follow_hints(puzzle), HintPath::Fits) && self.is_needed(puzzle)
    }

    /// Makes the puzzle easier, bit by bit, until its hints reach the end. `None` if they do not use the technique.
    pub fn ease(&self, mut puzzle: Puzzle, rng: &mut Rng) -> Option<Puzzle> {
        let mut open = match self.follow_hints(&puzzle) {
            HintPath::Fits => return Some(puzzle),
            HintPath::Stalls(open) => open,
            HintPath::Misses => return None,
        };
        let solution = solutions(&puzzle).proper().ok()?;
        for _ in 0..MOST_TRIES {
            let chosen = pick(rng, open)?;
            open.remove(chosen);
            let eased = if self.may_add_givens() {
                Some(with_givens(&puzzle, chosen, &solution))
            } else {
                with_cage_cut(&puzzle, chosen, &solution)
            };
            let Some(eased) = eased else { continue };
            match self.follow_hints(&eased) {
                HintPath::Fits => return Some(eased),
                HintPath::Stalls(still_open) => {
                    puzzle = eased;
                    open = still_open;
                }
                HintPath::Misses => {}
            }
        }
        None
    }

    fn may_add_givens(&self) -> bool {
        let mut known = self.learned.iter().chain([&self.technique]);
        self.track != Track::Killer || known.all(|technique| technique.id != FIRST_WITHOUT_GIVENS)
    }

    fn follow_hints(&self, puzzle: &Puzzle) -> HintPath {
        let mut position = Position::proper(puzzle);
        let mut search = search_around(self.technique);
        // Killer techniques overlap so much that, left to themselves, the hints of any killer would use a later one.
        if self.track != Track::Classic {
            let not_allowed = catalog().filter(|other| !self.allows(other));
            search.left_out.extend(not_allowed);
        }
        let mut is_used = false;
        while let Some(step) = search.next(&position)
            && step.rating <= ceiling(self.technique)
            && self.allows(step.technique)
        {
            is_used |= step.technique == self.technique;
            step.effect.apply(&mut position);
        }
        match (is_used, position.is_solved()) {
            (true, true) => HintPath::Fits,
            (true, false) => HintPath::Stalls(position.empty()),
            (false, _) => HintPath::Misses,
        }
    }

    /// May the puzzle use `other`? In a killer or a variant, steps rate differently from the catalog, so only the order of
    /// learning counts there.
    fn allows(&self, other: &'static Technique) -> bool {
        let is_no_harder = other.rating <= self.technique.rating || self.track != Track::Classic;
        other == self.technique || (is_no_harder && self.learned.contains(&other))
    }

    /// Is there no way around the technique that is about as easy?
    fn is_needed(&self, puzzle: &Puzzle) -> bool {
        let mut search = search_without(|other| !self.learned.contains(other));
        // A long enough cage arrangement can replace nearly any killer step, so the limit is lower outside classics.
        let limit = match self.track {
            Track::Classic => ceiling(self.technique),
            Track::Killer | Track::Variants => self.technique.rating,
        };
        !search.rate_up_to(&Position::proper(puzzle), limit).solved
    }
}

fn with_givens(puzzle: &Puzzle, cell: Cell, solution: &Values) -> Puzzle {
    let mut eased = puzzle.clone();
    for cell in with_opposite(cell, Size::Nine) {
        eased.givens[cell] = solution[cell];
    }
    eased
}

/// Makes a cage of `cell` and a neighbor, if the rest of their cage is still one piece of several cells.
fn with_cage_cut(puzzle: &Puzzle, cell: Cell, solution: &Values) -> Option<Puzzle> {
    let whole = puzzle.rules().cage_of(cell)?.cells;
    let mut pairs = (cell.neighbors() & whole)
        .iter()
        .map(|other| Cells::of(cell) | other);
    let pair = pairs.find(|&pair| (whole - pair).len() > 1 && (whole - pair).is_connected())?;
    let mut cages = puzzle.cages().to_vec();
    cages.retain(|cage| cage.cells != whole);
    cages.extend([pair, whole - pair].map(|cells| cage_on(cells, solution)));
    puzzle.clone().with_cages(cages).ok()
}

/// No step of a puzzle for the technique rates higher.
pub(crate) fn ceiling(technique: &Technique) -> Rating {
    Rating(technique.rating.0 + MOST_ABOVE_TECHNIQUE)
}

/// Gives the same hints as a full search, up to the technique's ceiling.
fn search_around(technique: &Technique) -> Search {
    search_without(|other| easiest(other) > ceiling(technique))
}

fn search_without(is_left_out: impl Fn(&&'static Technique) -> bool) -> Search {
    Search {
        left_out: catalog().filter(is_left_out).collect(),
        effort: RATING_EFFORT,
        ..Search::default()
    }
}

/// The first position on the way from `start` whose hint is `technique`, if nothing harder comes before.
pub(crate) fn moment_of(technique: &Technique, start: &Position) -> Option<Position> {
    let mut hardest = Rating::default();
    for step in search_around(technique).path(start) {
        if step.technique == technique {
            // A step on one clue often rates below the singles before it, and still counts.
            let is_hardest = step.rating >= hardest || technique.family == Family::Variant;
            return is_hardest.then(|| Position::clone(&step.position));
        }
        hardest = hardest.max(step.rating);
        if hardest > ceiling(technique) {
            break;
        }
    }
    None
}
