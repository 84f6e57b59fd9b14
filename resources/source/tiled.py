"""Cuts painted layers into tiles and writes them as a Tiled map, tileset and images."""

import xml.etree.ElementTree as xml
from typing import NamedTuple

import png
from canvas import Canvas
from layout import COLUMNS, ROWS, TILE

SHEET_COLUMNS = 64
VERSION = {"version": "1.10", "tiledversion": "1.10.2"}


class TileLayer(NamedTuple):
    name: str
    frames: list
    milliseconds: int = 0
    parallax: float = 1


class ImageLayer(NamedTuple):
    name: str
    image: Canvas
    size: tuple
    parallax: float
    opacity: float


class Point(NamedTuple):
    name: str
    type: str
    x: int
    y: int
    floats: dict


class _Tileset:
    """Stores each picture once, but gives each animation a tile of its own to carry it."""

    def __init__(self):
        self.pictures, self.animations = [], {}
        self._stills, self._carriers = {}, {}

    def _append(self, picture):
        self.pictures.append(picture)
        return len(self.pictures) - 1

    def _still(self, picture):
        if picture not in self._stills:
            self._stills[picture] = self._append(picture)
        return self._stills[picture]

    def gid(self, frames, milliseconds):
        if len(set(frames)) == 1:
            return self._still(frames[0]) + 1 if frames[0].strip(".") else 0
        key = (frames, milliseconds)
        if key not in self._carriers:
            carrier = self._carriers[key] = self._append(frames[0])
            self.animations[carrier] = [
                (carrier if frame == frames[0] else self._still(frame), milliseconds)
                for frame in frames]
        return self._carriers[key] + 1


def _cut(image, column, row):
    return "".join(image.get((column * TILE + x, row * TILE + y), ".")
                   for y in range(TILE) for x in range(TILE))


def _element(parent, tag, **attributes):
    attributes = {key: str(value) for key, value in attributes.items()}
    if parent is None:
        return xml.Element(tag, attributes)
    return xml.SubElement(parent, tag, attributes)


def _save(path, root):
    xml.indent(root, " ")
    path.write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def _write_tileset(folder, name, tileset):
    rows = -(-len(tileset.pictures) // SHEET_COLUMNS)
    width, height, sheet = SHEET_COLUMNS * TILE, rows * TILE, Canvas()
    for index, picture in enumerate(tileset.pictures):
        left, top = index % SHEET_COLUMNS * TILE, index // SHEET_COLUMNS * TILE
        sheet.update({(left + i % TILE, top + i // TILE): colour
                      for i, colour in enumerate(picture) if colour != "."})
    png.write(folder / f"{name}.png", sheet, width, height)
    root = _element(None, "tileset", **VERSION, name=name, tilewidth=TILE, tileheight=TILE,
                    tilecount=rows * SHEET_COLUMNS, columns=SHEET_COLUMNS)
    _element(root, "image", source=f"{name}.png", width=width, height=height)
    for carrier, frames in tileset.animations.items():
        animation = _element(_element(root, "tile", id=carrier), "animation")
        for tile, milliseconds in frames:
            _element(animation, "frame", tileid=tile, duration=milliseconds)
    _save(folder / f"{name}.tsx", root)


def _add_tiles(root, common, layer, tileset):
    rows = (",".join(str(tileset.gid(tuple(_cut(frame, column, row) for frame in layer.frames),
                                     layer.milliseconds)) for column in range(COLUMNS))
            for row in range(ROWS))
    element = _element(root, "layer", **common, width=COLUMNS, height=ROWS)
    _element(element, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _add_image(root, common, layer, folder):
    source, (width, height) = f"{layer.name}.png", layer.size
    png.write(folder / source, layer.image, width, height)
    element = _element(root, "imagelayer", **common, opacity=layer.opacity, repeatx=1, repeaty=1)
    _element(element, "image", source=source, width=width, height=height)


def _add_points(group, points):
    for number, point in enumerate(points, 1):
        element = _element(group, "object", id=number, name=point.name, type=point.type,
                           x=point.x, y=point.y)
        if point.floats:
            properties = _element(element, "properties")
            for key, value in point.floats.items():
                _element(properties, "property", name=key, type="float", value=value)
        _element(element, "point")


def write(folder, name, layers, points):
    root = _element(None, "map", **VERSION, orientation="orthogonal", renderorder="right-down",
                    width=COLUMNS, height=ROWS, tilewidth=TILE, tileheight=TILE, infinite=0,
                    nextlayerid=len(layers) + 2, nextobjectid=len(points) + 1)
    _element(root, "tileset", firstgid=1, source=f"{name}.tsx")
    tileset = _Tileset()
    for number, layer in enumerate(layers, 1):
        common = {"id": number, "name": layer.name}
        if layer.parallax != 1:
            common |= {"parallaxx": layer.parallax, "parallaxy": layer.parallax}
        if isinstance(layer, TileLayer):
            _add_tiles(root, common, layer, tileset)
        else:
            _add_image(root, common, layer, folder)
    _add_points(_element(root, "objectgroup", id=len(layers) + 1, name="places"), points)
    _save(folder / f"{name}.tmx", root)
    _write_tileset(folder, name, tileset)


def write_objects(folder, name, things):
    """A map of the same size, in which each (x, y, drawing) is a tile object that stands on its point."""
    width, height, sheet = 64, 72, Canvas()
    root = _element(None, "map", **VERSION, orientation="orthogonal", renderorder="right-down",
                    width=COLUMNS, height=ROWS, tilewidth=TILE, tileheight=TILE, infinite=0,
                    nextlayerid=2, nextobjectid=len(things) + 1)
    tileset = _element(root, "tileset", firstgid=1, name=name, tilewidth=width, tileheight=height,
                       tilecount=len(things), columns=len(things))
    _element(tileset, "image", source=f"{name}.png", width=width * len(things), height=height)
    group = _element(root, "objectgroup", id=1, name=name)
    for index, (x, y, drawing) in enumerate(things):
        sheet.paste(drawing, index * width + width // 2, height - 4)
        _element(group, "object", id=index + 1, gid=index + 1, x=x - width // 2, y=y + 4, width=width,
                 height=height)
    png.write(folder / f"{name}.png", sheet, width * len(things), height)
    _save(folder / f"{name}.tmx", root)
