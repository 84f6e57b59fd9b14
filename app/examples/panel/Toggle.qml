import QtQuick
import QtQuick.Controls.Basic
import Waggle

// A line of the settings, with a switch at its end.
AbstractButton {
    id: toggle

    property alias hint: explanation.text

    implicitHeight: 68
    checkable: true

    background: Rectangle { radius: 16; color: "#222731"; border { color: "#f1f3f7"; width: toggle.visualFocus ? 2 : 0 } }

    Caption { x: 18; y: 14; text: toggle.text; font.bold: true }
    Caption { id: explanation; x: 18; y: 37; width: track.x - 30; muted: true }

    LottieItem {
        id: track

        objectName: "switch"
        anchors { right: parent.right; rightMargin: 18; verticalCenter: parent.verticalCenter }
        source: "qrc:/switch.json"

        StateGraph {
            Pose { name: "off"; loop: false }
            Pose { name: "on"; when: toggle.checked; loop: false }
        }
    }
}
