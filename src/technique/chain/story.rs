//! The explanation of a chain: the idea, its links one by one, and what follows from its ends.

use super::explain_links::{LinkExplainer, weak_link};
use super::link::{Node, StrongLink};
use super::path::{Chain, Ending, common_rivals, locked_out};
use super::phrases::{digits_in_cells, is, role, sees};
use crate::grid::{Candidates, Cell, Digits};
use crate::puzzle::Position;
use crate::step::{Effect, Link, Role, Story};
use crate::technique::Analysis;
use crate::technique::phrases::{sees_all, somewhere_in};
use crate::technique::picture::{self, strike};
use crate::text::{self, Text, ToText};

pub(super) fn explain(chain: &Chain, position: &Position, effect: &Effect, story: &mut Story) {
    let analysis = &Analysis::new(position);
    nudge(chain, analysis, story);
    if chain.ending == Ending::Loop {
        explain_loop(chain, analysis, effect, story);
    } else if chain.first.is_denial {
        explain_false_start(chain, analysis, effect, story);
    } else if chain.returns_to_start() {
        explain_true_start(chain, analysis, effect, story);
    } else {
        explain_two_ends(chain, analysis, effect, story);
    }
}

fn nudge(chain: &Chain, analysis: &Analysis, story: &mut Story) {
    let opening = chain.links.first();
    // A chain that starts in a sum may start at its victim, which the nudge must not single out.
    let (start, name) = match opening.and_then(|link| link.relation(analysis)) {
        Some(relation) if relation.is_cage() => (relation.cells(), relation.to_text()),
        Some(relation) => (relation.cells(), relation.cells().to_text()),
        None => {
            let set = opening.and_then(StrongLink::set);
            let cells = set.unwrap_or(chain.first.cells);
            (cells, cells.to_text())
        }
    };
    let advice = chain
        .special_kind()
        .map_or_else(chain.kind.advice, |(_, advice)| advice);
    let text = advice.then(tr!("chain-start", start = Role::Focus.cue(name)));
    story.nudge(text).paint(start, Role::Focus);
}

/// One end or the other is true, and each rules out the victims.
fn explain_two_ends(chain: &Chain, analysis: &Analysis, effect: &Effect, story: &mut Story) {
    let position = analysis.position;
    let Chain { first, last, .. } = *chain;
    let victims = effect.remove.cells();
    let ends = Candidates::from(first) | last;
    let idea = goal(position, first, last, effect);
    story
        .frame(tr!("chain-idea", idea))
        .mark(ends, Role::On)
        .paint(victims, Role::Target);

    let opening = tr!(
        "chain-suppose-not",
        claim = is(first),
        count = first.cells.len()
    );
    LinkExplainer::new(chain, analysis, first.opposite()).explain(opening, story);

    let reason = either_way(position, first, last, &effect.remove);
    let frame = story.conclude(tr!("so-sentences", rest = reason), effect);
    frame.mark(ends, Role::On);
    strike(frame, effect.remove);
    picture::aim(frame, position, [first, last], effect.remove);
}

/// What a chain with two ends sets out to show, and what good that does.
fn goal(position: &Position, first: Node, last: Node, effect: &Effect) -> Text {
    if first.digit == last.digit {
        let places = first.cells | last.cells;
        let claim = Role::On.cue(is(Node::new(places, first.digit)));
        let in_sight = sees_all(position, effect.remove.cells(), places);
        return tr!("chain-since", claim, in_sight);
    }
    let claim = if first.cells == last.cells {
        tr!("chain-or-digit", claim = is(first), digit = last.digit)
    } else {
        tr!("chain-or-else", one = is(first), other = is(last))
    };
    let harm = Role::Target.cue(text::and(effect.remove.iter()));
    tr!("chain-either-rules-out", claim = Role::On.cue(claim), harm)
}

/// Supposing the victims leads to something that rules them out.
fn explain_false_start(chain: &Chain, analysis: &Analysis, effect: &Effect, story: &mut Story) {
    let position = analysis.position;
    let victims = effect.remove.cells();
    let supposed = Node::new(victims, chain.first.digit);
    let idea = tr!(
        "chain-false-idea",
        digit = supposed.digit,
        victims = Role::Target.cue(text::or(victims))
    );
    story.frame(idea).paint(victims, Role::Target);
    suppose(supposed, chain, analysis, story);

    let last = chain.last;
    let claim = is(supposed);
    let reason = if last.is_denial || last.digit != supposed.digit {
        tr!("chain-contradiction", claim)
    } else {
        tr!(
            "chain-seen-contradiction",
            claim,
            victims,
            sees = sees(position, victims, last.cells)
        )
    };
    let frame = story.conclude(reason, effect).paint(victims, Role::Target);
    if !last.is_denial {
        picture::aim(frame, position, [last], effect.remove);
    }
}

/// Denying the first node leads back to it.
fn explain_true_start(chain: &Chain, analysis: &Analysis, effect: &Effect, story: &mut Story) {
    let (position, first) = (analysis.position, chain.first);
    let idea = tr!("chain-true-idea", claim = Role::On.cue(is(first)));
    story.frame(idea).mark(first, Role::On);
    suppose(first.opposite(), chain, analysis, story);

    let claim = is(first.opposite());
    let victims = effect.remove.cells();
    let reason = if effect.place.is_some() {
        tr!("chain-proven", claim, result = is(first))
    } else {
        story.frame(tr!("chain-contradiction", claim));
        let somewhere = somewhere_in(position, first.cells, first.digit, victims);
        tr!("so-sentences", rest = somewhere)
    };
    story.conclude(reason, effect).paint(victims, Role::Target);
}

/// The loop can be filled in just two ways, so each of its weak links has one true end.
fn explain_loop(chain: &Chain, analysis: &Analysis, effect: &Effect, story: &mut Story) {
    let position = analysis.position;
    let Chain { first, last, .. } = *chain;
    let nodes = chain.links.iter().flat_map(|link| [link.off, link.on]);
    let idea = tr!("chain-loop-idea");
    story
        .frame(idea)
        .mark(nodes.collect::<Candidates>(), Role::Focus);
    suppose(first.opposite(), chain, analysis, story);

    let closing = weak_link(position, last, first);
    story
        .frame(closing.then(tr!("chain-closes")))
        .link(Link::weak(last, first));
    story.gist(tr!("chain-loop-gist"));
    story.frame(tr!(
        "chain-reversed",
        first = is(first),
        last = is(last.opposite())
    ));
    explain_loop_victims(position, chain, effect.remove, story);
    story.conclude("", effect);
}

/// Explains each removal in `left` by a weak link of the loop, or else by a set.
fn explain_loop_victims(
    position: &Position,
    chain: &Chain,
    mut left: Candidates,
    story: &mut Story,
) {
    for (on, off) in chain.weak_link_ends() {
        let victims = common_rivals(position, on, off) & left;
        if !victims.is_empty() {
            let reason = either_way(position, on, off, &victims);
            strike(story.frame(tr!("chain-either-way", reason)), victims);
            left -= victims;
        }
    }
    for link in &chain.links {
        let victims = locked_out(position, link) & left;
        if let Some(set) = link.set()
            && !victims.is_empty()
        {
            let text = tr!(
                "chain-loop-set",
                set,
                one = link.off.digit,
                other = link.on.digit,
                used = victims.digits(),
                victims = Role::Target.cue(digits_in_cells(&victims))
            );
            strike(story.frame(text), victims);
            left -= victims;
        }
    }
}

/// Supposes `node`, and follows the links from there.
fn suppose(node: Node, chain: &Chain, analysis: &Analysis, story: &mut Story) {
    let opening = tr!("suppose", claim = role(node).cue(is(node)));
    LinkExplainer::new(chain, analysis, node).explain(opening, story);
}

/// Why `victims` are false, whichever of two nodes is true. Neither is a denial.
fn either_way(position: &Position, one: Node, other: Node, victims: &Candidates) -> Text {
    let cells = victims.cells();
    if one.digit == other.digit {
        return somewhere_in(position, one.cells | other.cells, one.digit, cells);
    }
    if one.cells == other.cells {
        let named = Role::Target.cue(cells);
        let own = text::or(Digits::of(one.digit) | other.digit);
        let lost = text::or(victims.digits());
        return tr!("chain-two-digits", cells = named, own, lost);
    }
    let sentences = cells.iter().map(|cell| {
        if one.cells.contains(cell) {
            is_or_sees(position, cell, one, other)
        } else {
            is_or_sees(position, cell, other, one)
        }
    });
    Text::join(sentences, " ")
}

/// Why a cell of the node `own` loses the digit of the node `seen`, which it sees.
fn is_or_sees(position: &Position, cell: Cell, own: Node, seen: Node) -> Text {
    tr!(
        "chain-is-or-sees",
        cell = Role::Target.cue(cell),
        own = own.digit,
        seen = seen.digit,
        cells = text::or(seen.cells),
        how = position.rules().peer_note(cell.into(), seen.cells)
    )
}
