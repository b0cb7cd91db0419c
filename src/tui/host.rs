//! What the assistant needs to know about the machine and the terminal.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use jiff::civil::Date;

use super::graphics::Support;
use super::theme::{Background, Depth};
use crate::text::Language;

#[derive(Clone, Debug)]
pub(crate) struct Host {
    pub settings_file: PathBuf,
    pub data: PathBuf,
    /// Where the file browser starts.
    pub folder: PathBuf,
    pub depth: Depth,
    /// `NO_COLOR` is set.
    pub no_color: bool,
    /// The system's language.
    pub language: Language,
    pub background: Background,
    pub support: Support,
    /// A date to use in place of the calendar's.
    pub today: Option<Date>,
}

impl Host {
    pub fn detect() -> color_eyre::Result<Self> {
        let folders = etcetera::choose_base_strategy()?;
        Ok(Self {
            settings_file: folders.config_dir().join("ninefold").join("settings.ron"),
            data: folders.data_dir().join("ninefold"),
            folder: env::current_dir().unwrap_or_else(|_| folders.home_dir().to_owned()),
            depth: depth(&variable("TERM"), &variable("COLORTERM")),
            no_color: !variable("NO_COLOR").is_empty(),
            language: Language::of_system(),
            background: background(),
            support: Support::named(&terminal_name()),
            today: variable("NINEFOLD_TODAY").parse().ok(),
        })
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Is there a program such as tmux between the assistant and the terminal?
pub(super) fn is_in_multiplexer() -> bool {
    let term = variable("TERM");
    ["TMUX", "STY", "ZELLIJ"]
        .iter()
        .any(|name| !variable(name).is_empty())
        || term.starts_with("tmux")
        || term.starts_with("screen")
}

/// What the environment calls the terminal. Its own answer replaces this when it comes.
fn terminal_name() -> String {
    if is_in_multiplexer() {
        "tmux".into()
    } else if !variable("KONSOLE_VERSION").is_empty() {
        "konsole".into()
    } else {
        variable("TERM_PROGRAM")
    }
}

fn depth(term: &str, color_term: &str) -> Depth {
    /// Parts of the names of terminals that have 256 colors.
    const INDEXED: [&str; 7] = [
        "256",
        "vte",
        "kitty",
        "alacritty",
        "foot",
        "ghostty",
        "wezterm",
    ];

    let says_true_color = matches!(color_term, "truecolor" | "24bit");
    // DEC's vt100 and its kin have no color. "vte" is the terminal of GNOME and others.
    let is_dec = term
        .strip_prefix("vt")
        .is_some_and(|model| model.starts_with(|symbol: char| symbol.is_ascii_digit()));
    if is_dec {
        Depth::None
    } else if says_true_color || term.ends_with("direct") || cfg!(windows) {
        Depth::True
    } else if INDEXED.iter().any(|name| term.contains(name)) {
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}

/// Guesses the background from the environment. The terminal's own answer replaces this when it comes.
fn background() -> Background {
    // The last field is the background's ANSI color, of which these two are white.
    match variable("COLORFGBG").rsplit(';').next() {
        Some("7" | "15") => Background::Light,
        _ => Background::Dark,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_the_colors_that_its_name_promises() {
        for term in ["vte", "vte-256color", "tmux-256color", "xterm-kitty"] {
            assert_eq!(depth(term, ""), Depth::Indexed, "{term}");
        }
        assert_eq!(depth("vte-256color", "truecolor"), Depth::True);
        assert_eq!(depth("linux", ""), Depth::Sixteen);
        assert_eq!(depth("vt220", "truecolor"), Depth::None);
    }
}
