"""Small plants that move. Each is a list of frames of one tile."""

from canvas import Canvas, grid
from noise import chance
from shapes import oval

SWAY = (0, 1, 0, -1)

BLOOMS = {
    "daisy": (grid("..w.. .www. wwywc .cwc. ..c.."), grid(".w. wyw .c.")),
    "poppy": (grid(".pRR. pRRRR RRKRm .Rmm."), grid("p.R RRR .m.")),
    "bluebell": (grid("..a.. .aVV. VVcVv .vVv. ..v.."), grid(".a. VVV v.v")),
    "buttercup": (grid(".cY. cYYY YYoy .yy."), grid(".Y. YoY .y.")),
}
LEAVES = grid("6...6 35.53 .323.")

LAVENDER_SPIKE = grid(".P. VPV VVv VVv .v.")
CATTAIL = grid("t. Bb Bb Bb bb")
LOTUS = grid("...w... .w.P.w. PPPYPPP .pPPPp. ..ppp..")


def _stalk(image, x, y, height, lean, head, colour="2"):
    image.line(colour, (x, y), (x, y - height // 2), (x + lean, y - height))
    if head:
        _, _, width, tall = head.bounds()
        image.paste(head, x + lean - width // 2, y - height - tall + 1)


def _swaying(draw, lag):
    return [draw(SWAY[(phase + lag) % len(SWAY)]) for phase in range(len(SWAY))]


def flowers(kind, variant):
    """One to three stalks; a higher `variant` (0 to 5) is fuller."""
    spots = (((5, 11),), ((11, 14),), ((4, 8), (11, 13)), ((11, 8), (5, 14)),
             ((8, 7), (3, 13), (12, 15)), ((4, 8), (12, 10), (7, 15)))[variant]

    def draw(lean):
        image = Canvas()
        for i, (x, y) in enumerate(spots):
            image.paste(LEAVES, x - 2, y - 2)
            bloom = BLOOMS[kind][i == 1 or variant == 0]
            shaded = Canvas(dict.fromkeys(bloom, "2")).moved(0, 1).paste(bloom)
            _stalk(image, x, y, 3, lean, shaded)
        return image

    return _swaying(draw, variant)


def lavender(lag):
    def draw(lean):
        image = oval((8, 13), 8, 2.4, "_").paste(oval((7.5, 11.5), 7.4, 3, "1223"))
        image.paste(oval((7.5, 8), 7, 3.6, "v"))
        for x, y, height in ((5, 10, 5), (10, 10, 5), (2, 12, 3), (8, 13, 4), (13, 12, 3)):
            _stalk(image, x, y, height, lean, LAVENDER_SPIKE, "3")
        return image

    return _swaying(draw, lag)


def tall_grass(variant):
    def draw(lean):
        image = Canvas()
        left, foot = 3 + variant * 2, 9 + variant * 5 % 7
        for i, height in enumerate((3, 5, 6, 4)):
            x, splay = left + i * 2 - i // 2, (-2, -1, 0, 2)[i] + lean
            _stalk(image, x, foot, height, splay, grid("6"), "3" if i % 2 else "2")
        return image

    return _swaying(draw, variant)


def reeds(seed):
    """Stands on the origin, and may cover several tiles."""
    def draw(lean):
        image = oval((0.5, 0), 7, 2, "_")
        for i, x in enumerate((-4, -1, 2, 4)):
            _stalk(image, x, i % 2, 9 + int(chance(seed, i) * 6), lean + x // 3,
                   CATTAIL if i != seed % 4 else None, "1")
        for x, splay, height in ((-5, -3, 7), (-2, -1, 8), (1, 1, 7), (3, 3, 9), (5, 3, 5)):
            _stalk(image, x, 1, height, splay + lean, grid("6"), "5" if x < 2 else "3")
        return image

    return _swaying(draw, seed)


def hollyhock(seed):
    """A tall garden flower that stands on the origin."""
    bloom = grid(".Pp. Pcpq ppqq .qq.").recoloured("Ppq", ("Ppq", "wcT", "aVv")[seed % 3])

    def draw(lean):
        image, height = Canvas(), 22 + seed * 5 % 7
        _stalk(image, 0, 0, height, lean, grid("6 5"), "1")
        for rise in (2, 6):
            image.paste(grid("55...44 .33.33."), -3, -rise)
        for i, rise in enumerate(range(height - 1, 9, -4)):
            image.paste(bloom.outlined("2"), i % 2 * 3 - 3 + lean * (i < 2), -rise)
        return image

    return _swaying(draw, seed)


def lily(seed):
    """Floats about the origin."""
    pad = grid("""
        ...566655...
        .5666555554.
        566555455544
        5555445.....
        45555545....
        .4455554444.
        ...444444...
    """) if seed % 3 != 1 else grid("..6655.. .665555. 5554.... .5555444 ..4444..")
    image = pad.recoloured("456", "___").moved(1, 2).paste(pad.outlined("2"))
    if seed % 3 == 0:
        image.paste(LOTUS.outlined("m"), 1, -3)
    return _swaying(lambda lean: image.moved(-4, -3 + max(lean, 0)), seed)
