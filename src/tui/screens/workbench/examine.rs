//! Answers "is there something here?" about the selected cells. It names a pattern, and shows it only on request.

use crate::drawing::Board;
use crate::grid::{Cells, Digits};
use crate::puzzle::Position;
use crate::step::{Frame, Role};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, HintContext, View};
use crate::tui::job::Job;
use crate::tui::nav::{Destination, Nav};
use crate::tui::offer::Offer;
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::workbench::{Finding, examine};

/// The search's effort limit, in milliseconds.
const EFFORT_LIMIT: u64 = 2000;

pub(crate) struct Examination {
    position: Position,
    cells: Cells,
    digits: Digits,
    job: Job<Finding>,
}

impl Examination {
    pub fn new(cells: Cells, digits: Digits, hint_context: HintContext) -> Self {
        let position = hint_context.session.workbench_position();
        let asked = position.clone();
        let HintContext { jobs, settings, .. } = hint_context;
        let job = jobs.search(settings, move |search| {
            examine(&asked, cells, digits, &mut search.within(EFFORT_LIMIT))
        });
        Self {
            position,
            cells,
            digits,
            job,
        }
    }
}

fn write(page: &mut TextPage, finding: &Finding) {
    let theme = page.theme;
    match finding {
        Finding::Found(step) => page
            .styled(tr!("finding-yes", what = step.name()), theme.good)
            .gap()
            .say(tr!("finding-question")),
        Finding::Part(step, lacking) => page
            .styled(tr!("finding-nearly", name = step.name()), theme.good)
            .gap()
            .say(tr!("finding-lacking", count = *lacking)),
        Finding::Idle(what) => page
            .say(tr!("finding-yes", what))
            .gap()
            .say(tr!("finding-idle")),
        Finding::Spoiled { name, why, .. } => page
            .styled(tr!("finding-spoiled", name), theme.error)
            .gap()
            .text(&tr!("finding-spoiled-why", why = Role::Fin.cue(why))),
        Finding::Nothing => page.say(tr!("finding-nothing")),
    };
}

impl Screen for Examination {
    fn draw(&mut self, _: View, canvas: &mut Canvas) {
        let mut frame = Frame::default();
        frame.paint(self.cells, Role::Focus);
        if let Some(Finding::Spoiled { blemishes, .. }) = self.job.result() {
            frame.mark(*blemishes, Role::Fin);
        }
        let panel = canvas.board(&Board {
            highlight: self.digits,
            ..Board::of(&self.position).showing(&frame)
        });
        let mut page = canvas.page(panel);
        page.heading(tr!("finding-title")).gap();
        match self.job.result() {
            Some(finding) => write(&mut page, finding),
            None => _ = page.say(canvas.working(tr!("finding-looking"))),
        }
        canvas.show(panel, page);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let mut offers = vec![(Action::Back, tr!("key-close"))];
        match self.job.result() {
            Some(Finding::Found(_) | Finding::Part(..)) => offers.extend([
                (Action::Confirm, tr!("key-show-me")),
                (Action::Lesson, tr!("key-lesson")),
            ]),
            _ => offers.push((Action::Confirm, Text::EMPTY)),
        }
        offers
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Some(Finding::Found(step) | Finding::Part(step, _)) = self.job.result() else {
            return Nav::Back;
        };
        match (action, &mut cx.games.session) {
            (Action::Lesson, _) => Nav::lesson(step.technique),
            (Action::Confirm, Some(session)) => {
                session.edit().count_hint();
                Nav::back_then(Nav::Go(Destination::Step(step.clone())))
            }
            _ => Nav::Back,
        }
    }

    fn poll(&mut self, _: &mut Context) -> Nav {
        self.job.poll();
        Nav::Stay
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
