pragma ComponentBehavior: Bound

import QtQuick
import Waggle.Private

// Values at even steps from left to right. NaN leaves a gap.
Rectangle {
    id: plot

    property var values: []
    // Values that the scale always includes, and marks with a line.
    property var guides: []
    property color tint: Theme.accent
    // Where a dot lies on the curve, from 0 to 1; negative for none.
    property real marker: -1
    property string caption
    property bool showsRange: true

    readonly property var points: Array.from(values)
    readonly property var known: points.filter(value => isFinite(value)).concat(guides)
    readonly property real low: known.length > 0 ? Math.min(...known) : 0
    readonly property real high: known.length > 0 ? Math.max(...known) : 0
    readonly property real inset: showsRange ? 17 : 8

    function xOf(share: real): real {
        return 8 + share * (width - 16)
    }
    function yOf(value: real): real {
        return high > low ? inset + (height - 2 * inset) * (high - value) / (high - low) : height / 2
    }

    implicitHeight: 84
    radius: Theme.radius
    color: Theme.well
    onPointsChanged: canvas.requestPaint()
    onTintChanged: canvas.requestPaint()

    Repeater {
        model: plot.guides

        Rectangle {
            required property real modelData

            x: 8
            y: Math.round(plot.yOf(modelData))
            width: plot.width - 16
            height: 1
            color: Theme.line
        }
    }

    Canvas {
        id: canvas

        anchors.fill: parent
        onPaint: {
            const pen = getContext("2d")
            pen.reset()
            pen.strokeStyle = plot.tint
            pen.lineWidth = plot.showsRange ? 1 : 1.5 // A live plot is redrawn often, and a wide pen is slow.
            pen.lineJoin = "round"
            let down = false
            plot.points.forEach((value, i, all) => {
                if (isFinite(value))
                    pen[down ? "lineTo" : "moveTo"](plot.xOf(i / (all.length - 1)), plot.yOf(value))
                down = isFinite(value)
            })
            pen.stroke()
        }
    }

    Rectangle {
        x: plot.xOf(plot.marker) - 4
        y: visible ? plot.yOf(plot.points[Math.round(plot.marker * (plot.points.length - 1))]) - 4 : 0
        width: 8
        height: 8
        radius: 4
        visible: plot.marker >= 0 && plot.points.length > 0
        color: Theme.text
    }

    Note {
        x: 8
        y: 2
        visible: plot.showsRange
        text: Number(plot.high.toFixed(3))
    }

    Note {
        x: 8
        y: plot.height - height - 2
        visible: plot.showsRange && plot.high > plot.low
        text: Number(plot.low.toFixed(3))
    }

    Note {
        anchors { right: parent.right; bottom: parent.bottom; rightMargin: 8; bottomMargin: 2 }
        text: plot.caption
        color: Theme.faint
    }
}
