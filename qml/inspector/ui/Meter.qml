import QtQuick
import Waggle.Private

Rectangle {
    id: meter

    property real share
    property color tint: Theme.accent

    implicitHeight: 4
    radius: height / 2
    color: Theme.line

    Rectangle {
        width: Math.round(meter.width * Math.min(Math.max(meter.share, 0), 1))
        height: meter.height
        radius: meter.radius
        color: meter.tint
    }
}
