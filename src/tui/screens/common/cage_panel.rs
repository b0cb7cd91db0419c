//! The cage panel's text: combinations, hidden cages and the rule of 45.

use ratatui::style::Style;

use crate::game::cage_report::{CageReport, HouseSum, Viability, hidden_cages};
use crate::grid::{Cell, Digits, House};
use crate::puzzle::Position;
use crate::text::{self, ToText};
use crate::tui::action::Action;
use crate::tui::context::View;
use crate::tui::page::{CursorOn, TextPage};
use crate::tui::settings::CageDetail;

/// The width of a house's full name, and the least width of a panel that has room for it.
const NAME_WIDTH: usize = 10;
const WIDE_PANEL: usize = 28;
/// The width of "r1c1 + ".
const TERM_WIDTH: usize = 7;

/// A sum of more innies or outies than this is of no use to anyone.
const MOST_USEFUL: usize = 6;

/// A list that would take more lines than this with plus signs is written without them.
const MOST_LINES_WITH_SIGNS: usize = 3;

/// Lists the combinations of the cell's cage.
pub(crate) fn cage(page: &mut TextPage, position: &Position, cell: Cell) {
    let Some(cage) = position.rules().cage_of(cell) else {
        page.faint(tr!("cage-panel-no-cage", cell));
        return;
    };
    let size = tr!("count-cells", count = cage.cells.len());
    let Some(sum) = cage.sum else {
        page.heading(tr!("cage-panel-sumless", size))
            .faint(tr!("cage-panel-no-sum"));
        return;
    };
    page.heading(tr!("cage-panel-title", sum, size));
    let report = CageReport::new(position, cage.cells, sum.into());
    if (cage.cells & position.empty()).is_empty() && report.possible().next().is_some() {
        // What a finished cage might have held is of no more use.
        write_alike(page, &report, &Viability::Possible, None);
    } else {
        combinations(page, &report, None);
    }
}

/// Lists a report's possible and ruled-out combinations. `chosen` is the one under the cage tool's cursor.
pub(crate) fn combinations(page: &mut TextPage, report: &CageReport, chosen: Option<Digits>) {
    write_alike(page, report, &Viability::Possible, chosen);
    if report.possible().next().is_none() {
        page.styled(tr!("cage-panel-nothing-fits"), page.theme.error);
    }
    for (label, digits) in [
        (tr!("cage-panel-must"), report.must),
        (tr!("cage-panel-never"), report.cannot),
    ] {
        if !digits.is_empty() {
            page.labeled(format!("{label} "), text::join(digits, " "), Style::new());
        }
    }

    // One paragraph for each reason.
    let mut written = Vec::new();
    for (_, viability) in &report.combinations {
        if *viability != Viability::Possible && !written.contains(&viability) {
            if written.is_empty() {
                page.gap().faint(tr!("cage-panel-ruled-out"));
            }
            written.push(viability);
            write_alike(page, report, viability, chosen);
        }
    }
}

/// What stands between the digits of a combination: "4+9", or "49" in a long list.
fn separator(page: &TextPage, report: &CageReport) -> &'static str {
    let per_line = (page.width + 1) / (2 * report.cells.len()).max(1);
    let fits = report.combinations.len() <= per_line * MOST_LINES_WITH_SIGNS;
    if fits { "+" } else { "" }
}

/// Writes the combinations that have this viability, followed by the reason for it.
fn write_alike(page: &mut TextPage, report: &CageReport, kind: &Viability, chosen: Option<Digits>) {
    let theme = page.theme;
    let (style, reason) = match kind {
        Viability::Possible => (theme.inks.given, String::new()),
        Viability::Struck => (theme.faint.crossed_out(), tr!("cage-panel-struck").into()),
        Viability::RuledOut(reason) => (theme.faint.crossed_out(), format!("({reason})")),
    };
    let alike = report.combinations.iter().filter(|(_, it)| it == kind);

    let mut spans = Vec::new();
    for (n, &(digits, _)) in alike.enumerate() {
        let text = text::join(digits, separator(page, report));
        let mut style = style;
        if chosen == Some(digits) {
            style = style.patch(theme.cursor);
            let per_line = ((page.width + 1) / (text.len() + 1)).max(1);
            let line = page.lines.len() + n / per_line;
            page.focus.get_or_insert(line);
            page.cursor = Some((CursorOn::Row, line, n % per_line * (text.len() + 1)));
        }
        spans.extend([(text, style), (" ".to_owned(), Style::new())]);
    }
    spans.push((reason, theme.faint));
    page.wrap(spans.iter().map(|(text, style)| (text.as_str(), *style)));
}

/// The innies or outies of the cell's three houses, as far as the settings allow.
pub(crate) fn rule_of_45(page: &mut TextPage, position: &Position, cell: Cell, view: View) {
    let detail = view.settings.cage_panel;
    let title = tr!("rule-of-total", total = position.size().total());
    let key = view.keymap.label(Action::Region);
    page.gap()
        .title_with_key(&title, key, (Action::Region, tr!("key-by-hand")));
    if detail != CageDetail::Combinations {
        for house in position.houses_of(cell) {
            balance(page, position, house, detail);
        }
    }
}

fn balance(page: &mut TextPage, position: &Position, house: House, detail: CageDetail) {
    let HouseSum { innies, outies } = HouseSum::new(position, house);
    // The side with fewer cells is the one to work on.
    let (sum, is_inside) = match outies {
        Some(outies) if (1..innies.cells.len()).contains(&outies.cells.len()) => (outies, false),
        _ => (innies, true),
    };
    let counted = tr!("cage-panel-leftovers", count = sum.cells.len(), is_inside).to_string();
    let most_terms = page.width.saturating_sub(NAME_WIDTH) / TERM_WIDTH;
    let text = match sum.cells.len() {
        count if count == 0 || count > MOST_USEFUL => return,
        _ if detail != CageDetail::Everything => counted,
        count if count > most_terms => format!("{counted} = {}", sum.total),
        _ => sum.to_string(),
    };
    let name = if page.width >= WIDE_PANEL || detail != CageDetail::Everything {
        format!(
            "{:1$} ",
            house.to_text().without_article().capitalized(),
            NAME_WIDTH - 1
        )
    } else {
        format!("{}: ", house.code())
    };
    page.labeled(&name, &text, Style::new());
}

/// The hidden cages found so far, those on `cell` first.
pub(crate) fn list_hidden_cages(
    page: &mut TextPage,
    position: &Position,
    cell: Cell,
    detail: CageDetail,
) {
    let theme = page.theme;
    let mut hidden = hidden_cages(position);
    hidden.sort_by_key(|(_, sum)| !sum.span().contains(cell));
    if !hidden.is_empty() {
        page.heading(tr!("course-hidden-cages"));
    }
    for (letter, sum) in hidden {
        let is_here = sum.span().contains(cell);
        let equation = sum.to_string().replace(" + ", "+").replace(" - ", "-");
        page.wrap([
            (format!("{letter} ").as_str(), theme.inks.provisional),
            (&equation, if is_here { Style::new() } else { theme.faint }),
        ]);
        let would_reveal_a_digit =
            (sum.span() & position.empty()).len() == 1 && detail != CageDetail::Everything;
        if is_here
            && !would_reveal_a_digit
            && let Some(report) = CageReport::of_sum(position, sum)
        {
            let separator = separator(page, &report);
            let possible = report
                .possible()
                .map(|digits| text::join(digits, separator));
            page.styled(text::join(possible, " "), theme.inks.given);
        }
    }
}
