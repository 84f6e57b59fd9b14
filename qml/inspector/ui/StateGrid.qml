pragma ComponentBehavior: Bound

import QtQuick
import Waggle.Private

// The states of a graph that is too large for a diagram. Only those that show have items.
Rectangle {
    id: panel

    required property InspectorSession session

    implicitHeight: 190
    radius: Theme.radius
    color: Theme.well

    GridView {
        id: grid

        anchors { fill: parent; margins: 6; rightMargin: 0 }
        cellWidth: Math.max(Math.floor((width - 6) / Math.max(Math.floor(width / 100), 1)), 40)
        cellHeight: 40
        clip: true
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
        model: panel.session.states.isLarge ? panel.session.states.states : null
        delegate: StateBox { session: panel.session; width: grid.cellWidth - 6; height: grid.cellHeight - 6 }

        Thumb { view: grid }
    }
}
