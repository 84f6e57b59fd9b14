"""Repeatable randomness that does not depend on Python's own generator."""

import math
from functools import cache


def chance(*keys):
    """A number from 0 up to 1 that depends only on the given integers."""
    state = 0x9E3779B9
    for key in keys:
        state = (state ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2 ** 32


def choose(options, *keys):
    return options[int(chance(*keys) * len(options))]


_corner = cache(chance)


def smooth(x, y, size, seed):
    """Value noise from -1 to 1, with features about `size` pixels across."""
    i, j = math.floor(x / size), math.floor(y / size)
    u, v = x / size - i, y / size - j
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    top = _corner(i, j, seed) * (1 - u) + _corner(i + 1, j, seed) * u
    bottom = _corner(i, j + 1, seed) * (1 - u) + _corner(i + 1, j + 1, seed) * u
    return 2 * (top * (1 - v) + bottom * v) - 1


def scatter(left, top, width, height, spacing, seed):
    """Evenly spread points: one somewhere in each cell of a grid."""
    for y in range(top, top + height, spacing):
        for x in range(left, left + width, spacing):
            yield (x + int(chance(x, y, seed) * spacing), y + int(chance(x, y, seed + 1) * spacing))
