//! The lists that lead to a new game, and the formats that a game can be exported in.

use jiff::civil::Date;

use crate::format::Format;
use crate::game::Game;
use crate::generate::{Order, PuzzleKind, Variant};
use crate::grid::words;
use crate::learn::puzzle_source;
use crate::step::Level;
use crate::tui::nav::{Destination, Exit, FilePurpose, Nav};
use crate::tui::screens::common::picker::{Picker, PickerItem};

/// The techniques that puzzles of a level need.
fn about(kind: PuzzleKind, level: Level) -> &'static str {
    use PuzzleKind::{Classic, Killer};
    match (kind, level) {
        (Classic, Level::Easy) => "singles in boxes",
        (Classic, Level::Medium) => "all singles, some pointing",
        (Classic, Level::Hard) => "pairs, fish and wings",
        (Classic, Level::Expert) => "chains",
        (Killer, Level::Easy) => "small cages, plain innies",
        (Killer, Level::Medium) => "the rule of 45",
        (Killer, Level::Hard) => "hidden cages",
        (Killer, Level::Expert) => "cages against cages",
        (_, Level::Extreme) => "forcing",
    }
}

/// A new puzzle of each level, then today's.
fn puzzles(kind: PuzzleKind, today: Date) -> impl Iterator<Item = PickerItem> {
    let levels = Level::ALL.map(|level| {
        let order = Destination::Making(Order::of_level(kind, level));
        PickerItem::to(words::capitalize(level.name()), about(kind, level), order)
    });
    let daily = puzzle_source::daily(today, kind).map(|puzzle| {
        let date = today.strftime("%A, %B %-d").to_string();
        PickerItem::new("Today's puzzle", date, Nav::open(puzzle.into()))
    });
    levels.into_iter().chain(daily)
}

pub(crate) fn play(today: Date) -> Picker {
    let classics = puzzles(PuzzleKind::Classic, today).map(|item| item.under("Classic"));
    let others = [
        PickerItem::to("Killer", "cages with sums", Destination::Killers),
        PickerItem::to(
            "Variants",
            "4x4, jigsaw, thermo and more",
            Destination::Variants,
        ),
    ];
    Picker::new(
        "Play",
        classics.chain(others.map(|item| item.under("Other rules"))),
    )
}

pub(crate) fn killers(today: Date) -> Picker {
    Picker::new("Killer", puzzles(PuzzleKind::Killer, today))
}

pub(crate) fn variants() -> Picker {
    let item = |variant: Variant| {
        let destination = match levels_of(variant) {
            [only] => Destination::Making(Order::of_variant(variant, *only)),
            _ => Destination::Levels(variant),
        };
        PickerItem::to(variant.title(), variant.about(), destination)
    };
    Picker::new("Variants", Variant::ALL.map(item))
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
        PickerItem::to(words::capitalize(level.name()), "", order)
    };
    Picker::new(variant.title(), levels_of(variant).iter().map(item))
}

pub(crate) fn open_or_type() -> Picker {
    let [classic, killer] = PuzzleKind::ALL.map(|kind| Nav::Leave(Exit::TypeIn(kind)));
    let file = Destination::Files(FilePurpose::Open);
    let items = [
        PickerItem::new("Type in a classic", "from your newspaper", classic),
        PickerItem::new("Type in a killer", "cage by cage", killer),
        PickerItem::to("Open a file", "a photo, a PDF or text", file),
        PickerItem::to(
            "Paste",
            "a screenshot, puzzle or link",
            Destination::Clipboard,
        ),
    ];
    Picker::new("Open or type in", items)
}

pub(crate) fn formats(game: &Game) -> Picker {
    let item = |format: Format| {
        let (.., name) = format.names();
        let files = Destination::Files(FilePurpose::Export(format));
        PickerItem::to(name, format.id(), files)
    };
    let puzzle = game.snapshot();
    let print = Destination::Print(vec![puzzle.clone()]);
    let documents = [
        PickerItem::to("A page to print", "pdf, svg", print),
        PickerItem::to(
            "A walkthrough with pictures",
            "html",
            Destination::WalkthroughExport,
        ),
    ];
    let fitting = Format::ALL
        .into_iter()
        .filter(|format| format.write(&puzzle).is_ok());
    let mut picker = Picker::new("Export as", fitting.map(item).chain(documents));
    picker.is_saving_step = true;
    picker
}
