import QtQuick
import Waggle.Private

Pressable {
    id: chip

    property bool checked
    property color tint: Theme.accent

    implicitWidth: Math.ceil(label.implicitWidth) + 16
    implicitHeight: Theme.control
    color: checked ? tint : hovered ? Theme.hover : Theme.raised
    Accessible.checked: checked

    Line {
        id: label

        anchors { fill: parent; leftMargin: 4; rightMargin: 4 }
        text: chip.text
        color: chip.checked ? Theme.well : Theme.text
        font.pixelSize: 11
        horizontalAlignment: Text.AlignHCenter
    }
}
