//! Prints answers in order, with errors and progress on standard error, and keeps the exit status.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use super::output_mode::OutputMode;
use crate::grid::words;
use crate::print::{Article, PreparedPuzzle};
use crate::store;

/// The exit status. A run ends with the highest of its answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Done = 0,
    No = 1,
    Error = 2,
}

impl Status {
    pub fn done_if(is_yes: bool) -> Self {
        if is_yes { Self::Done } else { Self::No }
    }
}

/// A piece of a document, which cannot be written until all its pieces are there.
pub(super) enum Section {
    PreparedPuzzle(Box<PreparedPuzzle>),
    Article(Box<Article>),
}

#[derive(Default)]
pub(super) struct Answer {
    /// For standard output, with no final line end.
    pub text: Option<String>,
    pub part: Option<Section>,
    /// For standard error.
    pub message: Option<String>,
    pub status: Status,
}

impl Answer {
    pub fn new(text: impl ToString, status: Status) -> Self {
        Self {
            text: Some(text.to_string()),
            part: None,
            message: None,
            status,
        }
    }

    pub fn error(message: String, mode: OutputMode) -> Self {
        let text = mode
            .is_json()
            .then(|| serde_json::json!({"error": message}).to_string());
        Self {
            text,
            part: None,
            message: Some(message),
            status: Status::Error,
        }
    }
}

/// A short run shows no progress, and a long one not so often that it flickers.
const PROGRESS_AFTER: Duration = Duration::from_secs(1);
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

pub(super) struct Output {
    pub status: Status,
    pub count: usize,
    /// The parts so far.
    pub entries: Vec<PreparedPuzzle>,
    pub articles: Vec<Article>,
    next_progress: Option<Instant>,
    /// The width of the progress line now on screen.
    progress_width: usize,
    /// Not repeated for each of a million puzzles.
    last_warning: Option<String>,
}

impl Output {
    pub fn new() -> Self {
        let next_progress = io::stderr()
            .is_terminal()
            .then(|| Instant::now() + PROGRESS_AFTER);
        Self {
            status: Status::Done,
            count: 0,
            entries: Vec::new(),
            articles: Vec::new(),
            next_progress,
            progress_width: 0,
            last_warning: None,
        }
    }

    /// Breaks when standard output can take no more.
    pub fn print(&mut self, answers: impl IntoIterator<Item = Answer>) -> ControlFlow<()> {
        let mut pending = String::new();
        for answer in answers {
            self.count += 1;
            self.status = self.status.max(answer.status);
            if let Some(text) = answer.text {
                pending.push_str(&text);
                pending.push('\n');
            }
            match answer.part {
                Some(Section::PreparedPuzzle(entry)) => self.entries.push(*entry),
                Some(Section::Article(article)) => self.articles.push(*article),
                None => {}
            }
            if let Some(message) = answer.message
                && self.last_warning.as_ref() != Some(&message)
            {
                self.write(std::mem::take(&mut pending).as_bytes())?;
                self.say(&message);
                let is_warning = answer.status == Status::Done;
                self.last_warning = is_warning.then_some(message);
            }
        }
        self.write(pending.as_bytes())
    }

    /// Writes a whole document to a file, or else to standard output.
    pub fn deliver(&mut self, bytes: &[u8], file: Option<&Path>) {
        let Some(file) = file else {
            // Nothing follows, so a break changes nothing.
            let _ = self.write(bytes);
            return;
        };
        if let Err(error) = store::replace_chosen(file, bytes) {
            let name = words::plain(&file.to_string_lossy());
            self.say(&format!("cannot write {name}: {}", words::reason(&error)));
            self.status = Status::Error;
        }
    }

    fn write(&mut self, bytes: &[u8]) -> ControlFlow<()> {
        if self.progress_width > 0 && !bytes.is_empty() && io::stdout().is_terminal() {
            self.clear_progress();
        }
        let Err(error) = io::stdout()
            .write_all(bytes)
            .and_then(|()| io::stdout().flush())
        else {
            return ControlFlow::Continue(());
        };
        if error.kind() != io::ErrorKind::BrokenPipe {
            self.say(&format!(
                "cannot write the output: {}",
                words::reason(&error)
            ));
            self.status = Status::Error;
        }
        ControlFlow::Break(())
    }

    fn say(&mut self, message: &str) {
        self.clear_progress();
        let _ = writeln!(io::stderr(), "ninefold: {message}");
    }

    /// Shows a line on a terminal, once the run has proved long.
    pub fn progress(&mut self, text: impl FnOnce(usize) -> String) {
        if self.next_progress.is_some_and(|due| Instant::now() >= due) {
            let text = text(self.count);
            let _ = write!(io::stderr(), "\r{text:0$}", self.progress_width);
            self.next_progress = Some(Instant::now() + PROGRESS_EVERY);
            self.progress_width = self.progress_width.max(text.len());
        }
    }

    fn clear_progress(&mut self) {
        if self.progress_width > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.progress_width));
            self.progress_width = 0;
        }
    }

    pub fn finish(mut self) -> Status {
        self.clear_progress();
        self.status
    }
}
