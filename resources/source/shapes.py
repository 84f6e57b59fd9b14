"""Geometric parts, lit from the upper left. Angles are degrees, clockwise from the right."""

import math

from canvas import Canvas


def toward(point, angle, distance):
    turn = math.radians(angle)
    return point[0] + math.cos(turn) * distance, point[1] + math.sin(turn) * distance


def pick(ramp, share):
    """The colour `share` (0 to 1) of the way along a ramp."""
    return ramp[max(0, min(len(ramp) - 1, int(share * len(ramp))))]


def light(x, y):
    """The brightness, 0 to 1, of a unit ball at (x, y) from its centre."""
    z = math.sqrt(max(0, 1 - x * x - y * y))
    return max(0, 0.3 + 0.7 * (-0.36 * x - 0.66 * y + 0.66 * z))


def oval(centre, length, width, paint, angle=0, taper=0):
    """An ellipse of the given radii, narrowed at its far end by `taper`.

    `paint` is a ramp from dark to light, or a function of (along, across, brightness).
    """
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    reach = int(max(length, width) * (1 + abs(taper))) + 2
    result = Canvas()
    for y in range(int(centre[1]) - reach, int(centre[1]) + reach + 1):
        for x in range(int(centre[0]) - reach, int(centre[0]) + reach + 1):
            dx, dy = x - centre[0], y - centre[1]
            along = (dx * cos + dy * sin) / length
            if abs(along) > 1:
                continue
            across = (dy * cos - dx * sin) / (width * (1 - taper * along))
            if along * along + across * across <= 1:
                lit = light(along * cos - across * sin, along * sin + across * cos)
                result[x, y] = paint(along, across, lit) if callable(paint) else pick(paint, lit)
    return result


def ring(centre, length, width, colour):
    """The one-pixel rim just outside an ellipse."""
    return Canvas(dict.fromkeys(oval(centre, length, width, colour).border(), colour))


def spline(points, steps=24):
    """Samples of the Catmull-Rom curve through tuples of any length."""
    padded = [points[0], *points, points[-1]]
    for quad in zip(padded, padded[1:], padded[2:], padded[3:]):
        for i in range(steps):
            t = i / steps
            yield tuple(b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d
                                                    + t * (3 * (b - c) + d - a)))
                        for a, b, c, d in zip(*quad))
