//! What chains say, in words and in Eureka.

use super::tests::{AIC, X_CHAIN, XY_CHAIN};
use crate::grid::Candidate;
use crate::learn::bundled;
use crate::puzzle::Position;
use crate::step::{Role, Step};
use crate::technique::testing::{setup, step_of};
use crate::technique::{Search, by_id};

const LOOP: &str =
    "589...21.7..5...8...1...3.54.8.561..16..8..4...714...83.4...7...7...48.18.2...49.";
const GROUPED: &str =
    ".716.8...68.........23.16.87...8....8..1.9..42..75..8692..17365.......121....284.";
const WITH_SET: &str =
    ".8.2....5....65..8...389.4...3..841.86.....59.91...78..7..26...9.684....1....7.6.";
const REMOTE: &str =
    ".438957.27.9.1..4.....749...9.75.1345149386273.7.41589.71.29....3...72919.21.347.";

/// The chains of a technique in its bundled examples.
fn examples(id: &str) -> Vec<Step> {
    let technique = by_id(id).unwrap();
    let best = |puzzle| {
        Search::default()
            .next_of(technique, &Position::proper(puzzle))
            .unwrap()
    };
    bundled::positions(technique).iter().map(best).collect()
}

#[test]
fn the_idea_comes_first_and_the_nudge_keeps_it_back() {
    for id in [
        "remote-pair",
        "x-chain",
        "xy-chain",
        "aic",
        "grouped-aic",
        "als-aic",
        "als-xy-wing",
        "als-chain",
    ] {
        for step in examples(id) {
            let story = step.story();
            assert!(
                story.frames[0].text.to_string().contains("The idea is"),
                "{step:?}"
            );
            assert!(story.nudge.candidates.is_empty(), "{step:?}");
            assert!(
                story
                    .nudge
                    .cells
                    .iter()
                    .all(|&(_, role)| role == Role::Focus)
            );
        }
    }
}

#[test]
fn a_chain_says_why_it_starts_where_it_does() {
    assert_eq!(
        step_of("x-chain", X_CHAIN).text(),
        [
            "The idea is to show that r2c9 or r7c7 is 1 (cyan), since r7c9 (green) sees both.",
            "If r7c7 is 1, we are done. So suppose it is not (orange).\nColumn 7 has just one other place for a 1, so r4c7 is 1.",
            "Then r4c1 is not 1: it sees r4c7.\nColumn 1 has just one other place for a 1, so r3c1 is 1.",
            "Then r2c3 is not 1: it sees r3c1.\nRow 2 has just one other place for a 1, so r2c9 is 1.",
            "So there is a 1 in r2c9 or r7c7. r7c9 (green) sees both, and cannot be 1.\nRemove 1 from r7c9.",
        ]
    );
}

#[test]
fn a_cell_states_its_candidates_and_a_set_where_its_digit_fits() {
    let cells = step_of("xy-chain", XY_CHAIN).text();
    assert!(
        cells[1..5]
            .iter()
            .all(|link| link.contains(" can only be ")),
        "{cells:?}"
    );
    let set = step_of("als-aic", WITH_SET).text().concat();
    assert!(set.contains(" can only go in "), "{set}");
}

#[test]
fn a_supposition_that_refutes_itself_is_a_contradiction() {
    let (position, _) = setup(AIC);
    let steps = Search::default().all_of(by_id("aic").unwrap(), &position);
    let step = steps
        .iter()
        .find(|step| step.effect.place.is_some())
        .unwrap();
    let Candidate { cell, digit } = step.effect.place.unwrap();
    let ending = format!(
        "But we supposed that {cell} is not {digit}. That is a contradiction, so {cell} is {digit}."
    );
    assert!(step.text().last().unwrap().starts_with(&ending));
}

#[test]
fn each_kind_of_link_has_its_eureka() {
    let cases = [
        ("remote-pair", REMOTE),
        ("x-chain", X_CHAIN),
        ("xy-chain", XY_CHAIN),
        ("xy-chain", LOOP),
        ("aic", AIC),
        ("grouped-aic", GROUPED),
        ("als-aic", WITH_SET),
    ];
    let lines = cases.map(|(id, puzzle)| step_of(id, puzzle).notation());
    assert_eq!(
        lines,
        [
            "Remote Pair: (2=6)r6c2-(6=2)r6c4-(2=6)r4c6-(6=2)r2c6 => r2c2<>26",
            "X-Chain: (1)r7c7=(1)r4c7-(1)r4c1=(1)r3c1-(1)r2c3=(1)r2c9 => r7c9<>1",
            "XY-Chain: (4=9)r8c7-(9=7)r8c4-(7=6)r6c4-(6=4)r6c8 => r5c7,r8c8<>4",
            "XY-Chain Loop: (6=9)r2c7-(9=5)r5c7-(5=3)r5c3-(3=6)r2c3-loop => r2c59<>6, r6c7<>9",
            "Alternating Chain: (6)r1c6=(6-4)r7c6=(4)r7c5-(4)r3c5=(4)r3c4 => r3c4<>6",
            "Grouped Chain: (4)r46c6=(4-2)r4c4=(2-5)r2c4=(5)r2c6 => r2c6<>4",
            "Chain with Sets: (1)r78c9=(1)r3c9-(1=25)r34c2-(5)r8c2=(5)r8c7 => r8c7<>1"
        ]
    );
}
