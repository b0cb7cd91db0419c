//! One language's folder of Fluent files.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentMessage, FluentResource};
use include_dir::{Dir, File};
use rustc_hash::FxHashMap;

use super::{Language, functions};

pub(super) type Bundle = FluentBundle<FluentResource>;

pub(super) struct Locale {
    pub code: &'static str,
    folder: &'static Dir<'static>,
    /// Changes every message's own words.
    transform: Option<fn(&str) -> Cow<'_, str>>,
    grammar: OnceLock<Grammar>,
    /// The file of each message.
    index: OnceLock<FxHashMap<&'static str, Arc<MessageFile>>>,
}

/// It is parsed when one of its messages is first shown, so that the program starts without reading the rest.
struct MessageFile {
    source: &'static str,
    bundle: OnceLock<Bundle>,
}

/// A language's `grammar.ftl`.
pub(super) struct Grammar {
    pub bundle: Bundle,
    /// The messages with ids in capitals, which other messages call as functions.
    pub functions: Vec<&'static str>,
    /// Two words, and the one that they become when they meet.
    pub contractions: Vec<[String; 3]>,
}

impl Locale {
    pub fn new(folder: &'static Dir<'static>) -> Self {
        Self {
            code: folder.path().to_str().unwrap_or_default(),
            folder,
            transform: None,
            grammar: OnceLock::new(),
            index: OnceLock::new(),
        }
    }

    #[cfg(test)]
    pub fn stretched(&self) -> Self {
        Self {
            transform: Some(super::tests::stretch),
            ..Self::new(self.folder)
        }
    }

    pub fn message(&'static self, id: &str) -> Option<(&'static Bundle, FluentMessage<'static>)> {
        let file = self.index.get_or_init(|| self.read_index()).get(id)?;
        let read = || self.read(file.source, &self.grammar().functions);
        let bundle = file.bundle.get_or_init(read);
        Some((bundle, bundle.get_message(id)?))
    }

    /// English stands in for a message that the language lacks.
    pub fn message_or_english(
        &'static self,
        id: &str,
    ) -> Option<(&'static Bundle, FluentMessage<'static>)> {
        self.message(id)
            .or_else(|| Language::ENGLISH.locale().message(id))
    }

    pub fn fixed_words(&'static self, id: &str) -> Option<&'static str> {
        let (bundle, message) = self.message_or_english(id)?;
        match bundle.format_pattern(message.value()?, None, &mut Vec::new()) {
            Cow::Borrowed(words) => Some(words),
            Cow::Owned(_) => None,
        }
    }

    pub fn grammar(&'static self) -> &'static Grammar {
        self.grammar.get_or_init(|| {
            let file = self.folder.get_file(format!("{}/grammar.ftl", self.code));
            let source = file.and_then(File::contents_utf8).unwrap_or_default();
            let is_function = |id: &&str| id.starts_with(|c: char| c.is_ascii_uppercase());
            let functions: Vec<_> = ids(source).filter(is_function).collect();
            let bundle = self.read(source, &functions);
            Grammar {
                contractions: contractions(&bundle),
                bundle,
                functions,
            }
        })
    }

    fn read_index(&self) -> FxHashMap<&'static str, Arc<MessageFile>> {
        let mut index = FxHashMap::default();
        let files = self.folder.dirs().chain([self.folder]).flat_map(Dir::files);
        for source in files.filter_map(File::contents_utf8) {
            let bundle = OnceLock::new();
            let file = Arc::new(MessageFile { source, bundle });
            index.extend(ids(source).map(|id| (id, Arc::clone(&file))));
        }
        index
    }

    /// A faulty message is left out, so that English stands in for it. The tests allow none.
    fn read(&'static self, source: &str, grammar_functions: &[&'static str]) -> Bundle {
        let mut bundle = Bundle::new_concurrent(Vec::from_iter(self.code.parse().ok()));
        bundle.set_use_isolating(false);
        bundle.set_transform(self.transform);
        functions::add_all(&mut bundle, self, grammar_functions);
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        bundle
    }
}

/// The ids of the messages in a Fluent file, without parsing it.
fn ids(source: &str) -> impl Iterator<Item = &str> {
    let starts_message = |line: &&str| line.starts_with(|c: char| c.is_ascii_alphabetic());
    let lines = source.lines().filter(starts_message);
    lines.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
}

/// Reads the message `contractions`, whose lines are such as `em + a = na`.
fn contractions(bundle: &Bundle) -> Vec<[String; 3]> {
    let Some(table) = bundle.get_message("contractions").and_then(|it| it.value()) else {
        return Vec::new();
    };
    let table = bundle.format_pattern(table, None, &mut Vec::new());
    let words = |line: &str| Vec::from_iter(line.split(['+', '=']).map(|it| it.trim().to_owned()));
    let rules = table.lines().filter_map(|line| words(line).try_into().ok());
    rules.collect()
}
