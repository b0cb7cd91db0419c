//! A draft in a game's file: its valid part as a puzzle, and its unfinished regions, cage and clue in fields of their
//! own.

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::format::ParseError;
use crate::format::ron::{AsText, Document, Rows, WrittenClue};
use crate::grid::{Cell, Cells};
use crate::puzzle::Puzzle;
use crate::rules::{Clue, ClueShape};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Draft", deny_unknown_fields)]
pub(in crate::game) struct DraftRecord {
    puzzle: Document<()>,
    cursor: AsText<Cell>,
    /// Kept outside `puzzle`, since they may not yet have the right number of cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<Rows>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    growing: Option<AsText<Cells>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tens: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sketch: Option<WrittenClue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    doubtful: Option<Vec<AsText<Cell>>>,
}

impl DraftRecord {
    pub fn new(draft: &Draft) -> Self {
        let mut valid = draft.clone();
        let regions = valid.setup.jigsaw.take();
        Self {
            puzzle: Document::new(&valid.snapshot(&Puzzle::default())),
            cursor: AsText(draft.cursor),
            regions: regions.map(|_| Rows(draft.setup.size, draft.region_numbers())),
            growing: (!draft.growing.is_empty()).then_some(AsText(draft.growing)),
            tens: draft.tens,
            sketch: draft.sketch.as_ref().map(WrittenClue::new),
            doubtful: draft
                .doubtful
                .map(|cells| cells.iter().map(AsText).collect()),
        }
    }

    pub fn draft(&self) -> Result<Draft, ParseError> {
        let puzzle = self.puzzle.puzzle()?;
        let mut draft = match &self.doubtful {
            Some(cells) => Draft::of_reading(&puzzle, cells.iter().map(|cell| cell.0).collect()),
            None => Draft::of(&puzzle, self.cursor.0),
        };
        draft.cursor = self.cursor.0;
        let size = draft.setup.size;
        let regions = self.regions.as_ref();
        draft.setup.jigsaw = regions.map(|rows| size.cells_by_digit(&rows.1));
        draft.growing = self.growing.map_or(Cells::NONE, |cells| cells.0);
        draft.tens = self.tens;
        draft.sketch = self.sketch.as_ref().map(WrittenClue::clue).transpose()?;

        let can_be_continued = |clue: &Clue| {
            let is_begun = clue.kind.shape() == ClueShape::Area || clue.path().count() == 1;
            !clue.span().is_empty()
                && clue.span().is_subset(size.cells())
                && (is_begun || clue.cells.is_empty() || draft.check_so_far(clue).is_ok())
        };
        let regions = draft.setup.jigsaw.as_deref();
        let fits = size.cells().contains(draft.cursor)
            && regions
                .is_none_or(|regions| regions.iter().copied().collect::<Cells>() == size.cells())
            && draft
                .doubtful
                .is_none_or(|cells| cells.is_subset(size.cells()))
            && draft.growing.is_subset(draft.free())
            && draft.growing.len() <= size.side()
            && draft.tens.is_none_or(|tens| tens < 10)
            && draft.sketch.as_ref().is_none_or(can_be_continued);
        fits.then_some(draft).ok_or(ParseError::DraftDoesNotFit)
    }
}
