import QtQuick
import Waggle

// Scenery: it flutters round its place along a smooth path.
Effect {
    id: butterfly

    required property var place

    function near(dx: real, dy: real): point {
        return Qt.point(place.x + dx, place.y + dy);
    }

    animation: "butterfly"
    x: place.x + 20
    y: place.y - 30
    z: 900

    Tween {
        running: true
        path: [butterfly.near(60, -52), butterfly.near(84, -10), butterfly.near(40, 26),
               butterfly.near(-36, 4), butterfly.near(-44, -44), butterfly.near(20, -30)]
        duration: 13 + butterfly.place.id % 5
        ease: "linear"
        repeat: Infinity
    }
}
