//! Works on one cage: strike combinations out, restore them, and apply what is left to the marks.
//! A total that is typed lists its combinations instead, for the cage's cells or for any that are selected.

use crate::drawing::Board;
use crate::game::cage_report::{CageReport, Viability};
use crate::grid::{Cells, Digits};
use crate::rules::{Combination, Sum};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Messages, Session, StatusLine, Tone, View};
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::screen::Screen;
use crate::tui::screens::common::cage_panel;
use crate::tui::widgets::{Choice, SCROLLING};

pub(crate) struct CageTool {
    cells: Cells,
    /// The known sums on those cells or on the cursor's: its cage, then its hidden cages. The first is on screen.
    sums: Vec<Sum>,
    /// A total that the player has typed. It is hypothetical, so nothing can be struck or applied.
    typed: Option<i32>,
    choice: Choice,
}

/// The combinations that the player can strike or restore: all but those that the board itself rules out.
fn choices(report: &CageReport) -> Vec<&(Digits, Viability)> {
    let mut choices = Vec::from_iter(&report.combinations);
    choices.retain(|(_, viability)| !matches!(viability, Viability::RuledOut(_)));
    choices
}

/// "3 marks", or "3 candidates" if the grid does not show them all.
fn count_unused(report: &CageReport, session: &Session) -> Text {
    let are_shown = (report.unused - session.game.all_marks()).is_empty();
    let count = report.unused.len();
    if are_shown {
        tr!("count-marks", count)
    } else {
        tr!("count-candidates", count)
    }
}

impl CageTool {
    pub fn new(session: &Session, selection: Cells, messages: &mut Messages) -> Option<Self> {
        let position = session.position();
        let is_here = |sum: &Sum| match selection.len() {
            0 => sum.cells.contains(session.pane.cursor),
            _ => sum.cells == selection,
        };
        let mut sums: Vec<Sum> = position.known_sums().filter(is_here).collect();
        sums.retain(|&sum| CageReport::of_sum(&position, sum).is_some());

        let cells = match (sums.first(), position.rules().cage_of(session.pane.cursor)) {
            (Some(sum), _) => sum.cells,
            (None, Some(cage)) if selection.is_empty() => cage.cells,
            _ => selection,
        };
        let most = position.size().side();
        if !(1..=most).contains(&cells.len()) {
            messages.say(tr!("cage-tool-select", most));
            return None;
        }
        Some(Self {
            cells,
            sums,
            typed: None,
            choice: Choice::default(),
        })
    }

    fn report(&self, session: &Session) -> Option<CageReport> {
        let total = self.typed.or(self.sums.first().map(|sum| sum.total))?;
        Some(CageReport::new(&session.position(), self.cells, total))
    }

    /// The report on a sum that is known, and so can be worked on.
    fn known_report(&self, session: &Session) -> Option<CageReport> {
        self.report(session).filter(|_| self.typed.is_none())
    }

    /// Handles a figure, or any action while a typed total is on screen. A third figure starts a new total.
    fn edit_total(&mut self, action: Action) -> Nav {
        if let Some(figure) = action.figure() {
            let tens = self.typed.filter(|&total| total < 10).unwrap_or(0);
            self.typed = Some(10 * tens + i32::from(figure));
        } else if action == Action::Erase {
            self.typed = None;
        } else if !self.choice.scroll.act(action) {
            return Nav::Back;
        }
        Nav::Stay
    }

    fn chosen<'a>(&self, report: &'a CageReport) -> Option<&'a (Digits, Viability)> {
        choices(report).get(self.choice.index).copied()
    }
}

impl Screen for CageTool {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let Some(session) = view.session else { return };
        let position = session.position();
        let panel = canvas.board(&Board {
            selection: self.cells,
            ..Board::of_game(&session.game, &position)
        });

        let size = tr!("count-cells", count = self.cells.len());
        let mut page = canvas.page(panel);
        page.heading(match (self.typed, self.sums.first()) {
            (Some(total), _) => tr!("cage-tool-total", total, size),
            (None, Some(sum)) if position.rules().sums().contains(sum) => {
                tr!("cage-panel-title", sum = sum.total, size)
            }
            (None, Some(sum)) => tr!("cage-tool-hidden", sum = sum.total, size),
            (None, None) => size,
        });
        if let Some(report) = self.report(session) {
            let chosen = self.chosen(&report).filter(|_| self.typed.is_none());
            cage_panel::combinations(&mut page, &report, chosen.map(|&(digits, _)| digits));
        } else {
            page.say(tr!("cage-tool-type-total"));
        }
        if !position.all_differ(self.cells) {
            page.gap().faint(tr!("cage-tool-may-repeat"));
        }
        canvas.show_scrolled(panel, page, &self.choice.scroll);
    }

    fn offers(&self, view: View) -> Vec<Offer> {
        let Some(report) = view.session.and_then(|session| self.known_report(session)) else {
            return [
                (Action::DIGITS, tr!("key-total")),
                (Action::Back, tr!("key-back")),
            ]
            .and_unlisted(&[Action::Erase, Action::Cage])
            .and_unlisted(&SCROLLING);
        };
        let toggle = match self.chosen(&report) {
            Some((_, Viability::Struck)) => tr!("key-restore"),
            _ => tr!("key-strike-out"),
        };

        [
            (Action::Right, tr!("key-next")),
            (Action::Toggle, toggle),
            (Action::Confirm, tr!("key-apply-to-marks")),
            listed_if(self.sums.len() > 1, Action::Switch, tr!("key-other-cage")),
            (Action::Back, tr!("key-back")),
            (Action::Undo, tr!("key-undo")),
            (Action::DIGITS, tr!("key-total")),
        ]
        .and_unlisted(&Action::MOVES)
        .and_unlisted(&[Action::Cage, Action::Redo])
    }

    fn takes_number(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Some(session) = &mut cx.games.session else {
            return Nav::Back;
        };
        let (Some(report), None) = (self.known_report(session), action.figure()) else {
            return self.edit_total(action);
        };

        match action {
            Action::Left | Action::Up => self.choice.act(Action::Up, choices(&report).len()),
            Action::Right | Action::Down => self.choice.act(Action::Down, choices(&report).len()),
            Action::Toggle => {
                if let Some(&(digits, _)) = self.chosen(&report) {
                    let cells = report.cells;
                    session
                        .edit()
                        .toggle_combination(Combination { cells, digits });
                }
            }
            Action::Switch => {
                self.sums.rotate_left(1);
                self.cells = self.sums[0].cells;
                self.choice = Choice::default();
            }
            Action::Undo => _ = session.edit().undo(),
            Action::Redo => _ = session.edit().redo(),
            Action::Confirm => {
                let marks = count_unused(&report, session);
                session.edit().strike(report.unused);
                cx.messages.say(tr!("cage-tool-removed", marks));
                return Nav::Back;
            }
            _ => return Nav::Back,
        }
        Nav::Stay
    }

    fn status(&self, view: View) -> Option<StatusLine> {
        let marks = count_unused(&self.known_report(view.session?)?, view.session?);
        Some((Tone::Plain, tr!("cage-tool-would-remove", marks)))
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
