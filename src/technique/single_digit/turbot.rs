//! Turbot Fish. Two houses, the *arms*, each need a digit. The *near* spots of one see the near spots of the other, so
//! at least one house has the digit in its other spots, the *far* ones.
//!
//! Skyscraper, Two-String Kite and Empty Rectangle are shapes of this one pattern.

use crate::grid::{Cells, Digit, House, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Link, Pattern, Rating, Role, Story, notation};
use crate::technique::wing::conclude_pincers;
use crate::technique::{Analysis, CandidateCounts, Flow, GO_ON, Sink, TemplateEliminations};
use crate::text::{self, Text};

/// For a kite with several spots at an end.
const GROUPED: Rating = Rating(43);

/// Where an arm may lie, and the most spots that it may have.
type ArmShape = (Houses, usize);

const ROW_PAIR: ArmShape = (Houses::ROWS, 2);
const COLUMN_PAIR: ArmShape = (Houses::COLUMNS, 2);
const LINE_PAIR: ArmShape = (Houses::LINES, 2);
const ANY_PAIR: ArmShape = (Houses::ALL, 2);
/// A kite's string may have two spots in the box that ties it.
const ROW_STRING: ArmShape = (Houses::ROWS, 3);
const COLUMN_STRING: ArmShape = (Houses::COLUMNS, 3);
/// A row and a column of one box have five cells.
const BOX_CROSS: ArmShape = (Houses::BOXES, 5);

pub(super) fn skyscrapers(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let is_level = |turbot: &Turbot| turbot.is_joined_in(Houses::LINES, analysis.position);
    find([ROW_PAIR; 2], is_level, analysis, sink)?;
    find([COLUMN_PAIR; 2], is_level, analysis, sink)
}

pub(super) fn kites(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let is_tied = |turbot: &Turbot| {
        turbot.is_joined_in(Houses::BOXES, analysis.position) && turbot.far().len() == 2
    };
    find([ROW_STRING, COLUMN_STRING], is_tied, analysis, sink)
}

pub(super) fn turbot_fish(analysis: &Analysis, sink: &mut Sink) -> Flow {
    find([ANY_PAIR; 2], |_| true, analysis, sink)
}

pub(super) fn empty_rectangles(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let has_cross = |turbot: &Turbot| turbot.cross(analysis.position).is_some();
    find([LINE_PAIR, BOX_CROSS], has_cross, analysis, sink)
}

/// Offers the patterns whose arms have these `shapes`, and that `fits` accepts.
fn find(
    shapes: [ArmShape; 2],
    fits: impl Fn(&Turbot) -> bool,
    analysis: &Analysis,
    sink: &mut Sink,
) -> Flow {
    let position = analysis.position;
    let counts = analysis.get::<CandidateCounts>();
    let suspects = TemplateEliminations::targets(analysis, sink);
    for digit in suspects.digits() {
        let [firsts, seconds] =
            shapes.map(|(houses, most)| houses & counts.houses_up_to(most, digit));
        for house in firsts {
            let spots = position.spots_in(house, digit);
            for far in spots {
                let first = Arm {
                    house,
                    near: spots - far,
                    far: far.into(),
                };
                let targets = (position.spots(digit) & position.peers(far)) - spots;
                if targets.intersects(suspects[digit]) {
                    find_second_arms(digit, first, seconds, targets, &fits, position, sink)?;
                }
            }
        }
    }
    GO_ON
}

/// Completes the pattern in each of `houses`. `targets` are the spots that the far end of the `first` arm sees.
fn find_second_arms(
    digit: Digit,
    first: Arm,
    houses: Houses,
    targets: Cells,
    fits: impl Fn(&Turbot) -> bool,
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    let blocked = position.spots(digit) & position.common_peers(first.near);
    for house in houses & position.houses_across(blocked) {
        let spots = position.spots_in(house, digit);
        let second = Arm {
            house,
            near: spots & blocked,
            far: spots - blocked,
        };
        if second.far.is_empty() || first.spots().intersects(spots) {
            continue;
        }
        let victims = targets & position.common_peers(second.far);
        let turbot = Turbot {
            digit,
            arms: [first, second],
        };
        if !victims.is_empty() && fits(&turbot) {
            sink.offer(Effect::remove(position.among(victims, digit)), turbot)?;
        }
    }
    GO_ON
}

/// A house's spots, split into those that see the other arm and the rest.
#[derive(Clone, Copy)]
struct Arm {
    house: House,
    near: Cells,
    far: Cells,
}

impl Arm {
    fn spots(self) -> Cells {
        self.near | self.far
    }
}

struct Turbot {
    digit: Digit,
    arms: [Arm; 2],
}

impl Turbot {
    fn near(&self) -> Cells {
        self.arms[0].near | self.arms[1].near
    }

    fn far(&self) -> Cells {
        self.arms[0].far | self.arms[1].far
    }

    /// Do all the near spots lie in one of `houses`?
    fn is_joined_in(&self, houses: Houses, position: &Position) -> bool {
        position.common_houses(self.near()).intersects(houses)
    }

    /// If the second arm is a box whose spots lie in two crossing lines: the near line, then the far one.
    fn cross(&self, position: &Position) -> Option<(House, House)> {
        let [line, block] = self.arms;
        let near = (position.common_houses(self.near()) & Houses::LINES).first()?;
        let far = (position.common_houses(block.far) & line.house.kind().houses()).first()?;
        (block.house.is_box() && near.kind() != far.kind()).then_some((near, far))
    }

    /// Shows where each house can have the digit.
    fn explain_arms(&self, position: &Position, story: &mut Story) {
        let digit = self.digit;
        let [_, second] = self.arms;
        for arm in self.arms {
            let named = Role::Base.cue(arm.house);
            let spots = text::or(arm.spots());
            let is_crowded = arm.house == second.house && arm.spots().len() > 2;
            let text = match self.cross(position).filter(|_| is_crowded) {
                Some((near, far)) => {
                    tr!("turbot-crossed-arm", house = named, digit, near, far, spots)
                }
                None => tr!("turbot-arm", house = named, digit, spots),
            };
            let [far, near] = [arm.far, arm.near].map(|cells| position.among(cells, digit));
            story
                .frame(text)
                .paint(position.cells(arm.house), Role::Base)
                .mark(far | near, Role::Base)
                .link(Link::strong(far, near));
        }
    }

    fn is_grouped_kite(&self) -> bool {
        self.near().len() > 2 && !self.arms[1].house.is_box()
    }
}

impl Pattern for Turbot {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        let needs_digit = |arm: Arm| Fact::House(arm.house, self.digit);
        self.arms.map(needs_digit).to_vec()
    }

    fn rating(&self) -> Option<Rating> {
        self.is_grouped_kite().then_some(GROUPED)
    }

    fn size(&self) -> usize {
        (self.near() | self.far()).len()
    }

    fn name(&self) -> Option<Text> {
        self.is_grouped_kite().then(|| tr!("turbot-grouped-kite"))
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let [first, second] = self.arms;
        format!(
            "{}={}-{}={}",
            notation::holding(self.digit, first.far),
            notation::cells(first.near),
            notation::cells(second.near),
            notation::cells(second.far)
        )
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let digit = self.digit;
        let [first, second] = self.arms;
        let near = self.near();
        let far = self.far();
        let houses = Houses::of(first.house) | second.house;
        story
            .nudge(tr!("turbot-nudge", houses = Role::Base.cue(houses)))
            .paint(position.cells(houses), Role::Base);
        self.explain_arms(position, story);
        let [one, other] = self.arms.map(|arm| position.among(arm.near, digit));
        story
            .frame(tr!(
                "turbot-near",
                near = Role::Base.tint(near),
                relation = position.rules().peer_relation(near),
                digit
            ))
            .link(Link::weak(one, other));
        let otherwise = |arm: Arm| {
            let places = Role::Focus.cue(text::or(arm.far));
            tr!("turbot-otherwise", house = arm.house, places)
        };
        let frame = story
            .frame(tr!(
                "turbot-far",
                houses,
                digit,
                first = otherwise(first),
                second = otherwise(second)
            ))
            .highlight(position.among(far, digit), Role::Focus);
        let links = frame.links.clone();
        conclude_pincers(story, position, far, digit, links, effect);
    }
}
