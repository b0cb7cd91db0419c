//! Singles: a cell with one digit left, or a digit with one cell left.

use super::{Analysis, Entry, Flow, GO_ON, RatingPhase, Sink};
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, Houses, tally, words};
use crate::puzzle::Position;
use crate::step::Family::Single;
use crate::step::{Effect, Fact, Pattern, Rating, Role, Story};

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Single, "last-digit", "Last Digit", 10, last_digits).routine(),
    Entry::new(Single, "hidden-single", "Hidden Single", 12, hidden_singles)
        .in_killer(12)
        .in_phase(RatingPhase::Light)
        .routine(),
    // A killer is solved with marks from the start, which makes a lone mark easy to see.
    Entry::new(Single, "naked-single", "Naked Single", 23, naked_singles)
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
            .nudge(format!("{named} is almost full."))
            .paint(position.cells(house), Role::Focus);
        story.open(format!("{named} has just one empty cell, {cell}."));
        story
            .frame(format!(
                "Its {} hold {}.",
                Role::Base.cue(format_args!("{} filled cells", words::number(side - 1))),
                position.all_digits() - digit
            ))
            .paint(position.cells(house) - cell, Role::Base);
        story.frame(format!(
            "Every {} needs all of 1 to {side}. The one still missing is {digit}.",
            house.kind().noun(1)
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
            .nudge(format!(
                "One of the digits missing from {named} has only one place left there."
            ))
            .paint(position.cells(house), Role::Focus);
        let question = format!(
            "{named} still needs {}. Where can it go?",
            digit.with_article()
        );
        story.open(question);
        rule_out_cells(position, house, digit, story);
        let reason = format!("That leaves one place for the {digit} of {house}.");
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
        let source = Role::Base.cue(format_args!("the {digit} in {blocker}"));
        let reason = match view.unit {
            Some(unit) => format!("{unit} already has {source}"),
            None => format!("{source} is a {} away", view.noun),
        };
        let ray = position.rules().cells_toward(blocker, blocked) & position.empty();
        story
            .frame(format!(
                "Not in {}: {reason}.",
                Role::Base.tint(words::or(blocked))
            ))
            .paint(blocked | ray | blocker, Role::Base)
            .aim(blocker, blocked);
        open -= blocked;
    }

    let mut not_in = |cells: Cells, reason: String| {
        let named = Role::Base.cue(words::or(cells));
        story
            .frame(format!("Not in {named}: {reason}."))
            .paint(cells, Role::Base);
    };
    while let Some(cage) = open
        .iter()
        .find_map(|cell| position.cage_excluding(Candidate::new(cell, digit)))
    {
        let allowed = position.describe_allowed_digits(&cage);
        not_in(open & cage.cells, format!("by its sum, {cage} {allowed}"));
        open -= cage.cells;
    }
    if !open.is_empty() {
        not_in(open, format!("an earlier step ruled out {digit} there"));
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
        let nudge = format!("A cell in {named} has only one digit left that fits.");
        story.nudge(nudge).paint(position.cells(block), Role::Focus);
        rule_out_digits(position, cell, story);
        let count = words::number(position.size().side());
        story.conclude(
            format!("Of the {count} digits, only {digit} is left."),
            effect,
        );
    }
}

/// Adds frames that go through the digits which are no candidates of `cell`, and say why not.
pub(crate) fn rule_out_digits(position: &Position, cell: Cell, story: &mut Story) {
    story
        .frame(format!(
            "Which digits could go in {}?",
            Role::Focus.cue(cell)
        ))
        .paint(cell, Role::Focus);
    let mut open = position.all_digits() - position.digits(cell);
    if let Some(cage) = open
        .iter()
        .find_map(|digit| position.cage_excluding(Candidate::new(cell, digit)))
    {
        story.frame(format!(
            "By its sum, {cage} {}.",
            position.describe_allowed_digits(&cage)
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
            Some(_) => format!("Its {} already has {named}.", view.noun),
            None => format!("It sees {named} a {} away.", view.noun),
        };
        story.frame(text).paint(holders, Role::Base);
        open -= taken;
    }
    if !open.is_empty() {
        story.frame(format!("An earlier step ruled out {open} there."));
    }
}
