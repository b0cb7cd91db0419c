//! Every language has every message, with nothing in it that English lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::serializer::serialize;

use crate::text::Language;

/// Each message's source, by its id.
pub(super) type Messages = BTreeMap<String, String>;

pub(super) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| {
        if path.is_dir() {
            files_under(&path)
        } else {
            vec![path]
        }
    };
    entries.flat_map(files).collect()
}

pub(super) fn messages(language: Language) -> Messages {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales");
    let mut messages = Messages::new();
    for file in files_under(&folder.join(language.code())) {
        let parsed = fluent_syntax::parser::parse_runtime(fs::read_to_string(&file).unwrap());
        for entry in parsed
            .unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}"))
            .body
        {
            let Entry::Message(message) = &entry else {
                continue;
            };
            let id = message.id.name.clone();
            assert!(
                language.locale().message(&id).is_some(),
                "{file:?} is not read"
            );
            let twin = messages.insert(id.clone(), serialize(&Resource { body: vec![entry] }));
            assert_eq!(twin, None, "{id} is there twice");
        }
    }
    // These are each language's own.
    messages.retain(|id, _| id != "contractions" && !id.starts_with(char::is_uppercase));
    messages
}

/// The names that follow `sign`: `$` for arguments, `<` for roles.
pub(super) fn names_after(sign: char, source: &str) -> BTreeSet<&str> {
    let names = source.split(sign).skip(1);
    let names = names.filter_map(|rest| {
        rest.split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    });
    names.filter(|name| !name.is_empty()).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_colors() {
    let english = messages(Language::ENGLISH);
    for language in Language::all() {
        let own = messages(language);
        let (ids, wanted) = (
            BTreeSet::from_iter(own.keys()),
            BTreeSet::from_iter(english.keys()),
        );
        let odd = Vec::from_iter(ids.symmetric_difference(&wanted));
        assert!(odd.is_empty(), "{} lacks or adds {odd:?}", language.code());
        for (id, source) in &own {
            assert_eq!(
                names_after('<', source),
                names_after('<', &english[id]),
                "{id}"
            );
        }
    }
}

#[test]
fn every_function_that_a_message_calls_exists() {
    for language in Language::all() {
        let own = &language.locale().grammar().functions;
        for source in messages(language).values() {
            let calls = source
                .split("($")
                .flat_map(|before| before.rsplit([' ', '(']).next());
            let is_name = |name: &&str| {
                !name.is_empty() && name.chars().all(|c| c.is_ascii_uppercase() || c == '_')
            };
            for name in calls.filter(is_name) {
                let is_built_in = ["COUNT", "PLURAL", "GENDER", "INITIAL", "NOR"].contains(&name);
                assert!(is_built_in || own.contains(&name), "{source}");
            }
        }
    }
}
