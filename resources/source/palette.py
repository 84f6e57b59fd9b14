"""The one palette. Every drawing names its colours by these characters."""

_COLOURS = {
    # Ink, then earth and wood
    "k": "2b1b2e", "K": "4d2d3f", "b": "74453a", "B": "a0683f", "t": "c9975c", "T": "e2bc7c",
    "s": "f1d89e",
    # Honey
    "r": "bd552b", "o": "ee8f26", "y": "ffc533", "Y": "ffe673", "c": "fff5d1", "w": "ffffff",
    # Berry and blossom
    "m": "93304f", "R": "e04650", "q": "cf6089", "p": "f591a6", "P": "ffc9cc",
    "v": "6652a8", "V": "a48ae6",
    # Greens, from shade to sun
    "0": "1b3a40", "1": "245947", "2": "367a4d", "3": "559d52", "4": "6fb055", "5": "8ac059",
    "6": "bcdd72",
    # Water
    "n": "397eb2", "u": "4397c0", "U": "5cb6cc", "a": "b2e8e6",
    # Stone
    "g": "64607d", "G": "9697ab", "h": "cbc8cc",
}

OPAQUE = {key: (*bytes.fromhex(value), 255) for key, value in _COLOURS.items()}

# Palette colours at part strength: three shadows and two glows.
TRANSLUCENT = {
    key: (*OPAQUE[base][:3], alpha)
    for key, base, alpha in (("=", "0", 126), ("_", "0", 84), ("-", "0", 42),
                             ("*", "Y", 130), ("+", "Y", 60))
}

RGBA = OPAQUE | TRANSLUCENT
