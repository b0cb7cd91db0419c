//! Tests of rendering. `messages` checks the Fluent files, and `source` checks their use.

mod messages;
mod source;

use std::borrow::Cow;

use super::{Language, Noun, Piece, Role, Text, ToText, and, or, searchable};
use crate::grid::{Cells, Digits, House, HouseKind, Houses};

impl PartialEq<&str> for Text {
    fn eq(&self, words: &&str) -> bool {
        self.to_string().as_str() == *words
    }
}

/// Doubles every vowel but "e", outside tags. That adds about a quarter, which is more than Portuguese does.
pub(super) fn stretch(words: &str) -> Cow<'_, str> {
    let mut is_in_tag = false;
    let mut stretched = String::new();
    for symbol in words.chars() {
        is_in_tag = symbol == '<' || (is_in_tag && symbol != '>');
        stretched.push(symbol);
        stretched.extend((!is_in_tag && "aiou".contains(symbol)).then_some(symbol));
    }
    stretched.into()
}

pub(crate) fn portuguese() -> Language {
    Language::from_code("pt").unwrap()
}

/// Panics if the Portuguese for `text` has English in it, or an article that fails to contract or to agree.
pub(crate) fn check_portuguese(text: &Text) {
    const ENGLISH: &str =
        "the and with must cannot only row column box cell cage digit which from that is of in it";
    const WRONG: [(&str, &str); 6] = [
        ("em por de", "o a os as"),
        ("em de", "este esta esse essa"),
        ("a", "o a os as"),
        (
            "o no do um pelo dois",
            "linha coluna gaiola célula casa linhas colunas gaiolas células casas",
        ),
        (
            "na da uma pela duas",
            "bloco dígito candidato blocos dígitos candidatos lugares",
        ),
        ("um uma", "células linhas colunas dígitos gaiolas"),
    ];
    let has = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let said = portuguese().during(|| text.to_string()).to_lowercase();
    let words = Vec::from_iter(said.split([' ', '\n']));
    let is_english = |word: &&str| has(ENGLISH, word.trim_matches(|c: char| !c.is_alphabetic()));
    let is_wrong = |pair: &[&str]| {
        WRONG
            .iter()
            .any(|(one, next)| has(one, pair[0]) && has(next, pair[1]))
    };
    assert!(
        !words.iter().any(is_english) && !said.contains(['{', '}']),
        "{said}"
    );
    assert!(!words.windows(2).any(is_wrong), "{said}");
}

fn both(text: &Text) -> [String; 2] {
    [Language::ENGLISH, portuguese()].map(|language| language.during(|| text.to_string()))
}

fn row(number: usize) -> House {
    House::new(HouseKind::Row, number - 1)
}

fn block(number: usize) -> House {
    House::new(HouseKind::Box, number - 1)
}

#[test]
fn lists_read_as_sentences() {
    assert_eq!(both(&and([1])), ["1", "1"]);
    assert_eq!(both(&or([1, 2])), ["1 or 2", "1 ou 2"]);
    assert_eq!(both(&and([1, 2, 3])), ["1, 2 and 3", "1, 2 e 3"]);
}

#[test]
fn a_preposition_contracts_with_each_item_of_a_list() {
    let place = |houses: Houses| both(&tr!("location-in", place = houses));
    assert_eq!(place(row(4).into()), ["in row 4", "na linha 4"]);
    assert_eq!(
        place(Houses::of(block(2)) | block(3)),
        ["in boxes 2 and 3", "nos blocos 2 e 3"]
    );
    assert_eq!(
        place(Houses::of(row(4)) | block(2)),
        ["in row 4 and box 2", "na linha 4 e no bloco 2"]
    );
}

#[test]
fn a_label_drops_its_article() {
    let labels = both(&row(4).to_text().without_article());
    assert_eq!(labels, ["row 4", "linha 4"]);
}

#[test]
fn verbs_and_numbers_agree() {
    let digits = or(Digits::parse("45").unwrap());
    let only = |cells| {
        both(&tr!(
            "can-only-be",
            cells = Cells::parse(cells).unwrap(),
            digits
        ))
    };
    assert_eq!(only("r1c1")[1], "r1c1 só pode ser 4 ou 5");
    assert_eq!(only("r1c1 r1c2")[1], "r1c1 e r1c2 só podem ser 4 ou 5");
    let two = |noun: Noun| both(&tr!("together-counted", count = 2, noun = noun.counted(2)));
    assert_eq!(two(Noun("row")), ["the two rows", "as duas linhas"]);
    assert_eq!(two(Noun("box")), ["the two boxes", "os dois blocos"]);
}

#[test]
fn a_role_covers_its_contracted_article_and_sentences_get_capitals() {
    let text = tr!(
        "pointing-nudge",
        base = Role::Base.cue(row(3)),
        shape = Noun("box")
    )
    .sentences();
    assert!(text.to_string().starts_with("In row 3 (red), all"));
    assert!(
        text.clone()
            .without_cues()
            .to_string()
            .starts_with("In row 3, all")
    );
    let pieces = portuguese().during(|| text.pieces());
    let start = [
        Piece::Words("Na linha 3 (".into(), Some(Role::Base)),
        Piece::Cue(Role::Base),
    ];
    assert_eq!(pieces[..2], start);
    assert_eq!(
        Text::from("r3c1 is full. box 1 too.").sentences(),
        "r3c1 is full. Box 1 too."
    );
}

#[test]
fn a_users_words_stay_as_they_are() {
    let name = "o <base cue>gato</base> <0> de a { $name }";
    let [english, portuguese] = both(&tr!("waiting-all-solved", name));
    assert_eq!(english, format!("You have solved every puzzle of {name}"));
    assert_eq!(
        portuguese,
        format!("Você resolveu todos os sudokus de {name}")
    );
}

#[test]
fn english_stands_in_for_a_missing_message() {
    static FOLDER: include_dir::Dir = include_dir::Dir::new("eo", &[]);
    let empty = Box::leak(Box::new(super::locale::Locale::new(&FOLDER)));
    assert!(empty.message("menu-play").is_none());
    assert_eq!(
        empty.message_or_english("menu-play").unwrap().0.locales[0].to_string(),
        "en"
    );
}

#[test]
fn a_language_is_known_by_any_form_of_its_code() {
    for code in ["pt", "PT", "pt-BR", "pt_PT.UTF-8"] {
        assert_eq!(Language::from_code(code), Some(portuguese()), "{code}");
    }
    assert_eq!(["C", "", "ptx"].map(Language::from_code), [None; 3]);
}

#[test]
fn a_search_ignores_case_and_accents() {
    assert_eq!(searchable("Difícil, AÇÃO"), "dificil, acao");
}
