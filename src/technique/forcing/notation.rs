//! A proof in one line: a net as `r1c1=5 -> r2c4=5 -> no 5 in r6`, and cases as a kraken, with `||` between them.

use super::proof::Proof;
use super::trail::{Deduction, Inference, Need};
use crate::puzzle::Position;
use crate::step::{Effect, notation};
use crate::technique::Analysis;
use crate::technique::chain::{Eureka, StrongLink, StrongLinkReason};
use crate::text;

/// A line is cut short at about so many characters.
const LONGEST: usize = 200;
const ARROW: &str = " -> ";

pub(super) fn line(proof: &Proof, position: &Position) -> String {
    if proof.cases.is_none() {
        return implications(proof, &proof.inferences);
    }
    let position = Analysis::new(position);
    let branches = proof
        .branches()
        .map(|branch| eureka(&position, branch).unwrap_or_else(|| implications(proof, branch)));
    let mut line = text::join(branches, " || ");
    if line.len() > LONGEST {
        // Not in the middle of a cell's name.
        let end = line[..LONGEST].rfind(['(', ' ']).unwrap_or(LONGEST);
        line.replace_range(end.., "...");
    }
    line
}

/// A branch as a chain, unless it passes through a sum.
fn eureka(analysis: &Analysis, branch: &[Inference]) -> Option<String> {
    let mut line = Eureka::new(analysis);
    for inference in branch {
        let on = inference.deduction.placed()?.into();
        let Some(need) = inference.deduction.need() else {
            line.node(on);
            continue;
        };
        let reason = match need {
            Need::Cell(cell) => StrongLinkReason::Als(cell.into()),
            Need::House(house, _) => StrongLinkReason::House(house),
            Need::Constraint(_) => return None,
        };
        let off = inference.premises.iter().next()?.into();
        line.link(&StrongLink { off, on, reason });
    }
    Some(line.finish())
}

/// What each deduction makes known. Of an inner trial, only its verdict; of a long line, only its start and end.
fn implications(proof: &Proof, inferences: &[Inference]) -> String {
    let mut parts = Vec::new();
    let mut depth = 0;
    for inference in inferences {
        match inference.deduction {
            Deduction::Suppose(_) => depth += 1,
            Deduction::Reject(_) => depth -= 1,
            _ => {}
        }
        if depth == 1 {
            parts.push(outcome(proof, inference));
        }
    }
    let end = parts.pop().unwrap_or_default();
    let mut line = String::new();
    for part in parts {
        if line.len() + part.len() + end.len() > LONGEST {
            line += "...";
            line += ARROW;
            break;
        }
        line += &part;
        line += ARROW;
    }
    line + &end
}

fn outcome(proof: &Proof, inference: &Inference) -> String {
    match inference.deduction {
        Deduction::Suppose(supposed) => {
            format!("{}={}", supposed.cell, text::join(supposed.digits, "|"))
        }
        Deduction::Place(placed, _) => format!("{}={}", placed.cell, placed.digit),
        Deduction::Confine(..) | Deduction::Narrow(_) => {
            notation::conclusion(&Effect::remove(inference.removes))
        }
        Deduction::Reject(supposed) => {
            format!(
                "{}<>{} (by trial)",
                supposed.cell,
                supposed.digits.compact()
            )
        }
        Deduction::Fail(Need::Cell(cell)) => format!("{cell} empty"),
        Deduction::Fail(Need::House(house, digit)) => format!("no {digit} in {}", house.code()),
        Deduction::Fail(Need::Constraint(rule)) => match proof.constraints[rule].sum() {
            Some(sum) => format!("{} fails", notation::sum(&sum)),
            None => format!("{} fails", notation::cells(proof.constraints[rule].span())),
        },
    }
}
