import QtQuick
import Waggle

// One ease: its curve, and a bee that moves by it.
Rectangle {
    id: card

    required property var names
    readonly property string ease: names[0]
    property real time
    readonly property real value: Ease.value(ease, time)
    // Where the unit square lies, with room around it for an overshoot.
    readonly property rect plot: Qt.rect(14, 56, width - 68, height - 80)

    function at(t: real, v: real): point {
        return Qt.point(plot.left + t * plot.width, plot.bottom - v * plot.height);
    }

    radius: 8
    color: "#25272d"
    onPlotChanged: curve.requestPaint()
    onEaseChanged: curve.requestPaint()

    Text {
        x: 12
        y: 7
        width: card.width - 24
        text: card.ease
        textFormat: Text.PlainText
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        font.pixelSize: 13
        color: "#e4e6eb"
    }

    Text {
        x: 12
        y: 24
        width: card.width - 24
        text: card.names.slice(1).join(", ")
        textFormat: Text.PlainText
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        font.pixelSize: 11
        color: "#9296a1"
    }

    Rectangle { x: card.plot.x; y: card.plot.y; width: card.plot.width; height: card.plot.height; color: "#1d1f24" }

    Canvas {
        id: curve

        anchors.fill: parent
        onPaint: {
            const pen = getContext("2d");
            pen.reset();
            pen.strokeStyle = "#f5b82e";
            pen.lineWidth = 2;
            pen.lineJoin = "round";
            for (let t = 0; t <= 1; t += 1 / 256) {
                const point = card.at(t, Ease.value(card.ease, t));
                pen.lineTo(point.x, point.y);
            }
            pen.stroke();
        }
    }

    Rectangle {
        id: dot

        x: card.at(card.time, card.value).x - radius
        y: card.at(card.time, card.value).y - radius
        width: 8
        height: 8
        radius: 4
        color: "#fff5d1"
    }

    SpriteItem {
        x: card.width - 44
        anchors.verticalCenter: dot.verticalCenter
        source: "qrc:/bee.aseprite"
        animation: "run"
        flipX: true
    }
}
