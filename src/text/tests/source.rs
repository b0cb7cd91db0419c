//! The source uses each message rightly, and has no words for the player of its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::messages::{files_under, messages, names_after};
use crate::text::Language;

/// What is found in the source outside its tests.
#[derive(Default)]
struct Found {
    /// Each `tr!`, with the names of its arguments.
    uses: Vec<(String, BTreeSet<String>)>,
    /// The first arguments of `Text::named`.
    tables: BTreeSet<String>,
    /// Other strings that a player might see, with their files.
    strings: Vec<(String, String)>,
}

/// What follows these names is not for the player: panics, and notation, which is the same in every language.
const NOT_FOR_PLAYERS: [&str; 6] = [
    "expect",
    "debug_assert",
    "unreachable",
    "notation",
    "written",
    "phrases",
];

impl Found {
    fn in_source() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut found = Self::default();
        for file in files_under(&root) {
            let name = file
                .strip_prefix(&root)
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/");
            if name.ends_with(".rs") && !name.contains("test") {
                found.scan(
                    fs::read_to_string(&file).unwrap().parse().unwrap(),
                    &name,
                    true,
                );
            }
        }
        found
    }

    fn scan(&mut self, tokens: TokenStream, file: &str, is_shown: bool) {
        let tokens = Vec::from_iter(tokens);
        let word = |back: usize, n: usize| {
            n.checked_sub(back)
                .map(|n| tokens[n].to_string())
                .unwrap_or_default()
        };
        // Where the item that is being passed over ends.
        let (mut is_test, mut is_exempt_function) = (false, false);
        for (n, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group)
                    if word(1, n) == "#" || word(2, n) + &word(1, n) == "#!" =>
                {
                    let attribute = group.stream().to_string();
                    is_test |= attribute == "test" || attribute == "cfg (test)";
                    self.scan(group.stream(), file, attribute.starts_with("error"));
                }
                TokenTree::Group(group) if is_test => {
                    is_test = group.delimiter() != Delimiter::Brace
                }
                TokenTree::Punct(punct) if punct.as_char() == ';' => {
                    (is_test, is_exempt_function) = (false, false)
                }
                TokenTree::Ident(name) if word(1, n) == "fn" => {
                    is_exempt_function = NOT_FOR_PLAYERS.iter().any(|it| name == it)
                }
                TokenTree::Group(group) => {
                    let caller = (1..=3)
                        .map(|back| word(back, n))
                        .find(|it| !"!:&".contains(it.as_str()));
                    let caller = caller.unwrap_or_default();
                    self.note_call(&caller, group.stream());
                    let is_exempt =
                        is_exempt_function || NOT_FOR_PLAYERS.contains(&caller.as_str());
                    self.scan(group.stream(), file, is_shown && !is_exempt);
                    is_exempt_function &= group.delimiter() != Delimiter::Brace;
                }
                TokenTree::Literal(literal) if is_shown && !is_test => {
                    self.strings
                        .extend(string(&literal.to_string()).map(|it| (file.to_owned(), it)));
                }
                _ => {}
            }
        }
    }

    fn note_call(&mut self, caller: &str, arguments: TokenStream) {
        let tokens = Vec::from_iter(arguments.into_iter().map(|token| token.to_string()));
        let Some(first) = tokens.first().and_then(|first| string(first)) else {
            return;
        };
        if caller == "tr" {
            let names = tokens.windows(2).filter(|pair| pair[0] == ",");
            self.uses
                .push((first, names.map(|pair| pair[1].clone()).collect()));
        } else if caller.starts_with("named") {
            self.tables.insert(first + "-");
        }
    }
}

fn string(token: &str) -> Option<String> {
    Some(token.strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

#[test]
fn each_message_is_used_and_gets_just_the_arguments_that_it_needs() {
    let found = Found::in_source();
    let languages = Vec::from_iter(Language::all().map(messages));
    let mut faults = Vec::new();
    for (id, given) in &found.uses {
        let sources = Vec::from_iter(languages.iter().filter_map(|messages| messages.get(id)));
        let mut needed =
            BTreeSet::from_iter(sources.iter().flat_map(|source| names_after('$', source)));
        // These two also give a phrase its number and gender.
        needed.extend(
            ["count", "noun"]
                .into_iter()
                .filter(|&name| given.contains(name)),
        );
        if sources.is_empty() || !needed.iter().eq(given) {
            faults.push(format!("{id} needs {needed:?}, and gets {given:?}"));
        }
    }
    let used = BTreeSet::from_iter(found.uses.iter().map(|(id, _)| id));
    // These are read as fixed words.
    let is_in_table = |id: &str| {
        id.starts_with("value-")
            || id == "definite-articles"
            || found.tables.iter().any(|table| id.starts_with(table))
    };
    let unused = languages[0]
        .keys()
        .filter(|id| !used.contains(id) && !is_in_table(id));
    faults.extend(unused.map(|id| format!("{id} is not used")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Two words in a row, or one with a capital.
fn is_prose(string: &str) -> bool {
    let outside_braces = string
        .split(['{', '}'])
        .step_by(2)
        .collect::<Vec<_>>()
        .join("#");
    let words = Vec::from_iter(
        outside_braces
            .split(' ')
            .map(|word| word.trim_end_matches([',', '.', ':', '?', '!'])),
    );
    let is_word = |word: &str| {
        word.len() > 1
            && word.chars().all(char::is_alphabetic)
            && word.chars().skip(1).all(char::is_lowercase)
    };
    words
        .windows(2)
        .any(|pair| is_word(pair[0]) && is_word(pair[1]))
        || (is_word(words[0]) && words[0].starts_with(char::is_uppercase))
}

#[test]
fn no_words_for_the_player_are_left_in_the_source() {
    /// Each file, and the starts of its strings that only look like prose: ids, keys, and other programs' words.
    const OTHER_WORDS: &[(&str, &[&str])] = &[
        // What is printed on keys, and what settings call them.
        (
            "tui/key.rs",
            &[
                "Enter",
                "Esc",
                "Tab",
                "Backspace",
                "Del",
                "Ins",
                "Home",
                "End",
            ],
        ),
        ("tui/action.rs", &["0 delete"]),
        // Lists of ids.
        ("tui/screens/home/lists.rs", &["pdf, svg"]),
        ("cli/help.rs", &["usage commands"]),
        ("generate/learning_order.rs", &["\n"]),
        // What is written in files.
        ("tui/settings.rs", &["Settings"]),
        ("library/collection.rs", &["Collection"]),
        ("learn/progress.rs", &["Progress"]),
        (
            "format/",
            &[
                "Puzzle",
                "None",
                "Lockout",
                "Greater",
                "Workbook",
                "The link also uses",
            ],
        ),
        (
            "rules/clues/",
            &[
                "Region Sum Line",
                "Lockout",
                "Renban",
                "Entropic Line",
                "Whispers",
            ],
        ),
        ("print/", &["Inter,", "Ninefold"]),
        // What is looked for in other people's text.
        ("format/json/tree.rs", &[" at line"]),
        ("format/text/rule_words.rs", &["diagonal knight"]),
        ("tui/screens/play/game_panel.rs", &["Normal Sudoku"]),
        (
            "format/program/unsupported.rs",
            &["Sudoku ", "Interactive Sudoku"],
        ),
    ];
    let is_other = |file: &str, string: &str| {
        let mut listed = OTHER_WORDS
            .iter()
            .filter(|(name, _)| file.starts_with(name));
        listed.any(|(_, starts)| starts.iter().any(|start| string.starts_with(start)))
    };
    let mut left = Found::in_source().strings;
    left.retain(|(file, string)| is_prose(string) && !is_other(file, string));
    assert!(left.is_empty(), "{left:?}");
}
