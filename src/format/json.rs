//! Ninefold's JSON: one object for each puzzle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::assemble;
use super::error::unsupported;
use super::json_tree::is_set;
use crate::grid::{
    Cage, Cell, Cells, Combination, Digit, Digits, Findings, Marks, PerCell, Progress, Puzzle, Sum,
    Values,
};

#[derive(Serialize, Deserialize)]
pub(super) struct PuzzleJson {
    givens: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sukaku: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sums: Vec<SumJson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    combinations: Vec<CombinationJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    /// Ignored, unless they look like rules.
    #[serde(flatten, skip_serializing)]
    others: BTreeMap<String, Value>,
}

/// Parts of the names that variants' rules go by.
const RULES: [&str; 12] = [
    "diagonal",
    "knight",
    "antiking",
    "jigsaw",
    "region",
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "whisper",
    "renban",
    "consecutive",
];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CageJson {
    sum: Option<u8>,
    cells: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SumJson {
    sum: i16,
    cells: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    minus: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CombinationJson {
    cells: Vec<usize>,
    digits: Vec<u8>,
}

pub(crate) fn indices(cells: Cells) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

fn cells(indices: &[usize]) -> Result<Cells, String> {
    indices
        .iter()
        .try_fold(Cells::NONE, |cells, &index| match Cell::new(index) {
            None => Err(format!("there is no cell {index}: cells run from 0 to 80")),
            Some(cell) if cells.contains(cell) => Err(format!("a cage lists cell {index} twice")),
            Some(cell) => Ok(cells | cell),
        })
}

impl From<&Sum> for SumJson {
    fn from(sum: &Sum) -> Self {
        Self {
            sum: sum.total as i16,
            cells: indices(sum.cells),
            minus: indices(sum.minus),
        }
    }
}

impl From<&Combination> for CombinationJson {
    fn from(combination: &Combination) -> Self {
        Self {
            cells: indices(combination.cells),
            digits: combination.digits.iter().map(Digit::value).collect(),
        }
    }
}

impl From<&Puzzle> for PuzzleJson {
    fn from(puzzle: &Puzzle) -> Self {
        let cage = |cage: &Cage| CageJson {
            sum: cage.sum,
            cells: indices(cage.cells),
        };
        let values = puzzle.values();
        let progress = puzzle.progress.as_deref().cloned().unwrap_or_default();
        let marks = puzzle.sukaku.as_deref().copied().or(progress.candidates);
        Self {
            givens: puzzle.givens.to_string(),
            cages: puzzle
                .is_killer()
                .then(|| puzzle.cages().iter().map(cage).collect()),
            values: (values != puzzle.givens).then(|| values.to_string()),
            candidates: marks.map(|marks| marks.0.map(Digits::compact).into()),
            notes: progress
                .notes
                .map(|marks| marks.0.map(Digits::compact).into()),
            sukaku: puzzle.sukaku.is_some(),
            sums: progress.findings.sums.iter().map(Into::into).collect(),
            combinations: progress.findings.struck.iter().map(Into::into).collect(),
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            others: BTreeMap::new(),
        }
    }
}

impl TryFrom<PuzzleJson> for Puzzle {
    type Error = String;

    fn try_from(json: PuzzleJson) -> Result<Self, String> {
        for (key, _) in json.others.iter().filter(|(_, value)| is_set(value)) {
            let name = key.to_lowercase();
            if name.contains("cage") && json.cages.is_none() {
                return Err(format!(
                    "the key `{key}` is not read; cages go under `cages`"
                ));
            }
            if RULES.iter().any(|rule| name.contains(rule)) {
                return Err(unsupported(format!("the rule `{key}`")));
            }
        }
        let givens = values("givens", &json.givens)?;
        let cage = |cage: &CageJson| {
            Ok(Cage {
                sum: cage.sum,
                cells: cells(&cage.cells)?,
            })
        };
        let cages = json
            .cages
            .iter()
            .flatten()
            .map(cage)
            .collect::<Result<_, String>>()?;
        let mut puzzle = assemble::killer(givens, cages)?;
        let sum = |sum: &SumJson| {
            Ok(Sum {
                cells: cells(&sum.cells)?,
                minus: cells(&sum.minus)?,
                total: sum.sum.into(),
            })
        };
        let struck = |gone: &CombinationJson| {
            let digits = gone
                .digits
                .iter()
                .map(|&value| Digit::new(value))
                .collect::<Option<_>>();
            Ok(Combination {
                cells: cells(&gone.cells)?,
                digits: digits.ok_or("a combination's digits must be from 1 to 9")?,
            })
        };
        let mut progress = Progress {
            placed: json
                .values
                .map(|text| assemble::placed(&givens, &values("values", &text)?))
                .transpose()?
                .unwrap_or_default(),
            candidates: json.candidates.as_deref().map(marks).transpose()?,
            notes: json.notes.as_deref().map(marks).transpose()?,
            findings: Findings {
                sums: json.sums.iter().map(sum).collect::<Result<_, String>>()?,
                struck: json
                    .combinations
                    .iter()
                    .map(struck)
                    .collect::<Result<_, String>>()?,
            },
        };
        if json.sukaku {
            let marks = progress
                .candidates
                .take()
                .ok_or("a sukaku needs its `candidates`")?;
            let all = Values::from_fn(|cell| givens[cell].or(progress.placed[cell]));
            let allowed = |cell| {
                if all[cell].is_some() && marks[cell].is_empty() {
                    all[cell].into_iter().collect()
                } else {
                    marks[cell]
                }
            };
            puzzle.sukaku = Some(Box::new(Marks::from_fn(allowed)));
        }
        Ok(puzzle
            .with_progress(progress)
            .titled(json.title.as_deref(), json.author.as_deref()))
    }
}

fn values(key: &str, text: &str) -> Result<Values, String> {
    Values::parse(text).ok_or_else(|| {
        match text
            .chars()
            .find(|&symbol| symbol != '.' && !symbol.is_ascii_digit())
        {
            Some(symbol) => format!("`{key}` holds {symbol:?}, which is not a digit or a dot"),
            None => format!("`{key}` has {} cells, not 81", text.len()),
        }
    })
}

fn marks(texts: &[String]) -> Result<Marks, String> {
    let read = |text: &String| {
        Digits::parse(text).ok_or_else(|| format!("{text:?} is not a list of marks from 1 to 9"))
    };
    let marks: Vec<_> = texts.iter().map(read).collect::<Result<_, _>>()?;
    marks
        .try_into()
        .map(PerCell)
        .map_err(|_| format!("there are marks for {} cells, not 81", texts.len()))
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    serde_json::to_string(&PuzzleJson::from(puzzle)).unwrap_or_default()
}
