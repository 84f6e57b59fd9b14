"""The straw skep on its stand, and the door that covers its entrance."""

from canvas import Canvas, grid
from flower import TWINKLES
from shapes import oval, pick
from sprite import Frame, Sprite

DOOR = (24, 31, 16, 16)
COILS = ((41, 21.5), (36, 22), (31, 21.5), (26, 20), (21, 17.5), (16.5, 14), (12.5, 9))
STRAW, LIT_STRAW = "bbrrooyyYY", "rroooyyYYc"
DRIP = grid("yYYYyyy oyYyyyo .oYo.o. .oyo... ..o....")


def _stand():
    stand = Canvas()
    for x in (14, 45):
        stand.box("B", x, 50, 5, 10).box("t", x, 54, 1, 6).box("b", x + 4, 50, 1, 10)
        stand.box("b", x, 52, 5, 2)
    stand.box("t", 7, 42, 50, 7).box("T", 7, 48, 50, 1).box("B", 7, 49, 50, 3)
    stand.box("B", 7, 45, 50, 1)
    for x, length in ((10, 7), (25, 4), (36, 9), (50, 4)):
        stand.box("b", x, 50, length, 1)
    return stand


def _coil(y, radius, ramp):
    """One rope of straw, sagging toward the viewer, with slanted strands."""
    coil = Canvas()
    for x in range(64):
        across = (x - 31.5) / radius
        if abs(across) > 1:
            continue
        top = round(y - 5 + 2.6 * (1 - across * across) ** 0.5 * radius / 22)
        tip = abs(x - 31.5) > radius - 1
        for row in range(1, 6) if tip else range(7):
            lit = 0.72 - 0.42 * (across + 0.3) ** 2 + (0, 0.1, 0.22, 0.1, -0.04, -0.2, -0.52)[row]
            if (x + row + int(y)) % 5 == 0 and 1 < row < 5:
                lit -= 0.2
            coil[x, top + row] = pick(ramp, lit)
    return coil


def _skep(lit, drip):
    image = _stand()
    image.paste(oval((32.5, 43), 23, 4.6, "b"))
    image.paste(oval((31.5, 6), 3.6, 3.6, "royY")).paste(grid("kk kk"), 31, 5)
    for y, radius in COILS:
        image.paste(_coil(y + 1, radius, LIT_STRAW if lit else STRAW))
    centre = (DOOR[0] + 7.5, DOOR[1] + 7.5)
    image.paste(oval(centre, 7.2, 7.2, "bBtT"), seam="b")
    image.paste(oval(centre, 5.4, 5.4, "cYYyyo" if lit else "bKKkkk"))
    image.paste(DRIP, 37, 48)
    image = image.outlined()
    if drip:
        image.paste(grid("Y y"), 39, 51 + drip)
    return oval((32.5, 59), 27, 4.2, "_").paste(image)


def sprite():
    result = Sprite("hive", 64)
    slices = {"door": DOOR}
    result.loop("idle", (Frame(_skep(False, drip), milliseconds, slices) for drip, milliseconds
                         in ((0, 900), (1, 260), (2, 160), (5, 80), (8, 80))))
    frames = []
    for i, spread in enumerate((0, 1, 2, 2.5, 2, 1)):
        image = oval((31.5, 30), 28 + spread, 27 + spread, "+")
        image.paste(oval((31.5, 30), 24.5 + spread, 23.5 + spread, "*")).paste(_skep(True, 0))
        for lag, (x, y) in enumerate(((6, 18), (52, 12), (57, 34), (16, 7), (2, 36), (43, 6))):
            age = (i + lag) % 6
            image.paste(TWINKLES[min(age, 3)], x, y - age)
        frames.append(Frame(image, 100, slices))
    result.loop("glow", frames)
    return result


def door():
    result = Sprite("door", 16)
    result.frames.append(Frame(grid("""
        ................
        ......KKKK......
        ....KKUUuUKK....
        ...KUuaUuUUuK...
        ..KUauUUuUUuuK..
        ..KUUuUUuUUuuK..
        .KggGgUUuUUuunK.
        .KUUUuUUuUYyunK.
        .KUUUuUUuUyounK.
        .KuUUuUUuUnnunK.
        ..KgGgUUuUUunK..
        ..KuunuunuunnK..
        ...KunuunuunK...
        ....KKnnnnKK....
        ......KKKK......
        ................
    """)))
    return result
