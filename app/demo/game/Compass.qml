import QtQuick
import Waggle

// An arrow that circles an actor, and points the way while the goal is far off.
Node2D {
    id: compass

    required property Actor around
    property point goal
    property bool shown: true

    objectName: "compass"
    x: around.centre.x
    y: around.centre.y
    z: 6000
    viewMask: Minimap.GameView

    Spring on angle {
        to: Math.atan2(compass.goal.y - compass.y, compass.goal.x - compass.x)
        shortest: true
        bounce: 0.3
    }

    Tween on alpha { to: compass.shown && compass.around.distanceTo(compass.goal) > 70 ? 1 : 0; duration: 0.25 }

    Effect {
        animation: "arrow"
        y: -height / 2

        Tween on x { from: 24; to: 28; duration: 0.45; ease: "sineInOut"; repeat: Infinity; yoyo: true }
    }
}
