//! The settings file, laid over the defaults.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::keymap::Bindings;
use super::theme::ThemeName;
use crate::format::ron::{self, Spelled, Spelling, Versioned};
use crate::format::{ReadError, decode};
use crate::game::MarkWay;
use crate::game::store::write_atomically;
use crate::grid::words;
use crate::plan::HintOrder;
use crate::step::Technique;
use crate::technique::{by_id, catalog};

/// What is flagged as it is typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Checking {
    Off,
    #[default]
    Conflicts,
    /// Wrong digits too.
    Solution,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    pub theme: ThemeName,
    pub ascii: bool,
    pub marks: MarkWay,
    pub checking: Checking,
    pub hints: HintOrder,
    pub timer: bool,
    pub mouse: bool,
    /// Techniques and families that hints do not use.
    pub leave_out: Vec<Spelled<TechniqueOrFamily>>,
    pub keys: Bindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TechniqueOrFamily(pub &'static str);

impl Spelling for TechniqueOrFamily {
    const EXAMPLE: &str = "a technique or family that `ninefold techniques` lists";

    fn spell(&self) -> String {
        self.0.to_owned()
    }

    fn read(text: &str) -> Option<Self> {
        by_id(text)
            .map(Technique::id)
            .or_else(|| {
                catalog()
                    .map(Technique::family)
                    .find(|&family| family == text)
            })
            .map(Self)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            theme: ThemeName::default(),
            ascii: false,
            marks: MarkWay::default(),
            checking: Checking::default(),
            hints: HintOrder::default(),
            timer: true,
            mouse: true,
            leave_out: Vec::new(),
            keys: Bindings::default(),
        }
    }
}

impl Versioned for Settings {
    const NAME: &str = "Settings";
    const VERSION: u32 = 1;
}

impl Settings {
    pub(super) fn parse(text: &str) -> Result<Self, ReadError> {
        if text
            .lines()
            .all(|line| line.trim().is_empty() || line.trim().starts_with("//"))
        {
            Ok(Self::default())
        } else {
            ron::read_versioned(text, 1)
        }
    }

    pub fn load(path: &Path) -> Result<Self, String> {
        match fs::File::open(path) {
            Err(error)
                if matches!(
                    error.kind(),
                    std::io::ErrorKind::NotFound | std::io::ErrorKind::NotADirectory
                ) =>
            {
                Ok(Self::default())
            }
            Err(error) => Err(ReadError::new(None, words::reason(&error))),
            Ok(file) => decode(file).and_then(|text| Self::parse(&text)),
        }
        .map_err(|error| error.in_file(path.display()))
    }

    /// Changes the file as it is now. One with a mistake is left for the player to mend; one with comments is copied first.
    pub fn update(path: &Path, change: impl FnOnce(&mut Self)) -> Result<(), String> {
        let mut settings = Self::load(path)?;
        change(&mut settings);
        let has_comments = fs::read(path)
            .is_ok_and(|bytes| bytes.windows(2).any(|pair| pair == b"//" || pair == b"/*"));
        let write = || {
            path.parent().map(fs::create_dir_all).transpose()?;
            has_comments
                .then(|| fs::copy(path, path.with_extension("ron.bak")))
                .transpose()?;
            write_atomically(path, &ron::write_versioned(&settings, ron::LIST_DEPTH))
        };
        write().map_err(|error| format!("{}: {}", path.display(), words::reason(&error)))
    }

    pub fn left_out(&self) -> Vec<&'static Technique> {
        catalog()
            .filter(|technique| {
                self.leave_out
                    .iter()
                    .any(|name| [technique.id, technique.family()].contains(&name.0.0))
            })
            .collect()
    }
}
