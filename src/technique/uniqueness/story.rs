//! The explanation of each type of unique rectangle or loop.

use super::deadly::{DeadlyPattern, RectangleType};
use crate::grid::{Cell, Cells, Digit, House, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Role, Story};
use crate::technique::phrases::can_only_be;
use crate::technique::wing::conclude_pincers;
use crate::text::{self, Text};

pub(super) fn explain(
    deadly: DeadlyPattern,
    kind: RectangleType,
    position: &Position,
    effect: &Effect,
    story: &mut Story,
) {
    deadly.introduce(position, story);
    let (digits, guardians) = (text::or(deadly.digits), deadly.guardians);
    story.gist(tr!("rectangle-gist", cells = deadly.cells, digits));
    let mut writer = RectangleStory {
        deadly,
        position,
        effect,
        story,
    };
    match kind {
        RectangleType::OneGuardian => {
            writer.guardians();
            story.conclude(tr!("so-cannot-be", cells = guardians, digits), effect);
        }
        RectangleType::OneExtra(extra) => {
            writer.guardians();
            conclude_pincers(story, position, guardians, extra, Vec::new(), effect);
        }
        RectangleType::Subset(house, partners) => writer.subset(house, partners),
        RectangleType::Locked(house, digit) => writer.locked(house, digit),
        RectangleType::Diagonal(lines, digit) => writer.diagonal(lines, digit),
        RectangleType::Hidden(corner, digit) => writer.hidden(corner, digit),
    }
}

struct RectangleStory<'a> {
    deadly: DeadlyPattern,
    position: &'a Position,
    effect: &'a Effect,
    story: &'a mut Story,
}

impl RectangleStory<'_> {
    fn subset(&mut self, house: House, partners: Cells) {
        self.guardians();
        let guardians = self.deadly.guardians;
        let extras = self.deadly.extras(self.position);
        let own = self.position.digits_in(partners);
        let all = own | extras;
        self.story
            .frame(tr!(
                "rectangle-subset",
                house,
                extras = text::or(extras),
                noun = house.kind().noun(),
                partners = Role::Base.cue(partners),
                own = text::or(own)
            ))
            .highlight(self.position.among(partners, all), Role::Base);
        let count = partners.len() + 1;
        let victims = self.effect.remove.cells();
        let losers = if victims.is_subset(self.position.cells(house)) {
            tr!("rectangle-other-cell", house)
        } else {
            tr!("rectangle-watcher", cells = guardians | partners)
        };
        let reason = tr!("rectangle-used-up", count, all).then(losers);
        self.story
            .conclude(reason, self.effect)
            .paint(victims, Role::Target);
    }

    fn locked(&mut self, house: House, digit: Digit) {
        let (digits, guardians) = (self.deadly.digits, self.deadly.guardians);
        self.confined(house.into(), digit, self.deadly.bare());
        let reason = tr!(
            "rectangle-locked",
            guardians,
            digit,
            other = digits - digit,
            contradiction = self.contradiction()
        );
        self.story.conclude(reason, self.effect);
    }

    fn diagonal(&mut self, lines: Houses, digit: Digit) {
        let (digits, guardians) = (self.deadly.digits, self.deadly.guardians);
        let bare = self.deadly.bare();
        let other = digits - digit;
        self.confined(lines, digit, bare);
        let Some((tried, opposite)) = guardians.pair() else {
            return;
        };
        let supposed = self.position.among(guardians, digit) | self.position.among(bare, other);
        self.story
            .frame(tr!(
                "rectangle-diagonal",
                tried,
                digit,
                bare,
                other,
                lines = lines & opposite.lines(),
                opposite
            ))
            .mark(supposed, Role::On);
        let reason = tr!(
            "rectangle-diagonal-reason",
            contradiction = self.contradiction(),
            opposite,
            digit
        );
        self.story.conclude(reason, self.effect);
    }

    fn hidden(&mut self, corner: Cell, digit: Digit) {
        let DeadlyPattern { cells, digits, .. } = self.deadly;
        let lines = corner.lines();
        let opposite = cells - self.position.cells(lines);
        let sides = (cells & self.position.cells(lines)) - corner;
        let other = digits - digit;
        self.confined(lines, digit, opposite);
        let supposed =
            self.position.among(opposite | corner, other) | self.position.among(sides, digit);
        self.story
            .frame(tr!(
                "rectangle-hidden",
                corner,
                other,
                digit,
                sides,
                opposite
            ))
            .mark(supposed, Role::On);
        let reason = tr!(
            "rectangle-hidden-reason",
            contradiction = self.contradiction()
        );
        self.story.conclude(reason, self.effect);
    }

    /// Says that a guardian must take one of its other candidates.
    fn guardians(&mut self) {
        let (digits, guardians) = (self.deadly.digits, self.deadly.guardians);
        let extras = self.deadly.extras(self.position);
        self.story
            .frame(tr!(
                "rectangle-guardians",
                bare = self.deadly.bare(),
                digits = text::or(digits),
                guardians = Role::Fin.cue(text::or(guardians)),
                extras = text::or(extras)
            ))
            .highlight(self.position.among(guardians, extras), Role::Fin);
    }

    /// Says that the `bare` cells have no other candidates, and that `houses` need `digit` in the pattern.
    fn confined(&mut self, houses: Houses, digit: Digit, bare: Cells) {
        let DeadlyPattern { cells, digits, .. } = self.deadly;
        let position = self.position;
        self.story.frame(can_only_be(bare, digits).into_sentence());
        let places = |house| {
            tr!(
                "turbot-arm",
                house = Role::Base.cue(house),
                digit,
                spots = text::or(position.spots_in(house, digit))
            )
        };
        self.story
            .frame(Text::join(houses.iter().map(places), "\n"))
            .paint(position.cells(houses) - cells, Role::Base)
            .mark(position.among(houses, digit), Role::Base);
    }

    /// The end of a sentence in which a supposition completes the pattern.
    fn contradiction(&self) -> Text {
        tr!(
            "rectangle-contradiction",
            count = self.deadly.cells.len(),
            digits = self.deadly.digits
        )
    }
}
