//! All screens, grouped by what the player is doing, and [`open`], which builds the screen for a destination.

mod common;
mod edit;
mod home;
mod learn;
mod library;
mod play;
mod workbench;

use super::context::{Context, Games};
use super::nav::Destination;
use super::screen::Screen;
use crate::generate::PuzzleKind;
use crate::learn::course::Part;
use crate::learn::session::Purpose;
use crate::learn::topic::Topic;
use common::dialog::{Dialog, Placement};
use common::help::Help;
use common::palette::Palette;
use edit::editor::Editor;
use home::files::Files;
use home::menu::Menu;
use home::printing::Printing;
use home::settings::SettingsScreen;
use home::waiting::Waiting;
use home::welcome::Welcome;
use learn::ending;
use learn::map::CourseMap;
use learn::practice::Practice;
use learn::reading::Reading;
use learn::reference::Reference;
use learn::review::ReviewScreen;
use learn::statistics::Statistics;
use learn::why_not;
use library::browser::Browser;
use play::cage_tool::CageTool;
use play::commands::Commands;
use play::dialogs;
use play::game::Play;
use play::hint::Hint;
use play::meanings::Meanings;
use play::rules_page::RulesPage;
use play::solution::Solution;
use play::steps::Steps;
use workbench::chain::ChainScreen;
use workbench::examine::Examination;
use workbench::region::RegionScreen;
use workbench::typos::TyposScreen;
use workbench::what_if::WhatIf;

pub(super) fn menu(cx: &Context) -> Box<dyn Screen> {
    Box::new(Menu::new(&cx.games, cx.progress_store.progress()))
}

/// The open game's screen, which is the editor while it has a draft. `kind` is what a blank draft is to become.
pub(super) fn game(games: &Games, kind: Option<PuzzleKind>) -> Box<dyn Screen> {
    let session = games.session.as_ref();
    match session.and_then(|session| Editor::new(session, kind)) {
        Some(editor) => Box::new(editor),
        None => Box::<Play>::default(),
    }
}

/// Builds a screen from the parts of the context that it needs. `None` if it cannot open now.
pub(super) fn open(destination: Destination, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let Context {
        preferences,
        games,
        progress_store,
        jobs,
        messages,
        ..
    } = cx;
    let progress = progress_store.progress();

    Some(match destination {
        Destination::NewGame => Box::new(home::lists::play(cx.clock.today())),
        Destination::Killers => Box::new(home::lists::killers(cx.clock.today())),
        Destination::Variants => Box::new(home::lists::variants()),
        Destination::Levels(variant) => Box::new(home::lists::levels(variant)),
        Destination::Making(order) => Box::new(Waiting::for_order(order, jobs)),
        Destination::Library => Box::new(library::lists::library(&games.collections, &games.store)),
        Destination::NewCollection(collection, note) => {
            Box::new(Browser::of_new(collection, note, games, jobs))
        }
        Destination::Collection(id) => {
            Box::new(Waiting::for_collection(id, &games.collections, jobs))
        }
        Destination::NextPuzzle => Box::new(Waiting::for_next_puzzle(games, jobs)?),
        Destination::Loading(path) => Box::new(Waiting::for_file(path, jobs)),
        Destination::Clipboard => Box::new(Waiting::for_clipboard(jobs)),
        Destination::Browse(id, collection) => Box::new(Browser::new(id, collection, games)),
        Destination::Games => Box::new(library::lists::games(&games.store, messages)),
        Destination::OpenOrType => Box::new(home::lists::open_or_type()),
        Destination::Formats => Box::new(home::lists::formats(&games.session.as_ref()?.game)),
        Destination::Print(puzzles) => Box::new(Printing::new(puzzles)?),
        Destination::WalkthroughExport => Box::new(Waiting::for_walkthrough(cx)?),
        Destination::Files(purpose) => Box::new(Files::new(purpose, games)),

        Destination::Settings => Box::new(SettingsScreen::new(preferences.file())),

        Destination::Hint => Box::new(Hint::next(games.session.as_ref()?)?),
        Destination::Step(step) => Box::new(Hint::of(*step, cx.hint_context()?)),
        Destination::Steps => {
            let position = Commands::of(cx)?.begin_help()?;
            Box::new(Steps::new(position, cx.hint_context()?))
        }
        Destination::Path => {
            let position = Commands::of(cx)?.begin_help()?;
            cx.games.session.as_mut()?.edit().has_peeked = true;
            Box::new(Solution::new(position, cx.hint_context()?))
        }
        Destination::WhatIf => Box::new(WhatIf::new(games.session.as_ref()?)),
        Destination::Chain(line) => Box::new(ChainScreen::new(games.session.as_ref()?, line)),
        Destination::Examine(cells, digits) => {
            Box::new(Examination::new(cells, digits, cx.hint_context()?))
        }
        Destination::Region(cells) => Box::new(RegionScreen::new(games.session.as_ref()?, cells)),
        Destination::Typos => Box::new(TyposScreen::new(games.session.as_ref()?, jobs)),
        Destination::Meanings => Box::new(Meanings::new(cx.games.session.as_ref()?.game.puzzle())),
        Destination::Rules => Box::new(RulesPage::new(cx.games.session.as_ref()?.game.puzzle())),
        Destination::Cage(cells) => {
            Box::new(CageTool::new(games.session.as_ref()?, cells, messages)?)
        }
        Destination::Pause => Box::new(dialogs::pause()),
        Destination::Finish => Box::new(dialogs::finish(games.session.as_ref()?, progress)),

        Destination::Welcome => Box::new(Welcome::default()),
        Destination::Learn => Box::new(learn::lists::learn(cx.view())),
        Destination::Skill(topic) => Box::new(learn::lists::skill(topic)),
        Destination::Reference => Box::new(Reference::new(progress)),
        Destination::Course => Box::new(CourseMap::new(progress)),
        Destination::Part(unit, part) => open_part(unit, part, cx)?,
        Destination::NextChoice => match progress.next_in(progress.track()) {
            Some((unit, part)) => open_part(unit, part, cx)?,
            None => Box::new(ending::of_track(progress.track())),
        },
        Destination::Practice(purpose) => Box::new(Practice::new(purpose, cx)),
        Destination::Ending(drills) => Box::new(ending::of_drills(&drills, cx.view())),
        Destination::Reading(chapters) => Box::new(Reading::of(chapters)?),
        Destination::Walkthrough(steps, place) => Box::new(Reading::walkthrough(steps, place)?),
        Destination::WhyNot(candidate) => {
            let position = why_not::begin(candidate, games.session.as_mut()?, messages)?;
            Box::new(Reading::why_not(candidate, position, cx.hint_context()?))
        }
        Destination::Review => {
            Box::new(ReviewScreen::new(games.session.as_ref()?, jobs, messages)?)
        }
        Destination::Statistics => Box::new(Statistics::default()),

        Destination::Help(page) => Box::new(Help::new(page)),
        Destination::Palette(offered) => Box::new(Palette::new(offered)),
        Destination::Confirm(question, yes, nav) => Box::new(Dialog::confirm(question, yes, *nav)),
        Destination::ConfirmBeside(question, yes, nav) => {
            Box::new(Dialog::confirm(question, yes, *nav).placed(Placement::Beside))
        }
        Destination::Notice(text) => Box::new(Dialog::notice(text)),
    })
}

/// Opens one part of a unit of the course, and records that unit as the current one.
fn open_part(unit: Topic, part: Part, cx: &mut Context) -> Option<Box<dyn Screen>> {
    cx.progress_store.record(&mut cx.messages, |progress| {
        progress.open_unit(progress.track(), unit)
    });
    Some(match part {
        Part::Idea => Box::new(Practice::new(Purpose::Idea(unit), cx)),
        Part::Guided => Box::new(Practice::new(Purpose::Guided(unit), cx)),
        Part::Check => Box::new(Practice::new(Purpose::Check(unit), cx)),
        Part::Puzzle => Box::new(Waiting::for_unit(
            unit.technique()?,
            &cx.games.store,
            &mut cx.jobs,
        )),
    })
}
