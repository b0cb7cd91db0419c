//! Writes drawings as the pages of a PDF. It uses the standard fonts, which need no embedding but have only Western
//! European letters.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::drawing::{Anchor, Drawing, LineCap, Point, Segment, Shape, StrokeStyle, Style};
use super::font::Weight;

/// The letters from U+0100 to U+017F without their accents.
const UNACCENTED: &[u8; 128] = b"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKkkLlLlLlLlLlNnNnNnnNnOoOoOo??RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
const FIRST_ACCENTED: usize = 0x100;
const MISSING: u8 = b'?';

pub(super) fn document(pages: &[Drawing], title: &str) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let tree = next.bump();
    pdf.catalog(next.bump()).pages(tree);
    pdf.document_info(next.bump())
        .title(TextStr(title))
        .creator(TextStr("Ninefold"));

    let fonts = [Weight::Regular, Weight::Bold].map(|weight| (font_name(weight), next.bump()));
    for (name, id) in fonts {
        pdf.type1_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"WinAnsiEncoding"));
    }

    let mut ids = Vec::new();
    for drawing in pages {
        let id = next.bump();
        let stream = next.bump();
        ids.push(id);
        pdf.page(id)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, drawing.size.x, drawing.size.y))
            .contents(stream)
            .resources()
            .fonts()
            .pairs(fonts);

        let mut content = Content::new();
        // A PDF's origin is at the bottom.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, drawing.size.y]);
        draw(drawing, &mut content);
        pdf.stream(stream, &content.finish());
    }
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    pdf.finish()
}

/// The text without the accents that the fonts lack, and with `?` for other characters that they lack.
/// `None` if that would be most of it.
pub(super) fn to_font_charset(text: &str) -> Option<String> {
    let stand_in = |symbol: char| {
        let place = (symbol as usize).checked_sub(FIRST_ACCENTED)?;
        UNACCENTED.get(place).copied().map(char::from)
    };
    let is_kept = |&symbol: &char| symbol == '\n' || code(symbol).is_some();
    let shown = |symbol: char| Some(symbol).filter(is_kept).or_else(|| stand_in(symbol));
    let visible = || text.chars().filter(|symbol| !symbol.is_whitespace());
    let lacking = visible().filter(|&symbol| shown(symbol).is_none()).count();
    let converted = text
        .chars()
        .map(|symbol| shown(symbol).unwrap_or(MISSING.into()));
    (2 * lacking <= visible().count()).then(|| converted.collect())
}

/// The character's code in the fonts' encoding, which is Windows-1252.
fn code(symbol: char) -> Option<u8> {
    let mut utf8 = [0; 4];
    let (bytes, _, is_missing) = WINDOWS_1252.encode(symbol.encode_utf8(&mut utf8));
    (!is_missing && !symbol.is_control()).then(|| bytes[0])
}

fn font_name(weight: Weight) -> Name<'static> {
    match weight {
        Weight::Regular => Name(b"Helvetica"),
        Weight::Bold => Name(b"Helvetica-Bold"),
    }
}

fn draw(drawing: &Drawing, content: &mut Content) {
    for shape in &drawing.shapes {
        match shape {
            Shape::Stroke(path, stroke_style) => {
                set_stroke_style(*stroke_style, content);
                add_path(path, content);
                content.stroke();
            }
            Shape::Fill(path, color) => {
                let [red, green, blue] = color.shares();
                content.set_fill_rgb(red, green, blue);
                add_path(path, content);
                content.fill_nonzero();
            }
            Shape::Text(text, at, style) => write(text, *at, *style, content),
            Shape::Inset(drawing, origin, scale) => {
                content.save_state();
                content.transform([*scale, 0.0, 0.0, *scale, origin.x, origin.y]);
                draw(drawing, content);
                content.restore_state();
            }
        }
    }
}

fn set_stroke_style(stroke_style: StrokeStyle, content: &mut Content) {
    let [red, green, blue] = stroke_style.color.shares();
    content.set_stroke_rgb(red, green, blue);
    content.set_line_width(stroke_style.width);
    let (cap, join) = match stroke_style.cap {
        LineCap::Square => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
        LineCap::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
    };
    content.set_line_cap(cap).set_line_join(join);
    let phase = stroke_style.dash.map_or(0.0, |[dash, _]| dash / 2.0);
    content.set_dash_pattern(stroke_style.dash.into_iter().flatten(), phase);
}

fn add_path(path: &[Segment], content: &mut Content) {
    for segment in path {
        match *segment {
            Segment::Move(to) => content.move_to(to.x, to.y),
            Segment::Line(to) => content.line_to(to.x, to.y),
            Segment::Curve([a, b, to]) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => content.close_path(),
        };
    }
}

fn write(text: &str, at: Point, style: Style, content: &mut Content) {
    let lead = match style.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => style.font.width(text) / 2.0,
        Anchor::End => style.font.width(text),
    };
    let codes = text.chars().map(|symbol| code(symbol).unwrap_or(MISSING));
    let [red, green, blue] = style.color.shares();
    content
        .set_fill_rgb(red, green, blue)
        .begin_text()
        .set_font(font_name(style.font.weight), style.font.size)
        // Turns the letters upright again.
        .set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x - lead, at.y])
        .show(Str(&codes.collect::<Vec<u8>>()))
        .end_text();
}
