//! The player's settings, and the theme and keymap made from them.

use std::path::Path;

use super::messages::Messages;
use crate::tui::graphics::Graphics;
use crate::tui::host::Host;
use crate::tui::keymap::Keymap;
use crate::tui::reply::Reply;
use crate::tui::settings::Settings;
use crate::tui::theme::{Charset, Depth, Theme, ThemeName};

pub(crate) struct Preferences {
    pub settings: Settings,
    pub keymap: Keymap,
    pub theme: Theme,
    /// `None` while the board is drawn in characters.
    pub graphics: Option<Graphics>,
    host: Host,
}

impl Preferences {
    pub fn load(host: Host, messages: &mut Messages) -> Self {
        let settings = Settings::load(&host.settings_file).unwrap_or_else(|error| {
            let notice = tr!("preferences-defaults", error = error.to_string());
            messages.notice(notice);
            Settings::default()
        });

        let (theme, graphics) = appearance(&settings, &host);
        Self {
            keymap: Keymap::new(&settings.keys),
            theme,
            graphics,
            settings,
            host,
        }
    }

    pub fn file(&self) -> &Path {
        &self.host.settings_file
    }

    pub fn learn(&mut self, reply: &Reply) {
        match *reply {
            Reply::Ready => return,
            Reply::Background(background) => self.host.background = background,
            _ => self.host.support.learn(reply),
        }
        (self.theme, self.graphics) = appearance(&self.settings, &self.host);
    }

    /// Changes a setting here and in the file. If the file cannot be written, it says so, and the change lasts for this run.
    pub fn change(&mut self, messages: &mut Messages, change: impl Fn(&mut Settings)) {
        let language = self.settings.language;
        change(&mut self.settings);
        // Only a change applies, since `--lang` overrides the setting.
        if self.settings.language != language {
            self.settings
                .language
                .0
                .0
                .unwrap_or(self.host.language)
                .make_current();
        }
        (self.theme, self.graphics) = appearance(&self.settings, &self.host);
        if let Err(error) = Settings::update(self.file(), change) {
            messages.bad_news(tr!("preferences-not-saved", error = error.to_string()));
        }
    }
}

fn appearance(settings: &Settings, host: &Host) -> (Theme, Option<Graphics>) {
    let charset = if settings.ascii {
        Charset::Ascii
    } else {
        Charset::Unicode
    };
    // A theme that the player has chosen overrides `NO_COLOR`.
    let is_colorless = match settings.theme {
        ThemeName::Auto => host.no_color,
        name => name == ThemeName::Monochrome,
    };
    let needs_characters =
        is_colorless || settings.ascii || settings.screen_reader || host.depth == Depth::None;
    let graphics = host
        .support
        .graphics(settings.board)
        .filter(|_| !needs_characters);

    let depth = match graphics {
        _ if is_colorless => Depth::None,
        // A terminal that shows pictures has all colors, and the text needs them to match the picture.
        Some(_) => Depth::True,
        None => host.depth,
    };
    let mut theme = Theme::new(settings.theme, host.background, depth, charset);
    theme.has_large_digits = settings.large_digits;
    (theme, graphics)
}
