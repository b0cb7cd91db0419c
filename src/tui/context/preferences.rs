//! The player's settings, and the theme and keymap made from them.

use std::path::Path;

use super::messages::Messages;
use crate::tui::host::Host;
use crate::tui::keymap::Keymap;
use crate::tui::settings::Settings;
use crate::tui::theme::{Background, Charset, Depth, Theme, ThemeName};

pub(crate) struct Preferences {
    pub settings: Settings,
    pub keymap: Keymap,
    pub theme: Theme,
    host: Host,
}

impl Preferences {
    pub fn load(host: Host, messages: &mut Messages) -> Self {
        let settings = Settings::load(&host.settings_file).unwrap_or_else(|error| {
            let notice = format!("{error}.\nThe default settings are in use.");
            messages.notice(notice);
            Settings::default()
        });

        Self {
            keymap: Keymap::new(&settings.keys),
            theme: theme_for(&settings, &host),
            settings,
            host,
        }
    }

    pub fn file(&self) -> &Path {
        &self.host.settings_file
    }

    pub fn set_background(&mut self, background: Background) {
        self.host.background = background;
        self.theme = theme_for(&self.settings, &self.host);
    }

    /// Changes a setting here and in the file. If the file cannot be written, it says so, and the change lasts for this run.
    pub fn change(&mut self, messages: &mut Messages, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.theme = theme_for(&self.settings, &self.host);
        if let Err(error) = Settings::update(self.file(), change) {
            messages.bad_news(format!("Changed for now, but not saved: {error}."));
        }
    }
}

fn theme_for(settings: &Settings, host: &Host) -> Theme {
    let charset = if settings.ascii {
        Charset::Ascii
    } else {
        Charset::Unicode
    };
    // A theme that the player has chosen overrides `NO_COLOR`.
    let depth = if host.no_color && settings.theme == ThemeName::Auto {
        Depth::None
    } else {
        host.depth
    };
    let mut theme = Theme::new(settings.theme, host.background, depth, charset);
    theme.has_large_digits = settings.large_digits;
    theme
}
