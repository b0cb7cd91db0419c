//! Sue de Coq. The *core* is two or three cells where a line crosses a box, and a *flank* is some more cells of the
//! line or of the box. If a core and two flanks have as many digits as cells, and no digit can repeat, every digit is
//! used.

use crate::grid::{Candidates, Cells, Digits, House};
use crate::puzzle::Position;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story, notation};
use crate::technique::chain::each_subset;
use crate::technique::picture::strike;
use crate::technique::{Analysis, Flow, GO_ON, Sink, cost};
use crate::text;

pub(super) const RATING: u8 = 54;
/// The smallest pattern has two cells in its core and one in each flank.
const FEWEST_CELLS: usize = 4;
/// Each further cell makes the pattern much harder to see, so it raises the rating, up to this many cells.
const MOST_CELLS_RATED: usize = 7;
const RATING_PER_CELL: u8 = 6;
/// A house has no room for a larger flank, besides the core and one cell to remove from.
const LARGEST_FLANK: usize = 6;

fn rating(cells: usize) -> Rating {
    let further = cells.clamp(FEWEST_CELLS, MOST_CELLS_RATED) - FEWEST_CELLS;
    Rating(RATING + RATING_PER_CELL * further as u8)
}

/// A flank: cells of the line or of the box, outside the core.
#[derive(Clone, Copy)]
struct Flank {
    house: House,
    cells: Cells,
    digits: Digits,
    /// Its number of cells, minus the number of its digits that the core lacks.
    gain: usize,
}

pub(super) fn find(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    let largest = largest_useful_flank(sink);
    let mut in_line = Vec::new();
    let mut in_box = Vec::new();
    for block in position.rules().boxes() {
        for line in position.houses_across(position.empty_in(block)) - block {
            for core in cores(position.empty_in(block) & position.cells(line)) {
                let digits = position.digits_in(core);
                // Each flank must make up for at least one spare digit.
                if digits.len() < core.len() + 2 {
                    continue;
                }
                list_flanks(position, line, core, largest, &mut in_line);
                if in_line.is_empty() {
                    continue;
                }
                list_flanks(position, block, core, largest, &mut in_box);
                offer_pairs(core, digits, &in_line, &in_box, position, sink)?;
            }
        }
    }
    GO_ON
}

/// The most cells that a flank can have, in a pattern that the sink could still use.
fn largest_useful_flank(sink: &Sink) -> usize {
    let is_useful = |size: &usize| sink.could_use(rating(FEWEST_CELLS - 1 + size));
    (1..=LARGEST_FLANK).take_while(is_useful).count()
}

/// All the cells where a line crosses a box, or all but one.
fn cores(crossing: Cells) -> impl Iterator<Item = Cells> {
    let all_but_one = crossing.iter().map(move |cell| crossing - cell);
    all_but_one.chain([crossing]).filter(|core| core.len() > 1)
}

/// Fills `found` with the flanks in `house`, of up to `largest` cells.
fn list_flanks(
    position: &Position,
    house: House,
    core: Cells,
    largest: usize,
    found: &mut Vec<Flank>,
) {
    let shared = position.digits_in(core);
    // The other flank needs two of the core's digits to itself.
    let leaves_room = |digits: Digits| (shared - digits).len() >= 2;
    let open = (position.empty_in(house) - core).filter(|cell| leaves_room(position.digits(cell)));
    found.clear();
    each_subset(position, open, &mut |group, _| {
        let (cells, size, digits) = (group.cells, group.size, group.digits);
        let gain = size.saturating_sub((digits - shared).len());
        if gain > 0 && size <= largest && leaves_room(digits) {
            found.push(Flank {
                house,
                cells,
                digits,
                gain,
            });
        }
        size < largest && leaves_room(digits)
    });
}

/// Offers each pair of flanks that makes up for the core's spare digits, and shares none of the core's `digits`.
fn offer_pairs(
    core: Cells,
    digits: Digits,
    in_line: &[Flank],
    in_box: &[Flank],
    position: &Position,
    sink: &mut Sink,
) -> Flow {
    sink.spend(
        cost::SUE_DE_COQ_CORE + cost::SUE_DE_COQ_PAIR * (in_line.len() * in_box.len()) as u64,
    )?;
    let spare = digits.len() - core.len();
    for &line in in_line {
        for &block in in_box {
            if line.gain + block.gain == spare
                && !(line.digits & block.digits).intersects(digits)
                && !line.cells.intersects(block.cells)
            {
                let pattern = SueDeCoq {
                    core,
                    digits,
                    flanks: [line, block],
                };
                let victims =
                    pattern.victims(position, line, block) | pattern.victims(position, block, line);
                sink.offer(Effect::remove(victims), pattern)?;
            }
        }
    }
    GO_ON
}

struct SueDeCoq {
    /// Cells where the line crosses the box.
    core: Cells,
    digits: Digits,
    /// In the line, then in the box.
    flanks: [Flank; 2],
}

impl SueDeCoq {
    /// The digits that are sure to be used in the house of `flank`.
    fn kept(&self, flank: Flank, other: Flank) -> Digits {
        flank.digits | (self.digits - other.digits)
    }

    fn victims(&self, position: &Position, flank: Flank, other: Flank) -> Candidates {
        let rest = position.cells(flank.house) - self.core - flank.cells;
        position.among(rest, self.kept(flank, other))
    }

    fn cells(&self) -> Cells {
        let [line, block] = self.flanks;
        self.core | line.cells | block.cells
    }

    /// Writes the nudge and the idea.
    fn explain_idea(&self, position: &Position, story: &mut Story) {
        let [line, block] = self.flanks.map(|flank| flank.house);

        story
            .nudge(tr!("sue-de-coq-nudge", line, block))
            .paint(position.cells(line) & position.cells(block), Role::Base);
        let count = self.size();

        story
            .frame(tr!("sue-de-coq-idea", count, line, block))
            .paint(self.cells(), Role::Base);
    }

    /// Shows the core, then each flank.
    fn explain_parts(&self, position: &Position, story: &mut Story) {
        let Self { core, digits, .. } = *self;
        let [line, block] = self.flanks.map(|flank| flank.house);
        let named = Role::Base.cue(core);
        story
            .frame(tr!("sue-de-coq-core", core = named, line, block, digits))
            .clear()
            .paint(core, Role::Base);
        for (n, flank) in self.flanks.into_iter().enumerate() {
            let role = Role::group(n);
            let named = role.cue(flank.cells);
            story
                .frame(tr!(
                    "sue-de-coq-flank",
                    house = flank.house,
                    cells = named,
                    digits = flank.digits
                ))
                .paint(flank.cells, role)
                .mark(position.among(core | flank.cells, flank.digits), role);
        }
    }

    /// Counts the digits against the cells.
    fn explain_count(&self, story: &mut Story) {
        let [line, block] = self.flanks;
        let twice = line.digits & block.digits;
        let has_twice = !twice.is_empty();
        let but = has_twice.then(|| {
            tr!(
                "sue-de-coq-twice",
                twice,
                line = line.house,
                block = block.house
            )
        });
        let count = self.size();
        story.frame(
            tr!(
                "sue-de-coq-no-repeats",
                count,
                line_digits = text::or(self.kept(line, block) - twice),
                line = line.house,
                block_digits = text::or(self.kept(block, line) - twice),
                block = block.house
            )
            .then(but),
        );
        let all = self.digits | line.digits | block.digits;
        story.frame(tr!("sue-de-coq-count", count, all, has_twice, twice));
        story.gist(tr!("sue-de-coq-gist", count, all));
    }

    fn explain_victims(&self, position: &Position, flank: Flank, other: Flank, story: &mut Story) {
        let victims = self.victims(position, flank, other);
        if victims.is_empty() {
            return;
        }
        let text = tr!(
            "sue-de-coq-victims",
            house = flank.house,
            digits = victims.digits(),
            victims = Role::Target.cue(text::or(victims.cells()))
        );
        strike(story.frame(text), victims);
    }
}

impl Pattern for SueDeCoq {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        Fact::of_cells(self.cells())
    }

    fn rating(&self) -> Option<Rating> {
        Some(rating(self.size()))
    }

    fn size(&self) -> usize {
        self.cells().len()
    }

    fn notation(&self, _: &Position, _: &Effect) -> String {
        let core = notation::holding(self.digits, self.core);
        let [line, block] = self
            .flanks
            .map(|flank| notation::holding(flank.digits, flank.cells));
        format!("{core}, {line}, {block}")
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let [line, block] = self.flanks;
        self.explain_idea(position, story);
        self.explain_parts(position, story);
        self.explain_count(story);
        self.explain_victims(position, line, block, story);
        self.explain_victims(position, block, line, story);
        story.conclude("", effect);
    }
}
