"""A square animated sprite: frames, tags and slices."""

from dataclasses import dataclass, field
from typing import NamedTuple

from canvas import Canvas

HIDDEN = (0, 0, 0, 0)


@dataclass
class Frame:
    image: Canvas
    milliseconds: int = 100
    slices: dict = field(default_factory=dict)  # name: (x, y, width, height)


class Tag(NamedTuple):
    name: str
    first: int
    last: int
    repeat: int


class Sprite:
    def __init__(self, name, size):
        self.name, self.size = name, size
        self.frames, self.tags = [], []

    def loop(self, name, frames):
        self._add(name, list(frames), repeat=0)

    def once(self, name, frames):
        self._add(name, list(frames), repeat=1)

    def _add(self, name, frames, repeat):
        for position, frame in enumerate(frames):
            if not all(0 <= x < self.size and 0 <= y < self.size for x, y in frame.image):
                raise ValueError(f"{self.name}: frame {position} of {name} leaves the canvas")
        self.tags.append(Tag(name, len(self.frames), len(self.frames) + len(frames) - 1, repeat))
        self.frames += frames

    def slice_keys(self):
        """Each slice's (frame, rectangle) keys. A key holds until the next; an empty one hides."""
        result = {}
        for name in sorted({name for frame in self.frames for name in frame.slices}):
            keys, held = [], HIDDEN
            for index, frame in enumerate(self.frames):
                rectangle = frame.slices.get(name, HIDDEN)
                if rectangle != held:
                    keys.append((index, rectangle))
                    held = rectangle
            result[name] = keys
        return result
