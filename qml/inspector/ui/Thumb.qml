import QtQuick
import Waggle.Private

// The scroll bar of the Flickable that it is declared in.
MouseArea {
    id: bar

    required property Flickable view
    readonly property real start: view.originY - view.topMargin
    readonly property real range: view.topMargin + view.contentHeight + view.bottomMargin - view.height
    readonly property real length: Math.max(24, height * view.visibleArea.heightRatio)

    signal scrolled

    function scrollTo(y: real): void {
        view.contentY = start + range * Math.min(Math.max((y - length / 2) / (height - length), 0), 1)
        scrolled()
    }

    parent: view
    x: view.width - width
    width: 9
    height: view.height
    visible: range > 0.5
    hoverEnabled: true
    preventStealing: true
    onPressed: scrollTo(mouseY)
    onPositionChanged: if (pressed) scrollTo(mouseY)

    Rectangle {
        x: 3
        y: bar.visible ? (bar.height - height) * (bar.view.contentY - bar.start) / bar.range : 0
        width: 4
        height: bar.length
        radius: 2
        color: bar.containsMouse ? Theme.muted : Theme.faint
    }
}
