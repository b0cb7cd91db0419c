//! One file for each screen or panel, and the way from a route to its screen.

mod advice;
mod cage_panel;
mod cage_tool;
mod calculator;
mod dialog;
mod draft;
mod drill;
mod editor;
mod files;
mod help;
mod hint;
mod learn;
mod lists;
mod making;
mod menu;
mod palette;
mod picker;
mod play;
mod play_commands;
mod play_panel;
mod reading;
mod review;
mod settings;
mod solution;
mod statistics;
mod steps;
mod walk;
mod why_not;

use super::context::Context;
use super::screen::{Nav, Route, Screen};

pub(super) fn menu(cx: &Context) -> Box<dyn Screen> {
    Box::new(menu::Menu::new(cx))
}

pub(super) fn play() -> Box<dyn Screen> {
    Box::<play::Play>::default()
}

/// The error is where to go instead, for a route that needs no screen or cannot be taken now.
pub(super) fn open(route: Route, cx: &mut Context) -> Result<Box<dyn Screen>, Box<Nav>> {
    fn boxed(screen: impl Screen + 'static) -> Box<dyn Screen> {
        Box::new(screen)
    }
    let screen = match route {
        Route::NewGame => Some(boxed(lists::new_game())),
        Route::Making(order) => Some(boxed(making::Making::new(order, cx))),
        Route::Bundled => Some(boxed(lists::bundled())),
        Route::Puzzles(title, puzzles, note) => Some(boxed(lists::puzzles(title, puzzles, note))),
        Route::Recent => Some(boxed(lists::recent(cx))),
        Route::Formats => Some(boxed(lists::formats())),
        Route::TypeIn(killer) => Some(boxed(editor::Editor::new(killer))),
        Route::Mend => editor::Editor::mending(cx).map(boxed),
        Route::Hint => hint::Hint::next(cx).map(boxed),
        Route::Step(step) => hint::Hint::of(*step, cx).map(boxed),
        Route::WhyNot(candidate) => reading::Reading::why_not(candidate, cx).map(boxed),
        Route::Path => solution::Solution::new(cx).map(boxed),
        Route::Walkthrough(walkthrough, place) => {
            reading::Reading::walkthrough(walkthrough, place).map(boxed)
        }
        Route::Reading(chapters) => reading::Reading::of(chapters).map(boxed),
        Route::Lesson(topic) => Some(boxed(reading::Reading::lesson(topic, cx))),
        Route::Steps => steps::Steps::new(cx).map(boxed),
        Route::Cage => cage_tool::CageTool::new(cx).map(boxed),
        Route::Calculator => Some(boxed(calculator::Calculator::new(cx))),
        Route::Pause => Some(boxed(dialog::Dialog::pause())),
        Route::Finish => dialog::Dialog::finish(cx).map(boxed),
        Route::Confirm(question, yes, nav) => {
            Some(boxed(dialog::Dialog::confirm(question, yes, *nav)))
        }
        Route::Notice(text) => Some(boxed(dialog::Dialog::notice(text))),
        Route::Review => review::ReviewScreen::new(cx).map(boxed),
        Route::Learn => Some(boxed(learn::Learn::new(cx))),
        Route::Drill(technique) => Some(boxed(drill::DrillScreen::new(technique, cx))),
        Route::Statistics => Some(boxed(statistics::Statistics::default())),
        Route::Settings => Some(boxed(settings::SettingsScreen::default())),
        Route::Help => Some(boxed(help::Help::default())),
        Route::Palette(offered) => Some(boxed(palette::Palette::new(offered))),
        Route::Files(errand) => Some(boxed(files::Files::new(errand, cx))),
        Route::Write(errand, path) => return Err(Box::new(files::write(errand, path, cx))),
    };
    screen.ok_or_else(|| Box::new(Nav::Stay))
}
