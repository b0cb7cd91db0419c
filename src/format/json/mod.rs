//! Reads and writes Ninefold's own JSON object. [`detection`] tells it from the JSON of other programs.

pub(crate) mod cells;
pub(super) mod detection;
pub(super) mod grid;
pub(crate) mod rules;
pub(super) mod tree;

use serde::{Deserialize, Serialize};

use super::builder;
use super::error::{ParseError, Parsed, Part};
use crate::grid::{Candidates, Digit, Marks, Size, Values};
use crate::puzzle::{Findings, Progress, Puzzle};
use crate::rules::{Cage, Combination, Sum};
use cells::{cells, indices, marks, values};
use rules::Keys;
use tree::is_set;

#[derive(Serialize, Deserialize)]
pub(super) struct PuzzleJson {
    givens: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    /// All the player's marks, center and corner together.
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<String>>,
    /// This and `corner_marks` split `notes` by kind. They are written only if there are corner marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    center_marks: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corner_marks: Option<Vec<String>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    rules_text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_solution: Option<String>,
    /// All other keys. [`rules`] reads those that state rules, and refuses any that only looks like one.
    #[serde(flatten)]
    others: Keys,
}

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

impl SumJson {
    pub fn new(size: Size, sum: &Sum) -> Self {
        Self {
            sum: sum.total as i16,
            cells: indices(size, sum.cells),
            minus: indices(size, sum.minus),
        }
    }

    fn read(&self, size: Size) -> Parsed<Sum> {
        Ok(Sum {
            cells: cells(size, Part::Sum, &self.cells)?,
            minus: cells(size, Part::Sum, &self.minus)?,
            total: self.sum.into(),
        })
    }
}

impl CombinationJson {
    pub fn list(size: Size, combinations: &[Combination]) -> Vec<Self> {
        let write = |combination: &Combination| Self {
            cells: indices(size, combination.cells),
            digits: combination.digits.iter().map(Digit::value).collect(),
        };
        combinations.iter().map(write).collect()
    }

    fn read(&self, size: Size) -> Parsed<Combination> {
        let digits: Option<_> = self.digits.iter().map(|&value| Digit::new(value)).collect();
        Ok(Combination {
            cells: cells(size, Part::Combination, &self.cells)?,
            digits: digits.ok_or(ParseError::CombinationDigits)?,
        })
    }
}

impl From<&Puzzle> for PuzzleJson {
    fn from(puzzle: &Puzzle) -> Self {
        let size = puzzle.rules().size();
        let cage = |cage: &Cage| CageJson {
            sum: cage.sum,
            cells: indices(size, cage.cells),
        };
        let cages: Vec<_> = puzzle.cages().iter().map(cage).collect();
        let values = puzzle.values();
        let progress = puzzle.progress_or_default();
        let candidates = puzzle.sukaku.as_deref().or(progress.candidates.as_ref());
        let Findings { sums, struck } = &progress.findings;
        let strings =
            |marks: Marks| Vec::from_iter(size.cells().iter().map(|cell| marks[cell].compact()));
        let text = |values: &Values| size.spell(values);
        let centers = progress.notes.unwrap_or_default();
        let written = progress
            .corners
            .map(|corners| (Candidates::from(centers) | corners).into());
        Self {
            givens: text(&puzzle.givens),
            cages: (!cages.is_empty()).then_some(cages),
            values: (values != puzzle.givens).then(|| text(&values)),
            candidates: candidates.copied().map(strings),
            notes: written.or(progress.notes).map(strings),
            center_marks: progress.corners.map(|_| strings(centers)),
            corner_marks: progress.corners.map(strings),
            sukaku: puzzle.sukaku.is_some(),
            sums: sums.iter().map(|sum| SumJson::new(size, sum)).collect(),
            combinations: CombinationJson::list(size, struck),
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            rules_text: puzzle.rules_text.clone(),
            stated_solution: puzzle.stated_solution.as_deref().map(text),
            others: rules::write(puzzle.rules().setup()),
        }
    }
}

impl TryFrom<PuzzleJson> for Puzzle {
    type Error = ParseError;

    fn try_from(mut json: PuzzleJson) -> Parsed {
        for (key, value) in &json.others {
            let has_word = |word| key.to_lowercase().contains(word);
            if json.cages.is_none() && is_set(value) && (has_word("cage") || has_word("killer")) {
                return Err(ParseError::CagesUnderOtherKey(key.clone()));
            }
        }
        let mut setup = rules::read(std::mem::take(&mut json.others), &json.givens)?;
        let size = setup.size;
        let givens = values(size, Part::Key("givens"), &json.givens)?;
        for &CageJson { sum, ref cells } in json.cages.iter().flatten() {
            let cells = cells::cells(size, Part::Cage, cells)?;
            setup.cages.push(Cage { sum, cells });
        }
        let mut puzzle = Puzzle::classic(givens).with_rules(setup)?;
        puzzle.rules_text = builder::rules_text(json.rules_text.as_deref())?;
        if let Some(text) = &json.stated_solution {
            puzzle.stated_solution =
                Some(Box::new(values(size, Part::Key("stated_solution"), text)?));
        }

        let mut progress = json.progress(size, &givens)?;
        if json.sukaku {
            let candidates = progress.candidates.take();
            let marks = candidates.ok_or(ParseError::SukakuWithoutCandidates)?;
            // A filled cell need not list its digit.
            let allowed = |cell| match givens[cell].or(progress.placed[cell]) {
                Some(digit) if marks[cell].is_empty() => digit.into(),
                _ => marks[cell],
            };
            puzzle.sukaku = Some(Box::new(Marks::from_fn(allowed)));
        }
        Ok(puzzle
            .with_progress(progress)
            .titled(json.title.as_deref(), json.author.as_deref()))
    }
}

impl PuzzleJson {
    /// The keys that hold a list or a grid.
    pub const LISTS: [&str; 13] = [
        "stated_solution",
        "cages",
        "values",
        "candidates",
        "notes",
        "center_marks",
        "corner_marks",
        "sums",
        "combinations",
        "regions",
        "rules",
        "clues",
        "drawings",
    ];

    fn progress(&self, size: Size, givens: &Values) -> Parsed<Progress> {
        let mut progress = Progress::default();
        if let Some(text) = &self.values {
            progress.placed = builder::placed(givens, &values(size, Part::Key("values"), text)?)?;
        }
        let read = |key, texts: &Option<Vec<_>>| match texts {
            Some(texts) => marks(size, key, texts).map(Some),
            None => Ok(None),
        };
        progress.candidates = read("candidates", &self.candidates)?;
        let notes = read("notes", &self.notes)?;
        let corners = read("corner_marks", &self.corner_marks)?;
        let centers = read("center_marks", &self.center_marks)?;
        progress.notes = centers.or(notes);
        if let Some(corners) = corners {
            let other_notes = Candidates::from(notes.unwrap_or_default()) - corners;
            progress.notes = centers.unwrap_or(other_notes.into()).non_empty();
            progress.corners = corners.non_empty();
        }
        for sum in &self.sums {
            progress.findings.sums.push(sum.read(size)?);
        }
        for combination in &self.combinations {
            progress.findings.struck.push(combination.read(size)?);
        }
        Ok(progress)
    }
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    serde_json::to_string(&PuzzleJson::from(puzzle)).unwrap_or_default()
}
