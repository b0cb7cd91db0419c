//! The functions with which a message agrees with its arguments. CONTRIBUTING.md describes them for translators.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::locale::{Bundle, Locale};
use super::{Joint, Language, Message, Node, Text, render};

/// An argument as Fluent sees it. It is written as the tag `<index>`, which the renderer replaces with the argument.
#[derive(Clone, Debug, PartialEq)]
struct Phrase {
    index: usize,
    text: Text,
    language: Language,
}

impl Phrase {
    fn tag(&self) -> Cow<'static, str> {
        format!("<{}>", self.index).into()
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.tag()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.tag()
    }
}

/// The message's words, or those of one of its attributes, with a tag for each phrase among its arguments.
/// The id `a.b` means the attribute `b` of `a`, if it has one.
pub(super) fn format(
    message: &Message,
    attribute: Option<&str>,
    language: Language,
) -> Option<Cow<'static, str>> {
    let (id, form) = message.id.split_once('.').unwrap_or((&message.id, ""));
    let (bundle, found) = language.locale().message_or_english(id)?;
    let pattern = match attribute {
        Some(name) => found.get_attribute(name)?.value(),
        None => found
            .get_attribute(form)
            .map_or(found.value(), |it| Some(it.value()))?,
    };
    let mut arguments = FluentArgs::with_capacity(message.arguments.len());
    for (index, (name, text)) in message.arguments.iter().enumerate() {
        let value = match text.0 {
            Node::Number(number) => number.into(),
            Node::Key(key) => key.into(),
            _ => FluentValue::Custom(Box::new(Phrase {
                index,
                text: text.clone(),
                language,
            })),
        };
        arguments.set(*name, value);
    }
    let mut errors = Vec::new();
    let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
    Some(words)
}

pub(super) fn add_all(bundle: &mut Bundle, locale: &'static Locale, own: &[&'static str]) {
    // Adding fails only for a name that is taken, and then the first function stays.
    let _ = bundle.add_function("COUNT", |values, _| count_of(values).into());
    let _ = bundle.add_function("PLURAL", plural);
    let _ = bundle.add_function("GENDER", gender);
    let _ = bundle.add_function("INITIAL", initial);
    let _ = bundle.add_function("NOR", nor);
    for &id in own {
        let _ = bundle.add_function(id, move |values, _| call(locale, id, values));
    }
}

/// `PLURAL($cells, "sees", "see")`
fn plural<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let form = values.get(if count_of(values) == 1 { 1 } else { 2 });
    form.cloned().unwrap_or(FluentValue::Error)
}

/// `GENDER($house, "ele", "ela")`, which may go on with the two plurals. With no forms it gives the gender, to select by.
fn gender<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let gender = phrase(values).and_then(|it| gender_of(&it.text, it.language));
    let gender = gender.unwrap_or("masculine".into());
    let is_plural = values.len() > 3 && count_of(values) != 1;
    let form = values.get(1 + usize::from(gender == "feminine") + 2 * usize::from(is_plural));
    form.cloned().unwrap_or(FluentValue::String(gender))
}

/// `INITIAL($noun)` is its first letter or figure, to select by.
fn initial<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let Some(Phrase { text, language, .. }) = phrase(values) else {
        return values.first().cloned().unwrap_or(FluentValue::Error);
    };
    let first = render::string(text, *language).chars().next();
    let first = first.unwrap_or(' ');
    let figure = first.to_digit(10).map(FluentValue::from);
    figure.unwrap_or_else(|| first.to_string().into())
}

/// `NOR($digits)` is written as the tag `<!index>`, so that its "or" becomes the message `list-nor`.
fn nor<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match phrase(values) {
        Some(Phrase { index, .. }) => format!("<!{index}>").into(),
        None => values.first().cloned().unwrap_or(FluentValue::Error),
    }
}

/// Formats the message `id` of the language's grammar, with the values as `$first` and `$second`.
fn call<'a>(locale: &'static Locale, id: &str, values: &[FluentValue<'a>]) -> FluentValue<'a> {
    let bundle = &locale.grammar().bundle;
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return FluentValue::Error;
    };
    let arguments = FluentArgs::from_iter(["first", "second"].into_iter().zip(values.to_vec()));
    let words = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
    FluentValue::String(words)
}

fn phrase<'a>(values: &'a [FluentValue<'_>]) -> Option<&'a Phrase> {
    match values.first()? {
        FluentValue::Custom(custom) => (**custom).as_any().downcast_ref(),
        _ => None,
    }
}

/// A number itself, or how many things a phrase names.
fn count_of(values: &[FluentValue<'_>]) -> i64 {
    match values.first() {
        Some(FluentValue::Number(number)) => number.value as i64,
        _ => phrase(values).map_or(1, |phrase| things_in(&phrase.text)),
    }
}

/// A list counts its items. A message goes by its argument `count`, or else by its argument `noun`.
fn things_in(text: &Text) -> i64 {
    match &text.0 {
        Node::List(Joint::And | Joint::Or, items) => items.iter().map(things_in).sum(),
        Node::Styled(_, inner) => things_in(inner),
        Node::Message(message) => match argument(message, "count") {
            Some(&Text(Node::Number(count))) => count,
            _ => argument(message, "noun").map_or(1, things_in),
        },
        _ => 1,
    }
}

/// A list has a gender if all its items have the same. A message goes by its `.gender`, or else by its argument `noun`.
fn gender_of(text: &Text, language: Language) -> Option<Cow<'static, str>> {
    match &text.0 {
        Node::List(_, items) => {
            let mut genders = items.iter().map(|item| gender_of(item, language));
            let first = genders.next()?;
            genders.all(|other| other == first).then_some(first)?
        }
        Node::Styled(_, inner) => gender_of(inner, language),
        Node::Message(message) => format(message, Some("gender"), language)
            .or_else(|| gender_of(argument(message, "noun")?, language)),
        _ => None,
    }
}

fn argument<'a>(message: &'a Message, name: &str) -> Option<&'a Text> {
    let found = message.arguments.iter().find(|(known, _)| *known == name);
    found.map(|(_, text)| text)
}
