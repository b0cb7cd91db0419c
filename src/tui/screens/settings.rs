//! Changes the common settings.

use crate::format::ron::Spelled;
use crate::game::MarkWay;
use crate::grid::words;
use crate::plan::HintOrder;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Tone};
use crate::tui::screen::{Nav, Offer, Screen, Target, unlisted};
use crate::tui::settings::{Checking, Settings, TechniqueOrFamily};
use crate::tui::theme::ThemeName;
use crate::tui::widgets::Choice;

struct Row {
    label: &'static str,
    values: &'static [&'static str],
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
}

const OFF_ON: &[&str] = &["off", "on"];
const UNIQUENESS: Spelled<TechniqueOrFamily> = Spelled(TechniqueOrFamily("uniqueness"));

const ROWS: [Row; 8] = [
    Row {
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
    Row {
        label: "ASCII only",
        values: OFF_ON,
        get: |settings| settings.ascii.into(),
        set: |settings, n| settings.ascii = n == 1,
    },
    Row {
        label: "Marks in new games",
        values: &["automatic", "your own"],
        get: |settings| settings.marks as usize,
        set: |settings, n| settings.marks = [MarkWay::Automatic, MarkWay::Own][n],
    },
    Row {
        label: "Flag as you type",
        values: &["nothing", "conflicts", "wrong digits too"],
        get: |settings| settings.checking as usize,
        set: |settings, n| {
            settings.checking = [Checking::Off, Checking::Conflicts, Checking::Solution][n]
        },
    },
    Row {
        label: "Timer",
        values: OFF_ON,
        get: |settings| settings.timer.into(),
        set: |settings, n| settings.timer = n == 1,
    },
    Row {
        label: "Mouse",
        values: OFF_ON,
        get: |settings| settings.mouse.into(),
        set: |settings, n| settings.mouse = n == 1,
    },
    Row {
        label: "Hints show",
        values: &["the way to a digit", "the easiest step"],
        get: |settings| settings.hints as usize,
        set: |settings, n| settings.hints = [HintOrder::Planned, HintOrder::EasiestFirst][n],
    },
    Row {
        label: "Hints may assume one solution",
        values: OFF_ON,
        get: |settings| (!settings.leave_out.contains(&UNIQUENESS)).into(),
        set: |settings, n| {
            settings.leave_out.retain(|name| *name != UNIQUENESS);
            settings.leave_out.extend((n == 0).then_some(UNIQUENESS));
        },
    },
];

#[derive(Default)]
pub(super) struct SettingsScreen {
    choice: Choice,
}

impl Screen for SettingsScreen {
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let area = canvas.body(60, 16);
        let mut page = canvas.page(area);
        page.heading("Settings").gap();
        for (n, row) in ROWS.iter().enumerate() {
            page.item(
                n,
                n == self.choice.index,
                row.label,
                row.values[(row.get)(&cx.settings)],
            );
        }
        page.gap()
            .faint("Keys, and techniques to leave out of hints, are set in")
            .faint(words::plain(&cx.host.settings_file.display().to_string()));
        canvas.show(area, page, &mut self.choice.scroll);
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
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
        let value = ((row.get)(&cx.settings) + forward) % row.values.len();
        (row.set)(&mut cx.settings, value);
        cx.restyle();
        if let Some(session) = &mut cx.session {
            session.plan = None;
        }
        if let Err(error) = Settings::update(&cx.host.settings_file, |settings| {
            (row.set)(settings, value)
        }) {
            cx.say(
                Tone::Bad,
                format!("Changed for now, but not saved: {error}."),
            );
        }
        Nav::Stay
    }

    fn click(&mut self, target: Target, _: bool, _: &mut Context) -> Nav {
        self.choice.click(target, ROWS.len())
    }
}
