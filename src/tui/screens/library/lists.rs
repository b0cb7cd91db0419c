//! The library's lists: its collections, and the player's games.

use crate::library::shown_title;
use crate::tui::numbers::day_of_year;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::game::Game;
use crate::game::store::Store;
use crate::generate::PuzzleKind;
use crate::library::{CollectionStore, CollectionSummary};
use crate::step::Level;
use crate::text::{Text, ToText};
use crate::tui::context::Messages;
use crate::tui::nav::{Destination, Exit, Nav};
use crate::tui::numbers::clock;
use crate::tui::screens::common::picker::{Picker, PickerItem};
use crate::tui::screens::common::rule_panel::kind_name;

/// At most this many unfinished games are listed, and as many finished ones. Older games stay on disk.
const MOST_GAMES: usize = 500;

pub(crate) fn library(collections: &CollectionStore, store: &Store) -> Picker {
    let (unfinished, finished) = (store.recent().len(), store.finished().len());
    let counts = tr!("library-counts", unfinished, finished);
    let mut items = vec![PickerItem::to(
        tr!("library-games"),
        counts,
        Destination::Games,
    )];

    for CollectionSummary { id, name, count } in collections.summaries() {
        let question = tr!("library-remove");
        let remove = Nav::Leave(Exit::RemoveCollection(id.clone()));
        let count = tr!("count-puzzles", count);
        let mut item = PickerItem::to(shown_title(&name), count, Destination::Collection(id));
        item.erase = Some(Nav::confirm(question, tr!("key-remove"), remove));
        items.push(item.under(tr!("library-collections")));
    }

    let bundled = |name: Text, note, id| {
        PickerItem::to(name, note, Destination::Collection(id)).under(tr!("library-bundled"))
    };
    items.push(bundled(
        tr!("starter-set"),
        tr!("library-starter-note"),
        CollectionStore::starters_id(),
    ));
    for kind in PuzzleKind::ALL {
        for level in Level::ALL {
            let id = CollectionStore::bundled_id(kind, level);
            items.push(bundled(
                CollectionStore::bundled_name(kind, level),
                Text::EMPTY,
                id,
            ));
        }
    }
    Picker::new(tr!("menu-library"), items)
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
    Picker::new(tr!("library-games"), items)
}

/// A game's entry, under a heading for the day on which it was last played.
fn game_item(game: &Game, path: PathBuf) -> PickerItem {
    let played = last_played(&path).unwrap_or_default();
    let day = day_of_year(played.date());
    let label = played
        .strftime("%H:%M")
        .to_string()
        .to_text()
        .then(name_of(game));
    let mut item = PickerItem::new(label, "", Nav::Leave(Exit::Resume(path.clone())));
    item.preview = Some(match &game.draft {
        Some(draft) => draft.snapshot(game.puzzle()),
        None => game.snapshot(),
    });

    if game.is_solved() {
        item.note = format!("✓ {}", clock(game.time.as_secs())).into();
        item.under(tr!("library-finished", day))
    } else {
        let forget = Nav::Leave(Exit::Forget(path));
        let question = tr!("library-forget");
        item.erase = Some(Nav::confirm(question, tr!("key-discard"), forget));
        item.note = match game.draft {
            Some(_) => tr!("library-typing"),
            None => tr!("library-to-go", count = game.position().empty().len()),
        };
        item.under(tr!("library-unfinished", day))
    }
}

fn last_played(path: &Path) -> Option<DateTime> {
    let changed = Timestamp::try_from(path.metadata().ok()?.modified().ok()?).ok()?;
    Some(TimeZone::system().to_datetime(changed))
}

/// Its title, or else "Hard killer".
fn name_of(game: &Game) -> Text {
    let kind = kind_name(game.puzzle());
    match (game.puzzle().title(), game.level) {
        _ if game.is_being_typed() => tr!("library-new-puzzle"),
        (Some(title), _) => shown_title(title),
        (None, Some(level)) => tr!(
            "library-untitled",
            level,
            kind = kind.to_string().to_lowercase()
        )
        .capitalized(),
        (None, None) => kind,
    }
}
