"""The family on the pond. Each is a list of frames that float about the origin."""

from canvas import Canvas, grid
from shapes import ring

MOTHER = grid("""
    ...www.......
    ..wwwwc......
    ..wkwwc......
    oowwwwc......
    .r.wwc......w
    ...wwcwwwwwww
    ..wwwwwcccwwc
    ..wwwwhwwwhcc
    ..cwwwchhhcc.
    ...hcccccch..
""")

DUCKLING = grid("""
    .cYY...
    okYY...
    .YYYY.Y
    .YYyyYy
    ..yyyy.
""")


def duck(place):
    """The mother at place 0, and a duckling after her."""
    bird = (DUCKLING if place else MOTHER).outlined("g").standing()
    half = bird.bounds()[2] / 2
    frames = []
    for phase in range(4):
        age = (phase + place) % 4
        wake = ring((0, -1), half + age * 0.8 - 0.7, 1.6 + age * 0.5, "aaUU"[age])
        frames.append(Canvas(wake).paste(bird, 0, age // 2))
    return frames
