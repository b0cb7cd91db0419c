//! Steps that remove no candidate: a hidden cage noted, a combination struck out.
//!
//! A position has dozens of these, and most lead nowhere. So they are first laid on a copy of the position, round by
//! round, until some technique removes a candidate there. Only a step which that removal needs is offered.

use std::sync::Arc;

use super::deduction::{Argument, Deduction};
use super::group::Group;
use super::subset::Kind;
use super::{arrangement, blocked, combinations, hidden, overlap, required, split, subset};
use crate::grid::{Cells, Position};
use crate::step::Family::Killer;
use crate::step::{Effect, Fact, Pattern, Rating, Step, Story};
use crate::technique::catalog::Finder;
use crate::technique::{Analysis, Derived, Entry, Flow, GO_ON, Search, Sink, Want};

/// Which of its steps a finder offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Those that place or remove something.
    Progress,
    /// Those that only record something.
    Findings,
}

impl Scope {
    pub fn offer(self, effect: Effect, pattern: impl Pattern, sink: &mut Sink) -> Flow {
        if self == Self::Progress && is_quiet(&effect) { GO_ON } else { sink.offer(effect, pattern) }
    }

    /// What to do with a hidden cage that was just found.
    pub fn use_of(self, position: &Position, group: &Group) -> Option<Deduction> {
        match self {
            Self::Progress => Deduction::easiest(position, group),
            Self::Findings => (group.distinct && group.open.len() > 1).then(|| Deduction {
                effect: Effect::default(),
                rating: Rating::default(),
                size: 0,
                argument: Box::new(JustNote),
            }),
        }
    }
}

fn is_quiet(effect: &Effect) -> bool {
    effect.place.is_none() && effect.remove.is_empty()
}

struct JustNote;

impl Argument for JustNote {
    fn argue(&self, _: &Position, effect: &Effect, story: &mut Story) {
        story.conclude("That is a hidden cage, and works like a printed one.", effect);
    }
}

/// Looking ahead is hard, however easy each step.
const FLOOR: Rating = Rating(46);

/// Offers the groundwork that the position calls for, if it falls to the technique `id`.
pub(super) fn offer(id: &str, position: &Analysis, sink: &mut Sink) -> Flow {
    if matches!(sink.want(), Want::Against(_)) || !sink.could_use(FLOOR) {
        return GO_ON;
    }
    let plan = position.get::<Plan>();
    sink.spend(plan.cost)?;
    match &plan.first {
        Some((step, aim)) if step.technique.id == id => {
            sink.offer(step.effect.clone(), Groundwork { pattern: Arc::clone(&step.pattern), aim: aim.clone() })
        }
        _ => GO_ON,
    }
}

const fn entry(id: &'static str, find: Finder) -> Entry {
    Entry::new(Killer, id, "", 10, find)
}

static NOTES: [Entry; 2] = [
    entry("cage-split", |position, sink| split::find(Scope::Findings, position, sink)),
    entry("innies-outies", |position, sink| hidden::cages(Scope::Findings, position, sink)),
];

static STRIKES: [Entry; 4] = [
    entry("cage-house-overlap", |position, sink| overlap::find(Scope::Findings, position, sink)),
    entry("blocked-combination", |position, sink| blocked::find(Scope::Findings, position, sink)),
    entry("killer-subset", |position, sink| subset::find(Kind::Naked, Scope::Findings, position, sink)),
    entry("hidden-killer-subset", |position, sink| subset::find(Kind::Hidden, Scope::Findings, position, sink)),
];

static USES: [Entry; 4] = [
    entry("cage-combinations", combinations::find),
    entry("cage-required-digit", required::find),
    entry("cage-arrangement", arrangement::find),
    entry("cage-split", |position, sink| split::by_known_part(Scope::Progress, position, sink)),
];

fn steps(entries: impl IntoIterator<Item = &'static Entry>, position: &Position) -> Vec<Step> {
    let entries: Vec<_> = entries.into_iter().collect();
    Search::default().run(&entries, &Analysis::new(position), Want::All).collect()
}

/// The removal that groundwork leads to.
#[derive(Clone)]
struct Aim {
    cells: Cells,
    /// That of the hardest step on the way.
    rating: Rating,
}

struct Plan {
    first: Option<(Step, Aim)>,
    /// The effort that each technique is charged for it.
    cost: u64,
}

impl Derived for Plan {
    fn derive(position: &Analysis) -> Self {
        let mut rehearsal = Rehearsal { start: position, laid: Vec::new(), rounds: 0 };
        let first = rehearsal.run();
        Self { first, cost: rehearsal.rounds * 200_000 }
    }
}

struct Rehearsal<'a> {
    start: &'a Position,
    /// Quiet steps, each of which may need some of those before it.
    laid: Vec<Step>,
    rounds: u64,
}

impl Rehearsal<'_> {
    fn run(&mut self) -> Option<(Step, Aim)> {
        let (mut notes, mut at_once) = (None, None);
        // Strikes alone first, then with ever harder hidden cages.
        for limit in [0, 34, 50, 62].map(Rating) {
            if limit > Rating(0) {
                let notes: &mut Vec<Step> = notes.get_or_insert_with(|| steps(&NOTES, self.start));
                self.laid.extend(notes.extract_if(.., |note| note.rating <= limit));
            }
            for _ in 0..3 {
                self.rounds += 1;
                let found = steps(USES.iter().chain(&STRIKES), &self.after(&self.laid));
                let (quiet, payoffs): (Vec<_>, Vec<_>) = found.into_iter().partition(|step| is_quiet(&step.effect));
                if let Some(payoff) = payoffs.first() {
                    let easiest =
                        *at_once.get_or_insert(if self.laid.is_empty() { payoff.rating } else { Rating(u8::MAX) });
                    if easiest <= FLOOR.max(limit) {
                        return None;
                    }
                    if payoff.rating < easiest
                        && let Some(plan) = self.trace(payoff)
                    {
                        return Some(plan);
                    }
                }
                at_once.get_or_insert(Rating(u8::MAX));
                if quiet.is_empty() {
                    break;
                }
                self.laid.extend(quiet);
            }
        }
        None
    }

    fn after<'a>(&self, laid: impl IntoIterator<Item = &'a Step>) -> Position {
        let mut position = self.start.clone();
        laid.into_iter().for_each(|step| step.effect.apply(&mut position));
        position
    }

    /// Follows what `payoff` needs back to a step that can be taken now.
    fn trace(&self, payoff: &Step) -> Option<(Step, Aim)> {
        let cells = payoff.effect.place.map_or(payoff.effect.remove.cells(), |placed| placed.cell.into());
        let mut aim = Aim { cells, rating: payoff.rating.max(FLOOR) };
        let (mut goal, mut before) = (payoff, self.laid.len());
        loop {
            if let Some(step) = find_again(goal, self.start) {
                return is_quiet(&step.effect).then_some((step, aim));
            }
            let needs = self.needs(goal, before);
            aim.rating = needs.iter().map(|&n| self.laid[n].rating).fold(aim.rating, Rating::max);
            before = *needs.first()?;
            goal = &self.laid[before];
        }
    }

    /// The places of as few of the first `before` laid steps as let `goal` be found.
    fn needs(&self, goal: &Step, before: usize) -> Vec<usize> {
        let basis = goal.basis();
        let is_used = |cells: Cells| {
            basis
                .iter()
                .any(|fact| matches!(fact, Fact::Sum(sum) if !(sum.cells ^ cells).intersects(self.start.empty())))
        };
        let bears_on = |effect: &Effect| {
            effect.sums.iter().any(|sum| is_used(sum.cells)) || effect.struck.iter().any(|way| is_used(way.cells))
        };
        let mut needs: Vec<_> = (0..before).filter(|&n| bears_on(&self.laid[n].effect)).collect();
        for n in (0..needs.len()).rev() {
            let dropped = needs.remove(n);
            if find_again(goal, &self.after(needs.iter().map(|&n| &self.laid[n]))).is_none() {
                needs.insert(n, dropped);
            }
        }
        needs
    }
}

/// A step in `position` that concludes all that `goal` does, by the same technique.
fn find_again(goal: &Step, position: &Position) -> Option<Step> {
    let entry = NOTES.iter().chain(&STRIKES).chain(&USES).find(|entry| std::ptr::eq(&entry.technique, goal.technique));
    let wanted = &goal.effect;
    steps(entry, position).into_iter().find(|Step { effect, .. }| match is_quiet(wanted) {
        true => {
            wanted.sums.iter().any(|sum| effect.sums.contains(sum))
                || wanted.struck.iter().any(|way| effect.struck.contains(way))
        }
        false => !(wanted.refutes(position) & effect.refutes(position)).is_empty(),
    })
}

struct Groundwork {
    pattern: Arc<dyn Pattern>,
    aim: Aim,
}

impl Pattern for Groundwork {
    fn basis(&self, position: &Position) -> Vec<Fact> {
        self.pattern.basis(position)
    }

    fn rating(&self) -> Option<Rating> {
        Some(self.aim.rating)
    }

    fn name(&self) -> Option<String> {
        self.pattern.name()
    }

    fn tell(&self, position: &Position, effect: &Effect, story: &mut Story) {
        self.pattern.tell(position, effect, story);
        story.frame(format!("No candidate goes yet, but this will help to narrow down {}.", self.aim.cells));
    }
}
