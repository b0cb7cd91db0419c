//! Singles: a cell with one digit left, or a digit with one cell left.

use super::{Analysis, Entry, Flow, GO_ON, Sink};
use crate::grid::{Candidate, Cell, Cells, Digits, House, HouseKind, Houses, Position, words};
use crate::step::{Effect, Fact, Family, Pattern, Rating, Role, Story};

pub(super) static ENTRIES: &[Entry] = &[
    Entry::new(Family::Single, "last-digit", "Last Digit", 10, last_digits).routine(),
    Entry::new(
        Family::Single,
        "hidden-single",
        "Hidden Single",
        12,
        hidden_singles,
    )
    .in_killer(12)
    .routine(),
    // A killer is solved with marks from the start, which makes a lone mark easy to see.
    Entry::new(
        Family::Single,
        "naked-single",
        "Naked Single",
        23,
        naked_singles,
    )
    .in_killer(11)
    .routine(),
];

fn last_digits(position: &Analysis, sink: &mut Sink) -> Flow {
    for house in Houses::ALL {
        if let Some(cell) = (position.empty() & house).only()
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

    fn tell(&self, _: &Position, effect: &Effect, story: &mut Story) {
        let (house, Candidate { cell, digit }) = (self.house, self.answer);
        let named = Role::Focus.cue(house);
        story
            .nudge(format!("{named} is almost full."))
            .paint(house, Role::Focus);
        story
            .frame(format!("{named} has just one empty cell, {cell}."))
            .paint(house, Role::Focus);
        story
            .frame(format!(
                "Its {} hold {}.",
                Role::Evidence.cue("eight filled cells"),
                Digits::ALL - digit
            ))
            .paint(house.cells() - cell, Role::Evidence);
        story.frame(format!(
            "Every {} needs all of 1 to 9. The one still missing is {digit}.",
            house.kind().noun(1)
        ));
        story.conclude("", effect);
    }
}

fn hidden_singles(position: &Analysis, sink: &mut Sink) -> Flow {
    for (houses, rating) in [(Houses::BOXES, IN_BOX), (Houses::LINES, IN_LINE)] {
        if !sink.could_use(rating) {
            break;
        }
        for house in houses {
            let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
            for cell in position.empty() & house {
                twice |= once & position.digits(cell);
                once |= position.digits(cell);
            }
            for digit in once - twice {
                for cell in position.spots_in(house, digit) {
                    let (answer, others) = (
                        Candidate::new(cell, digit),
                        (position.empty() & house) - cell,
                    );
                    sink.offer(
                        Effect::place(answer),
                        HiddenSingle {
                            house,
                            answer,
                            others,
                        },
                    )?;
                }
            }
        }
    }
    GO_ON
}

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
        Some(if self.house.kind() == HouseKind::Box {
            IN_BOX
        } else {
            IN_LINE
        })
    }

    fn size(&self) -> usize {
        self.others.len()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let (house, Candidate { cell, digit }) = (self.house, self.answer);
        let named = Role::Focus.cue(house);
        story
            .nudge(format!(
                "One of the digits missing from {named} has only one place left there."
            ))
            .paint(house, Role::Focus);
        story
            .frame(format!(
                "{named} still needs {}. Where can it go?",
                digit.with_article()
            ))
            .paint(house, Role::Focus);
        let (mut open, blockers) = (self.others, position.placed(digit));
        while let Some(blocker) = blockers
            .iter()
            .max_by_key(|&blocker| (position.peers(blocker) & open).len())
            && let (link, blocked) = widest_link(position, blocker, open)
            && !blocked.is_empty()
        {
            let (source, ruled_out) = (
                Role::Evidence.cue(format_args!("the {digit} in {blocker}")),
                Role::Base.cue(words::or(blocked)),
            );
            story
                .frame(format!("Not in {ruled_out}: {link} already has {source}."))
                .paint(blocker, Role::Evidence)
                .paint(blocked, Role::Base);
            open -= blocked;
        }
        while let Some(cage) = open
            .iter()
            .find_map(|cell| position.sum_against(Candidate::new(cell, digit)))
        {
            let ruled_out = Role::Base.cue(words::or(open & cage.cells));
            story
                .frame(format!(
                    "Not in {ruled_out}: by its sum, {cage} {}.",
                    position.limit_of(&cage)
                ))
                .paint(open & cage.cells, Role::Base);
            open -= cage.cells;
        }
        if !open.is_empty() {
            let ruled_out = Role::Base.cue(words::or(open));
            story
                .frame(format!(
                    "Not in {ruled_out}: an earlier step ruled out {digit} there."
                ))
                .paint(open, Role::Base);
        }
        story
            .conclude(
                format!("That leaves one place for the {digit} of {house}."),
                effect,
            )
            .paint(cell, Role::Focus);
    }
}

/// The house or cage through which `cell` sees the most of `others`, and those that it sees.
fn widest_link(position: &Position, cell: Cell, others: Cells) -> (String, Cells) {
    let cage = position
        .cage_of(cell)
        .map(|cage| (cage.to_string(), cage.cells & others));
    let houses = cell
        .houses()
        .iter()
        .map(|house| (house.to_string(), others & house));
    cage.into_iter()
        .chain(houses)
        .max_by_key(|(_, seen)| seen.len())
        .unwrap_or_default()
}

fn naked_singles(position: &Analysis, sink: &mut Sink) -> Flow {
    for cell in position.empty() {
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

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        let Candidate { cell, digit } = self.0;
        story
            .nudge(format!(
                "A cell in {} has only one digit left that fits.",
                Role::Focus.cue(cell.block())
            ))
            .paint(cell.block(), Role::Focus);
        story
            .frame(format!(
                "Which digits could go in {}?",
                Role::Focus.cue(cell)
            ))
            .paint(cell, Role::Focus);
        let houses = cell
            .houses()
            .iter()
            .map(|house| (house.kind().noun(1), house.cells()));
        let mut open = Digits::ALL - digit;
        let by_sum =
            open.filter(|other| position.sum_against(Candidate::new(cell, other)).is_some());
        if let Some(cage) = position.cage_of(cell).filter(|_| !by_sum.is_empty()) {
            story.frame(format!("By its sum, {cage} {}.", position.limit_of(cage)));
            open &= position.allowed_by(cage);
        }
        for (noun, cells) in houses.chain(position.cage_of(cell).map(|cage| ("cage", cage.cells))) {
            let taken = position.values().digits_in(cells) & open;
            if !taken.is_empty() {
                let holders = cells.filter(|peer| {
                    position
                        .value(peer)
                        .is_some_and(|held| taken.contains(held))
                });
                story
                    .frame(format!(
                        "Its {noun} already has {}.",
                        Role::Evidence.cue(taken)
                    ))
                    .paint(holders, Role::Evidence);
                open -= taken;
            }
        }
        if !open.is_empty() {
            story.frame(format!("An earlier step ruled out {open} there."));
        }
        story.conclude(format!("Of the nine digits, only {digit} is left."), effect);
    }
}
