//! The screen for a puzzle with no solution: why it has none, and the likeliest typos, each of which Enter corrects.

use crate::drawing::Board;
use crate::step::{Frame, Role};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Jobs, Session, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Exit, Nav};
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::page::{CursorOn, TextPage};
use crate::tui::screen::Screen;
use crate::tui::widgets::{Choice, SCROLLING};
use crate::workbench::{Diagnosis, Typo, Typos, looks_part_solved};

pub(crate) struct TyposScreen {
    job: Job<Typos>,
    typos: Typos,
    /// If so, the first choice is to say which digits are the player's own, since a mistake is likelier among those.
    looks_part_solved: bool,
    is_classic: bool,
    choice: Choice,
}

impl TyposScreen {
    pub fn new(session: &Session, jobs: &Jobs) -> Self {
        let puzzle = session.game.puzzle().clone();
        Self {
            looks_part_solved: looks_part_solved(&puzzle),
            is_classic: puzzle.is_classic(),
            job: jobs.start(move |cancel| Typos::find(&puzzle, cancel)),
            typos: Typos::default(),
            choice: Choice::default(),
        }
    }

    /// The place in the list of "Some of these digits are my own", which any classic without a probable typo has.
    fn own_choice(&self) -> Option<usize> {
        if self.looks_part_solved {
            return Some(0);
        }
        let is_open = self.is_classic && !self.is_working() && self.typos.probable().is_none();
        is_open.then_some(self.typos.list.len())
    }

    fn choices(&self) -> Vec<Text> {
        let mut choices = self.typos.sentences();
        if let Some(place) = self.own_choice() {
            choices.insert(place, tr!("typos-own"));
        }
        choices
    }

    fn chosen(&self) -> Option<&Typo> {
        let first = usize::from(self.looks_part_solved);
        let place = self.choice.index.checked_sub(first)?;
        self.typos.list.get(place)
    }

    fn is_own_chosen(&self) -> bool {
        self.own_choice() == Some(self.choice.index)
    }

    fn write_typos(&self, page: &mut TextPage) {
        for (n, text) in self.choices().into_iter().enumerate() {
            let first = page.gap().lines.len();
            let is_chosen = n == self.choice.index;
            page.styled(text, page.tab_style(is_chosen));
            let lines = first..page.lines.len();
            if is_chosen {
                page.cursor = Some((CursorOn::Row, first, 0));
            }
            if is_chosen && n > 0 {
                page.focus = Some(lines.end - 1);
            }
            let hotspots = lines.map(|line| (line, 0..page.width, Hotspot::Item(n)));
            page.hotspots.extend(hotspots);
        }
    }
}

fn write_cause(page: &mut TextPage, cause: &Diagnosis) {
    let text = if cause.cells.is_empty() {
        cause.text.clone()
    } else {
        Role::Base.cue(&cause.text)
    };
    page.text(&text.into_sentence());
}

impl Screen for TyposScreen {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let Some(session) = view.session else { return };
        let cause = session.status.cause().filter(|_| !self.looks_part_solved);
        let mut frame = Frame::default();
        if let Some(cause) = cause {
            frame.paint(cause.cells, Role::Base);
        }
        if let Some(typo) = self.chosen() {
            frame.paint(typo.cells(), Role::Focus);
        }
        let position = session.start_position();
        let panel = canvas.board(&Board {
            marks: Default::default(),
            ..Board::of(&position).showing(&frame)
        });
        let mut page = canvas.page(panel);
        page.heading(tr!("typos-title")).gap();
        if let Some(cause) = cause {
            write_cause(&mut page, cause);
        }
        self.write_typos(&mut page);
        if self.is_working() {
            page.gap().faint(canvas.working(tr!("typos-looking")));
        } else if self.typos.list.is_empty() {
            page.gap().say(tr!("typos-none"));
        }
        canvas.show_scrolled(panel, page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let confirm = match self.chosen() {
            Some(_) => (Action::Confirm, tr!("key-mend-this")),
            None => listed_if(self.is_own_chosen(), Action::Confirm, tr!("key-say-which")),
        };
        let next = listed_if(self.choices().len() > 1, Action::Down, tr!("key-next"));
        let edit = (Action::Edit, tr!("key-edit-by-hand"));
        [confirm, next, edit, (Action::Back, tr!("key-close"))].and_unlisted(&SCROLLING)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, self.choices().len());
        match action {
            Action::Back => Nav::Back,
            Action::Edit => Nav::Leave(Exit::Edit),
            Action::Confirm if self.is_own_chosen() => Nav::Leave(Exit::Edit),
            Action::Confirm => {
                let session = cx.games.session.as_ref();
                let mend = |typo: &Typo| typo.mended(session?.game.puzzle());
                let Some(mended) = self.chosen().and_then(mend) else {
                    return Nav::Stay;
                };
                let key = cx.preferences.keymap.label(Action::Edit);
                cx.messages.good_news(tr!("typos-mended", key));
                Nav::Leave(Exit::Mended(Box::new(mended)))
            }
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click_to_preview(hotspot, self.choices().len())
    }

    fn poll(&mut self, _: &mut Context) -> Nav {
        if let Some(typos) = self.job.take() {
            self.typos = typos;
        }
        Nav::Stay
    }

    fn status(&self, _: View) -> Option<StatusLine> {
        let text = if self.is_own_chosen() {
            tr!("typos-own-note")
        } else {
            self.typos.caveat()?
        };
        Some((Tone::Plain, text))
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }
}
