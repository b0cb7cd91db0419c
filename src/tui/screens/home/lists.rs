//! The lists that lead to a new game, and the formats that a game can be exported in.

use crate::tui::numbers::day_of_week;
use jiff::civil::Date;

use crate::format::Format;
use crate::game::Game;
use crate::generate::{Order, PuzzleKind, Variant};
use crate::learn::puzzle_source;
use crate::step::Level;
use crate::text::{Text, ToText};
use crate::tui::nav::{Destination, Exit, FilePurpose, Nav};
use crate::tui::screens::common::picker::{Picker, PickerItem};

/// The techniques that puzzles of a level need.
fn about(kind: PuzzleKind, level: Level) -> Text {
    use PuzzleKind::{Classic, Killer};
    match (kind, level) {
        (Classic, Level::Easy) => tr!("play-classic-easy"),
        (Classic, Level::Medium) => tr!("play-classic-medium"),
        (Classic, Level::Hard) => tr!("play-classic-hard"),
        (Classic, Level::Expert) => tr!("play-classic-expert"),
        (Killer, Level::Easy) => tr!("play-killer-easy"),
        (Killer, Level::Medium) => tr!("play-killer-medium"),
        (Killer, Level::Hard) => tr!("play-killer-hard"),
        (Killer, Level::Expert) => tr!("play-killer-expert"),
        (_, Level::Extreme) => tr!("play-extreme"),
    }
}

/// A new puzzle of each level, then today's.
fn puzzles(kind: PuzzleKind, today: Date) -> impl Iterator<Item = PickerItem> {
    let levels = Level::ALL.map(|level| {
        let order = Destination::Making(Order::of_level(kind, level));
        PickerItem::to(level.to_text().capitalized(), about(kind, level), order)
    });
    let daily = puzzle_source::daily(today, kind).map(|puzzle| {
        let date = day_of_week(today);
        PickerItem::new(tr!("play-daily"), date, Nav::open(puzzle.into()))
    });
    levels.into_iter().chain(daily)
}

pub(crate) fn play(today: Date) -> Picker {
    let classics = puzzles(PuzzleKind::Classic, today).map(|item| item.under(tr!("kind-classic")));
    let others = [
        PickerItem::to(
            tr!("kind-killer"),
            tr!("play-killer-note"),
            Destination::Killers,
        ),
        PickerItem::to(
            tr!("family-variant"),
            tr!("play-variants-note"),
            Destination::Variants,
        ),
    ];
    Picker::new(
        tr!("menu-play"),
        classics.chain(others.map(|item| item.under(tr!("play-other-rules")))),
    )
}

pub(crate) fn killers(today: Date) -> Picker {
    Picker::new(tr!("kind-killer"), puzzles(PuzzleKind::Killer, today))
}

pub(crate) fn variants() -> Picker {
    let item = |variant: Variant| {
        let destination = match levels_of(variant) {
            [only] => Destination::Making(Order::of_variant(variant, *only)),
            _ => Destination::Levels(variant),
        };
        PickerItem::to(variant.title(), variant.about(), destination)
    };
    Picker::new(tr!("family-variant"), Variant::ALL.map(item))
}

/// A small grid has no room for the harder patterns.
fn levels_of(variant: Variant) -> &'static [Level] {
    match variant {
        Variant::Four => &[Level::Easy],
        Variant::Six => &[Level::Easy, Level::Medium, Level::Hard],
        _ => &Level::ALL,
    }
}

pub(crate) fn levels(variant: Variant) -> Picker {
    let item = |&level: &Level| {
        let order = Destination::Making(Order::of_variant(variant, level));
        PickerItem::to(level.to_text().capitalized(), "", order)
    };
    Picker::new(variant.title(), levels_of(variant).iter().map(item))
}

pub(crate) fn open_or_type() -> Picker {
    let [classic, killer] = PuzzleKind::ALL.map(|kind| Nav::Leave(Exit::TypeIn(kind)));
    let file = Destination::Files(FilePurpose::Open);
    let items = [
        PickerItem::new(tr!("open-classic"), tr!("open-classic-note"), classic),
        PickerItem::new(tr!("open-killer"), tr!("open-killer-note"), killer),
        PickerItem::to(tr!("open-file"), tr!("open-file-note"), file),
        PickerItem::to(
            tr!("open-paste"),
            tr!("open-paste-note"),
            Destination::Clipboard,
        ),
    ];
    Picker::new(tr!("menu-open"), items)
}

pub(crate) fn formats(game: &Game) -> Picker {
    let item = |format: Format| {
        let files = Destination::Files(FilePurpose::Export(format));
        PickerItem::to(format.about(), format.id(), files)
    };
    let puzzle = game.snapshot();
    let print = Destination::Print(vec![puzzle.clone()]);
    let documents = [
        PickerItem::to(tr!("export-page"), "pdf, svg", print),
        PickerItem::to(
            tr!("export-walkthrough"),
            "html",
            Destination::WalkthroughExport,
        ),
    ];
    let fitting = Format::ALL
        .into_iter()
        .filter(|format| format.write(&puzzle).is_ok());
    let mut picker = Picker::new(tr!("export-title"), fitting.map(item).chain(documents));
    picker.is_saving_step = true;
    picker
}
