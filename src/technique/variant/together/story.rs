//! How Rules Together is told: which rules, the ways to fill their cells, and what follows.

use super::{
    MOST_KNOWN_BY_HEART, Member, Reason, Together, in_all, joint_propagator, unmarked_ways,
};
use crate::grid::{Cell, Cells, Digits, Values, words};
use crate::puzzle::Position;
use crate::rules::Rules;
use crate::step::{Effect, Role, Story};

/// "Black Dots Together", "Arrow and Cage Together"
pub(super) fn title(together: &Together, rules: &Rules) -> String {
    let kinds = kinds(together, rules).into_iter().map(|(noun, count)| {
        let words = noun.split(' ').map(words::capitalize);
        words::join(words, " ") + words::agree(count, "", "s")
    });
    match together.members.len() {
        1 => format!("{} with Its Neighbors", words::and(kinds)),
        _ => format!("{} Together", words::and(kinds)),
    }
}

/// The noun for each kind of member, and how many there are of it.
fn kinds(together: &Together, rules: &Rules) -> Vec<(&'static str, usize)> {
    let mut nouns = Vec::from_iter(together.members.iter().map(|member| match *member {
        Member::Clue(index) => rules.clues()[index].kind.noun(),
        Member::Cage(..) => "cage",
    }));
    nouns.sort_unstable();
    let alike = nouns.chunk_by(|one, other| one == other);
    alike.map(|nouns| (nouns[0], nouns.len())).collect()
}

/// "the two black dots at r3c3", or each member's own name where some kind has only one.
fn names(together: &Together, rules: &Rules) -> String {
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
            let counted = kinds.into_iter().map(|(noun, count)| match count {
                1 => format!("the {noun}"),
                _ => format!("the {} {noun}s", words::number(count)),
            });
            format!("{} at {cell}", words::and(counted))
        }
        None => words::and(together.members.iter().map(|member| match *member {
            Member::Clue(index) => rules.clues()[index].to_string(),
            Member::Cage(cage, _) => cage.to_string(),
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
            let why = if story.is_new("half a cage") {
                format!("The circle, {circle}, equals the rest of the cage, so it")
            } else {
                "The circle".to_owned()
            };
            story.conclude(format!("{why} is half of {total}."), effect);
            return;
        }
        Reason::Ways(ways) => {
            list_ways(together, ways, position, story);
            (effect.remove - position.candidates_in(together.open)).digits()
        }
        Reason::Sets(sets) => {
            let listed = words::or(sets.iter().map(|set| set.compact()));
            story.frame(format!("In some order, they can only be {listed}."));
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
            format!("Only {} can take the {}.", placed.cell, placed.digit),
            effect,
        ),
        Some(placed) if !effect.remove.is_empty() => {
            let left = |cell| {
                format!(
                    "{} for {cell}",
                    position.digits(cell) - effect.refutes(position).in_cell(cell)
                )
            };
            let left = words::and(effect.remove.cells().iter().map(left));
            story.conclude_as(
                "",
                Some(format!("place {placed}, which leaves {left}")),
                effect,
            )
        }
        _ if needed.is_empty() => story.conclude("", effect),
        _ => {
            let each = words::agree(needed.len(), "it", "each");
            let seeing = Role::Target.cue("the cells that see all its places");
            story.conclude(
                format!("Every way has {needed}, so {each} leaves {seeing}."),
                effect,
            )
        }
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
            && story.is_new(kind.noun())
        {
            statements.push(kind.statement(position.size()));
        }
    }
    let names = Role::Focus.cue(names(together, rules));
    let take = match rules.negatives_within(cells).next() {
        Some(edge) => format!(
            "Take {names}, where {}.",
            rules.neighbor_rule(edge.pairs[0].cells)
        ),
        None => format!("Take {names} together."),
    };
    story
        .nudge(format!("{take} What can fill them?"))
        .paint(cells, Role::Focus);
    story.open(format!("{}\n{take}", statements.join(" ")).trim_start());
}

/// Lists what the rules allow by themselves, if that is little, and then what the marks leave of it.
fn list_ways(together: &Together, ways: &[Values], position: &Position, story: &mut Story) {
    let rules = position.rules();
    let order = order(together, rules);
    let spelled = |ways: &[Values]| {
        let spell = |way: &Values| words::join(order.iter().filter_map(|&cell| way[cell]), "");
        let mut spelled = Vec::from_iter(ways.iter().map(spell));
        spelled.sort();
        words::or(spelled)
    };
    let cells = words::join(&order, ", ");
    let all = unmarked_ways(&joint_propagator(&together.members, rules), position)
        .filter(|all| all.len() <= MOST_KNOWN_BY_HEART.max(ways.len()));
    let Some(all) = all else {
        let left = spelled(ways);
        story.frame(format!(
            "In the order {cells}, their marks allow only {left}."
        ));
        return;
    };
    story.frame(format!(
        "In the order {cells}, they can only be {}.",
        spelled(&all)
    ));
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
            format!("{cell} cannot be {}, which leaves {left}.", words::or(lost))
        }
        None => format!("The marks there leave only {left}."),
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
