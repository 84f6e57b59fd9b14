"""Writes a Sprite in Aseprite's own format, or as its JSON export with a sheet."""

import json
import struct
import zlib

import png
from canvas import Canvas
from palette import OPAQUE

SHEET_COLUMNS = 8


def _string(text):
    data = text.encode()
    return struct.pack("<H", len(data)) + data


def _chunk(kind, data):
    return struct.pack("<IH", len(data) + 6, kind) + data


def _opening_chunks(sprite):
    """What the first frame holds before its cel: profile, palette, layer, tags and slices."""
    yield _chunk(0x2007, struct.pack("<HHI8x", 1, 0, 0))
    yield _chunk(0x2019, struct.pack("<III8x", len(OPAQUE), 0, len(OPAQUE) - 1)
                 + b"".join(struct.pack("<H4B", 0, *colour) for colour in OPAQUE.values()))
    yield _chunk(0x2004, struct.pack("<6HB3x", 3, 0, 0, 0, 0, 0, 255) + _string(sprite.name))
    if sprite.tags:
        yield _chunk(0x2018, struct.pack("<H8x", len(sprite.tags)) + b"".join(
            struct.pack("<HHBH6x3Bx", tag.first, tag.last, 0, tag.repeat, 0, 0, 0)
            + _string(tag.name) for tag in sprite.tags))
        for _ in sprite.tags:
            yield _chunk(0x2020, struct.pack("<I4B", 2, 0, 0, 0, 255))
    for name, keys in sprite.slice_keys().items():
        yield _chunk(0x2022, struct.pack("<III", len(keys), 0, 0) + _string(name) + b"".join(
            struct.pack("<IiiII", index, *rectangle) for index, rectangle in keys))


def _cel(image, size):
    return _chunk(0x2005, struct.pack("<HhhBHh5xHH", 0, 0, 0, 255, 2, 0, size, size)
                  + zlib.compress(image.rgba(size, size), 9))


def write(folder, sprite):
    body = b""
    for index, frame in enumerate(sprite.frames):
        chunks = [*(_opening_chunks(sprite) if index == 0 else ()), _cel(frame.image, sprite.size)]
        data = b"".join(chunks)
        body += struct.pack("<IHHH2xI", len(data) + 16, 0xF1FA, len(chunks), frame.milliseconds,
                            len(chunks)) + data
    header = struct.pack("<I5HIH8xB3xHBBhhHH84x", len(body) + 128, 0xA5E0, len(sprite.frames),
                         sprite.size, sprite.size, 32, 1, 100, 0, len(OPAQUE), 1, 1, 0, 0, 16, 16)
    (folder / f"{sprite.name}.aseprite").write_bytes(header + body)


def _rectangle(values):
    return dict(zip("xywh", values))


def export(folder, sprite):
    size, sheet, frames = sprite.size, Canvas(), []
    for index, frame in enumerate(sprite.frames):
        x, y = index % SHEET_COLUMNS * size, index // SHEET_COLUMNS * size
        sheet.paste(frame.image, x, y)
        frames.append({
            "filename": f"{sprite.name} {index}.aseprite",
            "frame": _rectangle((x, y, size, size)),
            "rotated": False,
            "trimmed": False,
            "spriteSourceSize": _rectangle((0, 0, size, size)),
            "sourceSize": {"w": size, "h": size},
            "duration": frame.milliseconds,
        })
    width, height = SHEET_COLUMNS * size, -(-len(frames) // SHEET_COLUMNS) * size
    meta = {
        "app": "https://www.aseprite.org/",
        "version": "1.3",
        "image": f"{sprite.name}.png",
        "format": "RGBA8888",
        "size": {"w": width, "h": height},
        "scale": "1",
        "frameTags": [{"name": tag.name, "from": tag.first, "to": tag.last,
                       "direction": "forward", "color": "#000000ff",
                       **({"repeat": str(tag.repeat)} if tag.repeat else {})}
                      for tag in sprite.tags],
        "layers": [{"name": sprite.name, "opacity": 255, "blendMode": "normal"}],
        "slices": [{"name": name, "color": "#0000ffff",
                    "keys": [{"frame": index, "bounds": _rectangle(r)} for index, r in keys]}
                   for name, keys in sprite.slice_keys().items()],
    }
    png.write(folder / meta["image"], sheet, width, height)
    (folder / f"{sprite.name}.json").write_text(
        json.dumps({"frames": frames, "meta": meta}, indent=1) + "\n", newline="\n")
