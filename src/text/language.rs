//! The languages that are built in, and the one that each thread shows its text in.

use std::cell::Cell;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::Text;
use super::locale::Locale;

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// One for each folder, English first.
static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let mut locales: Vec<_> = FOLDERS.dirs().map(Locale::new).collect();
    locales.sort_by_key(|locale| (locale.code != "en", locale.code));
    #[cfg(test)]
    locales.push(locales[0].stretched());
    locales
});

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FOLDERS.dirs().count()).map(Self)
    }

    /// English with longer words, as a translation has.
    #[cfg(test)]
    pub fn stretched() -> Self {
        Self(LOCALES.len() - 1)
    }

    /// The language of a code such as `pt`, `pt-BR` or `pt_BR.UTF-8`.
    pub fn from_code(code: &str) -> Option<Self> {
        let primary = code.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(primary))
    }

    /// The user's language, or English if Ninefold does not speak it.
    pub fn of_system() -> Self {
        let spoken = sys_locale::get_locale().and_then(|code| Self::from_code(&code));
        spoken.unwrap_or(Self::ENGLISH)
    }

    /// This thread's language. A new thread starts in English.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Runs `work` with this as the current language.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        CURRENT.set(before);
        result
    }

    /// The name of its folder: `en`, `pt`.
    pub fn code(self) -> &'static str {
        self.locale().code
    }

    /// What its speakers call it.
    pub fn name(self) -> Text {
        self.during(|| tr!("language-name").to_string().into())
    }

    /// The words of a message that has no arguments or markup.
    pub fn fixed_words(self, id: &str) -> Option<&'static str> {
        self.locale().fixed_words(id)
    }

    pub(super) fn locale(self) -> &'static Locale {
        &LOCALES[self.0]
    }
}
