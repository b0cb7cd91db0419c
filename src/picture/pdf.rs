//! Reads a PDF: the puzzles that Ninefold put in it, or else the grids that its pages show.

use std::ops::ControlFlow;

use hayro::hayro_syntax::object::{Dict, Stream};
use hayro::hayro_syntax::page::Page as PdfPage;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::{PixmapSettings, RenderCache, RenderSettings};

use super::error::{MOST_PAGES, PictureError};
use super::file::on_white;
use super::page::Page;
use super::{Reading, Scan};
use crate::drawing::Image;
use crate::format::{Content, PDF_KEY, Reader};

/// Each page is drawn with this many pixels along its longer side.
const PAGE_LENGTH: f32 = 2000.0;

pub(super) fn read(
    bytes: Vec<u8>,
    mut on_page: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Scan, PictureError> {
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(_) => PictureError::Password,
        _ => PictureError::DamagedPdf,
    })?;
    if let Some(readings) = own_puzzles(&pdf) {
        return Ok(Scan {
            readings,
            ..Scan::default()
        });
    }
    let count = pdf.pages().len();
    if count > MOST_PAGES {
        return Err(PictureError::TooManyPages(count));
    }

    let (mut scan, mut has_grid) = (Scan::default(), false);
    let cache = RenderCache::new();
    for (pdf_page, number) in pdf.pages().iter().zip(1..) {
        if on_page(number, count).is_break() {
            return Err(PictureError::Stopped);
        }
        let page = Page::read(&render(pdf_page, &cache));
        has_grid |= page.has_grid;
        scan.illegible_pages
            .extend((!page.illegible.is_empty()).then_some(number));
        scan.readings
            .extend(page.puzzles.into_iter().map(|mut reading| {
                reading.page = Some(number);
                if count > 1 && !reading.needs_a_look() {
                    reading.picture = None;
                }
                reading
            }));
    }
    match scan.readings[..] {
        [] if has_grid => Err(PictureError::NoPuzzle),
        [] => Err(PictureError::NoGrid),
        _ => Ok(scan),
    }
}

/// The puzzles of a PDF that Ninefold printed, with all their rules and titles. `None` if any cannot be read, or if
/// pages have since been added or taken out.
fn own_puzzles(pdf: &Pdf) -> Option<Vec<Reading>> {
    let catalog: Dict = pdf.xref().get(pdf.xref().root_id())?;
    let stream: Stream = catalog.get(PDF_KEY)?;
    let is_whole = stream.dict().get::<usize>(b"Count")? == pdf.pages().len();
    let text = stream.raw_data();
    let read = |item: Result<Content, _>| {
        let puzzle = item.ok()?.into_puzzle().ok()?;
        Some(Reading {
            puzzle,
            ..Reading::default()
        })
    };
    is_whole.then(|| Reader::new(&*text).map(read).collect())?
}

fn render<'a>(page: &'a PdfPage<'a>, cache: &RenderCache<'a>) -> Image {
    let (width, height) = page.render_dimensions();
    let scale = PAGE_LENGTH / width.max(height);
    if width.min(height) * scale < 1.0 {
        return Image::default();
    }
    let size = PixmapSettings {
        x_scale: scale,
        y_scale: scale,
        bg_color: hayro::vello_cpu::color::palette::css::WHITE,
    };
    let pixmap = hayro::render(
        page,
        cache,
        &Default::default(),
        &RenderSettings::default(),
        &size,
    );
    on_white::<4>(pixmap.width().into(), pixmap.data_as_u8_slice())
}
