//! Explains a fish by contradiction: if a victim held the digit, the base houses would have too few places left.

use super::pattern::{Fish, FishKind};
use super::phrases::{every_fin, places, plural, singular};
use crate::grid::{Candidate, Candidates, Cell, Cells, words};
use crate::puzzle::Position;
use crate::step::{Effect, Role, Story};

impl Fish {
    /// Supposes the digit in the victim `tried`, and goes on to the conclusion.
    pub(super) fn explain_by_trial(
        &self,
        position: &Position,
        tried: Cell,
        effect: &Effect,
        story: &mut Story,
    ) {
        if self.kind() == FishKind::Plain {
            self.explain_claim(position, effect.remove.cells(), story);
        }
        self.explain_trial(position, tried, story);
        self.conclude_trial(position, tried, effect, story);
    }

    /// Says what a fish of rows and columns rules out, ahead of the trial that shows it.
    fn explain_claim(&self, position: &Position, victims: Cells, story: &mut Story) {
        let (digit, cover, body) = (self.digit, self.cover, self.body);
        let count = words::number(cover.len());
        if self.fins.is_empty() {
            let corners = format!("these {} corners", words::number(body.len()));
            story
                .frame(format!(
                    "The {count} {digit}s go in {count} of {}. No two can \
                     share a {}, so they need all {count} {}.",
                    Role::Focus.tint(corners),
                    singular(cover),
                    plural(cover)
                ))
                .mark(position.among(body, digit), Role::Focus);
        } else {
            story
                .frame(format!(
                    "A plain {} would clear the other {digit}s from {cover}. This \
                     one clears only those that also see {}: {}.",
                    self.size_name(),
                    every_fin(self.fins),
                    Role::Target.cue(victims)
                ))
                .paint(victims, Role::Target);
        }
    }

    /// Puts the digit in `tried`, and counts the room that the base has left.
    fn explain_trial(&self, position: &Position, tried: Cell, story: &mut Story) {
        let Self { digit, base, .. } = *self;
        let lost = self.spots() & position.peers(tried);
        let left = self.spots() - lost;
        let named = Role::Target.cue(tried);
        let mut opening = format!("To see why, suppose {named} were {digit}.");
        if !lost.is_empty() {
            opening += &format!(" That rules out {}, which it sees.", Role::Off.cue(lost));
        }
        let starved = (base - position.houses_across(left)).first();
        let outcome = match starved {
            Some(house) => format!("{house} then has no place for its {digit}: a contradiction."),
            None => format!("These places are left.\n{}", places(position, base, left)),
        };
        story
            .frame(format!("{opening} {outcome}"))
            .paint(tried, Role::Target)
            .mark(Candidate::new(tried, digit), Role::On)
            .mark(position.among(lost, digit), Role::Off);
        if starved.is_none() {
            self.explain_shortage(position, tried, left, story);
        }
    }

    /// The spots `left` lie in too few cover houses. No fin is among them, so none serves two base houses.
    fn explain_shortage(&self, position: &Position, tried: Cell, left: Cells, story: &mut Story) {
        let Self { digit, base, .. } = *self;
        let room = self.cover & position.houses_across(left);
        let named = Role::Focus.cue(room);
        let needed = words::number(base.len());
        let ending = words::agree(room.len(), "", "s");
        let fitting = format!("{} {digit}{ending}", words::number(room.len()));
        let text = if self.kind() == FishKind::Plain {
            format!(
                "Those places all lie in {named}, with room for only {fitting}. \
                 But {base} need {needed}: a contradiction."
            )
        } else {
            format!(
                "No place is on two of those lists, so {needed} {digit}s are needed. But they \
                 all lie in {named}, with room for only {fitting}: a contradiction.\n{}",
                places(position, room, left)
            )
        };
        story
            .frame(text)
            .clear()
            .paint(position.cells(room), Role::Focus)
            .paint(tried, Role::Target)
            .mark(Candidate::new(tried, digit), Role::On)
            .mark(position.among(left, digit), Role::Focus);
    }

    /// Extends the argument to the other victims, and concludes on a picture of the whole fish.
    fn conclude_trial(&self, position: &Position, tried: Cell, effect: &Effect, story: &mut Story) {
        let (digit, cover, fins) = (self.digit, self.cover, self.fins);
        let others = effect.remove.cells() - tried;
        let mut reason = format!("So {tried} is not {digit}.");
        if !others.is_empty() {
            reason += &format!(
                " The same count fails for {others}: {} there would use up {}",
                digit.with_article(),
                Role::Focus.cue(words::or(cover & position.houses_across(others)))
            );
            if !fins.is_empty() {
                reason += &format!(", and rule out {}", Role::Fin.cue(every_fin(self.fins)));
            }
            reason.push('.');
        }
        story
            .conclude(reason, effect)
            .clear()
            .paint(position.cells(self.base), Role::Base)
            .paint_also(position.cells(cover), Role::Focus)
            .paint(fins, Role::Fin)
            .mark(Candidates::of(self.body, digit), Role::Focus)
            .mark(Candidates::of(fins, digit), Role::Fin)
            .mark(effect.remove, Role::Removed);
    }
}
