//! What one cluster shows: Simple Coloring in one digit, 3D Medusa across them all.

use super::cluster::{Cluster, ColoringMode};
use super::color::ClusterColor;
use crate::grid::{Candidate, Candidates, Cell, Cells, words};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Rating, Role, Story, Strength};
use crate::technique::cost;
use crate::technique::{Analysis, Flow, GO_ON, Sink};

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

fn find(spectrum: ColoringMode, analysis: &Analysis, sink: &mut Sink) -> Flow {
    for whole in Cluster::all(analysis, spectrum, FEWEST_MEMBERS) {
        let rivals = whole.rivals(analysis.position);
        find_trapped(&whole, rivals, analysis, sink)?;
        for (color, rivals) in whole.colors.into_iter().zip(rivals) {
            find_clashes(&whole, color, rivals, analysis, sink)?;
            if spectrum == ColoringMode::AllDigits {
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
    position: &Analysis,
    sink: &mut Sink,
) -> Flow {
    for victim in trapped(whole, rivals).iter() {
        let [starts, ends] = whole
            .colors
            .map(|color| color & position.position.rivals(victim));
        if let Some(path) = whole.path(position, starts, ends) {
            let victims = trapped(&path, path.rivals(position.position));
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
            let shown = match whole.spectrum {
                // A whole color is few enough cells to show, and all of it falls at once.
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
    fn tell_trapped(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let [first, second] = ClusterColor::FIRST;
        for victim in effect.remove.iter() {
            let witnesses = self
                .cluster
                .colors
                .map(|color| witness(position, victim, color));
            let [Some(of_first), Some(of_second)] = witnesses else {
                continue;
            };
            let frame = story.frame(format!("The {} is false if {first} is true, as it {}. It is false if {second} is true, as it {}.",
                    Role::Target.cue(victim),
                    self.shares(position, victim, of_first),
                    self.shares(position, victim, of_second)
                ))
                .paint(victim.cell, Role::Target);
            // The lines to the victim before give way, so that they do not pile up.
            frame.links.retain(|link| link.strength == Strength::Strong);
            frame
                .link(Link::weak(of_first, victim))
                .link(Link::weak(of_second, victim));
        }
    }

    /// "shares row 3 with r3c1": why `victim` and `member` cannot both be true.
    fn shares(&self, position: &Position, victim: Candidate, member: Candidate) -> String {
        if victim.cell == member.cell {
            return format!("shares its cell with the {}", member.digit);
        }
        let both = Cells::of(victim.cell) | member.cell;
        let member = self.cluster.name(member);
        match position.rules().units_holding(both).next() {
            Some(unit) => format!("shares {unit} with {member}"),
            None => format!(
                "sees {member}{}",
                position
                    .rules()
                    .sight_note(victim.cell.into(), both - victim.cell)
            ),
        }
    }

    fn tell_clash(&self, position: &Position, rival: Candidate, story: &mut Story) {
        let [first, _] = ClusterColor::FIRST;
        let seed = self.cluster.seed();
        let place = if seed.cell == rival.cell {
            "in one cell".to_owned()
        } else {
            position.rules().kinship(Cells::of(seed.cell) | rival.cell)
        };
        story.frame(format!(
            "{} and {} both have {first}, and are {place}. If that color were true, both would be: a contradiction.",
            self.cluster.name(seed),
            self.cluster.name(rival) )).link(Link::weak(seed, rival));
        story.gist(format!(
            "{first} has both {} and {}, which clash.",
            self.cluster.name(seed),
            self.cluster.name(rival)
        ));
    }

    fn tell_emptied(&self, position: &Position, cell: Cell, story: &mut Story) {
        let [first, _] = ClusterColor::FIRST;
        let loss = |victim: Candidate| {
            let winner = witness(position, victim, self.cluster.colors[0])?;
            Some(format!("its {} to {}", victim.digit, winner.cell))
        };
        let losses = position.candidates_in(cell).iter().filter_map(loss);
        let line = |victim| {
            Some(Link::weak(
                witness(position, victim, self.cluster.colors[0])?,
                victim,
            ))
        };
        let lines = position.candidates_in(cell).iter().filter_map(line);
        story
            .frame(format!(
                "{} can only be {}. If {first} were true, that cell would lose {}, and have nothing left: a contradiction.",
                Role::Target.cue(cell),
                words::or(position.digits(cell)),
                words::and(losses)
            ))
            .paint(cell, Role::Target).link_all(lines);
        story.gist(format!("{first} would leave {cell} no digit."));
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
        let base = match (self.cluster.spectrum, &self.finding) {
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

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let start = self.cluster.seed().cell;
        let pairs = match self.cluster.spectrum {
            ColoringMode::OneDigit => {
                "follow one digit through the rows, columns and boxes where it has just two places"
            }
            ColoringMode::AllDigits => {
                "follow the cells with two candidates and the digits with two places"
            }
        };
        story
            .nudge(format!("From {}, {pairs}.", Role::Focus.cue(start)))
            .paint(start, Role::Focus);
        let goal = match self.finding {
            Finding::Trapped => "look for a candidate that both colors rule out",
            Finding::Clash(_) | Finding::Emptied(_) => {
                "show that one color leads to a contradiction"
            }
        };
        self.cluster.tell_idea(goal, story);
        self.cluster.tell(ClusterColor::FIRST, story);
        match self.finding {
            Finding::Trapped => self.tell_trapped(position, effect, story),
            Finding::Clash(rival) => self.tell_clash(position, rival, story),
            Finding::Emptied(cell) => self.tell_emptied(position, cell, story),
        }
        let [first, _] = ClusterColor::FIRST;
        let reason = match self.finding {
            Finding::Trapped => {
                "One of the two colors is true, and it does not matter which.".to_owned()
            }
            Finding::Clash(_) | Finding::Emptied(_) => format!("So all of {first} is false."),
        };
        story.conclude(reason, effect);
    }
}
