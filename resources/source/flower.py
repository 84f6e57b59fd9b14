"""The big flower that holds pollen."""

import math

from canvas import Canvas, grid
from shapes import oval, toward
from sprite import Frame, Sprite

TWINKLES = (grid("... .Y. ..."), grid(".Y. YwY .Y."), grid("... .w. ..."), Canvas())
BRIGHT, SPENT = "RpPw", "mqpP"


def _stem(head):
    plant = Canvas()
    for x, colour in ((0, "5"), (1, "3")):
        plant.line(colour, (15 + x, 29), (15 + x, 24), (head[0] - 0.5 + x, head[1]))
    lean = (head[0] - 15.5) * 4
    plant.paste(oval((11, 26), 4.4, 2, "23566", 205 + lean, 0.3))
    plant.paste(oval((20, 26), 4.4, 2, "23566", 335 + lean, 0.3))
    return oval((15.5, 29.5), 8, 2.2, "_").paste(plant.outlined("0"))


def _bloom(centre, reach, squash, colours, turn, pollen):
    def paint(along, across, lit):
        return colours[0 if along < -0.35 else 1 if along < 0.15 or lit < 0.4
                       else 3 if lit > 0.88 else 2]

    bloom = Canvas()
    for angle in (270, 198, 342, 126, 54):
        x, y = toward((0, 0), angle + turn, reach * 0.6)
        bloom.paste(oval((centre[0] + x, centre[1] + y * squash), reach * 0.45, reach * 0.39,
                         paint, angle + turn, -0.15), seam="R" if pollen else "m")
    if pollen:
        bloom.paste(oval(centre, 3.9, 3.7 * squash + 0.2, "ooyyYY"), seam="m")
        bloom.paste(grid(".ww.. .w... ....Y ..o.."), centre[0] - 2.5, centre[1] - 2)
    else:
        bloom.paste(oval(centre, 2.6, 2.2, "KbbB"), seam="K")
    return bloom.outlined("K")


def _plant(head, reach=10, squash=0.9, pollen=True):
    colours = BRIGHT if reach > 8 else SPENT
    return _stem(head).paste(_bloom(head, reach, squash, colours, (head[0] - 15.5) * 4, pollen))


def _full():
    for i, sway in enumerate((0, 1, 1, 1, 0, -1, -1, -1)):
        head = (15.5 + sway, 13 + (i % 4 == 2))
        glow = 12.6 + 0.8 * math.sin(i * math.pi / 4)
        image = oval((15.5, 13.5), glow + 1.2, glow, "+").paste(oval(head, glow - 1, glow - 2, "*"))
        image.paste(_plant(head))
        for lag, (x, y) in enumerate(((2, 8), (26, 5), (27, 19), (5, 21))):
            age = (i + 2 * lag) % 8
            image.paste(TWINKLES[min(age, 3)], x, y - age)
        yield Frame(image, 130)


def _pick():
    for milliseconds, y, reach, squash, burst in (
            (70, 17, 11, 0.6, 0), (60, 11, 9.5, 1.05, 6), (70, 12, 10, 0.9, 10),
            (80, 16, 8.5, 0.75, 12), (100, 17, 7, 0.8, 13)):
        image = _plant((15.5, y), reach, squash, pollen=not burst)
        for angle in range(0, 360, 45) if burst else ():
            image.paste(TWINKLES[1 if burst < 12 else 0], *toward((14.5, 12), angle + 20, burst))
        yield Frame(image, milliseconds)


def sprite():
    result = Sprite("flower", 32)
    result.loop("full", _full())
    result.once("pick", _pick())
    result.loop("empty", (Frame(_plant((15.5 + sway, 17), 7, 0.8, pollen=False), 420)
                          for sway in (0, 1, 0, -1)))
    return result
