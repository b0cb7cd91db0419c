//! The techniques with one cluster: Simple Coloring in one digit, and 3D Medusa in all digits.

use super::cluster::{Cluster, ColoringMode};
use super::color::ClusterColor;
use crate::grid::{Candidate, Candidates, Cell, Cells};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Rating, Role, Story, Strength};
use crate::technique::phrases::{can_only_be, home};
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};
use crate::text::{self, Text};

pub(super) const MEDUSA: Rating = Rating(70);
/// For a color that empties a cell, which takes more than one line of reasoning.
const EMPTIED: Rating = Rating(76);
/// One pair alone shows no more than an intersection does.
const FEWEST_MEMBERS: usize = 3;

pub(super) fn simple(analysis: &Analysis, sink: &mut Sink) -> Flow {
    find(ColoringMode::OneDigit, analysis, sink)
}

pub(super) fn medusa(analysis: &Analysis, sink: &mut Sink) -> Flow {
    find(ColoringMode::AllDigits, analysis, sink)
}

fn find(mode: ColoringMode, analysis: &Analysis, sink: &mut Sink) -> Flow {
    for whole in Cluster::all(analysis, mode, FEWEST_MEMBERS) {
        let rivals = whole.rivals(analysis.position);
        find_trapped(&whole, rivals, analysis, sink)?;
        for (color, rivals) in whole.colors.into_iter().zip(rivals) {
            find_clashes(&whole, color, rivals, analysis, sink)?;
            if mode == ColoringMode::AllDigits {
                find_emptied(&whole, color, rivals, analysis, sink)?;
            }
        }
    }
    GO_ON
}

/// Candidates that are among the `rivals` of both colors.
fn find_trapped(
    whole: &Cluster,
    rivals: [Candidates; 2],
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    for victim in trapped(whole, rivals).iter() {
        let [starts, ends] = whole.colors.map(|color| color & position.rivals(victim));
        if let Some(path) = whole.path(analysis, starts, ends) {
            let victims = trapped(&path, path.rivals(position));
            offer(victims, path, Finding::Trapped, sink)?;
        }
    }
    GO_ON
}

fn trapped(cluster: &Cluster, [first, second]: [Candidates; 2]) -> Candidates {
    (first & second) - cluster.members()
}

/// Members of a color that are among its own `rivals`.
fn find_clashes(
    whole: &Cluster,
    color: Candidates,
    rivals: Candidates,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    for seed in (color & rivals).iter() {
        let clashing = position.rivals(seed) & color;
        for rival in clashing.iter().filter(|&rival| rival > seed) {
            let shown = match whole.mode {
                // In one digit, a color has few enough cells to show whole, and the step removes all of them.
                ColoringMode::OneDigit => color,
                ColoringMode::AllDigits => rival.into(),
            };
            let part = whole.part(analysis, seed, shown);
            offer(part.colors[0], part, Finding::Clash(rival), sink)?;
        }
    }
    GO_ON
}

/// Cells outside the cluster whose every candidate is among a color's `rivals`.
fn find_emptied(
    whole: &Cluster,
    color: Candidates,
    rivals: Candidates,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    let spared = (*position.candidates() - rivals).cells();
    for cell in position.empty() - spared - whole.members().cells() {
        let victims = position.candidates_in(cell).iter();
        let witnesses: Candidates = victims
            .filter_map(|victim| witness(position, victim, color))
            .collect();
        if let Some(seed) = witnesses.iter().next() {
            let part = whole.part(analysis, seed, witnesses);
            offer(part.colors[0], part, Finding::Emptied(cell), sink)?;
        }
    }
    GO_ON
}

fn offer(victims: Candidates, cluster: Cluster, finding: Finding, sink: &mut Sink) -> Flow {
    sink.spend(cost::COLORING_STEP)?;
    sink.offer(Effect::remove(victims), Coloring { cluster, finding })
}

enum Finding {
    /// The removals are false whichever color is true.
    Trapped,
    /// The seed and this member have the same color, but cannot both be true.
    Clash(Candidate),
    /// The first color would leave this cell no candidate.
    Emptied(Cell),
}

struct Coloring {
    cluster: Cluster,
    finding: Finding,
}

impl Coloring {
    fn conclude_trapped(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let [first, second] = ClusterColor::FIRST;
        for victim in effect.remove.iter() {
            let colors = self.cluster.colors;
            let witnesses = colors.map(|color| witness(position, victim, color));
            let [Some(of_first), Some(of_second)] = witnesses else {
                continue;
            };
            let frame = story.frame(tr!(
                "coloring-trapped",
                victim = Role::Target.cue(victim),
                first,
                first_reason = self.shares(position, victim, of_first),
                second,
                second_reason = self.shares(position, victim, of_second)
            ));
            frame.paint(victim.cell, Role::Target);
            // Drop the links to the previous victim, so that they do not pile up.
            frame.links.retain(|link| link.strength == Strength::Strong);
            frame
                .link(Link::weak(of_first, victim))
                .link(Link::weak(of_second, victim));
        }
        let reason = tr!("coloring-trapped-reason");
        story.conclude(reason, effect);
    }

    /// "shares row 3 with r3c1": why `victim` and `member` cannot both be true.
    fn shares(&self, position: &Position, victim: Candidate, member: Candidate) -> Text {
        if victim.cell == member.cell {
            return tr!("coloring-shares-cell", digit = member.digit);
        }
        let (own, other) = (Cells::of(victim.cell), Cells::of(member.cell));
        let member = self.cluster.name(member);
        match home(position, own | other) {
            Some(unit) => tr!("coloring-shares", unit, member),
            None => tr!(
                "coloring-sees",
                member,
                how = position.rules().peer_note(own, other)
            ),
        }
    }

    fn explain_clash(&self, position: &Position, rival: Candidate, story: &mut Story) {
        let [first, _] = ClusterColor::FIRST;
        let seed = self.cluster.seed;
        let place = if seed.cell == rival.cell {
            tr!("coloring-in-one-cell")
        } else {
            position
                .rules()
                .peer_relation(Cells::of(seed.cell) | rival.cell)
        };
        let [one, other] = [seed, rival].map(|member| self.cluster.name(member));
        let frame = story.frame(tr!("coloring-clash", one, other, first, place));
        frame.link(Link::weak(seed, rival));
        story.gist(tr!("coloring-clash-gist", first, one, other));
    }

    fn explain_emptied(&self, position: &Position, cell: Cell, story: &mut Story) {
        let [first, _] = ClusterColor::FIRST;
        let (mut losses, mut links) = (Vec::new(), Vec::new());
        for victim in position.candidates_in(cell).iter() {
            if let Some(winner) = witness(position, victim, self.cluster.colors[0]) {
                losses.push(tr!(
                    "coloring-loss",
                    digit = victim.digit,
                    cell = winner.cell
                ));
                links.push(Link::weak(winner, victim));
            }
        }
        let frame = story.frame(tr!(
            "coloring-emptied",
            options = can_only_be(Role::Target.cue(cell), position.digits(cell)),
            first,
            losses = text::and(losses)
        ));
        frame.paint(cell, Role::Target).link_all(links);
        story.gist(tr!("coloring-emptied-gist", first, cell));
    }
}

/// A member of `color` that cannot be true along with `victim`.
fn witness(position: &Position, victim: Candidate, color: Candidates) -> Option<Candidate> {
    (position.rivals(victim) & color).iter().next()
}

impl Pattern for Coloring {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let mut basis: Vec<_> = self.cluster.facts().collect();
        if let Finding::Emptied(cell) = self.finding {
            basis.push(Fact::Cell(cell));
        }
        basis
    }

    fn rating(&self) -> Option<Rating> {
        let base = match (self.cluster.mode, &self.finding) {
            (ColoringMode::OneDigit, _) => return None,
            (ColoringMode::AllDigits, Finding::Emptied(_)) => EMPTIED,
            (ColoringMode::AllDigits, _) => MEDUSA,
        };
        Some(base.lengthened(self.cluster.len()))
    }

    fn size(&self) -> usize {
        self.cluster.len()
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let colors = self.cluster.notation();
        match self.finding {
            Finding::Emptied(cell) => format!("{colors}, emptying {cell}"),
            Finding::Trapped | Finding::Clash(_) => colors,
        }
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let start = self.cluster.seed.cell;
        let named = Role::Focus.cue(start);
        story
            .nudge(match self.cluster.mode {
                ColoringMode::OneDigit => tr!("coloring-nudge", start = named),
                ColoringMode::AllDigits => tr!("coloring-medusa-nudge", start = named),
            })
            .paint(start, Role::Focus);
        let goal = match self.finding {
            Finding::Trapped => tr!("coloring-trapped-goal"),
            Finding::Clash(_) | Finding::Emptied(_) => {
                tr!("coloring-clash-goal")
            }
        };
        self.cluster.explain_idea(goal, story);
        self.cluster.explain(ClusterColor::FIRST, story);
        match self.finding {
            Finding::Trapped => return self.conclude_trapped(position, effect, story),
            Finding::Clash(rival) => self.explain_clash(position, rival, story),
            Finding::Emptied(cell) => self.explain_emptied(position, cell, story),
        }
        let [first, _] = ClusterColor::FIRST;
        let reason = tr!("coloring-false", first);
        story.conclude(reason, effect);
    }
}
