//! How Rules Together is told: which rules, the ways to fill their cells, and what follows.

use super::{
    MOST_KNOWN_BY_HEART, Member, Reason, Together, in_all, joint_propagator, unmarked_ways,
};
use crate::grid::{Cell, Cells, Digits, Values};
use crate::puzzle::Position;
use crate::rules::Rules;
use crate::step::{Effect, Role, Story};
use crate::text::{self, Noun, Text, ToText};

/// "Black Dots Together", "Arrow and Cage Together"
pub(super) fn title(together: &Together, rules: &Rules) -> Text {
    let kinds = kinds(together, rules)
        .into_iter()
        .map(|(noun, count)| noun.in_title(count));
    match together.members.len() {
        1 => tr!("together-title-one", kinds = text::and(kinds)),
        _ => tr!("together-title", kinds = text::and(kinds)),
    }
}

/// The noun for each kind of member, and how many there are of it.
fn kinds(together: &Together, rules: &Rules) -> Vec<(Noun, usize)> {
    let mut nouns = Vec::from_iter(together.members.iter().map(|member| match *member {
        Member::Clue(index) => rules.clues()[index].kind.noun(),
        Member::Cage(..) => Noun::CAGE,
    }));
    nouns.sort_by_cached_key(|noun| noun.to_text().in_english());
    let alike = nouns.chunk_by(|one, other| one == other);
    alike.map(|nouns| (nouns[0], nouns.len())).collect()
}

/// "the two black dots at r3c3", or each member's own name where some kind has only one.
fn names(together: &Together, rules: &Rules) -> Text {
    let kinds = kinds(together, rules);
    let cells = together.members.iter().map(|it| it.cells(rules));
    let shared = cells
        .reduce(|one, other| one & other)
        .and_then(|cells| cells.only());
    let has_cage = together
        .members
        .iter()
        .any(|it| matches!(it, Member::Cage(..)));
    match shared.filter(|_| !has_cage) {
        Some(cell) => {
            let counted = kinds
                .into_iter()
                .map(|(noun, count)| tr!("together-counted", count, noun = noun.counted(count)));
            tr!("together-at", clues = text::and(counted), cell)
        }
        None => text::and(together.members.iter().map(|member| match *member {
            Member::Clue(index) => rules.clues()[index].to_text(),
            Member::Cage(cage, _) => cage.to_text(),
        })),
    }
}

pub(super) fn explain(
    together: &Together,
    position: &Position,
    effect: &Effect,
    story: &mut Story,
) {
    introduce(together, position, story);
    let needed = match &together.reason {
        &Reason::Half(circle, total) => {
            let is_new = story.is_new("half-a-cage");
            story.conclude(tr!("together-half", is_new, circle, total), effect);
            return;
        }
        Reason::Ways(ways) => {
            list_ways(together, ways, position, story);
            (effect.remove - position.candidates_in(together.open)).digits()
        }
        Reason::Sets(sets) => {
            let listed = text::or(sets.iter().map(|set| set.compact()));
            story.frame(tr!("together-sets", listed));
            in_all(sets) & effect.settled().digits()
        }
    };
    if let Some(frame) = story.frames.last_mut() {
        frame.mark(
            position.candidates_in(together.open) - effect.remove,
            Role::Focus,
        );
    }

    let outside = effect.remove.cells() - together.open;
    match effect.place {
        Some(placed) if matches!(together.reason, Reason::Sets(_)) => story.conclude(
            tr!(
                "only-cell-can-take",
                cell = placed.cell,
                digit = placed.digit
            ),
            effect,
        ),
        Some(placed) if !effect.remove.is_empty() => {
            let left = |cell| {
                tr!(
                    "together-left-for",
                    digits = position.digits(cell) - effect.refutes(position).in_cell(cell),
                    cell
                )
            };
            let left = text::and(effect.remove.cells().iter().map(left));
            story.conclude_as("", Some(tr!("together-place", placed, left)), effect)
        }
        _ if needed.is_empty() => story.conclude("", effect),
        _ => story.conclude(tr!("together-needed", needed), effect),
    }
    .paint(outside, Role::Target);
}

fn introduce(together: &Together, position: &Position, story: &mut Story) {
    let rules = position.rules();
    let cells = together.cells(rules);
    let mut statements = Vec::new();
    for member in &together.members {
        if let &Member::Clue(index) = member
            && let kind = rules.clues()[index].kind
            && story.is_new(kind.noun().0)
        {
            statements.push(kind.statement(position.size()));
        }
    }
    let names = Role::Focus.cue(names(together, rules));
    let take = match rules.negatives_within(cells).next() {
        Some(edge) => tr!(
            "together-take-where",
            names,
            rule = rules.neighbor_rule(edge.pairs[0].cells)
        ),
        None => tr!("together-take", names),
    };
    story
        .nudge(take.clone().then(tr!("together-question")))
        .paint(cells, Role::Focus);
    story.open(Text::join(statements, " ").line(take));
}

/// Lists what the rules allow by themselves, if that is little, and then what the marks leave of it.
fn list_ways(together: &Together, ways: &[Values], position: &Position, story: &mut Story) {
    let rules = position.rules();
    let order = order(together, rules);
    let spelled = |ways: &[Values]| {
        let spell = |way: &Values| text::join(order.iter().filter_map(|&cell| way[cell]), "");
        let mut spelled = Vec::from_iter(ways.iter().map(spell));
        spelled.sort();
        text::or(spelled)
    };
    let cells = text::join(&order, ", ");
    let all = unmarked_ways(&joint_propagator(&together.members, rules), position)
        .filter(|all| all.len() <= MOST_KNOWN_BY_HEART.max(ways.len()));
    let Some(all) = all else {
        let left = spelled(ways);
        story.frame(tr!("together-marks-allow", cells, left));
        return;
    };
    story.frame(tr!("together-ways", cells, ways = spelled(&all)));
    if all.len() == ways.len() {
        return;
    }
    let fits =
        |way: &&Values, cell: Cell| way[cell].is_some_and(|it| position.digits(cell).contains(it));
    let decides = |&&cell: &&Cell| all.iter().filter(|way| fits(way, cell)).count() == ways.len();
    let left = spelled(ways);
    story.frame(match order.iter().find(decides) {
        Some(&cell) => {
            let lost = all.iter().filter(|way| !fits(way, cell));
            let lost = lost
                .map(|way| way.digits_in(Cells::of(cell)))
                .collect::<Digits>();
            tr!("together-narrowed", cell, lost = text::or(lost), left)
        }
        None => tr!("together-marks-leave", left),
    });
}

/// The empty cells, along the clue if there is just one, and otherwise in reading order.
fn order(together: &Together, rules: &Rules) -> Vec<Cell> {
    match together.members[..] {
        [Member::Clue(index)] => {
            let path = rules.clues()[index].path();
            path.filter(|&cell| together.open.contains(cell)).collect()
        }
        _ => together.open.iter().collect(),
    }
}
