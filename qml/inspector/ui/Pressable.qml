import QtQuick
import Waggle.Private

// What every button shares: the click, Space and Return, and a ring when the keyboard is on it.
Rectangle {
    id: pressable

    property string text
    readonly property bool hovered: area.containsMouse

    signal clicked

    radius: Theme.radius
    opacity: enabled ? 1 : 0.4
    activeFocusOnTab: true
    Keys.onSpacePressed: clicked()
    Keys.onReturnPressed: clicked()
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: clicked()

    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        onClicked: pressable.clicked()
    }

    Rectangle {
        anchors.fill: parent
        z: 1
        visible: pressable.activeFocus
        radius: pressable.radius
        color: "transparent"
        border.color: Theme.text
    }
}
