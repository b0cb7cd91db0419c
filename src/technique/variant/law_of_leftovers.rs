//! The law of leftovers: some lines and as many regions hold the same digits, so what sticks out of each does too.
//!
//! ```text
//! row 1   | a a a a a a a a b |     row 1 and region a share eight cells,
//! row 2   | a b b b b b b b b |     so r1c9 and r2c1 hold the same digit
//! ```

use crate::grid::{Cells, Digits, HouseKind, Houses};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story, notation};
use crate::technique::analysis::Analysis;
use crate::technique::sink::{Flow, GO_ON, Sink};
use crate::text;

/// More cells than this on either side seldom lack a digit, and are hard to hold in mind.
const MOST_LEFT_OVER: usize = 5;
const ONE_CELL: u8 = 20;
const PER_CELL: u8 = 3;

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for lines in [HouseKind::Row, HouseKind::Column]
        .into_iter()
        .flat_map(|kind| position.rules().runs(kind))
    {
        // Any more lines leave over the same cells as the others do.
        if lines.len() > position.size().side().div_ceil(2) {
            continue;
        }
        let band = position.cells(lines);
        let mut regions: Vec<_> = position.rules().boxes().iter().collect();
        regions.sort_by_key(|&region| (position.cells(region) - band).len());
        let regions: Houses = regions.into_iter().take(lines.len()).collect();
        for (these, those) in [(lines, regions), (regions, lines)] {
            let [own, theirs] = sides(position, these, those);
            let held: Digits = theirs.iter().map(|cell| position.options(cell)).collect();
            let missing = position.digits_in(own) - held;
            if own.len() <= MOST_LEFT_OVER {
                let rating = Rating(ONE_CELL + PER_CELL * own.len().saturating_sub(1) as u8);
                let law = Leftovers {
                    these,
                    those,
                    missing,
                    rating,
                };
                sink.offer(Effect::remove(position.among(own, missing)), law)?;
            }
        }
    }
    GO_ON
}

/// The cells that only `these` have, and those that only `those` have.
fn sides(position: &Position, these: Houses, those: Houses) -> [Cells; 2] {
    let [these, those] = [these, those].map(|houses| position.cells(houses));
    [these - those, those - these]
}

struct Leftovers {
    these: Houses,
    those: Houses,
    /// The digits that what sticks out of `those` cannot hold.
    missing: Digits,
    rating: Rating,
}

impl Pattern for Leftovers {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        let Self { those, missing, .. } = *self;
        let mut basis = Vec::new();
        for house in those {
            basis.extend(
                (missing & position.digits_in(house))
                    .iter()
                    .map(|digit| Fact::House(house, digit)),
            );
        }
        basis
    }

    fn notation(&self, position: &Position, _: &Effect) -> String {
        let Self { these, those, .. } = *self;
        let [own, theirs] = sides(position, these, those).map(notation::cells);
        format!(
            "{}\\{}: {own} = {theirs}",
            notation::houses(these),
            notation::houses(those)
        )
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.rating)
    }

    fn size(&self) -> usize {
        self.these.len()
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Self {
            these,
            those,
            missing,
            ..
        } = *self;
        let [own, theirs] = sides(position, these, those);
        let (lines, regions) = if these.is_subset(Houses::LINES) {
            (these, those)
        } else {
            (those, these)
        };
        let shared = position.cells(these) - own;
        let count = lines.len();
        story
            .nudge(tr!(
                "leftovers-nudge",
                lines = Role::Focus.cue(lines),
                count
            ))
            .paint(position.cells(lines), Role::Focus);

        story
            .frame(tr!(
                "leftovers-lines",
                count,
                lines = Role::Focus.cue(lines)
            ))
            .paint(position.cells(lines), Role::Focus);

        story
            .frame(tr!("leftovers-regions", count))
            .clear()
            .paint(position.cells(regions), Role::Focus);
        let text = tr!(
            "leftovers-take-away",
            own = Role::Target.cue(own),
            theirs = Role::Base.cue(theirs)
        );
        story
            .frame(text)
            .clear()
            .paint(shared, Role::Focus)
            .paint(own, Role::Target)
            .paint(theirs, Role::Base);
        story.gist(tr!("leftovers-gist"));
        let reason = tr!(
            "leftovers-reason",
            missing = text::or(missing),
            theirs = Role::Base.cue(text::or(theirs))
        );
        story
            .conclude(reason, effect)
            .mark(position.candidates_in(theirs), Role::Base);
    }
}
