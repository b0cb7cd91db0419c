//! Prints answers in order, with errors and progress on standard error, and keeps the exit status.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::print::{Article, PreparedPuzzle, PrintOptions, Printout};
use crate::store;
use crate::text::{self, Language, Text};

/// One of Windows' errors for a pipe whose reader has gone, which Rust does not count as a broken pipe.
const PIPE_NOT_CONNECTED: i32 = 233;

/// Whether answers are written for a program or for a person, and in color or not.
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

    /// Scripts read JSON's `error`, so that is always in English.
    pub fn language_of_errors(self) -> Language {
        if self.is_json() {
            Language::ENGLISH
        } else {
            Language::current()
        }
    }

    pub fn is_json(self) -> bool {
        self == Self::Json
    }

    pub fn is_colored(self) -> bool {
        self == Self::Colored
    }
}

/// The exit status. A run ends with the highest status of its answers.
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

/// One puzzle's part of a document. The document is written at the end, when all its parts are there.
pub(super) enum Section {
    Puzzle(Box<PreparedPuzzle>),
    Article(Box<Article>),
}

/// What a command has to say about one puzzle.
#[derive(Default)]
pub(super) struct Answer {
    /// For standard output, with no final line end.
    pub text: Option<String>,
    pub part: Option<Section>,
    /// For standard error.
    pub message: Option<Text>,
    pub status: Status,
}

impl Answer {
    pub fn new(text: impl ToString, status: Status) -> Self {
        Self {
            text: Some(text.to_string()),
            status,
            ..Self::default()
        }
    }

    pub fn error(error: impl ToString, mode: OutputMode) -> Self {
        let message = mode.language_of_errors().during(|| error.to_string());
        let object = || serde_json::json!({"error": message}).to_string();
        let text = mode.is_json().then(object);
        Self {
            text,
            part: None,
            message: Some(message.into()),
            status: Status::Error,
        }
    }
}

/// Progress is first shown after this long, and then updated at the second interval so that it does not flicker.
const PROGRESS_AFTER: Duration = Duration::from_secs(1);
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Output {
    status: Status,
    /// How many answers have been printed.
    pub count: usize,
    /// The parts of the document so far.
    puzzles: Vec<PreparedPuzzle>,
    articles: Vec<Article>,
    next_progress: Option<Instant>,
    /// The width of the progress line now on screen.
    progress_width: usize,
    /// A warning is not printed twice in a row, since a million puzzles may all have it.
    last_warning: Option<Text>,
}

impl Output {
    pub fn new() -> Self {
        let is_terminal = io::stderr().is_terminal();
        Self {
            next_progress: is_terminal.then(|| Instant::now() + PROGRESS_AFTER),
            ..Self::default()
        }
    }

    /// Returns `Break` when standard output is closed or cannot be written.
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
                Some(Section::Puzzle(puzzle)) => self.puzzles.push(*puzzle),
                Some(Section::Article(article)) => self.articles.push(*article),
                None => {}
            }
            if let Some(message) = answer.message
                && self.last_warning.as_ref() != Some(&message)
            {
                self.write(std::mem::take(&mut pending).as_bytes())?;
                self.print_message(&message);
                let is_warning = answer.status == Status::Done;
                self.last_warning = is_warning.then_some(message);
            }
        }
        self.write(pending.as_bytes())
    }

    /// Writes a whole document to a file, or else to standard output.
    fn write_document(&mut self, bytes: &[u8], file: Option<&Path>) {
        let Some(file) = file else {
            // Nothing follows, so a break changes nothing.
            let _ = self.write(bytes);
            return;
        };
        if let Err(error) = store::replace_unless_puzzles(file, bytes) {
            let name = text::plain(&file.to_string_lossy());
            self.print_message(&tr!("output-not-written", name, error));
            self.status = Status::Error;
        }
    }

    fn write(&mut self, bytes: &[u8]) -> ControlFlow<()> {
        if self.progress_width > 0 && !bytes.is_empty() && io::stdout().is_terminal() {
            self.clear_progress();
        }
        let mut stdout = io::stdout();
        let Err(error) = stdout.write_all(bytes).and_then(|()| stdout.flush()) else {
            return ControlFlow::Continue(());
        };
        let is_disconnected = cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED);
        if error.kind() != io::ErrorKind::BrokenPipe && !is_disconnected {
            self.print_message(&tr!("output-failed", error));
            self.status = Status::Error;
        }
        ControlFlow::Break(())
    }

    fn print_message(&mut self, message: &Text) {
        self.clear_progress();
        let _ = writeln!(io::stderr(), "ninefold: {message}");
    }

    /// Updates the progress line, if standard error is a terminal and an update is due.
    pub fn progress(&mut self, text: impl FnOnce(usize) -> Text) {
        if self.next_progress.is_some_and(|due| Instant::now() >= due) {
            let text = text(self.count).to_string();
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

    /// Writes the pages of the puzzles that were collected, if there are any, and then finishes.
    pub fn finish_pages(mut self, options: PrintOptions, file: Option<&Path>) -> Status {
        if !self.puzzles.is_empty() {
            self.write_document(&Printout::of_puzzles(&self.puzzles, options).bytes, file);
        }
        self.finish()
    }

    /// Writes the web page of the walkthroughs that were collected, if there are any, and then finishes.
    pub fn finish_web_page(mut self, file: Option<&Path>) -> Status {
        if !self.articles.is_empty() {
            self.write_document(&Printout::of_walkthroughs(&self.articles).bytes, file);
        }
        self.finish()
    }

    pub fn finish(mut self) -> Status {
        self.clear_progress();
        self.status
    }
}
