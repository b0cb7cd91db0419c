//! Walks a reader along a chain, link by link.

use super::fish;
use super::link::{Bond, Link, Node, home};
use super::pattern::{Chain, Ending, Style, common_rivals, locked_out};
use super::sums::preface;
use crate::grid::{Candidates, Cell, Cells, Digit, Position, words};
use crate::step::{Effect, Frame, Role, Story};
use crate::technique::Analysis;

pub(super) fn tell(chain: &Chain, position: &Position, effect: &Effect, story: &mut Story) {
    let start = chain
        .links
        .first()
        .and_then(Link::set)
        .unwrap_or(chain.first.cells);
    story
        .nudge(format!(
            "{} Start from {}.",
            chain.advice(),
            Role::Focus.cue(start)
        ))
        .paint(start, Role::Focus);
    let position = &Analysis::new(position);
    let mut walk = Walk {
        position,
        style: chain.style,
        story,
        badged: Cells::NONE,
        letters: 0,
        sets: Vec::new(),
    };
    let mut before = None;
    for link in &chain.links {
        walk.follow(before, link);
        before = Some(link.on);
    }
    match chain.ending {
        Ending::Open => walk.join_ends(chain, effect),
        Ending::Proof => walk.refute(chain.first, effect),
        Ending::Loop => walk.close_loop(chain, effect),
    }
    story.frames.splice(..0, preface(position, &chain.links));
}

struct Walk<'a> {
    position: &'a Analysis<'a>,
    style: &'a Style,
    story: &'a mut Story,
    badged: Cells,
    letters: usize,
    /// The sets met so far, which gives each its color.
    sets: Vec<Cells>,
}

impl Walk<'_> {
    fn follow(&mut self, before: Option<Node>, link: &Link) {
        let Link { off, on, bond } = *link;
        if let Some(set) = link.set().filter(|set| !self.sets.contains(set)) {
            let role = self.role_of(set);
            self.story
                .frame(introduce(self.position, set, role))
                .paint(set, role);
            self.badge(set);
        }
        if let Bond::Fish { lines, covers } = bond {
            for text in fish::introduce(self.position, lines, covers, on.digit) {
                self.story.frame(text).paint(lines.cells(), Role::Base);
            }
        }
        let denial = match (before, link.set()) {
            (None, None) => format!("Suppose {}, and see what follows.", cue(off.opposite())),
            (None, Some(_)) => format!(
                "Suppose they go without {}: {}.",
                off.digit,
                cue(off.opposite())
            ),
            (Some(before), _) => self.denial(before, off),
        };
        let result = cue(on);
        let count = on.cells.len();
        let places = format!(
            "{} other {}",
            words::number(count),
            words::agree(count, "place", "places")
        );
        let relation = link.relation(self.position);
        let reason = match bond {
            Bond::House(house) => {
                format!("{house} has just {places} for {}", on.digit.with_article())
            }
            Bond::Cage(_) => {
                let (cage, needed) = (words::and(relation), on.digit.with_article());
                format!(
                    "Every combination left for {cage} has {needed}. It has just {places} for one"
                )
            }
            Bond::Partners { .. } | Bond::Combinations { .. } => {
                words::and(relation.map(|sum| link.arithmetic(&sum)))
            }
            Bond::Fish { lines, .. } => {
                format!(
                    "Every other group of {lines} must then have {}",
                    on.digit.with_article()
                )
            }
            Bond::Set(set) if set.len() == 1 => format!("Its only other candidate is {}", on.digit),
            Bond::Set(set) => {
                let left = self.position.digits_in(set) - off.digit;
                let named = self
                    .role_of(set)
                    .cue(format_args!("the {} cells", words::number(set.len())));
                format!("That leaves just {left} for {named}. Each digit must be used")
            }
        };
        let consequence = format!("{reason}, so {result}.");
        // Short links are read in one breath; the others get a frame for each half.
        let is_plain = off.cells.len() + count + bond.weight() == 3 && relation.is_none();
        let is_short = denial.is_empty() || (before.is_some() && is_plain);
        let backdrop = match bond {
            Bond::Set(set) if set.len() > 1 || self.style.colors_lone_cells => {
                Some((set, self.role_of(set)))
            }
            _ => bond.summed().map(|cells| (cells, Role::Evidence)),
        };
        let text = if is_short {
            format!("{denial}\n{consequence}")
        } else {
            denial
        };
        let frame = self.story.frame(text.trim_start());
        // Where the frame before has said more, its marks stand.
        let fresh = before
            .filter(|before| off.is_denial && before.digit == off.digit)
            .unwrap_or(off.opposite());
        frame.mark(fresh, role(fresh)).cells.extend(backdrop);
        self.badge(off.cells);
        if !is_short {
            self.story.frame(consequence);
        }
        if let Some(frame) = self.story.frames.last_mut() {
            frame.mark(on, role(on));
        }
        self.badge(on.cells);
    }

    /// A set's color: the next one, if the set is new.
    fn role_of(&mut self, set: Cells) -> Role {
        Role::group(
            self.sets
                .iter()
                .position(|&known| known == set)
                .unwrap_or_else(|| {
                    self.sets.push(set);
                    self.sets.len() - 1
                }),
        )
    }

    /// Why `off` is false once `on` is true. Nothing, where that has just been said.
    fn denial(&self, on: Node, off: Node) -> String {
        let denied = cue(off.opposite());
        if off.is_denial || on == off.opposite() {
            return String::new();
        } else if on.is_denial {
            return format!("In particular, {denied}.");
        } else if on.digit != off.digit {
            return format!("Then {denied}, since it is {}.", on.digit);
        }
        match home(self.position, on.cells | off.cells) {
            Some(home) => format!(
                "Then {denied}: {home} has its {} in {}.",
                on.digit,
                words::or(on.cells)
            ),
            None => format!(
                "Then {denied}, being in sight of the {} in {}.",
                on.digit,
                words::or(on.cells)
            ),
        }
    }

    /// Gives the next letter to those of `cells` that have none, in the latest frame.
    fn badge(&mut self, cells: Cells) {
        let new = cells - self.badged;
        if let Some(frame) = self.story.frames.last_mut().filter(|_| !new.is_empty()) {
            for cell in new {
                frame.badge(cell, self.letters);
            }
            self.badged |= new;
            self.letters += 1;
        }
    }

    fn join_ends(&mut self, &Chain { first, last, .. }: &Chain, effect: &Effect) {
        let text = format!(
            "If we supposed wrongly, {}. If we supposed rightly, {}. So at least one of these is true.",
            role(first).tint(is(first)),
            role(last).tint(is(last))
        );
        let frame = self.story.frame(text);
        frame.candidates.clear();
        frame.mark(first, role(first)).mark(last, role(last));
        let reason = either_way(first, last, &effect.remove);
        self.story
            .conclude(reason, effect)
            .paint(effect.remove.cells(), Role::Target);
    }

    fn refute(&mut self, node: Node, effect: &Effect) {
        let text = format!(
            "But we began by supposing that {}. That has led to its own opposite, so it is false: {}.",
            is(node.opposite()),
            is(node)
        );
        if effect.place.is_some() {
            self.story.conclude(text, effect);
        } else {
            self.story.frame(text);
            let reason = either_way(node, node, &effect.remove);
            self.story
                .conclude(reason, effect)
                .paint(effect.remove.cells(), Role::Target);
        }
    }

    fn close_loop(&mut self, chain: &Chain, effect: &Effect) {
        let Chain { first, last, .. } = *chain;
        self.story.frame(format!(
            "{} That is where we began: the chain is a loop.",
            self.denial(last, first)
        ));
        self.story.frame(format!(
            "If instead {}, the same reasons work backward, and every step comes out the opposite way. So either all the digits that we {} are right, or all that we {} are.",
            is(first),
            Role::On.cue("ruled in"),
            Role::Off.cue("ruled out")
        ));
        let mut left = effect.remove;
        for (on, off) in chain.gaps() {
            let victims = common_rivals(self.position, on, off) & left;
            if !victims.is_empty() {
                strike(
                    self.story
                        .frame(format!("So {}", either_way(on, off, &victims))),
                    victims,
                );
                left -= victims;
            }
        }
        for link in &chain.links {
            let victims = locked_out(self.position, link) & left;
            if let Some(set) = link.set().filter(|_| !victims.is_empty()) {
                let text = format!(
                    "Either way {set} go without {} or {}, so they use {}. That rules out {}.",
                    link.off.digit,
                    link.on.digit,
                    victims.digits(),
                    Role::Target.cue(spell(&victims))
                );
                strike(self.story.frame(text), victims);
                left -= victims;
            }
        }
        self.story.conclude("", effect);
    }
}

/// Shows candidates as removed, ahead of the conclusion.
pub(in crate::technique) fn strike(frame: &mut Frame, victims: Candidates) {
    frame
        .paint(victims.cells(), Role::Target)
        .mark(victims, Role::Removed);
}

/// "5 in r1c1 and r1c2; 7 in r4c1"
pub(in crate::technique) fn spell(candidates: &Candidates) -> String {
    words::join(
        candidates
            .digits()
            .iter()
            .map(|digit| format!("{digit} in {}", candidates[digit])),
        "; ",
    )
}

/// Presents an almost locked set.
pub(in crate::technique) fn introduce(position: &Position, set: Cells, role: Role) -> String {
    let (named, digits) = (role.cue(set), position.digits_in(set));
    match home(position, set).filter(|_| set.len() > 1) {
        Some(home) => format!(
            "In {home}, {named} can hold only {digits}. That is {} digits for {} cells, so just one digit is left out.",
            words::number(digits.len()),
            words::number(set.len())
        ),
        None => format!("{named} can only be {}.", words::or(digits)),
    }
}

/// Why `victims` are false, whichever of two nodes is true.
fn either_way(a: Node, b: Node, victims: &Candidates) -> String {
    let cells = victims.cells();
    if a.is_denial || b.is_denial {
        let (denial, other) = if a.is_denial { (a, b) } else { (b, a) };
        let (named, digit) = (Role::Target.cue(cells), denial.digit);
        match other.is_denial || other.digit != digit {
            true => format!("{named} cannot be {digit} either way."),
            false => {
                let (sees, places) = (
                    words::agree(cells.len(), "sees", "see"),
                    words::or(other.cells),
                );
                format!(
                    "{named} {sees} that {digit} in {places}, and so cannot be {digit} either way."
                )
            }
        }
    } else if a.digit == b.digit {
        somewhere_in(a.cells | b.cells, a.digit, cells)
    } else if a.cells == b.cells {
        let (named, others) = (Role::Target.cue(cells), words::or(victims.digits()));
        format!(
            "{named} is {} or {}, and cannot be {others}.",
            a.digit, b.digit
        )
    } else {
        let clash = |cell: Cell| {
            let (own, other) = if a.cells.contains(cell) {
                (a, b)
            } else {
                (b, a)
            };
            let (named, digit) = (Role::Target.cue(cell), other.digit);
            format!(
                "{named} either is {} or sees {} in {}, so it cannot be {digit}.",
                own.digit,
                digit.with_article(),
                words::or(other.cells)
            )
        };
        words::join(cells.iter().map(clash), " ")
    }
}

/// Why `victims` cannot hold a digit that is somewhere in `places`.
pub(in crate::technique) fn somewhere_in(places: Cells, digit: Digit, victims: Cells) -> String {
    let those = match places.len() {
        1 => "it",
        2 => "both",
        _ => "all of those",
    };
    let (named, sees) = (
        Role::Target.cue(victims),
        words::agree(victims.len(), "sees", "see"),
    );
    format!(
        "there is {} in {}. {named} {sees} {those}, and cannot be {digit}.",
        digit.with_article(),
        words::or(places)
    )
}

/// "r1c1 or r1c2 is 5", "r1c1 and r1c2 are not 5"
fn is(
    Node {
        digit,
        cells,
        is_denial,
    }: Node,
) -> String {
    match is_denial {
        true => format!(
            "{cells} {} not {digit}",
            words::agree(cells.len(), "is", "are")
        ),
        false => format!("{} is {digit}", words::or(cells)),
    }
}

/// How a node's candidates are marked while it holds.
fn role(node: Node) -> Role {
    if node.is_denial { Role::Off } else { Role::On }
}

fn cue(node: Node) -> String {
    role(node).cue(is(node))
}
