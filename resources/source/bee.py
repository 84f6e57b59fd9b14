"""The bee: a drawn head and faces on a posable body."""

from canvas import Canvas, grid, strip
from insect import STAR, abdomen, flashed, streaks, wing
from shapes import oval, toward
from sprite import Frame, Sprite

HEAD = grid("""
    ....YYYYYY....
    ..YYccYYYYyy..
    .YYccYYYYyyyy.
    .YYYYYYyyyyyy.
    YYYYyyyyyyyyyy
    yYYyyyyyyyyyyy
    yyyyyyyyyyyyyy
    yyyyyyyyyyyyyy
    yyyyyyyyyyyyyy
    oyyyyyyyyyyyyo
    .oyyyyyyyyyyo.
    ..ooyyyyyyoo..
    ....oooooo....
""")

FACES = dict(zip(("smile", "blink", "keen", "fierce", "ouch", "joy", "out"), strip("""
    ............ ............ ............ ..kk......k. ............ ............ ............
    ...kk....kk. ............ ...kk....kk. ...kkk..kk.. ............ ............ ............
    ..kwkk...wk. ............ ..kkwk...kw. ..kwkk...wk. ..kk......k. ...kk....k.. ..k.k...k.k.
    ..kkkk...kk. ............ ..kkkk...kk. ..kkkk...kk. ....kk..kk.. ..k..k..k.k. ...k.....k..
    ...kk....kk. ..kkkk...kk. ...kk....kk. ...kk....kk. ..kk......k. ............ ..k.k...k.k.
    .pp.......pp .pp.......pp .pp.......pp .pp.......pp .pp.......pp .pp..kkkk.pp ............
    .....k..k... .....k..k... .....k..k... .....kkkk... ......kk.... .....kmmk... .....kkkk...
    ......kk.... ......kk.... ......kk.... .....kwwk... .....kmmk... .....kppk... .......pp...
    ............ ............ ............ ......kk.... ......kk.... ......kk.... .......pp...
""")))

RUFF = "sscccw"
STRIPES = ("roooyyyyYY", "kkkkKKKKKb")
UP, HALF, DOWN = 254, 228, 204


def _antennae(head, sway, droop):
    x, y = head
    result = Canvas()
    for root, lean in ((-1, 0), (3, 2)):
        tip = (x + root + lean + sway, max(2, y - 12 + droop))
        result.line("k", (x + root, y - 8), (x + root + sway / 3, y - 9 + droop / 3), tip)
        result.paste(grid(".kk. kYyk kyok .kk."), tip[0] - 1, tip[1] - 2)
    return result


def pose(head=(22, 17), tail=(10.5, 20), angle=170, stretch=0, wings=UP, face="smile", sway=0,
         droop=0, legs=0, sting=1.4):
    """`stretch` lengthens the tail at equal volume; `sway`, `droop` and `legs` trail a move."""
    length = 7.2 + stretch
    waist = toward(tail, angle, -length * 0.6)
    root = (max(9, min(waist[0], head[0] - 6) - 1), min(waist[1] - 6, max(12, head[1] - 2)))
    image = wing(root, wings + 24, 4.6, 2.3, "Ua")
    if 145 < angle < 200 and tail[1] < 23:
        for offset in (0, 4):
            x, y = tail[0] + offset, tail[1] + 6
            image.line("k", (x, y - 1), (x + legs / 2, y + 1), (x + legs, y + 2),
                       (x + legs + 1, y + 2))
    body = abdomen(tail, angle, length, 41 / length, "0001100110011", STRIPES, 0.08, sting)
    neck = ((waist[0] * 2 + head[0]) / 3, (waist[1] * 2 + head[1]) / 3)
    body.paste(oval((neck[0] - 1, neck[1] + 0.5), 3.4, 5.2, RUFF))
    front = Canvas(HEAD).paste(FACES[face], 2, 3).moved(head[0] - 7, head[1] - 7)
    body.paste(front, seam="b")
    near = wing(root, wings - 16, 5.2, 2.9)
    image.paste(body.outlined())
    hidden = front.outlined()
    image.paste(Canvas({p: c for p, c in near.items() if p not in hidden}))
    return image.paste(_antennae(head, sway, droop))


def _frame(milliseconds, image, sting=None):
    slices = {"body": (7, 11, 20, 14)} | ({"sting": sting} if sting else {})
    return Frame(image, milliseconds, slices)


def _idle():
    bob = (0, 0, -1, -1, -2, -2, -2, -1, -1, 0, 1, 1)
    for i in range(24):
        now, late, later = (bob[(i - lag) % 12] for lag in (0, 1, 2))
        yield _frame(60, pose((22, 17 + now), (10.5, 20 + late), 170 + 5 * (now - later),
                              wings=(UP, HALF, DOWN)[i % 3], droop=later - now,
                              face="blink" if i in (19, 20) else "smile"))


def _run():
    bob = (0, -1, -1, 0, 1, 1)
    for i in range(6):
        yield _frame(50, pose((23, 17 + bob[i]), (12, 18 + bob[i - 1]), 184 + 5 * bob[i - 2],
                              stretch=0.7, wings=(UP - 12, HALF - 6, DOWN)[i % 3], face="keen",
                              sway=-3 + (i % 3 == 0), droop=1 + (bob[i - 1] > bob[i]), legs=-2))


def _attack():
    yield _frame(70, pose((19, 19), (10, 17), 212, -1, UP, "fierce", sway=2, droop=1, legs=1))
    yield _frame(60, pose((15, 13), (12, 21), 100, -0.6, UP, "fierce", sway=2, sting=2))
    lunge = pose((13, 13), (18, 22), 2, 1.4, HALF + 8, "fierce", sway=-3, droop=1, sting=3.6)
    yield _frame(50, streaks((1, 22, 6), (3, 25, 6), (8, 28, 9)).paste(lunge), (20, 13, 12, 15))
    strike = pose((14, 13), (19, 22), -6, 0.2, UP, "fierce", sway=-1, sting=4)
    strike.paste(STAR, 28, 15).paste(STAR, 27, 24)
    yield _frame(80, streaks((3, 23, 3), (6, 26, 3)).paste(strike), (20, 13, 12, 15))
    yield _frame(60, pose((15, 13), (18, 22), 18, -0.4, UP, "keen", sway=2, sting=3.5),
                 (19, 15, 12, 14))
    yield _frame(80, pose((19, 15), (12, 21), 130, 0, HALF, "keen", sway=1))


def _hurt():
    yield _frame(60, flashed(pose((19, 16), (11, 20), 165, -1.2, UP, "ouch", sway=3)))
    yield _frame(90, pose((17, 14), (10, 21), 125, -1, HALF, "ouch", sway=3, droop=1, legs=2))
    yield _frame(90, pose((19, 16), (10, 20), 150, 0.4, UP, "ouch", sway=-2, legs=1))
    yield _frame(90, pose((21, 18), (11, 20), 178, 0, HALF, "blink", sway=1, droop=1))


def _cheer():
    for i, (milliseconds, head, tail, angle, stretch, sway, droop) in enumerate((
            (110, (22, 20), (11, 22), 182, -0.8, 0, 2), (70, (21, 15), (12, 21), 140, 0.8, -1, 2),
            (70, (20, 13), (12, 19), 135, 0.2, -1, 1), (90, (20, 13), (11, 16), 175, -0.4, 0, 0),
            (90, (20, 13), (11, 15), 205, 0, 2, 0), (70, (21, 15), (11, 17), 170, 0, 1, -1),
            (70, (22, 17), (11, 17), 205, 0.4, -1, -1), (70, (22, 19), (11, 21), 175, 0, 0, 0))):
        image = pose(head, tail, angle, stretch, (DOWN, UP, HALF, DOWN)[i % 4], "joy", sway, droop)
        if 2 <= i <= 5:
            image.paste(STAR, 28, 24 - i * 2).paste(STAR, 2 + i % 2, 29 - i)
        yield _frame(milliseconds, image)


def _faint():
    yield _frame(70, flashed(pose((20, 15), (11, 20), 150, -1, UP, "ouch", sway=2)))
    yield _frame(140, pose((20, 14), (11, 19), 140, 0.5, UP, "ouch", sway=-2))
    yield _frame(110, pose((21, 17), (11, 18), 185, 0, UP, "out", droop=-1))
    yield _frame(70, pose((22, 21), (11, 20), 200, 0.4, UP, "out", sway=-1, droop=-1))
    yield _frame(90, pose((23, 24), (12, 25), 180, 1.6, HALF, "out", sway=1, droop=3))
    yield _frame(100, pose((22, 22), (11, 22), 192, 0, HALF, "out", sway=1))
    yield _frame(110, pose((22, 24), (11, 25), 178, 0.6, DOWN + 12, "out", sway=2, droop=1))
    yield _frame(400, pose((22, 24), (11, 25), 178, 0.6, DOWN, "out", sway=2, droop=2)
                 .paste(STAR, 14, 9).paste(STAR, 22, 7))


def sprite():
    result = Sprite("bee", 32)
    result.loop("idle", _idle())
    result.loop("run", _run())
    result.once("attack", _attack())
    result.once("hurt", _hurt())
    result.loop("cheer", _cheer())
    result.once("faint", _faint())
    return result
