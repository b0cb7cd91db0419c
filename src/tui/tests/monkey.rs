//! Random input through every screen, which must not panic, or cut off words at 80×24 in any language.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::tui::action::ACTIONS;
use crate::tui::graphics::Display;
use crate::tui::reply::Reply;

const EVENTS: usize = 60_000;
const EVENTS_PER_RUN: usize = 1000;
/// The review of an extreme killer full of wrong digits takes far longer. A person would press on, too.
const PATIENCE: Duration = Duration::from_secs(2);

fn random_input(rng: &mut Rng, keys: &[&str], window: &mut Rect) -> Input {
    let kinds = [
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::ScrollDown,
        MouseEventKind::ScrollUp,
    ];
    match rng.u8(..100) {
        0 => Input::Paste(
            rng.choice([
                CLASSIC,
                KILLER,
                X_WING,
                &CLASSIC[3..],
                "(6=7)r1c1-(7)r1c3=[sum(r1c34)=9]=r2c",
                "数独\u{1b}[2J\r",
                "",
            ])
            .unwrap()
            .into(),
        ),
        1 | 2 => {
            let (width, height) = if rng.u8(..4) == 0 {
                (rng.u16(1..60), rng.u16(1..20))
            } else {
                (rng.u16(56..150), rng.u16(15..45))
            };
            *window = Rect::new(0, 0, width, height);
            Input::Resize(width, height)
        }
        3..12 => {
            let column = rng.u16(..window.width);
            let row = rng.u16(..window.height);
            Input::Mouse(MouseEvent {
                kind: rng.choice(kinds).unwrap(),
                column,
                row,
                modifiers: KeyModifiers::NONE,
            })
        }
        12..45 => key(rng
            .choice(["enter", "enter", "esc", "esc", "down", "down", "right", "?"])
            .unwrap()),
        45..58 => key(&rng.digit(10).to_string()),
        _ => key(rng.choice(keys).unwrap()),
    }
}

/// Plays so many runs, each on the next of `puzzles`. Returns how often each of `TITLES` was seen.
fn play_randomly(runs: usize, puzzles: &[Option<&str>]) -> [usize; TITLES.len()] {
    // Keys that leave a screen are kept rare, or little would happen inside any.
    let weighted =
        |info: &'static crate::tui::action::ActionInfo| {
            info.keys.split(' ').take(1).cycle().take(
                if ["anywhere", "files"].contains(&info.group) {
                    1
                } else {
                    4
                },
            )
        };
    let keys: Vec<_> = ACTIONS.iter().flat_map(weighted).collect();
    let mut visits = [0; TITLES.len()];
    let mut cut_off = BTreeSet::new();
    for run in 0..runs {
        // A seed for each run, so that running out of patience in one changes no other.
        let mut rng = Rng::with_seed(run as u64);
        let settings = [
            "",
            "(theme: Monochrome, ascii: true, marks: Own)",
            "(theme: ColorBlind, checking: Solution)",
        ][run % 3];
        let mut player = Player::new(None).restart(settings, puzzles[run % puzzles.len()]);
        // Every other run has a terminal with pictures.
        let mut display = Display::default();
        if run % 2 == 1 {
            let character = Reply::CharacterSize((rng.u16(4..12), rng.u16(8..24)).into());
            for reply in [character, Reply::Attributes { has_sixel: true }] {
                player.app.handle(AppEvent::Reply(reply));
            }
        }
        for n in 0..EVENTS_PER_RUN {
            // The file browser must never get to write outside this run's own folder.
            let is_at_edge = player.app.cx.games.folder.file_name() != Some("files".as_ref());
            let input = if is_at_edge {
                key("m")
            } else {
                random_input(&mut rng, &keys, &mut player.window)
            };
            if is_at_edge {
                player = player.restart(settings, None);
            }
            player.app.handle(AppEvent::Input(input));
            if rng.u8(..8) == 0 {
                player.wait_up_to(PATIENCE);
            }
            if n % 3 == 0 {
                let screen = player.screen();
                assert!(!screen.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
                for (title, visits) in TITLES.iter().zip(&mut visits) {
                    *visits += usize::from(screen.contains(title));
                }
                if n % 9 == 0 {
                    cut_off.extend(player.cut_off_lines());
                }
                if let Some(picture) = player.app.picture.as_ref().filter(|_| n % 30 == 0) {
                    if display.is_displaced_by(Some(picture)) {
                        display.erase();
                    }
                    display.update(picture);
                }
            }
        }
    }
    assert!(cut_off.is_empty(), "{cut_off:#?}");
    visits
}

#[test]
fn random_input_on_variants_never_panics() {
    const RUNS: usize = 12;

    // With each puzzle twice in a row, every one meets several settings.
    let puzzles = [MIX, MIX, THERMO_6X6, THERMO_6X6, JIGSAW_4X4, JIGSAW_4X4].map(Some);
    let visits = play_randomly(RUNS, &puzzles);
    assert!(visits.iter().filter(|&&visits| visits > 0).count() > TITLES.len() / 2);
}

#[test]
fn random_keys_clicks_pastes_and_resizes_never_panic() {
    let puzzles = [Some(CLASSIC), Some(KILLER), Some(X_WING), None];
    let visits = play_randomly(EVENTS / EVENTS_PER_RUN, &puzzles);
    let visits: Vec<_> = TITLES.iter().zip(visits).collect();
    println!("{visits:?}");
    assert!(
        visits.iter().all(|&(_, visits)| visits > 0),
        "a screen was never reached"
    );
}

/// Words that only one screen each shows.
const TITLES: [&str; 28] = [
    "a Sudoku tutor",
    "Today's puzzle",
    "Bundled puzzles",
    "Type in a puzzle",
    "Mend the puzzle",
    "nudge",
    "Why not ",
    "All steps",
    "Step 1 of",
    "apply to marks",
    "Type a total",
    "Paused",
    "You finished",
    "Lucky guesses",
    "lessons read",
    "Lesson",
    "Find it, and",
    "None yet. It grows",
    "First patterns",
    "Placement",
    "ASCII only",
    "Command: ",
    "Export as",
    "Save the game",
    "What if",
    "Your chain",
    "What is here?",
    "pick the",
];
