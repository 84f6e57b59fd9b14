"""Small effects and HUD symbols."""

from canvas import Canvas, grid, strip
from shapes import oval, ring, toward
from sprite import Frame, Sprite

CENTRE = (7.5, 7.5)

HEART = grid("""
    ..RRR...RRR..
    .RPPpR.RppRR.
    RPwPRRRRRRRRm
    RPPRRRRRRRRRm
    RpRRRRRRRRRRm
    .RRRRRRRRRRm.
    ..RRRRRRRmm..
    ...RRRRRmm...
    ....RRRmm....
    .....Rmm.....
    ......m......
""")

ARROW = grid("""
    ......c......
    ......cY.....
    ......cYY....
    cccccccYYY...
    YYYYYYYYYYY..
    yyyyyyyyyyyy.
    yyyyyyyyyyyo.
    yyyyyyyyyyo..
    ooooooyyyo...
    ......yyo....
    ......yo.....
    ......o......
""")

BUTTERFLY = strip("""
    ww.....ww ......... ......... .........
    wVV...VVw .ww...ww. ...w.w... .ww...ww.
    VVVVkVVVV .wVVkVVw. ...VkV... .VVVkVVV.
    .vVVkVVv. ..VVkVV.. ...VkV... ..vVkVv..
    ..PVkVP.. ..PVkVP.. ...vkv... ..PVkVP..
    .PPv.vPP. ..Pv.vP.. ......... .........
""")


def _pollen():
    for i, glow in enumerate((5, 5.6, 6.4, 6.4, 5.6, 5)):
        image = oval(CENTRE, glow, glow, "+").paste(oval(CENTRE, glow - 1.4, glow - 1.4, "*"))
        image.paste(grid(".YY. YwYy YYyy .yo.").outlined("r"), 6, 6)
        if 1 <= i <= 3:
            image.paste(grid(".c. cwc .c." if i == 2 else "... .w. ..."), 10, 2)
        yield Frame(image, 100)


def _spark():
    yield Frame(oval(CENTRE, 3.6, 3.6, "w").outlined("Y"), 40)
    star = Canvas()
    for angle, length in ((0, 7), (90, 7), (45, 5.5), (135, 5.5)):
        star.paste(oval(CENTRE, length, 1.1, "Y", angle))
    yield Frame(star.paste(oval(CENTRE, 3, 3, "w")).outlined("o"), 60)
    for inner, outer, colour in ((3.5, 6.5, "w"), (5.5, 7, "Y"), (7, 7, "o")):
        rays = Canvas()
        for angle in range(0, 360, 45):
            rays.line(colour, toward((7, 7), angle, inner), toward((7, 7), angle, outer))
        yield Frame(rays, 60)


def _puff():
    for i, (spread, radius) in enumerate(((1, 2.4), (2.8, 3.2), (4, 2.8), (5, 1.9), (6, 1.1))):
        image = Canvas()
        for angle in (270, 200, 340, 125, 55):
            image.paste(oval(toward(CENTRE, angle + 6 * i, spread), radius, radius, "hhcww"))
        yield Frame(image.outlined("G") if i < 4 else image, 50 + 15 * i)


def _marker():
    for radius, drop in ((3.4, 0), (4.4, 1), (5.4, 3), (6.2, 4), (6.2, 2), (4.8, 1)):
        rim = ring((7.5, 10.5), radius, radius / 2, "c")
        image = rim.recoloured("c", "_").moved(0, 1).paste(rim)
        yield Frame(image.paste(grid("cYYYYy .Yyyo. ..yo..").outlined(), 5, 2 + drop), 90)


def sprite():
    result = Sprite("effects", 16)
    result.loop("pollen", _pollen())
    result.once("spark", _spark())
    result.once("puff", _puff())
    result.loop("shadow", [Frame(oval(CENTRE, 8, 3.6, "-").paste(oval(CENTRE, 6.4, 2.5, "_")))])
    result.loop("marker", _marker())
    result.loop("arrow", [Frame(ARROW.outlined().moved(2, 2))])
    result.loop("heart", [Frame(HEART.outlined().moved(1, 2))])
    result.loop("heartEmpty", [Frame(HEART.recoloured("RPpwm", "KggGK").outlined().moved(1, 2))])
    result.loop("butterfly", (Frame(wings.outlined("K").moved(3, 5 + lift), 90)
                              for wings, lift in zip(BUTTERFLY, (0, 1, 0, -1))))
    return result
