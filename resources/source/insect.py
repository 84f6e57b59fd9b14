"""Parts that the bee and the wasp share."""

from canvas import Canvas, grid
from shapes import oval, pick, toward

STAR = grid(".Y. YwY .Y.")


def wing(root, angle, length, width, colours="aw", edge="n"):
    shade, shine = colours
    return oval(toward(root, angle, length), length, width,
                lambda along, across, _: shine if along > -0.25 and across > -0.5 else shade,
                angle, taper=-0.25).outlined(edge)


def abdomen(centre, angle, length, width, bands, ramps, taper, sting):
    """A striped tail that points along `angle`. `bands` indexes `ramps`, from waist to tip."""
    def paint(along, across, lit):
        return pick(ramps[int(pick(bands, (along + 0.22 * across * across + 1) / 2))], lit)

    tip = Canvas().line("c", toward(centre, angle, length - 1),
                        toward(centre, angle, length + sting))
    return tip.paste(oval(centre, length, width, paint, angle, taper))


def flashed(image):
    """The white silhouette of the moment of a hit."""
    return Canvas({p: c if c in "kn" else "P" if c in "Kbrm" else "w" for p, c in image.items()})


def streaks(*lines):
    """Speed lines, each (x, y, length)."""
    result = Canvas()
    for x, y, length in lines:
        result.box("c", x, y, length, 1)
    return result
