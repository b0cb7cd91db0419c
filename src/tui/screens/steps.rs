//! Every step available now, grouped by technique, with a preview on the grid.

use crate::grid::{Position, words};
use crate::learn::lesson::Topic;
use crate::step::{Family, Frame, Step, Technique};
use crate::technique::catalog;
use crate::tui::action::Action;
use crate::tui::board::Board;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Status, Tone};
use crate::tui::job::Job;
use crate::tui::page::clip;
use crate::tui::screen::{Nav, Offer, Route, Screen, Target, unlisted};
use crate::tui::widgets::Choice;

pub(super) struct Steps {
    position: Position,
    /// One technique at a time, so that the easy steps show while the hard ones are still sought.
    job: Job<Vec<Step>>,
    left: Vec<&'static Technique>,
    steps: Vec<Step>,
    choice: Choice,
    /// The last frame of the step with this index.
    preview: Option<(usize, Frame)>,
}

impl Steps {
    pub fn new(cx: &mut Context) -> Option<Self> {
        let position = cx
            .sound_position()
            .filter(|position| !position.is_solved())?;
        cx.play(|game| game.count_hint());
        let mut left: Vec<_> = catalog().collect();
        left.sort_by_key(|technique| (technique.family == Family::Forcing, technique.rating));
        left.reverse();
        Some(Self {
            position,
            job: Job::default(),
            left,
            steps: Vec::new(),
            choice: Choice::default(),
            preview: None,
        })
    }
}

/// "r1c2 = 5", or "-1 r1c9"
fn label(step: &Step) -> String {
    let effect = &step.effect;
    match effect.place {
        Some(placed) => format!("{} = {}", placed.cell, placed.digit),
        None if !effect.remove.is_empty() => {
            let cells = effect.remove.cells();
            let place = if cells.len() > 1 {
                words::count(cells.len(), "cell")
            } else {
                cells.to_string()
            };
            format!("-{} {place}", effect.remove.digits().compact())
        }
        None => effect.to_string(),
    }
}

impl Screen for Steps {
    fn draw(&mut self, _: &Context, canvas: &mut Canvas) {
        let index = self.choice.index;
        if self
            .preview
            .as_ref()
            .is_none_or(|(shown, _)| *shown != index)
        {
            self.preview = self
                .steps
                .get(index)
                .and_then(|step| Some((index, step.story().frames.pop()?)));
        }
        let panel = canvas.board(&Board {
            frame: self.preview.as_ref().map(|(_, frame)| frame),
            ..Board::of(&self.position)
        });
        let mut head = canvas.page(panel);
        head.title(
            "All steps",
            &if self.is_working() {
                canvas.working("")
            } else {
                self.steps.len().to_string()
            },
        )
        .gap();
        let list = canvas.head(panel, head);
        let mut page = canvas.page(list);
        for (n, step) in self.steps.iter().enumerate() {
            if n == 0 || self.steps[n - 1].technique != step.technique {
                page.gap().faint(step.technique.name);
            }
            page.item(
                n,
                n == self.choice.index,
                &label(step),
                &step.rating.to_string(),
            );
        }
        if self.steps.is_empty() && !self.is_working() {
            page.say("Search found no step.");
        }
        canvas.show(list, page, &mut self.choice.scroll);
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        Choice::offers("explain")
            .into_iter()
            .chain([(Action::Lesson, "lesson")])
            .chain(unlisted(&[Action::Steps]))
            .collect()
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Nav {
        self.choice.act(action, self.steps.len());
        match (action, self.steps.get(self.choice.index)) {
            (Action::Back | Action::Steps, _) => Nav::Back,
            (Action::Confirm, Some(step)) => Nav::Go(Route::Step(Box::new(step.clone()))),
            (Action::Lesson, Some(step)) => {
                Nav::Go(Route::Lesson(Topic::Technique(step.technique)))
            }
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, target: Target, _: bool, _: &mut Context) -> Nav {
        self.choice.point(target, self.steps.len())
    }

    fn poll(&mut self, cx: &mut Context) -> Nav {
        // Once a step has been applied, the list is out of date.
        let now = cx
            .session
            .as_ref()
            .map(|session| session.position().progress());
        if now != Some(self.position.progress()) {
            return Nav::Back;
        }
        // A pattern goes by the name of the easiest technique that shows it.
        let found = self.job.take().unwrap_or_default();
        let new: Vec<_> = found
            .into_iter()
            .filter(|step| self.steps.iter().all(|known| known.effect != step.effect))
            .collect();
        self.steps.extend(new);
        let is_wanted =
            |technique: &&Technique| technique.family != Family::Forcing || self.steps.is_empty();
        if !self.job.is_running()
            && let Some(technique) = self.left.pop()
        {
            if is_wanted(&technique) {
                let position = self.position.clone();
                self.job = cx.search(move |mut search| search.all_of(technique, &position));
            } else {
                self.left.clear();
            }
        }
        Nav::Stay
    }

    fn status(&self, _: &Context) -> Option<Status> {
        let step = self.steps.get(self.choice.index)?;
        Some((
            Tone::Plain,
            clip(&format!("{}: {}.", step.name(), step.effect), 76),
        ))
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }
}
