//! The bundled puzzles: graded collections, and positions for each technique.

use fastrand::Rng;
use include_dir::{Dir, include_dir};

use crate::format::Reader;
use crate::generate::{Order, PuzzleKind, Symmetry, Track, below};
use crate::grid::Size;
use crate::puzzle::Puzzle;
use crate::step::{Level, Technique};

static PUZZLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

fn file(path: &str) -> Vec<Puzzle> {
    let Some(file) = PUZZLES.get_file(path) else {
        return Vec::new();
    };
    Reader::new(file.contents())
        .filter_map(|entry| entry.ok()?.into_puzzle().ok())
        .collect()
}

pub(crate) fn graded(kind: PuzzleKind, level: Level) -> Vec<Puzzle> {
    let folder = match kind {
        PuzzleKind::Classic => "classic",
        PuzzleKind::Killer => "killer",
    };
    file(&format!("{folder}/{level}.ron"))
}

/// One puzzle for each of the basic lessons.
pub(crate) fn starters() -> Vec<Puzzle> {
    file("starters.ron")
}

/// Puzzles played up to a step of the technique: the chosen examples first.
pub(crate) fn positions(technique: &Technique) -> Vec<Puzzle> {
    ["examples", "drills"]
        .iter()
        .flat_map(|folder| file(&format!("{folder}/{}.ron", technique.id)))
        .collect()
}

/// Is the technique common enough to have whole puzzles, and not only constructed positions?
pub(crate) fn has_puzzles_for(technique: &Technique) -> bool {
    PUZZLES.contains(format!("drills/{}.ron", technique.id))
}

/// Bundled puzzles that match the order, each disguised by a random symmetry. Ends when many in a row do not match.
pub(crate) fn disguised(order: Order, seed: u64) -> impl Iterator<Item = Puzzle> {
    const MOST_MISSES: usize = 40;
    let mut rng = Rng::with_seed(seed);
    let mut stock = None;
    std::iter::from_fn(move || {
        let stock: &Vec<Puzzle> = stock.get_or_insert_with(|| stock_for(order));
        // Try them in turn and not at random, since a rare technique may have just one that matches.
        let first = below(&mut rng, stock.len());
        let tried = stock.iter().cycle().skip(first).take(MOST_MISSES);
        tried
            .map(|puzzle| disguise(puzzle, &mut rng))
            .find(|puzzle| order.accepts(puzzle))
    })
}

fn stock_for(order: Order) -> Vec<Puzzle> {
    match order.technique {
        Some(_) if order.variant.is_some() || order.size != Size::Nine => Vec::new(),
        Some(technique) => positions(technique)
            .iter()
            .map(Puzzle::without_progress)
            .collect(),
        None if order.track() == Track::Variants => Vec::new(),
        None => graded(order.kind, order.level.unwrap_or(Level::Hard)),
    }
}

/// One of the graded puzzles, under a random symmetry.
pub(crate) fn pick(kind: PuzzleKind, level: Level, seed: u64) -> Option<Puzzle> {
    let (stock, mut rng) = (graded(kind, level), Rng::with_seed(seed));
    let puzzle = stock.get(below(&mut rng, stock.len()))?;
    Some(disguise(puzzle, &mut rng))
}

fn disguise(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    Symmetry::random(rng, PuzzleKind::of(puzzle)).puzzle(puzzle)
}
