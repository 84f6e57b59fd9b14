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

    Rectangle {
        id: track

        anchors { right: parent.right; rightMargin: 18; verticalCenter: parent.verticalCenter }
        width: 52
        height: 30
        radius: 15
        color: toggle.checked ? "#ffc533" : "#454d5d"

        Behavior on color { WaggleAnimation { duration: 150 } }

        Rectangle {
            objectName: "knob"
            x: toggle.checked ? 25 : 3
            y: 3
            width: 24
            height: 24
            radius: 12

            Behavior on x { WaggleSpring { response: 0.25; bounce: 0.35 } }
        }
    }
}
