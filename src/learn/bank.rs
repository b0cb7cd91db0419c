//! The bundled puzzles: graded collections, and positions for each technique.

use fastrand::Rng;
use include_dir::{Dir, include_dir};

use crate::format::Reader;
use crate::generate::{Order, Symmetry};
use crate::grid::Puzzle;
use crate::step::{Level, Technique};

static PUZZLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

fn file(path: &str) -> Vec<Puzzle> {
    let entries = PUZZLES
        .get_file(path)
        .map(|file| Reader::new(file.contents()));
    entries
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.into_puzzle().ok())
        .collect()
}

pub(crate) fn graded(killer: bool, level: Level) -> Vec<Puzzle> {
    file(&format!(
        "{}/{level}.ron",
        if killer { "killer" } else { "classic" }
    ))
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

/// Bundled puzzles that meet the order, each under a random symmetry. Ends when many in a row do not.
pub(crate) fn disguised(order: Order, seed: u64) -> impl Iterator<Item = Puzzle> {
    let (mut rng, mut stock) = (Rng::with_seed(seed), None);
    std::iter::from_fn(move || {
        let stock: &Vec<Puzzle> = stock.get_or_insert_with(|| match order.technique {
            Some(technique) => positions(technique)
                .iter()
                .map(Puzzle::without_progress)
                .collect(),
            None => graded(order.killer, order.level.unwrap_or(Level::Hard)),
        });
        (0..40)
            .filter_map(|_| pick(stock, &mut rng))
            .find(|puzzle| order.accepts(puzzle))
    })
}

/// One of `stock`, under a random symmetry.
pub(crate) fn pick(stock: &[Puzzle], rng: &mut Rng) -> Option<Puzzle> {
    let puzzle = stock.get(rng.u32(..stock.len().max(1) as u32) as usize)?;
    Some(Symmetry::random(rng, puzzle.is_killer()).puzzle(puzzle))
}
