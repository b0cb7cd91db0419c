"""Simulated handwriting: the usual ways to form each digit, bent at random."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

import fonts
from canvas import CELL, Pixels, pixels, smooth_noise

# A stroke is a smooth curve through its points. A point is two digits, x and y, on a 10 by 10 lattice with y downward.
# "/" makes a corner, and "|" lifts the pen.
FORMS = {
    1: ["50 55 59", "50 45 49", "32 50/55 59", "15 42 60/65 69", "06 33 60/65 59", "22 50/55 59|19 59 89",
        "13 32 50/54 58/29/58 88", "23 50/45 49|09 49 88", "60 54 39"],
    2: ["12 30 60 72 55 19/59 99", "12 40 71 64 37 09/48 99", "11 50 72 56 29 08 26 58 89 98", "10 40 80/54 19/59 99",
        "22 21 50 72 47 19 17 47 89", "21 50 62 36 18 39 88", "13 21 50 61 45 09/38 68 97", "01 30 51 44 19/58 99"],
    3: ["11 40 71 63 34/65 87 69 39 08", "10 40 80/62 34/64 86 68 39 08", "21 50 71 53 34/64 76 58 19",
        "12 30 60 62 44/74 96 78 49 28", "20 60 72 44 65 77 49 18", "11 50 61 43 24/55 67 48 19 07"],
    4: ["20 13 05/45 95|70 75 79", "60 33 06/46 96|60 65 69", "69 65 60/33 06/46 96", "40 23 06 37 96|64 56 59",
        "10 13 25 55 73/70/75 79", "50 23 16/46 86|63 66 59", "30 13 15 45 84|71 65 59", "40 14 06/35 75/67 59",
        "20 03 06 36 96|53 56 59", "10 12 14/44 84|80 85 89"],
    5: ["80 50 20/22 14/43 75 77 49 08", "20 22 14/43 75 77 49 18|20 50 90", "80 40 21 23 55 77 58 19",
        "30 22 24/54 76 58 29 07|31 60 90", "90 60 30/22 24 54 66 58 29 18", "21 23 24/64 86 69 28|30 60 90",
        "80 30 12 14 44 76 68 39 08"],
    6: ["70 41 14 17 49 77 65 35 17", "60 33 16 28 59 87 65 46 38", "81 60 22 15 28 59 88 75 45 16",
        "50 23 16 39 68 76 55 26", "40 13 07 39 78 86 55 37 49", "70 43 26 28 49 67 56 27"],
    7: ["00 40 90/64 39", "10 50 80/64 49|25 55 95", "12 10/50 90/64 49", "01 40 80/65 59|24 54 94",
        "11 41 80/74 69", "00 31 70/55 39|16 45 85", "13 11/40 70/75 69|45 65 95", "10 50 81 73 55 49"],
    8: ["71 50 21 23 55 77 59 29 17 45 72 71", "40 21 23 44 63 61 40|44 16 28 49 78 76 44",
        "80 40 11 33 66 68 39 17 35 63 91", "61 40 22 44 66 58 29 27 54 72 60", "50 21 33 66 59 28 36 63 71 50",
        "30 12 34 76 78 49 18 26 54 72 50 30"],
    9: ["71 50 21 13 35 63 71/75 79", "71 40 12 24 54 72/75 68 39 18", "81 50 21 13 34 63 80/65 49",
        "60 31 13 25 54 71 60/72 75 59", "72 60 31 23 44 73/71/76 58 29 07", "70 30 02 24 63 71/66 69",
        "74 45 13 21 50 72 75 58 29", "61 40 21 23 43 61/65 68 49 19"],
}  # fmt: skip
BOX = 96
STEPS = np.linspace(0, 1, 6, endpoint=False)[:, None]


def curve(points: Pixels) -> Pixels:
    """A Catmull-Rom spline through the points."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (padded[first : len(padded) - 3 + first, None] for first in range(4))
    spans = b + STEPS * (c - a + STEPS * (2 * a - 5 * b + 4 * c - d + STEPS * (3 * (b - c) + d - a))) / 2
    return pixels(np.concatenate([spans.reshape(-1, 2), points[-1:]]))


def strokes(rng: Random, form: str, shake: float) -> list[Pixels]:
    """The curves of a form, within about a unit square around the origin."""
    bend = pixels([[rng.gauss(0, 0.13), rng.gauss(0, 0.13)] for _ in range(3)])
    curves = []
    for stroke in form.split("|"):
        shift = pixels([rng.gauss(0, shake), rng.gauss(0, shake)])
        last: list[Pixels] = []
        for part in stroke.split("/"):
            points = [pixels([int(axis) / 9 - 0.5 + rng.gauss(0, shake) for axis in point]) for point in part.split()]
            points = last + [point + shift for point in points]
            last = points[-1:]
            x, y = curve(pixels(points)).T
            curves.append(pixels(np.stack([x, y], 1) + np.stack([x * y * 2, y * y, x * x], 1) @ bend))
    return curves


@dataclass
class Hand:
    """One writer's habits."""

    rng: Random

    def __post_init__(self) -> None:
        self.slant = self.rng.gauss(0.1, 0.15)
        self.aspect = self.rng.uniform(0.48, 0.85)
        self.pen = self.rng.uniform(0.022, 0.07)
        self.shake = self.rng.uniform(0.015, 0.04)
        self.pressure = 1 - np.abs(smooth_noise(self.rng, 24, 2 * BOX, 2 * BOX)).clip(0, 2) * self.rng.uniform(0, 0.3)

    def write(self, digit: int, height: float) -> Pixels:
        rng = self.rng
        turn = pixels(cv2.getRotationMatrix2D((0, 0), rng.gauss(0, 5), 1))[:, :2]
        slant = turn @ pixels([[rng.uniform(0.85, 1.15), -self.slant - rng.gauss(0, 0.07)], [0, 1]])
        if rng.random() < 0.15:
            glyph = fonts.printed(fonts.choose(rng, "hand"), str(digit), height)
            shift = BOX / 2 - slant @ pixels(glyph.shape[::-1]) / 2
            mask = pixels(cv2.warpAffine(glyph, np.column_stack([slant, shift]), (BOX, BOX)))
        else:
            # Twice the size, so that the pen has more widths.
            large = np.zeros((2 * BOX, 2 * BOX), np.uint8)
            scale = pixels([self.aspect, 1]) * height * CELL * 2
            paths = [(path * scale) @ slant.T + BOX for path in strokes(rng, rng.choice(FORMS[digit]), self.shake)]
            width = max(round(min(self.pen, height / 7) * CELL * 2 * rng.uniform(0.8, 1.1)), 2)
            cv2.polylines(large, [path.round().astype(np.int32) for path in paths], False, (255,), width)
            mask = pixels(cv2.resize(large, (BOX, BOX), interpolation=cv2.INTER_AREA) / np.float32(255))
        x, y = rng.randrange(BOX), rng.randrange(BOX)
        return pixels(mask * self.pressure[y : y + BOX, x : x + BOX])

    def scribble(self, size: float) -> Pixels:
        """Strokes to and fro, as over a note that no longer holds."""
        mask = np.zeros((BOX, BOX), np.uint8)
        path = [[self.rng.uniform(-size, size) / 2 for _ in "xy"] for _ in range(self.rng.randint(2, 9))]
        cv2.polylines(mask, [(np.array(path) * CELL + BOX / 2).astype(np.int32)], False, (255,), 2)
        return pixels(mask / np.float32(255))
