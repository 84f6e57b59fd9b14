import QtQuick
import Waggle.Private

// A list and the details of its selection: side by side where there is room, else one above the other.
Item {
    id: split

    property alias list: first.data
    property alias details: second.data
    // The list's width when it is beside, and its height when it is above.
    property real listWidth: Math.min(width * 0.42, 460)
    property real listHeight: height * 0.4
    readonly property bool wide: width >= 700

    Item {
        id: first

        width: split.wide ? Math.round(split.listWidth) : split.width
        height: split.wide ? split.height : Math.round(split.listHeight)
    }

    Rectangle {
        x: split.wide ? first.width : 0
        y: split.wide ? 0 : first.height
        width: split.wide ? 1 : split.width
        height: split.wide ? split.height : 1
        color: Theme.line
    }

    Item {
        id: second

        x: split.wide ? first.width + 1 : 0
        y: split.wide ? 0 : first.height + 1
        width: split.width - x
        height: split.height - y
    }
}
