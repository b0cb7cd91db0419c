//! The ending that wings share with other patterns: one of a few cells (the *pincers*) holds a digit, so any cell that
//! sees them all loses it.

use crate::grid::{Candidate, Cells, Digit};
use crate::puzzle::Position;
use crate::step::{Effect, Link, Role, Story};
use crate::technique::picture;
use crate::text::{self, ToText};

/// Ends a story that has shown, through `links`, that one of `ends` holds `digit`.
pub(in crate::technique) fn conclude_pincers(
    story: &mut Story,
    position: &Position,
    ends: Cells,
    digit: Digit,
    links: Vec<Link>,
    effect: &Effect,
) {
    let victims = effect.remove.cells();
    let named = Role::Target.cue(victims);

    let how = position.rules().ways_to_see();
    story.end_cases();
    let frame = story.frame(tr!(
        "pincers-ends",
        ends = text::or(ends),
        digit,
        victims = named,
        how
    ));
    frame.unmark().link_all(links);
    for linked in frame.linked().iter() {
        let role = frame.role_of_cell(linked.cell).unwrap_or(Role::Base);
        frame.mark(linked, role);
    }
    let pincers = position.among(ends, digit);
    frame.paint(victims, Role::Target).mark(pincers, Role::On);
    picture::aim(frame, position, pincers.iter(), effect.remove);
    story.gist(tr!("pincers-gist", ends = text::or(ends), digit));
    let reason = tr!("pincers-reason", digit, victims);
    story.conclude(reason, effect);
}

/// Adds the case in which `supposed` takes one digit from a two-candidate wing, which is left with `taken`. `name` is
/// what the text calls the supposed cell. Returns the two links.
pub(super) fn explain_arm(
    story: &mut Story,
    position: &Position,
    name: impl ToText,
    supposed: Candidate,
    taken: Candidate,
) -> [Link; 2] {
    let Candidate { cell: wing, digit } = taken;
    let lost = Candidate::new(wing, supposed.digit);
    let both = Cells::of(supposed.cell) | wing;
    let links = [Link::weak(supposed, lost), Link::strong(lost, taken)];
    story.begin_case(supposed);
    story
        .frame(tr!(
            "pincers-arm",
            name,
            supposed = Role::On.tint(supposed.digit),
            wing,
            lost = Role::Off.tint(supposed.digit),
            relation = position.rules().peer_relation(both),
            digit = Role::On.tint(digit)
        ))
        .unmark()
        .mark(supposed, Role::On)
        .mark(lost, Role::Off)
        .mark(taken, Role::On)
        .link_all(links.clone());
    links
}

/// Adds the case in which the cell that the text calls `name` is a pincer itself.
pub(super) fn explain_last_case(story: &mut Story, name: impl ToText, pincer: Candidate) {
    let digit = Role::On.tint(pincer.digit);
    let text = tr!("pincers-last-case", name, digit);
    story.begin_case(pincer);
    story.frame(text).unmark().mark(pincer, Role::On);
}
