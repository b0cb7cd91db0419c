//! A round on the screen: its grid, and beside it the verdict, the clue and the question.

use ratatui::layout::Rect;

use super::round::Round;
use crate::drawing::Board;
use crate::grid::{Candidates, Digits, HouseKind, Houses, Marks, words};
use crate::learn::chapter::is_read_off_digits;
use crate::learn::drill::{Reveal, Task};
use crate::learn::location::StepLocation;
use crate::learn::verdict::Verdict;
use crate::step::{Frame, Role, Step};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Keymap;
use crate::tui::page::TextPage;
use crate::tui::screens::common::cage_panel;

/// Draws the board, and returns the panel beside it.
pub(super) fn draw_board(round: &Round, canvas: &mut Canvas) -> Rect {
    let mut board = Board::of(round.position());
    board.marks = marks(round);
    if let Some(found) = round.found() {
        let frame = found.story().frames.pop().unwrap_or_default();
        return canvas.board(&board.showing(&frame));
    }
    board.highlight = Digits::from_iter(round.answer.digit.or(round.drill.digit()));
    canvas.board(&round.pane.over(board.showing(&picture(round))))
}

/// Is the step found by the rule of 45?
fn is_by_region(step: &Step) -> bool {
    matches!(StepLocation::of(step), Some(StepLocation::Region(_)))
}

fn picture(round: &Round) -> Frame {
    let mut frame = round.drill.picture();
    if !round.answer.houses.is_empty() {
        frame.paint(round.position().cells(round.answer.houses), Role::Focus);
    }
    if !round.answer.removed.is_empty() {
        frame.mark(round.answer.removed, Role::Removed);
    }
    frame
}

/// The marks to show: only those that the player needs to find the step. A mixed drill shows all, or they would give
/// the technique away.
fn marks(round: &Round) -> Marks {
    let step = &round.drill.step;
    let is_arithmetic = is_by_region(step) || step.technique.is_routine;
    let has_no_use = is_read_off_digits(step) || (is_arithmetic && step.technique.only_places);
    let is_adding = matches!(
        round.drill.task(),
        Task::Pick(StepLocation::Region(_)) | Task::Total(_)
    );
    match round.answer.digit.or(round.drill.digit()) {
        _ if round.hides_technique => (*step.position.candidates()).into(),
        _ if has_no_use || (is_adding && round.found().is_none()) => Marks::default(),
        Some(digit) => Candidates::of(step.position.spots(digit), digit).into(),
        None => (*step.position.candidates()).into(),
    }
}

/// `lead` says where the position is from, or what its technique is.
pub(super) fn draw_text(
    round: &Round,
    canvas: &mut Canvas,
    area: Rect,
    lead: Option<String>,
    keymap: &Keymap,
) {
    let mut page = canvas.page(area);
    let position = round.position();
    let cursor = round.pane.cursor;
    if canvas.hides_marks() {
        page.faint(format!("{cursor} {}", marks(round)[cursor].compact()));
    }
    if let Some(found) = round.found() {
        page.styled("Right!", page.theme.good).gap();
        if round.is_partial {
            page.say("The same step removes more.").gap();
        }
        page.say(format!("{}: {}.", found.name(), found.effect));
    } else {
        write_verdict(round, &mut page, keymap);
        if let Some(lead) = lead.filter(|_| round.verdict.is_none()) {
            page.faint(lead).gap();
        }
        write_question(round, &mut page, keymap);
        // Adding up needs no combinations.
        let is_adding = round.technique().only_places || is_by_region(&round.drill.step);
        if !position.cages().is_empty() && !is_adding {
            page.gap().faint("Under the cursor:");
            let mut panel = canvas.page(area);
            cage_panel::cage(&mut panel, position, cursor);
            page.lines.extend(panel.lines);
        }
    }
    canvas.show_scrolled(area, page, &round.pane.scroll);
}

fn write_verdict(round: &Round, page: &mut TextPage, keymap: &Keymap) {
    let theme = page.theme;
    match &round.verdict {
        Some(Verdict::Wrong(why, wrong_digit)) => {
            page.styled("Not quite.", theme.error).say(why);
            if wrong_digit.is_some() {
                page.faint(format!("{} shows why.", keymap.label(Action::WhyNot)));
            }
        }
        Some(Verdict::Beside(why)) => _ = page.styled("Look again.", theme.accent).say(why),
        Some(Verdict::Onward) => _ = page.styled("Yes.", theme.good),
        Some(Verdict::Right(_)) | None => {}
    }
    page.gap();
}

fn write_question(round: &Round, page: &mut TextPage, keymap: &Keymap) {
    let theme = page.theme;
    let task = round.drill.task();
    if round.hides_technique && round.is_helped {
        page.styled(round.drill.step.name(), theme.accent);
    }
    match round.drill.known {
        Reveal::Nothing if round.verdict.is_some() => {}
        Reveal::Nothing if round.hides_technique => _ = page.say("Find the easiest next step."),
        Reveal::Nothing => {
            let name = round.technique().name;
            page.say(format!("Find the {name} step on this grid."));
        }
        _ => _ = page.text(&round.drill.picture().text),
    }
    page.gap().say(instruction(task, keymap));
    let label = match task {
        Task::Total(sum) => format!("{} = ", sum.formula()),
        Task::Combination => "Answer: ".to_owned(),
        _ => return,
    };
    page.gap().wrap([
        (label.as_str(), theme.base),
        (&round.answer.typed, theme.accent),
        ("?", theme.cursor),
    ]);
}

fn instruction(task: Task, keymap: &Keymap) -> String {
    let [check, toggle] = [Action::Confirm, Action::Toggle].map(|action| keymap.label(action));
    let picking = format!("{} {check} checks.", keymap.how_to_pick_houses());
    match task {
        Task::Digit => format!(
            "Which digit has it? Type one to look at it alone, and {check} when you see the pattern."
        ),
        Task::Pick(StepLocation::Houses(houses)) => {
            format!("Pick {} where the pattern lies. {picking}", kind_of(houses))
        }
        Task::Pick(StepLocation::Region(_)) => {
            format!("Pick the houses to use the rule of 45 on. {picking}")
        }
        Task::Pick(StepLocation::Cells(cells)) => {
            let count = words::number(cells.len());
            format!("Pick the pattern's {count} cells with {toggle}. {check} checks.")
        }
        Task::Pick(StepLocation::Cage(_)) => {
            format!("Move to the cage where it happens, and press {check}.")
        }
        Task::Place => "Move to the cell with the arrow keys, and type its digit.".into(),
        Task::Remove => {
            format!(
                "Which marks does it rule out? Move to each, and type its digit to strike it. {check} checks."
            )
        }
        Task::Total(_) => format!("Type the total, and press {check}."),
        Task::Combination => {
            format!("Which combination is out? Move to its cage, type it, and press {check}.")
        }
    }
}

/// How many houses there are and of what sort, without saying which way they lie.
fn kind_of(houses: Houses) -> String {
    let count = words::number(houses.len());
    match (houses.len(), houses.kind()) {
        (1, Some(HouseKind::Box)) => "the box".into(),
        (1, _) => "the row or column".into(),
        _ if houses.is_subset(Houses::LINES) => format!("the {count} rows or columns"),
        _ => format!("the {count} houses"),
    }
}
