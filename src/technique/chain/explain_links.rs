//! Explains a chain link by link, with the reason for each link.

use super::link::{Node, StrongLink, StrongLinkReason};
use super::path::Chain;
use super::phrases::{is, role, sees, tinted};
use super::{fish, sums};
use crate::grid::{Cells, Houses};
use crate::puzzle::Position;
use crate::rules::Source;
use crate::step::{Link, Role, Story};
use crate::technique::Analysis;
use crate::technique::phrases::{can_only_be, home};
use crate::text::{self, Text};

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
    pub fn explain(mut self, opening: Text, story: &mut Story) {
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
            let text = tr!(
                "link-lone-cell",
                options = can_only_be(off.cells, self.position.digits_in(off.cells)),
                digit = Role::Off.tint(off.digit),
                cells = text::or(known.cells),
                how = self.position.rules().peer_note(off.cells, known.cells),
                result = tinted(on)
            );
            self.begin(text, Some(off.opposite()), link, story);
            self.arrive(link, story);
        } else {
            let shown = (!off.is_denial).then(|| off.opposite());
            self.follow(weak_link(self.position, known, off), shown, link, story);
        }
    }

    /// Explains a strong link. `lead` says why its first node is false, unless the link before has said it already.
    fn follow(&mut self, lead: Text, shown: Option<Node>, link: &StrongLink, story: &mut Story) {
        let mut texts = self.strong_link(link).into_iter();
        self.begin(lead.line(texts.next()), shown, link, story);
        for text in texts {
            story.frame(text);
        }
        self.arrive(link, story);
    }

    /// Adds a link's first frame, which shows what the link runs through, and a node just `shown` to be true.
    fn begin(&mut self, text: Text, shown: Option<Node>, link: &StrongLink, story: &mut Story) {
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
        story.gist(tr!(
            "link-gist",
            supposed = is(self.supposed),
            result = is(link.on)
        ));
    }

    /// Why `on` is true once `off` is false, as one text for each frame.
    fn strong_link(&mut self, link: &StrongLink) -> Vec<Text> {
        let StrongLink { off, on, reason } = *link;
        let needed = on.digit.with_article();
        let result = tinted(on);
        let count = on.cells.len();

        let relation = link.relation(self.analysis);
        let text = match reason {
            StrongLinkReason::House(house) => {
                tr!("link-house", house, count, needed, result)
            }
            StrongLinkReason::Cage(_) => tr!(
                "link-cage",
                cage = text::and(relation),
                needed,
                count,
                result
            ),
            StrongLinkReason::Partners { .. } | StrongLinkReason::Combinations { .. } => {
                text::and(relation.map(|sum| link.arithmetic(self.position, &sum)))
            }
            StrongLinkReason::Pair(source) => link.through_pair(self.position, source),
            StrongLinkReason::Als(cell) if cell.len() == 1 => {
                let options = can_only_be(cell, self.position.digits_in(cell));
                tr!("link-cell", options, digit = Role::On.tint(on.digit))
            }
            StrongLinkReason::Als(set) => return self.through_set(set, off, on).into(),
            StrongLinkReason::Fish { lines, covers } => {
                return self.through_fish(lines, covers, link).into();
            }
        };
        vec![text]
    }

    fn through_set(&mut self, set: Cells, off: Node, on: Node) -> [Text; 2] {
        let digits = self.position.digits_in(set);
        let named = self.role_of(set).cue(set);
        let home = home(self.position, set).unwrap_or_default();
        let introduction = tr!("link-set", named, home, digits = text::or(digits));

        let lost = off.digit.with_article();
        let count = set.len();
        let left = digits - off.digit;

        let places = text::or(on.cells);
        let result = Role::On.tint(tr!("link-set-result", digit = on.digit, places));
        let reason = tr!("link-set-reason", lost, count, left, result);
        [introduction, reason]
    }

    fn through_fish(&self, lines: Houses, covers: Houses, link: &StrongLink) -> [Text; 2] {
        let digit = link.on.digit;
        let count = lines.len();
        [
            fish::introduce(self.position, lines, covers, digit),
            tr!("link-fish", digit, count, result = tinted(link.on)),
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
pub(super) fn weak_link(position: &Position, on: Node, off: Node) -> Text {
    let denied = tinted(off.opposite());
    if off.is_denial || on == off.opposite() {
        Text::EMPTY
    } else if on.is_denial {
        tr!("link-in-particular", denied)
    } else if on.digit != off.digit {
        tr!("link-same-cell", digit = on.digit, denied)
    } else {
        let sees = sees(position, off.cells, on.cells);
        tr!("link-seen", denied, count = off.cells.len(), sees)
    }
}
