//! WXYZ-Wing. Four cells have four digits between them. If three of the digits cannot repeat in those cells, the
//! fourth, the *free* digit, has to be used.

use super::pincers::{conclude_pincers, explain_last_case};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::rules::Unit;
use crate::step::{Effect, Fact, Link, Pattern, Role, Story, notation};
use crate::technique::chain::ruled_out_by;
use crate::technique::phrases::can_only_be;
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink, each_fitting_subset};
use crate::text;

/// The number of cells in the pattern, and of digits.
const SIZE: usize = 4;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let counts = analysis.get::<CandidateCounts>();
    for &unit in position.rules().units() {
        let members = counts.cells_up_to(SIZE) & unit.cells;
        let digits_of = |cell| position.digits(cell);
        let fits = |digits: Digits| digits.len() <= SIZE;
        each_fitting_subset(members, SIZE - 1, digits_of, fits, |trio, digits| {
            if digits.len() < SIZE {
                return GO_ON;
            }
            // A wing that sees none of the trio would leave two digits free.
            let near: Cells = trio.iter().map(|cell| position.peers(cell)).collect();
            let wings = (counts.cells_up_to(2) & near) - position.spots_of(!digits) - unit.cells;
            wings
                .iter()
                .try_for_each(|wing| offer(unit, trio, wing, position, sink))
        })?;
    }
    GO_ON
}

fn offer(unit: Unit, trio: Cells, wing: Cell, position: &Position, sink: &mut Sink) -> Flow {
    let sees_all = |digit| (position.spots(digit) & trio).is_subset(position.peers(wing));
    let free = position.digits(wing).filter(|digit| !sees_all(digit));
    if free.len() > 1 {
        return GO_ON;
    }
    let pattern = Wxyz {
        unit,
        trio,
        wing,
        free: free.first(),
    };
    sink.offer(Effect::remove(pattern.victims(position)), pattern)
}

struct Wxyz {
    unit: Unit,
    /// Three cells of the unit, with four digits between them.
    trio: Cells,
    /// A cell outside the unit, with two of those digits.
    wing: Cell,
    /// The one digit that the wing and the trio could both hold, if there is one.
    free: Option<Digit>,
}

impl Wxyz {
    fn victims(&self, position: &Position) -> Candidates {
        let certain = match self.free {
            Some(digit) => digit.into(),
            None => position.digits_in(self.trio),
        };
        ruled_out_by(position, self.trio | self.wing, certain)
    }

    fn spots(&self, position: &Position, digit: Digit) -> Cells {
        position.spots(digit) & (self.trio | self.wing)
    }

    /// Writes the nudge, and shows the trio and the wing.
    fn explain_parts(&self, position: &Position, story: &mut Story) {
        let (unit, trio, wing) = (self.unit, self.trio, self.wing);
        let digits = position.digits_in(trio);
        let pair = position.digits(wing);
        let three = Role::Base.cue(trio);
        let one = Role::Focus.cue(wing);
        story
            .nudge(tr!("wxyz-nudge", three))
            .paint(trio, Role::Base);
        story
            .open(tr!("wxyz-trio", unit, three, digits))
            .mark(position.among(trio, digits), Role::Base);
        story
            .frame(can_only_be(one, pair).into_sentence())
            .highlight(position.among(wing, pair), Role::Focus);
    }

    /// The wing and the trio cannot both have this digit.
    fn clash(&self, position: &Position, digit: Digit) -> Link {
        let in_wing = position.among(self.wing, digit);
        Link::weak(in_wing, position.among(self.trio, digit))
    }

    /// The wing takes a digit that the trio must then go without.
    fn explain_case(&self, position: &Position, choice: Digit, story: &mut Story) {
        let Self { trio, wing, .. } = *self;
        let lost = position.spots(choice) & trio;
        let rest = position.digits_in(trio) - choice;
        story.begin_case(position.among(wing, choice));
        let frame = story.frame(tr!(
            "wxyz-case",
            wing,
            supposed = Role::On.tint(choice),
            lost = Role::Off.tint(lost),
            choice,
            rest = Role::Base.tint(rest)
        ));
        frame
            .unmark()
            .link(self.clash(position, choice))
            .mark(position.among(trio, rest), Role::Base)
            .mark(position.among(wing, choice), Role::On)
            .mark(position.among(lost, choice), Role::Off);
    }

    /// Either the trio uses the free digit, or the wing does.
    fn conclude_free(&self, position: &Position, digit: Digit, effect: &Effect, story: &mut Story) {
        let Self { trio, wing, .. } = *self;
        explain_last_case(story, wing, Candidate::new(wing, digit));
        let mut links = Vec::new();
        for other in position.digits(wing) - digit {
            let either = |cells: Cells| {
                Link::strong(position.among(cells, digit), position.among(cells, other))
            };
            links.extend([
                either(wing.into()),
                self.clash(position, other),
                either(trio),
            ]);
        }
        let ends = self.spots(position, digit);
        conclude_pincers(story, position, ends, digit, links, effect);
    }

    /// No digit can repeat, so all four are used.
    fn conclude_loop(&self, position: &Position, effect: &Effect, story: &mut Story) {
        story.end_cases();
        story.gist(tr!(
            "wxyz-gist",
            cells = self.trio | self.wing,
            digits = position.digits_in(self.trio)
        ));
        for digit in effect.remove.digits() {
            let spots = self.spots(position, digit);
            let victims = effect.remove[digit];
            story
                .frame(tr!(
                    "wxyz-loop",
                    digit,
                    spots = text::or(spots),
                    victims = Role::Target.cue(victims)
                ))
                .clear()
                .paint(self.trio, Role::Base)
                .paint(self.wing, Role::Focus)
                .paint(victims, Role::Target)
                .mark(position.among(spots, digit), Role::On);
        }
        let pair = position.digits(self.wing).iter();
        let clashes = pair.map(|digit| self.clash(position, digit));
        story
            .conclude("", effect)
            .paint(effect.remove.cells(), Role::Target)
            .mark(position.candidates_in(self.trio | self.wing), Role::On)
            .link_all(clashes);
    }
}

impl Pattern for Wxyz {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_cells(self.trio | self.wing)
    }

    /// A loop takes longer to explain.
    fn size(&self) -> usize {
        usize::from(self.free.is_none())
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let pair = position.digits(self.wing);
        let start = self.free.or(pair.first()).map_or(Digits::NONE, Digits::of);
        let link = pair - start;
        let wing = notation::either(start, link, self.wing);
        let trio = notation::either(link, position.digits_in(self.trio) - link, self.trio);
        let ending = if self.free.is_none() { " loop" } else { "" };
        format!("{wing}-{trio}{ending}")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.explain_parts(position, story);
        for choice in position.digits(self.wing) {
            if Some(choice) != self.free {
                self.explain_case(position, choice, story);
            }
        }
        match self.free {
            Some(digit) => self.conclude_free(position, digit, effect, story),
            None => self.conclude_loop(position, effect, story),
        }
    }
}
