//! Embeds the font in a PDF, with only the glyphs that the PDF uses.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use crate::drawing::font::Weight;

const MISSING: char = '?';
/// The codes in the PDF's text are the numbers of the glyphs themselves.
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// A PDF measures glyphs in thousandths of the font's size.
const EM: f32 = 1000.0;

/// The text with `?` for each character that the font lacks. `None` if that would be most of it.
pub(super) fn to_font_charset(text: &str) -> Option<String> {
    let is_kept = |symbol: char| symbol == '\n' || Weight::Regular.glyph(symbol).is_some();
    let visible = || text.chars().filter(|symbol| !symbol.is_whitespace());
    let lacking = visible().filter(|&symbol| !is_kept(symbol)).count();
    let shown = |symbol| if is_kept(symbol) { symbol } else { MISSING };
    (2 * lacking <= visible().count()).then(|| text.chars().map(shown).collect())
}

pub(super) struct PdfFont {
    pub id: Ref,
    weight: Weight,
    /// Numbers the glyphs in the order of their first use.
    glyphs: GlyphRemapper,
    /// The character for each of those numbers, so that the text can be searched and copied.
    symbols: BTreeMap<u16, char>,
}

impl PdfFont {
    pub fn new(weight: Weight, id: Ref) -> Self {
        Self {
            id,
            weight,
            glyphs: GlyphRemapper::new(),
            symbols: BTreeMap::new(),
        }
    }

    /// The six capitals say that it is a subset.
    pub fn name(&self) -> Name<'static> {
        match self.weight {
            Weight::Regular => Name(b"NINEFO+Inter-Regular"),
            Weight::Bold => Name(b"NINEFO+Inter-SemiBold"),
        }
    }

    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |symbol: char| {
            let glyph = self.weight.glyph(symbol).unwrap_or_default();
            let code = self.glyphs.remap(glyph.0);
            self.symbols.insert(code, symbol);
            code.to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    pub fn embed(self, pdf: &mut Pdf, next: &mut Ref) {
        let [glyph_font, descriptor, file, to_unicode] = [(); 4].map(|()| next.bump());
        pdf.type0_font(self.id)
            .base_font(self.name())
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyph_font)
            .to_unicode(to_unicode);

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        {
            let mut font = pdf.cid_font(glyph_font);
            font.subtype(CidFontType::Type0)
                .base_font(self.name())
                .system_info(IDENTITY)
                .font_descriptor(descriptor);
            let mut widths = font.widths();
            for (&code, &symbol) in &self.symbols {
                widths.consecutive(code, [self.weight.advance(symbol) * EM]);
                characters.pair(code, symbol);
            }
        }
        pdf.cmap(to_unicode, &characters.finish());

        let face = self.weight.face();
        let scaled = |units: i16| f32::from(units) * EM / f32::from(face.units_per_em());
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        pdf.font_descriptor(descriptor)
            .name(self.name())
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or_default()))
            .stem_v(90.0)
            .font_file3(file);

        let whole = self.weight.file();
        let subset = subsetter::subset(whole, 0, &self.glyphs).expect("the font is built in");
        pdf.stream(file, &subset)
            .pair(Name(b"Subtype"), Name(b"OpenType"));
    }
}
