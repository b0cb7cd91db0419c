//! Sets up and restores the real terminal, and sends it requests.

use std::io::{self, Stdout, Write};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    self, DisableBracketedPaste, EnableBracketedPaste, KeyboardEnhancementFlags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use super::basic_colors::BasicColors;
use super::graphics::Protocol;
use super::host::is_in_multiplexer;
use super::reply::{ASK_CHARACTER_SIZE, ASK_KITTY, ASK_READY, ASK_THE_REST};

pub(super) type Terminal = ratatui::Terminal<CrosstermBackend<BasicColors<Stdout>>>;

/// How pictures have been sent, if any have. It is global so that they are erased after a panic too.
pub(super) static PROTOCOL: OnceLock<Protocol> = OnceLock::new();

/// Takes the terminal over, and asks what it can do.
pub(super) fn enter() -> io::Result<Terminal> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // The questions come before the screen is cleared, since a few terminals print those that they do not know.
    if ignores_unknown_requests() {
        // tmux would take the question about kitty's protocol for a new title.
        let kitty = if is_in_multiplexer() { "" } else { ASK_KITTY };
        send(&[kitty, ASK_CHARACTER_SIZE, ASK_THE_REST, ASK_READY].concat())?;
    }
    execute!(io::stdout(), terminal::Clear(terminal::ClearType::All))?;
    // The old Windows console has no bracketed paste.
    let _ = execute!(io::stdout(), EnableBracketedPaste);

    // A terminal with the kitty protocol then tells Esc, Alt and Ctrl apart exactly. A redraw enters again, so it pops first.
    let exact = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES;
    if ignores_unknown_requests() {
        let _ = execute!(
            io::stdout(),
            PopKeyboardEnhancementFlags,
            PushKeyboardEnhancementFlags(exact)
        );
    }
    // The theme has already taken `NO_COLOR` into account.
    crossterm::style::force_color_output(true);
    Terminal::new(CrosstermBackend::new(BasicColors::new(io::stdout())))
}

/// Restores the terminal. Errors are ignored, since it may be gone.
pub(super) fn leave() {
    // Leaving twice would move the shell's cursor, and write over a panic's report.
    if !terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    set_mouse(MouseMode::Off);
    let _ = execute!(
        io::stdout(),
        DisableBracketedPaste,
        event::DisableFocusChange
    );
    if ignores_unknown_requests() {
        let _ = execute!(io::stdout(), PopKeyboardEnhancementFlags);
    }
    // Some terminals keep their pictures when the screen is switched.
    if let Some(protocol) = PROTOCOL.get() {
        let _ = send(protocol.erase_all());
    }
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MouseMode {
    Off,
    Characters,
    Pixels,
}

pub(super) fn set_mouse(mode: MouseMode) {
    // Presses, drags and the wheel only: crossterm's own mode reports every movement too.
    const CHARACTERS: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1016l\x1b[?1006h";
    let _ = match mode {
        MouseMode::Off if cfg!(unix) => send("\x1b[?1016l\x1b[?1006l\x1b[?1002l\x1b[?1000l"),
        MouseMode::Off => execute!(io::stdout(), event::DisableMouseCapture),
        MouseMode::Characters if cfg!(unix) => send(CHARACTERS),
        MouseMode::Characters => execute!(io::stdout(), event::EnableMouseCapture),
        MouseMode::Pixels => send(&format!("{CHARACTERS}\x1b[?1016h")),
    };
}

/// The size of a character, if the system knows the window's pixels.
pub(super) fn character_size() -> Option<Size> {
    let window = terminal::window_size().ok()?;
    Some(Size::new(
        window.width.checked_div(window.columns)?,
        window.height.checked_div(window.rows)?,
    ))
}

/// Asks the terminal to copy text to the clipboard. No terminal reports whether it did.
pub(super) fn copy(text: String) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text));
    // tmux ignores that request by default. Before version 3.2 it has no `-w` to pass the text on with.
    if std::env::var_os("TMUX").is_some() {
        std::thread::spawn(move || {
            load_tmux_buffer(&["-w", "-"], &text).or_else(|_| load_tmux_buffer(&["-"], &text))
        });
    }
}

fn load_tmux_buffer(arguments: &[&str], text: &str) -> io::Result<()> {
    let mut tmux = Command::new("tmux");
    tmux.arg("load-buffer").args(arguments);
    let mut tmux = tmux
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = tmux
        .stdin
        .take()
        .map_or(Ok(()), |mut input| input.write_all(text.as_bytes()));
    if tmux.wait()?.success() {
        written
    } else {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// Will the terminal ignore an escape sequence that it does not know, rather than print it?
pub(super) fn ignores_unknown_requests() -> bool {
    cfg!(unix) && std::env::var("TERM").is_ok_and(|term| term != "linux")
}

pub(super) fn send(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()
}
