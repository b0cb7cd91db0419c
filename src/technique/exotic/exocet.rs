//! Junior Exocet: the two digits of two base cells must come again in two target cells of the same band.

use std::ops::ControlFlow;

use crate::grid::{Cells, Digit, House, Houses, Position, words};
use crate::step::{Effect, Fact, Pattern, Role, Story};
use crate::technique::fish::each_cover;
use crate::technique::{Analysis, Census, Flow, GO_ON, Sink};

pub(super) fn find(position: &Analysis, sink: &mut Sink) -> Flow {
    sink.spend(30_000)?;
    let small = position.get::<Census>().cells_up_to(4);
    for line in Houses::LINES {
        let across = Houses::LINES - line.kind().houses();
        let blocks = line.cells().houses() & Houses::BOXES;
        for block in blocks {
            for base in (small & line & block).subsets(2) {
                let digits = position.digits_in(base);
                if !matches!(digits.len(), 3 | 4) {
                    continue;
                }
                // A target is the one cell of its cross line, in the band, that could repeat a base digit.
                let open = (blocks.cells() - line - block)
                    .filter(|cell| position.options(cell).intersects(digits));
                let lone = across
                    .iter()
                    .filter_map(|cross| (open & cross).only())
                    .collect::<Cells>()
                    & position.empty();
                for targets in lone
                    .subsets(2)
                    .filter(|targets| !targets.common_houses().intersects(Houses::BOXES))
                {
                    let crosses = (((line.cells() & block) - base) | targets).houses() & across;
                    let exocet = Exocet {
                        line,
                        base,
                        targets,
                        crosses,
                        outside: crosses.cells() - blocks,
                    };
                    if digits
                        .iter()
                        .all(|digit| exocet.cover(position, digit).is_some())
                    {
                        let victims = position.among(targets, !digits)
                            | position.among(base, !position.digits_in(targets));
                        sink.offer(Effect::remove(victims), exocet)?;
                    }
                }
            }
        }
    }
    GO_ON
}

struct Exocet {
    /// The line of the base cells.
    line: House,
    base: Cells,
    targets: Cells,
    /// The lines across the band through the targets, and through the third cell beside the base.
    crosses: Houses,
    /// Their cells outside the band.
    outside: Cells,
}

impl Exocet {
    /// The fewest houses, if two are enough, that hold every place of `digit` outside the band, filled or not.
    fn cover(&self, position: &Position, digit: Digit) -> Option<Houses> {
        let places = self
            .outside
            .filter(|cell| position.options(cell).contains(digit));
        (1..=2).find_map(|most| {
            each_cover(
                Houses::ALL,
                places,
                most,
                Houses::NONE,
                &mut ControlFlow::Break,
            )
            .break_value()
        })
    }
}

impl Pattern for Exocet {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let mut facts: Vec<_> = self.base.iter().map(Fact::Cell).collect();
        for cross in self.crosses {
            let digits = position.digits_in(self.base) & position.digits_in(cross);
            facts.extend(digits.iter().map(|digit| Fact::House(cross, digit)));
        }
        facts
    }

    fn size(&self) -> usize {
        usize::from(!self.targets.common_houses().is_empty())
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            line,
            base,
            targets,
            crosses,
            outside,
        } = *self;
        let (digits, named) = (position.digits_in(base), Role::Base.cue(base));
        let band = (crosses.cells() - outside).houses() & line.kind().houses();
        story
            .nudge(format!("Whichever two digits go in {named} must appear again in two particular cells of {band}."))
            .paint(base, Role::Base);
        story
            .frame(format!("{named} hold two of {digits}. Call them the base."))
            .paint(base, Role::Base)
            .mark(position.among(base, digits), Role::Base);
        story
            .frame(format!(
                "{crosses} need each of those digits three times in all. Look first at {}.",
                Role::Evidence.cue(format_args!("their cells outside {band}"))
            ))
            .paint(outside, Role::Evidence);
        for digit in digits {
            let text = match self
                .cover(position, digit)
                .filter(|cover| !cover.is_empty())
            {
                Some(cover) => {
                    format!("There, {digit} can only be in {cover}, so it appears twice at most.")
                }
                None => format!("There, {digit} cannot appear at all."),
            };
            let frame = story.frame(text);
            frame.candidates.truncate(1);
            frame.mark(position.among(outside, digit), Role::Evidence);
        }
        let frame = story.frame(format!(
            "So each appears in {crosses} within {band} too. For a digit in the base, that cannot be in the base's {} or box, which leaves only {}.",
            line.kind().noun(1),
            Role::Focus.cue(words::or(targets))
        ));
        frame.candidates.truncate(1);
        frame
            .paint(targets, Role::Focus)
            .mark(position.among(targets, digits), Role::Focus);
        story.conclude(
            format!("That goes for both digits of the base, so {targets} hold the very same two."),
            effect,
        );
    }
}
