//! Changes the common settings.

use std::path::{Path, PathBuf};

use crate::format::ron::Spelled;
use crate::grid::words;
use crate::plan::HintOrder;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::digit_row::Keyboard;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, unlisted};
use crate::tui::screen::Screen;
use crate::tui::settings::{CageDetail, Checking, Settings, StartingMarks, TechniqueOrFamily};
use crate::tui::theme::ThemeName;
use crate::tui::widgets::Choice;

const WIDTH: u16 = 60;
const HEIGHT: u16 = 20;

/// One setting. `get` and `set` go by the place of its value in `values`.
struct SettingRow {
    label: &'static str,
    values: &'static [&'static str],
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
}

const OFF_ON: &[&str] = &["off", "on"];
const UNIQUENESS: Spelled<TechniqueOrFamily> = Spelled(TechniqueOrFamily("uniqueness"));

const ROWS: [SettingRow; 13] = [
    SettingRow {
        label: "Theme",
        values: &[
            "as the terminal",
            "dark",
            "light",
            "color-blind",
            "monochrome",
        ],
        get: |settings| settings.theme as usize,
        set: |settings, n| {
            settings.theme = [
                ThemeName::Auto,
                ThemeName::Dark,
                ThemeName::Light,
                ThemeName::ColorBlind,
                ThemeName::Monochrome,
            ][n]
        },
    },
    SettingRow {
        label: "ASCII only",
        values: OFF_ON,
        get: |settings| settings.ascii.into(),
        set: |settings, n| settings.ascii = n == 1,
    },
    SettingRow {
        label: "Large digits where they fit",
        values: OFF_ON,
        get: |settings| settings.large_digits.into(),
        set: |settings, n| settings.large_digits = n == 1,
    },
    SettingRow {
        label: "Light the twins of the cursor's digit",
        values: OFF_ON,
        get: |settings| settings.twins.into(),
        set: |settings, n| settings.twins = n == 1,
    },
    SettingRow {
        label: "Candidates in new games",
        values: &["in hard classics", "always", "never"],
        get: |settings| settings.marks as usize,
        set: |settings, n| {
            settings.marks = [
                StartingMarks::ByPuzzle,
                StartingMarks::Automatic,
                StartingMarks::Own,
            ][n]
        },
    },
    SettingRow {
        label: "Flag as you type",
        values: &["nothing", "conflicts", "wrong digits too"],
        get: |settings| settings.checking as usize,
        set: |settings, n| {
            settings.checking = [Checking::Off, Checking::Conflicts, Checking::Solution][n]
        },
    },
    SettingRow {
        label: "The cage panel tells",
        values: &["combinations", "innies and outies too", "their totals too"],
        get: |settings| settings.cage_panel as usize,
        set: |settings, n| {
            settings.cage_panel = [
                CageDetail::Combinations,
                CageDetail::Sums,
                CageDetail::Everything,
            ][n]
        },
    },
    SettingRow {
        label: "Timer",
        values: OFF_ON,
        get: |settings| settings.timer.into(),
        set: |settings, n| settings.timer = n == 1,
    },
    SettingRow {
        label: "Mouse",
        values: OFF_ON,
        get: |settings| settings.mouse.into(),
        set: |settings, n| settings.mouse = n == 1,
    },
    SettingRow {
        label: "Screen reader: say each cell in words",
        values: OFF_ON,
        get: |settings| settings.screen_reader.into(),
        set: |settings, n| settings.screen_reader = n == 1,
    },
    SettingRow {
        label: "Keyboard",
        values: &["told by its keys", "QWERTY", "AZERTY"],
        get: |settings| settings.keyboard as usize,
        set: |settings, n| {
            settings.keyboard = [Keyboard::Auto, Keyboard::Qwerty, Keyboard::Azerty][n]
        },
    },
    SettingRow {
        label: "Hints show",
        values: &["the way to a digit", "the easiest step"],
        get: |settings| settings.hints as usize,
        set: |settings, n| settings.hints = [HintOrder::Planned, HintOrder::EasiestFirst][n],
    },
    SettingRow {
        label: "Hints may assume one solution",
        values: OFF_ON,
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
    /// Where the settings are that this screen does not offer.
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
        canvas.show(area, page, &mut self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        Choice::offers("change")
            .into_iter()
            .chain(unlisted(&[
                Action::Left,
                Action::Right,
                Action::Toggle,
                Action::Settings,
            ]))
            .collect()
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
        if let Err(error) = cx.preferences.change(|settings| (row.set)(settings, value)) {
            cx.messages
                .bad_news(format!("Changed for now, but not saved: {error}."));
        }

        // The plan in hand was made under the old settings.
        if let Some(session) = &mut cx.games.session {
            session.plan = None;
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, ROWS.len())
    }
}
