import QtQuick
import Waggle.Private

// The base of a RowList's delegates.
Rectangle {
    id: row

    required property int index
    required property RowList list
    readonly property bool selected: index >= 0 && index === list.selectedRow

    width: list.width
    height: 26
    color: selected ? Theme.selection : area.containsMouse ? Theme.raised : "transparent"

    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        onClicked: row.list.choose(row.index)
    }

    Rectangle {
        width: 2
        height: row.height
        visible: row.selected
        color: row.list.activeFocus ? Theme.accent : Theme.muted
    }
}
