//! A variant's rules in the panel: its kind, a key to its symbols, and what can still fill a clue.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::generate::PuzzleKind;
use crate::grid::{Cell, Cells, Marks, Size};
use crate::puzzle::{Position, Puzzle};
use crate::rules::{Clue, ClueKind, ClueShape, Propagator, Rules, Setup, WayNotation};
use crate::text::{self, Noun, Text, ToText};
use crate::tui::page::TextPage;
use crate::tui::settings::CageDetail;
use crate::tui::theme::ClueEmphasis;

/// A puzzle with more rules than this is called a "variant mix".
const MOST_IN_NAME: usize = 2;
/// With more ways to fill a clue than this, the panel lists each cell's digits instead.
const MOST_WAYS: usize = 16;
/// The most fillings to list in order to find a clue's exact candidates. Past this, its propagator gives an estimate.
const MOST_FILLINGS: usize = 200;

/// Does it have any rule that a classic and a killer lack, or state its own?
pub(crate) fn is_variant(puzzle: &Puzzle) -> bool {
    puzzle.rules_text.is_some()
        || !puzzle.drawings().is_empty()
        || puzzle.has_unread_rule()
        || puzzle.rules().setup().is_variant()
}

/// "Classic", "Thermo 6x6", "Arrow killer"
pub(crate) fn kind_name(puzzle: &Puzzle) -> Text {
    if puzzle.has_unread_rule() {
        return tr!("kind-variant");
    }
    let setup = puzzle.rules().setup();
    let mut names = Vec::from_iter(setup.jigsaw.as_ref().map(|_| tr!("rule-panel-jigsaw")));
    names.extend(kinds(setup).iter().map(|kind| kind.noun().as_variant()));
    if setup.jigsaw.is_none() && setup.clues == Clue::windows(setup.size) {
        names = vec![tr!("rule-panel-windoku")];
    }
    names.extend(rule_names(setup));
    names.dedup_by_key(|name| name.in_english());
    if names.is_empty() && setup.size == Size::Nine {
        return PuzzleKind::from(puzzle.is_killer()).title();
    }
    names.extend(puzzle.is_killer().then(|| tr!("order-killer")));
    if names.len() > MOST_IN_NAME {
        names = vec![tr!("rule-panel-mix")];
    }
    let size = (setup.size != Size::Nine).then_some(setup.size);
    Text::join(names, " ").then(size).capitalized()
}

/// Of the rules that hold everywhere: "anti-knight".
fn rule_names(setup: &Setup) -> impl Iterator<Item = Text> {
    setup.rule_ids().into_iter().map(|id| Noun(id).as_variant())
}

fn kinds(setup: &Setup) -> Vec<ClueKind> {
    let mut kinds = setup.clue_kinds();
    kinds.sort();
    kinds
}

/// A sentence for each rule, after its symbol if it has one.
pub(crate) fn statements(page: &mut TextPage, setup: &Setup) {
    for (kind, sentence) in setup.statements_by_kind() {
        let Some(kind) = kind else {
            page.say(sentence);
            continue;
        };
        let (sample, style) = page.theme.sample(kind.look());
        let plain = Style::new();
        page.wrap([(sample, style), (format!(" {sentence}"), plain)]);
    }
}

/// Only the name of each rule, as many to a line as fit.
pub(crate) fn legend(page: &mut TextPage, setup: &Setup) {
    const GAP: &str = "  ";

    let mut lines: Vec<Line> = Vec::new();
    for kind in kinds(setup) {
        let (sample, style) = page.theme.sample(kind.look());
        let name = kind.noun().in_legend();
        let entry = Line::from_iter([Span::styled(sample, style), Span::raw(format!(" {name}"))]);
        match lines.last_mut() {
            Some(line) if line.width() + GAP.len() + entry.width() <= page.width => {
                line.push_span(GAP);
                line.extend(entry);
            }
            _ => lines.push(entry),
        }
    }
    page.lines.extend(lines);
    page.say(Text::join(rule_names(setup), ", "));
}

/// For each clue on `cell`, what can still fill it.
pub(crate) fn clues_at(page: &mut TextPage, position: &Position, cell: Cell, detail: CageDetail) {
    for (index, clue) in position.clues().iter().enumerate() {
        if clue.span().contains(cell) && clue.kind.shape() != ClueShape::Cell {
            let (_, style) = page.theme.clue_glyph(clue.kind.look(), ClueEmphasis::Usual);
            page.gap().styled(
                name(clue),
                style.not_dim().not_underlined().not_reversed().bold(),
            );
            describe_fillings(page, position, index, detail);
        }
    }
}

/// "Thermo at r2c3"
fn name(clue: &Clue) -> Text {
    let name = match clue.kind.shape() {
        shape if shape.is_edge() => clue.noun().then(text::join(clue.path(), " ")),
        _ => clue.to_text().without_article(),
    };
    name.capitalized()
}

fn describe_fillings(page: &mut TextPage, position: &Position, index: usize, detail: CageDetail) {
    let theme = page.theme;
    let clue = &position.clues()[index];
    let open = clue.span() & position.empty();
    let rules = position.rules();
    let propagator = rules.propagator_of(index);
    let options = position.all_options();
    if open.is_empty() {
        let is_kept = propagator.is_none_or(|propagator| rules.can_fill(propagator, &options));
        page.faint(if is_kept {
            tr!("rule-panel-filled")
        } else {
            tr!("rule-panel-broken")
        });
        return;
    }
    if clue.kind.shape() == ClueShape::Area {
        let missing = position.all_digits() - position.values().digits_in(clue.span());
        let label = if clue.cells.len() == position.size().side() {
            tr!("rule-panel-needs")
        } else {
            tr!("rule-panel-can-take")
        };
        page.labeled(
            format!("{label} "),
            text::join(missing, " "),
            theme.inks.given,
        );
        return;
    }

    let Some(left) = propagator.map_or(Some(options), |it| narrowed(rules, it, options)) else {
        page.styled(tr!("rule-panel-nothing-fits"), theme.error);
        return;
    };
    // Unless asked to, the panel gives away no digit that the marks do not.
    let is_given_away =
        |cell| detail != CageDetail::Everything && left[cell].len() == 1 && options[cell].len() > 1;
    let secret = open.filter(is_given_away);
    // A set of digits does not show which cell holds which.
    let notation = clue.kind.rule().words.ways;
    let is_unordered =
        matches!(notation, WayNotation::Set | WayNotation::Custom(_)) && open.len() > 1;
    match propagator.and_then(|propagator| rules.ways_of(propagator, &options)) {
        Some(ways) if ways.len() <= MOST_WAYS && (secret.is_empty() || is_unordered) => {
            page.styled(Text::join(ways, " "), theme.inks.given);
        }
        _ if detail == CageDetail::Combinations => {
            _ = page.faint(tr!("rule-panel-open", count = open.len()))
        }
        _ => cell_by_cell(page, clue, &left, open, secret),
    }
}

/// What a clue leaves of each cell's options. `None` if nothing fits it.
fn narrowed(rules: &Rules, propagator: &Propagator, mut options: Marks) -> Option<Marks> {
    match rules.fillings(propagator, &options, MOST_FILLINGS) {
        Some(fillings) if fillings.is_empty() => return None,
        Some(fillings) => {
            for cell in propagator.cells {
                options[cell] = fillings.iter().filter_map(|way| way[cell]).collect();
            }
        }
        None => propagator.narrow(&mut options)?,
    }
    Some(options)
}

/// Lists the digits left to each open cell, in the clue's order. The digit of a `secret` cell is not named.
fn cell_by_cell(page: &mut TextPage, clue: &Clue, left: &Marks, mut open: Cells, secret: Cells) {
    let theme = page.theme;
    for cell in clue.path() {
        if open.contains(cell) {
            open.remove(cell);
            let (digits, style) = if secret.contains(cell) {
                (tr!("rule-panel-one-digit"), theme.faint)
            } else {
                (left[cell].compact().into(), theme.inks.given)
            };
            page.labeled(format!("{cell} "), &digits, style);
        }
    }
}
