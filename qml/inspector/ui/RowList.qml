import QtQuick
import Waggle.Private

// A list whose selection is kept by its model, which knows a row by what it shows and not by its place.
ListView {
    id: list

    property int selectedRow: -1
    // Whether the arrow keys choose a row, or only scroll.
    property bool selects: true

    signal chosen(row: int)
    signal scrolledByBar

    function choose(row: int): void {
        forceActiveFocus()
        if (row < 0 || row >= count)
            return
        chosen(row)
        positionViewAtIndex(row, ListView.Contain)
    }

    clip: true
    currentIndex: -1
    keyNavigationEnabled: false
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    cacheBuffer: 0
    Keys.onUpPressed: selects ? choose(Math.max(selectedRow - 1, 0)) : flick(0, 600)
    Keys.onDownPressed: selects ? choose(selectedRow + 1) : flick(0, -600)
    Accessible.role: Accessible.List

    Thumb {
        view: list
        onScrolled: list.scrolledByBar()
    }
}
