//! The file browser, for opening, saving and exporting.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use crate::store::{dropped_file, from_home};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Games, Session, View};
use crate::tui::key::Key;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, FilePurpose, Nav};
use crate::tui::offer::Offer;

use crate::text::{self, Text};
use crate::tui::screen::Screen;
use crate::tui::widgets::{Choice, Field};

const WIDTH: u16 = 70;
const HEIGHT: u16 = 30;
/// How far to count in search of a name that no file has.
const MOST_NAMES_TRIED: usize = 1000;

pub(crate) struct Files {
    purpose: FilePurpose,
    folder: PathBuf,
    /// Folders first, each with a separator at its end.
    names: Vec<String>,
    name: Field,
    /// The name is a suggestion, which typing replaces.
    is_suggested: bool,
    /// Index 0 is the typed name, and the listed files follow from 1.
    choice: Choice,
}

impl Files {
    pub fn new(purpose: FilePurpose, games: &Games) -> Self {
        // Saving goes back to the file that the game came from.
        let own = match (&purpose, &games.session) {
            (FilePurpose::Save, Some(session)) => session.file.as_deref(),
            _ => None,
        };
        let folder = own.and_then(Path::parent).unwrap_or(&games.folder);
        let name = match own.and_then(Path::file_name) {
            Some(name) => Some(name.to_string_lossy().into_owned()),
            None => extension(&purpose).and_then(|extension| free_name(folder, extension)),
        };

        Self {
            purpose,
            folder: folder.to_owned(),
            names: list(folder),
            name: Field::new(name.as_deref().unwrap_or_default()),
            is_suggested: name.is_some(),
            choice: Choice::default(),
        }
    }

    /// Typing narrows the list.
    fn listed(&self) -> Vec<&str> {
        let typed = if self.is_suggested {
            String::new()
        } else {
            text::searchable(self.name.text())
        };
        let is_shown = |name: &&str| {
            let is_hidden = name.starts_with('.') && !name.starts_with("..");
            text::searchable(name).contains(&typed) && (!is_hidden || typed.starts_with('.'))
        };
        self.names
            .iter()
            .map(String::as_str)
            .filter(is_shown)
            .collect()
    }

    fn chosen(&self) -> Option<PathBuf> {
        let listed = self.listed();
        if let Some(name) = self.choice.index.checked_sub(1).and_then(|n| listed.get(n)) {
            return Some(self.folder.join(name));
        }

        let typed = self.name.text().trim();
        let path = from_home(typed).unwrap_or_else(|| self.folder.join(typed));
        match (extension(&self.purpose), &listed[..]) {
            _ if typed.is_empty() => None,
            _ if path.exists() => Some(path),
            (None, [only]) => Some(self.folder.join(only)),
            (Some(extension), _) if path.extension().is_none() => {
                Some(path.with_extension(extension))
            }
            _ => Some(path),
        }
    }

    fn confirm(&mut self, games: &mut Games) -> Nav {
        let Some(path) = self.chosen() else {
            return Nav::Stay;
        };

        if path.is_dir() {
            self.enter(path);
            games.folder.clone_from(&self.folder);
            Nav::Stay
        } else if self.purpose == FilePurpose::Open {
            Nav::Go(Destination::Loading(path))
        } else {
            self.write_to(path, games.session.as_ref())
        }
    }

    fn enter(&mut self, folder: PathBuf) {
        // `std::fs::canonicalize` would give a path that starts with `\\?\` on Windows.
        self.folder = dunce::canonicalize(&folder).unwrap_or(folder);
        self.names = list(&self.folder);
        self.choice = Choice::default();
        if !self.is_suggested {
            self.name = Field::default();
        }
    }

    /// Writes the file, after asking if that would replace any file but the game's own.
    fn write_to(&self, path: PathBuf, session: Option<&Session>) -> Nav {
        let is_own =
            self.purpose == FilePurpose::Save && session.is_some_and(|session| session.owns(&path));
        if is_own || !path.exists() {
            return Nav::Write(self.purpose.clone(), path);
        }

        let name = text::plain(&path.display().to_string());
        let question = tr!("files-replace", name);
        let write = Nav::Write(self.purpose.clone(), path);
        Nav::confirm(question, tr!("key-replace"), write)
    }
}

fn extension(purpose: &FilePurpose) -> Option<&'static str> {
    match purpose {
        FilePurpose::Open => None,
        FilePurpose::Save => Some("ron"),
        FilePurpose::Export(format) => Some(format.names().1),
        FilePurpose::Print(document) => Some(document.extension),
    }
}

fn free_name(folder: &Path, extension: &str) -> Option<String> {
    let name = |n| match n {
        1 => format!("sudoku.{extension}"),
        _ => format!("sudoku-{n}.{extension}"),
    };
    (1..MOST_NAMES_TRIED)
        .map(name)
        .find(|name| !folder.join(name).exists())
}

fn list(folder: &Path) -> Vec<String> {
    let mut folders = Vec::new();
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            folders.push(name);
        } else if entry.path().is_file() {
            files.push(name);
        }
    }
    if folder.parent().is_some() {
        folders.push("..".to_owned());
    }

    folders.sort_by_cached_key(|name| name.to_lowercase());
    files.sort_by_cached_key(|name| name.to_lowercase());
    for name in &mut folders {
        name.push(MAIN_SEPARATOR);
    }
    [folders, files].concat()
}

impl Screen for Files {
    fn draw(&mut self, view: View, canvas: &mut Canvas) {
        let area = canvas.body(WIDTH, HEIGHT);
        let mut head = canvas.page(area);
        let title = match &self.purpose {
            FilePurpose::Open => tr!("files-open"),
            FilePurpose::Save => tr!("files-save"),
            FilePurpose::Export(format) => tr!("files-export", format = format.id()),
            FilePurpose::Print(document) => tr!("files-export", format = document.extension),
        };
        head.screen_title(&title, "")
            .faint(text::plain(&self.folder.display().to_string()))
            .gap();
        self.name.draw(tr!("files-name"), &mut head);
        head.gap();
        let list = canvas.head(area, head);

        let mut page = canvas.page(list);
        for (name, n) in self.listed().into_iter().zip(1..) {
            let note = if name.starts_with("..") {
                tr!("files-up")
            } else {
                Text::EMPTY
            };
            page.item(n, n == self.choice.index, text::plain(name), note);
        }
        if page.lines.is_empty() && self.purpose == FilePurpose::Open {
            let key = view.keymap.label(Action::Confirm);
            page.faint(tr!("files-no-match", key));
        }
        canvas.show_scrolled(list, page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        let confirm = match self.purpose {
            FilePurpose::Open => tr!("key-open"),
            FilePurpose::Save | FilePurpose::Export(_) | FilePurpose::Print(_) => tr!("key-save"),
        };
        let mut offers = vec![(Action::Down, tr!("key-browse"))];
        offers.extend(Choice::offers(confirm));
        offers
    }

    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        if self.is_suggested && key.typed().is_some() {
            self.name = Field::default();
        }
        let is_used = self.name.key(key);
        if is_used {
            self.is_suggested = false;
            self.choice = Choice::default();
        }
        is_used
    }

    fn paste(&mut self, text: &str) -> bool {
        if self.is_suggested {
            self.is_suggested = false;
            self.name = Field::default();
        }
        match dropped_file(text) {
            Some(path) => self.name = Field::new(&path.to_string_lossy()),
            None => self.name.paste(text.trim().trim_matches(['\'', '"'])),
        }
        self.choice = Choice::default();
        true
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, self.listed().len() + 1);
        match action {
            Action::Confirm => self.confirm(&mut cx.games),
            Action::Back => Nav::Back,
            _ => Nav::Stay,
        }
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, self.listed().len() + 1)
    }

    fn is_saving_step(&self) -> bool {
        self.purpose != FilePurpose::Open
    }
}
