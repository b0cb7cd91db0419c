//! A picture in shades of gray, at its own size and at each half of that.

use crate::drawing::Image;
use crate::drawing::shapes::{Color, Point};

/// Nothing can be found in a picture that is narrower than this.
const SMALLEST: usize = 100;

pub(super) struct Gray {
    pub width: usize,
    pub height: usize,
    /// How many of its pixels span one of the original's.
    pub scale: f32,
    /// Row by row.
    pub pixels: Vec<u8>,
}

/// How bright a color looks.
pub(super) fn luma(color: Color) -> u8 {
    let [red, green, blue] = color.rgb().map(u32::from);
    ((77 * red + 150 * green + 29 * blue) >> 8) as u8
}

/// The value at a place between the pixels of a picture, from the four around it. `pixel` gives one by its index.
/// Beyond its edges, a picture repeats its outermost pixels.
#[inline]
pub(super) fn bilinear<const N: usize>(
    [width, height]: [usize; 2],
    at: Point,
    pixel: impl Fn(usize) -> [u8; N],
) -> [f32; N] {
    let split = |place: f32, length: usize| {
        let place = (place - 0.5)
            .max(0.0)
            .min((length as i32 - 1) as f32 - 0.01);
        (place as i32 as usize, place - place as i32 as f32)
    };
    let ((x, right), (y, down)) = (split(at.x, width), split(at.y, height));
    let first = y * width + x;
    let (a, b, c, d) = (
        pixel(first),
        pixel(first + 1),
        pixel(first + width),
        pixel(first + width + 1),
    );
    let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
    std::array::from_fn(|part| {
        let upper = between(a[part].into(), b[part].into(), right);
        between(upper, between(c[part].into(), d[part].into(), right), down)
    })
}

impl Gray {
    /// Largest first. It is empty if the picture is too small to show a grid.
    pub fn pyramid(image: &Image) -> Vec<Self> {
        let whole = Self {
            width: image.width,
            height: image.height,
            scale: 1.0,
            pixels: image.pixels.iter().copied().map(luma).collect(),
        };
        std::iter::successors(Some(whole), |larger| Some(larger.halved()))
            .take_while(|gray| gray.width.min(gray.height) >= SMALLEST)
            .collect()
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let [upper, lower] = [0, 1].map(|row| self.row(2 * y + row).chunks_exact(2));
            let mean = |(a, b): (&[u8], &[u8])| {
                ([a[0], a[1], b[0], b[1]].map(u16::from).iter().sum::<u16>() / 4) as u8
            };
            pixels.extend(upper.zip(lower).map(mean));
        }
        Self {
            width,
            height,
            scale: self.scale / 2.0,
            pixels,
        }
    }

    fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// `at` is in the original's pixels.
    #[inline]
    pub fn sample(&self, at: Point) -> f32 {
        bilinear([self.width, self.height], at * self.scale, |index| {
            [self.pixels[index]]
        })[0]
    }

    pub fn contains(&self, at: Point) -> bool {
        let at = at * self.scale;
        (0.0..self.width as f32).contains(&at.x) && (0.0..self.height as f32).contains(&at.y)
    }

    /// How much brighter each pixel is than the mean of those within `radius` of it.
    pub fn contrast(&self, radius: usize) -> Vec<i16> {
        let near = |place: usize, length: usize| {
            (
                place.saturating_sub(radius),
                (place + radius + 1).min(length),
            )
        };
        // The sum of all the pixels above and to the left of each corner between pixels.
        let stride = self.width + 1;
        let mut sums = vec![0_u32; stride * (self.height + 1)];
        for y in 0..self.height {
            let mut in_row = 0;
            for (x, &pixel) in self.row(y).iter().enumerate() {
                in_row += u32::from(pixel);
                sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + in_row;
            }
        }

        let mut contrast = Vec::with_capacity(self.pixels.len());
        for y in 0..self.height {
            let (top, bottom) = near(y, self.height);
            let between = |x: usize| sums[bottom * stride + x] - sums[top * stride + x];
            contrast.extend(self.row(y).iter().enumerate().map(|(x, &pixel)| {
                let (left, right) = near(x, self.width);
                let mean = (between(right) - between(left)) as f32
                    / ((bottom - top) * (right - left)) as u32 as f32;
                i16::from(pixel) - (mean + 0.5) as i16
            }));
        }
        contrast
    }
}
