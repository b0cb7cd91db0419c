//! How well and how fast a skill is known, and so when it is next worth practicing.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::topic::Topic;
use crate::format::ron::{AsText, TextForm};
use crate::step::Family;
use crate::text::Text;

/// The days until the next practice, at each level of mastery.
const INTERVALS: [i16; 6] = [1, 1, 3, 7, 16, 35];

/// An answer that is right but slow raises mastery no higher than this.
const HIGHEST_WHEN_SLOW: u8 = 2;
const LOST_BY_A_MISS: u8 = 2;
const OWED_FOR_A_MISS: u8 = 2;
const MOST_OWED: u8 = 5;

/// The seconds that a quick answer may take: for each tenth of a technique's rating, for a flash card, and for a
/// single under a variant's rule.
const CLASSIC_PACE: u32 = 2;
const KILLER_PACE: u32 = 4;
const CARD_SECONDS: u32 = 12;
const RULE_SECONDS: u32 = 30;

/// How a round of a drill went at the first try, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DrillOutcome {
    Right,
    /// Right after a clue, or passed over.
    Helped,
    Missed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DrillRecord {
    pub right: u16,
    pub missed: u16,
    /// Right answers still needed to make up for misses. A mixed drill favors the skills that owe the most.
    pub owed: u8,
    /// From 0 to [`Self::MASTERED`].
    pub mastery: u8,
    /// A running average of the time that a right answer takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<AsText<Date>>,
}

impl TextForm for Date {
    fn example() -> Text {
        tr!("field-date")
    }

    fn written(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

/// The seconds within which an answer counts as quick.
pub(super) fn target_seconds(skill: Topic) -> u32 {
    let pace = |family| match family {
        Family::Killer | Family::Variant => KILLER_PACE,
        _ => CLASSIC_PACE,
    };
    match skill {
        Topic::Technique(technique) => pace(technique.family) * u32::from(technique.rating.0),
        Topic::SumsByHeart => CARD_SECONDS,
        _ => RULE_SECONDS,
    }
}

impl DrillRecord {
    pub const MASTERED: u8 = INTERVALS.len() as u8 - 1;

    pub fn add(&mut self, skill: Topic, outcome: DrillOutcome, seconds: u32, today: Date) {
        match outcome {
            DrillOutcome::Right => self.add_right(seconds, target_seconds(skill), today),
            DrillOutcome::Helped => self.schedule(today, 1),
            DrillOutcome::Missed => {
                self.missed = self.missed.saturating_add(1);
                self.owed = MOST_OWED.min(self.owed.saturating_add(OWED_FOR_A_MISS));
                self.mastery = self.mastery.saturating_sub(LOST_BY_A_MISS);
                self.schedule(today, 1);
            }
        }
    }

    fn add_right(&mut self, seconds: u32, target_seconds: u32, today: Date) {
        self.right = self.right.saturating_add(1);
        self.owed = self.owed.saturating_sub(1);
        self.seconds = Some(self.seconds.unwrap_or(seconds).midpoint(seconds));
        // Only remembering after a wait shows mastery, so ten answers in one day count as one.
        if !self.is_due(today) && self.mastery > 0 {
            return;
        }
        let is_quick = seconds <= target_seconds;
        if is_quick || self.mastery < HIGHEST_WHEN_SLOW {
            self.mastery = self.mastery.saturating_add(1);
        }
        self.mastery = self.mastery.min(Self::MASTERED);
        let days = INTERVALS[usize::from(self.mastery)];
        self.schedule(today, if is_quick { days } else { (days / 2).max(1) });
    }

    fn schedule(&mut self, today: Date, days: i16) {
        self.due = Some(AsText(today.saturating_add(days.days())));
    }

    pub fn is_due(self, today: Date) -> bool {
        self.due.is_none_or(|due| due.0 <= today)
    }

    pub fn rounds(self) -> u64 {
        u64::from(self.right) + u64::from(self.missed)
    }

    /// For a version 1 record, which has no mastery: one level for every three more right answers than misses, up to
    /// the highest level that slow answers reach.
    pub(super) fn estimate_mastery(&mut self) {
        let lead = self.right.saturating_sub(self.missed).div_ceil(3);
        self.mastery = lead.min(HIGHEST_WHEN_SLOW.into()) as u8;
    }
}
