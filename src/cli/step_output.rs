//! Steps as JSON and as text.

use std::fmt::Write;

use crossterm::style::{Color, Stylize};
use serde::Serialize;

use super::output::OutputMode;
use crate::format::json::cells::indices;
use crate::format::json::{CombinationJson, SumJson};
use crate::plan::PresentedStep;
use crate::rules::Rules;
use crate::step::{Fact, Role, Step};
use crate::text::{self, Piece, Text};

#[derive(Serialize)]
pub(super) struct StepJson {
    technique: &'static str,
    name: Text,
    rating: f64,
    place: Vec<(usize, u8)>,
    remove: Vec<(usize, u8)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums: Vec<SumJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    combinations: Vec<CombinationJson>,
    nudge: Text,
    text: Vec<Text>,
    notation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    opens: Option<Text>,
    basis: Vec<FactJson>,
    assumes_unique: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<usize>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FactJson {
    Cell {
        cell: usize,
    },
    House {
        house: String,
        digit: u8,
    },
    /// A clue, by its index among the puzzle's clues. For a diagonal or an extra region, `digit` is the digit that it
    /// must hold.
    Clue {
        clue: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        digit: Option<u8>,
    },
    Sum(SumJson),
}

impl FactJson {
    fn new(rules: &Rules, fact: Fact) -> Self {
        match fact {
            Fact::Cell(cell) => Self::Cell {
                cell: rules.size().index_of(cell),
            },
            Fact::House(house, digit) => match rules.clue_of(house) {
                Some(clue) => Self::Clue {
                    clue: rules.drawn_index(clue),
                    digit: Some(digit.value()),
                },
                None => Self::House {
                    house: house.code(),
                    digit: digit.value(),
                },
            },
            Fact::Clue(clue) => Self::Clue {
                clue: rules.drawn_index(clue),
                digit: None,
            },
            Fact::Sum(sum) => Self::Sum(SumJson::new(rules.size(), &sum)),
        }
    }
}

impl From<&PresentedStep> for StepJson {
    fn from(presented: &PresentedStep) -> Self {
        let rules = presented.step.position.rules();
        let size = rules.size();
        let story = &presented.story;
        let step = Step {
            effect: presented.effect(),
            ..presented.step.clone()
        };
        let deadly = step.pattern.assumes_unique();
        let sums = step.effect.sums.iter();
        let frames = story.frames.iter();
        let basis = presented.basis().into_iter();
        Self {
            technique: step.technique.id,
            name: presented.step.title(),
            rating: step.rating.value(),
            place: step.placement().into_iter().collect(),
            remove: step.removals(),
            sums: sums.map(|sum| SumJson::new(size, sum)).collect(),
            combinations: CombinationJson::list(size, &step.effect.struck),
            nudge: story.nudge.text.clone(),
            text: frames.map(|frame| frame.text.clone()).collect(),
            notation: presented.notation(),
            opens: presented.opens.clone(),
            basis: basis.map(|fact| FactJson::new(rules, fact)).collect(),
            assumes_unique: deadly.is_some(),
            cells: deadly.map(|cells| indices(size, cells)),
        }
    }
}

/// A heading, a line for each paragraph of each frame, the step in shorthand, and what it opens up.
pub(super) fn text(
    presented: &PresentedStep,
    number: Option<usize>,
    has_notation: bool,
    mode: OutputMode,
) -> String {
    let step = &presented.step;
    let number = number.map_or(String::new(), |number| format!("{number}. "));
    let mut out = heading(format!("{number}{} ({})", step.title(), step.rating), mode);
    for frame in &presented.story.frames {
        for paragraph in colored(&frame.text.clone().without_cues(), mode).lines() {
            let _ = write!(out, "\n   {paragraph}");
        }
    }
    if !presented.story.unfolded.is_empty() {
        let _ = write!(out, "\n   {}", tr!("hint-full-flag"));
    }
    if has_notation {
        let _ = write!(out, "\n   {}", presented.notation());
    }
    if let Some(opens) = &presented.opens {
        let _ = write!(out, "\n   {opens}");
    }
    out
}

pub(super) fn heading(text: String, mode: OutputMode) -> String {
    if mode.is_colored() {
        text.bold().to_string()
    } else {
        text
    }
}

fn colored(text: &Text, mode: OutputMode) -> String {
    let paint = |words: &str, role: Option<Role>| match role {
        Some(role) if mode.is_colored() => text::join(
            words.split('\n').map(|line| line.with(color_of(role))),
            "\n",
        ),
        _ => words.to_owned(),
    };
    let pieces = text.pieces().into_iter().map(|piece| match piece {
        Piece::Words(words, role) => paint(&words, role),
        Piece::Cue(role) => paint(&role.default_color().to_string(), Some(role)),
    });
    pieces.collect()
}

/// The sixteen named terminal colors have no orange.
const ORANGE: Color = Color::AnsiValue(208);

fn color_of(role: Role) -> Color {
    match role {
        Role::Focus | Role::Placed => Color::Blue,
        Role::Base | Role::Removed => Color::Red,
        Role::Target => Color::DarkGreen,
        Role::Second => Color::DarkYellow,
        Role::Fin => Color::Magenta,
        Role::On => Color::DarkCyan,
        Role::Off => ORANGE,
    }
}
