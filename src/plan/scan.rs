//! For a player without marks: how the digits on the board give the candidates that a step starts from.

use super::notes::Notes;
use crate::grid::{Candidate, Candidates, Cell, Cells, Digit, House, words};
use crate::puzzle::Position;
use crate::step::{Fact, Role, Step, Story};

/// Scanning for more premises than this would be longer than the step.
const MOST_SCANNED: usize = 4;

/// Adds a frame for each premise that the notes do not show.
pub(super) fn scan(step: &Step, notes: &Notes, story: &mut Story) {
    let position = &step.position;
    let mut premises = step.premises();
    let is_scanned = |fact: Fact| {
        matches!(fact, Fact::Cell(_) | Fact::House(..)) && !fact.options(position).is_empty()
    };
    premises.retain(|&fact| is_scanned(fact) && !notes.show(fact, position));
    if premises.len() > MOST_SCANNED {
        let options: Candidates = premises.iter().map(|fact| fact.options(position)).collect();
        let marks = Role::Focus.cue("The marks that it uses");
        story
            .frame(format!(
                "This step is hard to follow without marks. {marks} are drawn in for you."
            ))
            .mark(options, Role::Focus);
        return;
    }
    for fact in premises {
        match fact {
            Fact::Cell(cell) => scan_cell(cell, position, story),
            Fact::House(house, digit) => scan_house(house, digit, position, story),
            Fact::Sum(_) | Fact::Clue(_) => {}
        }
    }
}

fn scan_cell(cell: Cell, position: &Position, story: &mut Story) {
    let left = position.digits(cell);
    let seen = position.values().digits_in(position.peers(cell));
    let holders: Cells = seen
        .iter()
        .filter_map(|digit| (position.placed(digit) & position.peers(cell)).first())
        .collect();
    let mut text = format!("Count round {}.", Role::Focus.cue(cell));
    if !seen.is_empty() {
        text += &format!(" It sees {}.", Role::Base.cue(seen));
    }
    let gone = position.all_digits() - seen - left;
    let by_sum = gone.filter(|digit| position.sum_against(Candidate::new(cell, digit)).is_some());
    if !by_sum.is_empty() {
        text += &format!(" Its cage's sum allows no {}.", words::or(by_sum));
    }
    if gone != by_sum {
        text += &format!(" An earlier step ruled out {}.", gone - by_sum);
    }
    text += &format!(" That leaves {}.", words::or(left));
    story
        .frame(text)
        .clear()
        .paint(holders, Role::Base)
        .paint(cell, Role::Focus)
        .mark(position.among(cell, left), Role::Focus);
}

fn scan_house(house: House, digit: Digit, position: &Position, story: &mut Story) {
    let spots = position.spots_in(house, digit);
    let others = position.empty_in(house) - spots;
    if others.is_empty() {
        return;
    }
    let blockers = position
        .placed(digit)
        .filter(|holder| position.peers(holder).intersects(others));
    let blocked = others
        & blockers
            .iter()
            .map(|holder| position.peers(holder))
            .collect::<Cells>();
    let mut text = format!(
        "Where can {} have {}?",
        Role::Focus.cue(house),
        digit.with_article()
    );
    if !blockers.is_empty() {
        let plural = words::agree(blockers.len(), "", "s");
        let named = Role::Base.cue(format_args!("the {digit}{plural} in {blockers}"));
        let rule = words::agree(blockers.len(), "rules", "rule");
        text += &format!(" {named} {rule} out {}.", Role::Base.tint(blocked));
    }
    let by_sum = (others - blocked)
        .filter(|cell| position.sum_against(Candidate::new(cell, digit)).is_some());
    if !by_sum.is_empty() {
        text += &format!(" Cage sums rule out {}.", Role::Base.cue(by_sum));
    }
    let earlier = others - blocked - by_sum;
    if !earlier.is_empty() {
        text += &format!(" An earlier step ruled out {}.", Role::Base.cue(earlier));
    }
    text += &format!(" That leaves {}.", words::or(spots));
    story
        .frame(text)
        .clear()
        .paint(position.cells(house), Role::Focus)
        .paint(blockers, Role::Base)
        .paint(others, Role::Base)
        .mark(position.among(spots, digit), Role::Focus);
}
