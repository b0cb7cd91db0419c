//! W-Wing. Two cells, the wings, have the same two candidates. Some house has two spots for one of those digits, and
//! each spot sees one wing. So at least one wing holds the other digit.

use super::pincers::{conclude_pincers, explain_arm};
use crate::grid::{Candidate, Cell, Cells, Digit, House};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Role, Story, notation};
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink};
use crate::text;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let counts = analysis.get::<CandidateCounts>();
    let pairs = counts.cells_up_to(2);
    for first in pairs {
        let Some((low, high)) = position.digits(first).pair() else {
            continue;
        };
        let alike = pairs.after(first) & position.spots(low) & position.spots(high);
        for second in alike - position.peers(first) {
            let wings = [first, second];
            find_houses(wings, low, high, &counts, position, sink)?;
            find_houses(wings, high, low, &counts, position, sink)?;
        }
    }
    GO_ON
}

/// Offers each house whose two spots for `link` see one wing each, so that some wing is `digit`.
fn find_houses(
    [first, second]: [Cell; 2],
    link: Digit,
    digit: Digit,
    counts: &CandidateCounts,
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    let near_first = position.peers(first);
    let near_second = position.peers(second);
    let victims = position.spots(digit) & near_first & near_second;
    if victims.is_empty() {
        return GO_ON;
    }
    for house in counts.houses_up_to(2, link) {
        let Some((one, other)) = position.spots_in(house, link).pair() else {
            continue;
        };
        let arms = if near_first.contains(one) && near_second.contains(other) {
            [(one, first), (other, second)]
        } else if near_first.contains(other) && near_second.contains(one) {
            [(other, first), (one, second)]
        } else {
            continue;
        };
        let wing = WWing {
            house,
            link,
            digit,
            arms,
        };
        sink.offer(Effect::remove(position.among(victims, digit)), wing)?;
    }
    GO_ON
}

struct WWing {
    house: House,
    /// The digit that has two spots in the house.
    link: Digit,
    /// The wings' other digit.
    digit: Digit,
    /// Each spot, with the wing that it sees.
    arms: [(Cell, Cell); 2],
}

impl WWing {
    fn bridge(&self) -> Link {
        let [one, other] = self.arms.map(|(spot, _)| Candidate::new(spot, self.link));
        Link::strong(one, other)
    }
}

impl Pattern for WWing {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let [first, second] = self.arms.map(|(_, wing)| Fact::Cell(wing));
        vec![first, second, Fact::House(self.house, self.link)]
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let [(first_spot, first_wing), (second_spot, second_wing)] = self.arms;
        let start = notation::either(self.digit, self.link, first_wing);
        let end = notation::either(self.link, self.digit, second_wing);
        format!("{start}-{first_spot}={second_spot}-{end}")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self { house, link, .. } = *self;
        let spots = position.spots_in(house, link);
        let wings: Cells = self.arms.iter().map(|&(_, wing)| wing).collect();
        let named = Role::Focus.cue(wings);
        let options = position.digits_in(wings);
        story
            .nudge(tr!(
                "w-wing-nudge",
                wings = named,
                any_house = position.rules().any_house()
            ))
            .paint(wings, Role::Focus);
        story
            .open(tr!(
                "w-wing-pair",
                wings = named,
                options = text::or(options)
            ))
            .mark(position.among(wings, options), Role::Focus);
        story
            .frame(tr!(
                "w-wing-bridge",
                house,
                link,
                spots = Role::Base.cue(spots)
            ))
            .highlight(position.among(spots, link), Role::Base)
            .link(self.bridge());
        story.gist(tr!(
            "has-its-digit-in",
            house,
            digit = link,
            spots = text::or(spots)
        ));
        let mut links = vec![self.bridge()];
        for (spot, wing) in self.arms {
            let supposed = Candidate::new(spot, link);
            let taken = Candidate::new(wing, self.digit);
            links.extend(explain_arm(story, position, spot, supposed, taken));
        }
        conclude_pincers(story, position, wings, self.digit, links, effect);
    }
}
