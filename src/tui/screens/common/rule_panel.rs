//! A variant's rules in the panel: its kind, a key to its symbols, and what can still fill a clue.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::generate::PuzzleKind;
use crate::grid::{Cell, Cells, Marks, Size, words};
use crate::puzzle::{Position, Puzzle};
use crate::rules::{Clue, ClueKind, ClueShape, Setup};
use crate::tui::page::TextPage;
use crate::tui::settings::CageDetail;
use crate::tui::theme::ClueEmphasis;

/// A kind is named by no more rules than this.
const MOST_IN_NAME: usize = 2;
/// A longer list of ways says less than each cell's digits do.
const MOST_WAYS: usize = 16;
/// Trying a clue's fillings stops here, and its rule alone narrows its cells.
const MOST_FILLINGS: usize = 200;

/// Does it have any rule that a classic and a killer lack, or state its own?
pub(crate) fn is_variant(puzzle: &Puzzle) -> bool {
    puzzle.rules_text.is_some() || puzzle.has_unread_rule() || puzzle.rules().setup().is_variant()
}

/// "Classic", "Thermo 6x6", "Arrow killer"
pub(crate) fn kind_name(puzzle: &Puzzle) -> String {
    if puzzle.has_unread_rule() {
        return "Variant".to_owned();
    }
    let setup = puzzle.rules().setup();
    let mut names = Vec::from_iter(setup.jigsaw.as_ref().map(|_| "jigsaw"));
    names.extend(kinds(setup).into_iter().map(family));
    if setup.jigsaw.is_none() && setup.clues == Clue::windows(setup.size) {
        names = vec!["windoku"];
    }
    names.extend(setup.rule_ids());
    names.dedup();
    if names.is_empty() && setup.size == Size::Nine {
        return PuzzleKind::from(puzzle.is_killer()).title().to_owned();
    }
    names.extend(puzzle.is_killer().then_some("killer"));
    if names.len() > MOST_IN_NAME {
        names = vec!["variant mix"];
    }
    let size = (setup.size != Size::Nine).then(|| setup.size.to_string());
    words::capitalize(&words::join(names.into_iter().chain(size.as_deref()), " "))
}

/// What solvers call a puzzle with such clues.
fn family(kind: ClueKind) -> &'static str {
    match kind {
        ClueKind::WhiteDot | ClueKind::BlackDot => "kropki",
        ClueKind::X | ClueKind::V => "XV",
        ClueKind::Odd | ClueKind::Even => "odd-even",
        ClueKind::Greater => "greater-than",
        _ => kind.noun(),
    }
}

fn kinds(setup: &Setup) -> Vec<ClueKind> {
    let is_used = |kind: &ClueKind| setup.clues.iter().any(|clue| clue.kind == *kind);
    ClueKind::ALL.into_iter().filter(is_used).collect()
}

/// A sentence for each rule, after its symbol if it has one.
pub(crate) fn statements(page: &mut TextPage, setup: &Setup) {
    let kinds = kinds(setup);
    for statement in setup.statements() {
        match kinds
            .iter()
            .find(|kind| kind.statement(setup.size) == statement)
        {
            Some(&kind) => with_symbol(page, kind, &statement),
            None => _ = page.say(statement),
        }
    }
}

/// Only the name of each rule, as many to a line as fit.
pub(crate) fn legend(page: &mut TextPage, setup: &Setup) {
    const GAP: &str = "  ";

    let mut lines: Vec<Line> = Vec::new();
    for kind in kinds(setup) {
        let (sample, style) = page.theme.sample(kind);
        let name = match kind {
            ClueKind::X => "sum 10",
            ClueKind::V => "sum 5",
            ClueKind::Greater => "greater",
            _ => kind.noun(),
        };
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
    page.say(setup.rule_ids().join(", "));
}

/// The symbol looks as it does on the board.
fn with_symbol(page: &mut TextPage, kind: ClueKind, text: &str) {
    let (sample, style) = page.theme.sample(kind);
    page.wrap([
        (sample.as_str(), style),
        (" ", Style::new()),
        (text, Style::new()),
    ]);
}

/// For each clue on `cell`, what can still fill it.
pub(crate) fn clues_at(page: &mut TextPage, position: &Position, cell: Cell, detail: CageDetail) {
    for (place, clue) in position.clues().iter().enumerate() {
        if clue.span().contains(cell) && clue.kind.form() != ClueShape::Cell {
            let (_, style) = page.theme.emblem(clue.kind, ClueEmphasis::Usual);
            page.gap()
                .styled(name(clue), style.not_dim().not_underlined().bold());
            fillings(page, position, place, detail);
        }
    }
}

/// "Thermo at r2c3"
fn name(clue: &Clue) -> String {
    match clue.kind.form() {
        ClueShape::Edge => words::capitalize(&format!(
            "{} {}",
            clue.kind.noun(),
            words::join(clue.path(), " ")
        )),
        _ => words::capitalize(clue.to_string().trim_start_matches("the ")),
    }
}

fn fillings(page: &mut TextPage, position: &Position, place: usize, detail: CageDetail) {
    let theme = page.theme;
    let clue = &position.clues()[place];
    let open = clue.span() & position.empty();
    if open.is_empty() {
        let is_kept = position.rules().sieve_of(place).is_none_or(|propagator| {
            position
                .rules()
                .can_fill(propagator, &position.all_options())
        });
        page.faint(if is_kept {
            "It is filled."
        } else {
            "Its digits break it."
        });
        return;
    }
    if clue.kind.form() == ClueShape::Area {
        let missing = position.all_digits() - position.values().digits_in(clue.span());
        let label = if clue.cells.len() == position.size().side() {
            "Needs "
        } else {
            "Can take "
        };
        page.wrap([
            (label, theme.faint),
            (&words::join(missing, " "), theme.inks.given),
        ]);
        return;
    }

    let options = Marks::from_fn(|cell| position.options(cell));
    let Some(left) = narrowed(position, place, options) else {
        page.styled("Nothing fits.", theme.error);
        return;
    };
    // Unless asked to, the panel gives away no digit that the marks do not.
    let is_told =
        |cell| detail != CageDetail::Everything && left[cell].len() == 1 && options[cell].len() > 1;
    let secret = open.filter(is_told);
    let is_unordered = matches!(clue.kind, ClueKind::Renban | ClueKind::Sandwich) && open.len() > 1;
    match position.rules().ways(place, &options) {
        Some(ways) if ways.len() <= MOST_WAYS && (secret.is_empty() || is_unordered) => {
            page.styled(ways.join(" "), theme.inks.given);
        }
        _ if detail == CageDetail::Combinations => {
            _ = page.faint(format!("{} to fill.", words::count(open.len(), "cell")))
        }
        _ => cell_by_cell(page, clue, &left, open, secret),
    }
}

/// What a clue leaves of each cell's options. `None` if nothing fits it.
fn narrowed(position: &Position, place: usize, mut options: Marks) -> Option<Marks> {
    let Some(propagator) = position.rules().sieve_of(place) else {
        return Some(options);
    };
    match position
        .rules()
        .fillings(propagator, &options, MOST_FILLINGS)
    {
        Some(fillings) if fillings.is_empty() => return None,
        Some(fillings) => {
            for cell in propagator.cells {
                options[cell] = fillings
                    .iter()
                    .filter_map(|filling| filling[cell])
                    .collect();
            }
        }
        None => propagator.narrow(&mut options)?,
    }
    Some(options)
}

/// The digits left to each open cell, in the clue's order.
fn cell_by_cell(page: &mut TextPage, clue: &Clue, left: &Marks, mut open: Cells, secret: Cells) {
    let theme = page.theme;
    for cell in clue.path() {
        if open.contains(cell) {
            open.remove(cell);
            let (digits, style) = if secret.contains(cell) {
                ("one digit fits".to_owned(), theme.faint)
            } else {
                (left[cell].compact(), theme.inks.given)
            };
            page.wrap([(format!("{cell} ").as_str(), theme.faint), (&digits, style)]);
        }
    }
}
