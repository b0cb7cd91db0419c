//! Pointing and claiming. If a digit's spots in one house all lie in a second house, the digit can be removed from the
//! rest of the second.
//!
//! Where the grid has cages or is not regular, a cell may also see all those spots without sharing any one house with them.

pub(super) mod prefilter;

use super::{Analysis, CandidateCounts, Entry, Flow, GO_ON, RatingPhase, Sink};
use crate::grid::{Cells, Digit, House, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Family, Pattern, Rating, Role, Story, notation};
use crate::text::{self, Noun, Text};
use prefilter::Prefilter;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Family::Intersection, "pointing", 26, pointing)
        .as_low_as(DIRECT_POINTING.0)
        .in_phase(RatingPhase::Light),
    Entry::new(Family::Intersection, "claiming", 28, claiming)
        .as_low_as(DIRECT_CLAIMING.0)
        .in_phase(RatingPhase::Light),
];

/// For a step that uncovers a hidden single at once.
const DIRECT_POINTING: Rating = Rating(17);
const DIRECT_CLAIMING: Rating = Rating(19);

/// For a cell that sees some spots through its cage and the rest through its houses, which is easy to miss.
const THROUGH_CAGE: Rating = Rating(38);
/// It sees no more spots than this, or they would be tedious to check.
const MOST_SEEN_THROUGH_CAGE: usize = 4;

fn pointing(analysis: &Analysis, sink: &mut Sink) -> Flow {
    find(analysis.position.rules().boxes(), analysis, sink)
}

fn claiming(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    find(position.houses() - position.rules().boxes(), analysis, sink)
}

fn find(bases: Houses, analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let is_killer = !position.cages().is_empty() && position.rules().setup().is_regular();
    let (most_seen, rating) = if is_killer {
        (MOST_SEEN_THROUGH_CAGE, Some(THROUGH_CAGE))
    } else {
        (position.rules().most_seen(), None)
    };
    for digit in analysis.get::<Prefilter>().0 {
        let counts = analysis.get::<CandidateCounts>();
        for base in bases & counts.houses_up_to(most_seen, digit) {
            let spots = position.spots_in(base, digit);
            let watchers = position.spots(digit) & position.common_peers(spots);
            if watchers.is_empty() {
                continue;
            }
            let covers = position.common_houses(spots) - base;
            for cover in covers {
                let victims = position.spots_in(cover, digit) - spots;
                if !victims.is_empty() {
                    let direct = uncovers_single(position, digit, victims, base);
                    let locked = Locked {
                        digit,
                        base,
                        cover,
                        spots,
                        direct,
                    };
                    sink.offer(Effect::remove(position.among(victims, digit)), locked)?;
                }
            }
            let victims = watchers - position.cells(covers);
            if !victims.is_empty() {
                let effect = Effect::remove(position.among(victims, digit));
                sink.offer(
                    effect,
                    Watched {
                        digit,
                        base,
                        spots,
                        rating,
                    },
                )?;
            }
        }
    }
    GO_ON
}

/// Does removing `victims` leave a hidden single? Like Sudoku Explainer, it looks only in houses of the base's kind.
fn uncovers_single(position: &Position, digit: Digit, victims: Cells, base: House) -> bool {
    let houses = position.houses_across(victims) & base.kind().houses();
    houses
        .iter()
        .any(|house| (position.spots_in(house, digit) - victims).len() == 1)
}

/// "Pointing Pair"
fn name(base: House, spots: Cells) -> Text {
    let count = spots.len();
    if base.is_box() {
        tr!("pointing-name", count)
    } else {
        tr!("claiming-name", count)
    }
}

struct Locked {
    digit: Digit,
    base: House,
    cover: House,
    spots: Cells,
    /// It uncovers a hidden single at once.
    direct: bool,
}

impl Pattern for Locked {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::House(self.base, self.digit)]
    }

    fn rating(&self) -> Option<Rating> {
        let rating = if self.base.is_box() {
            DIRECT_POINTING
        } else {
            DIRECT_CLAIMING
        };
        self.direct.then_some(rating)
    }

    fn size(&self) -> usize {
        self.spots.len()
    }

    fn name(&self) -> Option<Text> {
        Some(name(self.base, self.spots))
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let base = notation::houses(self.base);
        let cover = notation::houses(self.cover);
        format!("{} {base}\\{cover}", self.digit)
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (digit, base, cover, spots) = (self.digit, self.base, self.cover, self.spots);
        let named = Role::Base.cue(base);
        let shape = if Houses::LINES.contains(cover) {
            Noun("line")
        } else {
            cover.kind().noun()
        };
        story
            .nudge(tr!("pointing-nudge", base = named, shape))
            .paint(position.cells(base), Role::Base);
        story.open(tr!("pointing-needs", base = named, digit));
        story
            .frame(tr!(
                "pointing-fits",
                digit,
                spots = Role::Focus.cue(text::or(spots)),
                cover
            ))
            .highlight(position.among(spots, digit), Role::Focus);
        story
            .frame(tr!("pointing-clears", cover, digit))
            .paint(position.cells(cover) - position.cells(base), Role::Target);
        story.conclude("", effect);
    }
}

/// A house's spots for a digit, which some cells see without sharing any one house with them all.
struct Watched {
    digit: Digit,
    base: House,
    spots: Cells,
    /// Where that is not its technique's.
    rating: Option<Rating>,
}

impl Pattern for Watched {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::House(self.base, self.digit)]
    }

    fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// Each spot takes a sentence of its own.
    fn size(&self) -> usize {
        2 * self.spots.len()
    }

    fn name(&self) -> Option<Text> {
        Some(name(self.base, self.spots))
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            digit, base, spots, ..
        } = *self;
        let named = Role::Base.cue(base);
        story
            .nudge(tr!("pointing-watched-nudge", base = named))
            .paint(position.cells(base), Role::Base);
        story
            .open(tr!(
                "pointing-watched-needs",
                base = named,
                digit,
                spots = Role::Focus.cue(text::or(spots))
            ))
            .highlight(position.among(spots, digit), Role::Focus);

        let victims = effect.remove.cells();

        for victim in victims {
            let mut lines = vec![tr!(
                "pointing-watched-sees",
                victim = Role::Target.cue(victim),
                count = spots.len()
            )];
            let mut untold = spots;
            while let Some(view) = position.rules().largest_peer_group(victim, untold) {
                let seen = untold & view.cells;
                lines.push(match view.unit {
                    Some(unit) => tr!("pointing-watched-shares", unit, seen),
                    None => tr!("pointing-watched-move", noun = view.noun, seen),
                });
                untold -= seen;
            }
            story
                .frame(Text::join(lines, "\n"))
                .paint(victim, Role::Target);
        }
        let reason = tr!("pointing-watched-reason", digit, victims);
        story.conclude(reason, effect);
    }
}

#[cfg(test)]
mod tests {
    use crate::technique::testing::step_of;

    const PUZZLE: &str =
        "6.....8..9..36.5..73..5.62.19.57..6...........8.146.92.7..2..84..1.34.....9.....6";

    #[test]
    fn the_notation_names_the_base_then_the_cover() {
        assert_eq!(
            step_of("pointing", PUZZLE).notation(),
            r"Pointing Pair: 5 b6\r5 => r5c123<>5"
        );
        assert_eq!(
            step_of("claiming", PUZZLE).notation(),
            r"Claiming Pair: 5 r6\b4 => r5c123<>5"
        );
    }
}
