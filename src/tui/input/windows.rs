//! Reads the Windows console, which is asked nothing and so gives no replies.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event as Input};

use crate::tui::reply::Reply;

pub(super) struct Reader;

impl Reader {
    pub fn open() -> io::Result<Self> {
        Ok(Self)
    }

    /// Waits for input, for ever if there is no `timeout`. Returns `None` if none came.
    pub fn read(
        &mut self,
        timeout: Option<Duration>,
    ) -> io::Result<Option<(Vec<Input>, Vec<Reply>)>> {
        if !timeout.map_or(Ok(true), event::poll)? {
            return Ok(None);
        }
        Ok(Some((vec![event::read()?], Vec::new())))
    }
}
