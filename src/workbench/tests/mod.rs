//! Chains, sums, trials and patterns that the player makes.

mod typos;

use fastrand::Rng;

use super::*;
use crate::generate::PuzzleKind;
use crate::grid::{Candidate, Candidates, Cells, Digits, Values};
use crate::learn::bundled;
use crate::puzzle::{Position, Puzzle};
use crate::rules::Sum;
use crate::solve::{Cancel, Solutions, solutions};
use crate::step::{Effect, Family, Level, Step};
use crate::technique::picture_tests::{SAMPLES, Sample};
use crate::technique::{Search, by_id};

#[track_caller]
fn agrees(effect: &Effect, solution: &Values) {
    let truth: Candidates = solution.placements().collect();
    assert!((effect.remove & truth).is_empty(), "{effect}");
    assert!(
        effect.place.is_none_or(|placed| truth.contains(placed)),
        "{effect}"
    );
    assert!(
        effect.sums.iter().all(|sum| sum.holds_in(solution)),
        "{effect}"
    );
}

/// Positions that call for chains, classic and killer.
fn chain_samples() -> impl Iterator<Item = &'static Sample> {
    SAMPLES
        .iter()
        .filter(|sample| matches!(sample.step.technique.family, Family::Chain | Family::Killer))
}

fn example(id: &str) -> Step {
    let technique = by_id(id).unwrap();
    Search::default()
        .next_of(
            technique,
            &Position::proper(&bundled::positions(technique)[0]),
        )
        .unwrap()
}

#[track_caller]
fn reads_back(step: &Step) {
    let line = step.notation();
    let pasted = read_eureka(&line, Position::clone(&step.position));
    assert_eq!(pasted.fault, None, "{line}");
    let proven = pasted.chain.effect();
    assert!(
        (step.effect.remove - proven.refutes(&step.position)).is_empty()
            && step
                .effect
                .place
                .is_none_or(|placed| proven.place == Some(placed)),
        "{line} gives {proven}"
    );
    let again = read_eureka(&pasted.chain.notation(), Position::clone(&step.position));
    assert_eq!(
        (again.fault, again.chain.effect()),
        (None, proven),
        "{}",
        pasted.chain.notation()
    );
}

#[test]
fn every_chain_that_ninefold_writes_is_accepted_when_pasted_back() {
    let others = [
        "xy-wing",
        "xyz-wing",
        "w-wing",
        "wxyz-wing",
        "skyscraper",
        "two-string-kite",
        "turbot-fish",
        "empty-rectangle",
        "als-xz",
        "als-xy-wing",
        "als-chain",
    ];
    for Sample { step, .. } in SAMPLES.iter() {
        if step.technique.family == Family::Chain || others.contains(&step.technique.id) {
            reads_back(step);
        }
    }
    let mut through_sums = 0;
    for Sample { step, .. } in chain_samples().step_by(5) {
        for id in ["aic", "grouped-aic", "als-aic"] {
            for chain in Search::default()
                .within(100)
                .all_of(by_id(id).unwrap(), &step.position)
                .iter()
                .take(15)
            {
                reads_back(chain);
                through_sums += usize::from(chain.notation().contains('['));
            }
        }
    }
    assert!(through_sums > 50, "{through_sums}");
}

#[test]
fn no_accepted_chain_contradicts_the_solution() {
    let mut rng = Rng::with_seed(1);
    let mut fruitful = 0;
    for Sample { step, solution, .. } in chain_samples() {
        let position = &step.position;
        let candidates: Vec<Candidate> = position.candidates().iter().collect();
        for _ in 0..12 {
            let mut chain = PlayerChain::new(Position::clone(position));
            let mut last = *rng.choice(&candidates).unwrap();
            chain.add(last.into()).unwrap();
            for _ in 0..14 {
                // Mostly a link that holds, and otherwise any group or set nearby, which has to be refused if it is false.
                let onward: Vec<Candidate> = chain.onward().iter().collect();
                if let Some(&next) = rng.choice(&onward).filter(|_| rng.u8(..4) > 0) {
                    chain.add(next.into()).unwrap();
                    last = next;
                    continue;
                }
                let house = rng
                    .choice(position.houses_of(last.cell).iter().collect::<Vec<_>>())
                    .unwrap();
                let area = position.empty_in(house).filter(|_| rng.u8(..3) == 0);
                for digit in [last.digit]
                    .into_iter()
                    .chain(rng.choice(position.digits_in(area).iter().collect::<Vec<_>>()))
                {
                    _ = Claim::new(position, area, digit.into()).and_then(|claim| chain.add(claim));
                }
            }
            agrees(&chain.effect(), solution);
            fruitful += usize::from(!chain.effect().is_empty());
        }
    }
    assert!(fruitful > 50, "{fruitful}");
}

#[test]
fn a_line_that_is_changed_at_random_is_refused_or_still_true() {
    let mut rng = Rng::with_seed(2);
    let symbols: Vec<char> = "123456789123456789=-~(),rc[]é".chars().collect();
    let (mut accepted, mut refused) = (0, 0);
    for Sample { step, solution, .. } in chain_samples().step_by(2) {
        let Some(chain) = Search::default()
            .within(50)
            .next_of(by_id("als-aic").unwrap(), &step.position)
        else {
            continue;
        };
        for _ in 0..60 {
            let mut line: Vec<char> = chain.shorthand().chars().collect();
            let place = rng.usize(..line.len());
            line[place] = *rng.choice(&symbols).unwrap();
            let pasted = read_eureka(&String::from_iter(line), Position::clone(&step.position));
            agrees(&pasted.chain.effect(), solution);
            accepted += usize::from(pasted.fault.is_none());
            refused += usize::from(pasted.fault.is_some());
        }
    }
    assert!(accepted > 20 && refused > 200, "{accepted} and {refused}");
}

#[test]
fn the_forums_ways_to_write_a_chain_all_give_the_same_removal() {
    let xy_chain = [
        "(2=8)r4c1 - [(8=4)r6c1 - (4=6)r6c9] - (6=2)r3c9 [two cells each] => r4c9<>2",
        "(2*=8)r4c1 - (8=4)r6c1* - (4=6)r6c9 - (6=2)r3c9 […]",
        "XY-Chain: 2 2- r4c1 -8- r6c1 -4- r6c9 -6- r3c9 -2 => r4c9<>2",
        "r4c9 -2- r4c1 -8- r6c1 -4- r6c9 -6- r3c9 -2- r4c9",
        "[r4c9]-2-[r4c1]-8-[r6c1]-4-[r6c9]-6-[r3c9]-2-[r4c9] => [r4c9]<>2",
    ];
    let x_chain = ["X-Chain: 4 r9c7 =4= r6c7 -4- r6c4 =4= r1c4 -4- r3c6 =4= r3c8 => r9c8<>4"];
    let aic = ["r2c4 -4- r8c4 =4= r8c6 =6= r2c6 =3= r2c4 => r2c4<>4"];
    for (id, lines) in [
        ("xy-chain", &xy_chain[..]),
        ("x-chain", &x_chain),
        ("aic", &aic),
    ] {
        let step = example(id);
        for line in lines {
            let pasted = read_eureka(line, Position::clone(&step.position));
            assert!(looks_like_eureka(line), "{line}");
            assert_eq!(pasted.fault, None, "{line}");
            assert!(pasted.chain.effect().covers(&step.effect), "{line}");
        }
    }

    let broken = read_eureka(
        "2- r4c1 -8- r6c1 -4- r4c9",
        Position::clone(&example("xy-chain").position),
    );
    assert!(
        broken
            .fault
            .unwrap()
            .to_string()
            .starts_with("At character 22, ")
    );
}

#[test]
fn a_fault_in_a_line_gets_its_place_and_cause() {
    let position = example("xy-chain").position;
    let fault = |line| {
        read_eureka(line, Position::clone(&position))
            .fault
            .unwrap()
            .to_string()
    };
    assert_eq!(
        fault("(2=8)r4c1-(8=4)r6"),
        "At character 18, 'c' should come, but the line ends."
    );
    assert_eq!(
        fault("(2=7)r4c1"),
        "At character 4, 7 is no candidate in r4c1."
    );
    assert_eq!(
        fault("(2=8)r4c1-(4=6)r6c9"),
        "At character 12, no weak link: different digits in different cells can both be true."
    );
    assert_eq!(
        fault("(2)r4c1=(2)r4c9"),
        "At character 10, no strong link: row 4 has a third 2, at r4c7."
    );
    assert_eq!(
        fault("(2=8)r4c1 => r4c9<>2"),
        "Every link holds, but the chain does not rule out the 2 in r4c9."
    );
}

#[test]
fn no_accepted_sum_contradicts_the_solution() {
    let mut rng = Rng::with_seed(3);
    let mut kept = 0;
    for Sample { step, solution, .. } in SAMPLES
        .iter()
        .filter(|sample| sample.step.technique.family == Family::Killer)
        .step_by(3)
    {
        let position = &step.position;
        let houses: Vec<_> = position.houses().iter().collect();
        for _ in 0..8 {
            let picked = (0..rng.u8(1..4))
                .map(|_| *rng.choice(&houses).unwrap())
                .collect();
            for leftover in sums::leftovers(position, picked).unwrap_or_default() {
                let sum = leftover.sum();
                assert_eq!(
                    position.total_of(sum.cells, sum.minus),
                    Some(sum.total),
                    "{picked}"
                );
                let stray = Sum {
                    cells: (sum.cells ^ Candidate::from_index(rng.usize(..Candidate::COUNT)).cell)
                        - sum.minus,
                    ..sum
                };
                assert!(
                    sums::accept(
                        position,
                        Sum {
                            total: sum.total + 1,
                            ..sum
                        }
                    )
                    .is_err()
                );
                for effect in [sum, stray]
                    .into_iter()
                    .flat_map(|sum| sums::accept(position, sum))
                {
                    agrees(&effect, solution);
                    kept += 1;
                }
            }
        }
    }
    assert!(kept > 200, "{kept}");
}

#[test]
fn what_a_trial_proves_is_true() {
    let mut refuted = 0;
    let mut agreed = 0;
    for Sample { step, solution, .. } in chain_samples().step_by(4) {
        for supposed in step.position.candidates().iter().step_by(7) {
            let mut trial = Supposition::new(&step.position, supposed);
            trial.run();
            for effect in trial.proven() {
                agrees(&effect, solution);
            }
            refuted += usize::from(matches!(trial.outcome, Outcome::Contradiction(..)));
            let Some(other) = trial.alternative() else {
                continue;
            };
            let mut other = Supposition::new(&step.position, other);
            other.run();
            let (placed, removed) = trial.agreement(&other);
            assert!(trial.covers_with(&other));
            for effect in placed
                .iter()
                .map(Effect::place)
                .chain([Effect::remove(removed)])
            {
                agrees(&effect, solution);
            }
            agreed += placed.len() + removed.len();
        }
    }
    assert!(refuted > 100 && agreed > 100, "{refuted} {agreed}");
}

fn opinion(position: &Position, cells: Cells) -> String {
    match examine(position, cells, Digits::NONE, &mut Search::default()) {
        Finding::Found(step) => step.name().into(),
        Finding::Part(step, lacking) => format!("{} less {lacking}", step.name()),
        Finding::Idle(what) => what.into(),
        Finding::Spoiled { name, why, .. } => format!("no {name}: {why}"),
        Finding::Nothing => "nothing".into(),
    }
}

#[test]
fn a_pattern_is_named_from_its_cells() {
    for id in [
        "naked-pair",
        "x-wing",
        "swordfish",
        "xy-wing",
        "skyscraper",
        "unique-rectangle",
    ] {
        let step = example(id);
        let cells = step.reads(&step.position).cells();
        assert_eq!(opinion(&step.position, cells), step.name().to_string());
    }
    let pair = example("naked-pair");
    let cells = pair.reads(&pair.position).cells();
    assert!(opinion(&pair.outcome(), cells).contains("use up"));
}

#[test]
fn a_near_miss_is_told_by_what_spoils_it() {
    // A candidate that earlier steps took from the pattern's premises is put back.
    let mut spoiled = 0;
    for technique in ["x-wing", "naked-pair", "xy-wing"].map(|id| by_id(id).unwrap()) {
        for puzzle in bundled::positions(technique) {
            let step = Search::default()
                .next_of(technique, &Position::proper(&puzzle))
                .unwrap();
            let mut progress = step.position.progress();
            let scope: Candidates = step
                .premises()
                .iter()
                .map(|fact| fact.scope(step.position.rules()))
                .collect();
            let gone = Position::allowed(&puzzle, progress.placed) - *step.position.candidates();
            let Some(blemish) = (gone & scope).iter().next() else {
                continue;
            };
            progress.candidates = Some((*step.position.candidates() | blemish).into());
            let position = Position::proper(&puzzle.with_progress(progress));
            let said = opinion(&position, step.reads(&step.position).cells());
            spoiled +=
                usize::from(said.starts_with("no ") && said.contains(&blemish.cell.to_string()));
        }
    }
    assert!(spoiled >= 3, "{spoiled}");
}
