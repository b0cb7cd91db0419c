//! Singles: a cell with one digit left, or a digit with one cell left.

use super::{Analysis, Entry, Flow, GO_ON, RatingPhase, Sink};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, Houses, tally};
use crate::puzzle::Position;
use crate::step::Family::Single;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};
use crate::text::{self, Text};

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Single, "last-digit", 10, last_digits).routine(),
    Entry::new(Single, "hidden-single", 12, hidden_singles)
        .in_killer(12)
        .in_phase(RatingPhase::Light)
        .routine(),
    // A killer is solved with marks from the start, which makes a lone mark easy to see.
    Entry::new(Single, "naked-single", 23, naked_singles)
        .in_killer(11)
        .in_phase(RatingPhase::Light)
        .routine(),
];

fn last_digits(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for house in position.houses() {
        if let Some(cell) = position.empty_in(house).only()
            && let Some(digit) = position.digits(cell).only()
        {
            let answer = Candidate::new(cell, digit);
            sink.offer(Effect::place(answer), LastDigit { house, answer })?;
        }
    }
    GO_ON
}

struct LastDigit {
    house: House,
    answer: Candidate,
}

impl Pattern for LastDigit {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::House(self.house, self.answer.digit)]
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let house = self.house;
        let Candidate { cell, digit } = self.answer;
        let named = Role::Focus.cue(house);
        let side = position.size().side();
        story
            .nudge(tr!("single-last-nudge", house = named))
            .paint(position.cells(house), Role::Focus);
        story.open(tr!("single-last-cell", house = named, cell));
        story
            .frame(tr!(
                "single-last-filled",
                count = side - 1,
                digits = position.all_digits() - digit
            ))
            .paint(position.cells(house) - cell, Role::Base);
        story.frame(tr!(
            "single-last-missing",
            noun = house.kind().noun(),
            side,
            digit
        ));
        story.conclude("", effect);
    }
}

fn hidden_singles(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    if sink.gather_placements(IN_LINE, || all_hidden_singles(position, position.houses())) {
        return GO_ON;
    }
    let boxes = position.rules().boxes();
    for (houses, rating) in [(boxes, IN_BOX), (position.houses() - boxes, IN_LINE)] {
        if !sink.could_use(rating) {
            break;
        }
        if sink.gather_placements(rating, || all_hidden_singles(position, houses)) {
            continue;
        }
        for house in houses {
            for digit in with_one_spot(position, house) {
                for cell in position.spots_in(house, digit) {
                    let answer = Candidate::new(cell, digit);
                    let others = position.empty_in(house) - cell;
                    let single = HiddenSingle {
                        house,
                        answer,
                        others,
                    };
                    sink.offer(Effect::place(answer), single)?;
                }
            }
        }
    }
    GO_ON
}

/// The hidden singles of `houses`, with all those that they uncover in turn.
fn all_hidden_singles(position: &Position, houses: Houses) -> Candidates {
    let mut placed = Candidates::NONE;
    let mut left = *position.candidates();
    let mut empty = position.empty();
    // The digits that have lost a spot since they were last looked at.
    let mut due = Digits::ALL;
    while let Some(digit) = due.first() {
        due.remove(digit);
        left[digit] &= empty;
        for house in houses & with_just_one(position, left[digit]) {
            if let Some(cell) = (left[digit] & position.cells(house)).first() {
                placed[digit].insert(cell);
                left[digit] -= position.peers(cell) | cell;
                empty.remove(cell);
                due |= position.digits(cell);
            }
        }
    }
    placed
}

/// The houses that have exactly one of `cells`.
fn with_just_one(position: &Position, cells: Cells) -> Houses {
    let [once, twice] = tally(cells.iter().map(|cell| position.houses_of(cell)));
    once - twice
}

/// The digits that only one cell of `house` has.
fn with_one_spot(position: &Position, house: House) -> Digits {
    let cells = position.empty_in(house).iter();
    let [once, twice] = tally(cells.map(|cell| position.digits(cell)));
    once - twice
}

/// A box is easier to scan than a line.
const IN_BOX: Rating = Rating(12);
const IN_LINE: Rating = Rating(15);

struct HiddenSingle {
    house: House,
    answer: Candidate,
    /// The house's other empty cells.
    others: Cells,
}

impl Pattern for HiddenSingle {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::House(self.house, self.answer.digit)]
    }

    fn rating(&self) -> Option<Rating> {
        Some(if self.house.is_box() { IN_BOX } else { IN_LINE })
    }

    fn size(&self) -> usize {
        self.others.len()
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let house = self.house;
        let digit = self.answer.digit;
        let named = Role::Focus.cue(house);
        story
            .nudge(tr!("single-hidden-nudge", house = named))
            .paint(position.cells(house), Role::Focus);
        let question = tr!("single-hidden-question", house = named, digit);
        story.open(question);
        rule_out_cells(position, house, digit, story);
        let reason = tr!("single-hidden-reason", digit, house);
        story.conclude(reason, effect);
    }
}

/// Adds frames that go through the empty cells of `house` where `digit` is no candidate, and say why not.
pub(crate) fn rule_out_cells(position: &Position, house: House, digit: Digit, story: &mut Story) {
    let mut open = position.empty_in(house) - position.spots(digit);

    // The placed digit that rules out the most cells comes first.
    while let Some(blocker) = position
        .placed(digit)
        .iter()
        .max_by_key(|&blocker| (position.peers(blocker) & open).len())
        && let Some(view) = position.rules().largest_peer_group(blocker, open)
    {
        let blocked = view.cells & open;
        let source = Role::Base.cue(tr!("the-digit-in", digit, cell = blocker));
        let reason = match view.unit {
            Some(unit) => tr!("single-has-already", unit, source),
            None => tr!("single-move-away", source, noun = view.noun),
        };
        let ray = position.rules().cells_toward(blocker, blocked) & position.empty();
        story
            .frame(tr!(
                "single-not-in",
                cells = Role::Base.tint(text::or(blocked)),
                reason
            ))
            .paint(blocked | ray | blocker, Role::Base)
            .aim(blocker, blocked);
        open -= blocked;
    }

    let mut not_in = |cells: Cells, reason: Text| {
        let named = Role::Base.cue(text::or(cells));
        story
            .frame(tr!("single-not-in", cells = named, reason))
            .paint(cells, Role::Base);
    };
    while let Some(cage) = open
        .iter()
        .find_map(|cell| position.cage_excluding(Candidate::new(cell, digit)))
    {
        let allowed = position.describe_allowed_digits(&cage, cage);
        not_in(open & cage.cells, tr!("single-by-sum", limit = allowed));
        open -= cage.cells;
    }
    if !open.is_empty() {
        not_in(open, tr!("single-ruled-out", digit));
    }
}

fn naked_singles(analysis: &Analysis, sink: &mut Sink) -> Flow {
    let position = analysis.position;
    for cell in position.empty() - position.candidates().shared_cells() {
        if let Some(digit) = position.digits(cell).only() {
            let answer = Candidate::new(cell, digit);
            sink.offer(Effect::place(answer), NakedSingle(answer))?;
        }
    }
    GO_ON
}

struct NakedSingle(Candidate);

impl Pattern for NakedSingle {
    fn basis(&self, _: &Position) -> Vec<Fact> {
        vec![Fact::Cell(self.0.cell)]
    }

    fn explain(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Candidate { cell, digit } = self.0;
        let block = position.box_of(cell);
        let named = Role::Focus.cue(block);
        let nudge = tr!("single-naked-nudge", block = named);
        story.nudge(nudge).paint(position.cells(block), Role::Focus);
        rule_out_digits(position, cell, story);
        let count = position.size().side();
        story.conclude(tr!("single-naked-reason", count, digit), effect);
    }
}

/// Adds frames that go through the digits which are no candidates of `cell`, and say why not.
pub(crate) fn rule_out_digits(position: &Position, cell: Cell, story: &mut Story) {
    story
        .frame(tr!("single-naked-question", cell = Role::Focus.cue(cell)))
        .paint(cell, Role::Focus);
    let mut open = position.all_digits() - position.digits(cell);
    if let Some(cage) = open
        .iter()
        .find_map(|digit| position.cage_excluding(Candidate::new(cell, digit)))
    {
        story.frame(tr!(
            "recall-sums",
            count = 1,
            limits = position.describe_allowed_digits(&cage, cage)
        ));
        open &= position.allowed_by(&cage);
    }
    for view in position.rules().peer_groups(cell) {
        let taken = position.values().digits_in(view.cells) & open;
        if taken.is_empty() {
            continue;
        }
        let filled = view.cells & position.filled();
        let holders = filled.filter(|peer| position.options(peer).intersects(taken));
        let named = Role::Base.cue(taken);
        let text = match view.unit {
            Some(_) => tr!("single-naked-unit", noun = view.noun, taken = named),
            None => tr!("single-naked-move", taken = named, noun = view.noun),
        };
        story.frame(text).paint(holders, Role::Base);
        open -= taken;
    }
    if !open.is_empty() {
        story.frame(tr!("single-naked-ruled-out", open));
    }
}
