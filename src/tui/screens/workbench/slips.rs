//! For a puzzle with no solution: why it has none, and the likeliest slips in typing it, one key from mended.

use crate::grid::words;
use crate::step::{Frame, Role};
use crate::tui::action::Action;
use crate::tui::board::Board;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Jobs, Session, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Exit, Nav};
use crate::tui::offer::{Offer, unlisted, word_if};
use crate::tui::page::{CursorOn, TextPage};
use crate::tui::screen::Screen;
use crate::tui::widgets::{Choice, SCROLLING};
use crate::workbench::{Flaw, Slip, slips};

pub(crate) struct Slips {
    job: Job<Vec<Slip>>,
    slips: Vec<Slip>,
    choice: Choice,
}

impl Slips {
    pub fn new(session: &Session, jobs: &Jobs) -> Self {
        let puzzle = session.game.puzzle().clone();
        Self {
            job: jobs.start(move |cancel| slips(&puzzle, cancel)),
            slips: Vec::new(),
            choice: Choice::default(),
        }
    }

    fn chosen(&self) -> Option<Slip> {
        self.slips.get(self.choice.index).copied()
    }

    fn write_slips(&self, page: &mut TextPage) {
        let theme = page.theme;
        for (n, slip) in self.slips.iter().enumerate() {
            let first = page.gap().lines.len();
            let is_chosen = n == self.choice.index;
            let text = if n == 0 {
                words::capitalize(&format!("{slip}."))
            } else {
                format!("Or {slip}.")
            };
            page.styled(
                text,
                if is_chosen {
                    theme.cursor.bold()
                } else {
                    theme.faint
                },
            );
            let lines = first..page.lines.len();
            if is_chosen {
                page.cursor = Some((CursorOn::Row, first, 0));
            }
            if is_chosen && n > 0 {
                page.focus = Some(lines.end - 1);
            }
            page.hotspots
                .extend(lines.map(|line| (line, Hotspot::Item(n))));
        }
    }
}

fn write_cause(page: &mut TextPage, cause: &Flaw) {
    let text = if cause.cells.is_empty() {
        cause.text.clone()
    } else {
        Role::Base.cue(&cause.text)
    };
    page.text(&format!("{text}.").into());
}

impl Screen for Slips {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let Some(session) = view.session else { return };
        let cause = session.standing.cause();
        let mut frame = Frame::default();
        frame
            .paint(
                cause.map(|cause| cause.cells).unwrap_or_default(),
                Role::Base,
            )
            .paint(
                self.chosen().map(Slip::cells).unwrap_or_default(),
                Role::Focus,
            );
        let position = session.origin();
        let panel = canvas.board(&Board {
            marks: Default::default(),
            frame: Some(&frame),
            ..Board::of(&position)
        });
        let mut page = canvas.page(panel);
        page.heading("It has no solution").gap();
        if let Some(cause) = cause {
            write_cause(&mut page, cause);
        }
        self.write_slips(&mut page);
        if self.is_working() {
            page.gap().faint(canvas.working("Looking for the slip"));
        } else if self.slips.is_empty() && !position.clues().is_empty() {
            page.gap()
                .say("No one given or cage explains it. Compare the other clues with your source.");
        } else if self.slips.is_empty() {
            page.gap()
                .say("No one slip explains it, so there may be several.");
        }
        canvas.show(panel, page, &mut self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let mut offers = vec![
            (
                Action::Confirm,
                word_if(self.chosen().is_some(), "mend this"),
            ),
            (Action::Down, word_if(self.slips.len() > 1, "next slip")),
            (Action::Edit, "edit by hand"),
            (Action::Back, "close"),
        ];
        offers.extend(unlisted(&SCROLLING));
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, self.slips.len());
        let puzzle = cx
            .games
            .session
            .as_ref()
            .map(|session| session.game.puzzle());
        match action {
            Action::Back => Nav::Back,
            Action::Edit => Nav::back_then(Nav::Act(action)),
            Action::Confirm => {
                let Some(mended) = self
                    .chosen()
                    .zip(puzzle)
                    .and_then(|(slip, puzzle)| slip.mended(puzzle))
                else {
                    return Nav::Stay;
                };
                let key = cx.preferences.keymap.label(Action::Edit);
                cx.messages.good_news(format!(
                    "Mended. Compare it with your source; {key} edits it again."
                ));
                Nav::Leave(Exit::Mended(Box::new(mended)))
            }
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.point(hotspot, self.slips.len())
    }

    fn poll(&mut self, _: &mut Context) -> Nav {
        if let Some(slips) = self.job.take() {
            self.slips = slips;
        }
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let text = "Each of these slips would explain it. See your source for which it was.";
        (self.slips.len() > 1).then(|| (Tone::Plain, text.into()))
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }
}
