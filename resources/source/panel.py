"""The Panel's Lottie files: a loader of honeycomb cells, and a switch."""

import json
import math

HONEY, SLATE, WHITE = "ffc533", "454d5d", "ffffff"


def _colour(text):
    return [round(byte / 255, 4) for byte in bytes.fromhex(text)]


def _still(value):
    return {"a": 0, "k": value}


def _keys(*keys):
    """Each key is (frame, value), and the way between two eases in and out."""
    ease = {"o": {"x": [0.4], "y": [0]}, "i": {"x": [0.3], "y": [1]}}
    return {"a": 1, "k": [{"t": frame, "s": value, **ease} for frame, value in keys]}


def _fill(colour):
    return {"ty": "fl", "c": colour, "o": _still(100)}


def _layer(name, frames, shapes, **transform):
    return {"ty": 4, "nm": name, "ip": 0, "op": frames, "st": 0, "shapes": shapes,
            "ks": {"p": _still([0, 0]), "s": _still([100, 100]), "o": _still(100), **transform}}


def _file(name, size, frames, layers, markers=()):
    return {"v": "5.7.0", "nm": name, "fr": 60, "ip": 0, "op": frames, "w": size[0], "h": size[1],
            "layers": layers, "markers": [{"cm": cm, "tm": tm, "dr": dr} for cm, tm, dr in markers]}


def loader():
    """Six cells in a ring, which swell one after another."""
    cell = {"ty": "sr", "sy": 2, "pt": _still(6), "p": _still([0, 0]), "r": _still(0),
            "or": _still(7.6), "os": _still(0)}
    layers = []
    for i in range(6):
        turn, start = math.tau * i / 6, 7 * i
        pulse = lambda low, high: _keys((start, low), (start + 12, high), (start + 36, low))
        place = [round(24 + 15 * math.cos(turn), 2), round(24 + 15 * math.sin(turn), 2)]
        layers.append(_layer(f"cell {i + 1}", 72, [cell, _fill(_still(_colour(HONEY)))], p=_still(place),
                             s=pulse([55, 55], [100, 100]), o=pulse([35], [100])))
    return _file("loader", (48, 48), 72, layers)


def switch():
    """The knob stretches as it slides, and a tick is drawn on it."""
    def both_ways(off, on, between=None):
        middle = lambda frame: [(frame, between)] if between else []
        return _keys((0, off), *middle(8), (20, on), *middle(28), (40, off))

    def pill(size):
        return {"ty": "rc", "p": _still([0, 0]), "s": size, "r": _still(15)}

    tick = {"ty": "sh", "ks": _still({"c": False, "v": [[-5, 0], [-1.5, 4], [5, -4]],
                                      "i": [[0, 0]] * 3, "o": [[0, 0]] * 3})}
    drawn = {"ty": "tm", "s": _still(0), "o": _still(0), "m": 1,
             "e": _keys((8, [0]), (20, [100]), (27, [0]))}
    pen = {"ty": "st", "c": _still(_colour("8a6400")), "o": _still(100), "w": _still(2.4), "lc": 2, "lj": 2}
    slide = both_ways([15, 15], [37, 15])
    layers = [
        _layer("tick", 40, [tick, drawn, pen], p=slide),
        _layer("knob", 40, [pill(both_ways([24, 24], [24, 24], [31, 21])), _fill(_still(_colour(WHITE)))],
               p=slide),
        _layer("track", 40, [pill(_still([52, 30])), _fill(both_ways(_colour(SLATE), _colour(HONEY)))],
               p=_still([26, 15])),
    ]
    return _file("switch", (52, 30), 40, layers, (("on", 0, 20), ("off", 20, 20)))


def write(folder):
    for animation in (loader(), switch()):
        (folder / f"{animation['nm']}.json").write_text(json.dumps(animation) + "\n", newline="\n")
