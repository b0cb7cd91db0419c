//! Explains a chain link by link, with the reason for each link.

use super::link::{Node, StrongLink, StrongLinkReason};
use super::path::Chain;
use super::phrases::{is, role, sees, tinted};
use super::{fish, sums};
use crate::grid::{Cells, Houses, words};
use crate::puzzle::Position;
use crate::rules::Source;
use crate::step::{Link, Role, Story};
use crate::technique::Analysis;
use crate::technique::phrases::{can_only_be, home};

pub(super) struct LinkExplainer<'a> {
    chain: &'a Chain,
    analysis: &'a Analysis<'a>,
    position: &'a Position,
    /// What is supposed at the start, and the node last shown to follow from that.
    supposed: Node,
    known: Option<Node>,
    /// The sets met so far, which gives each its color.
    sets: Vec<Cells>,
}

impl<'a> LinkExplainer<'a> {
    pub fn new(chain: &'a Chain, analysis: &'a Analysis<'a>, supposed: Node) -> Self {
        Self {
            chain,
            analysis,
            position: analysis.position,
            supposed,
            known: None,
            sets: Vec::new(),
        }
    }

    /// Adds the frames that follow the one with the idea. `opening` is the sentence that supposes `supposed`.
    pub fn explain(mut self, opening: &str, story: &mut Story) {
        let links = &self.chain.links;
        let backdrop = story.frames.last().map(|idea| idea.cells.clone());
        sums::preface(self.analysis, links, story);

        let Some(first) = links.first() else { return };
        let start = story.frames.len();
        // A temporary frame clears the picture for the first link, except for the cells that the idea painted.
        let blank = story.frame("").clear();
        blank.cells = backdrop.unwrap_or_default();
        self.follow(opening, Some(self.supposed), first, story);
        story.frames.remove(start);

        for (before, link) in links.iter().zip(&links[1..]) {
            self.explain_next(before.on, link, story);
        }
    }

    /// Explains a link whose first node is ruled out by `known`.
    fn explain_next(&mut self, known: Node, link: &StrongLink, story: &mut Story) {
        let StrongLink { off, on, reason } = *link;
        let is_lone_cell = reason == StrongLinkReason::Als(off.cells) && off.cells.len() == 1;
        if is_lone_cell && !known.is_denial && known.digit == off.digit {
            let text = format!(
                "{}. It sees the {} in {}{}, so {}.",
                can_only_be(off.cells, self.position.digits_in(off.cells)),
                Role::Off.tint(off.digit),
                words::or(known.cells),
                self.position.rules().peer_note(off.cells, known.cells),
                tinted(on)
            );
            self.begin(text, Some(off.opposite()), link, story);
            self.arrive(link, story);
        } else {
            let shown = (!off.is_denial).then(|| off.opposite());
            self.follow(&weak_link(self.position, known, off), shown, link, story);
        }
    }

    /// Explains a strong link. `lead` says why its first node is false, unless the link before has said it already.
    fn follow(&mut self, lead: &str, shown: Option<Node>, link: &StrongLink, story: &mut Story) {
        let mut texts = self.strong_link(link).into_iter();
        let opening = format!("{lead}\n{}", texts.next().unwrap_or_default());
        self.begin(opening.trim().to_owned(), shown, link, story);
        for text in texts {
            story.frame(text);
        }
        self.arrive(link, story);
    }

    /// Adds a link's first frame, which shows what the link runs through, and a node just `shown` to be true.
    fn begin(&mut self, text: String, shown: Option<Node>, link: &StrongLink, story: &mut Story) {
        let frame = story.frame(text);
        match link.reason {
            StrongLinkReason::Als(set) if set.len() > 1 || self.chain.kind.colors_lone_cells => {
                frame.paint_also(set, self.role_of(set));
            }
            StrongLinkReason::Fish { lines, .. } => {
                frame.paint(self.position.cells(lines), Role::Base);
            }
            StrongLinkReason::Pair(source) => {
                let clue = match source {
                    Source::Clue(place) => self.position.clues()[place].span(),
                    Source::Neighbors => Cells::NONE,
                };
                frame.paint(clue | link.off.cells | link.on.cells, Role::Base);
            }
            reason => {
                if let Some(cells) = reason.summed() {
                    frame.paint(cells, Role::Base);
                }
            }
        }
        if let Some(node) = shown {
            frame.mark(node, role(node));
        }
        if let Some(known) = self.known {
            frame.link(Link::weak(known, link.off));
        }
    }

    fn arrive(&mut self, link: &StrongLink, story: &mut Story) {
        if let Some(frame) = story.frames.last_mut() {
            frame
                .mark(link.on, role(link.on))
                .link(link.line(self.known.unwrap_or(self.supposed)));
        }
        self.known = Some(link.on);
        story.gist(format!("If {}, then {}.", is(self.supposed), is(link.on)));
    }

    /// Why `on` is true once `off` is false, as one text for each frame.
    fn strong_link(&mut self, link: &StrongLink) -> Vec<String> {
        let StrongLink { off, on, reason } = *link;
        let needed = on.digit.with_article();
        let result = tinted(on);
        let count = on.cells.len();
        let noun = words::agree(count, "place", "places");
        let places = format!("just {} other {noun}", words::number(count));
        let relation = link.relation(self.analysis);
        let text = match reason {
            StrongLinkReason::House(house) => {
                format!("{house} has {places} for {needed}, so {result}.")
            }
            StrongLinkReason::Cage(_) => format!(
                "Every combination left for {} has {needed}. The cage has {places} for it, so {result}.",
                words::and(relation)
            ),
            StrongLinkReason::Partners { .. } | StrongLinkReason::Combinations { .. } => {
                words::and(relation.map(|sum| link.arithmetic(self.position, &sum)))
            }
            StrongLinkReason::Pair(source) => link.through_pair(self.position, source),
            StrongLinkReason::Als(cell) if cell.len() == 1 => {
                let options = can_only_be(cell, self.position.digits_in(cell));
                format!("{options}, so it is {}.", Role::On.tint(on.digit))
            }
            StrongLinkReason::Als(set) => return self.through_set(set, off, on).into(),
            StrongLinkReason::Fish { lines, covers } => {
                return self.through_fish(lines, covers, link).into();
            }
        };
        vec![text]
    }

    fn through_set(&mut self, set: Cells, off: Node, on: Node) -> [String; 2] {
        let digits = self.position.digits_in(set);
        let named = self.role_of(set).cue(set);
        let home = home(self.position, set).unwrap_or_default();
        let introduction = format!("{named}, in {home}, can only be {}.", words::or(digits));

        let lost = off.digit.with_article();
        let count = words::number(set.len());
        let left = digits - off.digit;
        let all = if set.len() == 2 { "both" } else { "them all" };
        let places = words::or(on.cells);
        let result = Role::On.tint(format_args!("the {} can only go in {places}", on.digit));
        let reason = format!(
            "With no place left for {lost}, these {count} cells have just {left}, and need {all}. {result}."
        );
        [introduction, reason]
    }

    fn through_fish(&self, lines: Houses, covers: Houses, link: &StrongLink) -> [String; 2] {
        let digit = link.on.digit;
        let count = words::number(lines.len());
        [
            fish::introduce(self.position, lines, covers, digit),
            format!(
                "A group's cells see each other, so it takes one {digit} at most. The {count} {digit}s now have only {count} groups left, one each, so {}.",
                tinted(link.on)
            ),
        ]
    }

    /// A set's color: the next one, if the set is new.
    fn role_of(&mut self, set: Cells) -> Role {
        if !self.sets.contains(&set) {
            self.sets.push(set);
        }
        let earlier = self.sets.iter().take_while(|&&known| known != set);
        Role::group(earlier.count())
    }
}

/// Why `off` is false once `on` is true. Empty if that has just been said.
pub(super) fn weak_link(position: &Position, on: Node, off: Node) -> String {
    let denied = tinted(off.opposite());
    if off.is_denial || on == off.opposite() {
        String::new()
    } else if on.is_denial {
        format!("In particular, {denied}.")
    } else if on.digit != off.digit {
        format!("Being {}, {denied}.", on.digit)
    } else {
        let they = words::agree(off.cells.len(), "it", "they");
        let sees = sees(position, off.cells, on.cells);
        format!("Then {denied}: {they} {sees}.")
    }
}
