//! The end that wings share with other patterns: one of a few cells holds a digit, so all that sees them loses it.

use crate::grid::{Candidate, Cell, Cells, Digit, words};
use crate::puzzle::Position;
use crate::step::{Effect, Frame, Link, Role, Story};
use crate::technique::picture;

/// Ends a story which has shown, by `links`, that one of `ends` holds `digit`.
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
    let sees = words::agree(victims.len(), "sees", "each see");
    let all = if ends.len() == 2 {
        "both".to_owned()
    } else {
        format!("all {}", words::number(ends.len()))
    };
    let how = position.rules().ways_to_see();
    story.end_cases();
    let frame = story.frame(format!(
        "So {} must be {digit}.\n{named} {sees} {all} of those cells, {how}.",
        words::or(ends)
    ));
    frame.unmark().link_all(links);
    for linked in frame.linked().iter() {
        frame.mark(
            linked,
            frame.role_of_cell(linked.cell).unwrap_or(Role::Base),
        );
    }
    let pincers = position.among(ends, digit);
    frame.paint(victims, Role::Target).mark(pincers, Role::On);
    picture::aim(frame, position, &picture::each(pincers), effect.remove);
    story.gist(format!("{} must be {digit}.", words::or(ends)));
    let see = words::agree(victims.len(), "sees", "see");
    story.conclude(
        format!("Wherever that {digit} is, {victims} {see} it, and so cannot be {digit}."),
        effect,
    );
}

/// Shows `supposed` robbing a wing of two candidates, which then takes `digit`. Returns the two links.
pub(super) fn show_arm(
    frame: &mut Frame,
    supposed: Candidate,
    wing: Cell,
    digit: Digit,
) -> [Link; 2] {
    let lost = Candidate::new(wing, supposed.digit);
    let taken = Candidate::new(wing, digit);
    let links = [Link::weak(supposed, lost), Link::strong(lost, taken)];
    frame
        .unmark()
        .mark(supposed, Role::On)
        .mark(lost, Role::Off)
        .mark(taken, Role::On)
        .link_all(links.clone());
    links
}
