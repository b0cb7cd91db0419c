//! The explanation of an exocet: a count for each digit outside the band, then what that leaves inside it.

use super::pattern::Exocet;
use crate::grid::{Digit, Houses, words};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Role, Story, notation};
use crate::technique::phrases::can_only_be;

impl Exocet {
    /// Shows that the cross lines cannot get all three of their `digit`s outside the band.
    fn explain_outside(&self, position: &Position, digit: Digit, story: &mut Story) {
        let places = self.outer_places(position, digit);
        let cover = self.cover(position, digit).unwrap_or(Houses::NONE);
        let describe = |cell| match position.value(cell) {
            Some(_) => format!("{cell} (already {digit})"),
            None => cell.to_string(),
        };
        let list = |house| {
            let cells = places & position.cells(house);
            format!("{house}: {}.", words::or(cells.iter().map(describe)))
        };
        let needed = digit.with_article();
        let text = if places.is_empty() {
            format!("Those outer cells have no place for {needed}.")
        } else {
            format!(
                "In those outer cells, the {} all lie in {cover}, with room for only {}.\n{}",
                Role::Fin.cue(format_args!("places for {needed}")),
                words::number(cover.len()),
                words::join(cover.iter().map(list), "\n")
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
            .frame(format!(
                "Three are needed, and at most two fit outside. So \
                 each of {digits} is in one of {}.",
                Role::Second.cue(format_args!("the nine cells where {crosses} cross {band}"))
            ))
            .clear()
            .paint(base, Role::Base)
            .paint(inside, Role::Second)
            .mark(position.among(base, digits), Role::Base);
        let seen = inside & position.cells(position.common_houses(base));
        story
            .frame(format!(
                "Take either digit that ends up in the base. It cannot be \
                 in {}, which share {} with the base.",
                Role::Off.cue(words::or(seen)),
                words::or(position.common_houses(base))
            ))
            .paint(seen, Role::Off);
        let companions = inside - seen - targets;
        let describe = |cell| match position.value(cell) {
            Some(value) => format!("{cell} is already {value}."),
            None => can_only_be(cell, position.digits(cell)) + ".",
        };
        story
            .frame(format!(
                "Nor can it be in {}.\n{}",
                Role::Fin.cue(words::or(companions)),
                words::join(companions.iter().map(describe), "\n")
            ))
            .paint(companions, Role::Fin);
        story
            .frame(format!(
                "That leaves {}. The base has two different digits, and each needs a \
                 target, so the targets hold the very same two.",
                Role::Focus.cue(format_args!("the targets, {targets}"))
            ))
            .paint(targets, Role::Focus)
            .mark(position.among(targets, digits), Role::Focus);
    }

    /// Says what the base and the targets leave of each other.
    fn conclude(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { base, targets, .. } = *self;
        let digits = position.digits_in(base);
        let mut reasons = Vec::new();
        if effect.remove.cells().intersects(targets) {
            reasons.push(can_only_be("A target", digits) + ", like the base.");
        }
        let unmatched = digits - position.digits_in(targets);
        if !unmatched.is_empty() {
            reasons.push(format!(
                "Neither target can be {}, so the base cannot.",
                words::or(unmatched)
            ));
        }
        let frame = story.conclude(reasons.join(" "), effect);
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
            words::join(self.targets, ",")
        )
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (base, targets, crosses) = (self.base, self.targets, self.crosses);
        let digits = position.digits_in(base);
        let named = Role::Base.cue(base);
        let band = self.band(position);
        story
            .nudge(format!(
                "Whichever two digits go in {named} must appear again \
                 in two particular cells of {band}."
            ))
            .paint(base, Role::Base);
        story
            .open(format!(
                "{named} hold two of {digits}. Call them the base.\nThe idea: the \
                 same two digits must come again in {}, the targets.",
                Role::Focus.cue(targets)
            ))
            .paint(targets, Role::Focus)
            .mark(position.among(base, digits), Role::Base);
        story
            .frame(format!(
                "{crosses} run through the targets and past the base. Together they \
                 need three of every digit. Count how many fit in {}.",
                Role::Second.cue(format_args!("their cells outside {band}"))
            ))
            .paint(self.outside, Role::Second);
        for digit in digits {
            self.explain_outside(position, digit, story);
        }
        self.explain_inside(position, story);
        story.gist(format!("{targets} hold the same two digits as {base}."));
        self.conclude(position, effect, story);
    }
}
