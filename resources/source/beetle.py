"""The stag beetle: loose parts for a cut-out rig, each drawn about the joint that it turns on."""

from canvas import Canvas, grid
from shapes import oval, spline
from sprite import Frame, Sprite

ARMOUR = "kKKvvvvV"
HORN = "KmrrooyY"


def _limb(points, ramp):
    """A curve through (x, y, radius)."""
    limb = Canvas()
    for x, y, radius in spline(points, 8):
        limb.paste(oval((round(x), round(y)), radius, radius, ramp[len(ramp) // 3]))
    for x, y in list(limb):
        if (x, y - 1) not in limb:
            limb[x, y] = ramp[-2]
    return limb


def _leg(knee, foot, ramp):
    side = 1 if foot > 0 else -1
    return _limb(((0, 0, 1.9), (knee, 3, 1.7), (foot - side, 10, 0.9), (foot, 14, 0.9)), ramp).line(
        ramp[2], (foot, 14), (foot + 3 * side, 14))


def _shell():
    def paint(along, across, lit):
        seam = abs(across - 0.42) < 0.06 or abs(across + 0.2) < 0.05 and along > -0.7
        return "K" if seam else ARMOUR[min(7, int(lit * 7.6))]

    return oval((-15, 0), 17, 11.5, paint, -4, -0.12).paste(grid(".cww cc.."), -21, -8)


def _head():
    head = oval((5, 0), 7, 6, ARMOUR[:7])
    return head.paste(grid("kk... kyYkk kyykk .kkk."), 6, -3)


def _jaw(side, ramp):
    jaw = _limb(((0, 0, 2.4), (6, 4 * side, 2), (13, 4 * side, 1.5), (18, -side, 0.6)), ramp)
    return jaw.line(ramp[-1], (8, 3 * side), (9, 0)).line(ramp[-1], (13, 3 * side), (13, side))


def parts():
    """Drawings by name. The origin of each is its pivot."""
    drawings = {"shell": _shell(), "chest": oval((0, 0), 8, 9, ARMOUR[:7]), "head": _head(),
                "upperJaw": _jaw(-1, HORN), "lowerJaw": _jaw(1, "KKmmrro"),
                "feeler": Canvas().line("t", (0, 0), (0, -5), (3, -9)).box("y", 3, -11, 3, 2)}
    for name, knee, foot in (("front", 5, 9), ("middle", -3, -4), ("hind", -6, -11)):
        drawings[f"{name}Leg"] = _leg(knee, foot, "KKbbBt")
        drawings[f"{name}FarLeg"] = _leg(knee, foot, "kkKKbb")
    return {name: drawing.outlined() for name, drawing in drawings.items()}


def footprint():
    """The beetle's own sprite is its shadow, which carries the boxes for hitting and being hit."""
    result = Sprite("beetle_shadow", 64)
    shadow = oval((30, 56), 29, 6.5, "-").paste(oval((30, 56), 25, 4.8, "_"))
    result.loop("shadow", [Frame(shadow, slices={"body": (6, 24, 50, 30), "sting": (48, 22, 26, 28)})])
    return result
