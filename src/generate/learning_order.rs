//! The order in which techniques are learned. A puzzle made for one technique may need only the earlier ones besides.

use serde::{Deserialize, Serialize};

use super::kind::PuzzleKind;
use crate::puzzle::Puzzle;
use crate::step::Technique;
use crate::technique::by_id;
use crate::text::Text;

/// Easiest first, but the XY-Wing comes early, and no technique comes after one that would always do its work.
const CLASSIC: &str = "
    last-digit hidden-single naked-single
    pointing claiming naked-pair
    x-wing hidden-pair naked-triple swordfish xy-wing
    remote-pair hidden-triple skyscraper two-string-kite turbot-fish finned-x-wing empty-rectangle
    xyz-wing w-wing unique-rectangle unique-loop avoidable-rectangle hidden-rectangle
    naked-quad jellyfish hidden-quad simple-coloring sue-de-coq finned-swordfish wxyz-wing bug-plus-one
    multi-coloring finned-jellyfish aligned-exclusion
    xy-chain x-chain medusa aic grouped-aic
    als-xz als-xy-wing als-chain death-blossom franken-fish mutant-fish als-aic pattern-overlay
    nishio cell-forcing house-forcing fireworks forcing-net exocet sk-loop tridagon nested-forcing";

/// The killer family, with the classic techniques that it leans on.
const KILLER: &str = "
    last-digit hidden-single naked-single
    cage-last-cell single-innie-outie cage-combinations cage-required-digit cage-bounds cage-arrangement
    innies-outies cage-split pointing cage-house-overlap claiming
    naked-pair innie-outie-difference cage-parity blocked-combination killer-subset hidden-killer-subset";

/// The variant family, with the classic techniques that it leans on.
const VARIANTS: &str = "
    last-digit hidden-single naked-single pointing claiming naked-pair odd-even kropki-dot xv-pair greater-than
    forbidden-neighbors thermo-bounds palindrome-twins whisper-neighbors whisper-polarity renban-range arrow-bounds
    little-killer-bounds sandwich-ends sandwich-filling numbered-dot clone-twins quadruple-digits between-bounds
    lockout-bounds entropic-groups region-sum-parts x-sum-digits clue-arrangement clue-required-digit law-of-leftovers
    clue-innies-outies cornered-digit rules-together blocked-way set-equivalence";

/// The three sorts of puzzle, each with its own order of techniques and its own course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Track {
    #[default]
    Classic,
    Killer,
    Variants,
}

impl Track {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Killer, Self::Variants];

    pub fn of(puzzle: &Puzzle) -> Self {
        if puzzle.rules().setup().is_variant() {
            Self::Variants
        } else {
            PuzzleKind::of(puzzle).into()
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Classic => tr!("kind-classic"),
            Self::Killer => tr!("kind-killer"),
            Self::Variants => tr!("kind-variant"),
        }
    }

    /// The next track, or the first after the last.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl From<PuzzleKind> for Track {
    fn from(kind: PuzzleKind) -> Self {
        match kind {
            PuzzleKind::Classic => Self::Classic,
            PuzzleKind::Killer => Self::Killer,
        }
    }
}

pub(crate) fn learning_order(track: Track) -> impl Iterator<Item = &'static Technique> {
    let ids = match track {
        Track::Classic => CLASSIC,
        Track::Killer => KILLER,
        Track::Variants => VARIANTS,
    };
    ids.split_whitespace().filter_map(by_id)
}

/// The techniques learned before `technique`. After its own list, the killer or variant track goes on with the classic one.
pub(crate) fn learned_before(technique: &Technique, track: Track) -> Vec<&'static Technique> {
    let order = learning_order(track).chain(learning_order(Track::Classic));
    order.take_while(|&other| other != technique).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::step::Family;
    use crate::technique::catalog;

    #[test]
    fn every_id_is_a_technique_and_every_technique_is_listed_once() {
        for (kind, ids) in [
            (Track::Classic, CLASSIC),
            (Track::Killer, KILLER),
            (Track::Variants, VARIANTS),
        ] {
            assert_eq!(learning_order(kind).count(), ids.split_whitespace().count());
        }
        for technique in catalog() {
            let kind = match technique.family {
                Family::Killer => Track::Killer,
                Family::Variant => Track::Variants,
                _ => Track::Classic,
            };
            let order = learning_order(kind).filter(|&other| other == technique);
            assert_eq!(order.count(), 1, "{}", technique.id);
        }
    }
}
