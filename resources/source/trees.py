"""Trees, bushes and overhanging boughs. Each stands on the origin."""

import math
from functools import cache

from canvas import Canvas, grid
from noise import chance, choose, scatter
from shapes import light, oval, pick, toward

# Crowns are built from these sprays: L is the spray's own tone and D the one below it.
SPRAYS = (grid("..LL.. .LLLL. LLLLLL LLLLLD DLLDD. .DD..."),
          grid(".LL.LL. LLLLLLL LLLLLLD DLDLLD. .D.DD.."), grid(".LLL. LLLLL LLLLD DLLD. .DD.."))
RAMPS = {"oak": "0123456", "deep": "0112234", "lime": "0234566", "blossom": "mqqppPPc"}

TRUNK = grid("""
    ..KbbbbbbK...
    ..KbbbbbbK...
    ...bbbbbK....
    ...bbbbbK....
    ...BbbbbK....
    ...BBbBbK....
    ...tBbBbK....
    ...tBBBbK....
    ...tBBbbK....
    ...BBBbbK....
    ..tBbBBbbK...
    .tBBbBBbBbK..
    BBb..BBb.bbK.
    ......b......
""")


def _lobe(x, y, radius, ramp, lift, seed):
    lobe = oval((x, y), radius, radius * 0.86, ramp[1:4])
    reach = int(radius) + 2
    for px, py in reversed(list(scatter(int(x) - reach, int(y) - reach, 2 * reach, 2 * reach, 4,
                                        seed))):
        u, v = (px - x) / radius, (py - y) / (radius * 0.86)
        if u * u + v * v < 1:
            share = light(u, v) * 0.84 + lift + 0.1 * (chance(px, py, seed) - 0.5)
            tone = max(1, min(len(ramp) - 1, int(share * len(ramp))))
            spray = choose(SPRAYS, px, py).recoloured("LD", ramp[tone] + ramp[max(1, tone - 1)])
            lobe.paste(spray, px - 3, py - 3)
    return lobe


def _crown(lobes, ramp, seed):
    crown = Canvas()
    for i, (x, y, radius, lift) in enumerate(lobes):
        crown.paste(_lobe(x + 4 * chance(seed, i) - 2, y + 4 * chance(i, seed, 1) - 2, radius,
                          ramp, lift, seed * 16 + i))
    return crown.outlined(ramp[0])


def _pine(seed):
    tree = Canvas()
    for tier in range(5):
        base, half = -9 - tier * 9, 18 - tier * 3.2
        for x in range(-int(half), int(half) + 1):
            side = abs(x) / half
            top = base - 15 + int(13 * side ** 0.85)
            bottom = base + int(3 * (1 - side * side)) + (0, 1, 2, 0)[(x + tier + seed) % 4]
            for y in range(top, bottom + 1):
                needle = (x + tier + seed) % 4 == 2
                tree[x, y] = pick("112234", 0.6 - 0.36 * x / half + (y - base) / 22 + needle / 8)
            tree[x, bottom + 1] = "0"
    return tree.outlined("0")


@cache
def tree(kind, seed):
    trunk = TRUNK.standing().outlined()
    if kind == "pine":
        return trunk.paste(_pine(seed))
    lobes = ((0, -22, 11, -0.2), (15, -24, 11, -0.12), (-15, -24, 11, -0.02), (2, -46, 13, 0.12),
             (15, -37, 11, 0), (-15, -38, 11, 0.12), (-2, -32, 13, 0.1))
    return trunk.paste(_crown(lobes, RAMPS[kind], seed))


@cache
def bush(kind, seed):
    image = _crown(((6, -5, 6, -0.05), (-6, -5, 6, 0.05), (0, -8, 7, 0.1)), RAMPS["oak"], seed)
    fruit = {"berry": grid("pR Rm"), "bloom": grid(".w. wYw .c.")}.get(kind)
    for x, y in ((-8, -9), (-3, -12), (3, -9), (-2, -5), (7, -5)) if fruit else ():
        image.paste(fruit, x, y)
    return image


def bough(x, y, angle, length):
    """A branch near the eye, with large single leaves."""
    def paint(along, across, _):
        return "3" if abs(across) < 0.14 and along < 0.6 else "6" if across < 0 else "5"

    wood, leaves = Canvas(), Canvas()
    twigs = [((x, y), angle, length)]
    twigs += [(toward((x, y), angle, length * share), angle + turn, length * 0.45)
              for share, turn in ((0.3, 42), (0.42, -40))]
    for root, heading, reach in twigs:
        for dx, dy, colour in ((1, 1, "K"), (0, 1, "b"), (0, 0, "B")):
            wood.paste(Canvas().line(colour, root, toward(root, heading, reach - 6)), dx, dy)
        for i, distance in enumerate(range(int(reach) - 6, 8, -9)):
            turn = heading + (0 if i == 0 else math.copysign(50, i % 2 - 0.5))
            centre = toward(toward(root, heading, distance), turn, 10)
            leaves.paste(oval(centre, 9.5, 4.6, paint, turn, 0.4), seam="2")
    return wood.paste(leaves).outlined("1")
