"""The wasp: a drawn head on a pinched, posable body."""

from canvas import Canvas, grid, strip
from insect import STAR, abdomen, flashed, streaks, wing
from shapes import oval, toward
from sprite import Frame, Sprite

HEADS = dict(zip(("glare", "stare", "snarl", "ouch", "out"), strip("""
    ..KggKK... ..KggKK... ..KggKK... ..KggKK... ..KggKK...
    .KgKKKKKK. .KwwKKKKw. .KgKKKKKK. .KgKKKKKK. .KgKKKKKK.
    KRRkKKKKKk KwwwwKKwww KRRkKKKKKk KccKKKKKKc KcKcKKcKcK
    KRwRRkKkRR KwwRwKKwRw KRwwRkKkwR KKKccKKccK KKcKKKKcKK
    kmRRRRoRRm kwwwwKowww kmRRRRoRRm kccKKKoKKc kcKcKKcKcK
    .kmmmoyyo. .kwwKoyyo. .kmmmoyyo. .kKKKoyyo. .kKKKoyyo.
    ..kKrooor. ..kKrooor. ..krkkkkr. ..kKrooor. ..kKrooor.
    ....ckkc.. ....ckkc.. ...ckmmkc. ....ckkc.. ....ckkc..
    ....c..c.. .......... ....c..c.. .......... .....pp...
""")))

STRIPES = ("mrrrooooy", "kkkkkKKKg")
UP, HALF, DOWN = 250, 222, 196
FEELERS = strip("""
    ....kk ...... kk....
    ...k.. ....kk ..k...
    ..k... ...k.. ..k...
    ..k... ..k... ..k...
""")  # upright, ahead, behind
ALARM = grid("RR RR RR RR .. RR").outlined("c")


def pose(chest=(17, 13), angle=140, wings=UP, face="glare", nod=0, sway=0, legs=0, stretch=0,
         sting=1.6):
    """The tail hinges at the waist, toward `angle`; `nod` lowers the head."""
    x, y = chest
    root = (x - 1, y - 2)
    image = wing(root, wings + 22, 4.2, 1.5, "Gh", "K")
    waist = toward(chest, max(angle, 85), 4.2)
    length = 5.7 + stretch
    for offset in (0, 3):
        if angle > 100 and y < 22:
            image.line("k", (x + offset, y + 3), (x + offset + 1, y + 6),
                       (x + offset + legs, y + 9))
    body = Canvas().line("o", chest, waist)
    body.paste(abdomen(toward(waist, angle, length), angle, length, 3.3, "000110011001",
                       STRIPES, 0.32, sting))
    body.paste(oval(chest, 3.4, 3.2, "kkKKKKg")).paste(grid("oy .o"), x - 1, y - 1)
    body.paste(HEADS[face], x + 3 - (nod < -1), y - 5 + nod, seam="k")
    image.paste(wing(root, wings - 12, 5.6, 1.7, "hw", "K")).paste(body.outlined())
    for offset in (5, 9):
        image.paste(FEELERS[(sway > 0) - (sway < 0)], x + offset - 2 - (nod < -1), y - 10 + nod)
    return image


def _frame(milliseconds, image, sting=None):
    slices = {"body": (7, 9, 21, 15)} | ({"sting": sting} if sting else {})
    return Frame(image, milliseconds, slices)


def _fly():
    bob = (0, 0, -1, -1, -1, 0, 0, 1, 1)
    for i in range(9):
        yield _frame(50, pose((17, 14 + bob[i]), 142 + 7 * bob[i - 2], (UP, HALF, DOWN)[i % 3],
                              sway=-(bob[i - 1] < 0), legs=bob[i - 3] - 1))


def _alert():
    yield _frame(70, pose((17, 16), 152, DOWN, "glare", nod=1, stretch=-0.8))
    yield _frame(70, pose((16, 13), 120, UP, "stare", nod=-1, sway=-2, legs=1).paste(ALARM, 3, 4))
    yield _frame(150, pose((16, 14), 126, UP + 8, "stare", sway=-1, legs=1).paste(ALARM, 3, 2))
    yield _frame(80, pose((17, 14), 146, UP, "snarl").paste(ALARM, 3, 3))
    yield _frame(80, pose((18, 14), 156, HALF, "snarl", nod=1, legs=-1))


def _attack():
    yield _frame(130, pose((17, 15), 200, UP, "snarl", nod=2, sway=1, legs=-2, stretch=-0.8))
    yield _frame(70, pose((13, 12), 80, HALF, "snarl", sway=-1))
    lunge = pose((13, 14), 20, DOWN, "snarl", nod=-3, sway=-3, stretch=1, sting=4)
    yield _frame(60, streaks((1, 19, 7), (4, 22, 7), (10, 26, 8)).paste(lunge), (19, 15, 13, 12))
    strike = pose((14, 14), 14, HALF, "snarl", nod=-3, sway=-1, sting=4).paste(STAR, 28, 16)
    yield _frame(100, streaks((5, 20, 4), (8, 23, 3)).paste(strike), (19, 15, 13, 12))
    yield _frame(90, pose((15, 13), 50, UP, "glare", sway=1))
    yield _frame(100, pose((16, 13), 120, HALF, "glare", legs=1))


def _hurt():
    yield _frame(60, flashed(pose((15, 13), 125, UP, "ouch", nod=-1, stretch=-0.8)))
    yield _frame(90, pose((14, 12), 110, DOWN, "ouch", nod=-1, sway=2))
    yield _frame(90, pose((15, 13), 118, UP, "ouch", sway=-2, legs=2))
    yield _frame(80, pose((17, 14), 150, HALF, "glare", nod=1))


def _faint():
    yield _frame(70, flashed(pose((16, 13), 125, UP, "ouch", nod=-1)))
    yield _frame(120, pose((16, 13), 118, UP, "out", sway=-2, legs=2))
    yield _frame(90, pose((18, 16), 165, UP, "out", nod=1, sway=-1))
    yield _frame(70, pose((18, 21), 200, UP, "out", nod=2, sway=-2, legs=-2))
    yield _frame(90, pose((18, 26), 182, HALF, "out", sway=0, legs=-3))
    yield _frame(90, pose((18, 24), 192, HALF, "out", nod=1, legs=-3))
    yield _frame(300, pose((18, 26), 176, DOWN + 10, "out", legs=-3)
                 .paste(STAR, 16, 16).paste(STAR, 23, 12))


def sprite():
    result = Sprite("wasp", 32)
    result.loop("fly", _fly())
    result.once("alert", _alert())
    result.once("attack", _attack())
    result.once("hurt", _hurt())
    result.once("faint", _faint())
    return result
