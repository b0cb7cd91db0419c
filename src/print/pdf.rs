//! Writes drawings as the pages of a PDF.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::pdf_font::PdfFont;
use crate::drawing::font::Weight;
use crate::drawing::shapes::{Drawing, LineCap, Point, Segment, Shape, StrokeStyle, Style, point};
use crate::format::PDF_KEY;

/// One for each `Weight`.
type Fonts = [PdfFont; 2];

/// `puzzles` is stored in it, so that Ninefold can read them back with all their rules.
pub(super) fn document(pages: &[Drawing], title: &str, puzzles: &str) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let tree = next.bump();
    let stored = next.bump();
    pdf.catalog(next.bump())
        .pages(tree)
        .pair(Name(PDF_KEY), stored);
    pdf.stream(stored, puzzles.as_bytes())
        .pair(Name(b"Count"), pages.len() as i32);
    pdf.document_info(next.bump())
        .title(TextStr(title))
        .creator(TextStr("Ninefold"));

    let mut fonts = Weight::ALL.map(|weight| PdfFont::new(weight, next.bump()));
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
            .pairs(fonts.iter().map(|font| (font.name(), font.id)));

        let mut content = Content::new();
        // A PDF's origin is at the bottom.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, drawing.size.y]);
        draw(drawing, &mut fonts, &mut content);
        pdf.stream(stream, &content.finish());
    }
    for font in fonts {
        font.embed(&mut pdf, &mut next);
    }
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    pdf.finish()
}

fn draw(drawing: &Drawing, fonts: &mut Fonts, content: &mut Content) {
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
            Shape::Text(text, at, style) => write(text, *at, *style, fonts, content),
            Shape::Inset(drawing, origin, scale) => {
                content.save_state();
                content.transform([*scale, 0.0, 0.0, *scale, origin.x, origin.y]);
                draw(drawing, fonts, content);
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

fn write(text: &str, at: Point, style: Style, fonts: &mut Fonts, content: &mut Content) {
    let font = &mut fonts[style.font.weight as usize];
    let [red, green, blue] = style.color.shares();
    let along = point(1.0, 0.0).rotated(style.angle);
    let start = at - along * style.lead(text);
    content
        .set_fill_rgb(red, green, blue)
        .begin_text()
        .set_font(font.name(), style.font.size)
        // Turns the letters upright again.
        .set_text_matrix([along.x, along.y, along.y, -along.x, start.x, start.y])
        .show(Str(&font.encode(text)))
        .end_text();
}
