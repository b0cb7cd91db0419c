//! What stopped the player: the techniques that they took hints for, guessed past, or were long in finding.

use std::cmp::Reverse;

use super::moment::{Moment, MoveQuality};
use crate::step::Technique;

/// The points for a hint or a miss. Two seconds of thinking count for one point.
const POINTS: u32 = 60;

/// Thinking for up to this many seconds counts for nothing.
const USUAL_PAUSE: u32 = 20;

/// A missed single is more often an oversight than a gap in skill, so its points are divided by this.
const ROUTINE_DISCOUNT: u32 = 3;
const LEAST_POINTS: u32 = 20;
const MOST_NAMED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weakness {
    pub technique: &'static Technique,
    pub hints: usize,
    /// Mistakes and guesses made where this technique was needed for the next digit.
    pub misses: usize,
    /// Time spent in long pauses where this technique was the way forward.
    pub seconds: u32,
}

impl Weakness {
    pub(super) fn thinking(technique: &'static Technique, seconds: u32) -> Self {
        let seconds = if seconds > USUAL_PAUSE { seconds } else { 0 };
        Self {
            technique,
            hints: 0,
            misses: 0,
            seconds,
        }
    }

    fn at(moment: &Moment) -> Option<Self> {
        let of = |technique| Self::thinking(technique, moment.seconds);
        match &moment.quality {
            MoveQuality::Hinted(technique) => Some(Self {
                hints: 1,
                ..of(technique)
            }),
            MoveQuality::Mistake(_) | MoveQuality::Lucky => Some(Self {
                misses: 1,
                ..of(moment.obstacle?)
            }),
            MoveQuality::Sound(steps) | MoveQuality::Leap(steps) => {
                Some(of(steps.iter().max_by_key(|step| step.rating)?.technique))
            }
            MoveQuality::Filled(_) | MoveQuality::Proven | MoveQuality::Unjudged => None,
        }
    }

    fn points(&self) -> u32 {
        let points = (POINTS * (self.hints + self.misses) as u32).saturating_add(self.seconds / 2);
        if self.technique.is_routine {
            points / ROUTINE_DISCOUNT
        } else {
            points
        }
    }
}

pub(super) fn weaknesses(moments: &[Moment], final_pause: Option<Weakness>) -> Vec<Weakness> {
    let mut totals: Vec<Weakness> = Vec::new();
    for found in moments.iter().filter_map(Weakness::at).chain(final_pause) {
        let is_same = |total: &&mut Weakness| total.technique == found.technique;
        match totals.iter_mut().find(is_same) {
            Some(total) => {
                total.hints += found.hints;
                total.misses += found.misses;
                total.seconds = total.seconds.saturating_add(found.seconds);
            }
            None => totals.push(found),
        }
    }
    totals.retain(|total| total.points() >= LEAST_POINTS);
    totals.sort_by_key(|total| Reverse(total.points()));
    totals.truncate(MOST_NAMED);
    totals
}
