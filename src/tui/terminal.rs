//! Sets up and restores the real terminal, and sends it requests.

use std::io::{self, Stdout, Write};
use std::process::{Command, Stdio};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    self, DisableBracketedPaste, EnableBracketedPaste, KeyboardEnhancementFlags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;

use super::basic_colors::BasicColors;

pub(super) type Terminal = ratatui::Terminal<CrosstermBackend<BasicColors<Stdout>>>;

pub(super) fn enter() -> io::Result<Terminal> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All)
    )?;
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
    release_mouse();
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    if ignores_unknown_requests() {
        let _ = execute!(io::stdout(), PopKeyboardEnhancementFlags);
    }
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

pub(super) fn capture_mouse() {
    let _ = if cfg!(unix) {
        // Presses, drags and the wheel only: crossterm's own mode reports every movement too.
        send("\x1b[?1000h\x1b[?1002h\x1b[?1006h")
    } else {
        execute!(io::stdout(), event::EnableMouseCapture)
    };
}

pub(super) fn release_mouse() {
    let _ = execute!(io::stdout(), event::DisableMouseCapture);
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

/// Asks for the background color. Nothing waits for the answer, which comes in among the keys if at all.
pub(super) fn ask_background() {
    if ignores_unknown_requests() {
        let _ = send("\x1b]11;?\x1b\\");
    }
}

/// Will the terminal ignore an escape sequence that it does not know, rather than print it?
fn ignores_unknown_requests() -> bool {
    cfg!(unix) && std::env::var("TERM").is_ok_and(|term| term != "linux")
}

fn send(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()
}
