"""Draws a random grid, as a newspaper or an app might, and records what is in it. Its digits follow no rules."""

from dataclasses import dataclass, field
from itertools import pairwise, product
from random import Random

import fonts
from canvas import CELL, Canvas, Point
from handwriting import Hand

# Column and row.
Cell = tuple[int, int]
CELLS: list[Cell] = [(x, y) for y in range(9) for x in range(9)]
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
# The class of a cell that holds something other than a digit.
OTHER = 10


@dataclass
class Mix:
    """How often a scene has each feature."""

    killer: float
    variant: float
    handwriting: float


@dataclass
class Truth:
    digits: dict[Cell, int] = field(default_factory=dict)
    handwritten: set[Cell] = field(default_factory=set)
    notes: dict[Cell, list[int]] = field(default_factory=dict)
    sums: dict[Cell, int] = field(default_factory=dict)
    crossed: set[Cell] = field(default_factory=set)
    # An edge is the two cells that it lies between.
    walls: set[frozenset[Cell]] = field(default_factory=set)
    thick: set[frozenset[Cell]] = field(default_factory=set)
    marked: set[frozenset[Cell]] = field(default_factory=set)


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def groups(rng: Random, largest: int) -> dict[Cell, Cell]:
    """Cuts the grid into connected groups, and gives each cell the first cell of its group."""
    first: dict[Cell, Cell] = {}
    for cell in CELLS:
        if cell in first:
            continue
        first[cell], members = cell, [cell]
        for _ in range(rng.randint(1, largest)):
            free = [(x + dx, y + dy) for x, y in members for dx, dy in STEPS]
            if free := [it for it in free if it not in first and 0 <= min(it) and max(it) < 9]:
                members.append(rng.choice(free))
                first[members[-1]] = cell
    return first


class Scene:
    """Dark ink on light paper. The reader inverts a dark theme."""

    def __init__(self, rng: Random, mix: Mix) -> None:
        self.rng, self.truth = rng, Truth()
        self.is_killer = rng.random() < mix.killer
        self.is_handwritten = rng.random() < mix.handwriting
        self.is_photo = self.is_handwritten or rng.random() < (0.2 if self.is_killer else 0.5)
        self.paper = rng.uniform(190, 255) if self.is_photo or self.chance(0.3) else 255
        self.ink = rng.uniform(0, 70)
        self.canvas = Canvas(self.paper)
        self.font = fonts.choose(rng)
        self.stretch = rng.uniform(0.85, 1.15)
        self.inverted: set[Cell] = set()
        self.shade_cells()
        if self.is_photo and self.chance(0.6):
            self.draw_show_through()
        self.draw_lines(groups(rng, 10) if self.chance(mix.variant / 2) else None)
        if self.chance(mix.variant):
            self.draw_variant()
        if self.is_killer:
            self.draw_cages()
        self.draw_digits()
        if self.is_handwritten:
            self.write_by_hand()
        elif not self.is_photo and self.chance(0.7):
            self.draw_notes()

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def tone(self, least: float, most: float) -> float:
        """A gray that is some of the way from the paper to the ink."""
        return self.paper + (self.ink - self.paper) * self.rng.uniform(least, most)

    def shade_cells(self) -> None:
        if self.chance(0.3):
            self.canvas.gray[:] = self.tone(0, 1)
            self.canvas.box(0, 0, 9, 9, self.paper)
        share, tones = self.rng.choice([0, 0, 0.1, 0.5]), [self.tone(0.03, 0.4) for _ in range(3)]
        has_discs = not self.is_photo and self.chance(0.1)
        for x, y in CELLS:
            level = self.rng.choice(tones)
            if not (self.is_photo or self.is_killer) and self.chance(0.04):
                self.inverted.add((x, y))
                level = self.tone(0.45, 0.9)
            elif not self.chance(share):
                continue
            if has_discs:
                self.canvas.circle(middle((x, y)), self.rng.uniform(0.4, 0.47), level)
            else:
                self.canvas.box(x, y, x + 1, y + 1, level)

    def draw_show_through(self) -> None:
        """The print on the back of the page, or the next page's puzzle."""
        level, height = self.tone(0.02, 0.13), self.rng.uniform(0.2, 0.7)
        if self.chance(0.5):
            dx, dy, way = self.rng.gauss(0.5, 0.1), self.rng.gauss(0.5, 0.1), self.rng.choice([1, 1, -1])
            for x, y in self.rng.sample(CELLS, 50):
                digit = fonts.printed(self.font, str(self.rng.randint(1, 9)), max(height, 0.45))
                self.canvas.paint(digit[:, ::way], (x + dx, y + dy), level)
            return
        for _ in range(40):
            text = self.rng.choice(["7", "3", "58", "the", "and so", "Monday", "||", "____"])
            center = self.rng.uniform(0, 9), self.rng.uniform(0, 9)
            self.canvas.paint(fonts.printed(self.font, text, height)[:, ::-1], center, level)

    def draw_lines(self, regions: dict[Cell, Cell] | None) -> None:
        thin = self.rng.uniform(0.01, 0.03 if self.is_killer else 0.05)
        thick = thin + self.rng.uniform(0.02 if regions else 0.005, 0.05 if self.is_killer else 0.07)
        faint, strong = self.rng.choice([self.tone(0.05, 0.4), self.tone(0.4, 1)]), self.tone(0.7, 1)
        for line in range(10):
            self.canvas.rule((line, 0), (line, 9), thin, faint)
            self.canvas.rule((0, line), (9, line), thin, faint)
        region = regions or {(x, y): (x // 3, y // 3) for x, y in CELLS}
        for (x, y), (dx, dy) in product(CELLS, STEPS):
            if region.get((x + dx, y + dy)) != region[x, y]:
                start = x + (dx > 0), y + (dy > 0)
                self.canvas.rule(start, (start[0] + abs(dy), start[1] + abs(dx)), thick, strong)
                self.truth.thick.add(frozenset([(x, y), (x + dx, y + dy)]))

    def draw_variant(self) -> None:
        """Lines through cells, and dots or signs between them."""
        rng = self.rng
        for _ in range(rng.randint(4, 12)):
            path = [rng.choice(CELLS)]
            for _ in range(rng.randint(1, 5)):
                step = path[-1][0] + rng.randint(-1, 1), path[-1][1] + rng.randint(-1, 1)
                if step in CELLS and step not in path:
                    path.append(step)
            if len(path) == 1:
                continue
            width, level = rng.choice(
                [(rng.uniform(0.02, 0.06), self.tone(0.3, 1)), (rng.uniform(0.08, 0.35), self.tone(0.15, 0.5))]
            )
            self.canvas.line([middle(cell) for cell in path], width, level)
            if self.chance(0.6):
                self.canvas.circle(middle(path[0]), 0.38, level if width > 0.07 else self.paper)
                self.canvas.circle(middle(path[0]), 0.38, level, 0.03)
            self.truth.crossed.update(path)
            self.truth.marked.update(frozenset(pair) for pair in pairwise(path))
        for x, y in rng.sample(CELLS, rng.choice([0, 30])):
            dx, dy = rng.choice(STEPS[:2])
            center, sign = (x + 0.5 + dx / 2, y + 0.5 + dy / 2), rng.choice("XV<>oo**")
            self.canvas.circle(center, rng.uniform(0.09, 0.15), self.ink if sign == "*" else self.paper)
            if sign == "o":
                self.canvas.circle(center, rng.uniform(0.09, 0.15), self.ink, 0.025)
            elif sign != "*":
                self.canvas.paint(fonts.printed(self.font, sign, rng.uniform(0.2, 0.35)), center, self.ink)
            self.truth.marked.add(frozenset([(x, y), (x + dx, y + dy)]))

    def draw_cages(self) -> None:
        rng = self.rng
        first = groups(rng, rng.choice([2, 3, 6]))
        if self.chance(0.15):
            uncaged = {head for head in first.values() if self.chance(0.3)}
            first = {cell: head for cell, head in first.items() if head not in uncaged}
        inset = rng.uniform(0.055, 0.15)
        if self.chance(0.9):
            self.draw_walls(first, inset)
        else:
            # Cages that only their colors tell apart.
            inset = 0.06
        font, height, level = fonts.choose(rng), rng.uniform(0.12, 0.27), self.tone(0.65, 1)
        left, top = (rng.uniform(0.02, inset + 0.06) for _ in "xy")
        has_backing = min(left, top) < inset + 0.02 and self.chance(0.92)
        for x, y in dict.fromkeys(first.values()):
            total = self.truth.sums[x, y] = rng.choice([rng.randint(1, 45), rng.randint(3, 24)])
            mask = fonts.printed(font, str(total), height, self.stretch)
            right, bottom = x + left + mask.shape[1] / CELL, y + top + height
            if has_backing:
                paper = self.canvas.gray[round((y + 0.7) * CELL), round((x + 0.7) * CELL)]
                self.canvas.box(x + min(left, 0.05), y + min(top, 0.05), right + 0.02, bottom + 0.03, paper)
            self.canvas.paint(mask, ((x + left + right) / 2, (y + top + bottom) / 2), level)

    def draw_walls(self, first: dict[Cell, Cell], inset: float) -> None:
        rng = self.rng
        width, level = rng.uniform(0.01, 0.032), self.tone(0.35, 1)
        period = rng.uniform(0.06, 0.22)
        dash = period if self.chance(0.1) else max(period * rng.uniform(0.35, 0.7) - width, 0)
        has_border = self.chance(0.8)
        for (x, y), (dx, dy) in product(first, STEPS):
            other = x + dx, y + dy
            if first.get(other) == first[x, y] or not (has_border or other in CELLS):
                continue
            self.truth.walls.add(frozenset([(x, y), other]))
            # A wall stops short at an outer corner, and runs on at an inner one.
            reach = []
            for side in (-1, 1):
                beside = x + side * abs(dy), y + side * abs(dx)
                is_open, turns = (first.get(it) == first[x, y] for it in (beside, (beside[0] + dx, beside[1] + dy)))
                reach.append(0.5 + (-inset if not is_open else inset if turns else 0))
            across = x + 0.5 + dx * (0.5 - inset), y + 0.5 + dy * (0.5 - inset)
            along = -reach[0] - rng.uniform(0, period)
            while along < reach[1]:
                ends = max(along, -reach[0]), min(along + dash, reach[1])
                if ends[0] <= ends[1]:
                    start, end = ((across[0] + abs(dy) * it, across[1] + abs(dx) * it) for it in ends)
                    self.canvas.rule(start, end, width, level)
                along += period

    def draw_digits(self) -> None:
        rng = self.rng
        share = rng.choice([0, 0.3, 0.8]) if self.is_killer else 0.25 if self.is_handwritten else rng.uniform(0.4, 0.8)
        height = rng.uniform(0.32, 0.62 if self.is_killer else 0.78)
        dx, dy = rng.gauss(0, 0.02), rng.gauss(0, 0.04)
        second = fonts.choose(rng, "hand" if self.chance(0.2) else None) if self.chance(0.6) else self.font
        inks = [(self.font, self.tone(0.75, 1)), (second, self.tone(0.35, 1))]
        for x, y in CELLS:
            font, level = rng.choice(inks)
            if self.chance(0.025):
                self.truth.digits[x, y] = OTHER
                text = rng.choice([rng.choice("AEFHKMNRUWXYaekmw#%&"), str(rng.randint(10, 81)), "ab", "DO"])
                size = rng.uniform(0.4, 0.55 if len(text) > 1 else 0.95)
            elif self.chance(share):
                self.truth.digits[x, y] = rng.randint(1, 9)
                text, size = str(self.truth.digits[x, y]), height * rng.uniform(0.95, 1.05)
            else:
                continue
            level = 255 if (x, y) in self.inverted else level
            self.canvas.paint(fonts.printed(font, text, size, self.stretch), (x + 0.5 + dx, y + 0.5 + dy), level)

    def draw_notes(self) -> None:
        """An app's pencil marks: each in its own place, in a row, or in the corners."""
        rng = self.rng
        layout = "places" if self.is_killer else rng.choice(["places"] * 4 + ["row", "corners"])
        font = rng.choice([self.font, fonts.choose(rng), fonts.choose(rng, "hand")])
        pitch = rng.uniform(0.19, 0.23) if self.is_killer else rng.uniform(0.26, 0.33)
        height, level, most = pitch * rng.uniform(0.5, 0.82), self.tone(0.35, 1), rng.choice([3, 5, 8])
        for x, y in CELLS:
            if (x, y) in self.truth.digits or self.chance(0.25):
                continue
            notes = self.truth.notes[x, y] = sorted(rng.sample(range(1, 10), rng.randint(1, most)))
            for index, digit in enumerate(notes):
                size, slot = height, digit - 1 if layout == "places" else [0, 2, 6, 8, 1, 7, 3, 5][index]
                dx, dy = (slot % 3 - 1) * pitch, (slot // 3 - 1) * pitch + 0.08 * self.is_killer
                if layout == "row":
                    size = min(height, 1 / len(notes))
                    dx, dy = (index - (len(notes) - 1) / 2) * size * 0.8, 0
                center = x + 0.5 + dx, y + 0.5 + dy
                if self.chance(0.04):
                    self.canvas.circle(center, pitch / 2, self.tone(0.1, 0.3))
                self.canvas.paint(
                    fonts.printed(font, str(digit), size), center, 255 if (x, y) in self.inverted else level
                )

    def write_by_hand(self) -> None:
        rng, hand = self.rng, Hand(self.rng)
        height, level = rng.uniform(0.47, 0.78), self.tone(0.3, 1)
        for x, y in CELLS:
            if (x, y) in self.truth.digits:
                continue
            if self.chance(0.15):
                erased = hand.write(rng.randint(1, 9), rng.uniform(0.3, 0.7))
                self.canvas.paint(erased * rng.uniform(0.05, 0.25), (x + rng.uniform(0.3, 0.7), y + 0.5), level)
            if self.chance(0.66):
                if self.chance(0.12):
                    self.write_notes(hand, (x, y), rng.uniform(0.15, 0.25), level)
                digit = self.truth.digits[x, y] = rng.randint(1, 9)
                self.truth.handwritten.add((x, y))
                center = x + rng.gauss(0.5, 0.085), y + rng.gauss(0.52, 0.06)
                self.canvas.paint(hand.write(digit, height * rng.uniform(0.85, 1.15)), center, level)
            elif self.chance(0.75):
                self.truth.notes[x, y] = self.write_notes(hand, (x, y), rng.uniform(0.18, 0.46), level)

    def write_notes(self, hand: Hand, cell: Cell, height: float, level: float) -> list[int]:
        """Small digits in a row, mostly along the top, or else scattered in the corners."""
        rng, pitch = self.rng, height * self.rng.uniform(0.7, 0.95)
        notes = rng.sample(range(1, 10), min(rng.choice([1, 2, 2, 2, 3, 4]), int(0.9 / pitch)))
        near, far = 0.08 + height / 2, 0.92 - height / 2
        if height < 0.33 and self.chance(0.3):
            places = rng.sample(list(product([near, far], repeat=2)), len(notes))
        else:
            slack = 0.9 - pitch * len(notes)
            is_central = self.chance(0.2) and (len(notes) > 1 or height < 0.28)
            left = 0.06 + pitch / 2 + slack * rng.random() ** (1 if is_central or height < 0.33 else 3)
            top = rng.uniform(near, far) if is_central else near
            places = [(left + pitch * index, top) for index in range(len(notes))]
        kept = []
        for digit, (dx, dy) in zip(notes, places, strict=True):
            center = cell[0] + dx + rng.gauss(0, 0.015), cell[1] + dy + rng.gauss(0, 0.025)
            self.canvas.paint(hand.write(digit, height * rng.uniform(0.88, 1.1)), center, level)
            if self.chance(0.06):
                self.canvas.paint(hand.scribble(height), center, level)
            else:
                kept.append(digit)
        return kept
