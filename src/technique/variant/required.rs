//! A digit that a clue cannot do without leaves every cell that sees all its places there.

use super::clue_step::{ClueView, Insight, Thought};
use super::phrases::{reading, spell_way};
use crate::grid::{Candidate, Cells, Digit, words};
use crate::rules::ClueKind;
use crate::step::{Effect, Rating, Role, Story};

/// No more ways than this are listed.
const MOST_LISTED: usize = 6;
const FROM_A_LIST: Rating = Rating(18);
const FROM_MANY_WAYS: Rating = Rating(27);

pub(super) fn deduce(view: ClueView) -> Vec<Insight> {
    let options = view.position.all_options();
    let needs = |digit: Digit, cells: Cells| {
        let mut without = options;
        for cell in cells {
            without[cell].remove(digit);
        }
        !view.can_fill(&without)
    };
    let mut insights = Vec::new();
    for digit in view.position.digits_in(view.open()) {
        let spots = view.position.spots_in(view.open(), digit);
        if !needs(digit, spots) || !view.can_fill(&options) {
            continue;
        }
        if let Some(cell) = spots.only() {
            let thought = RequiredDigit {
                digit,
                spots,
                ways: listed(view, true),
            };
            let rating = if thought.ways.is_some() {
                FROM_A_LIST
            } else {
                FROM_MANY_WAYS
            };
            insights.extend(Insight::new(
                Effect::place(Candidate::new(cell, digit)),
                rating,
                1,
                thought,
            ));
        }
        let mut tried = Vec::new();
        for watcher in view.position.spots(digit) - view.propagator.cells {
            let seen = spots & view.position.peers(watcher);

            if seen.len() < 2 || tried.contains(&seen) {
                continue;
            }
            tried.push(seen);
            if seen == spots || needs(digit, seen) {
                let thought = RequiredDigit {
                    digit,
                    spots: seen,
                    ways: listed(view, seen == spots),
                };
                let rating = if thought.ways.is_some() {
                    FROM_A_LIST
                } else {
                    FROM_MANY_WAYS
                };
                let victims = view.position.among(
                    view.position.common_peers(seen) - view.propagator.cells,
                    digit,
                );
                insights.extend(Insight::new(
                    Effect::remove(victims),
                    rating,
                    seen.len(),
                    thought,
                ));
            }
        }
    }
    insights
}

/// The ways in words, if they are few. Their order matters only if the digit's place does.
fn listed(view: ClueView, is_anywhere: bool) -> Option<String> {
    let options = view.position.all_options();
    if is_anywhere
        && matches!(
            view.clue.kind,
            ClueKind::Renban | ClueKind::Arrow | ClueKind::LittleKiller
        )
    {
        let ways = view
            .position
            .rules()
            .ways_of(view.propagator, &options)
            .filter(|ways| ways.len() <= MOST_LISTED)?;
        return Some(format!("In some order, it is {}", words::or(ways)));
    }
    let ways = view.few_ways(MOST_LISTED)?;
    let mut ways: Vec<_> = ways
        .iter()
        .map(|way| spell_way(view.clue, |cell| way[cell]))
        .collect();
    ways.sort();
    Some(format!(
        "Read {}, it is {}",
        reading(view.clue),
        words::or(ways)
    ))
}

struct RequiredDigit {
    digit: Digit,
    spots: Cells,
    ways: Option<String>,
}

impl Thought for RequiredDigit {
    fn question(&self) -> &'static str {
        "Is there a digit that it cannot do without?"
    }

    fn tell(&self, view: ClueView, effect: &Effect, story: &mut Story) {
        let Self { digit, spots, .. } = *self;
        let needed = digit.with_article();
        let places = Role::Focus.cue(words::or(spots));
        view.introduce(story);
        let text = match &self.ways {
            Some(ways) => format!("{ways}. That always has {needed}, in {places}."),
            None => format!(
                "Try to fill it without {needed} in {places}: its other marks allow no way."
            ),
        };
        story
            .frame(text)
            .mark(view.position.among(spots, digit), Role::Focus);
        story.gist(format!("The {} needs {needed}.", view.clue.kind.noun()));
        if effect.place.is_some() {
            story.conclude(format!("No other cell of it can take the {digit}."), effect);
            return;
        }
        let victims = effect.remove.cells();
        let see = words::agree(victims.len(), "sees", "see");
        let reason = format!(
            "Wherever that {digit} is, {} {see} it{}.",
            Role::Target.cue(victims),
            view.position.rules().sight_note(victims, spots)
        );
        story.conclude(reason, effect).paint(victims, Role::Target);
    }
}
