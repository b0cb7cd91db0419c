//! Writes a picture as sixel: in bands of six rows, and in each band one color after another. A character says which
//! of a column's six pixels take the color.

use std::fmt::Write;

use super::indexed::IndexedImage;

const BAND_ROWS: usize = 6;
/// The character for no pixels. The others follow it.
const EMPTY: u8 = b'?';

pub(super) fn write(image: &IndexedImage, out: &mut String) {
    let width = image.width;
    // Pixels that are not given stay as they are, so a last band that is short of six rows spills nothing.
    let _ = write!(out, "\x1bP0;1q\"1;1;{width};{}", image.height);
    for (number, color) in image.colors.iter().enumerate() {
        let [red, green, blue] = color.shares().map(|share| (share * 100.0).round() as u8);
        let _ = write!(out, "#{number};2;{red};{green};{blue}");
    }

    // For each color, the pixels of each column, and the columns from its first to its last.
    let mut columns = vec![0_u8; image.colors.len() * width];
    let mut spans = vec![(width, 0); image.colors.len()];
    for (n, band) in image.pixels.chunks(BAND_ROWS * width).enumerate() {
        for (bit, row) in band.chunks(width).enumerate() {
            for (x, &number) in row.iter().enumerate().filter(|&(_, &number)| number != 0) {
                columns[usize::from(number) * width + x] |= 1 << bit;
                let (start, end) = &mut spans[usize::from(number)];
                (*start, *end) = (x.min(*start), (x + 1).max(*end));
            }
        }

        // The commonest color fills the whole band, which is short to write, and the others paint over it.
        out.push_str(if n == 0 { "#0" } else { "-#0" });
        write_run((1 << (band.len() / width)) - 1, width, out);
        for (number, (bits, span)) in columns.chunks_mut(width).zip(&mut spans).enumerate() {
            let (start, end) = std::mem::replace(span, (width, 0));
            if start < end {
                let _ = write!(out, "$#{number}");
                write_run(0, start, out);
                for run in bits[start..end].chunk_by(u8::eq) {
                    write_run(run[0], run.len(), out);
                }
                bits[start..end].fill(0);
            }
        }
    }
    out.push_str("\x1b\\");
}

fn write_run(bits: u8, length: usize, out: &mut String) {
    let symbol = char::from(EMPTY + bits);
    if length > 3 {
        let _ = write!(out, "!{length}{symbol}");
    } else {
        out.extend(std::iter::repeat_n(symbol, length));
    }
}
