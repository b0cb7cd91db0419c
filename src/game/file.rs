//! A game as a RON file. It holds the puzzle and position, which any command can read, and then the record of play.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::draft::file::DraftRecord;
use super::history::GameMove;
use super::play::{Game, MarkMode};
use super::state::GameState;
use crate::format::ron::{self, AsText, ByCell, Document};
use crate::format::{ParseError, ReadError, limit};
use crate::step::Level;
use crate::store::Stored;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Game", default, deny_unknown_fields)]
struct Record {
    seconds: u32,
    marks: MarkMode,
    hints: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    counted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    peeked: bool,
    /// Counting the solutions found an unread rule. It is stored so that the game uses the same rules as soon as it is
    /// reopened.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unread_rule: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    collection: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open_hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<DraftRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    colors: Vec<AsText<Change>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bookmark: Option<Vec<AsText<Change>>>,
    /// The moves that led to the position.
    moves: Vec<GameMove>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    redo: Vec<GameMove>,
}

/// The fields that hold changes, from the last in a file to the first.
const HISTORY_FIELDS: [&str; 4] = ["redo:", "moves:", "bookmark:", "colors:"];

impl Game {
    /// The text of the game's file. If it would be too long to read back, the moves furthest from the present one are
    /// left out.
    pub fn to_ron(&self) -> String {
        let mut kept = 0..self.moves.len();
        loop {
            let text = self.to_ron_with_moves(kept.clone());
            if text.len() <= limit::DOCUMENT || kept.is_empty() {
                return text;
            }
            kept = kept.start.midpoint(self.played + 1).min(self.played)
                ..kept.end.midpoint(self.played);
        }
    }

    fn to_ron_with_moves(&self, kept: Range<usize>) -> String {
        let progress = self.state.progress(&self.puzzle);
        let mut document = Document::new(&self.puzzle.clone().with_progress(progress));
        // A game also keeps the struck candidates of filled cells, since the digit there may be erased later.
        document.struck = self.state.struck.non_empty().map(ByCell);

        let painted = GameState {
            paints: self.state.paints.clone(),
            ..GameState::default()
        };
        document.game = Some(Record {
            seconds: self.time.as_secs() as u32,
            marks: self.mark_mode,
            hints: self.hints,
            counted: self.counted,
            peeked: self.has_peeked,
            unread_rule: self.puzzle.has_unread_rule(),
            level: self.level,
            collection: self.collection.clone(),
            unit: self.unit.clone(),
            open_hint: self.open_hint.clone(),
            draft: self.draft.as_deref().map(DraftRecord::new),
            colors: Change::between(&GameState::default(), &painted),
            bookmark: self.bookmark.clone(),
            moves: self.moves[kept.start..self.played].to_vec(),
            redo: self.moves[self.played..kept.end].to_vec(),
        });

        // The lists of the record lie one level deeper than the puzzle's.
        ron::write_versioned(&document, ron::LIST_DEPTH + 1)
    }

    /// `None` for a puzzle with no record of play. If only the history is damaged, the game opens without the damaged
    /// part.
    pub fn from_ron(text: &str) -> Result<Option<Self>, ReadError> {
        Self::from_undamaged_ron(text).or_else(|error| {
            let read_up_to = |field| {
                let before = &text[..text.rfind(field)?];
                Self::from_undamaged_ron(&format!("{before}))")).ok()?
            };
            let game = HISTORY_FIELDS.into_iter().find_map(read_up_to);
            let mut game = game.ok_or(error)?;
            game.has_lost_history = true;
            Ok(Some(game))
        })
    }

    fn from_undamaged_ron(text: &str) -> Result<Option<Self>, ReadError> {
        let document: Document<Record> = ron::read_versioned(text, 1)?;
        let mut puzzle = document.puzzle().map_err(|cause| cause.at(None))?;
        let Some(record) = document.game else {
            return Ok(None);
        };
        if record.unread_rule {
            puzzle = puzzle.with_unread_rule();
        }

        let draft = record.draft.as_ref().map(DraftRecord::draft).transpose();
        let draft = draft.map_err(|cause| cause.at(None))?;

        let mut state = GameState {
            struck: document.struck.map(|struck| struck.0).unwrap_or_default(),
            ..GameState::of(&puzzle)
        };
        state.apply(&record.colors);

        Ok(Some(Self {
            puzzle: puzzle.without_progress(),
            state,
            played: record.moves.len(),
            moves: [record.moves, record.redo].concat(),
            bookmark: record.bookmark,
            mark_mode: record.marks,
            time: Duration::from_secs(record.seconds.into()),
            hints: record.hints,
            counted: record.counted,
            has_peeked: record.peeked,
            has_lost_history: false,
            level: record.level,
            collection: record.collection,
            unit: record.unit,
            open_hint: record.open_hint,
            draft: draft.map(Box::new),
        }))
    }
}

impl Stored for Game {
    fn from_text(text: &str) -> Result<Self, ReadError> {
        Self::from_ron(text)?.ok_or_else(|| ParseError::NoRecordOfPlay.at(None))
    }

    fn written(&self) -> String {
        self.to_ron()
    }
}
