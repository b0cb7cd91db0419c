//! The screen that changes the common settings.

use std::path::{Path, PathBuf};

use crate::format::ron::AsText;
use crate::plan::HintOrder;
use crate::text::{self, Language, Text};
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
const HEIGHT: u16 = 21;

/// One setting. `get` and `set` use an index into `values`.
struct SettingRow {
    label: Text,
    values: Vec<Text>,
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
}

/// Makes the row for a field of [`Settings`] from its values and their names. A switch needs only its field.
macro_rules! row {
    ($label:expr, $field:ident) => {
        row!($label, $field, false => tr!("setting-off"), true => tr!("setting-on"))
    };
    ($label:expr, $field:ident, $($value:expr => $name:expr),+) => {
        SettingRow {
            label: $label,
            values: vec![$($name),+],
            get: |settings| [$($value),+].iter().position(|&value| value == settings.$field).unwrap_or(0),
            set: |settings, n| settings.$field = [$($value),+][n],
        }
    };
}

const UNIQUENESS: AsText<TechniqueOrFamily> = AsText(TechniqueOrFamily("uniqueness"));

fn language_row() -> SettingRow {
    SettingRow {
        label: tr!("setting-language"),
        values: Vec::from_iter(
            [tr!("setting-language-auto")]
                .into_iter()
                .chain(Language::all().map(Language::name)),
        ),
        get: |settings| {
            Language::all()
                .position(|it| Some(it) == settings.language.0.0)
                .map_or(0, |n| n + 1)
        },
        set: |settings, n| {
            settings.language.0.0 = n.checked_sub(1).and_then(|n| Language::all().nth(n))
        },
    }
}

fn rows() -> Vec<SettingRow> {
    vec![
        row!(tr!("setting-theme"), theme,
        ThemeName::Auto => tr!("setting-theme-auto"),
        ThemeName::Dark => tr!("setting-theme-dark"),
        ThemeName::Light => tr!("setting-theme-light"),
        ThemeName::ColorBlind => tr!("setting-theme-color-blind"),
        ThemeName::Monochrome => tr!("setting-theme-monochrome")),
        row!(tr!("setting-board"), board,
        BoardKind::Auto => tr!("setting-board-auto"),
        BoardKind::Pixels => tr!("setting-board-pixels"),
        BoardKind::Characters => tr!("setting-board-characters")),
        row!(tr!("setting-ascii"), ascii),
        row!(tr!("setting-large-digits"), large_digits),
        row!(tr!("setting-twins"), twins),
        row!(tr!("setting-marks"), marks,
        StartingMarks::ByPuzzle => tr!("setting-marks-by-puzzle"),
        StartingMarks::Automatic => tr!("setting-marks-always"),
        StartingMarks::Own => tr!("setting-marks-never")),
        row!(tr!("setting-checking"), checking,
        Checking::Off => tr!("setting-checking-off"),
        Checking::Conflicts => tr!("setting-checking-conflicts"),
        Checking::Solution => tr!("setting-checking-solution")),
        row!(tr!("setting-cage-panel"), cage_panel,
        CageDetail::Combinations => tr!("setting-cage-combinations"),
        CageDetail::Sums => tr!("setting-cage-sums"),
        CageDetail::Everything => tr!("setting-cage-everything")),
        row!(tr!("setting-timer"), timer),
        row!(tr!("setting-mouse"), mouse),
        row!(tr!("setting-screen-reader"), screen_reader),
        row!(tr!("setting-keyboard"), keyboard,
        Keyboard::Auto => tr!("setting-keyboard-auto"),
        Keyboard::Qwerty => "QWERTY".into(),
        Keyboard::Azerty => "AZERTY".into()),
        row!(tr!("setting-hints"), hints,
        HintOrder::Planned => tr!("setting-hints-planned"),
        HintOrder::EasiestFirst => tr!("setting-hints-easiest")),
        SettingRow {
            label: tr!("setting-uniqueness"),
            values: vec![tr!("setting-off"), tr!("setting-on")],
            get: |settings| (!settings.leave_out.contains(&UNIQUENESS)).into(),
            set: |settings, n| {
                settings.leave_out.retain(|name| *name != UNIQUENESS);
                if n == 0 {
                    settings.leave_out.push(UNIQUENESS);
                }
            },
        },
        language_row(),
    ]
}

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
        page.screen_title(tr!("action-settings"), "").gap();
        for (n, row) in rows().iter().enumerate() {
            let value = &row.values[(row.get)(view.settings)];
            page.item(n, n == self.choice.index, &row.label, value);
        }
        page.gap()
            .faint(tr!("setting-file"))
            .faint(text::plain(&self.file.display().to_string()));
        canvas.show_scrolled(area, page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        Choice::offers(tr!("key-change"))
            .and_unlisted(&[Action::Left, Action::Right, Action::Toggle])
            .and_unlisted(&[Action::Settings])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let rows = rows();
        self.choice.act(action, rows.len());
        let row = &rows[self.choice.index];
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
        self.choice.click(hotspot, rows().len())
    }
}
