//! Frames to read on one position: usually one step.

use crate::grid::{Candidates, Digits, Marks};
use crate::plan::PresentedStep;
use crate::puzzle::Position;
use crate::step::{Family, Frame, Step, Story, Technique};
use crate::text::Text;

#[derive(Clone)]
pub(crate) struct Chapter {
    pub title: Text,
    pub position: Position,
    pub frames: Vec<Frame>,
    /// All the frames of a proof of which `frames` has only an outline.
    pub unfolded: Vec<Frame>,
    pub marks: Marks,
    pub technique: Option<&'static Technique>,
    /// What the last frame of a step adds.
    pub epilogue: Option<Epilogue>,
}

#[derive(Clone)]
pub(crate) struct Epilogue {
    /// What the step opens up.
    pub opens: Option<Text>,
    /// The step as the forums write it, without its name.
    pub shorthand: String,
}

/// One case of a proof by cases.
pub(crate) struct CaseEnd<'a> {
    pub name: &'a str,
    /// The index of its last frame, which pictures the whole case.
    pub last_frame: usize,
}

impl From<&Step> for Chapter {
    fn from(step: &Step) -> Self {
        let Story {
            frames, unfolded, ..
        } = step.story();
        Self {
            unfolded,
            ..Self::with_frames(step, frames)
        }
    }
}

impl From<&PresentedStep> for Chapter {
    fn from(presented: &PresentedStep) -> Self {
        let epilogue = Epilogue {
            opens: presented.opens.clone(),
            shorthand: presented.shorthand(),
        };
        Self {
            marks: presented.marks.into(),
            epilogue: Some(epilogue),
            unfolded: presented.story.unfolded.clone(),
            ..Self::with_frames(&presented.step, presented.story.frames.clone())
        }
    }
}

impl Chapter {
    /// With every candidate on show.
    pub fn new(title: Text, position: Position, frames: Vec<Frame>) -> Self {
        Self {
            title,
            marks: (*position.candidates()).into(),
            position,
            frames,
            unfolded: Vec::new(),
            technique: None,
            epilogue: None,
        }
    }

    pub fn with_frames(step: &Step, frames: Vec<Frame>) -> Self {
        let chapter = Self {
            technique: Some(step.technique),
            ..Self::new(step.title(), Position::clone(&step.position), frames)
        };
        chapter.showing_marks(!is_read_off_digits(step))
    }

    /// Only the nudge of a step. If that points to just a few cells, their candidates are shown, even to a player
    /// without notes.
    pub fn nudging(presented: &PresentedStep) -> Self {
        let place = presented.story.nudge.pictured_cells();
        let mut marks = presented.own_marks;
        if place.len() < presented.step.position.size().side()
            && !presented.step.technique.is_routine
        {
            marks |= presented.marks & Candidates::of(place, Digits::ALL);
        }
        Self {
            title: presented.step.name(),
            marks: marks.into(),
            ..Self::with_frames(&presented.step, vec![presented.story.nudge.clone()])
        }
    }

    /// The cases of its proof, in order.
    pub fn cases(&self) -> Vec<CaseEnd<'_>> {
        let mut cases = Vec::new();
        for (last_frame, frame) in self.frames.iter().enumerate() {
            let next = self.frames.get(last_frame + 1);
            if let Some(name) = &frame.case
                && next.is_none_or(|next| next.case != frame.case)
            {
                cases.push(CaseEnd { name, last_frame });
            }
        }
        cases
    }

    fn showing_marks(mut self, are_shown: bool) -> Self {
        if !are_shown {
            self.marks = Marks::default();
        }
        self
    }
}

/// Is the step found from the placed digits alone, as a single in a classic is? Marks would only clutter such a step.
pub(crate) fn is_read_off_digits(step: &Step) -> bool {
    step.technique.family == Family::Single
        && step.position.cages().is_empty()
        && step.position.rules().propagators().is_empty()
}
