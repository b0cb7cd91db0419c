//! XY-Wing and XYZ-Wing: whichever digit the pivot takes, it or one of two wings holds the shared digit.

use super::pincers::{conclude_pincers, explain_arm, explain_last_case};
use crate::grid::{Candidate, Cell, Cells, Digit};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Role, Story, notation};
use crate::technique::phrases::can_only_be;
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink, bivalue_cells};
use crate::text::{self, Text};

/// `SIZE` is the number of candidates in the pivot: two for an XY-Wing, and three for an XYZ-Wing.
pub(super) fn find<const SIZE: usize>(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let counts = analysis.get::<CandidateCounts>();
    let pivots = counts.cells_up_to(SIZE) - counts.cells_up_to(SIZE - 1);
    let pairs = bivalue_cells(analysis);
    for pivot in pivots {
        // Each wing has a digit of the pivot.
        let near = pairs & position.peers(pivot) & position.spots_of(position.digits(pivot));
        for first in near {
            for second in near.after(first) {
                let shared = position.digits(first) & position.digits(second);
                let unshared = position.digits(first) ^ position.digits(second);
                if let Some(digit) = shared.only()
                    && position.digits(pivot) - digit == unshared
                {
                    let wing = Wing {
                        pivot,
                        wings: Cells::of(first) | second,
                        digit,
                    };
                    let victims = position.common_peers(wing.ends(position));
                    sink.offer(Effect::remove(position.among(victims, digit)), wing)?;
                }
            }
        }
    }
    GO_ON
}

struct Wing {
    pivot: Cell,
    wings: Cells,
    /// The digit that the wings share.
    digit: Digit,
}

impl Wing {
    /// Follows each digit of the pivot, and returns the links of all the cases.
    fn explain_cases(&self, position: &Position, story: &mut Story) -> Vec<Link> {
        let Self { pivot, digit, .. } = *self;
        let options = position.digits(pivot);
        let mut links = Vec::new();
        if let Some((one, other)) = options.pair() {
            let [one, other] = [one, other].map(|digit| Candidate::new(pivot, digit));
            links.push(Link::strong(one, other));
        }
        story.gist(tr!("wing-gist", pivot, options = text::or(options)));
        for choice in options - digit {
            let supposed = Candidate::new(pivot, choice);
            for wing in self.wings & position.spots(choice) {
                let taken = Candidate::new(wing, digit);
                links.extend(explain_arm(
                    story,
                    position,
                    tr!("wing-pivot"),
                    supposed,
                    taken,
                ));
            }
        }
        if options.contains(digit) {
            explain_last_case(story, tr!("wing-pivot"), Candidate::new(pivot, digit));
        }
        links
    }

    /// The cells of which one must hold the digit.
    fn ends(&self, position: &Position) -> Cells {
        (self.wings | self.pivot) & position.spots(self.digit)
    }
}

impl Pattern for Wing {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_cells(self.wings | self.pivot)
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let Self { pivot, digit, .. } = *self;
        let Some((first, second)) = self.wings.pair() else {
            return String::new();
        };
        let entry = position.digits(first) - digit;
        let exit = position.digits(second) - digit;
        let mut links = vec![notation::either(digit, entry, first)];
        if position.digits(pivot).contains(digit) {
            // The pivot of an XYZ-Wing makes an almost locked set with either wing.
            let set = Cells::of(pivot) | second;
            links.push(notation::either(entry, exit | digit, set));
        } else {
            links.push(notation::either(entry, exit, pivot));
            links.push(notation::either(exit, digit, second));
        }
        links.join("-")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (pivot, wings, digit) = (self.pivot, self.wings, self.digit);
        let named = Role::Base.cue(pivot);
        let options = position.digits(pivot);
        story
            .nudge(tr!("wing-nudge", pivot = named))
            .paint(pivot, Role::Base);
        story
            .open(tr!(
                "wing-call-pivot",
                pivot = named,
                options = text::or(options)
            ))
            .mark(position.among(pivot, options), Role::Base);
        let describe =
            |wing| can_only_be(Role::Focus.tint(wing), position.digits(wing)).into_sentence();
        story
            .frame(tr!(
                "wing-call-wings",
                digit,
                wings = Text::join(wings.iter().map(describe), "\n")
            ))
            .highlight(position.among(wings, options | digit), Role::Focus);
        let links = self.explain_cases(position, story);
        conclude_pincers(story, position, self.ends(position), digit, links, effect);
    }
}
