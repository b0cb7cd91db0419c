"""What each network sees and says. The patches and the order of outputs match src/picture/recognize.rs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from canvas import CELL, MARGIN, Pixels, pixels
from scene import CELLS, OTHER, Cell, Mix, Truth

# The label of an output that has no right answer for a patch.
UNKNOWN = -1
Examples = Iterator[tuple[Pixels, list[int]]]


@dataclass
class Task:
    examples: Callable[[Random, Pixels, Truth], Examples]
    mix: Mix
    scenes: int
    epochs: int
    # Each convolution's channels and stride. The first is 5 by 5, and the others 3 by 3.
    layers: list[tuple[int, int]]
    hidden: int
    # The number of classes in each output, and how much its errors count.
    outputs: list[tuple[int, float]]


def patch(ink: Pixels, cell: Cell, left: int, top: int, width: int, height: int) -> Pixels:
    x, y = MARGIN + cell[0] * CELL + left, MARGIN + cell[1] * CELL + top
    return ink[y : y + height, x : x + width]


def shrink(part: Pixels, width: int, height: int) -> Pixels:
    return pixels(cv2.resize(part, (width, height), interpolation=cv2.INTER_AREA))


def cell_examples(_: Random, ink: Pixels, truth: Truth) -> Examples:
    for cell in CELLS:
        digit = truth.digits.get(cell, 0)
        is_handwritten = int(cell in truth.handwritten) if 0 < digit < OTHER else UNKNOWN
        notes = [UNKNOWN if digit else int(note in truth.notes.get(cell, [])) for note in range(1, 10)]
        labels = [digit, is_handwritten, int(cell in truth.crossed), *notes]
        yield shrink(patch(ink, cell, -8, -8, 80, 80), 40, 40), labels


def turn_examples(rng: Random, ink: Pixels, truth: Truth) -> Examples:
    for cell in CELLS:
        if cell in truth.digits or cell in truth.sums or rng.random() < 0.3:
            turns = rng.randrange(4)
            yield pixels(np.rot90(shrink(patch(ink, cell, -4, -4, 72, 72), 24, 24), turns)), [turns]


def sum_examples(rng: Random, ink: Pixels, truth: Truth) -> Examples:
    for cell in CELLS:
        total = truth.sums.get(cell)
        if total or rng.random() < 0.2:
            yield patch(ink, cell, -4, -4, 44, 36), [total // 10 + 1, total % 10] if total else [0, UNKNOWN]


def edge_examples(rng: Random, ink: Pixels, truth: Truth) -> Examples:
    for x, y in CELLS:
        for other, image, cell in ((x, y - 1), ink, (x, y)), ((x - 1, y), ink.T, (y, x)):
            if other in CELLS and rng.random() < 0.6:
                edge = frozenset([(x, y), other])
                labels = [int(edge in edges) for edges in (truth.walls, truth.marked, truth.thick)]
                yield shrink(patch(image, cell, -8, -16, 80, 32), 40, 32), labels


TASKS = {
    "cell": Task(
        cell_examples, Mix(killer=0.12, variant=0.05, handwriting=0.48), scenes=14000, epochs=3,
        layers=[(16, 2), (32, 1), (48, 2), (48, 1), (64, 2)], hidden=160, outputs=[(11, 1), (2, 0.2), (2, 0.2), *[(2, 0.25)] * 9],
    ),
    "turn": Task(
        turn_examples, Mix(killer=0.3, variant=0.05, handwriting=0.25), scenes=2500, epochs=3,
        layers=[(16, 2), (32, 2), (32, 1)], hidden=48, outputs=[(4, 1)],
    ),
    "sum": Task(
        sum_examples, Mix(killer=0.93, variant=0.05, handwriting=0.08), scenes=9000, epochs=5,
        layers=[(16, 2), (32, 2), (48, 1), (48, 2)], hidden=96, outputs=[(6, 1), (10, 1)],
    ),
    "edge": Task(
        edge_examples, Mix(killer=0.6, variant=0.2, handwriting=0.15), scenes=4000, epochs=3,
        layers=[(16, 2), (16, 2), (32, 1), (32, 2)], hidden=48, outputs=[(2, 1), (2, 0.5), (2, 0.3)],
    ),
}  # fmt: skip
