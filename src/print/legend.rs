//! The rules in words, as they are printed under a grid.

use crate::drawing::grid::{diagonal, lettered_regions, shaded_regions};
use crate::drawing::{Board, clues, outside};
use crate::grid::Size;
use crate::puzzle::Puzzle;
use crate::rules::{Cage, ChessMove, Clue, ClueKind, DisjointGroup, Rules, Setup};
use crate::text::{self, Text, ToText};

/// The setter's rules text, then Ninefold's own on a new line. The second is left out if the puzzle has a rule that
/// could not be read, since it might then mislead.
pub(super) fn rules_in_words(puzzle: &Puzzle) -> String {
    let ours =
        Some(generated_rules(puzzle)).filter(|ours| !ours.is_empty() && !puzzle.has_unread_rule());
    puzzle.rules_text.to_text().line(ours).into()
}

/// The rules that a solver needs beyond those of a classic or a killer.
fn generated_rules(puzzle: &Puzzle) -> Text {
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
        sentences.push(tr!("rule-digits", highest = size.side()));
    }
    sentences.extend(no_repeats(rules, moves));
    sentences.extend(has_disjoint_groups.then(DisjointGroup::statement));
    let mut kinds = rules.setup().clue_kinds();
    kinds.retain(|kind| !kind.look().graphic.is_area());
    kinds.sort();
    sentences.extend(kinds.into_iter().map(|kind| statement(kind, *size)));
    sentences.extend(negatives.iter().map(|negative| negative.statement(clues)));
    if jigsaw.is_some() {
        sentences.push(Setup::jigsaw_statement());
    }
    if !cages.is_empty() && rules.setup().is_variant() {
        sentences.push(Cage::statement());
    }
    if cages.iter().any(|cage| !cage.cells.is_connected()) {
        sentences.push(tr!("legend-lettered-cages"));
    }
    sentences.extend(unclear(rules).map(list_cells));
    if puzzle.sukaku.is_some() {
        sentences.push(tr!("legend-sukaku"));
    }
    Text::join(sentences, " ")
}

/// One sentence for all the places, beyond rows, columns and boxes, where no digit repeats.
fn no_repeats(rules: &Rules, moves: &[ChessMove]) -> Option<Text> {
    let mut places = Vec::new();
    let board = &Board::empty(rules);
    if board.areas().any(|area| diagonal(area).is_some()) {
        places.push(if rules.clues().iter().any(is_line) {
            tr!("legend-diagonal")
        } else {
            tr!("legend-gray-line")
        });
    }
    if !shaded_regions(board).is_empty() {
        places.push(tr!("legend-shaded"));
    }
    if !lettered_regions(board).is_empty() {
        places.push(tr!("legend-capitals"));
    }

    places.extend(moves.iter().map(|rule| rule.distance()));
    (!places.is_empty()).then(|| tr!("rule-no-repeats", place = text::or(places)))
}

/// "A renban (hollow line) holds …"
fn statement(kind: ClueKind, size: Size) -> Text {
    let (statement, noun) = (kind.statement(size), kind.noun().to_text().to_string());
    match clues::description(kind.look().graphic) {
        Some(look) => statement
            .to_string()
            .replacen(&noun, &format!("{noun} ({look})"), 1)
            .into(),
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

fn list_cells(clue: &Clue) -> Text {
    let (circle, cells) = (text::join(&clue.circle, " "), text::and(&clue.cells));
    tr!(
        "legend-course",
        has_circle = !circle.is_empty(),
        clue,
        circle,
        cells
    )
    .capitalized()
}
