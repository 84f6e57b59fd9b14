pragma ComponentBehavior: Bound
import QtQuick
import Waggle

// A card with a week's readings as bars, which grow one after another.
Rectangle {
    id: chart

    property alias title: heading.text
    // One for each day, from 0 to 1.
    property list<real> readings
    property color ink
    property bool grown: false

    radius: 20
    color: "#222731"

    Caption { id: heading; x: 20; y: 16; font.bold: true }

    Row {
        id: days

        anchors { fill: parent; margins: 14; topMargin: 52 }

        Repeater {
            model: 7

            Item {
                id: day

                required property int index
                property real share

                width: days.width / 7
                height: days.height

                Tween on share {
                    to: chart.grown ? chart.readings[day.index] : 0
                    delay: day.index * 0.04
                    ease: "backOut"
                }

                Rectangle {
                    anchors { horizontalCenter: parent.horizontalCenter; bottom: label.top; bottomMargin: 6 }
                    width: parent.width * 0.56
                    height: Math.max(0, label.y - 6) * day.share
                    radius: 6
                    color: chart.ink
                    opacity: day.index === 6 ? 1 : 0.8
                }

                Caption {
                    id: label

                    anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom }
                    muted: true
                    text: Qt.locale().dayName((day.index + 1) % 7, Locale.ShortFormat)
                }
            }
        }
    }
}
