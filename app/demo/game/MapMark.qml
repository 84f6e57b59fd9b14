import Waggle

// A dot on the middle of its parent, which only the minimap shows.
Rect2D {
    property real size: 28

    x: ((parent?.width ?? 0) - size) / 2
    y: ((parent?.height ?? 0) - size) / 2
    width: size
    height: size
    radius: size / 2
    border { color: "#2b1b2e"; width: 6 }
    viewMask: Minimap.MapView
}
