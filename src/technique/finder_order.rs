//! The finders for one kind of puzzle, in each of the orders that searches run them in.

use std::sync::LazyLock;

use super::catalog::entries;
use super::entry::{Entry, Finder, Needs, RatingPhase, Scale};
use crate::rules::Rules;
use crate::step::{Family, Technique};

/// Every list except `all` and `light` is sorted by floor, the lowest rating that a finder's steps can have.
pub(super) struct FinderOrder {
    all: Vec<Finder>,
    /// Singles, patterns and forcing. A hint comes from the first tier that has a step.
    pub tiers: [Vec<Finder>; 3],
    pub routine: Vec<Finder>,
    /// Neither routine nor forcing.
    pub patterns: Vec<Finder>,
    /// The killer family.
    pub sums: Vec<Finder>,
    /// The finders of [`RatingPhase::Light`], in teaching order, and all the others.
    pub light: Vec<Finder>,
    pub heavy: Vec<Finder>,
    /// True on the classic scale, where a pattern that uncovers a single at once rates below a naked single.
    pub has_direct_steps: bool,
}

impl FinderOrder {
    pub fn of(rules: &Rules) -> &'static Self {
        static CLASSIC: LazyLock<FinderOrder> = LazyLock::new(|| {
            let never_met = [
                Needs::Cages,
                Needs::Propagators,
                Needs::CagesOrPropagators,
                Needs::Jigsaw,
            ];
            FinderOrder::new(Scale::Classic, &never_met)
        });
        static JIGSAW: LazyLock<FinderOrder> = LazyLock::new(|| {
            FinderOrder::new(
                Scale::Classic,
                &[Needs::Cages, Needs::Propagators, Needs::CagesOrPropagators],
            )
        });
        static KILLER: LazyLock<FinderOrder> =
            LazyLock::new(|| FinderOrder::new(Scale::Killer, &[]));
        if !rules.cages().is_empty() || !rules.propagators().is_empty() {
            &KILLER
        } else if rules.setup().jigsaw.is_some() {
            &JIGSAW
        } else {
            &CLASSIC
        }
    }

    /// Leaves out the techniques whose needs are `never_met`.
    fn new(scale: Scale, never_met: &[Needs]) -> Self {
        let in_teaching_order = |test: fn(&Entry) -> bool| -> Vec<Finder> {
            let usable = entries().filter(|entry| !never_met.contains(&entry.needs));
            usable
                .filter(|entry| test(entry))
                .flat_map(|entry| entry.finders(scale))
                .collect()
        };
        let by_floor = |test| {
            let mut finders = in_teaching_order(test);
            finders.sort_by_key(|finder| finder.rated.floor);
            finders
        };
        Self {
            all: in_teaching_order(|_| true),
            tiers: [
                by_floor(|entry| entry.technique.family == Family::Single),
                by_floor(|entry| {
                    !matches!(entry.technique.family, Family::Single | Family::Forcing)
                }),
                by_floor(|entry| entry.technique.family == Family::Forcing),
            ],
            routine: by_floor(|entry| entry.technique.is_routine),
            patterns: by_floor(|entry| {
                !entry.technique.is_routine && entry.technique.family != Family::Forcing
            }),
            sums: by_floor(|entry| entry.technique.family == Family::Killer),
            light: in_teaching_order(|entry| entry.phase == RatingPhase::Light),
            heavy: by_floor(|entry| entry.phase != RatingPhase::Light),
            has_direct_steps: matches!(scale, Scale::Classic),
        }
    }

    /// One technique's finders, or none if this kind of puzzle has no use for it.
    pub fn only(&self, technique: &Technique) -> &[Finder] {
        let mut by_technique = self
            .all
            .chunk_by(|one, next| std::ptr::eq(one.rated.technique, next.rated.technique));
        by_technique
            .find(|finders| finders[0].rated.technique == technique)
            .unwrap_or_default()
    }
}
