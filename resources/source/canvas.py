"""An unbounded picture: a mapping from (x, y) to a palette character."""

import math

from palette import RGBA

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
AROUND = SIDES + ((1, 1), (-1, 1), (1, -1), (-1, -1))


def nearest(value):
    """Rounds halves up, so that a shape keeps its form wherever it is put."""
    return math.floor(value + 0.5)


class Canvas(dict):
    def paste(self, other, x=0, y=0, seam=None):
        """Draws `other` on top; `seam` colours a line between it and what it overlaps."""
        x, y = nearest(x), nearest(y)
        if seam:
            for px, py in other.border():
                if (px + x, py + y) in self:
                    self[px + x, py + y] = seam
        for (px, py), colour in other.items():
            self[px + x, py + y] = colour
        return self

    def line(self, colour, *points):
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            x0, y0, x1, y1 = map(nearest, (x0, y0, x1, y1))
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for i in range(steps + 1):
                self[nearest(x0 + (x1 - x0) * i / steps),
                     nearest(y0 + (y1 - y0) * i / steps)] = colour
        return self

    def box(self, colour, x, y, width, height):
        self.update({(x + i, y + j): colour for j in range(height) for i in range(width)})
        return self

    def border(self, steps=SIDES):
        """The empty pixels that touch the picture."""
        return sorted({(x + dx, y + dy) for x, y in self for dx, dy in steps} - self.keys())

    def outlined(self, colour="k", steps=SIDES):
        return Canvas(dict.fromkeys(self.border(steps), colour)).paste(self)

    def moved(self, x, y):
        return Canvas().paste(self, x, y)

    def recoloured(self, old, new):
        table = dict(zip(old, new))
        return Canvas({point: table.get(c, c) for point, c in self.items()})

    def scaled(self, factor):
        result = Canvas()
        for (x, y), colour in self.items():
            result.box(colour, x * factor, y * factor, factor, factor)
        return result

    def standing(self):
        """The picture with the middle of its lowest row on the origin."""
        left, top, width, height = self.bounds()
        return self.moved(-left - width // 2, 1 - top - height)

    def bounds(self):
        xs, ys = zip(*self)
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1

    def rgba(self, width, height):
        data = bytearray(width * height * 4)
        for (x, y), colour in self.items():
            if 0 <= x < width and 0 <= y < height:
                at = (y * width + x) * 4
                data[at:at + 4] = RGBA[colour]
        return bytes(data)


def grid(text):
    """A drawing written as rows of palette characters, with '.' for nothing."""
    return Canvas({(x, y): c for y, row in enumerate(text.split())
                   for x, c in enumerate(row) if c != "."})


def strip(text):
    """Several drawings written side by side, with spaces between them."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(column)) for column in zip(*rows, strict=True)]
