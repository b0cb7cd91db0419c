//! Explains a fish by contradiction: if a victim held the digit, the base houses would have too few places left.

use super::pattern::{Fish, FishKind};
use super::phrases::{every_fin, places, plural, singular};
use crate::grid::{Candidate, Candidates, Cell, Cells};
use crate::puzzle::Position;
use crate::step::{Effect, Role, Story};
use crate::text;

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
        let count = cover.len();
        if self.fins.is_empty() {
            story
                .frame(tr!(
                    "fish-claim",
                    count,
                    digit,
                    corners = body.len(),
                    noun = singular(cover),
                    nouns = plural(cover)
                ))
                .mark(position.among(body, digit), Role::Focus);
        } else {
            story
                .frame(tr!(
                    "fish-finned-claim",
                    fish = self.size_name(),
                    digit,
                    cover,
                    fins = every_fin(self.fins),
                    victims = Role::Target.cue(victims)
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
        let mut opening = tr!("fish-trial", tried = named, digit);
        if !lost.is_empty() {
            opening = opening.then(tr!("fish-trial-rules-out", lost = Role::Off.cue(lost)));
        }
        let starved = (base - position.houses_across(left)).first();
        let outcome = match starved {
            Some(house) => tr!("fish-starved", house, digit),
            None => tr!("fish-places-left", places = places(position, base, left)),
        };
        story
            .frame(opening.then(outcome))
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
        let needed = base.len();
        let fitting = room.len();
        let text = if self.kind() == FishKind::Plain {
            tr!("fish-shortage", room = named, fitting, digit, base, needed)
        } else {
            tr!(
                "fish-mixed-shortage",
                needed,
                digit,
                room = named,
                fitting,
                places = places(position, room, left)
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
        let mut reason = tr!("blocked-way-not", cell = tried, digit);
        if !others.is_empty() {
            let houses = Role::Focus.cue(text::or(cover & position.houses_across(others)));
            let named = Role::Fin.cue(every_fin(fins));
            reason = reason.then(tr!(
                "fish-others",
                others,
                digit,
                houses,
                has_fins = !fins.is_empty(),
                fins = named
            ));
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
