//! A hint: first a nudge, then the frames of its reasoning.

use super::walk::Walk;
use crate::game::{Game, Kind};
use crate::grid::{Cells, Marks, Position, Values, words};
use crate::learn::lesson::Chapter;
use crate::solve::Solutions;
use crate::step::Step;
use crate::tui::action::Action;
use crate::tui::board::Board;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Status, Tone};
use crate::tui::job::Job;
use crate::tui::screen::{Nav, Offer, Route, Screen, Target, unlisted};

/// In frames.
const LONG_PROOF: usize = 20;

#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub(super) enum Hint {
    /// For the solver to say whether the puzzle and the player's work are sound.
    Waiting,
    Searching(Job<Option<(Step, Vec<Chapter>)>>),
    /// With the solution, and how many moves back the mistake was made.
    Mistake(String, Values, Option<usize>),
    /// Why there is no hint, and whether the puzzle itself is at fault.
    None(String, bool),
    Step(Box<Step>, Walk),
}

impl Hint {
    pub fn next(cx: &Context) -> Option<Self> {
        cx.session
            .as_ref()
            .filter(|session| !session.game.is_solved())
            .map(|_| Self::Waiting)
    }

    /// A step that the player has picked, so without its nudge.
    pub fn of(step: Step) -> Self {
        Self::walking(vec![(&step).into()], step)
    }

    fn walking(chapters: Vec<Chapter>, step: Step) -> Self {
        match Walk::new(chapters) {
            Some(walk) => Self::Step(Box::new(step), walk),
            None => Self::None(step.effect.to_string(), false),
        }
    }

    fn start(cx: &Context) -> Option<Self> {
        let session = cx.session.as_ref()?;
        let (position, conflicts) = (session.position(), session.game.conflicts());
        Some(match session.solutions? {
            Solutions::None => Self::None(session.why_no_solution(), true),
            Solutions::One(solution) if position.first_error(&solution).is_some() => Self::Mistake(
                position.first_error(&solution)?,
                solution,
                session.game.moves_since_right(&solution),
            ),
            _ if !conflicts.is_empty() => Self::None(
                format!("First mend the conflict: {}.", conflicts[0].text),
                false,
            ),
            _ => Self::Searching(cx.search(move |mut search| search.next(&position).map(told))),
        })
    }

    fn found(step: Option<(Step, Vec<Chapter>)>, cx: &mut Context) -> Self {
        let Some((step, chapters)) = step else {
            let several = cx
                .session
                .as_ref()
                .filter(|session| session.solution().is_none())
                .map(|session| session.why_no_solution());
            let limit = if cx.settings.leave_out.is_empty() {
                "within its effort limit"
            } else {
                "among the techniques that your settings allow"
            };
            return Self::None(
                several
                    .clone()
                    .unwrap_or_else(|| format!("Search found no step {limit}.")),
                several.is_some(),
            );
        };
        cx.play(|game| game.count_hint());
        Self::walking(chapters, step)
    }
}

/// The step with its nudge and its frames, which for a long proof are too much work for the main thread.
fn told(step: Step) -> (Step, Vec<Chapter>) {
    let story = step.story();
    let chapters =
        [vec![story.nudge], story.frames].map(|frames| Chapter::with_frames(&step, frames));
    (step, chapters.into())
}

/// The player's marks, with the true candidates in the cells that the frame is about.
fn marks(game: &Game, position: &Position, walk: &Walk) -> Marks {
    let (own, frame) = (game.marks(), walk.frame());
    let marked = frame
        .candidates
        .iter()
        .map(|(candidates, _)| candidates.cells());
    let about: Cells = frame
        .cells
        .iter()
        .map(|&(cells, _)| cells)
        .chain(marked)
        .collect();
    Marks::from_fn(|cell| {
        if walk.chapter().shows_marks && about.contains(cell) {
            position.digits(cell)
        } else {
            own[cell]
        }
    })
}

impl Screen for Hint {
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let Some(session) = &cx.session else { return };
        let (game, position) = (&session.game, session.position());
        let mut board = Board {
            marks: game.marks(),
            ..Board::of(&position)
        };
        match &*self {
            Self::Step(_, walk) => {
                (board.marks, board.frame) = (marks(game, &position, walk), Some(walk.frame()))
            }
            Self::Mistake(_, solution, _) => board.wrong = game.wrong_digits(solution),
            _ => board.cursor = Some(session.cursor),
        }
        let panel = canvas.board(&board);
        let mut page = canvas.page(panel);
        match self {
            Self::Waiting | Self::Searching(_) => {
                page.heading("Hint").gap().say(canvas.working("Searching"))
            }
            Self::None(why, _) => page.heading("No hint").gap().say(why),
            Self::Mistake(what, _, moves) => {
                page.heading("First, a mistake")
                    .gap()
                    .styled(words::capitalize(what) + ".", cx.theme.error)
                    .gap();
                if let Some(moves) = moves {
                    page.say(format!(
                        "{} rewinds {}, to just before it.",
                        cx.key(Action::Confirm),
                        words::count(*moves, "move")
                    ))
                    .gap();
                }
                page.say(format!(
                    "{} takes out only what is wrong.",
                    cx.key(Action::Erase)
                ))
            }
            Self::Step(step, walk) => {
                let is_nudge = walk.chapter_place() == (1, 2);
                page.title(
                    &step.name(),
                    &if is_nudge {
                        "nudge".into()
                    } else {
                        walk.frame_place()
                    },
                )
                .gap();
                let rest = canvas.head(panel, page);
                return walk.draw_text(canvas, rest);
            }
        };
        canvas.show(panel, page, &mut 0);
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let close = (Action::Back, "close");
        match self {
            Self::Waiting | Self::Searching(_) => vec![(Action::Back, "stop")],
            Self::None(_, is_improper) => {
                vec![
                    close,
                    (
                        Action::Edit,
                        if *is_improper { "mend the puzzle" } else { "" },
                    ),
                    (Action::Confirm, ""),
                ]
            }
            Self::Mistake(_, solution, moves) => {
                let has_wrong_digit = cx
                    .session
                    .as_ref()
                    .is_some_and(|session| !session.game.wrong_digits(solution).is_empty());
                let offers = [
                    moves.map(|_| (Action::Confirm, "rewind")),
                    Some((Action::Erase, "take out")),
                    has_wrong_digit.then_some((Action::WhyNot, "why")),
                    Some(close),
                ];
                offers.into_iter().flatten().collect()
            }
            Self::Step(_, walk) => walk
                .offers(Action::Hint)
                .chain([
                    (Action::Confirm, "apply"),
                    close,
                    (Action::Lesson, "lesson"),
                ])
                .chain(unlisted(&[Action::Undo]))
                .collect(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        match (self, action) {
            (_, Action::Edit | Action::Undo) => return Nav::back_then(Nav::Act(action)),
            (Self::Mistake(_, _, Some(moves)), Action::Confirm) => {
                cx.play(|game| (0..*moves).for_each(|_| _ = game.undo()));
                cx.say(
                    Tone::Plain,
                    format!("Rewound {}.", words::count(*moves, "move")),
                );
            }
            (Self::Mistake(_, solution, _), Action::Erase) => {
                _ = cx.play(|game| game.correct(solution))
            }
            (Self::Mistake(_, solution, _), Action::WhyNot) => {
                let values = cx
                    .session
                    .as_ref()
                    .map(|session| session.game.values())
                    .unwrap_or_default();
                return values
                    .placements()
                    .find(|placed| solution[placed.cell] != Some(placed.digit))
                    .map_or(Nav::Stay, |wrong| Nav::Go(Route::WhyNot(wrong)));
            }
            (Self::Step(step, _), Action::Confirm) => {
                cx.play(|game| {
                    game.apply(
                        Kind::Hint(step.technique.id.into()),
                        std::slice::from_ref(&step.effect),
                    )
                });
                cx.say(
                    Tone::Plain,
                    crate::tui::page::clip(&format!("{}: {}.", step.name(), step.effect), 76),
                );
            }
            (Self::Step(_, walk), _) if action != Action::Back => return walk.act(action),
            _ => {}
        }
        Nav::Back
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
            && let Some(step) = job.take()
        {
            *self = Self::found(step, cx);
        }
        Nav::Stay
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let Self::Step(_, walk) = self else {
            return None;
        };
        if matches!(cx.session.as_ref()?.solutions?, Solutions::Many(..)) {
            return Some((
                Tone::Bad,
                "This puzzle has several solutions, so logic cannot finish it.".into(),
            ));
        }
        let is_long = walk.chapter().frames.len() > LONG_PROOF && !walk.is_at_end();
        is_long.then(|| {
            (
                Tone::Plain,
                format!(
                    "This is a long proof. {} skips to its conclusion.",
                    cx.key(Action::PageDown)
                ),
            )
        })
    }

    fn is_working(&self) -> bool {
        matches!(self, Self::Waiting | Self::Searching(_))
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
