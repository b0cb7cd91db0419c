//! Writes a drawing as SVG.

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::escape;

use crate::drawing::font::Weight;
use crate::drawing::shapes::{
    Anchor, Color, Drawing, LineCap, Point, Segment, Shape, StrokeStyle, Style, point, rectangle,
};

/// A viewer that ignores the embedded font, or a letter that it lacks, takes the next. None of them is wider.
const FONTS: &str = "Inter, Helvetica, Arial, 'Liberation Sans', sans-serif";

/// The CSS that embeds the font.
pub(super) fn font_faces() -> String {
    let regular: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.woff2");
    let bold: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.woff2");
    let face = |(weight, file): (&str, &[u8])| {
        let data = BASE64_STANDARD.encode(file);
        format!(
            "@font-face {{ font-family: Inter; font-weight: {weight}; src: url(data:font/woff2;base64,{data}) }}\n"
        )
    };
    [("normal", regular), ("bold", bold)].map(face).concat()
}

/// A whole SVG file, measured in points. SVG has no pages, so they lie one under another.
pub(super) fn document(pages: Vec<Drawing>, title: &str) -> String {
    let page = pages.first().map_or(point(0.0, 0.0), |page| page.size);
    let mut whole = Drawing::new(point(page.x, page.y * pages.len() as f32));
    whole.fill(rectangle(point(0.0, 0.0), whole.size), Color::WHITE);
    for (n, drawing) in pages.into_iter().enumerate() {
        whole.inset(drawing, point(0.0, page.y * n as f32), 1.0);
    }
    let width = rounded(whole.size.x);
    let height = rounded(whole.size.y);
    let attributes =
        format!(r#"xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt""#);
    let preface = format!(
        "<title>{}</title>\n<style>\n{}</style>\n",
        escape(title),
        font_faces()
    );
    element(&whole, &attributes, &preface)
}

/// An SVG element for a web page, with a description for screen readers.
pub(super) fn inline(drawing: &Drawing, description: &str) -> String {
    let attributes = format!(r#"role="img" aria-label="{}""#, escape(description));
    element(drawing, &attributes, "")
}

fn element(drawing: &Drawing, attributes: &str, preface: &str) -> String {
    let size = pair(drawing.size);
    let shapes = shapes(drawing);
    format!(
        "<svg {attributes} viewBox=\"0 0 {size}\" font-family=\"{FONTS}\">\n{preface}{shapes}</svg>\n"
    )
}

fn shapes(drawing: &Drawing) -> String {
    // Texts of one style share a group, which states it once for hundreds of marks.
    let is_alike = |one: &Shape, other: &Shape| match (one, other) {
        (Shape::Text(.., one), Shape::Text(.., other)) => one == other,
        _ => false,
    };
    let mut out = String::new();
    for run in drawing.shapes.chunk_by(is_alike) {
        let elements: String = run.iter().map(shape).collect();
        out += &match run[0] {
            Shape::Text(.., style) => format!("<g {}>{elements}</g>\n", text_attributes(style)),
            _ => elements + "\n",
        };
    }
    out
}

fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Stroke(path, style) => {
            format!(
                r#"<path d="{}" {}/>"#,
                data(path),
                stroke_attributes(*style)
            )
        }
        Shape::Fill(path, color) => format!(r#"<path d="{}" fill="{color}"/>"#, data(path)),
        Shape::Text(text, at, Style { angle, .. }) => {
            let (x, y) = (rounded(at.x), rounded(at.y));
            let turn = (*angle != 0.0).then(|| format!(r#" transform="rotate({angle} {x} {y})""#));
            format!(
                r#"<text x="{x}" y="{y}"{}>{}</text>"#,
                turn.unwrap_or_default(),
                escape(text)
            )
        }
        Shape::Inset(drawing, origin, scale) => format!(
            "<g transform=\"translate({}) scale({scale})\">\n{}</g>",
            pair(*origin),
            shapes(drawing)
        ),
    }
}

fn data(path: &[Segment]) -> String {
    let command = |segment: &Segment| match *segment {
        Segment::Move(to) => format!("M{}", pair(to)),
        Segment::Line(to) => format!("L{}", pair(to)),
        Segment::Curve(points) => format!("C{}", points.map(pair).join(" ")),
        Segment::Close => "Z".to_owned(),
    };
    path.iter().map(command).collect()
}

fn stroke_attributes(style: StrokeStyle) -> String {
    let StrokeStyle { color, width, .. } = style;
    let cap = match style.cap {
        LineCap::Square => "",
        LineCap::Round => r#" stroke-linecap="round" stroke-linejoin="round""#,
    };
    let solid = format!(r#"fill="none" stroke="{color}" stroke-width="{width}"{cap}"#);
    match style.dash {
        None => solid,
        Some([dash, gap]) => format!(
            r#"{solid} stroke-dasharray="{dash} {gap}" stroke-dashoffset="{}""#,
            dash / 2.0
        ),
    }
}

fn text_attributes(style: Style) -> String {
    let weight = match style.font.weight {
        Weight::Regular => "",
        Weight::Bold => r#" font-weight="bold""#,
    };
    let anchor = match style.anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    };
    let (size, color) = (rounded(style.font.size), style.color);
    format!(r#"font-size="{size}" fill="{color}"{weight}{anchor}"#)
}

fn pair(point: Point) -> String {
    format!("{} {}", rounded(point.x), rounded(point.y))
}

/// Rounds to a hundredth, which is finer than the eye can see.
fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
