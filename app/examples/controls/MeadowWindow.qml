import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Waggle

// A game as a control. Its own Engine lets it pause and slow down apart from the rest of the page.
// It shows its world twice: close up, and whole in the corner.
GroupBox {
    id: box

    property alias flier: insect.source
    property alias animation: insect.animation
    // What the insect circles until a click sends it elsewhere.
    property point centre

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1

    Engine { id: clock; paused: pause.checked; timeScale: speed.value }

    ColumnLayout {
        anchors.fill: parent

        WorldView {
            id: view

            Layout.fillWidth: true
            Layout.fillHeight: true
            engine: clock
            viewMask: 1

            TileMap2D { id: level; source: "qrc:/meadow.tmx"; layers: ["ground", "water", "details", "props"] }
            Camera2D { id: closeUp; target: insect; bounds: level.bounds; zoom: 2; smooth: 0.04; deadZone: Qt.size(60, 40) }

            Sprite2D {
                id: insect

                property real turn

                objectName: "insect"
                flipX: across.velocity < 0

                Tween on turn { from: 0; to: 2 * Math.PI; duration: 6; ease: "linear"; repeat: Infinity }
                Spring on x { id: across; to: box.centre.x - 16 + 56 * Math.cos(insect.turn); response: 1.2 }
                Spring on y { to: box.centre.y - 16 + 28 * Math.sin(2 * insect.turn); response: 1.2 }
            }

            // Only the overview shows this frame around what the close view sees.
            Rect2D {
                readonly property rect seen: closeUp.getViewBounds()

                x: seen.x; y: seen.y; width: seen.width; height: seen.height
                color: "transparent"
                border { color: "white"; width: 12 }
                viewMask: 2
            }

            TapHandler { onTapped: point => box.centre = view.mapToWorld(point.position) }

            WorldView {
                id: overview

                objectName: "overview"
                anchors { right: parent.right; bottom: parent.bottom; margins: 8 }
                width: level.bounds.width / 8
                height: level.bounds.height / 8
                engine: clock
                viewMask: 2
                camera: Camera2D { bounds: level.bounds; zoom: 1 / 8 }

                MouseArea { anchors.fill: parent; onClicked: mouse => box.centre = overview.mapToWorld(mouse.x, mouse.y) }
                Rectangle { anchors.fill: parent; color: "transparent"; border { color: "#2b1b2e"; width: 2 } }
            }
        }

        RowLayout {
            Switch { id: pause; objectName: "pause"; text: qsTr("Pause") }
            Slider { id: speed; Layout.fillWidth: true; from: 0.25; to: 3; value: 1; Accessible.name: qsTr("Speed") }
            Label { text: speed.value.toFixed(1) + "×" }
        }
    }
}
