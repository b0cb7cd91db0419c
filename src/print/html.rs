//! Walkthroughs as one web page that needs no other file and no script.

use std::ops::Range;

use quick_xml::escape::escape;

use super::frame_groups::frame_groups;
use super::prepared_puzzle::title;
use super::{legend, picture, svg};
use crate::drawing::shapes::{Drawing, Point, line, point};
use crate::drawing::{Palette, RoleColors, link_stroke};
use crate::grid::Candidates;
use crate::learn::chapter::Chapter;
use crate::plan::{Passage, PresentedStep, Walkthrough};
use crate::puzzle::{Position, Puzzle};
use crate::step::{Frame, Role, Strength};
use crate::text::{self, Language, Piece, Text, ToText};

const STYLE: &str = include_str!("walkthrough.css");
/// The size of the sample of a link in the key.
const SAMPLE: Point = point(36.0, 10.0);

/// The walkthrough of one puzzle.
pub(crate) struct Article {
    pub(super) puzzle: Puzzle,
    html: String,
}

impl Article {
    /// `note` says what is wrong with the puzzle or with the progress on it.
    pub fn new(puzzle: &Puzzle, walkthrough: &Walkthrough, note: Option<&Text>) -> Self {
        let mut html = format!("<article>\n<h1>{}</h1>\n", escape(title(puzzle)));
        html += &opening(puzzle, walkthrough, note);
        for passage in walkthrough.passages() {
            html += &match passage {
                Passage::Singles(places) => singles(walkthrough, places),
                Passage::Digit(places) => way_to_digit(walkthrough, places),
            };
        }
        if let Some(last) = walkthrough.steps.last() {
            let end = last.step.outcome();
            let heading = if end.is_solved() {
                tr!("html-solution")
            } else {
                tr!("html-partial")
            };
            let grid = picture::draw(&end, *end.candidates(), &Frame::default());
            html += &format!("<h2>{heading}</h2>\n");
            html += &figure(&grid, &heading, "");
        }
        Self {
            puzzle: puzzle.clone(),
            html: html + "</article>\n",
        }
    }
}

pub(super) fn page(articles: &[Article]) -> String {
    let title = match articles {
        [only] => tr!("html-title", title = title(&only.puzzle)),
        _ => tr!("html-titles", count = articles.len()),
    };
    let rule = |role: Role| {
        let RoleColors { ink, paper, .. } = Palette::print().role(role);
        let class = class(role);
        format!(".{class} {{ color: {ink}; background: {paper} }}\n")
    };
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n",
        Language::current().code()
    );
    html += "<meta charset=\"utf-8\">\n";
    html += "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n";
    html += &format!("<title>{}</title>\n", escape(title));
    html += &format!(
        "<style>\n{STYLE}{}{}</style>\n",
        Role::ALL.map(rule).concat(),
        svg::font_faces()
    );
    html += "</head>\n<body>\n";
    html.extend(articles.iter().map(|article| article.html.as_str()));
    html + "</body>\n</html>\n"
}

/// The puzzle, what it takes, and how to read the pictures.
fn opening(puzzle: &Puzzle, walkthrough: &Walkthrough, note: Option<&Text>) -> String {
    let mut text = String::new();
    if let Some(author) = &puzzle.author {
        text += &paragraph(tr!("by-author", author));
    }
    text.extend(legend::rules_in_words(puzzle).lines().map(paragraph));
    text += &match note {
        Some(note) => paragraph(note.clone().into_sentence()),
        None => paragraph(summary(walkthrough)),
    };
    if !walkthrough.steps.is_empty() {
        text += &key(puzzle, walkthrough);
    }

    let start = Position::new(puzzle);
    let marks = match puzzle.sukaku {
        Some(_) => *start.candidates(),
        None => Candidates::NONE,
    };
    let grid = picture::draw(&start, marks, &Frame::default());
    figure(&grid, &tr!("html-puzzle"), &text)
}

fn summary(walkthrough: &Walkthrough) -> Text {
    let steps = &walkthrough.steps;
    match walkthrough.crux() {
        _ if !walkthrough.is_complete => {
            tr!("html-out-of-effort")
        }
        None if steps.is_empty() => tr!("html-solved"),
        None => tr!("html-singles"),
        Some(crux) => tr!(
            "html-summary",
            count = walkthrough.work_up_to(steps.len() - 1),
            number = walkthrough.work_up_to(crux),
            name = steps[crux].step.title()
        ),
    }
}

/// Explains the signs that this walkthrough uses.
fn key(puzzle: &Puzzle, walkthrough: &Walkthrough) -> String {
    let mut items = vec![
        tr!("html-key-cell"),
        tr!("html-key-colors"),
        tr!("html-key-removed"),
    ];
    if puzzle.is_killer() {
        items.push(tr!("html-key-marks", most = picture::MOST_MARKS));
    }
    let steps = walkthrough.steps.iter();
    let frames = steps.flat_map(|presented| &presented.story.frames);
    let links = frames.flat_map(|frame| &frame.links);
    for strength in Strength::ALL {
        if !links.clone().any(|link| link.strength == strength) {
            continue;
        }
        let (look, meaning) = match strength {
            Strength::Strong => (tr!("html-solid"), tr!("html-key-strong")),
            Strength::Weak => (tr!("html-dashed"), tr!("html-key-weak")),
            Strength::Summed => (tr!("html-dotted"), tr!("html-key-summed")),
        };
        let mut sample = Drawing::new(SAMPLE);
        let path = line(point(0.0, SAMPLE.y / 2.0), point(SAMPLE.x, SAMPLE.y / 2.0));
        sample.stroke(path, link_stroke(strength, &Palette::print()));
        items.push(Text::join(
            [svg::inline(&sample, &look.to_string()).into(), meaning],
            "",
        ));
    }
    let items = items.iter().map(|item| format!("<li>{item}</li>\n"));
    format!("<ul class=\"key\">\n{}</ul>\n", items.collect::<String>())
}

/// A run of singles. It is folded under a list of their digits, unless the walkthrough has nothing else.
fn singles(walkthrough: &Walkthrough, places: Range<usize>) -> String {
    let steps = &walkthrough.steps[places];
    let placements = steps
        .iter()
        .filter_map(|presented| presented.step.effect.place);
    let list = placements.map(|placed| format!("{}={}", placed.cell, placed.digit));
    let open = if steps.len() == walkthrough.steps.len() {
        " open"
    } else {
        ""
    };
    format!(
        "<details{open}>\n<summary><b>{}:</b> {}</summary>\n{}</details>\n",
        tr!("count-singles", count = steps.len()),
        text::join(list, ", "),
        text::join(steps.iter().map(|presented| step(presented, "")), "")
    )
}

fn way_to_digit(walkthrough: &Walkthrough, places: Range<usize>) -> String {
    let mut html = format!("<h2>{}</h2>\n", walkthrough.goal(&places));
    for place in places {
        let presented = &walkthrough.steps[place];
        // Singles have no number, so that the numbers count only the harder steps.
        let is_numbered = !presented.step.technique.is_routine;
        let number = is_numbered.then(|| format!("{}. ", walkthrough.work_up_to(place)));
        html += &step(presented, &number.unwrap_or_default());
    }
    html
}

fn step(presented: &PresentedStep, number: &str) -> String {
    let chapter = Chapter::from(presented);
    let mut html = format!(
        "<section>\n<h3>{number}{} <small>{}</small></h3>\n",
        escape(chapter.title.clone()),
        presented.step.rating
    );
    let mut groups = frame_groups(&chapter.frames).into_iter().peekable();
    while let Some(frames @ [.., last]) = groups.next() {
        let mut text: String = frames.iter().map(|frame| colored(&frame.text)).collect();
        if groups.peek().is_none() {
            if presented.needs_notation() {
                text += &format!("<p><code>{}</code></p>\n", escape(presented.shorthand()));
            }
            text.extend(presented.opens.as_ref().map(paragraph));
        }
        let grid = picture::draw(&chapter.position, chapter.marks.into(), last);
        html += &figure(&grid, &chapter.title, &text);
    }
    html + "</section>\n"
}

/// `text` is HTML.
fn figure(grid: &Drawing, description: &Text, text: &str) -> String {
    let picture = svg::inline(grid, &description.to_string());
    format!("<figure>\n{picture}<figcaption>\n{text}</figcaption>\n</figure>\n")
}

/// Paragraphs, with their words in the colors of their roles.
fn colored(text: &Text) -> String {
    let mut html = String::from("<p>");
    for piece in text.pieces() {
        let (words, role) = match piece {
            Piece::Words(words, role) => (words, role),
            Piece::Cue(role) => (role.default_color().into(), Some(role)),
        };
        let tint = |words: &str| match role {
            Some(role) => format!("<span class=\"{}\">{}</span>", class(role), escape(words)),
            None => escape(words).into_owned(),
        };
        html += &text::join(words.split('\n').map(tint), "</p>\n<p>");
    }
    html + "</p>\n"
}

fn class(role: Role) -> String {
    format!("{role:?}").to_lowercase()
}

fn paragraph(text: impl ToText) -> String {
    format!("<p>{}</p>\n", escape(text.to_text()))
}
