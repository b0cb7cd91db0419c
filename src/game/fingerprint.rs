//! A puzzle's fingerprint: a hash that identifies it. Saved games are named after it, and collections find their games
//! by it.

use crate::grid::{Cells, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Clue, Setup};
use crate::text;

/// Hashes the givens and every rule with FNV-1a, which unlike the standard hasher is the same in every release of Rust.
pub(crate) fn fingerprint(puzzle: &Puzzle) -> u64 {
    const OFFSET_BASIS: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01B3;
    let mut bytes = puzzle.givens.to_string().into_bytes();
    for cage in puzzle.cages() {
        bytes.extend(cage.cells.bits().to_le_bytes());
        bytes.extend(cage.sum);
    }
    bytes.extend(variant_rules(puzzle.rules().setup()).concat().bytes());
    if let Some(allowed) = &puzzle.sukaku {
        let lists = Cells::ALL.iter().map(|cell| allowed[cell].compact());
        bytes.extend(text::join(lists, ",").bytes());
    }
    bytes.extend(text::plain(puzzle.rules_text.as_deref().unwrap_or_default()).bytes());
    let add = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    bytes.into_iter().fold(OFFSET_BASIS, add)
}

/// A line for each variant rule, sorted so that the order in the file does not matter.
fn variant_rules(setup: &Setup) -> Vec<String> {
    let clue = |clue: &Clue| {
        let [circle, cells] = [&clue.circle, &clue.cells].map(|cells| text::join(cells, ""));
        let sum = clue.label();
        format!("{} {sum} {circle} {cells}\n", clue.kind.id())
    };
    // What the player says that a drawing means does not make it another puzzle.
    let stated = setup.clues.iter().filter(|clue| !clue.is_from_drawing);
    let mut lines: Vec<_> = stated.map(clue).collect();
    lines.extend(setup.drawings.iter().map(|drawing| {
        let points = drawing
            .points
            .iter()
            .map(|(row, column)| format!("{row},{column}"));
        format!(
            "{} {} {}\n",
            drawing.name(1).in_english(),
            text::join(points, " "),
            drawing.text
        )
    }));
    lines.extend(setup.rule_ids().iter().map(|id| format!("{id}\n")));
    let regions = setup.jigsaw.iter().flatten();
    lines.extend(regions.map(|region| format!("region {}\n", region.bits())));
    if setup.size != Size::Nine {
        lines.push(format!("size {}\n", setup.size.side()));
    }
    lines.sort();
    lines
}
