//! Reads a Unix terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::time::{Duration, Instant};

use crossterm::event::Event as Input;
use filedescriptor::{POLLIN, pollfd};

use super::parser::Parser;
use crate::tui::reply::Reply;

/// For this long after the start, an Esc may begin a reply, so it is held back briefly to see what follows.
const REPLIES_EXPECTED: Duration = Duration::from_secs(3);
const REST_OF_REPLY: Duration = Duration::from_millis(200);

pub(super) struct Reader {
    terminal: File,
    parser: Parser,
    expects_replies_until: Instant,
}

impl Reader {
    pub fn open() -> io::Result<Self> {
        // A puzzle may have been piped in.
        let terminal = if io::stdin().is_terminal() {
            io::stdin().as_fd().try_clone_to_owned()?.into()
        } else {
            File::open("/dev/tty")?
        };
        Ok(Self {
            terminal,
            parser: Parser::default(),
            expects_replies_until: Instant::now() + REPLIES_EXPECTED,
        })
    }

    /// Waits for input, for ever if there is no `timeout`. Returns `None` if none came.
    pub fn read(
        &mut self,
        timeout: Option<Duration>,
    ) -> io::Result<Option<(Vec<Input>, Vec<Reply>)>> {
        if !self.read_bytes(timeout)? {
            return Ok(None);
        }
        if self.parser.replies.contains(&Reply::Ready) {
            self.expects_replies_until = Instant::now();
        }
        let is_expecting = Instant::now() < self.expects_replies_until;
        let patience = if is_expecting {
            REST_OF_REPLY
        } else {
            Duration::ZERO
        };
        while self.parser.is_in_doubt() {
            if !self.read_bytes(Some(patience))? {
                self.parser.release();
            }
        }
        let Parser {
            inputs, replies, ..
        } = &mut self.parser;
        Ok(Some((std::mem::take(inputs), std::mem::take(replies))))
    }

    /// It reads only when there is input, since a program that reads in the background is stopped for that.
    fn read_bytes(&mut self, timeout: Option<Duration>) -> io::Result<bool> {
        let fd = self.terminal.as_raw_fd();
        let mut wanted = [pollfd {
            fd,
            events: POLLIN,
            revents: 0,
        }];
        loop {
            match filedescriptor::poll(&mut wanted, timeout) {
                Ok(0) => return Ok(false),
                Ok(_) => break,
                Err(filedescriptor::Error::Poll(error))
                    if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        let mut bytes = [0; 4096];
        match self.terminal.read(&mut bytes)? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => self.parser.feed(&bytes[..count]),
        }
        Ok(true)
    }
}
