//! Words for the player. A [`Text`] says which messages to show, and with what arguments. It becomes words, in some
//! [`Language`], only when it is shown. The messages are the Fluent files in `assets/locales`.
//!
//! ```text
//! tr!("pointing-needs", base = Role::Base.cue(house), digit)
//!
//! en   pointing-needs = { $base } still needs { A($digit) }.            Box 1 (red) still needs an 8.
//! pt   pointing-needs = { $base } ainda precisa de um { $digit }.       O bloco 1 (em vermelho) ainda precisa de um 8.
//! ```

#[macro_use]
mod macros;

mod functions;
mod language;
mod locale;
mod noun;
mod plain;
mod render;
mod role;
#[cfg(test)]
pub(crate) mod tests;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

pub(crate) use language::Language;
pub(crate) use noun::Noun;
pub(crate) use plain::{join, plain, quoted, searchable};
pub(crate) use render::Piece;
pub(crate) use role::Role;

/// A phrase, or any number of sentences, in no language yet. A string converts to one that is the same in every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Text(Node);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node {
    /// Notation, or a user's own words.
    Literal(Cow<'static, str>),
    Number(i64),
    /// Selects a variant of a message.
    Key(&'static str),
    Message(Arc<Message>),
    List(Joint, Arc<[Text]>),
    Styled(Style, Arc<Text>),
}

#[derive(Debug, PartialEq, Eq)]
struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Text)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Joint {
    And,
    Or,
    Fixed(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Tinted(Role),
    Cued(Role),
    WithoutCues,
    WithoutArticle,
    Capitalized(Capitals),
}

/// What starts with a capital letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Capitals {
    FirstWord,
    Sentences,
    LongWords,
}

/// What can be the argument of a message.
pub(crate) trait ToText {
    fn to_text(&self) -> Text;
}

/// "a, b and c"
pub(crate) fn and(items: impl IntoIterator<Item = impl ToText>) -> Text {
    Text::list(items, Joint::And)
}

/// "a, b or c"
pub(crate) fn or(items: impl IntoIterator<Item = impl ToText>) -> Text {
    Text::list(items, Joint::Or)
}

/// "a is 1, and b is 2": a list of whole clauses.
pub(crate) fn clauses(items: impl IntoIterator<Item = Text>) -> Text {
    let joined = items
        .into_iter()
        .reduce(|first, second| tr!("list-clauses", first, second));
    joined.unwrap_or_default()
}

/// The items of a list of ascending numbers, in which four or more in a row become one `range`: "4 to 9".
pub(crate) fn runs(
    numbers: impl IntoIterator<Item = i32>,
    range: fn(i32, i32) -> Text,
) -> Vec<Text> {
    let numbers: Vec<_> = numbers.into_iter().collect();
    let spell = |run: &[i32]| match run {
        [first, _, _, .., last] => vec![range(*first, *last)],
        _ => run.iter().map(ToText::to_text).collect(),
    };
    let runs = numbers.chunk_by(|low, high| low + 1 == *high);
    runs.flat_map(spell).collect()
}

impl Text {
    pub const EMPTY: Self = Self::literal("");

    pub const fn literal(words: &'static str) -> Self {
        Self(Node::Literal(Cow::Borrowed(words)))
    }

    /// An argument that selects the variant `[key]` of a message.
    pub const fn key(key: &'static str) -> Self {
        Self(Node::Key(key))
    }

    /// See [`tr!`].
    pub fn message(id: &'static str, arguments: &[(&'static str, &dyn ToText)]) -> Self {
        Self::with_id(id.into(), arguments)
    }

    /// The message `table-key`, for things that are listed by an id of their own, such as techniques and actions.
    pub fn named(table: &str, key: &str, arguments: &[(&'static str, &dyn ToText)]) -> Self {
        Self::with_id(format!("{table}-{key}").into(), arguments)
    }

    /// The same, if English has such a message.
    pub fn named_if_any(table: &str, key: &str) -> Option<Self> {
        let id = format!("{table}-{key}");
        Language::ENGLISH.locale().message(&id)?;
        Some(Self::with_id(id.into(), &[]))
    }

    fn with_id(id: Cow<'static, str>, arguments: &[(&'static str, &dyn ToText)]) -> Self {
        let arguments = arguments.iter().map(|(name, it)| (*name, it.to_text()));
        let arguments = arguments.collect();
        Self(Node::Message(Arc::new(Message { id, arguments })))
    }

    /// Those of `items` that are not empty, with `joint` between them.
    pub fn join(items: impl IntoIterator<Item = impl ToText>, joint: &'static str) -> Self {
        Self::list(items, Joint::Fixed(joint))
    }

    fn list(items: impl IntoIterator<Item = impl ToText>, joint: Joint) -> Self {
        Self::of_items(items.into_iter().map(|it| it.to_text()).collect(), joint)
    }

    fn of_items(mut items: Vec<Self>, joint: Joint) -> Self {
        items.retain(|item| !item.is_empty());
        Self(Node::List(joint, items.into()))
    }

    /// This, and `next` after a space.
    pub fn then(self, next: impl ToText) -> Self {
        Self::of_items(vec![self, next.to_text()], Joint::Fixed(" "))
    }

    /// This, and `next` as a new paragraph.
    pub fn line(self, next: impl ToText) -> Self {
        Self::of_items(vec![self, next.to_text()], Joint::Fixed("\n"))
    }

    /// With a capital first letter, unless it starts with a cell's name such as `r1c1`.
    pub fn capitalized(self) -> Self {
        self.styled(Style::Capitalized(Capitals::FirstWord))
    }

    /// A clause as a sentence of its own, with a capital and a full stop.
    pub fn into_sentence(self) -> Self {
        tr!("sentence", clause = self).capitalized()
    }

    /// With each sentence capitalized, for sentences that may begin with an argument.
    pub fn sentences(self) -> Self {
        self.styled(Style::Capitalized(Capitals::Sentences))
    }

    /// With every word capitalized but the shortest, for a heading.
    pub fn in_title_case(self) -> Self {
        self.styled(Style::Capitalized(Capitals::LongWords))
    }

    /// Without color names such as "(blue)", for use where the picture is not shown.
    pub fn without_cues(self) -> Self {
        self.styled(Style::WithoutCues)
    }

    /// For a label: "thermo at r2c3".
    pub fn without_article(self) -> Self {
        self.styled(Style::WithoutArticle)
    }

    fn styled(self, style: Style) -> Self {
        if self.is_empty() {
            return self;
        }
        Self(Node::Styled(style, Arc::new(self)))
    }

    pub fn is_empty(&self) -> bool {
        match &self.0 {
            Node::Literal(words) => words.is_empty(),
            Node::List(_, items) => items.is_empty(),
            _ => false,
        }
    }

    /// Its words in the current language, each run of them with its role.
    pub fn pieces(&self) -> Vec<Piece> {
        render::pieces(self, Language::current())
    }

    /// For what must not depend on the language: stored files, JSON for scripts, and decisions that go by length.
    pub fn in_english(&self) -> String {
        render::string(self, Language::ENGLISH)
    }
}

/// For lengths that decide what is said, which must be the same in every language.
pub(crate) fn word_count(text: &Text) -> usize {
    text.in_english().split_whitespace().count()
}

/// In the current language, with the default theme's names for colors.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&render::string(self, Language::current()))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self(Node::Literal(words.into()))
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_text()
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        render::string(&text, Language::current())
    }
}

impl From<Text> for Cow<'_, str> {
    fn from(text: Text) -> Self {
        Self::Owned(text.into())
    }
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

/// `None` is empty.
impl<T: ToText> ToText for Option<T> {
    fn to_text(&self) -> Text {
        self.as_ref().map_or(Text::EMPTY, T::to_text)
    }
}

/// Selects the variant `[yes]` or `[no]`.
impl ToText for bool {
    fn to_text(&self) -> Text {
        Text::key(if *self { "yes" } else { "no" })
    }
}

text_as_displayed!(str, String, char, f32, Cow<'_, str>, std::path::Display<'_>);

macro_rules! text_as_number {
    ($($kind:ty),+) => {$(
        impl ToText for $kind {
            fn to_text(&self) -> Text {
                i64::try_from(*self).map_or_else(|_| self.to_string().into(), |it| Text(Node::Number(it)))
            }
        }
    )+};
}

text_as_number!(u8, u16, u32, u64, usize, i32, i64);

/// "no such file or directory". A rare error keeps the operating system's words, without its number.
impl ToText for std::io::Error {
    fn to_text(&self) -> Text {
        use std::io::ErrorKind;
        match self.kind() {
            ErrorKind::NotFound => tr!("io-not-found"),
            ErrorKind::PermissionDenied => tr!("io-permission-denied"),
            ErrorKind::IsADirectory => tr!("io-is-a-directory"),
            ErrorKind::NotADirectory => tr!("io-not-a-directory"),
            ErrorKind::StorageFull => tr!("io-storage-full"),
            ErrorKind::ReadOnlyFilesystem => tr!("io-read-only"),
            _ => {
                let words = self.to_string().to_lowercase();
                words.split(" (os error").next().to_text()
            }
        }
    }
}
