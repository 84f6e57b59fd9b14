import Waggle

// One of the small pictures that share a sheet. `animation` says which.
Sprite2D {
    objectName: animation
    source: "qrc:/effects.aseprite"
}
