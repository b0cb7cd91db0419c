"""A gray picture of one grid, and what can be painted on it. Places and lengths are in cells."""

from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

# Levels of gray from 0 to 255, or a mask from 0 to 1.
Pixels = NDArray[np.float32]
Point = tuple[float, float]

# These two are also in src/picture/straight.rs.
CELL = 64
MARGIN = 16
SIDE = 9 * CELL + 2 * MARGIN


def pixels(array: object) -> Pixels:
    return np.asarray(array, dtype=np.float32)


def smooth_noise(rng: Random, knots: int, width: int, height: int) -> Pixels:
    """Values around 0 that change smoothly, about `knots` times across."""
    coarse = pixels(np.random.default_rng(rng.getrandbits(32)).normal(size=(knots, knots)))
    return pixels(cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC))


class Canvas:
    def __init__(self, paper: float) -> None:
        self.gray = np.full((SIDE, SIDE), paper, np.float32)

    def paint(self, mask: Pixels, center: Point, level: float) -> None:
        height, width = mask.shape
        left = round(MARGIN + center[0] * CELL - width / 2)
        top = round(MARGIN + center[1] * CELL - height / 2)
        area = self.gray[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        if area.size:
            area += (level - area) * mask[max(-top, 0) :, max(-left, 0) :][: area.shape[0], : area.shape[1]]

    def box(self, left: float, top: float, right: float, bottom: float, level: float) -> None:
        x0, y0, x1, y1 = (max(round(MARGIN + edge * CELL), 0) for edge in (left, top, right, bottom))
        self.gray[y0 : max(y1, y0 + 1), x0 : max(x1, x0 + 1)] = level

    def rule(self, start: Point, end: Point, width: float, level: float) -> None:
        """A level or upright line."""
        (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        self.box(left - width / 2, top - width / 2, right + width / 2, bottom + width / 2, level)

    def line(self, points: list[Point], width: float, level: float) -> None:
        path = np.round(np.array(points) * CELL + MARGIN).astype(np.int32)
        cv2.polylines(self.gray, [path], False, (level,), max(round(width * CELL), 1))

    def circle(self, center: Point, radius: float, level: float, width: float | None = None) -> None:
        """Filled, unless it has a `width`."""
        x, y = (round(MARGIN + part * CELL) for part in center)
        thickness = cv2.FILLED if width is None else max(round(width * CELL), 1)
        cv2.circle(self.gray, (x, y), round(radius * CELL), (level,), thickness)
