//! Walkthroughs as one web page that needs no other file and no script.

use std::ops::Range;

use quick_xml::escape::escape;

use super::frame_groups::frame_groups;
use super::prepared_puzzle::title;
use super::{legend, picture, svg};
use crate::drawing::shapes::{Drawing, Point, line, point};
use crate::drawing::{Palette, RoleColors, link_stroke};
use crate::grid::{Candidates, words};
use crate::learn::chapter::Chapter;
use crate::plan::{Passage, PresentedStep, Walkthrough};
use crate::puzzle::{Position, Puzzle};
use crate::step::{Frame, Piece, Role, Strength, Text};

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
    pub fn new(puzzle: &Puzzle, walkthrough: &Walkthrough, note: Option<&str>) -> Self {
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
                "The solution"
            } else {
                "As far as it goes"
            };
            let grid = picture::draw(&end, *end.candidates(), &Frame::default());
            html += &format!("<h2>{heading}</h2>\n");
            html += &figure(&grid, heading, "");
        }
        Self {
            puzzle: puzzle.clone(),
            html: html + "</article>\n",
        }
    }
}

pub(super) fn page(articles: &[Article]) -> String {
    let title = match articles {
        [only] => format!("{}: a walkthrough", title(&only.puzzle)),
        _ => words::count(articles.len(), "walkthrough"),
    };
    let rule = |role: Role| {
        let RoleColors { ink, paper, .. } = Palette::print().role(role);
        let class = class(role);
        format!(".{class} {{ color: {ink}; background: {paper} }}\n")
    };
    let mut html = String::from("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n");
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
fn opening(puzzle: &Puzzle, walkthrough: &Walkthrough, note: Option<&str>) -> String {
    let mut text = String::new();
    if let Some(author) = &puzzle.author {
        text += &paragraph(&format!("By {author}"));
    }
    text.extend(legend::rules_in_words(puzzle).lines().map(paragraph));
    text += &match note {
        Some(note) => paragraph(&(words::capitalize(note) + ".")),
        None => paragraph(&summary(walkthrough)),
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
    figure(&grid, "The puzzle", &text)
}

fn summary(walkthrough: &Walkthrough) -> String {
    let steps = &walkthrough.steps;
    match walkthrough.crux() {
        _ if !walkthrough.is_complete => {
            "Search reached its effort limit before the end.".to_owned()
        }
        None if steps.is_empty() => "The puzzle is already solved.".to_owned(),
        None => "Singles alone solve it.".to_owned(),
        Some(crux) => format!(
            "It takes {} besides singles. Step {} ({}) cracks the puzzle.",
            words::count(walkthrough.work_up_to(steps.len() - 1), "step"),
            walkthrough.work_up_to(crux),
            steps[crux].step.title()
        ),
    }
}

/// Explains the signs that this walkthrough uses.
fn key(puzzle: &Puzzle, walkthrough: &Walkthrough) -> String {
    let mut items = vec![
        "r2c3 is the cell in row 2 and column 3.".to_owned(),
        "Words have the color of what they name in the picture.".to_owned(),
        "A candidate in a red ring, struck through, is removed.".to_owned(),
    ];
    if puzzle.is_killer() {
        items.push(format!(
            "A cell with more than {} candidates shows them only where they matter.",
            words::number(picture::MOST_MARKS)
        ));
    }
    let steps = walkthrough.steps.iter();
    let frames = steps.flat_map(|presented| &presented.story.frames);
    let links = frames.flat_map(|frame| &frame.links);
    for strength in Strength::ALL {
        if !links.clone().any(|link| link.strength == strength) {
            continue;
        }
        let (look, meaning) = match strength {
            Strength::Strong => (
                "solid",
                "A strong link: if one end is false, the other is true.",
            ),
            Strength::Weak => (
                "dashed",
                "A weak link: if one end is true, the other is false.",
            ),
            Strength::Summed => ("dotted", "A sum decides one end from the other."),
        };
        let mut sample = Drawing::new(SAMPLE);
        let path = line(point(0.0, SAMPLE.y / 2.0), point(SAMPLE.x, SAMPLE.y / 2.0));
        sample.stroke(path, link_stroke(strength, &Palette::print()));
        items.push(svg::inline(&sample, look) + meaning);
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
        words::count(steps.len(), "single"),
        words::join(list, ", "),
        words::join(steps.iter().map(|presented| step(presented, "")), "")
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
        escape(&chapter.title),
        presented.step.rating
    );
    let mut groups = frame_groups(&chapter.frames).into_iter().peekable();
    while let Some(frames @ [.., last]) = groups.next() {
        let mut text: String = frames.iter().map(|frame| colored(&frame.text)).collect();
        if groups.peek().is_none() {
            if presented.needs_notation() {
                text += &format!("<p><code>{}</code></p>\n", escape(presented.shorthand()));
            }
            text.extend(presented.opens.as_deref().map(paragraph));
        }
        let grid = picture::draw(&chapter.position, chapter.marks.into(), last);
        html += &figure(&grid, &chapter.title, &text);
    }
    html + "</section>\n"
}

/// `text` is HTML.
fn figure(grid: &Drawing, description: &str, text: &str) -> String {
    let picture = svg::inline(grid, description);
    format!("<figure>\n{picture}<figcaption>\n{text}</figcaption>\n</figure>\n")
}

/// Paragraphs, with their words in the colors of their roles.
fn colored(text: &Text) -> String {
    let mut html = String::from("<p>");
    for piece in &text.0 {
        let (words, role) = match piece {
            Piece::Words(words, role) => (words.as_str(), *role),
            Piece::Cue(role) => (role.default_color(), Some(*role)),
        };
        let tint = |words: &str| match role {
            Some(role) => format!("<span class=\"{}\">{}</span>", class(role), escape(words)),
            None => escape(words).into_owned(),
        };
        html += &words::join(words.split('\n').map(tint), "</p>\n<p>");
    }
    html + "</p>\n"
}

fn class(role: Role) -> String {
    format!("{role:?}").to_lowercase()
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", escape(text))
}
