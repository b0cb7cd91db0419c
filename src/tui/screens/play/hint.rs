//! A hint: first what is wrong, if anything, and otherwise a plan to the next digit.

use super::mistake::Mistake;
use super::plan_viewer::{PlanRequest, PlanViewer};
use crate::drawing::Board;
use crate::grid::Candidate;
use crate::plan::Plan;
use crate::solve::{Solutions, sure_rules_hold};
use crate::step::Step;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Count, HintContext, Session, StatusLine, Tone, View};
use crate::tui::job::Job;
use crate::tui::keymap::Keymap;
use crate::tui::nav::{Destination, Nav};
use crate::tui::offer::{Offer, listed_if};
use crate::tui::page::TextPage;
use crate::tui::screen::Screen;
use crate::tui::settings::Settings;
use crate::workbench::Meaning;

pub(crate) enum Hint {
    /// The count of solutions is not known yet.
    Waiting,
    Searching(Job<Option<PlanViewer>>),
    /// The puzzle has several solutions, or too much search would be needed to tell.
    Improper(Text),
    Mistake(Mistake),
    /// Why there is no hint.
    None(Text),
    /// The sure rules give no step.
    NeedsUnreadRule,
    Found(Box<PlanViewer>),
}

impl Hint {
    pub fn next(session: &Session) -> Option<Self> {
        (!session.game.is_solved()).then_some(Self::Waiting)
    }

    /// A step that the player has picked from the list of all steps.
    pub fn of(step: Step, hint_context: HintContext) -> Self {
        Self::asking(PlanRequest::Chosen(Plan::from(step)), hint_context)
    }

    fn asking(request: PlanRequest, hint_context: HintContext) -> Self {
        Self::Searching(request.start(hint_context))
    }

    fn start(hint_context: HintContext) -> Self {
        let session = hint_context.session;
        let mistake = || Mistake::find(session, *session.solution()?).map(Self::Mistake);
        match session.status.count {
            Count::Pending => Self::Waiting,
            Count::UnreadRule(_) if !sure_rules_hold(session.game.puzzle()) => {
                Self::NeedsUnreadRule
            }
            Count::UnreadRule(_) => {
                mistake().unwrap_or_else(|| Self::as_far_as_logic_goes(hint_context))
            }
            Count::Known(Solutions::One(_)) => mistake().unwrap_or_else(|| {
                Self::asking(PlanRequest::Next(session.plan.clone()), hint_context)
            }),
            Count::Known(_) | Count::GivenUp => Self::Improper(session.status.why_no_solution()),
        }
    }

    /// For a puzzle that logic cannot finish, since it has several solutions or an unread rule.
    fn as_far_as_logic_goes(hint_context: HintContext) -> Self {
        match hint_context.session.game.conflicts().first() {
            Some(conflict) => Self::None(tr!("hint-conflict-first", conflict = conflict.text)),
            None => Self::asking(PlanRequest::Anyway, hint_context),
        }
    }

    fn nothing_found(session: &Session, settings: &Settings) -> Self {
        if session.game.puzzle().has_unread_rule() {
            return Self::NeedsUnreadRule;
        }
        let why = if session.status.has_several_solutions() {
            tr!("hint-none-several")
        } else if settings.leave_out.is_empty() {
            tr!("hint-none-effort")
        } else {
            tr!("hint-none-allowed")
        };
        Self::None(why)
    }

    /// The hint to go on to, for an action that asks for a new search.
    fn search_again(&self, action: Action, hint_context: HintContext) -> Option<Self> {
        match (self, action) {
            (Self::Improper(_), Action::Hint) => Some(Self::as_far_as_logic_goes(hint_context)),
            (Self::Found(viewer), Action::OtherHint) => {
                Some(Self::asking(viewer.another(), hint_context))
            }
            _ => None,
        }
    }

    /// The player's own board, for as long as there is no step to show.
    fn draw_game(&self, session: &Session, keymap: &Keymap, canvas: &mut Canvas) {
        let position = session.position();
        let open = session.status.open_cells();
        let mut board = Board::of_game(&session.game, &position);
        match self {
            Self::Mistake(mistake) => board.wrong = mistake.cells(&session.game),
            Self::Improper(_) => board.lit = open,
            _ => board.cursor = Some(session.pane.cursor),
        }
        let panel = canvas.board(&board);

        let mut page = canvas.page(panel);
        match self {
            Self::Mistake(mistake) => mistake.describe(&mut page, keymap),
            Self::NeedsUnreadRule => describe_unread_rule(&mut page, session, keymap),
            Self::None(why) | Self::Improper(why) => {
                page.heading(tr!("hint-none")).gap().say(why);
                if !open.is_empty() {
                    page.gap().say(tr!("hint-open-cells", count = open.len()));
                }
            }
            _ => {
                page.heading(tr!("hint-title"))
                    .gap()
                    .say(canvas.working(tr!("searching")));
            }
        }
        canvas.show(panel, page);
    }
}

/// The setter's digit for the cursor's cell, or else for the next empty one.
fn revealable(session: &Session) -> Option<Candidate> {
    let (game, cursor) = (&session.game, session.pane.cursor);
    let stated = game.puzzle().stated_solution.as_deref()?;
    let open = stated.filled() - game.values().filled();
    let cell = (open & cursor)
        .first()
        .or(open.after(cursor).first())
        .or(open.first())?;
    Some(Candidate::new(cell, stated[cell]?))
}

fn describe_unread_rule(page: &mut TextPage, session: &Session, keymap: &Keymap) {
    page.heading(tr!("hint-none")).gap();
    page.say(tr!("hint-unread-rule"));
    let key = keymap.label(Action::Meaning);
    match session.status.suggestion() {
        Some(meaning) => {
            _ = page
                .gap()
                .say(tr!("hint-suggestion", claim = meaning.claim(), key))
        }
        None if !Meaning::possible(session.game.puzzle()).is_empty() => {
            page.gap().say(tr!("hint-name-rule", key));
        }
        None => {}
    }
    if let Some(Candidate { cell, .. }) = revealable(session) {
        let key = keymap.label(Action::Confirm);
        page.gap().say(tr!("hint-reveal", key, cell));
    }
}

impl Screen for Hint {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        if let Self::Found(viewer) = self {
            viewer.draw(view, canvas);
        } else if let Some(session) = view.session {
            self.draw_game(session, view.keymap, canvas);
        }
    }

    fn offers(&self, view: View) -> Vec<Offer> {
        let close = (Action::Back, tr!("key-close"));
        let Some(session) = view.session else {
            return vec![close];
        };

        match self {
            Self::Waiting | Self::Searching(_) => vec![(Action::Back, tr!("key-stop"))],
            Self::None(_) => vec![
                close,
                (Action::Edit, Text::EMPTY),
                (Action::Confirm, Text::EMPTY),
            ],
            Self::NeedsUnreadRule => {
                let reveal = listed_if(
                    revealable(session).is_some(),
                    Action::Confirm,
                    tr!("key-reveal-a-digit"),
                );
                vec![close, reveal, (Action::Edit, Text::EMPTY)]
            }
            Self::Improper(_) => {
                vec![
                    close,
                    (Action::Edit, tr!("key-mend-the-puzzle")),
                    (Action::Confirm, Text::EMPTY),
                    (Action::Hint, tr!("key-a-step-anyway")),
                ]
            }
            Self::Mistake(mistake) => mistake.offers(&session.game),
            Self::Found(viewer) => viewer.offers(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        if let Some(hint_context) = cx.hint_context()
            && let Some(next) = self.search_again(action, hint_context)
        {
            *self = next;
            return Nav::Stay;
        }

        let Some(session) = &mut cx.games.session else {
            return Nav::Back;
        };
        match (self, action) {
            (_, Action::Back) => Nav::Back,
            (_, Action::Edit | Action::Undo) => Nav::back_then(Nav::Act(action)),
            (Self::NeedsUnreadRule, Action::Confirm) => {
                if let Some(digit) = revealable(session) {
                    let game = session.edit();
                    game.place(digit);
                    game.hints += 1;
                    cx.messages.say(tr!("hint-revealed", digit));
                }
                Nav::Back
            }
            (Self::Mistake(mistake), _) => mistake.act(action, session, &mut cx.messages),
            (Self::Found(viewer), _) => {
                viewer.act(action, session, &cx.preferences.keymap, &mut cx.messages)
            }
            _ => Nav::Back,
        }
    }

    /// Not during a search, which an impatient second key would otherwise end.
    fn passes_input_down(&self) -> bool {
        !self.is_working()
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        if let Some(session) = &cx.games.session
            && session.status.is_unsolvable()
        {
            return Nav::back_then(Nav::Go(Destination::Typos));
        }
        if let Self::Waiting = self
            && let Some(hint_context) = cx.hint_context()
        {
            *self = Self::start(hint_context);
        }

        if let Self::Searching(job) = self
            && let Some(session) = &mut cx.games.session
            && let Some(found) = job.take()
        {
            *self = match found {
                Some(viewer) => {
                    viewer.deliver(session, &cx.preferences.keymap, &mut cx.messages);
                    Self::Found(Box::new(viewer))
                }
                None => Self::nothing_found(session, &cx.preferences.settings),
            };
        }
        Nav::Stay
    }

    fn status(&self, view: View) -> Option<StatusLine> {
        let Self::Found(viewer) = self else {
            return None;
        };
        if view.session?.status.has_several_solutions() {
            let text = tr!("hint-improper");
            return Some((Tone::Bad, text));
        }
        viewer.status(view.keymap).map(|text| (Tone::Plain, text))
    }

    fn is_working(&self) -> bool {
        matches!(self, Self::Waiting | Self::Searching(_))
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
