import QtQuick
import Waggle.Private

// A state, as the delegate of a row of `session.states.states`. A click forces it.
Pressable {
    id: node

    required property InspectorSession session
    required property string name
    required property bool current
    required property bool queued
    required property bool locks
    required property real priority

    text: "Force " + name
    radius: 7
    color: current ? Theme.good : hovered ? Theme.hover : Theme.raised
    border { width: queued ? 2 : 0; color: Theme.warn }
    onClicked: session.states.force(name)

    Column {
        anchors.centerIn: parent

        Line {
            width: node.width - 10
            horizontalAlignment: Text.AlignHCenter
            text: node.name
            color: node.current ? Theme.well : Theme.text
        }

        Line {
            width: node.width - 10
            visible: node.locks || node.priority !== 0
            horizontalAlignment: Text.AlignHCenter
            text: (node.locks ? "lock " : "priority ") + node.priority
            color: node.current ? Theme.raised : Theme.muted
            font.pixelSize: 10
        }
    }
}
