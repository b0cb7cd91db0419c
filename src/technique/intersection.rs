//! A digit whose spots in one house all lie in a second house leaves the rest of the second.

use super::{Analysis, Entry, Flow, GO_ON, Sink};
use crate::grid::{Cells, Digit, Digits, House, HouseKind, Houses, Position, words};
use crate::step::{Effect, Fact, Family, Pattern, Rating, Role, Story, notation};

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(
        Family::Intersection,
        "pointing",
        "Pointing",
        26,
        |position, sink| find(Houses::BOXES, position, sink),
    )
    .as_low_as(17),
    Entry::new(
        Family::Intersection,
        "claiming",
        "Claiming",
        28,
        |position, sink| find(Houses::LINES, position, sink),
    )
    .as_low_as(19),
];

fn find(bases: Houses, position: &Analysis, sink: &mut Sink) -> Flow {
    for digit in Digits::ALL {
        for base in bases {
            let spots = position.spots_in(base, digit);
            if !matches!(spots.len(), 2 | 3) {
                continue;
            }
            for cover in spots.common_houses() - base {
                let victims = position.spots_in(cover, digit) - spots;
                if victims.is_empty() {
                    continue;
                }
                // Sudoku Explainer looks for the uncovered single in houses of the base's kind only.
                let left = position.spots(digit) - victims;
                let direct = (victims.houses() & base.kind().houses())
                    .iter()
                    .any(|house| (left & house).len() == 1);
                sink.offer(
                    Effect::remove(position.among(victims, digit)),
                    Locked {
                        digit,
                        base,
                        cover,
                        spots,
                        direct,
                    },
                )?;
            }
        }
    }
    GO_ON
}

struct Locked {
    digit: Digit,
    base: House,
    cover: House,
    spots: Cells,
    /// It uncovers a hidden single at once.
    direct: bool,
}

impl Locked {
    fn points(&self) -> bool {
        self.base.kind() == HouseKind::Box
    }
}

impl Pattern for Locked {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::House(self.base, self.digit)]
    }

    fn rating(&self) -> Option<Rating> {
        self.direct
            .then_some(Rating(if self.points() { 17 } else { 19 }))
    }

    fn size(&self) -> usize {
        self.spots.len()
    }

    fn name(&self) -> Option<String> {
        let verb = if self.points() {
            "Pointing"
        } else {
            "Claiming"
        };
        Some(format!(
            "{verb} {}",
            if self.spots.len() == 2 {
                "Pair"
            } else {
                "Triple"
            }
        ))
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let base = notation::houses(self.base);
        let cover = notation::houses(self.cover);
        format!("{} {base}\\{cover}", self.digit)
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            digit,
            base,
            cover,
            spots,
            ..
        } = *self;
        let named = Role::Evidence.cue(base);
        let shape = if self.points() { "line" } else { "box" };
        story
            .nudge(format!(
                "In {named}, all the places left for one digit lie in a single {shape}."
            ))
            .paint(base, Role::Evidence);
        story
            .frame(format!("{named} still needs {}.", digit.with_article()))
            .paint(base, Role::Evidence);
        story
            .frame(format!(
                "That {digit} fits only in {}, {} in {cover}.",
                Role::Focus.cue(words::or(spots)),
                if spots.len() == 2 { "both" } else { "all" }
            ))
            .paint(spots, Role::Focus)
            .mark(position.among(spots, digit), Role::Focus);
        story
            .frame(format!(
                "Whichever cell has it, {cover} gets its {digit} there. So {} cannot have another.",
                Role::Target.cue(format_args!("the rest of {cover}"))
            ))
            .paint(cover.cells() - base, Role::Target);
        story.conclude("", effect);
    }
}

#[cfg(test)]
mod tests {
    use crate::technique::testing::step_of;

    const PUZZLE: &str =
        "6.....8..9..36.5..73..5.62.19.57..6...........8.146.92.7..2..84..1.34.....9.....6";

    #[test]
    fn the_notation_names_the_base_then_the_cover() {
        assert_eq!(
            step_of("pointing", PUZZLE).notation(),
            r"Pointing Pair: 5 b6\r5 => r5c123<>5"
        );
        assert_eq!(
            step_of("claiming", PUZZLE).notation(),
            r"Claiming Pair: 5 r6\b4 => r5c123<>5"
        );
    }
}
