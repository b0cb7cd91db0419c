//! The library's lists: its collections, and the player's games.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::game::Game;
use crate::game::store::Store;
use crate::generate::PuzzleKind;
use crate::grid::words;
use crate::library::{CollectionStore, CollectionSummary};
use crate::step::Level;
use crate::tui::context::Messages;
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::numbers::clock;
use crate::tui::screens::common::picker::{Picker, PickerItem};
use crate::tui::screens::common::rule_panel::kind_name;

/// At most this many unfinished games are listed, and as many finished ones. Older games stay on disk.
const MOST_GAMES: usize = 500;

pub(crate) fn library(collections: &CollectionStore, store: &Store) -> Picker {
    let (unfinished, finished) = (store.recent().len(), store.finished().len());
    let counts = format!("{unfinished} unfinished, {finished} finished");
    let mut items = vec![PickerItem::to("Your games", counts, Destination::Games)];

    for CollectionSummary { id, name, count } in collections.summaries() {
        let question = "Take this collection out of the library? Its games stay.";
        let remove = Nav::Leave(Exit::RemoveCollection(id.clone()));
        let count = words::count(count, "puzzle");
        let mut item = PickerItem::to(name, count, Destination::Collection(id));
        item.erase = Some(Nav::confirm(question, "remove", remove));
        items.push(item.under("Your collections"));
    }

    let bundled = |name: &str, note, id| {
        PickerItem::to(name, note, Destination::Collection(id)).under("Bundled puzzles")
    };
    items.push(bundled(
        "Starter set",
        "one for each basic lesson",
        CollectionStore::starters_id(),
    ));
    for kind in PuzzleKind::ALL {
        for level in Level::ALL {
            let id = CollectionStore::bundled_id(kind, level);
            items.push(bundled(&id, "", id.clone()));
        }
    }
    Picker::new("Library", items)
}

/// The list of the player's games, the unfinished ones first.
pub(crate) fn games(store: &Store, messages: &mut Messages) -> Picker {
    let mut items = Vec::new();
    for paths in [store.recent(), store.finished()] {
        for path in paths.into_iter().take(MOST_GAMES) {
            match Store::read(&path) {
                Ok(game) => items.push(game_item(&game, path)),
                Err(error) => messages.notice(error),
            }
        }
    }
    Picker::new("Your games", items)
}

/// A game's entry, under a heading for the day on which it was last played.
fn game_item(game: &Game, path: PathBuf) -> PickerItem {
    let played = last_played(&path).unwrap_or_default();
    let day = played.strftime("%B %-d, %Y");
    let label = format!("{} {}", played.strftime("%H:%M"), name_of(game));
    let mut item = PickerItem::new(label, "", Nav::Leave(Exit::Resume(path.clone())));
    item.preview = Some(match &game.draft {
        Some(draft) => draft.snapshot(game.puzzle()),
        None => game.snapshot(),
    });

    if game.is_solved() {
        item.note = format!("✓ {}", clock(game.time.as_secs()));
        item.under(format!("Finished on {day}"))
    } else {
        let forget = Nav::Leave(Exit::Forget(path));
        let question = "Take this game off the list?";
        item.erase = Some(Nav::confirm(question, "discard", forget));
        item.note = match game.draft {
            Some(_) => "being typed".into(),
            None => format!("{} to go", game.position().empty().len()),
        };
        item.under(format!("Unfinished, from {day}"))
    }
}

fn last_played(path: &Path) -> Option<DateTime> {
    let changed = Timestamp::try_from(path.metadata().ok()?.modified().ok()?).ok()?;
    Some(TimeZone::system().to_datetime(changed))
}

/// Its title, or else "Hard killer".
fn name_of(game: &Game) -> String {
    let kind = kind_name(game.puzzle());
    match (game.puzzle().title(), game.level) {
        _ if game.is_being_typed() => "New puzzle".to_owned(),
        (Some(title), _) => title.to_owned(),
        (None, Some(level)) => words::capitalize(&format!("{level} {}", kind.to_lowercase())),
        (None, None) => kind,
    }
}
