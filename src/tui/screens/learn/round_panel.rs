//! A round on the screen: its grid, and beside it the verdict, the clue and the question.

use ratatui::layout::Rect;

use super::round::Round;
use crate::grid::{Candidates, Cells, Digits, HouseKind, Houses, Marks, words};
use crate::learn::chapter::is_read_off_digits;
use crate::learn::drill::{Reveal, Task};
use crate::learn::location::StepLocation;
use crate::learn::verdict::Verdict;
use crate::step::{Frame, Role};
use crate::tui::action::Action;
use crate::tui::board::Board;
use crate::tui::canvas::Canvas;
use crate::tui::keymap::Keymap;
use crate::tui::page::TextPage;
use crate::tui::screens::common::cage_panel;

impl Round {
    /// Returns the panel beside it.
    pub fn draw_board(&self, canvas: &mut Canvas) -> Rect {
        let position = self.position();
        let board = Board {
            marks: self.marks(),
            ..Board::of(position)
        };
        if let Some(found) = self.found() {
            let frame = found.story().frames.pop().unwrap_or_default();
            return canvas.board(&Board {
                frame: Some(&frame),
                ..board
            });
        }
        let has_two = |cell| self.annotations.shows_pairs && board.marks[cell].len() == 2;
        canvas.board(&Board {
            cursor: Some(self.cursor),
            selection: self.sketch.cells,
            highlight: self.annotations.highlight
                | Digits::from_iter(self.sketch.digit.or(self.drill.digit())),
            lit: Cells::ALL.filter(has_two),
            paints: Some(&self.annotations.paints),
            frame: Some(&self.picture()),
            ..board
        })
    }

    fn picture(&self) -> Frame {
        let mut frame = self.drill.picture();
        if !self.sketch.houses.is_empty() {
            frame.paint(self.position().cells(self.sketch.houses), Role::Focus);
        }
        if !self.sketch.removed.is_empty() {
            frame.mark(self.sketch.removed, Role::Removed);
        }
        frame
    }

    /// Only those that the search needs. In a mixed drill, leaving some out would give the technique away.
    fn marks(&self) -> Marks {
        let step = &self.drill.step;
        let is_arithmetic = matches!(StepLocation::of(step), Some(StepLocation::Region(_)))
            || step.technique.is_routine;
        let has_no_use = is_read_off_digits(step) || (is_arithmetic && step.technique.only_places);
        let is_adding = matches!(
            self.drill.task(),
            Task::Pick(StepLocation::Region(_)) | Task::Total(_)
        );
        match self.sketch.digit.or(self.drill.digit()) {
            _ if self.is_unnamed => (*step.position.candidates()).into(),
            _ if has_no_use || (is_adding && self.found().is_none()) => Marks::default(),
            Some(digit) => Candidates::of(step.position.spots(digit), digit).into(),
            None => (*step.position.candidates()).into(),
        }
    }

    /// `lead` says where the position is from, or what its technique is.
    pub fn draw_text(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        lead: Option<String>,
        keymap: &Keymap,
    ) {
        let mut page = canvas.page(area);
        let position = self.position();
        if canvas.hides_marks() {
            page.faint(format!(
                "{} {}",
                self.cursor,
                self.marks()[self.cursor].compact()
            ));
        }
        if let Some(found) = self.found() {
            page.styled("Right!", page.theme.good).gap();
            if self.is_partial {
                page.say("The same step removes more.").gap();
            }
            page.say(format!("{}: {}.", found.name(), found.effect));
        } else {
            self.write_verdict(&mut page, keymap);
            if let Some(lead) = lead.filter(|_| self.verdict.is_none()) {
                page.faint(lead).gap();
            }
            self.write_question(&mut page, keymap);
            // Adding up needs no combinations.
            let is_adding = self.technique().only_places
                || matches!(
                    StepLocation::of(&self.drill.step),
                    Some(StepLocation::Region(_))
                );
            if !position.cages().is_empty() && !is_adding {
                page.gap().faint("Under the cursor:");
                let mut panel = canvas.page(area);
                cage_panel::cage(&mut panel, position, self.cursor);
                page.lines.extend(panel.lines);
            }
        }
        canvas.show(area, page, &mut self.scroll);
    }

    fn write_verdict(&self, page: &mut TextPage, keymap: &Keymap) {
        let theme = page.theme;
        match &self.verdict {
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

    fn write_question(&self, page: &mut TextPage, keymap: &Keymap) {
        let theme = page.theme;
        let task = self.drill.task();
        if self.is_unnamed && self.is_helped {
            page.styled(self.drill.step.name(), theme.accent);
        }
        match self.drill.known {
            Reveal::Nothing if self.verdict.is_some() => {}
            Reveal::Nothing if self.is_unnamed => _ = page.say("Find the easiest next step."),
            Reveal::Nothing => {
                _ = page.say(format!(
                    "Find the {} step on this grid.",
                    self.technique().name
                ))
            }
            _ => _ = page.text(&self.drill.picture().text),
        }
        page.gap().say(instruction(task, keymap));
        let label = match task {
            Task::Total(sum) => format!("{} = ", sum.formula()),
            Task::Combination => "Answer: ".to_owned(),
            _ => return,
        };
        page.gap().wrap([
            (label.as_str(), theme.base),
            (&self.sketch.typed, theme.accent),
            ("?", theme.cursor),
        ]);
    }
}

fn instruction(task: Task, keymap: &Keymap) -> String {
    let [check, toggle, row, column, block] = [
        Action::Confirm,
        Action::Toggle,
        Action::PickRow,
        Action::PickColumn,
        Action::PickBox,
    ]
    .map(|action| keymap.label(action));
    let picking = format!(
        "{row}, {column} and {block} pick the cursor's row, column and box. {check} checks."
    );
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
            format!(
                "Pick the pattern's {} cells with {toggle}. {check} checks.",
                words::number(cells.len())
            )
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
