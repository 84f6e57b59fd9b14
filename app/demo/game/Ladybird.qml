import QtQuick
import Waggle

// Scenery: it walks round its place, and faces the way that it goes.
Sprite2D {
    id: ladybird

    required property var place
    property real turn

    objectName: "ladybird"
    source: "qrc:/ladybird.aseprite"
    x: place.x - 8 + 30 * Math.cos(turn)
    y: place.y + 2 + 22 * Math.sin(turn)

    Tween on turn { from: 0; to: 2 * Math.PI; duration: 12 + ladybird.place.id % 4; ease: "linear"; repeat: Infinity }

    StateGraph {
        Pose {
            name: "walk"

            BlendSpace {
                value: Qt.point(-Math.sin(ladybird.turn), Math.cos(ladybird.turn))
                clips: ({ right: Qt.point(1, 0), down: Qt.point(0, 1), left: Qt.point(-1, 0), up: Qt.point(0, -1) })
            }
        }
    }
}
