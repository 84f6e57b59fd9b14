"""Things of wood, stone and clay. Each stands on the origin unless it says otherwise."""

from canvas import Canvas, grid, strip
from noise import chance
from shapes import oval


def _prop(drawing, edge="K"):
    return drawing.outlined(edge).standing()


BOULDER = _prop(grid("""
    .....hhhhh.......
    ...hhcchhhhG.....
    ..hcchhhhhhGG....
    .hhhhhhhhhGGGg...
    .hhhhhhhGGGGGg...
    GGhhhGGGGGGGgg...
    GGGGGGgGGGGggKhh.
    GGGGGGgGGGggKhhhG
    5GGGGgGGggggKGGGg
    353Ggggggg3gKGggg
    .3332gggg232.ggg.
"""))

TOADSTOOL = _prop(grid("""
    ...ppRRR...
    .ppwwRRRRR.
    pRRwwRRRwRm
    RRRRRRRRRRm
    RwRRRwwRRmm
    .mmmmmmmmm.
    ....TTt....
    ....csT....
    ...ccsT....
"""))

BUTTON_CAP = _prop(grid(".pRR. pwRRm RRRwm ..s.. ..c.."))

STEPPING_STONE = _prop(grid("..hhhh.. .hcchhhG hhhhhhGG GGhhGGGg .gggggg."), "g")

LOG = _prop(grid("""
    ..............BB.............
    .......565....Bb.............
    ..tttt55453tttBbttttttBsss...
    .tBBBB34333BBBBBBBttBBsTTTs..
    tBBbbBB33BBBBbbbBBBBBsTtttTT.
    BBBBBBBBBBBBBBBBBBBbBsTtBtTT.
    BBBBBBbbbbBBBBBBBBBBBTTtttTt.
    bbBBBBBBBBBBBBbbbbBBbbTTTTt..
    .bbbbbbbbbbbbbbbbbbbbbbttt...
"""))

STUMP = _prop(grid("""
    ...sssssss...
    ..sTtttttTT..
    ..TTtTTTtTT..
    ..tTTtttTTb..
    ..BttTTTtbb..
    ..tBbBBBbbb..
    ..tBbBBbBbb..
    .5BBBBBbBbbb.
    353b.BBb..bbb
"""))

MUSHROOMS = _prop(grid("""
    ..pRRR.......
    .pwwRRR......
    RRwRRRwm.....
    RRRRwRRm.....
    .mmmmmm..pRR.
    ...sT...RwRRm
    ...cs....mmm.
    ...cs.....s..
"""))

SIGN = _prop(grid("""
    ......TB......
    ..TTTTTTTTTTTT
    .TtttttttyYttB
    TttKttttyYyytB
    ttKKKKKtoyyotB
    .ttKtttttoottB
    ..BBBBBBBBBBBB
    ......bb......
    ......tB......
    ......tB......
    ......tB......
"""))

HONEY_POT = _prop(grid("""
    ..TTTTT..
    .TYcYyyt.
    ..yYyyo..
    .tByBoBb.
    tTBoBBBbb
    tBccscsbb
    BBsssTTbb
    .BBBBbbb.
"""))

PEBBLES = [stone.outlined("2") for stone in strip("""
    .hh. hh... .hhh.
    hhGG Gg.hG hhhGg
    GGgg ...gg .Ggg.
""")]

_POST = grid(".cs. cssT sTTt sTTt sTTt sTTt sTTt sTtt sTTt sTTt sTTt TTtt TttB ttBB")


def fence(spans):
    """Starts at the origin and runs to the right."""
    image = Canvas()
    for y in (-10, -4):
        image.box("T", 0, y, spans * 16, 1).box("B", 0, y + 1, spans * 16, 1)
    for i in range(spans + 1):
        image.paste(_POST, i * 16 - 2, -13, seam="b")
    shadow = Canvas().box("_", 0, 1, spans * 16 + 5, 2)
    return shadow.paste(image.outlined("b"))


def bridge(width, height):
    """An arch of planks with its upper left corner on the origin."""
    def rise(x):
        return -round(4 * (1 - (2 * x / width - 1) ** 2))

    image = Canvas()
    for x in range(width):
        plank, across = divmod(x, 7)
        top = rise(plank * 7 + 3)
        image.box("TtttttB"[across], x, top, 1, height - 2).box("b", x, top + height - 2, 1, 3)
        if across == 3:
            image.box("B", x, top + 4 + int(chance(plank, 4) * 9), 1, 3)
    image = image.outlined("K")
    for foot in (1, height):
        rail = Canvas()
        for x in range(width):
            rail.paste(grid("s T"), x, foot + rise(x) - 7)
        for x in (-1, width // 2 - 2, width - 3):
            rail.paste(grid(".cs. cssT" + " sTTt" * 7 + " TttB"), x, foot + rise(x + 2) - 9, "B")
        image.paste(rail.outlined("b"))
    return Canvas().box("_", 8, height - 4, width - 14, 8).paste(image)


def shadow(thing):
    """The shade that a standing thing casts, a little to the right."""
    width = thing.bounds()[2]
    return oval((width / 14, -0.5), width * 0.52, 1.5 + width / 7.5, "_")
