//! The explanation of an exocet: a count for each digit outside the band, then what that leaves inside it.

use super::pattern::Exocet;
use crate::grid::House;
use crate::grid::{Digit, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Role, Story, notation};
use crate::technique::phrases::can_only_be;
use crate::text::{self, Text, ToText};

impl Exocet {
    /// Shows that the cross lines cannot get all three of their `digit`s outside the band.
    fn explain_outside(&self, position: &Position, digit: Digit, story: &mut Story) {
        let places = self.outer_places(position, digit);
        let cover = self.cover(position, digit).unwrap_or(Houses::NONE);
        let describe = |cell| match position.value(cell) {
            Some(_) => tr!("exocet-placed", cell, digit),
            None => cell.to_text(),
        };
        let list = |house: House| {
            let cells = places & position.cells(house);
            tr!(
                "labelled",
                label = house.to_text().without_article(),
                value = text::or(cells.iter().map(describe))
            )
        };
        let needed = digit.with_article();
        let text = if places.is_empty() {
            tr!("exocet-no-places", needed)
        } else {
            tr!(
                "exocet-places",
                needed,
                cover,
                count = cover.len(),
                list = Text::join(cover.iter().map(list), "\n")
            )
        };
        story
            .frame(text)
            .clear()
            .paint(self.base, Role::Base)
            .paint(self.outside, Role::Second)
            .paint(places, Role::Fin)
            .mark(position.among(places, digit), Role::Fin);
    }

    /// Shows that within the band, only the targets can repeat a digit of the base.
    fn explain_inside(&self, position: &Position, story: &mut Story) {
        let (base, targets, crosses) = (self.base, self.targets, self.crosses);
        let digits = position.digits_in(base);
        let inside = self.inside(position);
        let band = self.band(position);
        story
            .frame(tr!("exocet-inside", digits, crosses, band))
            .clear()
            .paint(base, Role::Base)
            .paint(inside, Role::Second)
            .mark(position.among(base, digits), Role::Base);
        let seen = inside & position.cells(position.common_houses(base));
        story
            .frame(tr!(
                "exocet-seen",
                seen = Role::Off.cue(text::or(seen)),
                houses = text::or(position.common_houses(base))
            ))
            .paint(seen, Role::Off);
        let companions = inside - seen - targets;
        let describe = |cell| match position.value(cell) {
            Some(value) => tr!("exocet-already", cell, value),
            None => can_only_be(cell, position.digits(cell)).into_sentence(),
        };
        story
            .frame(tr!(
                "exocet-companions",
                cells = Role::Fin.cue(text::or(companions)),
                list = Text::join(companions.iter().map(describe), "\n")
            ))
            .paint(companions, Role::Fin);
        story
            .frame(tr!("exocet-targets", targets))
            .paint(targets, Role::Focus)
            .mark(position.among(targets, digits), Role::Focus);
    }

    /// Says what the base and the targets leave of each other.
    fn conclude(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { base, targets, .. } = *self;
        let digits = position.digits_in(base);
        let mut reasons = Vec::new();
        if effect.remove.cells().intersects(targets) {
            reasons.push(tr!("exocet-target-digits", digits = text::or(digits)));
        }
        let unmatched = digits - position.digits_in(targets);
        if !unmatched.is_empty() {
            reasons.push(tr!("exocet-unmatched", digits = text::or(unmatched)));
        }
        let frame = story.conclude(Text::join(reasons, " "), effect);
        frame.cells.clear();
        frame
            .paint(position.cells(self.crosses), Role::Second)
            .paint(base, Role::Base)
            .paint(targets, Role::Focus);
    }
}

impl Pattern for Exocet {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let mut facts = Fact::of_cells(self.base);
        for cross in self.crosses {
            let digits = position.digits_in(self.base) & position.digits_in(cross);
            facts.extend(digits.iter().map(|digit| Fact::House(cross, digit)));
        }
        facts
    }

    /// A pattern whose targets share a line counts as larger, so that one whose targets do not is preferred.
    fn size(&self) -> usize {
        usize::from(self.targets.lines().len() < 4)
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        format!(
            "({})JE2:{},{}",
            position.digits_in(self.base).compact(),
            notation::cells(self.base),
            text::join(self.targets, ",")
        )
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (base, targets, crosses) = (self.base, self.targets, self.crosses);
        let digits = position.digits_in(base);
        let named = Role::Base.cue(base);
        let band = self.band(position);
        story
            .nudge(tr!("exocet-nudge", base = named, band))
            .paint(base, Role::Base);
        story
            .open(tr!(
                "exocet-idea",
                base = named,
                digits,
                targets = Role::Focus.cue(targets)
            ))
            .paint(targets, Role::Focus)
            .mark(position.among(base, digits), Role::Base);
        story
            .frame(tr!("exocet-crosses", crosses, band))
            .paint(self.outside, Role::Second);
        for digit in digits {
            self.explain_outside(position, digit, story);
        }
        self.explain_inside(position, story);
        story.gist(tr!("exocet-gist", targets, base));
        self.conclude(position, effect, story);
    }
}
