import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Waggle

// A game as a control. Its own Engine lets it pause and slow down apart from the rest of the page.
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

            TileMap2D { id: level; source: "qrc:/meadow.tmx"; layers: ["ground", "water", "details", "props"] }
            Camera2D { target: insect; bounds: level.bounds; zoom: 2; smooth: 0.04; deadZone: Qt.size(60, 40) }

            Sprite2D {
                id: insect

                property real turn

                objectName: "insect"
                flipX: across.velocity < 0

                Tween on turn { from: 0; to: 2 * Math.PI; duration: 6; ease: "linear"; repeat: Infinity }
                Spring on x { id: across; to: box.centre.x - 16 + 56 * Math.cos(insect.turn); response: 1.2 }
                Spring on y { to: box.centre.y - 16 + 28 * Math.sin(2 * insect.turn); response: 1.2 }
            }

            TapHandler { onTapped: point => box.centre = view.mapToWorld(point.position) }
        }

        RowLayout {
            Switch { id: pause; objectName: "pause"; text: qsTr("Pause") }
            Slider { id: speed; Layout.fillWidth: true; from: 0.25; to: 3; value: 1; Accessible.name: qsTr("Speed") }
            Label { text: speed.value.toFixed(1) + "×" }
        }
    }
}
