//! Looks for the lines of a grid where two of them should cross.

use super::gray::Gray;
use crate::drawing::shapes::Point;

/// Where an arm is sampled along its length, in cells. The steps are uneven, so that they cannot all fall on dashes.
const ALONG: [f32; 9] = [0.14, 0.21, 0.33, 0.38, 0.5, 0.59, 0.66, 0.79, 0.86];
/// Samples across an arm are this far apart, in cells.
const STEP: f32 = 0.025;
/// A line is sought this many steps to either side of where it should be.
const SEARCH: usize = 9;
/// The paper beside a line is at most this many steps from it.
const BESIDE: usize = 6;
/// A line must stand out from the paper by this many levels of gray, and by more in a grainy picture.
const FAINTEST: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Polarity {
    DarkLines,
    LightLines,
}

impl Polarity {
    /// Gray levels times this are lower on a line than beside it.
    pub fn sign(self) -> f32 {
        match self {
            Self::DarkLines => 1.0,
            Self::LightLines => -1.0,
        }
    }
}

/// A crossing's place in the picture, and the steps from it to the next crossings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axes {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

impl Axes {
    pub fn at(self, x: f32, y: f32) -> Point {
        self.origin + self.across * x + self.down * y
    }

    pub fn shortest_side(self) -> f32 {
        self.across.length().min(self.down.length())
    }

    pub fn scaled(self, by: f32) -> Self {
        Self {
            origin: self.origin * by,
            across: self.across * by,
            down: self.down * by,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub at: Point,
    /// How much ink each arm has: left, right, up and down. It is 0 where there is no line.
    pub arms: [f32; 4],
}

impl Crossing {
    /// How many of its two lines were seen.
    pub fn lines(&self) -> usize {
        let is_seen = |arms: &&[f32]| arms[0] + arms[1] > 0.0;
        self.arms.chunks(2).filter(is_seen).count()
    }
}

#[derive(Clone, Copy)]
pub(super) struct LineFinder<'a> {
    pub gray: &'a Gray,
    pub polarity: Polarity,
}

/// How much darker than the paper an arm is, at each step across it.
type Profile = [f32; 2 * SEARCH + 1];

impl LineFinder<'_> {
    /// Corrects a guess. Where a line is not seen, the guess stands.
    pub fn crossing(self, guess: Axes) -> Crossing {
        let (y, [left, right]) = self.line(guess.origin, guess.across, guess.down);
        let (x, [up, down]) = self.line(guess.origin, guess.down, guess.across);
        Crossing {
            at: guess.at(x, y),
            arms: [left, right, up, down],
        }
    }

    /// How far to the side the line lies, in cells, and the ink of its two arms.
    fn line(self, origin: Point, along: Point, side: Point) -> (f32, [f32; 2]) {
        let arms = [-1.0, 1.0].map(|way| self.profile(origin, along * way, side));
        // The center of all the ink, and not its darkest part: the walls of cages lie evenly on both sides of a line.
        let (mut moment, mut total) = (0.0, 0.0);
        for (step, ink) in arms.iter().flat_map(|arm| arm.iter().enumerate()) {
            moment += ink * (step as f32 - SEARCH as f32) * STEP;
            total += ink;
        }
        let offset = if total > 0.0 { moment / total } else { 0.0 };
        (offset, arms.map(|arm| arm.iter().sum()))
    }

    fn profile(self, origin: Point, along: Point, side: Point) -> Profile {
        const MIDDLE: usize = SEARCH + BESIDE;
        if !self.gray.contains(origin + along * 0.5 + side * 0.1)
            && !self.gray.contains(origin + along * 0.5 - side * 0.1)
        {
            return Profile::default();
        }
        let [mut grain, mut medians] = [[0.0; 2 * MIDDLE + 1]; 2];
        // Only a line is dark all along the arm, so the lighter samples leave out digits and dashes.
        let levels: [f32; 2 * MIDDLE + 1] = std::array::from_fn(|step| {
            let start = origin + side * ((step as f32 - MIDDLE as f32) * STEP);
            let mut samples = [0; ALONG.len()];
            for (sample, &distance) in samples.iter_mut().zip(&ALONG) {
                // Whole numbers are much quicker to sort.
                *sample = (self.gray.sample(start + along * distance) * self.polarity.sign() * -8.0)
                    as i32;
            }
            samples.sort_unstable();
            let samples = samples.map(|it| it as f32 / -8.0);
            grain[step] = samples[1] - samples[5];
            medians[step] = samples[4];
            (samples[1] + samples[2] + samples[3]) / 3.0
        });
        let quantile =
            |values: &mut [f32], index| *values.select_nth_unstable_by(index, f32::total_cmp).1;
        let grain = quantile(&mut grain, MIDDLE / 2);
        // Without this, the paper between two dark things would pass for a light line.
        let (before, after) = medians.split_at_mut(MIDDLE);
        let paper = quantile(before, MIDDLE / 2).max(quantile(after, MIDDLE / 2)) + grain / 2.0;

        let lightest = |levels: &[f32]| levels.iter().copied().fold(f32::MIN, f32::max);
        let depths: Profile = std::array::from_fn(|step| {
            let (before, after) = levels[step..=step + 2 * BESIDE].split_at(BESIDE);
            lightest(before).min(lightest(after)).min(paper) - after[0]
        });
        let floor = (FAINTEST + 0.5 * grain).max(0.3 * lightest(&depths));
        depths.map(|depth| if depth > floor { depth } else { 0.0 })
    }
}
