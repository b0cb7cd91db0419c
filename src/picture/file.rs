//! Tells pictures from other files by their content, and decodes them.

use std::io::{Cursor, Read};
use std::ops::ControlFlow;

use image::{DynamicImage, ImageDecoder, ImageReader};

use super::error::{MOST_MEGABYTES, MOST_MEGAPIXELS, PictureError};
use super::page::Page;
use super::{Scan, pdf};
use crate::drawing::Image;
use crate::drawing::shapes::Color;
use crate::text::ToText;

/// A picture with more pixels is scaled down, which loses nothing that is needed to read a grid.
const WORKING_PIXELS: usize = 6_000_000;

enum Kind {
    Image,
    Pdf,
    Other(&'static str),
}

fn kind(start: &[u8]) -> Option<Kind> {
    let has = |place: usize, text: &[u8]| start.get(place..).is_some_and(|it| it.starts_with(text));
    Some(match start {
        [0xff, 0xd8, 0xff, ..] | [0x89, b'P', b'N', b'G', ..] => Kind::Image,
        _ if has(0, b"RIFF") && has(8, b"WEBP") => Kind::Image,
        _ if has(0, b"%PDF-") => Kind::Pdf,
        _ if has(4, b"ftypavi") => Kind::Other("AVIF"),
        _ if has(4, b"ftyphe") || has(4, b"ftypmif1") => Kind::Other("HEIC"),
        _ if has(0, b"GIF87a") || has(0, b"GIF89a") => Kind::Other("GIF"),
        _ if has(0, b"II*\0") || has(0, b"MM\0*") => Kind::Other("TIFF"),
        _ if has(0, b"BM") && has(6, &[0; 4]) => Kind::Other("BMP"),
        _ => return None,
    })
}

/// Does a file that starts with these bytes hold a picture or a PDF? Twelve are enough to tell.
pub(crate) fn is_picture(start: &[u8]) -> bool {
    kind(start).is_some()
}

/// Before each page of a booklet, `on_page` gets its number and the number of pages, and may stop the reading.
pub(crate) fn read(
    input: impl Read,
    on_page: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Scan, PictureError> {
    let mut bytes = Vec::new();
    let limit = MOST_MEGABYTES << 20;
    let read = input.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| PictureError::Unreadable(error.to_text()))?;
    match kind(&bytes) {
        Some(Kind::Other(name)) => Err(PictureError::OtherFormat(name)),
        _ if bytes.len() > limit => Err(PictureError::TooLarge),
        Some(Kind::Pdf) => pdf::read(bytes, on_page),
        _ => Page::read(&decode(bytes)?).into_scan(),
    }
}

/// Reads a picture that is already decoded, with four bytes for each pixel: red, green, blue and opacity.
pub(crate) fn read_pixels(width: usize, rgba: &[u8]) -> Result<Scan, PictureError> {
    check_size(rgba.len() as u64 / 4)?;
    Page::read(&on_white::<4>(width, rgba)).into_scan()
}

fn check_size(pixels: u64) -> Result<(), PictureError> {
    match pixels {
        0 => Err(PictureError::NoGrid),
        _ if pixels > MOST_MEGAPIXELS * 1_000_000 => Err(PictureError::TooManyPixels),
        _ => Ok(()),
    }
}

/// The turn that a camera noted in the file is ignored. It is often wrong, and the digits show which way is up.
fn decode(bytes: Vec<u8>) -> Result<Image, PictureError> {
    let mut reader = ImageReader::new(Cursor::new(bytes));
    reader.no_limits();
    let decoder = reader
        .with_guessed_format()
        .ok()
        .and_then(|it| it.into_decoder().ok());
    let decoder = decoder.ok_or(PictureError::DamagedPicture)?;
    let (width, height) = decoder.dimensions();
    check_size(u64::from(width) * u64::from(height))?;
    Ok(
        match DynamicImage::from_decoder(decoder).or(Err(PictureError::DamagedPicture))? {
            DynamicImage::ImageRgb8(rgb) => on_white::<3>(width as usize, &rgb),
            other => on_white::<4>(width as usize, &other.into_rgba8()),
        },
    )
}

/// Lays pixels of `N` bytes on white paper, and scales them down if they are many. A fourth byte is the opacity.
pub(super) fn on_white<const N: usize>(width: usize, bytes: &[u8]) -> Image {
    let (pixels, _) = bytes.as_chunks::<N>();
    let step = (pixels.len().saturating_sub(1) / WORKING_PIXELS).isqrt() + 1;
    let mut image = Image {
        width: width / step,
        height: pixels.len() / width / step,
        pixels: Vec::new(),
    };
    // How far each of red, green and blue is below white, added up over the pixels that become one.
    let mut sums = vec![[0; 3]; image.width];
    let share = (255.0 * (step * step) as f32).recip();
    for (y, row) in pixels.chunks_exact(width).enumerate() {
        for (sum, block) in sums.iter_mut().zip(row.chunks_exact(step)) {
            for pixel in block {
                let opacity = i32::from(*pixel.get(3).unwrap_or(&u8::MAX));
                *sum = std::array::from_fn(|part| {
                    sum[part] + i32::from(u8::MAX - pixel[part]) * opacity
                });
            }
        }
        if (y + 1) % step == 0 {
            let level = |sum: i32| (255.5 - sum as f32 * share) as u8;
            image.pixels.extend(sums.iter().map(|&[red, green, blue]| {
                Color::from_rgb([level(red), level(green), level(blue)])
            }));
            sums.fill([0; 3]);
        }
    }
    image
}
