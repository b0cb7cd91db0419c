//! A hint: first what is wrong, if anything, and otherwise a plan to the next digit.

use super::advice::{Advice, Request};
use crate::grid::{Values, words};
use crate::plan::Plan;
use crate::solve::Solutions;
use crate::step::Step;
use crate::tui::action::Action;
use crate::tui::board::Board;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Status, Tone};
use crate::tui::job::Job;
use crate::tui::screen::{Nav, Offer, Route, Screen, Target};

pub(super) enum Hint {
    /// For the solver to say whether the puzzle and the player's work are sound.
    Waiting,
    Searching(Job<Option<Advice>>),
    /// The puzzle has no solution, or several.
    Improper(String),
    Mistake(Mistake),
    /// Why there is no hint.
    None(String),
    Found(Box<Advice>),
}

pub(super) struct Mistake {
    what: String,
    solution: Values,
    /// How many moves back it was made, unless the game came with it.
    moves: Option<usize>,
}

impl Hint {
    pub fn next(cx: &Context) -> Option<Self> {
        let session = cx.session.as_ref()?;
        (!session.game.is_solved()).then_some(Self::Waiting)
    }

    /// A step that the player has picked.
    pub fn of(step: Step, cx: &Context) -> Option<Self> {
        Self::asking(Request::Chosen(Plan::from(step)), cx)
    }

    fn asking(request: Request, cx: &Context) -> Option<Self> {
        Some(Self::Searching(request.start(cx)?))
    }

    fn start(cx: &Context) -> Option<Self> {
        let session = cx.session.as_ref()?;
        let Solutions::One(solution) = session.solutions? else {
            return Some(Self::Improper(session.why_no_solution()));
        };
        match session.position().first_error(&solution) {
            Some(what) => {
                let moves = session.game.moves_since_right(&solution);
                Some(Self::Mistake(Mistake {
                    what,
                    solution,
                    moves,
                }))
            }
            None => Self::asking(Request::Next(session.plan.clone()), cx),
        }
    }

    /// Logic holds in a puzzle with several solutions too, as far as it goes.
    fn despite_several_solutions(cx: &Context) -> Option<Self> {
        match cx.session.as_ref()?.game.conflicts().first() {
            Some(conflict) => Some(Self::None(format!(
                "First mend the conflict: {}.",
                conflict.text
            ))),
            None => Self::asking(Request::Anyway, cx),
        }
    }

    fn nothing_found(cx: &Context) -> Self {
        let why = if has_several_solutions(cx) {
            "There is no simple step left, and the puzzle has several solutions."
        } else if cx.settings.leave_out.is_empty() {
            "Search found no step within its effort limit."
        } else {
            "Search found no step among the techniques that your settings allow."
        };
        Self::None(why.to_owned())
    }
}

fn has_several_solutions(cx: &Context) -> bool {
    let solutions = cx.session.as_ref().and_then(|session| session.solutions);
    matches!(solutions, Some(Solutions::Many(..)))
}

impl Mistake {
    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let mut offers = Vec::new();
        if self.moves.is_some() {
            offers.push((Action::Confirm, "rewind"));
        }
        offers.push((Action::Erase, "take out"));
        if cx
            .session
            .as_ref()
            .is_some_and(|session| !session.game.wrong_digits(&self.solution).is_empty())
        {
            offers.push((Action::WhyNot, "why"));
        }
        offers.push((Action::Back, "close"));
        offers
    }

    fn act(&self, action: Action, cx: &mut Context) -> Nav {
        match (action, self.moves) {
            (Action::Confirm, Some(moves)) => {
                for _ in 0..moves {
                    cx.play(|game| game.undo().is_some());
                }
                cx.say(
                    Tone::Plain,
                    format!("Rewound {}.", words::count(moves, "move")),
                );
            }
            (Action::Erase, _) => {
                cx.play(|game| game.correct(&self.solution));
            }
            (Action::WhyNot, _) => {
                let values = cx
                    .session
                    .as_ref()
                    .map(|session| session.game.values())
                    .unwrap_or_default();
                if let Some(wrong) = values
                    .placements()
                    .find(|placed| self.solution[placed.cell] != Some(placed.digit))
                {
                    return Nav::back_then(Nav::Go(Route::WhyNot(wrong)));
                }
            }
            _ => {}
        }
        Nav::Back
    }
}

impl Screen for Hint {
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        if let Self::Found(advice) = self {
            return advice.draw(canvas);
        }
        let Some(session) = &cx.session else { return };
        let position = session.position();
        let mut board = Board {
            marks: session.game.marks(),
            ..Board::of(&position)
        };
        match self {
            Self::Mistake(mistake) => board.wrong = session.game.wrong_digits(&mistake.solution),
            _ => board.cursor = Some(session.cursor),
        }
        let panel = canvas.board(&board);
        let mut page = canvas.page(panel);
        match self {
            Self::None(why) | Self::Improper(why) => page.heading("No hint").gap().say(why),
            Self::Mistake(mistake) => {
                let what = words::capitalize(&mistake.what) + ".";
                page.heading("First, a mistake")
                    .gap()
                    .styled(what, cx.theme.error)
                    .gap();
                if let Some(moves) = mistake.moves {
                    let key = cx.key(Action::Confirm);
                    let moves = words::count(moves, "move");
                    page.say(format!("{key} rewinds {moves}, to just before it."))
                        .gap();
                }
                page.say(format!(
                    "{} takes out only what is wrong.",
                    cx.key(Action::Erase)
                ))
            }
            _ => page.heading("Hint").gap().say(canvas.working("Searching")),
        };
        canvas.show(panel, page, &mut 0);
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let close = (Action::Back, "close");
        match self {
            Self::Waiting | Self::Searching(_) => vec![(Action::Back, "stop")],
            Self::None(_) => vec![close, (Action::Edit, ""), (Action::Confirm, "")],
            Self::Improper(_) => {
                let mut offers = vec![
                    close,
                    (Action::Edit, "mend the puzzle"),
                    (Action::Confirm, ""),
                ];
                if has_several_solutions(cx) {
                    offers.push((Action::Hint, "a step anyway"));
                }
                offers
            }
            Self::Mistake(mistake) => mistake.offers(cx),
            Self::Found(advice) => advice.offers(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let next = match (&mut *self, action) {
            (_, Action::Back) => None,
            (_, Action::Edit | Action::Undo) => return Nav::back_then(Nav::Act(action)),
            (Self::Mistake(mistake), _) => return mistake.act(action, cx),
            (Self::Improper(_), Action::Hint) => Self::despite_several_solutions(cx),
            (Self::Found(advice), Action::OtherHint) => Self::asking(advice.another(), cx),
            (Self::Found(advice), _) => return advice.act(action, cx),
            _ => None,
        };
        let Some(next) = next else { return Nav::Back };
        *self = next;
        Nav::Stay
    }

    fn click(&mut self, target: Target, is_drag: bool, _: &mut Context) -> Nav {
        if matches!(target, Target::Cell(_)) && !is_drag {
            Nav::Back
        } else {
            Nav::Stay
        }
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        if let Self::Waiting = self
            && let Some(started) = Self::start(cx)
        {
            *self = started;
        }
        if let Self::Searching(job) = self
            && let Some(found) = job.take()
        {
            *self = match found {
                Some(advice) => {
                    advice.deliver(cx);
                    Self::Found(Box::new(advice))
                }
                None => Self::nothing_found(cx),
            };
        }
        Nav::Stay
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let Self::Found(advice) = self else {
            return None;
        };
        if has_several_solutions(cx) {
            return Some((
                Tone::Bad,
                "This puzzle has several solutions, so logic cannot finish it.".into(),
            ));
        }
        advice.status(cx).map(|text| (Tone::Plain, text))
    }

    fn is_working(&self) -> bool {
        matches!(self, Self::Waiting | Self::Searching(_))
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
