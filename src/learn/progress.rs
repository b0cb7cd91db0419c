//! What the player has done: games, lessons, units and drills, in one versioned file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::course::{Part, units};
use super::mastery::DrillRecord;
use super::topic::Topic;
use crate::format::ReadError;
use crate::format::ron::{self, AsText, Versioned};
use crate::generate::{PuzzleKind, Track};
use crate::step::Level;
use crate::store::{self, Stored};

const FILE: &str = "progress.ron";

/// The right answers that a version 1 drill needs to count as a passed check.
const CREDITED_ANSWERS: u16 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Progress", deny_unknown_fields)]
pub(crate) struct PlayerProgress {
    version: u32,
    #[serde(default)]
    pub games: Vec<Finished>,
    /// The ids of the lessons read to the end.
    #[serde(default)]
    pub lessons: BTreeSet<String>,
    #[serde(default)]
    pub drills: BTreeMap<String, DrillRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub experience: Option<Experience>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bookmark: Option<Bookmark>,
    /// For each unit, the furthest part that has been done, past its lesson.
    #[serde(default)]
    units: BTreeMap<String, Part>,
    /// The days on which a practice or a check was finished.
    #[serde(default)]
    pub days: BTreeSet<AsText<Date>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_practice: Option<AsText<Date>>,
    /// The keys of the positions from the player's own games that they have since answered correctly in a drill.
    #[serde(default)]
    pub settled: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Finished {
    pub date: String,
    #[serde(rename = "killer")]
    pub kind: PuzzleKind,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub variant: bool,
    /// `None` for a puzzle that could not be rated.
    pub level: Option<Level>,
    pub seconds: u32,
    pub hints: u32,
    /// Its time does not count as a best time: the solution was seen, or the puzzle was a unit's or a variant.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unranked: bool,
    /// The name of its file, by which it is counted only once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

impl Finished {
    pub fn track(&self) -> Track {
        if self.variant {
            Track::Variants
        } else {
            self.kind.into()
        }
    }
}

/// The answer to the question that a first launch asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Experience {
    New,
    Basics,
    Experienced,
    Unsaid,
}

/// Where the player last worked in the course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bookmark {
    pub track: Track,
    pub unit: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ProgressError {
    #[error(transparent)]
    Read(store::LoadError),
    #[error("{}", tr!("progress-not-saved", folder = .0.display(), reason = .1))]
    Save(PathBuf, io::Error),
}

impl Versioned for PlayerProgress {
    const NAME: &str = "Progress";
    const VERSION: u32 = 2;
}

impl Stored for PlayerProgress {
    fn from_text(text: &str) -> Result<Self, ReadError> {
        let mut progress: Self = ron::read_versioned(text, 1)?;
        if progress.version < 2 {
            progress.credit_drills();
        }
        Ok(progress)
    }

    fn written(&self) -> String {
        ron::write_versioned(self, ron::LIST_DEPTH)
    }
}

impl PlayerProgress {
    pub fn load(data: &Path) -> Result<Self, ProgressError> {
        let path = data.join(FILE);
        if path.exists() {
            store::read_or_set_aside(&path).map_err(ProgressError::Read)
        } else {
            Ok(Self::default())
        }
    }

    pub fn games_at(&self, track: Track, level: Option<Level>) -> Vec<&Finished> {
        let is_alike = |game: &&Finished| game.track() == track && game.level == level;
        self.games.iter().filter(is_alike).collect()
    }

    /// Nothing has been recorded yet, not even the answer to the first launch's question.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// They have said that they are new, and have not come to pencil marks yet.
    pub fn is_beginner(&self) -> bool {
        self.experience == Some(Experience::New) && !self.is_done(Topic::PencilMarks)
    }

    pub fn has_begun_course(&self) -> bool {
        self.bookmark.is_some() || !self.lessons.is_empty() || !self.units.is_empty()
    }

    pub fn has_read(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    /// Version 1 had no course. A drill that went well counts as its unit's check.
    fn credit_drills(&mut self) {
        for (id, record) in &mut self.drills {
            record.estimate_mastery();
            if record.right >= CREDITED_ANSWERS && record.owed == 0 {
                self.units.insert(id.clone(), Part::Check);
            }
        }
    }

    /// Counts each game once. A game is reported twice if the program was killed before it could save that it was
    /// counted.
    pub fn add_game(&mut self, finished: Finished) {
        if finished.game.is_none() || self.games.iter().all(|past| past.game != finished.game) {
            self.games.push(finished);
        }
    }

    pub fn best_time(&self, track: Track, level: Option<Level>) -> Option<u32> {
        let games = self.games_at(track, level).into_iter();
        let ranked = games.filter(|game| !game.unranked);
        ranked.map(|game| game.seconds).min()
    }

    pub fn record_of(&self, skill: Topic) -> Option<DrillRecord> {
        self.drills.get(skill.id()).copied()
    }

    /// Killer if the player has met killers, so that lessons may mention cages.
    pub fn known_kind(&self) -> PuzzleKind {
        let mut games = self.games.iter();
        let has_played = games.any(|game| game.kind == PuzzleKind::Killer);
        (has_played || self.is_done(Topic::KillerRules)).into()
    }

    /// `None` once the unit is done.
    pub fn next_part(&self, unit: Topic) -> Option<Part> {
        match self.units.get(unit.id()) {
            Some(done) => done.after(unit),
            None if self.has_read(unit.id()) => Part::Idea.after(unit),
            None => Some(Part::Idea),
        }
    }

    pub fn is_done(&self, unit: Topic) -> bool {
        self.next_part(unit).is_none()
    }

    /// Passing a part passes those before it.
    pub fn pass(&mut self, unit: Topic, part: Part) {
        let done = self.units.entry(unit.id().into()).or_insert(part);
        *done = part.max(*done);
    }

    pub fn track(&self) -> Track {
        let track = self.bookmark.as_ref().map(|bookmark| bookmark.track);
        track.unwrap_or_default()
    }

    /// The first thing to do from the bookmark on, and then from the start of the track.
    pub fn next_in(&self, track: Track) -> Option<(Topic, Part)> {
        let mut units = units(track);
        let bookmark = self.bookmark.as_ref().filter(|mark| mark.track == track);
        let is_marked = |unit: &Topic| bookmark.is_some_and(|mark| mark.unit == unit.id());
        let start = units.iter().position(is_marked).unwrap_or(0);
        units.rotate_left(start);
        units
            .into_iter()
            .find_map(|unit| Some((unit, self.next_part(unit)?)))
    }

    pub fn open_unit(&mut self, track: Track, unit: Topic) {
        self.bookmark = Some(Bookmark {
            track,
            unit: unit.id().into(),
        });
    }

    pub fn has_practiced(&self, day: Date) -> bool {
        self.days.contains(&AsText(day))
    }

    /// The days of practice in a row. Today does not break it, since there is still time.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(usize::from(!self.has_practiced(today)));
        days.take_while(|&day| self.has_practiced(day)).count()
    }

    /// Changes the file as it is now, under a lock, so that two running copies both count.
    pub fn update(data: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, ProgressError> {
        let failed = |error| ProgressError::Save(data.to_owned(), error);
        fs::create_dir_all(data).map_err(failed)?;
        let lock = File::create(data.join("progress.lock")).map_err(failed)?;
        // On a file system without locks, saving unguarded beats not saving.
        let _ = lock.lock();

        let mut progress = Self {
            version: Self::VERSION,
            ..Self::load(data)?
        };
        change(&mut progress);
        store::write(&data.join(FILE), &progress).map_err(failed)?;
        Ok(progress)
    }
}
