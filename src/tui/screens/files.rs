//! The file browser, for opening, saving and exporting.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use crate::grid::words;
use crate::store::write_atomically;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Tone};
use crate::tui::keymap::Key;
use crate::tui::opening::Opening;
use crate::tui::screen::{Errand, Nav, Offer, Route, Screen, Target};
use crate::tui::widgets::{Choice, Field};

pub(super) struct Files {
    errand: Errand,
    folder: PathBuf,
    /// Folders first, each with a separator at its end.
    names: Vec<String>,
    name: Field,
    /// The name is a suggestion, which typing replaces.
    is_suggested: bool,
    /// 0 is the name typed, and the list follows.
    choice: Choice,
}

impl Files {
    pub fn new(errand: Errand, cx: &Context) -> Self {
        let own = cx
            .session
            .as_ref()
            .and_then(|session| session.file.as_deref())
            .filter(|_| errand == Errand::Save);
        let folder = own
            .and_then(Path::parent)
            .unwrap_or(&cx.host.folder)
            .to_owned();
        let free_name = |extension: &str| {
            let name = |n: usize| {
                if n == 1 {
                    format!("sudoku.{extension}")
                } else {
                    format!("sudoku-{n}.{extension}")
                }
            };
            (1..1000).map(name).find(|name| !folder.join(name).exists())
        };
        let name = own
            .and_then(Path::file_name)
            .map(|name| name.to_string_lossy().into_owned())
            .or_else(|| free_name(extension(errand)?));
        let (name, is_suggested) = (
            Field::new(name.as_deref().unwrap_or_default()),
            name.is_some(),
        );
        Self {
            errand,
            names: list(&folder),
            folder,
            name,
            is_suggested,
            choice: Choice::default(),
        }
    }

    /// Typing narrows the list.
    fn listed(&self) -> Vec<&str> {
        let typed = if self.is_suggested {
            String::new()
        } else {
            self.name.text().to_lowercase()
        };
        let is_shown = |name: &&str| {
            name.to_lowercase().contains(&typed)
                && (!name.starts_with('.') || name.starts_with("..") || typed.starts_with('.'))
        };
        self.names
            .iter()
            .map(String::as_str)
            .filter(is_shown)
            .collect()
    }

    fn chosen(&self) -> Option<PathBuf> {
        let (listed, typed) = (self.listed(), self.name.text().trim());
        if let Some(name) = self.choice.index.checked_sub(1).and_then(|n| listed.get(n)) {
            return Some(self.folder.join(name));
        }
        let from_home = typed
            .strip_prefix('~')
            .filter(|rest| rest.is_empty() || rest.starts_with(MAIN_SEPARATOR))
            .zip(std::env::home_dir());
        let path = from_home.map_or_else(
            || self.folder.join(typed),
            |(rest, home)| home.join(rest.trim_start_matches(MAIN_SEPARATOR)),
        );
        match (extension(self.errand), &listed[..]) {
            _ if typed.is_empty() => None,
            _ if path.exists() => Some(path),
            (None, [only]) => Some(self.folder.join(only)),
            (Some(extension), _) if path.extension().is_none() => {
                Some(path.with_extension(extension))
            }
            _ => Some(path),
        }
    }

    fn confirm(&mut self, cx: &mut Context) -> Nav {
        let Some(path) = self.chosen() else {
            return Nav::Stay;
        };
        if path.is_dir() {
            self.folder = path.canonicalize().unwrap_or(path);
            cx.host.folder.clone_from(&self.folder);
            (self.names, self.choice) = (list(&self.folder), Choice::default());
            if !self.is_suggested {
                self.name = Field::default();
            }
            return Nav::Stay;
        }
        let is_own = self.errand == Errand::Save
            && cx
                .session
                .as_ref()
                .is_some_and(|session| session.owns(&path));
        let question = format!(
            "{} exists already. Replace it?",
            words::plain(&path.display().to_string())
        );
        match self.errand {
            Errand::Open => {
                Opening::file(&path).map_or_else(|error| Nav::Go(Route::Notice(error)), Nav::open)
            }
            errand if path.exists() && !is_own => Nav::Go(Route::Confirm(
                question,
                "replace",
                Box::new(Nav::Go(Route::Write(errand, path))),
            )),
            errand => Nav::Go(Route::Write(errand, path)),
        }
    }
}

fn extension(errand: Errand) -> Option<&'static str> {
    match errand {
        Errand::Open => None,
        Errand::Save => Some("ron"),
        Errand::Export(format) => Some(format.names().1),
    }
}

fn list(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let usable = entries
        .map(|entry| (entry.path(), entry.file_name()))
        .filter(|(path, _)| path.is_dir() || path.is_file());
    let mut names: Vec<_> = usable
        .map(|(path, name)| (path.is_file(), name.to_string_lossy().into_owned()))
        .collect();
    names.extend(folder.parent().map(|_| (false, "..".to_owned())));
    names.sort_by_cached_key(|(is_file, name)| (*is_file, name.to_lowercase()));
    names
        .into_iter()
        .map(|(is_file, name)| {
            if is_file {
                name
            } else {
                format!("{name}{MAIN_SEPARATOR}")
            }
        })
        .collect()
}

/// Writes the open game. The browser closes if that works, and stays for another try if not.
pub(super) fn write(errand: Errand, path: PathBuf, cx: &mut Context) -> Nav {
    let Some(session) = &mut cx.session else {
        return Nav::Back;
    };
    let (text, warning) = match errand {
        Errand::Export(format) => match format.write(&session.game.snapshot()) {
            Ok(written) => (written.text + "\n", written.warning),
            Err(refusal) => {
                return Nav::back_then(Nav::Go(Route::Notice(words::capitalize(&refusal))));
            }
        },
        _ => (session.game.to_ron(), None),
    };
    let name = words::plain(&path.file_name().unwrap_or_default().to_string_lossy());
    if let Err(error) = write_atomically(&path, &text) {
        return Nav::Go(Route::Notice(format!(
            "Could not write {name}: {}. Nothing was changed.",
            words::reason(&error)
        )));
    }
    if errand == Errand::Save {
        session.adopt(path);
    }
    cx.say(
        Tone::Good,
        format!(
            "Saved {name}{}.",
            warning
                .map(|warning| format!(", but {warning}"))
                .unwrap_or_default()
        ),
    );
    Nav::Back
}

impl Screen for Files {
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let area = canvas.body(70, 30);
        let mut head = canvas.page(area);
        head.heading(match self.errand {
            Errand::Open => "Open a puzzle or game".to_owned(),
            Errand::Save => "Save the game".to_owned(),
            Errand::Export(format) => format!("Export as {}", format.id()),
        });
        head.faint(words::plain(&self.folder.display().to_string()))
            .gap();
        self.name.draw("Name: ", &mut head);
        head.gap();
        let list = canvas.head(area, head);
        let mut page = canvas.page(list);
        for (name, n) in self.listed().into_iter().zip(1..) {
            page.item(
                n,
                n == self.choice.index,
                &words::plain(name),
                if name.starts_with("..") { "up" } else { "" },
            );
        }
        if page.lines.is_empty() && self.errand == Errand::Open {
            page.styled(
                format!(
                    "No name here matches. {} tries it as a path.",
                    cx.key(Action::Confirm)
                ),
                cx.theme.faint,
            );
        }
        canvas.show(list, page, &mut self.choice.scroll);
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        [(Action::Down, "browse")]
            .into_iter()
            .chain(Choice::offers(if self.errand == Errand::Open {
                "open"
            } else {
                "save"
            }))
            .collect()
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        if self.is_suggested && key.typed().is_some() {
            self.name = Field::default();
        }
        let is_used = self.name.key(key);
        if is_used {
            (self.is_suggested, self.choice) = (false, Choice::default());
        }
        is_used
    }

    fn paste(&mut self, text: &str) -> bool {
        if std::mem::take(&mut self.is_suggested) {
            self.name = Field::default();
        }
        self.name.paste(text.trim().trim_matches(['\'', '"']));
        self.choice = Choice::default();
        true
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, self.listed().len() + 1);
        match action {
            Action::Confirm => self.confirm(cx),
            Action::Back => Nav::Back,
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, target: Target, _: bool, _: &mut Context) -> Nav {
        self.choice.point(target, self.listed().len() + 1)
    }
}
