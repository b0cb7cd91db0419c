//! What the assistant needs to know about the machine and the terminal.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::theme::Depth;

#[derive(Clone, Debug)]
pub(crate) struct Host {
    pub settings_file: PathBuf,
    pub data: PathBuf,
    /// Where the file browser starts.
    pub folder: PathBuf,
    pub depth: Depth,
    pub is_light: bool,
}

impl Host {
    pub fn detect() -> color_eyre::Result<Self> {
        let folders = etcetera::choose_base_strategy()?;
        let variable = |name: &str| env::var(name).unwrap_or_default();
        let term = variable("TERM");
        let depth = if !variable("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt")
        {
            Depth::None
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("direct")
            || cfg!(windows)
        {
            Depth::True
        } else if ["256", "kitty", "alacritty", "foot", "ghostty", "wezterm"]
            .iter()
            .any(|name| term.contains(name))
        {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };
        Ok(Self {
            settings_file: folders.config_dir().join("ninefold").join("settings.ron"),
            data: folders.data_dir().join("ninefold"),
            folder: env::current_dir().unwrap_or_else(|_| folders.home_dir().to_owned()),
            depth,
            is_light: matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15")),
        })
    }
}
