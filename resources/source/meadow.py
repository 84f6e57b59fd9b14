"""Composes the meadow's layers from the layout."""

import math

import ducks
import layout
import plants
import props
import trees
from canvas import Canvas, grid
from layout import HEIGHT, TILE, WIDTH
from noise import chance, choose, scatter
from shapes import oval
from terrain import PHASES, Terrain
from tiled import ImageLayer, Point, TileLayer

CLOUDS_SIZE = (512, 384)
INNER_FOREST = ("oak", "oak", "lime", "deep", "pine", "bush")
OUTER_FOREST = ("deep", "deep", "pine")


def _forest(terrain):
    """Rows of trees around the edge, parted by the road and the stream."""
    feet = []
    for row, y in enumerate((14, 44, 72, HEIGHT - 14, HEIGHT + 14, HEIGHT + 40)):
        feet += [(x, y, row in (2, 3)) for x in range(row % 2 * 20, WIDTH + 20, 40)]
    for column, x in enumerate((6, 42, WIDTH - 42, WIDTH - 6)):
        feet += [(x, y, column in (1, 2)) for y in range(96 + column % 2 * 16, HEIGHT - 24, 32)]
    for x, y, inner in feet:
        x, y = x + int(chance(x, y, 1) * 18) - 9, y + int(chance(x, y, 2) * 16) - 8
        if all(terrain.is_grass(x, y - up, 9) for up in (0, 16, 32)):
            kinds = INNER_FOREST if inner else OUTER_FOREST
            kind, seed = choose(kinds, x, y, 3), int(chance(x, y, 4) * 4)
            if kind == "bush":
                yield x, y - 10 * (y > HEIGHT / 2), trees.bush("plain", seed)
            else:
                yield x, y, trees.tree(kind, seed)


def grove():
    """The trees and bushes that a character can get behind, as (x, y, drawing)."""
    yield from ((x, y, trees.tree(kind, i % 4)) for i, (x, y, kind) in enumerate(layout.TREES))
    yield from ((x, y, trees.bush(kind, i % 4)) for i, (x, y, kind) in enumerate(layout.BUSHES))


def _standing(terrain):
    """Everything that casts a shadow, as (x, y, drawing)."""
    yield from _forest(terrain)
    yield from grove()
    for points, drawing in ((layout.LOGS, props.LOG), (layout.STUMPS, props.STUMP),
                            (layout.BOULDERS, props.BOULDER), (layout.MUSHROOMS, props.MUSHROOMS),
                            (layout.HONEY_POTS, props.HONEY_POT), ((layout.SIGN,), props.SIGN),
                            (layout.STEPPING_STONES, props.STEPPING_STONE)):
        yield from ((x, y, drawing) for x, y in points)
    x, y, across, down = layout.FAIRY_RING
    for step in range(15):
        turn = (step + 0.5 * chance(step, 9)) * math.tau / 15
        cap = (props.TOADSTOOL, props.BUTTON_CAP, props.MUSHROOMS, props.BUTTON_CAP)[step % 4]
        yield round(x + across * math.cos(turn)), round(y + down * math.sin(turn)), cap


def _props(terrain):
    things, image = list(_standing(terrain)), Canvas()
    for x, y, drawing in things:
        image.paste(props.shadow(drawing), x, y)
    for x, y, kind in layout.TREES:
        for px, py in scatter(x - 32, y - 8, 64, 24, 8, 50) if kind == "blossom" else ():
            if chance(px, py) < 0.6:
                image.paste(choose((grid("P"), grid("Pp"), grid("P p")), px, py, 1), px, py)
    things += [(x, y, props.fence(spans)) for x, y, spans in layout.FENCES]
    things.append((*layout.BRIDGE[:2], props.bridge(*layout.BRIDGE[2:])))
    for x, y, drawing in sorted(things, key=lambda thing: thing[1]):
        image.paste(drawing, x, y)
    return image


def _plant_for(left, top):
    """The frames of what grows in one tile of open grass, if anything does."""
    x, y, luck = left + TILE // 2, top + TILE // 2, chance(left, top, 40)
    if any(math.dist((x, y), spot) < 21 for spot in (*layout.FLOWERS, layout.START)):
        return None
    for bed_x, bed_y, columns, rows in layout.LAVENDER:
        if 0 <= x - bed_x < columns * TILE and 0 <= y - bed_y < rows * TILE:
            return plants.lavender(-left // TILE)
    for drift_x, drift_y, radius, kind in layout.DRIFTS:
        nearness = 1 - math.hypot(x - drift_x, (y - drift_y) * 1.25) / (radius * 1.15)
        if nearness > 0 and luck < 0.55 + nearness:
            return plants.flowers(kind, min(5, int(nearness * 5 + chance(x, y) * 3)))
    if luck < 0.13:
        return plants.tall_grass(int(chance(x, y) * 3))
    if luck < 0.165:
        return plants.flowers(choose(("daisy", "buttercup"), x, y), int(chance(y, x) * 2))
    if luck < 0.177:
        return [choose(props.PEBBLES, x, y).moved(5, 7)] * PHASES
    return None


def _details(terrain, covered):
    placed = []
    for top in range(0, HEIGHT, TILE):
        for left in range(0, WIDTH, TILE):
            if terrain.is_grass(left + 8, top + 10, 7) and (left + 8, top + 10) not in covered:
                placed.append((left, top, _plant_for(left, top)))
    placed += [(x, y, plants.lily(i)) for i, (x, y) in enumerate(layout.LILIES)]
    placed += [(x, y, plants.reeds(i)) for i, (x, y) in enumerate(layout.REEDS)]
    placed += [(x, y, plants.hollyhock(i)) for i, (x, y) in enumerate(layout.HOLLYHOCKS)]
    placed += [(x, y, ducks.duck(i)) for i, (x, y) in enumerate(layout.DUCKS)]
    frames = [Canvas() for _ in range(PHASES)]
    for x, y, plant in placed:
        for frame, drawing in zip(frames, plant or ()):
            frame.paste(drawing, x, y)
    return frames


def _canopy():
    image = Canvas()
    for bough in layout.BOUGHS:
        image.paste(trees.bough(*bough))
    return image


def clouds():
    """Cloud shadows that fade at the rim. None touches the picture's edge, so it repeats."""
    puffs = ((96, 84, 58), (160, 66, 50), (196, 96, 56), (132, 112, 48),
             (350, 270, 60), (410, 250, 48), (436, 284, 50), (376, 302, 44), (130, 300, 34),
             (164, 312, 30))
    image = Canvas()
    for grow, colour in ((10, "-"), (5, "_"), (0, "=")):
        for x, y, radius in puffs:
            image.paste(oval((x, y), radius + grow, radius * 0.55 + grow, colour))
    return image


def _places():
    yield Point("start", "start", *layout.START, {})
    yield Point("hive", "hive", *layout.HIVE, {})
    for i, (x, y) in enumerate(layout.FLOWERS, 1):
        yield Point(f"flower{i}", "flower", x, y, {})
    for i, (x, y, patrol) in enumerate(layout.WASPS, 1):
        yield Point(f"wasp{i}", "wasp", x, y, {"range": patrol})


def compose():
    """The map's layers, lowest first, and its points."""
    terrain = Terrain()
    standing = _props(terrain)
    layers = [
        TileLayer("ground", [terrain.ground()]),
        TileLayer("water", terrain.water_frames(), milliseconds=240),
        TileLayer("details", _details(terrain, standing), milliseconds=320),
        TileLayer("props", [standing]),
        TileLayer("canopy", [_canopy()], parallax=1.1),
        ImageLayer("clouds", clouds(), CLOUDS_SIZE, parallax=1.25, opacity=0.2),
    ]
    return layers, list(_places())
