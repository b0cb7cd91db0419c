//! Turns a [`Text`] into the words of one language.

use super::{Capitals, Joint, Language, Message, Node, Role, Style, Text, functions};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Words(String, Option<Role>),
    /// Stands for the theme's word for a role.
    Cue(Role),
}

pub(super) fn pieces(text: &Text, language: Language) -> Vec<Piece> {
    let mut writer = Writer {
        language,
        contractions: &language.locale().grammar().contractions,
        pieces: Vec::new(),
        role: None,
        has_cues: true,
        is_negated: false,
        preposition: None,
    };
    writer.write(text);
    writer.pieces
}

pub(super) fn string(text: &Text, language: Language) -> String {
    let words = |piece| match piece {
        Piece::Words(words, _) => words,
        Piece::Cue(role) => string(&role.default_color(), language),
    };
    pieces(text, language).into_iter().map(words).collect()
}

struct Writer {
    language: Language,
    contractions: &'static [[String; 3]],
    pieces: Vec<Piece>,
    role: Option<Role>,
    has_cues: bool,
    is_negated: bool,
    preposition: Option<Preposition>,
}

/// A word that the next word may contract with.
#[derive(Clone, Copy)]
struct Preposition {
    word: &'static str,
    is_capitalized: bool,
    /// False where it is only implied: it stands before a list, and governs each item.
    is_written: bool,
}

impl Writer {
    fn write(&mut self, text: &Text) {
        match &text.0 {
            Node::Literal(words) => self.push(words),
            Node::Key(key) => self.push(key),
            Node::Number(number) => self.push(&number.to_string()),
            Node::Message(message) => self.write_message(message),
            Node::List(joint, items) => self.write_list(*joint, items),
            Node::Styled(style, inner) => self.write_styled(*style, inner),
        }
    }

    fn write_message(&mut self, message: &Message) {
        let Some(words) = functions::format(message, None, self.language) else {
            debug_assert!(false, "there is no message {}", message.id);
            return self.push(&message.id);
        };
        // Each open tag has the role to go back to, and whether a cue ends it.
        let mut open = Vec::new();
        let mut parts = words.split('<');
        self.push_words(parts.next().unwrap_or_default());
        for part in parts {
            let (tag, mut rest) = part.split_once('>').unwrap_or(("", part));
            let (name, is_cued) = tag
                .strip_suffix(" cue")
                .map_or((tag, false), |it| (it, true));
            let index: Option<usize> = tag.trim_start_matches('!').parse().ok();
            if let Some((_, argument)) = index.and_then(|n| message.arguments.get(n)) {
                let was_negated = self.is_negated;
                self.is_negated |= tag.starts_with('!');
                self.write(argument);
                self.is_negated = was_negated;
            } else if let Ok(role) = name.parse() {
                open.push((self.role.replace(role), is_cued));
            } else if tag.starts_with('/')
                && let Some((outer, is_cued)) = open.pop()
            {
                self.end_role(outer, is_cued);
            } else {
                self.push("<");
                rest = part;
            }
            self.push_words(rest);
        }
    }

    fn write_list(&mut self, joint: Joint, items: &[Text]) {
        let implied = self.preposition.map(|preposition| Preposition {
            is_capitalized: false,
            is_written: false,
            ..preposition
        });
        for (n, item) in items.iter().enumerate() {
            match joint {
                _ if n == 0 => {}
                Joint::Fixed(joint) => self.push(joint),
                _ => {
                    self.write(&match joint {
                        _ if n + 1 < items.len() => tr!("list-comma"),
                        Joint::And => tr!("list-and"),
                        _ if self.is_negated => tr!("list-nor"),
                        _ => tr!("list-or"),
                    });
                    self.preposition = implied;
                }
            }
            self.write(item);
        }
    }

    fn write_styled(&mut self, style: Style, inner: &Text) {
        match style {
            Style::Tinted(role) | Style::Cued(role) => {
                let outer = self.role.replace(role);
                self.write(inner);
                self.end_role(outer, style == Style::Cued(role));
            }
            Style::WithoutCues => {
                let had_cues = std::mem::replace(&mut self.has_cues, false);
                self.write(inner);
                self.has_cues = had_cues;
            }
            Style::WithoutArticle => self.write_changed(inner, drop_article),
            Style::Capitalized(capitals) => {
                self.write_changed(inner, |pieces, _| capitalize(pieces, capitals))
            }
        }
    }

    fn write_changed(&mut self, text: &Text, change: impl Fn(&mut [Piece], Language)) {
        let before = std::mem::take(&mut self.pieces);
        self.preposition = None;
        self.write(text);
        let mut written = std::mem::replace(&mut self.pieces, before);
        change(&mut written, self.language);
        self.append(written);
    }

    fn end_role(&mut self, outer: Option<Role>, is_cued: bool) {
        if let Some(role) = self.role.filter(|_| is_cued && self.has_cues) {
            self.push(" (");
            self.pieces.push(Piece::Cue(role));
            self.push(")");
        }
        self.role = outer;
    }

    fn append(&mut self, pieces: Vec<Piece>) {
        for piece in pieces {
            match (self.pieces.last_mut(), piece) {
                (Some(Piece::Words(all, last)), Piece::Words(words, role)) if *last == role => {
                    all.push_str(&words);
                }
                (_, piece) => self.pieces.push(piece),
            }
        }
    }

    /// Adds words exactly as they are.
    fn push(&mut self, words: &str) {
        match self.pieces.last_mut() {
            _ if words.is_empty() => return,
            Some(Piece::Words(all, role)) if *role == self.role => all.push_str(words),
            _ => self.pieces.push(Piece::Words(words.to_owned(), self.role)),
        }
        self.preposition = None;
    }

    /// Adds a message's own words, which contract: "em" and then "a linha 4" are "na linha 4".
    fn push_words(&mut self, words: &str) {
        if self.contractions.is_empty() {
            return self.push(words);
        }
        for word in words.split_inclusive(' ') {
            if self.contract(word) {
                continue;
            }
            self.push(word);
            let Some(last) = word.strip_suffix(' ') else {
                continue;
            };
            let last = last.rsplit(['(', '\n']).next().unwrap_or(last);
            let mut firsts = self.contractions.iter().map(|[first, ..]| first);
            let found = firsts.find(|first| first.eq_ignore_ascii_case(last));
            self.preposition = found.map(|word| Preposition {
                word,
                is_capitalized: word != last,
                is_written: true,
            });
        }
    }

    /// Writes `word` together with the preposition before it, if the two contract.
    fn contract(&mut self, word: &str) -> bool {
        let Some(preposition) = self.preposition else {
            return false;
        };
        let bare = word.trim_end_matches([' ', '.', ',', ':', ';', '?']);
        let mut rules = self.contractions.iter();
        let Some([.., both]) = rules.find(|rule| rule[0] == preposition.word && rule[1] == bare)
        else {
            return false;
        };
        if preposition.is_written
            && let Some(Piece::Words(all, _)) = self.pieces.last_mut()
        {
            all.truncate(all.len() - preposition.word.len() - 1);
            self.pieces
                .pop_if(|last| matches!(last, Piece::Words(all, _) if all.is_empty()));
        }
        let mut both = both.clone();
        if preposition.is_capitalized {
            capitalize_at(&mut both, 0);
        }
        self.push(&(both + &word[bare.len()..]));
        true
    }
}

fn drop_article(pieces: &mut [Piece], language: Language) {
    let articles = language
        .fixed_words("definite-articles")
        .unwrap_or_default();
    if let Some(Piece::Words(words, _)) = pieces.first_mut()
        && let Some((first, rest)) = words.split_once(' ')
        && articles.split(' ').any(|article| article == first)
    {
        *words = rest.to_owned();
    }
}

fn capitalize(pieces: &mut [Piece], capitals: Capitals) {
    let (mut is_due, mut last) = (true, ' ');
    for piece in pieces {
        let Piece::Words(words, _) = piece else {
            continue;
        };
        let mut at = 0;
        while let Some(symbol) = words[at..].chars().next() {
            if is_due && !symbol.is_whitespace() {
                capitalize_at(words, at);
                if capitals == Capitals::FirstWord {
                    return;
                }
                is_due = false;
                continue;
            }
            at += symbol.len_utf8();
            is_due |= symbol.is_whitespace()
                && match capitals {
                    Capitals::LongWords => {
                        words[at..].split(' ').next().is_some_and(|it| it.len() > 2)
                    }
                    _ => matches!(last, '.' | '?' | '!'),
                };
            last = symbol;
        }
    }
}

/// A letter before a figure starts a name such as `r1c1`, and stays as it is.
fn capitalize_at(words: &mut String, at: usize) {
    let mut rest = words[at..].chars();
    if let Some(first) = rest.next()
        && !rest.as_str().starts_with(|c: char| c.is_ascii_digit())
    {
        let capital = first.to_uppercase().to_string();
        words.replace_range(at..at + first.len_utf8(), &capital);
    }
}
