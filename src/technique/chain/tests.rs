//! Each kind of chain and link is found, and is sound.

use super::link::splits;
use crate::generate::{Order, PuzzleKind};
use crate::grid::{Candidate, Cell, Cells, Digit};
use crate::puzzle::Position;
use crate::rules::Rules;
use crate::solve::{self, Solutions};
use crate::step::{Fact, Role, Step, Strength};
use crate::technique::finder_order::FinderOrder;
use crate::technique::testing::{check, setup, step_of};
use crate::technique::{Analysis, Search, SearchGoal, by_id};

pub(super) const X_CHAIN: &str =
    "6..1....84.....63.....4.5.7..9.82..5.4.5.1.6.5..43.7..754.6.....12..4.568...15.74";
pub(super) const XY_CHAIN: &str =
    "154..36297261953..9834265715.2.4.13.3..5.2...8.9.3.2.54..36..5223...8..669.2.47.3";
pub(super) const AIC: &str =
    "...9..4..4.18...699....3..18.9.3..46..4.697...2..8.9.32..3....5.4...26....5..8..4";

#[test]
fn each_kind_of_chain_is_found_named_and_rated() {
    let cases = [
        (
            "remote-pair",
            ".438957.27.9.1..4.....749...9.75.1345149386273.7.41589.71.29....3...72919.21.347.",
            "Remote Pair (3.9): remove 2 and 6 from r2c2",
        ),
        ("x-chain", X_CHAIN, "X-Chain (6.7): remove 1 from r7c9"),
        (
            "xy-chain",
            XY_CHAIN,
            "XY-Chain (6.7): remove 4 from r5c7 and r8c8",
        ),
        (
            "xy-chain",
            "589...21.7..5...8...1...3.54.8.561..16..8..4...714...83.4...7...7...48.18.2...49.",
            "XY-Chain Loop (6.7): remove 6 from r2c5 and r2c9; 9 from r6c7",
        ),
        ("aic", AIC, "Alternating Chain (7.1): remove 6 from r3c4"),
        (
            "aic",
            "47.8..593.3..59.4..2.34716838....45.7....4.86..4.8..21.472...3....49..7..9...8.14",
            "Alternating Loop (7.2): remove 6 from r9c5; 7 from r4c4; 9 from r6c7",
        ),
        (
            "grouped-aic",
            ".716.8...68.........23.16.87...8....8..1.9..42..75..8692..17365.......121....284.",
            "Grouped Chain (7.4): remove 4 from r2c6",
        ),
        (
            "als-aic",
            ".8.2....5....65..8...389.4...3..841.86.....59.91...78..7..26...9.684....1....7.6.",
            "Chain with Sets (7.7): remove 1 from r8c7",
        ),
    ];
    for (id, puzzle, expected) in cases {
        assert_eq!(format!("{:?}", step_of(id, puzzle)), expected);
    }
}

#[test]
fn a_chain_is_walked_one_link_to_a_frame() {
    let story = step_of("xy-chain", XY_CHAIN).story();
    let walked = &story.frames[4];
    let strengths: Vec<_> = walked.links.iter().map(|link| link.strength).collect();
    assert_eq!(strengths, [Strength::Strong, Strength::Weak].repeat(4)[..7]);
    let roles: Vec<_> = walked.candidates.iter().map(|&(_, role)| role).collect();
    assert_eq!(roles, [Role::Off, Role::On].repeat(4));
}

#[test]
fn the_chain_against_one_candidate_is_as_short_as_in_the_full_list() {
    let (position, solution) = setup(AIC);
    let technique = by_id("aic").unwrap();
    let finders = FinderOrder::of(position.rules()).only(technique);
    let steps = Search::default().all_of(technique, &position);
    assert!(steps.len() > 3);
    for victim in steps.iter().flat_map(|step| step.effect.remove.iter()) {
        let against = Search::default()
            .run(
                finders,
                &Analysis::new(&position),
                SearchGoal::Against(victim),
            )
            .pop()
            .unwrap();
        check(&against, &[solution]);
        let listed = steps
            .iter()
            .find(|step| step.effect.remove.contains(victim))
            .unwrap();
        assert!(
            against.effect.refutes(&position).contains(victim) && against.rating <= listed.rating
        );
    }
}

#[test]
fn a_cage_links_the_spots_of_a_digit_only_if_it_needs_that_digit() {
    let killer = |sum: &str| {
        let givens =
            "27594.3..6.1.2...738.1.....4.7.......6....73..3....9.5...291.7391.7352.8723864..9";
        format!(r#"{{"givens": "{givens}", "cages": [{{"sum": {sum}, "cells": [25, 26, 35]}}]}}"#)
    };
    let step = step_of("x-chain", &killer("7"));
    assert!(step.effect.remove.contains(Candidate::new(
        Cell::parse("r8c8").unwrap(),
        Digit::new(4).unwrap()
    )));
    assert!(
        step.basis()
            .iter()
            .any(|fact| matches!(fact, Fact::Sum(sum) if sum.total == 7))
    );
    assert!(
        step.text()
            .iter()
            .any(|text| text.contains("must be 1+2+4"))
    );

    let steps = Search::default().all_of(by_id("x-chain").unwrap(), &setup(&killer("null")).0);
    assert!(steps.iter().all(|step| {
        step.basis()
            .iter()
            .all(|fact| matches!(fact, Fact::House(..)))
    }));
}

#[test]
fn spots_split_once_in_each_way() {
    let count = |cells| splits(Rules::classic(), Cells::parse(cells).unwrap()).count();
    assert_eq!(count("r1c1 r1c2 r1c5"), 1);
    assert_eq!(count("r1c1 r1c4 r1c7"), 0);
    // By rows, and by columns.
    assert_eq!(count("r1c1 r1c2 r2c1 r2c2"), 2);
    // The corner can go with the row or with the column.
    assert_eq!(count("r1c1 r1c2 r1c3 r2c1 r3c1"), 2);
}

#[test]
fn two_cells_with_a_total_decide_each_other() {
    let step = step_of(
        "aic",
        &format!(r#"{{"givens": "{AIC}", "cages": [{{"sum": 7, "cells": [4, 5]}}]}}"#),
    );
    assert_eq!(
        format!("{step:?}"),
        "Chain through Sums (7.0): remove 5 and 7 from r1c6"
    );
    assert!(
        step.notation().contains("=[sum(r1c56)=7]=(~1)r1c5"),
        "{}",
        step.notation()
    );
    assert!(
        step.basis()
            .iter()
            .any(|fact| matches!(fact, Fact::Sum(sum) if sum.total == 7))
    );
    assert!(
        step.text()
            .iter()
            .any(|text| text.contains("r1c5 + r1c6 = 7. A 1 in r1c5 would need a 6 in r1c6"))
    );
}

#[test]
fn chains_through_combinations_and_leftovers_are_sound_and_show_their_sums() {
    let puzzle = (0..)
        .find_map(|n| {
            Order {
                kind: PuzzleKind::Killer,
                ..Order::default()
            }
            .attempt(7, n)
        })
        .unwrap();
    let Solutions::One(solution) = solve::solutions(&puzzle) else {
        panic!("a generated puzzle has one solution")
    };
    let path: Vec<_> = Search::default().path(&Position::new(&puzzle)).collect();
    let mut story_text = String::new();
    for Step { position, .. } in path.iter().step_by(path.len() / 5) {
        for step in Search::default().all_of(by_id("als-aic").unwrap(), position) {
            check(&step, &[solution]);
            let text = step.text().concat();
            if text.contains("By the rule of 45, ") {
                let totals_a_house =
                    |fact: &Fact| matches!(fact, Fact::Sum(sum) if sum.total == 45);
                assert!(step.basis().iter().any(totals_a_house));
                assert!(!step.premises().iter().any(totals_a_house));
            }
            story_text += &text;
        }
    }
    for phrase in [
        "With that ",
        "With no place left for ",
        "That has no ",
        "which can only go in ",
        "leads to a contradiction",
        "hidden cage can only be",
        "By the rule of 45, ",
    ] {
        assert!(story_text.contains(phrase), "no chain says {phrase:?}");
    }
}

#[test]
fn a_chain_passes_through_an_almost_fish() {
    let (position, solution) =
        setup("........1.8....39.....264..7.826......53.41......982.7..765.....23....4.1........");
    let steps = Search::default().all_of(by_id("als-aic").unwrap(), &position);
    for step in &steps {
        check(step, &[solution]);
    }
    let step = steps
        .iter()
        .find(|step| step.name() == "Chain through a Fish")
        .unwrap();
    assert_eq!(step.effect.to_string(), "place 1 in r7c8");
    assert!(step.text()[1].ends_with("three groups: r7c6 or r8c6; r7c8; r8c4 or r8c5."));
    assert!(
        step.notation().contains("=[fish r78]="),
        "{}",
        step.notation()
    );
}
