"""The window's icon and the title's logo."""

import bee
from canvas import AROUND, Canvas, grid, strip
from shapes import pick

ICON_SIZE = 256
LOGO_SIZE = (152, 46)

# Drawn at half size.
LETTERS = strip("""
    ................. ........... .......... .......... yyy.. ..........
    yyy...........yyy ........... .......... .......... yyy.. ..........
    yyyy.........yyyy ........... .......... .......... yyy.. ..........
    yyyy.........yyyy ........... .......... .......... yyy.. ..........
    yyyy...yyy...yyyy ........... ..yyyyyyyy .......... yyy.. ..........
    yyyy...yyy...yyyy ..yyyyyyyy. .yyyyyyyyy ..yyyyyyyy yyy.. ..yyyyyy..
    yyyy..yyyyy..yyyy .yyyyyyyyy. yyyy..yyyy .yyyyyyyyy yyy.. .yyyyyyyy.
    yyyy..yyyyy..yyyy yyyyyyyyyy. yyy....yyy yyyy..yyyy yyy.. yyy....yyy
    .yyy..yyyyy..yyy. yyyy..yyyy. yyy....yyy yyy....yyy yyy.. yyy....yyy
    .yyyyyyyyyyyyyyy. yyy....yyy. yyyy..yyyy yyy....yyy yyy.. yyyyyyyyyy
    .yyyyyyy.yyyyyyy. yyy....yyy. yyyyyyyyyy yyyy..yyyy yyy.. yyyyyyyyy.
    .yyyyyyy.yyyyyyy. yyyy..yyyy. .yyyyyyyyy yyyyyyyyyy yyy.. yyy.......
    ..yyyyy...yyyyy.. yyyyyyyyyyy ..yyyy.yyy .yyyyyyyyy yyyyy yyyy......
    ..yyyyy...yyyyy.. .yyyyyyyyyy .......yyy ..yyyy.yyy yyyyy .yyyyyyyy.
    ...yyy.....yyy... ..yyyy..yyy ......yyyy .......yyy .yyyy ..yyyyyyy.
    ................. ........... .yyyyyyyyy ......yyyy ..... ..........
    ................. ........... .yyyyyyyy. .yyyyyyyyy ..... ..........
    ................. ........... ..yyyyyy.. .yyyyyyyy. ..... ..........
    ................. ........... .......... ..yyyyyy.. ..... ..........
""")
KERNING = (2, 3, 4, 4, 3, 0)
DRIP = grid(".yyy. ..yo. ..yo. .Yyyo .cyyo .yyoo ..oo.")


def _doubled(shape):
    """Twice the size, with corners rounded and steps filled."""
    result = Canvas()
    for x, y in (*shape, *shape.border()):
        for dx, dy in AROUND[4:]:
            beside = ((x + dx, y) in shape) + ((x, y + dy) in shape)
            if beside >= (1 if (x, y) in shape else 2):
                result[2 * x + (dx > 0), 2 * y + (dy > 0)] = "y"
    return result


def _honeyed(shape):
    face = Canvas()
    for x, y in shape:
        if (x, y - 1) not in shape:
            face[x, y] = "c" if y < 20 else "Y"
        elif (x, y + 1) not in shape or (x + 1, y) not in shape:
            face[x, y] = "o"
        elif y < 18 and (x - 1, y) in shape and (x - 2, y) not in shape and (x, y - 6) not in shape:
            face[x, y] = "w"
        else:
            face[x, y] = pick("YYYyyyyyo", (y + (0, 1, 2, 2, 1, 0)[x // 2 % 6] - 4) / 35)
    return shape.recoloured("y", "r").moved(0, 1).paste(face)


def logo():
    shape, x = Canvas(), 0
    for letter, gap in zip(LETTERS, KERNING):
        shape.paste(_doubled(letter), x, 0)
        x += 2 * letter.bounds()[2] + gap
    word = _honeyed(shape).paste(DRIP, 6, 29).outlined("K", AROUND)
    return Canvas(dict.fromkeys(word, "K")).moved(0, 1).paste(word).outlined().moved(5, 3)


def _hexagon(radius, ramp):
    return Canvas({(x, y): pick(ramp, (y + 0.5 + abs(x - 20.5) // 2) / 52)
                   for y in range(42) for x in range(42)
                   if abs(x - 20.5) < radius * 0.92
                   and abs(y - 20.5) + abs(x - 20.5) / 2 < radius})


def icon():
    image = _hexagon(20.4, "cYYyyyyo").paste(_hexagon(18.4, "r")).paste(_hexagon(17.4, "o"))
    hero = bee.pose(sway=-1, droop=1)
    image = image.outlined().paste(Canvas(dict.fromkeys(hero, "r")), 5, 7).paste(hero, 5, 5)
    return image.scaled(6).moved(2, 2)
