//! The explanation of each type of unique rectangle or loop.

use super::deadly::{DeadlyPattern, RectangleType};
use crate::grid::{Cell, Cells, Digit, House, Houses, words};
use crate::puzzle::Position;
use crate::step::{Effect, Role, Story};
use crate::technique::wing::conclude_pincers;

pub(super) fn explain(
    deadly: DeadlyPattern,
    kind: RectangleType,
    position: &Position,
    effect: &Effect,
    story: &mut Story,
) {
    deadly.introduce(position, story);
    let (digits, guardians) = (words::or(deadly.digits), deadly.guardians);
    story.gist(format!("{} cannot all be {digits}.", deadly.cells));
    let mut writer = RectangleStory {
        deadly,
        position,
        effect,
        story,
    };
    match kind {
        RectangleType::OneGuardian => {
            writer.guardians();
            story.conclude(format!("So {guardians} cannot be {digits}."), effect);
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
            .frame(format!(
                "That is one cell of {house} that must be {}. In the same {}, {} can only be {}.",
                words::or(extras),
                house.kind().noun(1),
                Role::Base.cue(partners),
                words::or(own)
            ))
            .highlight(self.position.among(partners, all), Role::Base);
        let count = words::number(partners.len() + 1);
        let victims = self.effect.remove.cells();
        let losers = if victims.is_subset(self.position.cells(house)) {
            format!("other cell of {house}")
        } else {
            format!("cell that sees all of {}", guardians | partners)
        };
        let reason = format!(
            "That makes {count} cells for the {count} digits {all}, which \
             uses them all up. No {losers} can have one."
        );
        self.story
            .conclude(reason, self.effect)
            .paint(victims, Role::Target);
    }

    fn locked(&mut self, house: House, digit: Digit) {
        let (digits, guardians) = (self.deadly.digits, self.deadly.guardians);
        self.confined(house.into(), digit, self.deadly.bare());
        let reason = format!(
            "So one of {guardians} is {digit}. If the other were {}, {}",
            digits - digit,
            self.contradiction()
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
            .frame(format!(
                "If {tried} were {digit}, then {bare} would both be {other}, \
                 and {} would need its {digit} in {opposite}.",
                lines & opposite.lines()
            ))
            .mark(supposed, Role::On);
        let reason = format!(
            "Then {} The same happens if {opposite} is {digit}.",
            self.contradiction()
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
            .frame(format!(
                "If {corner} were {other}, those {digit}s would go in {sides}. \
                 {opposite} sees both, so it would be {other}."
            ))
            .mark(supposed, Role::On);
        let reason = format!("Then {}", self.contradiction());
        self.story.conclude(reason, self.effect);
    }

    /// Says that a guardian must take one of its other candidates.
    fn guardians(&mut self) {
        let (digits, guardians) = (self.deadly.digits, self.deadly.guardians);
        let extras = self.deadly.extras(self.position);
        self.story
            .frame(format!(
                "{} can only be {}. It is up to {} to hold another digit, which can only be {}.",
                self.deadly.bare(),
                words::or(digits),
                Role::Fin.cue(words::or(guardians)),
                words::or(extras)
            ))
            .highlight(self.position.among(guardians, extras), Role::Fin);
    }

    /// Says that the `bare` cells have no other candidates, and that `houses` need `digit` in the pattern.
    fn confined(&mut self, houses: Houses, digit: Digit, bare: Cells) {
        let DeadlyPattern { cells, digits, .. } = self.deadly;
        let position = self.position;
        self.story
            .frame(format!("{bare} can only be {}.", words::or(digits)));
        let places = |house| {
            format!(
                "{} can have its {digit} only in {}.",
                Role::Base.cue(house),
                words::or(position.spots_in(house, digit))
            )
        };
        self.story
            .frame(words::join(houses.iter().map(places), "\n"))
            .paint(position.cells(houses) - cells, Role::Base)
            .mark(position.among(houses, digit), Role::Base);
    }

    /// The end of a sentence in which a supposition completes the pattern.
    fn contradiction(&self) -> String {
        format!(
            "all {} cells would hold only {}: a contradiction.",
            words::number(self.deadly.cells.len()),
            self.deadly.digits
        )
    }
}
