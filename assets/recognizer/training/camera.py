"""Spoils a scene as a camera or a screenshot would, and prepares it as the program does."""

from random import Random

import cv2
import numpy as np

from canvas import CELL, MARGIN, SIDE, Pixels, pixels, smooth_noise
from scene import Scene

ROWS, COLUMNS = np.mgrid[:SIDE, :SIDE].astype(np.float32)


def capture(scene: Scene) -> Pixels:
    """The scene in fewer pixels, with noise, and then straightened a little wrongly."""
    rng, gray = scene.rng, scene.canvas.gray
    least = 36 if scene.is_killer else 22 if scene.is_handwritten else 17
    cell = min(rng.uniform(least, 85), CELL)
    side = round(SIDE * cell / CELL)
    gray = pixels(cv2.resize(gray, (side, side), interpolation=cv2.INTER_AREA))
    if scene.is_photo:
        gray = photograph(
            rng, gray, cell * rng.uniform(0, 0.016 if scene.is_killer else 0.03 if scene.is_handwritten else 0.055)
        )
    elif rng.random() < 0.2:
        gray += grain(rng, side) * rng.uniform(0, 5)
    if scene.is_photo or rng.random() < 0.3:
        _, file = cv2.imencode(
            ".jpg", gray.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35, 95)]
        )
        gray = pixels(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE))
    error = CELL * rng.uniform(0.005, 0.04 if scene.is_photo else 0.025)
    x, y = ((axis + smooth_noise(rng, 7, SIDE, SIDE) * error + 0.5) * side / SIDE - 0.5 for axis in (COLUMNS, ROWS))
    return pixels(cv2.remap(gray, pixels(x), pixels(y), cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))


def grain(rng: Random, side: int) -> Pixels:
    return np.random.default_rng(rng.getrandbits(32)).standard_normal((side, side), np.float32)


def photograph(rng: Random, gray: Pixels, blur: float) -> Pixels:
    side = len(gray)
    if rng.random() < 0.3:
        # Ink spreads or fades on newsprint.
        spread = rng.choice([cv2.erode, cv2.dilate])(gray, np.ones((2, 2), np.uint8))
        gray = pixels((gray + spread) / 2)
    light = 1 + smooth_noise(rng, 4, side, side) * rng.uniform(0, 0.12) + smooth_noise(rng, 25, side, side) * 0.012
    if rng.random() < 0.4:
        edge = smooth_noise(rng, 4, side, side) * rng.uniform(2, 25)
        light *= 1 - rng.uniform(0.1, 0.55) * edge.clip(0, 1)
    haze = rng.uniform(0, 0.5)
    gray = pixels((gray * (1 - haze) + 230 * haze) * light * rng.uniform(0.4, 1))
    gray = pixels(
        cv2.GaussianBlur(gray, (0, 0), 0.3 + blur * rng.uniform(0.7, 1.1), sigmaY=0.3 + blur * rng.uniform(0.7, 1.1))
    )
    gray += pixels(cv2.GaussianBlur(grain(rng, side), (0, 0), rng.uniform(0.3, 1))) * rng.uniform(0, 6)
    if rng.random() < 0.4:
        gray += (gray - pixels(cv2.GaussianBlur(gray, (0, 0), 1.5))) * rng.uniform(0.2, 1.2)
    return gray


def ink(gray: Pixels) -> Pixels:
    """How much darker each pixel is than its cell, where strong ink is 1. It matches `Ink` in src/picture/ink.rs."""
    cells = gray[MARGIN:-MARGIN:2, MARGIN:-MARGIN:2].reshape(9, CELL // 2, 9, CELL // 2)
    paper = np.median(cells, axis=(1, 3)).repeat(CELL, 0).repeat(CELL, 1)
    paper = np.pad(paper, MARGIN, mode="edge")
    darkness = (paper - gray) / np.maximum(paper, 48)
    strong = np.quantile(darkness[MARGIN:-MARGIN:2, MARGIN:-MARGIN:2], 0.99)
    return pixels((darkness / max(strong, 0.05)).clip(-1.5, 1.5))
