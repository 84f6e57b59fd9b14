"""A ladybird seen from above, walking in each of four directions."""

from canvas import Canvas, grid
from sprite import Frame, Sprite

# It faces right.
BODY = grid("""
    ..RRRR....
    .RpkRRR...
    RpRRRkRKw.
    mmmmmmmKKK
    RRRRRkRKw.
    .mRkRRm...
    ..mmmm....
""")


def _pose(step):
    legs = Canvas()
    for i, x in enumerate((2, 4, 6)):
        swing = (1, 0, -1, 0)[(step + 2 * i) % 4]
        legs.line("k", (x, 0), (x + swing, -2)).line("k", (x, 6), (x - swing, 8))
    return legs.paste(BODY.outlined()).moved(3, 4)


def _turned(image, quarters):
    for _ in range(quarters):
        image = Canvas({(15 - y, x): colour for (x, y), colour in image.items()})
    return image


def sprite():
    result = Sprite("ladybird", 16)
    for quarters, name in enumerate(("right", "down", "left", "up")):
        result.loop(name, (Frame(_turned(_pose(step), quarters), 110) for step in range(4)))
    return result
