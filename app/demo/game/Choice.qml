import QtQuick
import Waggle

// A button of a GameMenu. A bee hovers by the one that has the focus.
Rectangle {
    id: choice

    property alias text: label.text

    signal chosen

    width: 230
    height: 42
    radius: 10
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: chosen()

    Keys.onReturnPressed: chosen()
    Keys.onEnterPressed: chosen()

    Tween on color { to: choice.focus ? "#ffc533" : "#4d2d3f"; duration: 0.12; unscaled: true }
    Spring on scale { to: choice.focus ? 1.05 : 1; response: 0.25; bounce: 0.5; unscaled: true }

    SpriteItem {
        x: 8
        y: 3
        source: "qrc:/bee.aseprite"
        animation: "idle"
        visible: choice.focus
        unscaled: true
    }

    Text {
        id: label

        anchors.centerIn: parent
        color: choice.focus ? "#2b1b2e" : "#fff5d1"
        font { pixelSize: 17; bold: true }
    }

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onPositionChanged: choice.focus = true
        onClicked: choice.chosen()
    }
}
