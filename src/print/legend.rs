//! The rules in words, as they are printed under a grid.

use crate::drawing::grid::{diagonal, lettered_regions, shaded_regions};
use crate::drawing::{Board, clues, outside};
use crate::grid::{Size, words};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, ChessMove, Clue, ClueKind, DisjointGroup, Rules, Setup};

/// The setter's rules text, then Ninefold's own on a new line. The second is left out if the puzzle has a rule that
/// could not be read, since it might then mislead.
pub(super) fn rules_in_words(puzzle: &Puzzle) -> String {
    let ours =
        Some(generated_rules(puzzle)).filter(|ours| !ours.is_empty() && !puzzle.has_unread_rule());
    words::join(puzzle.rules_text.iter().chain(&ours), "\n")
}

/// The rules that a solver needs beyond those of a classic or a killer.
fn generated_rules(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    // Every field is named, so that a new kind of rule cannot be forgotten here.
    let Setup {
        size,
        jigsaw,
        clues,
        negatives,
        moves,
        has_disjoint_groups,
        cages,
        drawings: _,
    } = rules.setup();

    let mut sentences = Vec::new();
    if *size != Size::Nine {
        sentences.push(format!("Use the digits 1 to {}.", size.side()));
    }
    sentences.extend(no_repeats(rules, moves));
    sentences.extend(has_disjoint_groups.then(|| DisjointGroup::STATEMENT.to_owned()));
    let mut kinds = rules.setup().clue_kinds();
    kinds.retain(|kind| !kind.look().graphic.is_area());
    kinds.sort();
    sentences.extend(kinds.into_iter().map(|kind| statement(kind, *size)));
    sentences.extend(negatives.iter().map(|negative| negative.statement(clues)));
    if jigsaw.is_some() {
        sentences.push(Setup::JIGSAW_STATEMENT.to_owned());
    }
    if !cages.is_empty() && rules.setup().is_variant() {
        sentences.push(Cage::STATEMENT.to_owned());
    }
    if cages.iter().any(|cage| !cage.cells.is_connected()) {
        sentences.push("Cages with the same small letter are one cage.".to_owned());
    }
    sentences.extend(unclear(rules).map(list_cells));
    if puzzle.sukaku.is_some() {
        sentences.push("Each cell takes one of its small digits.".to_owned());
    }
    sentences.join(" ")
}

/// One sentence for all the places, beyond rows, columns and boxes, where no digit repeats.
fn no_repeats(rules: &Rules, moves: &[ChessMove]) -> Option<String> {
    let mut places = Vec::new();
    let board = &Board::empty(rules);
    if board.areas().any(|area| diagonal(area).is_some()) {
        places.push(if rules.clues().iter().any(is_line) {
            "along a marked diagonal"
        } else {
            "along a gray line"
        });
    }
    if !shaded_regions(board).is_empty() {
        places.push("in a shaded region");
    }
    if !lettered_regions(board).is_empty() {
        places.push("among cells with the same capital");
    }
    let mut places: Vec<_> = places.into_iter().map(str::to_owned).collect();
    places.extend(moves.iter().map(|rule| rule.distance()));
    (!places.is_empty()).then(|| format!("No digit repeats {}.", words::or(places)))
}

/// "A renban (hollow line) holds …"
fn statement(kind: ClueKind, size: Size) -> String {
    let (statement, noun) = (kind.statement(size), kind.noun());
    match clues::description(kind.look().graphic) {
        Some(look) => statement.replacen(noun, &format!("{noun} ({look})"), 1),
        None => statement,
    }
}

/// The clues whose cells the picture does not show.
fn unclear(rules: &Rules) -> impl Iterator<Item = &Clue> {
    let clues = rules.clues().iter();
    let is_unclear = |clue: &&Clue| is_line(clue) && !clues::is_traceable(clue);
    let lines = clues.clone().filter(is_unclear);
    let drawn = outside::drawn_sums(&Board::empty(rules));
    let is_drawn = move |clue| drawn.iter().any(|sum| std::ptr::eq(sum.clue, clue));
    lines.chain(clues.filter(move |&clue| clue.kind.shape().is_outside() && !is_drawn(clue)))
}

fn is_line(clue: &Clue) -> bool {
    clue.kind.look().graphic.line_style().is_some()
}

fn list_cells(clue: &Clue) -> String {
    let circle = match clue.circle[..] {
        [] => String::new(),
        _ => format!(" from the circle {}", words::join(&clue.circle, " ")),
    };
    let cells = words::and(&clue.cells);
    words::capitalize(&format!("{clue} runs{circle} through {cells}."))
}
