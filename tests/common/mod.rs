//! Runs the real program: as a command, or in a pseudo-terminal whose screen it reads.
#![allow(dead_code, reason = "each test program uses a part of this")]

pub mod graphics;

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::Value;

use graphics::Graphics;

/// `.ci/cross` names a script that runs another system's build.
pub const PROGRAM: &str = match option_env!("NINEFOLD_TEST_PROGRAM") {
    Some(program) => program,
    None => env!("CARGO_BIN_EXE_ninefold"),
};
/// Only a test that is going to fail waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";

pub fn puzzle(name: &str) -> String {
    format!("{}/tests/puzzles/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(arguments: &[&str], input: &str) -> Run {
    let mut child = Command::new(PROGRAM)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn objects(arguments: &[&str], input: &str) -> Vec<Value> {
    run(&[arguments, &["--json"]].concat(), input)
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    /// Without this, the terminal answers nothing.
    pub graphics: Option<Graphics>,
    writer: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        pixel_width: 0,
        pixel_height: 0,
    }
}

pub fn parser(size: PtySize) -> vt100::Parser {
    vt100::Parser::new(
        size.rows.try_into().unwrap(),
        size.cols.try_into().unwrap(),
        0,
    )
}

pub fn command(home: &Path, words: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    for name in [
        "XDG_CONFIG_HOME",
        "XDG_DATA_HOME",
        "NO_COLOR",
        "COLORFGBG",
        "TMUX",
        "STY",
        "ZELLIJ",
        "TERM_PROGRAM",
        "KONSOLE_VERSION",
    ] {
        command.env_remove(name);
    }
    command.env("HOME", home);
    command.env("LANGUAGE", "en");
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command.cwd(home);
    command
}

impl Terminal {
    /// The program at 80×24.
    pub fn ninefold(home: &Path, arguments: &[&str]) -> Self {
        Self::start(
            command(home, &[&[PROGRAM], arguments].concat()),
            size(80, 24),
        )
    }

    pub fn start(command: CommandBuilder, size: PtySize) -> Self {
        let pty = native_pty_system().openpty(size).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while reader
                .read(&mut chunk)
                .is_ok_and(|length| length > 0 && sender.send(chunk[..length].to_vec()).is_ok())
            {
            }
        });
        Self {
            child,
            writer: pty.master.take_writer().unwrap(),
            master: pty.master,
            parser: parser(size),
            graphics: None,
            output,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in the next piece of output, if one comes within `wait`.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(wait) else {
            return false;
        };
        match &mut self.graphics {
            Some(graphics) => {
                let replies = graphics.process(&bytes, &mut self.parser);
                let _ = self.writer.write_all(replies.as_bytes());
            }
            None => self.parser.process(&bytes),
        }
        true
    }

    /// Makes it a terminal that answers, and shows pictures.
    pub fn with_graphics(mut self, graphics: Graphics) -> Self {
        self.graphics = Some(graphics);
        self
    }

    pub fn graphics(&mut self) -> &mut Graphics {
        self.graphics.as_mut().unwrap()
    }

    /// Sends keys that change the picture, and waits for the end of that frame.
    #[track_caller]
    pub fn frame_after(&mut self, keys: &str) -> &mut Self {
        let before = self.graphics().frames;
        self.send(keys);
        while self.graphics().frames == before {
            assert!(self.read(PATIENCE), "no picture came");
        }
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, test: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !test(self.parser.screen()) {
            assert!(
                self.read(deadline.saturating_duration_since(Instant::now())),
                "never saw {what} on\n{}",
                self.parser.screen().contents()
            );
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn loses(&mut self, text: &str) -> &mut Self {
        self.until(&format!("the end of {text}"), |screen| {
            !screen.contents().contains(text)
        })
    }

    /// Waits until the terminal is as the program found it.
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        self.until("the terminal restored", |screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || has_mouse)
        })
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let script = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &script])
                .status()
                .unwrap()
                .success()
        );
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

#[track_caller]
pub fn eventually(mut test: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !test() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}
