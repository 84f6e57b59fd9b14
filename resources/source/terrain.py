"""Paints the grass, the paths and the water."""

import math

from canvas import Canvas, grid, strip
from layout import HEIGHT, PATHS, TILE, WATERS, WIDTH
from noise import chance, choose, scatter, smooth
from shapes import spline

FAR = 14
PHASES = 4

# How far a blade of grass reaches into the next tone, by column.
BLADES = (0, 2, 3, 0, 1, 0, 0, 3, 1, 0, 2, 0, 1, 3, 2, 0)
TUFTS = strip("""
    ..... ..D.. ..L.. ..... ..... .LL.. .....
    D...D D.D.. L.L.L .L... .D... LLLL. ..L..
    .D.D. D.D.D D.D.D .L.L. .D.D. .LLDL L.L.L
    .D.D. .DDD. .DDD. ..... ...D. ..DLL .....
""")
LIGHTER, DARKER = dict(zip("12345", "23456")), dict(zip("12345", "01234"))


def _distances(curves, seed):
    """The signed distance to the edge of some thick curves, for the pixels near them."""
    field = {}
    for curve in curves:
        for cx, cy, radius in spline(curve, 18):
            reach = int(radius) + FAR
            for y in range(int(cy) - reach, int(cy) + reach + 1):
                for x in range(int(cx) - reach, int(cx) + reach + 1):
                    distance = math.hypot(x - cx, y - cy) - radius
                    if distance < field.get((x, y), FAR):
                        field[x, y] = distance
    return {(x, y): distance + 2.6 * smooth(x, y, 19, seed) + 0.9 * smooth(x, y, 6, seed + 1)
            for (x, y), distance in field.items()}


class Terrain:
    def __init__(self):
        self._path, self._water = _distances(PATHS, 1), _distances(WATERS, 3)

    def path(self, x, y):
        return self._path.get((x, y), FAR)

    def water(self, x, y):
        return self._water.get((x, y), FAR)

    def is_grass(self, x, y, margin=2):
        return min(self.path(x, y), self.water(x, y) - 2) > margin

    def _is_wet(self, x, y):
        """The far bank hides the top rows of the channel."""
        return self.water(x, y) < 0 and self.water(x, y - 4) < 0

    def _is_dirt(self, x, y):
        return self.path(x, y + BLADES[x % TILE] * 2 // 3) < 0

    def _grass(self, x, y):
        x, y = x + BLADES[y % TILE] // 2, y + BLADES[(x + y // 4 * 5) % TILE]
        inland = min(x, WIDTH - x, y - 16, HEIGHT - y + 8)
        sun = smooth(x, y * 1.5, 96, 11) + 0.4 * smooth(x, y * 1.5, 27, 12)
        sun = max(sun, -0.8) - max(0, 124 - inland + 16 * smooth(x, y, 40, 13)) / 38
        return "2" if sun < -1.9 else "3" if sun < -0.72 else "4" if sun < 0.12 else "5"

    def _soil(self, x, y):
        water = self.water(x, y)
        if self._is_wet(x, y):
            return "u"
        if water < 0:
            if self.water(x, y - 1) >= 0:
                return "1"
            return "b" if self.water(x, y - 2) >= 0 or chance(x // 2, y) < 0.2 else "B"
        if water < 1.2:
            return "2"
        if self._is_dirt(x, y):
            if not self._is_dirt(x, y - 1):
                return "B"
            if not self._is_dirt(x, y - 2) or self.path(x, y) > -1.6:
                return "t"
            return "s" if self.path(x, y) < -7 + 5 * smooth(x, y * 2, 14, 5) else "T"
        if self._is_dirt(x, y + 1) or water < 3.4 + BLADES[x % TILE] * 0.6:
            return "3"
        return self._grass(x, y)

    def ground(self):
        image = Canvas({(x, y): self._soil(x, y) for y in range(HEIGHT) for x in range(WIDTH)})
        for top in range(0, HEIGHT, TILE):
            for left in range(0, WIDTH, TILE):
                self._add_tufts(image, left, top, variant=int(chance(left, top, 7) * 16))
        pebbles = (grid("t"), grid("tt"), grid("cs tt"), grid(".hc. GhhG .tt."), grid("t.. ..t"))
        for x, y in scatter(0, 0, WIDTH, HEIGHT, 9, 20):
            if self.path(x, y) < -4 and self.water(x, y) > 4 and chance(x, y) < 0.6:
                image.paste(choose(pebbles, x, y, 1), x, y)
        return image

    @staticmethod
    def _add_tufts(image, left, top, variant):
        """Tiles of one variant get the same tufts, so that plain grass repeats in the tileset."""
        for i in range((1, 2, 2, 0)[variant % 4]):
            x = left + int(chance(variant, i, 1) * 11)
            y = top + i * 7 + int(chance(variant, i, 2) * 5)
            for (dx, dy), part in choose(TUFTS, variant, i).items():
                under = image[x + dx, y + dy]
                image[x + dx, y + dy] = (LIGHTER if part == "L" else DARKER).get(under, under)

    def _water_colour(self, x, y, phase):
        depth = -max(self.water(x, y), self.water(x, y - 4))
        swell = math.sin(phase * 2 * math.pi / PHASES + 5 * smooth(x, y, 24, 8))
        if depth < 1.1 + 0.7 * swell:
            return "a"
        if depth < 5.5 + 0.8 * swell:
            return "U"
        return "u" if depth + 2 * smooth(x, y * 4, 9, 9) < 22 else "n"

    def water_frames(self):
        wet = [point for point in self._water if self._is_wet(*point)]
        ripples = strip("""
            ....... ....... ..aaa.. .U...U.
            ..UU... .UaaU.. UU...UU U.....U
        """)
        frames = [Canvas({p: self._water_colour(*p, phase) for p in wet})
                  for phase in range(PHASES)]
        for x, y in scatter(0, 0, WIDTH, HEIGHT, 11, 30):
            if self.water(x + 3, y - 2) < -6.5 and chance(x, y) < 0.8:
                for phase, frame in enumerate(frames):
                    age = (phase + int(chance(x, y, 1) * PHASES)) % PHASES
                    frame.paste(ripples[age], x, y + age // 2)
        return frames
