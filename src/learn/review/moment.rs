//! One move of a game, and what the review makes of it.

use crate::puzzle::Position;
use crate::step::{Effect, Step, Technique};

#[derive(Clone)]
pub(crate) enum MoveQuality {
    /// The steps that show it, of which the last makes the move.
    Sound(Vec<Step>),
    /// It follows from these steps, but the player's marks show no sign that they saw them.
    Leap(Vec<Step>),
    /// It is right, but no short reasoning showed it yet.
    Lucky,
    /// It is right, but effort ran out before its reason was found, or the reason may be an unread rule.
    Unjudged,
    /// With the steps that refute a wrong digit.
    Mistake(Vec<Step>),
    Hinted(&'static Technique),
    /// The program placed this many digits.
    Filled(usize),
    /// It was checked at the workbench.
    Proven,
}

#[derive(Clone)]
pub(crate) struct Moment {
    /// The move's index in the game.
    pub index: usize,
    /// The board before the move, less any earlier mistakes.
    pub position: Position,
    /// What the move placed or removed.
    pub effect: Effect,
    /// Since the moment before.
    pub seconds: u32,
    pub quality: MoveQuality,
    /// The easiest step available then.
    pub easiest_step: Option<Step>,
    /// At a mistake or a guess, the hardest technique that the next digit needed.
    pub obstacle: Option<&'static Technique>,
}

impl Moment {
    /// The steps that justify the move, or that refute it.
    pub fn reasons(&self) -> &[Step] {
        match &self.quality {
            MoveQuality::Sound(steps) | MoveQuality::Leap(steps) | MoveQuality::Mistake(steps) => {
                steps
            }
            _ => &[],
        }
    }
}
