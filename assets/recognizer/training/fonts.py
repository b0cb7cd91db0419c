"""Printed text, in the open fonts that fonts.tsv lists."""

import csv
import re
import subprocess
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from canvas import CELL, Pixels, pixels

UNSUITED = re.compile("hairline|thin|math|initials|SC[0-9]|dunh|chorus|caps|Garamond12-Bold", re.IGNORECASE)
SLANTED = re.compile("italic|oblique|slant|[57]6F", re.IGNORECASE)


@cache
def families(use: str) -> list[list[str]]:
    """The font files of each Debian package with this use."""
    with Path(__file__).with_name("fonts.tsv").open() as table:
        packages = [row["package"] for row in csv.DictReader(table, delimiter="\t") if row["use"] == use]
    listings = [subprocess.check_output(["dpkg", "-L", package], text=True).splitlines() for package in packages]
    return [
        sorted(path for path in paths if path.endswith((".ttf", ".otf")) and not UNSUITED.search(Path(path).name))
        for paths in listings
    ]


def choose(rng: Random, use: str | None = None) -> str:
    family = rng.choice(families(use or rng.choice(["common", "print"])))
    upright = [path for path in family if not SLANTED.search(path)]
    return rng.choice(upright if rng.random() < 0.85 else family)


@cache
def load(font: str) -> ImageFont.FreeTypeFont:
    """The font at the size where its 8 is 48 pixels tall."""
    _, top, _, bottom = ImageFont.truetype(font, 100).getbbox("8")
    return ImageFont.truetype(font, round(100 * 48 / (bottom - top)))


@cache
def outline(font: str, text: str) -> Image.Image:
    left, top, right, bottom = (int(edge) for edge in load(font).getbbox(text))
    image = Image.new("L", (right - left + 4, bottom - top + 4))
    ImageDraw.Draw(image).text((2 - left, 2 - top), text, fill=255, font=load(font))
    return image.crop(image.getbbox())


def printed(font: str, text: str, height: float, stretch: float = 1.0) -> Pixels:
    """A mask of the text, with digits of this height in cells."""
    mask, scale = np.asarray(outline(font, text)), height * CELL / 48
    size = max(round(mask.shape[1] * scale * stretch), 1), max(round(mask.shape[0] * scale), 1)
    return pixels(cv2.resize(mask, size, interpolation=cv2.INTER_AREA) / np.float32(255))
