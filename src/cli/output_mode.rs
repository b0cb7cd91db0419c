//! Whether answers are written for a program or for a person, and in color or not.

use std::io::IsTerminal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OutputMode {
    Json,
    Plain,
    Colored,
}

impl OutputMode {
    /// Text for a person, in color if the stream and the environment allow it.
    pub fn text_for(stream: &impl IsTerminal) -> Self {
        let has_color = stream.is_terminal()
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        if has_color {
            Self::Colored
        } else {
            Self::Plain
        }
    }

    pub fn is_json(self) -> bool {
        self == Self::Json
    }

    pub fn is_colored(self) -> bool {
        self == Self::Colored
    }
}
