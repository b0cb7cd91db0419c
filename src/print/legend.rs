//! The rules in words, for under a grid.

use super::board::{diagonal, lettered_regions, shaded_regions, zones};
use super::{clues, outside};
use crate::grid::{Size, words};
use crate::puzzle::Puzzle;
use crate::rules::{ChessMove, Clue, ClueKind, ClueShape, Rules, Setup};

/// The setter's words, then ours on a line of their own. Ours are left out if a rule is unread, as they may mislead.
pub(super) fn rules_in_words(puzzle: &Puzzle) -> String {
    let ours = Some(our_words(puzzle)).filter(|ours| !ours.is_empty() && !puzzle.has_unread_rule());
    words::join(puzzle.rules_text.iter().chain(&ours), "\n")
}

/// What a solver has to be told, beyond the rules of a classic or a killer.
fn our_words(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    // Every field is named, so that a new kind of rule cannot be forgotten here.
    let Setup {
        size,
        jigsaw,
        clues,
        negatives,
        moves,
        cages,
    } = rules.setup();

    let mut sentences = Vec::new();
    if *size != Size::Nine {
        sentences.push(format!("Use the digits 1 to {}.", size.side()));
    }
    sentences.extend(no_repeats(rules, moves));
    let is_drawn = |kind: &ClueKind| {
        kind.form() != ClueShape::Area && clues.iter().any(|clue| clue.kind == *kind)
    };
    sentences.extend(
        ClueKind::ALL
            .into_iter()
            .filter(is_drawn)
            .map(|kind| statement(kind, *size)),
    );
    let others = Setup {
        jigsaw: jigsaw.clone(),

        cages: if rules.setup().is_variant() {
            cages.clone()
        } else {
            Vec::new()
        },
        ..Setup::default()
    };
    sentences.extend(
        negatives
            .iter()
            .map(|negative| words::capitalize(&negative.clause(clues)) + "."),
    );
    sentences.extend(others.statements());
    if cages.iter().any(|cage| !cage.cells.is_connected()) {
        sentences.push("Cages with the same small letter are one cage.".to_owned());
    }
    sentences.extend(unclear(rules).map(spell_out));
    if puzzle.sukaku.is_some() {
        sentences.push("Each cell takes one of its small digits.".to_owned());
    }
    sentences.join(" ")
}

fn no_repeats(rules: &Rules, moves: &[ChessMove]) -> Option<String> {
    let mut places = Vec::new();
    if zones(rules).any(|zone| diagonal(zone).is_some()) {
        let has_other_lines = rules
            .clues()
            .iter()
            .any(|clue| matches!(clue.kind.form(), ClueShape::Line | ClueShape::Arrow));
        places.push(if has_other_lines {
            "along a marked diagonal"
        } else {
            "along a gray line"
        });
    }
    if !shaded_regions(rules).is_empty() {
        places.push("in a shaded region");
    }
    if !lettered_regions(rules).is_empty() {
        places.push("among cells with the same capital");
    }
    places.extend(moves.iter().map(|chess_move| match chess_move {
        ChessMove::Knight => "a knight's move apart",
        ChessMove::King => "a king's move apart",
    }));
    (!places.is_empty()).then(|| format!("No digit repeats {}.", words::or(places)))
}

/// "A renban (hollow line) holds …"
fn statement(kind: ClueKind, size: Size) -> String {
    let (statement, noun) = (kind.statement(size), kind.noun());
    match clues::look(kind) {
        Some(look) => statement.replacen(noun, &format!("{noun} ({look})"), 1),
        None => statement,
    }
}

/// The clues whose cells the picture does not show.
fn unclear(rules: &Rules) -> impl Iterator<Item = &Clue> {
    let is_unclear = |clue: &&Clue| {
        matches!(clue.kind.form(), ClueShape::Line | ClueShape::Arrow) && !clues::is_traceable(clue)
    };
    let unplaced = outside::places(rules)
        .into_iter()
        .filter(|(_, post)| post.is_none());
    rules
        .clues()
        .iter()
        .filter(is_unclear)
        .chain(unplaced.map(|(clue, _)| clue))
}

fn spell_out(clue: &Clue) -> String {
    let circle = match clue.circle[..] {
        [] => String::new(),
        _ => format!(" from the circle {}", words::join(&clue.circle, " ")),
    };
    words::capitalize(&format!(
        "{clue} runs{circle} through {}.",
        words::and(&clue.cells)
    ))
}
