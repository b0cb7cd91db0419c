//! The screen that changes the common settings.

use std::path::{Path, PathBuf};

use crate::format::ron::AsText;
use crate::grid::words;
use crate::plan::HintOrder;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::digit_row::Keyboard;
use crate::tui::graphics::BoardKind;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, Offers};
use crate::tui::screen::Screen;
use crate::tui::settings::{CageDetail, Checking, Settings, StartingMarks, TechniqueOrFamily};
use crate::tui::theme::ThemeName;
use crate::tui::widgets::Choice;

const WIDTH: u16 = 60;
const HEIGHT: u16 = 20;

/// One setting. `get` and `set` use an index into `values`.
struct SettingRow {
    label: &'static str,
    values: &'static [&'static str],
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
}

/// Makes the row for a field of [`Settings`] from its values and their names. A switch needs only its field.
macro_rules! row {
    ($label:literal, $field:ident) => {
        row!($label, $field, false => "off", true => "on")
    };
    ($label:literal, $field:ident, $($value:expr => $name:literal),+) => {
        SettingRow {
            label: $label,
            values: &[$($name),+],
            get: |settings| [$($value),+].iter().position(|&value| value == settings.$field).unwrap_or(0),
            set: |settings, n| settings.$field = [$($value),+][n],
        }
    };
}

const UNIQUENESS: AsText<TechniqueOrFamily> = AsText(TechniqueOrFamily("uniqueness"));

const ROWS: [SettingRow; 14] = [
    row!("Theme", theme,
        ThemeName::Auto => "as the terminal",
        ThemeName::Dark => "dark",
        ThemeName::Light => "light",
        ThemeName::ColorBlind => "color-blind",
        ThemeName::Monochrome => "monochrome"),
    row!("Board", board,
        BoardKind::Auto => "pixels where they work",
        BoardKind::Pixels => "pixels",
        BoardKind::Characters => "characters"),
    row!("ASCII only", ascii),
    row!("Large digits where they fit", large_digits),
    row!("Light the twins of the cursor's digit", twins),
    row!("Candidates in new games", marks,
        StartingMarks::ByPuzzle => "in hard classics",
        StartingMarks::Automatic => "always",
        StartingMarks::Own => "never"),
    row!("Flag as you type", checking,
        Checking::Off => "nothing",
        Checking::Conflicts => "conflicts",
        Checking::Solution => "wrong digits too"),
    row!("The cage panel tells", cage_panel,
        CageDetail::Combinations => "combinations",
        CageDetail::Sums => "innies and outies too",
        CageDetail::Everything => "their totals too"),
    row!("Timer", timer),
    row!("Mouse", mouse),
    row!("Screen reader: say each cell in words", screen_reader),
    row!("Keyboard", keyboard,
        Keyboard::Auto => "told by its keys",
        Keyboard::Qwerty => "QWERTY",
        Keyboard::Azerty => "AZERTY"),
    row!("Hints show", hints,
        HintOrder::Planned => "the way to a digit",
        HintOrder::EasiestFirst => "the easiest step"),
    SettingRow {
        label: "Hints may assume one solution",
        values: &["off", "on"],
        get: |settings| (!settings.leave_out.contains(&UNIQUENESS)).into(),
        set: |settings, n| {
            settings.leave_out.retain(|name| *name != UNIQUENESS);
            if n == 0 {
                settings.leave_out.push(UNIQUENESS);
            }
        },
    },
];

pub(crate) struct SettingsScreen {
    /// The settings file, which the screen names for the settings that it does not list.
    file: PathBuf,
    choice: Choice,
}

impl SettingsScreen {
    pub fn new(file: &Path) -> Self {
        Self {
            file: file.to_owned(),
            choice: Choice::default(),
        }
    }
}

impl Screen for SettingsScreen {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let area = canvas.body(WIDTH, HEIGHT);
        let mut page = canvas.page(area);
        page.screen_title("Settings", "").gap();
        for (n, row) in ROWS.iter().enumerate() {
            let value = row.values[(row.get)(view.settings)];
            page.item(n, n == self.choice.index, row.label, value);
        }
        page.gap()
            .faint("Keys, and techniques to leave out of hints, are set in")
            .faint(words::plain(&self.file.display().to_string()));
        canvas.show_scrolled(area, page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        Choice::offers("change")
            .and_unlisted(&[Action::Left, Action::Right, Action::Toggle])
            .and_unlisted(&[Action::Settings])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, ROWS.len());
        let row = &ROWS[self.choice.index];
        let forward = match action {
            Action::Back | Action::Settings => return Nav::Back,
            Action::Confirm | Action::Right | Action::Toggle => 1,
            Action::Left => row.values.len() - 1,
            _ => return Nav::Stay,
        };

        let value = ((row.get)(&cx.preferences.settings) + forward) % row.values.len();
        cx.preferences
            .change(&mut cx.messages, |settings| (row.set)(settings, value));

        // The held hint plan was made under the old settings.
        if let Some(session) = &mut cx.games.session {
            session.plan = None;
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, ROWS.len())
    }
}
