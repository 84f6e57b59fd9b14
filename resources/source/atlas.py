"""Writes named drawings side by side as a JSON atlas, with the origin of each as its pivot."""

import json

import png
from canvas import Canvas


def write(folder, name, drawings):
    sheet, frames, x = Canvas(), {}, 0
    for key, drawing in drawings.items():
        left, top, width, height = drawing.bounds()
        sheet.paste(drawing, x - left, -top)
        frames[key] = {"frame": {"x": x, "y": 0, "w": width, "h": height},
                       "pivot": {"x": -left / width, "y": -top / height}}
        x += width + 1
    png.write(folder / f"{name}.png", sheet, x, sheet.bounds()[3])
    (folder / f"{name}.json").write_text(
        json.dumps({"frames": frames, "meta": {"image": f"{name}.png"}}, indent=1) + "\n", newline="\n")
