//! The commands that read no puzzle: combinations, techniques, completions and the manual page.

use super::help;
use clap_complete::Shell;
use serde_json::json;

use super::args::CageQuery;
use super::output::{Answer, OutputMode, Status};
use crate::grid::{Digits, Size};
use crate::rules::sum::combinations;
use crate::step::Technique;
use crate::technique::catalog;
use crate::text;

/// No cage makes this much, and every larger sum gets the same answer.
const BEYOND_ANY_SUM: u32 = 99;

pub(super) fn cage(query: &CageQuery, mode: OutputMode) -> Answer {
    let total = query.sum.min(BEYOND_ANY_SUM) as i32;
    let exclude = query.exclude.unwrap_or_default();
    let include = query.include.unwrap_or_default();
    let sizes = query.size.map_or(1..=9, |size| size..=size);
    let of_size = |size: u8| combinations(Size::Nine, total, size.into());
    let mut found: Vec<Digits> = sizes.flat_map(of_size).copied().collect();
    let could_be_made = !found.is_empty();
    found.retain(|&digits| !digits.intersects(exclude) && include.is_subset(digits));
    let text = if mode.is_json() {
        let lists: Vec<Vec<_>> = found
            .iter()
            .map(|digits| digits.values().collect())
            .collect();
        Some(json!({"combinations": lists}).to_string())
    } else {
        (!found.is_empty()).then(|| text::join(found.iter().map(|digits| digits.compact()), "\n"))
    };
    let message = found.is_empty().then(|| {
        tr!(
            "cage-query-none",
            sum = query.sum,
            count = query.size.unwrap_or(0),
            could_be_made
        )
    });
    Answer {
        text,
        message,
        ..Answer::default()
    }
}

pub(super) fn techniques(mode: OutputMode) -> Answer {
    let lines = catalog().map(|technique| technique_line(technique, mode));
    Answer::new(text::join(lines, "\n"), Status::Done)
}

fn technique_line(technique: &Technique, mode: OutputMode) -> String {
    let (id, name, rating) = (
        technique.id,
        technique.title().to_string(),
        technique.rating,
    );
    let family = technique.family();
    if mode.is_json() {
        json!({"id": id, "name": name, "family": family, "rating": rating.value()}).to_string()
    } else {
        format!("{id:24}{rating:>4}  {family:14}{name}")
    }
}

pub(super) fn completions(shell: Shell) -> Answer {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::command(), "ninefold", &mut script);
    from_bytes(&script)
}

pub(super) fn manual() -> Answer {
    let mut page = Vec::new();
    // Writing to memory cannot fail.
    let _ = clap_mangen::Man::new(help::command()).render(&mut page);
    from_bytes(&page)
}

fn from_bytes(bytes: &[u8]) -> Answer {
    Answer::new(String::from_utf8_lossy(bytes).trim_end(), Status::Done)
}
