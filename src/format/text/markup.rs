//! Removes the quote marks and tags that forums, mail and web pages put around a line.

use super::symbols::before;

/// The names of tags, in BBCode or HTML, that only say how text looks.
const TAGS: [&str; 16] = [
    "code",
    "pre",
    "tt",
    "quote",
    "blockquote",
    "spoiler",
    "font",
    "size",
    "color",
    "b",
    "p",
    "br",
    "div",
    "table",
    "tbody",
    "tr",
];

/// The most layers to remove. It limits the work on a line that is nothing but tags.
const MOST_LAYERS: usize = 16;

pub(crate) fn strip(text: &mut String) {
    if !text.starts_with(['>', '[', '<', ' ', '\t']) && !text.ends_with([']', '>', ' ']) {
        return;
    }
    let mut inner = text.as_str();
    for _ in 0..MOST_LAYERS {
        match without_opening(inner).or_else(|| without_closing(inner)) {
            Some(rest) => inner = rest,
            None => break,
        }
    }
    if inner.contains("</td>") {
        *text = table_row(inner);
    } else if inner.len() < text.len() {
        *text = inner.replace("&nbsp;", " ");
    }
}

fn without_opening(text: &str) -> Option<&str> {
    let start = text.trim_start();
    // A compact killer code may start with `>` too, but then no space follows.
    let unquoted = start.trim_start_matches('>');
    if unquoted.len() < start.len() && (unquoted.is_empty() || unquoted.starts_with([' ', '\t'])) {
        return Some(unquoted.strip_prefix(' ').unwrap_or(unquoted));
    }
    let (tag, rest) = start.strip_prefix(['[', '<'])?.split_once([']', '>'])?;
    is_tag(tag).then_some(rest)
}

fn without_closing(text: &str) -> Option<&str> {
    let (rest, tag) = text
        .trim_end()
        .strip_suffix([']', '>'])?
        .rsplit_once(['[', '<'])?;
    (is_tag(tag) && (tag.contains('/') || tag == "br")).then_some(rest)
}

fn is_tag(tag: &str) -> bool {
    let name = before(tag.trim_matches('/'), &[' ', '=']);
    TAGS.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Turns a row of an HTML table into fields with tabs between them.
fn table_row(text: &str) -> String {
    let fields = text
        .replace("</td>", "\t")
        .replace("</th>", "\t")
        .replace("&nbsp;", "");
    let between_tags = fields
        .split('<')
        .map(|part| part.split_once('>').map_or(part, |(_, rest)| rest));
    between_tags.collect()
}
