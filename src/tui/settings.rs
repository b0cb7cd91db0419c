//! The settings and their file, in which every field is optional.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::digit_row::Keyboard;
use super::graphics::BoardKind;
use super::keymap::Bindings;
use super::theme::ThemeName;
use crate::format::ReadError;
use crate::format::ron::{self, AsText, TextForm, Versioned};
use crate::game::MarkMode;
use crate::plan::HintOrder;
use crate::puzzle::Puzzle;
use crate::step::Technique;
use crate::store::{self, LoadError, Stored};
use crate::technique::{by_id, catalog};
use crate::text::{self, Language, Text, ToText};

/// Which mistakes are flagged as soon as they are typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Checking {
    Off,
    #[default]
    Conflicts,
    /// Wrong digits too.
    Solution,
}

/// The marks that a new game starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StartingMarks {
    #[default]
    ByPuzzle,
    Automatic,
    Own,
}

impl StartingMarks {
    pub fn mode_for(self, puzzle: &Puzzle) -> MarkMode {
        match self {
            Self::ByPuzzle => MarkMode::default_for(puzzle),
            Self::Automatic => MarkMode::Automatic,
            Self::Own => MarkMode::Own,
        }
    }
}

/// How much the cage panel shows without being asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CageDetail {
    Combinations,
    /// Also which houses have few innies or outies, but never a digit.
    #[default]
    Sums,
    /// Also what those add up to.
    Everything,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    pub language: AsText<LanguageChoice>,
    pub theme: ThemeName,
    pub board: BoardKind,
    pub ascii: bool,
    pub large_digits: bool,
    /// The other cells with the digit under the cursor are highlighted.
    pub twins: bool,
    /// Older files may have this field. It has no effect.
    #[serde(skip_serializing)]
    fold_marks: bool,
    pub marks: StartingMarks,
    pub checking: Checking,
    pub cage_panel: CageDetail,
    pub hints: HintOrder,
    pub timer: bool,
    pub mouse: bool,
    /// The status line says the cursor's cell in words, and no clock ticks.
    pub screen_reader: bool,
    /// Techniques and families that hints do not use.
    pub leave_out: Vec<AsText<TechniqueOrFamily>>,
    pub keyboard: Keyboard,
    pub keys: Bindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TechniqueOrFamily(pub &'static str);

impl TextForm for TechniqueOrFamily {
    fn example() -> Text {
        tr!("field-technique")
    }

    fn written(&self) -> String {
        self.0.to_owned()
    }

    fn read(text: &str) -> Option<Self> {
        let family = || {
            catalog()
                .map(Technique::family)
                .find(|&family| family == text)
        };
        by_id(text).map(Technique::id).or_else(family).map(Self)
    }
}

/// `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LanguageChoice(pub Option<Language>);

impl TextForm for LanguageChoice {
    fn example() -> Text {
        let codes = Language::all().map(Language::code);
        text::or(["auto"].into_iter().chain(codes).map(text::quoted))
    }

    fn written(&self) -> String {
        self.0.map_or("auto", Language::code).to_owned()
    }

    fn read(text: &str) -> Option<Self> {
        let language = Language::from_code(text);
        (language.is_some() || text == "auto").then_some(Self(language))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            language: AsText(LanguageChoice(None)),
            theme: ThemeName::default(),
            board: BoardKind::default(),
            ascii: false,
            large_digits: true,
            twins: true,
            fold_marks: false,
            marks: StartingMarks::default(),
            checking: Checking::default(),
            cage_panel: CageDetail::default(),
            hints: HintOrder::default(),
            timer: true,
            mouse: true,
            screen_reader: false,
            leave_out: Vec::new(),
            keyboard: Keyboard::default(),
            keys: Bindings::default(),
        }
    }
}

impl Versioned for Settings {
    const NAME: &str = "Settings";
    const VERSION: u32 = 3;
}

impl Stored for Settings {
    fn from_text(text: &str) -> Result<Self, ReadError> {
        let says_nothing = |line: &str| line.is_empty() || line.starts_with("//");
        if text.lines().map(str::trim).all(says_nothing) {
            return Ok(Self::default());
        }
        // Each version only adds fields, so their defaults bring an older file up to date.
        Ok(Self {
            version: Self::VERSION,
            ..ron::read_versioned(text, 1)?
        })
    }

    fn written(&self) -> String {
        ron::write_versioned(self, ron::LIST_DEPTH)
    }
}

/// Why a change did not reach the settings file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum UpdateError {
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("{}: {}", .0.display(), .1.to_text())]
    Write(PathBuf, io::Error),
}

impl Settings {
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Ok(store::read(path)?.unwrap_or_default())
    }

    /// Reads the file again, changes it and writes it. A file with an error is left alone, and one with comments is
    /// backed up first.
    pub fn update(path: &Path, change: impl FnOnce(&mut Self)) -> Result<(), UpdateError> {
        let mut settings = Self::load(path)?;
        change(&mut settings);
        let failed = |error| UpdateError::Write(path.to_owned(), error);
        copy_if_commented(path).map_err(failed)?;
        store::write(path, &settings).map_err(failed)
    }

    pub fn shows_clock(&self) -> bool {
        self.timer && !self.screen_reader
    }

    pub fn left_out(&self) -> Vec<&'static Technique> {
        let is_named = |name| self.leave_out.contains(&AsText(TechniqueOrFamily(name)));
        catalog()
            .filter(|technique| is_named(technique.id) || is_named(technique.family()))
            .collect()
    }
}

/// Writing the file again would lose the player's comments.
fn copy_if_commented(path: &Path) -> io::Result<()> {
    let bytes = fs::read(path).unwrap_or_default();
    if bytes.windows(2).any(|pair| pair == b"//" || pair == b"/*") {
        store::replace(&path.with_extension("ron.bak"), fs::read(path)?)?;
    }
    Ok(())
}
