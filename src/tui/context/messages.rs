//! What the program has to tell the player.

use std::fmt::Display;

use crate::grid::Size;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Bad,
}

/// The line above the key bar.
pub(crate) type StatusLine = (Tone, Text);

#[derive(Default)]
pub(crate) struct Messages {
    /// Shown until the next key.
    pub status: Option<StatusLine>,
    /// Problems that the player must see, each in a dialog.
    pub notices: Vec<String>,
    /// For the event loop to hand to the terminal.
    pub clipboard: Option<String>,
}

impl Messages {
    /// Queues a problem to be shown in a dialog.
    pub fn notice(&mut self, text: impl Display) {
        self.notices.push(text.to_string());
    }

    pub fn say(&mut self, text: impl Display) {
        self.status = Some((Tone::Plain, text.to_string().into()));
    }

    pub fn good_news(&mut self, text: impl Display) {
        self.status = Some((Tone::Good, text.to_string().into()));
    }

    /// For a digit beyond those of a small grid.
    pub fn no_such_digit(&mut self, size: Size) {
        self.say(tr!("message-no-such-digit", size, highest = size.side()));
    }

    /// Sends text to the clipboard. `what` names it on the status line.
    pub fn copy(&mut self, text: String, what: Text) {
        self.clipboard = Some(text);
        self.say(tr!("message-copied", what));
    }

    /// Shows the error, if there is one.
    pub fn report(&mut self, result: Result<(), impl Display>) {
        if let Err(error) = result {
            self.bad_news(error);
        }
    }

    pub fn bad_news(&mut self, text: impl Display) {
        self.status = Some((Tone::Bad, text.to_string().into()));
    }
}
