//! Writes frames to the terminal, text and picture, and no faster than it shows them.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use crossterm::event::EnableFocusChange;
use crossterm::execute;

use super::app::App;
use super::graphics::{Display, Protocol};
use super::reply::{ASK_CHARACTER_SIZE, ASK_READY};
use super::terminal::{self, MouseMode};

/// The terminal shows all that lies between these at once.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";
/// With this many pictures on their way, the next one waits. One more than one hides the delay of a remote terminal.
const MOST_UNANSWERED: usize = 2;
/// How long a reply may take from a terminal that has answered before, and from one that may never answer.
const PATIENCE: Duration = Duration::from_secs(2);
const FIRST_PATIENCE: Duration = Duration::from_millis(300);

pub(super) struct WindowWriter {
    /// Never dropped: its `Drop` prints an error if the terminal has gone, and that printing would panic.
    screen: ManuallyDrop<terminal::Terminal>,
    display: Display,
    mouse: MouseMode,
    reports_focus: bool,
    /// The terminal may have lost some of its picture.
    must_repaint: bool,
    /// How many times the terminal has been asked if it is ready without saying so yet, and when that was last asked.
    unanswered: usize,
    asked_at: Instant,
    has_answered: bool,
}

impl WindowWriter {
    /// Takes the terminal over.
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            screen: ManuallyDrop::new(terminal::enter()?),
            display: Display::default(),
            mouse: MouseMode::Off,
            reports_focus: false,
            must_repaint: false,
            unanswered: terminal::ignores_unknown_requests().into(),
            asked_at: Instant::now(),
            has_answered: false,
        })
    }

    /// Takes the terminal again, after a stop or to mend the screen.
    pub fn retake(&mut self) -> io::Result<()> {
        terminal::send(self.display.erase())?;
        let unanswered = self.unanswered;
        *self = Self::new()?;
        self.unanswered += unanswered;
        Ok(())
    }

    /// Has the next frame send the whole picture.
    pub fn repaint(&mut self) {
        self.must_repaint = true;
    }

    /// The font may have changed too, so the size of a character is asked for again.
    pub fn resized(&mut self) -> io::Result<()> {
        self.repaint();
        if self.has_answered {
            terminal::send(ASK_CHARACTER_SIZE)?;
            self.ask_ready()?;
        }
        Ok(())
    }

    fn ask_ready(&mut self) -> io::Result<()> {
        self.unanswered += 1;
        self.asked_at = Instant::now();
        terminal::send(ASK_READY)
    }

    pub fn note_ready(&mut self) {
        self.unanswered = self.unanswered.saturating_sub(1);
        self.has_answered = true;
    }

    /// How much longer to wait for the replies that are due. `None` if there are none, or they are not coming.
    pub fn until_answered(&mut self) -> Option<Duration> {
        let patience = if self.has_answered {
            PATIENCE
        } else {
            FIRST_PATIENCE
        };
        let left = patience.checked_sub(self.asked_at.elapsed());
        if left.is_none() {
            self.unanswered = 0;
        }
        left.filter(|_| self.unanswered > 0)
    }

    /// Is the terminal still busy with earlier frames?
    pub fn is_behind(&mut self) -> bool {
        self.until_answered().is_some() && self.has_answered && self.unanswered >= MOST_UNANSWERED
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        self.set_reports(app);
        self.screen.autoresize()?;
        let mut frame = self.screen.get_frame();
        let window = frame.area();
        let cursor = app.draw(frame.buffer_mut());

        let picture = app.picture.as_ref();
        let must_erase =
            std::mem::take(&mut self.must_repaint) || self.display.is_displaced_by(picture);
        let erasing = if must_erase { self.display.erase() } else { "" };
        let patches = picture.map(|picture| {
            terminal::PROTOCOL.get_or_init(|| picture.graphics.protocol);
            self.display.update(picture)
        });
        let patches = patches.unwrap_or_default();

        let changes_picture = !erasing.is_empty() || !patches.is_empty();
        if changes_picture {
            write!(self.screen.backend_mut(), "{BEGIN_FRAME}{erasing}")?;
        }
        if !erasing.is_empty() {
            // This makes it write all the text again.
            self.screen.resize(window)?;
        }
        self.screen.apply_buffer()?;
        if changes_picture {
            terminal::send(&(patches + END_FRAME))?;
        }

        // Screen readers follow the cursor, and some only while it is visible. For other players it stays hidden.
        self.screen.set_cursor_position(cursor)?;
        if app.cx.preferences.settings.screen_reader {
            self.screen.show_cursor()?;
        }
        if changes_picture && self.has_answered {
            self.ask_ready()?;
        }
        Ok(())
    }

    /// Tells the terminal what to report of the mouse, and of the focus.
    fn set_reports(&mut self, app: &App) {
        let preferences = &app.cx.preferences;
        let wanted = match preferences.graphics {
            _ if !preferences.settings.mouse => MouseMode::Off,
            Some(graphics) if graphics.has_pixel_mouse => MouseMode::Pixels,
            _ => MouseMode::Characters,
        };
        if std::mem::replace(&mut self.mouse, wanted) != wanted {
            terminal::set_mouse(wanted);
        }
        // xterm remembers only its last 16 pictures, so a window that was hidden comes back with holes in its board.
        let is_sixel = preferences
            .graphics
            .is_some_and(|it| it.protocol == Protocol::Sixel);
        if is_sixel && !std::mem::replace(&mut self.reports_focus, true) {
            let _ = execute!(io::stdout(), EnableFocusChange);
        }
    }
}
