//! Shows a plan, which is the run of steps to the next digit. Each step has a nudge, which says only where to look, and
//! then the frames of its reasoning.

use crate::game::{MarkMode, MoveKind};
use crate::grid::Candidates;
use crate::learn::chapter::Chapter;
use crate::plan::{HintOrder, Plan, Planner, PresentedStep};
use crate::puzzle::Position;
use crate::step::Technique;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{HeldPlan, HintContext, Messages, Session, View};
use crate::tui::job::Job;
use crate::tui::keymap::Keymap;
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::page::on_one_line;
use crate::tui::screens::common::frame_viewer::FrameViewer;

/// With more frames left than this, the status line says how to skip to the end.
const LONG_PROOF: usize = 20;

/// Which plan is wanted.
pub(super) enum PlanRequest {
    /// The rest of the one that the player is following, or else a new one.
    Next(Option<HeldPlan>),
    /// One unlike those that the player has passed over.
    Other(Vec<Plan>),
    /// A step that the player has picked from the list of all steps.
    Chosen(Plan),
    /// A quick step in a puzzle with several solutions.
    Anyway,
}

/// How a plan came to be on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HintSource {
    /// As the way to the next digit.
    Planned,
    /// As the easiest step, wherever it leads.
    Easiest,
    /// The player has seen it in the list of steps, so it needs no nudge.
    Chosen,
}

pub(crate) struct PlanViewer {
    source: HintSource,
    /// The plan as first given, of which the player may have done some steps since.
    held: HeldPlan,
    /// The steps still to do.
    steps: Vec<PresentedStep>,
    /// The plans shown since this hint was opened, ending with this one.
    offered: Vec<Plan>,
    /// The player asked for a different plan, but there was none, so this is the first one again.
    is_repeat: bool,
    viewer: FrameViewer,
}

impl PlanRequest {
    pub fn start(self, hint_context: HintContext) -> Job<Option<PlanViewer>> {
        let position = hint_context.session.marked_position();
        let order = hint_context.settings.hints;
        hint_context.plan(move |planner| self.answer(planner, order, &position))
    }

    fn answer(
        self,
        mut planner: Planner,
        order: HintOrder,
        position: &Position,
    ) -> Option<PlanViewer> {
        let usual = match order {
            HintOrder::Planned => HintSource::Planned,
            HintOrder::EasiestFirst => HintSource::Easiest,
        };

        match self {
            Self::Next(held) => {
                if let Some(held) = held
                    && let Some(rest) = planner.resume(&held.plan, position)
                {
                    let mut viewer = PlanViewer::new(rest, usual, &mut planner)?;
                    // The steps keep their numbers, unless there are now more of them than the held plan had.
                    if held.length >= viewer.steps.len() {
                        viewer.held = held;
                    }
                    return Some(viewer);
                }
                PlanViewer::new(planner.promptly(position)?, usual, &mut planner)
            }
            Self::Other(passed) => {
                let other = planner.other(position, &passed);
                let is_repeat = other.is_none();
                let plan = other.or_else(|| passed.first().cloned())?;
                let mut viewer = PlanViewer::new(plan, usual, &mut planner)?;
                viewer.is_repeat = is_repeat;
                if !is_repeat {
                    viewer.offered.splice(..0, passed);
                }
                Some(viewer)
            }
            Self::Chosen(plan) => PlanViewer::new(plan, HintSource::Chosen, &mut planner),
            Self::Anyway => {
                let plan = planner.brief().next(position)?;
                PlanViewer::new(plan, HintSource::Easiest, &mut planner)
            }
        }
    }
}

impl PlanViewer {
    /// `None` if the plan has nothing to show.
    fn new(plan: Plan, source: HintSource, planner: &mut Planner) -> Option<Self> {
        let steps = planner.present(&plan);

        let mut chapters = Vec::new();
        for presented in &steps {
            if source != HintSource::Chosen {
                chapters.push(Chapter::nudging(presented));
            }
            chapters.push(Chapter::from(presented));
        }

        Some(Self {
            source,
            offered: vec![plan.clone()],
            held: HeldPlan {
                plan,
                length: steps.len(),
            },
            steps,
            is_repeat: false,
            viewer: FrameViewer::new(chapters)?,
        })
    }

    /// Counts the hint, and keeps its plan for the next one.
    pub fn deliver(&self, session: &mut Session, keymap: &Keymap, messages: &mut Messages) {
        if self.source == HintSource::Chosen {
            return;
        }

        if self.is_repeat {
            let key = keymap.label(Action::Steps);
            messages.say(tr!("plan-no-other", key));
        } else {
            let game = session.edit();
            game.count_hint();
            if let Some(technique) = hardest(&self.steps) {
                game.note_hint(technique);
            }
            if let Some(warning) = session.corner_warning() {
                messages.bad_news(tr!("plan-warning", warning));
            }
        }
        session.plan = (self.source == HintSource::Planned).then(|| self.held.clone());
    }

    pub(super) fn another(&self) -> PlanRequest {
        PlanRequest::Other(self.offered.clone())
    }

    /// The index in `steps` of the step on screen.
    fn place(&self) -> usize {
        match self.source {
            HintSource::Chosen => self.viewer.chapter_index(),
            _ => self.viewer.chapter_index() / 2,
        }
    }

    fn is_nudge(&self) -> bool {
        self.source != HintSource::Chosen && self.viewer.chapter_index().is_multiple_of(2)
    }

    /// "step 2 of 3", for a place in `steps`.
    fn progress(&self, place: usize) -> Text {
        let done = self.held.length - self.steps.len();

        tr!(
            "plan-progress",
            is_whole = self.held.plan.digit().is_some(),
            number = done + place + 1,
            count = self.held.length
        )
    }

    /// The player's corner marks stay on the grid. The cursor shows with a nudge, which invites them to type the digit.
    pub fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let mut board = self.viewer.board();
        if let Some(session) = view.session {
            let open = *self.viewer.chapter().position.candidates();
            board.corners = (open & session.game.corner_marks()).into();
            board.cursor = self.is_nudge().then_some(session.pane.cursor);
        }
        let panel = canvas.board(&board);
        let note = if self.is_nudge() {
            tr!("plan-nudge").into()
        } else {
            self.viewer.frame_place()
        };
        let rest = canvas.title(panel, &self.viewer.chapter().title, &note);
        self.viewer.draw_text(canvas, rest, view.shows_notation());
    }

    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = self.viewer.offers(Action::Hint);
        offers.push((Action::Confirm, tr!("key-apply")));
        let has_several = self.steps.len() > 1;
        offers.push(listed_if(
            has_several,
            Action::ApplyPlan,
            tr!("key-apply-all"),
        ));
        if self.source != HintSource::Chosen {
            offers.push((Action::OtherHint, tr!("key-other")));
        }
        offers.extend([
            (Action::Back, tr!("key-close")),
            (Action::Lesson, tr!("key-lesson")),
        ]);
        offers.and_unlisted(&[Action::Undo])
    }

    pub fn act(
        &mut self,
        action: Action,
        session: &mut Session,
        keymap: &Keymap,
        messages: &mut Messages,
    ) -> Nav {
        let count = match action {
            Action::Confirm => self.place() + 1,
            Action::ApplyPlan => self.steps.len(),
            Action::PageDown if self.viewer.frames_left() > 0 => {
                self.viewer.skip_to_conclusion();
                return Nav::Stay;
            }
            Action::Right if !self.viewer.has_more() => {
                let key = keymap.label(Action::Confirm);
                messages.say(tr!("plan-whole", key));
                return Nav::Stay;
            }
            _ => return self.viewer.act(action, messages),
        };

        self.apply(count, session);
        if let Some(summary) = self.summary(count, keymap) {
            messages.say(summary);
        }
        Nav::Back
    }

    /// Applies the first `count` steps as one move, which is recorded under the hardest one's technique.
    fn apply(&self, count: usize, session: &mut Session) {
        let (steps, later) = self.steps.split_at(count);
        let Some(technique) = hardest(steps) else {
            return;
        };
        let kind = MoveKind::Hint(technique.id.into());
        let effects: Vec<_> = steps.iter().map(PresentedStep::effect).collect();
        let notes = match session.game.mark_mode {
            MarkMode::Automatic => Candidates::NONE,
            MarkMode::Own => PresentedStep::notes_after(steps, later, session.game.marks().into()),
        };
        session.edit().apply_with_notes(kind, &effects, notes);

        // The cursor goes to the digit that was placed, or to the cage whose combinations were struck.
        if let Some(effect) = effects.last() {
            let struck = effect.struck.first().and_then(|way| way.cells.first());
            let cell = effect.place.map(|placed| placed.cell).or(struck);
            session.pane.cursor = cell.unwrap_or(session.pane.cursor);
        }
    }

    /// What the first `count` steps did, and how to get the next, on one line.
    fn summary(&self, count: usize, keymap: &Keymap) -> Option<Text> {
        let last = self.steps[..count].last()?;
        let what = if count == 1 {
            last.step.name()
        } else {
            tr!("count-steps", count)
        };

        let onward = if count < self.steps.len() {
            let key = keymap.label(Action::Hint);
            tr!("plan-onward", key, progress = self.progress(count))
        } else {
            Text::EMPTY
        };
        let mut effect = last.step.effect.clone();
        for earlier in &self.steps[..count] {
            effect.absorb(&earlier.step.effect);
        }
        let full = tr!(
            "labelled",
            label = what,
            value = last.story.wording.put(&effect)
        )
        .then(&onward);
        let removed = tr!("count-candidates", count = effect.remove.len());
        let short = match (effect.place, effect.remove.is_empty()) {
            (Some(placed), false) => tr!("plan-place-and-remove", placed, removed),
            (Some(placed), true) => tr!("effect-place", placed),
            (None, false) => tr!("plan-removed", removed),
            (None, true) => tr!("plan-applied"),
        };
        let short = tr!("labelled", label = what, value = short).then(onward);
        Some(on_one_line([full], short))
    }

    pub fn status(&self, keymap: &Keymap) -> Option<Text> {
        let mut sentences = Vec::new();
        if self.source == HintSource::Planned {
            sentences.push(match self.held.length {
                1 if self.held.plan.digit().is_some() => tr!("plan-one-step"),
                _ => tr!("plan-toward", progress = self.progress(self.place())).capitalized(),
            });
        }
        if self.viewer.frames_left() > LONG_PROOF {
            let key = keymap.label(Action::PageDown);
            sentences.push(tr!("plan-long", key));
        }
        self.viewer.status(Text::join(sentences, " "))
    }
}

/// The technique of the step with the highest rating.
fn hardest(steps: &[PresentedStep]) -> Option<&'static Technique> {
    let steps = steps.iter().map(|presented| &presented.step);
    Some(steps.max_by_key(|step| step.rating)?.technique)
}
