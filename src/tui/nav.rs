//! Navigation. A screen answers an action with a [`Nav`], which the app follows, so no screen refers to another.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use super::action::Action;
use super::opening::Opening;
use crate::format::Format;
use crate::game::Game;
use crate::generate::Variant;
use crate::generate::{Order, PuzzleKind};
use crate::grid::{Candidate, Cells, Digits};
use crate::learn::chapter::Chapter;
use crate::learn::course::Part;
use crate::learn::session::{DrillSession, Purpose};
use crate::learn::topic::Topic;
use crate::library::Collection;
use crate::plan::Walkthrough;
use crate::print::Printout;
use crate::puzzle::Puzzle;
use crate::step::{Step, Technique};
use crate::text::Text;

/// Where to go after an action.
#[derive(Clone)]
pub(crate) enum Nav {
    Stay,
    Back,
    Go(Destination),
    /// Closes this screen, then goes on.
    BackThen(Box<Nav>),
    /// Writes the open game to a file, without asking.
    Write(FilePurpose, PathBuf),
    /// Performs an action, as if its key had been pressed.
    Act(Action),
    /// Leaves the game or the program, after asking if that would lose anything.
    Leave(Exit),
    /// Leaves without asking, because the player has already confirmed.
    LeaveAnyway(Exit),
}

impl Nav {
    pub fn back_then(next: Self) -> Self {
        Self::BackThen(Box::new(next))
    }

    pub fn notice(text: impl Display) -> Self {
        Self::Go(Destination::Notice(text.to_string()))
    }

    /// Asks a question, and goes on to `next` if the player confirms. `yes` labels the key that does so.
    pub fn confirm(question: Text, yes: Text, next: Self) -> Self {
        Self::Go(Destination::Confirm(question, yes, Box::new(next)))
    }

    pub fn lesson(technique: &'static Technique) -> Self {
        Self::practice(Purpose::Lesson(Topic::Technique(technique)))
    }

    pub fn practice(purpose: Purpose) -> Self {
        Self::Go(Destination::Practice(purpose))
    }

    /// Goes to whatever follows a finished part of a unit in the course.
    pub fn after(unit: Topic, part: Part) -> Self {
        Self::Go(part.after(unit).map_or(Destination::NextChoice, |next| {
            Destination::Part(unit, next)
        }))
    }

    /// Shows steps for reading, with no way to apply them.
    pub fn reading(steps: &[Step]) -> Self {
        Self::Go(Destination::Reading(
            steps.iter().map(Chapter::from).collect(),
        ))
    }

    pub fn open(opening: Opening) -> Self {
        match opening {
            Opening::Collection(collection, note) => {
                Self::Go(Destination::NewCollection(collection, note))
            }
            Opening::Picture(path) => Self::Go(Destination::Loading(path)),
            opening => Self::Leave(Exit::Open(opening)),
        }
    }
}

/// A change that closes all open screens, or replaces the open game. The game is saved first.
#[derive(Clone)]
pub(crate) enum Exit {
    Quit,
    Menu,
    /// To the course's map, and on to what comes next there.
    Course,
    /// Back to the open game.
    Continue,
    Resume(PathBuf),
    /// Takes a game off the list, and shows the rest.
    Forget(PathBuf),
    Open(Opening),
    /// A copy of the open game, which is kept only once a move is made in it.
    Retry(Box<Game>),

    /// Plays a puzzle from the collection with this id.
    Pick(Opening, String),
    /// Takes a collection out of the library, and shows the rest.
    RemoveCollection(String),
    /// Into the editor, with a blank grid.
    TypeIn(PuzzleKind),
    /// Into the editor, with the open game's puzzle.
    Edit,
    /// Out of the editor, to play what was typed.
    Typed,
    /// Out of the editor, without what was typed.
    Discard,
    /// Back to the open game, with its puzzle corrected.
    Mended(Box<Puzzle>),
}

/// What the file browser is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FilePurpose {
    Open,
    Save,
    Export(Format),
    Print(Arc<Printout>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HelpPage {
    Playing,
    Typing,
    AllKeys,
}

/// A screen to open over the current one.
#[derive(Clone)]
pub(crate) enum Destination {
    NewGame,
    Killers,
    Variants,
    /// The choice of a level for a new game.
    Levels(Variant),
    Making(Order),
    Library,
    /// A collection that has just been read from a file or a paste, and any warning about it.
    NewCollection(Arc<Collection>, Option<String>),
    /// Loads the collection with this id from the library.
    Collection(String),
    /// The next unsolved puzzle of the open game's collection.
    NextPuzzle,
    /// A collection that has been loaded, with its id.
    Browse(String, Arc<Collection>),
    Loading(PathBuf),
    /// Reads the picture on the clipboard.
    Clipboard,
    /// The player's unfinished and finished games.
    Games,
    OpenOrType,
    Hint,
    /// A step already found.
    Step(Box<Step>),
    WhyNot(Candidate),
    Steps,
    Path,
    /// The solution, opened at one of its steps.
    Walkthrough(Arc<Walkthrough>, usize),
    /// Frames for reading, with nothing to apply.
    Reading(Vec<Chapter>),
    WhatIf,
    /// The chain builder, with a pasted line of Eureka notation if there is one.
    Chain(Option<String>),
    /// Looks for a pattern on these cells and digits. No digits means any.
    Examine(Cells, Digits),
    /// The rule of 45 by hand, with the cells that the player has selected.
    Region(Cells),
    Typos,
    /// The open game's rules.
    Rules,
    Meanings,
    /// The cage tool, with the cells that the player has selected.
    Cage(Cells),
    Pause,
    Finish,
    Review,
    Welcome,
    Learn,
    Reference,
    /// A skill's lesson, drill and puzzle, to choose from.
    Skill(Topic),
    Course,
    /// One part of a unit of the course.
    Part(Topic, Part),
    /// Whatever comes next in the course.
    NextChoice,
    Practice(Purpose),
    /// The result of a session of drills.
    Ending(Box<DrillSession>),
    Statistics,
    Settings,
    Help(HelpPage),
    /// The command palette, with the actions that work on the screen below.
    Palette(Vec<Action>),
    Formats,
    Print(Vec<Puzzle>),
    /// The open game's walkthrough, as a web page.
    WalkthroughExport,
    Files(FilePurpose),

    /// A question, the word for yes, and where yes leads.
    Confirm(Text, Text, Box<Nav>),
    /// The same in place of the panel, so that the grid stays in view.
    ConfirmBeside(Text, Text, Box<Nav>),
    Notice(String),
}
