pragma ComponentBehavior: Bound

import QtQuick
import Waggle.Private

// The states on a ring, with "any" in the middle.
Rectangle {
    id: diagram

    required property InspectorSession session
    readonly property int count: session.states.isLarge ? 0 : session.states.states.count
    readonly property var arrows: session.states.arrows
    readonly property size box: Qt.size(count > 8 ? 76 : 92, 34)
    readonly property size anyBox: Qt.size(36, 20)

    // Of a state, or of "any" for -1. The first is on the left.
    function centreOf(row: int): point {
        const reach = row < 0 ? 0 : 1
        const angle = Math.PI + 2 * Math.PI * row / Math.max(count, 1)
        const across = Math.min((width - box.width) / 2 - 12, 230)
        return Qt.point(Math.round(width / 2 + reach * Math.cos(angle) * across),
                        Math.round(height / 2 + reach * Math.sin(angle) * ((height - box.height) / 2 - 12)))
    }

    // Where the line from a state's centre toward a point leaves its box.
    function edgeOf(row: int, toward: point): point {
        const centre = centreOf(row)
        const extent = row < 0 ? anyBox : box
        const dx = toward.x - centre.x
        const dy = toward.y - centre.y
        const share = Math.min((extent.width / 2 + 3) / Math.abs(dx), (extent.height / 2 + 3) / Math.abs(dy))
        return Qt.point(centre.x + dx * share, centre.y + dy * share)
    }

    implicitHeight: count <= 2 ? 84 : Math.max(170, 27 * count)
    radius: Theme.radius
    color: Theme.well
    onArrowsChanged: canvas.requestPaint()
    onCountChanged: canvas.requestPaint()

    Canvas {
        id: canvas

        anchors.fill: parent
        onPaint: {
            const pen = getContext("2d")
            pen.reset()
            for (const arrow of diagram.arrows) {
                // Each bends to its own side, so that a way there and a way back lie apart.
                const a = diagram.centreOf(arrow.from)
                const b = diagram.centreOf(arrow.to)
                const bend = arrow.from < 0 ? 0 : 0.16
                const via = Qt.point((a.x + b.x) / 2 + (b.y - a.y) * bend, (a.y + b.y) / 2 - (b.x - a.x) * bend)
                const start = diagram.edgeOf(arrow.from, via)
                const end = diagram.edgeOf(arrow.to, via)
                pen.strokeStyle = pen.fillStyle = Theme.colorOf(arrow.tone)
                pen.lineWidth = arrow.tone === "faint" ? 1 : 1.5
                pen.setLineDash(arrow.dashed ? [3, 3] : [])
                pen.beginPath()
                pen.moveTo(start.x, start.y)
                pen.quadraticCurveTo(via.x, via.y, end.x, end.y)
                pen.stroke()

                const heading = Math.atan2(b.y - via.y, b.x - via.x)
                pen.beginPath()
                pen.moveTo(end.x, end.y)
                for (const side of [-0.42, 0.42])
                    pen.lineTo(end.x - 8 * Math.cos(heading + side), end.y - 8 * Math.sin(heading + side))
                pen.fill()
            }
        }
    }

    Rectangle {
        anchors.centerIn: parent
        width: diagram.anyBox.width
        height: diagram.anyBox.height
        visible: diagram.session.states.hasAny
        radius: height / 2
        color: Theme.well
        border.color: Theme.faint

        Note { anchors.centerIn: parent; text: "any" }
    }

    Repeater {
        model: diagram.session.states.isLarge ? null : diagram.session.states.states

        StateBox {
            required property int index
            readonly property point centre: diagram.centreOf(index)

            session: diagram.session
            x: centre.x - width / 2
            y: centre.y - height / 2
            width: diagram.box.width
            height: diagram.box.height
        }
    }
}
