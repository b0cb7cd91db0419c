//! ALS-XZ. Two almost locked sets cannot both use a digit X, so one of them has to use all its other digits.

use crate::grid::{Candidates, Cells, Digit, Digits};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Rating, Role, Story, notation};
use crate::technique::chain::{Als, AlsList, Node, by_cells};
use crate::technique::phrases::{home, introduce_set, somewhere_in};
use crate::technique::picture::{aim, strike};
use crate::technique::{Analysis, Flow, GO_ON, Sink};
use crate::text::{self, Text};

pub(super) const RATING: u8 = 73;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let sets = analysis.get::<AlsList>();
    sink.spend(sets.effort())?;
    // Each pair of sets is found starting from its larger set.
    for larger in &sets.all {
        let is_useful = |size: &usize| sink.could_use(by_cells::<RATING>(larger.size + size));
        let room = (1..=larger.size).take_while(is_useful).count();
        for x in larger.active {
            let losers = sets.weakly_linked_to(Node::within(position, larger.cells, x));
            for smaller in losers.take_while(|set| set.size <= room) {
                offer(larger, smaller, x, position, sink)?;
            }
        }
    }
    GO_ON
}

/// Offers what follows from two sets that cannot both use `x`.
fn offer(larger: &Als, smaller: &Als, x: Digit, position: &Position, sink: &mut Sink) -> Flow {
    let shared = (larger.active & smaller.active) - x;
    let is_link =
        |&digit: &Digit| (position.spots(digit) & smaller.cells).is_subset(larger.seen[digit]);
    let has_victims = |digit: Digit| larger.seen[digit].intersects(smaller.seen[digit]);
    let y = shared.iter().find(is_link);
    let victims = match y {
        // This pair was offered already, with the lower digit as `x`.
        Some(y) if y < x => return GO_ON,
        Some(y) => doubly_linked(larger, smaller, Digits::of(x) | y),
        None if shared.iter().any(has_victims) => larger.seen_without(x) & smaller.seen,
        None => return GO_ON,
    };
    let sets = [smaller.cells, larger.cells];
    sink.offer(Effect::remove(victims), Xz { sets, x, y })
}

/// The victims of doubly linked sets. Each set gets exactly one of the two `links`, and uses all its other digits.
fn doubly_linked(one: &Als, other: &Als, links: Digits) -> Candidates {
    let by_either = (one.seen | other.seen) - Candidates::of(Cells::ALL, links);
    let by_both = one.seen & other.seen;
    by_either | by_both
}

struct Xz {
    sets: [Cells; 2],
    /// The digit that the sets cannot both use.
    x: Digit,
    /// A second such digit.
    y: Option<Digit>,
}

impl Xz {
    fn cells(&self) -> Cells {
        self.sets.into_iter().collect()
    }

    fn explain_link(&self, position: &Position, digit: Digit, is_second: bool, story: &mut Story) {
        let [first, second] = self.sets.map(|set| position.spots(digit) & set);
        let why = match home(position, first | second) {
            Some(home) => tr!("they-share", home),
            None => tr!(
                "als-xz-see-each-other",
                how = position.rules().peer_note(first, second)
            ),
        };
        let [one, other] = [first, second].map(|cells| position.among(cells, digit));
        story
            .frame(tr!(
                "als-xz-link",
                is_second,
                digit = Role::Fin.cue(digit.with_article()),
                first = Role::group(0).tint(text::or(first)),
                second = Role::group(1).tint(text::or(second)),
                why
            ))
            .mark(one | other, Role::Fin)
            .link(Link::weak(one, other));
    }

    /// Each set can leave out `x` or `digit`, but not both.
    fn spares(&self, position: &Position, digit: Digit) -> [Link; 2] {
        self.sets
            .map(|set| Link::strong(position.among(set, self.x), position.among(set, digit)))
    }

    fn explain_single(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let digits = effect.remove.digits();
        let (x, named) = (self.x, Role::On.cue(digits));
        let frame = story.frame(tr!("als-xz-single", x, digits = named));
        frame.mark(position.among(self.cells(), digits), Role::On);
        if let Some(digit) = digits.first() {
            frame.link_all(self.spares(position, digit));
        }
        story.gist(tr!("als-xz-single-gist", x, digits));
        self.explain_victims(position, effect.remove, story);
    }

    fn explain_double(&self, position: &Position, y: Digit, effect: &Effect, story: &mut Story) {
        let x = self.x;
        self.explain_link(position, y, true, story);
        let frame = story.frame(tr!("als-xz-double", x, y));
        frame.link_all(self.spares(position, y));
        story.gist(tr!("als-xz-double-gist", x, y));
        let of_links = effect.remove & Candidates::of(Cells::ALL, Digits::of(x) | y);
        self.explain_victims(position, of_links, story);
        let mut left = effect.remove - of_links;
        for (n, set) in self.sets.into_iter().enumerate() {
            let named = Role::group(n).cue(&[tr!("first-set"), tr!("second-set")][n]);
            for digit in position.digits_in(set) {
                let node = Node::within(position, set, digit);
                let victims = left[digit] & node.seen(position);
                if !victims.is_empty() {
                    let result = somewhere_in(position, node.cells, digit, victims);
                    let frame = story.frame(tr!("als-xz-uses", set = named, digit, result));
                    strike(frame, Candidates::of(victims, digit));
                    left[digit] -= victims;
                }
            }
        }
    }

    /// Explains removals whose digits are each sure to be in one of the two sets.
    fn explain_victims(&self, position: &Position, victims: Candidates, story: &mut Story) {
        for digit in victims.digits() {
            let places = position.spots(digit) & self.cells();
            let text = somewhere_in(position, places, digit, victims[digit]);
            let frame = story.frame(tr!("so-sentences", rest = text));
            let lost = Candidates::of(victims[digit], digit);
            strike(frame, lost);
            if victims.digits().len() == 1 {
                let ends = self.sets.map(|set| position.among(set, digit));
                aim(frame, position, ends, lost);
            }
        }
    }
}

impl Pattern for Xz {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_cells(self.cells())
    }

    fn rating(&self) -> Option<Rating> {
        Some(by_cells::<RATING>(self.size()))
    }

    fn size(&self) -> usize {
        self.sets.iter().map(|set| set.len()).sum()
    }

    fn name(&self) -> Option<Text> {
        self.y.map(|_| tr!("als-xz-double-name"))
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let [first, second] = self.sets;
        let rest = |set| position.digits_in(set) - self.x;
        let start = notation::either(rest(first), self.x, first);
        let end = notation::either(self.x, rest(second), second);
        match self.y {
            Some(y) => format!("{start}-{end} loop on {y}"),
            None => format!("{start}-{end}"),
        }
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let [smaller, larger] = self.sets;
        story
            .nudge(tr!("als-xz-nudge", set = Role::group(1).cue(larger)))
            .paint(larger, Role::group(1));
        let idea = tr!("als-xz-idea");
        story
            .frame(idea)
            .paint(smaller, Role::group(0))
            .paint_also(larger, Role::group(1));
        for (n, set) in self.sets.into_iter().enumerate() {
            story.frame(introduce_set(position, set, Role::group(n)));
        }
        self.explain_link(position, self.x, false, story);
        match self.y {
            None => self.explain_single(position, effect, story),
            Some(y) => self.explain_double(position, y, effect, story),
        }
        story.conclude("", effect);
    }
}
